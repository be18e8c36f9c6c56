/* "Is this move allowed, and why not?" */

#pragma once

#include "model/battle-state.h"

constexpr guint AFFRAY_MAX_CHOICES = 3;

typedef struct
{
  guint len;
  AffrayRefusal refusals[AFFRAY_MAX_CHOICES];
} AffrayReasonList;

/* Returns: (transfer full): "May Ork attack Dwarf?" @move has a target. */
char *affray_legality_question_ask (const AffrayBattleState *state, const AffrayMove *move);

/* Lists the reasons to choose from for @move, which @position refuses: its refusal, and others of
 * the rule set that do not hold as well. Their order does not tell which is right. */
AffrayReasonList affray_legality_question_list_reasons (const AffrayPosition *position,
                                                        const AffrayMove *move);
