/* Open engagements: choosing opponents, then resolving the fights one at a time. */

#include "rules/fights.h"
#include "rules/rule-set-private.h"

#include <string.h>

#define TURN_MOVES                                                                                 \
  (AFFRAY_MOVE_BIT (ATTACK) | AFFRAY_MOVE_BIT (SHOOT) | AFFRAY_MOVE_BIT (PASS) |                   \
   AFFRAY_MOVE_BIT (AID) | AFFRAY_MOVE_BIT (RESOLVE))

bool
affray_rules_accepts_choices (const AffrayPosition *position)
{
  return affray_position_get_rule_set (position)->has_agenda && !position->agenda_fixed;
}

bool
affray_rules_is_free_to_choose (const AffrayPosition *position, AffrayFigureId id)
{
  return affray_rules_accepts_choices (position) && affray_position_is_on_board (position, id) &&
         !position->figures[id].acted && !affray_position_is_engaged (position, id);
}

static void
add_item (AffrayPosition *position, const AffrayFigureId *ids, guint n_ids)
{
  for (guint i = 0; i < n_ids; i++)
    position->queue[position->n_queue++] = (AffrayTurnOrderEntry){ ids[i], position->next_item };

  position->next_item++;
}

/* Whether figure @id has an item at each of its strike ranks, in strike-rank order. */
static bool
acts_by_rank (const AffrayPosition *position, AffrayFigureId id)
{
  const AffrayFigureState *figure = &position->figures[id];

  return figure->n_opponents > 0 || figure->shot_unaware || figure->aid_target != AFFRAY_NO_FIGURE;
}

static void
build_strike_rank_agenda (AffrayPosition *position)
{
  AffrayFigureList order;

  affray_position_list_player_order (position, &order);
  for (guint i = 0; i < order.len; i++)
    if (!affray_position_is_engaged (position, order.ids[i]))
      add_item (position, &order.ids[i], 1);

  position->n_moving_items = position->next_item;

  /* The last pass is for the figures that have no rank. */
  for (guint rank = 1; rank <= AFFRAY_MAX_STRIKE_RANK + 1; rank++)
    for (guint i = 0; i < order.len; i++)
      {
        AffrayRankSet ranks = affray_position_get_strike_ranks (position, order.ids[i]);

        if (!(ranks == 0 ? rank > AFFRAY_MAX_STRIKE_RANK : ranks >> rank & 1) ||
            !acts_by_rank (position, order.ids[i]))
          continue;

        add_item (position, &order.ids[i], 1);
        if (ranks & ((1u << rank) - 1))
          position->queue[position->n_queue - 1].later_rank = rank;
      }
}

static void
build_agenda (AffrayPosition *position)
{
  bool by_fight = position->rules.order == AFFRAY_ORDER_ENGAGEMENT;
  AffrayFights fights;

  position->n_queue = 0;
  position->first_item = 0;
  position->next_item = 0;
  position->n_moving_items = 0;

  affray_position_list_engagements (position, &fights);
  for (guint i = 0; i < fights.len; i++)
    {
      AffrayFigureList members;

      affray_fights_list_members (&fights, i, &members);
      for (guint j = 0; j < members.len; j++)
        position->figures[members.ids[j]].fight = i;

      if (by_fight)
        {
          affray_position_sort_by_strike_rank (position, &members);
          add_item (position, members.ids, members.len);
        }
    }

  /* Either way there are at least as many items as fights, so next_item is an unused fight too. */
  if (!by_fight)
    build_strike_rank_agenda (position);
}

static void
remove_from_agenda (AffrayPosition *position, AffrayFigureId id)
{
  guint kept_count = 0;

  for (guint i = 0; i < position->n_queue; i++)
    if (position->queue[i].figure != id)
      position->queue[kept_count++] = position->queue[i];

  position->n_queue = kept_count;
}

static void
begin_round (AffrayPosition *position)
{
  affray_position_begin_round (position);
  affray_engagement_remove_all_links (position);
}

static void
find_turn (AffrayPosition *position)
{
  AffraySideId side = position->initiative;

  for (guint n = 0; n < AFFRAY_N_SIDES && !position->agenda_fixed;
       n++, side = affray_side_id_get_opposite (side))
    for (guint id = 0; id < position->n_figures; id++)
      if (position->figures[id].figure_rules.side == side &&
          affray_rules_is_free_to_choose (position, id))
        {
          position->actor = id;
          position->stage = affray_rule_set_open.stages[position->initiative][n];
          return;
        }

  position->stage = AFFRAY_STAGE_RESOLVE;

  if (!position->agenda_fixed)
    build_agenda (position);
}

static guint
get_gang_limit (const AffrayPosition *position, AffrayFigureId id)
{
  return position->figures[id].figure_rules.max_opponents;
}

static AffrayValidationResult
check_target (const AffrayPosition *position, const AffrayMove *move)
{
  AffrayFigureId actor = move->figure, target = move->target;
  bool must_split = affray_engagement_must_split (position, move);
  bool target_is_center = affray_position_is_engaged (position, target) &&
                          !affray_position_is_in_gang (position, target);

  if (affray_position_are_opponents (position, actor, target))
    return AFFRAY_REFUSE (ALREADY_ENGAGED, target);

  if (must_split && affray_position_is_in_gang (position, actor))
    return AFFRAY_REFUSE (WOULD_TANGLE, actor);

  if (must_split && affray_position_is_engaged (position, actor) && target_is_center)
    return AFFRAY_REFUSE (WOULD_TANGLE, target);

  if (affray_position_count_opponents (position, actor) >=
      affray_position_get_max_opponents (position, actor))
    return AFFRAY_REFUSE (TOO_MANY_OPPONENTS, actor);

  if (affray_engagement_is_target_full (position, move))
    return AFFRAY_REFUSE (TOO_MANY_OPPONENTS, target);

  return AFFRAY_ALLOW;
}

static AffrayValidationResult
check_choice (const AffrayPosition *position, const AffrayMove *move)
{
  bool engaged = affray_position_is_engaged (position, move->figure);
  bool adds_opponent = engaged && move->figure == position->last_chooser;

  if (position->agenda_fixed)
    {
      bool is_waived = move->waive && affray_move_can_waive (move, AFFRAY_REFUSAL_CHOOSING_IS_OVER);

      return is_waived && affray_position_are_opponents (position, move->figure, move->target)
                 ? AFFRAY_REFUSE (ALREADY_ENGAGED, move->target)
                 : AFFRAY_REFUSE (CHOOSING_IS_OVER, move->figure);
    }

  if (affray_move_is_engaging (move))
    {
      AffrayValidationResult validation = check_target (position, move);

      if (validation.refusal != AFFRAY_REFUSAL_NONE)
        return validation;
    }
  else if (engaged)
    {
      return AFFRAY_REFUSE (ALREADY_ENGAGED, move->figure);
    }

  if (move->figure != position->actor && !adds_opponent)
    return AFFRAY_REFUSE (NOT_YOUR_TURN, position->actor);

  return AFFRAY_ALLOW;
}

static AffrayValidationResult
check_move (const AffrayPosition *position, const AffrayMove *move)
{
  switch (move->kind)
    {
    case AFFRAY_MOVE_ATTACK:
    case AFFRAY_MOVE_SHOOT:
    case AFFRAY_MOVE_AID:
    case AFFRAY_MOVE_PASS:
      return check_choice (position, move);
    case AFFRAY_MOVE_PLACE:
      return affray_position_is_on_board (position, move->figure)
                 ? AFFRAY_REFUSE (ALREADY_ON_BOARD, move->figure)
                 : AFFRAY_ALLOW;
    case AFFRAY_MOVE_RESOLVE:
      return position->actor != AFFRAY_NO_FIGURE ? AFFRAY_REFUSE (STILL_CHOOSING, position->actor)
                                                 : AFFRAY_ALLOW;
    default:
      return AFFRAY_ALLOW;
    }
}

/* Replaces the items that contain figure @a or @b by one item that has both and all their figures.
 * Returns: that item */
static guint
merge_items (AffrayPosition *position, AffrayFigureId a, AffrayFigureId b)
{
  AffrayTurnOrderEntry *queue = position->queue;
  AffrayFigureList members = { 2, { a, b } };
  guint item = position->next_item;
  guint kept_count = 0, index = 0;

  for (guint start = 0, end = 0; start < position->n_queue; start = end)
    {
      bool is_merged = false;

      for (; end < position->n_queue && queue[end].item == queue[start].item; end++)
        is_merged |= queue[end].figure == a || queue[end].figure == b;

      if (is_merged)
        item = MIN (item, queue[start].item);

      for (guint i = start; i < end; i++)
        if (is_merged)
          affray_figure_list_add_unique (&members, queue[i].figure);
        else
          queue[kept_count++] = queue[i];
    }

  while (index < kept_count && queue[index].item < item)
    index++;

  affray_position_sort_by_strike_rank (position, &members);
  memmove (queue + index + members.len, queue + index, (kept_count - index) * sizeof *queue);
  for (guint i = 0; i < members.len; i++)
    queue[index + i] = (AffrayTurnOrderEntry){ members.ids[i], item };

  position->n_queue = kept_count + members.len;
  position->next_item = MAX (position->next_item, item + 1);

  return item;
}

/* Updates the fixed agenda for a new link between @actor and @target, and merges their fights. */
static void
schedule_late_attack (AffrayPosition *position, AffrayFigureId actor, AffrayFigureId target)
{
  guint actor_fight = position->figures[actor].fight;
  guint target_fight = position->figures[target].fight;
  guint merged_fight = target_fight;

  if (position->rules.order == AFFRAY_ORDER_ENGAGEMENT)
    merged_fight = merge_items (position, actor, target);
  else
    add_item (position, &actor, 1);

  for (guint id = 0; id < position->n_figures; id++)
    if (position->figures[id].fight == actor_fight || position->figures[id].fight == target_fight)
      position->figures[id].fight = merged_fight;
}

static void
apply_choice (AffrayOutcome *outcome, const AffrayMove *move)
{
  AffrayPosition *position = outcome->position;
  AffrayFigureState *figure = &position->figures[move->figure];

  position->round_under_way = true;
  position->last_chooser = move->figure;
  figure->acted = true;

  if (move->kind == AFFRAY_MOVE_PASS)
    {
      affray_outcome_add_step (outcome, AFFRAY_STEP_PASSED, move->figure, AFFRAY_NO_FIGURE);
      return;
    }

  figure->attack_type = affray_move_get_attack_type (move);
  figure->aim = move->target;
  if (move->rank > 0)
    figure->ranks = 1u << move->rank | move->later_ranks;

  if (affray_move_is_engaging (move))
    {
      affray_engagement_add_link (outcome, move);
      if (position->agenda_fixed)
        schedule_late_attack (position, move->figure, move->target);
    }
  else if (move->kind == AFFRAY_MOVE_AID)
    {
      figure->aid_target = move->target;
      affray_outcome_add_step (outcome, AFFRAY_STEP_AIDED, move->figure, move->target);
    }
  else
    {
      figure->shot_unaware = true;
      affray_outcome_add_step (outcome, AFFRAY_STEP_SHOT, move->figure, move->target);
    }
}

static void
disengage_figure (AffrayOutcome *outcome, AffrayFigureId id)
{
  AffrayPosition *position = outcome->position;

  affray_outcome_add_step (outcome, AFFRAY_STEP_DISENGAGED, id, AFFRAY_NO_FIGURE);
  affray_engagement_leave (outcome, id);
  if (position->agenda_fixed)
    return;

  affray_figure_state_clear_choice (&position->figures[id]);
  position->round_under_way = false;
  for (guint i = 0; i < position->n_figures; i++)
    position->round_under_way |= position->figures[i].acted;
}

static void
resolve_first_item (AffrayOutcome *outcome)
{
  AffrayPosition *position = outcome->position;
  guint kept_count = 0;

  affray_outcome_add_step (outcome, AFFRAY_STEP_RESOLVED, AFFRAY_NO_FIGURE, AFFRAY_NO_FIGURE);

  for (guint i = 0; i < position->n_queue; i++)
    if (position->queue[i].item != position->first_item)
      position->queue[kept_count++] = position->queue[i];

  position->n_queue = kept_count;

  if (kept_count > 0)
    position->first_item = position->queue[0].item;
  else
    begin_round (position);
}

static void
remove_figure (AffrayOutcome *outcome, AffrayStepKind kind, AffrayFigureId id,
               AffrayLocation location)
{
  affray_outcome_add_step (outcome, kind, id, AFFRAY_NO_FIGURE);
  affray_engagement_leave (outcome, id);
  remove_from_agenda (outcome->position, id);
  outcome->position->figures[id].location = location;
}

static void
place_figure (AffrayOutcome *outcome, AffrayFigureId id)
{
  AffrayPosition *position = outcome->position;
  bool was_over = position->stage == AFFRAY_STAGE_OVER;

  affray_outcome_add_step (outcome, AFFRAY_STEP_PLACED, id, AFFRAY_NO_FIGURE);
  position->figures[id].location = AFFRAY_LOCATION_FRONT;

  if (was_over && !affray_position_is_over (position) && position->round_under_way)
    {
      begin_round (position);
    }
  else if (position->agenda_fixed)
    {
      position->figures[id].fight = position->next_item;
      add_item (position, &id, 1);
    }
}

static void
apply_move (AffrayOutcome *outcome, const AffrayMove *move)
{
  AffrayPosition *position = outcome->position;

  if (affray_move_has_target (move) || move->kind == AFFRAY_MOVE_PASS)
    {
      apply_choice (outcome, move);
      return;
    }

  if (move->kind == AFFRAY_MOVE_DISENGAGE)
    {
      disengage_figure (outcome, move->figure);
      return;
    }

  if (position->stage == AFFRAY_STAGE_RESOLVE)
    {
      position->agenda_fixed = true;
      position->round_under_way = true;
    }

  if (move->kind == AFFRAY_MOVE_RESOLVE)
    resolve_first_item (outcome);
  else if (move->kind == AFFRAY_MOVE_PLACE)
    place_figure (outcome, move->figure);
  else if (move->kind == AFFRAY_MOVE_FALL)
    remove_figure (outcome, AFFRAY_STEP_FELL, move->figure, AFFRAY_LOCATION_FALLEN);
  else
    remove_figure (outcome, AFFRAY_STEP_ESCAPED, move->figure, AFFRAY_LOCATION_ESCAPED);
}

static const AffrayRuleSetFuncs funcs = {
  .check_move = check_move,
  .apply_move = apply_move,
  .find_turn = find_turn,
  .get_gang_limit = get_gang_limit,
};

const AffrayRuleSet affray_rule_set_open = {
  .id = AFFRAY_RULE_SET_OPEN,
  .keyword = "open",
  .defaults = {
    .set = AFFRAY_RULE_SET_OPEN,
    .max_opponents = 4,
    .front_width = 6,
    .strict_turns = true,
    .order = AFFRAY_ORDER_ENGAGEMENT,
  },
  .options = AFFRAY_RULE_OPTION_ORDER,
  .layout = AFFRAY_BOARD_LAYOUT_GROUPS,
  .has_agenda = true,
  .has_strike_ranks = true,
  .has_unaware_shots = true,
  .has_tangled_fights = true,
  .moves = TURN_MOVES | AFFRAY_MOVE_BIT (ESCAPE) | AFFRAY_MOVE_BIT (FALL) |
           AFFRAY_MOVE_BIT (PLACE) | AFFRAY_MOVE_BIT (INITIATIVE) | AFFRAY_MOVE_BIT (DISENGAGE),
  .turn_moves = TURN_MOVES,
  .stages = {
    { AFFRAY_STAGE_PARTY_CHOOSE, AFFRAY_STAGE_FOES_CHOOSE, AFFRAY_STAGE_RESOLVE },
    { AFFRAY_STAGE_FOES_CHOOSE, AFFRAY_STAGE_PARTY_CHOOSE, AFFRAY_STAGE_RESOLVE },
  },
  .funcs = &funcs,
};
