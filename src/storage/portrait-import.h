/* Creates a portrait from a PNG, JPEG, WebP or SVG image on a worker thread. The image is rotated
 * upright, cropped to a square and scaled down. Metadata, such as a location, is discarded. */

#pragma once

#include "model/portrait.h"
#include "storage/error.h"

/* Each is checked before anything is decoded. */
#define AFFRAY_MAX_IMAGE_SIZE ((gsize) 64 * 1024 * 1024)
#define AFFRAY_MAX_SVG_SIZE ((gsize) 4 * 1024 * 1024)
#define AFFRAY_MAX_IMAGE_MEGAPIXELS 65

/* For a file chooser's filter. %NULL-terminated. */
extern const char *const affray_portrait_mime_types[];

/* Blocks the calling thread.
 * Returns: (transfer full) (nullable) */
[[nodiscard]] AffrayPortrait *affray_portrait_import_bytes (GBytes *bytes, GError **error);

void affray_portrait_import_file_async (GFile *file, GCancellable *cancellable,
                                        GAsyncReadyCallback callback, gpointer data);
void affray_portrait_import_bytes_async (GBytes *bytes, GCancellable *cancellable,
                                         GAsyncReadyCallback callback, gpointer data);
/* Finishes either import.
 * Returns: (transfer full) (nullable) */
[[nodiscard]] AffrayPortrait *affray_portrait_import_finish (GAsyncResult *result, GError **error);
