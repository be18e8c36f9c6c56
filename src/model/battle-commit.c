/* Validates move records against the rules and the limits, and appends them to the history. */

#include "model/battle-private.h"
#include "model/effect-check.h"
#include "model/messages.h"

void
affray_battle_set_size_meter (AffrayBattle *self, const AffraySizeMeter *meter)
{
  self->size_meter = meter;
  self->size_bound = meter->measure_record (affray_battle_get_full_record (self));
}

bool
affray_battle_check_size (AffrayBattle *self, const AffrayBattleRecord *record, GError **error)
{
  double size = self->size_meter != nullptr ? self->size_meter->measure_record (record) : 0;

  if (!affray_limits_check (0, 0, size, error))
    return false;

  self->size_bound = size;

  return true;
}

bool
affray_battle_apply_move_record (GPtrArray *transitions, AffrayBattleState **state,
                                 AffrayMoveRecord *move_record, GError **error)
{
  AffrayValidationResult validation;
  AffrayTransition *transition;

  if (!affray_limits_check (
          (*state)->figure_table->len + (move_record->move.kind == AFFRAY_MOVE_JOIN), 0, 0, error))
    return false;

  if (affray_move_is_effect (&move_record->move) &&
      !affray_effect_check (&move_record->effect,
                            affray_battle_state_get_figure_data (*state, move_record->move.figure),
                            error))
    return false;

  transition = affray_transition_new (*state, move_record, &validation);
  if (transition == nullptr)
    {
      g_autofree char *reason = affray_describe_refusal (*state, &move_record->move, validation);

      g_set_error_literal (error, AFFRAY_BATTLE_ERROR, AFFRAY_BATTLE_ERROR_REFUSED, reason);
      return false;
    }

  g_ptr_array_add (transitions, transition);
  affray_battle_state_unref (*state);
  *state = affray_battle_state_ref (transition->after);

  return true;
}

bool
affray_battle_check_tail (AffrayBattle *self, guint index, const GPtrArray *transitions,
                          GError **error)
{
  g_autoptr (AffrayBattleRecord) record = nullptr;
  double size_bound = self->size_bound;

  if (!affray_limits_check (0, index + transitions->len, 0, error))
    return false;

  for (guint i = 0; self->size_meter != nullptr && i < transitions->len; i++)
    size_bound += self->size_meter->measure_transition (transitions->pdata[i]);

  if (affray_limits_check (0, 0, size_bound, nullptr))
    {
      self->size_bound = size_bound;
      return true;
    }

  record = affray_battle_record_copy (affray_battle_get_full_record (self), index);
  for (guint i = 0; i < transitions->len; i++)
    g_ptr_array_add (
        record->move_records,
        affray_move_record_ref (((AffrayTransition *) transitions->pdata[i])->move_record));

  return affray_battle_check_size (self, record, error);
}

void
affray_battle_replace_tail (AffrayBattle *self, guint index, const GPtrArray *transitions)
{
  if (index < affray_history_get_length (self->history))
    affray_battle_truncate_annotation_edits (self, index);

  affray_history_truncate (self->history, index);
  for (guint i = 0; i < transitions->len; i++)
    affray_history_append (self->history, transitions->pdata[i]);

  affray_battle_update_branches (self, index);
}

bool
affray_battle_commit (AffrayBattle *self, const GPtrArray *move_records, GError **error)
{
  g_autoptr (GPtrArray) transitions = affray_transition_array_new ();
  g_autoptr (AffrayBattleState) state = nullptr;
  bool is_public = false;

  if (move_records->len == 0)
    return true;

  state = affray_history_dup_state (self->history, self->n_applied);
  for (guint i = 0; i < move_records->len; i++)
    {
      g_autoptr (AffrayMoveRecord) move_record = affray_move_record_copy (move_records->pdata[i]);

      move_record->with_previous = i > 0;
      move_record->affects_reserve =
          affray_move_is_effect (&move_record->move) &&
          affray_battle_state_is_in_reserve (state, move_record->move.figure);
      is_public |= affray_move_record_is_public (move_record);
      if (!affray_battle_apply_move_record (transitions, &state, move_record, error))
        return false;
    }

  if (!affray_battle_check_tail (self, self->n_applied, transitions, error))
    return false;

  /* With an earlier view index, ::moved would span several steps and have no transition. */
  affray_battle_set_view_index (self, self->n_applied);

  if (is_public)
    g_ptr_array_set_size (self->public_redo_stack, 0);
  else
    affray_battle_stash_public_undo_groups (self);

  if (self->n_applied < affray_history_get_length (self->history) ||
      self->annotation_redo_stack->len > 0)
    affray_battle_keep_branch (self);

  self->is_spliced = false;
  affray_battle_replace_tail (self, self->n_applied, transitions);
  affray_battle_seek (self, self->n_applied + transitions->len);

  return true;
}
