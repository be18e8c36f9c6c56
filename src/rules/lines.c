/* Battle lines: turn order, move validation and move application. */

#include "rules/formation-private.h"

#include <string.h>

constexpr guint N_STAGES = 4;

#define TURN_MOVES                                                                                 \
  (AFFRAY_MOVE_BIT (ATTACK) | AFFRAY_MOVE_BIT (SHOOT) | AFFRAY_MOVE_BIT (SWITCH) |                 \
   AFFRAY_MOVE_BIT (ESCAPE) | AFFRAY_MOVE_BIT (PASS) | AFFRAY_MOVE_BIT (AID))

static bool
uses_turn (const AffrayMove *move)
{
  return (TURN_MOVES >> move->kind) & 1;
}

static bool
can_act (const AffrayPosition *position, AffrayFigureId id)
{
  return affray_position_is_on_board (position, id) && !position->figures[id].acted;
}

static AffrayStage
get_stage_at (const AffrayPosition *position, guint index)
{
  g_assert (position->initiative < AFFRAY_N_SIDES && index < AFFRAY_MAX_STAGES);

  return affray_rule_set_lines.stages[position->initiative][index];
}

/* Lists the order of @stage, which has not begun, from the board. A back stage also includes the
 * front line, so that changing lines costs no turn. */
static void
list_stage (const AffrayPosition *position, AffrayStage stage, AffrayFigureList *out)
{
  bool party = stage == AFFRAY_STAGE_PARTY_FRONT || stage == AFFRAY_STAGE_PARTY_BACK;
  AffraySideId side = party ? AFFRAY_SIDE_PARTY : AFFRAY_SIDE_FOES;

  affray_position_list_line (position, side, AFFRAY_LOCATION_FRONT, out);

  if (stage == AFFRAY_STAGE_PARTY_BACK || stage == AFFRAY_STAGE_FOES_BACK)
    for (guint i = 0; i < position->n_back[side]; i++)
      affray_figure_list_add (out, position->back[side][i]);
}

static bool
try_assign_turn (AffrayPosition *position, AffrayFigureId id, guint stage_index)
{
  if (!can_act (position, id))
    return false;

  position->actor = id;
  position->stage = get_stage_at (position, stage_index);

  return true;
}

static bool
find_turn_in_round (AffrayPosition *position)
{
  for (guint i = 0; i < position->n_queue; i++)
    if (try_assign_turn (position, position->queue[i].figure, position->n_stages_begun - 1))
      return true;

  for (guint index = position->n_stages_begun; index < N_STAGES; index++)
    {
      AffrayFigureList order;

      list_stage (position, get_stage_at (position, index), &order);
      for (guint i = 0; i < order.len; i++)
        if (try_assign_turn (position, order.ids[i], index))
          return true;
    }

  return false;
}

static void
find_turn (AffrayPosition *position)
{
  while (!find_turn_in_round (position))
    affray_position_begin_round (position);
}

static void
begin_stage (AffrayPosition *position)
{
  AffrayFigureList order;

  while (position->n_stages_begun == 0 ||
         get_stage_at (position, position->n_stages_begun - 1) != position->stage)
    position->n_stages_begun++;

  list_stage (position, position->stage, &order);
  position->n_queue = order.len;
  for (guint i = 0; i < order.len; i++)
    position->queue[i] = (AffrayTurnOrderEntry){ order.ids[i], i };
}

static void
use_turn (AffrayPosition *position, AffrayFigureId id)
{
  guint n_skipped = 0;

  position->figures[id].acted = true;
  position->round_under_way = true;

  if (id != position->actor)
    return;

  if (position->n_stages_begun == 0 ||
      get_stage_at (position, position->n_stages_begun - 1) != position->stage)
    begin_stage (position);

  /* Earlier entries are off the board or have acted, so they are dropped from the stage. */
  while (position->queue[n_skipped].figure != id)
    n_skipped++;

  position->n_queue -= n_skipped;
  memmove (position->queue, position->queue + n_skipped,
           position->n_queue * sizeof (AffrayTurnOrderEntry));
}

static AffrayValidationResult
check_target (const AffrayPosition *position, const AffrayMove *move)
{
  if (affray_position_is_engaged (position, move->figure))
    return affray_position_are_opponents (position, move->figure, move->target)
               ? AFFRAY_ALLOW
               : AFFRAY_REFUSE (ENGAGED_ELSEWHERE, move->figure);

  if (move->kind == AFFRAY_MOVE_SHOOT)
    return AFFRAY_ALLOW;

  if (position->figures[move->figure].location == AFFRAY_LOCATION_BACK)
    return AFFRAY_REFUSE (OUT_OF_REACH, move->figure);

  if (position->figures[move->target].location == AFFRAY_LOCATION_BACK)
    return AFFRAY_REFUSE (OUT_OF_REACH, move->target);

  if (affray_engagement_is_target_full (position, move))
    return AFFRAY_REFUSE (TOO_MANY_OPPONENTS, move->target);

  return AFFRAY_ALLOW;
}

static bool
front_has_room_for (const AffrayPosition *position, AffrayFigureId id)
{
  const AffrayFigureState *figure = &position->figures[id];
  AffrayFigureList front;

  affray_position_list_line (position, figure->figure_rules.side, AFFRAY_LOCATION_FRONT, &front);

  return front.len - (figure->location == AFFRAY_LOCATION_FRONT) < position->rules.front_width;
}

static AffrayValidationResult
check_move (const AffrayPosition *position, const AffrayMove *move)
{
  if (move->kind == AFFRAY_MOVE_ATTACK || move->kind == AFFRAY_MOVE_SHOOT)
    {
      AffrayValidationResult validation = check_target (position, move);

      if (validation.refusal != AFFRAY_REFUSAL_NONE)
        return validation;
    }

  if (move->kind == AFFRAY_MOVE_AID && move->target != move->figure &&
      affray_position_is_engaged (position, move->figure))
    return AFFRAY_REFUSE (ENGAGED_ELSEWHERE, move->figure);

  if (move->kind == AFFRAY_MOVE_SWITCH && affray_position_is_engaged (position, move->figure) &&
      affray_position_is_engaged (position, move->target))
    return AFFRAY_REFUSE (BOTH_ENGAGED, move->target);

  if (move->kind == AFFRAY_MOVE_PLACE && move->line == AFFRAY_LOCATION_FRONT &&
      !front_has_room_for (position, move->figure))
    return AFFRAY_REFUSE (LINE_FULL, move->figure);

  if (uses_turn (move) && move->figure != position->actor)
    return AFFRAY_REFUSE (NOT_YOUR_TURN, position->actor);

  return AFFRAY_ALLOW;
}

static void
relocate_figure (AffrayOutcome *outcome, AffrayStepKind kind, AffrayFigureId id,
                 AffrayLocation location)
{
  affray_outcome_add_step (outcome, kind, id, AFFRAY_NO_FIGURE);
  affray_formation_relocate_figure (outcome, id, location);
}

static void
apply_move (AffrayOutcome *outcome, const AffrayMove *move)
{
  AffrayPosition *position = outcome->position;

  if (uses_turn (move))
    use_turn (position, move->figure);

  switch (move->kind)
    {
    case AFFRAY_MOVE_ATTACK:
      if (affray_position_is_engaged (position, move->figure))
        affray_outcome_add_step (outcome, AFFRAY_STEP_STRUCK, move->figure, move->target);
      else
        affray_formation_attack (outcome, move);
      break;
    case AFFRAY_MOVE_SHOOT:
      affray_outcome_add_step (outcome, AFFRAY_STEP_SHOT, move->figure, move->target);
      break;
    case AFFRAY_MOVE_SWITCH:
      affray_outcome_add_step (outcome, AFFRAY_STEP_SWITCHED, move->figure, move->target);
      affray_formation_switch (position, move->figure, move->target);
      break;
    case AFFRAY_MOVE_AID:
      affray_outcome_add_step (outcome, AFFRAY_STEP_AIDED, move->figure, move->target);
      position->figures[move->figure].aid_target = move->target;
      break;
    case AFFRAY_MOVE_DISENGAGE:
      affray_outcome_add_step (outcome, AFFRAY_STEP_DISENGAGED, move->figure, AFFRAY_NO_FIGURE);
      affray_formation_disengage (outcome, move->figure);
      break;
    case AFFRAY_MOVE_PASS:
      affray_outcome_add_step (outcome, AFFRAY_STEP_PASSED, move->figure, AFFRAY_NO_FIGURE);
      break;
    case AFFRAY_MOVE_ESCAPE:
      relocate_figure (outcome, AFFRAY_STEP_ESCAPED, move->figure, AFFRAY_LOCATION_ESCAPED);
      break;
    case AFFRAY_MOVE_FALL:
      relocate_figure (outcome, AFFRAY_STEP_FELL, move->figure, AFFRAY_LOCATION_FALLEN);
      break;
    case AFFRAY_MOVE_PLACE:
      relocate_figure (outcome, AFFRAY_STEP_PLACED, move->figure, move->line);
      break;
    default:
      g_assert_not_reached ();
    }

  affray_formation_move_up (outcome);
}

static const AffrayRuleSetFuncs funcs = {
  .form_up = affray_formation_form_up,
  .check_move = check_move,
  .apply_move = apply_move,
  .find_turn = find_turn,
  .get_gang_limit = affray_position_get_max_opponents,
};

const AffrayRuleSet affray_rule_set_lines = {
  .id = AFFRAY_RULE_SET_LINES,
  .keyword = "lines",
  .defaults = {
    .set = AFFRAY_RULE_SET_LINES,
    .max_opponents = 3,
    .front_width = 6,
    .strict_turns = true,
    .order = AFFRAY_ORDER_ENGAGEMENT,
  },
  .options = AFFRAY_RULE_OPTION_FRONT_WIDTH,
  .layout = AFFRAY_BOARD_LAYOUT_LINES,
  .moves = TURN_MOVES | AFFRAY_MOVE_BIT (FALL) | AFFRAY_MOVE_BIT (PLACE) | AFFRAY_MOVE_BIT (INITIATIVE) |
           AFFRAY_MOVE_BIT (DISENGAGE),
  .turn_moves = TURN_MOVES,
  .stages = {
    { AFFRAY_STAGE_PARTY_FRONT, AFFRAY_STAGE_FOES_FRONT, AFFRAY_STAGE_PARTY_BACK, AFFRAY_STAGE_FOES_BACK },
    { AFFRAY_STAGE_FOES_FRONT, AFFRAY_STAGE_PARTY_FRONT, AFFRAY_STAGE_FOES_BACK, AFFRAY_STAGE_PARTY_BACK },
  },
  .funcs = &funcs,
};
