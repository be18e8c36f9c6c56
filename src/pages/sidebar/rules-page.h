/* The sidebar's Rules page, which edits the settings of the latest state of the workspace's battle.
 */

#pragma once

#include "pages/workspace.h"

/* Returns: (transfer floating): a page for the current battle only */
GtkWidget *affray_rules_page_new (AffrayWorkspace *workspace);
