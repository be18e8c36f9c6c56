/* The selection, and the moves of a group. */

#include "fixture.h"
#include "session/group-moves.h"

constexpr AffrayRole GAME_MASTER = AFFRAY_ROLE_GAME_MASTER;
constexpr AffrayRole PLAYERS = AFFRAY_ROLE_PLAYERS;

/* @ids: separated by spaces */
static void
toggle_figures (AffraySession *session, AffrayRole role, const char *ids)
{
  g_auto (GStrv) words = g_strsplit (ids, " ", -1);

  for (guint i = 0; words[i] != nullptr; i++)
    affray_session_toggle_selected (session, role, find_figure (session, words[i]));
}

static char *
format_figures (AffraySession *session, const AffrayFigureList *figures)
{
  const AffrayBattleState *state = affray_session_get_state (session);
  GString *text = g_string_new (nullptr);

  for (guint i = 0; i < figures->len; i++)
    g_string_append_printf (text, "%s%s", i > 0 ? " " : "",
                            affray_battle_state_get_figure_data (state, figures->ids[i])->id);

  return g_string_free (text, false);
}

#define assert_selection(session, role, expected)                                                  \
  affray_test_assert_text (format_figures (session, affray_session_get_selection (session, role)), \
                           expected)

static void
test_toggle_keeps_order (void)
{
  g_autoptr (AffraySession) session = create_session (AFFRAY_RULE_SET_LINES, "Ann,Bo,Cy", "Orc");

  toggle_figures (session, GAME_MASTER, "cy ann orc ann bo");
  assert_selection (session, GAME_MASTER, "cy orc bo");
  g_assert_true (affray_session_clear_selection (session, GAME_MASTER));
  g_assert_false (affray_session_clear_selection (session, GAME_MASTER));
}

static void
test_table_has_own_selection_without_reserve (void)
{
  g_autoptr (AffraySession) session = create_session (AFFRAY_RULE_SET_LINES, "Ann", "Orc||Imp");

  toggle_figures (session, GAME_MASTER, "orc imp");
  toggle_figures (session, PLAYERS, "ann imp");
  assert_selection (session, GAME_MASTER, "orc imp");
  assert_selection (session, PLAYERS, "ann");
  assert_selection (session, AFFRAY_ROLE_SHARED, "ann");
}

static void
test_copies_share_location (void)
{
  g_autoptr (AffraySession) session =
      create_session (AFFRAY_RULE_SET_LINES, "Ann", "Orc,Orc,Imp|Orc|Orc,Orc");
  AffrayFigureList copies;

  affray_test_play (affray_session_get_battle (session), "fall orc2");
  affray_session_list_copies (session, find_figure (session, "orc1"), &copies);
  affray_test_assert_text (format_figures (session, &copies), "orc1 orc3");
  affray_session_list_copies (session, find_figure (session, "orc5"), &copies);
  affray_test_assert_text (format_figures (session, &copies), "orc4 orc5");
}

static void
test_selection_follows_battle (void)
{
  g_autoptr (AffraySession) session = create_session (AFFRAY_RULE_SET_LINES, "Ann", "Orc|Imp,Rat");
  g_autoptr (AffrayBattle) other = affray_test_start (AFFRAY_RULE_SET_LINES, "Bo", "Elf,Ent,Eel");
  AffrayBattle *battle = affray_session_get_battle (session);

  toggle_figures (session, GAME_MASTER, "orc imp");
  affray_test_play (battle, "fall orc");
  assert_selection (session, GAME_MASTER, "imp");

  affray_battle_set_view_index (battle, 0);
  toggle_figures (session, GAME_MASTER, "rat");
  assert_selection (session, GAME_MASTER, "");

  affray_battle_set_view_index (battle, 1);
  toggle_figures (session, GAME_MASTER, "rat");
  affray_session_set_battle (session, other);
  assert_selection (session, GAME_MASTER, "");
}

static char *
format_caption (AffraySession *session, AffrayRole role)
{
  g_auto (AffrayCaptionText) caption = {};

  affray_session_format_caption (session, affray_role_get_audience (role), &caption);

  return g_steal_pointer (&caption.text);
}

#define assert_caption(session, role, expected)                                                    \
  affray_test_assert_text (format_caption (session, role), expected)

static guint
count_moves (AffraySession *session)
{
  return affray_battle_get_n_applied (affray_session_get_battle (session));
}

/* Undoes one step, which must have @move_count moves. */
static void
assert_one_step (AffraySession *session, guint move_count)
{
  guint count_before = count_moves (session);

  affray_battle_undo (affray_session_get_battle (session));
  g_assert_cmpuint (count_before - count_moves (session), ==, move_count);
}

static char *
format_line (AffraySession *session, AffraySideId side, AffrayLocation location)
{
  AffrayFigureList figures;

  affray_position_list_line (affray_session_get_position (session), side, location, &figures);

  return format_figures (session, &figures);
}

static AffrayGrab *
hover_figure (AffraySession *session, const char *id, const char *target_id)
{
  AffrayGrab *grab = affray_session_begin_grab (session, nullptr, GAME_MASTER,
                                                find_figure (session, id), AFFRAY_INTENT_DROP);

  affray_session_set_drop_target (session, grab,
                                  (AffrayDropTarget){ find_figure (session, target_id) });

  return grab;
}

static bool
request_selection_move (AffraySession *session, AffrayRole role, AffrayMoveKind kind)
{
  AffrayMove move;

  return affray_session_find_selection_move (session, role, kind, &move) &&
         affray_session_request_group_move (session, role, &move);
}

static bool
activate_action (AffraySession *session, const char *name)
{
  GActionGroup *actions = G_ACTION_GROUP (affray_session_get_actions (session));
  bool is_enabled = g_action_group_get_action_enabled (actions, name);

  g_action_group_activate_action (actions, name, nullptr);

  return is_enabled;
}

static void
test_group_acts_in_turn_order (void)
{
  for (AffrayRuleSetId set = 0; set < AFFRAY_N_RULE_SETS; set++)
    {
      g_autoptr (AffraySession) session = create_session (set, "Ann,Bo,Cy,Di", "Orc,Imp||Rat");
      const char *expected = "Ann, Bo and Cy attack Imp.";

      toggle_figures (session, GAME_MASTER, "cy rat ann orc bo");

      AffrayGrab *grab = hover_figure (session, "bo", "imp");

      g_assert_cmpuint (grab->preview->len, ==, 3);
      assert_caption (session, PLAYERS, expected);

      affray_session_drop_grab (session, grab);
      assert_caption (session, GAME_MASTER, expected);
      assert_selection (session, GAME_MASTER, "");
      assert_one_step (session, 3);
    }
}

static void
test_refused_group_plays_nothing (void)
{
  g_autoptr (AffraySession) session = create_session (AFFRAY_RULE_SET_LINES, "Ann,Bo,Cy,Di", "Orc");

  toggle_figures (session, GAME_MASTER, "ann bo cy di");

  AffrayGrab *grab = hover_figure (session, "ann", "orc");

  g_assert_null (grab->preview);
  g_assert_cmpint (grab->refused.move.figure, ==, find_figure (session, "di"));
  g_assert_cmpint (grab->refused.validation.refusal, ==, AFFRAY_REFUSAL_TOO_MANY_OPPONENTS);

  affray_session_drop_grab (session, grab);
  g_assert_cmpuint (count_moves (session), ==, 0);
  assert_selection (session, GAME_MASTER, "ann bo cy di");

  g_assert_true (activate_action (session, "waive"));
  assert_selection (session, GAME_MASTER, "");
  assert_one_step (session, 4);
}

static void
test_attacker_takes_selected_targets (void)
{
  g_autoptr (AffraySession) session =
      create_session (AFFRAY_RULE_SET_OPEN, "Ann,Bo", "Orc,Imp,Rat");

  toggle_figures (session, GAME_MASTER, "orc rat");

  AffrayGrab *grab = hover_figure (session, "ann", "imp");

  assert_caption (session, GAME_MASTER, "Ann engages Imp.");
  affray_session_set_drop_target (session, grab,
                                  (AffrayDropTarget){ find_figure (session, "rat") });
  affray_session_drop_grab (session, grab);
  assert_caption (session, GAME_MASTER, "Ann attacks Orc and Rat.");
  assert_one_step (session, 2);
}

static void
test_switch_ignores_selection (void)
{
  g_autoptr (AffraySession) session = create_session (AFFRAY_RULE_SET_LINES, "Ann,Bo,Cy", "Orc");

  toggle_figures (session, GAME_MASTER, "ann bo cy");
  affray_session_drop_grab (session, hover_figure (session, "ann", "cy"));
  assert_one_step (session, 1);
}

static void
test_group_commands_respect_roles (void)
{
  g_autoptr (AffraySession) session =
      create_session (AFFRAY_RULE_SET_LINES, "Ann,Bo", "Orc,Imp,Rat");

  toggle_figures (session, PLAYERS, "orc imp");
  g_assert_false (request_selection_move (session, PLAYERS, AFFRAY_MOVE_FALL));
  g_assert_false (request_selection_move (session, PLAYERS, AFFRAY_MOVE_ESCAPE));
  g_assert_cmpint (affray_session_get_refused_move (session)->validation.refusal, ==,
                   AFFRAY_REFUSAL_NOT_YOUR_TURN);

  g_assert_true (request_selection_move (session, AFFRAY_ROLE_SHARED, AFFRAY_MOVE_ESCAPE));
  affray_test_assert_text (format_line (session, AFFRAY_SIDE_FOES, AFFRAY_LOCATION_ESCAPED),
                           "orc imp");
  assert_one_step (session, 2);

  toggle_figures (session, GAME_MASTER, "orc bo");
  g_assert_true (request_selection_move (session, GAME_MASTER, AFFRAY_MOVE_FALL));
  assert_caption (session, PLAYERS, "Orc and Bo fall.");
}

static void
test_group_overflows_into_back_line (void)
{
  g_autoptr (AffraySession) session =
      create_session (AFFRAY_RULE_SET_LINES, "Ann", "A,B,C,D||Imp,Rat,Bat");

  toggle_figures (session, GAME_MASTER, "a imp rat bat");
  assert_caption (session, GAME_MASTER, "A, Imp, Rat and Bat are selected.");
  g_assert_true (request_selection_move (session, GAME_MASTER, AFFRAY_MOVE_PLACE));
  affray_test_assert_text (format_line (session, AFFRAY_SIDE_FOES, AFFRAY_LOCATION_FRONT),
                           "a b c d imp rat");
  affray_test_assert_text (format_line (session, AFFRAY_SIDE_FOES, AFFRAY_LOCATION_BACK), "bat");
}

static void
test_repeat_attacks_same_opponent (void)
{
  g_autoptr (AffraySession) session =
      create_session (AFFRAY_RULE_SET_LINES, "Ann,Bo|Cy", "Orc|Imp");
  AffrayBattle *battle = affray_session_get_battle (session);

  g_assert_false (activate_action (session, "repeat"));
  affray_test_play (battle, "attack ann orc, attack bo orc, attack orc bo, shoot cy imp spell, "
                            "shoot imp cy, pass ann");

  const char *const expected_captions[] = { "Bo attacks Orc.", "Orc attacks Bo.",
                                            "Cy casts a spell at Imp." };

  for (guint i = 0; i < G_N_ELEMENTS (expected_captions); i++)
    {
      g_assert_true (activate_action (session, "repeat"));
      assert_caption (session, GAME_MASTER, expected_captions[i]);
    }

  /* A shooter whose target has gone has nothing to repeat, but a center has its other opponent. */
  affray_test_play (battle, "fall cy");
  g_assert_false (activate_action (session, "repeat"));
  affray_test_play (battle, "pass imp, fall bo, pass ann");
  g_assert_true (activate_action (session, "repeat"));
  assert_caption (session, GAME_MASTER, "Orc attacks Ann.");
}

static void
test_pass_stage_stops_at_next_line (void)
{
  g_autoptr (AffraySession) session =
      create_session (AFFRAY_RULE_SET_LINES, "Ann,Bo,Cy|Di", "Orc|Imp,Rat");

  affray_test_play (affray_session_get_battle (session), "attack ann orc");
  g_assert_true (activate_action (session, "pass-stage"));
  assert_caption (session, PLAYERS, "Bo and Cy pass.");

  for (guint i = 0; i < 3; i++)
    g_assert_true (activate_action (session, "pass-stage"));
  assert_caption (session, PLAYERS, "Imp and Rat pass. Round 2 begins.");
  assert_one_step (session, 2);
}

static void
test_end_battle (void)
{
  for (AffrayRuleSetId set = 0; set < AFFRAY_N_RULE_SETS; set++)
    {
      g_autoptr (AffraySession) session = create_session (set, "Ann,Bo", "Orc,Imp|Rat,Bat|Eel");

      affray_test_play (affray_session_get_battle (session), "attack ann orc, fall bo, fall imp");

      g_assert_true (affray_session_end_battle (session, AFFRAY_SIDE_FOES));
      assert_caption (session, PLAYERS, "The party holds the field.");
      affray_test_assert_text (format_line (session, AFFRAY_SIDE_FOES, AFFRAY_LOCATION_ESCAPED),
                               "orc rat bat");
      assert_one_step (session, 3);
    }
}

static void
test_hints_check_every_move (void)
{
  g_autoptr (AffraySession) session = create_session (AFFRAY_RULE_SET_LINES, "Ann,Bo,Cy,Di", "Orc");
  AffrayFigureId orc = find_figure (session, "orc");

  toggle_figures (session, GAME_MASTER, "ann bo cy");

  AffrayGrab *grab = hover_figure (session, "ann", "orc");

  g_assert_cmpstr (affray_session_get_drop_hint (session, grab, orc).text, ==, "Gang up 3 of 3");

  toggle_figures (session, GAME_MASTER, "di");
  g_assert_null (grab->preview);
  g_assert_false (affray_session_can_drop (session, grab, (AffrayDropTarget){ orc }));
}

static void
test_hints_of_large_group (void)
{
  constexpr guint SIDE_SIZE = AFFRAY_MAX_FIGURES / 2;
  g_autoptr (GString) party = g_string_new ("P0"), foes = g_string_new ("F0");
  AffrayFigureList group = { 1, { 0 } };

  for (guint i = 1; i < SIDE_SIZE; i++)
    {
      g_string_append_printf (party, ",P%u", i);
      g_string_append_printf (foes, ",F%u", i);
      affray_figure_list_add (&group, i);
    }

  g_autoptr (AffraySession) session = create_session (AFFRAY_RULE_SET_OPEN, party->str, foes->str);
  AffrayDropTarget drop_target = { find_figure (session, "f0") };

  affray_session_set_selection (session, GAME_MASTER, &group);

  AffrayGrab *grab =
      affray_session_begin_grab (session, nullptr, GAME_MASTER, 0, AFFRAY_INTENT_DROP);

  g_assert_true (affray_session_get_drop_hint (session, grab, drop_target.target).is_legal);
  g_assert_null (affray_session_get_drop_hint (session, grab, drop_target.target).text);
  affray_session_set_drop_target (session, grab, drop_target);
  g_assert_cmpstr (affray_session_get_drop_hint (session, grab, drop_target.target).text, ==,
                   "Gang up");

  /* Only the last move is refused, since it is out of turn. */
  affray_session_toggle_selected (session, GAME_MASTER, SIDE_SIZE - 2);
  g_assert_false (affray_session_get_drop_hint (session, grab, drop_target.target).is_legal);
  g_assert_false (
      affray_session_can_drop (session, grab, (AffrayDropTarget){ find_figure (session, "f1") }));
}

static void
test_end_battle_starts_no_round (void)
{
  g_autoptr (AffraySession) session = create_session (AFFRAY_RULE_SET_LINES, "Ann", "Orc,Imp");

  affray_test_play (affray_session_get_battle (session), "pass ann, pass orc");
  g_assert_true (affray_session_end_battle (session, AFFRAY_SIDE_FOES));
  g_assert_cmpuint (affray_position_get_round (affray_session_get_position (session)), ==, 1);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, nullptr);

  g_test_add_func ("/selection/toggle-keeps-order", test_toggle_keeps_order);
  g_test_add_func ("/selection/table-has-own-selection-without-reserve",
                   test_table_has_own_selection_without_reserve);
  g_test_add_func ("/selection/copies-share-location", test_copies_share_location);
  g_test_add_func ("/selection/follows-battle", test_selection_follows_battle);
  g_test_add_func ("/group-moves/group-acts-in-turn-order", test_group_acts_in_turn_order);
  g_test_add_func ("/group-moves/refused-group-plays-nothing", test_refused_group_plays_nothing);
  g_test_add_func ("/group-moves/attacker-takes-selected-targets",
                   test_attacker_takes_selected_targets);
  g_test_add_func ("/group-moves/switch-ignores-selection", test_switch_ignores_selection);
  g_test_add_func ("/group-moves/group-commands-respect-roles", test_group_commands_respect_roles);
  g_test_add_func ("/group-moves/group-overflows-into-back-line",
                   test_group_overflows_into_back_line);
  g_test_add_func ("/group-moves/repeat-attacks-same-opponent", test_repeat_attacks_same_opponent);
  g_test_add_func ("/group-moves/pass-stage-stops-at-next-line",
                   test_pass_stage_stops_at_next_line);
  g_test_add_func ("/group-moves/end-battle", test_end_battle);
  g_test_add_func ("/group-moves/hints-check-every-move", test_hints_check_every_move);
  g_test_add_func ("/group-moves/hints-of-large-group", test_hints_of_large_group);
  g_test_add_func ("/group-moves/end-battle-starts-no-round", test_end_battle_starts_no_round);

  return g_test_run ();
}
