/* Builds the caption and the board state of each lesson step. */

#include "config.h"

#include "lessons/lesson-runner-private.h"

#include "lessons/lesson-markers.h"
#include "lessons/lesson-messages.h"
#include "lessons/link-question.h"
#include "lessons/question.h"
#include "lessons/rulebook.h"
#include "model/messages.h"
#include "model/text.h"

#include <glib/gi18n.h>

constexpr AffrayMarkSet TURN_MARKS = 1u << AFFRAY_MARK_TURN | 1u << AFFRAY_MARK_TURN_TRACK;

void
affray_lesson_step_state_clear (AffrayLessonStepState *self)
{
  g_free (self->text);
  g_clear_pointer (&self->interim, affray_transition_unref);
  *self = (AffrayLessonStepState){};
}

/* A lesson's board shows only the figures in the battle, and offers nothing but the moves of the
 * rule sets. */
bool
affray_transition_is_performable (const AffrayTransition *transition)
{
  const AffrayPosition *position = transition->before->position;
  const AffrayMove *move = affray_transition_get_lesson_move (transition);
  /* Without a waiver, the board offers to join a fight only against one of a gang. */
  bool is_offered = !move->no_split || move->waive || !affray_move_has_target (move) ||
                    (affray_position_is_in_gang (position, move->target) &&
                     !affray_position_is_in_gang (position, move->figure));

  return move->kind <= AFFRAY_MOVE_RESOLVE && is_offered &&
         (!affray_move_has_figure (move) || affray_position_is_on_board (position, move->figure)) &&
         (!affray_move_has_target (move) || affray_position_is_on_board (position, move->target));
}

AffrayLessonStepKind
affray_transition_get_step_kind (const AffrayTransition *transition)
{
  const AffrayAnnotation *annotation = transition->move_record->annotation;
  AffrayFigureList answers;

  if (annotation == nullptr || !affray_move_record_is_public (transition->move_record))
    return AFFRAY_LESSON_STEP_WATCH;

  if (annotation->step_kind == AFFRAY_LESSON_STEP_DO &&
      affray_transition_is_performable (transition))
    return AFFRAY_LESSON_STEP_DO;
  if (annotation->step_kind != AFFRAY_LESSON_STEP_PREDICT)
    return AFFRAY_LESSON_STEP_WATCH;

  affray_question_list_answers (annotation->question, transition, &answers);

  return answers.len > 0 ? AFFRAY_LESSON_STEP_PREDICT : AFFRAY_LESSON_STEP_WATCH;
}

void
affray_lesson_runner_set_text (AffrayLessonRunner *self, char *text,
                               AffrayFeedbackKind feedback_kind)
{
  g_free (self->step_state.text);
  self->step_state.text = text;
  self->step_state.feedback_kind = feedback_kind;

  /* A built-in lesson has arrows and chips for the figures that matter. */
  if (self->lesson == nullptr)
    affray_lesson_message_list_named (affray_battle_get_state (self->battle), text,
                                      &self->step_state.markers.highlights);
}

/* Unless @annotation overrides it, marks the attacker's left when figures move there. */
static void
update_left_marker (AffrayLessonRunner *self, const AffrayAnnotation *annotation)
{
  const AffrayTransition *transition = self->transition;
  AffrayMarkers *markers = &self->step_state.markers;

  if (self->lesson != nullptr && self->lesson->chapter == AFFRAY_CHAPTER_INTRODUCTION)
    return;

  if (annotation != nullptr && annotation->shows_left &&
      affray_lesson_runner_get_phase (self) != AFFRAY_PHASE_ASKING)
    {
      markers->shows_left = true;
      markers->left_side = annotation->left_side;
    }
  else if (transition != nullptr &&
           (affray_outcome_find_step (&transition->outcome, AFFRAY_STEP_DISPLACED) != nullptr ||
            affray_outcome_find_step (&transition->outcome, AFFRAY_STEP_REGROUPED) != nullptr))
    {
      markers->shows_left = true;
      markers->left_side = affray_position_get_side (transition->after->position,
                                                     transition->move_record->move.figure);
    }
}

/* Returns the marks of the turn, if they would contradict the step or give away its answer. */
static AffrayMarkSet
list_misleading_marks (AffrayLessonRunner *self)
{
  const AffrayPosition *position = self->transition->before->position;
  const AffrayMove *move = affray_transition_get_lesson_move (self->transition);
  bool is_asking = affray_lesson_runner_get_phase (self) == AFFRAY_PHASE_ASKING;

  /* Between two beats it is nobody's turn. While linking, a drag is not a move. */
  if (self->step_state.interim != nullptr ||
      self->step_state.expected_input == AFFRAY_EXPECTED_INPUT_LINKS)
    return TURN_MARKS;

  if (self->step_state.expected_input == AFFRAY_EXPECTED_INPUT_FIGURE &&
      self->transition->move_record->annotation->question.kind == AFFRAY_QUESTION_NEXT)
    return move->kind == AFFRAY_MOVE_NOTE ? TURN_MARKS : 1u << AFFRAY_MARK_TURN_TRACK;

  /* A figure that adds an opponent acts although the turn has moved on. */
  if (is_asking && self->step_state.expected_input != AFFRAY_EXPECTED_INPUT_CHOICE &&
      affray_move_has_target (move) && move->figure != affray_position_get_actor (position) &&
      affray_rules_check_move (position, move).refusal != AFFRAY_REFUSAL_NOT_YOUR_TURN)
    return TURN_MARKS;

  return 0;
}

static AffrayMarkSet
list_unexplained_marks (AffrayLessonRunner *self, guint move_count)
{
  const AffrayBattleRecord *record = affray_battle_get_record (self->battle);

  return ~(self->known_marks | affray_lesson_list_explained_marks (record, move_count));
}

/* @annotation: (nullable) */
static void
update_marks (AffrayLessonRunner *self, const AffrayAnnotation *annotation)
{
  bool is_played = affray_lesson_runner_get_phase (self) == AFFRAY_PHASE_PLAYED;
  guint number = self->stop / AFFRAY_N_PHASES;
  AffrayMarkers *markers = &self->step_state.markers;

  if (annotation != nullptr && is_played)
    markers->callout = annotation->mark;
  /* The attack's arrow would cover the connector that these callouts are about. */
  if (markers->callout == AFFRAY_MARK_MISSILE || markers->callout == AFFRAY_MARK_SPELL)
    markers->transition = nullptr;
  if (self->transition != nullptr)
    markers->hidden_marks = list_misleading_marks (self);

  if (self->lesson == nullptr)
    return;

  /* A task needs the control for its mark before that mark is explained. */
  markers->hidden_controls = list_unexplained_marks (self, number);
  markers->hidden_marks |= list_unexplained_marks (self, is_played ? number : number - 1);
  markers->shows_secrets = self->lesson->shows_reserve;
  if (self->lesson->shows_width && self->step_state.interim == nullptr)
    affray_markers_show_width (markers, affray_battle_get_state (self->battle)->position);
  self->step_state.shows_core_rule =
      self->lesson->chapter == AFFRAY_CHAPTER_INTRODUCTION && self->transition == nullptr;
}

static void
show_task (AffrayLessonRunner *self, const AffrayAnnotation *annotation, const AffrayMove *move)
{
  const AffrayBattleState *state = self->transition->before;

  self->step_state.expected_input = AFFRAY_EXPECTED_INPUT_MOVE;
  self->step_state.needs_gm_command =
      move->waive || move->kind == AFFRAY_MOVE_FALL || move->kind == AFFRAY_MOVE_PLACE ||
      move->kind == AFFRAY_MOVE_INITIATIVE || move->kind == AFFRAY_MOVE_DISENGAGE ||
      (move->kind == AFFRAY_MOVE_ESCAPE &&
       affray_position_get_actor (state->position) != move->figure);
  affray_lesson_runner_set_text (self,
                                 annotation->prompt[0] != '\0'
                                     ? g_strdup (annotation->prompt)
                                     : affray_lesson_message_instruct (state, move),
                                 AFFRAY_FEEDBACK_KIND_NEUTRAL);

  if (self->lesson != nullptr)
    affray_markers_show_move (&self->step_state.markers, move);
}

/* Returns: (transfer full): the question */
static char *
offer_choices (AffrayLessonRunner *self, const AffrayMove *move)
{
  const AffrayBattleState *state = self->transition->before;
  AffrayReasonList reasons;

  self->step_state.expected_input = AFFRAY_EXPECTED_INPUT_CHOICE;
  if (!self->asks_reason)
    {
      self->step_state.choices[0] = _ ("Allowed");
      self->step_state.choices[1] = _ ("Refused");
      return affray_legality_question_ask (state, move);
    }

  reasons = affray_legality_question_list_reasons (state->position, move);
  for (guint i = 0; i < reasons.len; i++)
    self->step_state.choices[i] = affray_refusal_get_label (reasons.refusals[i]);

  return g_strdup (_ ("Why is it refused?"));
}

static void
show_prediction (AffrayLessonRunner *self, const AffrayAnnotation *annotation,
                 const AffrayMove *move)
{
  AffrayQuestion question = annotation->question;
  AffrayMarkers *markers = &self->step_state.markers;
  bool asks_links = question.kind == AFFRAY_QUESTION_LINKS;
  char *text = g_strdup (self->asks_reason ? "" : annotation->prompt);

  affray_markers_show_move (markers, move);

  if (question.kind == AFFRAY_QUESTION_ALLOWED)
    {
      affray_lesson_runner_set_text (self,
                                     affray_text_join_sentences (text, offer_choices (self, move)),
                                     AFFRAY_FEEDBACK_KIND_NEUTRAL);
      return;
    }

  text = affray_text_join_sentences (text, affray_lesson_message_announce (self->transition));
  text = affray_text_join_sentences (text, affray_question_ask (question, self->transition));
  text = affray_text_join_sentences (
      text, g_strdup (asks_links ? _ ("Drag one figure onto another to add or remove a bar.")
                                 : _ ("Pick a figure.")));
  affray_lesson_runner_set_text (self, text, AFFRAY_FEEDBACK_KIND_NEUTRAL);
  self->step_state.expected_input =
      asks_links ? AFFRAY_EXPECTED_INPUT_LINKS : AFFRAY_EXPECTED_INPUT_FIGURE;

  markers->toggled_links = self->toggled_links;
  if (affray_link_set_contains (&self->toggled_links, move->figure, move->target))
    markers->has_arrow = false;
  if (affray_question_kind_has_subject (question.kind))
    affray_markers_add_chip (markers, question.about,
                             question.kind == AFFRAY_QUESTION_OPPONENT
                                 ? C_ ("chip", "Fights whom?")
                                 : C_ ("chip", "Opposite whom?"));
}

static void
show_refusal (AffrayLessonRunner *self, const AffrayAnnotation *annotation)
{
  const AffrayBattleState *state = self->transition->before;
  AffrayValidationResult validation =
      affray_rules_check_move (state->position, &annotation->attempt);
  AffrayRule rule = affray_rulebook_get_refusal_rule (
      affray_position_get_rules (state->position)->set, validation.refusal);
  bool was_asked = affray_transition_get_step_kind (self->transition) != AFFRAY_LESSON_STEP_WATCH;
  g_autofree char *reason =
      affray_text_join_sentences (g_strdup (was_asked ? "" : annotation->prompt),
                                  affray_text_add_direction_mark (affray_describe_refusal (
                                      state, &annotation->attempt, validation)));

  affray_lesson_runner_set_text (
      self,
      g_strjoin ("\n", reason, annotation->text[0] != '\0' ? annotation->text : rule.text, nullptr),
      AFFRAY_FEEDBACK_KIND_NEUTRAL);
  affray_markers_show_refusal (&self->step_state.markers, state->position, &annotation->attempt);
}

/* Returns: (transfer full): the annotation's text for @beat, or else the generated one */
static char *
describe_beat (const AffrayTransition *transition, guint beat)
{
  const char *written = affray_annotation_get_text (transition->move_record->annotation, beat);

  return written[0] != '\0' || !affray_move_record_is_public (transition->move_record)
             ? g_strdup (written)
             : affray_text_add_direction_mark (affray_describe_beat (transition, beat));
}

static void
show_result (AffrayLessonRunner *self, const AffrayAnnotation *annotation)
{
  AffrayTransition *transition = self->transition;
  AffrayMarkers *markers = &self->step_state.markers;
  guint last_beat = transition->outcome.interim != nullptr &&
                    affray_lesson_runner_get_phase (self) == AFFRAY_PHASE_PLAYED;
  guint first_beat = self->was_predicted ? 0 : last_beat;
  char *text = nullptr;

  if (affray_lesson_runner_get_phase (self) == AFFRAY_PHASE_BETWEEN_BEATS)
    self->step_state.interim = affray_transition_ref (transition);

  if (self->was_predicted && annotation->text[0] == '\0')
    text = affray_question_describe_answer (annotation->question, transition);
  for (guint beat = first_beat; beat <= last_beat; beat++)
    text = affray_text_join_sentences (text, describe_beat (transition, beat));
  affray_lesson_runner_set_text (self, text, AFFRAY_FEEDBACK_KIND_NEUTRAL);

  if (affray_move_record_is_public (transition->move_record))
    affray_markers_show_beats (markers, transition, first_beat, last_beat);
  if (self->was_predicted && annotation->question.kind < AFFRAY_QUESTION_LINKS &&
      annotation->question.kind != AFFRAY_QUESTION_NEXT)
    affray_question_list_answers (annotation->question, transition, &markers->highlights);
}

static void
show_transition (AffrayLessonRunner *self, const AffrayAnnotation *annotation)
{
  const AffrayMove *move = affray_transition_get_lesson_move (self->transition);

  if (affray_lesson_runner_get_phase (self) != AFFRAY_PHASE_ASKING)
    {
      if (move == &self->transition->move_record->move)
        show_result (self, annotation);
      else
        show_refusal (self, annotation);
    }
  else if (affray_transition_get_step_kind (self->transition) == AFFRAY_LESSON_STEP_DO)
    show_task (self, annotation, move);
  else
    show_prediction (self, annotation, move);
}

void
affray_lesson_runner_update_step_state (AffrayLessonRunner *self)
{
  const AffrayAnnotation *annotation = self->transition != nullptr
                                           ? self->transition->move_record->annotation
                                           : affray_battle_get_record (self->battle)->annotation;

  affray_lesson_step_state_clear (&self->step_state);

  if (self->goal_status != AFFRAY_GOAL_STATUS_NONE)
    {
      affray_lesson_runner_set_text (
          self, affray_goal_describe (&self->goal, affray_battle_get_state (self->battle)),
          AFFRAY_FEEDBACK_KIND_NEUTRAL);
      self->step_state.expected_input = AFFRAY_EXPECTED_INPUT_MOVE;
      return;
    }

  if (self->transition != nullptr)
    show_transition (self, annotation);
  else
    affray_lesson_runner_set_text (self,
                                   g_strdup (annotation != nullptr && annotation->text[0] != '\0'
                                                 ? annotation->text
                                                 : _ ("The battle begins.")),
                                   AFFRAY_FEEDBACK_KIND_NEUTRAL);

  update_left_marker (self, annotation);
  update_marks (self, annotation);
}
