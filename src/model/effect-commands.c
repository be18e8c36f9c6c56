#include "model/effect-commands.h"

#include "model/commands.h"

bool
affray_battle_apply_effects (AffrayBattle *self, const AffrayEffect *effects, guint count,
                             GError **error)
{
  g_autoptr (AffrayBattleState) state = affray_battle_dup_latest_state (self);
  g_autoptr (GPtrArray) move_records = affray_move_record_array_new ();

  for (guint i = 0; i < count; i++)
    {
      AffrayEffect effect = effects[i];
      const AffrayCondition *replaced =
          effect.kind == AFFRAY_MOVE_CONDITION
              ? affray_figure_data_find_condition (
                    affray_battle_state_get_figure_data (state, effect.figure), effect.name)
              : nullptr;

      /* The removal of a condition is exactly as public as the condition. */
      if (replaced != nullptr && effect.remove)
        {
          effect.secret = replaced->secret;
        }
      else if (replaced != nullptr && effect.secret && !replaced->secret)
        {
          AffrayEffect removal = effect;

          removal.secret = false;
          removal.remove = true;
          g_ptr_array_add (move_records, affray_move_record_new_for_effect (&removal));
        }

      g_ptr_array_add (move_records, affray_move_record_new_for_effect (&effect));
    }

  return affray_battle_commit (self, move_records, error);
}

bool
affray_battle_set_counter (AffrayBattle *self, AffrayFigureId id, const char *name, int value,
                           GError **error)
{
  g_autoptr (AffrayBattleState) state = affray_battle_dup_latest_state (self);
  const AffrayFigureData *old_data = affray_battle_state_get_figure_data (state, id);
  const AffrayCounter *counter = affray_figure_data_find_counter (old_data, name);
  g_autoptr (AffrayFigureData) figure_data = affray_figure_data_copy (old_data);

  affray_figure_data_set_counter (figure_data, name, value,
                                  counter != nullptr ? counter->maximum : 0);

  return affray_battle_edit_figure (self, id, figure_data, error);
}
