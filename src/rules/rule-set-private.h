/* The functions that a rule set implements, and the helpers that all implementations share. */

#pragma once

#include "rules/position-private.h"
#include "rules/rules.h"

#define AFFRAY_MOVE_BIT(kind) (1u << AFFRAY_MOVE_##kind)

struct _AffrayRuleSetFuncs
{
  /* Optional. Arranges the initial position, whose figures already have their locations. */
  void (*form_up) (AffrayOutcome *outcome);
  /* Checks the refusals that follow the shared ones, in order. It applies no waiver. */
  AffrayValidationResult (*check_move) (const AffrayPosition *position, const AffrayMove *move);
  /* Applies @move, which is valid, to @outcome->position, which is an unshared copy. */
  void (*apply_move) (AffrayOutcome *outcome, const AffrayMove *move);
  /* Sets the stage and the actor of a battle that is not over, starting a round if necessary. */
  void (*find_turn) (AffrayPosition *position);
  guint (*get_gang_limit) (const AffrayPosition *position, AffrayFigureId id);
};

extern const AffrayRuleSet affray_rule_set_lines;
extern const AffrayRuleSet affray_rule_set_open;

#define AFFRAY_REFUSE(reason, figure)                                                              \
  ((AffrayValidationResult) { AFFRAY_REFUSAL_##reason, (figure) })
#define AFFRAY_ALLOW AFFRAY_REFUSE (NONE, AFFRAY_NO_FIGURE)

/* Returns: (transfer none): the new step, until another is added */
AffrayStep *affray_outcome_add_step (AffrayOutcome *self, AffrayStepKind kind,
                                     AffrayFigureId figure, AffrayFigureId other);
/* Later steps belong to the second beat. Does nothing before the first step. */
void affray_outcome_begin_second_beat (AffrayOutcome *self);

/* Whether @move, an engaging move, must leave every fight as one figure against several. */
bool affray_engagement_must_split (const AffrayPosition *position, const AffrayMove *move);
/* Whether @move, an engaging move, would take its target beyond its gang limit. */
bool affray_engagement_is_target_full (const AffrayPosition *position, const AffrayMove *move);
/* Links the figure and the target of @move, peeling the target off its gang if the fight must
 * split. Returns: the step that it added to @outcome */
AffrayStep affray_engagement_add_link (AffrayOutcome *outcome, const AffrayMove *move);
void affray_engagement_remove_all_links (AffrayPosition *position);
/* Removes the links of figure @id, and adds a step for each figure that becomes free. */
void affray_engagement_leave (AffrayOutcome *outcome, AffrayFigureId id);
/* Exchanges the links of allies @a and @b, at most one of which is engaged. */
void affray_engagement_swap_figures (AffrayPosition *position, AffrayFigureId a, AffrayFigureId b);
