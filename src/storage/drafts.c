#include "storage/drafts.h"

#include "storage/draft-directory.h"

#include <glib/gstdio.h>

#define CURRENT_FILENAME "current"

static int
compare_newest_first (gconstpointer a, gconstpointer b)
{
  gint64 first = (*(const AffrayDraft *const *) a)->time;
  gint64 second = (*(const AffrayDraft *const *) b)->time;

  return (first < second) - (first > second);
}

static void
delete_if_unmodified (AffrayDraftDirectory *directory)
{
  /* Read it again under the lock, since the previous lock owner may have changed it. */
  g_autoptr (AffrayDraft) draft = affray_draft_directory_lock (directory, nullptr)
                                      ? affray_draft_directory_load (directory, nullptr)
                                      : nullptr;

  if (draft != nullptr && !affray_draft_has_unsaved_data (draft))
    affray_draft_directory_delete (directory, nullptr);
}

GPtrArray *
affray_drafts_list (void)
{
  GPtrArray *drafts = g_ptr_array_new_with_free_func ((GDestroyNotify) affray_draft_free);
  g_autofree char *path = affray_draft_directory_build_path (nullptr);
  g_autofree char *current = affray_drafts_dup_current ();
  g_autoptr (GDir) dir = g_dir_open (path, 0, nullptr);
  const char *id;

  while (dir != nullptr && (id = g_dir_read_name (dir)) != nullptr)
    {
      g_autoptr (AffrayDraftDirectory) directory =
          g_uuid_string_is_valid (id) ? affray_draft_directory_new (id) : nullptr;
      g_autoptr (AffrayDraft) draft =
          directory != nullptr ? affray_draft_directory_load_summary (directory) : nullptr;

      if (draft != nullptr && affray_draft_has_unsaved_data (draft))
        g_ptr_array_add (drafts, g_steal_pointer (&draft));
      else if (draft != nullptr && g_strcmp0 (id, current) != 0)
        delete_if_unmodified (directory);
    }

  g_ptr_array_sort (drafts, compare_newest_first);

  return drafts;
}

AffrayBattleRecord *
affray_drafts_load_record (const char *id, GError **error)
{
  g_autoptr (AffrayDraftDirectory) directory = affray_draft_directory_new (id);
  g_autoptr (AffrayDraft) draft = affray_draft_directory_load (directory, error);

  if (draft == nullptr)
    return nullptr;

  guint length = draft->record->move_records->len;

  return affray_battle_record_copy (draft->record, length - MIN (draft->n_undone, length));
}

bool
affray_drafts_discard (const char *id, GError **error)
{
  g_autoptr (AffrayDraftDirectory) directory = affray_draft_directory_new (id);

  if (!affray_draft_directory_delete (directory, error))
    return false;

  affray_drafts_unset_current (id);

  return true;
}

char *
affray_drafts_dup_current (void)
{
  g_autofree char *path = affray_draft_directory_build_path (CURRENT_FILENAME);
  g_autofree char *id = nullptr;

  return g_file_get_contents (path, &id, nullptr, nullptr) && g_uuid_string_is_valid (id)
             ? g_steal_pointer (&id)
             : nullptr;
}

bool
affray_drafts_set_current (const char *id, GError **error)
{
  g_autofree char *path = affray_draft_directory_build_path (CURRENT_FILENAME);

  return g_file_set_contents_full (
      path, id, -1, G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_DURABLE, 0600, error);
}

void
affray_drafts_unset_current (const char *id)
{
  g_autofree char *path = affray_draft_directory_build_path (CURRENT_FILENAME);
  g_autofree char *current = affray_drafts_dup_current ();

  if (g_strcmp0 (current, id) == 0)
    g_unlink (path);
}
