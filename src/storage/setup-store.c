#include "config.h"

#include "storage/setup-store.h"

#include "storage/battle-file.h"

static int pending_count; /* (atomic) */

GFile *
affray_setup_store_dup_file (void)
{
  return g_file_new_build_filename (g_get_user_data_dir (), GETTEXT_PACKAGE,
                                    "set-up" AFFRAY_FILE_SUFFIX, nullptr);
}

AffrayBattleRecord *
affray_setup_store_load (GError **error)
{
  g_autoptr (GFile) file = affray_setup_store_dup_file ();

  if (g_file_query_exists (file, nullptr))
    {
      AffrayBattleRecord *record = affray_battle_file_load (file, nullptr, nullptr, error);

      if (record != nullptr)
        return record;

      g_autoptr (GFile) backup = g_file_new_build_filename (
          g_get_user_data_dir (), GETTEXT_PACKAGE, "set-up-unreadable" AFFRAY_FILE_SUFFIX, nullptr);

      g_file_move (file, backup, G_FILE_COPY_OVERWRITE, nullptr, nullptr, nullptr, nullptr);
    }

  return affray_battle_record_new (AFFRAY_DEFAULT_RULE_SET);
}

static void
run_task (gpointer item, gpointer)
{
  g_autoptr (GTask) task = item;
  g_autoptr (GFile) file = affray_setup_store_dup_file ();
  bool is_superseded = !g_atomic_int_dec_and_test (&pending_count);
  GError *error = nullptr;

  if (is_superseded ||
      affray_battle_file_store (g_file_peek_path (file), g_task_get_task_data (task), &error))
    g_task_return_boolean (task, true);
  else
    g_task_return_error (task, error);
}

void
affray_setup_store_save_async (const AffrayBattleRecord *record, GAsyncReadyCallback callback,
                               gpointer data)
{
  static GThreadPool *pool;
  GTask *task = g_task_new (nullptr, nullptr, callback, data);

  if (pool == nullptr)
    pool = g_thread_pool_new (run_task, nullptr, 1, false, nullptr);

  g_task_set_task_data (task, affray_battle_record_copy (record, 0),
                        (GDestroyNotify) affray_battle_record_free);
  g_atomic_int_inc (&pending_count);
  g_thread_pool_push (pool, task, nullptr);
}

bool
affray_setup_store_save_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_boolean (G_TASK (result), error);
}
