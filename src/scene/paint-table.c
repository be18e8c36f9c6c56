/* Painters for row backgrounds, midlines, slots and plates, and for a whole scene. */

#include "scene/paint.h"

#include "scene/arrow.h"

#include <math.h>

/* In units. */
constexpr double CORNER_RADIUS = 0.36;
constexpr double CONNECTOR_WIDTH = 0.16;

static double
get_hairline_width (double unit)
{
  return MAX (0.028 * unit, 0.5);
}

static AffrayRect
inset_rect (AffrayRect rect, double dx, double dy)
{
  return (AffrayRect){ rect.x + dx, rect.y + dy, rect.width - 2 * dx, rect.height - 2 * dy };
}

void
affray_paint_row_background (cairo_t *cr, const AffrayPalette *palette, const AffrayScene *scene,
                             const AffrayRowBackground *background)
{
  double hairline = get_hairline_width (scene->unit);

  affray_draw_rounded_rect (cr, inset_rect (background->rect, hairline, hairline),
                            CORNER_RADIUS * scene->unit);
  affray_draw_fill_and_stroke (
      cr, background->secret ? affray_color_fade (palette->secret, 0.07) : palette->band,
      background->secret ? affray_color_fade (palette->secret, 0.55) : palette->band_edge, hairline,
      background->secret ? 5 * hairline : 0);
}

/* Returns: (transfer full) */
static PangoLayout *
create_row_label (const AffrayScene *scene, const AffrayRowBackground *background,
                  AffrayPoint *center)
{
  double hairline = get_hairline_width (scene->unit);
  double size = MAX (0.72 * scene->font_size, MIN (scene->font_size, scene->options.min_font_size));
  AffrayRect available =
      inset_rect (background->rect, hairline + 0.3 * scene->unit, hairline + 0.1 * scene->unit);
  PangoLayout *layout = affray_draw_fit_line (background->label, size, size, available.width);
  double half = affray_draw_measure (layout).width / 2;

  *center = (AffrayPoint){ background->label_at_end ? available.x + available.width - half
                                                    : available.x + half,
                           available.y + 0.7 * size };

  return layout;
}

void
affray_paint_row_label (cairo_t *cr, const AffrayPalette *palette, const AffrayScene *scene,
                        const AffrayRowBackground *background)
{
  AffrayPoint center;
  g_autoptr (PangoLayout) layout = create_row_label (scene, background, &center);

  affray_draw_show_centered (cr, layout, center,
                             background->secret ? palette->secret : palette->faint_text);
}

void
affray_paint_midline (cairo_t *cr, const AffrayPalette *palette, const AffrayScene *scene, double y)
{
  cairo_move_to (cr, 0.25 * scene->unit, y);
  cairo_line_to (cr, scene->field_width - 0.25 * scene->unit, y);
  affray_draw_fill_and_stroke (cr, AFFRAY_TRANSPARENT, affray_color_fade (palette->plate_edge, 0.7),
                               get_hairline_width (scene->unit), 0.18 * scene->unit);
}

void
affray_paint_slot (cairo_t *cr, const AffrayPalette *palette, const AffraySlotLayout *slot,
                   AffrayRing ring)
{
  AffrayColor color = ring == AFFRAY_RING_LEGAL     ? palette->legal
                      : ring == AFFRAY_RING_CHOSEN  ? palette->text
                      : ring == AFFRAY_RING_REFUSED ? palette->refused
                                                    : palette->faint_text;

  cairo_save (cr);
  cairo_translate (cr, slot->center.x, slot->center.y);
  affray_draw_outline (cr, slot->side, 0.94 * slot->radius);
  affray_draw_fill_and_stroke (cr,
                               affray_color_fade (color, ring == AFFRAY_RING_CHOSEN ? 0.3 : 0.08),
                               color, 0.09 * slot->radius, 0.26 * slot->radius);
  affray_draw_badge_icon (cr, AFFRAY_BADGE_ICON_PLACE, 0.45 * slot->radius, color);
  cairo_restore (cr);
}

static void
get_control_points (AffrayPoint from, AffrayPoint to, AffrayPoint out[2])
{
  out[0] = (AffrayPoint){ from.x + 0.18 * (to.x - from.x), 0.3 * to.y };
  out[1] = (AffrayPoint){ from.x + 0.5 * (to.x - from.x), 0.85 * to.y };
}

AffrayPoint
affray_get_connector_midpoint (const AffrayFigureLayout *member, const AffrayFigureLayout *center)
{
  AffrayPoint from = { member->center.x, member->center.y - member->midline };
  AffrayPoint to = { center->center.x, center->center.y - member->midline };
  AffrayPoint controls[2];

  /* The middle of a straight one's curve parameter would be under a token. */
  if (from.x == to.x)
    return (AffrayPoint){ from.x, (member->center.y + center->center.y) / 2 };

  get_control_points (from, to, controls);

  return (AffrayPoint){ (from.x + 3 * (controls[0].x + controls[1].x) + to.x) / 8,
                        (from.y + 3 * (controls[0].y + controls[1].y) + to.y) / 8 +
                            member->midline };
}

/* A connector curves through the empty space opposite its gang. One that crosses another fight,
 * or is part of a tangled one, follows the midline, where there are no tokens. */
static void
add_connector_path (cairo_t *cr, const AffrayConnector *connector, const AffrayPlate *plate)
{
  AffrayPoint from = connector->from, to = connector->to;
  double dx = to.x - from.x;
  double bend = copysign (MIN (1.9 * plate->unit, fabs (dx) / 2), dx);

  cairo_move_to (cr, from.x, from.y);

  if (connector->is_tangled)
    {
      cairo_curve_to (cr, from.x + 0.1 * dx, 0, to.x - 0.1 * dx, 0, to.x, to.y);
      return;
    }

  if (plate->style != AFFRAY_PLATE_OVERPASS)
    {
      AffrayPoint controls[2];

      get_control_points (from, to, controls);
      cairo_curve_to (cr, controls[0].x, controls[0].y, controls[1].x, controls[1].y, to.x, to.y);
      return;
    }

  cairo_curve_to (cr, from.x + 0.3 * bend, 0.2 * from.y, from.x + 0.5 * bend, 0, from.x + bend, 0);
  cairo_line_to (cr, to.x - bend, 0);
  cairo_curve_to (cr, to.x - 0.5 * bend, 0, to.x - 0.3 * bend, 0.2 * to.y, to.x, to.y);
}

/* Solid for melee, dashed for a missile and dotted for a spell. */
static void
paint_connector (cairo_t *cr, const AffrayPalette *palette, const AffrayConnector *connector,
                 const AffrayPlate *plate)
{
  double width = MAX (CONNECTOR_WIDTH * plate->unit, 1);
  const double dashes[] = { connector->attack_type == AFFRAY_ATTACK_TYPE_SPELL ? 0 : 1.2 * width,
                            1.7 * width };
  bool is_overpass = plate->style == AFFRAY_PLATE_OVERPASS;

  cairo_save (cr);
  add_connector_path (cr, connector, plate);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);

  /* A wider stroke in the ground color masks the connectors underneath. */
  if (is_overpass)
    {
      affray_draw_set_color (cr, palette->ground);
      cairo_set_line_width (cr, 1.9 * width);
      cairo_stroke_preserve (cr);
    }

  affray_draw_set_color (cr, is_overpass ? palette->sides[connector->side].rim
                             : plate->style == AFFRAY_PLATE_DONE ? palette->plate_edge
                                                                 : palette->link);
  cairo_set_line_width (cr, width);
  cairo_set_dash (cr, dashes, connector->attack_type > AFFRAY_ATTACK_TYPE_MELEE ? 2 : 0, 0);
  cairo_stroke (cr);
  cairo_restore (cr);
}

static double
get_number_badge_radius (const AffrayPlate *plate)
{
  return MAX (0.3 * plate->unit, MIN (0.43 * plate->unit, 14));
}

/* On the midline and the plate's edge, where no label or badge is. */
AffrayRect
affray_plate_get_number_bounds (const AffrayPlate *plate)
{
  double radius = get_number_badge_radius (plate);

  return affray_rect_around ((AffrayPoint){ plate->halves[plate->halves[0].width == 0].x, 0 },
                             radius);
}

static void
paint_number_badge (cairo_t *cr, const AffrayPalette *palette, const AffrayPlate *plate)
{
  bool is_highlighted = plate->style == AFFRAY_PLATE_SPOTLIGHT;
  double radius = get_number_badge_radius (plate);
  g_autofree char *text = g_strdup_printf ("%u", plate->number);
  g_autoptr (PangoLayout) layout =
      affray_draw_fit_line (text, 1.3 * radius, 0.8 * radius, 1.9 * radius);

  cairo_save (cr);
  cairo_translate (cr, affray_plate_get_number_bounds (plate).x + radius, 0);
  affray_draw_circle (cr, (AffrayPoint){ 0, 0 }, radius);
  affray_draw_fill_and_stroke (cr, is_highlighted ? palette->highlight : palette->badge,
                               is_highlighted ? palette->turn : palette->plate_edge,
                               get_hairline_width (plate->unit), 0);

  if (plate->style == AFFRAY_PLATE_DONE)
    affray_draw_badge_icon (cr, AFFRAY_BADGE_ICON_ACTED, 0.75 * radius, palette->faint_text);
  else
    affray_draw_show_centered (cr, layout, (AffrayPoint){ 0, 0 },
                               is_highlighted ? palette->on_highlight : palette->text);

  cairo_restore (cr);
}

void
affray_paint_plate (cairo_t *cr, const AffrayPalette *palette, const AffrayPlate *plate)
{
  double hairline = get_hairline_width (plate->unit);

  if (plate->style != AFFRAY_PLATE_OVERPASS)
    affray_draw_rounded_rect (cr, affray_rect_union (plate->halves[0], plate->halves[1]),
                              CORNER_RADIUS * plate->unit);

  switch (plate->style)
    {
    case AFFRAY_PLATE_SPOTLIGHT:
      affray_draw_fill_and_stroke (cr, palette->spotlight, palette->turn, 3.4 * hairline, 0);
      break;
    case AFFRAY_PLATE_HUNG_BACK:
      affray_draw_fill_and_stroke (cr, palette->ground, palette->faint_text, hairline,
                                   5 * hairline);
      break;
    case AFFRAY_PLATE_DONE:
      affray_draw_fill_and_stroke (cr, palette->ground,
                                   affray_color_fade (palette->plate_edge, 0.55), hairline, 0);
      break;
    case AFFRAY_PLATE_OVERPASS:
      break;
    case AFFRAY_PLATE_FIGHT:
    default:
      affray_draw_fill_and_stroke (cr, palette->plate, palette->plate_edge, hairline, 0);
    }

  for (guint i = 0; i < plate->connectors->len; i++)
    paint_connector (cr, palette, &g_array_index (plate->connectors, AffrayConnector, i), plate);

  if (plate->number > 0)
    paint_number_badge (cr, palette, plate);
}

void
affray_paint_plate_in_scene (cairo_t *cr, const AffrayPalette *palette, const AffrayPlate *plate)
{
  cairo_save (cr);
  cairo_translate (cr, plate->origin.x, plate->origin.y);
  affray_paint_plate (cr, palette, plate);
  cairo_restore (cr);
}

AffrayRect
affray_plate_get_scene_bounds (const AffrayPlate *plate)
{
  return affray_rect_translate (affray_plate_get_bounds (plate), plate->origin);
}

AffrayRect
affray_plate_get_bounds (const AffrayPlate *plate)
{
  AffrayRect bounds = affray_rect_union (plate->halves[0], plate->halves[1]);

  for (guint i = 0; i < plate->connectors->len; i++)
    {
      const AffrayConnector *connector = &g_array_index (plate->connectors, AffrayConnector, i);

      bounds = affray_rect_union (
          bounds, affray_rect_around (connector->from, CONNECTOR_WIDTH * plate->unit));
      bounds = affray_rect_union (
          bounds, affray_rect_around (connector->to, CONNECTOR_WIDTH * plate->unit));
    }

  return affray_rect_grow (bounds, plate->number > 0 ? 1.5 * get_number_badge_radius (plate)
                                                     : 2 * get_hairline_width (plate->unit));
}

static void
paint_scene_arrows (cairo_t *cr, const AffrayPalette *palette, const AffrayScene *scene, double top,
                    double bottom)
{
  g_autoptr (GArray) arrows = affray_arrows_new_for_scene (scene);

  for (guint i = 0; i < arrows->len; i++)
    {
      const AffrayArrow *arrow = &g_array_index (arrows, AffrayArrow, i);

      if (MIN (arrow->from.y, arrow->to.y) >= top && MAX (arrow->from.y, arrow->to.y) < bottom)
        affray_arrow_paint (arrow, cr, palette);
    }
}

void
affray_paint_scene_part (cairo_t *cr, const AffrayPalette *palette, const AffrayScene *scene,
                         double top, double bottom)
{
  for (guint i = 0; i < scene->rows->len; i++)
    {
      AffrayRowBackground background = g_array_index (scene->rows, AffrayRowBackground, i);
      double end = MIN (background.rect.y + background.rect.height, bottom);

      if (background.rect.y < top)
        background.label = nullptr;
      background.rect.y = MAX (background.rect.y, top);
      background.rect.height = end - background.rect.y;
      if (background.rect.height <= scene->unit)
        continue;

      affray_paint_row_background (cr, palette, scene, &background);
      if (background.label != nullptr)
        affray_paint_row_label (cr, palette, scene, &background);
    }

  for (guint i = 0; i < scene->midlines->len; i++)
    {
      double y = g_array_index (scene->midlines, double, i);

      if (y >= top && y < bottom)
        affray_paint_midline (cr, palette, scene, y);
    }

  for (guint i = 0; i < scene->plates->len; i++)
    {
      const AffrayPlate *plate = &g_array_index (scene->plates, AffrayPlate, i);

      if (plate->origin.y < top || plate->origin.y >= bottom)
        continue;

      affray_paint_plate_in_scene (cr, palette, plate);
    }

  paint_scene_arrows (cr, palette, scene, top, bottom);

  for (guint id = 0; id < scene->figure_count; id++)
    {
      const AffrayFigureLayout *figure_layout = &scene->figures[id];

      if (figure_layout->visible && figure_layout->center.y >= top &&
          figure_layout->center.y < bottom)
        affray_paint_figure (cr, palette, figure_layout);
    }
}

void
affray_paint_scene (cairo_t *cr, const AffrayPalette *palette, const AffrayScene *scene)
{
  affray_paint_scene_part (cr, palette, scene, 0, scene->height);
}
