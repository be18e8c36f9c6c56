#include "model/copies.h"
#include "model/history.h"
#include "model/next-battle.h"
#include "model/setup.h"
#include "storage/battle-file.h"

static AffraySetup *
set_up_new (AffrayRuleSetId set, guint front_width)
{
  g_autoptr (AffrayBattleRecord) record = affray_battle_record_new (set);

  record->rules.front_width = front_width;

  return affray_setup_new (record, &affray_battle_file_size_meter);
}

static bool
add_figure (AffraySetup *set_up, const char *name, guint count, AffraySideId side, GError **error)
{
  g_autoptr (GPtrArray) figure_data_array = affray_figure_data_array_new ();

  for (guint i = 0; i < count; i++)
    g_ptr_array_add (figure_data_array, affray_figure_data_new (name, side));

  return affray_setup_add (set_up, figure_data_array, error);
}

static AffraySetup *
party_new (AffrayRuleSetId set, guint front_width, const char *initials)
{
  AffraySetup *set_up = set_up_new (set, front_width);

  for (const char *p = initials; *p != '\0'; p++)
    g_assert_true (add_figure (set_up, (char[]){ *p, '\0' }, 1, AFFRAY_SIDE_PARTY, nullptr));

  return set_up;
}

static AffrayFigureData *
get_figure_data (AffraySetup *set_up, guint id)
{
  return affray_setup_get_record (set_up)->figures->pdata[id];
}

static AffrayFigureId
find_figure (AffraySetup *set_up, const char *name)
{
  AffrayFigureId id = 0;

  while (!g_str_equal (get_figure_data (set_up, id)->name, name))
    id++;

  return id;
}

/* @expected: "AB|C|D" is the front line, the back line and the reserve */
static void
assert_party (AffraySetup *set_up, const char *expected)
{
  g_autoptr (GString) text = g_string_new (nullptr);
  AffrayFigureList party;

  affray_setup_list_side (set_up, AFFRAY_SIDE_PARTY, &party);
  for (AffrayLocation line = AFFRAY_LOCATION_FRONT; line <= AFFRAY_LOCATION_RESERVE; line++)
    {
      for (guint i = 0; i < party.len; i++)
        if (get_figure_data (set_up, party.ids[i])->line == line)
          g_string_append (text, get_figure_data (set_up, party.ids[i])->name);
      g_string_append (text, line < AFFRAY_LOCATION_RESERVE ? "|" : "");
    }

  g_assert_cmpstr (text->str, ==, expected);
}

static void
drop_figure (AffraySetup *set_up, const char *name, const char *ally, const char *expected)
{
  affray_setup_move_to_ally (set_up, find_figure (set_up, name), find_figure (set_up, ally));
  assert_party (set_up, expected);
}

static void
test_drops (void)
{
  g_autoptr (AffraySetup) set_up = party_new (AFFRAY_RULE_SET_LINES, 3, "ABCDE");

  assert_party (set_up, "ABC|DE|");
  drop_figure (set_up, "A", "C", "BCA|DE|");
  drop_figure (set_up, "A", "B", "ABC|DE|");
  drop_figure (set_up, "E", "B", "AEC|DB|");
  drop_figure (set_up, "A", "B", "EC|DAB|");
  drop_figure (set_up, "B", "E", "BEC|DA|");
  g_assert_cmpint (affray_setup_find_neighbor (set_up, find_figure (set_up, "E"), -1), ==,
                   find_figure (set_up, "B"));
  g_assert_cmpint (affray_setup_find_neighbor (set_up, find_figure (set_up, "C"), 1), ==,
                   AFFRAY_NO_FIGURE);
}

static void
test_front_line (void)
{
  g_autoptr (AffraySetup) set_up = party_new (AFFRAY_RULE_SET_LINES, 1, "ABC");
  g_autoptr (GError) full = nullptr;
  g_autoptr (GError) empty = nullptr;

  g_assert_false (affray_setup_move_to_line (set_up, 1, AFFRAY_LOCATION_FRONT, &full));
  g_assert_error (full, AFFRAY_BATTLE_ERROR, AFFRAY_BATTLE_ERROR_REFUSED);
  g_assert_false (affray_setup_move_to_line (set_up, 0, AFFRAY_LOCATION_BACK, &empty));
  g_assert_error (empty, AFFRAY_BATTLE_ERROR, AFFRAY_BATTLE_ERROR_REFUSED);
  assert_party (set_up, "A|BC|");

  drop_figure (set_up, "A", "C", "C|BA|");
  g_assert_true (affray_setup_move_to_line (set_up, find_figure (set_up, "C"),
                                            AFFRAY_LOCATION_RESERVE, nullptr));
  assert_party (set_up, "B|A|C");
  affray_setup_remove (set_up, find_figure (set_up, "B"));
  assert_party (set_up, "A||C");
}

static void
test_change_of_rule_set (void)
{
  g_autoptr (AffraySetup) set_up = party_new (AFFRAY_RULE_SET_OPEN, 2, "ABC");
  g_autoptr (AffrayBattleRecord) record = affray_setup_finish (set_up);

  assert_party (set_up, "ABC||");
  record->rules.set = AFFRAY_RULE_SET_LINES;
  g_assert_true (affray_setup_replace (set_up, record, nullptr));
  assert_party (set_up, "AB|C|");
}

static void
test_undo (void)
{
  g_autoptr (AffraySetup) set_up = party_new (AFFRAY_RULE_SET_LINES, 6, "AB");

  affray_setup_remove_side (set_up, AFFRAY_SIDE_PARTY);
  affray_setup_remove_side (set_up, AFFRAY_SIDE_FOES);
  g_assert_true (affray_setup_set_title (set_up, "The Ford", nullptr));

  affray_setup_undo (set_up);
  assert_party (set_up, "AB||");
  g_assert_cmpstr (affray_setup_get_record (set_up)->title, ==, "The Ford");
  affray_setup_redo (set_up);
  assert_party (set_up, "||");
  g_assert_false (affray_setup_can_redo (set_up));
}

static void
test_copies (void)
{
  g_autoptr (AffraySetup) set_up = set_up_new (AFFRAY_RULE_SET_LINES, 2);
  g_autoptr (AffrayFigureData) figure_data = nullptr;
  g_autoptr (AffrayBattleRecord) record = nullptr;

  g_assert_true (add_figure (set_up, "Broo", 3, AFFRAY_SIDE_FOES, nullptr));
  g_assert_true (add_figure (set_up, "Troll", 1, AFFRAY_SIDE_FOES, nullptr));
  figure_data = affray_figure_data_copy (get_figure_data (set_up, 0));
  figure_data->hit_points = figure_data->max_hit_points = 12;
  g_assert_true (affray_setup_edit (set_up, 0, figure_data, nullptr));
  g_assert_true (affray_setup_match_copies (set_up, 0, nullptr));

  g_assert_cmpstr (get_figure_data (set_up, 2)->name, ==, "Broo 3");
  g_assert_cmpuint (get_figure_data (set_up, 2)->line, ==, AFFRAY_LOCATION_BACK);
  g_assert_cmpuint (get_figure_data (set_up, 2)->hit_points, ==, 12);
  g_assert_cmpuint (get_figure_data (set_up, 3)->hit_points, ==, 0);

  affray_setup_remove (set_up, 0);
  record = affray_setup_finish (set_up);
  g_assert_cmpstr (((AffrayFigureData *) record->figures->pdata[0])->name, ==, "Broo 1");
  g_assert_cmpstr (((AffrayFigureData *) record->figures->pdata[0])->id, ==, "broo1");
}

static void
test_new_figures_inherit_from_same_kind (void)
{
  g_autoptr (GPtrArray) figure_table = affray_figure_data_array_new ();
  g_autoptr (GPtrArray) reinforcements = affray_figure_data_array_new ();
  AffrayFigureData *veteran = affray_figure_data_new ("Broo", AFFRAY_SIDE_FOES);
  AffrayFigureData **figure_data_array;

  veteran->max_hit_points = 12;
  affray_figure_data_set_conditions (veteran, "prone");
  affray_figure_data_set_notes (veteran, "Spear 60%");
  g_ptr_array_add (figure_table, veteran);
  g_ptr_array_add (figure_table, affray_figure_data_new ("Broo", AFFRAY_SIDE_FOES));
  affray_copies_assign_numbers (figure_table);

  for (guint i = 0; i < 3; i++)
    g_ptr_array_add (reinforcements,
                     affray_figure_data_new ("Broo", i < 2 ? AFFRAY_SIDE_FOES : AFFRAY_SIDE_PARTY));
  figure_data_array = (AffrayFigureData **) reinforcements->pdata;
  figure_data_array[1]->max_hit_points = 20;
  affray_copies_inherit_data (reinforcements, figure_table);

  g_assert_cmpstr (figure_data_array[0]->name, ==, "Broo");
  g_assert_cmpuint (figure_data_array[0]->hit_points, ==, 12);
  g_assert_cmpuint (figure_data_array[0]->conditions->len, ==, 0);
  g_assert_cmpstr (figure_data_array[0]->notes, ==, "Spear 60%");
  g_assert_cmpstr (figure_data_array[1]->notes, ==, "");
  g_assert_cmpstr (figure_data_array[2]->notes, ==, "");
}

static void
test_new_trolls_are_large_unless_they_inherit_a_size (void)
{
  g_autoptr (GPtrArray) reinforcements = affray_figure_data_array_new ();
  g_autoptr (GPtrArray) figure_table = affray_figure_data_array_new ();
  AffrayFigureData *troll = affray_figure_data_new ("Troll", AFFRAY_SIDE_FOES);

  troll->size = affray_figure_data_guess_size (troll);
  g_assert_cmpint (troll->size, ==, AFFRAY_SIZE_LARGE);

  g_ptr_array_add (reinforcements, troll);
  g_ptr_array_add (figure_table, affray_figure_data_new ("Troll", AFFRAY_SIDE_FOES));
  affray_copies_inherit_data (reinforcements, figure_table);
  troll = reinforcements->pdata[0];
  g_assert_cmpint (troll->size, ==, AFFRAY_SIZE_MEDIUM);
}

static void
test_ground_is_undoable_and_carries_over (void)
{
  g_autoptr (AffraySetup) setup = party_new (AFFRAY_RULE_SET_LINES, 3, "AB");
  g_autoptr (AffrayBattleRecord) record = affray_setup_finish (setup);
  g_autoptr (AffrayBattle) battle = affray_battle_new_for_record (record);

  g_assert_true (affray_battle_set_ground (battle, AFFRAY_GROUND_SNOW, nullptr));

  g_autoptr (AffrayBattleRecord) next =
      affray_battle_record_new_next_battle (battle, record->figures);

  g_assert_true (affray_setup_replace (setup, next, nullptr));
  g_assert_cmpstr (affray_setup_get_record (setup)->ground_id, ==, "snow");
  affray_setup_undo (setup);
  g_assert_cmpstr (affray_setup_get_record (setup)->ground_id, ==, "");
}

static void
test_limit (void)
{
  g_autoptr (AffraySetup) set_up = set_up_new (AFFRAY_RULE_SET_LINES, 6);
  g_autoptr (GError) error = nullptr;

  g_assert_true (add_figure (set_up, "Rat", AFFRAY_MAX_FIGURES, AFFRAY_SIDE_FOES, nullptr));
  g_assert_false (add_figure (set_up, "Rat", 1, AFFRAY_SIDE_FOES, &error));
  g_assert_error (error, AFFRAY_BATTLE_ERROR, AFFRAY_BATTLE_ERROR_LIMIT);
  g_assert_cmpuint (affray_setup_get_record (set_up)->figures->len, ==, AFFRAY_MAX_FIGURES);
}

static void
test_next_battle_keeps_prepared_figures (void)
{
  g_autoptr (AffraySetup) previous = party_new (AFFRAY_RULE_SET_LINES, 3, "AB");
  g_autoptr (AffraySetup) set_up = party_new (AFFRAY_RULE_SET_LINES, 6, "CBD");

  g_assert_true (add_figure (previous, "Broo", 1, AFFRAY_SIDE_FOES, nullptr));
  g_assert_true (add_figure (set_up, "Troll", 1, AFFRAY_SIDE_FOES, nullptr));

  g_autoptr (AffrayBattleRecord) record = affray_setup_finish (previous);

  affray_figure_data_set_conditions (affray_figure_data_array_unshare (record->figures, 1),
                                     "prone");

  g_autoptr (AffrayBattle) battle = affray_battle_new_for_record (record);

  /* The second pass must add no duplicates. */
  for (guint pass = 0; pass < 2; pass++)
    {
      g_autoptr (AffrayBattleRecord) next =
          affray_battle_record_new_next_battle (battle, affray_setup_get_record (set_up)->figures);

      g_assert_true (affray_setup_replace (set_up, next, nullptr));
      assert_party (set_up, "ABC|D|");
      g_assert_nonnull (affray_figure_data_find_condition (
          get_figure_data (set_up, find_figure (set_up, "B")), "prone"));
      g_assert_cmpuint (affray_setup_get_record (set_up)->figures->len, ==, 5);
      g_assert_cmpstr (get_figure_data (set_up, 4)->name, ==, "Troll");
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, nullptr);

  g_test_add_func ("/setup/drops", test_drops);
  g_test_add_func ("/setup/front-line", test_front_line);
  g_test_add_func ("/setup/change-of-rule-set", test_change_of_rule_set);
  g_test_add_func ("/setup/undo", test_undo);
  g_test_add_func ("/setup/copies", test_copies);
  g_test_add_func ("/setup/reinforcements-take-after-kin", test_new_figures_inherit_from_same_kind);
  g_test_add_func ("/setup/default-size", test_new_trolls_are_large_unless_they_inherit_a_size);
  g_test_add_func ("/setup/ground", test_ground_is_undoable_and_carries_over);
  g_test_add_func ("/setup/limit", test_limit);
  g_test_add_func ("/setup/next-battle", test_next_battle_keeps_prepared_figures);

  return g_test_run ();
}
