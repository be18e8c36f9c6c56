/* A popover that places a reserve figure by its typed name, in the table view. Nothing in it
 * depends on the contents of the reserve. */

#pragma once

#include "session/session.h"

#include <gtk/gtk.h>

#define AFFRAY_TYPE_TABLE_BRING_ON (affray_table_bring_on_get_type ())
G_DECLARE_FINAL_TYPE (AffrayTableBringOn, affray_table_bring_on, AFFRAY, TABLE_BRING_ON, GtkPopover)

/* @session: must outlive the popover
 * Returns: (transfer floating) */
GtkWidget *affray_table_bring_on_new (AffraySession *session);
