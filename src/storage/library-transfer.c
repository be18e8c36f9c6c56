/* An exported library is a JSON object with a key for each directory of the library, whose value
 * maps each file id to the contents of that file. */

#include "config.h"

#include "storage/library-transfer.h"

#include "storage/battle-file-private.h"
#include "storage/input.h"
#include "storage/json-parse.h"
#include "storage/output.h"

#include <glib/gi18n.h>

#define FORMAT_KEY "affray-library"
constexpr guint FORMAT = 1;
/* The size limit of an exported library, in battle files. */
constexpr guint SIZE_FACTOR = 8;

static bool
read_directory (const AffrayJsonFields *top, AffrayLibraryKind kind, GPtrArray *items)
{
  AffrayJsonFields files = affray_json_fields_get_object (top, affray_library_kind_keywords[kind]);
  g_autoptr (GList) ids = affray_json_fields_list_keys (&files);

  for (GList *id = ids; id != nullptr && affray_json_fields_is_valid (top); id = id->next)
    {
      JsonObject *object = affray_json_fields_get_object (&files, id->data).object;
      g_autoptr (AffrayBattleRecord) record =
          object != nullptr ? affray_battle_file_read_keys (object, nullptr, top->error) : nullptr;
      g_autofree char *excerpt = affray_file_error_excerpt (id->data);

      if (record != nullptr)
        affray_library_files_unpack (kind, id->data, record, items);
      else
        g_prefix_error (top->error, "%s/%s: ", affray_library_kind_keywords[kind], excerpt);
    }

  return affray_json_fields_is_valid (top);
}

GPtrArray *
affray_library_read_export (GBytes *bytes, GError **error)
{
  g_autoptr (JsonObject) root = affray_json_parse_container (bytes, SIZE_FACTOR, error);
  g_autoptr (GPtrArray) items = affray_library_item_array_new ();
  const AffrayJsonFields top = { root, error };
  guint format = affray_json_fields_get_number (&top, FORMAT_KEY, 1, G_MAXINT, 0);

  if (!affray_json_fields_is_valid (&top))
    return nullptr;

  if (format == 0)
    g_set_error_literal (
        error, AFFRAY_FILE_ERROR, AFFRAY_FILE_ERROR_INVALID,
        _ ("It is not an exported library. For a bestiary, use Import Creatures."));
  else if (format > FORMAT)
    g_set_error (error, AFFRAY_FILE_ERROR, AFFRAY_FILE_ERROR_LATER_FORMAT,
                 _ ("It is in format %u, which needs a later version of Affray."), format);

  for (AffrayLibraryKind kind = 0; kind < AFFRAY_N_LIBRARY_KINDS; kind++)
    if (!read_directory (&top, kind, items))
      return nullptr;

  return g_steal_pointer (&items);
}

static void
write_directory (AffrayJsonWriter *writer, AffrayLibraryKind kind, const GPtrArray *items)
{
  g_autoptr (GHashTable) files = affray_library_files_group (items);
  GHashTableIter iter;
  gpointer file_id, file_items;

  affray_json_open_object (writer, affray_library_kind_keywords[kind], AFFRAY_JSON_LINES);
  for (g_hash_table_iter_init (&iter, files);
       g_hash_table_iter_next (&iter, &file_id, &file_items);)
    {
      g_autoptr (AffrayBattleRecord) record = affray_library_files_pack (file_items);

      affray_json_open_object (writer, file_id, AFFRAY_JSON_LINES);
      affray_battle_file_write_keys (record, nullptr, writer);
    }
  affray_json_close (writer);
}

static void
export_in_thread (GTask *task, gpointer file, gpointer data, GCancellable *)
{
  const GPtrArray *items_by_kind = data;
  g_auto (AffrayJsonWriter) writer = { g_string_new (nullptr) };
  g_autoptr (GBytes) bytes = nullptr;
  g_autoptr (GPtrArray) reread = nullptr;
  GError *error = nullptr;

  affray_json_open_object (&writer, nullptr, AFFRAY_JSON_LINES);
  affray_json_add_number (&writer, FORMAT_KEY, FORMAT);
  for (AffrayLibraryKind kind = 0; kind < AFFRAY_N_LIBRARY_KINDS; kind++)
    write_directory (&writer, kind, items_by_kind->pdata[kind]);
  affray_json_close (&writer);
  bytes = g_string_free_to_bytes (g_steal_pointer (&writer.text));

  /* A backup that cannot be imported is an error now, not later. */
  reread = affray_library_read_export (bytes, &error);
  if (reread != nullptr && affray_output_replace (file, bytes, nullptr, nullptr, &error))
    g_task_return_boolean (task, true);
  else
    g_task_return_error (task, error);
}

void
affray_library_export_async (AffrayLibrary *self, GFile *file, GAsyncReadyCallback callback,
                             gpointer data)
{
  g_autoptr (GTask) task = g_task_new (file, nullptr, callback, data);
  GPtrArray *items_by_kind = g_ptr_array_new_with_free_func ((GDestroyNotify) g_ptr_array_unref);

  for (AffrayLibraryKind kind = 0; kind < AFFRAY_N_LIBRARY_KINDS; kind++)
    g_ptr_array_add (items_by_kind, g_ptr_array_ref (affray_library_get_items (self, kind)));

  g_task_set_task_data (task, items_by_kind, (GDestroyNotify) g_ptr_array_unref);
  g_task_run_in_thread (task, export_in_thread);
}

bool
affray_library_export_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_boolean (G_TASK (result), error);
}

static void
read_export_in_thread (GTask *task, gpointer file, gpointer, GCancellable *cancellable)
{
  GError *error = nullptr;
  g_autoptr (GBytes) bytes = affray_input_read_file (file, SIZE_FACTOR * AFFRAY_MAX_FILE_SIZE,
                                                     nullptr, cancellable, &error);
  GPtrArray *items = bytes != nullptr ? affray_library_read_export (bytes, &error) : nullptr;

  if (items != nullptr)
    g_task_return_pointer (task, items, (GDestroyNotify) g_ptr_array_unref);
  else
    g_task_return_error (task, error);
}

void
affray_library_read_export_async (GFile *file, GCancellable *cancellable,
                                  GAsyncReadyCallback callback, gpointer data)
{
  g_autoptr (GTask) task = g_task_new (file, cancellable, callback, data);

  g_task_run_in_thread (task, read_export_in_thread);
}

GPtrArray *
affray_library_read_export_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer (G_TASK (result), error);
}
