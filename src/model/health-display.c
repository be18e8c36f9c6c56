#include "model/health-display.h"

bool
affray_health_displays_equal (AffrayHealthDisplays a, AffrayHealthDisplays b)
{
  return a.sides[AFFRAY_SIDE_PARTY] == b.sides[AFFRAY_SIDE_PARTY] &&
         a.sides[AFFRAY_SIDE_FOES] == b.sides[AFFRAY_SIDE_FOES];
}

AffrayHealthDisplay
affray_health_displays_get (AffrayHealthDisplays self, const AffrayFigureData *figure_data)
{
  return self.sides[figure_data->figure_rules.side];
}

guint
affray_figure_data_count_shown_hits (const AffrayFigureData *self, AffrayHealthDisplays displays)
{
  return self->max_hit_points > 0 &&
                 affray_health_displays_get (displays, self) != AFFRAY_HEALTH_DISPLAY_NONE
             ? 0
             : self->hit_count;
}

/* Returns: (transfer full): a copy of @figure_data with its secret fields cleared. A band is
 *   represented by the same hit points for every figure in it. */
static AffrayFigureData *
dup_public_data (const AffrayFigureData *figure_data, AffrayHealthDisplays displays)
{
  AffrayHealthDisplay display = affray_health_displays_get (displays, figure_data);
  AffrayHealth health = affray_figure_data_get_health (figure_data, AFFRAY_HIT_LOCATION_NONE);
  AffrayFigureData *copy = affray_figure_data_copy (figure_data);

  affray_figure_data_set_notes (copy, "");
  affray_figure_data_remove_secret_conditions (copy);
  affray_figure_data_clear_counters (copy);
  affray_figure_data_set_body (copy, AFFRAY_BODY_NONE);
  copy->armor = 0;

  if (display != AFFRAY_HEALTH_DISPLAY_EXACT)
    {
      copy->max_hit_points = display == AFFRAY_HEALTH_DISPLAY_BANDS && health.max_hit_points > 0;
      copy->hit_points = copy->max_hit_points > 0 ? (int) affray_health_get_band (&health) : 0;
    }

  return copy;
}

bool
affray_figure_data_equal_for_table (const AffrayFigureData *a, const AffrayFigureData *b,
                                    AffrayHealthDisplays displays)
{
  if (a == b)
    return true;

  g_autoptr (AffrayFigureData) public_a = dup_public_data (a, displays);
  g_autoptr (AffrayFigureData) public_b = dup_public_data (b, displays);

  return affray_figure_data_equal (public_a, public_b);
}
