/* The order in which the fights of open engagements are numbered, on screen and on paper. */

#pragma once

#include "rules/fights.h"

/* Lists the fights of affray_position_list_fights() by their first item on the agenda. */
void affray_position_list_fights_in_play_order (const AffrayPosition *position, AffrayFights *out);

/* Reorders the @members of a tangled fight so that few links cross when each side stands in a row.
 * Any other fight keeps its order. */
void affray_position_untangle_fight (const AffrayPosition *position, AffrayFigureList *members);
