/* The constructors of AffrayDocument: new, open and restore. */

#include "config.h"

#include "storage/battle-file.h"
#include "storage/document-private.h"
#include "storage/drafts.h"
#include "storage/output.h"
#include "storage/portal.h"

#include <glib/gi18n.h>

/* How the file of a restored draft differs from the version that the draft was based on. */
typedef enum
{
  FILE_STATE_UNCHANGED,
  FILE_STATE_RELOADED,   /* it is newer, and has replaced a draft with nothing to keep */
  FILE_STATE_NEWER,      /* it is newer, and the draft is shown */
  FILE_STATE_UNREADABLE, /* it is missing or damaged, so the draft is the only copy */
} FileState;

/* The result of the blocking part of opening a file or a draft. Any thread may compute it. */
typedef struct
{
  AffrayDraftDirectory *directory;
  AffrayDraft *draft; /* for a file, what its first draft would be */
  AffrayHistory *history;
  GError *refusal;
  char *unsaved_draft;
  FileState file_state;
} OpenResult;

static void
open_result_free (OpenResult *open_result)
{
  g_clear_pointer (&open_result->directory, affray_draft_directory_free);
  affray_draft_free (open_result->draft);
  g_clear_pointer (&open_result->history, affray_history_free);
  g_clear_error (&open_result->refusal);
  g_free (open_result->unsaved_draft);
  g_free (open_result);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (OpenResult, open_result_free)

static AffrayDocument *
new_for_record (const AffrayBattleRecord *record, bool modified)
{
  AffrayDocument *self = affray_document_assemble (affray_battle_new_for_record (record),
                                                   affray_draft_directory_new (nullptr), modified);

  affray_document_handle_change (self);

  return self;
}

AffrayDocument *
affray_document_new (const AffrayBattleRecord *record)
{
  return new_for_record (record, true);
}

AffrayDocument *
affray_document_new_example (const AffrayBattleRecord *record)
{
  return new_for_record (record, false);
}

/* Takes ownership of @directory and @draft. */
static OpenResult *
open_result_new (AffrayDraftDirectory *directory, AffrayDraft *draft)
{
  OpenResult *open_result = g_new0 (OpenResult, 1);

  open_result->directory = directory;
  open_result->draft = draft;
  open_result->history = affray_history_new (draft->record, &open_result->refusal);
  affray_battle_record_decode_portraits (draft->record);

  return open_result;
}

/* Returns: (transfer full) (nullable): the first draft of @file */
static AffrayDraft *
load_file_as_draft (GFile *file, GCancellable *cancellable, GError **error)
{
  g_autoptr (AffrayDraft) draft = g_new0 (AffrayDraft, 1);

  draft->uri = g_file_get_uri (file);
  draft->host_uri = affray_portal_query_host_uri (file);
  draft->record = affray_battle_file_load (file, &draft->etag, cancellable, error);

  return draft->record != nullptr ? g_steal_pointer (&draft) : nullptr;
}

/* Compares *@draft with its file. It replaces a draft that has nothing to keep by the newer file,
 * and marks any other draft that differs from its file as modified, so that closing keeps it. */
static FileState
reconcile_with_file (AffrayDraft **draft)
{
  if ((*draft)->uri == nullptr || (*draft)->etag == nullptr)
    return FILE_STATE_UNCHANGED;

  g_autoptr (GFile) file = g_file_new_for_uri ((*draft)->uri);
  g_autoptr (GError) error = nullptr;
  g_autofree char *etag = affray_output_query_etag (file, &error);
  bool is_missing =
      g_error_matches (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND) && !affray_portal_is_expired (file);

  if (!is_missing && (etag == nullptr || g_str_equal (etag, (*draft)->etag)))
    return FILE_STATE_UNCHANGED;

  g_autoptr (AffrayDraft) newer = load_file_as_draft (file, nullptr, nullptr);

  if (newer != nullptr && !affray_draft_has_unsaved_data (*draft))
    {
      affray_draft_free (*draft);
      *draft = g_steal_pointer (&newer);
      return FILE_STATE_RELOADED;
    }

  (*draft)->modified = true;

  return newer != nullptr ? FILE_STATE_NEWER : FILE_STATE_UNREADABLE;
}

/* @uri: (nullable): replaces the URI in the draft, which may have expired */
static OpenResult *
read_draft (const char *id, const char *uri, GError **error)
{
  g_autoptr (AffrayDraftDirectory) directory = affray_draft_directory_new (id);
  AffrayDraft *draft = affray_draft_directory_lock (directory, error)
                           ? affray_draft_directory_load (directory, error)
                           : nullptr;

  if (draft == nullptr)
    return nullptr;

  if (uri != nullptr)
    {
      g_free (draft->uri);
      draft->uri = g_strdup (uri);
    }

  FileState file_state = reconcile_with_file (&draft);
  OpenResult *open_result = open_result_new (g_steal_pointer (&directory), draft);

  open_result->file_state = file_state;

  return open_result;
}

static bool
have_same_file (const AffrayDraft *a, const AffrayDraft *b)
{
  return g_strcmp0 (a->uri, b->uri) == 0 ||
         (a->host_uri != nullptr && g_strcmp0 (a->host_uri, b->host_uri) == 0);
}

/* Returns: (transfer full) (nullable): the newest draft that has changes to the file of @saved,
 * else the newest that has abandoned branches of this version of it */
static AffrayDraft *
find_unsaved_draft (const AffrayDraft *saved)
{
  g_autoptr (GPtrArray) drafts = affray_drafts_list ();

  for (guint i = 0; i < drafts->len; i++)
    {
      const AffrayDraft *draft = drafts->pdata[i];

      if (draft->modified && have_same_file (draft, saved))
        return g_ptr_array_steal_index (drafts, i);
    }

  for (guint i = 0; i < drafts->len; i++)
    {
      const AffrayDraft *draft = drafts->pdata[i];

      if (draft->has_branches && have_same_file (draft, saved) &&
          g_strcmp0 (draft->etag, saved->etag) == 0)
        return g_ptr_array_steal_index (drafts, i);
    }

  return nullptr;
}

static OpenResult *
read_file (GFile *file, AffrayOpenMode mode, GCancellable *cancellable, GError **error)
{
  g_autoptr (AffrayDraft) saved = load_file_as_draft (file, cancellable, error);
  g_autoptr (AffrayDraft) unsaved = nullptr;
  OpenResult *open_result = nullptr;

  if (saved == nullptr)
    return nullptr;

  unsaved = find_unsaved_draft (saved);
  if (unsaved != nullptr && mode == AFFRAY_OPEN_WITH_CHANGES &&
      g_strcmp0 (unsaved->etag, saved->etag) == 0)
    open_result = read_draft (unsaved->id, saved->uri, nullptr);
  if (open_result != nullptr)
    return open_result;

  open_result = open_result_new (affray_draft_directory_new (nullptr), g_steal_pointer (&saved));
  open_result->unsaved_draft =
      unsaved != nullptr && unsaved->modified ? g_strdup (unsaved->id) : nullptr;

  return open_result;
}

static char *
make_warning (const OpenResult *open_result)
{
  if (open_result->refusal != nullptr)
    /* Translators: %s is a sentence such as "Move 4 is refused: Giant already has 3 opponents." */
    return g_strdup_printf (_ ("%s The battle is open up to that move."),
                            open_result->refusal->message);
  if (open_result->draft->is_previous_generation)
    return g_strdup (_ ("The latest draft was damaged, so this is the one before it. "
                        "The last change may be missing."));
  if (open_result->file_state == FILE_STATE_RELOADED)
    return g_strdup (_ ("The file was changed elsewhere, so this is its new version."));
  if (open_result->file_state == FILE_STATE_NEWER)
    return g_strdup (_ ("The file has been changed elsewhere since it was opened or saved here."));
  if (open_result->file_state == FILE_STATE_UNREADABLE)
    return g_strdup (_ ("The file is missing or cannot be read, so this is the battle’s draft."));

  return nullptr;
}

/* @result: (transfer full) (nullable) */
static AffrayDocument *
finish_open (OpenResult *result)
{
  if (result == nullptr)
    return nullptr;

  g_autoptr (OpenResult) open_result = result;
  AffrayDraft *draft = open_result->draft;
  AffrayBattle *battle = affray_battle_new (g_steal_pointer (&open_result->history),
                                            open_result->refusal != nullptr ? 0 : draft->n_undone);

  affray_battle_load_branches (battle, draft->branches);

  AffrayDocument *self =
      affray_document_assemble (battle, g_steal_pointer (&open_result->directory), draft->modified);

  self->file = draft->uri != nullptr ? g_file_new_for_uri (draft->uri) : nullptr;
  self->host_uri = self->file != nullptr ? affray_portal_query_host_uri (self->file) : nullptr;
  if (self->host_uri == nullptr)
    self->host_uri = g_steal_pointer (&draft->host_uri);
  self->file_is_newer = open_result->file_state == FILE_STATE_NEWER;
  self->etag = g_steal_pointer (&draft->etag);
  self->unsaved_draft = g_steal_pointer (&open_result->unsaved_draft);
  self->partly_read = draft->partly_read || open_result->refusal != nullptr;
  self->warning = make_warning (open_result);
  affray_document_handle_change (self);

  return self;
}

/* Takes ownership of @open_result or @error. */
static void
return_open_result (GTask *task, OpenResult *open_result, GError *error)
{
  if (open_result != nullptr)
    g_task_return_pointer (task, open_result, (GDestroyNotify) open_result_free);
  else
    g_task_return_error (task, error);
}

static void
open_in_thread (GTask *task, gpointer file, gpointer mode, GCancellable *cancellable)
{
  GError *error = nullptr;
  OpenResult *open_result = read_file (file, GPOINTER_TO_INT (mode), cancellable, &error);

  return_open_result (task, open_result, error);
}

static void
restore_in_thread (GTask *task, gpointer, gpointer id, GCancellable *)
{
  GError *error = nullptr;
  OpenResult *open_result = read_draft (id, nullptr, &error);

  return_open_result (task, open_result, error);
}

void
affray_document_open_async (GFile *file, AffrayOpenMode mode, GCancellable *cancellable,
                            GAsyncReadyCallback callback, gpointer data)
{
  g_autoptr (GTask) task = g_task_new (file, cancellable, callback, data);

  g_task_set_task_data (task, GINT_TO_POINTER (mode), nullptr);
  g_task_run_in_thread (task, open_in_thread);
}

void
affray_document_restore_async (const char *draft_id, GCancellable *cancellable,
                               GAsyncReadyCallback callback, gpointer data)
{
  g_autoptr (GTask) task = g_task_new (nullptr, cancellable, callback, data);

  g_task_set_task_data (task, g_strdup (draft_id), g_free);
  g_task_run_in_thread (task, restore_in_thread);
}

AffrayDocument *
affray_document_open_finish (GAsyncResult *result, GError **error)
{
  return finish_open (g_task_propagate_pointer (G_TASK (result), error));
}

AffrayDocument *
affray_document_restore (const char *draft_id, GError **error)
{
  return finish_open (read_draft (draft_id, nullptr, error));
}
