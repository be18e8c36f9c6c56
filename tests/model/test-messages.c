/* Every refusal and every kind of step has a sentence of its own. */

#include "model/commands.h"
#include "model/diagram.h"
#include "model/messages.h"
#include "support/script.h"

#define LINES AFFRAY_RULE_SET_LINES
#define OPEN AFFRAY_RULE_SET_OPEN

#define GANG "attack ann ork, attack bo ork"
#define NO_FOES "fall ork, fall troll, fall wolf"
#define ALL_CHOSEN "attack ann ork, attack bo troll, attack cy wolf, pass di, pass ed"

/* The expected message for @move, applied after the moves @before. */
typedef struct
{
  AffrayRuleSetId set;
  const char *before, *move, *sentence;
} Line;

/* clang-format off */
static const Line refusals[] = {
  { LINES, "", "resolve", "Battle lines have no agenda of fights to resolve." },
  { OPEN, "", "switch ann bo", "Ann and Bo have no places to switch in open engagements." },
  { LINES, NO_FOES, "pass ann",
    "The battle is over, because one side has nobody left on the board." },
  { LINES, "", "attack ann rat", "Rat is not on the board." },
  { OPEN, "", "place ann", "Ann is already on the board." },
  { LINES, "", "attack ann ann", "Ann needs another figure as a target." },
  { LINES, "", "shoot ann bo", "Ann and Bo are on the same side." },
  { LINES, "", "switch ann ork", "Ann cannot switch places with Ork, who is an enemy." },
  { LINES, GANG, "attack ork cy", "Ork is engaged with Ann and Bo, and cannot turn on Cy." },
  { LINES, "", "attack ed ork", "Ed cannot reach Ork from the back line, except with a shot." },
  { LINES, "", "attack ann wolf", "Ann cannot reach Wolf in the back line, except with a shot." },
  { LINES, GANG, "switch ann bo", "Ann and Bo are both engaged, so they cannot switch places." },
  { LINES, "pass ann", "initiative foes",
    "The initiative can change only before anyone has acted in a round." },
  { OPEN, "pass ann", "resolve", "No fight can be resolved while Bo has yet to choose." },
  { OPEN, ALL_CHOSEN ", resolve", "pass di",
    "The fights are being resolved, so Di cannot choose until the next round." },
  { OPEN, GANG, "attack bo ork", "Bo and Ork are already fighting each other." },
  { LINES, "", "aid ann ork", "Ann cannot aid Ork, who is an enemy." },
  { LINES, GANG, "aid ann cy", "Ann is engaged with Ork, and cannot aid Cy." },
  { OPEN, GANG, "aid bo bo", "Bo is engaged with Ork, and cannot choose to aid." },
  { OPEN, GANG, "pass bo", "Bo is engaged with Ork, and cannot hang back." },
  { OPEN, GANG, "shoot bo troll unaware",
    "Bo is engaged with Ork, and cannot catch anyone unaware." },
  { OPEN, GANG, "attack bo troll",
    "Bo is one of a gang against Ork, and cannot take on Troll as well." },
  { OPEN, "attack ann ork, attack bo troll", "attack bo ork",
    "Bo and Ork each have a fight of their own, and two fights cannot merge." },
  { LINES, GANG ", attack cy ork", "attack di ork",
    "Ork already has 3 opponents, so there is no room for Di." },
  { OPEN, "initiative foes, attack ork ann, attack ork bo, attack ork cy, attack ork di",
    "attack ork ed",
    "Ork already has 4 opponents, and can take on Ed too only in special circumstances, such as "
    "an area attack." },
  { LINES, "place ed, place flo", "place gus",
    "The front line holds 6 figures, so there is no room for Gus." },
  { LINES, "", "pass bo", "Bo cannot act now, because it is Ann’s turn." },
  { OPEN, ALL_CHOSEN, "attack di ork", "Di has already chosen this round." },
};

static const Line events[] = {
  { LINES, "", "aid ann ann", "Ann uses aid on themselves." },
  { OPEN, "fall bo", "aid ann bo 3 8", "Ann aids Bo. Strike ranks 3, 8." },
  { LINES, GANG, "disengage bo", "Bo disengages. Ann closes up." },
  { OPEN, "attack ann ork", "disengage ann",
    "Ann disengages. Ann may choose afresh. Ork is free." },
  { OPEN, GANG, "shoot troll ann no-split waive",
    "Troll joins the fight against Ann with a missile. The fight is not split. "
    "Ann now has 2 opponents." },
  { OPEN, ALL_CHOSEN ", resolve", "attack di troll no-split waive",
    "Di gangs up on Troll. It is a late attack. Troll now has 2 opponents." },
  { LINES, "", "attack ann troll", "Ann engages Troll. Cy is displaced." },
  { LINES, GANG, "attack cy ork",
    "Cy gangs up on Ork. Ork now has 3 opponents. Ann and Bo are displaced." },
  { LINES, GANG ", attack cy ork", "attack troll bo waive",
    "Troll peels Bo off Ork. Ann skips over Bo to stay on Ork." },
  { LINES, GANG, "fall bo", "Bo falls. Ann closes up." },
  { LINES, GANG, "escape ork waive", "Ork escapes. Ann and Bo are free." },
  { LINES, "fall ork", "fall troll", "Troll falls. Wolf moves up." },
  { LINES, GANG, "attack ork bo waive", "Ork attacks Bo." },
  { LINES, "", "shoot ann wolf", "Ann shoots at Wolf." },
  { LINES, "", "shoot ann wolf spell", "Ann casts a spell at Wolf." },
  { LINES, "", "switch ann ed", "Ann switches places with Ed." },
  { LINES, "", "pass ann", "Ann passes." },
  { LINES, "", "place rat", "Rat takes a place in the front line." },
  { LINES, "", "place rat back", "Rat takes a place in the back line." },
  { LINES, "", "initiative foes", "The foes have the initiative." },
  { LINES, "", "initiative", "The party has the initiative." },
  { LINES, "fall ork, fall troll", "fall wolf", "Wolf falls. The party holds the field." },
  { OPEN, "", "initiative foes", "Ambush! The foes choose first." },
  { OPEN, "", "shoot ann ork 3", "Ann engages Ork with a missile. Strike rank 3." },
  { OPEN, "", "shoot ann ork spell", "Ann engages Ork with a spell." },
  { OPEN, "", "shoot ann ork unaware", "Ann shoots at Ork, who is unaware." },
  { OPEN, "", "shoot ann ork unaware spell", "Ann casts a spell at Ork, who is unaware." },
  { OPEN, "attack ann ork", "attack ann troll",
    "Ann also takes on Troll. Ann now has 2 opponents." },
  { OPEN, GANG, "shoot cy ork", "Cy gangs up on Ork with a missile. Ork now has 3 opponents." },
  { OPEN, GANG, "shoot troll ann spell waive", "Troll peels Ann off Ork with a spell." },
  { OPEN, "", "pass ann", "Ann hangs back." },
  { OPEN, "", "place rat", "Rat joins the battle." },
  { OPEN, ALL_CHOSEN, "resolve", "Ann and Ork have acted." },
  { OPEN, ALL_CHOSEN ", fall ann, fall ork", "resolve", "Play moves on." },
  { OPEN, ALL_CHOSEN ", resolve, resolve, resolve, resolve", "resolve",
    "Ed has acted. Round 2 begins." },
};
/* clang-format on */

static AffrayBattle *
create_battle (AffrayRuleSetId set, const char *moves)
{
  AffrayBattle *battle = affray_test_start (set, "Ann,Bo,Cy,Di|Ed|Flo,Gus", "Ork,Troll|Wolf|Rat");

  affray_test_play (battle, moves);

  return battle;
}

static void
test_refusals (void)
{
  guint seen = 1u << AFFRAY_REFUSAL_NONE;

  for (const Line *line = refusals; line < refusals + G_N_ELEMENTS (refusals); line++)
    {
      g_autoptr (AffrayBattle) battle = create_battle (line->set, line->before);
      const AffrayBattleState *state = affray_battle_get_state (battle);
      AffrayMove move = affray_test_parse_move (battle, line->move);
      AffrayValidationResult validation = affray_rules_check_move (state->position, &move);

      affray_test_assert_text (affray_describe_refusal (state, &move, validation), line->sentence);
      seen |= 1u << validation.refusal;
    }

  g_assert_cmphex (seen, ==, (2u << AFFRAY_REFUSAL_NOT_YOUR_TURN) - 1);
}

static void
test_transitions (void)
{
  guint seen = 0;

  for (const Line *line = events; line < events + G_N_ELEMENTS (events); line++)
    {
      g_autoptr (AffrayBattle) battle = create_battle (line->set, line->before);
      g_autoptr (AffrayTransition) transition = nullptr;

      affray_test_play (battle, line->move);
      transition = affray_test_dup_last_event (battle);
      affray_test_assert_text (affray_describe_transition (transition), line->sentence);

      for (guint i = 0; i < transition->outcome.steps->len; i++)
        seen |= 1u << g_array_index (transition->outcome.steps, AffrayStep, i).kind;
    }

  g_assert_cmphex (seen, ==, (1u << AFFRAY_N_STEP_KINDS) - 1);
}

static void
test_beats (void)
{
  g_autoptr (AffrayBattle) battle = create_battle (LINES, GANG ", attack troll bo waive");
  g_autoptr (AffrayTransition) transition = affray_test_dup_last_event (battle);

  affray_test_assert_text (affray_describe_beat (transition, 0),
                           "Troll peels Bo off Ork. Ork is displaced.");
  affray_test_assert_text (affray_describe_beat (transition, 1),
                           "Ann skips over Bo to stay on Ork.");
  affray_test_assert_text (affray_describe_consequences (transition),
                           "Ork is displaced. Ann skips over Bo to stay on Ork.");
}

static void
assert_secret_transition (AffrayBattle *battle, const char *sentence)
{
  g_autoptr (AffrayTransition) transition = affray_test_dup_last_event (battle);

  affray_test_assert_text (affray_describe_transition (transition), sentence);
  g_assert_false (affray_move_record_is_public (transition->move_record));
}

static void
test_edits (void)
{
  g_autoptr (AffrayBattle) battle = create_battle (LINES, "");
  g_autoptr (AffrayFigureData) figure_data =
      affray_figure_data_copy (affray_test_get_figure_data (battle, "bo"));
  g_autoptr (AffrayBattleRecord) more = affray_test_set_up (LINES, "", "||Bat");

  affray_test_edit_hit_points (battle, 0, 3);
  assert_secret_transition (battle, "Ann loses 3 hit points.");
  affray_test_edit_hit_points (battle, 0, -1);
  assert_secret_transition (battle, "Ann regains 1 hit point.");
  affray_figure_data_set_name (figure_data, "100%s <b>");
  g_assert_true (affray_battle_edit_figure (battle, 1, figure_data, nullptr));
  assert_secret_transition (battle, "Bo is now called 100%s <b>.");
  g_assert_true (affray_battle_reinforce (battle, more->figures, nullptr));
  assert_secret_transition (battle, "Bat joins the reserve.");
}

static void
test_turns (void)
{
  static const struct
  {
    AffrayRuleSetId set;
    const char *moves, *turn, *prompt;
  } cases[] = {
    { LINES, "pass ann", "Bo’s turn",
      "Drag Bo onto an enemy to attack, or onto an ally to switch places." },
    { OPEN, "", "Ann chooses", "Drag Ann onto one opponent or several, or hang back." },
    { OPEN, ALL_CHOSEN, "3 fights to resolve", "Ann and Ork act now, in that order." },
    { OPEN, ALL_CHOSEN ", resolve, resolve, resolve", "Di has no opponent", "Di acts now." },
    { OPEN, ALL_CHOSEN ", fall ann, fall ork", "The fight is over",
      "Nobody is left in this fight." },
    { OPEN, NO_FOES, "The battle is over", "The party holds the field." },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (AffrayBattle) battle = create_battle (cases[i].set, cases[i].moves);
      const AffrayBattleState *state = affray_battle_get_state (battle);

      affray_test_assert_text (affray_describe_turn (state), cases[i].turn);
      affray_test_assert_text (affray_describe_prompt (state), cases[i].prompt);
    }
}

static void
test_position (void)
{
  g_autoptr (AffrayBattle) battle = create_battle (LINES, GANG);
  const AffrayBattleState *state = affray_battle_get_state (battle);
  g_auto (GStrv) fights = affray_describe_engagements (state);
  AffrayFigureList party = { 5, { 0, 1, 2, 3, 4 } };

  affray_test_assert_text (g_strjoinv ("|", fights), "Ann and Bo fight Ork.");
  affray_test_assert_text (affray_describe_names (state, &party, 3), "Ann, Bo and 3 others");
  affray_test_assert_text (affray_describe_figure_state (state, 0),
                           "Party, Front line. Engaged with Ork. Has acted.");
  affray_test_assert_text (affray_describe_figure_state (state, 2),
                           "Party, Front line. Not engaged. Has the turn.");
  affray_test_assert_text (affray_diagram_format (state, nullptr),
                           "Back line  Wolf\n"
                           "Foes       Troll  .   .     =Ork\n"
                           "Party      Cy     Di  =Ann  =Bo\n"
                           "Back line  Ed\n");
}

static void
test_chosen_until_resolved (void)
{
  g_autoptr (AffrayBattle) battle = create_battle (OPEN, ALL_CHOSEN);

  affray_test_assert_text (affray_describe_figure_state (affray_battle_get_state (battle), 1),
                           "Party, On the board. Engaged with Troll. Has chosen.");
  affray_test_play (battle, "resolve, resolve");
  affray_test_assert_text (affray_describe_figure_state (affray_battle_get_state (battle), 1),
                           "Party, On the board. Engaged with Troll. Has acted.");
}

static void
test_every_rule_set_has_every_message (void)
{
  for (AffrayRuleSetId set = 0; set < AFFRAY_N_RULE_SETS; set++)
    for (AffrayRuleSetMessage message = 0; message < AFFRAY_N_RULE_SET_MESSAGES; message++)
      g_assert_cmpstr (affray_rule_set_id_get_message (set, message), !=, "");
}

static void
test_direction (void)
{
  affray_test_assert_text (affray_text_add_direction_mark (g_strdup ("ليلى falls.")),
                           "\u200eليلى falls.");
  affray_test_assert_text (affray_text_add_direction_mark (g_strdup ("“דוד” falls.")),
                           "\u200e“דוד” falls.");
  affray_test_assert_text (affray_text_add_direction_mark (g_strdup ("李 attacks ليلى.")),
                           "李 attacks ليلى.");
  affray_test_assert_text (affray_text_add_direction_mark (g_strdup ("")), "");
  g_assert_null (affray_text_add_direction_mark (nullptr));
}

static void
test_tangled_fight_names_every_link (void)
{
  g_autoptr (AffrayBattle) battle = create_battle (OPEN, GANG ", attack troll ann no-split waive");
  g_auto (GStrv) sentences = affray_describe_engagements (affray_battle_get_state (battle));

  g_assert_cmpstr (sentences[0], ==, "Ann fights Ork and Troll. Bo fights Ork.");
  g_assert_null (sentences[1]);
}

static void
test_turn_at_later_rank (void)
{
  g_autoptr (AffrayBattle) battle = affray_test_start (OPEN, "Ann", "Ork");
  AffrayRules rules = affray_rules_get_defaults (OPEN);

  rules.order = AFFRAY_ORDER_STRIKE_RANK;
  g_assert_true (affray_battle_set_rules (battle, &rules, nullptr));
  affray_test_play (battle, "shoot ann ork 3 8");
  affray_test_assert_text (affray_describe_turn (affray_battle_get_state (battle)),
                           "Strike rank 3: Ann");
  affray_test_play (battle, "resolve");
  affray_test_assert_text (affray_describe_turn (affray_battle_get_state (battle)),
                           "Strike rank 8: Ann");
}

static void
test_cancelled_choice_is_not_repeated (void)
{
  g_autoptr (AffrayBattle) battle = affray_test_start (OPEN, "Ann", "Ork");
  g_autoptr (GPtrArray) repeats = nullptr;

  affray_test_play (battle,
                    "attack ann ork, disengage ann, aid ann ann, pass ork, resolve, resolve");
  repeats = affray_battle_list_repeats (battle, 0);
  g_assert_cmpuint (repeats->len, ==, 1);
  g_assert_cmpint (((AffrayMoveRecord *) repeats->pdata[0])->move.kind, ==, AFFRAY_MOVE_AID);
}

static void
test_waiver_labels (void)
{
  static const struct
  {
    const char *moves, *label;
  } cases[] = {
    { "attack ann ork", nullptr },
    { "escape bo waive", nullptr },
    { "attack bo ork waive", "Out of turn" },
    { GANG ", attack cy ork, attack di ork waive", "Allowed anyway" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (AffrayBattle) battle = create_battle (LINES, cases[i].moves);
      g_autoptr (AffrayTransition) transition = affray_test_dup_last_event (battle);

      g_assert_cmpstr (affray_get_waiver_label (transition), ==, cases[i].label);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, nullptr);
  g_test_add_func ("/messages/refusals", test_refusals);
  g_test_add_func ("/messages/transitions", test_transitions);
  g_test_add_func ("/messages/beats", test_beats);
  g_test_add_func ("/messages/edits", test_edits);
  g_test_add_func ("/messages/direction", test_direction);
  g_test_add_func ("/messages/turns", test_turns);
  g_test_add_func ("/messages/position", test_position);
  g_test_add_func ("/messages/chosen-until-resolved", test_chosen_until_resolved);
  g_test_add_func ("/messages/rule-set-messages", test_every_rule_set_has_every_message);
  g_test_add_func ("/messages/tangled-fight-names-every-link", test_tangled_fight_names_every_link);
  g_test_add_func ("/messages/turn-at-later-rank", test_turn_at_later_rank);
  g_test_add_func ("/messages/cancelled-choice-is-not-repeated",
                   test_cancelled_choice_is_not_repeated);
  g_test_add_func ("/messages/waiver-labels", test_waiver_labels);

  return g_test_run ();
}
