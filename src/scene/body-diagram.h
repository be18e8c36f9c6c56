/* AffrayBodyDiagram: the hit locations of one figure as a grid of cells, for screen and paper.
 * Coordinates are relative to its top left corner. */

#pragma once

#include "scene/draw.h"

typedef struct
{
  const AffrayFigureData *figure_data; /* (not owned) */
  double width;
  double font_size; /* of the hit points; everything else scales with it */
  bool omit_health; /* only names and d20 ranges: no pixel depends on hit points or armor */
  bool with_blanks; /* leaves room in each cell to write in */
  AffrayHitLocation selected; /* the highlighted cell, if any */
} AffrayBodyDiagram;

/* Returns: 0 for a figure without a body. It does not depend on the width. */
double affray_body_diagram_get_height (const AffrayBodyDiagram *self);
/* Returns: an empty rectangle if the body lacks @location */
AffrayRect affray_body_diagram_get_cell (const AffrayBodyDiagram *self, AffrayHitLocation location);
/* The cells are translucent, so any background that suits the palette's text will do. */
void affray_body_diagram_paint (const AffrayBodyDiagram *self, cairo_t *cr,
                                const AffrayPalette *palette);
