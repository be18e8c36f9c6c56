#include "rules/ruling.h"

/* Plays @move on @position, which it replaces, and appends it to @ruling if it is legal. */
static bool
append_move (AffrayRuling *ruling, AffrayPosition **position, AffrayMove move)
{
  g_auto (AffrayOutcome) outcome = {};

  if (ruling->len == AFFRAY_MAX_RULING_MOVES ||
      affray_rules_play_move (*position, &move, &outcome).refusal != AFFRAY_REFUSAL_NONE)
    return false;

  ruling->moves[ruling->len++] = move;
  affray_position_unref (*position);
  *position = affray_position_ref (outcome.position);

  return true;
}

static bool
append_disengagement (AffrayRuling *ruling, AffrayPosition **position, AffrayFigureId id)
{
  return append_move (ruling, position,
                      affray_move_make (AFFRAY_MOVE_DISENGAGE, id, AFFRAY_NO_FIGURE));
}

static bool
append_charge (AffrayRuling *ruling, AffrayPosition **position, AffrayFigureId id)
{
  AffrayMove move = affray_move_make (AFFRAY_MOVE_PLACE, id, AFFRAY_NO_FIGURE);

  move.line = AFFRAY_LOCATION_FRONT;
  move.waive = affray_rules_check_move (*position, &move).refusal != AFFRAY_REFUSAL_NONE;

  return append_move (ruling, position, move);
}

/* Whether @move, refused as already engaged, differs from what its figure does now. Choosing the
 * same opponent again may change the attack type or the ranks, if no other link is lost by it. */
static bool
changes_choice (const AffrayPosition *position, const AffrayMove *move)
{
  const AffrayFigureState *figure = affray_position_get_figure_state (position, move->figure);

  return affray_rules_accepts_choices (position) &&
         (!affray_move_is_engaging (move) ||
          (figure->n_opponents == 1 &&
           (move->rank > 0 ||
            (figure->acted && figure->attack_type != affray_move_get_attack_type (move)))));
}

/* Removes the cause of one refusal of @move, by changing it or by appending a move to @ruling. */
static bool
remove_refusal (AffrayRuling *ruling, AffrayPosition **position, AffrayMove *move,
                AffrayValidationResult validation)
{
  switch (validation.refusal)
    {
    case AFFRAY_REFUSAL_CHOOSING_IS_OVER:
    case AFFRAY_REFUSAL_WOULD_TANGLE:
      move->no_split = true;
      return affray_move_is_engaging (move);
    case AFFRAY_REFUSAL_ALREADY_ENGAGED:
      return changes_choice (*position, move) &&
             append_disengagement (ruling, position, move->figure);
    case AFFRAY_REFUSAL_ENGAGED_ELSEWHERE:
      return append_disengagement (ruling, position, move->figure);
    case AFFRAY_REFUSAL_OUT_OF_REACH:
      return append_charge (ruling, position, validation.causing_figure);
    default:
      return false;
    }
}

/* @disengages: whether the ruling begins by disengaging the figure of @move */
static AffrayRuling
create_ruling (const AffrayPosition *start, AffrayMove move, bool disengages)
{
  g_autoptr (AffrayPosition) position = affray_position_ref ((AffrayPosition *) start);
  AffrayRuling ruling = {};

  if (disengages)
    append_disengagement (&ruling, &position, move.figure);

  move.waive = true;
  while (!append_move (&ruling, &position, move))
    if (!remove_refusal (&ruling, &position, &move, affray_rules_check_move (position, &move)))
      return (AffrayRuling){};

  return ruling;
}

bool
affray_rules_is_changed_choice (const AffrayPosition *position, const AffrayMove *move,
                                AffrayRefusal refusal)
{
  return refusal == AFFRAY_REFUSAL_NOT_YOUR_TURN && affray_rules_accepts_choices (position) &&
         affray_position_get_figure_state (position, move->figure)->acted;
}

AffrayRuling
affray_rules_find_ruling (const AffrayPosition *position, const AffrayMove *move)
{
  AffrayRefusal refusal = affray_rules_check_move (position, move).refusal;

  if (refusal == AFFRAY_REFUSAL_NONE)
    return (AffrayRuling){};

  return create_ruling (position, *move, affray_rules_is_changed_choice (position, move, refusal));
}

AffrayRuling
affray_rules_find_alternative_ruling (const AffrayPosition *position, const AffrayMove *move)
{
  AffrayRuling ruling = affray_rules_find_ruling (position, move);

  if (ruling.len == 0 || !affray_position_get_rule_set (position)->has_tangled_fights ||
      !affray_move_is_engaging (move) || !affray_position_is_engaged (position, move->figure) ||
      affray_position_are_opponents (position, move->figure, move->target))
    return (AffrayRuling){};

  return create_ruling (position, *move, ruling.moves[0].kind != AFFRAY_MOVE_DISENGAGE);
}
