#include "scene/beat.h"

#include <math.h>

static void
add_engaging_movers (const AffrayTransition *transition, const AffrayStep *step,
                     const AffrayScene *before, AffrayFigureList *out)
{
  bool has_columns = before->midlines->len > 0;

  if (!affray_position_is_engaged (transition->before->position, step->figure))
    affray_figure_list_add_unique (out, step->figure);

  /* Without columns, a target goes to its new fight. */
  if (!has_columns &&
      (step->kind == AFFRAY_STEP_PEELED_OFF || before->figures[step->other].midline == 0 ||
       affray_position_is_engaged (transition->before->position, step->figure)))
    affray_figure_list_add_unique (out, step->other);
}

void
affray_beat_list_movers (const AffrayTransition *transition, guint beat, const AffrayScene *before,
                         AffrayFigureList *out)
{
  out->len = 0;

  for (guint i = 0; i < transition->outcome.steps->len; i++)
    {
      const AffrayStep *step = &g_array_index (transition->outcome.steps, AffrayStep, i);

      if (beat != AFFRAY_ALL_BEATS && step->beat != beat)
        continue;

      switch (step->kind)
        {
        case AFFRAY_STEP_ENGAGED:
        case AFFRAY_STEP_GANGED_UP:
        case AFFRAY_STEP_TANGLED:
        case AFFRAY_STEP_PEELED_OFF:
          add_engaging_movers (transition, step, before, out);
          break;
        case AFFRAY_STEP_SWITCHED:
          affray_figure_list_add_unique (out, step->other);
          [[fallthrough]];
        case AFFRAY_STEP_DISPLACED:
        case AFFRAY_STEP_REGROUPED:
        case AFFRAY_STEP_CLOSED_UP:
        case AFFRAY_STEP_MOVED_UP:
        case AFFRAY_STEP_ESCAPED:
        case AFFRAY_STEP_FELL:
        case AFFRAY_STEP_PLACED:
        case AFFRAY_STEP_DISENGAGED:
          affray_figure_list_add_unique (out, step->figure);
          break;
        default:
          break;
        }
    }
}

/* The nearest figure in @direction (1 or -1) from @id, in its rank of @target, that stands in a
 * rank of @source too and is not a mover. A figure in the same column counts for both directions.
 */
static AffrayFigureId
find_anchor (const AffrayScene *target, const AffrayScene *source, const AffrayFigureList *movers,
             AffrayFigureId id, int direction)
{
  const AffrayFigureLayout *end = &target->figures[id];
  AffrayFigureId anchor = AFFRAY_NO_FIGURE;
  double min_distance = INFINITY;

  for (guint other = 0; other < MIN (target->figure_count, source->figure_count); other++)
    {
      double distance = direction * (target->figures[other].center.x - end->center.x);

      if (target->figures[other].midline == end->midline && source->figures[other].midline > 0 &&
          distance >= 0 && distance < min_distance && !affray_figure_list_contains (movers, other))
        {
          anchor = other;
          min_distance = distance;
        }
    }

  return anchor;
}

/* The middle of the space between the bands above and below the center of @scene. */
static double
get_field_center_y (const AffrayScene *scene)
{
  AffrayPoint center = { scene->options.width / 2, scene->height / 2 };
  double top = 0, bottom = scene->height;

  for (guint i = 0; i < scene->rows->len; i++)
    {
      AffrayRect band = g_array_index (scene->rows, AffrayRowBackground, i).rect;

      if (center.x < band.x || center.x > band.x + band.width)
        continue;

      if (band.y + band.height / 2 < center.y)
        top = MAX (top, band.y + band.height);
      else
        bottom = MIN (bottom, band.y);
    }

  return (top + bottom) / 2;
}

AffrayFigureLayout
affray_beat_map_figure (const AffrayScene *target, const AffrayScene *source,
                        const AffrayFigureList *movers, AffrayFigureId id)
{
  const AffrayFigureLayout *end = &target->figures[id];
  AffrayFigureLayout result = source->figures[id];
  double zoom = source->unit / target->unit;
  AffrayFigureId left, right;

  result.center = end->center;
  result.midline = end->midline;
  result.lane = end->lane;
  if (end->midline == 0)
    return result;

  left = find_anchor (target, source, movers, id, -1);
  right = find_anchor (target, source, movers, id, 1);

  if (left == AFFRAY_NO_FIGURE && right == AFFRAY_NO_FIGURE)
    {
      result.midline = get_field_center_y (source);
    }
  else
    {
      AffrayFigureId anchor = left != AFFRAY_NO_FIGURE ? left : right;
      double offset = end->center.x - target->figures[anchor].center.x;

      if (offset > 0 && right != AFFRAY_NO_FIGURE &&
          source->figures[right].midline == source->figures[left].midline)
        offset *= (source->figures[right].center.x - source->figures[left].center.x) /
                  (target->figures[right].center.x - target->figures[left].center.x);
      else
        offset *= zoom;

      result.center.x =
          CLAMP (source->figures[anchor].center.x + offset, result.appearance.radius / 2,
                 source->options.width - result.appearance.radius / 2);
      result.midline = source->figures[anchor].midline;
    }

  result.center.y = result.midline + (end->center.y - end->midline) * zoom;
  result.lane = result.midline + (end->lane - end->midline) * zoom;

  return result;
}
