/* The "color" and "ground" keys of a battle file. */

#include "helpers.h"

#include "storage/battle-file.h"

#include <string.h>

/* @ground, @color: JSON values
 * Returns: (transfer full): a record whose figure has @color, and then an edit that clears it */
static AffrayBattleRecord *
read_record (guint format, const char *ground, const char *color)
{
  g_autofree char *text = g_strdup_printf (
      "{\"format\": %u, \"ground\": %s, \"rules\": {\"set\": \"open\"}, \"figures\": ["
      "{\"id\": \"t\", \"name\": \"Troll\", \"side\": \"foes\", \"line\": \"front\", "
      "\"color\": %s}], \"moves\": [{\"do\": \"edit\", \"figure\": \"t\", \"color\": null}]}",
      format, ground, color);
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));
  g_autoptr (GError) error = nullptr;
  AffrayBattleRecord *record = affray_battle_file_read (bytes, &error);

  g_assert_no_error (error);

  return record;
}

static void
test_known_ids (void)
{
  g_autoptr (AffrayBattleRecord) record = read_record (2, "\"felt\"", "\"teal\"");
  const AffrayFigureData *figure_data = record->figures->pdata[0];
  const AffrayMoveRecord *edit = record->move_records->pdata[0];
  g_autofree char *text = affray_test_write (record);

  g_assert_cmpint (affray_battle_record_get_ground (record), ==, AFFRAY_GROUND_FELT);
  g_assert_cmpint (figure_data->size, ==, AFFRAY_SIZE_MEDIUM);
  g_assert_cmpstr (figure_data->color_id, ==, "teal");
  g_assert_cmpstr (edit->figure_data->color_id, ==, "");
  assert_contains (text, "\"ground\": \"felt\"");
  assert_contains (text, "\"color\": \"teal\"");
  assert_contains (text, "\"color\": null");
}

static void
test_unknown_ids_are_kept (void)
{
  g_autoptr (AffrayBattleRecord) record = read_record (2, "\"lava\"", "\"mauve\"");

  g_assert_cmpint (affray_battle_record_get_ground (record), ==, AFFRAY_GROUND_PLAIN);
  affray_battle_record_set_ground (record, AFFRAY_GROUND_PLAIN);

  g_autofree char *text = affray_test_write (record);

  assert_contains (text, "\"ground\": \"lava\"");
  assert_contains (text, "\"color\": \"mauve\"");
}

static void
test_format_1_keys_stay_unknown (void)
{
  g_autoptr (AffrayBattleRecord) record = read_record (1, "\"felt\"", "7");
  g_autofree char *text = affray_test_write (record);

  g_assert_cmpint (affray_battle_record_get_ground (record), ==, AFFRAY_GROUND_PLAIN);
  assert_contains (text, "\"x-ground\": \"felt\"");
  assert_contains (text, "\"x-color\": 7");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, nullptr);

  g_test_add_func ("/appearance-keys/known-ids", test_known_ids);
  g_test_add_func ("/appearance-keys/unknown-ids", test_unknown_ids_are_kept);
  g_test_add_func ("/appearance-keys/format-1", test_format_1_keys_stay_unknown);

  return g_test_run ();
}
