#include "config.h"

#include "storage/draft-directory.h"

#include "storage/output.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <sys/file.h>
#include <unistd.h>

#define NEWEST_FILENAME "newest.battle"
#define PREVIOUS_FILENAME "previous.battle"
#define TEMPORARY_FILENAME "writing"

struct _AffrayDraftDirectory
{
  char *id;
  char *path;
  int fd; /* the locked directory, or -1 */
  /* If set, the next write keeps the previous generation, which is the only valid one. */
  bool newest_is_damaged;
};

char *
affray_draft_directory_build_path (const char *name)
{
  return g_build_filename (g_get_user_data_dir (), GETTEXT_PACKAGE, "drafts", name, nullptr);
}

AffrayDraftDirectory *
affray_draft_directory_new (const char *id)
{
  AffrayDraftDirectory *self;

  g_return_val_if_fail (id == nullptr || g_uuid_string_is_valid (id), nullptr);

  self = g_new0 (AffrayDraftDirectory, 1);
  self->id = id != nullptr ? g_strdup (id) : g_uuid_string_random ();
  self->path = affray_draft_directory_build_path (self->id);
  self->fd = -1;

  return self;
}

static void
release_lock (AffrayDraftDirectory *self)
{
  if (self->fd >= 0)
    close (self->fd);
  self->fd = -1;
}

void
affray_draft_directory_free (AffrayDraftDirectory *self)
{
  release_lock (self);
  g_free (self->id);
  g_free (self->path);
  g_free (self);
}

const char *
affray_draft_directory_get_id (const AffrayDraftDirectory *self)
{
  return self->id;
}

bool
affray_draft_directory_lock (AffrayDraftDirectory *self, GError **error)
{
  if (self->fd >= 0)
    return true;

  self->fd = open (self->path, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
  if (self->fd < 0)
    return affray_output_set_errno_error (self->path, error);

  /* Continue without a lock if the file system does not support flock(). */
  if (flock (self->fd, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK)
    return true;

  release_lock (self);
  g_set_error (error, G_IO_ERROR, G_IO_ERROR_BUSY, _ ("That battle is open in another window."));

  return false;
}

static AffrayDraft *
load_generation (AffrayDraftDirectory *self, const char *name,
                 AffrayDraft *(*load) (GFile *file, GError **error), GError **error)
{
  g_autofree char *path = g_build_filename (self->path, name, nullptr);
  g_autoptr (GFile) file = g_vfs_get_file_for_path (g_vfs_get_local (), path);
  AffrayDraft *draft = load (file, error);
  GStatBuf status;

  if (draft != nullptr)
    draft->id = g_strdup (self->id);
  if (draft != nullptr && g_stat (path, &status) == 0)
    draft->time = status.st_mtim.tv_sec * G_USEC_PER_SEC + status.st_mtim.tv_nsec / 1000;

  return draft;
}

AffrayDraft *
affray_draft_directory_load (AffrayDraftDirectory *self, GError **error)
{
  g_autoptr (GError) cause = nullptr;
  AffrayDraft *draft = load_generation (self, NEWEST_FILENAME, affray_draft_load, &cause);

  if (draft != nullptr)
    return draft;

  /* A later version's draft is not damaged, and must not be written over. */
  if (!g_error_matches (cause, AFFRAY_FILE_ERROR, AFFRAY_FILE_ERROR_LATER_FORMAT))
    draft = load_generation (self, PREVIOUS_FILENAME, affray_draft_load, nullptr);

  if (draft != nullptr)
    self->newest_is_damaged = draft->is_previous_generation = true;
  else
    g_propagate_error (error, g_steal_pointer (&cause));

  return draft;
}

AffrayDraft *
affray_draft_directory_load_summary (AffrayDraftDirectory *self)
{
  AffrayDraft *draft = load_generation (self, NEWEST_FILENAME, affray_draft_load_summary, nullptr);

  return draft != nullptr
             ? draft
             : load_generation (self, PREVIOUS_FILENAME, affray_draft_load_summary, nullptr);
}

static bool
write_generation (AffrayDraftDirectory *self, GBytes *bytes, GError **error)
{
  g_autofree char *path = g_build_filename (self->path, TEMPORARY_FILENAME, nullptr);

  /* A fixed name, so that being killed leaves no more than one stray file. */
  g_unlink (path);
  if (!affray_output_write (path, bytes, error))
    {
      g_unlink (path);
      return false;
    }

  /* A hard link keeps the newest generation in place until the rename replaces it. */
  if (!self->newest_is_damaged)
    {
      unlinkat (self->fd, PREVIOUS_FILENAME, 0);
      if (linkat (self->fd, NEWEST_FILENAME, self->fd, PREVIOUS_FILENAME, 0) != 0)
        renameat (self->fd, NEWEST_FILENAME, self->fd, PREVIOUS_FILENAME);
    }

  if (renameat (self->fd, TEMPORARY_FILENAME, self->fd, NEWEST_FILENAME) != 0 ||
      (fsync (self->fd) != 0 && errno != EINVAL))
    return affray_output_set_errno_error (self->path, error);

  self->newest_is_damaged = false;

  return true;
}

bool
affray_draft_directory_write (AffrayDraftDirectory *self, const AffrayDraft *draft, GError **error)
{
  g_autoptr (GBytes) bytes = affray_draft_write (draft, error);

  /* The directory may have been deleted externally. */
  if (!g_file_test (self->path, G_FILE_TEST_IS_DIR))
    release_lock (self);

  return bytes != nullptr && affray_output_make_directory (self->path, error) &&
         affray_draft_directory_lock (self, error) && write_generation (self, bytes, error);
}

bool
affray_draft_directory_delete (AffrayDraftDirectory *self, GError **error)
{
  /* Delete the newest generation last, so that an interruption never exposes an older one. */
  static const char *const names[] = { TEMPORARY_FILENAME, PREVIOUS_FILENAME, NEWEST_FILENAME };

  if (!g_file_test (self->path, G_FILE_TEST_IS_DIR))
    return true;
  if (!affray_draft_directory_lock (self, error))
    return false;

  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    if (unlinkat (self->fd, names[i], 0) != 0 && errno != ENOENT)
      return affray_output_set_errno_error (self->path, error);

  g_rmdir (self->path);
  release_lock (self);

  return true;
}
