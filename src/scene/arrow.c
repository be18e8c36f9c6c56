#include "scene/arrow.h"

#include "scene/beat.h"
#include "scene/draw.h"

#include <math.h>

/* In units. */
constexpr double STROKE_WIDTH = 0.11;
constexpr double HEAD_LENGTH = 0.42;
constexpr double CASING_WIDTH = 0.08;
constexpr double AID_BADGE_RADIUS = 0.32;

AffrayArrow
affray_arrow_between (AffrayArrowKind kind, const AffrayFigureLayout *from,
                      const AffrayFigureLayout *to, double unit)
{
  /* Between tokens that touch, the arrow lies across their rims. */
  double max_inset = MAX (affray_point_distance (from->center, to->center) / 2 - 0.45 * unit, 0);
  double margin = kind == AFFRAY_ARROW_LINK ? 0.95 : 1.15;
  AffrayPoint start = affray_point_move_toward (from->center, to->center,
                                                MIN (margin * from->appearance.radius, max_inset));
  AffrayPoint end = affray_point_move_toward (to->center, from->center,
                                              MIN (margin * to->appearance.radius, max_inset));

  return (AffrayArrow){ kind, start, { (start.x + end.x) / 2, (start.y + end.y) / 2 }, end, unit };
}

AffrayArrow
affray_arrow_along_lane (AffrayArrowKind kind, const AffrayFigureLayout *from,
                         const AffrayFigureLayout *to, double unit, double bow)
{
  double outward = to->lane > to->midline ? unit : -unit;
  double y = to->lane - 0.26 * outward;
  /* A displaced figure's arrow starts beside the head of the actor's. */
  double offset =
      kind == AFFRAY_ARROW_MOVED ? copysign (0.3 * unit, to->center.x - from->center.x) : 0;

  return (AffrayArrow){ kind,
                        { from->center.x + offset, y },
                        { (from->center.x + to->center.x) / 2, to->lane + bow * outward },
                        { to->center.x, y },
                        unit };
}

static void
append_movement (GArray *arrows, AffrayArrowKind kind, const AffrayScene *before,
                 const AffrayScene *after, const AffrayFigureList *movers, AffrayFigureId id)
{
  const AffrayFigureLayout *to = affray_scene_get_figure (after, id);
  AffrayArrow arrow;
  AffrayFigureLayout from;
  double distance;

  if (to == nullptr || affray_scene_get_figure (before, id) == nullptr)
    return;

  from = affray_beat_map_figure (before, after, movers, id);
  distance = fabs (to->center.x - from.center.x);

  if (from.midline == 0 || from.midline != to->midline)
    arrow = affray_arrow_between (kind, &from, to, after->unit);
  else if (distance < 0.8 * after->unit)
    return;
  else /* The actor's arrow passes outside that of the figure which it displaces. */
    arrow = affray_arrow_along_lane (kind, &from, to, after->unit,
                                     kind == AFFRAY_ARROW_ACTION && after->midlines->len == 1 &&
                                             distance > 3 * after->unit
                                         ? 1
                                         : 0.55);

  g_array_append_val (arrows, arrow);
}

/* Allies often stand in one row, so the link curves past those between them: through the lane of a
 * rank, or else toward the enemy. */
static AffrayArrow
make_aid_arrow (const AffrayFigureLayout *from, const AffrayFigureLayout *to, double unit)
{
  AffrayArrow arrow = affray_arrow_between (AFFRAY_ARROW_AID, from, to, unit);
  double distance = fabs (to->center.x - from->center.x);

  if (from->midline > 0 && from->midline == to->midline)
    return (AffrayArrow){ AFFRAY_ARROW_AID,
                          { from->center.x, to->lane },
                          { arrow.via.x, to->lane },
                          { to->center.x, to->lane },
                          unit };

  if (fabs (to->center.y - from->center.y) > unit)
    return arrow;

  arrow.via.y =
      from->center.y - from->appearance.outward * MIN (1.2 * unit + 0.2 * distance, 2.6 * unit);
  arrow.from = affray_point_move_toward (from->center, arrow.via, 1.1 * from->appearance.radius);
  arrow.to = affray_point_move_toward (to->center, arrow.via, 1.1 * to->appearance.radius);

  return arrow;
}

AffrayArrow
affray_arrow_for_move (const AffrayScene *scene, const AffrayMove *move)
{
  const AffrayFigureLayout *from = &scene->figures[move->figure],
                           *to = &scene->figures[move->target];

  if (move->kind == AFFRAY_MOVE_AID)
    return make_aid_arrow (from, to, scene->unit);

  return affray_arrow_between (move->kind == AFFRAY_MOVE_SHOOT ? AFFRAY_ARROW_SHOT
                                                               : AFFRAY_ARROW_ACTION,
                               from, to, scene->unit);
}

static void
append_action (GArray *arrows, const AffrayScene *scene, const AffrayMove *move)
{
  if (move->figure != move->target && affray_scene_get_figure (scene, move->target) != nullptr)
    g_array_append_vals (arrows, (AffrayArrow[]){ affray_arrow_for_move (scene, move) }, 1);
}

GArray *
affray_arrows_new_for_scene (const AffrayScene *scene)
{
  GArray *arrows = g_array_new (false, false, sizeof (AffrayArrow));
  guint link_count;
  const AffrayLink *links = affray_position_get_links (scene->position, &link_count);

  if (affray_position_get_stage (scene->position) == AFFRAY_STAGE_OVER)
    return arrows;

  for (guint id = 0; id < scene->figure_count; id++)
    {
      AffrayMove move = affray_move_make (
          AFFRAY_MOVE_AID, id, affray_position_get_figure_state (scene->position, id)->aid_target);

      if (affray_position_is_on_board (scene->position, id))
        append_action (arrows, scene, &move);
    }

  for (const AffrayLink *link = links; link < links + link_count; link++)
    if (affray_position_get_figure_state (scene->position, link->member)->tangled &&
        scene->figures[link->member].midline != scene->figures[link->center].midline)
      {
        AffrayArrow arrow =
            affray_arrow_between (AFFRAY_ARROW_WRAPPED_LINK, &scene->figures[link->member],
                                  &scene->figures[link->center], scene->unit);

        g_array_append_val (arrows, arrow);
      }

  return arrows;
}

/* A lesson's annotation can be about a move that the rules refuse. */
static void
append_refused_attempt (GArray *arrows, const AffrayTransition *transition,
                        const AffrayScene *scene)
{
  const AffrayAnnotation *annotation = transition->move_record->annotation;
  const AffrayFigureLayout *from, *to;
  AffrayArrow arrow;

  if (annotation == nullptr || !annotation->has_attempt ||
      !affray_move_has_target (&annotation->attempt))
    return;

  from = affray_scene_get_figure (scene, annotation->attempt.figure);
  to = affray_scene_get_figure (scene, annotation->attempt.target);
  if (from == nullptr || to == nullptr)
    return;

  arrow = affray_arrow_between (AFFRAY_ARROW_REFUSED, from, to, scene->unit);
  g_array_append_val (arrows, arrow);
}

GArray *
affray_arrows_new_for_beat (const AffrayTransition *transition, guint beat,
                            const AffrayScene *before, const AffrayScene *after)
{
  GArray *arrows = g_array_new (false, false, sizeof (AffrayArrow));
  const AffrayMove *move = &transition->move_record->move;
  AffrayFigureList movers;

  append_refused_attempt (arrows, transition, after);
  affray_beat_list_movers (transition, beat, before, &movers);

  for (guint i = 0; i < transition->outcome.steps->len; i++)
    {
      const AffrayStep *step = &g_array_index (transition->outcome.steps, AffrayStep, i);

      if (step->beat != beat)
        continue;

      switch (step->kind)
        {
        case AFFRAY_STEP_ENGAGED:
        case AFFRAY_STEP_GANGED_UP:
        case AFFRAY_STEP_PEELED_OFF:
        case AFFRAY_STEP_TANGLED:
          if (after->midlines->len == 0)
            append_action (arrows, after, move);
          else
            append_movement (arrows, AFFRAY_ARROW_ACTION, before, after, &movers, step->figure);
          break;
        case AFFRAY_STEP_SWITCHED:
          append_movement (arrows, AFFRAY_ARROW_MOVED, before, after, &movers, step->other);
          append_movement (arrows, AFFRAY_ARROW_ACTION, before, after, &movers, step->figure);
          break;
        case AFFRAY_STEP_DISPLACED:
        case AFFRAY_STEP_REGROUPED:
        case AFFRAY_STEP_CLOSED_UP:
        case AFFRAY_STEP_MOVED_UP:
          append_movement (arrows, AFFRAY_ARROW_MOVED, before, after, &movers, step->figure);
          break;
        case AFFRAY_STEP_STRUCK:
        case AFFRAY_STEP_SHOT:
          append_action (arrows, after, move);
          break;
        case AFFRAY_STEP_AIDED:
          /* The scene has the link itself, unless the move ended the round. */
          if (affray_position_get_figure_state (after->position, step->figure)->aid_target !=
              step->other)
            append_action (arrows, after, move);
          break;
        default:
          break;
        }
    }

  return arrows;
}

AffrayRect
affray_arrow_get_bounds (const AffrayArrow *self)
{
  double margin = HEAD_LENGTH * self->unit + 1;

  return affray_rect_union (affray_rect_around (self->via, margin),
                            affray_rect_union (affray_rect_around (self->from, margin),
                                               affray_rect_around (self->to, margin)));
}

static void
paint_shaft (const AffrayArrow *self, cairo_t *cr, AffrayPoint end, AffrayColor color, double width,
             double dash)
{
  cairo_move_to (cr, self->from.x, self->from.y);
  cairo_curve_to (cr, (self->from.x + 2 * self->via.x) / 3, (self->from.y + 2 * self->via.y) / 3,
                  (end.x + 2 * self->via.x) / 3, (end.y + 2 * self->via.y) / 3, end.x, end.y);
  affray_draw_fill_and_stroke (cr, AFFRAY_TRANSPARENT, color, width, dash);
}

static void
paint_cross (cairo_t *cr, AffrayPoint center, double radius, AffrayColor color, double width)
{
  for (int slope = -1; slope <= 1; slope += 2)
    {
      cairo_move_to (cr, center.x - radius, center.y - slope * radius);
      cairo_line_to (cr, center.x + radius, center.y + slope * radius);
    }
  affray_draw_fill_and_stroke (cr, AFFRAY_TRANSPARENT, color, width, 0);
}

/* @casing: the extra stroke width, or 0 for the arrow itself */
static void
paint_layer (const AffrayArrow *self, cairo_t *cr, AffrayColor color, double casing)
{
  double angle = atan2 (self->to.y - self->via.y, self->to.x - self->via.x);
  double head = HEAD_LENGTH * self->unit;
  double width = STROKE_WIDTH * self->unit + casing;
  double dash = self->kind == AFFRAY_ARROW_MOVED ? 0.22 : self->kind == AFFRAY_ARROW_SHOT ? 0.1 : 0;

  switch (self->kind)
    {
    case AFFRAY_ARROW_LINK:
    case AFFRAY_ARROW_GAP:
      paint_shaft (self, cr, self->to, color, 1.4 * width, 0);
      break;
    case AFFRAY_ARROW_REFUSED:
      paint_shaft (self, cr, self->to, color, width, 0);
      paint_cross (cr, self->via, 0.6 * head, color, 1.3 * width);
      break;
    case AFFRAY_ARROW_BREAK:
      paint_cross (cr, self->from, 0.5 * head, color, 1.2 * width);
      break;
    default:
      paint_shaft (self, cr, affray_point_move_toward (self->to, self->via, 0.8 * head), color,
                   width, casing > 0 ? 0 : dash * self->unit);
      cairo_move_to (cr, self->to.x, self->to.y);
      for (int side = -1; side <= 1; side += 2)
        cairo_line_to (cr, self->to.x - head * cos (angle + 0.48 * side),
                       self->to.y - head * sin (angle + 0.48 * side));
      cairo_close_path (cr);
      affray_draw_fill_and_stroke (cr, color, casing > 0 ? color : AFFRAY_TRANSPARENT, casing, 0);
    }
}

/* A short link has no room for it. */
static void
paint_aid_badge (const AffrayArrow *self, cairo_t *cr, const AffrayPalette *palette)
{
  double radius = AID_BADGE_RADIUS * self->unit;

  if (affray_point_distance (self->from, self->to) < 2 * (radius + HEAD_LENGTH * self->unit))
    return;

  cairo_save (cr);
  cairo_translate (cr, (self->from.x + 2 * self->via.x + self->to.x) / 4,
                   (self->from.y + 2 * self->via.y + self->to.y) / 4);
  affray_draw_circle (cr, (AffrayPoint){}, radius);
  affray_draw_fill_and_stroke (cr, palette->legal, palette->ground, CASING_WIDTH * self->unit / 2,
                               0);
  affray_draw_badge_icon (cr, AFFRAY_BADGE_ICON_AID, 0.66 * radius, palette->ground);
  cairo_restore (cr);
}

void
affray_arrow_paint (const AffrayArrow *self, cairo_t *cr, const AffrayPalette *palette)
{
  bool is_negative = self->kind == AFFRAY_ARROW_REFUSED || self->kind == AFFRAY_ARROW_BREAK;
  bool is_aid = self->kind == AFFRAY_ARROW_AID;

  if (self->kind == AFFRAY_ARROW_PREVIOUS_LINK || self->kind == AFFRAY_ARROW_WRAPPED_LINK)
    {
      paint_shaft (
          self, cr, self->to,
          affray_color_fade (palette->link, self->kind == AFFRAY_ARROW_PREVIOUS_LINK ? 0.16 : 0.7),
          STROKE_WIDTH * self->unit, 0);
      return;
    }

  /* A casing in the ground's color keeps the arrow legible over whatever it crosses. */
  paint_layer (self, cr, affray_color_fade (palette->ground, 0.85), CASING_WIDTH * self->unit);
  paint_layer (self, cr,
               is_negative ? palette->refused
               : is_aid    ? palette->legal
                           : palette->turn,
               0);
  if (is_aid)
    paint_aid_badge (self, cr, palette);
}

bool
affray_arrows_equal (const GArray *a, const GArray *b)
{
  for (guint i = 0; i < MIN (a->len, b->len); i++)
    {
      const AffrayArrow *p = &g_array_index (a, AffrayArrow, i),
                        *q = &g_array_index (b, AffrayArrow, i);

      if (p->kind != q->kind || p->unit != q->unit || !affray_point_equal (p->from, q->from) ||
          !affray_point_equal (p->via, q->via) || !affray_point_equal (p->to, q->to))
        return false;
    }

  return a->len == b->len;
}

AffrayRect
affray_arrows_get_bounds (const GArray *arrows)
{
  AffrayRect bounds = {};

  for (guint i = 0; i < arrows->len; i++)
    bounds = affray_rect_union (bounds,
                                affray_arrow_get_bounds (&g_array_index (arrows, AffrayArrow, i)));

  return bounds;
}

void
affray_arrows_paint (const GArray *arrows, cairo_t *cr, const AffrayPalette *palette)
{
  for (guint i = 0; i < arrows->len; i++)
    affray_arrow_paint (&g_array_index (arrows, AffrayArrow, i), cr, palette);
}
