#include "config.h"

#include "scene/preview.h"

#include "scene/beat.h"
#include "scene/paint.h"

#include <glib/gi18n.h>
#include <math.h>

/* The inset tries these sizes, relative to the board's figures, until one is clear of them all. */
static const double INSET_ZOOMS[] = { 0.6, 0.5, 0.4, 0.3, 0.2 };
/* The number of positions that it tries along each axis. */
constexpr int INSET_GRID_SIZE = 7;
/* How much worse it is to cover a figure that the move concerns than any other. */
constexpr double AFFECTED_WEIGHT = 1000;

AffrayPoint
affray_scene_get_dock (const AffrayScene *scene, AffrayFigureId figure, AffrayFigureId target)
{
  static const double angles[] = { 0, 0.35, 0.7, 1.1, 1.57 };
  const AffrayFigureLayout *figure_layout = &scene->figures[target];
  double radius = scene->figures[figure].appearance.radius;
  double distance = figure_layout->appearance.radius + radius + 0.4 * scene->unit;
  double inward = figure_layout->midline > 0 ? figure_layout->midline - figure_layout->center.y
                                             : scene->height / 2 - figure_layout->center.y;
  /* Displaced figures go to the attacker's left, so the dock leans to its right. */
  double right =
      scene->figures[figure].appearance.figure_data->figure_rules.side == scene->options.near_side
          ? 1
          : -1;
  double min_overlap = INFINITY;
  AffrayPoint dock = {};

  for (guint i = 0; i < G_N_ELEMENTS (angles); i++)
    {
      AffrayPoint point = { figure_layout->center.x + right * distance * sin (angles[i]),
                            figure_layout->center.y +
                                copysign (distance, inward) * cos (angles[i]) };
      double overlap = pow (
          MAX (0, fabs (point.x - scene->options.width / 2) + radius - scene->options.width / 2),
          2);

      for (guint id = 0; id < scene->figure_count; id++)
        if (scene->figures[id].visible && (int) id != figure)
          overlap += pow (MAX (0, radius + scene->figures[id].appearance.radius -
                                      affray_point_distance (point, scene->figures[id].center)),
                          2);

      if (overlap < min_overlap)
        {
          min_overlap = overlap;
          dock = point;
        }
    }

  return dock;
}

static void
add_arrow (AffrayPreview *self, AffrayArrow arrow)
{
  g_array_append_val (self->arrows, arrow);
}

/* The rest of a displaced gang keeps its neighbors, so only the figure that stood opposite the
 * target changes position relative to the others. */
static void
list_reordered_figures (const AffrayScene *scene, const AffrayTransition *transition,
                        AffrayFigureList *out)
{
  const AffrayMove *move = &transition->move_record->move;
  AffrayFigureList movers, displaced;

  affray_beat_list_movers (transition, AFFRAY_ALL_BEATS, scene, &movers);
  affray_outcome_list_figures (&transition->outcome, AFFRAY_STEP_DISPLACED, &displaced);

  out->len = 0;
  for (guint i = 0; i < movers.len; i++)
    if (!affray_figure_list_contains (&displaced, movers.ids[i]) ||
        scene->figures[movers.ids[i]].center.x == scene->figures[move->target].center.x)
      affray_figure_list_add (out, movers.ids[i]);
}

static void
add_movement (AffrayPreview *self, const AffrayScene *scene, const AffrayFigureList *movers,
              AffrayFigureId id)
{
  const AffrayFigureLayout *from = &scene->figures[id];
  AffrayFigureLayout gap = affray_beat_map_figure (self->result, scene, movers, id);
  double half_height = 0.75 * gap.appearance.radius;

  if (gap.midline > 0)
    add_arrow (self, (AffrayArrow){ AFFRAY_ARROW_GAP,
                                    { gap.center.x, gap.center.y - half_height },
                                    gap.center,
                                    { gap.center.x, gap.center.y + half_height },
                                    scene->unit });

  if (gap.midline > 0 && gap.midline == from->midline)
    add_arrow (self, affray_arrow_along_lane (AFFRAY_ARROW_MOVED, from, &gap, scene->unit, 0.55));
  else
    add_arrow (self, affray_arrow_between (AFFRAY_ARROW_MOVED, from, &gap, scene->unit));
}

static void
add_step (AffrayPreview *self, const AffrayScene *scene, const AffrayMove *move,
          const AffrayStep *step, AffrayPoint origin)
{
  AffrayArrowKind kind = move->kind == AFFRAY_MOVE_SHOOT ? AFFRAY_ARROW_SHOT : AFFRAY_ARROW_ACTION;
  AffrayFigureLayout actor = scene->figures[move->figure];

  if (step->kind == AFFRAY_STEP_AIDED && step->other != step->figure)
    add_arrow (self, affray_arrow_for_move (scene, move));

  if (step->kind == AFFRAY_STEP_PEELED_OFF)
    {
      AffrayPoint point = affray_get_connector_midpoint (&scene->figures[step->other],
                                                         &scene->figures[step->third]);

      add_arrow (self, (AffrayArrow){ AFFRAY_ARROW_BREAK, point, point, point, scene->unit });
    }

  if (step->kind == AFFRAY_STEP_ENGAGED || step->kind == AFFRAY_STEP_GANGED_UP ||
      step->kind == AFFRAY_STEP_PEELED_OFF || step->kind == AFFRAY_STEP_TANGLED)
    {
      kind = AFFRAY_ARROW_LINK;
      actor.center = origin;
    }
  else if (step->kind == AFFRAY_STEP_STRUCK)
    {
      actor.center = origin;
    }
  else if (step->kind != AFFRAY_STEP_SHOT)
    {
      return;
    }

  add_arrow (self, affray_arrow_between (kind, &actor, &scene->figures[step->other], scene->unit));
}

/* Covers the concerned figures, and the neighboring columns that show where they stand. */
static AffrayRect
get_crop (const AffrayScene *result, const AffrayFigureList *affected)
{
  AffrayRect core = {}, crop = {};

  for (guint i = 0; i < affected->len; i++)
    core = affray_rect_union (core, affray_get_figure_bounds (&result->figures[affected->ids[i]]));

  for (guint id = 0; id < result->figure_count; id++)
    {
      const AffrayFigureLayout *figure_layout = &result->figures[id];
      double margin = result->midlines->len > 0 ? core.width / affected->len : 0;

      if (affray_figure_list_contains (affected, id) ||
          (figure_layout->midline > core.y && figure_layout->midline < core.y + core.height &&
           figure_layout->center.x > core.x - margin &&
           figure_layout->center.x < core.x + core.width + margin))
        crop = affray_rect_union (crop, affray_get_figure_bounds (figure_layout));
    }

  /* The margin includes the edges of plates. */
  return (AffrayRect){ crop.x - 0.3 * result->unit, crop.y - 0.3 * result->unit,
                       crop.width + 0.6 * result->unit, crop.height + 0.6 * result->unit };
}

static double
get_title_size (const AffrayScene *scene)
{
  return round (MAX (0.028 * MIN (scene->height, scene->options.width), 12));
}

static double
get_inset_cost (const AffrayPreview *self, const AffrayScene *scene,
                const AffrayFigureList *affected, AffrayPoint origin, AffrayRect inset)
{
  double cost = AFFECTED_WEIGHT *
                affray_rect_get_overlap_area (inset, affray_rect_around (origin, scene->unit));

  for (guint i = 0; i < self->arrows->len; i++)
    cost += AFFECTED_WEIGHT *
            affray_rect_get_overlap_area (
                inset, affray_arrow_get_bounds (&g_array_index (self->arrows, AffrayArrow, i)));

  for (guint id = 0; id < scene->figure_count; id++)
    if (scene->figures[id].visible)
      cost += affray_rect_get_overlap_area (inset, affray_get_figure_bounds (&scene->figures[id])) *
              (affray_figure_list_contains (affected, id) ? AFFECTED_WEIGHT : 1);

  return cost;
}

/* Chooses the size and position that cover the least. A smaller inset counts as covering the area
 * that it loses, so it shrinks to clear the concerned figures but rarely to clear others. */
static void
position_inset (AffrayPreview *self, const AffrayScene *scene, const AffrayFigureList *affected,
                AffrayPoint origin)
{
  double title_size = get_title_size (scene), margin = round (title_size / 2);
  double min_cost = INFINITY, max_area = 0;

  for (guint i = 0; i < G_N_ELEMENTS (INSET_ZOOMS); i++)
    {
      double zoom = INSET_ZOOMS[i] * MIN (1, MIN (scene->options.width / self->crop.width,
                                                  0.8 * scene->height / self->crop.height));
      double width = round (MAX (zoom * self->crop.width + title_size, 10 * title_size));
      double height = round (zoom * self->crop.height + 2.5 * title_size);

      max_area = MAX (max_area, width * height);

      for (int cell = 0; cell < INSET_GRID_SIZE * INSET_GRID_SIZE; cell++)
        {
          int column = cell % INSET_GRID_SIZE, row = INSET_GRID_SIZE - 1 - cell / INSET_GRID_SIZE;
          AffrayRect inset = {
            round (margin +
                   (scene->options.width - width - 2 * margin) * column / (INSET_GRID_SIZE - 1)),
            round (margin + (scene->height - height - 2 * margin) * row / (INSET_GRID_SIZE - 1)),
            width,
            height,
          };
          double cost = max_area - width * height;

          if (cost < min_cost)
            cost += get_inset_cost (self, scene, affected, origin, inset);
          if (cost < min_cost)
            {
              min_cost = cost;
              self->inset = inset;
              self->zoom = zoom;
            }
        }
    }
}

void
affray_preview_list_figures (const AffrayTransition *transition, AffrayFigureList *out)
{
  out->len = 0;

  for (guint i = 0; i < transition->outcome.steps->len; i++)
    {
      const AffrayStep *step = &g_array_index (transition->outcome.steps, AffrayStep, i);

      affray_figure_list_add_unique (out, step->figure);
      affray_figure_list_add_unique (out, step->other);
      affray_figure_list_add_unique (out, step->third);
    }

  for (guint i = 0, count = out->len; i < count; i++)
    {
      AffrayFigureList opponents;

      affray_position_list_opponents (transition->after->position, out->ids[i], &opponents);
      affray_figure_list_add_all_unique (out, &opponents);
    }
}

AffrayPreview *
affray_preview_new (const AffrayScene *scene, const AffrayTransition *transition,
                    AffrayPoint origin)
{
  const AffrayMove *move = &transition->move_record->move;
  AffrayPreview *self = g_new0 (AffrayPreview, 1);
  AffrayFigureList movers, affected;

  self->arrows = g_array_new (false, false, sizeof (AffrayArrow));

  list_reordered_figures (scene, transition, &movers);
  if (movers.len > 0)
    self->result = affray_scene_new (transition->after, nullptr, &scene->options);

  for (guint i = 0; i < movers.len; i++)
    if (movers.ids[i] != move->figure)
      add_movement (self, scene, &movers, movers.ids[i]);

  for (guint i = 0; i < transition->outcome.steps->len; i++)
    add_step (self, scene, move, &g_array_index (transition->outcome.steps, AffrayStep, i), origin);

  if (self->result != nullptr)
    {
      affray_preview_list_figures (transition, &affected);
      self->crop = get_crop (self->result, &affected);
      position_inset (self, scene, &affected, origin);
    }

  return self;
}

AffrayPreview *
affray_preview_new_for_group (const AffrayScene *scene, const GPtrArray *transitions,
                              AffrayFigureId dragged_figure, AffrayPoint origin)
{
  const AffrayTransition *transition = nullptr;
  AffrayPreview *self = g_new0 (AffrayPreview, 1);
  AffrayFigureList affected = {}, figures;
  bool has_movers = false;

  self->arrows = g_array_new (false, false, sizeof (AffrayArrow));

  for (guint i = 0; i < transitions->len; i++)
    {
      transition = transitions->pdata[i];

      const AffrayMove *move = &transition->move_record->move;
      const GArray *steps = transition->outcome.steps;

      for (guint j = 0; j < steps->len; j++)
        add_step (self, scene, move, &g_array_index (steps, AffrayStep, j),
                  move->figure == dragged_figure ? origin : scene->figures[move->figure].center);

      affray_beat_list_movers (transition, AFFRAY_ALL_BEATS, scene, &figures);
      has_movers |= figures.len > 0;
      affray_figure_list_add_unique (&affected, move->figure);
      affray_figure_list_add_unique (&affected, move->target);
    }

  if (has_movers)
    {
      self->result = affray_scene_new (transition->after, nullptr, &scene->options);
      self->crop = get_crop (self->result, &affected);
      position_inset (self, scene, &affected, origin);
    }

  return self;
}

void
affray_preview_free (AffrayPreview *self)
{
  g_array_unref (self->arrows);
  g_clear_pointer (&self->result, affray_scene_unref);
  g_free (self);
}

/* Paints the plates that reach into @crop, and the figures that are centered in it. */
static void
paint_cropped_scene (cairo_t *cr, const AffrayPalette *palette, const AffrayScene *scene,
                     AffrayRect crop)
{
  for (guint i = 0; i < scene->plates->len; i++)
    {
      const AffrayPlate *plate = &g_array_index (scene->plates, AffrayPlate, i);
      AffrayRect bounds = affray_plate_get_scene_bounds (plate);

      if (affray_rect_get_overlap_area (bounds, crop) < scene->unit * bounds.height)
        continue;

      affray_paint_plate_in_scene (cr, palette, plate);
    }

  for (guint id = 0; id < scene->figure_count; id++)
    {
      const AffrayFigureLayout *figure_layout = &scene->figures[id];
      AffrayFigureAppearance appearance = figure_layout->appearance;

      if (!figure_layout->visible || !affray_rect_contains (crop, figure_layout->center))
        continue;

      appearance.has_turn = false;
      cairo_save (cr);
      cairo_translate (cr, figure_layout->center.x, figure_layout->center.y);
      affray_paint_token (cr, palette, &appearance);
      affray_paint_label (cr, palette, &appearance);
      cairo_restore (cr);
    }
}

void
affray_preview_paint_inset (const AffrayPreview *self, cairo_t *cr, const AffrayPalette *palette)
{
  AffrayRect inset = self->inset;
  double title_size = get_title_size (self->result), border = MAX (2, round (0.12 * title_size));
  g_autoptr (PangoLayout) title = affray_draw_fit_line (_ ("After this move"), title_size,
                                                        0.7 * title_size, inset.width - title_size);
  AffrayRect frame = { inset.x + border / 2, inset.y + border / 2, inset.width - border,
                       inset.height - border };

  affray_draw_rounded_rect (cr, frame, 0.7 * title_size);
  affray_draw_fill_and_stroke (cr, palette->ground, palette->turn, border, 0);
  affray_draw_show_centered (
      cr, title, (AffrayPoint){ inset.x + inset.width / 2, inset.y + 1.15 * title_size },
      palette->text);

  cairo_save (cr);
  cairo_translate (cr, inset.x + (inset.width - self->zoom * self->crop.width) / 2,
                   inset.y + 2 * title_size);
  cairo_scale (cr, self->zoom, self->zoom);
  cairo_rectangle (cr, 0, 0, self->crop.width, self->crop.height);
  cairo_clip (cr);
  cairo_translate (cr, -self->crop.x, -self->crop.y);
  paint_cropped_scene (cr, palette, self->result, self->crop);
  cairo_restore (cr);
}
