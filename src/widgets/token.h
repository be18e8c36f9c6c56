/* AffrayToken: a figure's token as the board paints it, for lists and dialogs. It fills its size
 * request, and screen readers ignore it. */

#pragma once

#include "scene/figure-color.h"
#include "widgets/cached-area.h"

#define AFFRAY_TYPE_TOKEN (affray_token_get_type ())
G_DECLARE_FINAL_TYPE (AffrayToken, affray_token, AFFRAY, TOKEN, AffrayCachedArea)

/* @figure_data: (transfer none): must not be modified afterwards */
void affray_token_set_figure_data (AffrayToken *self, AffrayFigureData *figure_data);
/* @color: (nullable): the figure's color in its battle, or %NULL for its default color */
void affray_token_set_color (AffrayToken *self, const AffrayFigureColor *color);
