/* The JSON keys of one figure, for battle files and for any other file that stores figures. */

#pragma once

#include "model/effect.h"
#include "storage/json-fields.h"
#include "storage/json-writer.h"

/* Updates @figure_data from the name and the optional keys of a figure in @fields. It does not read
 * "id", "side" or "line". Errors are reported through @fields.
 * @format: the version of the file format
 * @portraits: as affray_portraits_read_json() returns them */
void affray_figure_data_read_json (AffrayFigureData *figure_data, const AffrayJsonFields *fields,
                                   guint format, GHashTable *portraits);
/* Adds those keys to the open object of @writer, as far as they differ from @old_data. Timed
 * conditions and the hit count result from moves, and are not written.
 * @old_data: (nullable): %NULL writes every optional key that is not at its default, but no "name"
 */
void affray_figure_data_write_json (const AffrayFigureData *figure_data,
                                    const AffrayFigureData *old_data, AffrayJsonWriter *writer);

/* The keys of a damage, heal or condition move, other than its figures. `name` belongs to @fields.
 * @figure_data: the data of the affected figure */
void affray_effect_read_json (AffrayEffect *effect, const AffrayJsonFields *fields,
                              const AffrayFigureData *figure_data);
void affray_effect_write_json (const AffrayEffect *effect, AffrayJsonWriter *writer);
