#include "print/block.h"

#include "model/text.h"
#include "scene/body-diagram.h"
#include "scene/core-rule.h"
#include "scene/paint.h"

#include <math.h>

static const struct
{
  double size, leading;
  PangoWeight weight;
  bool faint;
} styles[] = {
  [AFFRAY_STYLE_TITLE] = { 22, 27, PANGO_WEIGHT_BOLD, false },
  [AFFRAY_STYLE_SUBTITLE] = { 11, 15, PANGO_WEIGHT_NORMAL, false },
  [AFFRAY_STYLE_HEADING] = { 11, 15, PANGO_WEIGHT_BOLD, false },
  [AFFRAY_STYLE_STRONG] = { 9, 12, PANGO_WEIGHT_BOLD, false },
  [AFFRAY_STYLE_BODY] = { 9, 12, PANGO_WEIGHT_NORMAL, false },
  [AFFRAY_STYLE_FAINT] = { 9, 12, PANGO_WEIGHT_NORMAL, true },
  [AFFRAY_STYLE_SMALL] = { 7.5, 10, PANGO_WEIGHT_NORMAL, true },
};

double
affray_style_get_leading (AffrayStyle style)
{
  return styles[style].leading;
}

PangoLayout *
affray_style_create_layout (AffrayStyle style, const char *text)
{
  return affray_draw_create_layout (text, styles[style].size, styles[style].weight);
}

static void
clear_block (AffrayBlock *self)
{
  if (self->kind == AFFRAY_BLOCK_TEXT || self->kind == AFFRAY_BLOCK_TAG)
    g_free (self->text.string);
}

GArray *
affray_block_array_new (void)
{
  GArray *blocks = g_array_new (false, false, sizeof (AffrayBlock));

  g_array_set_clear_func (blocks, (GDestroyNotify) clear_block);

  return blocks;
}

static void
paint_text (const AffrayBlock *self, cairo_t *cr, const AffrayPalette *palette)
{
  /* A line takes the direction of its paragraph, whatever word it starts with. */
  g_autofree char *text =
      g_strconcat (self->text.right_to_left ? RIGHT_TO_LEFT_MARK : "", self->text.string, nullptr);
  g_autoptr (PangoLayout) layout = affray_style_create_layout (self->text.style, text);
  AffrayPoint center = affray_rect_get_center (self->rect);
  double extra_width;

  pango_layout_set_auto_dir (layout, self->text.right_to_left);
  if (affray_draw_measure (layout).width > self->rect.width + 2)
    {
      pango_layout_set_width (layout, pango_units_from_double (self->rect.width));
      pango_layout_set_ellipsize (layout, PANGO_ELLIPSIZE_END);
    }

  extra_width = self->rect.width - affray_draw_measure (layout).width;
  center.x += self->text.at_end || self->text.right_to_left ? extra_width / 2 : -extra_width / 2;
  affray_draw_show_centered (cr, layout, center,
                             styles[self->text.style].faint ? palette->faint_text : palette->text);
}

static void
paint_tag (const AffrayBlock *self, cairo_t *cr, const AffrayPalette *palette)
{
  g_autoptr (PangoLayout) layout = affray_style_create_layout (self->text.style, self->text.string);

  affray_draw_rounded_rect (cr, self->rect, self->rect.height / 2);
  affray_draw_fill_and_stroke (cr, palette->turn, AFFRAY_TRANSPARENT, 0, 0);
  affray_draw_show_centered (cr, layout, affray_rect_get_center (self->rect), palette->on_turn);
}

static void
paint_picture (const AffrayBlock *self, cairo_t *cr)
{
  g_autoptr (AffrayPicture) picture = affray_picture_new (&self->picture_options);

  cairo_translate (cr, self->rect.x, self->rect.y - self->skipped);
  affray_picture_paint (picture, cr, self->skipped, self->skipped + self->rect.height);
}

static void
paint_core_rule (const AffrayBlock *self, cairo_t *cr, const AffrayPalette *palette)
{
  g_autoptr (AffrayCoreRule) picture = affray_core_rule_new ();

  affray_core_rule_paint (picture, cr, palette, self->rect, 1);
}

/* Paints centered on the origin. The name wraps to two lines before it is ellipsized. */
static void
paint_cut_out (cairo_t *cr, const AffrayPalette *palette, const AffrayFigureAppearance *appearance)
{
  const AffrayFigureData *figure_data = appearance->figure_data;
  const AffraySideColors *side_colors = &palette->sides[figure_data->figure_rules.side];
  double radius = appearance->radius, rim = 0.05 * radius, size = 0.24 * radius;
  g_autoptr (PangoLayout) name = affray_draw_fit_line (
      figure_data->display_name, size, MAX (0.15 * radius, AFFRAY_MIN_NAME_SIZE), 1.42 * radius);
  AffrayRect extents;
  double y = 0.5 * radius;

  if (pango_layout_is_ellipsized (name))
    {
      pango_layout_set_width (name, pango_units_from_double (1.3 * radius));
      pango_layout_set_height (name, -2);
      pango_layout_set_wrap (name, PANGO_WRAP_WORD_CHAR);
      pango_layout_set_alignment (name, PANGO_ALIGN_CENTER);
      pango_layout_set_line_spacing (name, 0.8f);
      y = 0.39 * radius;
    }

  extents = affray_draw_measure (name);

  if (figure_data->portrait != nullptr)
    {
      affray_paint_token (cr, palette, appearance);
      affray_draw_rounded_rect (
          cr,
          (AffrayRect){ -extents.width / 2 - 2, y - 0.6 * size, extents.width + 4, extents.height },
          3);
      affray_draw_fill_and_stroke (cr, palette->ground, AFFRAY_TRANSPARENT, 0, 0);
    }
  else
    {
      affray_draw_outline (cr, figure_data->figure_rules.side, radius - rim / 2);
      affray_draw_fill_and_stroke (cr, side_colors->fill, side_colors->rim, rim, 0);
      cairo_save (cr);
      cairo_translate (cr, 0, -0.27 * radius);
      affray_paint_emblem (
          cr, side_colors,
          &(AffrayFigureAppearance){ .figure_data = figure_data, .radius = 0.7 * radius });
      cairo_restore (cr);
    }

  affray_draw_show_centered (cr, name, (AffrayPoint){ 0, y }, palette->text);
}

static void
paint_figure (const AffrayBlock *self, cairo_t *cr, const AffrayPalette *palette)
{
  AffrayFigureAppearance appearance = { .figure_data = self->figure_data,
                                        .radius = self->rect.width / 2 };
  AffrayPoint center = affray_rect_get_center (self->rect);

  cairo_translate (cr, center.x, center.y);
  if (self->kind == AFFRAY_BLOCK_CUT_OUT)
    paint_cut_out (cr, palette, &appearance);
  else
    affray_paint_token (cr, palette, &appearance);
}

static AffrayBodyDiagram
make_body_diagram (const AffrayFigureData *figure_data, double width)
{
  return (AffrayBodyDiagram){ figure_data, width, styles[AFFRAY_STYLE_STRONG].size,
                              .with_blanks = true };
}

double
affray_block_measure_body (const AffrayFigureData *figure_data)
{
  AffrayBodyDiagram diagram = make_body_diagram (figure_data, 0);

  return affray_body_diagram_get_height (&diagram);
}

static void
paint_body (const AffrayBlock *self, cairo_t *cr, const AffrayPalette *palette)
{
  AffrayBodyDiagram diagram = make_body_diagram (self->figure_data, self->rect.width);

  cairo_translate (cr, self->rect.x, self->rect.y);
  affray_body_diagram_paint (&diagram, cr, palette);
}

void
affray_block_paint (const AffrayBlock *self, cairo_t *cr)
{
  const AffrayPalette *palette = affray_palette_get (AFFRAY_THEME_PAPER);

  cairo_save (cr);

  switch (self->kind)
    {
    case AFFRAY_BLOCK_TEXT:
      paint_text (self, cr, palette);
      break;
    case AFFRAY_BLOCK_TAG:
      paint_tag (self, cr, palette);
      break;
    case AFFRAY_BLOCK_RULE:
    case AFFRAY_BLOCK_GUIDE:
      cairo_rectangle (cr, self->rect.x, self->rect.y, self->rect.width, self->rect.height);
      affray_draw_fill_and_stroke (
          cr, self->kind == AFFRAY_BLOCK_RULE ? palette->text : palette->band_edge,
          AFFRAY_TRANSPARENT, 0, 0);
      break;
    case AFFRAY_BLOCK_FRAME:
      affray_draw_rounded_rect (cr, self->rect, 5);
      affray_draw_fill_and_stroke (cr, AFFRAY_TRANSPARENT, palette->plate_edge, 0.6, 0);
      break;
    case AFFRAY_BLOCK_BOX:
      affray_draw_rounded_rect (cr, self->rect, 3);
      affray_draw_fill_and_stroke (cr, AFFRAY_TRANSPARENT, palette->band_edge, 0.55, 0);
      break;
    case AFFRAY_BLOCK_BODY:
      paint_body (self, cr, palette);
      break;
    case AFFRAY_BLOCK_CORE_RULE:
      paint_core_rule (self, cr, palette);
      break;
    case AFFRAY_BLOCK_PICTURE:
      paint_picture (self, cr);
      break;
    case AFFRAY_BLOCK_TOKEN:
    case AFFRAY_BLOCK_CUT_OUT:
    default:
      paint_figure (self, cr, palette);
    }

  cairo_restore (cr);
}
