/* Opens the New Battle page, and keeps and stores its unfinished set-up between visits.
 *
 * Actions: win.new-battle, win.next-battle, win.edit-encounter (s: key). */

#pragma once

#include "pages/workspace.h"

#define AFFRAY_TYPE_EDITOR (affray_editor_get_type ())
G_DECLARE_FINAL_TYPE (AffrayEditor, affray_editor, AFFRAY, EDITOR, GObject)

/* @workspace: must outlive every use of the editor
 * Returns: (transfer full) */
AffrayEditor *affray_editor_new (AffrayWorkspace *workspace);
/* Shows the page, and adds the figures in @roster to the set-up. */
void affray_editor_add_roster (AffrayEditor *self, GFile *roster);
