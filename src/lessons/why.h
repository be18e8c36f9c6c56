/* “Why?”: a short lesson about one move of a real battle, with the rule behind each beat. */

#pragma once

#include "lessons/catalog.h"
#include "model/history.h"

/* Each returns (transfer full): a lesson that skips to the state in question.
 * @lesson: (out) (nullable): the built-in lesson that teaches the rule */

/* @number: of a transition, from 1 */
AffrayBattleRecord *affray_why_explain_event (AffrayHistory *history, guint number,
                                              const AffrayLesson **lesson);
/* @number: of the state in which the rules refuse @move */
AffrayBattleRecord *affray_why_explain_refusal (AffrayHistory *history, guint number,
                                                const AffrayMove *move,
                                                const AffrayLesson **lesson);
