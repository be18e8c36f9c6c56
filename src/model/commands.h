/* User commands on a battle. Each is one undo step, applies to the latest state even while an
 * earlier one is viewed, and fails as affray_battle_commit() does. Figure data is (transfer none).
 */

#pragma once

#include "model/battle.h"

/* Any move but a join or an edit. */
bool affray_battle_play_move (AffrayBattle *self, const AffrayMove *move, GError **error);
/* The same for @move_count moves in sequence. If one is refused, none is played. */
bool affray_battle_play_moves (AffrayBattle *self, const AffrayMove *moves, guint move_count,
                               GError **error);

/* Replaces the data of figure @id. Records nothing if @figure_data equals the current data. */
bool affray_battle_edit_figure (AffrayBattle *self, AffrayFigureId id,
                                AffrayFigureData *figure_data, GError **error);

bool affray_battle_set_rules (AffrayBattle *self, const AffrayRules *rules, GError **error);

/* Numbers @new_figures and adds them to the reserve. Each whose `line` is not the reserve is then
 * placed in that line, or in the back line once the front is full.
 * @new_figures: (element-type AffrayFigureData) */
bool affray_battle_reinforce (AffrayBattle *self, const GPtrArray *new_figures, GError **error);

/* Lists the choices of figure @id in the previous round that are legal now. With AFFRAY_NO_FIGURE,
 * lists every figure's in turn order. One that has none is skipped and keeps its turn: later
 * choices waive the turn order, and none engages it. Always empty in a rule set without an agenda.
 * Returns: (transfer full) (element-type AffrayMoveRecord): the records to commit */
GPtrArray *affray_battle_list_repeats (AffrayBattle *self, AffrayFigureId id);
/* Whether that list has a record for AFFRAY_NO_FIGURE. */
bool affray_battle_can_repeat_all (AffrayBattle *self);
