/* Describes what an edit move or a rules move changes. */

#include "config.h"

#include "model/messages-wounds.h"
#include "model/messages.h"
#include "model/text.h"

#include <glib/gi18n.h>

constexpr guint MAX_COUNTER_NAME_LENGTH = 40;
constexpr guint MAX_COMPARED_CONDITIONS = 64;

/* Returns: (nullable) */
static char *
describe_hit_points_change (const AffrayFigureData *old_data, const AffrayFigureData *new_data)
{
  guint n = ABS (old_data->hit_points - new_data->hit_points);

  if (old_data->max_hit_points != new_data->max_hit_points || n == 0)
    return nullptr;

  return g_strdup_printf (
      new_data->hit_points < old_data->hit_points
          ? ngettext ("%1$s loses %2$u hit point.", "%1$s loses %2$u hit points.", n)
          : ngettext ("%1$s regains %2$u hit point.", "%1$s regains %2$u hit points.", n),
      new_data->display_name, n);
}

/* Appends to @text a sentence for each condition of @figure_data that @other_data lacks.
 * @text: (transfer full) */
static char *
append_missing_conditions (char *text, const AffrayFigureData *figure_data,
                           const AffrayFigureData *other_data, bool is_removal,
                           const char *figure_name)
{
  for (guint i = 0; i < MIN (figure_data->conditions->len, MAX_COMPARED_CONDITIONS); i++)
    {
      const char *name = g_array_index (figure_data->conditions, AffrayCondition, i).name;

      if (affray_figure_data_find_condition (other_data, name) == nullptr)
        text = affray_text_join_sentences (
            text, affray_describe_condition_change (name, is_removal, figure_name, 1));
    }

  return text;
}

/* @text: (transfer full) */
static char *
append_counter_changes (char *text, const AffrayFigureData *old_data,
                        const AffrayFigureData *new_data)
{
  for (guint i = 0; i < new_data->counters->len; i++)
    {
      const AffrayCounter *counter = &g_array_index (new_data->counters, AffrayCounter, i);
      const AffrayCounter *old_counter = affray_figure_data_find_counter (old_data, counter->name);
      g_autofree char *name = affray_text_shorten (counter->name, MAX_COUNTER_NAME_LENGTH);

      if (old_counter != nullptr && old_counter->value != counter->value)
        text = affray_text_join_sentences (
            /* Translators: a figure and its counter, as in "Ann: Arrows 12 → 11." */
            text, g_strdup_printf (_ ("%1$s: %2$s %3$u → %4$u."), new_data->display_name, name,
                                   old_counter->value, counter->value));
    }

  return text;
}

char *
affray_describe_edit (const AffrayFigureData *old_data, const AffrayFigureData *new_data)
{
  const char *name = new_data->display_name;
  g_autofree char *text =
      !g_str_equal (old_data->name, new_data->name)
          ? g_strdup_printf (_ ("%1$s is now called %2$s."), old_data->display_name, name)
          : nullptr;

  text = affray_text_join_sentences (text, describe_hit_points_change (old_data, new_data));
  text = append_missing_conditions (text, old_data, new_data, true, name);
  text = append_missing_conditions (text, new_data, old_data, false, name);
  text = append_counter_changes (text, old_data, new_data);
  if (old_data->armor != new_data->armor)
    text = affray_text_join_sentences (
        text, g_strdup_printf (_ ("%1$s now has armour %2$u."), name, new_data->armor));

  return text[0] != '\0' ? g_steal_pointer (&text)
                         : g_strdup_printf (_ ("The details of %s change."), name);
}

char *
affray_describe_rules_change (const AffrayRules *old_rules, const AffrayRules *new_rules)
{
  g_autofree char *text = nullptr;

  if (old_rules->max_opponents != new_rules->max_opponents)
    text = g_strdup_printf (ngettext ("The maximum is now %u opponent.",
                                      "The maximum is now %u opponents.", new_rules->max_opponents),
                            new_rules->max_opponents);
  if (old_rules->front_width != new_rules->front_width)
    text = affray_text_join_sentences (
        text,
        g_strdup_printf (ngettext ("The front line now holds %u figure.",
                                   "The front line now holds %u figures.", new_rules->front_width),
                         new_rules->front_width));
  if (old_rules->order != new_rules->order)
    text = affray_text_join_sentences (
        text, g_strdup (new_rules->order == AFFRAY_ORDER_STRIKE_RANK
                            ? _ ("Rounds are now resolved by strike rank.")
                            : _ ("Rounds are now resolved fight by fight.")));
  if (old_rules->strict_turns != new_rules->strict_turns)
    text = affray_text_join_sentences (
        text, g_strdup (new_rules->strict_turns ? _ ("Moves out of turn are now refused.")
                                                : _ ("Moves out of turn are now allowed.")));

  return text != nullptr ? g_steal_pointer (&text)
                         : g_strdup (_ ("The house rules stay the same."));
}
