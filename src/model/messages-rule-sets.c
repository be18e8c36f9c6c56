/* The wording of each rule set. */

#include "config.h"

#include "model/messages.h"

#include <glib/gi18n.h>

static const char *const messages[][AFFRAY_N_RULE_SET_MESSAGES] = {
  [AFFRAY_RULE_SET_LINES] = {
    [AFFRAY_MESSAGE_LABEL] = N_ ("Battle lines"),
    [AFFRAY_MESSAGE_TITLE] = N_ ("Battle Lines"),
    [AFFRAY_MESSAGE_MNEMONIC_LABEL] = N_ ("Battle _lines"),
    [AFFRAY_MESSAGE_SUMMARY] = N_ ("Front and back lines take turns"),
    [AFFRAY_MESSAGE_REFERENCE_SUMMARY] = N_ ("Front and back lines"),
    [AFFRAY_MESSAGE_INTRODUCTION] = N_ ("Two front lines meet, and figures shift along them as the fights form."),
    [AFFRAY_MESSAGE_MAX_OPPONENTS_HINT] = N_ ("How many can gang up on one"),
    [AFFRAY_MESSAGE_PASS_LABEL] = N_ ("Pass"),
    [AFFRAY_MESSAGE_PASS_MNEMONIC_LABEL] = N_ ("_Pass"),
    [AFFRAY_MESSAGE_FOES_INITIATIVE] = N_ ("The foes have the initiative."),
    [AFFRAY_MESSAGE_PASSED] = N_ ("%s passes."),
    /* Translators: %s is a list of two or more names. */
    [AFFRAY_MESSAGE_GROUP_PASSED] = N_ ("%s pass."),
    [AFFRAY_MESSAGE_PASS_INSTRUCTION] = N_ ("Press “Pass” for %s."),
    [AFFRAY_MESSAGE_TURN] = N_ ("%s’s turn"),
    [AFFRAY_MESSAGE_PROMPT] = N_ ("Drag %s onto an enemy to attack, or onto an ally to switch places."),
  },
  [AFFRAY_RULE_SET_OPEN] = {
    [AFFRAY_MESSAGE_LABEL] = N_ ("Open engagements"),
    [AFFRAY_MESSAGE_TITLE] = N_ ("Open Engagements"),
    [AFFRAY_MESSAGE_MNEMONIC_LABEL] = N_ ("Open _engagements"),
    [AFFRAY_MESSAGE_SUMMARY] = N_ ("Choose, then resolve each fight"),
    [AFFRAY_MESSAGE_REFERENCE_SUMMARY] = N_ ("Separate fights each round"),
    [AFFRAY_MESSAGE_INTRODUCTION] = N_ ("No lines: each round splits the battle into small fights."),
    [AFFRAY_MESSAGE_MAX_OPPONENTS_HINT] = N_ ("How many one can take on"),
    [AFFRAY_MESSAGE_PASS_LABEL] = N_ ("Hang Back"),
    [AFFRAY_MESSAGE_PASS_MNEMONIC_LABEL] = N_ ("_Hang Back"),
    [AFFRAY_MESSAGE_FOES_INITIATIVE] = N_ ("Ambush! The foes choose first."),
    [AFFRAY_MESSAGE_PASSED] = N_ ("%s hangs back."),
    /* Translators: %s is a list of two or more names. */
    [AFFRAY_MESSAGE_GROUP_PASSED] = N_ ("%s hang back."),
    [AFFRAY_MESSAGE_PASS_INSTRUCTION] = N_ ("Press “Hang Back” for %s."),
    [AFFRAY_MESSAGE_TURN] = N_ ("%s chooses"),
    [AFFRAY_MESSAGE_PROMPT] = N_ ("Drag %s onto one opponent or several, or hang back."),
  },
};

static_assert (G_N_ELEMENTS (messages) == AFFRAY_N_RULE_SETS);

const char *
affray_rule_set_id_get_message (AffrayRuleSetId set, AffrayRuleSetMessage message)
{
  g_assert (messages[set][message] != nullptr);

  return _ (messages[set][message]);
}

const char *
affray_rule_set_id_get_label (AffrayRuleSetId set)
{
  return affray_rule_set_id_get_message (set, AFFRAY_MESSAGE_LABEL);
}

char *
affray_describe_figure_message (const AffrayBattleState *state, AffrayRuleSetMessage message,
                                AffrayFigureId id)
{
  AffrayRuleSetId set = affray_position_get_rules (state->position)->set;

  return g_strdup_printf (affray_rule_set_id_get_message (set, message),
                          affray_battle_state_get_name (state, id));
}
