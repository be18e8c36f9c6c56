/* The geometry of one beat of a move: which figures the rules move, and where they go while all the
 * other figures stay still. Animation, previews and storyboards share it. */

#pragma once

#include "scene/scene.h"

constexpr guint AFFRAY_ALL_BEATS = G_MAXUINT;

/* Lists the figures that the rules move in @beat of @transition.
 * @before: a scene of the position before the beat */
void affray_beat_list_movers (const AffrayTransition *transition, guint beat,
                              const AffrayScene *before, AffrayFigureList *out);

/* Maps the position of @id in @target to @source, relative to the figures that are not in @movers.
 * A figure that gets a new column maps to the gap between two columns of @source.
 * Returns: the layout of @id in @source, with the mapped center, midline and lane */
AffrayFigureLayout affray_beat_map_figure (const AffrayScene *target, const AffrayScene *source,
                                           const AffrayFigureList *movers, AffrayFigureId id);
