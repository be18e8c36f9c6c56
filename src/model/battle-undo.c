/* Moves the undo cursor and the view index. */

#include "model/battle-private.h"

/* Whether all transitions between states @from and @to are in the same undo group. */
static bool
is_single_undo_group (AffrayBattle *self, guint from, guint to)
{
  for (guint number = from + 2; number <= to; number++)
    if (!affray_history_get_move_record (self->history, number)->with_previous)
      return false;

  return from < to;
}

static void
move_to_state (AffrayBattle *self, guint view_index, guint n_applied)
{
  guint earlier = MIN (view_index, self->view_index);
  guint later = MAX (view_index, self->view_index);
  bool changed = n_applied != self->n_applied;
  g_autoptr (AffrayTransition) transition =
      is_single_undo_group (self, earlier, later)
          ? affray_history_dup_transition (self->history, later)
          : nullptr;
  AffrayStateChange change = { transition, view_index < self->view_index,
                               MIN (n_applied, self->n_applied) };

  affray_battle_set_cursor (self, view_index, n_applied, &change);
  if (changed)
    affray_battle_emit_changed (self);
}

guint
affray_battle_get_n_applied (AffrayBattle *self)
{
  return self->n_applied;
}

bool
affray_battle_can_undo (AffrayBattle *self)
{
  return self->n_applied > 0 ||
         affray_battle_has_annotation_edit (self, self->annotation_undo_stack);
}

bool
affray_battle_can_redo (AffrayBattle *self)
{
  return self->n_applied < affray_history_get_length (self->history) ||
         affray_battle_has_annotation_edit (self, self->annotation_redo_stack) ||
         (self->is_spliced && affray_battle_can_redo_public (self));
}

guint
affray_battle_find_undo_group_start (AffrayBattle *self, guint number)
{
  while (number > 1 && affray_history_get_move_record (self->history, number)->with_previous)
    number--;

  return number - 1;
}

guint
affray_battle_find_undo_group_end (AffrayBattle *self, guint number)
{
  while (number < affray_history_get_length (self->history) &&
         affray_history_get_move_record (self->history, number + 1)->with_previous)
    number++;

  return number;
}

void
affray_battle_undo (AffrayBattle *self)
{
  if (affray_battle_can_undo (self) &&
      !affray_battle_revert_annotation_edit (self, self->annotation_undo_stack,
                                             self->annotation_redo_stack))
    affray_battle_seek (self, affray_battle_find_undo_group_start (self, self->n_applied));
}

void
affray_battle_redo (AffrayBattle *self)
{
  if (!affray_battle_can_redo (self) ||
      affray_battle_revert_annotation_edit (self, self->annotation_redo_stack,
                                            self->annotation_undo_stack))
    return;

  if (self->n_applied < affray_history_get_length (self->history))
    affray_battle_seek (self, affray_battle_find_undo_group_end (self, self->n_applied + 1));
  else
    affray_battle_redo_public (self);
}

guint
affray_battle_get_view_index (AffrayBattle *self)
{
  return self->view_index;
}

bool
affray_battle_is_viewing_history (AffrayBattle *self)
{
  return self->view_index < self->n_applied;
}

void
affray_battle_set_view_index (AffrayBattle *self, guint number)
{
  g_return_if_fail (number <= self->n_applied);

  if (number != self->view_index)
    move_to_state (self, number, self->n_applied);
}

void
affray_battle_undo_to_view_index (AffrayBattle *self)
{
  if (affray_battle_is_viewing_history (self))
    move_to_state (self, self->view_index, self->view_index);
}

void
affray_battle_seek (AffrayBattle *self, guint number)
{
  g_return_if_fail (number <= affray_history_get_length (self->history));

  if (number != self->view_index || number != self->n_applied)
    move_to_state (self, number, number);
}
