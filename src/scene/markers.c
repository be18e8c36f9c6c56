#include "scene/markers.h"

#include "scene/paint.h"

/* In units: the distance between two unused places. */
constexpr double PLACE_PITCH = 2.6;

void
affray_markers_add_chip (AffrayMarkers *self, AffrayFigureId figure, const char *text)
{
  for (guint i = 0; i < self->chip_count; i++)
    if (self->chips[i].figure == figure)
      return;

  if (figure == AFFRAY_NO_FIGURE || self->chip_count == AFFRAY_MAX_CHIPS)
    return;

  self->chips[self->chip_count].figure = figure;
  g_strlcpy (self->chips[self->chip_count++].text, text, sizeof self->chips->text);
}

static GArray *
list_beat_arrows (const AffrayMarkers *self, const AffraySceneOptions *options)
{
  const AffrayTransition *transition = self->transition;
  g_autoptr (AffrayScene) before =
      self->beat == 0 ? affray_scene_new (transition->before, nullptr, options)
                      : affray_scene_new (transition->after, transition->outcome.interim, options);
  g_autoptr (AffrayScene) after = affray_scene_new (
      transition->after, affray_outcome_get_position (&transition->outcome, self->beat), options);

  return affray_arrows_new_for_beat (transition, self->beat, before, after);
}

static void
append_arrow (GArray *arrows, const AffrayScene *scene, AffrayArrowKind kind,
              AffrayFigureId from_id, AffrayFigureId to_id)
{
  const AffrayFigureLayout *from = affray_scene_get_figure (scene, from_id);
  const AffrayFigureLayout *to = affray_scene_get_figure (scene, to_id);
  AffrayArrow arrow;

  if (from == nullptr || to == nullptr || from == to)
    return;

  arrow = affray_arrow_between (kind, from, to, scene->unit);
  if (kind == AFFRAY_ARROW_BREAK)
    arrow.from = affray_get_connector_midpoint (from, to);
  g_array_append_val (arrows, arrow);
}

/* Returns: (transfer none) (nullable): the link between @a and @b */
static const AffrayLink *
find_link (const AffrayPosition *position, AffrayFigureId a, AffrayFigureId b)
{
  guint link_count;
  const AffrayLink *links = affray_position_get_links (position, &link_count);

  for (const AffrayLink *link = links; link < links + link_count; link++)
    if ((link->member == a && link->center == b) || (link->member == b && link->center == a))
      return link;

  return nullptr;
}

GArray *
affray_markers_list_arrows (const AffrayMarkers *self, const AffrayScene *scene)
{
  GArray *arrows = self->transition != nullptr ? list_beat_arrows (self, &scene->options)
                                               : g_array_new (false, false, sizeof (AffrayArrow));

  if (self->has_arrow)
    append_arrow (arrows, scene,
                  self->arrow_is_refused                  ? AFFRAY_ARROW_REFUSED
                  : self->arrow.kind == AFFRAY_MOVE_SHOOT ? AFFRAY_ARROW_SHOT
                                                          : AFFRAY_ARROW_ACTION,
                  self->arrow.figure, self->arrow.target);

  for (guint i = 0; i < self->toggled_links.len; i++)
    {
      const AffrayLink *toggled = &self->toggled_links.links[i];
      const AffrayLink *existing = find_link (scene->position, toggled->member, toggled->center);
      /* A connector is curved, so its midpoint depends on which end is the center. */
      const AffrayLink *link = existing != nullptr ? existing : toggled;

      append_arrow (arrows, scene, existing != nullptr ? AFFRAY_ARROW_BREAK : AFFRAY_ARROW_LINK,
                    link->member, link->center);
    }

  return arrows;
}

void
affray_paint_unused_places (const AffrayScene *scene, cairo_t *cr, const AffrayPalette *palette)
{
  int direction = scene->options.near_side == AFFRAY_SIDE_PARTY ? 1 : -1;
  AffrayFigureList line;
  AffrayPoint center;

  affray_position_list_line (scene->position, AFFRAY_SIDE_PARTY, AFFRAY_LOCATION_FRONT, &line);
  if (line.len == 0)
    return;

  center = scene->figures[line.ids[line.len - 1]].center;
  for (guint i = line.len; i < affray_position_get_rules (scene->position)->front_width; i++)
    {
      center.x += direction * PLACE_PITCH * scene->unit;
      affray_paint_slot (
          cr, palette,
          &(AffraySlotLayout){ AFFRAY_SIDE_PARTY, AFFRAY_LOCATION_FRONT, center, scene->unit },
          AFFRAY_RING_NONE);
    }
}
