/* Shows the workspace's table session without secrets, oriented by the seating settings, or a
 * placeholder if there is no session. */

#pragma once

#include "pages/workspace.h"
#include "widgets/board.h"

#define AFFRAY_TYPE_TABLE_VIEW (affray_table_view_get_type ())
G_DECLARE_FINAL_TYPE (AffrayTableView, affray_table_view, AFFRAY, TABLE_VIEW, AdwBin)

/* @role: %AFFRAY_ROLE_SHARED adds the game master's controls and a button to leave the view
 * Returns: (transfer floating) */
GtkWidget *affray_table_view_new (AffrayWorkspace *workspace, AffrayRole role);
