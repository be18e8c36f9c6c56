/* Drafts whose file has changed, gone, or got another URI while Affray was not running. */

#include "helpers.h"

#include "storage/drafts.h"
#include "storage/portal.h"

#include <glib/gstdio.h>
#include <locale.h>
#include <sys/xattr.h>

#define HOST_PATH "/home/gm/Séance 3/ford.battle"
#define HOST_URI "file:///home/gm/S%C3%A9ance%203/ford.battle"

/* The file has an old modification time, so that any later write changes its etag. */
static GFile *
create_battle_file (void)
{
  GFile *file = affray_test_copy_case ("lines-giant-outset");

  g_assert_true (
      g_file_set_attribute_uint64 (file, G_FILE_ATTRIBUTE_TIME_MODIFIED, 1, 0, nullptr, nullptr));

  return file;
}

/* Opens @file, plays @move_count moves, undoes @undo_count of them, and quits. */
static void
create_draft (GFile *file, guint move_count, guint undo_count)
{
  g_autoptr (AffrayDocument) document = affray_test_open (file);

  affray_test_play (document, move_count);
  for (guint i = 0; i < undo_count; i++)
    affray_battle_undo (affray_document_get_battle (document));
}

static AffrayDocument *
restore_current_draft (void)
{
  g_autofree char *id = affray_drafts_dup_current ();

  return affray_document_restore (id, nullptr);
}

static void
test_clean_draft_reloads_newer_file (void)
{
  g_autoptr (GFile) file = create_battle_file ();

  create_draft (file, 0, 0);
  g_object_unref (affray_test_copy_case ("open-three-broos"));

  g_autoptr (AffrayDocument) document = restore_current_draft ();

  g_assert_cmpuint (affray_test_count_moves (document), ==, 8);
  g_assert_false (affray_document_get_modified (document));
  assert_contains (affray_document_get_warning (document), "new version");

  g_clear_object (&document);
  document = restore_current_draft ();
  g_assert_cmpuint (affray_test_count_moves (document), ==, 8);
  g_assert_null (affray_document_get_warning (document));
}

static void
test_undone_moves_survive_newer_file (void)
{
  g_autoptr (GFile) file = create_battle_file ();

  create_draft (file, 1, 1);
  g_object_unref (affray_test_copy_case ("open-three-broos"));

  g_autoptr (AffrayDocument) document = restore_current_draft ();

  g_assert_true (affray_document_get_file_is_newer (document));
  g_assert_true (affray_document_get_modified (document));
  assert_contains (affray_document_get_warning (document), "changed elsewhere");
  affray_battle_redo (affray_document_get_battle (document));
  g_assert_cmpuint (affray_test_count_moves (document), ==, 1);
}

static void
test_draft_of_missing_file_is_kept (void)
{
  g_autoptr (GFile) file = create_battle_file ();

  create_draft (file, 0, 0);
  g_assert_true (g_file_delete (file, nullptr, nullptr));

  g_autoptr (AffrayDocument) document = restore_current_draft ();

  assert_contains (affray_document_get_warning (document), "missing");
  g_assert_true (affray_document_close (document, nullptr));

  g_autoptr (GPtrArray) drafts = affray_drafts_list ();

  g_assert_cmpuint (drafts->len, ==, 1);
}

/* Returns: (transfer full): a battle file at the path that the portal would give it */
static GFile *
create_portal_document (const char *grant_id, const char *host_path, size_t attribute_size)
{
  g_autoptr (GFile) source = create_battle_file ();
  g_autofree char *directory =
      g_build_filename (g_get_user_runtime_dir (), "doc", grant_id, nullptr);
  GFile *file = g_file_new_build_filename (directory, "ford.battle", nullptr);

  g_assert_no_errno (g_mkdir_with_parents (directory, 0700));
  g_assert_no_errno (g_rename (g_file_peek_path (source), g_file_peek_path (file)));
  g_assert_true (g_file_set_attribute_uint32 (file, G_FILE_ATTRIBUTE_TIME_MODIFIED_USEC, 0, 0,
                                              nullptr, nullptr));
  g_assert_no_errno (setxattr (g_file_peek_path (file), AFFRAY_PORTAL_HOST_PATH_ATTRIBUTE,
                               host_path, attribute_size, 0));

  return file;
}

static void
expire_grant (GFile *file)
{
  g_autoptr (GFile) directory = g_file_get_parent (file);

  g_assert_false (affray_portal_is_expired (file));
  g_assert_true (g_file_delete (file, nullptr, nullptr));
  g_assert_true (g_file_delete (directory, nullptr, nullptr));
  g_assert_true (affray_portal_is_expired (file));
}

static void
test_draft_is_matched_by_host_path (void)
{
  g_autoptr (GFile) transient = create_portal_document ("1a", HOST_PATH, sizeof HOST_PATH);
  g_autoptr (GFile) alias = create_portal_document ("2b", HOST_PATH, strlen (HOST_PATH));
  g_autoptr (GFile) unrelated = create_portal_document ("3c", "/ford.battle", 12);

  create_draft (transient, 2, 0);
  expire_grant (transient);

  g_autoptr (AffrayDocument) document = affray_test_open (unrelated);

  g_assert_cmpuint (affray_test_count_moves (document), ==, 0);
  g_clear_object (&document);

  document = affray_test_open (alias);
  g_assert_cmpuint (affray_test_count_moves (document), ==, 2);
  g_assert_true (g_file_equal (affray_document_get_file (document), alias));
  g_assert_null (affray_document_get_warning (document));
}

static void
test_expired_document_keeps_host_uri (void)
{
  g_autoptr (GFile) transient = create_portal_document ("1a", HOST_PATH, sizeof HOST_PATH);
  g_autoptr (GFile) alias = create_portal_document ("2b", HOST_PATH, sizeof HOST_PATH);
  g_autoptr (GFile) unrelated = create_portal_document ("3c", "/ford.battle", 12);

  create_draft (transient, 0, 0);
  expire_grant (transient);

  g_autoptr (AffrayDocument) document = restore_current_draft ();

  g_assert_cmpstr (affray_document_get_host_uri (document), ==, HOST_URI);
  g_assert_false (affray_document_get_modified (document));
  g_assert_false (affray_document_rebind_file (document, unrelated));
  g_assert_true (affray_document_rebind_file (document, alias));
  g_assert_true (g_file_equal (affray_document_get_file (document), alias));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, nullptr);
  setlocale (LC_ALL, "");

  affray_test_add_at_home ("/external/clean-draft-reloads", test_clean_draft_reloads_newer_file);
  affray_test_add_at_home ("/external/undone-moves-survive", test_undone_moves_survive_newer_file);
  affray_test_add_at_home ("/external/missing-file", test_draft_of_missing_file_is_kept);
  affray_test_add_at_home ("/portal/matched-by-host-path", test_draft_is_matched_by_host_path);
  affray_test_add_at_home ("/portal/expired-document", test_expired_document_keeps_host_uri);

  return g_test_run ();
}
