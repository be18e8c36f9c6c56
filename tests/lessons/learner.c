#include "learner.h"

#include "lessons/catalog.h"

AffrayLessonRunner *
start_lesson (const char *id)
{
  g_autoptr (AffrayBattleRecord) record = affray_lesson_load (affray_lesson_find (id));

  return affray_lesson_runner_new (record, nullptr);
}

AffrayFigureId
find_figure (AffrayLessonRunner *runner, const char *id)
{
  return affray_battle_state_find_figure (
      affray_battle_get_state (affray_lesson_runner_get_battle (runner)), id);
}

const AffrayPosition *
get_position (AffrayLessonRunner *runner)
{
  return affray_battle_get_state (affray_lesson_runner_get_battle (runner))->position;
}

/* A lesson has the move in it, and for a goal the hint's arrow shows it. */
static AffrayMove
look_up_move (AffrayLessonRunner *runner)
{
  AffrayBattle *battle = affray_lesson_runner_get_battle (runner);
  const AffrayLessonStepState *step_state = affray_lesson_runner_get_step_state (runner);
  const AffrayMoveRecord *move_record;

  if (affray_battle_get_view_index (battle) ==
      affray_history_get_length (affray_battle_get_history (battle)))
    return step_state->markers.has_arrow
               ? step_state->markers.arrow
               : affray_move_make (AFFRAY_MOVE_PASS,
                                   affray_position_get_actor (get_position (runner)),
                                   AFFRAY_NO_FIGURE);

  move_record = affray_history_get_move_record (affray_battle_get_history (battle),
                                                affray_battle_get_view_index (battle) + 1);

  return move_record->annotation->has_attempt ? move_record->annotation->attempt
                                              : move_record->move;
}

static guint
find_hinted_choice (const AffrayLessonStepState *step_state)
{
  for (guint i = 0;; i++)
    {
      g_autofree char *hint = g_strdup_printf ("Try “%s”.", step_state->choices[i]);

      if (g_str_has_prefix (step_state->text, hint))
        return i;
    }
}

void
take_step (AffrayLessonRunner *runner)
{
  const AffrayLessonStepState *step_state = affray_lesson_runner_get_step_state (runner);
  AffrayMove move;

  if (step_state->expected_input == AFFRAY_EXPECTED_INPUT_NOTHING)
    {
      g_assert_true (affray_lesson_runner_can_go_next (runner));
      affray_lesson_runner_go_next (runner);
      return;
    }

  affray_lesson_runner_show_hint (runner);
  affray_lesson_runner_show_hint (runner);

  if (step_state->expected_input == AFFRAY_EXPECTED_INPUT_FIGURE)
    {
      affray_lesson_runner_submit_figure (runner, step_state->markers.highlights.ids[0]);
    }
  else if (step_state->expected_input == AFFRAY_EXPECTED_INPUT_LINKS)
    {
      affray_lesson_runner_submit_links (runner);
    }
  else if (step_state->expected_input == AFFRAY_EXPECTED_INPUT_CHOICE)
    {
      affray_lesson_runner_submit_choice (runner, find_hinted_choice (step_state));
      /* A refused move has a second question, for the reason. */
      if (step_state->expected_input == AFFRAY_EXPECTED_INPUT_CHOICE)
        take_step (runner);
    }
  else
    {
      move = look_up_move (runner);
      g_assert_true (affray_lesson_runner_submit_move (runner, &move));
    }

  g_assert_cmpint (step_state->feedback_kind, !=, AFFRAY_FEEDBACK_KIND_INCORRECT);
}

void
finish_lesson (AffrayLessonRunner *runner)
{
  while (!affray_lesson_runner_is_finished (runner))
    take_step (runner);
}
