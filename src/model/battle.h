/* AffrayBattle: a history with an undo cursor (n_applied) and a viewed index (view_index).
 *
 *   0 ..... view_index .... n_applied ..... length of the history
 *              looking back   the latest state   undone, and can be redone
 *
 * Properties: ground, health-displays, viewing-history.
 * Signals, emitted once the battle and all its views are up to date:
 *   moved (AffrayBattle *, AffrayStateChange *)  another state is shown
 *   changed (AffrayBattle *)                something that is saved has changed
 *   annotated (AffrayBattle *, guint number)  the annotation on a transition has changed
 *   branches-changed (AffrayBattle *)       a branch was added or removed, or its fork moved */

#pragma once

#include "model/battle-limits.h"
#include "model/figure.h"

#include <gio/gio.h>

/* Argument of AffrayBattle::moved. Valid only during the emission. */
typedef struct
{
  /* (nullable): the transition that was just played or taken back; the last one of a group. %NULL
   * for a jump over several. */
  AffrayTransition *transition;
  bool backwards;
  /* The number of leading transitions that were applied before the change and still are. */
  guint n_kept;
} AffrayStateChange;

#define AFFRAY_TYPE_BATTLE (affray_battle_get_type ())
G_DECLARE_FINAL_TYPE (AffrayBattle, affray_battle, AFFRAY, BATTLE, GObject)

/* @history: (transfer full)
 * @n_undone: how many of its last transitions are undone
 * Returns: (transfer full) */
AffrayBattle *affray_battle_new (AffrayHistory *history, guint n_undone);
/* Returns: (transfer full): a battle up to the record's first refused move, if it has one */
AffrayBattle *affray_battle_new_for_record (const AffrayBattleRecord *record);

/* Makes every edit check the size of the battle's file.
 * @meter: (transfer none): static */
void affray_battle_set_size_meter (AffrayBattle *self, const AffraySizeMeter *meter);

/* Each returns (transfer none). The state, the lines and the figures are those shown. */
AffrayHistory *affray_battle_get_history (AffrayBattle *self);
/* Returns: (transfer none): the record of the history, which includes the undone moves */
const AffrayBattleRecord *affray_battle_get_record (AffrayBattle *self);
AffrayBattleState *affray_battle_get_state (AffrayBattle *self);
/* Returns: (element-type AffrayFigure): the figures of @side at @location, from the side's own
 * left. It is read-only, and the same object for every call. */
GListModel *affray_battle_get_line (AffrayBattle *self, AffraySideId side, AffrayLocation location);
AffrayFigure *affray_battle_get_figure (AffrayBattle *self, AffrayFigureId id);
const char *affray_battle_get_title (AffrayBattle *self);

/* Returns: (transfer full): the state at n_applied, regardless of the view index */
AffrayBattleState *affray_battle_dup_latest_state (AffrayBattle *self);
/* Returns: (transfer full): the set-up and the moves that are done, as they are saved */
AffrayBattleRecord *affray_battle_dup_record (AffrayBattle *self);

bool affray_battle_set_title (AffrayBattle *self, const char *title, GError **error);
AffrayGround affray_battle_get_ground (AffrayBattle *self);
/* Like the title, the ground is saved but is not a step to undo. */
[[nodiscard]] bool affray_battle_set_ground (AffrayBattle *self, AffrayGround ground,
                                             GError **error);
AffrayHealthDisplays affray_battle_get_health_displays (AffrayBattle *self);
void affray_battle_set_health_displays (AffrayBattle *self, AffrayHealthDisplays displays);
/* It is one step to undo, and leaves undone moves redoable.
 * @annotation: (nullable) (transfer none): the annotation for transition @number, or for the
 * initial state if that is 0 */
bool affray_battle_annotate (AffrayBattle *self, guint number, AffrayAnnotation *annotation,
                             GError **error);

/* Applies @move_records atomically to the latest state, as one undo step. Undone moves become a
 * branch.
 *
 * @move_records: (element-type AffrayMoveRecord) (transfer none)
 * @error: %AFFRAY_BATTLE_ERROR, whose message is a sentence for the user */
bool affray_battle_commit (AffrayBattle *self, const GPtrArray *move_records, GError **error);

guint affray_battle_get_n_applied (AffrayBattle *self);
bool affray_battle_can_undo (AffrayBattle *self);
bool affray_battle_can_redo (AffrayBattle *self);
void affray_battle_undo (AffrayBattle *self);
void affray_battle_redo (AffrayBattle *self);

/* Undo and redo for the table. They act on the last step that has a public move record, and keep
 * the secret steps. Each does nothing if it is not available. */
bool affray_battle_can_undo_public (AffrayBattle *self);
bool affray_battle_can_redo_public (AffrayBattle *self);
void affray_battle_undo_public (AffrayBattle *self);
void affray_battle_redo_public (AffrayBattle *self);

/* Undoes or redoes until n_applied has the given value. */
void affray_battle_seek (AffrayBattle *self, guint number);

guint affray_battle_get_view_index (AffrayBattle *self);
bool affray_battle_is_viewing_history (AffrayBattle *self);
/* Sets the view index, up to n_applied, without changing the history. */
void affray_battle_set_view_index (AffrayBattle *self, guint number);
/* Sets n_applied to the view index. The undone moves can be redone. */
void affray_battle_undo_to_view_index (AffrayBattle *self);

/* A sequence of undone moves that a later commit replaced. */
typedef struct
{
  AffrayBattleRecord *record; /* whole, from the initial state */
  guint fork;                 /* how many move records it shares with the history */
} AffrayBranch;

/* The last %AFFRAY_MAX_BRANCHES are kept, oldest first. */
guint affray_battle_get_branch_count (AffrayBattle *self);
/* Returns: (transfer none): valid until the battle changes */
const AffrayBranch *affray_battle_get_branch (AffrayBattle *self, guint index);
/* Replaces the history with a branch, fully applied. The old history becomes a branch.
 * @error: %AFFRAY_BATTLE_ERROR */
[[nodiscard]] bool affray_battle_restore_branch (AffrayBattle *self, guint index, GError **error);
/* Returns: (transfer full) (element-type AffrayBattleRecord): the branches, for a draft, and one
 * more if any annotation is undone */
GPtrArray *affray_battle_dup_branches (AffrayBattle *self);
/* @records: (nullable) (transfer none) (element-type AffrayBattleRecord): from a draft of this
 * battle */
void affray_battle_load_branches (AffrayBattle *self, const GPtrArray *records);
