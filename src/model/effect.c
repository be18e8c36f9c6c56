#include "model/effect.h"

AffrayEffect
affray_effect_make (AffrayMoveKind kind, AffrayFigureId figure)
{
  return (AffrayEffect){ .kind = kind, .figure = figure, .by = AFFRAY_NO_FIGURE };
}

static bool
has_location (const AffrayEffect *self, const AffrayFigureData *figure_data)
{
  return affray_body_find_part (affray_figure_data_get_body (figure_data), self->location) !=
         nullptr;
}

AffrayWound
affray_effect_compute_wound (const AffrayEffect *self, const AffrayFigureData *figure_data)
{
  bool is_located = has_location (self, figure_data);
  AffrayWound wound = {};

  wound.total_after = wound.total_before =
      affray_figure_data_get_health (figure_data, AFFRAY_HIT_LOCATION_NONE);
  wound.part_after = wound.part_before =
      affray_figure_data_get_health (figure_data, self->location);

  if (self->kind == AFFRAY_MOVE_HEAL)
    {
      affray_health_apply_healing (&wound.total_after, self->amount);
      affray_health_apply_healing (&wound.part_after, self->amount);
    }
  else
    {
      wound.armor = self->ignore_armor ? 0 : wound.part_before.armor;
      wound.net_damage =
          affray_health_get_net_damage (&wound.part_before, self->amount, self->ignore_armor);
      affray_health_apply_damage (&wound.total_after, is_located ? &wound.part_after : nullptr,
                                  self->location, wound.net_damage);
    }

  if (is_located)
    wound.part_injury =
        affray_health_get_injury (&wound.part_after, self->location, wound.net_damage);
  else
    wound.part_after = wound.total_after;

  if (affray_figure_data_get_body (figure_data) != AFFRAY_BODY_NONE)
    wound.total_injury = affray_health_get_injury (&wound.total_after, AFFRAY_HIT_LOCATION_NONE, 0);

  return wound;
}

void
affray_effect_apply (const AffrayEffect *self, AffrayFigureData *figure_data, bool is_public)
{
  AffrayWound wound;

  if (self->kind == AFFRAY_MOVE_CONDITION)
    {
      if (self->remove)
        affray_figure_data_remove_condition (figure_data, self->name);
      else
        affray_figure_data_add_condition (figure_data, self->name, self->until, self->secret);
      return;
    }

  wound = affray_effect_compute_wound (self, figure_data);
  figure_data->hit_points = wound.total_after.hit_points;
  figure_data->hit_count += is_public && self->kind == AFFRAY_MOVE_DAMAGE && self->amount > 0;

  if (has_location (self, figure_data))
    affray_figure_data_set_hit_points (figure_data, self->location, wound.part_after.hit_points);
  else if (self->kind == AFFRAY_MOVE_HEAL &&
           figure_data->hit_points == (int) figure_data->max_hit_points)
    for (guint i = 0; i < AFFRAY_N_HIT_LOCATIONS; i++)
      figure_data->locations[i].damage = 0;
}
