/* AffrayBodyView: the body diagram of a figure, with a button over each hit location.
 *
 * Signal: void location-activated (AffrayBodyView *, AffrayHitLocation location) */

#pragma once

#include "model/figure-data.h"

#include <gtk/gtk.h>

#define AFFRAY_TYPE_BODY_VIEW (affray_body_view_get_type ())
G_DECLARE_FINAL_TYPE (AffrayBodyView, affray_body_view, AFFRAY, BODY_VIEW, GtkWidget)

/* @figure_data: (transfer none): must not be modified afterwards
 * @selected: the highlighted location, if any */
void affray_body_view_set_figure_data (AffrayBodyView *self, AffrayFigureData *figure_data,
                                       AffrayHitLocation selected);
