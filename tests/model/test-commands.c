/* Edits, reinforcements, the numbers of copies, and repeated choices. */

#include "model/copies.h"
#include "model/messages.h"
#include "support/script.h"

#define LINES AFFRAY_RULE_SET_LINES
#define OPEN AFFRAY_RULE_SET_OPEN

static char *
format_foe_names (AffrayBattle *battle, AffrayLocation location)
{
  const AffrayBattleState *state = affray_battle_get_state (battle);
  AffrayFigureList line;

  affray_position_list_line (state->position, AFFRAY_SIDE_FOES, location, &line);

  return affray_describe_names (state, &line, 0);
}

static void
add_reinforcements (AffrayBattle *battle, const char *name, guint count, AffrayLocation line)
{
  g_autoptr (GPtrArray) figure_data_array = affray_figure_data_array_new ();
  g_autoptr (AffrayFigureData) figure_data = affray_figure_data_new (name, AFFRAY_SIDE_FOES);

  figure_data->line = line;
  while (figure_data_array->len < count)
    g_ptr_array_add (figure_data_array, affray_figure_data_ref (figure_data));

  g_assert_true (affray_battle_reinforce (battle, figure_data_array, nullptr));
  g_assert_cmpstr (figure_data->name, ==, name);
}

static AffrayRefusal
check_move (AffrayBattle *battle, const char *words)
{
  AffrayMove move = affray_test_parse_move (battle, words);

  return affray_rules_check_move (affray_battle_get_state (battle)->position, &move).refusal;
}

static void
test_edits_update_figure_rules (void)
{
  g_autoptr (AffrayBattle) battle = affray_test_start (LINES, "Ann,Bo", "Ork");
  g_autoptr (AffrayFigureData) ork =
      affray_figure_data_copy (affray_test_get_figure_data (battle, "ork"));
  AffrayRules rules = affray_rules_get_defaults (LINES);

  affray_test_play (battle, "attack ann ork");
  g_assert_true (affray_battle_set_rules (battle, &rules, nullptr));
  g_assert_true (affray_battle_edit_figure (battle, 2, ork, nullptr));
  g_assert_cmpuint (affray_battle_get_n_applied (battle), ==, 1);

  rules.max_opponents = 1;
  g_assert_true (affray_battle_set_rules (battle, &rules, nullptr));
  g_assert_cmpint (check_move (battle, "attack bo ork"), ==, AFFRAY_REFUSAL_TOO_MANY_OPPONENTS);

  ork->figure_rules.max_opponents = 2;
  g_assert_true (affray_battle_edit_figure (battle, 2, ork, nullptr));
  g_assert_cmpint (check_move (battle, "attack bo ork"), ==, AFFRAY_REFUSAL_NONE);

  affray_battle_undo (battle);
  g_assert_cmpint (check_move (battle, "attack bo ork"), ==, AFFRAY_REFUSAL_TOO_MANY_OPPONENTS);
}

static void
test_reinforcements_overflow (void)
{
  g_autoptr (AffrayBattle) battle = affray_test_start (LINES, "Ann", "Ork,Ork,Ork,Ork");

  add_reinforcements (battle, "Ork", 4, AFFRAY_LOCATION_FRONT);
  affray_test_assert_text (format_foe_names (battle, AFFRAY_LOCATION_FRONT),
                           "Ork 1, Ork 2, Ork 3, Ork 4, Ork 5 and Ork 6");
  affray_test_assert_text (format_foe_names (battle, AFFRAY_LOCATION_BACK), "Ork 7 and Ork 8");

  affray_battle_undo (battle);
  g_assert_false (affray_battle_can_undo (battle));
  g_assert_cmpuint (affray_battle_get_state (battle)->figure_table->len, ==, 5);
}

static void
test_numbers_in_a_set_up (void)
{
  static const char *const cases[][2] = {
    { "Broo,Ork,Broo", "Broo 1/broo1 Ork/ork Broo 2/broo2 " },
    { "Broo||Broo,Broo", "Broo/broo Broo 2/broo2 Broo 3/broo3 " },
    { "Broo||Broo 7", "Broo/broo Broo 7/broo7 " },
    { "Broo,Broo 7,Broo", "Broo 8/broo8 Broo 7/broo7 Broo 9/broo9 " },
    { "Éowyn,Eowyn,!,?", "Éowyn/eowyn Eowyn/eowyn-2 !/figure ?/figure-2 " },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (AffrayBattleRecord) record = affray_test_set_up (LINES, "", cases[i][0]);
      GString *text = g_string_new (nullptr);

      /* Numbering them again changes nothing. */
      affray_copies_assign_numbers (record->figures);
      for (guint id = 0; id < record->figures->len; id++)
        {
          const AffrayFigureData *figure_data = record->figures->pdata[id];

          g_string_append_printf (text, "%s/%s ", figure_data->name, figure_data->id);
        }
      affray_test_assert_text (g_string_free (text, false), cases[i][1]);
    }
}

static void
test_last_copy_loses_its_number (void)
{
  g_autoptr (AffrayBattleRecord) record = affray_test_set_up (LINES, "", "Broo,Broo");

  g_ptr_array_remove_index (record->figures, 0);
  affray_copies_assign_numbers (record->figures);

  g_assert_cmpstr (((AffrayFigureData *) record->figures->pdata[0])->name, ==, "Broo");
}

static void
test_public_numbers_are_consecutive (void)
{
  g_autoptr (AffrayBattle) battle = affray_test_start (LINES, "Ann", "Broo,Broo||Broo,Broo,Broo");

  affray_test_play (battle, "fall broo1, place broo5");
  add_reinforcements (battle, "Broo", 1, AFFRAY_LOCATION_FRONT);
  affray_test_play (battle, "place broo1");
  affray_test_assert_text (format_foe_names (battle, AFFRAY_LOCATION_FRONT),
                           "Broo 2, Broo 3, Broo 4 and Broo 1");
  affray_test_assert_text (format_foe_names (battle, AFFRAY_LOCATION_RESERVE), "Broo 5 and Broo 6");

  for (guint i = 0; i < 3; i++)
    affray_battle_undo (battle);
  affray_test_assert_text (format_foe_names (battle, AFFRAY_LOCATION_RESERVE),
                           "Broo 3, Broo 4 and Broo 5");
}

static void
test_numbers_keep_the_reserve_secret (void)
{
  g_autoptr (AffrayBattle) battle = affray_test_start (LINES, "Ann", "Broo||Broo,Broo");

  affray_test_assert_text (format_foe_names (battle, AFFRAY_LOCATION_FRONT), "Broo");
  affray_test_play (battle, "place broo3");
  affray_test_assert_text (format_foe_names (battle, AFFRAY_LOCATION_FRONT), "Broo and Broo 2");
}

static void
test_revealed_numbers_ignore_reserve (void)
{
  static const char *const foes[] = { "Ork||Broo", "Ork||Broo,Broo,Broo", "Ork||Broo 9,Broo,Broo" };

  for (guint i = 0; i < G_N_ELEMENTS (foes); i++)
    {
      g_autoptr (AffrayBattle) battle = affray_test_start (LINES, "Ann", foes[i]);
      AffrayFigureId last = affray_battle_get_state (battle)->figure_table->len - 1;
      AffrayMove move = affray_move_make (AFFRAY_MOVE_PLACE, last, AFFRAY_NO_FIGURE);

      g_assert_true (affray_battle_play_move (battle, &move, nullptr));
      affray_test_assert_text (format_foe_names (battle, AFFRAY_LOCATION_FRONT), "Ork and Broo");
      add_reinforcements (battle, "Broo", 1, AFFRAY_LOCATION_FRONT);
      affray_test_assert_text (format_foe_names (battle, AFFRAY_LOCATION_FRONT),
                               "Ork, Broo and Broo 2");

      affray_battle_seek (battle, 0);
      add_reinforcements (battle, "Broo", 1, AFFRAY_LOCATION_FRONT);
      affray_test_assert_text (format_foe_names (battle, AFFRAY_LOCATION_FRONT), "Ork and Broo");

      affray_battle_seek (battle, 0);
      add_reinforcements (battle, "Broo", 2, AFFRAY_LOCATION_FRONT);
      affray_test_assert_text (format_foe_names (battle, AFFRAY_LOCATION_FRONT),
                               "Ork, Broo 1 and Broo 2");
    }
}

static void
test_typed_number_is_kept_unless_taken (void)
{
  g_autoptr (AffrayBattle) battle = affray_test_start (LINES, "Ann", "Broo,Broo||Broo 2,Broo 9");

  affray_test_play (battle, "place broo2-2, place broo9");
  affray_test_assert_text (format_foe_names (battle, AFFRAY_LOCATION_FRONT),
                           "Broo 1, Broo 2, Broo 3 and Broo 9");
}

static char *
repeat_choices (AffrayBattle *battle, AffrayFigureId id)
{
  g_autoptr (GPtrArray) move_records = affray_battle_list_repeats (battle, id);
  guint number = affray_battle_get_n_applied (battle);
  GString *text = g_string_new (nullptr);

  g_assert_true (affray_battle_commit (battle, move_records, nullptr));
  while (number++ < affray_battle_get_n_applied (battle))
    {
      g_autoptr (AffrayTransition) transition =
          affray_history_dup_transition (affray_battle_get_history (battle), number);
      g_autofree char *headline = affray_describe_headline (transition);

      g_string_append_printf (text, "%s ", headline);
    }

  return g_strchomp (g_string_free (text, false));
}

static void
test_repeats (void)
{
  g_autoptr (AffrayBattle) battle = affray_test_start (OPEN, "Ann,Bo,Cy", "Ork,Troll,Wolf");

  affray_test_assert_text (repeat_choices (battle, AFFRAY_NO_FIGURE), "");
  affray_test_play (battle, "attack ann ork, attack ann troll, shoot bo wolf spell, pass cy, "
                            "resolve, resolve, resolve");

  affray_test_assert_text (repeat_choices (battle, 1), "");
  affray_test_assert_text (repeat_choices (battle, AFFRAY_NO_FIGURE),
                           "Ann engages Ork. Ann also takes on Troll. "
                           "Bo engages Wolf with a spell. Cy hangs back.");
  affray_battle_undo (battle);
  g_assert_cmpuint (affray_battle_get_n_applied (battle), ==, 7);

  affray_test_play (battle, "fall ork, fall wolf");
  affray_test_assert_text (repeat_choices (battle, 0), "Ann engages Troll.");
  /* Bo has lost his target, so he is skipped and keeps his turn. */
  g_assert_true (affray_battle_can_repeat_all (battle));
  affray_test_assert_text (repeat_choices (battle, AFFRAY_NO_FIGURE), "Cy hangs back.");
  g_assert_cmpint (affray_position_get_actor (affray_battle_get_state (battle)->position), ==, 1);
  g_assert_false (affray_battle_can_repeat_all (battle));
}

static void
test_skipped_figure_is_not_engaged (void)
{
  g_autoptr (AffrayBattle) battle = affray_test_start (OPEN, "Ann,Bo", "Ork,Troll,Wolf");

  affray_test_play (battle, "attack ann ork, pass bo, attack troll ann, attack wolf bo, "
                            "resolve, resolve, fall ork");
  affray_test_assert_text (repeat_choices (battle, AFFRAY_NO_FIGURE),
                           "Bo hangs back. Wolf engages Bo.");
  g_assert_cmpint (affray_position_get_actor (affray_battle_get_state (battle)->position), ==, 0);
}

static void
test_waivers_are_not_repeated (void)
{
  g_autoptr (AffrayBattle) battle = affray_test_start (OPEN, "Ann", "A,B,C,D,E");
  g_autoptr (GPtrArray) move_records = nullptr;

  affray_test_play (battle, "attack ann a, attack ann b, attack ann c, attack ann d, "
                            "attack ann e waive, resolve");
  move_records = affray_battle_list_repeats (battle, AFFRAY_NO_FIGURE);

  g_assert_cmpuint (move_records->len, ==, 4);
}

static void
test_lines_have_no_repeats (void)
{
  g_autoptr (AffrayBattle) battle = affray_test_start (LINES, "Ann", "Ork");

  affray_test_play (battle, "attack ann ork, attack ork ann");
  affray_test_assert_text (repeat_choices (battle, AFFRAY_NO_FIGURE), "");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, nullptr);
  g_test_add_func ("/commands/edits-reach-the-rules", test_edits_update_figure_rules);
  g_test_add_func ("/commands/reinforcements-overflow", test_reinforcements_overflow);
  g_test_add_func ("/copies/in-a-set-up", test_numbers_in_a_set_up);
  g_test_add_func ("/copies/last-loses-its-number", test_last_copy_loses_its_number);
  g_test_add_func ("/copies/the-table-sees-no-gap", test_public_numbers_are_consecutive);
  g_test_add_func ("/copies/keep-the-reserve-secret", test_numbers_keep_the_reserve_secret);
  g_test_add_func ("/copies/arrivals-ignore-the-reserve", test_revealed_numbers_ignore_reserve);
  g_test_add_func ("/copies/typed-number-is-kept-unless-taken",
                   test_typed_number_is_kept_unless_taken);
  g_test_add_func ("/repeats/as-far-as-legal", test_repeats);
  g_test_add_func ("/repeats/skipped-figure", test_skipped_figure_is_not_engaged);
  g_test_add_func ("/repeats/not-waivers", test_waivers_are_not_repeated);
  g_test_add_func ("/repeats/not-in-lines", test_lines_have_no_repeats);

  return g_test_run ();
}
