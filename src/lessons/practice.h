/* Chooses the kind of each practice puzzle, from what the learner has solved and missed. */

#pragma once

#include "rules/types.h"

typedef enum
{
  AFFRAY_PUZZLE_KIND_LINKS,
  AFFRAY_PUZZLE_KIND_ALLOWED,
  AFFRAY_PUZZLE_KIND_DISPLACED,
  AFFRAY_PUZZLE_KIND_OPPOSITE,
  AFFRAY_PUZZLE_KIND_SKIPS,
  AFFRAY_PUZZLE_KIND_NEXT,
  AFFRAY_PUZZLE_KIND_DISPLACE_GOAL,
  AFFRAY_PUZZLE_KIND_PART_GOAL,
  AFFRAY_PUZZLE_KIND_ENGAGE_ALL_GOAL,
  AFFRAY_N_PUZZLE_KINDS
} AffrayPuzzleKind;

/* The progress in one rule set. */
typedef struct
{
  AffrayRuleSetId set;
  guint solved_count;
  guint repeat_counts[AFFRAY_N_PUZZLE_KINDS]; /* how many extra puzzles each kind is owed */
} AffrayPractice;

/* Returns: static: the name of @kind in the settings */
const char *affray_puzzle_kind_get_keyword (AffrayPuzzleKind kind);

/* How hard the puzzle after @solved_count others is, from 1. */
guint affray_practice_get_level (guint solved_count);
/* While a kind is owed, it is every other puzzle. */
AffrayPuzzleKind affray_practice_get_next_kind (const AffrayPractice *self);
/* Counts the puzzle of affray_practice_get_next_kind() as solved.
 * @was_missed: after a wrong answer, or a hint that gave the answer */
void affray_practice_add_result (AffrayPractice *self, bool was_missed);
