#include "config.h"

#include "widgets/dialogs.h"

#include <glib/gi18n.h>

static GListStore *deferred_dialogs; /* (nullable) */

void
affray_dialog_present (GtkWidget *dialog, GtkWidget *parent)
{
  g_autoptr (GtkWidget) reference = g_object_ref_sink (dialog);

  if (deferred_dialogs != nullptr)
    g_list_store_append (deferred_dialogs, reference);
  else
    affray_compat_present_dialog (dialog, GTK_WINDOW (gtk_widget_get_root (parent)));
}

void
affray_dialog_close (GtkWidget *dialog)
{
  g_autoptr (GtkWidget) reference = g_object_ref (dialog);
  guint index;

  if (deferred_dialogs != nullptr && g_list_store_find (deferred_dialogs, dialog, &index))
    g_list_store_remove (deferred_dialogs, index);
  affray_compat_close_dialog (reference);
}

void
affray_dialog_set_queue (GListStore *queue)
{
  g_set_object (&deferred_dialogs, queue);
}

static void
close_window (gpointer data)
{
  g_autoptr (GtkWindow) window = data;

  gtk_window_close (window);
}

void
affray_window_close_when_idle (GtkWindow *window)
{
  g_idle_add_once (close_window, g_object_ref (window));
}

void
affray_error_dialog_present (GtkWindow *parent, const char *heading, const GError *error)
{
  affray_dialog_present (affray_alert_dialog_new (heading, error->message, _ ("_Close")),
                         GTK_WIDGET (parent));
}

GtkWidget *
affray_question_dialog_new (GtkWidget *owner, const char *heading, const char *body,
                            const char *confirm_label, AdwResponseAppearance appearance)
{
  GtkWidget *dialog = affray_alert_dialog_new (heading, body, _ ("_Cancel"));

  affray_alert_dialog_add_response (dialog, "yes", confirm_label, appearance);
  /* Opening a battle from the command line removes all pages, including the response handler. */
  g_signal_connect_object (owner, "notify::root", G_CALLBACK (affray_dialog_close), dialog,
                           G_CONNECT_SWAPPED);

  return dialog;
}
