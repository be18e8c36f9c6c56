#include "config.h"

#include "model/effect-check.h"

#include "model/history.h"
#include "model/messages-wounds.h"

#include <glib/gi18n.h>
#include <string.h>

bool
affray_effect_check (const AffrayEffect *self, const AffrayFigureData *figure_data, GError **error)
{
  bool is_condition = self->kind == AFFRAY_MOVE_CONDITION;

  if (is_condition && (self->name[0] == '\0' || strchr (self->name, ',') != nullptr))
    g_set_error_literal (error, AFFRAY_BATTLE_ERROR, AFFRAY_BATTLE_ERROR_REFUSED,
                         _ ("A condition needs a name without a comma."));
  else if (is_condition && figure_data->conditions->len + !self->remove > AFFRAY_MAX_CONDITIONS)
    g_set_error (error, AFFRAY_BATTLE_ERROR, AFFRAY_BATTLE_ERROR_LIMIT,
                 _ ("A figure can have at most %u conditions."), AFFRAY_MAX_CONDITIONS);
  else if (self->amount > AFFRAY_MAX_HIT_POINTS)
    g_set_error (error, AFFRAY_BATTLE_ERROR, AFFRAY_BATTLE_ERROR_LIMIT,
                 _ ("The amount can be at most %d."), AFFRAY_MAX_HIT_POINTS);
  else if (self->location != AFFRAY_HIT_LOCATION_NONE &&
           affray_body_find_part (affray_figure_data_get_body (figure_data), self->location) ==
               nullptr)
    g_set_error (error, AFFRAY_BATTLE_ERROR, AFFRAY_BATTLE_ERROR_REFUSED,
                 _ ("%1$s has no hit location “%2$s”."), figure_data->display_name,
                 affray_hit_location_get_label (self->location));
  else
    return true;

  return false;
}
