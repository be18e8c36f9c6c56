/* The turn track: a row of small tokens for who has acted, who is up and who follows. While
 * resolving in strike-rank order, the tokens stand among the ranks 1 to 12. */

#pragma once

#include "model/turn-order.h"
#include "scene/palette.h"

#include <cairo.h>

/* Paints the track from the origin. Turns that do not fit in @width are left out, furthest first.
 * @turns: (element-type AffrayTurn): of @state */
void affray_paint_turn_track (cairo_t *cr, const AffrayPalette *palette,
                              const AffrayBattleState *state, const GArray *turns, double width,
                              double height);
