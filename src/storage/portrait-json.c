#include "config.h"

#include "storage/portrait-json.h"

#include "storage/image-header.h"

#include <glib/gi18n.h>

/* Only the header is read, so that parsing a battle file runs no image decoder. */
static bool
is_portrait (GBytes *bytes)
{
  AffrayImageHeader header = affray_image_header_read (bytes);

  return (header.type == AFFRAY_IMAGE_PNG || header.type == AFFRAY_IMAGE_JPEG) &&
         MAX (header.width, header.height) <= AFFRAY_PORTRAIT_SIZE;
}

GHashTable *
affray_portraits_read_json (const AffrayJsonFields *top)
{
  GHashTable *portraits = g_hash_table_new_full (g_str_hash, g_str_equal, g_free,
                                                 (GDestroyNotify) affray_portrait_unref);
  AffrayJsonFields fields = affray_json_fields_get_object (top, "portraits");
  g_autoptr (GList) keys = affray_json_fields_list_keys (&fields);

  for (GList *key = keys; key != nullptr && affray_json_fields_is_valid (top); key = key->next)
    {
      gsize size;
      guint8 *data = g_base64_decode (affray_json_fields_get_text (&fields, key->data, ""), &size);
      g_autoptr (GBytes) bytes = g_bytes_new_take (data, size);

      if (is_portrait (bytes))
        g_hash_table_insert (portraits, g_strdup (key->data), affray_portrait_new (bytes));
      else
        affray_json_fields_set_error (
            &fields, key->data,
            _ ("A portrait must be a PNG or JPEG image in base64, at most %u "
               "pixels wide and high."),
            AFFRAY_PORTRAIT_SIZE);
    }

  return portraits;
}

static void
write_portrait (const AffrayFigureData *figure_data, GHashTable *written_ids,
                AffrayJsonWriter *writer)
{
  g_autofree char *encoded = nullptr;
  const char *id;
  GBytes *bytes;

  if (figure_data->portrait == nullptr)
    return;

  id = affray_portrait_get_id (figure_data->portrait);
  if (!g_hash_table_add (written_ids, (gpointer) id))
    return;
  if (g_hash_table_size (written_ids) == 1)
    affray_json_open_object (writer, "portraits", AFFRAY_JSON_LINES);

  bytes = affray_portrait_get_bytes (figure_data->portrait);
  encoded = g_base64_encode (g_bytes_get_data (bytes, nullptr), g_bytes_get_size (bytes));
  affray_json_add_text (writer, id, encoded);
}

void
affray_portraits_write_json (const GPtrArray *figure_data_array, AffrayJsonWriter *writer)
{
  g_autoptr (GHashTable) written_ids = g_hash_table_new (g_str_hash, g_str_equal);

  for (guint i = 0; i < figure_data_array->len; i++)
    write_portrait (figure_data_array->pdata[i], written_ids, writer);

  if (g_hash_table_size (written_ids) > 0)
    affray_json_close (writer);
}
