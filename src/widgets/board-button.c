#include "widgets/board-private.h"

#include "widgets/triggers.h"

typedef struct
{
  AffrayDropTarget target;
  char *label, *description;

  bool is_pressed;
  AffrayPress press;
  guint long_press_id;
} AffrayBoardButtonPrivate;

G_DEFINE_TYPE_WITH_PRIVATE (AffrayBoardButton, affray_board_button, AFFRAY_TYPE_SPRITE)

static AffrayBoardButtonPrivate *
get_private (AffrayBoardButton *self)
{
  return affray_board_button_get_instance_private (self);
}

static AffrayBoard *
get_board (AffrayBoardButton *self)
{
  return AFFRAY_BOARD (gtk_widget_get_parent (GTK_WIDGET (self)));
}

/* The gesture's own points are relative to this widget, which moves during the drag. So the
 * current event's position is converted from the surface to the board. */
static AffrayPoint
get_event_point (AffrayBoardButton *self, GtkGesture *gesture)
{
  GdkEvent *event = gtk_event_controller_get_current_event (GTK_EVENT_CONTROLLER (gesture));
  GtkNative *native = gtk_widget_get_native (GTK_WIDGET (self));
  AffrayPoint position, shadow;
  graphene_point_t point;

  gtk_native_get_surface_transform (native, &shadow.x, &shadow.y);
  if (event == nullptr || !gdk_event_get_position (event, &position.x, &position.y) ||
      !gtk_widget_compute_point (
          GTK_WIDGET (native), GTK_WIDGET (get_board (self)),
          &GRAPHENE_POINT_INIT (position.x - shadow.x, position.y - shadow.y), &point))
    return get_private (self)->press.start;

  return (AffrayPoint){ point.x, point.y };
}

/* A second touch on the same widget ends the gesture, and its release begins the gesture again.
 * Only the event type distinguishes those from a real press or release. */
static bool
has_event_type (GtkGesture *gesture, GdkEventType button_type, GdkEventType touch_type)
{
  GdkEvent *event = gtk_event_controller_get_current_event (GTK_EVENT_CONTROLLER (gesture));

  return event != nullptr && (gdk_event_get_event_type (event) == button_type ||
                              gdk_event_get_event_type (event) == touch_type);
}

/* Returns whether a press was active. */
static bool
end_press (AffrayBoardButton *self)
{
  AffrayBoardButtonPrivate *priv = get_private (self);
  bool was_pressed = priv->is_pressed;

  g_clear_handle_id (&priv->long_press_id, g_source_remove);
  priv->is_pressed = false;

  return was_pressed;
}

static void
cancel_press (AffrayBoardButton *self)
{
  if (end_press (self))
    affray_board_cancel_press (get_board (self), &get_private (self)->press);
}

static void
on_long_press (gpointer data)
{
  AffrayBoardButton *self = data;
  AffrayBoardButtonPrivate *priv = get_private (self);

  priv->long_press_id = 0;

  if (affray_board_is_palm (get_board (self), &priv->press))
    {
      cancel_press (self);
      return;
    }

  /* A menu would take the input from other users who are dragging. */
  if (priv->press.is_drag || get_board (self)->press_count > 1)
    return;

  cancel_press (self);
  if (!affray_board_explain_mark (get_board (self), priv->press.start, true))
    affray_board_open_menu (get_board (self), priv->press.target.target);
}

static void
on_drag_begin (AffrayBoardButton *self, double, double, GtkGesture *gesture)
{
  AffrayBoardButtonPrivate *priv = get_private (self);
  GdkEvent *event = gtk_event_controller_get_current_event (GTK_EVENT_CONTROLLER (gesture));
  guint delay;

  if (!has_event_type (gesture, GDK_BUTTON_PRESS, GDK_TOUCH_BEGIN))
    return;

  gtk_gesture_set_state (gesture, GTK_EVENT_SEQUENCE_CLAIMED);

  if (gdk_event_triggers_context_menu (event))
    {
      affray_board_open_menu (get_board (self), priv->target.target);
      gtk_event_controller_reset (GTK_EVENT_CONTROLLER (gesture));
      return;
    }

  if (gtk_gesture_single_get_current_button (GTK_GESTURE_SINGLE (gesture)) != GDK_BUTTON_PRIMARY)
    return;

  priv->is_pressed = true;
  priv->press =
      (AffrayPress){ priv->target, get_event_point (self, gesture),
                     gdk_event_get_event_type (event) == GDK_TOUCH_BEGIN,
                     gdk_event_get_event_sequence (event),
                     gdk_event_get_modifier_state (event) & AFFRAY_EXTEND_SELECTION_MASK };
  affray_board_begin_press (get_board (self), &priv->press);

  if (priv->press.is_touch)
    {
      g_object_get (gtk_widget_get_settings (GTK_WIDGET (self)), "gtk-long-press-time", &delay,
                    nullptr);
      priv->long_press_id = g_timeout_add_once (delay, on_long_press, self);
    }
}

static void
on_drag_update (AffrayBoardButton *self, double, double, GtkGesture *gesture)
{
  AffrayBoardButtonPrivate *priv = get_private (self);

  if (priv->is_pressed && affray_board_is_palm (get_board (self), &priv->press))
    cancel_press (self);
  else if (priv->is_pressed)
    affray_board_update_press (get_board (self), &priv->press, get_event_point (self, gesture));
}

static void
on_drag_end (AffrayBoardButton *self, double, double, GtkGesture *gesture)
{
  AffrayPress press = get_private (self)->press; /* the drop may destroy this widget */

  if (!has_event_type (gesture, GDK_BUTTON_RELEASE, GDK_TOUCH_END) ||
      affray_board_is_palm (get_board (self), &press))
    cancel_press (self);
  else if (end_press (self))
    affray_board_end_press (get_board (self), &press, get_event_point (self, gesture));
}

static void
activate_target (GtkWidget *widget, const char *, GVariant *)
{
  AffrayBoardButton *self = AFFRAY_BOARD_BUTTON (widget);

  affray_board_set_focus_visible (get_board (self), true);
  affray_board_activate_target (get_board (self), get_private (self)->target);
}

static void
open_menu (GtkWidget *widget, const char *, GVariant *)
{
  AffrayBoardButton *self = AFFRAY_BOARD_BUTTON (widget);

  affray_board_open_menu (get_board (self), get_private (self)->target.target);
}

static void
affray_board_button_unmap (GtkWidget *widget)
{
  cancel_press (AFFRAY_BOARD_BUTTON (widget));

  GTK_WIDGET_CLASS (affray_board_button_parent_class)->unmap (widget);
}

static void
affray_board_button_finalize (GObject *object)
{
  AffrayBoardButtonPrivate *priv = get_private (AFFRAY_BOARD_BUTTON (object));

  g_free (priv->label);
  g_free (priv->description);

  G_OBJECT_CLASS (affray_board_button_parent_class)->finalize (object);
}

static void
affray_board_button_class_init (AffrayBoardButtonClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = affray_board_button_finalize;
  widget_class->unmap = affray_board_button_unmap;

  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_BUTTON);
  gtk_widget_class_install_action (widget_class, "button.activate", nullptr, activate_target);
  gtk_widget_class_install_action (widget_class, "menu.popup", nullptr, open_menu);

  affray_keys_bind_activators (widget_class, "button.activate");
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Menu, 0, "menu.popup", nullptr);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_F10, GDK_SHIFT_MASK, "menu.popup",
                                       nullptr);
}

static void
affray_board_button_init (AffrayBoardButton *self)
{
  GtkGesture *drag = gtk_gesture_drag_new ();

  gtk_gesture_single_set_button (GTK_GESTURE_SINGLE (drag), 0);
  g_signal_connect_swapped (drag, "drag-begin", G_CALLBACK (on_drag_begin), self);
  g_signal_connect_swapped (drag, "drag-update", G_CALLBACK (on_drag_update), self);
  g_signal_connect_swapped (drag, "drag-end", G_CALLBACK (on_drag_end), self);
  g_signal_connect_swapped (drag, "cancel", G_CALLBACK (cancel_press), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (drag));
  gtk_widget_set_focusable (GTK_WIDGET (self), true);
  gtk_widget_set_can_target (GTK_WIDGET (self), true);
}

AffrayDropTarget
affray_board_button_get_target (AffrayBoardButton *self)
{
  return get_private (self)->target;
}

void
affray_board_button_set_target (AffrayBoardButton *self, AffrayDropTarget target)
{
  get_private (self)->target = target;
}

static void
update_text (AffrayBoardButton *self, GtkAccessibleProperty property, char **field,
             const char *text)
{
  if (g_strcmp0 (*field, text) == 0)
    return;

  g_free (*field);
  *field = g_strdup (text);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), property, text, -1);
}

void
affray_board_button_set_text (AffrayBoardButton *self, const char *label, const char *description)
{
  AffrayBoardButtonPrivate *priv = get_private (self);

  update_text (self, GTK_ACCESSIBLE_PROPERTY_LABEL, &priv->label, label);
  update_text (self, GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, &priv->description, description);
}
