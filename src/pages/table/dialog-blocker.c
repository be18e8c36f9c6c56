#include "pages/table/dialog-blocker.h"

#include "widgets/dialogs.h"
#include "widgets/file-chooser.h"
#include "widgets/triggers.h"

struct _AffrayDialogBlocker
{
  GObject parent_instance;

  GtkWindow *window;                    /* (not owned) */
  GtkEventController *shortcut_blocker; /* (not owned): a controller of `window` */
  GListStore *dialogs; /* (element-type GtkWidget): in the order in which they opened */
};

G_DEFINE_FINAL_TYPE (AffrayDialogBlocker, affray_dialog_blocker, G_TYPE_OBJECT)

static guint dialog_deferred_signal;

/* Hides a dialog that is a window of its own, such as GTK's print dialog. No frame is drawn before
 * the main loop next runs, so a new one is never seen. */
static void
defer_window (GtkWindow *dialog, GParamSpec *, AffrayDialogBlocker *self)
{
  GtkWindow *parent = gtk_window_get_transient_for (dialog);

  while (parent != nullptr && parent != self->window)
    parent = gtk_window_get_transient_for (parent);

  if (parent == nullptr || !gtk_widget_get_visible (GTK_WIDGET (dialog)))
    return;

  g_list_store_append (self->dialogs, dialog);
  gtk_widget_set_visible (GTK_WIDGET (dialog), false);
}

static void
on_dialogs_changed (AffrayDialogBlocker *self, guint, guint, guint added)
{
  if (added > 0)
    g_signal_emit (self, dialog_deferred_signal, 0);
}

static void
on_toplevels_changed (AffrayDialogBlocker *self, guint position, guint, guint added,
                      GListModel *toplevels)
{
  for (guint i = position; i < position + added; i++)
    {
      g_autoptr (GtkWindow) window = g_list_model_get_item (toplevels, i);

      defer_window (window, nullptr, self);
      g_signal_connect_object (window, "notify::visible", G_CALLBACK (defer_window), self, 0);
    }
}

static gboolean
consume_shortcut (GtkWidget *, GVariant *, gpointer)
{
  return true;
}

static void
add_action_shortcuts (GtkEventController *controller, GtkApplication *application,
                      const char *action)
{
  g_auto (GStrv) accels = gtk_application_get_accels_for_action (application, action);

  for (char **accel = accels; *accel != nullptr; accel++)
    affray_keys_add (controller, *accel,
                     gtk_callback_action_new (consume_shortcut, nullptr, nullptr));
}

GtkEventController *
affray_shortcut_blocker_new (GtkApplication *application, const char *const *allowed_actions)
{
  GtkEventController *controller = gtk_shortcut_controller_new ();
  g_auto (GStrv) actions = gtk_application_list_action_descriptions (application);

  gtk_event_controller_set_propagation_phase (controller, GTK_PHASE_CAPTURE);

  for (char **action = actions; *action != nullptr; action++)
    if (!g_strv_contains (allowed_actions, *action))
      add_action_shortcuts (controller, application, *action);

  return controller;
}

static void
affray_dialog_blocker_finalize (GObject *object)
{
  affray_file_chooser_set_blocked (false);
  affray_dialog_set_queue (nullptr);
  g_object_unref (AFFRAY_DIALOG_BLOCKER (object)->dialogs);

  G_OBJECT_CLASS (affray_dialog_blocker_parent_class)->finalize (object);
}

static void
affray_dialog_blocker_class_init (AffrayDialogBlockerClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = affray_dialog_blocker_finalize;

  dialog_deferred_signal =
      g_signal_new ("dialog-deferred", AFFRAY_TYPE_DIALOG_BLOCKER, G_SIGNAL_RUN_LAST, 0, nullptr,
                    nullptr, nullptr, G_TYPE_NONE, 0);
}

static void
affray_dialog_blocker_init (AffrayDialogBlocker *self)
{
  self->dialogs = g_list_store_new (GTK_TYPE_WIDGET);
  g_signal_connect_object (self->dialogs, "items-changed", G_CALLBACK (on_dialogs_changed), self,
                           G_CONNECT_SWAPPED);
}

AffrayDialogBlocker *
affray_dialog_blocker_new (GtkWindow *window)
{
  static const char *const allowed_actions[] = { "app.quit", "win.save", "win.table-view",
                                                 nullptr };
  GtkApplication *application = gtk_window_get_application (window);
  AffrayDialogBlocker *self = g_object_new (AFFRAY_TYPE_DIALOG_BLOCKER, nullptr);
  GListModel *toplevels = gtk_window_get_toplevels ();

  self->window = window;
  affray_file_chooser_set_blocked (true);
  affray_compat_withdraw_dialogs (window, self->dialogs);
  affray_dialog_set_queue (self->dialogs);
  self->shortcut_blocker = affray_shortcut_blocker_new (application, allowed_actions);
  gtk_widget_add_controller (GTK_WIDGET (window), self->shortcut_blocker);

  g_signal_connect_object (toplevels, "items-changed", G_CALLBACK (on_toplevels_changed), self,
                           G_CONNECT_SWAPPED);
  on_toplevels_changed (self, 0, 0, g_list_model_get_n_items (toplevels), toplevels);

  return self;
}

void
affray_dialog_blocker_present_public (AffrayDialogBlocker *self, GtkWidget *dialog)
{
  g_signal_handlers_disconnect_by_func (dialog, defer_window, self);
  affray_compat_present_dialog (dialog, self->window);
}

void
affray_dialog_blocker_release (AffrayDialogBlocker *self)
{
  g_autoptr (GListModel) dialogs = G_LIST_MODEL (g_object_ref (self->dialogs));
  g_autoptr (GList) toplevels = gtk_window_list_toplevels ();
  GtkWindow *window = self->window;

  gtk_widget_remove_controller (GTK_WIDGET (window), self->shortcut_blocker);
  g_object_run_dispose (G_OBJECT (self));
  g_object_unref (self);

  for (guint i = 0; i < g_list_model_get_n_items (dialogs); i++)
    {
      g_autoptr (GtkWidget) dialog = g_list_model_get_item (dialogs, i);

      if (!GTK_IS_WINDOW (dialog) || g_list_find (toplevels, dialog) != nullptr)
        affray_compat_present_dialog (dialog, window);
    }
}
