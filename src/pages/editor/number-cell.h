/* Cells for the tables of the figure dialog. Each function returns (transfer floating). */

#pragma once

#include <gtk/gtk.h>

/* A spin button without its step buttons, so that several fit in a row. */
GtkSpinButton *affray_number_cell_new (const char *accessible_label, int minimum, int maximum);
GtkWidget *affray_heading_cell_new (const char *text);
