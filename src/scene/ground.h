/* The static background of a scene on the screen: its color, bands and midlines. */

#pragma once

#include "scene/paint.h"

void affray_paint_ground (cairo_t *cr, const AffrayPalette *palette, const AffrayScene *scene);
/* Whether affray_paint_ground() paints the same for both scenes. */
bool affray_scene_ground_equal (const AffrayScene *a, const AffrayScene *b);
