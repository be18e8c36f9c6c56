/* The game master's window. It displays an AffrayWorkspace, and owns it and its controllers. */

#pragma once

#include "pages/workspace.h"

#define AFFRAY_TYPE_WINDOW (affray_window_get_type ())
G_DECLARE_FINAL_TYPE (AffrayWindow, affray_window, AFFRAY, WINDOW, AdwApplicationWindow)

/* Returns: (transfer none): @application owns the window */
AffrayWindow *affray_window_new (GtkApplication *application);
/* Returns: (transfer none) */
AffrayWorkspace *affray_window_get_workspace (AffrayWindow *self);
/* Presents the window once it has content.
 * @file: (nullable): a battle or a roster; %NULL resumes the last open battle, if any */
void affray_window_open (AffrayWindow *self, GFile *file);
