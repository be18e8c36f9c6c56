#include "config.h"

#include "storage/output.h"

#include "storage/portal.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <linux/limits.h>
#include <stdlib.h>
#include <sys/xattr.h>
#include <unistd.h>

bool
affray_output_set_errno_error (const char *path, GError **error)
{
  int code = errno;
  g_autofree char *name = g_filename_display_name (path);

  g_set_error (error, G_IO_ERROR, g_io_error_from_errno (code),
               _ ("“%1$s” could not be written: %2$s"), name, g_strerror (code));

  return false;
}

bool
affray_output_make_directory (const char *path, GError **error)
{
  return g_mkdir_with_parents (path, 0700) == 0 || affray_output_set_errno_error (path, error);
}

/* GLib's messages name its temporary file, which the user does not know. */
static const char *
get_error_message (GFileError code, const char *fallback)
{
  switch (code)
    {
    case G_FILE_ERROR_NOSPC:
      return _ ("The disk is full.");
    case G_FILE_ERROR_ACCES:
    case G_FILE_ERROR_PERM:
    case G_FILE_ERROR_ROFS:
      return _ ("The folder is read-only.");
    case G_FILE_ERROR_NOENT:
    case G_FILE_ERROR_NOTDIR:
      return _ ("The folder does not exist.");
    default:
      return fallback;
    }
}

bool
affray_output_write (const char *path, GBytes *bytes, GError **error)
{
  g_autoptr (GError) cause = nullptr;

  if (g_file_set_contents_full (path, g_bytes_get_data (bytes, nullptr), g_bytes_get_size (bytes),
                                G_FILE_SET_CONTENTS_DURABLE, 0600, &cause))
    return true;

  g_set_error_literal (error, G_IO_ERROR, g_io_error_from_file_error (cause->code),
                       get_error_message (cause->code, cause->message));

  return false;
}

char *
affray_output_query_etag (GFile *file, GError **error)
{
  g_autoptr (GFileInfo) info =
      g_file_query_info (file, G_FILE_ATTRIBUTE_ETAG_VALUE, G_FILE_QUERY_INFO_NONE, nullptr, error);

  return info != nullptr
             ? g_strdup (g_file_info_get_attribute_string (info, G_FILE_ATTRIBUTE_ETAG_VALUE))
             : nullptr;
}

/* The portal synthesizes its attribute, and the integrity attributes describe the old contents. */
static bool
should_copy_attribute (const char *name)
{
  static const char *const excluded[] = { AFFRAY_PORTAL_HOST_PATH_ATTRIBUTE, "security.evm",
                                          "security.ima", nullptr };

  return !g_strv_contains (excluded, name);
}

/* Skips what the process or the file system does not permit, since the contents matter more.
 * Returns: false, with errno set, if the disk has no room for an attribute */
static bool
copy_metadata (const char *source_path, const GStatBuf *source_status, int fd)
{
  g_autofree char *names = g_malloc (XATTR_LIST_MAX);
  g_autofree char *value = g_malloc (XATTR_SIZE_MAX);
  ssize_t names_size = listxattr (source_path, names, XATTR_LIST_MAX);
  /* Separate calls, since a process that cannot set the owner can often set the group. */
  [[maybe_unused]] int group_result = fchown (fd, -1, source_status->st_gid);
  [[maybe_unused]] int owner_result = fchown (fd, source_status->st_uid, -1);

  /* An ACL that is inherited from the directory could grant more than the source does. */
  fremovexattr (fd, "system.posix_acl_access");

  for (ssize_t offset = 0; offset < names_size; offset += strlen (names + offset) + 1)
    {
      const char *name = names + offset;
      ssize_t size =
          should_copy_attribute (name) ? getxattr (source_path, name, value, XATTR_SIZE_MAX) : -1;

      if (size >= 0 && fsetxattr (fd, name, value, size, 0) != 0 &&
          (errno == ENOSPC || errno == EDQUOT))
        return false;
    }

  fchmod (fd, source_status->st_mode & 07777);

  return true;
}

/* Returns: false, with errno set, on failure */
static bool
write_all (int fd, GBytes *bytes)
{
  gsize size;
  const char *data = g_bytes_get_data (bytes, &size);

  for (gsize offset = 0; offset < size;)
    {
      ssize_t written_size = write (fd, data + offset, size - offset);

      if (written_size < 0 && errno != EINTR)
        return false;
      offset += MAX (written_size, 0);
    }

  return true;
}

static void
sync_directory (const char *path)
{
  int fd = open (path, O_RDONLY | O_DIRECTORY | O_CLOEXEC);

  if (fd >= 0)
    {
      fsync (fd);
      close (fd);
    }
}

/* Renames a temporary file over @path once it has all its contents and metadata.
 * @old_status: (nullable): of the file at @path; %NULL if there is none
 * Returns: 0, or an errno value */
static int
write_atomically (const char *path, const GStatBuf *old_status, GBytes *bytes)
{
  g_autofree char *directory = g_path_get_dirname (path);
  g_autofree char *temporary_path = g_build_filename (directory, ".affray-XXXXXX", nullptr);
  int fd =
      g_mkstemp_full (temporary_path, O_WRONLY | O_CLOEXEC, old_status != nullptr ? 0600 : 0666);
  int code = 0;

  if (fd < 0)
    return errno;

  if (!write_all (fd, bytes) || (old_status != nullptr && !copy_metadata (path, old_status, fd)) ||
      (fsync (fd) != 0 && errno != EINVAL))
    code = errno;
  if (close (fd) != 0 && code == 0)
    code = errno;
  if (code == 0 && g_rename (temporary_path, path) != 0)
    code = errno;

  if (code == 0)
    sync_directory (directory);
  else
    g_unlink (temporary_path);

  return code;
}

/* g_file_replace() would write in place where it cannot rename, as in a read-only directory. */
static bool
replace_local (const char *link_path, GBytes *bytes, GError **error)
{
  g_autofree char *target = realpath (link_path, nullptr);
  const char *path = target != nullptr ? target : link_path;
  GStatBuf old_status;
  bool exists = g_stat (path, &old_status) == 0;

  if (exists && !S_ISREG (old_status.st_mode))
    {
      errno = S_ISDIR (old_status.st_mode) ? EISDIR : ENOTSUP;
      return affray_output_set_errno_error (link_path, error);
    }

  /* A rename would bypass the file's read-only permission. */
  if (exists && g_access (path, W_OK) != 0)
    return affray_output_set_errno_error (link_path, error);

  int code = write_atomically (path, exists ? &old_status : nullptr, bytes);

  if (code != 0)
    g_set_error_literal (error, G_IO_ERROR, g_io_error_from_errno (code),
                         get_error_message (g_file_error_from_errno (code), g_strerror (code)));

  return code == 0;
}

/* g_file_replace_contents() would put even a half-written file in place. */
static bool
replace_remote (GFile *file, GBytes *bytes, GError **error)
{
  g_autoptr (GOutputStream) stream =
      G_OUTPUT_STREAM (g_file_replace (file, nullptr, false, G_FILE_CREATE_NONE, nullptr, error));
  g_autoptr (GCancellable) abort_cancellable = g_cancellable_new ();

  if (stream == nullptr)
    return false;

  if (g_output_stream_write_all (stream, g_bytes_get_data (bytes, nullptr),
                                 g_bytes_get_size (bytes), nullptr, nullptr, error))
    return g_output_stream_close (stream, nullptr, error);

  g_cancellable_cancel (abort_cancellable);
  g_output_stream_close (stream, abort_cancellable, nullptr);

  return false;
}

bool
affray_output_replace (GFile *file, GBytes *bytes, const char *etag, char **new_etag,
                       GError **error)
{
  g_autofree char *current_etag =
      etag != nullptr ? affray_output_query_etag (file, nullptr) : nullptr;

  if (current_etag != nullptr && !g_str_equal (current_etag, etag))
    {
      g_set_error (error, AFFRAY_FILE_ERROR, AFFRAY_FILE_ERROR_CHANGED,
                   _ ("The file has been changed elsewhere since it was opened or saved here."));
      return false;
    }

  if (!(g_file_is_native (file) ? replace_local (g_file_peek_path (file), bytes, error)
                                : replace_remote (file, bytes, error)))
    return false;

  if (new_etag != nullptr)
    *new_etag = affray_output_query_etag (file, nullptr);

  return true;
}
