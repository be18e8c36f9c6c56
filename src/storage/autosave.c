#include "storage/autosave.h"

#include "storage/drafts.h"

/* Long enough to coalesce a burst of changes and to avoid a move's animation, and short enough
 * for the write to finish within a second. */
constexpr int DELAY_MS = 300;
constexpr int FIRST_RETRY_MS = 500;
constexpr int MAX_RETRY_MS = 30000;

struct _AffrayAutosave
{
  GObject parent_instance;

  AffraySnapshotFunc snapshot;
  GObject *owner; /* %NULL once stopped */
  GError *error;
  guint64 version;           /* incremented on each change of the document */
  guint64 confirmed_version; /* the last version that is known to be on disk */
  bool is_writing;
  guint timeout_id;
  guint retry_ms; /* 0 unless the timer is for a retry */
  guint failure_count;

  /* Shared with the worker. */
  GMutex mutex;
  AffrayDraftDirectory *directory; /* %NULL once stopped */
  guint64 disk_version;
  int serial;
};

typedef struct
{
  AffrayDraft *draft;
  guint64 version;
} WriteJob;

static guint error_changed_signal;
static int last_serial;

G_DEFINE_FINAL_TYPE (AffrayAutosave, affray_autosave, G_TYPE_OBJECT)

static void schedule_timeout (AffrayAutosave *self, guint retry_ms);

static void
affray_autosave_finalize (GObject *object)
{
  AffrayAutosave *self = AFFRAY_AUTOSAVE (object);

  affray_autosave_stop (self);
  g_clear_error (&self->error);
  g_mutex_clear (&self->mutex);

  G_OBJECT_CLASS (affray_autosave_parent_class)->finalize (object);
}

static void
affray_autosave_class_init (AffrayAutosaveClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = affray_autosave_finalize;

  error_changed_signal = g_signal_new ("error-changed", AFFRAY_TYPE_AUTOSAVE, G_SIGNAL_RUN_LAST, 0,
                                       nullptr, nullptr, nullptr, G_TYPE_NONE, 0);
}

static void
affray_autosave_init (AffrayAutosave *self)
{
  g_mutex_init (&self->mutex);
  self->serial = g_atomic_int_add (&last_serial, 1) + 1;
}

AffrayAutosave *
affray_autosave_new (AffrayDraftDirectory *directory, AffraySnapshotFunc snapshot, GObject *owner)
{
  AffrayAutosave *self = g_object_new (AFFRAY_TYPE_AUTOSAVE, nullptr);

  self->directory = directory;
  self->snapshot = snapshot;
  self->owner = owner;

  return self;
}

const GError *
affray_autosave_get_error (AffrayAutosave *self)
{
  return self->error;
}

static WriteJob *
write_job_new (AffrayAutosave *self)
{
  WriteJob *job = g_new (WriteJob, 1);

  *job = (WriteJob){ self->snapshot (self->owner), self->version };

  return job;
}

static void
write_job_free (WriteJob *job)
{
  affray_draft_free (job->draft);
  g_free (job);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (WriteJob, write_job_free)

/* Any thread. */
static bool
run_write_job (AffrayAutosave *self, const WriteJob *job, GError **error)
{
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->mutex);

  /* A flush may already have written a newer version. */
  if (self->directory == nullptr || job->version <= self->disk_version)
    return true;

  if (!affray_draft_directory_write (self->directory, job->draft, error))
    return false;

  /* Mark the draft as current after its first write, unless a newer document exists by then. */
  if (self->disk_version == 0 && self->serial == g_atomic_int_get (&last_serial) &&
      !affray_drafts_set_current (affray_draft_directory_get_id (self->directory), error))
    return false;

  self->disk_version = job->version;

  return true;
}

/* @error: (nullable): why the job failed */
static void
finish_write_job (AffrayAutosave *self, const WriteJob *job, const GError *error)
{
  g_autoptr (GError) old_error = nullptr;

  if (self->owner == nullptr || job->version <= self->confirmed_version)
    return;

  old_error = g_steal_pointer (&self->error);
  if (error != nullptr)
    {
      guint delay = FIRST_RETRY_MS << MIN (self->failure_count, 8);

      self->error = g_error_copy (error);
      self->failure_count++;
      schedule_timeout (self, job->version == self->version ? MIN (delay, MAX_RETRY_MS) : 0);
    }
  else
    {
      self->confirmed_version = job->version;
      self->failure_count = 0;
    }

  /* Compare codes only: the message may contain the name of a temporary file. */
  if (error != nullptr ? !g_error_matches (old_error, error->domain, error->code)
                       : old_error != nullptr)
    g_signal_emit (self, error_changed_signal, 0);
}

static void
write_in_thread (GTask *task, gpointer source, gpointer job, GCancellable *)
{
  GError *error = nullptr;

  if (run_write_job (source, job, &error))
    g_task_return_boolean (task, true);
  else
    g_task_return_error (task, error);
}

static void
on_written (GObject *source, GAsyncResult *result, gpointer)
{
  AffrayAutosave *self = AFFRAY_AUTOSAVE (source);
  g_autoptr (GError) error = nullptr;

  self->is_writing = false;
  g_task_propagate_boolean (G_TASK (result), &error);
  finish_write_job (self, g_task_get_task_data (G_TASK (result)), error);
  if (self->timeout_id == 0)
    schedule_timeout (self, 0);
}

static void
on_timeout (gpointer data)
{
  AffrayAutosave *self = data;
  g_autoptr (GTask) task = g_task_new (self, nullptr, on_written, nullptr);

  self->timeout_id = 0;
  self->is_writing = true;
  g_task_set_task_data (task, write_job_new (self), (GDestroyNotify) write_job_free);
  g_task_set_priority (task, G_PRIORITY_HIGH);
  g_task_run_in_thread (task, write_in_thread);
}

/* @retry_ms: 0 for DELAY_MS, which further changes do not extend */
static void
schedule_timeout (AffrayAutosave *self, guint retry_ms)
{
  if (self->owner == nullptr || self->is_writing || self->confirmed_version == self->version ||
      (self->timeout_id != 0 && self->retry_ms == 0))
    return;

  g_clear_handle_id (&self->timeout_id, g_source_remove);
  self->retry_ms = retry_ms;
  self->timeout_id = g_timeout_add_once (retry_ms > 0 ? retry_ms : DELAY_MS, on_timeout, self);
}

void
affray_autosave_schedule_write (AffrayAutosave *self)
{
  self->version++;
  schedule_timeout (self, 0);
}

bool
affray_autosave_flush (AffrayAutosave *self, GError **error)
{
  g_autoptr (WriteJob) job = nullptr;
  GError *cause = nullptr;

  if (self->owner == nullptr || self->confirmed_version == self->version)
    return true;

  g_clear_handle_id (&self->timeout_id, g_source_remove);
  job = write_job_new (self);
  run_write_job (self, job, &cause);
  finish_write_job (self, job, cause);
  if (cause == nullptr)
    return true;

  g_propagate_error (error, cause);

  return false;
}

void
affray_autosave_stop (AffrayAutosave *self)
{
  self->owner = nullptr;
  g_clear_handle_id (&self->timeout_id, g_source_remove);

  g_mutex_lock (&self->mutex);
  g_clear_pointer (&self->directory, affray_draft_directory_free);
  g_mutex_unlock (&self->mutex);
}
