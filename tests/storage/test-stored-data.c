/* The data directory of release 0.1.0 must open whole. Never edit tests/stored-data/format-1. */

#include "helpers.h"

#include "storage/drafts.h"
#include "storage/library.h"
#include "storage/setup-store.h"

#include <locale.h>

static void
install_stored_data (void)
{
  g_autofree char *target = g_build_filename (g_get_user_data_dir (), "affray", nullptr);
  const char *command[] = { "cp",
                            "-r",
                            "--no-preserve=mode",
                            g_test_get_filename (G_TEST_DIST, "stored-data", "format-1", nullptr),
                            target,
                            nullptr };
  int status;

  g_assert_true (g_spawn_sync (nullptr, (char **) command, nullptr, G_SPAWN_SEARCH_PATH, nullptr,
                               nullptr, nullptr, nullptr, &status, nullptr));
  g_assert_cmpint (status, ==, 0);
}

/* @expected: a line for each figure: name, line, hit points, strike rank and notes */
static void
assert_figures (const GPtrArray *figures, const char *expected)
{
  g_autoptr (GString) text = g_string_new (nullptr);

  for (guint i = 0; i < figures->len; i++)
    {
      const AffrayFigureData *figure_data = figures->pdata[i];
      const char *line = figure_data->line == AFFRAY_LOCATION_FRONT  ? "front"
                         : figure_data->line == AFFRAY_LOCATION_BACK ? "back"
                                                                     : "reserve";

      g_string_append_printf (text, "%s|%s|%u/%u|%u|%s\n", figure_data->name, line,
                              figure_data->hit_points, figure_data->max_hit_points,
                              figure_data->figure_rules.strike_rank, figure_data->notes);
    }

  g_assert_cmpstr (text->str, ==, expected);
}

#define PARTY                                                                                      \
  "Élodie|front|9/12|5|Broadsword 75%, parry 60%\n"                                                \
  "Harl|front|15/15|6|\n"                                                                          \
  "Wise One|back|10/10|0|Heals\n"
#define FOES_AFTER_FIRST                                                                           \
  "Broo 2|front|14/14|6|Carries disease\n"                                                         \
  "Broo 3|front|14/14|6|Carries disease\n"                                                         \
  "Cave Troll|reserve|30/30|4|Waits behind the rocks\n"

static void
test_draft (void)
{
  install_stored_data ();

  /* The second pass reads what this version has written. */
  for (guint pass = 0; pass < 2; pass++)
    {
      g_autofree char *id = affray_drafts_dup_current ();
      g_autoptr (GPtrArray) drafts = affray_drafts_list ();
      g_autoptr (GError) error = nullptr;
      g_autoptr (AffrayDocument) document = affray_document_restore (id, &error);

      g_assert_no_error (error);
      g_assert_cmpuint (drafts->len, ==, 1);
      g_assert_null (affray_document_get_warning (document));
      g_assert_true (affray_document_get_modified (document));

      AffrayBattle *battle = affray_document_get_battle (document);
      g_autoptr (AffrayBattleState) present = affray_battle_dup_latest_state (battle);
      const AffrayFigureData *harl = affray_battle_state_get_figure_data (present, 1);

      assert_figures (present->figure_table,
                      PARTY "Broo 1|front|9/14|6|Carries disease\n" FOES_AFTER_FIRST);
      g_autofree char *conditions = affray_figure_data_dup_conditions (harl, false);

      g_assert_cmpstr (conditions, ==, "prone, Bladesharp 2 (until round 3)");
      g_assert_cmpstr (affray_figure_data_get_portrait_id (harl), ==, "3c6b9aa9c7f79c71fefa");

      g_assert_cmpuint (affray_battle_get_n_applied (battle), ==, 5);
      affray_battle_redo (battle);
      g_assert_cmpuint (affray_battle_get_n_applied (battle), ==, 6);
      affray_battle_undo (battle);
    }
}

static void
assert_only_item (AffrayLibrary *library, AffrayLibraryKind kind, const char *expected_name,
                  const char *expected_figures)
{
  const GPtrArray *items = affray_library_get_items (library, kind);

  g_assert_cmpuint (affray_library_get_damaged_files (library)->len, ==, 0);
  g_assert_cmpuint (items->len, ==, 1);
  g_assert_cmpstr (AFFRAY_LIBRARY_ITEM (items->pdata[0])->name, ==, expected_name);
  assert_figures (AFFRAY_LIBRARY_ITEM (items->pdata[0])->record->figures, expected_figures);
}

static void
test_bands (void)
{
  install_stored_data ();

  /* The second load must not migrate them again. */
  for (guint i = 0; i < 2; i++)
    {
      g_autoptr (AffrayLibrary) library = affray_library_new ();

      assert_only_item (library, AFFRAY_LIBRARY_PARTY, "The Ford Watch", PARTY);
      assert_only_item (library, AFFRAY_LIBRARY_ENCOUNTER, "Broo raiders",
                        "Broo 1|front|14/14|6|Carries disease\n" FOES_AFTER_FIRST);
    }
}

static void
test_set_up (void)
{
  install_stored_data ();

  g_autoptr (GError) error = nullptr;
  g_autoptr (AffrayBattleRecord) record = affray_setup_store_load (&error);

  g_assert_no_error (error);
  assert_figures (record->figures,
                  "Trollkin 1|front|0/0|0|\nTrollkin 2|front|0/0|0|\nDark Troll|front|0/0|0|\n");
}

static void
test_last_saved_set_up_wins (void)
{
  g_autoptr (AffrayBattleRecord) record = affray_battle_record_new (AFFRAY_RULE_SET_OPEN);
  g_autoptr (GAsyncResult) result = nullptr;

  for (guint i = 0; i < 20; i++)
    affray_setup_store_save_async (record, nullptr, nullptr);
  affray_battle_record_set_title (record, "Last");
  affray_setup_store_save_async (record, affray_test_keep_result, &result);
  g_assert_true (affray_setup_store_save_finish (affray_test_await (&result), nullptr));

  g_autoptr (AffrayBattleRecord) loaded = affray_setup_store_load (nullptr);

  g_assert_cmpstr (loaded->title, ==, "Last");
}

static void
test_unreadable_set_up_is_preserved (void)
{
  g_autofree char *path =
      g_build_filename (g_get_user_data_dir (), "affray", "set-up.battle", nullptr);
  g_autofree char *backup_path =
      g_build_filename (g_get_user_data_dir (), "affray", "set-up-unreadable.battle", nullptr);
  g_autofree char *contents = nullptr;
  g_autoptr (GError) error = nullptr;

  install_stored_data ();
  g_assert_true (g_file_set_contents (path, "{\"format\": 99}", -1, nullptr));

  g_autoptr (AffrayBattleRecord) record = affray_setup_store_load (&error);

  g_assert_error (error, AFFRAY_FILE_ERROR, AFFRAY_FILE_ERROR_LATER_FORMAT);
  g_assert_cmpuint (record->figures->len, ==, 0);
  g_assert_true (g_file_get_contents (backup_path, &contents, nullptr, nullptr));
  g_assert_cmpstr (contents, ==, "{\"format\": 99}");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, nullptr);
  setlocale (LC_ALL, "");

  affray_test_add_at_home ("/stored-data/format-1/draft", test_draft);
  affray_test_add_at_home ("/stored-data/format-1/bands", test_bands);
  affray_test_add_at_home ("/stored-data/format-1/set-up", test_set_up);
  affray_test_add_at_home ("/stored-data/last-saved-set-up-wins", test_last_saved_set_up_wins);
  affray_test_add_at_home ("/stored-data/unreadable-set-up", test_unreadable_set_up_is_preserved);

  return g_test_run ();
}
