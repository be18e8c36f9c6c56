/* AffrayAnnotation: lesson text attached to a move or to the initial state. It is reference counted
 * and must not be modified once shared. */

#pragma once

#include "model/mark.h"
#include "rules/types.h"

/* The input that a lesson expects for the move. */
typedef enum
{
  AFFRAY_LESSON_STEP_WATCH,
  AFFRAY_LESSON_STEP_DO,
  AFFRAY_LESSON_STEP_PREDICT,
  AFFRAY_LESSON_STEP_SKIP, /* played without stopping or text */
} AffrayLessonStepKind;

/* What a learner can be asked to predict. The answer is a figure, except for the last two. */
typedef enum
{
  AFFRAY_QUESTION_NEXT,
  AFFRAY_QUESTION_DISPLACED,
  AFFRAY_QUESTION_SKIPS,
  AFFRAY_QUESTION_FREED,
  AFFRAY_QUESTION_MOVES_UP,
  AFFRAY_QUESTION_OPPONENT, /* whom a figure will fight */
  AFFRAY_QUESTION_OPPOSITE, /* where a figure will stand */
  AFFRAY_QUESTION_LINKS,    /* who will fight whom */
  AFFRAY_QUESTION_ALLOWED,  /* whether the rules allow the move, and why not */
} AffrayQuestionKind;

#define AFFRAY_N_QUESTION_KINDS (AFFRAY_QUESTION_ALLOWED + 1)

typedef struct
{
  AffrayQuestionKind kind;
  AffrayFigureId about; /* for the kinds that have a subject */
} AffrayQuestion;

static inline bool
affray_question_kind_has_subject (AffrayQuestionKind kind)
{
  return kind == AFFRAY_QUESTION_OPPONENT || kind == AFFRAY_QUESTION_OPPOSITE;
}

/* Strings are never %NULL. An empty one selects the generated message. */
typedef struct
{
  char *text;   /* shown when the move plays */
  char *then;   /* shown at its second beat */
  char *prompt; /* shown before a task or an attempt */
  AffrayLessonStepKind step_kind;
  AffrayQuestion question; /* predict */
  AffrayMark mark;         /* a callout explains it once the move is played */
  bool shows_left;         /* an arrow points to a side's own left: */
  AffraySideId left_side;
  bool has_attempt; /* on %AFFRAY_MOVE_NOTE: it is about a move that the rules refuse: */
  AffrayMove attempt;
} AffrayAnnotation;

/* Each returns (transfer full). */
AffrayAnnotation *affray_annotation_new (const char *text);
AffrayAnnotation *affray_annotation_copy (const AffrayAnnotation *self);
AffrayAnnotation *affray_annotation_ref (AffrayAnnotation *self);
void affray_annotation_unref (AffrayAnnotation *self);

void affray_annotation_set_texts (AffrayAnnotation *self, const char *prompt, const char *text,
                                  const char *then);
/* Whether it has no text, task or attempt, and so is equivalent to %NULL. */
bool affray_annotation_is_blank (const AffrayAnnotation *self);

/* @self: (nullable)
 * Returns: (transfer none): the text for @beat, which may be empty */
const char *affray_annotation_get_text (const AffrayAnnotation *self, guint beat);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (AffrayAnnotation, affray_annotation_unref)
