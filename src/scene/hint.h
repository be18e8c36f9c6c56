/* Small transient marks on the screen: drop hints, projectiles, and a lesson's left sign. */

#pragma once

#include "scene/palette.h"
#include "scene/scene.h"

#include <cairo.h>

/* A chip on the outer rim of a token that says what a drop on it would do. Its coordinates are
 * relative to the token's center. */
typedef struct
{
  char text[96]; /* empty for no hint */
  double y, font_size, max_width;
  bool is_secondary;
  bool upside_down;
} AffrayHint;

/* Whether the token is large enough for all legal targets to show their hints at once. */
bool affray_hint_fits (const AffrayFigureAppearance *appearance);
/* @text: (nullable) */
AffrayHint affray_hint_make (const AffrayFigureAppearance *appearance, const char *text,
                             bool is_secondary);
bool affray_hint_equal (const AffrayHint *a, const AffrayHint *b);
AffrayRect affray_hint_get_bounds (const AffrayHint *self);
void affray_hint_paint (const AffrayHint *self, cairo_t *cr, const AffrayPalette *palette);

/* A missile or a spell in flight, around the origin. */
typedef struct
{
  AffrayBadgeIcon icon;
  double radius;
} AffrayProjectile;

void affray_projectile_paint (const AffrayProjectile *self, cairo_t *cr,
                              const AffrayPalette *palette);

/* A signpost in a side's corner of the scene that points to that side's own left. */
typedef struct
{
  AffraySideId side;
  AffrayRect bounds;
  int direction; /* of its tip: -1 for the screen's left, 1 for its right */
} AffrayLeftSign;

AffrayLeftSign affray_left_sign_make (const AffrayScene *scene, AffraySideId side);
void affray_left_sign_paint (const AffrayLeftSign *self, cairo_t *cr, const AffrayPalette *palette);
