/* The writer puts each figure and each portrait on a line of its own, so each line is parsed
 * separately. */

#include "storage/library-recovery.h"

#include "storage/battle-file.h"
#include "storage/figure-json.h"
#include "storage/json-parse.h"
#include "storage/keywords.h"
#include "storage/portrait-json.h"

/* Returns: (transfer full) (element-type utf8): without indentation and trailing commas */
static GPtrArray *
split_lines (GBytes *bytes)
{
  GPtrArray *lines = g_ptr_array_new_with_free_func (g_free);
  gsize size, start = 0;
  const char *text = g_bytes_get_data (bytes, &size);

  for (gsize end = 0; end <= size; end++)
    if (end == size || text[end] == '\n')
      {
        if (end > start)
          {
            char *line = g_strstrip (g_strndup (text + start, end - start));

            if (g_str_has_suffix (line, ","))
              line[strlen (line) - 1] = '\0';
            g_ptr_array_add (lines, line);
          }
        start = end + 1;
      }

  return lines;
}

/* @text: (transfer full)
 * Returns: (transfer full) (nullable) */
static JsonObject *
parse_object (char *text)
{
  g_autoptr (GBytes) bytes = g_bytes_new_take (text, strlen (text));

  return affray_json_parse (bytes, nullptr);
}

static void
read_portrait (const char *line, GHashTable *portraits)
{
  g_autoptr (JsonObject) object = parse_object (g_strdup_printf ("{\"portraits\": {%s}}", line));
  g_autoptr (GError) error = nullptr;
  g_autoptr (GHashTable) found = affray_portraits_read_json (&(AffrayJsonFields){ object, &error });
  GHashTableIter iter;
  gpointer id, portrait;

  for (g_hash_table_iter_init (&iter, found); g_hash_table_iter_next (&iter, &id, &portrait);)
    g_hash_table_insert (portraits, g_strdup (id), affray_portrait_ref (portrait));
}

/* A creature whose portrait is damaged is kept without it. */
static void
read_creature (const char *line, GHashTable *portraits, GPtrArray *creatures)
{
  g_autoptr (JsonObject) object = parse_object (g_strdup (line));
  g_autoptr (GError) error = nullptr;
  const AffrayJsonFields fields = { object, &error };

  if (object == nullptr)
    return;

  g_autoptr (AffrayFigureData) creature = affray_figure_data_new (
      "", affray_json_fields_get_keyword (&fields, affray_json_fields_require (&fields, "side"),
                                          affray_side_keywords, AFFRAY_SIDE_FOES));

  creature->line =
      affray_json_fields_get_keyword (&fields, "line", affray_line_keywords, creature->line);
  affray_json_fields_require (&fields, "name");
  if (!g_hash_table_contains (portraits, affray_json_fields_get_text (&fields, "portrait", "")))
    json_object_remove_member (object, "portrait");
  affray_figure_data_read_json (creature, &fields, AFFRAY_FILE_FORMAT, portraits);
  if (error == nullptr)
    g_ptr_array_add (creatures, g_steal_pointer (&creature));
}

AffrayBattleRecord *
affray_library_recover_creatures (GBytes *bytes)
{
  g_autoptr (AffrayBattleRecord) record = affray_battle_record_new (AFFRAY_DEFAULT_RULE_SET);
  g_autoptr (GPtrArray) lines = split_lines (bytes);
  g_autoptr (GHashTable) portraits = g_hash_table_new_full (g_str_hash, g_str_equal, g_free,
                                                            (GDestroyNotify) affray_portrait_unref);

  for (guint i = 0; i < lines->len; i++)
    if (g_str_has_prefix (lines->pdata[i], "\""))
      read_portrait (lines->pdata[i], portraits);

  for (guint i = 0; i < lines->len && record->figures->len < AFFRAY_MAX_FIGURES; i++)
    if (g_str_has_prefix (lines->pdata[i], "{"))
      read_creature (lines->pdata[i], portraits, record->figures);

  return record->figures->len > 0 ? g_steal_pointer (&record) : nullptr;
}
