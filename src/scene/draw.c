#include "scene/draw.h"

#include <math.h>

#define FONT_FAMILY "Cantarell, Adwaita Sans, Sans"

void
affray_draw_set_color (cairo_t *cr, AffrayColor color)
{
  cairo_set_source_rgba (cr, color.red, color.green, color.blue, color.alpha);
}

AffrayColor
affray_color_fade (AffrayColor color, double alpha)
{
  color.alpha *= alpha;

  return color;
}

void
affray_draw_circle (cairo_t *cr, AffrayPoint center, double radius)
{
  cairo_new_sub_path (cr);
  cairo_arc (cr, center.x, center.y, radius, 0, 2 * G_PI);
  cairo_close_path (cr);
}

void
affray_draw_outline (cairo_t *cr, AffraySideId side, double radius)
{
  double corner = 0.14 * radius;
  double corner_distance = (radius - corner) / cos (G_PI / 8);

  if (side == AFFRAY_SIDE_PARTY)
    {
      affray_draw_circle (cr, (AffrayPoint){ 0, 0 }, radius);
      return;
    }

  cairo_new_sub_path (cr);
  for (int i = 0; i < 8; i++)
    {
      double angle = (i + 0.5) * G_PI / 4;

      cairo_arc (cr, corner_distance * cos (angle), corner_distance * sin (angle), corner,
                 angle - G_PI / 8, angle + G_PI / 8);
    }
  cairo_close_path (cr);
}

void
affray_draw_rounded_rect (cairo_t *cr, AffrayRect rect, double radius)
{
  double r = MIN (radius, MIN (rect.width, rect.height) / 2);

  cairo_new_sub_path (cr);
  cairo_arc (cr, rect.x + rect.width - r, rect.y + r, r, -G_PI_2, 0);
  cairo_arc (cr, rect.x + rect.width - r, rect.y + rect.height - r, r, 0, G_PI_2);
  cairo_arc (cr, rect.x + r, rect.y + rect.height - r, r, G_PI_2, G_PI);
  cairo_arc (cr, rect.x + r, rect.y + r, r, G_PI, 3 * G_PI_2);
  cairo_close_path (cr);
}

void
affray_draw_fill_and_stroke (cairo_t *cr, AffrayColor fill, AffrayColor edge, double width,
                             double dash)
{
  if (fill.alpha > 0)
    {
      affray_draw_set_color (cr, fill);
      cairo_fill_preserve (cr);
    }

  if (edge.alpha > 0)
    {
      affray_draw_set_color (cr, edge);
      cairo_set_line_width (cr, width);
      cairo_set_dash (cr, (double[]){ dash, 0.75 * dash }, dash > 0 ? 2 : 0, 0);
      cairo_stroke (cr);
      cairo_set_dash (cr, nullptr, 0, 0);
    }

  cairo_new_path (cr);
}

/* Returns the calling thread's context. Hinting is off, so that text has the same size on every
 * surface. */
static PangoContext *
get_context (void)
{
  static GPrivate key = G_PRIVATE_INIT (g_object_unref);
  PangoContext *context = g_private_get (&key);

  if (context == nullptr)
    {
      cairo_font_options_t *options = cairo_font_options_create ();

      context = pango_font_map_create_context (pango_cairo_font_map_get_default ());
      cairo_font_options_set_hint_metrics (options, CAIRO_HINT_METRICS_OFF);
      cairo_font_options_set_hint_style (options, CAIRO_HINT_STYLE_NONE);
      cairo_font_options_set_antialias (options, CAIRO_ANTIALIAS_GRAY);
      pango_cairo_context_set_font_options (context, options);
      pango_context_set_round_glyph_positions (context, false);
      pango_context_set_base_dir (context, PANGO_DIRECTION_LTR);
      cairo_font_options_destroy (options);
      g_private_set (&key, context);
    }

  return context;
}

static void
set_font (PangoLayout *layout, double size, PangoWeight weight)
{
  g_autoptr (PangoFontDescription) font = pango_font_description_new ();

  /* Quantize @size, because Pango loads and caches a font for each distinct size. */
  size = size < 16 ? round (size * 2) / 2 : round (size);

  pango_font_description_set_family_static (font, FONT_FAMILY);
  pango_font_description_set_weight (font, weight);
  pango_font_description_set_absolute_size (font, MAX (size, 1) * PANGO_SCALE);
  pango_layout_set_font_description (layout, font);
}

PangoLayout *
affray_draw_create_layout (const char *text, double size, PangoWeight weight)
{
  PangoLayout *layout = pango_layout_new (get_context ());

  set_font (layout, size, weight);
  pango_layout_set_text (layout, text, -1);

  return layout;
}

PangoLayout *
affray_draw_fit_line (const char *text, double size, double min_size, double width)
{
  PangoLayout *layout = affray_draw_create_layout (text, size, PANGO_WEIGHT_BOLD);

  pango_layout_set_single_paragraph_mode (layout, true);

  if (affray_draw_measure (layout).width > width && min_size < size)
    {
      double intermediate_size = (size + min_size) / 2;

      set_font (layout,
                affray_draw_measure (layout).width * intermediate_size / size < 0.97 * width
                    ? intermediate_size
                    : min_size,
                PANGO_WEIGHT_BOLD);
    }

  /* Ellipsize in the middle to keep a copy's number, unless @text is already truncated. */
  if (affray_draw_measure (layout).width > width)
    {
      pango_layout_set_width (layout, MAX (width, 1) * PANGO_SCALE);
      pango_layout_set_ellipsize (layout, g_str_has_suffix (pango_layout_get_text (layout), "…")
                                              ? PANGO_ELLIPSIZE_END
                                              : PANGO_ELLIPSIZE_MIDDLE);
    }

  return layout;
}

AffrayRect
affray_draw_measure (PangoLayout *layout)
{
  PangoRectangle r;

  pango_layout_get_extents (layout, nullptr, &r);

  return (AffrayRect){ pango_units_to_double (r.x), pango_units_to_double (r.y),
                       pango_units_to_double (r.width), pango_units_to_double (r.height) };
}

/* Centers on the cap height, because fallback fonts can change the line height. */
void
affray_draw_show_centered (cairo_t *cr, PangoLayout *layout, AffrayPoint center, AffrayColor color)
{
  AffrayRect extents = affray_draw_measure (layout);
  double size = pango_units_to_double (
      pango_font_description_get_size (pango_layout_get_font_description (layout)));

  affray_draw_set_color (cr, color);
  cairo_move_to (cr, center.x - extents.x - extents.width / 2,
                 center.y + 0.35 * size -
                     pango_units_to_double (pango_layout_get_baseline (layout)));
  pango_cairo_show_layout (cr, layout);
  cairo_new_path (cr);
}
