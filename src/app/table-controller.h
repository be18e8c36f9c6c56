/* Shows the battle to the table, in one of two ways. GSettings has the state of both, which is
 * restored before the first frame.
 *
 * - The table view covers the main window and defers its dialogs. It ends only when the user
 *   confirms a dialog.
 * - The table window stays on the table's monitor. Whenever that monitor shows the main window, the
 *   table view is entered.
 *
 * Actions: win.table-view (state b), win.leave-table-view, win.read-message, win.table-near-side,
 * win.table-flat, win.show-on-table (state b), win.table-monitor (state s: monitor id). */

#pragma once

#include "pages/workspace.h"

#define AFFRAY_TYPE_TABLE_CONTROLLER (affray_table_controller_get_type ())
G_DECLARE_FINAL_TYPE (AffrayTableController, affray_table_controller, AFFRAY, TABLE_CONTROLLER,
                      GObject)

/* @workspace: must outlive the controller
 * Returns: (transfer full) */
AffrayTableController *affray_table_controller_new (AffrayWorkspace *workspace);
