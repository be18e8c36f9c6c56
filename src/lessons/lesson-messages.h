/* Lesson messages about a move that is not yet played. Each `char *` is (transfer full). */

#pragma once

#include "model/battle-state.h"

/* Describes the move without its result: "Coming up: Ork attacks Dwarf." */
char *affray_lesson_message_announce (const AffrayTransition *transition);
/* Says how to make the move: "Drag Ork onto Dwarf." */
char *affray_lesson_message_instruct (const AffrayBattleState *state, const AffrayMove *move);
/* Returns: (nullable): how @actual differs from @expected, or %NULL if they are equivalent */
char *affray_lesson_message_compare (const AffrayBattleState *state, const AffrayMove *expected,
                                     const AffrayMove *actual);

/* The figures on the board whose names are in @text as whole words. */
void affray_lesson_message_list_named (const AffrayBattleState *state, const char *text,
                                       AffrayFigureList *out);
