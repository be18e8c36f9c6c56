/* "Show on Table" for a header bar, with a menu for the monitor and the seating. */

#pragma once

#include <gtk/gtk.h>

#define AFFRAY_TYPE_TABLE_BUTTON (affray_table_button_get_type ())
G_DECLARE_FINAL_TYPE (AffrayTableButton, affray_table_button, AFFRAY, TABLE_BUTTON, GtkBox)
