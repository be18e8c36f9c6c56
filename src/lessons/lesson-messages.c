#include "config.h"

#include "lessons/lesson-messages.h"

#include "model/messages.h"
#include "model/text.h"

#include <glib/gi18n.h>
#include <string.h>

char *
affray_lesson_message_announce (const AffrayTransition *transition)
{
  const AffrayMove *move = &transition->move_record->move;
  g_autofree char *description = nullptr;

  if (move->kind == AFFRAY_MOVE_NOTE)
    return g_strdup ("");
  if (move->kind == AFFRAY_MOVE_RESOLVE)
    return affray_describe_prompt (transition->before);

  if (affray_move_is_engaging (move))
    description = g_strdup_printf (move->kind == AFFRAY_MOVE_ATTACK ? _ ("%1$s attacks %2$s.")
                                   : move->spell ? _ ("%1$s casts a spell at %2$s.")
                                                 : _ ("%1$s shoots at %2$s."),
                                   affray_battle_state_get_name (transition->before, move->figure),
                                   affray_battle_state_get_name (transition->before, move->target));
  else
    description = affray_describe_headline (transition);

  /* Translators: %s is a sentence, such as "Ork attacks Dwarf." */
  return g_strdup_printf (_ ("Coming up: %s"), description);
}

static char *
describe_target_instruction (const AffrayBattleState *state, const AffrayMove *move)
{
  const char *actor = affray_battle_state_get_name (state, move->figure);
  const char *target = affray_battle_state_get_name (state, move->target);
  bool shoots = move->kind == AFFRAY_MOVE_SHOOT;
  /* With an agenda, the choice bar selects the attack type; otherwise the drop infers it. */
  bool has_choice_bar = affray_position_get_rule_set (state->position)->has_agenda;
  char *drag;

  if (move->kind == AFFRAY_MOVE_AID)
    return affray_text_join_sentences (g_strdup (_ ("Choose “Aid”.")),
                                       g_strdup_printf (_ ("Drag %1$s onto %2$s."), actor, target));

  if (!has_choice_bar &&
      affray_rules_infer_move (state->position, move->figure, move->target).kind != move->kind)
    return g_strdup_printf (shoots ? _ ("Open the menu of %1$s, choose to shoot, and pick %2$s.")
                                   : _ ("Open the menu of %1$s, choose to attack, and pick %2$s."),
                            actor, target);

  drag = g_strdup_printf (_ ("Drag %1$s onto %2$s."), actor, target);
  if (!has_choice_bar || !shoots)
    return drag;

  return affray_text_join_sentences (
      g_strdup (move->unaware ? _ ("Turn on “Unaware”.") : _ ("Choose “Missile” or “Spell”.")),
      drag);
}

static char *
describe_instruction (const AffrayBattleState *state, const AffrayMove *move)
{
  const AffrayRuleSet *rule_set = affray_position_get_rule_set (state->position);
  const char *actor =
      affray_move_has_figure (move) ? affray_battle_state_get_name (state, move->figure) : "";

  if (affray_move_has_target (move))
    return describe_target_instruction (state, move);

  switch (move->kind)
    {
    case AFFRAY_MOVE_PASS:
      return affray_describe_figure_message (state, AFFRAY_MESSAGE_PASS_INSTRUCTION, move->figure);
    case AFFRAY_MOVE_ESCAPE:
      return g_strdup_printf (_ ("Open the menu of %s, and choose “Escape”."), actor);
    case AFFRAY_MOVE_FALL:
      return g_strdup_printf (_ ("Open the menu of %s, and choose “Fall”."), actor);
    case AFFRAY_MOVE_DISENGAGE:
      return g_strdup_printf (_ ("Open the menu of %s, and choose “Disengage”."), actor);
    case AFFRAY_MOVE_PLACE:
      return g_strdup_printf (!affray_rule_set_has_lines (rule_set)
                                  ? _ ("Open the menu of %s, and bring it on.")
                              : move->line == AFFRAY_LOCATION_BACK
                                  ? _ ("Open the menu of %s, and place it in the back line.")
                                  : _ ("Open the menu of %s, and place it in the front line."),
                              actor);
    case AFFRAY_MOVE_INITIATIVE:
      if (!rule_set->has_agenda)
        return g_strdup (_ ("Open the menu of a figure, and give its side the initiative."));
      return g_strdup (move->side == AFFRAY_SIDE_FOES ? _ ("Turn on “Ambush”.")
                                                      : _ ("Turn off “Ambush”."));
    case AFFRAY_MOVE_RESOLVE:
      return g_strdup (_ ("Press “Next”."));
    default:
      g_return_val_if_reached (nullptr);
    }
}

char *
affray_lesson_message_instruct (const AffrayBattleState *state, const AffrayMove *move)
{
  return affray_text_join_sentences (describe_instruction (state, move),
                                     move->waive ? g_strdup (_ ("Then allow it anyway."))
                                                 : nullptr);
}

char *
affray_lesson_message_compare (const AffrayBattleState *state, const AffrayMove *expected,
                               const AffrayMove *actual)
{
  bool both_have_figures = affray_move_has_figure (expected) && affray_move_has_figure (actual);

  if (both_have_figures && actual->figure != expected->figure)
    return g_strdup_printf (_ ("That is allowed, but this step is for %s."),
                            affray_battle_state_get_name (state, expected->figure));

  if (affray_move_has_target (expected) && affray_move_has_target (actual) &&
      actual->target != expected->target)
    return g_strdup_printf (_ ("That is allowed, but %s is not the one to go for here."),
                            affray_battle_state_get_name (state, actual->target));

  if (expected->kind == AFFRAY_MOVE_ATTACK && actual->kind == AFFRAY_MOVE_SHOOT)
    return g_strdup (_ ("That is allowed, but this step asks for a hand-to-hand attack."));
  if (expected->kind == AFFRAY_MOVE_SHOOT && actual->kind == AFFRAY_MOVE_ATTACK)
    return g_strdup (_ ("That is allowed, but this step asks for a missile or a spell."));

  if (expected->kind == actual->kind && expected->no_split != actual->no_split &&
      !expected->waive && affray_move_is_engaging (actual) &&
      affray_position_is_in_gang (state->position, actual->target) &&
      affray_position_get_rule_set (state->position)->has_tangled_fights)
    return g_strdup (expected->no_split
                         ? _ ("That would split the fight. Press J to join it instead.")
                         : _ ("That would not split the fight. Press J to peel off instead."));

  /* The declared rank and missile versus spell are ignored, since the instruction omits them. */
  if (actual->kind != expected->kind || actual->unaware != expected->unaware ||
      (actual->kind == AFFRAY_MOVE_INITIATIVE && actual->side != expected->side) ||
      (actual->kind == AFFRAY_MOVE_PLACE && actual->line != expected->line))
    return g_strdup (_ ("That is allowed, but this step asks for another kind of move."));

  return nullptr;
}

/* Scripts without spaces have no word boundaries. */
static bool
is_in_word (const char *p)
{
  gunichar c = g_utf8_get_char (p);

  return g_unichar_isalnum (c) && !g_unichar_iswide (c);
}

static bool
has_name (const char *text, const char *name)
{
  gsize length = strlen (name);

  for (const char *p = text; length > 0 && (p = strstr (p, name)) != nullptr; p += length)
    if ((p == text || !is_in_word (g_utf8_prev_char (p))) && !is_in_word (p + length))
      return true;

  return false;
}

void
affray_lesson_message_list_named (const AffrayBattleState *state, const char *text,
                                  AffrayFigureList *out)
{
  out->len = 0;

  for (AffrayFigureId id = 0; (guint) id < state->figure_table->len; id++)
    if (affray_position_is_on_board (state->position, id) &&
        has_name (text, affray_battle_state_get_name (state, id)))
      affray_figure_list_add (out, id);
}
