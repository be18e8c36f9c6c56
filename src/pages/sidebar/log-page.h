/* The sidebar's Log page. Its selected row is the battle's view index. */

#pragma once

#include "pages/workspace.h"

#define AFFRAY_TYPE_LOG_PAGE (affray_log_page_get_type ())
G_DECLARE_FINAL_TYPE (AffrayLogPage, affray_log_page, AFFRAY, LOG_PAGE, GtkBox)

/* @workspace: shows errors
 * Returns: (transfer floating) */
GtkWidget *affray_log_page_new (AffrayWorkspace *workspace, AffrayBattle *battle);
