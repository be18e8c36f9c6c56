/* Chooses a layout and the paper, with a preview, and then prints or exports it. */

#pragma once

#include "pages/workspace.h"
#include "widgets/dialogs.h"

typedef enum
{
  AFFRAY_PRINT_PURPOSE_PRINT,
  AFFRAY_PRINT_PURPOSE_EXPORT,
  AFFRAY_PRINT_PURPOSE_REFERENCE, /* only the rules references; needs no document */
} AffrayPrintPurpose;

#define AFFRAY_TYPE_PRINT_DIALOG (affray_print_dialog_get_type ())
G_DECLARE_FINAL_TYPE (AffrayPrintDialog, affray_print_dialog, AFFRAY, PRINT_DIALOG, AffrayDialog)

/* @record: (transfer full): the workspace's battle, or for a reference, any record with the rule
 *   set to select */
void affray_print_dialog_present (AffrayWorkspace *workspace, AffrayPrintPurpose purpose,
                                  AffrayBattleRecord *record);
