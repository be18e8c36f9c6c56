#include "describe-roster.h"

#include "storage/keywords.h"

#include <locale.h>
#include <string.h>

/* Each figure as "Name/side/line", with "/HP of MAX", "/SR n" and "/notes" if it has them. */
static void
assert_parses_as (const char *text, const char *expected)
{
  g_autoptr (GError) error = nullptr;
  g_autoptr (AffrayRoster) roster =
      affray_roster_read_text (text, (AffrayRosterOptions){ .side = AFFRAY_SIDE_FOES }, &error);
  g_autoptr (GString) found = g_string_new (nullptr);

  g_assert_no_error (error);
  g_autoptr (GPtrArray) figures = affray_roster_dup_figures (roster, nullptr, 3);

  for (guint i = 0; i < figures->len; i++)
    {
      const AffrayFigureData *figure_data = figures->pdata[i];

      g_string_append_printf (found, "%s%s/%s/%s", i > 0 ? " " : "", figure_data->name,
                              affray_side_keywords[figure_data->figure_rules.side],
                              affray_line_keywords[figure_data->line]);
      if (figure_data->max_hit_points > 0)
        g_string_append_printf (found, "/%u of %u", figure_data->hit_points,
                                figure_data->max_hit_points);
      if (figure_data->figure_rules.strike_rank > 0)
        g_string_append_printf (found, "/SR %u", figure_data->figure_rules.strike_rank);
      if (figure_data->notes[0] != '\0')
        g_string_append_printf (found, "/%s", figure_data->notes);
    }

  g_assert_cmpstr (found->str, ==, expected);
}

static void
test_counts (void)
{
  static const char *const bullets[] = { "", "- ", "* ", "•\t", "  – ", "1. ", "2) ", "- [ ] " };
  static const char *const entries[] = {
    "3 Broo",    "3x Broo", "3 x Broo", "3×Broo",       "3: Broo", "3 - Broo",
    "x3 Broo",   "3\tBroo", "Broo x3",  "Broo X 3",     "Broo ×3", "Broo (3)",
    "Broo (x3)", "Broo: 3", "３ Broo",  "3\u00a0Broo ",
  };

  for (guint i = 0; i < G_N_ELEMENTS (bullets); i++)
    for (guint j = 0; j < G_N_ELEMENTS (entries); j++)
      {
        g_autofree char *text = g_strconcat (bullets[i], entries[j], nullptr);

        assert_parses_as (text, "Broo/foes/front Broo/foes/front Broo/foes/front");
      }
}

static void
test_names (void)
{
  static const char *const names[] = {
    "Player 1",   "Rex 2", "Xorn", "7th Legionary", "Harrek, the Berserk", "Troll (wounded)",
    "<b>R&D</b>", "100%s", "龍",   "تنين",          "\"Red\" Sonja",       "Monster",
  };

  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    {
      g_autofree char *expected = g_strconcat (names[i], "/foes/front", nullptr);

      assert_parses_as (names[i], expected);
    }

  assert_parses_as ("2 Xorn", "Xorn/foes/front Xorn/foes/front");
}

static void
test_lists (void)
{
  static const char *const lists[] = {
    "Party:\nAnn\nBob\nFoes:\n2 Ork",
    "\xef\xbb\xbfPARTY\r\n- Ann\r\n- Bob\r\n\r\nEnemies\r\n- Ork x2\r\n",
    "Party:\rAnn\rBob\rFoes:\rOrk (2)",
    "# The ford\n## Party\n1. Ann\n2. Bob\n---\n**Foes:**\n* 2 Ork",
    "Party: Ann, Bob\nFoes: 2 Ork",
    "```text\nParty:\nAnn\nBob\nFoes:\n2 Ork\n```",
  };

  for (guint i = 0; i < G_N_ELEMENTS (lists); i++)
    assert_parses_as (lists[i], "Ann/party/front Bob/party/front Ork/foes/front Ork/foes/front");
}

static void
test_lines (void)
{
  assert_parses_as ("4 Ork\nParty:\nAnn",
                    "Ork/foes/front Ork/foes/front Ork/foes/front Ork/foes/back Ann/party/front");
  assert_parses_as ("Back:\nArcher\nReserve:\nTroll\nParty:\nAnn",
                    "Archer/foes/back Troll/foes/reserve Ann/party/front");
  assert_parses_as ("name,count,line\nOrk,3,\nChief,1,front",
                    "Ork/foes/front Ork/foes/front Ork/foes/back Chief/foes/front");
}

static void
test_tables (void)
{
#define HEADER "name,count,side,line,hp,strike rank,notes"
#define ROWS "Éa,1,party,back,9,7,\"Bow, 60%\"\nOrk,2,foes,front,12,,"
  static const char *const tables[] = {
    HEADER "\n" ROWS,
    "\xef\xbb\xbf" HEADER "\r\nÉa,1,party,back,9,7,\"Bow, 60%\"\r\nOrk,2,foes,front,12,,\r\n",
    "The ford; by night,,,,,,\n,,,,,,\n\n" HEADER "\n,,,,,,\n" ROWS "\n\n",
    "sep=,\n" HEADER "\n" ROWS "\n" HEADER "\nTotal,3,,,33,,",
    "```csv\n" HEADER "\n" ROWS "\n```\n",
    "Name;Count;Side;Line;HP;Strike Rank;Notes\nÉa;1,0;Party;BACK;9;7;Bow, "
    "60%\nOrk;2;Foes;;12,00;-;",
    "NOTES\tStrike_Rank\tHit Points (HP)\tLine\tSide\tQty\t Name \n"
    "Bow, 60%\t7\t9\tback\tPC\t\tÉa\n\tn/a\t12\t\t\t2\tOrk",
    "\"name\", \"count\", \"side\", \"line\", \"hp\", \"sr\", \"notes\"\n"
    "\"Éa\", \"1\", \"party\", \"back\", \"9\", \"7\", \"Bow, 60%\"\n\"Ork\", \"2\", \"\", \"\", "
    "\"12\"",
    "| Name | Count | Side | Line | HP | SR | Notes |\n|---|--:|---|---|---|---|:--|\n"
    "| Éa | 1 | party | back | 9 | 7 | Bow, 60% |\n| Ork | 2 | foes | front | 12 | | |",
  };

  for (guint i = 0; i < G_N_ELEMENTS (tables); i++)
    assert_parses_as (
        tables[i],
        "Éa/party/back/9 of 9/SR 7/Bow, 60% Ork/foes/front/12 of 12 Ork/foes/front/12 of 12");
}

static void
test_cells (void)
{
  assert_parses_as ("Name\n3 Broo\nHarrek, the Berserk",
                    "3 Broo/foes/front Harrek, the Berserk/foes/front");
  assert_parses_as ("name,hp\nAnn,4/15", "Ann/foes/front/4 of 15");
  assert_parses_as ("name,max hp,hp\nAnn,15,0", "Ann/foes/front/0 of 15");
  assert_parses_as ("name,notes\nAnn,\"a \"\"b\"\"\r\nc\"", "Ann/foes/front/a \"b\"\nc");
  assert_parses_as ("name,hp\nParty,\nAnn,3", "Ann/party/front/3 of 3");
}

static void
test_invalid_input (void)
{
  static const struct
  {
    const char *text, *message;
  } rosters[] = {
    { "\n \n", "The roster lists no figures." },
    { "name,hp\n", "The roster lists no figures." },
    { "Ann\r\n\xc9lodie", "Row 2: This is not UTF-8 text." },
    { "\xff\xfe"
      "A",
      "Row 1: This is not UTF-8 text." },
    { "{\"format\": 1}", "This is a battle file" },
    { "Ann\n\n0 Broo", "Row 3: The count is “0”" },
    { "1d6 Broo", "Row 1: The count “1d6” is dice" },
    { "2-3 Broo", "Row 1: The count is “2-3”" },
    { "2 Broo x3", "has two counts" },
    { "Ann\n3", "Row 2: “3” has a count but no name." },
    { "Broo,3,foes", "add a header row" },
    { "Broo\t3\t12", "add a header row" },
    { "Villagers:\nBob", "is not a heading" },
    { "300 Ork\n201 Broo", "Row 2: " },
    { "Title\nname,count\nOrk,-1", "Row 3: The count is “-1”." },
    { "name,count\nOrk,2.5", "Row 2: The count is “2.5”." },
    { "name;hp\nOrk;1.000", "Row 2: The hit points are “1.000”." },
    { "name,hp\nOrk,9/8", "Row 2: The hit points are “9/8”." },
    { "name,strike rank\nOrk,13", "Row 2: The strike rank is “13”." },
    { "name,side\nOrk,neutral", "Row 2: The side is “neutral”." },
    { "name,line\nOrk,middle", "Row 2: The line is “middle”." },
    { "name,hp\n,12", "Row 2: There is no name" },
    { "name,notes\nOrk,axe, shield", "Row 2: “shield” is past the header’s last column." },
    { "name,notes\nOrk,\"axe\nAnn,bow", "Row 2: The quotation mark" },
    { "name,hp,HP\nOrk,1,2", "Row 1: The column “HP” means the same" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (rosters); i++)
    {
      g_autoptr (GError) error = nullptr;

      g_assert_null (affray_roster_read_text (
          rosters[i].text, (AffrayRosterOptions){ .side = AFFRAY_SIDE_FOES }, &error));
      g_assert_nonnull (strstr (error->message, rosters[i].message));
    }
}

static AffrayRoster *
read_text (const char *text, AffrayRosterOptions options)
{
  g_autoptr (GError) error = nullptr;
  AffrayRoster *roster = affray_roster_read_text (text, options, &error);

  g_assert_no_error (error);

  return roster;
}

static const AffrayRosterEntry *
get_entry (const AffrayRoster *roster, guint index)
{
  g_assert_cmpuint (index, <, roster->entries->len);

  return roster->entries->pdata[index];
}

#define CHOOSE(array) (array)[g_rand_int_range (generator, 0, G_N_ELEMENTS (array))]

/* Any spelling of a count and of statistics, in any order, gives the same entry. */
static void
test_statistics_never_reach_name_or_count (void)
{
  static const char *const heads[] = { "3 Marsh Imp", "Marsh Imp x3", "Marsh Imp (3)",
                                       "three Marsh Imp", "- **3x Marsh Imp**" };
  static const char *const frames[][2] = { { " ", "" },   { ", ", "" },  { ": ", "" },
                                           { " (", ")" }, { " [", "]" }, { " - ", "" } };
  static const char *const separators[] = { ", ", "; ", " ", " / " };
  static const char *const spellings[][5] = {
    { "hp 9", "9 hp", "9hp", "HP: 9 each", "Hit Points 9" },
    { "AC 13", "13 AC", "AC: 13", "ac13", "Armor Class 13" },
    { "SR 5", "sr5", "strike rank 5", "SR: 5", "5 SR" },
    { "25 XP", "CR 1/8", "HD 2", "XP 1,100", "Init +2" },
  };
  g_autoptr (GRand) generator = g_rand_new_with_seed (1);

  for (guint i = 0; i < 1000; i++)
    {
      const char *const *frame = CHOOSE (frames);
      const char *separator = CHOOSE (separators);
      guint first = g_rand_int_range (generator, 0, G_N_ELEMENTS (spellings));
      g_autoptr (GString) text = g_string_new (CHOOSE (heads));

      for (guint j = 0; j < G_N_ELEMENTS (spellings); j++)
        g_string_append_printf (text, "%s%s", j > 0 ? separator : frame[0],
                                CHOOSE (spellings[(first + j) % G_N_ELEMENTS (spellings)]));
      g_string_append (text, frame[1]);

      g_autoptr (GBytes) bytes = g_bytes_new (text->str, text->len);
      g_autofree char *reading =
          describe_reading (bytes, (AffrayRosterOptions){ .side = AFFRAY_SIDE_FOES });

      if (!g_str_has_prefix (reading, "3 × Marsh Imp | hp 9 | SR 5 | notes ") ||
          strchr (reading, '\n')[1] != '\0')
        {
          g_printerr ("%s => %s", text->str, reading);
          g_test_fail ();
        }
    }
}

static void
test_dice_counts (void)
{
  guint seen = 0;

  for (guint i = 0; i < 200; i++)
    {
      g_autoptr (AffrayRoster) roster =
          read_text ("Imps (1d4+1)", (AffrayRosterOptions){ .rolls_dice = true });

      g_assert_cmpstr (get_entry (roster, 0)->dice, ==, "1d4+1");
      g_assert_false (roster->is_short_list);
      seen |= 1 << get_entry (roster, 0)->count;
    }

  g_assert_cmpuint (seen, ==, 0b111100);
}

/* The text is long enough for multibyte characters to straddle the parser's reads. */
static void
test_large_bestiaries (void)
{
  static const char *const formats[][3] = {
    { "name,hp\n", "Bête 山の鬼 %u,%u\n", "" },
    { "", "Bête 山の鬼 %u (hp %u)\n", "" },
    { "", "- name: Bête 山の鬼 %u\n  hp: %u\n", "" },
    { "[", "{\"name\":\"Bête 山の鬼 %u\",\"hp\":%u},", "[]]" },
  };
  constexpr guint creature_count = 5000;

  for (guint i = 0; i < G_N_ELEMENTS (formats); i++)
    {
      g_autoptr (GString) text = g_string_new (formats[i][0]);
      g_autoptr (GError) error = nullptr;

      for (guint n = 1; n <= creature_count; n++)
        g_string_append_printf (text, formats[i][1], n, n);
      g_string_append (text, formats[i][2]);

      g_autoptr (AffrayRoster) roster =
          read_text (text->str, (AffrayRosterOptions){ .is_bestiary = true });

      g_assert_cmpuint (roster->entries->len, ==, creature_count);
      for (guint n = 1; n <= creature_count; n++)
        {
          g_autofree char *name = g_strdup_printf ("Bête 山の鬼 %u", n);

          g_assert_cmpstr (get_entry (roster, n - 1)->figure_data->name, ==, name);
          g_assert_cmpuint (get_entry (roster, n - 1)->figure_data->max_hit_points, ==, n);
        }

      g_assert_null (affray_roster_read_text (text->str, (AffrayRosterOptions){}, &error));
      g_assert_nonnull (strstr (error->message, "import it into the library"));
    }
}

static void
test_bestiary_limit (void)
{
  g_autoptr (GString) text = g_string_new ("name\n");
  g_autoptr (GError) error = nullptr;

  for (guint i = 0; i <= AFFRAY_MAX_BESTIARY_CREATURES; i++)
    g_string_append (text, "Rat\n");

  g_assert_null (
      affray_roster_read_text (text->str, (AffrayRosterOptions){ .is_bestiary = true }, &error));
  g_assert_error (error, AFFRAY_FILE_ERROR, AFFRAY_FILE_ERROR_LIMIT);
}

static void
test_bestiary_keeps_creatures_with_invalid_cells (void)
{
  g_autoptr (AffrayRoster) roster =
      read_text ("name,quantity,hp\nSwarm,a horde,as its host\nRat,2d6,1",
                 (AffrayRosterOptions){ .side = AFFRAY_SIDE_FOES, .is_bestiary = true });
  g_autofree char *reading = describe_roster (roster);

  g_assert_true (g_str_has_prefix (
      reading,
      "Swarm | notes as its host\nRat | hp 1\nremark: Row 2: The hit points are “as its host”"));
}

static AffrayFigureData *
look_up_wolf (const char *name, gpointer wolf)
{
  return g_ascii_strcasecmp (name, "wolf") == 0 ? affray_figure_data_ref (wolf) : nullptr;
}

static void
test_resolve_creatures (void)
{
  AffrayRosterOptions options = { .side = AFFRAY_SIDE_FOES };
  g_autoptr (AffrayRoster) library = read_text ("Wolf: hp 11, SR 7, armor 1, bite 40%", options);
  g_autoptr (AffrayRoster) roster = read_text ("creatures:\n- 2 wolves (hidden, SR 3, in the "
                                               "den)\n- [[Wolf, Grey], ally]\n- Wolf, 4\n- Bear",
                                               options);

  affray_roster_resolve_creatures (roster, look_up_wolf, get_entry (library, 0)->figure_data);

  g_autofree char *reading = describe_roster (roster);

  g_assert_cmpstr (reading, ==,
                   "2 × Wolf | reserve | hp 11 | SR 3 | armor 1 | notes in the den ¶ bite 40%\n"
                   "Grey | party | hp 11 | SR 7 | armor 1 | notes bite 40%\n"
                   "Wolf | hp 4\n"
                   "Bear\n");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, nullptr);
  setlocale (LC_ALL, "");

  g_test_add_func ("/roster/counts", test_counts);
  g_test_add_func ("/roster/names", test_names);
  g_test_add_func ("/roster/lists", test_lists);
  g_test_add_func ("/roster/lines", test_lines);
  g_test_add_func ("/roster/tables", test_tables);
  g_test_add_func ("/roster/cells", test_cells);
  g_test_add_func ("/roster/invalid-input", test_invalid_input);
  g_test_add_func ("/roster/statistics-never-reach-name-or-count",
                   test_statistics_never_reach_name_or_count);
  g_test_add_func ("/roster/dice-counts", test_dice_counts);
  g_test_add_func ("/roster/large-bestiaries", test_large_bestiaries);
  g_test_add_func ("/roster/bestiary-limit", test_bestiary_limit);
  g_test_add_func ("/roster/bestiary-keeps-creatures-with-invalid-cells",
                   test_bestiary_keeps_creatures_with_invalid_cells);
  g_test_add_func ("/roster/resolve-creatures", test_resolve_creatures);

  return g_test_run ();
}
