/* Completed lessons and solved puzzles, stored in GSettings. */

#pragma once

#include "lessons/catalog.h"
#include "lessons/practice.h"

bool affray_learning_is_done (const AffrayLesson *lesson);
void affray_learning_set_done (const AffrayLesson *lesson);

guint affray_learning_count_puzzles (AffrayRuleSetId set);
AffrayPractice affray_learning_get_practice (AffrayRuleSetId set);
/* @was_missed: see affray_practice_add_result() */
void affray_learning_add_puzzle (AffrayRuleSetId set, bool was_missed);
/* The user's puzzle seed, generated on first use. */
guint32 affray_learning_get_seed (void);

void affray_learning_reset (void);
