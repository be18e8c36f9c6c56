/* The "portraits" object of a battle file. */

#pragma once

#include "model/battle-record.h"
#include "storage/json-fields.h"
#include "storage/json-writer.h"

/* Returns: (transfer full) (element-type utf8 AffrayPortrait): by their keys in the file */
GHashTable *affray_portraits_read_json (const AffrayJsonFields *top);
/* Writes each portrait of @figure_data_array once.
 * @figure_data_array: (element-type AffrayFigureData) */
void affray_portraits_write_json (const GPtrArray *figure_data_array, AffrayJsonWriter *writer);
