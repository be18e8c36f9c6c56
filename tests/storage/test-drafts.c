#include "helpers.h"

#include "storage/draft-directory.h"
#include "storage/drafts.h"
#include "support/random-battle.h"

#include <locale.h>
#include <unistd.h>

static AffrayDocument *
create_document (AffrayDocument *(*make) (const AffrayBattleRecord *record))
{
  g_autoptr (AffrayBattleRecord) record =
      affray_test_random_battle (AFFRAY_RULE_SET_LINES, 9, 0, 1);

  return make (record);
}

/* Returns: (transfer full): the id of the draft, which is now unlocked */
static char *
simulate_quit (AffrayDocument *document)
{
  char *id = g_strdup (document->draft_id);

  g_assert_finalize_object (document);

  return id;
}

static guint
count_unfinished (void)
{
  g_autoptr (GPtrArray) drafts = affray_drafts_list ();

  return drafts->len;
}

static void
wait_for_draft (AffrayDocument *document)
{
  for (;; g_main_context_iteration (nullptr, true))
    {
      g_autoptr (AffrayBattleRecord) record =
          affray_drafts_load_record (document->draft_id, nullptr);

      if (record != nullptr && record->move_records->len == affray_test_count_moves (document))
        return;
    }
}

static void
truncate_file (const char *id, const char *name)
{
  g_autofree char *directory = affray_draft_directory_build_path (id);
  g_autofree char *path = g_build_filename (directory, name, nullptr);

  g_assert_no_errno (truncate (path, 500));
}

static void
test_follows_changes (void)
{
  g_autoptr (AffrayDocument) document = create_document (affray_document_new);

  for (guint i = 0; i < 3; i++)
    {
      affray_test_play (document, 2);
      wait_for_draft (document);
    }
}

static void
test_restores_everything (void)
{
  g_autoptr (GFile) file = affray_test_copy_case ("lines-giant-outset");
  g_autoptr (AffrayDocument) document = affray_test_open (file);
  g_autofree char *id = nullptr;
  g_autofree char *current = nullptr;
  AffrayBattle *battle = affray_document_get_battle (document);

  affray_test_play (document, 5);
  affray_battle_undo (battle);
  affray_battle_set_title (battle, "Not the end of the summary: \"},\n", nullptr);
  id = simulate_quit (g_steal_pointer (&document));

  current = affray_drafts_dup_current ();
  g_assert_cmpstr (current, ==, id);
  g_assert_cmpuint (count_unfinished (), ==, 1);

  document = affray_document_restore (id, nullptr);
  battle = affray_document_get_battle (document);
  g_assert_true (g_file_equal (affray_document_get_file (document), file));
  g_assert_true (affray_document_get_modified (document));
  g_assert_null (affray_document_get_warning (document));
  g_assert_cmpuint (affray_battle_get_n_applied (battle), ==, 4);
  affray_battle_redo (battle);
  g_assert_cmpuint (affray_battle_get_n_applied (battle), ==, 5);
}

static void
test_close_keeps_only_unsaved (void)
{
  g_autoptr (AffrayDocument) unmodified = create_document (affray_document_new_example);
  g_autoptr (AffrayDocument) played = create_document (affray_document_new_example);

  affray_test_play (played, 1);
  g_assert_true (affray_document_flush (unmodified, nullptr));
  g_assert_true (affray_document_close (unmodified, nullptr));
  g_assert_true (affray_document_close (played, nullptr));

  g_assert_null (affray_drafts_dup_current ());
  g_assert_cmpuint (count_unfinished (), ==, 1);
  g_assert_true (affray_drafts_discard (played->draft_id, nullptr));
  g_assert_cmpuint (count_unfinished (), ==, 0);
}

static void
test_opening_finds_unsaved_draft (void)
{
  g_autoptr (GFile) file = affray_test_copy_case ("lines-giant-outset");
  g_autoptr (AffrayDocument) document = affray_test_open (file);
  g_autofree char *id = nullptr;

  affray_test_play (document, 1);
  id = simulate_quit (g_steal_pointer (&document));
  document = affray_test_open (file);
  g_assert_cmpuint (affray_test_count_moves (document), ==, 1);
  g_assert_cmpstr (document->draft_id, ==, id);
  g_clear_object (&document);

  /* A draft does not mask an external change to the file. */
  g_assert_true (
      g_file_set_attribute_uint64 (file, G_FILE_ATTRIBUTE_TIME_MODIFIED, 1, 0, nullptr, nullptr));
  document = affray_test_open (file);
  g_assert_cmpuint (affray_test_count_moves (document), ==, 0);
  g_assert_cmpstr (affray_document_get_unsaved_draft (document), ==, id);
}

static void
test_closed_while_saving (void)
{
  g_autoptr (GFile) file = affray_test_copy_case ("lines-giant-outset");
  g_autoptr (AffrayDocument) document = affray_test_open (file);
  g_autoptr (GAsyncResult) result = nullptr;

  affray_test_play (document, 1);
  affray_document_save_async (document, AFFRAY_SAVE_CHECKED, affray_test_keep_result, &result);
  g_assert_true (affray_document_close (document, nullptr));
  g_assert_cmpuint (count_unfinished (), ==, 1);

  g_assert_true (affray_document_save_finish (document, affray_test_await (&result), nullptr));
  g_assert_cmpuint (count_unfinished (), ==, 0);
}

static void
test_lock_is_exclusive (void)
{
  g_autoptr (AffrayDocument) document = create_document (affray_document_new);
  const char *id = document->draft_id;
  g_autoptr (GError) error = nullptr;

  g_assert_true (affray_document_flush (document, nullptr));
  g_assert_false (affray_drafts_discard (id, nullptr));
  g_assert_null (affray_document_restore (id, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_BUSY);
}

static void
test_damaged (void)
{
  g_autoptr (AffrayDocument) document = create_document (affray_document_new);
  g_autofree char *id = nullptr;
  g_autoptr (GError) error = nullptr;

  affray_test_play (document, 1);
  g_assert_true (affray_document_flush (document, nullptr));

  /* The second pass checks that the damaged generation has not replaced the valid one. */
  for (guint i = 0; i < 2; i++)
    {
      affray_test_play (document, 1);
      g_free (id);
      id = simulate_quit (g_steal_pointer (&document));
      truncate_file (id, "newest.battle");

      document = affray_document_restore (id, nullptr);
      g_assert_cmpuint (affray_test_count_moves (document), ==, 1);
      assert_contains (affray_document_get_warning (document), "damaged");
    }

  g_clear_object (&document);
  truncate_file (id, "newest.battle");
  truncate_file (id, "previous.battle");
  g_assert_null (affray_document_restore (id, &error));
  g_assert_error (error, AFFRAY_FILE_ERROR, AFFRAY_FILE_ERROR_INVALID);
}

static void
increment_counter (guint *counter)
{
  ++*counter;
}

static void
test_failure_is_retried (void)
{
  g_autoptr (AffrayDocument) document = create_document (affray_document_new);
  g_autoptr (AffrayBattleRecord) kept = nullptr;
  guint n_notified = 0;
  bool closed;

  g_signal_connect_swapped (document, "notify::draft-error", G_CALLBACK (increment_counter),
                            &n_notified);
  affray_test_play (document, 1);
  g_assert_true (affray_document_flush (document, nullptr));

  affray_test_set_disk_full (true);
  affray_test_play (document, 1);
  while (affray_document_get_draft_error (document) == nullptr)
    g_main_context_iteration (nullptr, true);
  closed = affray_document_close (document, nullptr);
  affray_test_set_disk_full (false);

  g_assert_false (closed);
  kept = affray_drafts_load_record (document->draft_id, nullptr);
  g_assert_cmpuint (kept->move_records->len, ==, 1);

  while (affray_document_get_draft_error (document) != nullptr)
    g_main_context_iteration (nullptr, true);
  wait_for_draft (document);
  g_assert_cmpuint (n_notified, ==, 2);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, nullptr);
  setlocale (LC_ALL, "");

  affray_test_add_at_home ("/drafts/follows-changes", test_follows_changes);
  affray_test_add_at_home ("/drafts/restores-everything", test_restores_everything);
  affray_test_add_at_home ("/drafts/close-keeps-only-unsaved", test_close_keeps_only_unsaved);
  affray_test_add_at_home ("/drafts/opening-finds-unsaved-draft", test_opening_finds_unsaved_draft);
  affray_test_add_at_home ("/drafts/closed-while-saving", test_closed_while_saving);
  affray_test_add_at_home ("/drafts/lock-is-exclusive", test_lock_is_exclusive);
  affray_test_add_at_home ("/drafts/damaged", test_damaged);
  affray_test_add_at_home ("/drafts/failure-is-retried", test_failure_is_retried);

  return g_test_run ();
}
