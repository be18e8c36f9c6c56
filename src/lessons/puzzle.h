/* Generates practice puzzles by searching seeded random battles. */

#pragma once

#include "lessons/goal.h"
#include "lessons/practice.h"

/* Makes the next puzzle of @practice. It is a lesson of one step: a prediction, or else a goal to
 * reach from its last state. The same arguments make the same puzzle.
 *
 * @goal: (out): of kind %AFFRAY_GOAL_NONE for a prediction
 * Returns: (transfer full) */
AffrayBattleRecord *affray_puzzle_new (const AffrayPractice *practice, guint32 seed,
                                       AffrayGoal *goal);
