/* Opens files, drafts and examples in a workspace, including files dropped on its window.
 *
 * Actions: win.open, win.open-uri (s), win.open-as-saved (s: URI), win.open-example (s: id),
 * win.restore (s: draft id), win.close-battle. */

#pragma once

#include "pages/editor/editor.h"

#define AFFRAY_TYPE_OPEN_CONTROLLER (affray_open_controller_get_type ())
G_DECLARE_FINAL_TYPE (AffrayOpenController, affray_open_controller, AFFRAY, OPEN_CONTROLLER,
                      GObject)

/* @workspace, @editor: must outlive the controller
 * Returns: (transfer full) */
AffrayOpenController *affray_open_controller_new (AffrayWorkspace *workspace, AffrayEditor *editor);

/* Both present the window once it has content. */

/* @file: a battle, or a roster for the editor */
void affray_open_controller_open (AffrayOpenController *self, GFile *file);
/* Restores the last open battle, if any. */
void affray_open_controller_resume (AffrayOpenController *self);
