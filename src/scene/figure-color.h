/* Resolves the color of each figure: the chosen one, else an automatic one from the range of its
 * side. Every color that these functions return is static. */

#pragma once

#include "model/figure-data.h"

/* The color of @figure_data outside a battle, which depends on @figure_data alone. */
const AffrayFigureColor *affray_figure_color_get_default (const AffrayFigureData *figure_data);

/* Computes the color of each figure of a battle. Copies match, and the kinds that start on the
 * board differ until their side's range is used up. No color depends on a figure that starts in
 * reserve.
 * @figure_data_array: (element-type AffrayFigureData)
 * @colors: (out) (array): one for each of @figure_data_array */
void affray_figure_color_assign (const GPtrArray *figure_data_array,
                                 const AffrayFigureColor **colors);
