#include "describe-roster.h"

#include "model/figure-status.h"
#include "storage/keywords.h"

static void
append_status (GString *text, const AffrayFigureData *figure_data)
{
  if (figure_data->body != AFFRAY_BODY_NONE)
    g_string_append_printf (text, " | %s", affray_body_keywords[figure_data->body]);

  for (AffrayHitLocation i = 0; i < AFFRAY_N_HIT_LOCATIONS; i++)
    if (figure_data->locations[i].has_armor || figure_data->locations[i].max_hit_points > 0)
      {
        AffrayHealth health = affray_figure_data_get_health (figure_data, i);

        g_string_append_printf (text, " | %s %d/%u armor %u", affray_hit_location_keywords[i],
                                health.hit_points, health.max_hit_points, health.armor);
      }

  for (guint i = 0; i < figure_data->conditions->len; i++)
    {
      const AffrayCondition *condition =
          &g_array_index (figure_data->conditions, AffrayCondition, i);

      g_string_append_printf (text, " | %s %s", condition->secret ? "secretly" : "is",
                              condition->name);
    }

  for (guint i = 0; i < figure_data->counters->len; i++)
    {
      const AffrayCounter *counter = &g_array_index (figure_data->counters, AffrayCounter, i);

      g_string_append_printf (text, " | counter %s %u/%u", counter->name, counter->value,
                              counter->maximum);
    }
}

static void
append_entry (GString *text, const AffrayRosterEntry *entry)
{
  const AffrayFigureData *figure_data = entry->figure_data;
  g_autoptr (GString) notes = g_string_new (figure_data->notes);

  if (entry->count > 1)
    g_string_append_printf (text, "%u × ", entry->count);
  g_string_append (text, figure_data->name);
  if (entry->creature_name != nullptr && !g_str_equal (entry->creature_name, figure_data->name))
    g_string_append_printf (text, " | kind %s", entry->creature_name);
  if (figure_data->figure_rules.side == AFFRAY_SIDE_PARTY)
    g_string_append (text, " | party");
  if (entry->has_line)
    g_string_append_printf (text, " | %s", affray_line_keywords[figure_data->line]);
  if (figure_data->max_hit_points > 0)
    g_string_append_printf (text, " | hp %d", figure_data->hit_points);
  if (figure_data->hit_points != (int) figure_data->max_hit_points)
    g_string_append_printf (text, "/%u", figure_data->max_hit_points);
  if (figure_data->figure_rules.strike_rank > 0)
    g_string_append_printf (text, " | SR %u", figure_data->figure_rules.strike_rank);
  if (figure_data->figure_rules.max_opponents > 0)
    g_string_append_printf (text, " | opponents %u", figure_data->figure_rules.max_opponents);
  if (figure_data->armor > 0)
    g_string_append_printf (text, " | armor %u", figure_data->armor);
  if (figure_data->size != affray_figure_data_guess_size (figure_data))
    g_string_append_printf (text, " | %s", affray_size_keywords[figure_data->size]);
  if (figure_data->color_id[0] != '\0')
    g_string_append_printf (text, " | color %s", figure_data->color_id);
  if (figure_data->emblem != nullptr)
    g_string_append_printf (text, " | emblem %s", figure_data->emblem->id);
  append_status (text, figure_data);

  g_string_replace (notes, "\n", " ¶ ", 0);
  g_string_append_printf (text, "%s%s\n", notes->len > 0 ? " | notes " : "", notes->str);
}

char *
describe_roster (const AffrayRoster *roster)
{
  GString *text = g_string_new (nullptr);

  for (guint i = 0; i < roster->entries->len; i++)
    append_entry (text, roster->entries->pdata[i]);
  if (roster->title != nullptr)
    g_string_append_printf (text, "title: %s\n", roster->title);
  for (guint i = 0; i < roster->unused->len; i++)
    g_string_append_printf (text, "remark: %s\n", (const char *) roster->unused->pdata[i]);

  return g_string_free (text, false);
}

char *
describe_reading (GBytes *bytes, AffrayRosterOptions options)
{
  g_autoptr (GError) error = nullptr;
  g_autoptr (AffrayRoster) roster = affray_roster_read (bytes, options, &error);

  return roster != nullptr ? describe_roster (roster)
                           : g_strdup_printf ("error: %s\n", error->message);
}
