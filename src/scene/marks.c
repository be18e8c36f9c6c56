#include "scene/marks.h"

#include "scene/impact.h"
#include "scene/paint.h"
#include "scene/traces.h"

#include <math.h>

/* In token radii. */
constexpr double RING_INNER_RADIUS = 0.83;
constexpr double TURN_RING_RADIUS = 1.22;
/* In units: the hit tolerance around a point of a connector or an arrow. */
constexpr double LINE_TOLERANCE = 0.34;
/* In font sizes: the width of a frame, which includes the label of a row. */
constexpr double FRAME_WIDTH = 1.2;

/* Ignores an @area without a mark or a width.
 * @origin: of the bounds of @area */
static void
append_area (GArray *areas, AffrayPoint origin, AffrayMarkArea area)
{
  area.bounds = affray_rect_translate (area.bounds, origin);
  if (area.mark != AFFRAY_MARK_NONE && area.bounds.width > 0)
    g_array_append_val (areas, area);
}

static void
append_figure_marks (GArray *areas, const AffrayScene *scene, AffrayFigureId id)
{
  const AffrayFigureAppearance *appearance = &scene->figures[id].appearance;
  AffrayBadgeBounds badges = affray_get_badge_bounds (appearance);
  AffrayLabelParts label = affray_get_label_parts (appearance);
  AffrayMark turn = appearance->has_turn ? AFFRAY_MARK_TURN : AFFRAY_MARK_NONE;
  const AffrayMarkArea parts[] = {
    { affray_badge_icon_get_mark (appearance->badge), id, badges.badge },
    { affray_badge_icon_get_mark (appearance->secondary_badge), id, badges.secondary_badge },
    { AFFRAY_MARK_STRIKE_RANK, id, badges.strike_ranks },
    { AFFRAY_MARK_HIT_COUNT, id, badges.hit_count },
    { AFFRAY_MARK_PIPS, id, label.pips },
    { AFFRAY_MARK_SECRET, id, label.secret_icon },
    { AFFRAY_MARK_HIT_POINTS, id, label.hit_points },
    { AFFRAY_MARK_CONDITION, id, label.conditions },
    { AFFRAY_MARK_HIT_POINTS, id, badges.health_ring, AFFRAY_MARK_SHAPE_RING },
    { turn, id, affray_rect_around ((AffrayPoint){}, TURN_RING_RADIUS * appearance->radius),
      AFFRAY_MARK_SHAPE_RING },
    { turn, id, label.name },
  };

  for (guint i = 0; i < G_N_ELEMENTS (parts); i++)
    append_area (areas, scene->figures[id].center, parts[i]);
}

static void
append_line_point (GArray *areas, AffrayMark mark, AffrayPoint point, double unit)
{
  append_area (areas, point,
               (AffrayMarkArea){ mark, AFFRAY_NO_FIGURE,
                                 affray_rect_around ((AffrayPoint){}, LINE_TOLERANCE * unit) });
}

static void
append_plate_marks (GArray *areas, const AffrayPlate *plate)
{
  if (plate->number > 0)
    append_area (areas, plate->origin,
                 (AffrayMarkArea){ plate->style == AFFRAY_PLATE_DONE ? AFFRAY_MARK_RESOLVED
                                                                     : AFFRAY_MARK_FIGHT_NUMBER,
                                   AFFRAY_NO_FIGURE, affray_plate_get_number_bounds (plate) });

  for (guint i = 0; i < plate->connectors->len; i++)
    {
      const AffrayConnector *connector = &g_array_index (plate->connectors, AffrayConnector, i);
      AffrayFigureLayout member = { .center = connector->from };
      AffrayFigureLayout center = { .center = connector->to };
      AffrayPoint midpoint = affray_get_connector_midpoint (&member, &center);

      append_line_point (
          areas,
          connector->attack_type == AFFRAY_ATTACK_TYPE_MISSILE ? AFFRAY_MARK_MISSILE
          : connector->attack_type == AFFRAY_ATTACK_TYPE_SPELL ? AFFRAY_MARK_SPELL
                                                               : AFFRAY_MARK_LINK,
          (AffrayPoint){ plate->origin.x + midpoint.x, plate->origin.y + midpoint.y }, plate->unit);
    }
}

/* @arrows: (transfer full) (element-type AffrayArrow) */
static void
append_arrow_marks (GArray *areas, GArray *arrows)
{
  for (guint i = 0; i < arrows->len; i++)
    {
      const AffrayArrow *arrow = &g_array_index (arrows, AffrayArrow, i);
      AffrayMark mark = arrow->kind == AFFRAY_ARROW_AID    ? AFFRAY_MARK_AID
                        : arrow->kind == AFFRAY_ARROW_SHOT ? AFFRAY_MARK_SHOT
                                                           : AFFRAY_MARK_PREVIOUS_LINK;
      int point_count =
          (int) (affray_point_distance (arrow->from, arrow->to) / (LINE_TOLERANCE * arrow->unit));

      /* From the middle outward, so that a callout points at the middle. */
      for (int j = 0; j <= point_count; j++)
        {
          double t = 0.5 + (j % 2 ? j + 1 : -j) / (2.0 * (point_count + 1));
          double a = (1 - t) * (1 - t), b = 2 * t * (1 - t), c = t * t;

          append_line_point (
              areas, mark,
              (AffrayPoint){ a * arrow->from.x + b * arrow->via.x + c * arrow->to.x,
                             a * arrow->from.y + b * arrow->via.y + c * arrow->to.y },
              arrow->unit);
        }
    }

  g_array_unref (arrows);
}

/* @effects: (transfer container) (element-type AffrayMoveRecord) */
static void
append_impact_marks (GArray *areas, const AffrayScene *scene, GPtrArray *effects)
{
  g_autoptr (GArray) impacts = affray_impacts_new (scene, effects);

  for (guint i = 0; i < impacts->len; i++)
    {
      const AffrayImpact *impact = &g_array_index (impacts, AffrayImpact, i);

      append_area (areas, (AffrayPoint){},
                   (AffrayMarkArea){ AFFRAY_MARK_IMPACT,
                                     affray_scene_find_figure (scene, impact->center),
                                     impact->rect });
    }

  g_ptr_array_unref (effects);
}

static AffrayMark
get_row_mark (const AffrayScene *scene, const AffrayRowBackground *row)
{
  if (row->secret)
    return AFFRAY_MARK_RESERVE;
  /* The casualties' row and the result's rows have badges and labels that explain them. */
  if (row->rect.x > scene->field_width / 2 || scene->options.arranging ||
      affray_position_get_stage (scene->position) == AFFRAY_STAGE_OVER)
    return AFFRAY_MARK_NONE;

  return scene->midlines->len > 0 ? AFFRAY_MARK_BACK_LINE : AFFRAY_MARK_FREE_ROW;
}

static void
append_background_marks (GArray *areas, const AffrayScene *scene)
{
  for (guint i = 0; i < scene->plates->len; i++)
    {
      const AffrayPlate *plate = &g_array_index (scene->plates, AffrayPlate, i);

      if (plate->style == AFFRAY_PLATE_SPOTLIGHT)
        append_area (areas, plate->origin,
                     (AffrayMarkArea){ AFFRAY_MARK_CURRENT_FIGHT, AFFRAY_NO_FIGURE,
                                       affray_rect_union (plate->halves[0], plate->halves[1]),
                                       AFFRAY_MARK_SHAPE_FRAME });
    }

  /* The near side's row comes first. */
  for (guint i = scene->rows->len; i-- > 0;)
    {
      const AffrayRowBackground *row = &g_array_index (scene->rows, AffrayRowBackground, i);

      append_area (areas, (AffrayPoint){},
                   (AffrayMarkArea){ get_row_mark (scene, row), AFFRAY_NO_FIGURE, row->rect,
                                     AFFRAY_MARK_SHAPE_FRAME });
    }
}

/* @point: (nullable): figures that do not reach it are omitted, since measuring a label is slow */
static GArray *
list_marks (const AffrayScene *scene, AffrayHistory *history, guint state_index,
            const AffrayPoint *point)
{
  GArray *areas = g_array_new (false, false, sizeof (AffrayMarkArea));

  for (guint id = 0; id < scene->figure_count; id++)
    if (scene->figures[id].visible &&
        (point == nullptr ||
         affray_rect_contains (affray_get_figure_bounds (&scene->figures[id]), *point)))
      append_figure_marks (areas, scene, id);

  for (guint i = 0; i < scene->plates->len; i++)
    append_plate_marks (areas, &g_array_index (scene->plates, AffrayPlate, i));

  /* An interim position has no impacts or traces. */
  if (scene->position == scene->state->position)
    {
      append_impact_marks (areas, scene,
                           affray_history_list_last_effects (history, state_index,
                                                             scene->options.audience ==
                                                                 AFFRAY_AUDIENCE_GAME_MASTER));
      append_arrow_marks (areas, affray_scene_list_traces (scene, history, state_index));
    }

  append_background_marks (areas, scene);

  return areas;
}

GArray *
affray_scene_list_marks (const AffrayScene *scene, AffrayHistory *history, guint state_index)
{
  return list_marks (scene, history, state_index, nullptr);
}

static bool
contains_point (const AffrayScene *scene, const AffrayMarkArea *area, AffrayPoint point)
{
  const AffrayFigureLayout *token;
  double distance;

  if (!affray_rect_contains (area->bounds, point))
    return false;

  token = affray_scene_get_figure (scene, area->figure != AFFRAY_NO_FIGURE
                                              ? area->figure
                                              : affray_scene_find_figure (scene, point));
  distance = token != nullptr ? affray_point_distance (point, token->center) : INFINITY;

  if (area->shape == AFFRAY_MARK_SHAPE_RING)
    return token != nullptr && distance >= RING_INNER_RADIUS * token->appearance.radius &&
           distance <= area->bounds.width / 2;
  if (area->shape == AFFRAY_MARK_SHAPE_FRAME &&
      affray_rect_contains (affray_rect_grow (area->bounds, -FRAME_WIDTH * scene->font_size),
                            point))
    return false;

  /* A token covers the marks that belong to no figure. */
  return area->figure != AFFRAY_NO_FIGURE || token == nullptr ||
         distance > token->appearance.radius;
}

AffrayMarkArea
affray_scene_find_mark (const AffrayScene *scene, AffrayHistory *history, guint state_index,
                        AffrayPoint point)
{
  g_autoptr (GArray) areas = list_marks (scene, history, state_index, &point);

  for (guint i = 0; i < areas->len; i++)
    if (contains_point (scene, &g_array_index (areas, AffrayMarkArea, i), point))
      return g_array_index (areas, AffrayMarkArea, i);

  return (AffrayMarkArea){ AFFRAY_MARK_NONE, AFFRAY_NO_FIGURE };
}
