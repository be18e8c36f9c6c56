/* The colors of a scene. Screen and paper differ in nothing else. */

#pragma once

#include "model/appearance.h"

typedef struct
{
  double red, green, blue, alpha;
} AffrayColor;

constexpr AffrayColor AFFRAY_TRANSPARENT = {};

typedef enum
{
  AFFRAY_THEME_LIGHT,
  AFFRAY_THEME_DARK,
  AFFRAY_THEME_LIGHT_CONTRAST,
  AFFRAY_THEME_DARK_CONTRAST,
  AFFRAY_THEME_PAPER,
} AffrayTheme;

typedef struct
{
  AffrayColor fill, rim, emblem;
} AffraySideColors;

typedef struct
{
  AffrayColor ground;
  AffrayColor band, band_edge;
  AffrayColor plate, plate_edge;
  AffrayColor spotlight; /* the plate of the fight that is up */
  AffrayColor text, faint_text;
  AffrayColor badge;
  AffrayColor shadow;
  AffrayColor turn, on_turn;
  AffrayColor legal, refused;
  AffrayColor secret;
  AffrayColor selection;
  AffraySideColors sides[AFFRAY_N_SIDES];
  AffrayColor highlight, on_highlight; /* the halo and the name of the figure that is up */
  AffrayColor link;
  AffrayColor chip, on_chip;
  AffrayColor health[3], health_track; /* the hit point ring, by thirds from the lowest */
  AffraySideColors off_board;
  double figure_brightness; /* scales a figure's own color; 0 to use its side's instead */
} AffrayPalette;

/* Returns: (transfer none): static */
const AffrayPalette *affray_palette_get (AffrayTheme theme);
/* The high contrast and paper themes ignore @ground.
 * Returns: (transfer none): static */
const AffrayPalette *affray_palette_get_for_ground (AffrayTheme theme, AffrayGround ground);

/* Converts 0xRRGGBB, with each channel scaled by @brightness. */
AffrayColor affray_color_from_rgb (guint32 rgb, double brightness);
