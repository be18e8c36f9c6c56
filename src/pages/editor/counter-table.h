/* AffrayCounterTable: edits the counters of a figure. Its last row is empty, for a new counter, and
 * a counter whose name is cleared is removed. */

#pragma once

#include "model/figure-data.h"

#include <gtk/gtk.h>

#define AFFRAY_TYPE_COUNTER_TABLE (affray_counter_table_get_type ())
G_DECLARE_FINAL_TYPE (AffrayCounterTable, affray_counter_table, AFFRAY, COUNTER_TABLE, GtkGrid)

/* Call it once. */
void affray_counter_table_show (AffrayCounterTable *self, const AffrayFigureData *figure_data);
/* Replaces the counters of @figure_data.
 * @error: %AFFRAY_BATTLE_ERROR, whose message is a sentence for the user */
[[nodiscard]] bool affray_counter_table_apply (AffrayCounterTable *self,
                                               AffrayFigureData *figure_data, GError **error);
