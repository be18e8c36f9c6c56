/* Checks every step of every built-in lesson for a picture that contradicts its caption. */

#include "learner.h"

#include "lessons/question.h"
#include "scene/marks.h"

#include <string.h>

/* One step, as a learner sees it. */
typedef struct
{
  const AffrayLessonStepState *state;
  AffrayHistory *history;
  guint index;               /* of the battle's state */
  AffrayScene *scene;        /* (owned) */
  AffrayTransition *pending; /* (owned) (nullable): what the step asks for or about */
} Step;

static void
clear_step (Step *step)
{
  g_clear_pointer (&step->scene, affray_scene_unref);
  g_clear_pointer (&step->pending, affray_transition_unref);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Step, clear_step)

static Step
read_step (AffrayLessonRunner *runner)
{
  AffrayBattle *battle = affray_lesson_runner_get_battle (runner);
  const AffrayLessonStepState *state = affray_lesson_runner_get_step_state (runner);
  AffraySceneOptions options = { 1200, 600, (AffrayAudience) state->markers.shows_secrets,
                                 affray_battle_get_health_displays (battle),
                                 .hidden_marks = state->markers.hidden_marks };
  Step step = { state, affray_battle_get_history (battle), affray_battle_get_view_index (battle) };

  step.scene =
      state->interim != nullptr
          ? affray_scene_new (state->interim->after, state->interim->outcome.interim, &options)
          : affray_scene_new (affray_battle_get_state (battle), nullptr, &options);
  if (state->expected_input != AFFRAY_EXPECTED_INPUT_NOTHING)
    step.pending = affray_history_dup_transition (step.history, step.index + 1);

  return step;
}

static AffrayMarkSet
list_visible_marks (const Step *step)
{
  g_autoptr (GArray) areas = affray_scene_list_marks (step->scene, step->history, step->index);
  AffrayMarkSet marks = ~step->state->markers.hidden_marks & 1u << AFFRAY_MARK_TURN_TRACK;

  for (guint i = 0; i < areas->len; i++)
    marks |= 1u << g_array_index (areas, AffrayMarkArea, i).mark;

  return marks;
}

/* @explained: (inout): the marks that have had a callout */
static void
assert_marks_are_explained (const Step *step, AffrayMarkSet *explained)
{
  AffrayMarkSet visible = list_visible_marks (step);

  *explained |= 1u << step->state->markers.callout;
  g_assert_cmphex (visible & ~*explained, ==, 0);
  g_assert_true (step->state->markers.callout == AFFRAY_MARK_NONE ||
                 affray_mark_set_contains (visible, step->state->markers.callout));
}

static void
assert_turn_matches_picture (const Step *step)
{
  const AffrayPosition *position = step->scene->position;
  AffrayFigureId actor = affray_position_get_actor (position);
  const AffrayMove *move;

  if ((list_visible_marks (step) & (1u << AFFRAY_MARK_TURN | 1u << AFFRAY_MARK_TURN_TRACK)) == 0)
    return;

  /* The header describes the battle's state, which is not the position between two beats. */
  g_assert_null (step->state->interim);
  if (step->pending == nullptr || step->state->expected_input == AFFRAY_EXPECTED_INPUT_CHOICE)
    return;

  move = affray_transition_get_lesson_move (step->pending);
  if (affray_move_has_target (move) || move->kind == AFFRAY_MOVE_PASS)
    g_assert_true (move->figure == actor || affray_rules_check_move (position, move).refusal ==
                                                AFFRAY_REFUSAL_NOT_YOUR_TURN);
}

static void
assert_first_fight_has_number_1 (const Step *step)
{
  bool has_resolved_fight = false;
  guint current_number = 0;

  for (guint i = 0; i < step->scene->plates->len; i++)
    {
      const AffrayPlate *plate = &g_array_index (step->scene->plates, AffrayPlate, i);

      has_resolved_fight |= plate->style == AFFRAY_PLATE_DONE;
      if (plate->style == AFFRAY_PLATE_SPOTLIGHT)
        current_number = plate->number;
    }

  g_assert_true (has_resolved_fight || current_number <= 1);
}

static void
assert_leftmost_figure_chooses (const Step *step)
{
  const AffrayScene *scene = step->scene;
  AffrayFigureId actor = affray_position_get_actor (scene->position);

  if (actor == AFFRAY_NO_FIGURE || !affray_position_get_rule_set (scene->position)->has_agenda)
    return;

  for (guint id = 0; id < scene->figure_count; id++)
    g_assert_false (scene->figures[id].center.y == scene->figures[actor].center.y &&
                    scene->figures[id].center.x < scene->figures[actor].center.x);
}

static void
assert_only_tasks_ask (const Step *step)
{
  g_assert_true (step->pending != nullptr || strchr (step->state->text, '?') == nullptr);
}

/* @asked: the step before @answered */
static void
assert_prediction_is_true (const Step *asked, const Step *answered)
{
  if (asked->pending == nullptr ||
      asked->pending->move_record->annotation->step_kind != AFFRAY_LESSON_STEP_PREDICT)
    return;

  g_assert_true (g_str_has_prefix (answered->state->text, "Right!"));
  g_assert_null (answered->state->interim);
  g_assert_cmpuint (answered->index, ==, asked->index + 1);
}

static void
test_lesson (gconstpointer data)
{
  const AffrayLesson *lesson = data;
  g_autoptr (AffrayLessonRunner) runner = affray_lesson_runner_new_for_lesson (lesson);
  AffrayMarkSet explained = affray_lesson_list_known_marks (lesson);

  for (;;)
    {
      g_auto (Step) step = read_step (runner);

      g_test_message ("%s", step.state->text);
      assert_marks_are_explained (&step, &explained);
      assert_turn_matches_picture (&step);
      assert_first_fight_has_number_1 (&step);
      assert_leftmost_figure_chooses (&step);
      assert_only_tasks_ask (&step);
      if (affray_lesson_runner_is_finished (runner))
        return;

      take_step (runner);

      g_auto (Step) next = read_step (runner);

      assert_prediction_is_true (&step, &next);
    }
}

/* The lesson `wounds` shows only what the table sees, so it has no secret. */
static void
test_every_mark_is_explained (void)
{
  guint lesson_count;
  const AffrayLesson *last = affray_lesson_list (&lesson_count) + lesson_count - 1;

  g_assert_cmphex (affray_lesson_list_known_marks (last) | 1u << AFFRAY_MARK_SECRET, ==,
                   (1u << AFFRAY_N_MARKS) - 1);
}

/* The settings store these ids. */
static void
test_released_ids_remain (void)
{
  static const char *const ids[] = { "forming-up",  "turn-order",  "engaging",  "ganging-up",
                                     "limit",       "peeling-off", "back-line", "falls",
                                     "whole-fight", "splitting",   "missiles",  "ambush",
                                     "resolving" };

  for (guint i = 0; i < G_N_ELEMENTS (ids); i++)
    g_assert_nonnull (affray_lesson_find (ids[i]));
}

static void
test_closed_eye_is_on_target (void)
{
  g_autoptr (AffrayLessonRunner) runner =
      affray_lesson_runner_new_for_lesson (affray_lesson_find ("missiles"));

  while (affray_lesson_runner_get_step_state (runner)->markers.callout != AFFRAY_MARK_UNAWARE)
    take_step (runner);

  g_auto (Step) step = read_step (runner);

  for (guint id = 0; id < step.scene->figure_count; id++)
    g_assert_cmpint (step.scene->figures[id].appearance.secondary_badge ==
                         AFFRAY_BADGE_ICON_UNAWARE,
                     ==, (int) id == find_figure (runner, "troll"));
}

/* Hovering the middle of a badge, a number or the pips finds that mark and no other. */
static void
test_marks_are_found_at_their_centers (void)
{
  guint lesson_count, found_count = 0;
  const AffrayLesson *lessons = affray_lesson_list (&lesson_count);

  for (const AffrayLesson *lesson = lessons; lesson < lessons + lesson_count; lesson++)
    {
      g_autoptr (AffrayLessonRunner) runner = start_lesson (lesson->id);

      finish_lesson (runner);

      g_auto (Step) step = read_step (runner);
      g_autoptr (GArray) areas = affray_scene_list_marks (step.scene, step.history, step.index);

      for (guint i = 0; i < areas->len; i++)
        {
          const AffrayMarkArea *area = &g_array_index (areas, AffrayMarkArea, i);
          AffrayPoint center = { area->bounds.x + area->bounds.width / 2,
                                 area->bounds.y + area->bounds.height / 2 };
          AffrayMark found =
              affray_scene_find_mark (step.scene, step.history, step.index, center).mark;

          if (area->figure != AFFRAY_NO_FIGURE)
            g_assert_cmpint (found, ==,
                             area->shape == AFFRAY_MARK_SHAPE_RING ? AFFRAY_MARK_NONE : area->mark);
          found_count += found == area->mark;
        }
    }

  g_assert_cmpuint (found_count, >, 100);
}

int
main (int argc, char **argv)
{
  guint lesson_count;
  const AffrayLesson *lessons = affray_lesson_list (&lesson_count);

  g_test_init (&argc, &argv, nullptr);

  for (guint i = 0; i < lesson_count; i++)
    {
      g_autofree char *path = g_strconcat ("/course/", lessons[i].id, nullptr);

      g_test_add_data_func (path, &lessons[i], test_lesson);
    }
  g_test_add_func ("/course/every-mark-is-explained", test_every_mark_is_explained);
  g_test_add_func ("/course/released-ids-remain", test_released_ids_remain);
  g_test_add_func ("/course/closed-eye", test_closed_eye_is_on_target);
  g_test_add_func ("/course/hit-test", test_marks_are_found_at_their_centers);

  return g_test_run ();
}
