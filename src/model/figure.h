/* A read-only view of one figure in the state that its battle shows. The battle owns it.
 *
 * Properties, each notified only when it changes: data (an AffrayFigureData), location, has-turn,
 * strike-rank.
 * Signal: changed, once after any of those, or the figure's opponents or choice, have changed. */

#pragma once

#include "model/battle-state.h"

#include <glib-object.h>

#define AFFRAY_TYPE_FIGURE (affray_figure_get_type ())
G_DECLARE_FINAL_TYPE (AffrayFigure, affray_figure, AFFRAY, FIGURE, GObject)

AffrayFigureId affray_figure_get_id (AffrayFigure *self);
/* Returns: (transfer none) */
AffrayFigureData *affray_figure_get_data (AffrayFigure *self);
AffrayLocation affray_figure_get_location (AffrayFigure *self);
/* Whether it has the turn, or is in the fight that is being resolved. */
bool affray_figure_has_turn (AffrayFigure *self);
/* Returns: the strike rank in the current round, or 0 if it has none */
guint affray_figure_get_strike_rank (AffrayFigure *self);
