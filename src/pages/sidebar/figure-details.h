/* AffrayFigureDetails: the open part of a figure's card: notes with their rolls, counters,
 * conditions and body. It activates the actions of an AffrayWoundDock, and its page's
 * "figures.add-roll". */

#pragma once

#include "model/battle-state.h"

#include <gtk/gtk.h>

#define AFFRAY_TYPE_FIGURE_DETAILS (affray_figure_details_get_type ())
G_DECLARE_FINAL_TYPE (AffrayFigureDetails, affray_figure_details, AFFRAY, FIGURE_DETAILS, GtkBox)

/* @is_brief: shows only the conditions and the first lines of the notes
 * Returns: (transfer floating) */
AffrayFigureDetails *affray_figure_details_new (AffrayFigureId figure, bool is_brief);
void affray_figure_details_update (AffrayFigureDetails *self, const AffrayBattleState *state);
