#include "config.h"

#include "storage/figure-json.h"

#include "model/effect-check.h"
#include "storage/keywords.h"

#include <glib/gi18n.h>

/* Returns: the location with @keyword, after reporting an error for @key if @body lacks it */
static AffrayHitLocation
find_location (const AffrayJsonFields *fields, const char *key, AffrayBody body,
               const char *keyword)
{
  g_autoptr (GString) choices = nullptr;
  g_autofree char *excerpt = nullptr;
  guint count;
  const AffrayBodyPart *parts = affray_body_get_parts (body, &count);

  for (guint i = 0; i < count; i++)
    if (g_str_equal (affray_hit_location_keywords[parts[i].location], keyword))
      return parts[i].location;

  choices = g_string_new (nullptr);
  excerpt = affray_file_error_excerpt (keyword);
  for (guint i = 0; i < count; i++)
    g_string_append_printf (choices, "%s%s", i > 0 ? ", " : "",
                            affray_hit_location_keywords[parts[i].location]);

  if (count == 0)
    affray_json_fields_set_error (fields, key, _ ("It needs the figure’s “%s”."), "body");
  else
    affray_json_fields_set_error (fields, key, _ ("“%1$s” is not one of these: %2$s."), excerpt,
                                  choices->str);

  return AFFRAY_HIT_LOCATION_NONE;
}

static void
read_hit_points (AffrayFigureData *figure_data, const AffrayJsonFields *fields, guint format)
{
  int maximum = (int) affray_json_fields_get_number (fields, "max-hp", 1, AFFRAY_MAX_HIT_POINTS,
                                                     figure_data->max_hit_points);
  int fallback = maximum > 0 && figure_data->max_hit_points > 0
                     ? MIN (figure_data->hit_points, maximum)
                     : maximum;

  figure_data->hit_points = affray_json_fields_get_integer (
      fields, "hp", format >= 2 && maximum > 0 ? -AFFRAY_MAX_HIT_POINTS : 0,
      maximum > 0 ? maximum : AFFRAY_MAX_HIT_POINTS, fallback);
  figure_data->max_hit_points = maximum > 0 ? maximum : figure_data->hit_points;
}

static void
read_location (AffrayFigureData *figure_data, AffrayHitLocation location,
               const AffrayJsonFields *fields)
{
  AffrayLocationData *data = &figure_data->locations[location];
  int maximum;

  data->has_armor = affray_json_fields_has (fields, "armor");
  data->armor = affray_json_fields_get_number (fields, "armor", 0, AFFRAY_MAX_ARMOR, 0);
  data->max_hit_points =
      affray_json_fields_get_number (fields, "max-hp", 1, AFFRAY_MAX_HIT_POINTS, 0);
  maximum = (int) affray_figure_data_get_health (figure_data, location).max_hit_points;
  affray_figure_data_set_hit_points (
      figure_data, location,
      affray_json_fields_get_integer (fields, "hp", -AFFRAY_MAX_HIT_POINTS, maximum, maximum));
}

static void
read_body (AffrayFigureData *figure_data, const AffrayJsonFields *fields)
{
  const char *keyword = affray_json_fields_get_text (fields, "body", nullptr);
  AffrayBody body =
      keyword == nullptr ? affray_figure_data_get_body (figure_data)
      : keyword[0] == '\0' && fields->null_clears
          ? AFFRAY_BODY_NONE
          : 1 + affray_json_fields_get_keyword (fields, "body", affray_body_keywords + 1, 0);

  affray_figure_data_set_body (figure_data, body);
  if (affray_figure_data_get_body (figure_data) != body)
    affray_json_fields_set_error (fields, "body", _ ("It needs the figure’s “%s”."), "max-hp");
  if (!affray_json_fields_has (fields, "locations"))
    return;

  AffrayJsonFields locations = affray_json_fields_get_object (fields, "locations");
  g_autoptr (GList) keys = affray_json_fields_list_keys (&locations);

  affray_figure_data_set_body (figure_data, AFFRAY_BODY_NONE);
  affray_figure_data_set_body (figure_data, body);
  for (GList *key = keys; key != nullptr && affray_json_fields_is_valid (fields); key = key->next)
    {
      AffrayHitLocation location = find_location (fields, "locations", body, key->data);
      AffrayJsonFields location_fields = affray_json_fields_get_object (&locations, key->data);

      location_fields.parent_key = key->data;
      read_location (figure_data, location, &location_fields);
    }
}

static void
read_counters (AffrayFigureData *figure_data, const AffrayJsonFields *fields)
{
  AffrayJsonFields counters = affray_json_fields_get_object (fields, "counters");
  g_autoptr (GList) keys = affray_json_fields_list_keys (&counters);

  if (g_list_length (keys) > AFFRAY_MAX_COUNTERS)
    affray_json_fields_set_error (fields, "counters", _ ("A figure can have at most %u counters."),
                                  AFFRAY_MAX_COUNTERS);

  affray_figure_data_clear_counters (figure_data);
  for (GList *key = keys; key != nullptr && affray_json_fields_is_valid (fields); key = key->next)
    {
      guint maximum = 0, value;

      if (JSON_NODE_HOLDS_OBJECT (json_object_get_member (counters.object, key->data)))
        {
          AffrayJsonFields counter = affray_json_fields_get_object (&counters, key->data);

          counter.parent_key = key->data;
          maximum =
              affray_json_fields_get_number (&counter, affray_json_fields_require (&counter, "max"),
                                             1, AFFRAY_MAX_COUNTER_VALUE, 1);
          value = affray_json_fields_get_number (&counter, "value", 0, maximum, maximum);
        }
      else
        {
          value =
              affray_json_fields_get_number (&counters, key->data, 0, AFFRAY_MAX_COUNTER_VALUE, 0);
        }

      affray_figure_data_set_counter (figure_data, key->data, (int) value, maximum);
    }
}

/* Format 1 showed the conditions as free text, in which a line break separates them too. */
static void
split_condition_lines (AffrayFigureData *figure_data, const char *text)
{
  g_autofree char *list = g_strdelimit (g_strdup (text), "\r\n", ',');

  affray_figure_data_set_conditions (figure_data, list);
}

void
affray_figure_data_read_json (AffrayFigureData *figure_data, const AffrayJsonFields *fields,
                              guint format, GHashTable *portraits)
{
  const struct
  {
    const char *key;
    void (*set_text) (AffrayFigureData *figure_data, const char *text);
  } text_keys[] = {
    { "name", affray_figure_data_set_name },
    { "conditions", format < 2 ? split_condition_lines : affray_figure_data_set_conditions },
    { "secret-conditions", affray_figure_data_set_secret_conditions },
    { "notes", affray_figure_data_set_notes },
    { "emblem", affray_figure_data_set_emblem_id },
    { "color", affray_figure_data_set_color_id },
  };
  AffrayFigureRules *figure_rules = &figure_data->figure_rules;
  const char *portrait_id;

  for (guint i = 0; i < G_N_ELEMENTS (text_keys); i++)
    {
      const char *text = affray_json_fields_get_text (fields, text_keys[i].key, nullptr);

      if (text != nullptr)
        text_keys[i].set_text (figure_data, text);
    }

  portrait_id = affray_json_fields_get_text (fields, "portrait", nullptr);
  if (portrait_id != nullptr)
    {
      affray_figure_data_set_portrait (figure_data, g_hash_table_lookup (portraits, portrait_id));
      if (figure_data->portrait == nullptr && portrait_id[0] != '\0')
        affray_json_fields_set_error (fields, "portrait", _ ("The file holds no such portrait."));
    }

  figure_rules->strike_rank = affray_json_fields_get_number (
      fields, "strike-rank", 1, AFFRAY_MAX_STRIKE_RANK, figure_rules->strike_rank);
  figure_rules->max_opponents = affray_json_fields_get_number (fields, "max-opponents", 1, G_MAXINT,
                                                               figure_rules->max_opponents);
  figure_data->size =
      affray_json_fields_get_keyword (fields, "size", affray_size_keywords, figure_data->size);
  figure_data->copy =
      affray_json_fields_get_number (fields, "copy", 1, G_MAXINT, figure_data->copy);
  figure_data->armor =
      affray_json_fields_get_number (fields, "armor", 0, AFFRAY_MAX_ARMOR, figure_data->armor);
  read_hit_points (figure_data, fields, format);
  read_body (figure_data, fields);
  if (affray_json_fields_has (fields, "counters"))
    read_counters (figure_data, fields);
}

static void
write_body (const AffrayFigureData *figure_data, const AffrayFigureData *old_data,
            AffrayJsonWriter *writer)
{
  static const AffrayFigureData default_locations;
  AffrayBody body = affray_figure_data_get_body (figure_data);
  AffrayBody old_body = affray_figure_data_get_body (old_data);
  guint count;
  const AffrayBodyPart *parts = affray_body_get_parts (body, &count);

  affray_json_add_changed_text (writer, "body", affray_body_keywords[old_body],
                                affray_body_keywords[body]);
  if (count == 0 || affray_figure_data_has_equal_locations (
                        figure_data, body == old_body ? old_data : &default_locations))
    return;

  affray_json_open_object (writer, "locations", AFFRAY_JSON_INLINE);
  for (guint i = 0; i < count; i++)
    {
      const AffrayLocationData *data = &figure_data->locations[parts[i].location];

      if (!data->has_armor && data->max_hit_points == 0 && data->damage == 0)
        continue;

      affray_json_open_object (writer, affray_hit_location_keywords[parts[i].location],
                               AFFRAY_JSON_INLINE);
      if (data->has_armor)
        affray_json_add_number (writer, "armor", data->armor);
      if (data->damage > 0)
        affray_json_add_number (
            writer, "hp",
            affray_figure_data_get_health (figure_data, parts[i].location).hit_points);
      affray_json_add_changed_number (writer, "max-hp", 0, data->max_hit_points);
      affray_json_close (writer);
    }
  affray_json_close (writer);
}

static void
write_counters (const AffrayFigureData *figure_data, AffrayJsonWriter *writer)
{
  affray_json_open_object (writer, "counters", AFFRAY_JSON_INLINE);
  for (guint i = 0; i < figure_data->counters->len; i++)
    {
      const AffrayCounter *counter = &g_array_index (figure_data->counters, AffrayCounter, i);

      if (counter->maximum == 0)
        {
          affray_json_add_number (writer, counter->name, counter->value);
          continue;
        }

      affray_json_open_object (writer, counter->name, AFFRAY_JSON_INLINE);
      affray_json_add_number (writer, "value", counter->value);
      affray_json_add_number (writer, "max", counter->maximum);
      affray_json_close (writer);
    }
  affray_json_close (writer);
}

void
affray_figure_data_write_json (const AffrayFigureData *figure_data,
                               const AffrayFigureData *old_data, AffrayJsonWriter *writer)
{
  g_autoptr (AffrayFigureData) defaults =
      old_data == nullptr ? affray_figure_data_new ("", figure_data->figure_rules.side) : nullptr;
  bool is_renamed = old_data != nullptr && !g_str_equal (old_data->name, figure_data->name);

  if (old_data == nullptr)
    old_data = defaults;

  if (is_renamed)
    affray_json_add_text (writer, "name", figure_data->name);
  affray_json_add_changed_number (writer, "copy", is_renamed ? 0 : old_data->copy,
                                  figure_data->copy);
  affray_json_add_changed_number (writer, "strike-rank", old_data->figure_rules.strike_rank,
                                  figure_data->figure_rules.strike_rank);
  affray_json_add_changed_number (writer, "max-opponents", old_data->figure_rules.max_opponents,
                                  figure_data->figure_rules.max_opponents);
  affray_json_add_changed_text (writer, "emblem", affray_figure_data_get_emblem_id (old_data),
                                affray_figure_data_get_emblem_id (figure_data));
  affray_json_add_changed_text (writer, "portrait", affray_figure_data_get_portrait_id (old_data),
                                affray_figure_data_get_portrait_id (figure_data));
  affray_json_add_changed_text (writer, "color", old_data->color_id, figure_data->color_id);
  affray_json_add_changed_text (writer, "size", affray_size_keywords[old_data->size],
                                affray_size_keywords[figure_data->size]);

  if (figure_data->max_hit_points > 0 && (old_data->hit_points != figure_data->hit_points ||
                                          old_data->max_hit_points != figure_data->max_hit_points))
    affray_json_add_number (writer, "hp",
                            MIN (figure_data->hit_points, (int) figure_data->max_hit_points));
  affray_json_add_changed_number (writer, "max-hp", old_data->max_hit_points,
                                  figure_data->max_hit_points);
  affray_json_add_changed_number (writer, "armor", old_data->armor, figure_data->armor);
  write_body (figure_data, old_data, writer);
  if (!affray_figure_data_has_equal_counters (figure_data, old_data))
    write_counters (figure_data, writer);

  for (int secret = false; secret <= true && figure_data->conditions != old_data->conditions;
       secret++)
    {
      g_autofree char *old_text = affray_figure_data_dup_conditions (old_data, secret);
      g_autofree char *text = affray_figure_data_dup_conditions (figure_data, secret);

      affray_json_add_changed_text (writer, secret ? "secret-conditions" : "conditions", old_text,
                                    text);
    }
  affray_json_add_changed_text (writer, "notes", old_data->notes, figure_data->notes);
}

void
affray_effect_read_json (AffrayEffect *effect, const AffrayJsonFields *fields,
                         const AffrayFigureData *figure_data)
{
  const char *location;

  effect->secret = affray_json_fields_get_boolean (fields, "secret", false);

  if (effect->kind == AFFRAY_MOVE_CONDITION)
    {
      g_autoptr (GError) error = nullptr;

      effect->name =
          affray_json_fields_get_text (fields, affray_json_fields_require (fields, "name"), "");
      effect->until = affray_json_fields_get_number (fields, "until", 1, G_MAXINT, 0);
      effect->remove = affray_json_fields_get_boolean (fields, "remove", false);
      if (!affray_effect_check (effect, figure_data, &error))
        affray_json_fields_set_error (fields, "name", "%s", error->message);
      return;
    }

  effect->amount = affray_json_fields_get_number (
      fields, affray_json_fields_require (fields, "amount"), 0, AFFRAY_MAX_HIT_POINTS, 0);
  effect->ignore_armor = effect->kind == AFFRAY_MOVE_DAMAGE &&
                         affray_json_fields_get_boolean (fields, "ignore-armor", false);
  location = affray_json_fields_get_text (fields, "location", nullptr);
  if (location != nullptr)
    effect->location =
        find_location (fields, "location", affray_figure_data_get_body (figure_data), location);
}

void
affray_effect_write_json (const AffrayEffect *effect, AffrayJsonWriter *writer)
{
  if (effect->kind == AFFRAY_MOVE_CONDITION)
    {
      affray_json_add_text (writer, "name", effect->name);
      affray_json_add_changed_number (writer, "until", 0, effect->remove ? 0 : effect->until);
      affray_json_add_flag (writer, "remove", effect->remove);
    }
  else
    {
      affray_json_add_number (writer, "amount", effect->amount);
      affray_json_add_changed_text (writer, "location", "",
                                    affray_hit_location_keywords[effect->location]);
      affray_json_add_flag (writer, "ignore-armor",
                            effect->kind == AFFRAY_MOVE_DAMAGE && effect->ignore_armor);
    }

  affray_json_add_flag (writer, "secret", effect->secret);
}
