#include "scene/label-size.h"

#include "model/messages-wounds.h"
#include "model/text.h"

#include <math.h>
#include <string.h>

constexpr guint MAX_DETAIL_LINES = 3;
constexpr guint MAX_MEASURED_CONDITIONS = 16;
/* In font sizes. */
constexpr double DIGIT_WIDTH = 0.56;
constexpr double CHIP_PADDING = 1.1;
/* The painter shrinks a name by this factor before it has to be shortened or wrapped. */
constexpr double NAME_TOLERANCE = 0.92;

guint
affray_label_list_conditions (const AffrayFigureAppearance *appearance, const AffrayCondition **out,
                              guint capacity)
{
  const GArray *conditions = appearance->figure_data->conditions;
  guint count = 0;

  for (guint i = 0; !appearance->is_off_board && i < conditions->len; i++)
    {
      const AffrayCondition *condition = &g_array_index (conditions, AffrayCondition, i);

      if ((!condition->secret || appearance->shows_secret_conditions) && count++ < capacity)
        out[count - 1] = condition;
    }

  return count;
}

char *
affray_label_dup_health_text (const AffrayFigureAppearance *appearance)
{
  AffrayHealth health =
      affray_figure_data_get_health (appearance->figure_data, AFFRAY_HIT_LOCATION_NONE);
  AffrayHealthBand band = affray_health_get_band (&health);

  if (appearance->hit_points != AFFRAY_VISIBILITY_HIDDEN)
    return affray_format_health (&health);

  return appearance->health_display == AFFRAY_HEALTH_DISPLAY_BANDS
             ? g_strdup (affray_health_band_get_label (band))
             : nullptr;
}

static double
estimate_width (const char *text, gsize length)
{
  double width = 0;

  for (const char *p = text; p < text + length; p = g_utf8_next_char (p))
    if ((guchar) *p >= 0x80)
      width += g_unichar_iswide (g_utf8_get_char (p)) ? 1 : 0.58;
    else if (strchr (" .,'-Iijlftr", *p) != nullptr)
      width += 0.32;
    else if (strchr ("mwMW", *p) != nullptr)
      width += 0.88;
    else
      width += g_ascii_isupper (*p) ? 0.66 : 0.56;

  return width;
}

/* Every copy number counts as two digits, so that the copies of a kind are shortened alike. */
static double
estimate_name_width (const char *name)
{
  gsize length = affray_name_get_stem_length (name);

  return estimate_width (name, length) + (name[length] != '\0' ? 0.25 + 2 * DIGIT_WIDTH : 0);
}

static double
estimate_detail_width (const AffrayFigureAppearance *appearance)
{
  const AffrayCondition *conditions[MAX_MEASURED_CONDITIONS];
  guint count = affray_label_list_conditions (appearance, conditions, MAX_MEASURED_CONDITIONS);
  /* The same for all hit points and bands, so that a blow does not change the layout. */
  double width = appearance->hit_points != AFFRAY_VISIBILITY_HIDDEN          ? 3.2
                 : appearance->health_display == AFFRAY_HEALTH_DISPLAY_BANDS ? 5
                                                                             : 0;

  for (guint i = 0; i < MIN (count, MAX_MEASURED_CONDITIONS); i++)
    {
      g_autofree char *text = affray_format_condition (conditions[i], appearance->round);

      width +=
          estimate_width (text, strlen (text)) + (conditions[i]->secret ? 2 : 1) * CHIP_PADDING;
    }

  return width;
}

/* The byte offset of the last word of the first @length bytes of @name. */
static guint
find_last_word (const char *name, gsize length)
{
  while (length > 0 && name[length - 1] != ' ')
    length--;

  return length;
}

typedef struct
{
  const char *text;
  guint prefix_length, word_length;
  bool is_secret;
} NameParts;

/* A prefix may be dropped if another figure has it too, and none ends in the same word after a
 * different prefix. A figure in reserve has no effect on a public name. */
static bool
can_drop_prefix (const NameParts *names, guint n_names, guint index)
{
  const NameParts *name = &names[index];
  bool is_shared = false;

  for (guint i = 0; i < n_names; i++)
    {
      const NameParts *other = &names[i];

      if (i == index || other->text == nullptr || (other->is_secret && !name->is_secret))
        continue;

      if (other->prefix_length == name->prefix_length &&
          memcmp (other->text, name->text, name->prefix_length) == 0)
        is_shared = true;
      else if (other->word_length == name->word_length &&
               memcmp (other->text + other->prefix_length, name->text + name->prefix_length,
                       name->word_length) == 0)
        return false;
    }

  return is_shared;
}

void
affray_label_measure_all (const AffrayScene *scene, AffrayLabelSize *sizes)
{
  g_autofree NameParts *names = g_new0 (NameParts, scene->figure_count);

  for (guint id = 0; id < scene->figure_count; id++)
    {
      const char *text = affray_battle_state_get_figure_data (scene->state, id)->display_name;
      gsize length = affray_name_get_stem_length (text);
      guint offset = find_last_word (text, length);

      names[id] = (NameParts){ text, offset, length - offset,
                               affray_position_get_location (scene->position, id) ==
                                   AFFRAY_LOCATION_RESERVE };
    }

  for (guint id = 0; id < scene->figure_count; id++)
    {
      const char *word = names[id].text + names[id].prefix_length;
      guint offset;

      if (!scene->figures[id].visible)
        continue;

      /* A lowercase last word is often an adjective, as in "Hoplite lunaire". */
      offset = names[id].prefix_length > 0 && g_unichar_isupper (g_utf8_get_char (word)) &&
                       can_drop_prefix (names, scene->figure_count, id)
                   ? names[id].prefix_length
                   : 0;
      sizes[id] = (AffrayLabelSize){ estimate_name_width (names[id].text),
                                     estimate_name_width (names[id].text + offset), offset,
                                     estimate_detail_width (&scene->figures[id].appearance) };
    }
}

static guint
count_name_lines (const AffrayLabelSize *size, double width)
{
  return NAME_TOLERANCE * size->short_name_width > width ? 2 : 1;
}

static guint
count_detail_lines (const AffrayLabelSize *size, double width)
{
  return (guint) MIN (ceil (size->detail_width / MAX (width, 1)), MAX_DETAIL_LINES);
}

guint
affray_label_count_lines (const AffrayLabelSize *size, double width)
{
  return count_name_lines (size, width) + count_detail_lines (size, width);
}

void
affray_label_fit (AffrayFigureAppearance *appearance, const AffrayLabelSize *size, guint max_lines)
{
  double width = appearance->name_width / appearance->font_size;
  bool has_details = size->detail_width > 0 && max_lines > 1;

  appearance->name_offset = size->name_width > width ? size->short_name_offset : 0;
  appearance->name_lines = MIN (count_name_lines (size, width), max_lines - has_details);
  /* Chips do not pack as tightly as the estimate, so they may use every line that is left. */
  appearance->detail_lines = !has_details ? 0
                             : affray_label_list_conditions (appearance, nullptr, 0) == 0
                                 ? 1
                                 : max_lines - appearance->name_lines;
}
