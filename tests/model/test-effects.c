#include "model/effect-commands.h"
#include "model/messages-wounds.h"
#include "model/messages.h"
#include "model/next-battle.h"
#include "model/turn-order.h"
#include "storage/battle-file.h"
#include "support/random-battle.h"
#include "support/random-status.h"
#include "support/script.h"

static AffrayEffect
make_damage (AffrayBattle *battle, const char *id, guint amount)
{
  AffrayEffect effect = affray_effect_make (AFFRAY_MOVE_DAMAGE, affray_test_find (battle, id));

  effect.amount = amount;

  return effect;
}

static void
apply_effect (AffrayBattle *battle, AffrayEffect effect)
{
  g_assert_true (affray_battle_apply_effects (battle, &effect, 1, nullptr));
}

static void
add_condition (AffrayBattle *battle, const char *id, const char *name, guint until, bool secret)
{
  AffrayEffect effect = affray_effect_make (AFFRAY_MOVE_CONDITION, affray_test_find (battle, id));

  effect.name = name;
  effect.until = until;
  effect.secret = secret;
  apply_effect (battle, effect);
}

static char *
format_conditions (AffrayBattle *battle, const char *id, bool with_secret)
{
  return affray_format_conditions (
      affray_test_get_figure_data (battle, id),
      affray_position_get_round (affray_battle_get_state (battle)->position), with_secret);
}

static char *
describe_last_move (AffrayBattle *battle, char *(*describe) (const AffrayTransition *) )
{
  g_autoptr (AffrayTransition) transition = affray_test_dup_last_event (battle);

  return describe (transition);
}

static void
test_several_figures_are_one_step (void)
{
  g_autoptr (AffrayBattle) battle = affray_test_start (AFFRAY_RULE_SET_LINES, "Ann", "Ork,Imp,Rat");
  AffrayEffect effects[] = { make_damage (battle, "ork", 7), make_damage (battle, "imp", 3),
                             make_damage (battle, "rat", 7) };
  g_autoptr (GPtrArray) last_effects = nullptr;

  g_assert_true (affray_battle_apply_effects (battle, effects, 3, nullptr));
  g_assert_cmpint (affray_test_get_figure_data (battle, "imp")->hit_points, ==, 7);
  last_effects = affray_history_list_last_effects (affray_battle_get_history (battle), 3, false);
  affray_test_assert_text (affray_describe_effects (affray_battle_get_state (battle), last_effects),
                           "Ork and Rat are hit for 7. Imp is hit for 3.");

  affray_battle_undo (battle);
  g_assert_cmpuint (affray_battle_get_n_applied (battle), ==, 0);

  effects[2].location = AFFRAY_HIT_LOCATION_TAIL;
  g_assert_false (affray_battle_apply_effects (battle, effects, 3, nullptr));
  g_assert_cmpuint (affray_battle_get_n_applied (battle), ==, 0);
}

static void
test_conditions_expire (void)
{
  g_autoptr (AffrayBattle) battle = affray_test_start (AFFRAY_RULE_SET_LINES, "Ann", "Ork");

  add_condition (battle, "ann", "Befuddled", 2, false);
  affray_test_assert_text (describe_last_move (battle, affray_describe_transition),
                           "Ann gains “Befuddled” for 2 rounds.");
  add_condition (battle, "ann", "Marked", 2, true);
  affray_test_play (battle, "pass ann, pass ork");
  affray_test_assert_text (format_conditions (battle, "ann", false), "Befuddled · 1");
  affray_test_assert_text (affray_describe_status (affray_test_get_figure_data (battle, "ann"),
                                                   (AffrayHealthDisplays){}, false),
                           "Conditions: Befuddled until the end of round 2.");

  affray_test_play (battle, "pass ann, pass ork");
  affray_test_assert_text (format_conditions (battle, "ann", true), "");
  affray_test_assert_text (describe_last_move (battle, affray_describe_consequences),
                           "Round 3 begins. “Befuddled” ends for Ann.");
  affray_test_assert_text (describe_last_move (battle, affray_describe_secret_consequences),
                           "“Marked” ends for Ann.");

  affray_battle_undo (battle);
  affray_test_assert_text (format_conditions (battle, "ann", true), "Befuddled · 1, Marked · 1");
}

static void
test_effect_is_no_turn (void)
{
  g_autoptr (AffrayBattle) battle = affray_test_start (AFFRAY_RULE_SET_LINES, "Ann,Bo", "Ork");
  g_autoptr (GArray) turns = nullptr;

  apply_effect (battle, make_damage (battle, "bo", 1));
  affray_test_play (battle, "pass ann, pass bo");
  turns = affray_history_list_turns (affray_battle_get_history (battle), 3);
  g_assert_cmpint (g_array_index (turns, AffrayTurn, 0).figure, ==,
                   affray_test_find (battle, "ann"));
}

static void
test_next_battle (void)
{
  g_autoptr (AffrayBattle) battle = affray_test_start (AFFRAY_RULE_SET_LINES, "Ann", "Ork");
  g_autoptr (GPtrArray) prepared = affray_figure_data_array_new ();
  g_autoptr (AffrayBattleRecord) record = nullptr;
  g_autoptr (AffrayBattle) next = nullptr;

  apply_effect (battle, make_damage (battle, "ann", 4));
  add_condition (battle, "ann", "Befuddled", 9, false);
  add_condition (battle, "ann", "Limping", 0, false);
  add_condition (battle, "ann", "Cursed", 0, true);
  record = affray_battle_record_new_next_battle (battle, prepared);
  next = affray_battle_new_for_record (record);

  g_assert_cmpint (affray_test_get_figure_data (next, "ann")->hit_points, ==, 6);
  g_assert_cmpuint (affray_test_get_figure_data (next, "ann")->hit_count, ==, 0);
  affray_test_assert_text (format_conditions (next, "ann", true), "Limping, Cursed");
  affray_test_assert_text (format_conditions (next, "ann", false), "Limping");
}

static void
test_public_undo_keeps_secret_moves (void)
{
  g_autoptr (AffrayBattle) battle = affray_test_start (AFFRAY_RULE_SET_LINES, "Ann", "Ork");
  AffrayEffect secret_damage = make_damage (battle, "ork", 1);

  secret_damage.secret = true;
  add_condition (battle, "ork", "prone", 0, false);
  apply_effect (battle, make_damage (battle, "ork", 4));
  apply_effect (battle, secret_damage);
  g_assert_true (affray_battle_set_counter (battle, 1, "Arrows", 3, nullptr));

  affray_battle_undo_public (battle);
  affray_battle_undo_public (battle);
  g_assert_cmpint (affray_test_get_figure_data (battle, "ork")->hit_points, ==, 9);
  g_assert_cmpuint (affray_test_get_figure_data (battle, "ork")->hit_count, ==, 0);
  g_assert_cmpuint (affray_test_get_figure_data (battle, "ork")->counters->len, ==, 1);
  affray_test_assert_text (format_conditions (battle, "ork", true), "");
  g_assert_false (affray_battle_can_undo_public (battle));

  affray_battle_redo_public (battle);
  affray_battle_redo_public (battle);
  g_assert_cmpint (affray_test_get_figure_data (battle, "ork")->hit_points, ==, 5);
  affray_test_assert_text (format_conditions (battle, "ork", true), "prone");
}

static void
test_edits_and_rules_are_described (void)
{
  g_autoptr (AffrayBattle) battle = affray_test_start (AFFRAY_RULE_SET_LINES, "Ann", "Ork");
  AffrayRules rules = affray_rules_get_defaults (AFFRAY_RULE_SET_LINES);
  g_autoptr (AffrayFigureData) edited = nullptr;

  add_condition (battle, "ann", "prone", 0, false);
  g_assert_true (affray_battle_set_counter (battle, 0, "Arrows", 12, nullptr));
  edited = affray_figure_data_copy (affray_test_get_figure_data (battle, "ann"));
  affray_figure_data_set_conditions (edited, "stunned");
  affray_figure_data_set_counter (edited, "Arrows", 11, 0);
  g_assert_true (affray_battle_edit_figure (battle, 0, edited, nullptr));
  affray_test_assert_text (describe_last_move (battle, affray_describe_headline),
                           "“prone” ends for Ann. Ann gains “stunned”. Ann: Arrows 12 → 11.");

  rules.front_width = 4;
  rules.strict_turns = false;
  g_assert_true (affray_battle_set_rules (battle, &rules, nullptr));
  affray_test_assert_text (
      describe_last_move (battle, affray_describe_headline),
      "The front line now holds 4 figures. Moves out of turn are now allowed.");
}

static void
test_notes_limit_applies_to_new_input (void)
{
  g_autoptr (AffrayBattleRecord) record = affray_test_set_up (AFFRAY_RULE_SET_LINES, "Ann", "Ork");
  g_autofree char *notes = g_strnfill (AFFRAY_MAX_NOTES_LENGTH + 2, 'x');
  g_autoptr (AffrayBattle) battle = nullptr;
  g_autoptr (AffrayFigureData) edited = nullptr;
  g_autoptr (GError) error = nullptr;

  affray_figure_data_set_notes (affray_figure_data_array_unshare (record->figures, 0), notes);
  battle = affray_battle_new_for_record (record);
  g_assert_true (affray_battle_set_counter (battle, 0, "Arrows", 12, nullptr));

  edited = affray_figure_data_copy (affray_test_get_figure_data (battle, "ann"));
  affray_figure_data_set_notes (edited, notes + 1);
  g_assert_false (affray_battle_edit_figure (battle, 0, edited, &error));
  g_assert_error (error, AFFRAY_BATTLE_ERROR, AFFRAY_BATTLE_ERROR_LIMIT);
  affray_figure_data_set_notes (edited, notes + 2);
  g_assert_true (affray_battle_edit_figure (battle, 0, edited, nullptr));
}

/* Asserts that the dry run of a random effect predicts its result. */
static void
apply_random_effect (AffrayBattle *battle, AffrayFigureId id, GRand *rand)
{
  AffrayEffect effect = affray_test_random_effect (affray_battle_get_state (battle), id, rand);
  AffrayWound wound = affray_effect_compute_wound (
      &effect, affray_battle_state_get_figure_data (affray_battle_get_state (battle), id));
  const AffrayFigureData *figure_data;

  apply_effect (battle, effect);
  figure_data = affray_battle_state_get_figure_data (affray_battle_get_state (battle), id);
  g_assert_cmpint (figure_data->hit_points, ==, wound.total_after.hit_points);
  g_assert_cmpint (affray_figure_data_get_health (figure_data, effect.location).hit_points, ==,
                   wound.part_after.hit_points);
}

static void
apply_random_command (AffrayBattle *battle, GRand *rand)
{
  const AffrayBattleState *state = affray_battle_get_state (battle);
  AffrayFigureId id = (AffrayFigureId) g_rand_int_range (rand, 0, (int) state->figure_table->len);
  g_autoptr (AffrayFigureData) edited =
      affray_figure_data_copy (affray_battle_state_get_figure_data (state, id));
  AffrayMove move = affray_test_random_move (state->position, rand);

  switch (g_rand_int_range (rand, 0, 12))
    {
    case 0:
      affray_test_randomize_status (edited, rand);
      g_assert_true (affray_battle_edit_figure (battle, id, edited, nullptr));
      break;
    case 1:
      affray_figure_data_set_conditions (edited, g_rand_boolean (rand) ? "龍, prone" : "Cursed");
      g_assert_true (affray_battle_edit_figure (battle, id, edited, nullptr));
      break;
    case 2:
      affray_battle_undo_public (battle);
      break;
    case 3:
      affray_battle_redo_public (battle);
      break;
    case 4:
    case 5:
    case 6:
    case 7:
      apply_random_effect (battle, id, rand);
      break;
    default:
      g_assert_true (affray_battle_play_move (battle, &move, nullptr));
    }
}

static void
test_random_battles_survive_saving (void)
{
  for (guint32 seed = 0; seed < 40; seed++)
    {
      g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
      g_autoptr (AffrayBattle) battle =
          affray_test_start (seed % AFFRAY_N_RULE_SETS, "Ann,Bo", "Ork||Imp");
      g_autoptr (GError) error = nullptr;

      g_test_message ("seed %u", seed);
      for (guint i = 0; i < 200; i++)
        apply_random_command (battle, rand);

      g_autoptr (AffrayBattleRecord) saved = affray_battle_dup_record (battle);
      g_autoptr (GBytes) bytes = affray_battle_file_write (saved, &error);

      g_assert_no_error (error);

      g_autoptr (AffrayBattleRecord) opened = affray_battle_file_read (bytes, nullptr);
      g_autoptr (AffrayHistory) history = affray_history_new (opened, &error);

      g_assert_no_error (error);
      for (guint number = 1; number <= saved->move_records->len; number++)
        {
          g_autoptr (AffrayBattleState) expected =
              affray_history_dup_state (affray_battle_get_history (battle), number);
          g_autoptr (AffrayBattleState) actual = affray_history_dup_state (history, number);

          g_assert_cmpint (affray_move_record_is_public (opened->move_records->pdata[number - 1]),
                           ==,
                           affray_move_record_is_public (saved->move_records->pdata[number - 1]));
          for (guint id = 0; id < actual->figure_table->len; id++)
            g_assert_true (affray_figure_data_equal (actual->figure_table->pdata[id],
                                                     expected->figure_table->pdata[id]));
        }
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, nullptr);
  g_test_add_func ("/effects/several-figures-are-one-step", test_several_figures_are_one_step);
  g_test_add_func ("/effects/conditions-expire", test_conditions_expire);
  g_test_add_func ("/effects/effect-is-no-turn", test_effect_is_no_turn);
  g_test_add_func ("/effects/next-battle", test_next_battle);
  g_test_add_func ("/effects/public-undo-keeps-secret-moves", test_public_undo_keeps_secret_moves);
  g_test_add_func ("/effects/edits-and-rules-are-described", test_edits_and_rules_are_described);
  g_test_add_func ("/effects/random-battles-survive-saving", test_random_battles_survive_saving);
  g_test_add_func ("/effects/notes-limit-applies-to-new-input",
                   test_notes_limit_applies_to_new_input);

  return g_test_run ();
}
