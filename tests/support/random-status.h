/* Seeded random hit points, conditions, counters and effects. */

#pragma once

#include "model/battle-state.h"

/* Replaces the hit points, armor, body, locations, counters and secret conditions. */
void affray_test_randomize_status (AffrayFigureData *figure_data, GRand *rand);
/* Returns: a valid damage, heal or condition for figure @id of @state */
AffrayEffect affray_test_random_effect (const AffrayBattleState *state, AffrayFigureId id,
                                        GRand *rand);
