/* The Preferences dialog and the settings that it edits. */

#pragma once

#include <gtk/gtk.h>

/* Applies the color scheme and the animation speed, now and on every change. */
void affray_preferences_apply (void);

/* Returns: (transfer floating) */
GtkWidget *affray_preferences_dialog_new (void);
