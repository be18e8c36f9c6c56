/* Saves the workspace's document, warns when its draft cannot be written, and keeps the window open
 * while closing it would lose changes.
 *
 * Actions: win.save, win.save-as. */

#pragma once

#include "pages/workspace.h"

#define AFFRAY_TYPE_SAVE_CONTROLLER (affray_save_controller_get_type ())
G_DECLARE_FINAL_TYPE (AffraySaveController, affray_save_controller, AFFRAY, SAVE_CONTROLLER,
                      GObject)

/* @workspace: must outlive the controller
 * Returns: (transfer full) */
AffraySaveController *affray_save_controller_new (AffrayWorkspace *workspace);
