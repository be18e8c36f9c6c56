/* No edit makes a battle exceed the limits of the file format. */

#include "model/effect-commands.h"
#include "storage/battle-file.h"
#include "support/random-battle.h"
#include "support/script.h"

static void
assert_limit_exceeded (bool succeeded, GError **error, const char *limit)
{
  g_assert_false (succeeded);
  g_assert_error (*error, AFFRAY_BATTLE_ERROR, AFFRAY_BATTLE_ERROR_LIMIT);
  g_assert_nonnull (strstr ((*error)->message, limit));
  g_clear_error (error);
}

static void
assert_can_be_saved (AffrayBattle *battle)
{
  g_autoptr (GError) error = nullptr;
  g_autoptr (AffrayBattleRecord) record = affray_battle_dup_record (battle);
  g_autoptr (GBytes) bytes = affray_battle_file_write (record, &error);

  g_assert_no_error (error);
  g_assert_cmpuint (g_bytes_get_size (bytes), <=, AFFRAY_MAX_FILE_SIZE);
}

static void
test_figures (void)
{
  g_autoptr (AffrayBattleRecord) record =
      affray_test_random_battle (AFFRAY_RULE_SET_LINES, AFFRAY_MAX_FIGURES - 1, 0, 1);
  g_autoptr (AffrayBattleRecord) one = affray_test_set_up (AFFRAY_RULE_SET_LINES, "Ann", "");
  g_autoptr (AffrayBattleRecord) two = affray_test_set_up (AFFRAY_RULE_SET_LINES, "Ann", "Ork");
  g_autoptr (AffrayBattle) battle = affray_battle_new_for_record (record);
  GError *error = nullptr;

  assert_limit_exceeded (affray_battle_reinforce (battle, two->figures, &error), &error,
                         "500 figures");
  g_assert_false (affray_battle_can_undo (battle));
  g_assert_true (affray_battle_reinforce (battle, one->figures, nullptr));
  assert_limit_exceeded (affray_battle_reinforce (battle, one->figures, &error), &error,
                         "500 figures");

  affray_battle_undo (battle);
  g_assert_true (affray_battle_reinforce (battle, one->figures, nullptr));
  assert_can_be_saved (battle);
}

static void
test_moves (void)
{
  g_autoptr (AffrayBattleRecord) record =
      affray_test_random_battle (AFFRAY_RULE_SET_OPEN, 4, AFFRAY_MAX_MOVES - 1, 1);
  g_autoptr (AffrayBattle) battle = affray_battle_new_for_record (record);
  AffrayMove move = affray_move_make (AFFRAY_MOVE_NOTE, AFFRAY_NO_FIGURE, AFFRAY_NO_FIGURE);
  GError *error = nullptr;

  g_assert_true (affray_battle_play_move (battle, &move, nullptr));
  assert_limit_exceeded (affray_battle_play_move (battle, &move, &error), &error, "20000 moves");

  affray_battle_undo (battle);
  g_assert_true (affray_battle_play_move (battle, &move, nullptr));
  assert_can_be_saved (battle);
}

/* A control character takes six bytes of a file, so this text takes over a third of one. */
static void
test_bytes (void)
{
  g_autoptr (AffrayBattle) battle = affray_test_start (AFFRAY_RULE_SET_LINES, "Ann", "Ork");
  g_autoptr (AffrayFigureData) figure_data =
      affray_figure_data_copy (affray_test_get_figure_data (battle, "ann"));
  g_autoptr (AffrayFigureData) larger =
      affray_figure_data_copy (affray_test_get_figure_data (battle, "ork"));
  g_autofree char *text = g_strnfill (AFFRAY_MAX_FILE_SIZE / 16, '\1');
  g_autoptr (AffrayAnnotation) annotation = affray_annotation_new (text);
  GError *error = nullptr;

  affray_battle_set_size_meter (battle, &affray_battle_file_size_meter);
  affray_figure_data_set_conditions (figure_data, text);
  g_assert_true (affray_battle_edit_figure (battle, 0, figure_data, nullptr));
  g_assert_true (affray_battle_annotate (battle, 0, annotation, nullptr));

  /* Text that an edit does not change is not written again. */
  g_assert_true (affray_battle_set_counter (battle, 0, "Arrows", 1, nullptr));

  assert_limit_exceeded (affray_battle_set_title (battle, text, &error), &error, "32 MiB");
  assert_limit_exceeded (affray_battle_annotate (battle, 1, annotation, &error), &error, "32 MiB");
  affray_figure_data_set_conditions (larger, text);
  assert_limit_exceeded (affray_battle_edit_figure (battle, 1, larger, &error), &error, "32 MiB");
  g_assert_cmpstr (affray_battle_get_title (battle), ==, "");

  /* Replacement text does not increase the file size. */
  g_assert_true (affray_battle_annotate (battle, 0, annotation, nullptr));
  g_assert_true (affray_battle_annotate (battle, 0, nullptr, nullptr));
  g_assert_true (affray_battle_set_title (battle, text, nullptr));
  text[0] = 'A';
  g_assert_true (affray_battle_set_title (battle, text, nullptr));
  assert_can_be_saved (battle);
}

static void
test_transition_sizes_bound_record_size (void)
{
  const AffraySizeMeter *meter = &affray_battle_file_size_meter;

  for (AffrayRuleSetId set = AFFRAY_RULE_SET_LINES; set <= AFFRAY_RULE_SET_OPEN; set++)
    {
      g_autoptr (AffrayBattleRecord) record = affray_test_random_battle (set, 200, 2000, 1);
      g_autoptr (AffrayBattleRecord) initial_record = affray_battle_record_copy (record, 0);
      g_autoptr (AffrayHistory) history = affray_history_new (record, nullptr);
      g_autoptr (GBytes) bytes = affray_battle_file_write (record, nullptr);
      double bound = meter->measure_record (initial_record);

      for (guint number = 1; number <= record->move_records->len; number++)
        {
          g_autoptr (AffrayTransition) transition = affray_history_dup_transition (history, number);

          bound += meter->measure_transition (transition);
        }

      g_assert_cmpfloat (bound, >=, meter->measure_record (record));
      g_assert_cmpfloat (bound * AFFRAY_MAX_FILE_SIZE, >=, g_bytes_get_size (bytes));
    }
}

static guint record_measure_count;

static double
count_measure_record (const AffrayBattleRecord *record)
{
  record_measure_count++;

  return affray_battle_file_size_meter.measure_record (record);
}

static void
test_move_does_not_measure_the_record (void)
{
  const AffraySizeMeter meter = { count_measure_record,
                                  affray_battle_file_size_meter.measure_transition };
  g_autoptr (AffrayBattle) battle = affray_test_start (AFFRAY_RULE_SET_LINES, "Ann", "Ork");

  affray_battle_set_size_meter (battle, &meter);
  for (guint i = 0; i < 500; i++)
    affray_test_play (battle, "pass ann, pass ork");

  g_assert_cmpuint (record_measure_count, ==, 1);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, nullptr);
  g_test_add_func ("/limits/figures", test_figures);
  g_test_add_func ("/limits/moves", test_moves);
  g_test_add_func ("/limits/bytes", test_bytes);
  g_test_add_func ("/limits/event-sizes-bound-the-record", test_transition_sizes_bound_record_size);
  g_test_add_func ("/limits/move-does-not-measure-the-record",
                   test_move_does_not_measure_the_record);

  return g_test_run ();
}
