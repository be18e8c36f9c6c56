/* The abandoned branches of a battle. Each is a whole record that shares its leading move records
 * with the history, so it stays restorable when its fork is itself abandoned. */

#include "model/battle-private.h"

void
affray_branch_free (AffrayBranch *branch)
{
  affray_battle_record_free (branch->record);
  g_free (branch);
}

/* @record: (transfer full) */
static void
add_branch (AffrayBattle *self, AffrayBattleRecord *record)
{
  AffrayBranch *branch = g_new (AffrayBranch, 1);

  branch->record = record;
  branch->fork =
      affray_battle_record_count_shared_moves (record, affray_battle_get_full_record (self), 0);
  g_ptr_array_add (self->branches, branch);
  self->branches_changed = true;
}

void
affray_battle_keep_branch (AffrayBattle *self)
{
  add_branch (self, affray_battle_dup_redone_record (self));
  g_ptr_array_set_size (self->annotation_redo_stack, 0);
}

void
affray_battle_update_branches (AffrayBattle *self, guint index)
{
  const AffrayBattleRecord *record = affray_battle_get_full_record (self);

  for (guint i = self->branches->len; i-- > 0;)
    {
      AffrayBranch *branch = self->branches->pdata[i];
      guint fork = affray_battle_record_count_shared_moves (branch->record, record,
                                                            MIN (branch->fork, index));
      bool is_contained = fork == branch->record->move_records->len &&
                          branch->record->annotation == record->annotation;

      self->branches_changed |= is_contained || fork != branch->fork;
      branch->fork = fork;
      if (is_contained)
        {
          g_ptr_array_remove_index (self->branches, i);
          self->is_spliced = false;
        }
    }

  if (self->branches->len > AFFRAY_MAX_BRANCHES)
    g_ptr_array_remove_range (self->branches, 0, self->branches->len - AFFRAY_MAX_BRANCHES);
}

guint
affray_battle_get_branch_count (AffrayBattle *self)
{
  return self->branches->len;
}

const AffrayBranch *
affray_battle_get_branch (AffrayBattle *self, guint index)
{
  g_return_val_if_fail (index < affray_battle_get_branch_count (self), nullptr);

  return self->branches->pdata[index];
}

bool
affray_battle_restore_branch (AffrayBattle *self, guint index, GError **error)
{
  g_autoptr (GPtrArray) transitions = affray_transition_array_new ();
  const AffrayBranch *branch = affray_battle_get_branch (self, index);
  AffrayBattleRecord *record = affray_battle_get_full_record (self);
  guint fork = branch->fork;
  g_autoptr (AffrayBattleState) state = affray_history_dup_state (self->history, fork);
  guint length = branch->record->move_records->len;
  bool annotation_differs = record->annotation != branch->record->annotation;

  for (guint i = fork; i < length; i++)
    if (!affray_battle_apply_move_record (transitions, &state,
                                          branch->record->move_records->pdata[i], error))
      return false;

  affray_battle_record_set_title (branch->record, record->title);
  if (!affray_battle_check_size (self, branch->record, error))
    return false;

  affray_battle_keep_branch (self);
  affray_battle_record_set_annotation (record, branch->record->annotation);
  g_ptr_array_set_size (self->public_redo_stack, 0);
  self->is_spliced = false;
  affray_battle_replace_tail (self, fork, transitions);

  affray_battle_set_cursor (self, length, length,
                            &(AffrayStateChange){ .n_kept = MIN (fork, self->n_applied) });
  if (annotation_differs)
    g_signal_emit_by_name (self, "annotated", 0);
  affray_battle_emit_changed (self);

  return true;
}

GPtrArray *
affray_battle_dup_branches (AffrayBattle *self)
{
  GPtrArray *records = affray_battle_record_array_new ();

  for (guint i = 0; i < affray_battle_get_branch_count (self); i++)
    g_ptr_array_add (
        records, affray_battle_record_copy (affray_battle_get_branch (self, i)->record, G_MAXUINT));
  if (self->annotation_redo_stack->len > 0)
    g_ptr_array_add (records, affray_battle_dup_redone_record (self));

  return records;
}

void
affray_battle_load_branches (AffrayBattle *self, const GPtrArray *records)
{
  for (guint i = 0; records != nullptr && i < records->len; i++)
    add_branch (self, affray_battle_record_copy (records->pdata[i], G_MAXUINT));

  affray_battle_update_branches (self, 0);
  self->branches_changed = false;
}
