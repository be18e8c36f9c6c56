/* AffrayBattleState: a position and the data of its figures.
 * AffrayTransition: a move record with the states before and after it.
 * Both are immutable and reference counted. */

#pragma once

#include "model/battle-record.h"
#include "rules/rules.h"

typedef struct
{
  AffrayPosition *position;
  GPtrArray *figure_table; /* (element-type AffrayFigureData): by figure id */
} AffrayBattleState;

/* Returns: (transfer full): the initial state */
AffrayBattleState *affray_battle_state_new (const AffrayBattleRecord *record);
AffrayBattleState *affray_battle_state_ref (AffrayBattleState *self);
void affray_battle_state_unref (AffrayBattleState *self);

/* Each returns (transfer none). */
AffrayFigureData *affray_battle_state_get_figure_data (const AffrayBattleState *self,
                                                       AffrayFigureId id);
const char *affray_battle_state_get_name (const AffrayBattleState *self, AffrayFigureId id);
/* Whether the figure has acted this round. With an agenda, AffrayFigureState.acted means only that
 * it has chosen; it acts when its agenda item is resolved. */
bool affray_battle_state_has_acted (const AffrayBattleState *self, AffrayFigureId id);
bool affray_battle_state_is_in_reserve (const AffrayBattleState *self, AffrayFigureId id);
/* The figure with that id in the battle file, or AFFRAY_NO_FIGURE. */
AffrayFigureId affray_battle_state_find_figure (const AffrayBattleState *self, const char *id);

typedef struct
{
  AffrayMoveRecord *move_record;
  AffrayBattleState *before;
  AffrayBattleState *after;
  AffrayOutcome outcome;
} AffrayTransition;

/* Plays @move_record without modifying @before, so it also serves as a preview.
 *
 * @validation: (out) (optional): why the move was refused
 * Returns: (transfer full) (nullable): %NULL for a refused move */
AffrayTransition *affray_transition_new (AffrayBattleState *before, AffrayMoveRecord *move_record,
                                         AffrayValidationResult *validation);
/* The same, for a move that needs no figure data. */
AffrayTransition *affray_transition_new_for_move (AffrayBattleState *before, const AffrayMove *move,
                                                  AffrayValidationResult *validation);
AffrayTransition *affray_transition_ref (AffrayTransition *self);
void affray_transition_unref (AffrayTransition *self);
/* Returns: (transfer full) (element-type AffrayTransition): an empty array that owns its
 * transitions */
GPtrArray *affray_transition_array_new (void);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (AffrayBattleState, affray_battle_state_unref)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (AffrayTransition, affray_transition_unref)
