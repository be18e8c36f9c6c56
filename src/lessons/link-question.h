/* "Who fights whom afterwards?" Its answer is the set of links that a move adds or removes. */

#pragma once

#include "model/battle-state.h"
#include "scene/markers.h"

/* Adds the link between @a and @b to @set, or removes it if it is there. */
void affray_link_set_toggle (AffrayLinkSet *set, AffrayFigureId a, AffrayFigureId b);
bool affray_link_set_contains (const AffrayLinkSet *set, AffrayFigureId a, AffrayFigureId b);

/* Returns the links that @transition adds or removes, or none if they are too many to ask for. */
AffrayLinkSet affray_link_question_get_answer (const AffrayTransition *transition);
/* Returns: (transfer full) (nullable): the first mistake in @answer, or %NULL if it is right */
char *affray_link_question_describe_mistake (const AffrayTransition *transition,
                                             const AffrayLinkSet *answer);
