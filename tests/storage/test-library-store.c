#include "helpers.h"

#include "storage/battle-file.h"
#include "storage/library-recovery.h"
#include "storage/library-transfer.h"
#include "storage/portrait-import.h"

#include <glib/gstdio.h>

static AffrayFigureData *
create_creature (const char *name, guint hit_points)
{
  AffrayFigureData *creature = affray_figure_data_new (name, AFFRAY_SIDE_FOES);

  creature->max_hit_points = hit_points;
  creature->hit_points = (int) hit_points;

  return creature;
}

/* Returns: (transfer full): the inverse of @change, which is (transfer full) */
static AffrayLibraryChange *
apply_change (AffrayLibrary *library, AffrayLibraryChange *change)
{
  g_autoptr (GError) error = nullptr;
  AffrayLibraryChange *inverse = affray_library_apply (library, change, &error);

  g_assert_no_error (error);
  affray_library_change_free (change);

  return inverse;
}

/* @specification: "Name=hit points", separated by commas */
static AffrayLibraryChange *
import_creatures (AffrayLibrary *library, const char *specification)
{
  g_auto (GStrv) parts = g_strsplit_set (specification, ",=", -1);
  g_autoptr (GPtrArray) creatures = affray_figure_data_array_new ();

  for (guint i = 0; parts[i] != nullptr; i += 2)
    g_ptr_array_add (creatures,
                     create_creature (parts[i], g_ascii_strtoull (parts[i + 1], nullptr, 10)));

  return apply_change (library, affray_library_plan_bestiary (library, creatures));
}

static void
put_record (AffrayLibrary *library, AffrayLibraryKind kind, const char *file_id, const char *name)
{
  g_autoptr (AffrayBattleRecord) record = affray_battle_record_new (AFFRAY_RULE_SET_OPEN);
  g_autoptr (AffrayLibraryItem) item = nullptr;

  affray_battle_record_set_title (record, name);
  affray_battle_record_set_ground (record, AFFRAY_GROUND_SNOW);
  item = affray_library_item_new (kind, file_id, record);
  g_assert_true (affray_library_put (library, item, nullptr));
}

static void
assert_items (const GPtrArray *items, const char *expected)
{
  g_autoptr (GString) text = g_string_new (nullptr);

  for (guint i = 0; i < items->len; i++)
    {
      const AffrayLibraryItem *item = items->pdata[i];

      g_string_append_printf (text, "%s%s", i > 0 ? "," : "", item->name);
      if (item->creature != nullptr)
        g_string_append_printf (text, "=%u", item->creature->max_hit_points);
    }

  g_assert_cmpstr (text->str, ==, expected);
}

/* Checks both the memory and the disk. */
static void
assert_stored (AffrayLibrary *library, AffrayLibraryKind kind, const char *expected)
{
  g_autoptr (AffrayLibrary) reloaded = affray_library_new ();

  g_assert_true (affray_library_flush (library, nullptr));
  assert_items (affray_library_get_items (library, kind), expected);
  assert_items (affray_library_get_items (reloaded, kind), expected);
}

static char *
build_path (const char *directory, const char *name)
{
  return g_build_filename (g_get_user_data_dir (), "affray", "library", directory, name, nullptr);
}

static void
test_import_replaces_and_undoes (void)
{
  g_autoptr (AffrayLibrary) library = affray_library_new ();
  const char *first_result = "Broo=14,Broo (2)=9,Troll=30";

  affray_library_change_free (import_creatures (library, "Troll=30,Broo=14,Broo=9,Troll=30"));
  assert_stored (library, AFFRAY_LIBRARY_CREATURE, first_result);

  g_autoptr (AffrayLibraryChange) repeated = import_creatures (library, "Broo=14,Broo=9");

  g_assert_cmpuint (repeated->removed->len, ==, 0);

  AffrayLibraryChange *inverse = import_creatures (library, "TROLL=31,Ant=1");

  assert_stored (library, AFFRAY_LIBRARY_CREATURE, "Ant=1,Broo=14,Broo (2)=9,TROLL=31");
  affray_library_change_free (apply_change (library, inverse));
  assert_stored (library, AFFRAY_LIBRARY_CREATURE, first_result);
}

static void
test_delete_and_undo (void)
{
  g_autoptr (AffrayLibrary) library = affray_library_new ();
  AffrayLibraryChange *inverse;

  put_record (library, AFFRAY_LIBRARY_ENCOUNTER, nullptr, "../<b>&");
  inverse = apply_change (
      library,
      affray_library_change_new (
          affray_library_find_by_name (library, AFFRAY_LIBRARY_ENCOUNTER, "../<b>&"), nullptr));
  assert_stored (library, AFFRAY_LIBRARY_ENCOUNTER, "");
  affray_library_change_free (apply_change (library, inverse));
  assert_stored (library, AFFRAY_LIBRARY_ENCOUNTER, "../<b>&");
}

static void
test_damaged_file_costs_only_itself (void)
{
  g_autoptr (AffrayLibrary) library = affray_library_new ();
  g_autoptr (AffrayLibrary) reloaded = affray_library_new ();
  g_autofree char *path = build_path ("encounters", "b.battle");
  g_autofree char *new_path = build_path ("encounters", "b.battle.damaged");
  const GPtrArray *damaged_files = affray_library_get_damaged_files (reloaded);

  put_record (library, AFFRAY_LIBRARY_ENCOUNTER, "a", "Ambush");
  put_record (library, AFFRAY_LIBRARY_ENCOUNTER, "b", "Bridge");
  g_assert_true (affray_library_flush (library, nullptr));
  g_assert_true (g_file_set_contents (path, "{\"format\": ", -1, nullptr));

  affray_library_get_model (reloaded, AFFRAY_LIBRARY_ENCOUNTER);
  while (!affray_library_is_loaded (reloaded, AFFRAY_LIBRARY_ENCOUNTER))
    g_main_context_iteration (nullptr, true);

  assert_items (affray_library_get_items (reloaded, AFFRAY_LIBRARY_ENCOUNTER), "Ambush");
  g_assert_false (affray_library_is_loaded (reloaded, AFFRAY_LIBRARY_CREATURE));
  g_assert_cmpuint (damaged_files->len, ==, 1);
  assert_contains (((AffrayDamagedFile *) damaged_files->pdata[0])->message,
                   "b.battle” could not be read: Line 1");
  g_assert_true (affray_library_set_aside_damaged_files (reloaded, nullptr));
  g_assert_cmpuint (damaged_files->len, ==, 0);
  g_assert_true (g_file_test (new_path, G_FILE_TEST_EXISTS));
}

static void
test_failed_write_is_retried (void)
{
  g_autoptr (AffrayLibrary) library = affray_library_new ();
  g_autoptr (AffrayLibrary) reloaded = affray_library_new ();

  put_record (library, AFFRAY_LIBRARY_PARTY, "a", "Old");
  g_assert_true (affray_library_flush (library, nullptr));

  affray_test_set_disk_full (true);
  put_record (library, AFFRAY_LIBRARY_PARTY, "a", "New");
  while (affray_library_get_write_error (library) == nullptr)
    g_main_context_iteration (nullptr, true);
  affray_test_set_disk_full (false);
  assert_items (affray_library_get_items (reloaded, AFFRAY_LIBRARY_PARTY), "Old");

  put_record (library, AFFRAY_LIBRARY_PARTY, "b", "Other");
  while (affray_library_get_write_error (library) != nullptr)
    g_main_context_iteration (nullptr, true);
  assert_stored (library, AFFRAY_LIBRARY_PARTY, "New,Other");
}

static void
test_large_import_and_limit (void)
{
  g_autoptr (AffrayLibrary) library = affray_library_new ();
  g_autoptr (AffrayLibrary) reloaded = affray_library_new ();
  g_autoptr (GPtrArray) creatures = affray_figure_data_array_new ();
  g_autoptr (AffrayLibraryChange) change = nullptr;
  g_autoptr (GError) error = nullptr;

  for (guint i = 0; i <= AFFRAY_MAX_LIBRARY_CREATURES; i++)
    g_ptr_array_add (creatures, create_creature ("Rat", i + 1));
  change = affray_library_plan_bestiary (library, creatures);
  g_assert_null (affray_library_apply (library, change, &error));
  g_assert_error (error, AFFRAY_FILE_ERROR, AFFRAY_FILE_ERROR_LIMIT);
  assert_stored (library, AFFRAY_LIBRARY_CREATURE, "");

  g_ptr_array_set_size (creatures, 3 * AFFRAY_MAX_CREATURES_PER_FILE + 1);
  affray_library_change_free (
      apply_change (library, affray_library_plan_bestiary (library, creatures)));
  g_assert_true (affray_library_flush (library, nullptr));
  g_assert_cmpuint (affray_library_get_items (reloaded, AFFRAY_LIBRARY_CREATURE)->len, ==,
                    creatures->len);
}

static AffrayPortrait *
create_portrait (void)
{
  g_autoptr (GBytes) image = affray_test_load ("storage/samples/lossy.webp");
  g_autoptr (GAsyncResult) result = nullptr;

  affray_portrait_import_bytes_async (image, nullptr, affray_test_keep_result, &result);

  return affray_portrait_import_finish (affray_test_await (&result), nullptr);
}

/* Stores four creatures in one file, breaks the second and truncates the file in the fourth.
 * Returns: (transfer full): the path of the backup that a write must create */
static char *
create_damaged_bestiary (char **damaged_text)
{
  g_autoptr (AffrayLibrary) library = affray_library_new ();

  affray_library_change_free (import_creatures (library, "Ant=1,Bat=2,Cat=3,Dog=4"));
  g_assert_true (affray_library_flush (library, nullptr));

  g_autofree char *name =
      g_strconcat (affray_library_find_creature (library, "Ant")->file_id, ".battle", nullptr);
  g_autofree char *path = build_path ("creatures", name);

  g_assert_true (g_file_get_contents (path, damaged_text, nullptr, nullptr));
  strstr (*damaged_text, "\"Bat\"")[0] = '\xff';
  strstr (*damaged_text, "\"Dog\"")[0] = '\0';
  g_assert_true (g_file_set_contents (path, *damaged_text, -1, nullptr));

  return g_strconcat (path, ".damaged", nullptr);
}

static void
check_recovery (bool edits_first)
{
  g_autofree char *damaged_text = nullptr, *backup_text = nullptr;
  g_autofree char *backup_path = create_damaged_bestiary (&damaged_text);
  g_autoptr (AffrayLibrary) library = affray_library_new ();
  g_autoptr (AffrayLibrary) reloaded = affray_library_new ();

  assert_stored (library, AFFRAY_LIBRARY_CREATURE, "Ant=1,Cat=3");
  g_assert_cmpuint (affray_library_get_damaged_files (library)->len, ==, 1);

  if (edits_first)
    {
      affray_library_change_free (import_creatures (library, "Cat=9"));
      g_assert_true (affray_library_flush (library, nullptr));
    }
  g_assert_true (affray_library_set_aside_damaged_files (library, nullptr));
  g_assert_true (affray_library_flush (library, nullptr));

  assert_items (affray_library_get_items (reloaded, AFFRAY_LIBRARY_CREATURE),
                edits_first ? "Ant=1,Cat=9" : "Ant=1,Cat=3");
  g_assert_cmpuint (affray_library_get_damaged_files (reloaded)->len, ==, 0);
  g_assert_true (g_file_get_contents (backup_path, &backup_text, nullptr, nullptr));
  g_assert_cmpstr (backup_text, ==, damaged_text);
}

static void
test_set_aside_keeps_recovered_creatures (void)
{
  check_recovery (false);
}

static void
test_edit_keeps_copy_of_damaged_file (void)
{
  check_recovery (true);
}

static void
test_recovery_keeps_intact_portraits (void)
{
  g_autoptr (AffrayBattleRecord) record = affray_battle_record_new (AFFRAY_DEFAULT_RULE_SET);
  g_autoptr (AffrayPortrait) portrait = create_portrait ();

  g_ptr_array_add (record->figures, create_creature ("Rat", 3));
  affray_figure_data_set_id (record->figures->pdata[0], "1");
  affray_figure_data_set_portrait (record->figures->pdata[0], portrait);

  g_autoptr (GBytes) bytes = affray_battle_file_write (record, nullptr);
  g_autoptr (GBytes) without_start =
      g_bytes_new_from_bytes (bytes, 5, g_bytes_get_size (bytes) - 5);
  g_autoptr (GBytes) without_end = g_bytes_new_from_bytes (bytes, 0, g_bytes_get_size (bytes) - 50);
  g_autoptr (AffrayBattleRecord) with_portrait = affray_library_recover_creatures (without_start);
  g_autoptr (AffrayBattleRecord) without_portrait = affray_library_recover_creatures (without_end);

  g_assert_cmpstr (affray_figure_data_get_portrait_id (with_portrait->figures->pdata[0]), ==,
                   affray_portrait_get_id (portrait));
  g_assert_null (((AffrayFigureData *) without_portrait->figures->pdata[0])->portrait);
}

static void
test_portraits_overflow_into_new_files (void)
{
  g_autoptr (AffrayLibrary) library = affray_library_new ();
  g_autoptr (AffrayPortrait) portrait = create_portrait ();
  g_autoptr (GPtrArray) creatures = affray_figure_data_array_new ();

  for (guint i = 0; i < 30; i++)
    g_ptr_array_add (creatures, create_creature ("Rat", i + 1));
  affray_library_change_free (
      apply_change (library, affray_library_plan_bestiary (library, creatures)));

  for (guint i = 0; i < creatures->len; i++)
    {
      const AffrayLibraryItem *old_item =
          affray_library_get_items (library, AFFRAY_LIBRARY_CREATURE)->pdata[i];
      g_autoptr (AffrayFigureData) creature = affray_figure_data_copy (old_item->creature);
      g_autoptr (AffrayLibraryItem) item = nullptr;

      affray_figure_data_set_portrait (creature, portrait);
      item = affray_library_create_creature (library, old_item, creature);
      g_assert_true (affray_library_put (library, item, nullptr));
    }
  g_assert_true (affray_library_flush (library, nullptr));

  g_autoptr (AffrayLibrary) reloaded = affray_library_new ();
  const GPtrArray *items = affray_library_get_items (reloaded, AFFRAY_LIBRARY_CREATURE);
  g_autoptr (GHashTable) files = affray_library_files_group (items);

  g_assert_cmpuint (items->len, ==, 30);
  g_assert_cmpuint (g_hash_table_size (files), ==, 1 + 10);
}

static void
test_completion (void)
{
  g_autoptr (AffrayLibrary) library = affray_library_new ();

  affray_library_change_free (
      import_creatures (library, "Albino Broo=1,Broo Shaman=2,Broo=3,Élan=4,Troll=5"));

  g_autoptr (GPtrArray) matches = affray_library_complete (library, "bro", 6);
  g_autoptr (GPtrArray) first_match = affray_library_complete (library, "BRO", 1);

  assert_items (matches, "Broo=3,Broo Shaman=2,Albino Broo=1");
  assert_items (first_match, "Broo=3");
  g_assert_cmpstr (affray_library_find_creature (library, "elan")->name, ==, "Élan");
  g_assert_null (affray_library_find_creature (library, "bro"));
}

static GPtrArray *
read_export (GFile *file, GError **error)
{
  g_autoptr (GAsyncResult) result = nullptr;

  affray_library_read_export_async (file, nullptr, affray_test_keep_result, &result);

  return affray_library_read_export_finish (affray_test_await (&result), error);
}

static void
test_export_and_import (void)
{
  g_autoptr (AffrayLibrary) library = affray_library_new ();
  g_autoptr (GFile) file = g_file_new_build_filename (g_get_user_data_dir (), "export", nullptr);
  g_autofree char *party_id = g_uuid_string_random ();
  g_autofree char *directory = build_path (nullptr, nullptr);
  g_autofree char *old_directory = g_strconcat (directory, "-old", nullptr);
  g_autoptr (GAsyncResult) result = nullptr;

  put_record (library, AFFRAY_LIBRARY_PARTY, party_id, "Watch");
  put_record (library, AFFRAY_LIBRARY_ENCOUNTER, nullptr, "Ambush");
  affray_library_change_free (import_creatures (library, "Broo=14,Troll=30"));
  g_assert_true (affray_library_flush (library, nullptr));
  affray_library_export_async (library, file, affray_test_keep_result, &result);
  g_assert_true (affray_library_export_finish (affray_test_await (&result), nullptr));
  g_assert_no_errno (g_rename (directory, old_directory));

  g_autoptr (AffrayLibrary) other = affray_library_new ();
  g_autoptr (GPtrArray) items = read_export (file, nullptr);

  /* Importing replaces nothing, and adds nothing the second time. */
  affray_library_change_free (import_creatures (other, "Broo=15"));
  for (guint i = 0; i < 2; i++)
    affray_library_change_free (apply_change (other, affray_library_plan_merge (other, items)));

  assert_stored (other, AFFRAY_LIBRARY_CREATURE, "Broo=15,Broo (2)=14,Troll=30");
  assert_stored (other, AFFRAY_LIBRARY_PARTY, "Watch");
  assert_stored (other, AFFRAY_LIBRARY_ENCOUNTER, "Ambush");
  g_assert_nonnull (affray_library_find_by_key (other, AFFRAY_LIBRARY_PARTY, party_id));
  g_assert_true (affray_library_item_has_equal_content (
      affray_library_find_by_name (library, AFFRAY_LIBRARY_ENCOUNTER, "Ambush"),
      affray_library_find_by_name (other, AFFRAY_LIBRARY_ENCOUNTER, "Ambush")));
}

static void
test_invalid_exports (void)
{
  static const char *const cases[][2] = {
    { "{\"affray-library\": 1, \"parties\": {", "ends too soon" },
    { "{\"format\": 1}", "not an exported library" },
    { "{\"affray-library\": 2}", "later version" },
    { "{\"affray-library\": 1, \"parties\": {\"a\": {\"format\": 2}}}", "parties/a: " },
    { "{\"affray-library\": 1, \"creatures\": {\"a\": 3}}", "creatures/a: " },
    { "{\"affray-library\": 1, \"creatures\": {\"a\": null}}", "creatures/a: " },
  };
  g_autoptr (GFile) file = g_file_new_build_filename (g_get_home_dir (), "export", nullptr);

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = nullptr;

      g_assert_true (g_file_set_contents (g_file_peek_path (file), cases[i][0], -1, nullptr));
      g_assert_null (read_export (file, &error));
      assert_contains (error->message, cases[i][1]);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, nullptr);

  affray_test_add_at_home ("/library/import", test_import_replaces_and_undoes);
  affray_test_add_at_home ("/library/delete", test_delete_and_undo);
  affray_test_add_at_home ("/library/damaged-file", test_damaged_file_costs_only_itself);
  affray_test_add_at_home ("/library/recovery/set-aside", test_set_aside_keeps_recovered_creatures);
  affray_test_add_at_home ("/library/recovery/edit", test_edit_keeps_copy_of_damaged_file);
  affray_test_add_at_home ("/library/recovery/portraits", test_recovery_keeps_intact_portraits);
  affray_test_add_at_home ("/library/failed-write", test_failed_write_is_retried);
  affray_test_add_at_home ("/library/limit", test_large_import_and_limit);
  affray_test_add_at_home ("/library/portraits", test_portraits_overflow_into_new_files);
  affray_test_add_at_home ("/library/completion", test_completion);
  affray_test_add_at_home ("/library/export", test_export_and_import);
  affray_test_add_at_home ("/library/invalid-exports", test_invalid_exports);

  return g_test_run ();
}
