/* Seeded random battles, for the tests and the benchmarks. */

#pragma once

#include "model/battle-state.h"

/* Makes a battle under the default rules, with at least two figures, of which a third are the
 * party. Every move is legal: fallen figures are placed again, so the battle never runs out.
 *
 * Returns: (transfer full): the same record for the same arguments */
AffrayBattleRecord *affray_test_random_battle (AffrayRuleSetId set, guint n_figures, guint n_moves,
                                               guint32 seed);

/* Like affray_test_random_battle(), but also with aid, disengage, unsplit fights, late attacks and
 * several strike ranks. In open engagements, an odd @seed selects strike-rank order. */
AffrayBattleRecord *affray_test_random_battle_with_rulings (AffrayRuleSetId set, guint n_figures,
                                                            guint n_moves, guint32 seed);

/* A legal move, most often by the figure that is up. It is never a join or an edit. */
AffrayMove affray_test_random_move (const AffrayPosition *position, GRand *rand);
