/* Numbers and ids for figures that share a name: Broo 1, Broo 2, Broo 3.
 *
 * A revealed figure keeps its number permanently. One in the reserve has a provisional name. Its
 * final name is assigned when it is revealed, and does not depend on the reserve.
 *
 * The arrays hold AffrayFigureData. An element that must change is replaced by a modified copy. */

#pragma once

#include "model/battle-state.h"

/* Numbers the copies in a set-up, from scratch and in order, and gives an id to each figure without
 * one. It can be called again after every change. */
void affray_copies_assign_numbers (GPtrArray *figures);

/* Does the same for figures that join @figure_table in mid-battle, and leaves @figure_table as it
 * is. */
void affray_copies_number_newcomers (GPtrArray *new_figures, const GPtrArray *figure_table);

/* Returns: (transfer full): the name without the copy number that Affray appended */
char *affray_copies_dup_base_name (const AffrayFigureData *figure_data);

/* Whether two figures are copies of one another, on the same side. */
gboolean affray_copies_have_same_kind (const AffrayFigureData *a, const AffrayFigureData *b);
/* The same, but a number that the user typed is ignored too. */
bool affray_copies_differ_only_in_number (const AffrayFigureData *a, const AffrayFigureData *b);

/* Replaces each new figure that has only a name with a copy of the first figure of the same kind in
 * @figure_table, if any, with full hit points and no conditions. */
void affray_copies_inherit_data (GPtrArray *new_figures, const GPtrArray *figure_table);

/* Appends to @move_records the edits that give each reserve figure in @figures its final name, and
 * that renumber the other reserve figures whose provisional number is then taken. */
void affray_copies_prepare_to_reveal (const AffrayBattleState *state,
                                      const AffrayFigureList *figures, GPtrArray *move_records);

/* The figure off the board that has this whole name, in any case and with any accents. Failing
 * that, the first in the reserve that has it with a number. Else AFFRAY_NO_FIGURE. */
AffrayFigureId affray_copies_find_off_board (const AffrayBattleState *state, const char *name);
