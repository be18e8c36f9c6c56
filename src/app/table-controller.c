#include "config.h"

#include "app/table-controller.h"

#include "pages/settings.h"
#include "pages/table/dialog-blocker.h"
#include "pages/table/monitor-tracker.h"
#include "pages/table/table-view.h"
#include "pages/table/table-window.h"
#include "widgets/dialogs.h"

#include <glib/gi18n.h>

struct _AffrayTableController
{
  GObject parent_instance;

  AffrayWorkspace *workspace;   /* (not owned) */
  AffrayDialogBlocker *blocker; /* (nullable): non-null while the main window is covered */
  bool is_provisional; /* the cover is not fullscreen or stored, and ends with no confirmation */
  GtkWidget *leave_dialog; /* (nullable) (weak) */

  AffrayMonitorTracker *tracker;

  bool table_window_requested; /* stays true while its monitor is disconnected or mirrored */
  GtkWindow *table_window;     /* (nullable) (not owned) */
  GdkMonitor *table_monitor;   /* (nullable) (owned): the monitor of `table_window` */
};

G_DEFINE_FINAL_TYPE (AffrayTableController, affray_table_controller, G_TYPE_OBJECT)

static void
on_message_deferred (AffrayTableController *self)
{
  g_simple_action_set_enabled (affray_workspace_get_action (self->workspace, "read-message"), true);
}

static void
on_warning_changed (AffrayTableController *self)
{
  if (self->blocker != nullptr && affray_workspace_get_warning (self->workspace) != nullptr)
    on_message_deferred (self);
}

static void
set_covered (AffrayTableController *self, bool covered)
{
  AffrayWorkspace *workspace = self->workspace;

  self->is_provisional = false;
  if (covered == (self->blocker != nullptr))
    return;

  g_simple_action_set_state (affray_workspace_get_action (workspace, "table-view"),
                             g_variant_new_boolean (covered));
  g_simple_action_set_enabled (affray_workspace_get_action (workspace, "read-message"), false);
  affray_workspace_set_cover (
      workspace, covered ? affray_table_view_new (workspace, AFFRAY_ROLE_SHARED) : nullptr);

  if (!covered)
    {
      affray_dialog_blocker_release (g_steal_pointer (&self->blocker));
      return;
    }

  self->blocker = affray_dialog_blocker_new (affray_workspace_get_window (workspace));
  g_signal_connect_swapped (self->blocker, "dialog-deferred", G_CALLBACK (on_message_deferred),
                            self);
}

static void
enter_table_view (AffrayTableController *self)
{
  if (self->blocker == nullptr || self->is_provisional)
    gtk_window_fullscreen (affray_workspace_get_window (self->workspace));
  set_covered (self, true);
  affray_settings_store_flag ("table-view", true);
}

/* Returns: (transfer none) (nullable): the monitor in the `table-monitor` key, if connected */
static GdkMonitor *
find_stored_monitor (AffrayTableController *self)
{
  g_autofree char *id = g_settings_get_string (affray_settings_get (), "table-monitor");

  return affray_monitor_tracker_find_monitor (self->tracker, id);
}

/* Whether the table's screen shows the main window. A mirror on an unknown connector is taken to be
 * that screen. */
static bool
is_exposed (AffrayTableController *self)
{
  GdkMonitor *monitor = find_stored_monitor (self);

  return monitor != nullptr
             ? affray_monitor_tracker_get_overlap (self->tracker, monitor) == AFFRAY_OVERLAP_FULL
             : affray_monitor_tracker_is_mirrored (self->tracker);
}

static void
on_leave_confirmed (AffrayTableController *self)
{
  /* The user has accepted the exposure, which must not cover the window again. */
  if (is_exposed (self))
    self->table_window_requested = false;

  affray_settings_store_flag ("table-window", self->table_window != nullptr);
  affray_settings_store_flag ("table-view", false);
  gtk_window_unfullscreen (affray_workspace_get_window (self->workspace));
  set_covered (self, false);
}

/* Enter, Space and Escape all cancel, so no single key confirms, even with auto-repeat. */
static void
confirm_leave (GSimpleAction *, GVariant *, gpointer data)
{
  AffrayTableController *self = data;
  GtkWidget *dialog;

  if (self->blocker == nullptr || self->leave_dialog != nullptr)
    return;

  dialog = affray_question_dialog_new (
      GTK_WIDGET (affray_workspace_get_window (self->workspace)), _ ("Leave Table View?"),
      _ ("Everybody who can see this screen will see the game master’s secrets."), _ ("_Leave"),
      ADW_RESPONSE_DESTRUCTIVE);
  g_signal_connect_swapped (dialog, "response::yes", G_CALLBACK (on_leave_confirmed), self);
  g_signal_connect_swapped (dialog, "response", G_CALLBACK (g_clear_weak_pointer),
                            &self->leave_dialog);
  g_set_weak_pointer (&self->leave_dialog, dialog);
  affray_dialog_blocker_present_public (self->blocker, self->leave_dialog);
}

static void
change_table_view (GSimpleAction *, GVariant *state, gpointer self)
{
  if (g_variant_get_boolean (state))
    enter_table_view (self);
  else
    confirm_leave (nullptr, nullptr, self);
}

static void
destroy_table_window (AffrayTableController *self)
{
  g_clear_pointer (&self->table_window, gtk_window_destroy);
  g_clear_object (&self->table_monitor);
}

static gboolean cancel_table_window (AffrayTableController *self);

/* @monitor: (nullable): %NULL closes the table window */
static void
set_table_monitor (AffrayTableController *self, GdkMonitor *monitor)
{
  if (monitor == self->table_monitor)
    return;

  destroy_table_window (self);
  g_simple_action_set_state (affray_workspace_get_action (self->workspace, "show-on-table"),
                             g_variant_new_boolean (monitor != nullptr));
  g_simple_action_set_state (
      affray_workspace_get_action (self->workspace, "table-monitor"),
      g_variant_new_string (monitor != nullptr ? affray_monitor_get_id (monitor) : ""));
  if (monitor == nullptr)
    return;

  affray_settings_store_flag ("table-window", true);
  self->table_monitor = g_object_ref (monitor);
  self->table_window = affray_table_window_new (self->workspace, monitor);
  g_signal_connect_swapped (self->table_window, "close-request", G_CALLBACK (cancel_table_window),
                            self);
  gtk_window_present (self->table_window);
}

static gboolean
cancel_table_window (AffrayTableController *self)
{
  self->table_window_requested = false;
  affray_settings_store_flag ("table-window", false);
  set_table_monitor (self, nullptr);

  return GDK_EVENT_STOP;
}

static void
show_on_monitor (AffrayTableController *self, const char *id)
{
  GdkMonitor *monitor = affray_monitor_tracker_find_monitor (self->tracker, id);

  if (monitor == nullptr)
    return;

  if (affray_monitor_tracker_get_overlap (self->tracker, monitor) == AFFRAY_OVERLAP_FULL)
    {
      enter_table_view (self);
      return;
    }

  g_settings_set_string (affray_settings_get (), "table-monitor", id);
  self->table_window_requested = true;
  set_table_monitor (self, monitor);
}

static void
change_table_monitor (GSimpleAction *, GVariant *id, gpointer self)
{
  show_on_monitor (self, g_variant_get_string (id, nullptr));
}

static void
ask_for_monitor (AffrayTableController *self, GListModel *monitors)
{
  GtkWidget *dialog =
      affray_alert_dialog_new (_ ("Which Screen Is at the Table?"), nullptr, _ ("_Cancel"));

  for (guint i = 0; i < g_list_model_get_n_items (monitors); i++)
    {
      g_autoptr (GdkMonitor) monitor = g_list_model_get_item (monitors, i);
      g_autofree char *label = affray_monitor_dup_label (monitor);

      affray_alert_dialog_add_response (dialog, affray_monitor_get_id (monitor), label,
                                        ADW_RESPONSE_DEFAULT);
    }

  g_signal_connect_swapped (dialog, "response", G_CALLBACK (show_on_monitor), self);
  affray_dialog_present (dialog, GTK_WIDGET (affray_workspace_get_window (self->workspace)));
}

/* Prefers the stored monitor, then one that the main window does not touch. It never guesses
 * between monitors that each have a part of that window. */
static void
show_on_table (AffrayTableController *self)
{
  GListModel *monitors = gdk_display_get_monitors (gdk_display_get_default ());
  GdkMonitor *stored = find_stored_monitor (self);
  bool is_ambiguous = false;

  if (stored != nullptr &&
      affray_monitor_tracker_get_overlap (self->tracker, stored) != AFFRAY_OVERLAP_FULL)
    {
      show_on_monitor (self, affray_monitor_get_id (stored));
      return;
    }

  for (guint i = 0; i < g_list_model_get_n_items (monitors); i++)
    {
      g_autoptr (GdkMonitor) monitor = g_list_model_get_item (monitors, i);
      AffrayOverlap overlap = affray_monitor_tracker_get_overlap (self->tracker, monitor);

      if (overlap == AFFRAY_OVERLAP_NONE)
        {
          show_on_monitor (self, affray_monitor_get_id (monitor));
          return;
        }
      is_ambiguous |= overlap != AFFRAY_OVERLAP_FULL;
    }

  if (is_ambiguous)
    ask_for_monitor (self, monitors);
  else
    enter_table_view (self);
}

static void
change_show_on_table (GSimpleAction *, GVariant *state, gpointer self)
{
  if (g_variant_get_boolean (state))
    show_on_table (self);
  else
    cancel_table_window (self);
}

/* Removes the provisional cover only if no part of the main window is on the table's monitor. A
 * monitor that seems absent may be a clone that GDK does not list. */
static void
resolve_provisional_cover (AffrayTableController *self, GdkMonitor *monitor)
{
  if (monitor == nullptr)
    {
      enter_table_view (self);
      return;
    }

  switch (affray_monitor_tracker_get_overlap (self->tracker, monitor))
    {
    case AFFRAY_OVERLAP_UNKNOWN:
      break;
    case AFFRAY_OVERLAP_NONE:
      set_covered (self, false);
      break;
    case AFFRAY_OVERLAP_PARTIAL:
    case AFFRAY_OVERLAP_FULL:
      enter_table_view (self);
      break;
    }
}

static void
update_for_monitors (AffrayTableController *self, gboolean monitors_changed)
{
  GdkMonitor *monitor = find_stored_monitor (self);

  if (!self->table_window_requested)
    return;

  if (self->is_provisional)
    resolve_provisional_cover (self, monitor);
  if (self->is_provisional)
    return;

  if (is_exposed (self))
    {
      enter_table_view (self);
      monitor = nullptr;
    }
  else if (monitor == nullptr && self->table_window != nullptr)
    affray_workspace_show_toast (self->workspace, _ ("The table’s monitor was disconnected"));
  else if (monitor != nullptr && monitor == self->table_monitor && monitors_changed)
    gtk_window_fullscreen_on_monitor (self->table_window, monitor);

  set_table_monitor (self, monitor);
}

/* Does not change the settings, so that the next start restores the table view or window. */
static void
on_unrealize (AffrayTableController *self)
{
  if (self->leave_dialog != nullptr)
    affray_dialog_close (self->leave_dialog);
  g_clear_object (&self->blocker);
  destroy_table_window (self);
}

static void
affray_table_controller_finalize (GObject *object)
{
  g_object_unref (AFFRAY_TABLE_CONTROLLER (object)->tracker);

  G_OBJECT_CLASS (affray_table_controller_parent_class)->finalize (object);
}

static void
affray_table_controller_class_init (AffrayTableControllerClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = affray_table_controller_finalize;
}

static void
affray_table_controller_init (AffrayTableController *)
{
}

AffrayTableController *
affray_table_controller_new (AffrayWorkspace *workspace)
{
  static const GActionEntry actions[] = {
    { "table-view", nullptr, nullptr, "false", change_table_view },
    { "leave-table-view", confirm_leave },
    { "read-message", confirm_leave },
    { "show-on-table", nullptr, nullptr, "false", change_show_on_table },
    { "table-monitor", nullptr, "s", "''", change_table_monitor },
    {},
  };
  AffrayTableController *self = g_object_new (AFFRAY_TYPE_TABLE_CONTROLLER, nullptr);
  GtkWindow *window = affray_workspace_get_window (workspace);
  GSettings *settings = affray_settings_get ();
  g_autoptr (GAction) near_side_action = g_settings_create_action (settings, "table-near-side");
  g_autoptr (GAction) flat_action = g_settings_create_action (settings, "table-flat");

  self->workspace = workspace;
  self->tracker = affray_monitor_tracker_new (window);
  affray_workspace_add_actions (workspace, AFFRAY_ACTION_SCOPE_ALWAYS, actions, self);
  g_action_map_add_action (G_ACTION_MAP (window), near_side_action);
  g_action_map_add_action (G_ACTION_MAP (window), flat_action);
  g_signal_connect_swapped (self->tracker, "changed", G_CALLBACK (update_for_monitors), self);
  g_signal_connect_object (workspace, "notify::warning", G_CALLBACK (on_warning_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (window, "unrealize", G_CALLBACK (on_unrealize), self, G_CONNECT_SWAPPED);

  self->table_window_requested = g_settings_get_boolean (settings, "table-window");
  if (g_settings_get_boolean (settings, "table-view"))
    enter_table_view (self);
  else if (self->table_window_requested)
    {
      /* The main window may open on the table's monitor, so it is covered until its own is known.
       */
      set_covered (self, true);
      self->is_provisional = true;
    }

  return self;
}
