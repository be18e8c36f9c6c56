/* Parses hit points, armor, the body and its hit locations. */

#include "config.h"

#include "import/entry-builder.h"
#include "import/numbers.h"
#include "import/text.h"
#include "model/figure-status.h"
#include "model/messages-wounds.h"
#include "storage/keywords.h"

#include <glib/gi18n.h>
#include <string.h>

/* The lowest armor class of an unarmored creature in the games that count upwards. */
constexpr guint MIN_ARMOR_CLASS = 10;

bool
affray_entry_parse_max_hit_points (AffrayEntryBuilder *self, const char *value)
{
  g_autofree char *number = g_strndup (value, strcspn (value, "("));

  return affray_parse_integer (number, 1, AFFRAY_MAX_HIT_POINTS,
                               &self->entry.figure_data->max_hit_points);
}

/* "9, 7 and 2" or "9/7/2", with one number for each copy. */
static bool
parse_hit_point_list (AffrayEntryBuilder *self, const char *p)
{
  static AffrayPattern thousands = { "^\\d{1,2},\\d{3}$" };
  bool has_count = self->fields->values[AFFRAY_FIELD_COUNT] != nullptr;
  GArray *list = self->hit_point_list;
  guint number;

  if (affray_pattern_test (&thousands, p))
    return false;

  while (affray_consume_integer (&p, 1, AFFRAY_MAX_HIT_POINTS, &number))
    {
      g_array_append_val (list, number);
      p += strspn (p, ",;/& ");
      affray_keyword_consume (&p, AFFRAY_KEYWORD_CONJUNCTION);
    }

  if (*p != '\0' || list->len < 2 || self->entry.dice != nullptr ||
      self->reader->options.is_bestiary ||
      (has_count ? list->len != self->entry.count : !self->fields->infers_count))
    {
      g_array_set_size (list, 0);
      return false;
    }

  self->entry.figure_data->max_hit_points = g_array_index (list, guint, 0);
  self->entry.figure_data->hit_points = (int) self->entry.figure_data->max_hit_points;

  return true;
}

/* Removes a trailing "each" or "hp" from @value. */
static void
strip_unit (char *value)
{
  for (char *p = value; *p != '\0'; p++)
    if (p > value && g_ascii_isdigit (p[-1]))
      {
        const char *unit = affray_skip_spaces (p);
        const AffrayKeyword *keyword = affray_keyword_look_up (unit, AFFRAY_KEYWORD_FIELD);

        if (affray_starts_with_letter (unit) &&
            (affray_keyword_look_up (unit, AFFRAY_KEYWORD_EACH) != nullptr ||
             (keyword != nullptr && keyword->value == AFFRAY_FIELD_HIT_POINTS)))
          {
            *p = '\0';
            return;
          }
      }
}

bool
affray_entry_parse_hit_points (AffrayEntryBuilder *self, const char *value)
{
  AffrayFigureData *figure_data = self->entry.figure_data;
  const char *bracket = strchr (value, '(');
  g_autofree char *number = g_strstrip (g_strndup (value, strcspn (value, "(")));
  g_autofree char *remark =
      bracket != nullptr ? g_strndup (bracket + 1, strcspn (bracket + 1, ")")) : nullptr;
  AffrayDice dice;

  strip_unit (number);

  bool is_dice = affray_parse_dice (number, &dice);

  if (is_dice)
    {
      /* Stat blocks print the average, rounded down. It may follow in brackets. */
      int average = (affray_dice_get_minimum (&dice) + affray_dice_get_maximum (&dice)) / 2;

      figure_data->max_hit_points = CLAMP (average, 1, AFFRAY_MAX_HIT_POINTS);
      if (remark == nullptr || !affray_entry_parse_max_hit_points (self, remark))
        affray_reader_report (self->reader,
                              _ ("The hit points “%s” were not rolled. Their average was used."),
                              number);
      figure_data->hit_points = (int) figure_data->max_hit_points;
    }
  else if (!affray_parse_fraction (number, &figure_data->hit_points,
                                   &figure_data->max_hit_points) &&
           !parse_hit_point_list (self, number))
    {
      return false;
    }

  if (remark != nullptr || is_dice)
    affray_fields_set (self->fields, nullptr, _ ("Hit points"), value);

  return true;
}

bool
affray_entry_parse_armor (AffrayEntryBuilder *self, const char *value)
{
  static AffrayPattern remark = { "^(?:$|\\(|-?(?:points?|pts?)\\b)" };
  const AffrayFields *fields = self->fields;
  const char *p = value;
  guint armor;

  if (!affray_consume_integer (&p, 0, AFFRAY_MAX_ARMOR, &armor) ||
      !affray_pattern_test (&remark, p))
    {
      affray_fields_set (self->fields, nullptr, _ ("Armour"), value);
      return true;
    }

  bool could_be_armor_class = fields->armor_is_ambiguous && armor >= MIN_ARMOR_CLASS &&
                              fields->values[AFFRAY_FIELD_STRIKE_RANK] == nullptr &&
                              fields->values[AFFRAY_FIELD_BODY] == nullptr;

  if (could_be_armor_class && affray_fields_have_d20_statistics (fields))
    {
      affray_fields_set (self->fields, nullptr, _ ("Armour"), value);
      return true;
    }

  if (could_be_armor_class)
    affray_reader_report (
        self->reader,
        _ ("The armour “%s” is subtracted from damage. If it is an armour class, label it “AC”."),
        value);
  if (*p != '\0')
    affray_fields_set (self->fields, nullptr, _ ("Armour"), value);
  self->entry.figure_data->armor = armor;

  return true;
}

bool
affray_entry_parse_body (AffrayEntryBuilder *self, const char *value)
{
  for (AffrayBody body = AFFRAY_BODY_NONE + 1; body < AFFRAY_N_BODIES; body++)
    if (self->entry.figure_data->max_hit_points > 0 &&
        affray_text_matches_choice (value, affray_body_keywords[body],
                                    affray_body_get_label (body)))
      {
        affray_figure_data_set_body (self->entry.figure_data, body);
        return true;
      }

  return false;
}

/* One part of "head: armor 3, hp 2/5; chest: armor 6". */
static bool
parse_location (AffrayFigureData *figure_data, const char *text)
{
  static AffrayPattern pattern = { "^\\s*([^:]+):(?:\\s*([^\\d,:]+?)\\s*(-?\\d[\\d/"
                                   "]*)\\s*,?)(?:\\s*([^\\d,:]+?)\\s*(-?\\d[\\d/]*))?\\s*$" };
  g_auto (GStrv) groups = affray_pattern_find (&pattern, text);
  guint part_count;
  const AffrayBodyPart *parts = affray_body_get_parts (figure_data->body, &part_count);
  AffrayHitLocation location = AFFRAY_HIT_LOCATION_NONE;

  for (guint i = 0; groups != nullptr && i < part_count; i++)
    if (affray_text_matches_choice (groups[1], affray_hit_location_keywords[parts[i].location],
                                    affray_hit_location_get_label (parts[i].location)))
      location = parts[i].location;
  if (location == AFFRAY_HIT_LOCATION_NONE)
    return false;

  AffrayLocationData *data = &figure_data->locations[location];

  for (char **pair = groups + 2; *pair != nullptr; pair += 2)
    {
      const AffrayKeyword *keyword = affray_keyword_look_up (pair[0], AFFRAY_KEYWORD_FIELD);
      AffrayField field = keyword != nullptr ? keyword->value : AFFRAY_FIELD_NOTES;
      guint number = 0;
      int current;

      if (field == AFFRAY_FIELD_ARMOR &&
          affray_parse_integer (pair[1], 0, AFFRAY_MAX_ARMOR, &number))
        {
          data->has_armor = true;
          data->armor = number;
        }
      else if (g_ascii_strcasecmp (pair[0], "damage") == 0 &&
               affray_parse_integer (pair[1], 0, AFFRAY_MAX_HIT_POINTS, &number))
        {
          current = affray_figure_data_get_health (figure_data, location).hit_points - (int) number;
          affray_figure_data_set_hit_points (figure_data, location, current);
        }
      else if (field == AFFRAY_FIELD_HIT_POINTS &&
               affray_parse_fraction (pair[1], &current, &number))
        {
          data->max_hit_points = number;
          affray_figure_data_set_hit_points (figure_data, location, current);
        }
      else
        {
          return false;
        }
    }

  return true;
}

bool
affray_entry_parse_locations (AffrayEntryBuilder *self, const char *value)
{
  if (!self->fields->infers_body || self->entry.figure_data->max_hit_points == 0)
    return affray_entry_parse_parts (self, value, ";", AFFRAY_N_HIT_LOCATIONS, parse_location);

  for (AffrayBody body = AFFRAY_BODY_NONE + 1; body < AFFRAY_N_BODIES; body++)
    {
      affray_figure_data_set_body (self->entry.figure_data, body);
      if (affray_entry_parse_parts (self, value, ";", AFFRAY_N_HIT_LOCATIONS, parse_location))
        return true;
    }
  affray_figure_data_set_body (self->entry.figure_data, AFFRAY_BODY_NONE);

  return false;
}
