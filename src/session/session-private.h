/* The instance structure and helpers that the session*.c files share. */

#pragma once

#include "session/session-moves.h"

typedef enum
{
  AFFRAY_SESSION_SIGNAL_MOVE_REQUESTED,
  AFFRAY_SESSION_SIGNAL_FIGURE_PICKED,
  AFFRAY_SESSION_SIGNAL_ARRANGED,
  AFFRAY_SESSION_SIGNAL_POPULATE_MENU,
  AFFRAY_SESSION_SIGNAL_MOVED,
  AFFRAY_SESSION_SIGNAL_STATE_CHANGED,
  AFFRAY_SESSION_SIGNAL_CHANGED,
  AFFRAY_SESSION_SIGNAL_DROP_TARGET_CHANGED,
  AFFRAY_SESSION_SIGNAL_GRAB_MOVED,
  AFFRAY_SESSION_SIGNAL_ANIMATIONS_FINISHED,
  AFFRAY_SESSION_SIGNAL_PRESENTATION_CHANGED,
  AFFRAY_SESSION_N_SIGNALS
} AffraySessionSignal;

/* Why the last requested move was not played. */
typedef struct
{
  char *message;             /* (owned) (nullable): %NULL for no error */
  AffrayRefusedMove refused; /* its refusal is %AFFRAY_REFUSAL_NONE unless the rules refused */
  bool secret;
  GArray *rulings[AFFRAY_N_RULING_KINDS]; /* (owned) (nullable) (element-type AffrayMove) */
} AffraySessionError;

struct _AffraySession
{
  GObject parent_instance;

  AffrayBattle *battle;
  AffraySessionMode mode;
  bool allow_gm_commands;
  GSimpleActionGroup *actions;
  GMenuModel *controls; /* (nullable) */
  GPtrArray *grabs;     /* (element-type AffrayGrab): oldest first */
  guint dwell_timeout_id;
  AffrayFigureList gm_selection, table_selection;

  /* The battle as of the last Battle::moved, to compare with at the next */
  AffrayBattleState *state; /* (owned) (nullable) */
  guint state_index, done_count, public_move_count;
  bool table_views_history;

  /* Separate, so that a secret step or error does not replace @table_error */
  AffraySessionError gm_error, table_error;
  char *shown_roll; /* (nullable): a caption that lasts as long as @table_error would */

  /* Options of the next move */
  AffrayAttackType selected_attack_type; /* %AFFRAY_ATTACK_TYPE_NONE for the figure's default */
  AffrayAttackType last_attack_types[AFFRAY_MAX_FIGURES]; /* by figure id, up to @state_index */
  bool unaware;
  bool inverts_split; /* toggled by the action "other-way" */
  AffrayRankSet ranks;

  /* Lessons */
  char *caption; /* (nullable) */
  AffrayCaptionStyle caption_style;
  AffrayPresentation presentation;
  AffrayTransition *interim; /* (nullable): the transition whose first beat is shown */
};

/* session.c */

void affray_session_emit_signal (AffraySession *self, AffraySessionSignal signal);
/* Updates the actions, and emits `changed`. */
void affray_session_emit_changed (AffraySession *self);
void affray_session_emit_arranged (AffraySession *self, AffrayFigureId figure,
                                   AffrayDropTarget drop_target);
/* Returns: whether a handler has prevented @move from being played */
bool affray_session_emit_move_requested (AffraySession *self, const AffrayMove *move);
/* Returns to the latest state. Call it before a commit, so that the table does not see a jump. */
void affray_session_show_present (AffraySession *self);

/* session-errors.c */

/* @error: (transfer full) */
void affray_session_take_error (AffraySession *self, AffraySessionError error);
/* Returns: (transfer none): the game master's error, else the table's, which may be empty */
const AffraySessionError *affray_session_get_error (AffraySession *self);
/* Whether a view for @role may explain or overrule that error. */
bool affray_session_offers_error (AffraySession *self, AffrayRole role);
/* @secret: whether the cause is hidden from the table, whose error is then kept */
void affray_session_clear_errors (AffraySession *self, bool secret);

/* session-visibility.c */

/* Compares @a and @b, ignoring figures off the board and the secret fields of the others. */
bool affray_session_are_states_equal_for_table (AffraySession *self, const AffrayBattleState *a,
                                                const AffrayBattleState *b);
guint affray_session_count_public_moves (AffraySession *self, guint state_index);
/* Whether the table can distinguish the viewed state from the latest. */
bool affray_session_has_later_public_changes (AffraySession *self);
/* Returns: (transfer full) (nullable): the last public transition between the two states, if all
 * such transitions belong to one undo step */
AffrayTransition *affray_session_dup_single_public_step (AffraySession *self, guint first_index,
                                                         guint last_index);

/* session-attack-type.c */

void affray_session_update_last_attack_types (AffraySession *self);
/* Whether the figure and its target decide between an attack and a shot. */
bool affray_session_infers_attack_type (AffraySession *self);
/* The attack type that @intent names, else the selected one, else the default of @figure.
 * @figure: may be %AFFRAY_NO_FIGURE */
AffrayAttackType affray_session_get_intent_attack_type (AffraySession *self, AffrayFigureId figure,
                                                        AffrayIntent intent);
/* The state of the action "attack-type". */
AffrayAttackType affray_session_get_displayed_attack_type (AffraySession *self);

/* session-moves.c */

bool affray_session_allows_move (AffraySession *self, AffrayRole role, const AffrayMove *move);
/* Like affray_session_request_moves(), with no role check. */
bool affray_session_play_moves (AffraySession *self, const AffrayMove *moves, guint move_count);
/* Whether @figure can either peel @target off its gang or join the fight without splitting it. */
bool affray_can_choose_split (const AffrayPosition *position, AffrayFigureId figure,
                              AffrayFigureId target);

/* session-grabs.c */

/* Returns: (transfer none) (nullable): the newest grab that the table sees */
const AffrayGrab *affray_session_get_last_public_grab (AffraySession *self);
/* Ends the grabs whose figure has changed location, and recomputes the others' previews.
 * @before: (nullable): the position in which they were last validated; %NULL ends them all */
void affray_session_revalidate_grabs (AffraySession *self, const AffrayPosition *before);
void affray_grab_free (AffrayGrab *grab);

/* selection.c */

/* Deselects the figures that have entered or left the board, or can no longer be selected.
 * @before: (nullable): the position in which they were last validated; %NULL deselects them all */
void affray_session_revalidate_selections (AffraySession *self, const AffrayPosition *before);
/* Clears each selection that has the figure or the target of one of @moves. Emits no signal. */
void affray_session_clear_used_selections (AffraySession *self, const AffrayMove *moves,
                                           guint move_count);

/* group-moves.c */

/* The moves of a drop: one for each figure in the group of @grab, or else one for each target that
 * is selected with @drop_target. They are not validated.
 * Returns: (transfer full) (element-type AffrayMove): never empty */
GArray *affray_session_make_drop_moves (AffraySession *self, const AffrayGrab *grab,
                                        AffrayDropTarget drop_target);
/* A dry run of those moves for a drop on @target, up to the first refusal or @move_limit. */
AffrayDropHint affray_session_compute_drop_hint (AffraySession *self, const AffrayGrab *grab,
                                                 AffrayFigureId target, guint move_limit);
/* The acting figure, which there must be, and all that follow it in its stage pass. */
void affray_session_pass_stage (AffraySession *self);

/* session-actions.c */

void affray_session_add_actions (AffraySession *self);
void affray_session_update_actions (AffraySession *self);
