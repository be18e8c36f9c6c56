/* It is a program of its own, because it forks and so must have no threads. */

#include "helpers.h"

#include "storage/battle-file.h"
#include "storage/draft-directory.h"
#include "storage/drafts.h"
#include "storage/library.h"
#include "storage/output.h"
#include "support/random-battle.h"

#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

constexpr int KILL_COUNT = 60;

/* Replaces the only party by one whose name is @number. */
static void
write_party (AffrayLibrary *library, const AffrayBattleRecord *record, guint number)
{
  g_autofree char *name = g_strdup_printf ("%u", number);
  g_autoptr (AffrayLibraryItem) item = affray_library_item_new (AFFRAY_LIBRARY_PARTY, "a", record);
  g_autoptr (AffrayLibraryItem) renamed = affray_library_item_copy (item, item->file_id, name);

  g_assert_true (affray_library_put (library, renamed, nullptr));
  g_assert_true (affray_library_flush (library, nullptr));
}

static guint
read_party_number (void)
{
  g_autoptr (AffrayLibrary) library = affray_library_new ();
  const GPtrArray *parties = affray_library_get_items (library, AFFRAY_LIBRARY_PARTY);

  g_assert_cmpuint (affray_library_get_damaged_files (library)->len, ==, 0);
  g_assert_cmpuint (parties->len, ==, 1);

  return g_ascii_strtoull (AFFRAY_LIBRARY_ITEM (parties->pdata[0])->name, nullptr, 10);
}

/* Plays from the initial state in an endless loop, and reports the move count after each
 * completed write. */
G_GNUC_NORETURN static void
write_until_killed (const char *id, GFile *file, int report)
{
  AffrayDocument *document = affray_document_restore (id, nullptr);
  AffrayLibrary *library = affray_library_new ();

  affray_battle_set_view_index (affray_document_get_battle (document), 0);
  affray_battle_undo_to_view_index (affray_document_get_battle (document));

  for (;;)
    {
      guint n_moves = affray_test_count_moves (document) + 1;
      g_autoptr (AffrayBattleRecord) record = nullptr;
      g_autoptr (GBytes) bytes = nullptr;

      affray_test_play (document, 1);
      record = affray_battle_dup_record (affray_document_get_battle (document));
      bytes = affray_battle_file_write (record, nullptr);
      g_assert_true (affray_document_flush (document, nullptr));
      g_assert_true (affray_output_replace (file, bytes, nullptr, nullptr, nullptr));
      write_party (library, record, n_moves);
      g_assert_cmpint (write (report, &n_moves, sizeof n_moves), ==, sizeof n_moves);
    }
}

/* @fraction: how far into a write to kill it, measured by the write before
 * Returns: the last number that the writer reported */
static guint
run_and_kill (const char *id, GFile *file, double fraction)
{
  gint64 start = g_get_monotonic_time ();
  guint n_moves;
  int pipe_fds[2];
  int status;
  pid_t writer;

  g_assert_no_errno (pipe (pipe_fds));
  writer = fork ();
  g_assert_no_errno (writer);
  if (writer == 0)
    write_until_killed (id, file, pipe_fds[1]);
  close (pipe_fds[1]);

  g_assert_cmpint (read (pipe_fds[0], &n_moves, sizeof n_moves), ==, sizeof n_moves);
  g_usleep ((g_get_monotonic_time () - start) * fraction);
  kill (writer, SIGKILL);
  waitpid (writer, &status, 0);
  g_assert_cmpint (WTERMSIG (status), ==, SIGKILL);

  while (read (pipe_fds[0], &n_moves, sizeof n_moves) > 0)
    continue;
  close (pipe_fds[0]);

  return n_moves;
}

static void
test_killed_writer (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  g_autoptr (GFile) file = affray_test_copy_case ("lines-giant-outset");
  g_autoptr (AffrayBattleRecord) initial_record =
      affray_test_random_battle (AFFRAY_RULE_SET_LINES, 6, 0, 1);
  AffrayDocument *document = affray_document_new (initial_record);
  g_autofree char *id = g_strdup (document->draft_id);

  g_assert_finalize_object (document);

  for (guint i = 0; i < KILL_COUNT; i++)
    {
      guint n_reported = run_and_kill (id, file, g_rand_double (rand));
      g_autofree char *current = affray_drafts_dup_current ();
      g_autoptr (AffrayDraftDirectory) directory = affray_draft_directory_new (id);
      g_autoptr (AffrayDraft) draft = affray_draft_directory_load (directory, nullptr);
      g_autoptr (AffrayBattleRecord) saved =
          affray_battle_file_load (file, nullptr, nullptr, nullptr);

      g_assert_cmpstr (current, ==, id);
      g_assert_nonnull (draft);
      g_assert_false (draft->is_previous_generation);
      g_assert_cmpuint (draft->record->move_records->len - n_reported, <=, 1);
      g_assert_nonnull (saved);
      g_assert_cmpuint (saved->move_records->len - n_reported, <=, 1);
      g_assert_cmpuint (read_party_number () - n_reported, <=, 1);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, nullptr);
  affray_test_add_at_home ("/drafts/killed-writer", test_killed_writer);

  return g_test_run ();
}
