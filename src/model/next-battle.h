/* Creates the set-up of the battle that follows another. */

#pragma once

#include "model/battle.h"

/* The record has the ground and the latest rules and party of @battle, with wounds and conditions.
 * The party is in its initial order, except that fallen figures are in reserve.
 * @prepared: (element-type AffrayFigureData): the figures that are set up already. They are
 *   appended, except each party member whose name is in the party of @battle.
 * Returns: (transfer full) */
AffrayBattleRecord *affray_battle_record_new_next_battle (AffrayBattle *battle,
                                                          const GPtrArray *prepared);
