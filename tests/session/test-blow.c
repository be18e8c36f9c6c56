/* The blow: its targets, its entry, what each role is told, and the table's spotlight. */

#include "model/figure-status.h"
#include "session/blow.h"
#include "session/selection.h"
#include "support/script.h"

#include <string.h>

typedef struct
{
  AffrayBattle *battle;
  AffraySession *session;
  AffrayBlow *blow;
} Fixture;

static void
clear_fixture (Fixture *fixture)
{
  g_assert_finalize_object (fixture->blow);
  g_assert_finalize_object (fixture->session);
  g_assert_finalize_object (fixture->battle);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Fixture, clear_fixture)

/* Figures whose hit points are not 0 are humanoids. The foes have 3 armor. */
static Fixture
create_fixture (AffrayRuleSetId set, AffrayRole role, guint party_hit_points, guint foe_hit_points)
{
  g_autoptr (AffrayBattleRecord) record = affray_test_set_up (set, "Ann,Bo", "Ork,Imp,Rat||Spy");
  Fixture fixture;

  for (guint i = 0; i < record->figures->len; i++)
    {
      AffrayFigureData *figure_data = affray_figure_data_array_unshare (record->figures, i);
      bool is_foe = figure_data->figure_rules.side == AFFRAY_SIDE_FOES;

      figure_data->max_hit_points = is_foe ? foe_hit_points : party_hit_points;
      figure_data->hit_points = (int) figure_data->max_hit_points;
      figure_data->armor = is_foe && foe_hit_points > 0 ? 3 : 0;
      if (figure_data->max_hit_points > 0)
        affray_figure_data_set_body (figure_data, AFFRAY_BODY_HUMANOID);
    }

  fixture.battle = affray_battle_new_for_record (record);
  fixture.session = affray_session_new (fixture.battle);
  fixture.blow = affray_blow_new (fixture.session, role, g_rand_new_with_seed (7));

  return fixture;
}

static Fixture
create_attack_fixture (void)
{
  Fixture fixture = create_fixture (AFFRAY_RULE_SET_LINES, AFFRAY_ROLE_GAME_MASTER, 12, 14);

  affray_test_play (fixture.battle, "attack ann ork");

  return fixture;
}

/* Returns: (transfer full): "ann>ork", ">ork,imp", or "" if the blow is not ready */
static char *
format_targets (Fixture *fixture)
{
  const AffrayBattleState *state = affray_battle_get_state (fixture->battle);
  const AffrayFigureList *targets = affray_blow_get_targets (fixture->blow);
  const AffrayStrike *strike = affray_blow_get_strike (fixture->blow);
  GString *text = g_string_new (
      strike != nullptr ? affray_battle_state_get_figure_data (state, strike->actor)->id : "");

  for (guint i = 0; i < targets->len; i++)
    g_string_append_printf (text, "%c%s", i == 0 ? '>' : ',',
                            affray_battle_state_get_figure_data (state, targets->ids[i])->id);

  return g_string_free (text, false);
}

static char *
preview_text (Fixture *fixture, const char *text)
{
  bool is_error;
  g_autofree char *preview = nullptr;

  affray_blow_set_text (fixture->blow, text);
  preview = affray_blow_describe (fixture->blow, &is_error);

  return g_strconcat (is_error ? "!" : "", preview, nullptr);
}

static void
apply_text (Fixture *fixture, const char *text)
{
  affray_blow_set_text (fixture->blow, text);
  g_assert_true (affray_blow_apply (fixture->blow));
}

static void
request_figure (Fixture *fixture, const char *id)
{
  affray_blow_request (fixture->blow, affray_test_find (fixture->battle, id));
}

static int
get_hit_points (Fixture *fixture, const char *id)
{
  return affray_test_get_figure_data (fixture->battle, id)->hit_points;
}

static guint
count_offer (Fixture *fixture, AffrayBlowOffer offer)
{
  AffrayFigureList figures;

  affray_blow_list_offer (fixture->blow, offer, &figures);

  return figures.len;
}

static void
test_ready_until_next_move (void)
{
  g_auto (Fixture) fixture = create_attack_fixture ();

  affray_test_assert_text (format_targets (&fixture), "ann>ork");
  apply_text (&fixture, "7");
  g_assert_cmpint (get_hit_points (&fixture, "ork"), ==, 10);
  affray_test_assert_text (format_targets (&fixture), "ann>ork");

  affray_blow_set_text (fixture.blow, "5");
  affray_test_play (fixture.battle, "pass bo");
  affray_test_assert_text (format_targets (&fixture), "");
  g_assert_false (affray_blow_apply (fixture.blow));

  affray_battle_undo (fixture.battle);
  affray_test_assert_text (format_targets (&fixture), "ann>ork");
  g_assert_cmpstr (affray_blow_get_text (fixture.blow), ==, "");

  affray_battle_set_view_index (fixture.battle, 1);
  affray_test_assert_text (format_targets (&fixture), "");
}

static void
test_not_ready_without_hit_points (void)
{
  g_auto (Fixture) fixture = create_fixture (AFFRAY_RULE_SET_LINES, AFFRAY_ROLE_GAME_MASTER, 0, 0);
  AffrayStrike strike;

  affray_test_play (fixture.battle, "attack ann ork");
  g_assert_false (affray_blow_is_ready (fixture.blow));
  g_assert_false (affray_session_find_spotlight (fixture.session, &strike));

  affray_session_toggle_selected (fixture.session, AFFRAY_ROLE_GAME_MASTER, 2);
  g_assert_false (affray_blow_is_ready (fixture.blow));
}

static void
test_entry_previews (void)
{
  static const char *const cases[][2] = {
    { "7", "7 − 3 armour = 4. Hit points 14 → 10." },
    { "-7", "7 − 3 armour = 4. Hit points 14 → 10." },
    { " −7 ", "7 − 3 armour = 4. Hit points 14 → 10." },
    { "+7", "Hit points 14 → 14." },
    { "0", "Ann misses Ork." },
    { "1-5", "Ann misses Ork." },
    { "9 left leg", "9 − 3 armour = 6. Left leg 5 → −1: useless. Hit points 14 → 8." },
    { "9 L. Leg", "9 − 3 armour = 6. Left leg 5 → −1: useless. Hit points 14 → 8." },
    { "9 left-leg", "9 − 3 armour = 6. Left leg 5 → −1: useless. Hit points 14 → 8." },
    { "9 ll", "9 − 3 armour = 6. Left leg 5 → −1: useless. Hit points 14 → 8." },
    { "9 8", "9 − 3 armour = 6. Left leg 5 → −1: useless. Hit points 14 → 8." },
    { "9 leg", "!“leg” fits several hit locations: Right leg, Left leg." },
    { "9 tail", "!There is no hit location “tail”." },
    { "9 21", "!A hit location is a name, a number from 1 to 20, or D20." },
    { "9 * 2", "!A hit location is a name, a number from 1 to 20, or D20." },
    { "1.5", "!“.5” cannot follow: dice and numbers are joined with + or −." },
    { "99999+1", "!The amount can be at most 99999." },
  };
  g_auto (Fixture) fixture = create_attack_fixture ();

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    affray_test_assert_text (preview_text (&fixture, cases[i][0]), cases[i][1]);

  g_assert_false (affray_blow_apply (fixture.blow));
  g_assert_cmpuint (affray_battle_get_n_applied (fixture.battle), ==, 1);
}

static void
test_previewed_roll_is_applied (void)
{
  g_auto (Fixture) fixture = create_attack_fixture ();
  g_autofree char *preview = preview_text (&fixture, "20d100");
  g_autoptr (AffrayTransition) transition = nullptr;
  g_autofree char *expected = nullptr;
  AffrayHitLocation location;

  affray_blow_set_text (fixture.blow, "20d100 D20");
  location = affray_blow_get_location (fixture.blow);
  g_assert_true (affray_blow_apply (fixture.blow));

  transition = affray_test_dup_last_event (fixture.battle);
  expected = g_strdup_printf ("Rolled %u.", transition->move_record->effect.amount);
  g_assert_true (g_str_has_prefix (preview, expected));
  g_assert_cmpint (location, !=, AFFRAY_HIT_LOCATION_NONE);
  g_assert_cmpint (transition->move_record->effect.location, ==, location);
}

static void
test_options_apply_to_one_blow (void)
{
  g_auto (Fixture) fixture = create_attack_fixture ();

  affray_blow_set_text (fixture.blow, "1 head");
  affray_blow_set_location (fixture.blow, AFFRAY_HIT_LOCATION_CHEST);
  affray_blow_set_amount (fixture.blow, "2");
  affray_blow_set_ignore_armor (fixture.blow, true);
  affray_test_assert_text (preview_text (&fixture, "2"), "Chest 6 → 4. Hit points 14 → 12.");
  g_assert_true (affray_blow_apply (fixture.blow));
  affray_test_assert_text (preview_text (&fixture, "2"), "Armour 3 stops it.");
}

static void
test_pairs_of_open_fight (void)
{
  g_auto (Fixture) fixture = create_fixture (AFFRAY_RULE_SET_OPEN, AFFRAY_ROLE_GAME_MASTER, 12, 14);

  affray_test_play (fixture.battle, "attack ann ork 1, attack ann imp");
  affray_test_assert_text (format_targets (&fixture), "");
  affray_test_play (fixture.battle, "attack bo rat");
  affray_test_assert_text (format_targets (&fixture), "ann>ork");
  g_assert_cmpuint (affray_blow_count_strikes (fixture.blow, nullptr), ==, 4);

  affray_blow_step_strike (fixture.blow, 1);
  affray_test_assert_text (format_targets (&fixture), "ann>imp");
  apply_text (&fixture, "4");
  affray_test_assert_text (format_targets (&fixture), "ork>ann");
  g_assert_true (affray_blow_apply_miss (fixture.blow));
  affray_test_assert_text (format_targets (&fixture), "imp>ann");

  affray_battle_undo (fixture.battle);
  affray_test_assert_text (format_targets (&fixture), "ork>ann");
  affray_test_play (fixture.battle, "fall ork");
  affray_test_assert_text (format_targets (&fixture), "imp>ann");

  affray_test_play (fixture.battle, "resolve");
  affray_test_assert_text (format_targets (&fixture), "bo>rat");
}

static void
assert_condition_figure (Fixture *fixture, const char *id)
{
  AffrayFigureList figures;

  affray_blow_list_condition_figures (fixture->blow, AFFRAY_NO_FIGURE, &figures);
  g_assert_cmpuint (figures.len, ==, 1);
  g_assert_cmpint (figures.ids[0], ==, affray_test_find (fixture->battle, id));
}

static void
test_selection_is_one_undo_step (void)
{
  g_auto (Fixture) fixture = create_attack_fixture ();

  affray_session_set_selection (fixture.session, AFFRAY_ROLE_GAME_MASTER,
                                &(AffrayFigureList){ 3, { 2, 3, 4 } });
  affray_test_assert_text (format_targets (&fixture), "ann>ork,imp,rat");
  affray_blow_set_halved (fixture.blow, 3, true);
  apply_text (&fixture, "19");
  g_assert_cmpint (get_hit_points (&fixture, "ork"), ==, -2);
  g_assert_cmpint (get_hit_points (&fixture, "imp"), ==, 8);
  g_assert_cmpuint (count_offer (&fixture, AFFRAY_BLOW_OFFER_FALL), ==, 2);

  affray_battle_undo (fixture.battle);
  g_assert_cmpuint (affray_battle_get_n_applied (fixture.battle), ==, 1);
}

static void
test_fall_and_bring_back (void)
{
  g_auto (Fixture) fixture = create_attack_fixture ();

  apply_text (&fixture, "9 left leg");
  g_assert_false (affray_blow_accept_offer (fixture.blow, AFFRAY_BLOW_OFFER_FALL));
  apply_text (&fixture, "11");
  g_assert_true (affray_blow_accept_offer (fixture.blow, AFFRAY_BLOW_OFFER_FALL));
  g_assert_false (affray_position_is_on_board (affray_session_get_position (fixture.session), 2));

  request_figure (&fixture, "ork");
  g_assert_cmpuint (count_offer (&fixture, AFFRAY_BLOW_OFFER_BRING_BACK), ==, 0);
  apply_text (&fixture, "+3");
  g_assert_true (affray_blow_accept_offer (fixture.blow, AFFRAY_BLOW_OFFER_BRING_BACK));
  g_assert_true (affray_position_is_on_board (affray_session_get_position (fixture.session), 2));
}

static void
test_edit_to_zero_offers_fall (void)
{
  g_auto (Fixture) fixture = create_attack_fixture ();
  g_autoptr (AffrayFigureData) edited =
      affray_figure_data_copy (affray_test_get_figure_data (fixture.battle, "rat"));

  edited->hit_points = 0;
  g_assert_true (affray_battle_edit_figure (fixture.battle, 4, edited, nullptr));
  affray_test_assert_text (format_targets (&fixture), ">rat");
  g_assert_cmpuint (count_offer (&fixture, AFFRAY_BLOW_OFFER_FALL), ==, 1);

  affray_blow_dismiss (fixture.blow);
  affray_test_assert_text (format_targets (&fixture), "ann>ork");
}

/* Returns: (transfer full): everything that the shared view's panel shows during one blow */
static char *
record_shared_view (guint foe_hit_points)
{
  static const char *const entries[] = { "2", "9 left leg", "9 leg", "9 14", "+4", "2d6", "30" };
  g_auto (Fixture) fixture =
      create_fixture (AFFRAY_RULE_SET_LINES, AFFRAY_ROLE_SHARED, 0, foe_hit_points);
  GString *text = g_string_new (nullptr);
  AffrayStrike strike;

  affray_test_play (fixture.battle, "attack ann ork");
  request_figure (&fixture, "spy");
  g_assert_false (affray_blow_is_ready (fixture.blow));
  g_assert_false (affray_session_find_spotlight (fixture.session, &strike));

  request_figure (&fixture, "ork");
  affray_blow_set_secret (fixture.blow, true);
  g_assert_false (affray_blow_get_secret (fixture.blow));

  for (gsize i = 0; i < G_N_ELEMENTS (entries); i++)
    {
      g_autofree char *preview = preview_text (&fixture, entries[i]);

      g_string_append_printf (text, "%s %d %d %d\n", preview, affray_blow_get_body (fixture.blow),
                              affray_blow_get_location (fixture.blow),
                              affray_blow_armor_may_apply (fixture.blow));
    }

  g_assert_true (affray_blow_apply (fixture.blow));
  g_assert_cmpuint (count_offer (&fixture, AFFRAY_BLOW_OFFER_FALL), ==, 0);

  return g_string_free (text, false);
}

static void
test_shared_view_shows_no_secret (void)
{
  g_autofree char *expected = record_shared_view (0);

  g_assert_nonnull (strstr (expected, "Ann hits Ork for 9. Hit location: left leg."));
  affray_test_assert_text (record_shared_view (14), expected);
}

static void
test_players_cannot_record (void)
{
  g_auto (Fixture) fixture = create_fixture (AFFRAY_RULE_SET_LINES, AFFRAY_ROLE_PLAYERS, 12, 14);

  request_figure (&fixture, "ork");
  g_assert_false (affray_blow_apply_miss (fixture.blow));
}

static void
test_spotlight_ignores_secret_damage (void)
{
  g_auto (Fixture) fixture = create_attack_fixture ();
  AffrayStrike strike;

  affray_blow_set_secret (fixture.blow, true);
  apply_text (&fixture, "7");
  g_assert_true (affray_session_find_spotlight (fixture.session, &strike));
  g_assert_cmpint (strike.actor, ==, 0);
  g_assert_cmpint (strike.target, ==, 2);

  affray_blow_set_secret (fixture.blow, false);
  g_assert_true (affray_blow_apply_miss (fixture.blow));
  g_assert_false (affray_session_find_spotlight (fixture.session, &strike));
}

static void
test_corrected_blow_keeps_target_and_secrecy (void)
{
  g_auto (Fixture) fixture = create_attack_fixture ();

  request_figure (&fixture, "rat");
  affray_blow_set_secret (fixture.blow, true);
  apply_text (&fixture, "77");
  affray_battle_undo (fixture.battle);
  apply_text (&fixture, "7");

  g_assert_cmpint (get_hit_points (&fixture, "rat"), ==, 10);
  g_assert_cmpuint (affray_test_get_figure_data (fixture.battle, "rat")->hit_count, ==, 0);
}

static void
test_request_clears_entry_for_other_target (void)
{
  g_auto (Fixture) fixture = create_attack_fixture ();

  affray_blow_set_text (fixture.blow, "9 left arm");
  affray_blow_set_ignore_armor (fixture.blow, true);
  request_figure (&fixture, "rat");
  affray_blow_set_amount (fixture.blow, "10");
  g_assert_true (affray_blow_apply (fixture.blow));

  g_assert_cmpint (get_hit_points (&fixture, "rat"), ==, 7);
  g_assert_true (
      affray_figure_data_has_equal_locations (affray_test_get_figure_data (fixture.battle, "rat"),
                                              affray_test_get_figure_data (fixture.battle, "imp")));
}

static void
test_condition_goes_to_figure_just_hit (void)
{
  g_auto (Fixture) fixture = create_fixture (AFFRAY_RULE_SET_OPEN, AFFRAY_ROLE_GAME_MASTER, 12, 14);

  affray_test_play (fixture.battle, "attack ann ork, attack ann imp, attack bo rat");
  apply_text (&fixture, "4");
  affray_test_assert_text (format_targets (&fixture), "ork>ann");
  assert_condition_figure (&fixture, "ork");

  affray_blow_step_strike (fixture.blow, 1);
  assert_condition_figure (&fixture, "ann");

  affray_blow_step_strike (fixture.blow, 2);
  affray_test_assert_text (format_targets (&fixture), "ann>imp");
  g_assert_true (affray_blow_apply_miss (fixture.blow));
  assert_condition_figure (&fixture, "ann");
}

int
main (int argc, char *argv[])
{
  g_test_init (&argc, &argv, nullptr);
  g_test_add_func ("/blow/ready-until-next-move", test_ready_until_next_move);
  g_test_add_func ("/blow/not-ready-without-hit-points", test_not_ready_without_hit_points);
  g_test_add_func ("/blow/entry-previews", test_entry_previews);
  g_test_add_func ("/blow/previewed-roll-is-applied", test_previewed_roll_is_applied);
  g_test_add_func ("/blow/options-apply-to-one-blow", test_options_apply_to_one_blow);
  g_test_add_func ("/blow/corrected-blow-keeps-target-and-secrecy",
                   test_corrected_blow_keeps_target_and_secrecy);
  g_test_add_func ("/blow/request-clears-entry-for-other-target",
                   test_request_clears_entry_for_other_target);
  g_test_add_func ("/blow/pairs-of-open-fight", test_pairs_of_open_fight);
  g_test_add_func ("/blow/selection-is-one-undo-step", test_selection_is_one_undo_step);
  g_test_add_func ("/blow/fall-and-bring-back", test_fall_and_bring_back);
  g_test_add_func ("/blow/edit-to-zero-offers-fall", test_edit_to_zero_offers_fall);
  g_test_add_func ("/blow/shared-view-shows-no-secret", test_shared_view_shows_no_secret);
  g_test_add_func ("/blow/players-cannot-record", test_players_cannot_record);
  g_test_add_func ("/blow/spotlight-ignores-secret-damage", test_spotlight_ignores_secret_damage);
  g_test_add_func ("/blow/condition-goes-to-figure-just-hit",
                   test_condition_goes_to_figure_just_hit);

  return g_test_run ();
}
