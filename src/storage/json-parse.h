/* Strict JSON, within limits. */

#pragma once

#include <json-glib/json-glib.h>

#define AFFRAY_MAX_JSON_DEPTH 32

/* @error: %AFFRAY_FILE_ERROR, with the line and the column
 * Returns: (transfer full) (nullable): the object that @bytes hold */
[[nodiscard]] JsonObject *affray_json_parse (GBytes *bytes, GError **error);
/* The same for a container of up to @battle_count battles, with limits that are scaled to suit. */
[[nodiscard]] JsonObject *affray_json_parse_container (GBytes *bytes, guint battle_count,
                                                       GError **error);

/* Returns: the size of valid JSON @text, as a fraction of what affray_json_parse() accepts */
double affray_json_measure (const GString *text);
