/* Aid, joining or splitting a fight, several ranks, and rulings. */

#include "model/messages.h"
#include "model/text.h"
#include "rules/ruling.h"
#include "session/session-moves.h"
#include "support/random-battle.h"
#include "support/script.h"

constexpr AffrayRuleSetId LINES = AFFRAY_RULE_SET_LINES;
constexpr AffrayRuleSetId OPEN = AFFRAY_RULE_SET_OPEN;

/* In battle lines, Cy and Imp are in the back line. */
static AffraySession *
create_session (AffrayRuleSetId set, const char *moves)
{
  g_autoptr (AffrayBattle) battle = affray_test_start (set, "Ann,Bo|Cy", "Ork,Troll,Wolf|Imp");

  affray_test_play (battle, moves);

  return affray_session_new (battle);
}

static GActionGroup *
get_actions (AffraySession *session)
{
  return G_ACTION_GROUP (affray_session_get_actions (session));
}

static void
select_attack_type (AffraySession *session, AffrayAttackType attack_type)
{
  g_action_group_activate_action (get_actions (session), "attack-type",
                                  g_variant_new_int32 (attack_type));
}

static AffrayGrab *
hover_figure (AffraySession *session, const char *id, const char *target_id)
{
  AffrayBattle *battle = affray_session_get_battle (session);
  AffrayGrab *grab = affray_session_begin_grab (session, nullptr, AFFRAY_ROLE_PLAYERS,
                                                affray_test_find (battle, id), AFFRAY_INTENT_DROP);
  g_autoptr (AffrayScene) scene = affray_scene_new (affray_battle_get_state (battle), nullptr,
                                                    &(AffraySceneOptions){ 800, 600 });
  AffrayDropTarget drop_target = { affray_test_find (battle, target_id) };

  affray_session_set_drop_target (
      session, grab, affray_session_resolve_target (session, scene, grab, drop_target));

  return grab;
}

/* Returns: (transfer full): the headlines of the transitions after state @state_index */
static char *
describe_moves_after (AffraySession *session, guint state_index)
{
  AffrayBattle *battle = affray_session_get_battle (session);
  char *text = g_strdup ("");

  while (state_index++ < affray_battle_get_n_applied (battle))
    {
      g_autoptr (AffrayTransition) transition =
          affray_history_dup_transition (affray_battle_get_history (battle), state_index);

      text = affray_text_join_sentences (text, affray_describe_headline (transition));
    }

  return text;
}

static char *
drop_grab (AffraySession *session, AffrayGrab *grab)
{
  guint state_index = affray_battle_get_n_applied (affray_session_get_battle (session));

  affray_session_drop_grab (session, grab);

  return describe_moves_after (session, state_index);
}

static void
test_drops (void)
{
  static const struct
  {
    AffrayRuleSetId set;
    AffrayAttackType attack_type;
    const char *moves, *id, *target_id, *expected;
  } cases[] = {
    { OPEN, AFFRAY_ATTACK_TYPE_SPELL, "attack ann ork", "bo", "ann", "Bo aids Ann." },
    { OPEN, AFFRAY_ATTACK_TYPE_AID, "attack ann ork", "bo", "ann", "Bo aids Ann." },
    { OPEN, AFFRAY_ATTACK_TYPE_MISSILE, "attack ann ork", "bo", "ann",
      "Bo gangs up on Ork with a missile." },
    { OPEN, AFFRAY_ATTACK_TYPE_SPELL, "fall ann", "bo", "ann", "Bo aids Ann." },
    { OPEN, AFFRAY_ATTACK_TYPE_AID, "", "ann", "ann", "Ann uses aid on themselves." },
    { OPEN, AFFRAY_ATTACK_TYPE_SPELL, "", "ann", "ann", "" },
    { OPEN, AFFRAY_ATTACK_TYPE_AID, "", "ann", "ork", "" },
    { LINES, AFFRAY_ATTACK_TYPE_AID, "", "ann", "cy", "Ann aids Cy." },
    { LINES, AFFRAY_ATTACK_TYPE_SPELL, "", "ann", "cy", "Ann aids Cy." },
    { LINES, AFFRAY_ATTACK_TYPE_MISSILE, "", "ann", "cy", "Ann switches places with Cy." },
    { LINES, AFFRAY_ATTACK_TYPE_SPELL, "", "ann", "ork", "Ann casts a spell at Ork." },
    { LINES, AFFRAY_ATTACK_TYPE_NONE, "", "ann", "imp", "Ann shoots at Imp." },
    { LINES, AFFRAY_ATTACK_TYPE_MELEE, "", "ann", "imp", "" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (AffraySession) session = create_session (cases[i].set, cases[i].moves);

      if (cases[i].attack_type != AFFRAY_ATTACK_TYPE_NONE)
        select_attack_type (session, cases[i].attack_type);
      affray_test_assert_text (
          drop_grab (session, hover_figure (session, cases[i].id, cases[i].target_id)),
          cases[i].expected);
    }
}

static void
test_aid_is_not_a_default (void)
{
  g_autoptr (AffraySession) session = create_session (OPEN, "aid ann bo, disengage ann");

  affray_test_assert_text (drop_grab (session, hover_figure (session, "ann", "ork")),
                           "Ann engages Ork.");
}

static void
test_split_or_join (void)
{
  static const struct
  {
    AffrayAttackType attack_type;
    bool other_way;
    AffraySplitOffer offer;
    const char *expected;
  } cases[] = {
    { AFFRAY_ATTACK_TYPE_MELEE, false, AFFRAY_SPLIT_OFFER_JOIN, "Bo peels Troll off Ann." },
    { AFFRAY_ATTACK_TYPE_MELEE, true, AFFRAY_SPLIT_OFFER_PEEL_OFF,
      "Bo joins the fight against Troll." },
    { AFFRAY_ATTACK_TYPE_MISSILE, false, AFFRAY_SPLIT_OFFER_PEEL_OFF,
      "Bo joins the fight against Troll with a missile." },
    { AFFRAY_ATTACK_TYPE_SPELL, true, AFFRAY_SPLIT_OFFER_JOIN,
      "Bo peels Troll off Ann with a spell." },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (AffraySession) session = create_session (OPEN, "attack ann ork, attack ann troll");
      AffrayGrab *grab;

      select_attack_type (session, cases[i].attack_type);
      g_assert_false (g_action_group_get_action_enabled (get_actions (session), "other-way"));
      grab = hover_figure (session, "bo", "troll");
      if (cases[i].other_way)
        g_action_group_activate_action (get_actions (session), "other-way", nullptr);

      g_assert_cmpint (affray_session_get_split_offer (session), ==, cases[i].offer);
      affray_test_assert_text (drop_grab (session, grab), cases[i].expected);
    }
}

static void
test_several_ranks (void)
{
  g_autoptr (AffraySession) session = create_session (OPEN, "");

  g_action_group_activate_action (get_actions (session), "ranks",
                                  g_variant_new_uint32 (1 << 3 | 1 << 8));
  /* Five ranks are too many, and change nothing. */
  g_action_group_activate_action (get_actions (session), "ranks", g_variant_new_uint32 (0b111110));
  affray_session_drop_grab (session, hover_figure (session, "ann", "ork"));

  g_assert_cmpuint (affray_position_get_strike_ranks (affray_session_get_position (session), 0), ==,
                    1 << 3 | 1 << 8);
  g_assert_cmpuint (affray_session_get_ranks (session), ==, 0);
}

#define DUELS "attack ann ork, attack bo troll"
#define RESOLVING DUELS ", pass cy, pass wolf, pass imp, resolve"

static void
test_rulings (void)
{
  static const struct
  {
    AffrayRuleSetId set;
    const char *moves, *refused_move;
    const char *expected[AFFRAY_N_RULING_KINDS];
  } cases[] = {
    { OPEN,
      DUELS,
      "attack bo ork",
      { "Bo joins the fight against Ork.", "Bo disengages. Bo gangs up on Ork." } },
    { OPEN,
      DUELS,
      "attack ann wolf",
      { "Ann disengages. Ann engages Wolf.", "Ann also takes on Wolf." } },
    { OPEN, DUELS, "aid ann cy", { "Ann disengages. Ann aids Cy." } },
    { OPEN, DUELS, "shoot ann ork", { "Ann disengages. Ann engages Ork with a missile." } },
    { OPEN, DUELS, "attack ann ork" },
    { OPEN, DUELS, "attack ann cy" },
    { OPEN, "pass ann", "attack ann ork", { "Ann disengages. Ann engages Ork." } },
    { OPEN, RESOLVING, "attack wolf bo", { "Wolf gangs up on Bo." } },
    { OPEN,
      RESOLVING,
      "attack bo wolf",
      { "Bo also takes on Wolf.", "Bo disengages. Bo engages Wolf." } },
    { OPEN, RESOLVING, "attack bo troll" },
    { OPEN, RESOLVING, "aid cy bo" },
    { LINES, DUELS, "attack ork bo", { "Ork disengages. Ork gangs up on Bo." } },
    { LINES, DUELS, "aid ork wolf", { "Ork disengages. Ork aids Wolf." } },
    { LINES, "", "attack cy ork", { "Cy takes a place in the front line. Cy engages Ork." } },
    { LINES, "", "attack ann imp", { "Imp takes a place in the front line. Ann engages Imp." } },
    { LINES, "", "pass bo", { "Bo passes." } },
  };
  static const char *const actions[] = { "waive", "waive-alternative" };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    for (AffrayRulingKind kind = 0; kind < AFFRAY_N_RULING_KINDS; kind++)
      {
        g_autoptr (AffraySession) session = create_session (cases[i].set, cases[i].moves);
        AffrayBattle *battle = affray_session_get_battle (session);
        AffrayMove move = affray_test_parse_move (battle, cases[i].refused_move);
        guint state_index = affray_battle_get_n_applied (battle);
        g_autoptr (AffrayTransition) last = nullptr;

        g_test_message ("%s: %s", actions[kind], cases[i].refused_move);
        g_assert_false (affray_session_request_move_for_role (session, AFFRAY_ROLE_PLAYERS, &move));
        g_assert_null (affray_session_get_ruling (session, AFFRAY_ROLE_PLAYERS, kind));
        g_assert_cmpint (g_action_group_get_action_enabled (get_actions (session), actions[kind]),
                         ==, cases[i].expected[kind] != nullptr);
        if (cases[i].expected[kind] == nullptr)
          continue;

        g_action_group_activate_action (get_actions (session), actions[kind], nullptr);
        affray_test_assert_text (describe_moves_after (session, state_index),
                                 cases[i].expected[kind]);
        last = affray_history_dup_transition (affray_battle_get_history (battle),
                                              affray_battle_get_n_applied (battle));
        g_assert_true (last->move_record->move.waive);

        affray_battle_undo (battle);
        g_assert_cmpuint (affray_battle_get_n_applied (battle), ==, state_index);
      }
}

static void
test_ruling_covers_whole_step (void)
{
  g_autoptr (AffraySession) session = create_session (LINES, "");
  AffrayBattle *battle = affray_session_get_battle (session);
  const AffrayMove moves[] = { affray_test_parse_move (battle, "attack ann ork"),
                               affray_test_parse_move (battle, "attack cy ork") };

  g_assert_false (affray_session_request_moves (session, AFFRAY_ROLE_GAME_MASTER, moves, 2));
  g_assert_cmpuint (affray_battle_get_n_applied (battle), ==, 0);

  g_action_group_activate_action (get_actions (session), "waive", nullptr);
  affray_test_assert_text (
      describe_moves_after (session, 0),
      "Ann engages Ork. Cy takes a place in the front line. Cy gangs up on Ork.");
}

/* Asserts that @ruling is legal in @state, and ends with @move. */
static void
check_ruling (AffrayBattleState *start, const AffrayMove *move, const AffrayRuling *ruling)
{
  g_autoptr (AffrayBattleState) state = affray_battle_state_ref (start);

  for (guint i = 0; i < ruling->len; i++)
    {
      const AffrayMove *actual = &ruling->moves[i];
      g_autoptr (AffrayTransition) transition =
          affray_transition_new_for_move (state, actual, nullptr);

      g_assert_nonnull (transition);
      if (i + 1 < ruling->len)
        g_assert_true (actual->kind == AFFRAY_MOVE_DISENGAGE || actual->kind == AFFRAY_MOVE_PLACE);
      else
        g_assert_true (actual->kind == move->kind && actual->figure == move->figure &&
                       actual->target == move->target && actual->waive);

      affray_battle_state_unref (state);
      state = affray_battle_state_ref (transition->after);
    }
}

/* In any position, the game master can allow an attack on any enemy that is not yet an opponent. */
static void
test_every_attack_has_ruling (void)
{
  constexpr guint FIGURE_COUNT = 11;
  constexpr guint MOVE_COUNT = 120;

  for (guint seed = 0; seed < 4; seed++)
    {
      g_autoptr (AffrayBattleRecord) record = affray_test_random_battle_with_rulings (
          seed < 2 ? LINES : OPEN, FIGURE_COUNT, MOVE_COUNT, seed);
      g_autoptr (AffrayHistory) history = affray_history_new (record, nullptr);

      for (guint number = 0; number <= MOVE_COUNT; number++)
        {
          g_autoptr (AffrayBattleState) state = affray_history_dup_state (history, number);

          for (guint pair = 0; pair < FIGURE_COUNT * FIGURE_COUNT; pair++)
            {
              AffrayMove move =
                  affray_move_make (AFFRAY_MOVE_ATTACK, pair / FIGURE_COUNT, pair % FIGURE_COUNT);
              AffrayRefusal refusal = affray_rules_check_move (state->position, &move).refusal;
              AffrayRuling ruling = affray_rules_find_ruling (state->position, &move);
              AffrayRuling alternative =
                  affray_rules_find_alternative_ruling (state->position, &move);

              check_ruling (state, &move, &ruling);
              check_ruling (state, &move, &alternative);
              if (refusal == AFFRAY_REFUSAL_NONE || refusal == AFFRAY_REFUSAL_BATTLE_OVER ||
                  refusal == AFFRAY_REFUSAL_NOT_ON_BOARD || refusal == AFFRAY_REFUSAL_WRONG_SIDE)
                g_assert_cmpuint (ruling.len + alternative.len, ==, 0);
              else if (!affray_position_are_opponents (state->position, move.figure, move.target))
                g_assert_cmpuint (ruling.len, >, 0);
            }
        }
    }
}

static void
test_inferred_shot_is_displayed (void)
{
  static const struct
  {
    const char *target_id;
    AffrayAttackType expected;
  } cases[] = { { "imp", AFFRAY_ATTACK_TYPE_MISSILE }, { "ork", AFFRAY_ATTACK_TYPE_MELEE } };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (AffraySession) session = create_session (AFFRAY_RULE_SET_LINES, "");

      hover_figure (session, "ann", cases[i].target_id);

      g_autoptr (GVariant) state =
          g_action_group_get_action_state (get_actions (session), "attack-type");

      g_assert_cmpint (g_variant_get_int32 (state), ==, cases[i].expected);
    }
}

static void
test_command_ends_grab (void)
{
  g_autoptr (AffraySession) session = create_session (AFFRAY_RULE_SET_LINES, "");

  hover_figure (session, "ann", "ork");
  hover_figure (session, "bo", "ork");
  g_action_group_activate_action (get_actions (session), "advance", nullptr);
  g_assert_null (affray_session_find_grab (session, 0));
  g_assert_nonnull (affray_session_find_grab (session, 1));
}

static void
test_lesson_displays_back_line_shot (void)
{
  g_autoptr (AffraySession) session =
      create_session (AFFRAY_RULE_SET_LINES, "pass ann, pass bo, pass ork, pass troll, pass wolf");

  affray_session_set_caption (session, "Shoot.", AFFRAY_CAPTION_STYLE_PLAIN);
  select_attack_type (session, AFFRAY_ATTACK_TYPE_MELEE);

  g_autoptr (GVariant) state =
      g_action_group_get_action_state (get_actions (session), "attack-type");

  g_assert_cmpint (g_variant_get_int32 (state), ==, AFFRAY_ATTACK_TYPE_MISSILE);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, nullptr);

  g_test_add_func ("/moves/drops", test_drops);
  g_test_add_func ("/moves/aid-is-not-a-default", test_aid_is_not_a_default);
  g_test_add_func ("/moves/split-or-join", test_split_or_join);
  g_test_add_func ("/moves/several-ranks", test_several_ranks);
  g_test_add_func ("/rulings/cases", test_rulings);
  g_test_add_func ("/rulings/whole-step", test_ruling_covers_whole_step);
  g_test_add_func ("/rulings/every-attack", test_every_attack_has_ruling);
  g_test_add_func ("/moves/inferred-shot-is-displayed", test_inferred_shot_is_displayed);
  g_test_add_func ("/moves/command-ends-grab", test_command_ends_grab);
  g_test_add_func ("/moves/lesson-displays-back-line-shot", test_lesson_displays_back_line_shot);

  return g_test_run ();
}
