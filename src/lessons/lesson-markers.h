/* Fills in the markers that show a move or a refusal without a caption. */

#pragma once

#include "scene/markers.h"

/* Adds the arrows of @last_beat, and a chip for each step from @first_beat to @last_beat.
 * @transition: (transfer none): must outlive its use in @self */
void affray_markers_show_beats (AffrayMarkers *self, AffrayTransition *transition, guint first_beat,
                                guint last_beat);
/* Adds an arrow for @move if it has a target, and a chip that names it unless it is an attack. */
void affray_markers_show_move (AffrayMarkers *self, const AffrayMove *move);
/* Adds a crossed arrow and a chip with the reason for @move, which @position refuses. */
void affray_markers_show_refusal (AffrayMarkers *self, const AffrayPosition *position,
                                  const AffrayMove *move);
/* Numbers the party's front line, and outlines its unused places. */
void affray_markers_show_width (AffrayMarkers *self, const AffrayPosition *position);

/* Returns: static: the reason in two or three words */
const char *affray_refusal_get_label (AffrayRefusal refusal);
