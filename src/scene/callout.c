#include "scene/callout.h"

#include "scene/paint.h"

#include <math.h>

/* In font sizes. */
constexpr double MAX_TEXT_WIDTH = 15;
constexpr double PADDING = 0.6;
constexpr double STROKE_WIDTH = 0.16;

/* How much more it costs to cover a figure above or below the target than any other. */
constexpr double OWN_COLUMN_WEIGHT = 4;

/* The number of candidate positions of the box, in each dimension. */
constexpr guint GRID_SIZE = 24;

/* Returns the point of @rect that is nearest to @point. */
static AffrayPoint
clamp_point (AffrayRect rect, AffrayPoint point)
{
  return (AffrayPoint){ CLAMP (point.x, rect.x, rect.x + rect.width),
                        CLAMP (point.y, rect.y, rect.y + rect.height) };
}

/* Returns: (transfer full) (element-type AffrayRect): each token, and the text of each label */
static GArray *
list_obstacles (const AffrayScene *scene)
{
  GArray *obstacles = g_array_new (false, false, sizeof (AffrayRect));

  for (const AffrayFigureLayout *layout = scene->figures;
       layout < scene->figures + scene->figure_count; layout++)
    if (layout->visible)
      {
        AffrayLabelParts label = affray_get_label_parts (&layout->appearance);
        AffrayRect rects[] = {
          affray_get_ring_bounds (&layout->appearance),
          affray_rect_union (affray_rect_union (label.name, label.pips),
                             affray_rect_union (label.hit_points, label.conditions)),
        };

        for (guint i = 0; i < G_N_ELEMENTS (rects); i++)
          rects[i] = affray_rect_translate (rects[i], layout->center);
        g_array_append_vals (obstacles, rects, G_N_ELEMENTS (rects));
      }

  return obstacles;
}

static double
get_placement_cost (const AffrayCallout *self, const GArray *obstacles, AffrayRect box)
{
  AffrayPoint start = clamp_point (box, affray_rect_get_center (self->target));
  AffrayPoint end = clamp_point (self->target, start);
  /* The bounding box of the leader line approximates the line. */
  AffrayRect leader =
      affray_rect_union (affray_rect_around (start, 2), affray_rect_around (end, 2));
  /* The box may lie on a target that is much wider, such as a row. */
  double area =
      self->target.width < 2 * box.width
          ? affray_rect_get_overlap_area (affray_rect_grow (box, self->font_size), self->target)
          : 0;

  for (guint i = 0; i < obstacles->len; i++)
    {
      AffrayRect obstacle = g_array_index (obstacles, AffrayRect, i);
      /* The text is about the figures in the target's column. */
      double weight = obstacle.x < self->target.x + self->target.width &&
                              self->target.x < obstacle.x + obstacle.width
                          ? OWN_COLUMN_WEIGHT
                          : 1;

      area += weight * (affray_rect_get_overlap_area (box, obstacle) +
                        affray_rect_get_overlap_area (leader, obstacle) / 8);
    }

  return 2 * area / self->font_size + 2 * affray_point_distance (start, end) +
         0.1 * affray_point_distance (affray_rect_get_center (box),
                                      affray_rect_get_center (self->target));
}

AffrayCallout *
affray_callout_new (const AffrayScene *scene, const AffrayMarkArea *area)
{
  AffrayCallout *self = g_new0 (AffrayCallout, 1);
  double size = MAX (0.8 * scene->font_size, scene->options.min_font_size);
  g_autoptr (GArray) obstacles = list_obstacles (scene);
  double min_cost = INFINITY;
  AffrayRect box;

  self->font_size = size;
  self->target = affray_rect_grow (area->bounds, 1.5 * STROKE_WIDTH * size);
  self->text = affray_mark_describe (area->mark, scene->position, area->figure);
  self->layout = affray_draw_create_layout (self->text, size, PANGO_WEIGHT_SEMIBOLD);
  pango_layout_set_width (
      self->layout, pango_units_from_double (
                        MIN (MAX_TEXT_WIDTH * size, scene->options.width - 4 * PADDING * size)));
  box = affray_rect_grow (affray_draw_measure (self->layout), PADDING * size);

  for (guint i = 0; i < GRID_SIZE * GRID_SIZE; i++)
    {
      double margin = PADDING * size, cost;
      guint column = i % GRID_SIZE, row = i / GRID_SIZE;

      box.x = round (margin +
                     (scene->options.width - box.width - 2 * margin) * column / (GRID_SIZE - 1));
      box.y = round (margin + (scene->height - box.height - 2 * margin) * row / (GRID_SIZE - 1));
      cost = get_placement_cost (self, obstacles, box);
      if (cost < min_cost)
        {
          min_cost = cost;
          self->box = box;
        }
    }

  return self;
}

AffrayCallout *
affray_callout_new_for_mark (const AffrayScene *scene, AffrayHistory *history, guint state_index,
                             AffrayMark mark)
{
  g_autoptr (GArray) areas = nullptr;

  /* The turn track is outside the scene, along its top edge. */
  if (mark == AFFRAY_MARK_TURN_TRACK)
    return affray_callout_new (scene,
                               &(AffrayMarkArea){ mark,
                                                  AFFRAY_NO_FIGURE,
                                                  { scene->options.width / 4, -scene->unit,
                                                    scene->options.width / 2, scene->unit } });

  areas = affray_scene_list_marks (scene, history, state_index);
  for (guint i = 0; i < areas->len; i++)
    if (g_array_index (areas, AffrayMarkArea, i).mark == mark)
      return affray_callout_new (scene, &g_array_index (areas, AffrayMarkArea, i));

  return nullptr;
}

void
affray_callout_free (AffrayCallout *self)
{
  g_free (self->text);
  g_object_unref (self->layout);
  g_free (self);
}

AffrayRect
affray_callout_get_bounds (const AffrayCallout *self)
{
  return affray_rect_grow (affray_rect_union (self->target, self->box),
                           STROKE_WIDTH * self->font_size);
}

void
affray_callout_paint (const AffrayCallout *self, cairo_t *cr, const AffrayPalette *palette)
{
  double size = self->font_size, width = STROKE_WIDTH * size;
  AffrayPoint start = clamp_point (self->box, affray_rect_get_center (self->target));
  AffrayPoint end = clamp_point (self->target, start);

  cairo_move_to (cr, start.x, start.y);
  cairo_line_to (cr, end.x, end.y);
  affray_draw_rounded_rect (cr, self->target, 0.4 * size);
  affray_draw_fill_and_stroke (cr, AFFRAY_TRANSPARENT, palette->selection, width, 0);

  affray_draw_rounded_rect (cr, self->box, PADDING * size);
  affray_draw_fill_and_stroke (cr, palette->badge, palette->selection, width, 0);
  affray_draw_set_color (cr, palette->text);
  cairo_move_to (cr, self->box.x + PADDING * size, self->box.y + PADDING * size);
  pango_cairo_show_layout (cr, self->layout);
  cairo_new_path (cr);
}
