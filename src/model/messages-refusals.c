/* Describes each refusal in one sentence that names the figures. */

#include "config.h"

#include "model/messages.h"

#include "rules/ruling.h"

#include <glib/gi18n.h>

static char *
describe_wrong_side (const AffrayMove *move, const char *actor, const char *target)
{
  if (move->kind == AFFRAY_MOVE_AID)
    return g_strdup_printf (_ ("%1$s cannot aid %2$s, who is an enemy."), actor, target);

  if (move->figure == move->target)
    return g_strdup_printf (_ ("%s needs another figure as a target."), actor);

  if (move->kind == AFFRAY_MOVE_SWITCH)
    return g_strdup_printf (_ ("%1$s cannot switch places with %2$s, who is an enemy."), actor,
                            target);

  return g_strdup_printf (_ ("%1$s and %2$s are on the same side."), actor, target);
}

static char *
describe_too_many_opponents (const AffrayBattleState *state, const AffrayMove *move,
                             AffrayFigureId full_figure)
{
  guint n = affray_position_count_opponents (state->position, full_figure);
  const char *actor = affray_battle_state_get_name (state, move->figure);
  const char *target = affray_battle_state_get_name (state, move->target);

  if (full_figure == move->figure)
    return g_strdup_printf (ngettext ("%1$s already has %2$u opponent, and can take on %3$s too "
                                      "only in special circumstances, such as an area attack.",
                                      "%1$s already has %2$u opponents, and can take on %3$s too "
                                      "only in special circumstances, such as an area attack.",
                                      n),
                            actor, n, target);

  return g_strdup_printf (
      ngettext ("%1$s already has %2$u opponent, so there is no room for %3$s.",
                "%1$s already has %2$u opponents, so there is no room for %3$s.", n),
      target, n, actor);
}

static char *
describe_opponents (const AffrayBattleState *state, AffrayFigureId id)
{
  AffrayFigureList opponents;

  opponents.len = 0;
  if (id != AFFRAY_NO_FIGURE)
    affray_position_list_opponents (state->position, id, &opponents);

  return affray_describe_names (state, &opponents, 4);
}

char *
affray_describe_refusal (const AffrayBattleState *state, const AffrayMove *move,
                         AffrayValidationResult validation)
{
  const char *actor =
      affray_move_has_figure (move) ? affray_battle_state_get_name (state, move->figure) : "";
  const char *target =
      affray_move_has_target (move) ? affray_battle_state_get_name (state, move->target) : "";
  const char *cause_name = validation.causing_figure != AFFRAY_NO_FIGURE
                               ? affray_battle_state_get_name (state, validation.causing_figure)
                               : "";
  g_autofree char *opponents = describe_opponents (state, validation.causing_figure);
  bool is_caused_by_actor = validation.causing_figure == move->figure;
  guint width = affray_position_get_rules (state->position)->front_width;

  switch (validation.refusal)
    {
    case AFFRAY_REFUSAL_NOT_IN_THESE_RULES:
      if (move->kind == AFFRAY_MOVE_SWITCH)
        return g_strdup_printf (_ ("%1$s and %2$s have no places to switch in open engagements."),
                                actor, target);
      return g_strdup (_ ("Battle lines have no agenda of fights to resolve."));
    case AFFRAY_REFUSAL_BATTLE_OVER:
      return g_strdup (_ ("The battle is over, because one side has nobody left on the board."));
    case AFFRAY_REFUSAL_NOT_ON_BOARD:
      return g_strdup_printf (_ ("%s is not on the board."), cause_name);
    case AFFRAY_REFUSAL_ALREADY_ON_BOARD:
      return g_strdup_printf (_ ("%s is already on the board."), cause_name);
    case AFFRAY_REFUSAL_WRONG_SIDE:
      return describe_wrong_side (move, actor, target);
    case AFFRAY_REFUSAL_ENGAGED_ELSEWHERE:
      if (move->kind == AFFRAY_MOVE_AID)
        return g_strdup_printf (_ ("%1$s is engaged with %2$s, and cannot aid %3$s."), actor,
                                opponents, target);
      return g_strdup_printf (_ ("%1$s is engaged with %2$s, and cannot turn on %3$s."), actor,
                              opponents, target);
    case AFFRAY_REFUSAL_OUT_OF_REACH:
      return g_strdup_printf (
          is_caused_by_actor ? _ ("%1$s cannot reach %2$s from the back line, except with a shot.")
                             : _ ("%1$s cannot reach %2$s in the back line, except with a shot."),
          actor, target);
    case AFFRAY_REFUSAL_BOTH_ENGAGED:
      return g_strdup_printf (_ ("%1$s and %2$s are both engaged, so they cannot switch places."),
                              actor, target);
    case AFFRAY_REFUSAL_ROUND_UNDER_WAY:
      return g_strdup (_ ("The initiative can change only before anyone has acted in a round."));
    case AFFRAY_REFUSAL_STILL_CHOOSING:
      return g_strdup_printf (_ ("No fight can be resolved while %s has yet to choose."),
                              cause_name);
    case AFFRAY_REFUSAL_CHOOSING_IS_OVER:
      return g_strdup_printf (
          _ ("The fights are being resolved, so %s cannot choose until the next round."), actor);
    case AFFRAY_REFUSAL_ALREADY_ENGAGED:
      if (move->kind == AFFRAY_MOVE_AID)
        return g_strdup_printf (_ ("%1$s is engaged with %2$s, and cannot choose to aid."), actor,
                                opponents);
      if (!is_caused_by_actor)
        return g_strdup_printf (_ ("%1$s and %2$s are already fighting each other."), actor,
                                target);
      return g_strdup_printf (
          move->kind == AFFRAY_MOVE_PASS
              ? _ ("%1$s is engaged with %2$s, and cannot hang back.")
              : _ ("%1$s is engaged with %2$s, and cannot catch anyone unaware."),
          actor, opponents);
    case AFFRAY_REFUSAL_WOULD_TANGLE:
      if (is_caused_by_actor)
        return g_strdup_printf (
            _ ("%1$s is one of a gang against %2$s, and cannot take on %3$s as well."), actor,
            opponents, target);
      return g_strdup_printf (
          _ ("%1$s and %2$s each have a fight of their own, and two fights cannot merge."), actor,
          target);
    case AFFRAY_REFUSAL_TOO_MANY_OPPONENTS:
      return describe_too_many_opponents (state, move, validation.causing_figure);
    case AFFRAY_REFUSAL_LINE_FULL:
      return g_strdup_printf (
          ngettext ("The front line holds %1$u figure, so there is no room for %2$s.",
                    "The front line holds %1$u figures, so there is no room for %2$s.", width),
          width, actor);
    case AFFRAY_REFUSAL_NOT_YOUR_TURN:
      if (affray_rules_is_changed_choice (state->position, move, validation.refusal))
        return g_strdup_printf (_ ("%s has already chosen this round."), actor);
      if (validation.causing_figure == AFFRAY_NO_FIGURE)
        return g_strdup_printf (_ ("Everyone has chosen, so %s must wait for the next round."),
                                actor);
      return g_strdup_printf (_ ("%1$s cannot act now, because it is %2$s’s turn."), actor,
                              cause_name);
    case AFFRAY_REFUSAL_NONE:
    default:
      g_return_val_if_reached (nullptr);
    }
}
