/* Typed conditions, and the rolls in a figure's notes. */

#include "model/figure-status.h"
#include "session/condition-entry.h"
#include "session/note-rolls.h"
#include "support/script.h"

static const AffrayFigureList first_figure = { 1, { 0 } };

static char *
describe_condition (const char *text)
{
  g_auto (AffrayConditionEntry) entry = {};
  g_autoptr (GError) error = nullptr;

  return affray_condition_entry_parse (text, &entry, &error)
             ? affray_condition_entry_describe (&entry, 3)
             : g_strdup (error->message);
}

static void
test_condition_durations (void)
{
  static const char *const cases[][2] = {
    { "Befuddled 2 rounds", "“Befuddled” lasts until the end of round 4." },
    { " Befuddled  2R ", "“Befuddled” lasts until the end of round 4." },
    { "Befuddled, 2 rounds.", "“Befuddled” lasts until the end of round 4." },
    { "Befuddled (2 rounds)", "“Befuddled” lasts until the end of round 4." },
    { "Befuddled for 2 rounds", "“Befuddled” lasts until the end of round 4." },
    { "Prone 1 round", "“Prone” lasts until the end of round 3." },
    { "Bladesharp 2", "“Bladesharp 2” lasts until it is removed." },
    { "Bladesharp 2 10r", "“Bladesharp 2” lasts until the end of round 12." },
    { "Carrying 2 rocks", "“Carrying 2 rocks” lasts until it is removed." },
    { "Prone 0r", "A condition lasts from 1 to 9999 rounds." },
    { "Prone 99999999999999999999r", "A condition lasts from 1 to 9999 rounds." },
    { "2r", "A condition needs a name without a comma." },
    { "prone, stunned", "A condition needs a name without a comma." },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    affray_test_assert_text (describe_condition (cases[i][0]), cases[i][1]);
}

static char *
join_completions (AffraySession *session, const char *prefix)
{
  g_auto (GStrv) names = affray_session_complete_condition (session, prefix, 3);

  return g_strjoinv (",", names);
}

static void
test_secret_conditions (void)
{
  g_autoptr (AffrayBattle) battle = affray_test_start (AFFRAY_RULE_SET_LINES, "Ann", "Ork");
  g_autoptr (AffraySession) session = affray_session_new (battle);
  const AffrayRole gm = AFFRAY_ROLE_GAME_MASTER;

  g_assert_true (
      affray_session_add_condition (session, gm, &first_figure, "Blessed 2r", false, nullptr));
  g_assert_true (
      affray_session_add_condition (session, gm, &first_figure, "Blighted", true, nullptr));
  g_assert_cmpuint (
      affray_figure_data_find_condition (affray_test_get_figure_data (battle, "ann"), "Blessed")
          ->until,
      ==, 2);
  affray_test_assert_text (join_completions (session, "bl"), "Blessed,Bleeding,Blinded");
  affray_test_assert_text (join_completions (session, ""), "Blessed,Prone,Stunned");

  g_assert_true (affray_session_remove_condition (session, AFFRAY_ROLE_SHARED, &first_figure,
                                                  "Blighted", nullptr));
  g_assert_false (affray_session_remove_condition (session, AFFRAY_ROLE_PLAYERS, &first_figure,
                                                   "Blessed", nullptr));
  g_assert_cmpuint (affray_test_get_figure_data (battle, "ann")->conditions->len, ==, 2);

  g_assert_true (affray_session_remove_condition (session, gm, &first_figure, "Blighted", nullptr));
  g_assert_cmpuint (affray_test_get_figure_data (battle, "ann")->conditions->len, ==, 1);
  affray_test_assert_text (join_completions (session, "blig"), "");
}

static char *
join_rolls (const char *notes)
{
  g_autoptr (GRand) generator = g_rand_new_with_seed (1);
  GString *text = g_string_new (nullptr);

  for (AffrayNoteRoll roll = {}; affray_note_roll_find (notes, roll.end, &roll);)
    {
      g_autofree char *roll_text = affray_note_roll_dup_text (&roll, notes);

      g_assert_cmpint (affray_note_roll_roll_dice (&roll, notes, generator), >=, -3);
      g_string_append_printf (text, "[%s]", roll_text);
    }

  return g_string_free (text, false);
}

static void
test_rolls_in_notes (void)
{
  static const char *const cases[][2] = {
    { "Head butt 50% 1D6+1D4. SR 6", "[50%][1D6+1D4]" },
    { "Épée 120\u00a0%, 1d8 + 1; (d%)", "[120\u00a0%][1d8 + 1][d%]" },
    { "Spear 1D8+1 - impales", "[1D8+1]" },
    { "Bite 1D6+db", "[1D6]" },
    { "Axe 1D8 - 55%", "[1D8][55%]" },
    { "1D6-1D4\n- 2 arrows", "[1D6-1D4]" },
    { "R2D2, 3d, d, 2d6x, 2.5%, 5000%, 7+2", "" },
    { "999d6 or 1d6+999d6", "" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    affray_test_assert_text (join_rolls (cases[i][0]), cases[i][1]);

  affray_test_assert_text (affray_note_roll_describe_total (&(AffrayNoteRoll){ .chance = 50 }, 10),
                           "10, special success");
}

static char *
dup_table_caption (AffraySession *session)
{
  g_auto (AffrayCaptionText) caption = {};

  affray_session_format_caption (session, AFFRAY_AUDIENCE_TABLE, &caption);

  return g_strdup (caption.text);
}

static void
test_shown_roll_lasts_until_public_move (void)
{
  g_autoptr (AffrayBattle) battle = affray_test_start (AFFRAY_RULE_SET_LINES, "Ann", "Ork||Spy");
  g_autoptr (AffraySession) session = affray_session_new (battle);

  affray_session_show_roll (session, 0, "23, success");
  affray_session_show_roll (session, 2, "4");
  g_assert_true (affray_session_add_condition (session, AFFRAY_ROLE_GAME_MASTER, &first_figure,
                                               "Cursed", true, nullptr));
  affray_test_assert_text (dup_table_caption (session), "Ann rolls 23, success.");

  affray_test_play (battle, "pass ann");
  affray_test_assert_text (dup_table_caption (session), "Ann passes.");
}

int
main (int argc, char *argv[])
{
  g_test_init (&argc, &argv, nullptr);
  g_test_add_func ("/entries/condition-durations", test_condition_durations);
  g_test_add_func ("/entries/secret-conditions", test_secret_conditions);
  g_test_add_func ("/entries/rolls-in-notes", test_rolls_in_notes);
  g_test_add_func ("/entries/shown-roll-lasts-until-public-move",
                   test_shown_roll_lasts_until_public_move);

  return g_test_run ();
}
