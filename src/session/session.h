/* The interaction state that all views of a battle share: grabs, previews, the caption, the last
 * refusal and the options of the next choice. It turns input into moves and uses no GTK.
 *
 * Signals for the controller:
 *   gboolean move-requested (AffraySession *, const AffrayMove *)
 *       A user requested a move, legal or not. Return %TRUE to prevent it from being played.
 *   void figure-picked (AffraySession *, int figure)
 *       In %AFFRAY_SESSION_MODE_POINT and %AFFRAY_SESSION_MODE_WATCH, a user activated @figure.
 *   void arranged (AffraySession *, int figure, const AffrayDropTarget *)
 *       In %AFFRAY_SESSION_MODE_ARRANGE, a user dropped @figure.
 *   void populate-menu (AffraySession *, int figure, GMenu *section)
 *       The menu of @figure is about to open in the game master's view. Append to @section.
 *   void moved (AffraySession *, const AffrayStateChange *)
 *       Forwards Battle::moved. Also emitted, with no transition, when the battle is replaced.
 *
 * Signals for views:
 *   void state-changed (AffraySession *, const AffrayAnimationRequest *)
 *       affray_session_get_state() returns another state.
 *   void changed (AffraySession *)
 *       A grab, the caption or a lesson's markers changed.
 *   void drop-target-changed (AffraySession *)
 *       Only the drop target of a grab changed, and not yet its preview.
 *   void grab-moved (AffraySession *)
 *       Only the point of a grab changed.
 *   void animations-finished (AffraySession *)
 *       Views must skip to the end of their animations.
 *   void presentation-changed (AffraySession *)
 *       The controls, the mode or the size of the caption changed.
 *
 * Actions, which a board view inserts under the prefix "session":
 *   advance       pass, hang back or resolve, whichever is due
 *   repeat        repeat the acting figure's last choice or, without an agenda, its last attack
 *   repeat-all    repeat every figure's last choice
 *   pass-stage    the rest of the acting line or the choosing side passes
 *   waive         overrule the last refusal
 *   waive-alternative   the same, with the other of two rulings; see session-moves.h
 *   attack-type (i)     of the next move. Until it is set, its state is the default of the grabbed
 *                 or acting figure.
 *   unaware (b), ranks (u)   options of the next choice, in open engagements; an AffrayRankSet
 *   other-way     for the grabbed figure, peel a target off instead of joining its fight, or the
 *                 reverse
 *   ambush (b)    the foes have the initiative
 *   core-rule (b) every view shows the picture of the core rule
 *   explain-turn-track    every board shows a callout for the turn track
 *   present, resume-here                stop viewing an earlier state */

#pragma once

#include "model/battle.h"
#include "scene/markers.h"

/* What the user of a view may see and do. */
typedef enum
{
  AFFRAY_ROLE_GAME_MASTER, /* secrets and game master commands */
  AFFRAY_ROLE_SHARED,      /* one screen for all: game master commands, but no secrets */
  AFFRAY_ROLE_PLAYERS,     /* only the figures' own moves */
} AffrayRole;

typedef enum
{
  AFFRAY_SESSION_MODE_MOVE,    /* figures are moved under the rules */
  AFFRAY_SESSION_MODE_WATCH,   /* read-only */
  AFFRAY_SESSION_MODE_POINT,   /* a figure can be picked */
  AFFRAY_SESSION_MODE_ARRANGE, /* a set-up: figures are dropped anywhere on their own side */
} AffraySessionMode;

/* What a grabbed figure is over: another figure, a slot of its own side, or nothing. */
typedef struct
{
  AffrayFigureId target;
  bool at_slot;
  AffrayLocation line; /* valid if @at_slot */
} AffrayDropTarget;

#define AFFRAY_DROP_TARGET_NONE ((AffrayDropTarget) { .target = AFFRAY_NO_FIGURE })

/* The move that dropping a grab requests. */
typedef enum
{
  AFFRAY_INTENT_DROP, /* inferred from the drop target and the "attack-type" action */
  AFFRAY_INTENT_ATTACK,
  AFFRAY_INTENT_SHOOT,
  AFFRAY_INTENT_CAST,
  AFFRAY_INTENT_SWITCH,
  AFFRAY_INTENT_AID,
} AffrayIntent;

typedef enum
{
  AFFRAY_CAPTION_STYLE_PLAIN,
  AFFRAY_CAPTION_STYLE_PREVIEW,
  AFFRAY_CAPTION_STYLE_REFUSED,
  AFFRAY_CAPTION_STYLE_PRAISE,
} AffrayCaptionStyle;

typedef struct
{
  char *text;   /* (owned) */
  char *detail; /* (owned) (nullable): a smaller second line */
  AffrayCaptionStyle style;
} AffrayCaptionText;

typedef struct
{
  AffrayMove move;
  AffrayValidationResult validation;
} AffrayRefusedMove;

/* The result of a drop on a figure. */
typedef struct
{
  guint move_limit; /* private: of the dry run, or 0 if there was none */
  bool is_legal;    /* no move of the dry run was refused */
  bool is_switch;
  const char *text; /* (nullable): interned; describes the last move on that figure */
} AffrayDropHint;

/* A figure that is being dragged, or is held for a click on its target. Read-only outside this
 * layer. The session owns it and frees it when it ends, so store the figure's id and call
 * affray_session_find_grab(). */
typedef struct
{
  gpointer owner; /* (not owned): the view in which it began; only compared */
  AffrayRole role;
  AffrayFigureId figure;
  AffrayIntent intent;
  bool dragged;      /* it follows a pointer; otherwise it waits for a click on its target */
  AffrayPoint point; /* in the coordinates of @owner, valid if @dragged */
  AffrayDropTarget drop_target;
  AffrayDropTarget preview_target; /* equals @drop_target once the pointer has rested */
  AffrayPoint dwell_point;         /* private */
  /* (nullable) (element-type AffrayTransition): the result of a drop on @preview_target, which is
   * several moves for a group */
  GPtrArray *preview;
  AffrayRefusedMove refused; /* why there is no @preview */
  char *refusal_message;     /* (nullable): describes @refused */
  AffrayDropHint *hints;     /* private: a cache, by figure id */
} AffrayGrab;

/* Argument of Session::state-changed. Valid only during the emission. */
typedef struct
{
  AffrayTransition *transition; /* (nullable): the transition to animate */
  bool backwards;
  bool from_interim; /* one of its two beats has been played already */
  /* Only secrets changed. A view for the table adopts the new state, and does not touch its
   * animations, its focus or its menu. */
  bool secret;
} AffrayAnimationRequest;

/* Display options that a lesson sets. See the setters at the end of this file. */
typedef struct
{
  bool is_lesson;
  bool previews;
  AffrayMarkers markers; /* holds a reference on its transition */
  double speed;
} AffrayPresentation;

#define AFFRAY_TYPE_SESSION (affray_session_get_type ())
G_DECLARE_FINAL_TYPE (AffraySession, affray_session, AFFRAY, SESSION, GObject)

/* Returns: (transfer full) */
AffraySession *affray_session_new (AffrayBattle *battle);

/* Returns: (transfer none) */
AffrayBattle *affray_session_get_battle (AffraySession *self);
/* Views animate the figures that both battles have, matched by their id in the file. */
void affray_session_set_battle (AffraySession *self, AffrayBattle *battle);
/* Returns: (transfer none): the state to draw: the interim transition's, else the battle's */
AffrayBattleState *affray_session_get_state (AffraySession *self);
/* Returns: (transfer none): the battle's position, regardless of an interim transition */
AffrayPosition *affray_session_get_position (AffraySession *self);

AffraySessionMode affray_session_get_mode (AffraySession *self);
void affray_session_set_mode (AffraySession *self, AffraySessionMode mode);

/* Roles */

AffrayAudience affray_role_get_audience (AffrayRole role);
/* The audience of the scene for @role. Without game master commands it is always the table. */
AffrayAudience affray_session_get_audience (AffraySession *self, AffrayRole role);
/* Game master commands are waivers, falls, placements and the initiative. Allowed by default. */
void affray_session_set_allow_gm_commands (AffraySession *self, bool allowed);
bool affray_session_allows_gm_commands (AffraySession *self, AffrayRole role);

/* Moves */

/* Whether @audience sees a state before the latest. The table does not if only secrets differ. */
bool affray_session_is_viewing_history (AffraySession *self, AffrayAudience audience);
/* Whether the mode is %AFFRAY_SESSION_MODE_MOVE and the table sees the latest state. */
bool affray_session_accepts_moves (AffraySession *self);
bool affray_session_is_move_legal (AffraySession *self, const AffrayMove *move);
/* Requests @move on behalf of the game master. Returns whether it was played. */
bool affray_session_request_move (AffraySession *self, const AffrayMove *move);
/* Like affray_session_request_move(), but returns %FALSE without a refusal if @role may not
 * request @move. */
bool affray_session_request_move_for_role (AffraySession *self, AffrayRole role,
                                           const AffrayMove *move);
/* Returns: (transfer none) (nullable): the last refusal. A public one lasts until the next move or
 * grab that the table sees. */
const AffrayRefusedMove *affray_session_get_refused_move (AffraySession *self);
/* Whether that refusal names a figure that is hidden from the table. */
bool affray_session_is_refusal_secret (AffraySession *self);
/* Whether a view for @role offers to explain that refusal. */
bool affray_session_offers_refusal (AffraySession *self, AffrayRole role);
/* The move that the action "advance" requests. */
AffrayMove affray_session_get_advance_move (AffraySession *self);
bool affray_session_can_repeat (AffraySession *self, AffrayFigureId figure);
/* Without an agenda: the attack on the same opponent again, which moves nobody.
 * @out: (out caller-allocates)
 * Returns: whether @figure has such an attack, and it is legal */
bool affray_session_find_repeated_attack (AffraySession *self, AffrayFigureId figure,
                                          AffrayMove *out);
/* @figure: %AFFRAY_NO_FIGURE for every figure */
void affray_session_repeat_choice (AffraySession *self, AffrayFigureId figure);
/* The state of the action "ranks": the declared strike ranks, or 0 for the figure's own. */
AffrayRankSet affray_session_get_ranks (AffraySession *self);
/* Emits ::figure-picked if the mode allows it. */
void affray_session_pick_figure (AffraySession *self, AffrayFigureId figure);
/* Emits ::populate-menu. */
void affray_session_populate_menu (AffraySession *self, AffrayFigureId figure, GMenu *section);

/* Grabs */

/* Returns: (transfer none) (nullable): %NULL if @figure is grabbed already or is hidden from @role,
 *   or if the mode does not allow grabs */
AffrayGrab *affray_session_begin_grab (AffraySession *self, gpointer owner, AffrayRole role,
                                       AffrayFigureId figure, AffrayIntent intent);
/* Returns: (transfer none) (nullable) */
AffrayGrab *affray_session_find_grab (AffraySession *self, AffrayFigureId figure);
guint affray_session_get_grab_count (AffraySession *self);
/* Returns: (transfer none): index 0 is the oldest */
AffrayGrab *affray_session_get_grab (AffraySession *self, guint index);
bool affray_session_is_grab_visible (AffraySession *self, const AffrayGrab *grab,
                                     AffrayAudience audience);
void affray_session_move_grab (AffraySession *self, AffrayGrab *grab, AffrayPoint point);
void affray_session_set_drop_target (AffraySession *self, AffrayGrab *grab,
                                     AffrayDropTarget drop_target);
/* The same for a dragged grab, but the preview follows only when the pointer rests, so that it does
 * not flash for each figure that the drag passes over. */
void affray_session_hover_drop_target (AffraySession *self, AffrayGrab *grab,
                                       AffrayDropTarget drop_target);
/* Both free @grab. A drop is validated against the position at the time of the call. */
void affray_session_drop_grab (AffraySession *self, AffrayGrab *grab);
void affray_session_cancel_grab (AffraySession *self, AffrayGrab *grab);
/* Whether slots are drop targets for @grab. */
bool affray_session_can_place (AffraySession *self, const AffrayGrab *grab);
/* Whether a drop on @drop_target would be played. */
bool affray_session_can_drop (AffraySession *self, const AffrayGrab *grab,
                              AffrayDropTarget drop_target);
/* Views may call it for every figure, since the grab caches the results. For a large group in a
 * large battle, it checks only the first moves and has no text, unless @grab is over @target. */
AffrayDropHint affray_session_get_drop_hint (AffraySession *self, const AffrayGrab *grab,
                                             AffrayFigureId target);
/* The drop target for @grab at @point of @scene. */
AffrayDropTarget affray_session_resolve_point (AffraySession *self, const AffrayScene *scene,
                                               const AffrayGrab *grab, AffrayPoint point);
/* The drop target for @grab when the user activates the figure or slot @drop_target of @scene. */
AffrayDropTarget affray_session_resolve_target (AffraySession *self, const AffrayScene *scene,
                                                const AffrayGrab *grab,
                                                AffrayDropTarget drop_target);

/* Caption and controls */

/* @out: (out caller-allocates) */
void affray_session_format_caption (AffraySession *self, AffrayAudience audience,
                                    AffrayCaptionText *out);
void affray_caption_text_clear (AffrayCaptionText *self);
/* Sets an error that only the game master sees. */
void affray_session_set_secret_error (AffraySession *self, const char *message);
/* Tells every audience, until the next public move, that @figure has rolled @result. It is not
 * recorded, and does nothing for a figure in reserve. */
void affray_session_show_roll (AffraySession *self, AffrayFigureId figure, const char *result);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (AffrayCaptionText, affray_caption_text_clear)

/* Returns: (transfer none): add to it the actions that the controls name */
GSimpleActionGroup *affray_session_get_actions (AffraySession *self);
/* Returns: (transfer none) (nullable) */
GMenuModel *affray_session_get_controls (AffraySession *self);
/* Buttons beside the caption of every view. Each item has a label and a "session." action, and
 * optionally the string attributes "icon" (replaces the label), "class" (CSS) and "shortcut".
 * A stateful action gets a toggle button.
 * @controls: (nullable) (transfer none): read once */
void affray_session_set_controls (AffraySession *self, GMenuModel *controls);

/* Lessons. Each value persists until it is set again. */

/* Returns: (transfer none) */
const AffrayPresentation *affray_session_get_presentation (AffraySession *self);
/* @text: (nullable): replaces the description of the last move; previews and refusals take
 *   precedence. Lines after the first are the detail. */
void affray_session_set_caption (AffraySession *self, const char *text, AffrayCaptionStyle style);
/* Reserves space for a caption of several sentences, and lets the players' views give whichever
 * game master commands are allowed, since a lesson's battle is nobody's own. */
void affray_session_set_is_lesson (AffraySession *self, bool is_lesson);
/* Whether a grab shows its legal targets and its preview. The default is %TRUE. */
void affray_session_set_previews (AffraySession *self, bool previews);
/* @markers: (transfer none) */
void affray_session_set_markers (AffraySession *self, const AffrayMarkers *markers);
/* Whether the markers hide @mark. */
bool affray_session_hides_mark (AffraySession *self, AffrayMark mark);
/* @speed: a factor; 1 is the default, and 0.25 is slow motion */
void affray_session_set_speed (AffraySession *self, double speed);

/* Shows only the first beat of a two-beat transition adjacent to the battle's state. When the
 * battle next changes, views animate from there.
 * @transition: (nullable) (transfer none): %NULL returns to the battle's state */
void affray_session_show_interim (AffraySession *self, AffrayTransition *transition);
/* Returns: (transfer none) (nullable) */
AffrayTransition *affray_session_get_interim (AffraySession *self);
/* Emits ::animations-finished. */
void affray_session_finish_animations (AffraySession *self);
