/* Invariants of every position that is reached without waiving a maximum. */

#pragma once

#include "rules/rules.h"

void assert_invariants (const AffrayPosition *position);

/* The mirror of a battle has the same figures and moves, with the sides swapped. */
AffrayPosition *create_mirrored_position (const AffrayRules *rules, AffraySideId initiative,
                                          const AffrayInitialPlacement *placements,
                                          guint placement_count);
void assert_mirrored (const AffrayPosition *position, const AffrayPosition *mirror);

/* Returns: (transfer full): the position after a move that must be legal */
AffrayPosition *play_legal_move (const AffrayPosition *position, const AffrayMove *move);
