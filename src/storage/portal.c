#include "storage/portal.h"

#include <limits.h>
#include <sys/xattr.h>

bool
affray_portal_is_document (GFile *file)
{
  g_autoptr (GFile) session_mount =
      g_file_new_build_filename (g_get_user_runtime_dir (), "doc", nullptr);
  g_autoptr (GFile) sandbox_mount = g_file_new_for_path ("/run/flatpak/doc");

  return g_file_has_prefix (file, session_mount) || g_file_has_prefix (file, sandbox_mount);
}

char *
affray_portal_query_host_uri (GFile *file)
{
  /* The value has a terminating nul in some versions of the portal only. */
  char host_path[PATH_MAX + 1] = {};

  if (!g_file_is_native (file) || !affray_portal_is_document (file) ||
      getxattr (g_file_peek_path (file), AFFRAY_PORTAL_HOST_PATH_ATTRIBUTE, host_path, PATH_MAX) <=
          0)
    return nullptr;

  return g_filename_to_uri (host_path, nullptr, nullptr);
}

bool
affray_portal_is_expired (GFile *file)
{
  g_autoptr (GFile) grant_directory = g_file_get_parent (file);

  return affray_portal_is_document (file) && !g_file_query_exists (grant_directory, nullptr);
}
