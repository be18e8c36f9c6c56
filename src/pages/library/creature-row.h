/* AffrayCreatureRow: the content of a list row for a creature or a member of a party. It also sets
 * the accessible label and description of its parent. A caller may append controls to it. */

#pragma once

#include "model/figure-data.h"

#include <gtk/gtk.h>

#define AFFRAY_TYPE_CREATURE_ROW (affray_creature_row_get_type ())
G_DECLARE_FINAL_TYPE (AffrayCreatureRow, affray_creature_row, AFFRAY, CREATURE_ROW, GtkBox)

/* @figure_data: (transfer none): must not be modified afterwards */
void affray_creature_row_set_figure_data (AffrayCreatureRow *self, AffrayFigureData *figure_data);

/* Appends a flat icon button.
 * Returns: (transfer none): the button */
GtkWidget *affray_creature_row_add_button (AffrayCreatureRow *self, const char *icon_name,
                                           const char *tooltip);
