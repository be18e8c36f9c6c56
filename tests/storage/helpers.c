#include "helpers.h"

#include "model/commands.h"
#include "storage/battle-file.h"
#include "support/random-battle.h"

#include <signal.h>
#include <sys/resource.h>

static char *home;

static void
run_in_temporary_home (gconstpointer test)
{
  const char *remove[] = { "rm", "-r", home, nullptr };

  g_assert_no_errno (g_mkdir_with_parents (home, 0700));
  ((GTestFunc) test) ();
  g_assert_true (g_spawn_sync (nullptr, (char **) remove, nullptr, G_SPAWN_SEARCH_PATH, nullptr,
                               nullptr, nullptr, nullptr, nullptr, nullptr));
}

void
affray_test_add_at_home (const char *path, GTestFunc test)
{
  if (home == nullptr)
    {
      home = g_dir_make_tmp ("affray-XXXXXX", nullptr);
      g_setenv ("HOME", home, true);
      g_setenv ("XDG_DATA_HOME", home, true);
      g_setenv ("XDG_RUNTIME_DIR", home, true);
    }

  /* GLib caches the first value that it reads. */
  g_assert_cmpstr (g_get_home_dir (), ==, home);
  g_assert_cmpstr (g_get_user_data_dir (), ==, home);
  g_test_add_data_func (path, test, run_in_temporary_home);
}

void
affray_test_keep_result (GObject *, GAsyncResult *result, gpointer slot)
{
  g_set_object ((GAsyncResult **) slot, result);
}

GAsyncResult *
affray_test_await (GAsyncResult **slot)
{
  while (*slot == nullptr)
    g_main_context_iteration (nullptr, true);

  return *slot;
}

GBytes *
affray_test_load (const char *path)
{
  g_autoptr (GFile) file = g_file_new_for_path (g_test_get_filename (G_TEST_DIST, path, nullptr));
  g_autoptr (GError) error = nullptr;
  GBytes *bytes = g_file_load_bytes (file, nullptr, nullptr, &error);

  g_assert_no_error (error);

  return bytes;
}

GFile *
affray_test_copy_case (const char *name)
{
  g_autofree char *source = g_strconcat ("cases/", name, AFFRAY_FILE_SUFFIX, nullptr);
  g_autoptr (GBytes) bytes = affray_test_load (source);
  GFile *file = g_file_new_build_filename (g_get_home_dir (), "fight.battle", nullptr);

  g_assert_true (g_file_set_contents (g_file_peek_path (file), g_bytes_get_data (bytes, nullptr),
                                      g_bytes_get_size (bytes), nullptr));

  return file;
}

char *
affray_test_write (const AffrayBattleRecord *record)
{
  g_autoptr (GError) error = nullptr;
  g_autoptr (GBytes) bytes = affray_battle_file_write (record, &error);

  g_assert_no_error (error);

  return g_strndup (g_bytes_get_data (bytes, nullptr), g_bytes_get_size (bytes));
}

void
affray_test_play (AffrayDocument *document, guint n_moves)
{
  AffrayBattle *battle = affray_document_get_battle (document);
  g_autoptr (GRand) rand = g_rand_new_with_seed (affray_battle_get_n_applied (battle));

  for (guint i = 0; i < n_moves; i++)
    {
      AffrayMove move = affray_test_random_move (affray_battle_get_state (battle)->position, rand);

      g_assert_true (affray_battle_play_move (battle, &move, nullptr));
    }
}

guint
affray_test_count_moves (AffrayDocument *document)
{
  return affray_battle_get_n_applied (affray_document_get_battle (document));
}

void
affray_test_set_disk_full (bool full)
{
  struct rlimit limit;

  signal (SIGXFSZ, SIG_IGN);
  g_assert_no_errno (getrlimit (RLIMIT_FSIZE, &limit));
  limit.rlim_cur = full ? 100 : limit.rlim_max;
  g_assert_no_errno (setrlimit (RLIMIT_FSIZE, &limit));
}

AffrayDocument *
affray_test_open (GFile *file)
{
  g_autoptr (GAsyncResult) result = nullptr;
  g_autoptr (GError) error = nullptr;
  AffrayDocument *document;

  affray_document_open_async (file, AFFRAY_OPEN_WITH_CHANGES, nullptr, affray_test_keep_result,
                              &result);
  document = affray_document_open_finish (affray_test_await (&result), &error);
  g_assert_no_error (error);

  return document;
}
