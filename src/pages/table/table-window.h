/* The players' window: a table view, fullscreen on another monitor than the main window. It ignores
 * the application's shortcuts, and returns the keyboard focus after it opens and after a touch. */

#pragma once

#include "pages/workspace.h"

#define AFFRAY_TYPE_TABLE_WINDOW (affray_table_window_get_type ())
G_DECLARE_FINAL_TYPE (AffrayTableWindow, affray_table_window, AFFRAY, TABLE_WINDOW, GtkWindow)

/* Destroy it before @workspace.
 * Returns: (transfer none): a window that is not visible yet */
GtkWindow *affray_table_window_new (AffrayWorkspace *workspace, GdkMonitor *monitor);
