#include "print/tasks.h"

#include "storage/output.h"

typedef struct
{
  AffrayBattleRecord *record;
  AffrayPrintOptions options;
  AffrayProgress *progress;
  AffrayFormat format;
  GFile *file;
} TaskData;

static TaskData *
task_data_new (const AffrayBattleRecord *record, const AffrayPrintOptions *options,
               AffrayProgress *progress)
{
  TaskData *self = g_new0 (TaskData, 1);

  self->record = affray_battle_record_copy (record, record->move_records->len);
  self->options = *options;
  self->progress = progress != nullptr ? affray_progress_ref (progress) : nullptr;

  return self;
}

static void
task_data_free (TaskData *self)
{
  affray_battle_record_free (self->record);
  g_clear_pointer (&self->progress, affray_progress_unref);
  g_clear_object (&self->file);
  g_free (self);
}

/* @task_data: (transfer full) */
static void
start_task (TaskData *task_data, GTaskThreadFunc thread_func, gpointer source_object,
            GAsyncReadyCallback callback, gpointer data)
{
  g_autoptr (GTask) task = g_task_new (source_object, nullptr, callback, data);

  g_task_set_task_data (task, task_data, (GDestroyNotify) task_data_free);
  g_task_run_in_thread (task, thread_func);
}

static void
run_layout_thread (GTask *task, gpointer, gpointer data, GCancellable *)
{
  TaskData *task_data = data;
  GError *error = nullptr;
  AffrayPrintout *printout =
      affray_printout_new (task_data->record, &task_data->options, task_data->progress, &error);

  if (printout != nullptr)
    g_task_return_pointer (task, printout, (GDestroyNotify) affray_printout_free);
  else
    g_task_return_error (task, error);
}

void
affray_printout_new_async (const AffrayBattleRecord *record, const AffrayPrintOptions *options,
                           AffrayProgress *progress, gpointer source_object,
                           GAsyncReadyCallback callback, gpointer data)
{
  start_task (task_data_new (record, options, progress), run_layout_thread, source_object, callback,
              data);
}

AffrayPrintout *
affray_printout_new_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer (G_TASK (result), error);
}

static void
run_export_thread (GTask *task, gpointer, gpointer data, GCancellable *)
{
  TaskData *task_data = data;
  GError *error = nullptr;
  g_autoptr (GBytes) bytes = affray_export_to_bytes (
      task_data->record, &task_data->options, task_data->format, task_data->progress, &error);

  if (bytes != nullptr &&
      (task_data->file == nullptr ||
       affray_output_replace (task_data->file, bytes, nullptr, nullptr, &error)))
    g_task_return_pointer (task, g_steal_pointer (&bytes), (GDestroyNotify) g_bytes_unref);
  else
    g_task_return_error (task, error);
}

void
affray_export_async (const AffrayBattleRecord *record, const AffrayPrintOptions *options,
                     AffrayFormat format, GFile *file, AffrayProgress *progress,
                     gpointer source_object, GAsyncReadyCallback callback, gpointer data)
{
  TaskData *task_data = task_data_new (record, options, progress);

  task_data->format = format;
  g_set_object (&task_data->file, file);
  start_task (task_data, run_export_thread, source_object, callback, data);
}

GBytes *
affray_export_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer (G_TASK (result), error);
}
