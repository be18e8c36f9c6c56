/* Annotation edits. They are not moves, so they have their own undo and redo stacks. An edit can be
 * undone or redone when n_applied equals its value at the time of the edit. */

#include "model/battle-private.h"

/* The value to swap in. It has the move record itself, so that an undo restores the same object. */
struct _AffrayAnnotationEdit
{
  guint number;                  /* of the transition, or 0 for the initial state */
  guint n_applied;               /* at the time of the edit */
  AffrayMoveRecord *move_record; /* (nullable): for a transition */
  AffrayAnnotation *annotation;  /* (nullable): for the initial state */
};

void
affray_annotation_edit_free (AffrayAnnotationEdit *edit)
{
  g_clear_pointer (&edit->move_record, affray_move_record_unref);
  g_clear_pointer (&edit->annotation, affray_annotation_unref);
  g_free (edit);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (AffrayAnnotationEdit, affray_annotation_edit_free)

static void
apply_edit (const AffrayAnnotationEdit *edit, AffrayBattleRecord *record)
{
  if (edit->number > 0)
    {
      g_autoptr (AffrayMoveRecord) old = record->move_records->pdata[edit->number - 1];

      record->move_records->pdata[edit->number - 1] = affray_move_record_ref (edit->move_record);
    }
  else
    {
      affray_battle_record_set_annotation (record, edit->annotation);
    }
}

static bool
check_edit (AffrayBattle *self, const AffrayAnnotationEdit *edit, GError **error)
{
  g_autoptr (AffrayBattleRecord) record =
      affray_battle_record_copy (affray_battle_get_full_record (self), G_MAXUINT);

  apply_edit (edit, record);

  return affray_battle_check_size (self, record, error);
}

/* Applies @edit to the history and the branches that share its move, and pushes its inverse. */
static void
commit_edit (AffrayBattle *self, const AffrayAnnotationEdit *edit, GPtrArray *stack)
{
  AffrayBattleRecord *record = affray_battle_get_full_record (self);
  AffrayAnnotationEdit *inverse = g_new (AffrayAnnotationEdit, 1);

  *inverse = (AffrayAnnotationEdit){ edit->number, self->n_applied };
  if (edit->number > 0)
    inverse->move_record =
        affray_move_record_ref (affray_history_get_move_record (self->history, edit->number));
  else if (record->annotation != nullptr)
    inverse->annotation = affray_annotation_ref (record->annotation);
  g_ptr_array_add (stack, inverse);

  for (guint i = 0; i < self->branches->len; i++)
    {
      AffrayBranch *branch = self->branches->pdata[i];

      if (branch->fork >= edit->number && branch->record->annotation == record->annotation)
        apply_edit (edit, branch->record);
    }

  apply_edit (edit, record);
  affray_battle_update_branches (self, 0);
  self->is_spliced = false;

  g_signal_emit_by_name (self, "annotated", edit->number);
  affray_battle_emit_changed (self);
}

bool
affray_battle_annotate (AffrayBattle *self, guint number, AffrayAnnotation *annotation,
                        GError **error)
{
  g_autoptr (AffrayAnnotationEdit) edit = g_new0 (AffrayAnnotationEdit, 1);
  AffrayAnnotation **field = &edit->annotation;

  g_return_val_if_fail (number <= self->n_applied, false);

  edit->number = number;
  if (number > 0)
    {
      edit->move_record =
          affray_move_record_copy (affray_history_get_move_record (self->history, number));
      field = &edit->move_record->annotation;
      g_clear_pointer (field, affray_annotation_unref);
    }
  *field = annotation != nullptr ? affray_annotation_ref (annotation) : nullptr;

  /* A battle that is over the limit can still be made smaller. */
  if (annotation != nullptr && !check_edit (self, edit, error))
    return false;

  if (self->annotation_redo_stack->len > 0)
    affray_battle_keep_branch (self);
  commit_edit (self, edit, self->annotation_undo_stack);

  return true;
}

/* Returns: the index of the last edit in @stack that was made at the current n_applied, or -1 */
static int
find_edit (AffrayBattle *self, const GPtrArray *stack)
{
  int index = (int) stack->len - 1;

  while (index >= 0 && ((AffrayAnnotationEdit *) stack->pdata[index])->n_applied != self->n_applied)
    index--;

  return index;
}

bool
affray_battle_has_annotation_edit (AffrayBattle *self, const GPtrArray *stack)
{
  return find_edit (self, stack) >= 0;
}

bool
affray_battle_revert_annotation_edit (AffrayBattle *self, GPtrArray *stack, GPtrArray *destination)
{
  int index = find_edit (self, stack);

  if (index >= 0 && check_edit (self, stack->pdata[index], nullptr))
    {
      g_autoptr (AffrayAnnotationEdit) edit = g_ptr_array_steal_index (stack, index);

      commit_edit (self, edit, destination);
    }

  return index >= 0;
}

AffrayBattleRecord *
affray_battle_dup_redone_record (AffrayBattle *self)
{
  AffrayBattleRecord *record =
      affray_battle_record_copy (affray_battle_get_full_record (self), G_MAXUINT);

  for (guint i = self->annotation_redo_stack->len; i-- > 0;)
    apply_edit (self->annotation_redo_stack->pdata[i], record);

  return record;
}

void
affray_battle_truncate_annotation_edits (AffrayBattle *self, guint index)
{
  for (guint i = self->annotation_undo_stack->len; i-- > 0;)
    {
      AffrayAnnotationEdit *edit = self->annotation_undo_stack->pdata[i];

      edit->n_applied = MIN (edit->n_applied, index);
      if (edit->number > index)
        g_ptr_array_remove_index (self->annotation_undo_stack, i);
    }
}
