/* Imports portraits from the clipboard and from drops. It reads the encoded bytes, since decoding
 * by GDK would bypass the size limits. */

#pragma once

#include "model/portrait.h"

#include <gtk/gtk.h>

/* Returns: (transfer full): images, and files that may be images */
GdkContentFormats *affray_portrait_dup_formats (void);

void affray_portrait_paste_async (GdkClipboard *clipboard, GCancellable *cancellable,
                                  GAsyncReadyCallback callback, gpointer data);
/* It also finishes the drop. */
void affray_portrait_drop_async (GdkDrop *drop, GCancellable *cancellable,
                                 GAsyncReadyCallback callback, gpointer data);
/* Finishes either operation.
 * Returns: (transfer full) (nullable) */
[[nodiscard]] AffrayPortrait *affray_portrait_transfer_finish (GAsyncResult *result,
                                                               GError **error);
