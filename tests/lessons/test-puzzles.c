#include "learner.h"

#include "lessons/puzzle.h"
#include "lessons/sandbox.h"
#include "model/commands.h"
#include "storage/battle-file.h"

static guint
count_free_foes (const AffrayPosition *position)
{
  AffrayFigureList foes;
  guint n = 0;

  affray_position_list_line (position, AFFRAY_SIDE_FOES, AFFRAY_LOCATION_FRONT, &foes);
  for (guint i = 0; i < foes.len; i++)
    n += !affray_position_is_engaged (position, foes.ids[i]);

  return n;
}

static void
assert_goal (AffrayLessonRunner *runner, const AffrayGoal *goal, bool met)
{
  if (goal->kind == AFFRAY_GOAL_PART)
    g_assert_cmpint (
        affray_position_are_opponents (get_position (runner), goal->figure, goal->other), !=, met);
  if (goal->kind == AFFRAY_GOAL_ENGAGE_ALL)
    g_assert_cmpint (count_free_foes (get_position (runner)) == 0, ==, met);

  g_assert_cmpint (affray_lesson_runner_is_finished (runner), ==, met);
}

static void
test_generated_puzzles_are_solvable (void)
{
  for (guint i = 0; i < 1000; i++)
    {
      AffrayGoal goal;
      g_autoptr (AffrayBattleRecord) puzzle =
          affray_puzzle_new (&(AffrayPractice){ i % 2, i % 50 / 2 }, i / 50, &goal);
      g_autoptr (AffrayLessonRunner) runner = affray_lesson_runner_new (puzzle, &goal);

      g_assert_cmpint (affray_lesson_runner_get_step_state (runner)->expected_input, !=,
                       AFFRAY_EXPECTED_INPUT_NOTHING);
      g_assert_false (affray_lesson_runner_can_go_next (runner));
      g_assert_false (affray_lesson_runner_can_go_back (runner));
      assert_goal (runner, &goal, false);
      finish_lesson (runner);
      assert_goal (runner, &goal, true);
    }
}

static GBytes *
write_puzzle (guint32 seed, guint number, guint *n_figures)
{
  AffrayGoal goal;
  g_autoptr (AffrayBattleRecord) puzzle =
      affray_puzzle_new (&(AffrayPractice){ AFFRAY_RULE_SET_LINES, number }, seed, &goal);

  *n_figures = puzzle->figures->len;

  return affray_battle_file_write (puzzle, nullptr);
}

static void
test_deterministic_with_rising_level (void)
{
  guint n_early, n_late;
  g_autoptr (GBytes) early = write_puzzle (7, 0, &n_early);
  g_autoptr (GBytes) late = write_puzzle (7, 30, &n_late);
  g_autoptr (GBytes) again = write_puzzle (7, 30, &n_late);
  g_autoptr (GBytes) other = write_puzzle (8, 30, &n_late);

  g_assert_true (g_bytes_equal (late, again));
  g_assert_false (g_bytes_equal (late, other));
  g_assert_cmpuint (n_early, <, n_late);
}

/* The Ork is up, and the Troll is to be freed from the Dwarf. */
static AffrayLessonRunner *
start_parting (void)
{
  g_autoptr (AffrayLessonRunner) lesson = start_lesson ("peeling-off");
  g_autoptr (AffrayBattleRecord) start =
      affray_battle_record_copy (affray_history_get_record (affray_battle_get_history (
                                     affray_lesson_runner_get_battle (lesson))),
                                 5);
  AffrayGoal goal = { AFFRAY_GOAL_PART, AFFRAY_SIDE_FOES, find_figure (lesson, "troll"),
                      find_figure (lesson, "dwarf") };

  return affray_lesson_runner_new (start, &goal);
}

static void
drag_figure (AffrayLessonRunner *runner, const char *figure, const char *target)
{
  AffrayMove move = affray_rules_infer_move (get_position (runner), find_figure (runner, figure),
                                             find_figure (runner, target));

  g_assert_true (affray_lesson_runner_submit_move (runner, &move));
}

static void
test_any_solution_counts (void)
{
  g_autoptr (AffrayLessonRunner) runner = start_parting ();

  assert_says (runner, "Use Ork to free Troll from Dwarf.");
  drag_figure (runner, "ork", "knight");
  assert_says (runner, "Troll is still fighting Dwarf.");
  g_assert_true (affray_lesson_runner_is_stuck (runner));

  affray_lesson_runner_replay (runner);
  drag_figure (runner, "ork", "dwarf");
  g_assert_true (affray_lesson_runner_is_finished (runner));

  affray_lesson_runner_replay (runner);
  g_assert_false (affray_lesson_runner_is_finished (runner));
  drag_figure (runner, "ork", "troll");
  g_assert_true (affray_lesson_runner_is_finished (runner));
}

static void
test_unreachable_goal (void)
{
  AffrayGoal goal;
  g_autoptr (AffrayBattleRecord) puzzle =
      affray_puzzle_new (&(AffrayPractice){ AFFRAY_RULE_SET_OPEN }, 1, &goal);
  g_autoptr (AffrayLessonRunner) runner = affray_lesson_runner_new (puzzle, &goal);
  AffrayMove fall = affray_move_make (AFFRAY_MOVE_FALL, 2, AFFRAY_NO_FIGURE);
  AffrayMove pass = affray_move_make (AFFRAY_MOVE_PASS, 0, AFFRAY_NO_FIGURE);

  affray_lesson_runner_submit_move (runner, &fall);
  assert_says (runner, "not part of this puzzle");
  affray_lesson_runner_submit_move (runner, &pass);
  assert_says (runner, "too few are left");
  g_assert_true (affray_lesson_runner_is_stuck (runner));
}

/* Returns: (transfer full): a runner at the first step of the lesson @id that expects @input */
static AffrayLessonRunner *
start_at_input (const char *id, AffrayExpectedInput input)
{
  AffrayLessonRunner *runner = start_lesson (id);

  while (affray_lesson_runner_get_step_state (runner)->expected_input != input)
    take_step (runner);

  return runner;
}

static void
test_link_feedback (void)
{
  g_autoptr (AffrayLessonRunner) runner =
      start_at_input ("second-opponent", AFFRAY_EXPECTED_INPUT_LINKS);

  affray_lesson_runner_submit_links (runner);
  assert_says (runner, "will gain an opponent, so a bar is missing.");
  drag_figure (runner, "dwarf", "wolf");
  affray_lesson_runner_submit_links (runner);
  assert_says (runner, "Knight will lose an opponent, so a bar has to go. One of a gang");
  drag_figure (runner, "dwarf", "troll");
  affray_lesson_runner_submit_links (runner);
  assert_says (runner, "Dwarf will still fight Troll.");
  drag_figure (runner, "troll", "dwarf");
  drag_figure (runner, "thief", "ork");
  affray_lesson_runner_submit_links (runner);
  assert_says (runner, "Thief will not fight Ork.");

  drag_figure (runner, "thief", "ork");
  drag_figure (runner, "wolf", "knight");
  affray_lesson_runner_submit_links (runner);
  assert_says (runner, "Right!");
}

static void
submit_choice (AffrayLessonRunner *runner, const char *label)
{
  for (guint index = 0; index < AFFRAY_MAX_CHOICES; index++)
    if (g_strcmp0 (affray_lesson_runner_get_step_state (runner)->choices[index], label) == 0)
      {
        affray_lesson_runner_submit_choice (runner, index);
        return;
      }

  g_assert_not_reached ();
}

static void
test_legality_feedback (void)
{
  g_autoptr (AffrayLessonRunner) runner =
      start_at_input ("back-line", AFFRAY_EXPECTED_INPUT_CHOICE);

  assert_says (runner, "May Knight attack Hexer?");
  g_assert_false (affray_lesson_runner_get_step_state (runner)->markers.arrow_is_refused);
  g_assert_false (affray_lesson_runner_has_missed (runner));
  submit_choice (runner, "Allowed");
  assert_says (runner, "No, it is refused.\nWhy is it refused?");
  g_assert_true (affray_lesson_runner_has_missed (runner));
  submit_choice (runner, "Out of turn");
  assert_says (runner, "“Out of turn” does not apply here.");
  submit_choice (runner, "Out of reach");
  assert_says (runner, "Right! Knight cannot reach Hexer");
}

static void
test_missed_kind_returns (void)
{
  for (AffrayRuleSetId set = 0; set < AFFRAY_N_RULE_SETS; set++)
    {
      guint asked_counts[2][AFFRAY_N_PUZZLE_KINDS] = {};

      for (guint misses = 0; misses < 2; misses++)
        for (AffrayPractice practice = { set }; practice.solved_count < 154;)
          {
            AffrayPuzzleKind kind = affray_practice_get_next_kind (&practice);

            asked_counts[misses][kind]++;
            affray_practice_add_result (&practice, misses && kind == AFFRAY_PUZZLE_KIND_NEXT);
          }

      g_assert_cmpuint (asked_counts[1][AFFRAY_PUZZLE_KIND_NEXT], >,
                        3 * asked_counts[0][AFFRAY_PUZZLE_KIND_NEXT]);
      g_assert_cmpuint (asked_counts[0][AFFRAY_PUZZLE_KIND_NEXT] +
                            asked_counts[0][AFFRAY_PUZZLE_KIND_DISPLACED],
                        <, 154 / 4);
      for (AffrayPuzzleKind kind = 0; kind < AFFRAY_N_PUZZLE_KINDS; kind++)
        g_assert_cmpint (asked_counts[1][kind] > 0, ==, asked_counts[0][kind] > 0);
    }
}

static void
test_sandbox_names_each_drop (void)
{
  static const struct
  {
    AffrayFigureId figure, target;
    const char *chip;
  } drops[] = { { 9, 0, "Engage" }, { 7, 0, "Gang up" }, { 2, 7, "Peel off" } };

  for (AffrayRuleSetId set = 0; set < AFFRAY_N_RULE_SETS; set++)
    {
      g_autoptr (AffrayBattle) battle = affray_sandbox_create_battle (set);

      for (guint i = 0; i < G_N_ELEMENTS (drops); i++)
        {
          AffrayMove move = affray_move_make (AFFRAY_MOVE_ATTACK, drops[i].figure, drops[i].target);
          g_autoptr (AffrayTransition) transition =
              affray_transition_new_for_move (affray_battle_get_state (battle), &move, nullptr);
          AffrayMarkers markers;
          g_autofree char *caption = affray_sandbox_explain_move (transition, &markers);

          g_assert_cmpstr (markers.chips[0].text, ==, drops[i].chip);
          g_assert_nonnull (strstr (caption, ".\n"));
          g_assert_true (affray_battle_play_move (battle, &move, nullptr));
        }
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, nullptr);

  g_test_add_func ("/puzzles/thousand", test_generated_puzzles_are_solvable);
  g_test_add_func ("/puzzles/seeded-and-rising", test_deterministic_with_rising_level);
  g_test_add_func ("/puzzles/any-solution-counts", test_any_solution_counts);
  g_test_add_func ("/puzzles/dead-end", test_unreachable_goal);
  g_test_add_func ("/puzzles/link-feedback", test_link_feedback);
  g_test_add_func ("/puzzles/legality-feedback", test_legality_feedback);
  g_test_add_func ("/puzzles/missed-kind-returns", test_missed_kind_returns);
  g_test_add_func ("/sandbox/names-each-drop", test_sandbox_names_each_drop);

  return g_test_run ();
}
