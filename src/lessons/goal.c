#include "config.h"

#include "lessons/goal.h"

#include "model/text.h"

#include <glib/gi18n.h>

char *
affray_goal_describe (const AffrayGoal *self, const AffrayBattleState *state)
{
  const char *name = self->figure != AFFRAY_NO_FIGURE
                         ? affray_battle_state_get_name (state, self->figure)
                         : nullptr;
  guint limit = affray_position_get_rules (state->position)->max_opponents;
  const char *actor;

  if (self->kind == AFFRAY_GOAL_ENGAGE_ALL)
    return affray_text_join_sentences (
        name != nullptr
            ? g_strdup_printf (_ ("Leave no broo free, and keep %s out of the fighting."), name)
            : g_strdup (_ ("Leave no broo free.")),
        g_strdup_printf (ngettext ("Here, a figure can take on %u opponent.",
                                   "Here, a figure can take on %u opponents.", limit),
                         limit));

  actor = affray_battle_state_get_name (state, affray_position_get_actor (state->position));

  if (self->kind == AFFRAY_GOAL_DISPLACE)
    return g_strdup_printf (_ ("Make a move with %1$s that displaces %2$s."), actor, name);

  return g_strdup_printf (_ ("Use %1$s to free %2$s from %3$s."), actor, name,
                          affray_battle_state_get_name (state, self->other));
}

char *
affray_goal_describe_miss (const AffrayGoal *self, const AffrayBattleState *state)
{
  const char *name = self->figure != AFFRAY_NO_FIGURE
                         ? affray_battle_state_get_name (state, self->figure)
                         : nullptr;

  if (self->kind == AFFRAY_GOAL_DISPLACE)
    return g_strdup_printf (_ ("That did not displace %s."), name);
  if (self->kind == AFFRAY_GOAL_PART)
    return g_strdup_printf (_ ("%1$s is still fighting %2$s."), name,
                            affray_battle_state_get_name (state, self->other));
  if (name != nullptr && affray_position_is_engaged (state->position, self->figure))
    return g_strdup_printf (_ ("%s was to stay out of the fighting."), name);

  return g_strdup (_ ("Now too few are left to engage every broo."));
}

bool
affray_goal_allows (const AffrayGoal *self, const AffrayPosition *position, const AffrayMove *move)
{
  return (affray_move_has_target (move) || move->kind == AFFRAY_MOVE_PASS) && !move->waive &&
         affray_position_get_side (position, move->figure) == self->side;
}

static AffrayFigureId
find_free_enemy (const AffrayGoal *self, const AffrayPosition *position)
{
  for (AffrayFigureId id = 0; (guint) id < affray_position_get_n_figures (position); id++)
    if (affray_position_get_side (position, id) != self->side &&
        affray_position_is_on_board (position, id) && !affray_position_is_engaged (position, id))
      return id;

  return AFFRAY_NO_FIGURE;
}

bool
affray_goal_is_met (const AffrayGoal *self, const AffrayOutcome *outcome)
{
  AffrayFigureList displaced;

  switch (self->kind)
    {
    case AFFRAY_GOAL_DISPLACE:
      affray_outcome_list_figures (outcome, AFFRAY_STEP_DISPLACED, &displaced);
      return affray_figure_list_contains (&displaced, self->figure);
    case AFFRAY_GOAL_PART:
      return !affray_position_are_opponents (outcome->position, self->figure, self->other);
    case AFFRAY_GOAL_ENGAGE_ALL:
      return find_free_enemy (self, outcome->position) == AFFRAY_NO_FIGURE &&
             (self->figure == AFFRAY_NO_FIGURE ||
              !affray_position_is_engaged (outcome->position, self->figure));
    case AFFRAY_GOAL_NONE:
    default:
      g_return_val_if_reached (false);
    }
}

bool
affray_goal_takes_one_move (const AffrayGoal *self)
{
  return self->kind != AFFRAY_GOAL_ENGAGE_ALL;
}

static bool
try_move (const AffrayGoal *self, const AffrayPosition *position, AffrayMove move,
          AffrayMove *found)
{
  g_auto (AffrayOutcome) outcome = {};

  if (!affray_goal_allows (self, position, &move) ||
      affray_rules_play_move (position, &move, &outcome).refusal != AFFRAY_REFUSAL_NONE)
    return false;

  if (!affray_goal_is_met (self, &outcome) &&
      (affray_goal_takes_one_move (self) || !affray_goal_solve (self, outcome.position, nullptr)))
    return false;

  if (found != nullptr)
    *found = move;

  return true;
}

static bool
solve_in_one_move (const AffrayGoal *self, const AffrayPosition *position, AffrayMove *move)
{
  static const AffrayMoveKind kinds[] = { AFFRAY_MOVE_ATTACK, AFFRAY_MOVE_SWITCH };
  AffrayFigureId actor = affray_position_get_actor (position);

  for (guint k = 0; k < G_N_ELEMENTS (kinds); k++)
    for (AffrayFigureId id = 0; (guint) id < affray_position_get_n_figures (position); id++)
      if (try_move (self, position, affray_move_make (kinds[k], actor, id), move))
        return true;

  return false;
}

bool
affray_goal_solve (const AffrayGoal *self, const AffrayPosition *position, AffrayMove *move)
{
  AffrayFigureId actor = affray_position_get_actor (position);
  AffrayFigureId enemy;

  if (affray_goal_takes_one_move (self))
    return solve_in_one_move (self, position, move);

  /* Free enemies are interchangeable, so the search tries only one. */
  enemy = find_free_enemy (self, position);
  if (enemy == AFFRAY_NO_FIGURE)
    return false;

  for (AffrayFigureId id = 0; (guint) id < affray_position_get_n_figures (position); id++)
    if (id != self->figure &&
        try_move (self, position, affray_move_make (AFFRAY_MOVE_ATTACK, id, enemy), move))
      return true;

  return actor != AFFRAY_NO_FIGURE &&
         try_move (self, position, affray_move_make (AFFRAY_MOVE_PASS, actor, AFFRAY_NO_FIGURE),
                   move);
}
