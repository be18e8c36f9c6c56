#include "learner.h"

#include "lessons/why.h"
#include "support/random-battle.h"

static void
test_transition (void)
{
  g_autoptr (AffrayLessonRunner) source = start_lesson ("whole-fight");
  const AffrayLesson *lesson;
  g_autoptr (AffrayBattleRecord) why = affray_why_explain_event (
      affray_battle_get_history (affray_lesson_runner_get_battle (source)), 8, &lesson);
  g_autoptr (AffrayLessonRunner) runner = affray_lesson_runner_new (why, nullptr);

  g_assert_cmpstr (lesson->id, ==, "peeling-off");
  g_assert_false (affray_lesson_runner_can_go_back (runner));
  assert_says (runner, "Coming up: Gobelin attacks Player 4.");
  affray_lesson_runner_go_next (runner);
  assert_says (runner, "Giant is displaced.\nOne of a gang that is attacked");
  assert_says (runner, "Whoever stood opposite");
  affray_lesson_runner_go_next (runner);
  assert_says (runner,
               "Player 1 skips over Player 4 to stay on Giant.\nThe rest of the gang skips");
  g_assert_true (affray_lesson_runner_is_finished (runner));
}

static void
test_refusal (void)
{
  g_autoptr (AffrayLessonRunner) source = start_lesson ("limit");
  AffrayMove move = affray_move_make (AFFRAY_MOVE_ATTACK, find_figure (source, "bard"),
                                      find_figure (source, "giant"));
  const AffrayLesson *lesson;
  g_autoptr (AffrayBattleRecord) why = affray_why_explain_refusal (
      affray_battle_get_history (affray_lesson_runner_get_battle (source)), 4, &move, &lesson);
  g_autoptr (AffrayLessonRunner) runner = affray_lesson_runner_new (why, nullptr);

  g_assert_cmpstr (lesson->id, ==, "limit");
  assert_says (runner, "no room for Bard.\nOnly so many");
  g_assert_cmpint (affray_lesson_runner_get_step_state (runner)->markers.arrow.figure, ==,
                   move.figure);
  g_assert_true (affray_lesson_runner_get_step_state (runner)->markers.arrow_is_refused);
  g_assert_true (affray_lesson_runner_is_finished (runner));
}

static void
test_attempt (void)
{
  g_autoptr (AffrayLessonRunner) source = start_lesson ("limit");
  const AffrayLesson *lesson;
  g_autoptr (AffrayBattleRecord) why = affray_why_explain_event (
      affray_battle_get_history (affray_lesson_runner_get_battle (source)), 5, &lesson);
  g_autoptr (AffrayLessonRunner) runner = affray_lesson_runner_new (why, nullptr);

  assert_says (runner, "no room for Bard.");
}

static void
test_random_transitions (void)
{
  for (AffrayRuleSetId set = AFFRAY_RULE_SET_LINES; set <= AFFRAY_RULE_SET_OPEN; set++)
    {
      g_autoptr (AffrayBattleRecord) record =
          affray_test_random_battle_with_rulings (set, 8, 150, 3);
      g_autoptr (AffrayHistory) history = affray_history_new (record, nullptr);

      for (guint number = 1; number <= record->move_records->len; number++)
        {
          const AffrayLesson *lesson;
          g_autoptr (AffrayBattleRecord) why = affray_why_explain_event (history, number, &lesson);
          g_autoptr (AffrayLessonRunner) runner = affray_lesson_runner_new (why, nullptr);

          g_assert_nonnull (lesson);
          affray_lesson_runner_go_next (runner);
          assert_says (runner, ".\n");
        }
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, nullptr);

  g_test_add_func ("/why/event", test_transition);
  g_test_add_func ("/why/refusal", test_refusal);
  g_test_add_func ("/why/attempt", test_attempt);
  g_test_add_func ("/why/any-event", test_random_transitions);

  return g_test_run ();
}
