/* AffrayOutcome: the position after a move, and its steps, grouped into at most two beats. */

#pragma once

#include "rules/position.h"

typedef enum
{
  AFFRAY_STEP_ENGAGED,    /* figure and other, who was free, now fight */
  AFFRAY_STEP_GANGED_UP,  /* figure joined the gang against other */
  AFFRAY_STEP_PEELED_OFF, /* figure took other away from the gang against third */
  AFFRAY_STEP_DISPLACED,  /* figure was displaced by other */
  AFFRAY_STEP_REGROUPED,  /* figure skipped over other to rejoin its gang against third */
  AFFRAY_STEP_CLOSED_UP,  /* figure moved toward its center, other */
  AFFRAY_STEP_FREED,      /* figure lost its last opponent, other */
  AFFRAY_STEP_MOVED_UP,   /* figure went from the back line to the front */
  AFFRAY_STEP_STRUCK,     /* figure attacked its opponent, other */
  AFFRAY_STEP_SHOT,       /* figure shot at other */
  AFFRAY_STEP_SWITCHED,   /* figure and other traded places */
  AFFRAY_STEP_PASSED,
  AFFRAY_STEP_ESCAPED,
  AFFRAY_STEP_FELL,
  AFFRAY_STEP_PLACED,
  AFFRAY_STEP_INITIATIVE,
  AFFRAY_STEP_RESOLVED,
  AFFRAY_STEP_NEW_ROUND,
  AFFRAY_STEP_BATTLE_OVER,
  AFFRAY_STEP_AIDED,      /* figure aided other, which may be itself */
  AFFRAY_STEP_DISENGAGED, /* figure lost all its links, if it had any */
  AFFRAY_STEP_TANGLED,    /* figure and other were linked, and their fight is tangled */
} AffrayStepKind;

#define AFFRAY_N_STEP_KINDS (AFFRAY_STEP_TANGLED + 1)

typedef struct
{
  AffrayStepKind kind;
  guint beat; /* 0 or 1 */
  AffrayFigureId figure;
  AffrayFigureId other;
  AffrayFigureId third;
} AffrayStep;

/* Declare it as `g_auto (AffrayOutcome) outcome = {}`. It owns its pointers. */
typedef struct
{
  AffrayPosition *position;
  /* The position between the beats of a move that has two, else %NULL. It is valid only for
   * drawing. */
  AffrayPosition *interim;
  GArray *steps;                 /* (element-type AffrayStep) */
  AffrayValidationResult waived; /* the refusal that the move's waiver overrode, if any */
} AffrayOutcome;

void affray_outcome_clear (AffrayOutcome *self);
guint affray_outcome_get_n_beats (const AffrayOutcome *self);
/* Returns: (transfer none): the position at the end of @beat */
AffrayPosition *affray_outcome_get_position (const AffrayOutcome *self, guint beat);
/* Returns: (transfer none) (nullable): the first step of @kind */
const AffrayStep *affray_outcome_find_step (const AffrayOutcome *self, AffrayStepKind kind);
/* The figure of each step of @kind. */
void affray_outcome_list_figures (const AffrayOutcome *self, AffrayStepKind kind,
                                  AffrayFigureList *out);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (AffrayOutcome, affray_outcome_clear)
