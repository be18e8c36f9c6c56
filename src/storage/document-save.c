/* Writing a document to the user's file. */

#include "config.h"

#include "storage/battle-file.h"
#include "storage/document-private.h"
#include "storage/drafts.h"
#include "storage/output.h"
#include "storage/portal.h"

#include <glib/gi18n.h>

typedef struct
{
  AffrayBattleRecord *record;
  AffraySaveMode mode;
  /* These depend on earlier saves, and are set when this one starts. */
  GFile *file;
  char *etag;
  char *new_etag;
} SaveJob;

static void start_save (AffrayDocument *self);

static void
save_job_free (SaveJob *save)
{
  g_clear_pointer (&save->record, affray_battle_record_free);
  g_clear_object (&save->file);
  g_free (save->etag);
  g_free (save->new_etag);
  g_free (save);
}

static void
save_in_thread (GTask *task, gpointer, gpointer data, GCancellable *)
{
  SaveJob *save = data;
  GError *error = nullptr;
  g_autoptr (GBytes) bytes = affray_battle_file_write (save->record, &error);

  if (bytes != nullptr &&
      affray_output_replace (save->file, bytes, save->etag, &save->new_etag, &error))
    g_task_return_boolean (task, true);
  else
    g_task_return_error (task, error);
}

static void
apply_save_result (AffrayDocument *self, SaveJob *save)
{
  g_set_object (&self->file, save->file);
  g_free (self->host_uri);
  self->host_uri = affray_portal_query_host_uri (self->file);
  g_free (self->etag);
  self->etag = g_steal_pointer (&save->new_etag);
  g_clear_pointer (&self->saved, affray_battle_record_free);
  self->saved = g_steal_pointer (&save->record);
  self->partly_read = false;

  affray_document_handle_change (self);
  /* The document was closed while it was still modified. */
  if (self->closed && !self->modified && affray_battle_get_branch_count (self->battle) == 0)
    affray_drafts_discard (self->draft_id, nullptr);
}

static void
on_saved (GObject *, GAsyncResult *result, gpointer data)
{
  AffrayDocument *self = data;
  GTask *task = g_queue_peek_head (&self->saves);
  GError *error = nullptr;

  if (g_task_propagate_boolean (G_TASK (result), &error))
    apply_save_result (self, g_task_get_task_data (task));

  g_queue_pop_head (&self->saves);
  if (!g_queue_is_empty (&self->saves))
    start_save (self);

  if (error != nullptr)
    g_task_return_error (task, error);
  else
    g_task_return_boolean (task, true);
  g_object_unref (task);
}

static void
start_save (AffrayDocument *self)
{
  SaveJob *save = g_task_get_task_data (g_queue_peek_head (&self->saves));
  /* The worker task has no reference to @self, so that finalization cannot happen on the worker
   * thread. The queued task has one. */
  g_autoptr (GTask) worker_task = g_task_new (nullptr, nullptr, on_saved, self);

  if (save->mode == AFFRAY_SAVE_CHECKED && self->partly_read)
    {
      g_task_return_new_error (
          worker_task, AFFRAY_FILE_ERROR, AFFRAY_FILE_ERROR_PARTLY_READ,
          _ ("The file goes on past a move that the rules refuse. Saving over it would lose that "
             "move and those after it."));
      return;
    }

  if (save->file == nullptr)
    save->file = g_object_ref (self->file);
  if (save->mode == AFFRAY_SAVE_CHECKED)
    save->etag = g_strdup (self->etag);

  g_task_set_task_data (worker_task, save, nullptr);
  g_task_run_in_thread (worker_task, save_in_thread);
}

/* @file: (nullable): %NULL for the document's own */
static void
queue_save (AffrayDocument *self, GFile *file, AffraySaveMode mode, GAsyncReadyCallback callback,
            gpointer data)
{
  GTask *task = g_task_new (self, nullptr, callback, data);
  SaveJob *save = g_new0 (SaveJob, 1);

  save->record = affray_battle_dup_record (self->battle);
  save->mode = mode;
  g_set_object (&save->file, file);
  g_task_set_task_data (task, save, (GDestroyNotify) save_job_free);

  g_queue_push_tail (&self->saves, task);
  if (self->saves.length == 1)
    start_save (self);
}

void
affray_document_save_async (AffrayDocument *self, AffraySaveMode mode, GAsyncReadyCallback callback,
                            gpointer data)
{
  g_return_if_fail (self->file != nullptr);

  queue_save (self, nullptr, mode, callback, data);
}

void
affray_document_save_as_async (AffrayDocument *self, GFile *file, GAsyncReadyCallback callback,
                               gpointer data)
{
  queue_save (self, file, AFFRAY_SAVE_FORCE, callback, data);
}

bool
affray_document_save_finish (AffrayDocument *self, GAsyncResult *result, GError **error)
{
  return g_task_propagate_boolean (G_TASK (result), error);
}
