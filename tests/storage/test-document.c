/* Opening and saving the user's file. */

#define _GNU_SOURCE

#include "helpers.h"

#include "storage/battle-file.h"

#include <glib/gstdio.h>
#include <locale.h>
#include <unistd.h>

constexpr int NOBODY_UID = 65534;

static bool
save_document (AffrayDocument *document, AffraySaveMode mode, GError **error)
{
  g_autoptr (GAsyncResult) result = nullptr;

  affray_document_save_async (document, mode, affray_test_keep_result, &result);

  return affray_document_save_finish (document, affray_test_await (&result), error);
}

static bool
save_document_as (AffrayDocument *document, GFile *file)
{
  g_autoptr (GAsyncResult) result = nullptr;

  affray_document_save_as_async (document, file, affray_test_keep_result, &result);

  return affray_document_save_finish (document, affray_test_await (&result), nullptr);
}

static guint
count_saved_moves (GFile *file)
{
  g_autoptr (GError) error = nullptr;
  g_autoptr (AffrayBattleRecord) record = affray_battle_file_load (file, nullptr, nullptr, &error);

  g_assert_no_error (error);

  return record->move_records->len;
}

static void
test_changes_only_on_save (void)
{
  g_autoptr (GFile) file = affray_test_copy_case ("lines-giant-outset");
  g_autoptr (AffrayDocument) document = affray_test_open (file);

  g_assert_false (affray_document_get_modified (document));
  affray_test_play (document, 3);
  g_assert_true (affray_document_flush (document, nullptr));
  g_assert_true (affray_document_get_modified (document));
  g_assert_cmpuint (count_saved_moves (file), ==, 0);

  g_assert_true (save_document (document, AFFRAY_SAVE_CHECKED, nullptr));
  g_assert_false (affray_document_get_modified (document));
  g_assert_cmpuint (count_saved_moves (file), ==, 3);

  affray_battle_undo (affray_document_get_battle (document));
  g_assert_true (affray_document_get_modified (document));
  affray_battle_redo (affray_document_get_battle (document));
  g_assert_false (affray_document_get_modified (document));
}

static void
test_saves_in_order (void)
{
  g_autoptr (GFile) file = affray_test_copy_case ("lines-giant-outset");
  g_autoptr (AffrayDocument) document = affray_test_open (file);
  g_autoptr (GAsyncResult) last = nullptr;

  affray_test_play (document, 1);
  affray_document_save_async (document, AFFRAY_SAVE_CHECKED, nullptr, nullptr);
  affray_test_play (document, 1);
  affray_document_save_async (document, AFFRAY_SAVE_CHECKED, affray_test_keep_result, &last);
  affray_test_play (document, 1);

  g_assert_true (affray_document_save_finish (document, affray_test_await (&last), nullptr));
  g_assert_cmpuint (count_saved_moves (file), ==, 2);
  g_assert_true (affray_document_get_modified (document));
}

static void
test_save_as (void)
{
  g_autoptr (GFile) file = affray_test_copy_case ("lines-giant-outset");
  g_autoptr (GFile) missing_file =
      g_file_new_build_filename (g_get_home_dir (), "no", "way", nullptr);
  g_autoptr (GFile) other = g_file_new_build_filename (g_get_home_dir (), "Ford.battle", nullptr);
  g_autoptr (AffrayDocument) document = affray_test_open (file);

  affray_test_play (document, 2);
  affray_battle_set_title (affray_document_get_battle (document), "", nullptr);
  g_assert_false (save_document_as (document, missing_file));
  g_assert_true (g_file_equal (affray_document_get_file (document), file));

  g_assert_true (save_document_as (document, other));
  g_assert_cmpstr (affray_document_get_title (document), ==, "Ford");
  g_assert_cmpuint (count_saved_moves (other), ==, 2);
  g_assert_cmpuint (count_saved_moves (file), ==, 0);
}

static void
test_keeps_link_and_mode (void)
{
  g_autoptr (GFile) file = affray_test_copy_case ("lines-giant-outset");
  g_autoptr (GFile) link = g_file_new_build_filename (g_get_home_dir (), "link.battle", nullptr);
  g_autoptr (AffrayDocument) document = nullptr;
  GStatBuf status;

  g_assert_no_errno (g_chmod (g_file_peek_path (file), 0600));
  g_assert_true (g_file_make_symbolic_link (link, "fight.battle", nullptr, nullptr));
  document = affray_test_open (link);
  affray_test_play (document, 1);

  g_assert_true (save_document (document, AFFRAY_SAVE_CHECKED, nullptr));
  g_assert_cmpuint (count_saved_moves (file), ==, 1);
  g_assert_no_errno (g_stat (g_file_peek_path (file), &status));
  g_assert_cmpint (status.st_mode & 0777, ==, 0600);
}

static void
test_disk_full (void)
{
  g_autoptr (GFile) file = affray_test_copy_case ("lines-giant-outset");
  g_autoptr (AffrayDocument) document = affray_test_open (file);
  bool saved;

  affray_test_play (document, 2);
  affray_test_set_disk_full (true);
  saved = save_document (document, AFFRAY_SAVE_CHECKED, nullptr);
  affray_test_set_disk_full (false);

  g_assert_false (saved);
  g_assert_true (affray_document_get_modified (document));
  g_assert_cmpuint (count_saved_moves (file), ==, 0);
  g_assert_true (save_document (document, AFFRAY_SAVE_CHECKED, nullptr));
}

static void
test_read_only (void)
{
  static const int modes[][2] = { { 0555, 0666 },
                                  { 0777, 0444 } }; /* of the directory and the file */
  g_autoptr (GFile) original = affray_test_copy_case ("lines-giant-outset");
  g_autoptr (AffrayDocument) document = affray_test_open (original);
  g_autofree char *directory = g_dir_make_tmp (nullptr, nullptr);
  g_autoptr (GFile) file = g_file_new_build_filename (directory, "fight.battle", nullptr);
  bool is_root = getuid () == 0;

  g_assert_true (save_document_as (document, file));
  affray_test_play (document, 1);
  g_assert_true (affray_document_flush (document, nullptr));

  for (guint i = 0; i < G_N_ELEMENTS (modes); i++)
    {
      g_autoptr (GError) error = nullptr;

      g_assert_no_errno (g_chmod (directory, modes[i][0]));
      g_assert_no_errno (g_chmod (g_file_peek_path (file), modes[i][1]));

      /* Permissions do not apply to root. */
      g_assert_no_errno (is_root ? setresuid (NOBODY_UID, NOBODY_UID, 0) : 0);
      save_document (document, AFFRAY_SAVE_FORCE, &error);
      g_assert_no_errno (is_root ? setresuid (0, 0, 0) : 0);

      g_assert_error (error, G_IO_ERROR, G_IO_ERROR_PERMISSION_DENIED);
      g_assert_cmpuint (count_saved_moves (file), ==, 0);
    }

  g_assert_no_errno (g_unlink (g_file_peek_path (file)));
  g_assert_no_errno (g_rmdir (directory));
}

static void
test_changed_elsewhere (void)
{
  g_autoptr (GFile) file = affray_test_copy_case ("lines-giant-outset");
  g_autoptr (AffrayDocument) document = nullptr;
  g_autoptr (GError) error = nullptr;

  /* Two writes can fall in one tick of the file system's clock. */
  g_assert_true (
      g_file_set_attribute_uint64 (file, G_FILE_ATTRIBUTE_TIME_MODIFIED, 1, 0, nullptr, nullptr));
  document = affray_test_open (file);
  affray_test_play (document, 1);
  g_object_unref (affray_test_copy_case ("open-three-broos"));

  g_assert_false (save_document (document, AFFRAY_SAVE_CHECKED, &error));
  g_assert_error (error, AFFRAY_FILE_ERROR, AFFRAY_FILE_ERROR_CHANGED);
  g_assert_cmpuint (count_saved_moves (file), ==, 8);

  g_assert_true (save_document (document, AFFRAY_SAVE_FORCE, nullptr));
  g_assert_cmpuint (count_saved_moves (file), ==, 1);

  /* Saving over a deleted file loses no data. */
  g_assert_true (g_file_delete (file, nullptr, nullptr));
  g_assert_true (save_document (document, AFFRAY_SAVE_CHECKED, nullptr));
}

static void
test_refused_move (void)
{
  g_autoptr (GFile) file = affray_test_copy_case ("lines-fourth-attacker");
  g_autoptr (AffrayDocument) document = affray_test_open (file);
  g_autofree char *id = g_strdup (document->draft_id);
  g_autoptr (GError) error = nullptr;

  g_assert_cmpuint (affray_test_count_moves (document), ==, 3);
  assert_contains (affray_document_get_warning (document), "Move 4 is refused");

  /* The file is still protected after a restart. */
  g_clear_object (&document);
  document = affray_document_restore (id, nullptr);
  g_assert_false (save_document (document, AFFRAY_SAVE_CHECKED, &error));
  g_assert_error (error, AFFRAY_FILE_ERROR, AFFRAY_FILE_ERROR_PARTLY_READ);
  g_assert_cmpuint (count_saved_moves (file), ==, 5);

  g_assert_true (save_document (document, AFFRAY_SAVE_FORCE, nullptr));
  g_assert_true (save_document (document, AFFRAY_SAVE_CHECKED, nullptr));
  g_assert_cmpuint (count_saved_moves (file), ==, 3);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, nullptr);
  setlocale (LC_ALL, "");

  affray_test_add_at_home ("/document/changes-only-on-save", test_changes_only_on_save);
  affray_test_add_at_home ("/document/saves-in-order", test_saves_in_order);
  affray_test_add_at_home ("/document/save-as", test_save_as);
  affray_test_add_at_home ("/document/keeps-link-and-mode", test_keeps_link_and_mode);
  affray_test_add_at_home ("/document/disk-full", test_disk_full);
  affray_test_add_at_home ("/document/read-only", test_read_only);
  affray_test_add_at_home ("/document/changed-elsewhere", test_changed_elsewhere);
  affray_test_add_at_home ("/document/refused-move", test_refused_move);

  return g_test_run ();
}
