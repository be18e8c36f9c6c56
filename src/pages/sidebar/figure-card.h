/* AffrayFigureCard: one figure in the battle's sidebar: its row, with buttons for its hit points
 * and to open it, and its details while it is open. It observes the figure, and activates its
 * page's "figures.toggle-card". */

#pragma once

#include "model/battle.h"
#include "scene/figure-color.h"

#include <gtk/gtk.h>

typedef enum
{
  AFFRAY_CARD_STATE_CLOSED,
  AFFRAY_CARD_STATE_BRIEF, /* the conditions, and the first lines of the notes with their rolls */
  AFFRAY_CARD_STATE_OPEN,
} AffrayCardState;

#define AFFRAY_TYPE_FIGURE_CARD (affray_figure_card_get_type ())
G_DECLARE_FINAL_TYPE (AffrayFigureCard, affray_figure_card, AFFRAY, FIGURE_CARD, GtkBox)

/* Whether an open card would show more than the figure's row. */
bool affray_figure_data_has_statistics (const AffrayFigureData *figure_data);

/* Shows @figure of @battle until the next call, which does little if nothing has changed.
 * @is_resolving: whether @figure is in the fight that is being resolved */
void affray_figure_card_bind (AffrayFigureCard *self, AffrayBattle *battle, AffrayFigure *figure,
                              const AffrayFigureColor *color, bool is_resolving,
                              AffrayCardState state);
void affray_figure_card_unbind (AffrayFigureCard *self);
