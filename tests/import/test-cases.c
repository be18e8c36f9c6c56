/* Runs the cases in the files of cases/. Each is a line "====", the input, a line "=>" and the
 * expected reading, as describe_reading() gives it. The input "@NAME" stands for the file
 * samples/NAME. An expected reading that ends in "…" is a prefix. */

#include "describe-roster.h"

#include <locale.h>
#include <string.h>

static GBytes *
load_input (const char *input)
{
  if (input[0] != '@')
    return g_bytes_new (input, strlen (input));

  g_autoptr (GFile) file = g_file_new_for_path (
      g_test_get_filename (G_TEST_DIST, "import", "samples", input + 1, nullptr));
  GBytes *bytes = g_file_load_bytes (file, nullptr, nullptr, nullptr);

  g_assert_nonnull (bytes);

  return bytes;
}

static void
check_reading (GBytes *bytes, const char *input, const char *expected)
{
  g_autofree char *actual =
      g_strchomp (describe_reading (bytes, (AffrayRosterOptions){ .side = AFFRAY_SIDE_FOES }));
  bool is_prefix = g_str_has_suffix (expected, "…");

  if (is_prefix ? strncmp (actual, expected, strlen (expected) - strlen ("…")) != 0
                : !g_str_equal (actual, expected))
    {
      g_printerr ("====\n%s\n=> expected:\n%s\n=> actual:\n%s\n", input, expected, actual);
      g_test_fail ();
    }
}

static void
test_cases (gconstpointer name)
{
  g_autofree char *file_name = g_strconcat (name, ".txt", nullptr);
  g_autofree char *text = nullptr;

  g_assert_true (
      g_file_get_contents (g_test_get_filename (G_TEST_DIST, "import", "cases", file_name, nullptr),
                           &text, nullptr, nullptr));

  g_auto (GStrv) cases = g_strsplit (text, "\n====\n", -1);

  /* The text before the first case is a comment. */
  g_assert_cmpuint (g_strv_length (cases), >, 1);
  for (guint i = 1; cases[i] != nullptr; i++)
    {
      g_auto (GStrv) parts = g_strsplit (cases[i], "\n=>\n", 2);
      g_autoptr (GBytes) bytes = load_input (parts[0]);

      check_reading (bytes, parts[0], g_strchomp (parts[1]));

      /* As Windows saves it. */
      g_autoptr (GString) windows_text = g_string_new ("\xef\xbb\xbf");

      g_string_append_len (windows_text, g_bytes_get_data (bytes, nullptr),
                           (gssize) g_bytes_get_size (bytes));
      g_string_append_c (windows_text, '\n');
      g_string_replace (windows_text, "\n", "\r\n", 0);

      g_autoptr (GBytes) windows_bytes = g_bytes_new (windows_text->str, windows_text->len);

      if (g_utf8_validate_len (windows_text->str, windows_text->len, nullptr))
        check_reading (windows_bytes, parts[0], parts[1]);
    }
}

int
main (int argc, char **argv)
{
  static const char *const names[] = { "lines", "notes", "tables", "programs", "samples" };

  g_test_init (&argc, &argv, nullptr);
  setlocale (LC_ALL, "");

  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    {
      g_autofree char *path = g_strconcat ("/import/cases/", names[i], nullptr);

      g_test_add_data_func (path, names[i], test_cases);
    }

  return g_test_run ();
}
