/* AffrayEditorPage: the New Battle page, which edits an AffraySetup beside a preview board. */

#pragma once

#include "model/setup.h"
#include "pages/workspace.h"

#define AFFRAY_TYPE_EDITOR_PAGE (affray_editor_page_get_type ())
G_DECLARE_FINAL_TYPE (AffrayEditorPage, affray_editor_page, AFFRAY, EDITOR_PAGE, GtkBox)

/* Returns: (transfer floating) */
AffrayEditorPage *affray_editor_page_new (AffrayWorkspace *workspace, AffraySetup *setup);

/* @text: (nullable): plain text; %NULL hides the warning */
void affray_editor_page_set_warning (AffrayEditorPage *self, const char *text);
void affray_editor_page_add_roster (AffrayEditorPage *self, GFile *file);
/* Copies the rules, ground and party of @battle, and keeps the other figures of the set-up. */
void affray_editor_page_copy_from_battle (AffrayEditorPage *self, AffrayBattle *battle);
