/* Computes the plates of the fights, after their figures are laid out. */

#include "scene/layout-private.h"

#include <math.h>

static AffrayPlate *
append_plate (AffrayScene *scene, const AffrayPlateGroup *group, AffrayFigureId first)
{
  AffrayPlate plate = {
    .lead = group->lead,
    .origin = { scene->figures[first].center.x, scene->figures[first].midline },
    .style = group->style,
    .number = group->number,
    .unit = scene->unit,
    .connectors = g_array_new (false, false, sizeof (AffrayConnector)),
  };

  g_array_append_val (scene->plates, plate);

  return &g_array_index (scene->plates, AffrayPlate, scene->plates->len - 1);
}

static void
add_connector (AffrayPlate *plate, const AffrayScene *scene, const AffrayLink *link)
{
  AffrayPoint from = scene->figures[link->member].center, to = scene->figures[link->center].center;
  AffrayConnector connector = {
    { from.x - plate->origin.x, from.y - plate->origin.y },
    { to.x - plate->origin.x, to.y - plate->origin.y },
    link->attack_type,
    scene->figures[link->member].appearance.figure_data->figure_rules.side,
    affray_position_get_figure_state (scene->position, link->member)->tangled,
  };

  g_array_append_val (plate->connectors, connector);
}

static void
extend_plate (AffrayPlate *plate, const AffrayScene *scene, const AffrayMetrics *metrics,
              AffrayFigureId id)
{
  const AffrayFigureLayout *figure_layout = &scene->figures[id];
  double inset = metrics->fight_gap > 0 ? 0 : round (0.08 * metrics->unit);
  double depth =
      floor (metrics->half_rank_height[figure_layout->appearance.figure_data->figure_rules.side] -
             metrics->lane + 0.26 * metrics->unit);
  AffrayRect *half = &plate->halves[figure_layout->appearance.outward > 0];
  AffrayRect cell = { figure_layout->center.x - plate->origin.x - metrics->pitch / 2 + inset,
                      figure_layout->appearance.outward > 0 ? 0 : -depth,
                      metrics->pitch - 2 * inset, depth };
  AffrayRect all;

  *half = affray_rect_union (*half, cell);
  all = affray_rect_union (plate->halves[0], plate->halves[1]);

  for (guint i = 0; i < G_N_ELEMENTS (plate->halves); i++)
    if (plate->halves[i].width > 0)
      {
        plate->halves[i].x = all.x;
        plate->halves[i].width = all.width;
      }
}

void
affray_scene_add_plates (AffrayScene *scene, const AffrayLayoutPlan *plan,
                         const AffrayMetrics *metrics, guint first, guint end)
{
  guint16 plate_indexes[AFFRAY_MAX_FIGURES];
  int current = AFFRAY_NO_GROUP;
  bool is_in_rank[AFFRAY_MAX_FIGURES] = {};
  guint n_links;
  const AffrayLink *links = affray_position_get_links (scene->position, &n_links);

  for (guint i = first; i < end; i++)
    for (AffraySideId side = 0; side < AFFRAY_N_SIDES; side++)
      {
        AffrayFigureId id = plan->columns[i].figure[side];

        if (id == AFFRAY_NO_FIGURE)
          continue;

        if (plan->group_indexes[id] != current && plan->group_indexes[id] != AFFRAY_NO_GROUP)
          append_plate (scene, &plan->groups[plan->group_indexes[id]], id);

        current = plan->group_indexes[id];
        if (current == AFFRAY_NO_GROUP)
          continue;

        plate_indexes[id] = scene->plates->len - 1;
        extend_plate (&g_array_index (scene->plates, AffrayPlate, plate_indexes[id]), scene,
                      metrics, id);
        is_in_rank[id] = true;
      }

  for (guint i = 0; i < n_links; i++)
    {
      AffrayFigureId id = links[i].member, target = links[i].center;

      if (!is_in_rank[id] || !is_in_rank[target])
        continue;

      add_connector (
          plate_indexes[id] == plate_indexes[target]
              ? &g_array_index (scene->plates, AffrayPlate, plate_indexes[id])
              : append_plate (scene, &(AffrayPlateGroup){ id, AFFRAY_PLATE_OVERPASS, 0 }, id),
          scene, &links[i]);
    }
}

bool
affray_plate_equal (const AffrayPlate *a, const AffrayPlate *b)
{
  if (a->lead != b->lead || a->style != b->style || a->number != b->number || a->unit != b->unit ||
      a->connectors->len != b->connectors->len || !affray_rect_equal (a->halves[0], b->halves[0]) ||
      !affray_rect_equal (a->halves[1], b->halves[1]))
    return false;

  for (guint i = 0; i < a->connectors->len; i++)
    {
      const AffrayConnector *p = &g_array_index (a->connectors, AffrayConnector, i);
      const AffrayConnector *q = &g_array_index (b->connectors, AffrayConnector, i);

      if (p->attack_type != q->attack_type || p->is_tangled != q->is_tangled ||
          !affray_point_equal (p->from, q->from) || !affray_point_equal (p->to, q->to))
        return false;
    }

  return true;
}

bool
affray_plate_is_similar (const AffrayPlate *a, const AffrayPlate *b)
{
  return a->lead == b->lead && a->style == b->style && a->connectors->len == b->connectors->len;
}
