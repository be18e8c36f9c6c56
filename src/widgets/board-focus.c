/* Keyboard focus. The board is a single Tab stop, and the arrow keys move between figures by
 * their coordinates. */

#include "widgets/board-private.h"

#include <math.h>

gboolean
affray_board_focus_turn (GtkWidget *widget)
{
  AffrayBoard *self = AFFRAY_BOARD (widget);
  AffrayFigureWidget *figure = nullptr;
  AffrayFigureList turn;

  affray_position_list_turn (affray_session_get_position (self->session), &turn);
  if (turn.len > 0)
    figure = self->figures[turn.ids[0]];
  for (AffrayFigureId id = 0; figure == nullptr && id < AFFRAY_MAX_FIGURES; id++)
    figure = self->figures[id];

  return figure != nullptr && gtk_widget_grab_focus (GTK_WIDGET (figure));
}

void
affray_board_set_focus_visible (AffrayBoard *self, bool focus_visible)
{
  if (self->focus_visible == focus_visible)
    return;

  self->focus_visible = focus_visible;
  affray_board_update_overlays (self);
}

static AffrayPoint
get_center (GtkWidget *button)
{
  graphene_rect_t bounds;

  if (!gtk_widget_compute_bounds (button, gtk_widget_get_parent (button), &bounds))
    return (AffrayPoint){ 0, 0 };

  return (AffrayPoint){ bounds.origin.x + bounds.size.width / 2,
                        bounds.origin.y + bounds.size.height / 2 };
}

/* Left and right keep to a row, and up and down go to the next row, so every button can be reached.
 * Figures of one row differ in height by their size and by whether they are engaged. */
static double
get_cost (AffrayPoint from, AffrayPoint to, GtkDirectionType direction, double unit)
{
  double dx = direction == GTK_DIR_LEFT ? from.x - to.x : to.x - from.x;
  double dy = direction == GTK_DIR_UP ? from.y - to.y : to.y - from.y;

  if (direction == GTK_DIR_UP || direction == GTK_DIR_DOWN)
    return dy > unit ? floor (dy / (3 * unit)) * 1e5 + fabs (dx) : INFINITY;

  return dx > 1 ? (fabs (dy) > unit ? 1e5 + 100 * fabs (dy) : 0) + dx : INFINITY;
}

static GtkWidget *
find_neighbor (AffrayBoard *self, GtkWidget *button, GtkDirectionType direction)
{
  AffrayPoint from = get_center (button);
  GtkWidget *nearest = nullptr;
  double best = INFINITY;

  for (GtkWidget *child = gtk_widget_get_first_child (GTK_WIDGET (self)); child != nullptr;
       child = gtk_widget_get_next_sibling (child))
    {
      double cost = AFFRAY_IS_BOARD_BUTTON (child) && gtk_widget_get_visible (child) &&
                            gtk_widget_get_sensitive (child)
                        ? get_cost (from, get_center (child), direction, self->scene->unit)
                        : INFINITY;

      if (cost < best)
        {
          best = cost;
          nearest = child;
        }
    }

  return nearest;
}

gboolean
affray_board_move_focus (GtkWidget *widget, GtkDirectionType direction)
{
  AffrayBoard *self = AFFRAY_BOARD (widget);
  GtkWidget *current = gtk_widget_get_focus_child (widget);
  GtkWidget *next;

  affray_board_set_focus_visible (self, true);

  if (current == nullptr)
    return affray_board_focus_turn (widget);

  if (!AFFRAY_IS_BOARD_BUTTON (current))
    return gtk_widget_child_focus (current, direction);

  if (direction == GTK_DIR_TAB_FORWARD || direction == GTK_DIR_TAB_BACKWARD ||
      self->scene == nullptr)
    return false;

  next = find_neighbor (self, current, direction);
  if (next != nullptr)
    {
      gtk_widget_grab_focus (next);
      affray_board_preview_held_figure (
          self, affray_board_button_get_target (AFFRAY_BOARD_BUTTON (next)));
    }

  return true;
}
