#include "config.h"

#include "pages/table/monitor-tracker.h"

#include <glib/gi18n.h>

/* ConfigureNotify in the X11 protocol, which avoids a dependency on Xlib's headers. */
constexpr int X11_CONFIGURE_NOTIFY = 22;

struct _AffrayMonitorTracker
{
  GObject parent_instance;

  GtkWindow *window;     /* (not owned) */
  GListModel *monitors;  /* (not owned) */
  GHashTable *entered;   /* (element-type GdkMonitor): a set, unused on X11 */
  bool has_first_frame;  /* until then, the window manager may not have positioned `window` */
  bool monitors_changed; /* since the last emission of ::changed */
  guint idle_source_id;
};

G_DEFINE_FINAL_TYPE (AffrayMonitorTracker, affray_monitor_tracker, G_TYPE_OBJECT)

static guint changed_signal;

/* True for one monitor, and for two that mirror each other. */
static bool
monitors_intersect (GdkMonitor *a, GdkMonitor *b)
{
  GdkRectangle a_geometry, b_geometry;

  gdk_monitor_get_geometry (a, &a_geometry);
  gdk_monitor_get_geometry (b, &b_geometry);

  return gdk_rectangle_intersect (&a_geometry, &b_geometry, nullptr);
}

static bool
is_x11 (GdkDisplay *display)
{
  return g_str_equal (G_OBJECT_TYPE_NAME (display), "GdkX11Display");
}

static gboolean
emit_changed (gpointer data)
{
  AffrayMonitorTracker *self = data;
  bool monitors_changed = self->monitors_changed;

  self->idle_source_id = 0;
  self->monitors_changed = false;
  g_signal_emit (self, changed_signal, 0, monitors_changed);

  return G_SOURCE_REMOVE;
}

/* GDK reports one monitor at a time. The idle source sees the complete change, before a redraw. */
static void
queue_changed (AffrayMonitorTracker *self)
{
  if (self->has_first_frame && self->idle_source_id == 0)
    self->idle_source_id = g_idle_add_full (G_PRIORITY_HIGH_IDLE, emit_changed, self, nullptr);
}

static void
on_monitor_notify (AffrayMonitorTracker *self)
{
  self->monitors_changed = true;
  queue_changed (self);
}

static void
on_monitors_changed (AffrayMonitorTracker *self, guint position, guint, guint added)
{
  for (guint i = position; i < position + added; i++)
    {
      g_autoptr (GdkMonitor) monitor = g_list_model_get_item (self->monitors, i);

      g_signal_connect_object (monitor, "notify", G_CALLBACK (on_monitor_notify), self,
                               G_CONNECT_SWAPPED);
    }

  on_monitor_notify (self);
}

static void
on_enter_monitor (GdkSurface *, GdkMonitor *monitor, AffrayMonitorTracker *self)
{
  if (monitor != nullptr)
    g_hash_table_add (self->entered, g_object_ref (monitor));
  queue_changed (self);
}

static void
on_leave_monitor (GdkSurface *, GdkMonitor *monitor, AffrayMonitorTracker *self)
{
  g_hash_table_remove (self->entered, monitor);
  queue_changed (self);
}

/* GTK 4.8 does not emit `enter-monitor` for a window that moves on X11.
 * @event_type: the first member of the XEvent */
static gboolean
on_xevent (GdkDisplay *, const int *event_type, AffrayMonitorTracker *self)
{
  if (*event_type == X11_CONFIGURE_NOTIFY)
    queue_changed (self);

  return GDK_EVENT_PROPAGATE;
}

static gboolean
on_first_frame (GtkWidget *, GdkFrameClock *, gpointer data)
{
  AffrayMonitorTracker *self = data;

  self->has_first_frame = true;
  queue_changed (self);

  return G_SOURCE_REMOVE;
}

static void
on_realize (GtkWidget *window, AffrayMonitorTracker *self)
{
  GdkSurface *surface = gtk_native_get_surface (GTK_NATIVE (window));
  GdkDisplay *display = gdk_surface_get_display (surface);

  g_signal_connect_object (surface, "enter-monitor", G_CALLBACK (on_enter_monitor), self, 0);
  g_signal_connect_object (surface, "leave-monitor", G_CALLBACK (on_leave_monitor), self, 0);
  if (is_x11 (display))
    g_signal_connect_object (display, "xevent", G_CALLBACK (on_xevent), self, 0);
  gtk_widget_add_tick_callback (window, on_first_frame, self, nullptr);
}

static void
on_unrealize (GtkWidget *, AffrayMonitorTracker *self)
{
  self->has_first_frame = false;
  g_clear_handle_id (&self->idle_source_id, g_source_remove);
}

static void
affray_monitor_tracker_finalize (GObject *object)
{
  AffrayMonitorTracker *self = AFFRAY_MONITOR_TRACKER (object);

  g_hash_table_unref (self->entered);

  G_OBJECT_CLASS (affray_monitor_tracker_parent_class)->finalize (object);
}

static void
affray_monitor_tracker_class_init (AffrayMonitorTrackerClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = affray_monitor_tracker_finalize;

  changed_signal = g_signal_new ("changed", AFFRAY_TYPE_MONITOR_TRACKER, G_SIGNAL_RUN_LAST, 0,
                                 nullptr, nullptr, nullptr, G_TYPE_NONE, 1, G_TYPE_BOOLEAN);
}

static void
affray_monitor_tracker_init (AffrayMonitorTracker *self)
{
  self->entered = g_hash_table_new_full (nullptr, nullptr, g_object_unref, nullptr);
}

AffrayMonitorTracker *
affray_monitor_tracker_new (GtkWindow *window)
{
  AffrayMonitorTracker *self = g_object_new (AFFRAY_TYPE_MONITOR_TRACKER, nullptr);

  self->window = window;
  self->monitors = gdk_display_get_monitors (gtk_widget_get_display (GTK_WIDGET (window)));
  g_signal_connect_object (window, "realize", G_CALLBACK (on_realize), self, 0);
  g_signal_connect_object (window, "unrealize", G_CALLBACK (on_unrealize), self, 0);
  g_signal_connect_object (self->monitors, "items-changed", G_CALLBACK (on_monitors_changed), self,
                           G_CONNECT_SWAPPED);
  on_monitors_changed (self, 0, 0, g_list_model_get_n_items (self->monitors));

  return self;
}

/* On X11, gdk_display_get_monitor_at_surface() returns the monitor with the largest part of the
 * surface. On Wayland it returns the last one entered, even by a shadow. */
static bool
is_on_monitor (AffrayMonitorTracker *self, GdkMonitor *monitor)
{
  GdkSurface *surface = gtk_native_get_surface (GTK_NATIVE (self->window));
  GdkDisplay *display = gdk_monitor_get_display (monitor);

  if (surface == nullptr)
    return false;
  if (is_x11 (display))
    return gdk_display_get_monitor_at_surface (display, surface) == monitor;

  return g_hash_table_contains (self->entered, monitor);
}

AffrayOverlap
affray_monitor_tracker_get_overlap (AffrayMonitorTracker *self, GdkMonitor *monitor)
{
  bool has_separate_monitor = false, is_inside = false, is_outside = false;

  for (guint i = 0; i < g_list_model_get_n_items (self->monitors); i++)
    {
      g_autoptr (GdkMonitor) other = g_list_model_get_item (self->monitors, i);
      bool is_separate = !monitors_intersect (monitor, other);

      has_separate_monitor |= is_separate;
      if (is_on_monitor (self, other))
        {
          is_inside |= !is_separate;
          is_outside |= is_separate;
        }
    }

  /* With no separate monitor, the window manager is about to move the window here. */
  if (!has_separate_monitor || (is_inside && !is_outside))
    return AFFRAY_OVERLAP_FULL;
  if (is_inside)
    return AFFRAY_OVERLAP_PARTIAL;

  return is_outside ? AFFRAY_OVERLAP_NONE : AFFRAY_OVERLAP_UNKNOWN;
}

bool
affray_monitor_tracker_is_mirrored (AffrayMonitorTracker *self)
{
  for (guint i = 0; i < g_list_model_get_n_items (self->monitors); i++)
    for (guint j = 0; j < g_list_model_get_n_items (self->monitors); j++)
      {
        g_autoptr (GdkMonitor) a = g_list_model_get_item (self->monitors, i);
        g_autoptr (GdkMonitor) b = g_list_model_get_item (self->monitors, j);

        if (a != b && monitors_intersect (a, b) && is_on_monitor (self, a))
          return true;
      }

  return false;
}

GdkMonitor *
affray_monitor_tracker_find_monitor (AffrayMonitorTracker *self, const char *id)
{
  for (guint i = 0; i < g_list_model_get_n_items (self->monitors); i++)
    {
      g_autoptr (GdkMonitor) monitor = g_list_model_get_item (self->monitors, i);

      if (g_str_equal (affray_monitor_get_id (monitor), id))
        return monitor;
    }

  return nullptr;
}

const char *
affray_monitor_get_id (GdkMonitor *monitor)
{
  const char *connector = gdk_monitor_get_connector (monitor);
  const char *model = gdk_monitor_get_model (monitor);
  g_autofree char *id = nullptr;
  GdkRectangle geometry;

  if (connector != nullptr)
    return connector;

  /* The position distinguishes two monitors of one model. */
  gdk_monitor_get_geometry (monitor, &geometry);
  id = g_strdup_printf ("%s%+d%+d", model != nullptr ? model : "?", geometry.x, geometry.y);

  return g_intern_string (id);
}

char *
affray_monitor_dup_label (GdkMonitor *monitor)
{
  const char *id = affray_monitor_get_id (monitor), *model = gdk_monitor_get_model (monitor);
  int scale = gdk_monitor_get_scale_factor (monitor);
  GString *label = g_string_new (nullptr);
  GdkRectangle geometry;

  gdk_monitor_get_geometry (monitor, &geometry);

  if (model != nullptr && *model != '\0' && !g_str_has_prefix (id, model))
    /* Translators: a monitor's model, and the socket that it is plugged into. */
    g_string_printf (label, C_ ("monitor", "%1$s (%2$s)"), model, id);
  else
    /* Translators: the socket that a monitor is plugged into, and its width and height in pixels.
     */
    g_string_printf (label, _ ("%1$s (%2$d × %3$d)"), id, geometry.width * scale,
                     geometry.height * scale);

  g_string_replace (label, "_", "__", 0);

  return g_string_free (label, false);
}
