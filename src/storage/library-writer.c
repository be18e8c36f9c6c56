#include "storage/library-writer.h"

typedef struct
{
  AffrayLibraryKind kind;
  char *file_id;
  GPtrArray *items; /* (element-type AffrayLibraryItem) */
} FileContents;

struct _AffrayLibraryWriter
{
  GThreadPool *pool;    /* (nullable): created on demand */
  GPtrArray *batch;     /* (element-type FileContents) */
  GPtrArray *unwritten; /* (element-type FileContents): belongs to the worker while it exists */
};

static void
free_file_contents (FileContents *contents)
{
  g_free (contents->file_id);
  g_ptr_array_unref (contents->items);
  g_free (contents);
}

static GPtrArray *
create_batch (void)
{
  return g_ptr_array_new_with_free_func ((GDestroyNotify) free_file_contents);
}

static gboolean
is_same_file (gconstpointer first, gconstpointer second)
{
  const FileContents *a = first, *b = second;

  return a->kind == b->kind && g_str_equal (a->file_id, b->file_id);
}

/* Empties @batch. */
static bool
write_batch (AffrayLibraryWriter *self, GPtrArray *batch, GError **error)
{
  bool is_complete = true;
  guint index;

  while (batch->len > 0)
    {
      if (g_ptr_array_find_with_equal_func (self->unwritten, batch->pdata[0], is_same_file, &index))
        g_ptr_array_remove_index (self->unwritten, index);
      g_ptr_array_add (self->unwritten, g_ptr_array_steal_index (batch, 0));
    }

  for (index = 0; index < self->unwritten->len;)
    {
      const FileContents *contents = self->unwritten->pdata[index];

      if (affray_library_files_write (contents->kind, contents->file_id, contents->items,
                                      is_complete ? error : nullptr))
        {
          g_ptr_array_remove_index (self->unwritten, index);
        }
      else
        {
          is_complete = false;
          index++;
        }
    }

  return is_complete;
}

static void
run_task (gpointer item, gpointer self)
{
  g_autoptr (GTask) task = item;
  GError *error = nullptr;

  if (write_batch (self, g_task_get_task_data (task), &error))
    g_task_return_boolean (task, true);
  else
    g_task_return_error (task, error);
}

static void
join_worker (AffrayLibraryWriter *self)
{
  if (self->pool != nullptr)
    g_thread_pool_free (g_steal_pointer (&self->pool), false, true);
}

AffrayLibraryWriter *
affray_library_writer_new (void)
{
  AffrayLibraryWriter *self = g_new0 (AffrayLibraryWriter, 1);

  self->batch = create_batch ();
  self->unwritten = create_batch ();

  return self;
}

void
affray_library_writer_free (AffrayLibraryWriter *self)
{
  join_worker (self);
  g_ptr_array_unref (self->batch);
  g_ptr_array_unref (self->unwritten);
  g_free (self);
}

void
affray_library_writer_add (AffrayLibraryWriter *self, AffrayLibraryKind kind, const char *file_id,
                           GPtrArray *items)
{
  FileContents *contents = g_new (FileContents, 1);

  *contents = (FileContents){ kind, g_strdup (file_id),
                              items != nullptr ? g_ptr_array_ref (items) : g_ptr_array_new () };
  g_ptr_array_add (self->batch, contents);
}

void
affray_library_writer_commit_async (AffrayLibraryWriter *self, GAsyncReadyCallback callback,
                                    gpointer data)
{
  GTask *task = g_task_new (nullptr, nullptr, callback, data);

  if (self->pool == nullptr)
    self->pool = g_thread_pool_new (run_task, self, 1, false, nullptr);

  g_task_set_task_data (task, self->batch, (GDestroyNotify) g_ptr_array_unref);
  self->batch = create_batch ();
  g_thread_pool_push (self->pool, task, nullptr);
}

bool
affray_library_writer_commit_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_boolean (G_TASK (result), error);
}

bool
affray_library_writer_commit (AffrayLibraryWriter *self, GError **error)
{
  join_worker (self);

  return write_batch (self, self->batch, error);
}
