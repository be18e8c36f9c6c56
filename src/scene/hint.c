#include "config.h"

#include "scene/hint.h"

#include "scene/draw.h"
#include "scene/layout-private.h"

#include <glib/gi18n.h>
#include <math.h>

constexpr double MIN_HINT_RADIUS = 22;
constexpr double MIN_FONT_SIZE = 12;
/* Of a left sign, in font sizes. */
constexpr double SIGN_HEIGHT = 2.9;

bool
affray_hint_fits (const AffrayFigureAppearance *appearance)
{
  return appearance->radius >= MIN_HINT_RADIUS;
}

AffrayHint
affray_hint_make (const AffrayFigureAppearance *appearance, const char *text, bool is_secondary)
{
  double font_size = round (
      MAX ((is_secondary ? 0.8 : 1) * MAX (0.32 * appearance->radius, 0.62 * appearance->font_size),
           MIN_FONT_SIZE));
  /* On a small token it moves inward, so that it does not cover the name. */
  double offset = MIN (0.74 * appearance->radius + 0.72 * font_size,
                       AFFRAY_LABEL_START * appearance->radius - 0.5 * font_size);
  AffrayHint hint = {
    .y = round (appearance->outward * offset),
    .font_size = font_size,
    .max_width = MAX (2.4 * appearance->radius, 7 * font_size),
    .is_secondary = is_secondary,
    .upside_down = appearance->upside_down,
  };

  g_strlcpy (hint.text, text != nullptr ? text : "", sizeof hint.text);

  return hint;
}

bool
affray_hint_equal (const AffrayHint *a, const AffrayHint *b)
{
  return g_str_equal (a->text, b->text) && a->y == b->y && a->font_size == b->font_size &&
         a->is_secondary == b->is_secondary && a->upside_down == b->upside_down;
}

AffrayRect
affray_hint_get_bounds (const AffrayHint *self)
{
  return (AffrayRect){ -self->max_width / 2 - self->font_size, self->y - self->font_size,
                       self->max_width + 2 * self->font_size, 2 * self->font_size };
}

void
affray_hint_paint (const AffrayHint *self, cairo_t *cr, const AffrayPalette *palette)
{
  double size = self->font_size;
  g_autoptr (PangoLayout) layout =
      affray_draw_fit_line (self->text, size, 0.7 * size, self->max_width);
  double width = affray_draw_measure (layout).width + 0.9 * size;

  cairo_save (cr);
  cairo_translate (cr, 0, self->y);
  if (self->upside_down)
    cairo_scale (cr, -1, -1);

  affray_draw_rounded_rect (cr, (AffrayRect){ -width / 2, -0.72 * size, width, 1.44 * size },
                            0.72 * size);
  affray_draw_fill_and_stroke (cr, self->is_secondary ? palette->ground : palette->text,
                               self->is_secondary ? palette->faint_text : palette->ground,
                               0.08 * size, 0);
  affray_draw_show_centered (cr, layout, (AffrayPoint){},
                             self->is_secondary ? palette->text : palette->ground);
  cairo_restore (cr);
}

void
affray_projectile_paint (const AffrayProjectile *self, cairo_t *cr, const AffrayPalette *palette)
{
  affray_draw_circle (cr, (AffrayPoint){}, self->radius);
  affray_draw_fill_and_stroke (cr, palette->turn, AFFRAY_TRANSPARENT, 0, 0);
  affray_draw_badge_icon (cr, self->icon, 0.7 * self->radius, palette->on_turn);
}

static PangoLayout *
create_sign_layout (AffraySideId side, double font_size)
{
  return affray_draw_create_layout (side == AFFRAY_SIDE_PARTY ? _ ("The party’s left")
                                                              : _ ("The foes’ left"),
                                    font_size, PANGO_WEIGHT_BOLD);
}

AffrayLeftSign
affray_left_sign_make (const AffrayScene *scene, AffraySideId side)
{
  bool is_near = side == scene->options.near_side;
  double size = MAX (0.7 * scene->font_size, 13);
  g_autoptr (PangoLayout) layout = create_sign_layout (side, size);
  double width = affray_draw_measure (layout).width + 3 * size, height = SIGN_HEIGHT * size;
  AffrayRect bounds = { is_near ? size / 2 : scene->options.width - width - size / 2,
                        is_near ? scene->height - height - size / 4 : size / 4, width, height };

  /* A band has its label at the top. */
  for (guint i = 0; i < scene->rows->len; i++)
    {
      AffrayRect band = g_array_index (scene->rows, AffrayRowBackground, i).rect;

      if (affray_rect_contains (band, (AffrayPoint){ bounds.x + width / 2, bounds.y + height / 2 }))
        bounds.y = MAX (bounds.y, band.y + band.height - height);
    }

  return (AffrayLeftSign){ side, bounds, is_near ? -1 : 1 };
}

void
affray_left_sign_paint (const AffrayLeftSign *self, cairo_t *cr, const AffrayPalette *palette)
{
  const AffraySideColors *colors = &palette->sides[self->side];
  double size = self->bounds.height / SIGN_HEIGHT;
  double end = self->bounds.width / 2 - 0.1 * size, neck = end - 1.6 * size;
  g_autoptr (PangoLayout) layout = create_sign_layout (self->side, size);
  AffrayPoint center = affray_rect_get_center (self->bounds);
  const AffrayPoint outline[] = {
    { -end, -0.95 }, { neck, -0.95 }, { neck, -1.5 }, { end, 0 },
    { neck, 1.5 },   { neck, 0.95 },  { -end, 0.95 },
  };

  for (guint i = 0; i < G_N_ELEMENTS (outline); i++)
    cairo_line_to (cr, center.x + self->direction * outline[i].x, center.y + size * outline[i].y);
  cairo_close_path (cr);
  affray_draw_fill_and_stroke (cr, colors->fill, colors->rim, 0.1 * size, 0);

  center.x -= self->direction * 0.8 * size;
  affray_draw_show_centered (cr, layout, center, colors->emblem);
}
