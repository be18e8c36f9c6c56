/* AffrayLessonRunner: steps through any record as a lesson, on an AffrayBattle that it owns.
 *
 * Signals:
 *   changed (AffrayLessonRunner *)  the step state changed; the battle has moved already
 *   rewound (AffrayLessonRunner *)  the battle is back before a move, and is about to play it again
 */

#pragma once

#include "lessons/catalog.h"
#include "lessons/goal.h"
#include "lessons/legality-question.h"
#include "model/battle.h"
#include "scene/markers.h"

typedef enum
{
  AFFRAY_EXPECTED_INPUT_NOTHING,
  AFFRAY_EXPECTED_INPUT_MOVE,
  AFFRAY_EXPECTED_INPUT_FIGURE,
  AFFRAY_EXPECTED_INPUT_LINKS,  /* moves that each toggle a link, and then a check */
  AFFRAY_EXPECTED_INPUT_CHOICE, /* one of the choices */
} AffrayExpectedInput;

typedef enum
{
  AFFRAY_FEEDBACK_KIND_NEUTRAL,
  AFFRAY_FEEDBACK_KIND_CORRECT,
  AFFRAY_FEEDBACK_KIND_INCORRECT,
} AffrayFeedbackKind;

/* What the UI displays. Valid until the next `changed` signal. */
typedef struct
{
  char *text;
  AffrayFeedbackKind feedback_kind;
  AffrayExpectedInput expected_input;
  bool needs_gm_command;     /* the awaited move is one for the game master */
  AffrayTransition *interim; /* (nullable): the board stands between the beats of this */
  AffrayMarkers markers;
  bool shows_core_rule;
  const char *choices[AFFRAY_MAX_CHOICES]; /* static; %NULL after the last */
} AffrayLessonStepState;

/* Whether a learner can be asked to make the move. */
bool affray_transition_is_performable (const AffrayTransition *transition);

#define AFFRAY_TYPE_LESSON_RUNNER (affray_lesson_runner_get_type ())
G_DECLARE_FINAL_TYPE (AffrayLessonRunner, affray_lesson_runner, AFFRAY, LESSON_RUNNER, GObject)

/* @goal: (nullable): to be reached from the lesson's last state
 * Returns: (transfer full) */
AffrayLessonRunner *affray_lesson_runner_new (const AffrayBattleRecord *lesson,
                                              const AffrayGoal *goal);
/* A built-in lesson also draws each task, and shows no mark before it explains it.
 * Returns: (transfer full) */
AffrayLessonRunner *affray_lesson_runner_new_for_lesson (const AffrayLesson *lesson);

/* Each returns (transfer none). Only the runner may change its battle. */
AffrayBattle *affray_lesson_runner_get_battle (AffrayLessonRunner *self);
const AffrayLessonStepState *affray_lesson_runner_get_step_state (AffrayLessonRunner *self);

/* From 0 to 1. */
double affray_lesson_runner_get_progress (AffrayLessonRunner *self);
bool affray_lesson_runner_is_finished (AffrayLessonRunner *self);
/* Whether any answer was wrong, or a hint gave one. */
bool affray_lesson_runner_has_missed (AffrayLessonRunner *self);
/* Whether the goal is out of reach, until affray_lesson_runner_replay(). */
bool affray_lesson_runner_is_stuck (AffrayLessonRunner *self);

/* A step that awaits an answer can be passed only once it has had one. */
bool affray_lesson_runner_can_go_next (AffrayLessonRunner *self);
bool affray_lesson_runner_can_go_back (AffrayLessonRunner *self);
bool affray_lesson_runner_can_replay (AffrayLessonRunner *self);
void affray_lesson_runner_go_next (AffrayLessonRunner *self);
void affray_lesson_runner_go_back (AffrayLessonRunner *self);
/* Plays the last move again, or restarts the goal. */
void affray_lesson_runner_replay (AffrayLessonRunner *self);

/* The learner's answers. */

/* Returns: %FALSE for a move that the rules refuse and the lesson did not ask for, which is left to
 *   the board to explain as it does in play */
bool affray_lesson_runner_submit_move (AffrayLessonRunner *self, const AffrayMove *move);
void affray_lesson_runner_submit_figure (AffrayLessonRunner *self, AffrayFigureId id);
void affray_lesson_runner_submit_links (AffrayLessonRunner *self);
void affray_lesson_runner_submit_choice (AffrayLessonRunner *self, guint index);
/* The first hint to a prediction is its rule, and the second is its answer. */
void affray_lesson_runner_show_hint (AffrayLessonRunner *self);
