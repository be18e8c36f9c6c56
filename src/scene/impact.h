/* AffrayImpact: the marks of a damage or heal move on its figure, in the scene's coordinates. They
 * show only the move's own parameters, and nothing that depends on hit points or armor. */

#pragma once

#include "scene/draw.h"

typedef struct
{
  AffrayPoint center;
  double radius, font_size;
  AffrayRect rect; /* of the amount, which is beside the token */
  AffraySideId side;
  bool upside_down;
  bool is_underlined; /* on a flat screen, where 6 and 9 are read from both edges */
  bool is_healing, is_secret;
  guint amount;
  AffrayHitLocation location;
} AffrayImpact;

/* @move_records: (element-type AffrayMoveRecord): of several for one figure, the last one counts
 * Returns: (transfer full) (element-type AffrayImpact) */
GArray *affray_impacts_new (const AffrayScene *scene, const GPtrArray *move_records);
bool affray_impacts_equal (const GArray *a, const GArray *b);
/* Covers what either painter may modify. */
AffrayRect affray_impacts_get_bounds (const GArray *impacts);

/* Paints a halo around each token that was hit or healed. */
void affray_impacts_paint_halos (const GArray *impacts, cairo_t *cr, const AffrayPalette *palette);
/* Paints each amount and location beside its token. */
void affray_impacts_paint_amounts (const GArray *impacts, cairo_t *cr,
                                   const AffrayPalette *palette);
