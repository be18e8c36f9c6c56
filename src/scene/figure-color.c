#include "scene/figure-color.h"

#include "model/text.h"

#include <string.h>

constexpr guint RANGE_LENGTH = AFFRAY_N_COLORS_PER_SIDE;

/* The emblems that prefer each index of a range. */
static const char *const emblems_by_index[RANGE_LENGTH][5] = {
  { "sword", "ork", "broo" },
  { "axe", "giant", "bat", "dagger" },
  { "potion", "gobelin", "crown", "horse" },
  { "shield", "dragon", "demon", "spear" },
  { "helm", "zombi", "troll", "snake" },
  { "wizard", "spider", "ghost" },
  { "lute", "bear", "boar", "bow", "bandit" },
  { "hammer", "wolf", "skeleton", "rat", "sling" },
};

typedef struct
{
  guint hashes[AFFRAY_MAX_FIGURES];
  guint8 indexes[AFFRAY_MAX_FIGURES];
  guint length;
  guint used_mask;
} KindTable;

/* A kind is a name without its copy number, together with the chosen emblem. Party members that
 * the user numbered, such as "Player 2", are individuals. */
static guint
hash_kind (const AffrayFigureData *figure_data)
{
  guint hash = figure_data->emblem != nullptr ? g_str_hash (figure_data->emblem->id) : 0;
  gsize length = figure_data->copy > 0 || figure_data->figure_rules.side == AFFRAY_SIDE_FOES
                     ? affray_name_get_stem_length (figure_data->display_name)
                     : strlen (figure_data->display_name);

  for (gsize i = 0; i < length; i++)
    hash = 31 * hash + (guchar) figure_data->display_name[i];

  return hash;
}

static guint
get_preferred_index (const AffrayFigureData *figure_data)
{
  const AffrayEmblem *emblem = affray_figure_data_get_emblem (figure_data);

  for (guint index = 0; emblem != nullptr && index < RANGE_LENGTH; index++)
    for (guint i = 0; i < G_N_ELEMENTS (emblems_by_index[index]); i++)
      if (g_strcmp0 (emblems_by_index[index][i], emblem->id) == 0)
        return index;

  return hash_kind (figure_data) % RANGE_LENGTH;
}

/* Returns the chosen color of @figure_data, else the one at the automatic @index. A figure with a
 * chosen color still occupies its index, so that the choice recolors no other figure. */
static const AffrayFigureColor *
resolve_color (const AffrayFigureData *figure_data, guint index)
{
  guint n_colors;
  const AffrayFigureColor *colors = affray_figure_color_list (&n_colors);
  const AffrayFigureColor *chosen =
      figure_data->color_id[0] != '\0' ? affray_figure_color_find (figure_data->color_id) : nullptr;

  return chosen != nullptr ? chosen
                           : &colors[figure_data->figure_rules.side * RANGE_LENGTH + index];
}

const AffrayFigureColor *
affray_figure_color_get_default (const AffrayFigureData *figure_data)
{
  return resolve_color (figure_data, get_preferred_index (figure_data));
}

/* @is_exclusive: whether a new kind marks its index as used */
static guint
look_up_index (KindTable *table, const AffrayFigureData *figure_data, bool is_exclusive)
{
  guint hash = hash_kind (figure_data);
  guint index = hash % RANGE_LENGTH;

  for (guint i = 0; i < table->length; i++)
    if (table->hashes[i] == hash)
      return table->indexes[i];

  if (table->used_mask != (1u << RANGE_LENGTH) - 1)
    for (index = get_preferred_index (figure_data); table->used_mask & 1u << index;)
      index = (index + 1) % RANGE_LENGTH;

  if (is_exclusive)
    table->used_mask |= 1u << index;
  table->hashes[table->length] = hash;
  table->indexes[table->length++] = index;

  return index;
}

void
affray_figure_color_assign (const GPtrArray *figure_data_array, const AffrayFigureColor **colors)
{
  KindTable tables[AFFRAY_N_SIDES] = {};

  for (guint pass = 0; pass < 2; pass++)
    for (guint i = 0; i < figure_data_array->len; i++)
      {
        const AffrayFigureData *figure_data = figure_data_array->pdata[i];
        bool starts_on_board = figure_data->line != AFFRAY_LOCATION_RESERVE;

        if (starts_on_board == (pass == 0))
          colors[i] =
              resolve_color (figure_data, look_up_index (&tables[figure_data->figure_rules.side],
                                                         figure_data, starts_on_board));
      }
}
