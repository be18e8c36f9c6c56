/* Drag, tap and keyboard input. Each begins a grab, sets its drop target and drops it. */

#include "widgets/board-private.h"

#include "widgets/triggers.h"

constexpr int DRAG_THRESHOLD = 3;
/* The maximum movement during a tap, in pixels. */
constexpr int TAP_TOLERANCE = 20;
/* In a token's radii. Fingers on two tokens that touch are about 2 apart. */
constexpr double PALM_DISTANCE = 1.7;

/* The session may end a grab at any time, so no pointer to one is stored. */
static AffrayGrab *
find_own_grab (AffrayBoard *self, AffrayFigureId figure)
{
  AffrayGrab *grab = affray_session_find_grab (self->session, figure);

  return grab != nullptr && grab->owner == self ? grab : nullptr;
}

static AffrayGrab *
get_held_grab (AffrayBoard *self)
{
  AffrayGrab *grab = find_own_grab (self, self->held);

  return grab != nullptr && !grab->dragged ? grab : nullptr;
}

AffrayFigureId
affray_board_release_held_figure (AffrayBoard *self)
{
  AffrayGrab *held_grab = get_held_grab (self);
  AffrayFigureId figure = held_grab != nullptr ? held_grab->figure : AFFRAY_NO_FIGURE;

  self->held = AFFRAY_NO_FIGURE;
  if (held_grab != nullptr)
    affray_session_cancel_grab (self->session, held_grab);

  return figure;
}

void
affray_board_hold_figure (AffrayBoard *self, AffrayFigureId figure, AffrayIntent intent)
{
  affray_board_release_held_figure (self);
  if (affray_session_begin_grab (self->session, self, self->role, figure, intent) != nullptr)
    self->held = figure;
}

bool
affray_board_cancel_grabs (AffrayBoard *self)
{
  bool had_grabs = false;

  self->held = AFFRAY_NO_FIGURE;

  for (guint i = affray_session_get_grab_count (self->session); i-- > 0;)
    if (affray_session_get_grab (self->session, i)->owner == self)
      {
        affray_session_cancel_grab (self->session, affray_session_get_grab (self->session, i));
        had_grabs = true;
      }

  return had_grabs;
}

void
affray_board_activate_target (AffrayBoard *self, AffrayDropTarget target)
{
  AffrayGrab *held_grab = get_held_grab (self);

  if (self->scene == nullptr ||
      (!target.at_slot && affray_scene_get_figure (self->scene, target.target) == nullptr))
    return;

  if (held_grab != nullptr)
    {
      self->held = AFFRAY_NO_FIGURE;
      affray_session_set_drop_target (
          self->session, held_grab,
          affray_session_resolve_target (self->session, self->scene, held_grab, target));
      affray_session_drop_grab (self->session, held_grab);
    }
  else if (!target.at_slot)
    {
      affray_board_hold_figure (self, target.target, AFFRAY_INTENT_DROP);
      affray_session_pick_figure (self->session, target.target);
    }
}

static bool
grab_pressed_figure (AffrayBoard *self, const AffrayPress *press)
{
  return !press->target.at_slot &&
         affray_scene_get_figure (self->scene, press->target.target) != nullptr &&
         affray_session_begin_grab (self->session, self, self->role, press->target.target,
                                    AFFRAY_INTENT_DROP) != nullptr;
}

void
affray_board_begin_press (AffrayBoard *self, AffrayPress *press)
{
  AffrayFigureId nearest = AFFRAY_NO_FIGURE;

  self->press_count++;
  if (self->scene == nullptr)
    return;

  affray_board_set_focus_visible (self, false);

  /* The touch areas of small tokens overlap. During an animation, only the widget under the
   * pointer identifies the figure. The animation is then finished, so that targets are drawn at
   * their final coordinates. */
  if (self->keyframe_timeout_id == 0)
    nearest = affray_scene_find_figure (self->scene, press->start);
  else
    affray_board_skip_animation (self, affray_board_get_beat_duration (self) / 2);

  if (!press->target.at_slot && nearest != AFFRAY_NO_FIGURE)
    press->target.target = nearest;

  if (!press->target.at_slot)
    gtk_widget_grab_focus (GTK_WIDGET (self->figures[press->target.target]));

  if (press->extends_selection && !press->target.at_slot &&
      affray_session_can_select (self->session))
    {
      affray_board_toggle_selected (self, press->target.target);
      return;
    }

  press->had_held_figure = get_held_grab (self) != nullptr;
  press->has_grab = !press->had_held_figure && grab_pressed_figure (self, press);
}

void
affray_board_update_press (AffrayBoard *self, AffrayPress *press, AffrayPoint point)
{
  AffrayDropTarget target;
  AffrayGrab *grab;

  if (self->scene == nullptr)
    return;

  if (!press->is_drag)
    {
      if (affray_point_distance (point, press->start) <=
          (press->is_touch || !press->has_grab ? TAP_TOLERANCE : DRAG_THRESHOLD))
        return;

      press->is_drag = true;
      if (press->had_held_figure && press->target.target == self->held)
        {
          self->held = AFFRAY_NO_FIGURE;
          press->has_grab = true;
        }
      else if (press->had_held_figure)
        {
          affray_board_release_held_figure (self);
          press->has_grab = grab_pressed_figure (self, press);
        }
    }

  grab = press->has_grab ? find_own_grab (self, press->target.target) : nullptr;
  if (grab == nullptr)
    {
      press->has_grab = false;
      return;
    }

  affray_session_move_grab (self->session, grab, point);
  target = affray_session_resolve_point (self->session, self->scene, grab, point);
  if (affray_board_get_beat_duration (self) > 0)
    affray_session_hover_drop_target (self->session, grab, target);
  else
    affray_session_set_drop_target (self->session, grab, target);
}

bool
affray_board_is_palm (AffrayBoard *self, const AffrayPress *press)
{
  const AffrayFigureLayout *figure_layout =
      self->scene != nullptr ? affray_scene_get_figure (self->scene, press->target.target)
                             : nullptr;

  return figure_layout != nullptr &&
         affray_touch_tracker_is_palm (self->touch_tracker, press->sequence,
                                       PALM_DISTANCE * figure_layout->appearance.radius);
}

void
affray_board_cancel_press (AffrayBoard *self, AffrayPress *press)
{
  AffrayGrab *grab = press->has_grab ? find_own_grab (self, press->target.target) : nullptr;

  self->press_count--;
  if (grab != nullptr)
    affray_session_cancel_grab (self->session, grab);
}

void
affray_board_end_press (AffrayBoard *self, AffrayPress *press, AffrayPoint point)
{
  AffrayGrab *grab;

  affray_board_update_press (self, press, point);

  /* A tap during other touches is probably palm contact. */
  if (!press->is_drag && !affray_touch_tracker_is_isolated (self->touch_tracker, press->sequence))
    {
      affray_board_cancel_press (self, press);
      return;
    }

  grab = press->has_grab ? find_own_grab (self, press->target.target) : nullptr;
  self->press_count--;

  if (grab == nullptr)
    {
      if (!press->is_drag && !press->has_grab &&
          (press->had_held_figure ||
           affray_session_get_mode (self->session) == AFFRAY_SESSION_MODE_POINT))
        affray_board_activate_target (self, press->target);
    }
  else if (grab->drop_target.target != AFFRAY_NO_FIGURE || grab->drop_target.at_slot ||
           affray_point_distance (point, press->start) > TAP_TOLERANCE)
    {
      affray_session_drop_grab (self->session, grab);
    }
  else
    {
      /* A tap that began with no held figure never makes a move, because it may be palm contact. */
      affray_session_cancel_grab (self->session, grab);
      if (press->is_touch && affray_session_get_selection (self->session, self->role)->len > 0)
        affray_board_toggle_selected (self, press->target.target);
      else
        affray_board_hold_figure (self, press->target.target, AFFRAY_INTENT_DROP);
    }
}

static void
on_motion (AffrayBoard *self, double x, double y)
{
  AffrayGrab *held_grab = get_held_grab (self);

  /* GTK repeats the last motion event after each layout, which must not replace a drop target
   * that was set by keyboard. */
  if (x == self->pointer.x && y == self->pointer.y)
    return;

  self->pointer = (AffrayPoint){ x, y };
  if (held_grab != nullptr && self->scene != nullptr)
    affray_session_set_drop_target (
        self->session, held_grab,
        affray_session_resolve_point (self->session, self->scene, held_grab, self->pointer));
}

/* The point is outside every figure and slot widget: on a plate or on the background. */
static void
on_click (AffrayBoard *self, int, double x, double y, GtkEventController *click)
{
  AffrayGrab *held_grab = get_held_grab (self);
  GdkEvent *event = gtk_event_controller_get_current_event (click);

  affray_board_set_focus_visible (self, false);

  if (self->scene == nullptr || event == nullptr ||
      !affray_touch_tracker_is_isolated (self->touch_tracker, gdk_event_get_event_sequence (event)))
    return;

  if (held_grab == nullptr)
    {
      if (!(gdk_event_get_modifier_state (event) & AFFRAY_EXTEND_SELECTION_MASK))
        affray_session_clear_selection (self->session, self->role);
      return;
    }

  self->held = AFFRAY_NO_FIGURE;
  affray_session_set_drop_target (
      self->session, held_grab,
      affray_session_resolve_point (self->session, self->scene, held_grab, (AffrayPoint){ x, y }));
  affray_session_drop_grab (self->session, held_grab);
}

static gboolean
on_escape (GtkWidget *widget, GVariant *, gpointer)
{
  AffrayBoard *self = AFFRAY_BOARD (widget);

  return affray_board_cancel_grabs (self) ||
         affray_session_clear_selection (self->session, self->role);
}

void
affray_board_init_input (AffrayBoard *self)
{
  GtkEventController *motion = gtk_event_controller_motion_new ();
  GtkEventController *click = GTK_EVENT_CONTROLLER (gtk_gesture_click_new ());
  GtkEventController *keys = gtk_shortcut_controller_new ();

  self->touch_tracker = affray_touch_tracker_attach (GTK_WIDGET (self));

  g_signal_connect_swapped (motion, "motion", G_CALLBACK (on_motion), self);
  g_signal_connect_swapped (click, "released", G_CALLBACK (on_click), self);
  gtk_event_controller_set_propagation_phase (click, GTK_PHASE_TARGET);
  affray_keys_add (keys, "Escape", gtk_callback_action_new (on_escape, nullptr, nullptr));

  gtk_widget_add_controller (GTK_WIDGET (self), motion);
  gtk_widget_add_controller (GTK_WIDGET (self), click);
  gtk_widget_add_controller (GTK_WIDGET (self), keys);
}

void
affray_board_preview_held_figure (AffrayBoard *self, AffrayDropTarget target)
{
  AffrayGrab *held_grab = get_held_grab (self);

  if (held_grab != nullptr)
    affray_session_set_drop_target (
        self->session, held_grab,
        affray_session_resolve_target (self->session, self->scene, held_grab, target));
}
