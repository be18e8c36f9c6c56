/* The rule behind each kind of step and each refusal, and the lesson that teaches it. */

#pragma once

#include "lessons/catalog.h"
#include "rules/outcome.h"

/* Everything in it is static. The text is %NULL for what the rule set never does, and the lesson
 * also for what only a file can ask for. */
typedef struct
{
  const char *text; /* translated */
  const AffrayLesson *lesson;
} AffrayRule;

AffrayRule affray_rulebook_get_step_rule (AffrayRuleSetId set, AffrayStepKind kind);
/* The rule of the first step of @outcome. It is empty if there is no step. */
AffrayRule affray_rulebook_get_move_rule (const AffrayOutcome *outcome);
AffrayRule affray_rulebook_get_refusal_rule (AffrayRuleSetId set, AffrayRefusal refusal);
