/* What follows from a figure's name. */

#include "model/text.h"
#include "support/script.h"

static void
test_emblems_and_initials (void)
{
  static const struct
  {
    const char *name, *emblem, *initials;
  } cases[] = {
    { "Giant", "giant", "Gi" },
    { "Giant Spider", "spider", "GS" },
    { "Giant King", "giant", "GK" },
    { "ORK archer 12", "ork", "O12" },
    { "Wolves", "wolf", "Wo" },
    { "Trolls", "troll", "Tr" },
    { "Player 1", nullptr, "P1" },
    { "Corky", nullptr, "Co" },
    { "VASANA", nullptr, "Va" },
    { "Vostor", nullptr, "Vo" },
    { "élise", nullptr, "Él" },
    { "X", nullptr, "X" },
    { "élise du Lac", nullptr, "ÉL" },
    { "?", nullptr, "?" },
    { "", nullptr, "" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (AffrayFigureData) figure_data =
          affray_figure_data_new (cases[i].name, AFFRAY_SIDE_FOES);
      const AffrayEmblem *emblem = affray_figure_data_get_emblem (figure_data);

      g_assert_cmpstr (emblem != nullptr ? emblem->id : nullptr, ==, cases[i].emblem);
      affray_test_assert_text (affray_figure_data_dup_initials (figure_data), cases[i].initials);

      figure_data->emblem = affray_emblem_find ("lute");
      g_assert_cmpstr (affray_figure_data_get_emblem (figure_data)->id, ==, "lute");
    }
}

static void
test_guessed_size (void)
{
  static const char *const large_names[] = { "Giant", "Cave Troll 2", "RED DRAGONS", "Ogre",
                                             nullptr };
  static const char *const medium_names[] = { "Giant Rat", "Trollkin", "Dragonewts",
                                              "Ann",       "",         nullptr };

  for (guint is_large = 0; is_large < 2; is_large++)
    for (const char *const *name = is_large ? large_names : medium_names; *name != nullptr; name++)
      {
        g_autoptr (AffrayFigureData) figure_data = affray_figure_data_new (*name, AFFRAY_SIDE_FOES);

        g_assert_cmpint (figure_data->size, ==, AFFRAY_SIZE_MEDIUM);
        g_assert_cmpint (affray_figure_data_guess_size (figure_data), ==,
                         is_large ? AFFRAY_SIZE_LARGE : AFFRAY_SIZE_MEDIUM);
      }
}

static void
test_shown_name (void)
{
  g_autofree char *long_name = g_strnfill (1000, 'x');
  g_autoptr (AffrayFigureData) figure_data =
      affray_figure_data_new ("Two\nlines", AFFRAY_SIDE_PARTY);

  g_assert_cmpstr (figure_data->name, ==, "Two\nlines");
  g_assert_cmpstr (figure_data->display_name, ==, "Two lines");

  affray_figure_data_set_name (figure_data, long_name);
  g_assert_cmpstr (figure_data->name, ==, long_name);
  g_assert_true (g_str_has_suffix (figure_data->display_name, "…"));
  g_assert_cmpint (g_utf8_strlen (figure_data->display_name, -1), <=,
                   AFFRAY_MAX_DISPLAY_NAME_LENGTH + 1);
}

/* Sorting so many accents would outlast the test's time limit. */
static void
test_folding (void)
{
  g_autoptr (GString) name = g_string_new ("Él ﬁn");

  for (guint i = 0; i < 500000; i++)
    g_string_append (name, "\u0301\u0323");

  affray_test_assert_text (affray_text_fold (name->str), "elfin");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, nullptr);
  g_test_add_func ("/figure-data/emblems-and-initials", test_emblems_and_initials);
  g_test_add_func ("/figure-data/guessed-size", test_guessed_size);
  g_test_add_func ("/figure-data/shown-name", test_shown_name);
  g_test_add_func ("/figure-data/folding", test_folding);

  return g_test_run ();
}
