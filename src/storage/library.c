#include "model/list-store.h"
#include "storage/library-private.h"
#include "storage/library-writer.h"
#include "storage/output.h"

#include <glib/gstdio.h>

constexpr guint RETRY_INTERVAL_SECONDS = 30;

/* The items of one kind. */
typedef struct
{
  AffrayLibrary *library; /* (not owned) */
  AffrayLibraryKind kind;
  GPtrArray *items;  /* (nullable): %NULL until they are loaded */
  GListStore *model; /* mirrors `items` */

  /* The other two belong to `loader` while it runs. */
  GThread *loader; /* (nullable) */
  GPtrArray *damaged_files;
  guint loaded_source_id;
} Collection;

struct _AffrayLibrary
{
  GObject parent_instance;

  Collection collections[AFFRAY_N_LIBRARY_KINDS];
  GPtrArray *damaged_files;

  AffrayLibraryWriter *writer;
  GError *write_error; /* (nullable) */
  guint retry_source_id;
};

G_DEFINE_FINAL_TYPE (AffrayLibrary, affray_library, G_TYPE_OBJECT)

static guint status_changed_signal, write_failed_signal;

static void start_write (AffrayLibrary *self);

/* @items: (transfer full) */
static void
set_items (Collection *collection, GPtrArray *items)
{
  g_autoptr (GPtrArray) old_items = collection->items;

  collection->items = items;
  affray_list_store_assign (collection->model, items->pdata, items->len);
}

GPtrArray *
affray_library_get_items (AffrayLibrary *self, AffrayLibraryKind kind)
{
  Collection *collection = &self->collections[kind];
  GPtrArray *items;

  if (collection->items != nullptr)
    return collection->items;

  items = collection->loader != nullptr
              ? g_thread_join (g_steal_pointer (&collection->loader))
              : affray_library_files_load (kind, collection->damaged_files);
  g_ptr_array_extend_and_steal (self->damaged_files, g_steal_pointer (&collection->damaged_files));
  set_items (collection, items);
  g_signal_emit (self, status_changed_signal, 0);

  return collection->items;
}

static void
on_loaded (gpointer data)
{
  Collection *collection = data;

  affray_library_get_items (collection->library, collection->kind);
  collection->loaded_source_id = 0;
}

static gpointer
load_in_thread (gpointer data)
{
  Collection *collection = data;
  GPtrArray *items = affray_library_files_load (collection->kind, collection->damaged_files);

  /* Any battle is about to show these. */
  for (guint i = 0; collection->kind == AFFRAY_LIBRARY_PARTY && i < items->len; i++)
    affray_battle_record_decode_portraits (AFFRAY_LIBRARY_ITEM (items->pdata[i])->record);

  collection->loaded_source_id = g_idle_add_once (on_loaded, collection);

  return items;
}

GListModel *
affray_library_get_model (AffrayLibrary *self, AffrayLibraryKind kind)
{
  Collection *collection = &self->collections[kind];

  if (collection->items == nullptr && collection->loader == nullptr)
    collection->loader = g_thread_new ("library-loader", load_in_thread, collection);

  return G_LIST_MODEL (collection->model);
}

bool
affray_library_is_loaded (AffrayLibrary *self, AffrayLibraryKind kind)
{
  return self->collections[kind].items != nullptr;
}

const GPtrArray *
affray_library_get_damaged_files (AffrayLibrary *self)
{
  return self->damaged_files;
}

static bool
set_aside_file (AffrayLibrary *self, const AffrayDamagedFile *file, GError **error)
{
  g_autofree char *new_path = g_strconcat (file->path, AFFRAY_DAMAGED_FILE_SUFFIX, nullptr);

  if (file->recovered_file_id == nullptr)
    return g_rename (file->path, new_path) == 0 ||
           affray_output_set_errno_error (file->path, error);

  g_autoptr (GHashTable) files =
      affray_library_files_group (affray_library_get_items (self, AFFRAY_LIBRARY_CREATURE));

  /* The writer keeps a copy of the damaged file. */
  affray_library_writer_add (self->writer, AFFRAY_LIBRARY_CREATURE, file->recovered_file_id,
                             g_hash_table_lookup (files, file->recovered_file_id));
  start_write (self);

  return true;
}

bool
affray_library_set_aside_damaged_files (AffrayLibrary *self, GError **error)
{
  while (self->damaged_files->len > 0 &&
         set_aside_file (self, self->damaged_files->pdata[0], error))
    g_ptr_array_remove_index (self->damaged_files, 0);

  g_signal_emit (self, status_changed_signal, 0);

  return self->damaged_files->len == 0;
}

void
affray_library_replace_items (AffrayLibrary *self, AffrayLibraryKind kind, GPtrArray *items,
                              const AffrayLibraryChange *inverse)
{
  g_autoptr (GHashTable) files = affray_library_files_group (items);
  g_autoptr (GHashTable) queued_ids = g_hash_table_new (g_str_hash, g_str_equal);
  const GPtrArray *const changed_items[] = { inverse->removed, inverse->added };

  /* Files that gain items come first, so an interruption cannot lose an item that changes files. */
  for (guint pass = 0; pass < G_N_ELEMENTS (changed_items); pass++)
    for (guint i = 0; i < changed_items[pass]->len; i++)
      {
        const AffrayLibraryItem *item = changed_items[pass]->pdata[i];

        if (item->kind == kind && g_hash_table_add (queued_ids, item->file_id))
          affray_library_writer_add (self->writer, kind, item->file_id,
                                     g_hash_table_lookup (files, item->file_id));
      }

  start_write (self);
  set_items (&self->collections[kind], items);
}

static void
on_retry_timeout (gpointer data)
{
  AffrayLibrary *self = data;

  self->retry_source_id = 0;
  start_write (self);
}

/* @error: (nullable) */
static void
set_write_error (AffrayLibrary *self, const GError *error)
{
  bool had_error = self->write_error != nullptr;

  g_clear_error (&self->write_error);
  g_clear_handle_id (&self->retry_source_id, g_source_remove);
  if (error != nullptr)
    {
      self->write_error = g_error_copy (error);
      self->retry_source_id =
          g_timeout_add_once (RETRY_INTERVAL_SECONDS * 1000, on_retry_timeout, self);
    }

  if (had_error || error != nullptr)
    g_signal_emit (self, status_changed_signal, 0);
  if (!had_error && error != nullptr)
    g_signal_emit (self, write_failed_signal, 0, error);
}

static void
on_written (GObject *, GAsyncResult *result, gpointer data)
{
  g_autoptr (AffrayLibrary) self = data;
  g_autoptr (GError) error = nullptr;

  set_write_error (self, affray_library_writer_commit_finish (result, &error) ? nullptr : error);
}

static void
start_write (AffrayLibrary *self)
{
  affray_library_writer_commit_async (self->writer, on_written, g_object_ref (self));
}

const GError *
affray_library_get_write_error (AffrayLibrary *self)
{
  return self->write_error;
}

bool
affray_library_flush (AffrayLibrary *self, GError **error)
{
  return affray_library_writer_commit (self->writer, error);
}

static void
affray_library_dispose (GObject *object)
{
  AffrayLibrary *self = AFFRAY_LIBRARY (object);

  for (AffrayLibraryKind kind = 0; kind < AFFRAY_N_LIBRARY_KINDS; kind++)
    {
      if (self->collections[kind].loader != nullptr)
        affray_library_get_items (self, kind);
      g_clear_handle_id (&self->collections[kind].loaded_source_id, g_source_remove);
    }
  g_clear_handle_id (&self->retry_source_id, g_source_remove);

  G_OBJECT_CLASS (affray_library_parent_class)->dispose (object);
}

static void
affray_library_finalize (GObject *object)
{
  AffrayLibrary *self = AFFRAY_LIBRARY (object);

  for (AffrayLibraryKind kind = 0; kind < AFFRAY_N_LIBRARY_KINDS; kind++)
    {
      g_clear_pointer (&self->collections[kind].items, g_ptr_array_unref);
      g_clear_pointer (&self->collections[kind].damaged_files, g_ptr_array_unref);
      g_object_unref (self->collections[kind].model);
    }
  g_ptr_array_unref (self->damaged_files);
  affray_library_writer_free (self->writer);
  g_clear_error (&self->write_error);

  G_OBJECT_CLASS (affray_library_parent_class)->finalize (object);
}

static void
affray_library_class_init (AffrayLibraryClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = affray_library_dispose;
  G_OBJECT_CLASS (klass)->finalize = affray_library_finalize;

  status_changed_signal = g_signal_new ("status-changed", AFFRAY_TYPE_LIBRARY, G_SIGNAL_RUN_LAST, 0,
                                        nullptr, nullptr, nullptr, G_TYPE_NONE, 0);
  write_failed_signal = g_signal_new ("write-failed", AFFRAY_TYPE_LIBRARY, G_SIGNAL_RUN_LAST, 0,
                                      nullptr, nullptr, nullptr, G_TYPE_NONE, 1, G_TYPE_ERROR);
}

static void
affray_library_init (AffrayLibrary *self)
{
  for (AffrayLibraryKind kind = 0; kind < AFFRAY_N_LIBRARY_KINDS; kind++)
    self->collections[kind] = (Collection){
      .library = self,
      .kind = kind,
      .model = g_list_store_new (AFFRAY_TYPE_LIBRARY_ITEM),
      .damaged_files = affray_damaged_file_array_new (),
    };
  self->damaged_files = affray_damaged_file_array_new ();
  self->writer = affray_library_writer_new ();
}

AffrayLibrary *
affray_library_new (void)
{
  return g_object_new (AFFRAY_TYPE_LIBRARY, nullptr);
}

AffrayLibrary *
affray_library_get_default (void)
{
  static AffrayLibrary *library;

  if (library == nullptr)
    library = affray_library_new ();

  return library;
}
