/* The table of value parsers, and those parsers that are not about health. */

#include "config.h"

#include "import/entry-builder.h"
#include "import/numbers.h"
#include "import/text.h"
#include "model/figure-status.h"
#include "model/text.h"
#include "storage/input.h"
#include "storage/portrait-import.h"

#include <glib/gi18n.h>
#include <string.h>

/* A longer value of any field other than the name and the notes is invalid. */
constexpr gsize MAX_VALUE_BYTES = 2000;

bool
affray_text_matches_choice (const char *value, const char *id, const char *label)
{
  g_autofree char *folded_value = affray_text_fold (value);
  g_autofree char *folded_id = affray_text_fold (id);
  g_autofree char *folded_label = affray_text_fold (label);

  return g_str_equal (folded_value, folded_id) || g_str_equal (folded_value, folded_label);
}

bool
affray_fields_have_d20_statistics (const AffrayFields *fields)
{
  return fields->values[AFFRAY_FIELD_ARMOR_CLASS] != nullptr ||
         fields->values[AFFRAY_FIELD_D20_STATISTIC] != nullptr;
}

static bool
parse_count (AffrayEntryBuilder *self, const char *value)
{
  const AffrayKeyword *word = affray_keyword_look_up (value, AFFRAY_KEYWORD_NUMBER);
  AffrayDice dice;

  if (self->reader->options.is_bestiary)
    return true;

  if (affray_parse_dice (value, &dice))
    {
      g_autoptr (GRand) generator = g_rand_new_with_seed (g_random_int ());
      int total = affray_dice_roll (&dice, generator);

      self->entry.count = MAX (total, 1);
      self->entry.dice = (char *) value;
      return true;
    }

  if (word != nullptr && word->value > 0)
    {
      self->entry.count = word->value;
      return true;
    }

  return affray_parse_integer (value + (*value == 'x'), 1, G_MAXINT, &self->entry.count);
}

static bool
parse_strike_rank (AffrayEntryBuilder *self, const char *value)
{
  if (affray_parse_integer (value, 1, AFFRAY_MAX_STRIKE_RANK,
                            &self->entry.figure_data->figure_rules.strike_rank))
    return true;
  if (!affray_fields_have_d20_statistics (self->fields))
    return false;

  /* In those games, SR is spell resistance. */
  affray_fields_set (self->fields, nullptr, "SR", value);

  return true;
}

static bool
parse_max_opponents (AffrayEntryBuilder *self, const char *value)
{
  return affray_parse_integer (value, 1, AFFRAY_MAX_FIGURES,
                               &self->entry.figure_data->figure_rules.max_opponents);
}

static bool
parse_side (AffrayEntryBuilder *self, const char *value)
{
  const AffrayKeyword *keyword = affray_keyword_look_up (value, AFFRAY_KEYWORD_SIDE);

  if (keyword != nullptr)
    self->fields->placement.side = keyword->value;

  return keyword != nullptr;
}

static bool
parse_line (AffrayEntryBuilder *self, const char *value)
{
  return affray_keyword_look_up (value, AFFRAY_KEYWORD_SIDE) == nullptr &&
         affray_keyword_look_up (value, AFFRAY_KEYWORD_SIZE) == nullptr &&
         affray_fields_apply_flag (self->fields, value);
}

/* A value that is neither yes nor no, such as "until round 3", hides the figure. */
static bool
parse_visibility (AffrayEntryBuilder *self, const char *value, bool visible_value)
{
  const AffrayKeyword *boolean = affray_keyword_look_up (value, AFFRAY_KEYWORD_BOOLEAN);
  const AffrayKeyword *field = affray_keyword_look_up (value, AFFRAY_KEYWORD_FIELD);
  bool is_check_mark = g_str_has_prefix (value, "✓") || g_str_has_prefix (value, "✔") ||
                       g_str_has_prefix (value, "☑");

  if ((field != nullptr && field->value == AFFRAY_FIELD_VISIBLE) ||
      (is_check_mark && visible_value) || (g_str_equal (value, "☐") && !visible_value) ||
      (boolean != nullptr && boolean->value == visible_value))
    return true;

  if (boolean == nullptr && !is_check_mark && !affray_text_is_flag (value))
    affray_fields_set (self->fields, nullptr, _ ("Hidden"), value);

  return affray_fields_apply_flag (self->fields, "reserve");
}

static bool
parse_hidden (AffrayEntryBuilder *self, const char *value)
{
  return parse_visibility (self, value, false);
}

static bool
parse_visible (AffrayEntryBuilder *self, const char *value)
{
  return parse_visibility (self, value, true);
}

static bool
parse_size (AffrayEntryBuilder *self, const char *value)
{
  const char *p = value;
  const AffrayKeyword *keyword = affray_keyword_consume (&p, AFFRAY_KEYWORD_SIZE);

  if (keyword != nullptr)
    self->entry.figure_data->size = keyword->value;
  if (affray_keyword_look_up (value, AFFRAY_KEYWORD_SIZE) == nullptr)
    affray_fields_set (self->fields, nullptr, _ ("Size"), value);

  return true;
}

static bool
parse_color (AffrayEntryBuilder *self, const char *value)
{
  guint count;
  const AffrayFigureColor *colors = affray_figure_color_list (&count);

  for (guint i = 0; i < count; i++)
    if (affray_text_matches_choice (value, colors[i].id, _ (colors[i].label)))
      {
        affray_figure_data_set_color_id (self->entry.figure_data, colors[i].id);
        return true;
      }

  return false;
}

static bool
parse_emblem (AffrayEntryBuilder *self, const char *value)
{
  g_autofree char *id = g_ascii_strdown (value, -1);
  const AffrayEmblem *emblem = affray_emblem_find (id);

  self->entry.figure_data->emblem = emblem != nullptr ? emblem : affray_emblem_guess (value);

  return self->entry.figure_data->emblem != nullptr;
}

static bool
parse_portrait (AffrayEntryBuilder *self, const char *value)
{
  GFile *directory = self->reader->options.directory;
  g_autoptr (GFile) file =
      directory != nullptr ? g_file_resolve_relative_path (directory, value) : nullptr;

  if (file == nullptr || !g_file_has_prefix (file, directory) ||
      g_file_query_file_type (file, G_FILE_QUERY_INFO_NOFOLLOW_SYMLINKS, nullptr) !=
          G_FILE_TYPE_REGULAR)
    return false;

  g_autoptr (GBytes) bytes =
      affray_input_read_file (file, AFFRAY_MAX_IMAGE_SIZE, nullptr, nullptr, nullptr);
  g_autoptr (AffrayPortrait) portrait =
      bytes != nullptr ? affray_portrait_import_bytes (bytes, nullptr) : nullptr;

  affray_figure_data_set_portrait (self->entry.figure_data, portrait);

  return portrait != nullptr;
}

/* One part of "Magic points 12, Arrows: 15/20". */
static bool
parse_counter (AffrayFigureData *figure_data, const char *text)
{
  static AffrayPattern pattern = {
    "^\\s*([^\\d:=\\s][^:=]*?)[\\s:=]+(\\d+)(?:\\s*/\\s*(\\d+))?\\s*$"
  };
  g_auto (GStrv) groups = affray_pattern_find (&pattern, text);
  guint value, maximum;

  if (groups == nullptr || !affray_parse_integer (groups[2], 0, AFFRAY_MAX_COUNTER_VALUE, &value) ||
      !affray_parse_integer (groups[3] != nullptr ? groups[3] : groups[2], value,
                             AFFRAY_MAX_COUNTER_VALUE, &maximum))
    return false;

  affray_figure_data_set_counter (figure_data, groups[1], (int) value, maximum);

  return true;
}

bool
affray_entry_parse_parts (AffrayEntryBuilder *self, const char *value, const char *separators,
                          guint max_count, bool (*parse_part) (AffrayFigureData *, const char *))
{
  g_auto (GStrv) parts = g_strsplit_set (value, separators, -1);
  g_autoptr (AffrayFigureData) figure_data = affray_figure_data_copy (self->entry.figure_data);

  for (guint i = 0; parts[i] != nullptr; i++)
    if (*affray_skip_spaces (parts[i]) != '\0' &&
        (i >= max_count || !parse_part (figure_data, parts[i])))
      return false;

  affray_figure_data_unref (self->entry.figure_data);
  self->entry.figure_data = g_steal_pointer (&figure_data);

  return true;
}

static bool
parse_counters (AffrayEntryBuilder *self, const char *value)
{
  return affray_entry_parse_parts (self, value, ",;", AFFRAY_MAX_COUNTERS, parse_counter);
}

static bool
parse_conditions (AffrayEntryBuilder *self, const char *value)
{
  if (affray_keyword_look_up (value, AFFRAY_KEYWORD_LINE) != nullptr)
    affray_fields_apply_flag (self->fields, value);
  else if (affray_keyword_look_up (value, AFFRAY_KEYWORD_BOOLEAN) == nullptr)
    affray_figure_data_set_conditions (self->entry.figure_data, value);

  return true;
}

static bool
parse_secret_conditions (AffrayEntryBuilder *self, const char *value)
{
  affray_figure_data_set_secret_conditions (self->entry.figure_data, value);

  return true;
}

static_assert (AFFRAY_MAX_STRIKE_RANK == 12 && AFFRAY_MAX_HIT_POINTS == 99999);

/* In the order of their dependencies. An invalid value of an essential field refuses a roster. Any
 * other invalid value goes into the notes, and is reported. */
static const struct
{
  AffrayField field;
  bool is_essential;
  bool (*parse) (AffrayEntryBuilder *self, const char *value);
  const char *message;
} parsers[] = {
  { AFFRAY_FIELD_COUNT, true, parse_count,
    N_ ("The count is “%s”. It must be a whole number, 1 or more.") },
  { AFFRAY_FIELD_STRIKE_RANK, true, parse_strike_rank,
    N_ ("The strike rank is “%s”. It must be a whole number from 1 to 12.") },
  { AFFRAY_FIELD_MAX_HIT_POINTS, true, affray_entry_parse_max_hit_points,
    N_ ("The maximum hit points are “%s”. They must be a whole number from 1 to 99999.") },
  { AFFRAY_FIELD_HIT_POINTS, true, affray_entry_parse_hit_points,
    N_ ("The hit points are “%s”. They must be a whole number from 1 to 99999, what is left of the "
        "maximum, as in 12/15, or one number for each copy.") },
  { AFFRAY_FIELD_MAX_OPPONENTS, true, parse_max_opponents,
    N_ ("The maximum of opponents is “%s”. It must be a whole number, 1 or more.") },
  { AFFRAY_FIELD_SIDE, true, parse_side, N_ ("The side is “%s”. It must be party or foes.") },
  { AFFRAY_FIELD_LINE, true, parse_line,
    N_ ("The line is “%s”. It must be front, back or reserve.") },
  { AFFRAY_FIELD_HIDDEN, true, parse_hidden, N_ ("“%s” is too long.") },
  { AFFRAY_FIELD_VISIBLE, true, parse_visible, N_ ("“%s” is too long.") },
  { AFFRAY_FIELD_ARMOR, false, affray_entry_parse_armor, N_ ("“%s” is too long.") },
  { AFFRAY_FIELD_SIZE, false, parse_size, N_ ("“%s” is too long.") },
  { AFFRAY_FIELD_CONDITIONS, false, parse_conditions, N_ ("“%s” is too long.") },
  { AFFRAY_FIELD_SECRET_CONDITIONS, false, parse_secret_conditions, N_ ("“%s” is too long.") },
  { AFFRAY_FIELD_COLOR, false, parse_color, N_ ("Affray has no colour called “%s”.") },
  { AFFRAY_FIELD_EMBLEM, false, parse_emblem, N_ ("Affray has no emblem called “%s”.") },
  { AFFRAY_FIELD_PORTRAIT, false, parse_portrait,
    N_ ("The picture “%s” was not loaded. It must be a PNG, JPEG, WebP or SVG file in the roster’s "
        "folder.") },
  { AFFRAY_FIELD_BODY, false, affray_entry_parse_body,
    N_ ("The body “%s” was not used. It needs hit points, and must be one that Affray has, such as "
        "humanoid.") },
  { AFFRAY_FIELD_LOCATIONS, false, affray_entry_parse_locations,
    N_ ("The hit locations “%s” were not used. They need a body, and are written as in “head: "
        "armor 3, hp 2/5; chest: armor 6”.") },
  { AFFRAY_FIELD_COUNTERS, false, parse_counters,
    N_ ("The counters “%s” were not used. They are written as in “Magic points 12, Arrows "
        "15/20”.") },
};

bool
affray_entry_parse_values (AffrayEntryBuilder *self)
{
  for (guint i = 0; i < G_N_ELEMENTS (parsers); i++)
    {
      const char *value = self->fields->values[parsers[i].field];

      if (value == nullptr || (strlen (value) <= MAX_VALUE_BYTES && parsers[i].parse (self, value)))
        continue;

      /* One odd cell does not cost a bestiary its other creatures. */
      if (parsers[i].is_essential && !self->reader->options.is_bestiary)
        return affray_reader_set_error (self->reader, _ (parsers[i].message), value);

      affray_reader_report (self->reader, _ (parsers[i].message), value);
      if (parsers[i].field != AFFRAY_FIELD_PORTRAIT)
        affray_fields_append_note (self->fields, value);
    }

  return self->entry.dice == nullptr || self->reader->options.rolls_dice ||
         affray_reader_set_error (
             self->reader,
             _ ("The count “%s” is dice, which only the window rolls. Write a number instead."),
             self->entry.dice);
}
