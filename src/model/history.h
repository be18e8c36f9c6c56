/* AffrayHistory: a record whose moves are all legal, with random access to its states.
 *
 * State 0 is the initial state, and transition N leads from state N - 1 to state N. Not
 * thread-safe. */

#pragma once

#include "model/battle-state.h"

typedef struct _AffrayHistory AffrayHistory;

/* Replays a record, up to its first refused move if it has one.
 *
 * @error: set to %AFFRAY_BATTLE_ERROR_REFUSED, with the move's number and the reason, if the
 *   history stops short; it is returned all the same
 * Returns: (transfer full) */
[[nodiscard]] AffrayHistory *affray_history_new (const AffrayBattleRecord *record, GError **error);
void affray_history_free (AffrayHistory *self);

/* Returns: (transfer none): change only its title, its annotations and what it shares */
AffrayBattleRecord *affray_history_get_record (const AffrayHistory *self);
guint affray_history_get_length (const AffrayHistory *self);
/* Returns: (transfer none): the move record of transition @number */
AffrayMoveRecord *affray_history_get_move_record (const AffrayHistory *self, guint number);
/* The round in which transition @number was played. */
guint affray_history_get_round (const AffrayHistory *self, guint number);

/* Finds the last undo step up to state @number that has a public move other than a note, or with
 * @with_secret also a secret effect, and lists those of its moves that are effects.
 * Returns: (transfer container) (element-type AffrayMoveRecord): in the order of play */
GPtrArray *affray_history_list_last_effects (const AffrayHistory *self, guint number,
                                             bool with_secret);

/* Each returns (transfer full). Access in ascending order costs one move per call. */
AffrayBattleState *affray_history_dup_state (AffrayHistory *self, guint number);
AffrayTransition *affray_history_dup_transition (AffrayHistory *self, guint number);

/* Adds a transition that starts from the last state. */
void affray_history_append (AffrayHistory *self, const AffrayTransition *transition);
void affray_history_truncate (AffrayHistory *self, guint length);

#define AFFRAY_BATTLE_ERROR (affray_battle_error_quark ())

typedef enum
{
  AFFRAY_BATTLE_ERROR_REFUSED,
  AFFRAY_BATTLE_ERROR_LIMIT,
} AffrayBattleError;

GQuark affray_battle_error_quark (void);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (AffrayHistory, affray_history_free)
