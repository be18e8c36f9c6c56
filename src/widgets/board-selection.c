/* Input that changes the session's selection: the rubber band and the keys. Clicks and taps on
 * figures are in board-input.c. */

#include "widgets/board-private.h"

#include "widgets/triggers.h"

#include <adwaita.h>
#include <math.h>

/* In pixels. A shorter drag is a click or a tap. */
constexpr double MIN_RUBBER_BAND_SIZE = 20;

void
affray_board_toggle_selected (AffrayBoard *self, AffrayFigureId figure)
{
  /* A click and then a Shift-click select both figures. */
  AffrayFigureId held = affray_board_release_held_figure (self);

  if (held != AFFRAY_NO_FIGURE && held != figure &&
      !affray_session_is_selected (self->session, self->role, held))
    affray_session_toggle_selected (self->session, self->role, held);

  affray_session_toggle_selected (self->session, self->role, figure);
}

void
affray_board_select_copies (AffrayBoard *self, AffrayFigureId figure)
{
  AffrayFigureList copies;

  affray_board_release_held_figure (self);
  affray_session_list_copies (self->session, figure, &copies);
  affray_session_add_to_selection (self->session, self->role, &copies);
}

/* The rubber band */

void
affray_board_allocate_rubber_band (AffrayBoard *self)
{
  AffrayRect rect = self->rubber_band.rect;
  int width, height;

  if (self->rubber_band.widget == nullptr)
    return;

  gtk_widget_measure (self->rubber_band.widget, GTK_ORIENTATION_HORIZONTAL, -1, &width, nullptr,
                      nullptr, nullptr);
  gtk_widget_measure (self->rubber_band.widget, GTK_ORIENTATION_VERTICAL, -1, &height, nullptr,
                      nullptr, nullptr);
  gtk_widget_size_allocate (self->rubber_band.widget,
                            &(GtkAllocation){ (int) rect.x, (int) rect.y,
                                              MAX ((int) rect.width, width),
                                              MAX ((int) rect.height, height) },
                            -1);
}

static void
begin_rubber_band (AffrayBoard *self, GtkGesture *gesture)
{
  AffrayRubberBand *band = &self->rubber_band;

  gtk_gesture_set_state (gesture, GTK_EVENT_SEQUENCE_CLAIMED);
  affray_board_release_held_figure (self);
  if (gtk_widget_get_focus_child (GTK_WIDGET (self)) == nullptr)
    gtk_widget_grab_focus (GTK_WIDGET (self));

  band->kept_figures.len = 0;
  if (gtk_event_controller_get_current_event_state (GTK_EVENT_CONTROLLER (gesture)) &
      AFFRAY_EXTEND_SELECTION_MASK)
    band->kept_figures = *affray_session_get_selection (self->session, self->role);

  band->widget = g_object_new (ADW_TYPE_BIN, "css-name", "rubberband", "can-target", false,
                               "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, nullptr);
  gtk_widget_set_parent (band->widget, GTK_WIDGET (self));
}

static void
select_in_rubber_band (AffrayBoard *self)
{
  const AffrayRubberBand *band = &self->rubber_band;
  AffrayFigureList figures = band->kept_figures;

  for (guint id = 0; id < self->scene->figure_count; id++)
    {
      const AffrayFigureLayout *figure_layout = &self->scene->figures[id];

      if (figure_layout->visible &&
          affray_rect_contains (affray_rect_grow (band->rect, figure_layout->appearance.radius / 2),
                                figure_layout->center))
        affray_figure_list_add_unique (&figures, id);
    }

  affray_session_set_selection (self->session, self->role, &figures);
}

static void
on_drag_update (AffrayBoard *self, double dx, double dy, GtkGesture *gesture)
{
  AffrayRubberBand *band = &self->rubber_band;
  GdkEventSequence *sequence = gtk_gesture_get_last_updated_sequence (gesture);
  AffrayPoint start;

  if (self->scene == nullptr || !affray_session_can_select (self->session))
    return;

  if (band->widget == nullptr)
    {
      /* A sleeve or a palm is several touches. */
      if (hypot (dx, dy) < MIN_RUBBER_BAND_SIZE ||
          !affray_touch_tracker_is_isolated (self->touch_tracker, sequence))
        return;

      begin_rubber_band (self, gesture);
    }

  gtk_gesture_drag_get_start_point (GTK_GESTURE_DRAG (gesture), &start.x, &start.y);
  band->rect = (AffrayRect){ start.x + MIN (dx, 0), start.y + MIN (dy, 0), fabs (dx), fabs (dy) };
  gtk_widget_queue_allocate (GTK_WIDGET (self));
  select_in_rubber_band (self);
}

static void
on_drag_end (AffrayBoard *self)
{
  g_clear_pointer (&self->rubber_band.widget, gtk_widget_unparent);
}

/* Keys */

static AffrayFigureId
get_focused_figure (AffrayBoard *self)
{
  GtkWidget *child = gtk_widget_get_focus_child (GTK_WIDGET (self));

  return AFFRAY_IS_FIGURE_WIDGET (child) && affray_session_can_select (self->session)
             ? affray_board_button_get_target (AFFRAY_BOARD_BUTTON (child)).target
             : AFFRAY_NO_FIGURE;
}

static gboolean
on_toggle_key (GtkWidget *widget, GVariant *, gpointer)
{
  AffrayBoard *self = AFFRAY_BOARD (widget);
  AffrayFigureId figure = get_focused_figure (self);

  if (figure == AFFRAY_NO_FIGURE)
    return false;

  affray_board_set_focus_visible (self, true);
  affray_board_toggle_selected (self, figure);

  return true;
}

static gboolean
on_copies_key (GtkWidget *widget, GVariant *, gpointer)
{
  AffrayBoard *self = AFFRAY_BOARD (widget);
  AffrayFigureId figure = get_focused_figure (self);

  if (figure == AFFRAY_NO_FIGURE)
    return false;

  affray_board_select_copies (self, figure);

  return true;
}

/* Selects the focused figure and its neighbor in @direction, which gets the focus. */
static gboolean
on_extend_key (GtkWidget *widget, GVariant *, gpointer direction)
{
  AffrayBoard *self = AFFRAY_BOARD (widget);
  AffrayFigureList figures = { 1, { get_focused_figure (self) } };

  if (figures.ids[0] == AFFRAY_NO_FIGURE)
    return false;

  affray_board_release_held_figure (self);
  affray_board_move_focus (widget, GPOINTER_TO_INT (direction));
  affray_figure_list_add_unique (&figures, get_focused_figure (self));
  affray_session_add_to_selection (self->session, self->role, &figures);

  return true;
}

void
affray_board_init_selection (AffrayBoard *self)
{
  static const struct
  {
    const char *trigger;
    GtkShortcutFunc callback;
    GtkDirectionType direction;
  } shortcuts[] = {
    { "<Shift>space|<Control>space", on_toggle_key },
    { "<Control>a", on_copies_key },
    { "<Shift>Left", on_extend_key, GTK_DIR_LEFT },
    { "<Shift>Right", on_extend_key, GTK_DIR_RIGHT },
    { "<Shift>Up", on_extend_key, GTK_DIR_UP },
    { "<Shift>Down", on_extend_key, GTK_DIR_DOWN },
  };
  GtkEventController *drag = GTK_EVENT_CONTROLLER (gtk_gesture_drag_new ());
  GtkEventController *keys = gtk_shortcut_controller_new ();

  g_signal_connect_swapped (drag, "drag-update", G_CALLBACK (on_drag_update), self);
  g_signal_connect_swapped (drag, "drag-end", G_CALLBACK (on_drag_end), self);
  gtk_event_controller_set_propagation_phase (drag, GTK_PHASE_TARGET);

  for (guint i = 0; i < G_N_ELEMENTS (shortcuts); i++)
    affray_keys_add (keys, shortcuts[i].trigger,
                     gtk_callback_action_new (shortcuts[i].callback,
                                              GINT_TO_POINTER (shortcuts[i].direction), nullptr));

  gtk_widget_add_controller (GTK_WIDGET (self), drag);
  gtk_widget_add_controller (GTK_WIDGET (self), keys);
}
