#include "config.h"

#include "model/appearance.h"

#include <glib/gi18n.h>

/* Neighbors contrast, because a kind whose color is taken gets the next free one. */
static const AffrayFigureColor figure_colors[AFFRAY_N_SIDES * AFFRAY_N_COLORS_PER_SIDE] = {
  { "blue", N_ ("Blue"), AFFRAY_SIDE_PARTY, 0x1f6ad6 },
  { "teal", N_ ("Teal"), AFFRAY_SIDE_PARTY, 0x0b7f7c },
  { "violet", N_ ("Violet"), AFFRAY_SIDE_PARTY, 0x8347c9 },
  { "green", N_ ("Green"), AFFRAY_SIDE_PARTY, 0x1e8245 },
  { "navy", N_ ("Navy"), AFFRAY_SIDE_PARTY, 0x24428f },
  { "azure", N_ ("Azure"), AFFRAY_SIDE_PARTY, 0x0879ab },
  { "indigo", N_ ("Indigo"), AFFRAY_SIDE_PARTY, 0x5553d6 },
  { "slate", N_ ("Slate"), AFFRAY_SIDE_PARTY, 0x4d6783 },
  { "rust", N_ ("Rust"), AFFRAY_SIDE_FOES, 0xc4470f },
  { "wine", N_ ("Wine"), AFFRAY_SIDE_FOES, 0x86224a },
  { "ochre", N_ ("Ochre"), AFFRAY_SIDE_FOES, 0xa3660a },
  { "red", N_ ("Red"), AFFRAY_SIDE_FOES, 0xc4202f },
  { "olive", N_ ("Olive"), AFFRAY_SIDE_FOES, 0x757316 },
  { "magenta", N_ ("Magenta"), AFFRAY_SIDE_FOES, 0xbb2f7d },
  { "brown", N_ ("Brown"), AFFRAY_SIDE_FOES, 0x74401f },
  { "taupe", N_ ("Taupe"), AFFRAY_SIDE_FOES, 0x7d655c },
};

static const char *const ground_ids[AFFRAY_N_GROUNDS] = {
  [AFFRAY_GROUND_PLAIN] = "",
  [AFFRAY_GROUND_FELT] = "felt",
  [AFFRAY_GROUND_STONE] = "stone",
  [AFFRAY_GROUND_SNOW] = "snow",
  [AFFRAY_GROUND_PARCHMENT] = "parchment",
};

const AffrayFigureColor *
affray_figure_color_list (guint *n_colors)
{
  *n_colors = G_N_ELEMENTS (figure_colors);

  return figure_colors;
}

const AffrayFigureColor *
affray_figure_color_find (const char *id)
{
  for (guint i = 0; i < G_N_ELEMENTS (figure_colors); i++)
    if (g_str_equal (figure_colors[i].id, id))
      return &figure_colors[i];

  return nullptr;
}

const char *
affray_ground_get_id (AffrayGround ground)
{
  return ground_ids[ground];
}

AffrayGround
affray_ground_from_id (const char *id)
{
  for (AffrayGround ground = 0; ground < AFFRAY_N_GROUNDS; ground++)
    if (g_str_equal (ground_ids[ground], id))
      return ground;

  return AFFRAY_GROUND_PLAIN;
}
