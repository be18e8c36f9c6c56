/* Shared by the parts of AffrayBattle. */

#pragma once

#include "model/battle.h"

struct _AffrayBattle
{
  GObject parent_instance;

  AffrayHistory *history;
  guint n_applied;
  guint view_index;
  AffrayBattleState *state; /* the viewed state */
  GListStore *lines[AFFRAY_N_SIDES][AFFRAY_N_LOCATIONS];
  GPtrArray *figures; /* (element-type AffrayFigure): by id; it never shrinks */

  const AffraySizeMeter *size_meter; /* (nullable) */
  double size_bound; /* an upper bound, which is measured exactly before anything is refused */

  GPtrArray *branches;   /* (element-type AffrayBranch) */
  bool branches_changed; /* the signal is pending */

  /* (element-type AffrayAnnotationEdit): stacks, with the top last */
  GPtrArray *annotation_undo_stack;
  GPtrArray *annotation_redo_stack;

  /* (element-type AffrayPublicUndoGroup): a stack of the public undo groups that the table can redo
   * after those in the history. A secret edit removes groups from the history, but must not disable
   * that redo. */
  GPtrArray *public_redo_stack;
  /* The last edit of the history was a public undo or redo, so a branch has all its moves. */
  bool is_spliced;
};

static inline AffrayBattleRecord *
affray_battle_get_full_record (AffrayBattle *self)
{
  return affray_history_get_record (self->history);
}

/* battle.c */

/* Sets n_applied and the view index, and emits `moved` with @change. */
void affray_battle_set_cursor (AffrayBattle *self, guint view_index, guint n_applied,
                               const AffrayStateChange *change);
/* Emits `changed` and any pending `branches-changed`. */
void affray_battle_emit_changed (AffrayBattle *self);

/* figure.c */

/* Returns: (transfer full) */
AffrayFigure *affray_figure_new (AffrayFigureId id, AffrayBattleState *state);
void affray_figure_update (AffrayFigure *self, AffrayBattleState *state, bool has_turn);

/* battle-commit.c */

/* Checks the size of @record, which is about to replace the battle's, and updates the bound. */
[[nodiscard]] bool affray_battle_check_size (AffrayBattle *self, const AffrayBattleRecord *record,
                                             GError **error);
/* Plays @move_record after @state, which it advances, and appends the transition to @transitions.
 */
[[nodiscard]] bool affray_battle_apply_move_record (GPtrArray *transitions,
                                                    AffrayBattleState **state,
                                                    AffrayMoveRecord *move_record, GError **error);
/* Checks the limits for a history of the first @index move records and then @transitions. */
[[nodiscard]] bool affray_battle_check_tail (AffrayBattle *self, guint index,
                                             const GPtrArray *transitions, GError **error);
/* Replaces the move records from @index on. It keeps no branch and emits no signal. */
void affray_battle_replace_tail (AffrayBattle *self, guint index, const GPtrArray *transitions);

/* battle-undo.c */

/* The states before and after the undo group that contains transition @number. */
guint affray_battle_find_undo_group_start (AffrayBattle *self, guint number);
guint affray_battle_find_undo_group_end (AffrayBattle *self, guint number);

/* battle-branches.c */

void affray_branch_free (AffrayBranch *branch);
/* Adds the whole history as a branch, and moves the undone annotations into it. */
void affray_battle_keep_branch (AffrayBattle *self);
/* Recomputes the forks after the history has changed from move record @index on. Removes the
 * branches that it contains, and then the oldest above the limit. */
void affray_battle_update_branches (AffrayBattle *self, guint index);

/* battle-annotations.c */

typedef struct _AffrayAnnotationEdit AffrayAnnotationEdit;

void affray_annotation_edit_free (AffrayAnnotationEdit *edit);
/* Whether @stack has an edit that was made at the current n_applied. */
bool affray_battle_has_annotation_edit (AffrayBattle *self, const GPtrArray *stack);
/* Reverts the last such edit, and moves it to @destination. Returns whether there was one. */
bool affray_battle_revert_annotation_edit (AffrayBattle *self, GPtrArray *stack,
                                           GPtrArray *destination);
/* Returns: (transfer full): the whole history, with its undone annotations redone */
AffrayBattleRecord *affray_battle_dup_redone_record (AffrayBattle *self);
/* Drops the edits of move records from @index on. */
void affray_battle_truncate_annotation_edits (AffrayBattle *self, guint index);

/* battle-public.c */

typedef struct _AffrayPublicUndoGroup AffrayPublicUndoGroup;

void affray_public_undo_group_free (AffrayPublicUndoGroup *group);
/* Pushes the undone public undo groups on the public redo stack, before the history loses them. */
void affray_battle_stash_public_undo_groups (AffrayBattle *self);
