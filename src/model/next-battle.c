#include "model/next-battle.h"

static AffrayLocation
choose_line (const AffrayFigureData *figure_data, AffrayLocation location)
{
  if (location == AFFRAY_LOCATION_FALLEN || location == AFFRAY_LOCATION_RESERVE)
    return AFFRAY_LOCATION_RESERVE;
  if (figure_data->line != AFFRAY_LOCATION_RESERVE)
    return figure_data->line;

  return location == AFFRAY_LOCATION_FRONT ? AFFRAY_LOCATION_FRONT : AFFRAY_LOCATION_BACK;
}

static gboolean
have_same_side_and_name (gconstpointer first, gconstpointer second)
{
  const AffrayFigureData *a = first, *b = second;

  return a->figure_rules.side == b->figure_rules.side && g_str_equal (a->name, b->name);
}

static void
append_prepared (GPtrArray *figures, const GPtrArray *prepared)
{
  GPtrArray *remaining = affray_figure_data_array_copy (prepared);
  guint index;

  for (guint i = 0; i < figures->len; i++)
    if (g_ptr_array_find_with_equal_func (remaining, figures->pdata[i], have_same_side_and_name,
                                          &index))
      g_ptr_array_remove_index (remaining, index);

  g_ptr_array_extend_and_steal (figures, remaining);
}

AffrayBattleRecord *
affray_battle_record_new_next_battle (AffrayBattle *battle, const GPtrArray *prepared)
{
  g_autoptr (AffrayBattleState) state = affray_battle_dup_latest_state (battle);
  const AffrayRules *rules = affray_position_get_rules (state->position);
  AffrayBattleRecord *record = affray_battle_record_new (rules->set);
  guint front_count = 0;

  record->rules = *rules;
  record->health_displays = affray_battle_get_health_displays (battle);
  affray_battle_record_set_ground_id (record, affray_battle_get_record (battle)->ground_id);

  for (guint id = 0; id < state->figure_table->len; id++)
    {
      const AffrayFigureData *old = affray_battle_state_get_figure_data (state, id);
      AffrayFigureData *figure_data;

      if (old->figure_rules.side != AFFRAY_SIDE_PARTY)
        continue;

      figure_data = affray_figure_data_copy (old);
      figure_data->line = choose_line (old, affray_position_get_location (state->position, id));
      if (figure_data->line == AFFRAY_LOCATION_FRONT &&
          affray_position_has_lines (state->position) && front_count++ >= rules->front_width)
        figure_data->line = AFFRAY_LOCATION_BACK;
      affray_figure_data_expire_conditions (figure_data, G_MAXUINT);
      figure_data->hit_count = 0;
      /* The copy number stays in the name, and is never reassigned. */
      figure_data->copy = 0;
      g_ptr_array_add (record->figures, figure_data);
    }

  append_prepared (record->figures, prepared);

  return record;
}
