#include "pages/learn/learn-progress.h"

#include "pages/settings.h"
#include "rules/rule-set.h"

/* Returns: (transfer full): the settings key that counts the solved puzzles of @set */
static char *
format_puzzle_key (AffrayRuleSetId set)
{
  return g_strconcat ("puzzles-solved-", affray_rule_set_get (set)->keyword, nullptr);
}

bool
affray_learning_is_done (const AffrayLesson *lesson)
{
  g_auto (GStrv) done = g_settings_get_strv (affray_settings_get (), "lessons-done");

  return g_strv_contains ((const char *const *) done, lesson->id);
}

void
affray_learning_set_done (const AffrayLesson *lesson)
{
  g_auto (GStrv) before = g_settings_get_strv (affray_settings_get (), "lessons-done");
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_auto (GStrv) after = nullptr;

  if (affray_learning_is_done (lesson))
    return;

  g_strv_builder_addv (builder, (const char **) before);
  g_strv_builder_add (builder, lesson->id);
  after = g_strv_builder_end (builder);
  g_settings_set_strv (affray_settings_get (), "lessons-done", (const char *const *) after);
}

guint
affray_learning_count_puzzles (AffrayRuleSetId set)
{
  g_autofree char *key = format_puzzle_key (set);

  return g_settings_get_uint (affray_settings_get (), key);
}

/* Returns: (transfer full): the key of @kind in the setting "puzzle-repeats" */
static char *
format_repeat_key (AffrayRuleSetId set, AffrayPuzzleKind kind)
{
  return g_strjoin ("/", affray_rule_set_get (set)->keyword, affray_puzzle_kind_get_keyword (kind),
                    nullptr);
}

AffrayPractice
affray_learning_get_practice (AffrayRuleSetId set)
{
  g_autoptr (GVariant) repeats = g_settings_get_value (affray_settings_get (), "puzzle-repeats");
  AffrayPractice practice = { set, affray_learning_count_puzzles (set) };

  for (AffrayPuzzleKind kind = 0; kind < AFFRAY_N_PUZZLE_KINDS; kind++)
    {
      g_autofree char *key = format_repeat_key (set, kind);

      g_variant_lookup (repeats, key, "u", &practice.repeat_counts[kind]);
    }

  return practice;
}

void
affray_learning_add_puzzle (AffrayRuleSetId set, bool was_missed)
{
  g_autofree char *count_key = format_puzzle_key (set);
  GVariantBuilder repeats = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE ("a{su}"));

  for (AffrayRuleSetId other = 0; other < AFFRAY_N_RULE_SETS; other++)
    {
      AffrayPractice practice = affray_learning_get_practice (other);

      if (other == set)
        affray_practice_add_result (&practice, was_missed);

      for (AffrayPuzzleKind kind = 0; kind < AFFRAY_N_PUZZLE_KINDS; kind++)
        {
          g_autofree char *key = format_repeat_key (other, kind);

          if (practice.repeat_counts[kind] > 0)
            g_variant_builder_add (&repeats, "{su}", key, practice.repeat_counts[kind]);
        }
    }

  g_settings_set_value (affray_settings_get (), "puzzle-repeats", g_variant_builder_end (&repeats));
  g_settings_set_uint (affray_settings_get (), count_key, affray_learning_count_puzzles (set) + 1);
}

guint32
affray_learning_get_seed (void)
{
  if (g_settings_get_uint (affray_settings_get (), "puzzle-seed") == 0)
    g_settings_set_uint (affray_settings_get (), "puzzle-seed", g_random_int () | 1);

  return g_settings_get_uint (affray_settings_get (), "puzzle-seed");
}

void
affray_learning_reset (void)
{
  g_settings_reset (affray_settings_get (), "lessons-done");
  g_settings_reset (affray_settings_get (), "puzzle-seed");
  g_settings_reset (affray_settings_get (), "puzzle-repeats");
  for (AffrayRuleSetId set = 0; set < AFFRAY_N_RULE_SETS; set++)
    {
      g_autofree char *key = format_puzzle_key (set);

      g_settings_reset (affray_settings_get (), key);
    }
}
