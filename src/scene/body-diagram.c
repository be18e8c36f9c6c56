#include "scene/body-diagram.h"

#include "model/messages-wounds.h"

constexpr guint MAX_ROWS = 4;
constexpr guint MAX_COLUMNS = 3;
/* In font sizes. */
constexpr double CELL_HEIGHT = 2.85;
constexpr double GAP = 0.3;
constexpr double PADDING = 0.35;
constexpr double CAPTION_SIZE = 0.8;

#define CELL(location) AFFRAY_HIT_LOCATION_##location
#define FLANKED(outer, middle) { CELL (RIGHT_##outer), CELL (middle), CELL (LEFT_##outer) }

/* Each row is centered. The figure faces the reader, so its right side is on the left. */
static const AffrayHitLocation grids[AFFRAY_N_BODIES][MAX_ROWS][MAX_COLUMNS] = {
  [AFFRAY_BODY_HUMANOID] = { { CELL (HEAD) }, FLANKED (ARM, CHEST), FLANKED (LEG, ABDOMEN) },
  [AFFRAY_BODY_WINGED_HUMANOID] = { FLANKED (WING, HEAD), FLANKED (ARM, CHEST),
                                    FLANKED (LEG, ABDOMEN) },
  [AFFRAY_BODY_FOUR_LEGGED] = { { CELL (HEAD) },
                                FLANKED (FORELEG, FOREQUARTER),
                                FLANKED (HIND_LEG, HINDQUARTER) },
  [AFFRAY_BODY_CENTAUR] = { { CELL (HEAD) },
                            FLANKED (ARM, CHEST),
                            FLANKED (FORELEG, FOREQUARTER),
                            FLANKED (HIND_LEG, HINDQUARTER) },
  [AFFRAY_BODY_SERPENT] = { { CELL (TAIL), CELL (BODY), CELL (HEAD) } },
  [AFFRAY_BODY_DRAGON] = { FLANKED (WING, HEAD),
                           FLANKED (FORELEG, FOREQUARTER),
                           FLANKED (HIND_LEG, HINDQUARTER),
                           { CELL (TAIL) } },
};

double
affray_body_diagram_get_height (const AffrayBodyDiagram *self)
{
  AffrayBody body = affray_figure_data_get_body (self->figure_data);
  guint row_count = 0;

  while (row_count < MAX_ROWS && grids[body][row_count][0] != CELL (NONE))
    row_count++;

  return MAX (row_count * (CELL_HEIGHT + GAP) - GAP, 0) * self->font_size;
}

AffrayRect
affray_body_diagram_get_cell (const AffrayBodyDiagram *self, AffrayHitLocation location)
{
  AffrayBody body = affray_figure_data_get_body (self->figure_data);
  double gap = GAP * self->font_size, pitch = (self->width + gap) / MAX_COLUMNS;

  for (guint row = 0; location != CELL (NONE) && row < MAX_ROWS; row++)
    for (guint column = 0; column < MAX_COLUMNS; column++)
      if (grids[body][row][column] == location)
        return (AffrayRect){ (grids[body][row][1] == CELL (NONE) ? 1 : column) * pitch,
                             row * (CELL_HEIGHT + GAP) * self->font_size, pitch - gap,
                             CELL_HEIGHT * self->font_size };

  return (AffrayRect){};
}

/* Returns: (transfer full): one line of regular weight, no wider than @width */
static PangoLayout *
create_caption (const char *text, double size, double width)
{
  PangoLayout *layout = affray_draw_create_layout (text, size, PANGO_WEIGHT_NORMAL);

  pango_layout_set_width (layout, pango_units_from_double (MAX (width, 1)));
  pango_layout_set_ellipsize (layout, PANGO_ELLIPSIZE_END);

  return layout;
}

/* Paints @layout with its left edge at @x. */
static void
show_from_left (cairo_t *cr, PangoLayout *layout, double x, double y, AffrayColor color)
{
  double width = affray_draw_measure (layout).width;

  affray_draw_show_centered (cr, layout, (AffrayPoint){ x + width / 2, y }, color);
}

/* Paints @armor inside a shield whose right edge is at @right. */
static void
paint_armor (cairo_t *cr, guint armor, double right, double y, double size, AffrayColor color)
{
  g_autofree char *text = g_strdup_printf ("%u", armor);
  g_autoptr (PangoLayout) layout = affray_draw_create_layout (text, 0.75 * size, PANGO_WEIGHT_BOLD);
  double width = MAX (affray_draw_measure (layout).width + 0.35 * size, size), left = right - width;

  cairo_move_to (cr, left, y - 0.52 * size);
  cairo_line_to (cr, right, y - 0.52 * size);
  cairo_curve_to (cr, right, y + 0.25 * size, right, y + 0.4 * size, left + width / 2,
                  y + 0.66 * size);
  cairo_curve_to (cr, left, y + 0.4 * size, left, y + 0.25 * size, left, y - 0.52 * size);
  cairo_close_path (cr);
  affray_draw_fill_and_stroke (cr, AFFRAY_TRANSPARENT, color, 0.07 * size, 0);
  affray_draw_show_centered (cr, layout, (AffrayPoint){ left + width / 2, y - 0.02 * size }, color);
}

static void
paint_background (const AffrayBodyDiagram *self, cairo_t *cr, const AffrayPalette *palette,
                  AffrayRect cell, AffrayHitLocation location)
{
  AffrayHealth health = affray_figure_data_get_health (self->figure_data, location);
  bool is_selected = location == self->selected;
  double line_width = (is_selected ? 0.15 : 0.06) * self->font_size;
  AffrayColor fill = affray_color_fade (palette->text, self->with_blanks ? 0 : 0.07);

  if (!self->omit_health && health.hit_points < (int) health.max_hit_points)
    fill =
        affray_color_fade (palette->health[health.hit_points > 0], self->with_blanks       ? 0.14
                                                                   : health.hit_points > 0 ? 0.25
                                                                                           : 0.4);

  affray_draw_rounded_rect (cr, affray_rect_grow (cell, -line_width / 2), 0.4 * self->font_size);
  affray_draw_fill_and_stroke (cr, fill, is_selected ? palette->selection : palette->band_edge,
                               line_width, 0);
}

static void
paint_cell (const AffrayBodyDiagram *self, cairo_t *cr, const AffrayPalette *palette,
            const AffrayBodyPart *part)
{
  AffrayRect cell = affray_body_diagram_get_cell (self, part->location);
  AffrayHealth health = affray_figure_data_get_health (self->figure_data, part->location);
  const char *label = affray_hit_location_get_short_label (part->location);
  double size = self->font_size, inner_width = cell.width - 2 * PADDING * size;
  double left = cell.x + PADDING * size, top_y = cell.y + 0.8 * size,
         bottom_y = cell.y + 1.95 * size;
  g_autofree char *range = part->first_roll == part->last_roll
                               ? g_strdup_printf ("%u", part->first_roll)
                               : g_strdup_printf ("%u–%u", part->first_roll, part->last_roll);
  g_autoptr (PangoLayout) rolls = create_caption (range, CAPTION_SIZE * size, inner_width);
  g_autoptr (PangoLayout) name = nullptr;
  double rolls_width = affray_draw_measure (rolls).width;

  paint_background (self, cr, palette, cell, part->location);

  if (self->omit_health)
    {
      double x = cell.x + cell.width / 2;

      name = affray_draw_fit_line (label, size, CAPTION_SIZE * size, inner_width);
      affray_draw_show_centered (cr, name, (AffrayPoint){ x, top_y + 0.1 * size }, palette->text);
      affray_draw_show_centered (cr, rolls, (AffrayPoint){ x, bottom_y + 0.1 * size },
                                 palette->faint_text);
      return;
    }

  g_autofree char *text = affray_format_health (&health);
  g_autoptr (PangoLayout) hit_points = affray_draw_fit_line (
      text, size, 0.7 * size, inner_width - (health.armor > 0 ? 1.3 * size : 0));

  name = create_caption (label, CAPTION_SIZE * size, inner_width - rolls_width - 0.15 * size);
  show_from_left (cr, name, left, top_y, palette->text);
  show_from_left (cr, rolls, left + inner_width - rolls_width, top_y, palette->faint_text);
  show_from_left (cr, hit_points, left, bottom_y, palette->text);
  if (health.armor > 0)
    paint_armor (cr, health.armor, left + inner_width, bottom_y, size, palette->faint_text);
}

void
affray_body_diagram_paint (const AffrayBodyDiagram *self, cairo_t *cr, const AffrayPalette *palette)
{
  guint count;
  const AffrayBodyPart *parts =
      affray_body_get_parts (affray_figure_data_get_body (self->figure_data), &count);

  for (guint i = 0; i < count; i++)
    paint_cell (self, cr, palette, &parts[i]);
}
