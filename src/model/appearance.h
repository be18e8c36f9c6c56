/* The catalogs of figure colors and of grounds. Battle files store their ids. Every pointer that
 * these functions return is static. */

#pragma once

#include "rules/types.h"

/* The catalog lists the party's cool colors and then the foes' warm colors. */
constexpr guint AFFRAY_N_COLORS_PER_SIDE = 8;

typedef struct
{
  const char *id;
  const char *label; /* untranslated */
  AffraySideId side; /* the side whose automatic range contains it */
  guint32 rgb;
} AffrayFigureColor;

const AffrayFigureColor *affray_figure_color_list (guint *n_colors);
/* Returns: (nullable) */
const AffrayFigureColor *affray_figure_color_find (const char *id);

typedef enum
{
  AFFRAY_GROUND_PLAIN, /* follows the theme */
  AFFRAY_GROUND_FELT,
  AFFRAY_GROUND_STONE,
  AFFRAY_GROUND_SNOW,
  AFFRAY_GROUND_PARCHMENT,
} AffrayGround;

constexpr guint AFFRAY_N_GROUNDS = AFFRAY_GROUND_PARCHMENT + 1;

/* Returns: an empty string for %AFFRAY_GROUND_PLAIN */
const char *affray_ground_get_id (AffrayGround ground);
/* Returns: %AFFRAY_GROUND_PLAIN if @id is unknown */
AffrayGround affray_ground_from_id (const char *id);
