/* The instance structure of AffrayBoard, and the functions that its parts share. */

#pragma once

#include "scene/callout.h"
#include "session/selection.h"
#include "widgets/board.h"
#include "widgets/figure-widget.h"
#include "widgets/touch-tracker.h"

#define AFFRAY_N_SLOT_LINES (AFFRAY_LOCATION_RESERVE + 1)

constexpr GdkModifierType AFFRAY_EXTEND_SELECTION_MASK = GDK_SHIFT_MASK | GDK_CONTROL_MASK;

/* A mouse button or a touch that is down on an AffrayBoardButton. */
typedef struct
{
  AffrayDropTarget target;
  AffrayPoint start;
  bool is_touch;
  GdkEventSequence *sequence; /* (nullable): %NULL for the mouse */
  bool extends_selection;     /* Shift or Control was down */
  bool had_held_figure;       /* a figure was waiting for its target when it began */
  bool has_grab;
  bool is_drag;
} AffrayPress;

typedef struct
{
  GtkWidget *widget; /* (nullable) (not owned): exists during the drag */
  AffrayRect rect;
  AffrayFigureList kept_figures; /* selected before a drag that extends the selection */
} AffrayRubberBand;

typedef struct
{
  GtkWidget *core_rule;  /* (nullable) (not owned) */
  AffraySprite *callout; /* (nullable) (not owned) */
  AffrayMark last_mark;  /* that the key explained */
} AffrayBoardHelp;

struct _AffrayBoard
{
  GtkWidget parent_instance;

  AffraySession *session;
  AffrayRole role;
  AffraySeating seating;
  /* (nullable) until the first allocation: the final layout, which input uses during animations */
  AffrayScene *scene;

  /* board-figures.c */
  AffrayBattle *battle;                            /* whose lines are observed */
  AffrayFigureWidget *figures[AFFRAY_MAX_FIGURES]; /* (nullable) (not owned): by figure id */

  /* board-animation.c */
  /* The parent of the plates and traces, since GTK visits each sibling to add or remove one. */
  AffraySprite *ground;
  GPtrArray *plates;    /* (element-type AffraySprite) (not owned) */
  AffraySprite *traces; /* (nullable) (not owned): see scene/traces.h */
  GQueue keyframes;
  guint keyframe_timeout_id;

  /* board-impacts.c */
  AffraySprite *impact_halos, *impact_amounts; /* (nullable) (not owned) */

  /* board-overlays.c */
  GPtrArray *overlays; /* (element-type AffraySprite): removing one unparents it */
  AffrayBoardButton *slots[AFFRAY_N_SIDES][AFFRAY_N_SLOT_LINES];

  /* board-input.c and board-focus.c */
  AffrayFigureId held; /* grabbed by a click or a key, and waiting for its target */
  guint press_count;
  AffrayTouchTracker *touch_tracker; /* (not owned) */
  AffrayPoint pointer;
  bool focus_visible;

  /* board-selection.c */
  AffrayRubberBand rubber_band;

  /* board-help.c */
  AffrayBoardHelp help;

  /* board-menu.c */
  GtkPopover *menu; /* (nullable) */
  AffrayFigureId menu_figure;
  guint discard_id;
};

/* board.c */

AffrayAudience affray_board_get_audience (AffrayBoard *self);
/* Returns: (transfer none) */
const AffrayPalette *affray_board_get_palette (AffrayBoard *self);
/* @interim: (nullable): a position to lay out in place of that of @state
 * Returns: (transfer full): a scene with this board's size and options */
AffrayScene *affray_board_create_scene (AffrayBoard *self, AffrayBattleState *state,
                                        AffrayPosition *interim);
/* In milliseconds; 0 while animations are disabled or the board is unmapped. */
guint affray_board_get_beat_duration (AffrayBoard *self);

/* board-figures.c */

/* Observes the lines of the session's battle, and gives each visible figure a widget. */
void affray_board_bind_battle (AffrayBoard *self);
void affray_board_unbind_battle (AffrayBoard *self);

/* board-animation.c */

/* Plays the beats of @request, from @previous to the board's scene. */
void affray_board_animate (AffrayBoard *self, AffrayScene *previous,
                           const AffrayAnimationRequest *request);
/* Discards the remaining beats, and moves everything to the board's scene in @duration ms. */
void affray_board_skip_animation (AffrayBoard *self, guint duration);
/* Ends the running animation in the board's scene, or else shows that at once. */
void affray_board_retarget_animation (AffrayBoard *self);
void affray_board_clear_keyframes (AffrayBoard *self);

/* board-impacts.c. Durations are in milliseconds. */

/* Does nothing if the same impacts are already shown. */
void affray_board_show_impacts (AffrayBoard *self, const AffrayScene *scene, guint duration);
void affray_board_hide_impacts (AffrayBoard *self, guint duration);

/* board-overlays.c */

void affray_board_init_overlays (AffrayBoard *self);
/* Each of these also does what those after it do. */
void affray_board_update_overlays (AffrayBoard *self);
void affray_board_update_marks (AffrayBoard *self);
void affray_board_update_drags (AffrayBoard *self);

/* board-input.c. Points are in the board's coordinates. */

void affray_board_init_input (AffrayBoard *self);
void affray_board_begin_press (AffrayBoard *self, AffrayPress *press);
void affray_board_update_press (AffrayBoard *self, AffrayPress *press, AffrayPoint point);
void affray_board_end_press (AffrayBoard *self, AffrayPress *press, AffrayPoint point);
void affray_board_cancel_press (AffrayBoard *self, AffrayPress *press);
bool affray_board_is_palm (AffrayBoard *self, const AffrayPress *press);
/* Handles a click, a tap or Enter on a figure or a slot. */
void affray_board_activate_target (AffrayBoard *self, AffrayDropTarget target);
void affray_board_hold_figure (AffrayBoard *self, AffrayFigureId figure, AffrayIntent intent);
/* Returns: the figure that was waiting for its target, or %AFFRAY_NO_FIGURE */
AffrayFigureId affray_board_release_held_figure (AffrayBoard *self);
/* Cancels the grabs that began on this board. Returns whether there were any. */
bool affray_board_cancel_grabs (AffrayBoard *self);
/* Previews the held figure, if there is one, on @target. */
void affray_board_preview_held_figure (AffrayBoard *self, AffrayDropTarget target);

/* board-selection.c */

void affray_board_init_selection (AffrayBoard *self);
void affray_board_allocate_rubber_band (AffrayBoard *self);
void affray_board_toggle_selected (AffrayBoard *self, AffrayFigureId figure);
/* Adds @figure and its copies to the selection. */
void affray_board_select_copies (AffrayBoard *self, AffrayFigureId figure);

/* board-help.c */

/* Call it once the board has its session. */
void affray_board_init_help (AffrayBoard *self);
void affray_board_allocate_core_rule (AffrayBoard *self, int width, int height);
/* Returns whether it was shown. */
bool affray_board_hide_core_rule (AffrayBoard *self);
/* Replaces the callout, which lasts until the overlays are next updated.
 * @callout: (transfer full) (nullable) */
void affray_board_show_callout (AffrayBoard *self, AffrayCallout *callout);
/* Shows a callout for the mark at @point, and returns whether there is one.
 * @is_on_token: only a badge counts, since a long press elsewhere on a token opens its menu */
bool affray_board_explain_mark (AffrayBoard *self, AffrayPoint point, bool is_on_token);

/* board-focus.c */

/* The focus ring shows from the first navigation key until the next click. GTK's own would show at
 * any shortcut, and time out while a player thinks. */
void affray_board_set_focus_visible (AffrayBoard *self, bool visible);
gboolean affray_board_move_focus (GtkWidget *widget, GtkDirectionType direction);
/* Focuses the figure that is up, or else the first one. */
gboolean affray_board_focus_turn (GtkWidget *widget);

/* board-menu.c */

void affray_board_class_add_menu_actions (GtkWidgetClass *klass);
void affray_board_open_menu (AffrayBoard *self, AffrayFigureId figure);
void affray_board_discard_menu (AffrayBoard *self);
