/* Edits the annotations of the workspace's battle one move at a time, starting at the viewed move.
 */

#pragma once

#include "pages/workspace.h"
#include "widgets/dialogs.h"

#define AFFRAY_TYPE_ANNOTATION_DIALOG (affray_annotation_dialog_get_type ())
G_DECLARE_FINAL_TYPE (AffrayAnnotationDialog, affray_annotation_dialog, AFFRAY, ANNOTATION_DIALOG,
                      AffrayDialog)

void affray_annotation_dialog_present (AffrayWorkspace *workspace);
