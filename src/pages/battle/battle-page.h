/* The page for a battle: header bar, board and sidebar. It is reused when one document replaces
 * another. */

#pragma once

#include "pages/page.h"

#define AFFRAY_TYPE_BATTLE_PAGE (affray_battle_page_get_type ())
G_DECLARE_FINAL_TYPE (AffrayBattlePage, affray_battle_page, AFFRAY, BATTLE_PAGE, AffrayPage)

/* @workspace: has a document
 * Returns: (transfer floating) */
GtkWidget *affray_battle_page_new (AffrayWorkspace *workspace);
