/* A figure, painted around the origin. Lengths are in token radii. */

#include "scene/layout-private.h"
#include "scene/paint.h"
#include "scene/pdf-form.h"

#include "model/messages.h"

#include <math.h>

constexpr double RIM_WIDTH = 0.07;
constexpr double HEALTH_RING_WIDTH = 0.17;
/* Badges stay outside this radius, so that they cover no artwork. */
constexpr double ART_RADIUS = 0.86;
constexpr guint32 BLOOD_RGB = 0xc8102e;

typedef struct
{
  AffrayFigureAppearance appearance; /* with a reference to its figure data */
  const AffrayPalette *palette;
  bool is_in_turn;
} FigureParameters;

/* Saves @cr and rotates it toward the figure's reader. */
static void
push_rotation (cairo_t *cr, const AffrayFigureAppearance *appearance)
{
  cairo_save (cr);
  if (appearance->upside_down)
    cairo_scale (cr, -1, -1);
}

static AffraySideColors
get_token_colors (const AffrayPalette *palette, const AffrayFigureAppearance *appearance)
{
  AffraySideColors colors = palette->sides[appearance->figure_data->figure_rules.side];
  const AffrayFigureColor *color = appearance->color;

  if (appearance->is_off_board)
    return palette->off_board;
  if (palette->figure_brightness == 0)
    return colors;

  if (color == nullptr)
    color = affray_figure_color_get_default (appearance->figure_data);
  colors.fill = affray_color_from_rgb (color->rgb, palette->figure_brightness);

  return colors;
}

void
affray_paint_emblem (cairo_t *cr, const AffraySideColors *side_colors,
                     const AffrayFigureAppearance *appearance)
{
  const AffrayEmblem *emblem = affray_figure_data_get_emblem (appearance->figure_data);
  g_autofree char *initials = nullptr;
  g_autoptr (PangoLayout) layout = nullptr;

  if (emblem != nullptr)
    {
      affray_draw_emblem (cr, emblem, 0.72 * appearance->radius, side_colors->emblem);
      return;
    }

  initials = affray_figure_data_dup_initials (appearance->figure_data);
  layout = affray_draw_fit_line (initials, 0.86 * appearance->radius, 0.5 * appearance->radius,
                                 1.5 * appearance->radius);
  affray_draw_show_centered (cr, layout, (AffrayPoint){ 0, 0 }, side_colors->emblem);
}

void
affray_paint_token (cairo_t *cr, const AffrayPalette *palette,
                    const AffrayFigureAppearance *appearance)
{
  AffraySideId side = appearance->figure_data->figure_rules.side;
  AffraySideColors colors = get_token_colors (palette, appearance);
  double rim =
      (appearance->figure_data->portrait != nullptr ? 1.5 : 1) * RIM_WIDTH * appearance->radius;
  double radius = appearance->radius - rim / 2;
  bool has_portrait = false;

  cairo_save (cr);
  cairo_translate (cr, 0, 0.07 * appearance->radius);
  affray_draw_outline (cr, side, appearance->radius);
  affray_draw_fill_and_stroke (cr, palette->shadow, AFFRAY_TRANSPARENT, 0, 0);
  cairo_restore (cr);

  push_rotation (cr, appearance);
  affray_draw_outline (cr, side, radius);
  affray_draw_fill_and_stroke (cr, colors.fill, AFFRAY_TRANSPARENT, 0, 0);

  if (appearance->figure_data->portrait != nullptr)
    {
      affray_draw_outline (cr, side, radius);
      has_portrait = affray_draw_portrait (cr, appearance->figure_data->portrait, radius);
      cairo_new_path (cr);
    }

  if (!has_portrait)
    affray_paint_emblem (cr, &colors, appearance);

  affray_draw_outline (cr, side, radius);
  affray_draw_fill_and_stroke (
      cr,
      has_portrait && appearance->is_off_board ? affray_color_fade (colors.fill, 0.6)
                                               : AFFRAY_TRANSPARENT,
      has_portrait && palette->figure_brightness == 1 ? colors.fill : colors.rim, rim, 0);
  cairo_restore (cr);
}

static double
get_badge_radius (const AffrayFigureAppearance *appearance)
{
  return CLAMP (0.62 * appearance->font_size, 0.2 * appearance->radius, 0.36 * appearance->radius);
}

static double
get_corner_offset (const AffrayFigureAppearance *appearance, double badge_radius)
{
  return (ART_RADIUS * appearance->radius + badge_radius) / G_SQRT2;
}

/* Saves @cr and moves its origin to the corner at (@x, @y), each of which is 1 or -1. */
static void
push_corner (cairo_t *cr, const AffrayFigureAppearance *appearance, int x, int y,
             double badge_radius)
{
  double offset = get_corner_offset (appearance, badge_radius);

  cairo_save (cr);
  cairo_translate (cr, x * offset, y * offset);
}

static double
get_hairline_width (const AffrayFigureAppearance *appearance)
{
  return MAX (0.03 * appearance->radius, 0.5);
}

static void
paint_badge (cairo_t *cr, const AffrayPalette *palette, const AffrayFigureAppearance *appearance,
             AffrayBadgeIcon badge, int direction)
{
  bool is_prompt = badge == AFFRAY_BADGE_ICON_PLACE;
  double radius = is_prompt ? 0.36 * appearance->radius : get_badge_radius (appearance);
  AffrayColor color = is_prompt                           ? palette->on_highlight
                      : badge == AFFRAY_BADGE_ICON_SECRET ? palette->secret
                                                          : palette->text;

  push_corner (cr, appearance, direction, -1, radius);
  affray_draw_circle (cr, (AffrayPoint){ 0, 0 }, radius);
  affray_draw_fill_and_stroke (cr, is_prompt ? palette->highlight : palette->badge,
                               is_prompt ? palette->turn : palette->faint_text,
                               get_hairline_width (appearance), 0);
  affray_draw_badge_icon (cr, badge, (is_prompt ? 0.66 : 0.74) * radius, color);
  cairo_restore (cr);
}

/* A square for one rank, which extends along the token's lower edge for several. */
static void
paint_strike_ranks (cairo_t *cr, const AffrayPalette *palette,
                    const AffrayFigureAppearance *appearance)
{
  double radius = get_badge_radius (appearance);
  bool has_several = (appearance->strike_ranks & (appearance->strike_ranks - 1)) != 0;
  g_autofree char *text = affray_describe_rank_set (appearance->strike_ranks);
  g_autoptr (PangoLayout) layout =
      affray_draw_fit_line (text, 1.5 * radius, (has_several ? 0.7 : 1) * radius,
                            has_several ? 1.9 * appearance->radius : 1.9 * radius);
  double width = has_several ? affray_draw_measure (layout).width + 0.6 * radius : 2 * radius;

  push_corner (cr, appearance, -1, 1, radius);
  affray_draw_rounded_rect (cr, (AffrayRect){ -radius, -radius, width, 2 * radius }, 0.45 * radius);
  affray_draw_fill_and_stroke (cr, palette->badge, palette->faint_text,
                               get_hairline_width (appearance), 0);
  affray_draw_show_centered (cr, layout, (AffrayPoint){ width / 2 - radius, 0 }, palette->text);
  cairo_restore (cr);
}

/* A drop of blood, with the count in it from the second hit on. */
static void
paint_hit_count (cairo_t *cr, const AffrayPalette *palette,
                 const AffrayFigureAppearance *appearance)
{
  double radius = get_badge_radius (appearance);
  g_autofree char *text = g_strdup_printf ("%u", appearance->hit_count);

  push_corner (cr, appearance, 1, 1, radius);
  cairo_move_to (cr, 0, -1.65 * radius);
  cairo_arc (cr, 0, 0, radius, -0.2 * G_PI, 1.2 * G_PI);
  cairo_close_path (cr);
  affray_draw_fill_and_stroke (cr, affray_color_from_rgb (BLOOD_RGB, 1),
                               affray_color_from_rgb (0xffffff, 1),
                               1.3 * get_hairline_width (appearance), 0);

  if (appearance->hit_count > 1)
    {
      g_autoptr (PangoLayout) layout =
          affray_draw_fit_line (text, 1.4 * radius, 0.8 * radius, 1.8 * radius);

      affray_draw_show_centered (cr, layout, (AffrayPoint){}, affray_color_from_rgb (0xffffff, 1));
    }
  cairo_restore (cr);
}

/* The ring replaces the rim, and is filled clockwise from the top. */
static void
paint_health_ring (cairo_t *cr, const AffrayPalette *palette,
                   const AffrayFigureAppearance *appearance)
{
  const AffrayFigureData *figure_data = appearance->figure_data;
  double fraction = affray_figure_appearance_get_health_fraction (appearance);
  double width = HEALTH_RING_WIDTH * appearance->radius;
  guint third = fraction <= 1.0 / 3 ? 0 : fraction <= 2.0 / 3 ? 1 : 2;

  affray_draw_outline (cr, figure_data->figure_rules.side, appearance->radius - width / 2);
  affray_draw_fill_and_stroke (cr, AFFRAY_TRANSPARENT, palette->health_track, width, 0);

  cairo_save (cr);
  if (fraction < 1)
    {
      cairo_move_to (cr, 0, 0);
      cairo_arc (cr, 0, 0, 2 * appearance->radius, -G_PI_2, -G_PI_2 + 2 * G_PI * fraction);
      cairo_clip (cr);
    }
  affray_draw_outline (cr, figure_data->figure_rules.side, appearance->radius - width / 2);
  affray_draw_fill_and_stroke (cr, AFFRAY_TRANSPARENT, palette->health[third], 0.68 * width, 0);
  cairo_restore (cr);

  /* A token on paper is not filled, so its outline has to stay. */
  if (palette->figure_brightness == 0)
    {
      affray_draw_outline (cr, figure_data->figure_rules.side, appearance->radius);
      affray_draw_fill_and_stroke (cr, AFFRAY_TRANSPARENT,
                                   palette->sides[figure_data->figure_rules.side].rim, 0.3 * width,
                                   0);
    }
}

void
affray_paint_badges (cairo_t *cr, const AffrayPalette *palette,
                     const AffrayFigureAppearance *appearance)
{
  push_rotation (cr, appearance);

  if (appearance->health_display != AFFRAY_HEALTH_DISPLAY_NONE)
    paint_health_ring (cr, palette, appearance);
  if (appearance->hit_count > 0)
    paint_hit_count (cr, palette, appearance);
  if (appearance->badge != AFFRAY_BADGE_ICON_NONE)
    paint_badge (cr, palette, appearance, appearance->badge, 1);
  if (appearance->secondary_badge != AFFRAY_BADGE_ICON_NONE)
    paint_badge (cr, palette, appearance, appearance->secondary_badge, -1);
  if (appearance->strike_ranks != 0 && appearance->name_lines > 0)
    paint_strike_ranks (cr, palette, appearance);

  cairo_restore (cr);
}

/* The bounds of a badge in the corner at (@x, @y), as the figure's reader sees it. */
static AffrayRect
get_corner_bounds (const AffrayFigureAppearance *appearance, int x, int y, bool is_present)
{
  double radius = get_badge_radius (appearance);
  double offset = (appearance->upside_down ? -1 : 1) * get_corner_offset (appearance, radius);

  return affray_rect_around ((AffrayPoint){ x * offset, y * offset }, is_present ? radius : 0);
}

AffrayBadgeBounds
affray_get_badge_bounds (const AffrayFigureAppearance *appearance)
{
  return (AffrayBadgeBounds){
    get_corner_bounds (appearance, 1, -1, appearance->badge != AFFRAY_BADGE_ICON_NONE),
    get_corner_bounds (appearance, -1, -1, appearance->secondary_badge != AFFRAY_BADGE_ICON_NONE),
    get_corner_bounds (appearance, -1, 1,
                       appearance->strike_ranks != 0 && appearance->name_lines > 0),
    get_corner_bounds (appearance, 1, 1, appearance->hit_count > 0),
    affray_rect_around ((AffrayPoint){}, appearance->health_display != AFFRAY_HEALTH_DISPLAY_NONE
                                             ? appearance->radius
                                             : 0),
  };
}

/* Rings differ in line style as well as in color. */
void
affray_paint_ring (cairo_t *cr, const AffrayPalette *palette,
                   const AffrayFigureAppearance *appearance, AffrayRing ring)
{
  const struct
  {
    AffrayColor color;
    double radius, width, dash;
  } styles[] = {
    [AFFRAY_RING_TURN] = { palette->turn, 1.19, 0.04, 0 },
    [AFFRAY_RING_LEGAL] = { palette->legal, 1.11, 0.065, 0 },
    [AFFRAY_RING_CHOSEN] = { palette->text, 1.13, 0.15, 0 },
    [AFFRAY_RING_REFUSED] = { palette->refused, 1.13, 0.13, 0.26 },
    [AFFRAY_RING_STRUCK] = { palette->refused, 1.15, 0.09, 0 },
    [AFFRAY_RING_HOME] = { palette->sides[appearance->figure_data->figure_rules.side].rim, 0.96,
                           0.06, 0.2 },
    [AFFRAY_RING_FOCUS] = { palette->text, 1.26, 0.05, 0.1 },
  };
  AffraySideId side = appearance->figure_data->figure_rules.side;

  /* On paper, a thick black ring would hide the token's outline. */
  if (ring == AFFRAY_RING_TURN && palette->figure_brightness == 0)
    {
      affray_draw_outline (cr, side, 1.12 * appearance->radius);
      affray_draw_fill_and_stroke (cr, AFFRAY_TRANSPARENT, palette->turn, 0.12 * appearance->radius,
                                   0);
      return;
    }

  if (ring == AFFRAY_RING_TURN)
    {
      affray_draw_outline (cr, side, 1.1 * appearance->radius);
      affray_draw_fill_and_stroke (cr, AFFRAY_TRANSPARENT, palette->highlight,
                                   0.2 * appearance->radius, 0);
    }

  affray_draw_outline (cr, side, styles[ring].radius * appearance->radius);
  affray_draw_fill_and_stroke (cr, AFFRAY_TRANSPARENT, styles[ring].color,
                               MAX (styles[ring].width * appearance->radius, 1),
                               styles[ring].dash * appearance->radius);
}

void
affray_paint_selection (cairo_t *cr, const AffrayPalette *palette,
                        const AffrayFigureAppearance *appearance)
{
  double radius = appearance->radius;

  affray_draw_rounded_rect (cr, affray_rect_around ((AffrayPoint){}, 1.14 * radius), 0.3 * radius);
  affray_draw_fill_and_stroke (cr, affray_color_fade (palette->selection, 0.35), palette->selection,
                               MAX (0.07 * radius, 1.5), 0);
}

AffrayRect
affray_get_ring_bounds (const AffrayFigureAppearance *appearance)
{
  return affray_rect_around ((AffrayPoint){ 0, 0 }, ceil (1.3 * appearance->radius) + 1);
}

static AffrayRect
get_total_bounds (const AffrayFigureAppearance *appearance)
{
  return affray_rect_union (affray_get_ring_bounds (appearance),
                            affray_get_label_bounds (appearance));
}

AffrayRect
affray_get_figure_bounds (const AffrayFigureLayout *figure_layout)
{
  return affray_rect_translate (get_total_bounds (&figure_layout->appearance),
                                figure_layout->center);
}

static void
paint_figure (gconstpointer parameters, cairo_t *cr)
{
  const FigureParameters *figure = parameters;

  affray_paint_token (cr, figure->palette, &figure->appearance);
  if (figure->is_in_turn)
    affray_paint_ring (cr, figure->palette, &figure->appearance, AFFRAY_RING_TURN);
  affray_paint_badges (cr, figure->palette, &figure->appearance);
  affray_paint_label (cr, figure->palette, &figure->appearance);
}

static void
free_figure_parameters (gpointer parameters)
{
  affray_figure_data_unref (
      (AffrayFigureData *) ((FigureParameters *) parameters)->appearance.figure_data);
  g_free (parameters);
}

void
affray_paint_figure (cairo_t *cr, const AffrayPalette *palette,
                     const AffrayFigureLayout *figure_layout)
{
  const AffrayFigureAppearance *appearance = &figure_layout->appearance;
  FigureParameters *parameters = g_new0 (FigureParameters, 1);

  parameters->appearance = *appearance;
  parameters->palette = palette;
  parameters->is_in_turn = figure_layout->is_in_turn;
  affray_figure_data_ref ((AffrayFigureData *) appearance->figure_data);

  cairo_save (cr);
  cairo_translate (cr, figure_layout->center.x, figure_layout->center.y);
  affray_pdf_form_paint (cr, get_total_bounds (appearance), paint_figure,
                         g_bytes_new_with_free_func (parameters, sizeof *parameters,
                                                     free_figure_parameters, parameters));
  cairo_restore (cr);
}
