/* Finds the attack that the action "repeat" plays in a rule set without an agenda. */

#include "session/session-private.h"

/* Returns: (transfer none) (nullable) */
static const AffrayMove *
find_last_attack (AffrayBattle *battle, AffrayFigureId figure)
{
  AffrayHistory *history = affray_battle_get_history (battle);

  for (guint number = affray_battle_get_view_index (battle); number > 0; number--)
    {
      const AffrayMove *move = &affray_history_get_move_record (history, number)->move;

      if (move->figure == figure &&
          (move->kind == AFFRAY_MOVE_ATTACK || move->kind == AFFRAY_MOVE_SHOOT))
        return move;
    }

  return nullptr;
}

bool
affray_session_find_repeated_attack (AffraySession *self, AffrayFigureId figure, AffrayMove *out)
{
  const AffrayPosition *position = affray_session_get_position (self);

  if (figure == AFFRAY_NO_FIGURE || affray_position_get_rule_set (position)->has_agenda)
    return false;

  const AffrayMove *last = find_last_attack (self->battle, figure);
  bool is_engaged = affray_position_is_engaged (position, figure);

  /* A free figure's attack would move it, so only its shot is repeated. */
  if (last != nullptr &&
      (is_engaged ? affray_position_are_opponents (position, figure, last->target)
                  : last->kind == AFFRAY_MOVE_SHOOT))
    *out = *last;
  else if (is_engaged)
    *out = affray_move_make (AFFRAY_MOVE_ATTACK, figure,
                             affray_position_get_figure_state (position, figure)->first_opponent);
  else
    return false;

  out->waive = false;

  return affray_session_is_move_legal (self, out);
}
