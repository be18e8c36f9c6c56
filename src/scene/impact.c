#include "config.h"

#include "scene/impact.h"

#include "model/messages-wounds.h"
#include "scene/paint.h"

#include <glib/gi18n.h>
#include <math.h>

/* In token radii. */
constexpr double HALO_RADIUS = 1.2;
constexpr double MAX_TEXT_WIDTH = 2.0;
constexpr double PADDING = 0.07;

static bool
is_miss (const AffrayImpact *impact)
{
  return !impact->is_healing && impact->amount == 0;
}

/* The two lines of an amount's label. */
typedef struct
{
  PangoLayout *amount, *location; /* (owned) */
  double amount_size, location_size;
} AmountText;

static AmountText
create_text (const AffrayImpact *impact)
{
  double radius = impact->radius, max_width = MAX_TEXT_WIDTH * radius;
  g_autofree char *amount =
      is_miss (impact) ? g_strdup (C_ ("on a figure", "Miss"))
                       : g_strdup_printf ("%s%u", impact->is_healing ? "+" : "−", impact->amount);
  AmountText text = { .amount_size = (is_miss (impact) ? 0.5 : 0.75) * radius };

  if (impact->location != AFFRAY_HIT_LOCATION_NONE && !is_miss (impact))
    text.location_size = MIN (0.85 * impact->font_size, 0.42 * radius);

  text.amount = affray_draw_fit_line (amount, text.amount_size, 0.4 * radius, max_width);
  text.location = affray_draw_fit_line (
      text.location_size > 0 ? affray_hit_location_get_label (impact->location) : "",
      text.location_size, 0.7 * text.location_size, max_width);

  return text;
}

static void
clear_text (AmountText *text)
{
  g_object_unref (text->amount);
  g_object_unref (text->location);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (AmountText, clear_text)

/* The weighted area of what @rect would cover, or lose outside @scene. */
static double
get_placement_cost (const AffrayScene *scene, const GArray *impacts, AffrayRect rect)
{
  constexpr double OUTSIDE_WEIGHT = 100;
  constexpr double ART_WEIGHT = 30;
  /* The half-width of the square that holds an emblem, in radii. */
  constexpr double ART_EXTENT = 0.8;
  double cost =
      OUTSIDE_WEIGHT * (rect.width * rect.height -
                        affray_rect_get_overlap_area (
                            rect, (AffrayRect){ 0, 0, scene->options.width, scene->height }));

  for (guint i = 0; i < impacts->len; i++)
    cost += ART_WEIGHT *
            affray_rect_get_overlap_area (rect, g_array_index (impacts, AffrayImpact, i).rect);

  for (const AffrayFigureLayout *figure = scene->figures;
       figure < scene->figures + scene->figure_count; figure++)
    if (figure->visible)
      {
        double radius = figure->appearance.radius;

        cost += ART_WEIGHT * affray_rect_get_overlap_area (
                                 rect, affray_rect_around (figure->center, ART_EXTENT * radius)) +
                affray_rect_get_overlap_area (rect, affray_rect_around (figure->center, radius)) +
                affray_rect_get_overlap_area (
                    rect, affray_rect_translate (affray_get_name_bounds (&figure->appearance),
                                                 figure->center));
      }

  /* Rounding errors must not break a tie. */
  return round (cost);
}

/* Returns: the rectangle next to the token of @impact that covers the least. In a full line, that
 *   is the figure's own name.
 * @impacts: those that are already placed */
static AffrayRect
place_amount (const AffrayScene *scene, const GArray *impacts, const AffrayImpact *impact,
              int outward)
{
  /* In order of preference. A positive y is toward the figure's name. */
  static const AffrayPoint directions[] = { { 1, 0 },     { -1, 0 }, { 1, -0.6 },
                                            { -1, -0.6 }, { 0, -1 }, { 0, 1 } };
  g_auto (AmountText) text = create_text (impact);
  double radius = impact->radius, min_cost = INFINITY;
  double width =
      MAX (affray_draw_measure (text.amount).width, affray_draw_measure (text.location).width) +
      5 * PADDING * radius;
  double height = text.amount_size + 1.1 * text.location_size +
                  (impact->is_underlined ? 3.5 : 2) * PADDING * radius;
  AffrayRect best = {};

  for (gsize i = 0; i < G_N_ELEMENTS (directions); i++)
    {
      AffrayRect rect = { impact->center.x + directions[i].x * (radius + width / 2) - width / 2,
                          impact->center.y + outward * directions[i].y * (radius + height / 2) -
                              height / 2,
                          width, height };
      double cost;

      rect.x = MAX (MIN (rect.x, scene->options.width - width), 0);
      cost = get_placement_cost (scene, impacts, rect);
      if (cost < min_cost)
        {
          min_cost = cost;
          best = rect;
        }
    }

  return best;
}

GArray *
affray_impacts_new (const AffrayScene *scene, const GPtrArray *move_records)
{
  GArray *impacts = g_array_new (false, false, sizeof (AffrayImpact));
  bool has_impact[AFFRAY_MAX_FIGURES] = {};

  for (guint i = move_records->len; i-- > 0;)
    {
      const AffrayEffect *effect = &((const AffrayMoveRecord *) move_records->pdata[i])->effect;
      const AffrayFigureLayout *figure = affray_scene_get_figure (scene, effect->figure);

      if ((effect->kind != AFFRAY_MOVE_DAMAGE && effect->kind != AFFRAY_MOVE_HEAL) ||
          figure == nullptr || has_impact[effect->figure])
        continue;

      AffrayImpact impact = {
        .center = figure->center,
        .radius = figure->appearance.radius,
        .font_size = figure->appearance.font_size,
        .side = figure->appearance.figure_data->figure_rules.side,
        .upside_down = figure->appearance.upside_down,
        .is_healing = effect->kind == AFFRAY_MOVE_HEAL,
        .is_secret = effect->secret,
        .amount = effect->amount,
        .location = effect->location,
      };

      impact.is_underlined = scene->options.flat && !is_miss (&impact);
      impact.rect = place_amount (scene, impacts, &impact, figure->appearance.outward);
      has_impact[effect->figure] = true;
      g_array_append_val (impacts, impact);
    }

  return impacts;
}

bool
affray_impacts_equal (const GArray *a, const GArray *b)
{
  for (guint i = 0; i < MIN (a->len, b->len); i++)
    {
      const AffrayImpact *first = &g_array_index (a, AffrayImpact, i);
      const AffrayImpact *second = &g_array_index (b, AffrayImpact, i);

      if (!affray_point_equal (first->center, second->center) ||
          !affray_rect_equal (first->rect, second->rect) || first->radius != second->radius ||
          first->font_size != second->font_size || first->side != second->side ||
          first->upside_down != second->upside_down || first->is_healing != second->is_healing ||
          first->is_secret != second->is_secret || first->amount != second->amount ||
          first->location != second->location)
        return false;
    }

  return a->len == b->len;
}

AffrayRect
affray_impacts_get_bounds (const GArray *impacts)
{
  AffrayRect bounds = {};

  for (guint i = 0; i < impacts->len; i++)
    {
      const AffrayImpact *impact = &g_array_index (impacts, AffrayImpact, i);
      AffrayRect halo = affray_rect_around (impact->center, HALO_RADIUS * impact->radius);

      bounds = affray_rect_union (bounds, affray_rect_grow (affray_rect_union (halo, impact->rect),
                                                            0.2 * impact->radius + 2));
    }

  return bounds;
}

static AffrayColor
get_color (const AffrayImpact *impact, const AffrayPalette *palette)
{
  if (impact->is_secret)
    return palette->secret;

  return is_miss (impact)     ? palette->faint_text
         : impact->is_healing ? palette->legal
                              : palette->refused;
}

void
affray_impacts_paint_halos (const GArray *impacts, cairo_t *cr, const AffrayPalette *palette)
{
  for (guint i = 0; i < impacts->len; i++)
    {
      const AffrayImpact *impact = &g_array_index (impacts, AffrayImpact, i);
      AffrayColor color = get_color (impact, palette);

      if (is_miss (impact))
        continue;

      cairo_save (cr);
      cairo_translate (cr, impact->center.x, impact->center.y);
      affray_draw_outline (cr, impact->side, HALO_RADIUS * impact->radius);
      affray_draw_fill_and_stroke (cr, affray_color_fade (color, 0.3), color, 0.07 * impact->radius,
                                   0);
      cairo_restore (cr);
    }
}

/* Paints around the origin. */
static void
paint_amount (const AffrayImpact *impact, cairo_t *cr, const AffrayPalette *palette)
{
  g_auto (AmountText) text = create_text (impact);
  double radius = impact->radius, padding = PADDING * radius;
  AffrayRect rect = { -impact->rect.width / 2, -impact->rect.height / 2, impact->rect.width,
                      impact->rect.height };
  double amount_bottom = rect.y + padding + text.amount_size;

  affray_draw_rounded_rect (cr, rect, 0.22 * radius);
  affray_draw_fill_and_stroke (cr, get_color (impact, palette), palette->badge, 0.05 * radius, 0);
  affray_draw_show_centered (
      cr, text.amount, (AffrayPoint){ 0, amount_bottom - text.amount_size / 2 }, palette->badge);
  affray_draw_show_centered (cr, text.location,
                             (AffrayPoint){ 0, -rect.y - padding - 0.65 * text.location_size },
                             palette->badge);

  if (impact->is_underlined)
    {
      double width = affray_draw_measure (text.amount).width;

      cairo_rectangle (cr, -width / 2, amount_bottom - padding / 2, width, padding);
      affray_draw_fill_and_stroke (cr, palette->badge, AFFRAY_TRANSPARENT, 0, 0);
    }
}

void
affray_impacts_paint_amounts (const GArray *impacts, cairo_t *cr, const AffrayPalette *palette)
{
  for (guint i = 0; i < impacts->len; i++)
    {
      const AffrayImpact *impact = &g_array_index (impacts, AffrayImpact, i);
      AffrayPoint center = affray_rect_get_center (impact->rect);

      cairo_save (cr);
      cairo_translate (cr, center.x, center.y);
      if (impact->upside_down)
        cairo_scale (cr, -1, -1);
      paint_amount (impact, cr, palette);
      cairo_restore (cr);
    }
}
