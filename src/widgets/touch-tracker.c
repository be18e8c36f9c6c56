#include "widgets/touch-tracker.h"

#include "scene/geometry.h"

#include <math.h>

/* More than a touchscreen reports at once. The oldest are overwritten, since a destroyed widget
 * never receives the end of its touch. */
#define MAX_TOUCHES 64
#define SIMULTANEOUS_MS 200

typedef struct
{
  GdkEventSequence *sequence; /* (nullable): %NULL for an unused element */
  AffrayPoint start;
  guint32 time;
  bool is_down;
  bool is_isolated;
  double distance; /* to the nearest touch that began simultaneously */
} Touch;

struct _AffrayTouchTracker
{
  Touch touches[MAX_TOUCHES];
  guint next_index;
};

/* Returns: (transfer none) (nullable) */
static Touch *
find_touch (AffrayTouchTracker *self, GdkEventSequence *sequence)
{
  for (guint i = 0; sequence != nullptr && i < MAX_TOUCHES; i++)
    if (self->touches[i].sequence == sequence)
      return &self->touches[i];

  return nullptr;
}

static void
clear_isolated_flags (AffrayTouchTracker *self)
{
  for (Touch *other = self->touches; other < self->touches + MAX_TOUCHES; other++)
    other->is_isolated = other->is_isolated && !other->is_down;
}

static void
add_touch (AffrayTouchTracker *self, GdkEvent *event)
{
  Touch touch = { gdk_event_get_event_sequence (event), .time = gdk_event_get_time (event),
                  .is_down = true, .is_isolated = true, .distance = INFINITY };
  Touch *previous = find_touch (self, touch.sequence);

  /* Wayland reuses sequence values. */
  if (previous != nullptr)
    *previous = (Touch){};

  gdk_event_get_position (event, &touch.start.x, &touch.start.y);
  clear_isolated_flags (self);

  for (Touch *other = self->touches; other < self->touches + MAX_TOUCHES; other++)
    if (other->is_down && touch.time - other->time <= SIMULTANEOUS_MS)
      {
        double distance = affray_point_distance (touch.start, other->start);

        touch.is_isolated = false;
        touch.distance = MIN (touch.distance, distance);
        other->distance = MIN (other->distance, distance);
      }

  self->touches[self->next_index++ % MAX_TOUCHES] = touch;
}

static gboolean
on_event (AffrayTouchTracker *self, GdkEvent *event)
{
  GdkEventType type = gdk_event_get_event_type (event);
  Touch *touch = find_touch (self, gdk_event_get_event_sequence (event));

  if (type == GDK_TOUCH_BEGIN)
    {
      add_touch (self, event);
    }
  else if (touch != nullptr && (type == GDK_TOUCH_END || type == GDK_TOUCH_CANCEL))
    {
      touch->is_down = false;
      clear_isolated_flags (self);
    }

  return GDK_EVENT_PROPAGATE;
}

AffrayTouchTracker *
affray_touch_tracker_attach (GtkWidget *widget)
{
  AffrayTouchTracker *self = g_new0 (AffrayTouchTracker, 1);
  GtkEventController *events = gtk_event_controller_legacy_new ();

  g_object_set_data_full (G_OBJECT (events), "affray-touch-tracker", self, g_free);
  g_signal_connect_swapped (events, "event", G_CALLBACK (on_event), self);
  gtk_event_controller_set_propagation_phase (events, GTK_PHASE_CAPTURE);
  gtk_widget_add_controller (widget, events);

  return self;
}

bool
affray_touch_tracker_is_palm (AffrayTouchTracker *self, GdkEventSequence *sequence,
                              double max_distance)
{
  const Touch *touch = find_touch (self, sequence);

  return touch != nullptr && touch->distance < max_distance;
}

bool
affray_touch_tracker_is_isolated (AffrayTouchTracker *self, GdkEventSequence *sequence)
{
  const Touch *touch = find_touch (self, sequence);

  return touch == nullptr || touch->is_isolated;
}
