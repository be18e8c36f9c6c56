#pragma once

#include "lessons/lesson-runner.h"

/* The phases of one transition at which a lesson can stop. */
typedef enum
{
  AFFRAY_PHASE_ASKING,
  AFFRAY_PHASE_BETWEEN_BEATS,
  AFFRAY_PHASE_PLAYED,
} AffrayPhase;

constexpr int AFFRAY_N_PHASES = 3;

typedef enum
{
  AFFRAY_GOAL_STATUS_NONE, /* the lesson has no goal, or has not reached its last step */
  AFFRAY_GOAL_STATUS_IN_PROGRESS,
  AFFRAY_GOAL_STATUS_MET,
  AFFRAY_GOAL_STATUS_MISSED,
} AffrayGoalStatus;

struct _AffrayLessonRunner
{
  GObject parent_instance;

  AffrayBattle *battle;
  guint length; /* of the lesson; moves toward a goal extend the battle beyond it */
  AffrayGoal goal;
  AffrayGoalStatus goal_status;
  const AffrayLesson *lesson; /* (nullable): set for a built-in lesson */
  AffrayMarkSet known_marks;  /* from the lessons before it */
  bool has_missed;

  guint stop;                   /* the transition's number times AFFRAY_N_PHASES, plus the phase */
  guint max_stop;               /* the furthest stop that was reached */
  AffrayTransition *transition; /* (nullable): the stop's, except in the initial state */
  bool hinted;
  bool asks_reason;            /* the learner has been told that the move is refused */
  AffrayLinkSet toggled_links; /* the learner's answer so far */
  bool was_predicted;          /* the stop was entered by a right prediction */
  AffrayLessonStepState step_state;
};

static inline AffrayPhase
affray_lesson_runner_get_phase (AffrayLessonRunner *self)
{
  return self->stop % AFFRAY_N_PHASES;
}

/* lesson-runner.c */

/* Advances from a step that was answered correctly. */
void affray_lesson_runner_accept (AffrayLessonRunner *self);
void affray_lesson_runner_emit_changed (AffrayLessonRunner *self);

/* lesson-runner-steps.c */

/* The effective step kind: what the annotation requests, if the move supports it. */
AffrayLessonStepKind affray_transition_get_step_kind (const AffrayTransition *transition);

/* Each of these changes the step state, and does not signal it. */

/* Rebuilds the step state for the current stop. */
void affray_lesson_runner_update_step_state (AffrayLessonRunner *self);
/* Replaces its text, and highlights the figures that this names.
 * @text: (transfer full) */
void affray_lesson_runner_set_text (AffrayLessonRunner *self, char *text,
                                    AffrayFeedbackKind feedback_kind);

void affray_lesson_step_state_clear (AffrayLessonStepState *self);
