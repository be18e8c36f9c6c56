/* Drawing primitives: colors, shapes, text and artwork. They work on any Cairo surface and in
 * any thread, and produce vector output. */

#pragma once

#include "scene/palette.h"
#include "scene/scene.h"

#include <pango/pangocairo.h>

void affray_draw_set_color (cairo_t *cr, AffrayColor color);
AffrayColor affray_color_fade (AffrayColor color, double alpha);

/* Each adds a closed path. A token's outline, around the origin, is a circle for the party and an
 * octagon for the foes. */
void affray_draw_outline (cairo_t *cr, AffraySideId side, double radius);
void affray_draw_circle (cairo_t *cr, AffrayPoint center, double radius);
void affray_draw_rounded_rect (cairo_t *cr, AffrayRect rect, double radius);

/* Fills and strokes the path, skipping a transparent color. A @dash of 0 is a solid line. */
void affray_draw_fill_and_stroke (cairo_t *cr, AffrayColor fill, AffrayColor edge, double width,
                                  double dash);

/* Returns: (transfer full): plain text, never markup, whose size is in Cairo's units */
PangoLayout *affray_draw_create_layout (const char *text, double size, PangoWeight weight);
/* Returns: (transfer full): one bold line no wider than @width. The font shrinks down to
 * @min_size, and then the text is ellipsized. */
PangoLayout *affray_draw_fit_line (const char *text, double size, double min_size, double width);
/* The size of a layout, in Cairo's units. */
AffrayRect affray_draw_measure (PangoLayout *layout);
void affray_draw_show_centered (cairo_t *cr, PangoLayout *layout, AffrayPoint center,
                                AffrayColor color);

/* Each fits the circle of @radius around the origin. */
void affray_draw_emblem (cairo_t *cr, const AffrayEmblem *emblem, double radius, AffrayColor color);
void affray_draw_badge_icon (cairo_t *cr, AffrayBadgeIcon icon, double radius, AffrayColor color);
/* Fills the current path. Returns %FALSE, and leaves the path, if the picture is damaged. */
bool affray_draw_portrait (cairo_t *cr, const AffrayPortrait *portrait, double radius);
