#include "model/turn-order.h"

/* Bounds the cost of a call. No turn track has room for more on either side of the current turn. */
constexpr guint MAX_MOVES = 64;

static bool
is_resolving (const AffrayPosition *position)
{
  return affray_position_get_stage (position) == AFFRAY_STAGE_RESOLVE;
}

/* Appends the figures that are up in @position, if they are on the board in @current_position. */
static void
append_turns (GArray *turns, const AffrayPosition *position, AffrayTurnState state,
              const AffrayPosition *current_position)
{
  guint first = turns->len;
  AffrayFigureList figures;

  affray_position_list_turn (position, &figures);
  for (guint i = 0; i < figures.len; i++)
    {
      AffrayTurn turn = { figures.ids[i], state, turns->len == first,
                          affray_position_is_moving (position),
                          affray_position_get_turn_rank (position, figures.ids[i]) };

      if (affray_position_is_on_board (current_position, turn.figure))
        g_array_append_val (turns, turn);
    }
}

static void
append_done_turns (GArray *turns, AffrayHistory *history, guint index,
                   const AffrayPosition *current_position)
{
  guint round = affray_position_get_round (current_position);
  AffrayFigureList acted = {};
  guint first = index;

  for (guint move_count = 0;
       first > 0 && move_count < MAX_MOVES && affray_history_get_round (history, first) == round;
       first--)
    move_count += affray_move_record_is_public (affray_history_get_move_record (history, first));

  for (guint number = first + 1; number <= index; number++)
    {
      const AffrayMoveRecord *move_record = affray_history_get_move_record (history, number);
      AffrayTurn turn = { move_record->move.figure, AFFRAY_TURN_DONE, true };

      if (move_record->move.kind == AFFRAY_MOVE_RESOLVE)
        {
          g_autoptr (AffrayBattleState) before = affray_history_dup_state (history, number - 1);

          append_turns (turns, before->position, AFFRAY_TURN_DONE, current_position);
        }
      else if (!is_resolving (current_position) && affray_move_record_is_public (move_record) &&
               affray_move_has_figure (&move_record->move) &&
               move_record->move.kind != AFFRAY_MOVE_DISENGAGE &&
               !affray_move_is_effect (&move_record->move) &&
               affray_position_is_on_board (current_position, turn.figure) &&
               affray_position_get_figure_state (current_position, turn.figure)->acted &&
               !affray_figure_list_contains (&acted, turn.figure))
        {
          affray_figure_list_add (&acted, turn.figure);
          g_array_append_val (turns, turn);
        }
    }
}

static void
append_upcoming_turns (GArray *turns, AffrayPosition *current_position)
{
  g_autoptr (AffrayPosition) position = affray_position_ref (current_position);

  for (guint i = 0; i < MAX_MOVES; i++)
    {
      AffrayMove move =
          affray_move_make (is_resolving (position) ? AFFRAY_MOVE_RESOLVE : AFFRAY_MOVE_PASS,
                            affray_position_get_actor (position), AFFRAY_NO_FIGURE);
      g_auto (AffrayOutcome) outcome = {};

      if (affray_rules_play_move (position, &move, &outcome).refusal != AFFRAY_REFUSAL_NONE ||
          affray_position_get_round (outcome.position) !=
              affray_position_get_round (current_position) ||
          is_resolving (outcome.position) != is_resolving (current_position))
        return;

      affray_position_unref (position);
      position = g_steal_pointer (&outcome.position);
      append_turns (turns, position, AFFRAY_TURN_UPCOMING, current_position);
    }
}

GArray *
affray_history_list_turns (AffrayHistory *history, guint index)
{
  g_autoptr (AffrayBattleState) state = affray_history_dup_state (history, index);
  GArray *turns = g_array_new (false, false, sizeof (AffrayTurn));

  if (affray_position_get_stage (state->position) == AFFRAY_STAGE_OVER)
    return turns;

  append_done_turns (turns, history, index, state->position);
  append_turns (turns, state->position, AFFRAY_TURN_CURRENT, state->position);
  append_upcoming_turns (turns, state->position);

  return turns;
}
