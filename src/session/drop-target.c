/* Resolves a point or a figure of a scene to the drop target of a grab. */

#include "session/session-private.h"

#include <math.h>

static AffraySideId
get_side (const AffrayScene *scene, AffrayFigureId figure)
{
  return scene->figures[figure].appearance.figure_data->figure_rules.side;
}

static bool
is_aiding (AffraySession *self, const AffrayGrab *grab)
{
  return affray_session_get_intent_attack_type (self, grab->figure, grab->intent) ==
         AFFRAY_ATTACK_TYPE_AID;
}

/* A figure can aid itself and the fallen. Otherwise, in a rule set without the switch move, an
 * engaged ally resolves to an opponent in its fight. */
static AffrayDropTarget
resolve_figure (AffraySession *self, const AffrayScene *scene, const AffrayGrab *grab,
                AffrayFigureId figure)
{
  const AffrayPosition *position = scene->position;
  AffraySideId side = get_side (scene, grab->figure);
  AffrayDropTarget drop_target = { .target = figure };

  /* Every drag begins over its own figure, and a second click on a caster deselects it. */
  if (figure == grab->figure && (grab->dragged || !is_aiding (self, grab)))
    return AFFRAY_DROP_TARGET_NONE;

  if (scene->options.arranging)
    return get_side (scene, figure) == side ? drop_target : AFFRAY_DROP_TARGET_NONE;

  if (affray_position_get_location (position, figure) == AFFRAY_LOCATION_RESERVE)
    return AFFRAY_DROP_TARGET_NONE;

  if (get_side (scene, figure) == side &&
      affray_session_make_move (self, position, grab->figure, grab->intent, drop_target).kind ==
          AFFRAY_MOVE_AID)
    return drop_target;

  if (!affray_position_is_on_board (position, figure))
    return AFFRAY_DROP_TARGET_NONE;

  if (get_side (scene, figure) == side && affray_position_is_engaged (position, figure) &&
      !affray_rules_has_move (affray_position_get_rules (position)->set, AFFRAY_MOVE_SWITCH))
    figure = affray_scene_find_fight (scene, scene->figures[figure].center, side);

  return (AffrayDropTarget){ .target = figure };
}

/* A figure that is off the board can only be placed, so every point above the reserve row
 * resolves to the nearest slot. */
static AffrayDropTarget
resolve_placement (const AffrayScene *scene, const AffrayGrab *grab, AffrayPoint point)
{
  const AffrayRowBackground *last_row =
      &g_array_index (scene->rows, AffrayRowBackground, scene->rows->len - 1);
  double field_height = last_row->secret ? last_row->rect.y : scene->height;
  const AffraySlotLayout *front =
      affray_scene_get_slot (scene, get_side (scene, grab->figure), AFFRAY_LOCATION_FRONT);
  const AffraySlotLayout *back =
      affray_scene_get_slot (scene, get_side (scene, grab->figure), AFFRAY_LOCATION_BACK);

  if (front == nullptr ||
      !affray_rect_contains ((AffrayRect){ 0, 0, scene->options.width, field_height }, point))
    return AFFRAY_DROP_TARGET_NONE;

  return (AffrayDropTarget){ AFFRAY_NO_FIGURE, true,
                             back != nullptr && fabs (point.y - back->center.y) <
                                                    fabs (point.y - front->center.y)
                                 ? AFFRAY_LOCATION_BACK
                                 : AFFRAY_LOCATION_FRONT };
}

/* In a set-up, any point on another of the side's lines resolves to that line's slot. */
static AffrayDropTarget
resolve_line (const AffrayScene *scene, const AffrayGrab *grab, AffrayPoint point)
{
  const AffrayFigureState *figure_state =
      affray_position_get_figure_state (scene->position, grab->figure);
  AffrayDropTarget drop_target = AFFRAY_DROP_TARGET_NONE;
  double max_distance = 1.5 * scene->unit;

  for (guint i = 0; i < scene->slots->len; i++)
    {
      const AffraySlotLayout *slot = &g_array_index (scene->slots, AffraySlotLayout, i);

      if (slot->side != figure_state->figure_rules.side ||
          fabs (point.y - slot->center.y) > max_distance)
        continue;

      max_distance = fabs (point.y - slot->center.y);
      drop_target =
          (AffrayDropTarget){ AFFRAY_NO_FIGURE, slot->line != figure_state->location, slot->line };
    }

  return drop_target.at_slot && point.x >= 0 && point.x < scene->options.width
             ? drop_target
             : AFFRAY_DROP_TARGET_NONE;
}

AffrayDropTarget
affray_session_resolve_point (AffraySession *self, const AffrayScene *scene, const AffrayGrab *grab,
                              AffrayPoint point)
{
  AffraySideId side = get_side (scene, grab->figure);
  const AffraySlotLayout *slot = affray_scene_find_slot (scene, point, side);
  AffrayFigureId figure = affray_scene_find_figure (scene, point);

  if (!scene->options.arranging && !affray_position_is_on_board (scene->position, grab->figure))
    return resolve_placement (scene, grab, point);

  if (slot != nullptr && affray_session_can_place (self, grab))
    return (AffrayDropTarget){ AFFRAY_NO_FIGURE, true, slot->line };

  if (figure != AFFRAY_NO_FIGURE)
    return resolve_figure (self, scene, grab, figure);

  if (scene->options.arranging)
    return resolve_line (scene, grab, point);

  /* A drop on the plate of the figure's own fight has no target. */
  figure = affray_scene_find_fight (scene, point, side);
  if (figure == AFFRAY_NO_FIGURE || is_aiding (self, grab) ||
      affray_position_are_opponents (scene->position, grab->figure, figure))
    return AFFRAY_DROP_TARGET_NONE;

  return (AffrayDropTarget){ .target = figure };
}

AffrayDropTarget
affray_session_resolve_target (AffraySession *self, const AffrayScene *scene,
                               const AffrayGrab *grab, AffrayDropTarget drop_target)
{
  return drop_target.at_slot ? drop_target : resolve_figure (self, scene, grab, drop_target.target);
}
