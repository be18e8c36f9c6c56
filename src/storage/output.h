/* Atomic file replacement: any failure leaves the previous contents intact. Any thread may call
 * these. */

#pragma once

#include "storage/error.h"

#include <gio/gio.h>

/* Keeps the mode of a local file, and its owner and extended attributes where that is permitted.
 * @etag: (nullable): fail with %AFFRAY_FILE_ERROR_CHANGED if the file is there with another one
 * @new_etag: (out) (optional) (nullable) (transfer full) */
[[nodiscard]] bool affray_output_replace (GFile *file, GBytes *bytes, const char *etag,
                                          char **new_etag, GError **error);

/* Returns: (transfer full) (nullable): the etag of @file as it is now */
[[nodiscard]] char *affray_output_query_etag (GFile *file, GError **error);

/* Writes the new file @path durably, accessible only to the user. This one is not atomic. */
[[nodiscard]] bool affray_output_write (const char *path, GBytes *bytes, GError **error);

/* Creates the directory @path and its parents, accessible only to the user. */
[[nodiscard]] bool affray_output_make_directory (const char *path, GError **error);

/* Sets a %G_IO_ERROR from errno.
 * Returns: %FALSE */
[[nodiscard]] bool affray_output_set_errno_error (const char *path, GError **error);
