/* The order of play in the current round: who has acted, who is up and who follows. */

#pragma once

#include "model/history.h"

typedef enum : guint8
{
  AFFRAY_TURN_DONE,
  AFFRAY_TURN_CURRENT,
  AFFRAY_TURN_UPCOMING,
} AffrayTurnState;

typedef struct
{
  AffrayFigureId figure;
  AffrayTurnState state;
  bool starts_item; /* false for the second and later figures of a fight on the agenda */
  bool is_movement; /* in strike-rank order: the turn is for moving, before rank 1 */
  guint8 rank;      /* while resolving: the strike rank of this turn, or 0 for none */
} AffrayTurn;

/* Lists the turns around state @index of @history, in order, for figures on the board. In open
 * engagements they are the choices while choosing and the agenda while resolving. Upcoming turns
 * are a dry run in which everybody passes. The result depends on no secret move.
 * Returns: (transfer full) (element-type AffrayTurn) */
GArray *affray_history_list_turns (AffrayHistory *history, guint index);
