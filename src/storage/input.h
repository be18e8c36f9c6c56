/* Reading input of a limited size. Any thread may call these. */

#pragma once

#include "storage/error.h"

#include <gio/gio.h>

/* @limit: a whole number of MiB, in bytes
 * @error: %AFFRAY_FILE_ERROR_LIMIT */
[[nodiscard]] bool affray_input_check_size (guint64 size, gsize limit, GError **error);

/* Each returns (transfer full) (nullable), and stops as soon as the input is past @limit. */
[[nodiscard]] GBytes *affray_input_read_stream (GInputStream *stream, gsize limit,
                                                GCancellable *cancellable, GError **error);
/* @etag: (out) (optional) (nullable) (transfer full) */
[[nodiscard]] GBytes *affray_input_read_file (GFile *file, gsize limit, char **etag,
                                              GCancellable *cancellable, GError **error);

/* Returns: (transfer none): the bytes after any UTF-8 byte order mark; not nul-terminated */
const char *affray_input_get_text (GBytes *bytes, gsize *length);
