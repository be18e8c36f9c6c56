/* The Help window: the user pages of docs/, with a searchable table of contents. */

#pragma once

#include <adwaita.h>

#define AFFRAY_TYPE_HELP_WINDOW (affray_help_window_get_type ())
G_DECLARE_FINAL_TYPE (AffrayHelpWindow, affray_help_window, AFFRAY, HELP_WINDOW, AdwWindow)

/* Returns: (transfer none): GTK owns a window until it is closed */
GtkWindow *affray_help_window_new (void);
