#include "model/portrait.h"

constexpr gsize ID_LENGTH = 20;

struct _AffrayPortrait
{
  GBytes *encoded;
  char id[ID_LENGTH + 1];
};

/* It holds a pixbuf rather than a Cairo surface, to which a PDF would attach its own data. */
typedef struct
{
  char id[ID_LENGTH + 1];
  gsize is_decoded;  /* for g_once_init_enter() */
  GdkPixbuf *pixbuf; /* (nullable) */
} CacheEntry;

AffrayPortrait *
affray_portrait_new (GBytes *encoded)
{
  AffrayPortrait *self = g_atomic_rc_box_new0 (AffrayPortrait);
  g_autofree char *checksum = g_compute_checksum_for_bytes (G_CHECKSUM_SHA1, encoded);

  self->encoded = g_bytes_ref (encoded);
  g_strlcpy (self->id, checksum, sizeof self->id);

  return self;
}

AffrayPortrait *
affray_portrait_ref (AffrayPortrait *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear_portrait (AffrayPortrait *self)
{
  g_bytes_unref (self->encoded);
}

void
affray_portrait_unref (AffrayPortrait *self)
{
  g_atomic_rc_box_release_full (self, (GDestroyNotify) clear_portrait);
}

const char *
affray_portrait_get_id (const AffrayPortrait *self)
{
  return self->id;
}

GBytes *
affray_portrait_get_bytes (const AffrayPortrait *self)
{
  return self->encoded;
}

static void
cache_entry_clear (CacheEntry *entry)
{
  g_clear_object (&entry->pixbuf);
}

static void
cache_entry_unref (CacheEntry *entry)
{
  g_atomic_rc_box_release_full (entry, (GDestroyNotify) cache_entry_clear);
}

/* Returns: (transfer full): the entry for @id, which is added if it is missing */
static CacheEntry *
acquire_cache_entry (const char *id)
{
  static GMutex mutex;
  static GQueue entries; /* the most recently used first */
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&mutex);
  GList *link = entries.head;

  while (link != nullptr && !g_str_equal (((CacheEntry *) link->data)->id, id))
    link = link->next;

  if (link != nullptr)
    {
      g_queue_unlink (&entries, link);
      g_queue_push_head_link (&entries, link);
    }
  else
    {
      CacheEntry *entry = g_atomic_rc_box_new0 (CacheEntry);

      g_strlcpy (entry->id, id, sizeof entry->id);
      g_queue_push_head (&entries, entry);
      if (entries.length > AFFRAY_MAX_CACHED_PORTRAITS)
        cache_entry_unref (g_queue_pop_tail (&entries));
    }

  return g_atomic_rc_box_acquire (entries.head->data);
}

GdkPixbuf *
affray_portrait_decode (const AffrayPortrait *self)
{
  CacheEntry *entry = acquire_cache_entry (self->id);
  GdkPixbuf *pixbuf = nullptr;

  /* A second thread that needs this portrait waits here for the first. */
  if (g_once_init_enter (&entry->is_decoded))
    {
      g_autoptr (GInputStream) stream = g_memory_input_stream_new_from_bytes (self->encoded);

      entry->pixbuf = gdk_pixbuf_new_from_stream (stream, nullptr, nullptr);
      g_once_init_leave (&entry->is_decoded, true);
    }

  g_set_object (&pixbuf, entry->pixbuf);
  cache_entry_unref (entry);

  return pixbuf;
}

void
affray_portrait_preload (const AffrayPortrait *self)
{
  GdkPixbuf *pixbuf = affray_portrait_decode (self);

  g_clear_object (&pixbuf);
}
