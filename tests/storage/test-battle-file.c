#include "helpers.h"

#include "model/commands.h"
#include "model/diagram.h"
#include "model/effect-commands.h"
#include "model/figure-status.h"
#include "model/messages.h"
#include "storage/battle-file.h"
#include "support/random-battle.h"

#include <locale.h>

/* In these, ' stands for ". */
#define HEAD "{'format': 1, 'rules': {'set': 'lines'}, "
#define ANN "{'id': 'a', 'name': 'Ann', 'side': 'party', 'line': 'front'"
#define FIGURE(keys) HEAD "'figures': [" ANN ", " keys "}]}"
#define MOVE(keys) HEAD "'figures': [" ANN "}], 'moves': [{" keys "}]}"
#define SHOT(format, keys)                                                                         \
  "{'format': " #format ", 'rules': {'set': 'open'}, 'figures': [" ANN                             \
  "}], 'moves': [{'do': 'shoot', "                                                                 \
  "'figure': 'a', 'target': 'a', " keys "}]}"

static AffrayBattleRecord *
read_text (const char *text, GError **error)
{
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));

  return affray_battle_file_read (bytes, error);
}

static AffrayBattleRecord *
read_shorthand (const char *shorthand, GError **error)
{
  g_autofree char *text = g_strdelimit (g_strdup (shorthand), "'", '"');

  return read_text (text, error);
}

static void
test_unreadable (void)
{
  static const struct
  {
    const char *text, *message;
  } files[] = {
    { " \n", "The file is empty." },
    { "3 Broo", "Line 1, column 1: This is not a battle file" },
    { "{\n 'é': '\xe9'}", "Line 2, column 8: This is not UTF-8 text." },
    { HEAD "'figures': [", "The file ends too soon." },
    { HEAD "\n'figures': [],\n}", "Line 3, column 1: JSON allows no comma" },
    { HEAD "'figures': []} {}", "There is more text after the end" },
    { "{'title': '\\u0000'}", "does not stand for a character" },
    { "{'title': '\\ud800'}", "does not stand for a character" },
    { "{'format': 18446744073709551617}", "This number is too large." },
    { "{}", "Key “format”: It is missing." },
    { "{'format': 3}", "format 3, which needs a later version" },
    { "{'format': '1'}", "Key “format”: It must be a whole number" },
    { "{'format': 1, 'rules': {'set': 'grid'}}", "“grid” is not one of these: lines, open." },
    { HEAD "'figures': {}}", "Key “figures”: It must be a list" },
    { HEAD "'figures': [7]}", "Figure 1: It must be an object" },
    { HEAD "'figures': [" ANN "}, " ANN "}]}",
      "Figure 2, “id”: “a” is already the id of figure 1" },
    { FIGURE ("'strike-rank': 13"),
      "Figure 1, “strike-rank”: It must be a whole number from 1 to 12" },
    { FIGURE ("'strike-rank': 1.5"), "Figure 1, “strike-rank”" },
    { FIGURE ("'max-opponents': 0"), "Figure 1, “max-opponents”" },
    { FIGURE ("'hp': 9, 'max-hp': 8"), "Figure 1, “hp”" },
    { FIGURE ("'portrait': 'x'"), "The file holds no such portrait." },
    { HEAD "'figures': [], 'portraits': {'x': 'AAAA'}}", "must be a PNG or JPEG" },
    { MOVE ("'do': 'disengage', 'figure': 'a'"), "“disengage” needs a file of format 2." },
    { SHOT (1, "'rank': [3, 8]"), "“rank”: It must be a whole number from 1 to 12." },
    { SHOT (2, "'rank': 0"), "or a list of up to 4 of them in ascending order." },
    { SHOT (2, "'rank': []"), "Move 1, “rank”" },
    { SHOT (2, "'rank': [3, 3]"), "Move 1, “rank”" },
    { SHOT (2, "'rank': [8, 3]"), "Move 1, “rank”" },
    { SHOT (2, "'rank': [3, 13]"), "Move 1, “rank”" },
    { SHOT (2, "'rank': [3, null]"), "Move 1, “rank”" },
    { SHOT (2, "'rank': [1, 2, 3, 4, 5]"), "Move 1, “rank”" },
    { SHOT (2, "'split': 0"), "Move 1, “split”: It must be true or false." },
    { MOVE ("'do': 'dance'"), "Move 1, “do”: “dance” is not one of these" },
    { MOVE ("'do': 'attack', 'figure': 'a'"), "Move 1, “target”: It is missing." },
    { MOVE ("'do': 'pass', 'figure': '%n'"), "No figure has the id “%n”." },
    { MOVE ("'do': 'pass', 'figure': 'a', 'waive': 1"), "It must be true or false." },
    { MOVE ("'do': 'place', 'figure': 'a', 'line': 'reserve'"), "Move 1, “line”" },
    { MOVE ("'do': 'join', 'figure': 'a'"), "must be listed last, in reserve" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (files); i++)
    {
      g_autoptr (GError) error = nullptr;

      g_assert_null (read_shorthand (files[i].text, &error));
      assert_contains (error->message, files[i].message);
    }
}

static void
test_readable (void)
{
  static const char *const files[] = {
    "\xef\xbb\xbf" HEAD "\r\n'figures': [" ANN "}]}\r\n",
    FIGURE ("'mood': {'of': ['a later version']}, 'emblem': 'not-drawn-yet'"),
    MOVE ("'do': 'pass', 'figure': 'a', 'waive': true, 'rank': 99, 'unaware': 'ignored'"),
    SHOT (2, "'rank': [1, 2, 3, 12], 'unaware': true, 'split': 'ignored'"),
  };

  for (guint i = 0; i < G_N_ELEMENTS (files); i++)
    {
      g_autoptr (GError) error = nullptr;
      g_autoptr (AffrayBattleRecord) record = read_shorthand (files[i], &error);

      g_assert_no_error (error);
      g_assert_cmpstr (((AffrayFigureData *) record->figures->pdata[0])->name, ==, "Ann");
    }
}

static void
test_every_key (void)
{
  g_autoptr (GBytes) bytes = affray_test_load ("storage/samples/every-key.battle");
  g_autoptr (AffrayBattleRecord) record = affray_battle_file_read (bytes, nullptr);
  g_autofree char *written = affray_test_write (record);

  g_assert_cmpstr (written, ==, g_bytes_get_data (bytes, nullptr));
}

static void
test_unknown_keys_survive_edits (void)
{
  static const char *const members[] = {
    "'weather': {'rain': [0.1, 2.0, -3, null, true, 'é\\n'], 'wind': {}}",
    "{'set': 'lines', 'fog': 1e+20}",
    "'emblem': 'not-drawn-yet', 'hp': 9, 'max-hp': 9, 'mood': 'grim'}",
    "'figure': 'a', 'text': 'Noted', 'name': 'Not an edit', 'roll': 17}",
    "'hp': 8, 'cause': 'trap'}",
    "'figure': 'a', 'counters': {'Arrows': 1}}",
  };
  g_autoptr (AffrayBattleRecord) record = read_shorthand (
      "{'format': 1, 'rules': {'set': 'lines', 'fog': 1e+20}, 'figures': [" ANN ", 'mood': 'grim', "
      "'emblem': 'not-drawn-yet', 'max-hp': 9}, {'id': 'b', 'name': 'Bo', 'side': 'foes', 'line': "
      "'front'}], "
      "'weather': {'rain': [0.1, 2.0, -3, null, true, 'é\\n'], 'wind': {}}, 'moves': ["
      "{'do': 'pass', 'figure': 'a', 'name': 'Not an edit', 'roll': 17}, "
      "{'do': 'edit', 'figure': 'a', 'hp': 8, 'cause': 'trap'}]}",
      nullptr);
  g_autoptr (AffrayBattle) battle = affray_battle_new_for_record (record);
  g_autoptr (AffrayAnnotation) annotation = affray_annotation_new ("Noted");
  g_autoptr (AffrayBattleRecord) saved = nullptr;
  g_autofree char *text = nullptr;

  g_assert_true (affray_battle_set_counter (battle, 0, "Arrows", 1, nullptr));
  g_assert_true (affray_battle_annotate (battle, 1, annotation, nullptr));
  saved = affray_battle_dup_record (battle);
  text = g_strdelimit (affray_test_write (saved), "\"", '\'');

  for (guint i = 0; i < G_N_ELEMENTS (members); i++)
    assert_contains (text, members[i]);
  g_assert_null (strstr (text, "'emblem': null"));
}

static void
test_format_2_keys_are_unknown_in_format_1 (void)
{
  static const char *const expected_members[] = {
    "'format': 2",
    "'x-ground': 7",
    "{'set': 'open', 'ground': 'kept'}",
    "'x-x-x-armor': 'mail', 'x-armor': 1, 'x-x-armor': 2, 'x-color': [], 'split': 3}",
    "'target': 'a', 'x-split': false, 'x-secret': 'yes'}",
    "'figure': 'a', 'x-body': null}",
  };
  g_autoptr (AffrayBattleRecord) record = read_shorthand (
      "{'format': 1, 'ground': 7, 'rules': {'set': 'open', 'ground': 'kept'}, 'figures': [" ANN
      ", 'armor': 'mail', 'x-armor': 1, 'x-x-armor': 2, 'color': [], 'split': 3}], 'moves': ["
      "{'do': 'attack', 'figure': 'a', 'target': 'a', 'split': false, 'secret': 'yes'}, "
      "{'do': 'edit', 'figure': 'a', 'body': null}]}",
      nullptr);
  g_autofree char *text = affray_test_write (record);
  g_autoptr (AffrayBattleRecord) reread = read_text (text, nullptr);
  g_autofree char *rewritten = affray_test_write (reread);

  g_assert_cmpstr (rewritten, ==, text);
  g_strdelimit (text, "\"", '\'');
  for (guint i = 0; i < G_N_ELEMENTS (expected_members); i++)
    assert_contains (text, expected_members[i]);
}

static const char *
pick_text (GRand *rand)
{
  static const char *const texts[] = {
    "Broo", "Broo 2", "<b>R&D</b>", "100%s", "\"\\/", "龍 🐉", "a\n\tb\x01", "},\n", "",
  };

  return texts[g_rand_int_range (rand, 0, G_N_ELEMENTS (texts))];
}

static void
randomize_figure_data (AffrayFigureData *figure_data, GRand *rand)
{
  if (g_rand_boolean (rand))
    affray_figure_data_set_name (figure_data, pick_text (rand));
  affray_figure_data_set_notes (figure_data, pick_text (rand));
  affray_figure_data_set_conditions (figure_data, pick_text (rand));
  figure_data->emblem = g_rand_boolean (rand) ? affray_emblem_find ("troll") : nullptr;
  figure_data->size = g_rand_int_range (rand, 0, AFFRAY_SIZE_HUGE + 1);
  figure_data->figure_rules.strike_rank = g_rand_int_range (rand, 0, AFFRAY_MAX_STRIKE_RANK + 1);
  figure_data->figure_rules.max_opponents = g_rand_int_range (rand, 0, 4);
  figure_data->max_hit_points = g_rand_int_range (rand, 0, 4);
  figure_data->hit_points = g_rand_int_range (rand, 0, figure_data->max_hit_points + 1);
}

/* Applies a random edit, reinforcement, rule change, annotation or move. Failures are ignored. */
static void
apply_random_command (AffrayBattle *battle, GRand *rand)
{
  const AffrayBattleState *state = affray_battle_get_state (battle);
  AffrayFigureId id = g_rand_int_range (rand, 0, state->figure_table->len);
  g_autoptr (AffrayFigureData) figure_data =
      affray_figure_data_copy (affray_battle_state_get_figure_data (state, id));
  g_autoptr (GPtrArray) reinforcements = affray_figure_data_array_new ();
  g_autoptr (AffrayAnnotation) annotation = affray_annotation_new (pick_text (rand));
  AffrayRules rules = *affray_position_get_rules (state->position);
  AffrayMove move = affray_test_random_move (state->position, rand);

  switch (g_rand_int_range (rand, 0, 12))
    {
    case 0:
      randomize_figure_data (figure_data, rand);
      affray_battle_edit_figure (battle, id, figure_data, nullptr);
      break;
    case 1:
      g_ptr_array_add (reinforcements,
                       affray_figure_data_new ("Broo", figure_data->figure_rules.side));
      randomize_figure_data (reinforcements->pdata[0], rand);
      affray_battle_reinforce (battle, reinforcements, nullptr);
      break;
    case 2:
      rules.max_opponents = g_rand_int_range (rand, 1, 5);
      rules.strict_turns = g_rand_boolean (rand);
      affray_battle_set_rules (battle, &rules, nullptr);
      break;
    case 3:
      affray_battle_annotate (battle, affray_battle_get_n_applied (battle), annotation, nullptr);
      break;
    default:
      affray_battle_play_move (battle, &move, nullptr);
    }
}

static void
assert_same_state (AffrayHistory *a, AffrayHistory *b, guint number)
{
  g_autoptr (AffrayBattleState) first = affray_history_dup_state (a, number);
  g_autoptr (AffrayBattleState) second = affray_history_dup_state (b, number);
  g_autofree char *first_diagram = affray_diagram_format (first, nullptr);
  g_autofree char *second_diagram = affray_diagram_format (second, nullptr);
  g_autofree char *first_turn = affray_describe_turn (first);
  g_autofree char *second_turn = affray_describe_turn (second);

  g_assert_cmpstr (first_diagram, ==, second_diagram);
  g_assert_cmpstr (first_turn, ==, second_turn);
  for (guint i = 0; i < first->figure_table->len; i++)
    g_assert_true (
        affray_figure_data_equal (first->figure_table->pdata[i], second->figure_table->pdata[i]));
}

static void
check_round_trip (AffrayBattle *battle)
{
  g_autoptr (AffrayBattleRecord) saved = affray_battle_dup_record (battle);
  g_autofree char *text = affray_test_write (saved);
  g_autoptr (AffrayBattleRecord) opened = read_text (text, nullptr);
  g_autofree char *rewritten_text = affray_test_write (opened);
  g_autoptr (GError) error = nullptr;
  g_autoptr (AffrayHistory) history = affray_history_new (opened, &error);

  g_assert_no_error (error);
  g_assert_cmpstr (text, ==, rewritten_text);
  for (guint i = 0; i <= saved->move_records->len; i++)
    assert_same_state (affray_battle_get_history (battle), history, i);

  g_assert_cmpuint (strlen (text), <=,
                    affray_battle_file_size_meter.measure_record (saved) * AFFRAY_MAX_FILE_SIZE);
}

static void
test_round_trip (gconstpointer set)
{
  for (guint seed = 0; seed < 25; seed++)
    {
      g_autoptr (AffrayBattleRecord) record =
          affray_test_random_battle (GPOINTER_TO_UINT (set), 3 + seed, 0, seed);
      g_autoptr (AffrayBattle) battle = affray_battle_new_for_record (record);
      g_autoptr (GRand) rand = g_rand_new_with_seed (seed);

      affray_battle_set_title (battle, pick_text (rand), nullptr);
      for (guint i = 0; i < 100; i++)
        apply_random_command (battle, rand);
      check_round_trip (battle);
    }
}

static void
test_writes_nothing_unreadable (void)
{
  g_autoptr (AffrayBattleRecord) record =
      affray_test_random_battle (AFFRAY_RULE_SET_LINES, 2, 0, 1);
  g_autoptr (GError) error = nullptr;

  g_ptr_array_add (record->figures, affray_figure_data_ref (record->figures->pdata[0]));
  g_assert_null (affray_battle_file_write (record, &error));
  g_assert_error (error, AFFRAY_FILE_ERROR, AFFRAY_FILE_ERROR_INVALID);
}

static void
test_line_breaks_separate_format_1_conditions (void)
{
  g_autoptr (AffrayBattleRecord) record =
      read_shorthand (FIGURE ("'conditions': 'prone\\r\\nBladesharp 2, stunned\\n'"), nullptr);
  g_autofree char *conditions =
      affray_figure_data_dup_conditions (record->figures->pdata[0], false);

  g_assert_cmpstr (conditions, ==, "prone, Bladesharp 2, stunned");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, nullptr);
  setlocale (LC_ALL, "");

  g_test_add_func ("/battle-file/unreadable", test_unreadable);
  g_test_add_func ("/battle-file/readable", test_readable);
  g_test_add_func ("/battle-file/unknown-keys-survive-edits", test_unknown_keys_survive_edits);
  g_test_add_func ("/battle-file/format-2-keys-are-unknown-in-format-1",
                   test_format_2_keys_are_unknown_in_format_1);
  g_test_add_func ("/battle-file/line-breaks-separate-format-1-conditions",
                   test_line_breaks_separate_format_1_conditions);
  g_test_add_func ("/battle-file/every-key", test_every_key);
  g_test_add_func ("/battle-file/writes-nothing-unreadable", test_writes_nothing_unreadable);
  g_test_add_data_func ("/battle-file/round-trip/lines", GUINT_TO_POINTER (AFFRAY_RULE_SET_LINES),
                        test_round_trip);
  g_test_add_data_func ("/battle-file/round-trip/open", GUINT_TO_POINTER (AFFRAY_RULE_SET_OPEN),
                        test_round_trip);

  return g_test_run ();
}
