#include "config.h"

#include "storage/input.h"

#include <glib/gi18n.h>
#include <string.h>

constexpr int CHUNK_SIZE = 65536;
#define BYTE_ORDER_MARK "\xef\xbb\xbf"

bool
affray_input_check_size (guint64 size, gsize limit, GError **error)
{
  if (size > limit)
    g_set_error (error, AFFRAY_FILE_ERROR, AFFRAY_FILE_ERROR_LIMIT,
                 _ ("It is larger than the limit of %u MiB."), (guint) (limit >> 20));

  return size <= limit;
}

GBytes *
affray_input_read_stream (GInputStream *stream, gsize limit, GCancellable *cancellable,
                          GError **error)
{
  g_autoptr (GByteArray) data = g_byte_array_new ();
  gssize n_read;

  do
    {
      guint length = data->len;

      g_byte_array_set_size (data, length + CHUNK_SIZE);
      n_read = g_input_stream_read (stream, data->data + length, CHUNK_SIZE, cancellable, error);
      if (n_read < 0 || !affray_input_check_size (length + n_read, limit, error))
        return nullptr;
      g_byte_array_set_size (data, length + n_read);
    }
  while (n_read > 0);

  return g_byte_array_free_to_bytes (g_steal_pointer (&data));
}

GBytes *
affray_input_read_file (GFile *file, gsize limit, char **etag, GCancellable *cancellable,
                        GError **error)
{
  g_autoptr (GFileInputStream) stream = g_file_read (file, cancellable, error);
  g_autoptr (GFileInfo) info = nullptr;
  GBytes *bytes;

  if (stream == nullptr)
    return nullptr;

  /* Some GFile implementations do not support this query. */
  info = g_file_input_stream_query_info (
      stream, G_FILE_ATTRIBUTE_STANDARD_SIZE "," G_FILE_ATTRIBUTE_ETAG_VALUE, cancellable, nullptr);
  if (info == nullptr)
    info = g_file_info_new ();

  if (!affray_input_check_size (
          g_file_info_get_attribute_uint64 (info, G_FILE_ATTRIBUTE_STANDARD_SIZE), limit, error))
    return nullptr;

  bytes = affray_input_read_stream (G_INPUT_STREAM (stream), limit, cancellable, error);
  if (bytes != nullptr && etag != nullptr)
    *etag = g_strdup (g_file_info_get_attribute_string (info, G_FILE_ATTRIBUTE_ETAG_VALUE));

  return bytes;
}

const char *
affray_input_get_text (GBytes *bytes, gsize *length)
{
  const char *text = g_bytes_get_data (bytes, length);
  gsize bom_length = strlen (BYTE_ORDER_MARK);

  if (*length < bom_length || memcmp (text, BYTE_ORDER_MARK, bom_length) != 0)
    return text != nullptr ? text : "";

  *length -= bom_length;

  return text + bom_length;
}
