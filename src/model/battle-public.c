/* Undo and redo for the table. Where secret groups follow a public one, it is spliced out of the
 * history and back in at the same index, so that they cannot make it illegal. Both start from
 * the latest state, or a view from before a secret group would turn the animation into a jump. */

#include "model/battle-private.h"
#include "model/figure-status.h"

struct _AffrayPublicUndoGroup
{
  guint index;             /* of its first move record in the history */
  GPtrArray *move_records; /* (element-type AffrayMoveRecord) */
  guint figure_count;      /* the smallest figure count that includes every id in the moves */
};

void
affray_public_undo_group_free (AffrayPublicUndoGroup *group)
{
  g_ptr_array_unref (group->move_records);
  g_free (group);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (AffrayPublicUndoGroup, affray_public_undo_group_free)

/* Returns: the number of the last public transition up to @last_number, or 0 */
static guint
find_previous_public (AffrayBattle *self, guint last_number)
{
  while (last_number > 0 && !affray_move_record_is_public (
                                affray_history_get_move_record (self->history, last_number)))
    last_number--;

  return last_number;
}

/* Returns: the number of the first undone public transition, or 0 */
static guint
find_next_public (AffrayBattle *self)
{
  for (guint number = self->n_applied + 1; number <= affray_history_get_length (self->history);
       number++)
    if (affray_move_record_is_public (affray_history_get_move_record (self->history, number)))
      return number;

  return 0;
}

static int
get_highest_figure (const AffrayMove *move)
{
  return MAX (affray_move_has_figure (move) ? move->figure : -1,
              affray_move_has_target (move) ? move->target : -1);
}

/* The group that contains public transition @number, from @min_index on. It leaves out the joins,
 * which are secret, so that a reinforcement that is taken back stays in the reserve. */
static AffrayPublicUndoGroup *
create_group (AffrayBattle *self, guint number, guint min_index, guint max_end)
{
  AffrayPublicUndoGroup *group = g_new (AffrayPublicUndoGroup, 1);
  guint start = MAX (affray_battle_find_undo_group_start (self, number), min_index);
  guint end = MIN (affray_battle_find_undo_group_end (self, number), max_end);
  int highest = -1;

  for (guint i = start + 1; i < number; i++)
    if (affray_history_get_move_record (self->history, i)->move.kind == AFFRAY_MOVE_JOIN)
      start = i;

  *group = (AffrayPublicUndoGroup){ start, affray_move_record_array_new () };
  for (guint i = start + 1; i <= end; i++)
    {
      AffrayMoveRecord *move_record = affray_history_get_move_record (self->history, i);

      if (move_record->move.kind == AFFRAY_MOVE_JOIN)
        break;

      g_ptr_array_add (group->move_records, affray_move_record_ref (move_record));
      highest = MAX (highest, get_highest_figure (&move_record->move));
      if (affray_move_is_effect (&move_record->move))
        highest = MAX (highest, move_record->effect.by);
      if (move_record->annotation != nullptr)
        highest = MAX (highest, move_record->annotation->question.about);
      if (move_record->annotation != nullptr && move_record->annotation->has_attempt)
        highest = MAX (highest, get_highest_figure (&move_record->annotation->attempt));
    }
  group->figure_count = highest + 1;

  return group;
}

void
affray_battle_stash_public_undo_groups (AffrayBattle *self)
{
  g_autoptr (AffrayBattleState) latest = affray_battle_dup_latest_state (self);
  GPtrArray *stack = self->public_redo_stack;
  guint number = affray_history_get_length (self->history);

  while (number > self->n_applied &&
         (number = find_previous_public (self, number)) > self->n_applied)
    {
      AffrayPublicUndoGroup *group = create_group (self, number, self->n_applied, G_MAXUINT);

      g_ptr_array_add (stack, group);
      number = group->index;
    }

  /* The id of a figure whose join is undone will be reused, so a group that names it ends the redo.
   */
  for (guint i = stack->len; i-- > 0;)
    if (((AffrayPublicUndoGroup *) stack->pdata[i])->figure_count > latest->figure_table->len)
      {
        g_ptr_array_remove_range (stack, 0, i + 1);
        break;
      }
}

static bool
has_same_name (const AffrayFigureData *a, const AffrayFigureData *b)
{
  return g_str_equal (a->name, b->name) && a->copy == b->copy;
}

/* Returns: (transfer full): the edit @move_record, changed to give @figure_data with the name of
 * @named */
static AffrayMoveRecord *
rebase_edit (AffrayMoveRecord *move_record, const AffrayFigureData *figure_data,
             const AffrayFigureData *named)
{
  g_autoptr (AffrayFigureData) result = affray_figure_data_copy (figure_data);
  AffrayMoveRecord *copy;

  affray_figure_data_set_name (result, named->name);
  result->copy = named->copy;
  if (affray_figure_data_equal (result, move_record->figure_data))
    return affray_move_record_ref (move_record);

  copy = affray_move_record_copy (move_record);
  affray_figure_data_unref (copy->figure_data);
  copy->figure_data = g_steal_pointer (&result);
  copy->move.figure_rules = copy->figure_data->figure_rules;

  return copy;
}

/* Appends the transitions of @group. Its edits only renumber copies, so nothing else of them is
 * applied.
 */
static bool
replay_group (const AffrayPublicUndoGroup *group, GPtrArray *transitions, AffrayBattleState **state)
{
  if (group->figure_count > (*state)->figure_table->len)
    return false;

  for (guint i = 0; i < group->move_records->len; i++)
    {
      AffrayMoveRecord *original = group->move_records->pdata[i];
      g_autoptr (AffrayMoveRecord) move_record =
          original->move.kind == AFFRAY_MOVE_EDIT
              ? rebase_edit (original,
                             affray_battle_state_get_figure_data (*state, original->move.figure),
                             original->figure_data)
              : affray_move_record_ref (original);

      if (!affray_battle_apply_move_record (transitions, state, move_record, nullptr))
        return false;
    }

  return true;
}

/* An edit replaces all figure data, so whatever it left as in @old_base is taken from @new_base.
 * Returns: (transfer full) */
static AffrayMoveRecord *
rebase_secret_edit (AffrayMoveRecord *move_record, const AffrayFigureData *old_base,
                    const AffrayFigureData *new_base)
{
  g_autoptr (AffrayFigureData) figure_data = affray_figure_data_copy (move_record->figure_data);

  affray_figure_data_rebase_status (figure_data, old_base, new_base);

  return rebase_edit (move_record, figure_data,
                      has_same_name (figure_data, old_base) ? new_base : figure_data);
}

/* Whether @move_record is a secret condition move that would drop a public condition in @state. */
static bool
hides_public_condition (const AffrayMoveRecord *move_record, const AffrayBattleState *state)
{
  const AffrayCondition *condition =
      move_record->move.kind == AFFRAY_MOVE_CONDITION && move_record->effect.secret
          ? affray_figure_data_find_condition (
                affray_battle_state_get_figure_data (state, move_record->move.figure),
                move_record->effect.name)
          : nullptr;

  return condition != nullptr && !condition->secret;
}

/* Appends the transitions from @index to n_applied, which are secret. A public condition that has
 * been restored in @state supersedes a secret one of the same name. */
static bool
replay_secret_moves (AffrayBattle *self, guint index, GPtrArray *transitions,
                     AffrayBattleState **state)
{
  for (guint number = index + 1; number <= self->n_applied; number++)
    {
      g_autoptr (AffrayBattleState) before = affray_history_dup_state (self->history, number - 1);
      AffrayMoveRecord *original = affray_history_get_move_record (self->history, number);
      AffrayFigureId id = original->move.figure;
      g_autoptr (AffrayMoveRecord) move_record =
          original->move.kind == AFFRAY_MOVE_EDIT
              ? rebase_secret_edit (original, affray_battle_state_get_figure_data (before, id),
                                    affray_battle_state_get_figure_data (*state, id))
              : affray_move_record_ref (original);

      if (!hides_public_condition (move_record, *state) &&
          !affray_battle_apply_move_record (transitions, state, move_record, nullptr))
        return false;
    }

  return true;
}

/* An effect on the reserve is secret only by its position in the history, so it must precede the
 * move that places its figure.
 * Returns: the lowest index from @index on at which @group follows all such effects */
static guint
skip_reserve_effects (AffrayBattle *self, const AffrayPublicUndoGroup *group, guint index)
{
  for (guint number = self->n_applied; number > index; number--)
    {
      const AffrayMoveRecord *move_record = affray_history_get_move_record (self->history, number);

      for (guint i = 0; move_record->affects_reserve && i < group->move_records->len; i++)
        {
          const AffrayMove *move = &((AffrayMoveRecord *) group->move_records->pdata[i])->move;

          if (move->kind == AFFRAY_MOVE_PLACE && move->figure == move_record->move.figure)
            return MIN (affray_battle_find_undo_group_end (self, number), self->n_applied);
        }
    }

  return index;
}

/* Replaces the history from @index on, and reports it as a plain undo or redo of @transition would
 * be.
 */
static void
splice_history (AffrayBattle *self, guint index, const GPtrArray *transitions,
                AffrayTransition *transition, bool backwards)
{
  AffrayStateChange change = { transition, backwards, index };

  if (!self->is_spliced || self->annotation_redo_stack->len > 0)
    affray_battle_keep_branch (self);

  self->is_spliced = true;
  affray_battle_replace_tail (self, index, transitions);
  affray_battle_set_cursor (self, index + transitions->len, index + transitions->len, &change);
  affray_battle_emit_changed (self);
}

bool
affray_battle_can_undo_public (AffrayBattle *self)
{
  return find_previous_public (self, self->n_applied) > 0;
}

bool
affray_battle_can_redo_public (AffrayBattle *self)
{
  guint number = find_next_public (self);

  if (number == 0)
    return self->public_redo_stack->len > 0;

  /* Any secret group discards an undone join, so the table never redoes a group that needs one. */
  g_autoptr (AffrayPublicUndoGroup) group = create_group (self, number, self->n_applied, G_MAXUINT);
  g_autoptr (AffrayBattleState) latest = affray_battle_dup_latest_state (self);

  return group->figure_count <= latest->figure_table->len;
}

void
affray_battle_undo_public (AffrayBattle *self)
{
  g_autoptr (GPtrArray) transitions = affray_transition_array_new ();
  g_autoptr (AffrayPublicUndoGroup) group = nullptr;
  g_autoptr (AffrayBattleState) state = nullptr;
  g_autoptr (AffrayTransition) transition = nullptr;
  guint number, index, end;

  if (!affray_battle_can_undo_public (self))
    return;

  affray_battle_set_view_index (self, self->n_applied);
  number = find_previous_public (self, self->n_applied);
  group = create_group (self, number, 0, self->n_applied);
  index = group->index;
  end = index + group->move_records->len;
  if (end == self->n_applied)
    {
      affray_battle_seek (self, index);
      return;
    }

  transition = affray_history_dup_transition (self->history, end);
  state = affray_history_dup_state (self->history, index);
  if (!replay_secret_moves (self, end, transitions, &state) ||
      !affray_battle_check_tail (self, index, transitions, nullptr))
    return;

  affray_battle_stash_public_undo_groups (self);
  g_ptr_array_add (self->public_redo_stack, g_steal_pointer (&group));
  splice_history (self, index, transitions, transition, true);
}

void
affray_battle_redo_public (AffrayBattle *self)
{
  g_autoptr (GPtrArray) transitions = affray_transition_array_new ();
  g_autoptr (AffrayPublicUndoGroup) group = nullptr;
  g_autoptr (AffrayBattleState) state = nullptr;
  GPtrArray *stack = self->public_redo_stack;
  guint number = find_next_public (self);
  guint previous = find_previous_public (self, self->n_applied);
  guint index;

  if (!affray_battle_can_redo_public (self))
    return;

  affray_battle_set_view_index (self, self->n_applied);
  if (number > 0 && affray_battle_find_undo_group_start (self, number) <= self->n_applied)
    {
      affray_battle_seek (self, affray_battle_find_undo_group_end (self, number));
      return;
    }

  group = number > 0 ? create_group (self, number, self->n_applied, G_MAXUINT)
                     : g_ptr_array_steal_index (stack, stack->len - 1);
  index = MIN (
      MAX (group->index, previous > 0 ? affray_battle_find_undo_group_end (self, previous) : 0),
      self->n_applied);
  index = skip_reserve_effects (self, group, index);
  state = affray_history_dup_state (self->history, index);
  if (!replay_group (group, transitions, &state) ||
      !replay_secret_moves (self, index, transitions, &state) ||
      !affray_battle_check_tail (self, index, transitions, nullptr))
    {
      /* It needs a secret group that was undone. The log or a branch still has both. */
      g_ptr_array_set_size (stack, 0);
      affray_battle_emit_changed (self);
      return;
    }

  affray_battle_stash_public_undo_groups (self);
  if (number > 0 && stack->len > 0)
    g_ptr_array_set_size (stack, (int) stack->len - 1);
  splice_history (self, index, transitions, transitions->pdata[group->move_records->len - 1],
                  false);
}
