/* A position as plain text, for a fixed-width font. It shows only what is on the board.
 *
 *   Foes   Gobelin  Zombi  .   =Giant  Ork
 *   Party  .        P2     P3  =P1     P4
 *
 * Battle lines are drawn as the board has them, and open engagements one to a row. "=" marks an
 * engaged figure. */

#pragma once

#include "model/battle-state.h"

/* @position: (nullable): where to draw @state's figures instead, such as between two beats
 * Returns: (transfer full): lines that each end with a line break */
char *affray_diagram_format (const AffrayBattleState *state, const AffrayPosition *position);
