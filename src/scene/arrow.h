/* Arrows and similar marks that show what a move does, on screen and on paper. */

#pragma once

#include "scene/palette.h"
#include "scene/scene.h"

#include <cairo.h>

typedef enum : guint8
{
  AFFRAY_ARROW_MOVED,         /* the rules move a figure */
  AFFRAY_ARROW_ACTION,        /* the actor goes to its target, or strikes it */
  AFFRAY_ARROW_SHOT,          /* a missile or a spell */
  AFFRAY_ARROW_REFUSED,       /* a move that the rules refuse: red, crossed out, with no head */
  AFFRAY_ARROW_LINK,          /* a link that the move would create: no head */
  AFFRAY_ARROW_GAP,           /* a bar in the gap where a figure would stand */
  AFFRAY_ARROW_BREAK,         /* a cross on a link that the move would break, at `from` */
  AFFRAY_ARROW_AID,           /* green, with the aid badge halfway */
  AFFRAY_ARROW_PREVIOUS_LINK, /* a link of the previous round: faint, with no head */
  AFFRAY_ARROW_WRAPPED_LINK,  /* a link between two ranks of a fight that wraps: no head */
} AffrayArrowKind;

/* A quadratic curve, in the coordinates of its scene. */
typedef struct
{
  AffrayArrowKind kind;
  AffrayPoint from, via, to;
  double unit; /* the scene's, which sets the stroke width */
} AffrayArrow;

/* A straight arrow from the edge of one token to the edge of another. */
AffrayArrow affray_arrow_between (AffrayArrowKind kind, const AffrayFigureLayout *from,
                                  const AffrayFigureLayout *to, double unit);
/* An arrow between two positions in one rank, which curves through the lane beyond the names.
 * @bow: how far it curves outward, in units */
AffrayArrow affray_arrow_along_lane (AffrayArrowKind kind, const AffrayFigureLayout *from,
                                     const AffrayFigureLayout *to, double unit, double bow);

/* The arrow from the figure of @move, an attack, a shot or aid, to its target. */
AffrayArrow affray_arrow_for_move (const AffrayScene *scene, const AffrayMove *move);

/* Returns: (transfer full) (element-type AffrayArrow): the links that no plate draws: the aid of
 * this round, and those between two ranks of a tangled fight */
GArray *affray_arrows_new_for_scene (const AffrayScene *scene);
/* Returns: (transfer full) (element-type AffrayArrow): the arrows to draw on @after that show what
 *   happened in @beat of @transition. Both scenes have the same options. */
GArray *affray_arrows_new_for_beat (const AffrayTransition *transition, guint beat,
                                    const AffrayScene *before, const AffrayScene *after);

AffrayRect affray_arrow_get_bounds (const AffrayArrow *self);
void affray_arrow_paint (const AffrayArrow *self, cairo_t *cr, const AffrayPalette *palette);

/* The same for several. @arrows: (element-type AffrayArrow) */
bool affray_arrows_equal (const GArray *a, const GArray *b);
AffrayRect affray_arrows_get_bounds (const GArray *arrows);
void affray_arrows_paint (const GArray *arrows, cairo_t *cr, const AffrayPalette *palette);
