/* Metadata and atomicity of affray_output_replace(). */

#include "helpers.h"

#include "storage/output.h"

#include <glib/gstdio.h>
#include <sys/xattr.h>

static bool
replace_contents (GFile *file, const char *text)
{
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));

  return affray_output_replace (file, bytes, nullptr, nullptr, nullptr);
}

static GStatBuf
get_status (GFile *file)
{
  GStatBuf status;

  g_assert_no_errno (g_stat (g_file_peek_path (file), &status));

  return status;
}

static void
test_preserves_mode_and_attributes (void)
{
  static const char expected_value[] = "binary\0\xff";
  g_autoptr (GFile) file = g_file_new_build_filename (g_get_home_dir (), "ford.battle", nullptr);
  const char *path = g_file_peek_path (file);
  char value[32];

  umask (022);
  g_assert_true (replace_contents (file, "first"));
  g_assert_cmpint (get_status (file).st_mode & 07777, ==, 0644);

  g_assert_no_errno (g_chmod (path, 0664));
  g_assert_no_errno (setxattr (path, "user.xdg.tags", expected_value, sizeof expected_value, 0));
  ino_t old_inode = get_status (file).st_ino;

  g_assert_true (replace_contents (file, "second"));
  g_assert_cmpuint (get_status (file).st_ino, !=, old_inode);
  g_assert_cmpint (get_status (file).st_mode & 07777, ==, 0664);

  ssize_t size = getxattr (path, "user.xdg.tags", value, sizeof value);

  g_assert_cmpmem (value, size, expected_value, sizeof expected_value);
}

static void
test_failure_leaves_only_old_file (void)
{
  g_autoptr (GFile) file = g_file_new_build_filename (g_get_home_dir (), "ford.battle", nullptr);
  g_autofree char *long_text = g_strnfill (65536, 'x');
  g_autofree char *contents = nullptr;

  g_assert_true (replace_contents (file, "first"));
  affray_test_set_disk_full (true);
  bool replaced = replace_contents (file, long_text);
  affray_test_set_disk_full (false);

  g_assert_false (replaced);
  g_assert_true (g_file_get_contents (g_file_peek_path (file), &contents, nullptr, nullptr));
  g_assert_cmpstr (contents, ==, "first");

  g_autoptr (GDir) directory = g_dir_open (g_get_home_dir (), 0, nullptr);

  g_assert_cmpstr (g_dir_read_name (directory), ==, "ford.battle");
  g_assert_null (g_dir_read_name (directory));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, nullptr);

  affray_test_add_at_home ("/output/preserves-mode-and-attributes",
                           test_preserves_mode_and_attributes);
  affray_test_add_at_home ("/output/failure-leaves-only-old-file",
                           test_failure_leaves_only_old_file);

  return g_test_run ();
}
