/* AffrayLocationTable: edits the armor and hit points of each hit location of a figure. It is
 * hidden while the figure has no body. */

#pragma once

#include "model/figure-data.h"

#include <gtk/gtk.h>

#define AFFRAY_TYPE_LOCATION_TABLE (affray_location_table_get_type ())
G_DECLARE_FINAL_TYPE (AffrayLocationTable, affray_location_table, AFFRAY, LOCATION_TABLE, GtkGrid)

/* Shows @figure_data, and writes each edit to its `locations`. Call it again after a change of the
 * body, the armor or the maximum hit points, which the locations' defaults follow.
 * @figure_data: (transfer none): an unshared copy */
void affray_location_table_bind (AffrayLocationTable *self, AffrayFigureData *figure_data);
