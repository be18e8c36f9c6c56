/* Opens the library page, carries the wounds of the workspace's battle into its party, and reports
 * the library's failures.
 *
 * Actions: win.library, win.update-party. */

#pragma once

#include "pages/workspace.h"

#define AFFRAY_TYPE_LIBRARY_CONTROLLER (affray_library_controller_get_type ())
G_DECLARE_FINAL_TYPE (AffrayLibraryController, affray_library_controller, AFFRAY,
                      LIBRARY_CONTROLLER, GObject)

/* @workspace: must outlive the controller
 * Returns: (transfer full) */
AffrayLibraryController *affray_library_controller_new (AffrayWorkspace *workspace);
