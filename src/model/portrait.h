/* AffrayPortrait: a figure's image, as the small PNG or JPEG that a battle file stores. It is
 * immutable and reference counted, and any thread may use it. */

#pragma once

#include <gdk-pixbuf/gdk-pixbuf.h>

/* The longest side, in pixels, of a stored portrait. */
#define AFFRAY_PORTRAIT_SIZE 384
/* This bounds the decoded pixels at 72 MiB. */
constexpr guint AFFRAY_MAX_CACHED_PORTRAITS = 128;

typedef struct _AffrayPortrait AffrayPortrait;

/* Returns: (transfer full): a portrait that holds a reference on @encoded */
AffrayPortrait *affray_portrait_new (GBytes *encoded);
AffrayPortrait *affray_portrait_ref (AffrayPortrait *self);
void affray_portrait_unref (AffrayPortrait *self);

/* Returns: (transfer none): a checksum of the encoded image */
const char *affray_portrait_get_id (const AffrayPortrait *self);
/* Returns: (transfer none) */
GBytes *affray_portrait_get_bytes (const AffrayPortrait *self);
/* Decoding can be a call to another process, so all threads share a cache of the most recently used
 * portraits, by id. This decodes on the calling thread after a miss.
 * Returns: (transfer full) (nullable): pixels that must not be modified, or %NULL if the image is
 * damaged */
[[nodiscard]] GdkPixbuf *affray_portrait_decode (const AffrayPortrait *self);
/* Adds the portrait to that cache. Call it on a worker thread, before the portrait is painted. */
void affray_portrait_preload (const AffrayPortrait *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (AffrayPortrait, affray_portrait_unref)
