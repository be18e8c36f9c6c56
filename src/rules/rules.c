/* The logic common to all rule sets. It calls AffrayRuleSetFuncs for the rest. */

#include "rules/rule-set-private.h"

#define COMMON_MOVES                                                                               \
  (AFFRAY_MOVE_BIT (JOIN) | AFFRAY_MOVE_BIT (EDIT) | AFFRAY_MOVE_BIT (RULES) |                     \
   AFFRAY_MOVE_BIT (NOTE) | AFFRAY_MOVE_BIT (DAMAGE) | AFFRAY_MOVE_BIT (HEAL) |                    \
   AFFRAY_MOVE_BIT (CONDITION))

static const AffrayRuleSetFuncs *
get_funcs (const AffrayPosition *position)
{
  return affray_position_get_rule_set (position)->funcs;
}

static bool
contains_move (guint moves, AffrayMoveKind kind)
{
  return (moves >> kind) & 1;
}

static void
update_turn (AffrayPosition *position)
{
  position->actor = AFFRAY_NO_FIGURE;

  if (affray_position_is_over (position))
    position->stage = AFFRAY_STAGE_OVER;
  else
    get_funcs (position)->find_turn (position);
}

AffrayPosition *
affray_rules_create_initial_position (const AffrayRules *rules, AffraySideId initiative,
                                      const AffrayInitialPlacement *placements,
                                      guint placement_count)
{
  g_auto (AffrayOutcome) outcome = {};

  g_return_val_if_fail (placement_count <= AFFRAY_MAX_FIGURES, nullptr);

  outcome.steps = g_array_new (false, false, sizeof (AffrayStep));
  outcome.position = affray_position_alloc (rules, placement_count);
  outcome.position->initiative = initiative;

  for (guint i = 0; i < placement_count; i++)
    {
      outcome.position->figures[i].figure_rules = placements[i].figure_rules;
      outcome.position->figures[i].location = placements[i].line;
    }

  if (get_funcs (outcome.position)->form_up != nullptr)
    get_funcs (outcome.position)->form_up (&outcome);
  update_turn (outcome.position);

  return g_steal_pointer (&outcome.position);
}

static AffrayValidationResult
check_before_waiver (const AffrayPosition *position, const AffrayMove *move)
{
  const AffrayRuleSet *set = affray_position_get_rule_set (position);

  if (contains_move (COMMON_MOVES, move->kind))
    return AFFRAY_ALLOW;

  if (!contains_move (set->moves, move->kind))
    return AFFRAY_REFUSE (NOT_IN_THESE_RULES, AFFRAY_NO_FIGURE);

  if (contains_move (set->turn_moves, move->kind) && position->stage == AFFRAY_STAGE_OVER)
    return AFFRAY_REFUSE (BATTLE_OVER, AFFRAY_NO_FIGURE);

  if (move->kind == AFFRAY_MOVE_INITIATIVE)
    return position->round_under_way ? AFFRAY_REFUSE (ROUND_UNDER_WAY, AFFRAY_NO_FIGURE)
                                     : AFFRAY_ALLOW;

  if (affray_move_has_figure (move) && move->kind != AFFRAY_MOVE_PLACE &&
      !affray_position_is_on_board (position, move->figure))
    return AFFRAY_REFUSE (NOT_ON_BOARD, move->figure);

  if (affray_move_has_target (move))
    {
      bool allies = position->figures[move->figure].figure_rules.side ==
                    position->figures[move->target].figure_rules.side;
      bool is_aid = move->kind == AFFRAY_MOVE_AID;

      if (!affray_position_is_on_board (position, move->target) &&
          !(is_aid && position->figures[move->target].location == AFFRAY_LOCATION_FALLEN))
        return AFFRAY_REFUSE (NOT_ON_BOARD, move->target);

      if (is_aid ? !allies
                 : move->figure == move->target || allies != (move->kind == AFFRAY_MOVE_SWITCH))
        return AFFRAY_REFUSE (WRONG_SIDE, move->target);
    }

  return set->funcs->check_move (position, move);
}

/* A rule set returns a refusal that @move waives only if no other kind of refusal applies. */
static AffrayValidationResult
validate_move (const AffrayPosition *position, const AffrayMove *move,
               AffrayValidationResult *waived)
{
  AffrayValidationResult validation = check_before_waiver (position, move);

  *waived = AFFRAY_ALLOW;

  if (validation.refusal == AFFRAY_REFUSAL_NOT_YOUR_TURN && !position->rules.strict_turns)
    return AFFRAY_ALLOW;

  if (move->waive && affray_move_can_waive (move, validation.refusal))
    {
      *waived = validation;
      return AFFRAY_ALLOW;
    }

  return validation;
}

AffrayValidationResult
affray_rules_check_move (const AffrayPosition *position, const AffrayMove *move)
{
  AffrayValidationResult waived;

  return validate_move (position, move, &waived);
}

AffrayValidationResult
affray_rules_play_move (const AffrayPosition *position, const AffrayMove *move,
                        AffrayOutcome *outcome)
{
  AffrayValidationResult validation = validate_move (position, move, &outcome->waived);
  AffrayPosition *next;

  if (validation.refusal != AFFRAY_REFUSAL_NONE)
    return validation;

  next = affray_position_copy (position, move->kind == AFFRAY_MOVE_JOIN);
  outcome->position = next;
  outcome->steps = g_array_new (false, false, sizeof (AffrayStep));

  if (move->kind == AFFRAY_MOVE_JOIN || move->kind == AFFRAY_MOVE_EDIT)
    {
      g_assert ((guint) move->figure < next->n_figures && next->n_figures <= AFFRAY_MAX_FIGURES);
      next->figures[move->figure].figure_rules = move->figure_rules;
    }
  else if (move->kind == AFFRAY_MOVE_RULES)
    {
      next->rules = move->rules;
      next->rules.set = position->rules.set;
    }
  else if (move->kind == AFFRAY_MOVE_INITIATIVE)
    {
      next->initiative = move->side;
      affray_outcome_add_step (outcome, AFFRAY_STEP_INITIATIVE, AFFRAY_NO_FIGURE, AFFRAY_NO_FIGURE);
    }
  else if (!contains_move (COMMON_MOVES, move->kind))
    {
      get_funcs (position)->apply_move (outcome, move);
    }

  update_turn (next);

  if (next->round != position->round)
    affray_outcome_add_step (outcome, AFFRAY_STEP_NEW_ROUND, AFFRAY_NO_FIGURE, AFFRAY_NO_FIGURE);
  if (next->stage == AFFRAY_STAGE_OVER && position->stage != AFFRAY_STAGE_OVER)
    affray_outcome_add_step (outcome, AFFRAY_STEP_BATTLE_OVER, AFFRAY_NO_FIGURE, AFFRAY_NO_FIGURE);

  return validation;
}

AffrayMove
affray_rules_infer_move (const AffrayPosition *position, AffrayFigureId figure,
                         AffrayFigureId target)
{
  AffrayMove move = affray_move_make (AFFRAY_MOVE_ATTACK, figure, target);

  if (position->figures[figure].figure_rules.side == position->figures[target].figure_rules.side)
    {
      if (affray_rules_has_move (position->rules.set, AFFRAY_MOVE_SWITCH))
        move.kind = AFFRAY_MOVE_SWITCH;
    }
  else if (affray_rules_check_move (position, &move).refusal == AFFRAY_REFUSAL_OUT_OF_REACH)
    {
      move.kind = AFFRAY_MOVE_SHOOT;
    }

  return move;
}

bool
affray_rules_has_move (AffrayRuleSetId set, AffrayMoveKind kind)
{
  return contains_move (affray_rule_set_get (set)->moves | COMMON_MOVES, kind);
}

guint
affray_rules_get_gang_limit (const AffrayPosition *position, AffrayFigureId id)
{
  return get_funcs (position)->get_gang_limit (position, id);
}
