/* Who strikes whom at the viewed state of a battle. It is derived from the history, so it follows
 * undo and is the same after the file is reopened. */

#pragma once

#include "session/session.h"

/* An attack, shot or aid whose result the game master may record. */
typedef struct
{
  AffrayFigureId actor, target;
  bool is_aid;
  bool is_resolved; /* damage, a miss or healing by @actor has been recorded, for any target */
} AffrayStrike;

/* With an agenda, lists each pair of the fight that is being resolved, by strike rank. Otherwise
 * lists the strikes of the last step that changed the position.
 * Returns: (transfer full) (element-type AffrayStrike) */
GArray *affray_battle_list_strikes (AffrayBattle *self, AffrayAudience audience);

/* Lists the figures whose statistics are needed now: those of the strikes, else the figures that
 * have the turn, and the opponents of either.
 * @preferred: if it is one of the strikes, it counts as the next
 * Returns: the figure that acts, which is listed first, or %AFFRAY_NO_FIGURE */
AffrayFigureId affray_battle_list_current_fight (AffrayBattle *self, const AffrayStrike *preferred,
                                                 AffrayFigureList *out);

/* Whether a move of @kind leaves the current strikes as they are. */
bool affray_move_kind_keeps_strikes (AffrayMoveKind kind);

/* Finds the attack or shot that boards highlight until its result or the next move. It depends on
 * no secret. There is none in a lesson, or while nothing public shows that the battle tracks
 * wounds. */
bool affray_session_find_spotlight (AffraySession *self, AffrayStrike *out);

/* Whether the table sees the exact hit points of @figure. */
bool affray_session_has_public_hit_points (AffraySession *self, AffrayFigureId figure);
