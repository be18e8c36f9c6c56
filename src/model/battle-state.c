#include "model/battle-state.h"

AffrayBattleState *
affray_battle_state_new (const AffrayBattleRecord *record)
{
  AffrayBattleState *self = g_atomic_rc_box_new (AffrayBattleState);
  g_autofree AffrayInitialPlacement *placements =
      g_new (AffrayInitialPlacement, record->figures->len);

  self->figure_table = affray_figure_data_array_copy (record->figures);

  for (guint i = 0; i < self->figure_table->len; i++)
    {
      const AffrayFigureData *figure_data = self->figure_table->pdata[i];

      placements[i] = (AffrayInitialPlacement){ figure_data->figure_rules, figure_data->line };
    }

  self->position = affray_rules_create_initial_position (&record->rules, record->initiative,
                                                         placements, self->figure_table->len);

  return self;
}

AffrayBattleState *
affray_battle_state_ref (AffrayBattleState *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear_state (AffrayBattleState *self)
{
  affray_position_unref (self->position);
  g_ptr_array_unref (self->figure_table);
}

void
affray_battle_state_unref (AffrayBattleState *self)
{
  g_atomic_rc_box_release_full (self, (GDestroyNotify) clear_state);
}

AffrayFigureData *
affray_battle_state_get_figure_data (const AffrayBattleState *self, AffrayFigureId id)
{
  g_assert (id >= 0 && (guint) id < self->figure_table->len);

  return self->figure_table->pdata[id];
}

const char *
affray_battle_state_get_name (const AffrayBattleState *self, AffrayFigureId id)
{
  return affray_battle_state_get_figure_data (self, id)->display_name;
}

bool
affray_battle_state_has_acted (const AffrayBattleState *self, AffrayFigureId id)
{
  if (!affray_position_get_rule_set (self->position)->has_agenda)
    return affray_position_get_figure_state (self->position, id)->acted;

  return affray_position_get_stage (self->position) == AFFRAY_STAGE_RESOLVE &&
         !affray_position_is_on_agenda (self->position, id);
}

bool
affray_battle_state_is_in_reserve (const AffrayBattleState *self, AffrayFigureId id)
{
  return affray_position_get_location (self->position, id) == AFFRAY_LOCATION_RESERVE;
}

AffrayFigureId
affray_battle_state_find_figure (const AffrayBattleState *self, const char *id)
{
  for (guint i = 0; i < self->figure_table->len; i++)
    if (g_str_equal (affray_battle_state_get_figure_data (self, i)->id, id))
      return i;

  return AFFRAY_NO_FIGURE;
}

static bool
has_expired_condition (const AffrayFigureData *figure_data, guint round)
{
  for (guint i = 0; i < figure_data->conditions->len; i++)
    {
      guint until = g_array_index (figure_data->conditions, AffrayCondition, i).until;

      if (until > 0 && until < round)
        return true;
    }

  return false;
}

/* @round: the round after the move
 * Returns: (transfer full): the figure table after the move, which is that of @before if possible
 */
static GPtrArray *
update_figure_table (const AffrayBattleState *before, const AffrayMoveRecord *move_record,
                     guint round)
{
  const AffrayMove *move = &move_record->move;
  bool changes_figure = move_record->figure_data != nullptr || affray_move_is_effect (move);
  bool is_new_round = round != affray_position_get_round (before->position);
  GPtrArray *figure_table = changes_figure ? affray_figure_data_array_copy (before->figure_table)
                                           : g_ptr_array_ref (before->figure_table);

  if (move->kind == AFFRAY_MOVE_JOIN)
    g_ptr_array_add (figure_table, affray_figure_data_ref (move_record->figure_data));
  affray_move_record_update_figure_table (move_record, figure_table);

  for (guint id = 0; (is_new_round || move_record->effect.until > 0) && id < figure_table->len;
       id++)
    {
      if (!has_expired_condition (figure_table->pdata[id], round))
        continue;

      if (figure_table == before->figure_table)
        {
          g_ptr_array_unref (figure_table);
          figure_table = affray_figure_data_array_copy (before->figure_table);
        }
      affray_figure_data_expire_conditions (affray_figure_data_array_unshare (figure_table, id),
                                            round);
    }

  return figure_table;
}

AffrayTransition *
affray_transition_new (AffrayBattleState *before, AffrayMoveRecord *move_record,
                       AffrayValidationResult *validation)
{
  AffrayOutcome outcome = {};
  AffrayValidationResult result =
      affray_rules_play_move (before->position, &move_record->move, &outcome);
  AffrayTransition *self;

  if (validation != nullptr)
    *validation = result;
  if (result.refusal != AFFRAY_REFUSAL_NONE)
    return nullptr;

  self = g_atomic_rc_box_new (AffrayTransition);
  self->move_record = affray_move_record_ref (move_record);
  self->before = affray_battle_state_ref (before);
  self->outcome = outcome;
  self->after = g_atomic_rc_box_new (AffrayBattleState);
  self->after->position = affray_position_ref (outcome.position);
  self->after->figure_table =
      update_figure_table (before, move_record, affray_position_get_round (outcome.position));

  return self;
}

AffrayTransition *
affray_transition_new_for_move (AffrayBattleState *before, const AffrayMove *move,
                                AffrayValidationResult *validation)
{
  g_autoptr (AffrayMoveRecord) move_record = affray_move_record_new (move);

  return affray_transition_new (before, move_record, validation);
}

AffrayTransition *
affray_transition_ref (AffrayTransition *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear_transition (AffrayTransition *self)
{
  affray_move_record_unref (self->move_record);
  affray_battle_state_unref (self->before);
  affray_battle_state_unref (self->after);
  affray_outcome_clear (&self->outcome);
}

void
affray_transition_unref (AffrayTransition *self)
{
  g_atomic_rc_box_release_full (self, (GDestroyNotify) clear_transition);
}

GPtrArray *
affray_transition_array_new (void)
{
  return g_ptr_array_new_with_free_func ((GDestroyNotify) affray_transition_unref);
}
