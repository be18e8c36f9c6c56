/* Every keyboard shortcut, and the dialog that lists them. */

#pragma once

#include <gtk/gtk.h>

/* Sets the accelerators of the application and window actions. */
void affray_shortcuts_install (GtkApplication *application);

/* Returns: (transfer floating) */
GtkWidget *affray_shortcuts_dialog_new (void);
