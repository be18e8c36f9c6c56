/* Describes transitions. Names are inserted without an article, so that any name reads correctly.
 */

#include "config.h"

#include "model/messages.h"

#include "model/messages-wounds.h"
#include "model/text.h"

#include <glib/gi18n.h>

constexpr int MAX_LISTED_NAMES = 4;

static const char *
get_name (const AffrayTransition *transition, AffrayFigureId id)
{
  return id != AFFRAY_NO_FIGURE ? affray_battle_state_get_name (transition->after, id) : "";
}

static const AffrayRuleSet *
get_rule_set (const AffrayTransition *transition)
{
  return affray_position_get_rule_set (transition->after->position);
}

static char *
describe_engagement (const AffrayTransition *transition, const AffrayStep *step)
{
  static const char *const formats[AFFRAY_N_STEP_KINDS][AFFRAY_ATTACK_TYPE_SPELL + 1] = {
    [AFFRAY_STEP_ENGAGED] = { [AFFRAY_ATTACK_TYPE_MELEE] = N_ ("%1$s engages %2$s."),
                              N_ ("%1$s engages %2$s with a missile."),
                              N_ ("%1$s engages %2$s with a spell.") },
    [AFFRAY_STEP_GANGED_UP] = { [AFFRAY_ATTACK_TYPE_MELEE] = N_ ("%1$s gangs up on %2$s."),
                                N_ ("%1$s gangs up on %2$s with a missile."),
                                N_ ("%1$s gangs up on %2$s with a spell.") },
    [AFFRAY_STEP_PEELED_OFF] = { [AFFRAY_ATTACK_TYPE_MELEE] = N_ ("%1$s peels %2$s off %3$s."),
                                 N_ ("%1$s peels %2$s off %3$s with a missile."),
                                 N_ ("%1$s peels %2$s off %3$s with a spell.") },
    [AFFRAY_STEP_TANGLED] = { [AFFRAY_ATTACK_TYPE_MELEE] =
                                  N_ ("%1$s joins the fight against %2$s."),
                              N_ ("%1$s joins the fight against %2$s with a missile."),
                              N_ ("%1$s joins the fight against %2$s with a spell.") },
  };
  AffrayAttackType attack_type = affray_move_get_attack_type (&transition->move_record->move);
  bool adds_opponent = step->kind == AFFRAY_STEP_ENGAGED &&
                       attack_type == AFFRAY_ATTACK_TYPE_MELEE &&
                       affray_position_is_engaged (transition->before->position, step->figure);

  return g_strdup_printf (adds_opponent ? _ ("%1$s also takes on %2$s.")
                                        : _ (formats[step->kind][attack_type]),
                          get_name (transition, step->figure), get_name (transition, step->other),
                          get_name (transition, step->third));
}

static char *
describe_shot (const AffrayTransition *transition, const char *actor, const char *target)
{
  bool spell = transition->move_record->move.spell;

  if (get_rule_set (transition)->has_unaware_shots)
    return g_strdup_printf (spell ? _ ("%1$s casts a spell at %2$s, who is unaware.")
                                  : _ ("%1$s shoots at %2$s, who is unaware."),
                            actor, target);

  return g_strdup_printf (spell ? _ ("%1$s casts a spell at %2$s.") : _ ("%1$s shoots at %2$s."),
                          actor, target);
}

static char *
describe_placement (const AffrayTransition *transition, const char *name)
{
  if (!affray_position_has_lines (transition->after->position))
    return g_strdup_printf (_ ("%s joins the battle."), name);

  return g_strdup_printf (transition->move_record->move.line == AFFRAY_LOCATION_FRONT
                              ? _ ("%s takes a place in the front line.")
                              : _ ("%s takes a place in the back line."),
                          name);
}

static char *
describe_resolution (const AffrayTransition *transition)
{
  AffrayFigureList item;
  g_autofree char *names = nullptr;

  affray_position_list_turn (transition->before->position, &item);
  if (item.len == 0)
    return g_strdup (_ ("Play moves on."));

  names = affray_describe_names (transition->before, &item, MAX_LISTED_NAMES);

  return g_strdup_printf (ngettext ("%s has acted.", "%s have acted.", item.len), names);
}

char *
affray_describe_headline (const AffrayTransition *transition)
{
  const AffrayMove *move = &transition->move_record->move;
  const char *actor = affray_move_has_figure (move) ? get_name (transition, move->figure) : "";
  const char *target = affray_move_has_target (move) ? get_name (transition, move->target) : "";
  const AffrayStep *first_step = (const AffrayStep *) transition->outcome.steps->data;

  switch (move->kind)
    {
    case AFFRAY_MOVE_ATTACK:
    case AFFRAY_MOVE_SHOOT:
      if (first_step->kind == AFFRAY_STEP_STRUCK)
        return g_strdup_printf (_ ("%1$s attacks %2$s."), actor, target);
      return first_step->kind == AFFRAY_STEP_SHOT ? describe_shot (transition, actor, target)
                                                  : describe_engagement (transition, first_step);
    case AFFRAY_MOVE_SWITCH:
      return g_strdup_printf (_ ("%1$s switches places with %2$s."), actor, target);
    case AFFRAY_MOVE_PASS:
      return affray_describe_figure_message (transition->after, AFFRAY_MESSAGE_PASSED,
                                             move->figure);
    case AFFRAY_MOVE_AID:
      if (move->figure == move->target)
        return g_strdup_printf (_ ("%s uses aid on themselves."), actor);
      /* Translators: the first figure heals, strengthens or helps the second. */
      return g_strdup_printf (_ ("%1$s aids %2$s."), actor, target);
    case AFFRAY_MOVE_DISENGAGE:
      return g_strdup_printf (_ ("%s disengages."), actor);
    case AFFRAY_MOVE_ESCAPE:
      return g_strdup_printf (_ ("%s escapes."), actor);
    case AFFRAY_MOVE_FALL:
      return g_strdup_printf (_ ("%s falls."), actor);
    case AFFRAY_MOVE_PLACE:
      return describe_placement (transition, actor);
    case AFFRAY_MOVE_INITIATIVE:
      if (move->side == AFFRAY_SIDE_PARTY)
        return g_strdup (_ ("The party has the initiative."));
      return g_strdup (affray_rule_set_id_get_message (get_rule_set (transition)->id,
                                                       AFFRAY_MESSAGE_FOES_INITIATIVE));
    case AFFRAY_MOVE_RESOLVE:
      return describe_resolution (transition);
    case AFFRAY_MOVE_JOIN:
      return g_strdup_printf (_ ("%s joins the reserve."), actor);
    case AFFRAY_MOVE_EDIT:
      return affray_describe_edit (
          affray_battle_state_get_figure_data (transition->before, move->figure),
          affray_battle_state_get_figure_data (transition->after, move->figure));
    case AFFRAY_MOVE_DAMAGE:
    case AFFRAY_MOVE_HEAL:
    case AFFRAY_MOVE_CONDITION:
      return affray_describe_effect (transition->before, &transition->move_record->effect);
    case AFFRAY_MOVE_RULES:
      return affray_describe_rules_change (affray_position_get_rules (transition->before->position),
                                           affray_position_get_rules (transition->after->position));
    case AFFRAY_MOVE_NOTE:
      return g_strdup (transition->move_record->annotation != nullptr
                           ? transition->move_record->annotation->text
                           : "");
    default:
      g_assert_not_reached ();
    }
}

static char *
describe_opponent_count (const AffrayTransition *transition, AffrayFigureId center)
{
  guint n = affray_position_count_opponents (transition->after->position, center);

  if (n < 2)
    return nullptr;

  return g_strdup_printf (
      ngettext ("%1$s now has %2$u opponent.", "%1$s now has %2$u opponents.", n),
      get_name (transition, center), n);
}

/* Returns: one sentence for all steps of @step's kind, or %NULL if the headline covers them */
static char *
describe_steps (const AffrayTransition *transition, const AffrayStep *step)
{
  AffrayFigureList list;
  g_autofree char *names = nullptr;

  affray_outcome_list_figures (&transition->outcome, step->kind, &list);
  if (step->figure != AFFRAY_NO_FIGURE)
    names = affray_describe_names (transition->after, &list, MAX_LISTED_NAMES);

  switch (step->kind)
    {
    case AFFRAY_STEP_ENGAGED:
    case AFFRAY_STEP_PEELED_OFF:
      return describe_opponent_count (transition, step->figure);
    case AFFRAY_STEP_TANGLED:
      return affray_text_join_sentences (g_strdup (_ ("The fight is not split.")),
                                         describe_opponent_count (transition, step->other));
    case AFFRAY_STEP_DISENGAGED:
      return affray_rules_is_free_to_choose (transition->after->position, step->figure) &&
                     !affray_rules_is_free_to_choose (transition->before->position, step->figure)
                 ? g_strdup_printf (_ ("%s may choose afresh."), names)
                 : nullptr;
    case AFFRAY_STEP_GANGED_UP:
      return describe_opponent_count (transition, step->other);
    case AFFRAY_STEP_DISPLACED:
      return g_strdup_printf (ngettext ("%s is displaced.", "%s are displaced.", list.len), names);
    case AFFRAY_STEP_REGROUPED:
      return g_strdup_printf (ngettext ("%1$s skips over %2$s to stay on %3$s.",
                                        "%1$s skip over %2$s to stay on %3$s.", list.len),
                              names, get_name (transition, step->other),
                              get_name (transition, step->third));
    case AFFRAY_STEP_CLOSED_UP:
      return g_strdup_printf (ngettext ("%s closes up.", "%s close up.", list.len), names);
    case AFFRAY_STEP_FREED:
      return g_strdup_printf (ngettext ("%s is free.", "%s are free.", list.len), names);
    case AFFRAY_STEP_MOVED_UP:
      return g_strdup_printf (ngettext ("%s moves up.", "%s move up.", list.len), names);
    case AFFRAY_STEP_NEW_ROUND:
      return affray_text_join_sentences (
          g_strdup_printf (_ ("Round %u begins."),
                           affray_position_get_round (transition->after->position)),
          affray_describe_expiry (transition, false));
    case AFFRAY_STEP_BATTLE_OVER:
      return affray_describe_prompt (transition->after);
    default:
      return nullptr;
    }
}

char *
affray_describe_rank_set (AffrayRankSet ranks)
{
  GString *text = g_string_new (nullptr);

  for (int rank = g_bit_nth_lsf (ranks, 0); rank > 0; rank = g_bit_nth_lsf (ranks, rank))
    g_string_append_printf (text, "%s%d", text->len > 0 ? C_ ("list of names", ", ") : "", rank);

  return g_string_free (text, false);
}

static char *
describe_ranks (const AffrayMove *move)
{
  g_autofree char *ranks = affray_describe_rank_set (1u << move->rank | move->later_ranks);

  if (move->later_ranks == 0)
    return g_strdup_printf (_ ("Strike rank %u."), move->rank);

  /* Translators: two to four numbers, as in "3, 8". */
  return g_strdup_printf (_ ("Strike ranks %s."), ranks);
}

static char *
describe_beat_range (const AffrayTransition *transition, bool with_headline, guint first_beat,
                     guint last_beat)
{
  const AffrayMove *move = &transition->move_record->move;
  const AffrayStep *steps = (const AffrayStep *) transition->outcome.steps->data;
  char *text = with_headline ? affray_describe_headline (transition) : g_strdup ("");

  if (first_beat == 0 && get_rule_set (transition)->has_strike_ranks &&
      affray_move_has_target (move) && move->rank > 0)
    text = affray_text_join_sentences (text, describe_ranks (move));
  if (first_beat == 0 && transition->outcome.waived.refusal == AFFRAY_REFUSAL_CHOOSING_IS_OVER)
    text = affray_text_join_sentences (text, g_strdup (_ ("It is a late attack.")));

  for (guint i = 0; i < transition->outcome.steps->len; i++)
    if (steps[i].beat >= first_beat && steps[i].beat <= last_beat &&
        (i == 0 || steps[i].kind != steps[i - 1].kind))
      text = affray_text_join_sentences (text, describe_steps (transition, &steps[i]));

  return text;
}

char *
affray_describe_consequences (const AffrayTransition *transition)
{
  return describe_beat_range (transition, false, 0, G_MAXUINT);
}

const char *
affray_get_waiver_label (const AffrayTransition *transition)
{
  if (transition->outcome.waived.refusal == AFFRAY_REFUSAL_NOT_YOUR_TURN)
    return transition->move_record->move.kind != AFFRAY_MOVE_ESCAPE ? _ ("Out of turn") : nullptr;

  return transition->move_record->move.waive ? _ ("Allowed anyway") : nullptr;
}

char *
affray_describe_transition (const AffrayTransition *transition)
{
  return describe_beat_range (transition, true, 0, G_MAXUINT);
}

char *
affray_describe_beat (const AffrayTransition *transition, guint beat)
{
  return describe_beat_range (transition, beat == 0, beat, beat);
}

char *
affray_text_add_direction_mark (char *sentence)
{
  bool language_is_rtl = affray_text_is_right_to_left (_ ("The battle begins."));
  g_autofree char *unmarked = sentence;

  if (unmarked == nullptr || *unmarked == '\0' ||
      affray_text_is_right_to_left (unmarked) == language_is_rtl)
    return g_steal_pointer (&unmarked);

  return g_strconcat (language_is_rtl ? RIGHT_TO_LEFT_MARK : LEFT_TO_RIGHT_MARK, unmarked, nullptr);
}

char *
affray_describe_hint (const AffrayMove *move, const AffrayOutcome *outcome)
{
  const AffrayPosition *after = outcome->position;

  if (affray_outcome_find_step (outcome, AFFRAY_STEP_GANGED_UP) != nullptr)
    {
      guint limit = affray_rules_get_gang_limit (after, move->target);

      /* Translators: on a target, as short as possible. The numbers are its opponents and its
       * limit. */
      return limit > 0
                 ? g_strdup_printf (C_ ("drop hint", "Gang up %1$u of %2$u"),
                                    affray_position_count_opponents (after, move->target), limit)
                 : g_strdup (C_ ("drop hint", "Gang up"));
    }

  if (affray_outcome_find_step (outcome, AFFRAY_STEP_PEELED_OFF) != nullptr)
    return g_strdup (C_ ("drop hint", "Peel off"));
  if (affray_outcome_find_step (outcome, AFFRAY_STEP_ENGAGED) != nullptr)
    return g_strdup (C_ ("drop hint", "Engage"));
  if (affray_outcome_find_step (outcome, AFFRAY_STEP_TANGLED) != nullptr)
    return g_strdup (C_ ("drop hint", "Join in"));
  if (move->kind == AFFRAY_MOVE_AID)
    return g_strdup (C_ ("drop hint", "Aid"));
  if (move->kind == AFFRAY_MOVE_SWITCH)
    return g_strdup (C_ ("drop hint", "Switch"));
  if (move->kind == AFFRAY_MOVE_SHOOT)
    return g_strdup (move->spell ? C_ ("drop hint", "Cast") : C_ ("drop hint", "Shoot"));

  return g_strdup (C_ ("drop hint", "Attack"));
}
