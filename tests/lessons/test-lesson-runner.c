#include "learner.h"

#include "lessons/lesson-messages.h"
#include "storage/battle-file.h"
#include "support/random-battle.h"

static bool
submit_attack (AffrayLessonRunner *runner, const char *figure, const char *target)
{
  AffrayMove move = affray_move_make (AFFRAY_MOVE_ATTACK, find_figure (runner, figure),
                                      find_figure (runner, target));

  return affray_lesson_runner_submit_move (runner, &move);
}

static void
test_move_task (void)
{
  g_autoptr (AffrayLessonRunner) runner = start_lesson ("peeling-off");
  const AffrayLessonStepState *step_state = affray_lesson_runner_get_step_state (runner);
  guint shown;

  affray_lesson_runner_go_next (runner);
  shown = affray_battle_get_view_index (affray_lesson_runner_get_battle (runner));
  g_assert_false (affray_lesson_runner_can_go_next (runner));
  g_assert_cmpuint (step_state->markers.highlights.len, ==, 3);

  g_assert_false (submit_attack (runner, "wolf", "dwarf"));
  g_assert_true (submit_attack (runner, "ork", "bard"));
  assert_says (runner, "Bard is not the one");
  g_assert_cmpint (step_state->feedback_kind, ==, AFFRAY_FEEDBACK_KIND_INCORRECT);
  g_assert_cmpuint (affray_battle_get_view_index (affray_lesson_runner_get_battle (runner)), ==,
                    shown);

  affray_lesson_runner_show_hint (runner);
  assert_says (runner, "Drag Ork onto Dwarf.");
  g_assert_cmpint (step_state->markers.arrow.target, ==, find_figure (runner, "dwarf"));

  g_assert_true (submit_attack (runner, "ork", "dwarf"));
  g_assert_cmpint (step_state->feedback_kind, ==, AFFRAY_FEEDBACK_KIND_CORRECT);
  g_assert_nonnull (step_state->interim);
  g_assert_true (step_state->markers.shows_left);
  g_assert_cmpint (step_state->markers.left_side, ==, AFFRAY_SIDE_FOES);

  affray_lesson_runner_go_next (runner);
  g_assert_null (step_state->interim);
  assert_says (runner, "regroups");

  /* A step that has been answered need not be answered again. */
  affray_lesson_runner_go_back (runner);
  affray_lesson_runner_go_back (runner);
  g_assert_cmpint (step_state->expected_input, ==, AFFRAY_EXPECTED_INPUT_MOVE);
  g_assert_cmpuint (affray_battle_get_view_index (affray_lesson_runner_get_battle (runner)), ==,
                    shown);
  g_assert_true (affray_lesson_runner_can_go_next (runner));
}

static void
test_prediction_task (void)
{
  g_autoptr (AffrayLessonRunner) runner = start_lesson ("whole-fight");

  affray_lesson_runner_go_next (runner);
  assert_says (runner, "Coming up: Player 1 attacks Giant. Who will be displaced?");
  affray_lesson_runner_submit_figure (runner, find_figure (runner, "p2"));
  assert_says (runner, "Not Player 2. Whoever stood opposite");
  g_assert_false (
      affray_position_is_engaged (get_position (runner), find_figure (runner, "giant")));

  affray_lesson_runner_submit_figure (runner, find_figure (runner, "p3"));
  assert_says (runner, "Right! Player 1 engages Giant. Player 3 is displaced.");
  g_assert_true (affray_position_is_engaged (get_position (runner), find_figure (runner, "giant")));
}

static void
on_rewound (AffrayLessonRunner *runner, bool *was_free)
{
  *was_free = !affray_position_is_engaged (get_position (runner), find_figure (runner, "giant"));
}

static void
test_replay (void)
{
  g_autoptr (AffrayLessonRunner) runner = start_lesson ("whole-fight");
  bool was_free = false;

  g_assert_false (affray_lesson_runner_can_replay (runner));
  take_step (runner);
  take_step (runner);
  g_signal_connect (runner, "rewound", G_CALLBACK (on_rewound), &was_free);
  affray_lesson_runner_replay (runner);
  g_assert_true (was_free);
  g_assert_true (affray_position_is_engaged (get_position (runner), find_figure (runner, "giant")));
}

static void
test_names_are_whole_words (void)
{
  g_autoptr (AffrayLessonRunner) runner = start_lesson ("whole-fight");
  AffrayFigureList named;

  affray_lesson_message_list_named (
      affray_battle_get_state (affray_lesson_runner_get_battle (runner)),
      "Player 12 of Orkney hits the Giant’s toe", &named);
  g_assert_cmpuint (named.len, ==, 1);
  g_assert_cmpint (named.ids[0], ==, find_figure (runner, "giant"));
}

/* Whatever a game master's notes ask for, the lesson can be finished, and gone back through. */
static void
test_random_annotations (void)
{
  for (guint32 seed = 0; seed < 20; seed++)
    {
      g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
      g_autoptr (AffrayBattleRecord) record = affray_test_random_battle (seed % 2, 9, 60, seed);
      g_autoptr (AffrayLessonRunner) runner = nullptr;

      for (guint i = 0; i < record->move_records->len; i++)
        {
          AffrayAnnotation *annotation = affray_annotation_new ("");

          annotation->step_kind = g_rand_int_range (rand, 0, AFFRAY_LESSON_STEP_SKIP + 1);
          annotation->question =
              (AffrayQuestion){ g_rand_int_range (rand, 0, AFFRAY_N_QUESTION_KINDS),
                                (AffrayFigureId) (i % 9) };
          ((AffrayMoveRecord *) record->move_records->pdata[i])->annotation = annotation;
        }

      runner = affray_lesson_runner_new (record, nullptr);
      finish_lesson (runner);
      g_assert_cmpfloat (affray_lesson_runner_get_progress (runner), ==, 1);
      while (affray_lesson_runner_can_go_back (runner))
        affray_lesson_runner_go_back (runner);
      g_assert_cmpfloat (affray_lesson_runner_get_progress (runner), <, 0.1);
    }
}

/* @moves: with single quotation marks for double ones
 * Returns: (transfer full) (nullable) */
static AffrayBattleRecord *
read_moves (const char *moves, GError **error)
{
  g_autofree char *text = g_strdelimit (
      g_strdup_printf ("{'format': 1, 'rules': {'set': 'lines'}, 'figures': ["
                       "{'id': 'a', 'name': 'Ann', 'side': 'party', 'line': 'front'},"
                       "{'id': 'b', 'name': 'Boar', 'side': 'foes', 'line': 'front', 'hp': 9}"
                       "], 'moves': [%s]}",
                       moves),
      "'", '"');
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));

  return affray_battle_file_read (bytes, error);
}

static void
test_secrets_are_omitted (void)
{
  g_autoptr (AffrayBattleRecord) record =
      read_moves ("{'do': 'edit', 'figure': 'b', 'hp': 3},"
                  "{'do': 'edit', 'figure': 'b', 'hp': 2, 'step': 'predict', 'ask': 'next'},"
                  "{'do': 'pass', 'figure': 'a'}",
                  nullptr);
  g_autoptr (AffrayLessonRunner) runner = affray_lesson_runner_new (record, nullptr);

  for (; !affray_lesson_runner_is_finished (runner); take_step (runner))
    g_assert_null (strstr (affray_lesson_runner_get_step_state (runner)->text, "hit point"));
  assert_says (runner, "Ann passes.");
}

static void
test_invalid_annotations (void)
{
  static const char *const cases[][2] = {
    { "{'do': 'note', 'step': 'dance'}", "Move 1, “step”: “dance” is not one of these*" },
    { "{'do': 'note', 'step': 'predict'}", "Move 1, “ask”: It is missing." },
    { "{'do': 'note', 'step': 'predict', 'ask': 'opponent', 'about': 'z'}",
      "Move 1, “about”: No figure*" },
    { "{'do': 'note', 'try': 'rules'}", "Move 1, “try”: *the rules can refuse." },
    { "{'do': 'note', 'try': 'attack', 'figure': 'a'}", "Move 1, “target”: It is missing." },
    { "{'do': 'note', 'then': 3}", "Move 1, “then”: It must be text*" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = nullptr;

      g_assert_null (read_moves (cases[i][0], &error));
      g_assert_true (g_pattern_match_simple (cases[i][1], error->message));
    }
}

static void
test_notes_are_measured (void)
{
  g_autofree char *long_text = g_strnfill (20000, 'x');
  g_autoptr (AffrayBattleRecord) record =
      read_moves ("{'do': 'note', 'try': 'attack', 'figure': 'a', 'target': 'a', 'step': "
                  "'predict', 'ask': 'opposite', 'about': 'a', 'left': 'party'}",
                  nullptr);
  g_autoptr (GBytes) file = nullptr;

  affray_figure_data_set_id (record->figures->pdata[0], long_text);
  affray_annotation_set_texts (((AffrayMoveRecord *) record->move_records->pdata[0])->annotation,
                               long_text, long_text, long_text);
  file = affray_battle_file_write (record, nullptr);
  g_assert_cmpuint (g_bytes_get_size (file), >, 7 * strlen (long_text));
  g_assert_cmpuint (g_bytes_get_size (file), <=,
                    affray_battle_file_size_meter.measure_record (record) * AFFRAY_MAX_FILE_SIZE);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, nullptr);

  g_test_add_func ("/lesson-runner/do", test_move_task);
  g_test_add_func ("/lesson-runner/predict", test_prediction_task);
  g_test_add_func ("/lesson-runner/replay", test_replay);
  g_test_add_func ("/lesson-runner/names-are-whole-words", test_names_are_whole_words);
  g_test_add_func ("/lesson-runner/any-notes", test_random_annotations);
  g_test_add_func ("/lesson-runner/secrets-are-not-told", test_secrets_are_omitted);
  g_test_add_func ("/notes/bad", test_invalid_annotations);
  g_test_add_func ("/notes/measured", test_notes_are_measured);

  return g_test_run ();
}
