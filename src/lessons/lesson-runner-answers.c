/* Evaluates the learner's answers. */

#include "config.h"

#include "lessons/lesson-runner-private.h"

#include "lessons/lesson-markers.h"
#include "lessons/lesson-messages.h"
#include "lessons/link-question.h"
#include "lessons/question.h"
#include "model/commands.h"
#include "model/messages.h"
#include "model/text.h"

#include <glib/gi18n.h>

static void
show_success (AffrayLessonRunner *self, const char *message)
{
  affray_lesson_runner_set_text (
      self, affray_text_join_sentences (g_strdup (message), g_strdup (self->step_state.text)),
      AFFRAY_FEEDBACK_KIND_CORRECT);
}

/* Shows @message, followed by the task.
 * @message: (transfer full) */
static void
show_feedback (AffrayLessonRunner *self, char *message, AffrayFeedbackKind feedback_kind)
{
  g_autofree char *first = message;

  affray_lesson_runner_update_step_state (self);
  message = g_strjoin ("\n", first, self->step_state.text, nullptr);
  g_free (self->step_state.text);
  self->step_state.text = message;
  self->step_state.feedback_kind = feedback_kind;
  self->has_missed |= feedback_kind == AFFRAY_FEEDBACK_KIND_INCORRECT;
}

static AffrayQuestion
get_question (AffrayLessonRunner *self)
{
  return self->transition->move_record->annotation->question;
}

static void
accept_prediction (AffrayLessonRunner *self)
{
  affray_lesson_runner_accept (self);
  show_success (self, _ ("Right!"));
}

/* Shows @mistake, followed by the rule that leads to the answer.
 * @mistake: (transfer full) */
static void
reject_prediction (AffrayLessonRunner *self, char *mistake)
{
  show_feedback (self,
                 affray_text_join_sentences (mistake, g_strdup (affray_question_get_rule (
                                                          get_question (self), self->transition))),
                 AFFRAY_FEEDBACK_KIND_INCORRECT);
  self->hinted = true;
}

static void
toggle_link (AffrayLessonRunner *self, const AffrayMove *move)
{
  const AffrayPosition *position = self->transition->before->position;

  if (!affray_move_has_target (move) || affray_position_get_side (position, move->figure) ==
                                            affray_position_get_side (position, move->target))
    {
      show_feedback (self, g_strdup (_ ("A bar joins two enemies.")), AFFRAY_FEEDBACK_KIND_NEUTRAL);
      return;
    }

  affray_link_set_toggle (&self->toggled_links, move->figure, move->target);
  affray_lesson_runner_update_step_state (self);
}

static void
attempt_goal_move (AffrayLessonRunner *self, const AffrayMove *move)
{
  g_autoptr (AffrayTransition) transition =
      affray_transition_new_for_move (affray_battle_get_state (self->battle), move, nullptr);

  if (!affray_goal_allows (&self->goal, transition->before->position, move))
    {
      show_feedback (self, g_strdup (_ ("That move is not part of this puzzle.")),
                     AFFRAY_FEEDBACK_KIND_INCORRECT);
      return;
    }

  affray_battle_play_move (self->battle, move, nullptr);
  affray_lesson_step_state_clear (&self->step_state);

  if (affray_goal_is_met (&self->goal, &transition->outcome))
    {
      self->goal_status = AFFRAY_GOAL_STATUS_MET;
      affray_lesson_runner_set_text (self, affray_describe_transition (transition),
                                     AFFRAY_FEEDBACK_KIND_NEUTRAL);
      show_success (self, _ ("Solved!"));
    }
  else if (affray_goal_takes_one_move (&self->goal) ||
           !affray_goal_solve (&self->goal, transition->after->position, nullptr))
    {
      self->goal_status = AFFRAY_GOAL_STATUS_MISSED;
      self->has_missed = true;
      affray_lesson_runner_set_text (
          self,
          affray_text_join_sentences (affray_describe_transition (transition),
                                      affray_goal_describe_miss (&self->goal, transition->after)),
          AFFRAY_FEEDBACK_KIND_INCORRECT);
    }
  else
    {
      affray_lesson_runner_update_step_state (self);
    }
}

bool
affray_lesson_runner_submit_move (AffrayLessonRunner *self, const AffrayMove *move)
{
  const AffrayBattleState *state = affray_battle_get_state (self->battle);
  bool legal = affray_rules_check_move (state->position, move).refusal == AFFRAY_REFUSAL_NONE;

  if (self->step_state.expected_input == AFFRAY_EXPECTED_INPUT_LINKS)
    toggle_link (self, move);
  else if (self->step_state.expected_input != AFFRAY_EXPECTED_INPUT_MOVE)
    return true;
  else if (self->goal_status == AFFRAY_GOAL_STATUS_NONE)
    {
      const AffrayMove *expected = affray_transition_get_lesson_move (self->transition);
      bool expects_legal = expected == &self->transition->move_record->move;
      g_autofree char *difference = affray_lesson_message_compare (state, expected, move);

      if (difference == nullptr && (legal || !expects_legal))
        {
          affray_lesson_runner_accept (self);
          show_success (self, expects_legal ? _ ("Well done!") : _ ("Refused, as it should be."));
        }
      else if (legal)
        show_feedback (self, g_steal_pointer (&difference), AFFRAY_FEEDBACK_KIND_INCORRECT);
      else
        return false;
    }
  else if (legal)
    attempt_goal_move (self, move);
  else
    return false;

  affray_lesson_runner_emit_changed (self);

  return true;
}

void
affray_lesson_runner_submit_figure (AffrayLessonRunner *self, AffrayFigureId id)
{
  AffrayFigureList answers;

  if (self->step_state.expected_input != AFFRAY_EXPECTED_INPUT_FIGURE)
    return;

  affray_question_list_answers (get_question (self), self->transition, &answers);
  if (affray_figure_list_contains (&answers, id))
    accept_prediction (self);
  else
    reject_prediction (
        self, affray_question_describe_mistake (get_question (self), self->transition, id));

  affray_lesson_runner_emit_changed (self);
}

void
affray_lesson_runner_submit_links (AffrayLessonRunner *self)
{
  char *mistake;

  if (self->step_state.expected_input != AFFRAY_EXPECTED_INPUT_LINKS)
    return;

  mistake = affray_link_question_describe_mistake (self->transition, &self->toggled_links);
  if (mistake == nullptr)
    accept_prediction (self);
  else
    reject_prediction (self, mistake);

  affray_lesson_runner_emit_changed (self);
}

static AffrayRefusal
get_refusal (AffrayLessonRunner *self)
{
  return affray_rules_check_move (self->transition->before->position,
                                  affray_transition_get_lesson_move (self->transition))
      .refusal;
}

/* Returns the index of the correct one of the step's choices. */
static guint
find_correct_choice (AffrayLessonRunner *self)
{
  AffrayRefusal refusal = get_refusal (self);
  AffrayReasonList reasons;
  guint index = 0;

  if (!self->asks_reason)
    return refusal != AFFRAY_REFUSAL_NONE;

  reasons = affray_legality_question_list_reasons (
      self->transition->before->position, affray_transition_get_lesson_move (self->transition));
  while (reasons.refusals[index] != refusal)
    index++;

  return index;
}

void
affray_lesson_runner_submit_choice (AffrayLessonRunner *self, guint index)
{
  bool is_correct;

  if (index >= AFFRAY_MAX_CHOICES || self->step_state.choices[index] == nullptr)
    return;

  is_correct = index == find_correct_choice (self);
  if (!self->asks_reason && get_refusal (self) != AFFRAY_REFUSAL_NONE)
    {
      self->asks_reason = true;
      show_feedback (self,
                     g_strdup (is_correct ? _ ("Right, it is refused.") : _ ("No, it is refused.")),
                     is_correct ? AFFRAY_FEEDBACK_KIND_CORRECT : AFFRAY_FEEDBACK_KIND_INCORRECT);
    }
  else if (is_correct)
    accept_prediction (self);
  else
    reject_prediction (self, self->asks_reason ? g_strdup_printf (_ ("“%s” does not apply here."),
                                                                  self->step_state.choices[index])
                                               : g_strdup (_ ("No, it is allowed.")));

  affray_lesson_runner_emit_changed (self);
}

static void
show_move_hint (AffrayLessonRunner *self)
{
  const AffrayBattleState *state = affray_battle_get_state (self->battle);
  AffrayMove move;

  if (self->goal_status == AFFRAY_GOAL_STATUS_NONE)
    move = *affray_transition_get_lesson_move (self->transition);
  else if (!affray_goal_solve (&self->goal, state->position, &move))
    return;

  self->has_missed = true;
  affray_lesson_runner_set_text (self, affray_lesson_message_instruct (state, &move),
                                 AFFRAY_FEEDBACK_KIND_NEUTRAL);
  affray_markers_show_move (&self->step_state.markers, &move);
}

static void
show_answer (AffrayLessonRunner *self)
{
  AffrayFigureList answers = {};
  char *message;

  if (self->step_state.expected_input == AFFRAY_EXPECTED_INPUT_LINKS)
    {
      self->toggled_links = affray_link_question_get_answer (self->transition);
      message = g_strdup (_ ("The board now shows the answer."));
    }
  else if (self->step_state.expected_input == AFFRAY_EXPECTED_INPUT_CHOICE)
    {
      message =
          g_strdup_printf (_ ("Try “%s”."), self->step_state.choices[find_correct_choice (self)]);
    }
  else
    {
      affray_question_list_answers (get_question (self), self->transition, &answers);
      message = g_strdup_printf (
          _ ("Try %s."), affray_battle_state_get_name (self->transition->before, answers.ids[0]));
    }

  show_feedback (self, message, AFFRAY_FEEDBACK_KIND_NEUTRAL);
  self->step_state.markers.highlights = answers;
  self->has_missed = true;
}

void
affray_lesson_runner_show_hint (AffrayLessonRunner *self)
{
  if (self->step_state.expected_input == AFFRAY_EXPECTED_INPUT_NOTHING)
    return;

  if (self->step_state.expected_input == AFFRAY_EXPECTED_INPUT_MOVE)
    show_move_hint (self);
  else if (self->hinted)
    show_answer (self);
  else
    show_feedback (self,
                   g_strdup (affray_question_get_rule (get_question (self), self->transition)),
                   AFFRAY_FEEDBACK_KIND_NEUTRAL);

  self->hinted = true;
  affray_lesson_runner_emit_changed (self);
}
