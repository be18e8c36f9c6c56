/* Questions about a move that is yet to be played. The rules give the answers.
 * What returns `char *` is (transfer full). */

#pragma once

#include "model/battle-state.h"

/* The move that the transition is about: its own, or a refused attempt. */
const AffrayMove *affray_transition_get_lesson_move (const AffrayTransition *transition);

/* Every right answer, of which there may be none. For the questions that a figure does not answer,
 * it lists the actor, or nobody if the question cannot be asked. */
void affray_question_list_answers (AffrayQuestion question, const AffrayTransition *transition,
                                   AffrayFigureList *out);

/* Returns: (transfer full) (element-type AffrayQuestion): those that have an answer and are about
 *   the figures that the move involves, or that its annotation asks already */
GArray *affray_question_suggest (const AffrayTransition *transition);

/* "Who will be displaced?" */
char *affray_question_ask (AffrayQuestion question, const AffrayTransition *transition);
/* Returns: (nullable): the right answer in words, unless the description of the move has it */
char *affray_question_describe_answer (AffrayQuestion question, const AffrayTransition *transition);
/* Why @wrong_id is not an answer. */
char *affray_question_describe_mistake (AffrayQuestion question, const AffrayTransition *transition,
                                        AffrayFigureId wrong_id);
/* Returns: static: the rule that leads to the answer */
const char *affray_question_get_rule (AffrayQuestion question, const AffrayTransition *transition);
