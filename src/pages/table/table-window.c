#include "config.h"

#include "pages/table/table-window.h"

#include "pages/table/dialog-blocker.h"
#include "pages/table/table-view.h"

#include <glib/gi18n.h>

/* The longest interval between the focus-out and the focus-in of one focus change. */
constexpr gint64 FOCUS_CHANGE_TIMEOUT_US = G_USEC_PER_SEC;

struct _AffrayTableWindow
{
  GtkWindow parent_instance;

  GtkWindow *previous_focus; /* (nullable) (weak): the toplevel that lost the focus to this one */
  gint64 focus_out_time_us;
  bool was_activated;
  guint focus_source_id;
  bool is_restore_pending; /* until another window has the focus */
};

G_DEFINE_FINAL_TYPE (AffrayTableWindow, affray_table_window, GTK_TYPE_WINDOW)

static bool
has_open_menu (AffrayTableWindow *self)
{
  GtkWidget *focus = gtk_window_get_focus (GTK_WINDOW (self));

  return focus != nullptr && gtk_widget_get_mapped (focus) &&
         gtk_widget_get_ancestor (focus, GTK_TYPE_POPOVER) != nullptr;
}

/* Returns the keyboard focus to the game master. An open menu keeps it, or it would close. */
static void
restore_focus (gpointer data)
{
  AffrayTableWindow *self = data;

  self->focus_source_id = 0;
  if (gtk_window_is_active (GTK_WINDOW (self)) && !has_open_menu (self) &&
      self->previous_focus != nullptr && gtk_widget_get_mapped (GTK_WIDGET (self->previous_focus)))
    gtk_window_present (self->previous_focus);
}

static void
queue_restore_focus (AffrayTableWindow *self)
{
  self->is_restore_pending = true;
  if (self->focus_source_id == 0)
    self->focus_source_id = g_idle_add_once (restore_focus, self);
}

/* A menu may still be open or hold the keyboard when the touch that closes it ends. */
static void
retry_restore_focus (AffrayTableWindow *self)
{
  if (self->is_restore_pending)
    queue_restore_focus (self);
}

static void
on_active_changed (AffrayTableWindow *self, GParamSpec *, GtkWindow *toplevel)
{
  bool is_self = toplevel == GTK_WINDOW (self);

  if (is_self)
    retry_restore_focus (self);
  else if (gtk_window_is_active (toplevel))
    self->is_restore_pending = false;

  if (!is_self && !gtk_window_is_active (toplevel))
    {
      g_set_weak_pointer (&self->previous_focus, toplevel);
      self->focus_out_time_us = g_get_monotonic_time ();
    }
  else if (is_self && gtk_window_is_active (toplevel))
    {
      /* After the timeout, the focus has come from another program, or from this window's menu. */
      if (!self->is_restore_pending && !has_open_menu (self) &&
          g_get_monotonic_time () - self->focus_out_time_us > FOCUS_CHANGE_TIMEOUT_US)
        g_clear_weak_pointer (&self->previous_focus);
      if (!self->was_activated)
        queue_restore_focus (self);
      self->was_activated = true;
    }
}

static void
on_toplevels_changed (AffrayTableWindow *self, guint position, guint, guint added,
                      GListModel *toplevels)
{
  for (guint i = position; i < position + added; i++)
    {
      g_autoptr (GtkWindow) toplevel = g_list_model_get_item (toplevels, i);

      g_signal_connect_object (toplevel, "notify::is-active", G_CALLBACK (on_active_changed), self,
                               G_CONNECT_SWAPPED);
    }
}

static gboolean
on_event (AffrayTableWindow *self, GdkEvent *event)
{
  if (gdk_event_get_event_type (event) == GDK_TOUCH_END)
    queue_restore_focus (self);

  return GDK_EVENT_PROPAGATE;
}

/* Some X11 window managers ignore the monitor that was requested before the window was mapped. */
static gboolean
repeat_fullscreen_request (GtkWidget *window, GdkFrameClock *, gpointer monitor)
{
  if (gdk_monitor_is_valid (monitor))
    gtk_window_fullscreen_on_monitor (GTK_WINDOW (window), monitor);

  return G_SOURCE_REMOVE;
}

static void
affray_table_window_dispose (GObject *object)
{
  AffrayTableWindow *self = AFFRAY_TABLE_WINDOW (object);

  G_OBJECT_CLASS (affray_table_window_parent_class)->dispose (object);

  g_clear_handle_id (&self->focus_source_id, g_source_remove);
  g_clear_weak_pointer (&self->previous_focus);
}

static void
affray_table_window_class_init (AffrayTableWindowClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = affray_table_window_dispose;
}

static void
affray_table_window_init (AffrayTableWindow *self)
{
  GtkEventController *controller = gtk_event_controller_legacy_new ();

  gtk_event_controller_set_propagation_phase (controller, GTK_PHASE_CAPTURE);
  gtk_event_controller_set_propagation_limit (controller, GTK_LIMIT_NONE);
  g_signal_connect_swapped (controller, "event", G_CALLBACK (on_event), self);
  gtk_widget_add_controller (GTK_WIDGET (self), controller);
  g_signal_connect (self, "notify::focus-widget", G_CALLBACK (retry_restore_focus), nullptr);
}

GtkWindow *
affray_table_window_new (AffrayWorkspace *workspace, GdkMonitor *monitor)
{
  g_autoptr (GtkWindowGroup) group = gtk_window_group_new ();
  GtkApplication *application =
      gtk_window_get_application (affray_workspace_get_window (workspace));
  GListModel *toplevels = gtk_window_get_toplevels ();
  GtkWidget *view = affray_table_view_new (workspace, AFFRAY_ROLE_PLAYERS);
  /* On Wayland, GTK inhibits idling only for a window that belongs to the application. */
  GtkWindow *self = g_object_new (AFFRAY_TYPE_TABLE_WINDOW, "application", application, "title",
                                  _ ("Table"), "accessible-role", GTK_ACCESSIBLE_ROLE_WINDOW,
                                  "decorated", false, "child", view, nullptr);

  gtk_widget_add_controller (
      GTK_WIDGET (self), affray_shortcut_blocker_new (application, (const char *[]){ nullptr }));
  g_signal_connect_object (toplevels, "items-changed", G_CALLBACK (on_toplevels_changed), self,
                           G_CONNECT_SWAPPED);
  on_toplevels_changed (AFFRAY_TABLE_WINDOW (self), 0, 0, g_list_model_get_n_items (toplevels),
                        toplevels);

  /* A separate group exempts it from the grab of the main window's modal dialogs. */
  gtk_window_group_add_window (group, self);
  gtk_window_fullscreen_on_monitor (self, monitor);
  gtk_widget_add_tick_callback (GTK_WIDGET (self), repeat_fullscreen_request,
                                g_object_ref (monitor), g_object_unref);
  gtk_widget_grab_focus (view);

  return self;
}
