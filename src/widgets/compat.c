#include "config.h"

#include "widgets/compat.h"

#include <glib/gi18n.h>

void
affray_compat_announce (GtkWidget *widget, const char *text)
{
#if GTK_CHECK_VERSION(4, 14, 0)
  gtk_accessible_announce (GTK_ACCESSIBLE (widget), text,
                           GTK_ACCESSIBLE_ANNOUNCEMENT_PRIORITY_MEDIUM);
#endif
}

#if GTK_CHECK_VERSION(4, 22, 0)
static void
create_link_accessibles (GtkAccessible *label)
{
  if (gtk_widget_get_root (GTK_WIDGET (label)) == nullptr)
    return;

  for (GtkAccessible *link = gtk_accessible_get_first_accessible_child (label); link != nullptr;)
    {
      g_autoptr (GtkAccessible) previous = link;

      link = gtk_accessible_get_next_accessible_sibling (previous);
    }
}
#endif

void
affray_compat_prepare_links (GtkLabel *label)
{
#if GTK_CHECK_VERSION(4, 22, 0)
  g_signal_connect (label, "notify::root", G_CALLBACK (create_link_accessibles), nullptr);
  g_signal_connect (label, "notify::label", G_CALLBACK (create_link_accessibles), nullptr);
#endif
}

double
affray_compat_get_surface_scale (GdkSurface *surface)
{
#if GTK_CHECK_VERSION(4, 12, 0)
  return gdk_surface_get_scale (surface);
#else
  return gdk_surface_get_scale_factor (surface);
#endif
}

bool
affray_compat_uses_cairo_renderer (GtkWidget *widget)
{
  return GSK_IS_CAIRO_RENDERER (gtk_native_get_renderer (gtk_widget_get_native (widget)));
}

void
affray_compat_disable_gpu (void)
{
  if (gtk_check_version (4, 16, 0) == nullptr)
    g_setenv ("GDK_DISABLE", "gl,vulkan", false);
  else
    g_setenv ("GDK_DEBUG", "gl-disable", false);
}

void
affray_compat_follow_locale_direction (void)
{
  /* GTK 4.8 reads the direction from this message of its own, but through g_dgettext(), which
   * translates nothing for an untranslated app. A GTK without the message goes by the script. */
  const char *message = "default:LTR";

  if (g_str_equal (dgettext ("gtk40", message), "default:RTL"))
    gtk_widget_set_default_direction (GTK_TEXT_DIR_RTL);
}

#if AFFRAY_HAVE_ADW_DIALOG

G_DEFINE_ABSTRACT_TYPE (AffrayDialog, affray_dialog, ADW_TYPE_DIALOG)

static void
affray_dialog_class_init (AffrayDialogClass *)
{
}

static GtkWidget *
create_alert_dialog (const char *heading, const char *body)
{
  return GTK_WIDGET (adw_alert_dialog_new (heading, body));
}

void
affray_alert_dialog_add_response (GtkWidget *dialog, const char *id, const char *label,
                                  AdwResponseAppearance appearance)
{
  if (adw_alert_dialog_has_response (ADW_ALERT_DIALOG (dialog), id))
    return;

  adw_alert_dialog_add_response (ADW_ALERT_DIALOG (dialog), id, label);
  adw_alert_dialog_set_response_appearance (ADW_ALERT_DIALOG (dialog), id, appearance);
}

void
affray_alert_dialog_update_response (GtkWidget *dialog, const char *id, const char *label,
                                     AdwResponseAppearance appearance, bool enabled)
{
  adw_alert_dialog_set_response_label (ADW_ALERT_DIALOG (dialog), id, label);
  adw_alert_dialog_set_response_appearance (ADW_ALERT_DIALOG (dialog), id, appearance);
  adw_alert_dialog_set_response_enabled (ADW_ALERT_DIALOG (dialog), id, enabled);
}

GType
affray_compat_get_about_dialog_type (void)
{
  return ADW_TYPE_ABOUT_DIALOG;
}

GtkWidget *
affray_compat_create_preferences_dialog (AdwPreferencesPage *page)
{
  AdwPreferencesDialog *dialog = g_object_new (ADW_TYPE_PREFERENCES_DIALOG, "title",
                                               adw_preferences_page_get_title (page), nullptr);

  adw_preferences_dialog_add (dialog, page);

  return GTK_WIDGET (dialog);
}

GtkWidget *
affray_compat_create_shortcuts_dialog (const AffrayShortcut *shortcuts, guint count)
{
  AdwShortcutsDialog *dialog =
      g_object_new (ADW_TYPE_SHORTCUTS_DIALOG, "title", _ ("Keyboard Shortcuts"), nullptr);
  AdwShortcutsSection *section = nullptr;

  for (guint i = 0; i < count; i++)
    if (shortcuts[i].keys == nullptr)
      {
        section = adw_shortcuts_section_new (_ (shortcuts[i].title));
        adw_shortcuts_dialog_add (dialog, section);
      }
    else
      adw_shortcuts_section_add (
          section, adw_shortcuts_item_new (_ (shortcuts[i].title), shortcuts[i].keys));

  return GTK_WIDGET (dialog);
}

static void
on_file_chosen (GObject *dialog, GAsyncResult *result, gpointer data)
{
  g_autoptr (GTask) task = data;
  GFile *file = gtk_file_dialog_get_initial_name (GTK_FILE_DIALOG (dialog)) != nullptr
                    ? gtk_file_dialog_save_finish (GTK_FILE_DIALOG (dialog), result, nullptr)
                    : gtk_file_dialog_open_finish (GTK_FILE_DIALOG (dialog), result, nullptr);

  g_task_return_pointer (task, file, g_object_unref);
}

void
affray_compat_choose_file (GtkWindow *parent, const char *title, GListModel *filters,
                           GFile *directory, const char *save_name, GTask *task)
{
  g_autoptr (GtkFileDialog) dialog =
      g_object_new (GTK_TYPE_FILE_DIALOG, "title", title, "filters", filters, "initial-folder",
                    directory, "initial-name", save_name, nullptr);

  if (save_name != nullptr)
    gtk_file_dialog_save (dialog, parent, g_task_get_cancellable (task), on_file_chosen, task);
  else
    gtk_file_dialog_open (dialog, parent, g_task_get_cancellable (task), on_file_chosen, task);
}

void
affray_compat_present_dialog (GtkWidget *dialog, GtkWindow *window)
{
  bool was_withdrawn = !gtk_widget_get_visible (dialog);

  gtk_widget_set_visible (dialog, true);
  if (!ADW_IS_DIALOG (dialog))
    return;

  /* The dialog forgets its `focus-widget` when the window's focus leaves the covered content. */
  GtkWidget *focus = adw_dialog_get_focus (ADW_DIALOG (dialog));

  adw_dialog_present (ADW_DIALOG (dialog), GTK_WIDGET (window));
  if (focus != nullptr && gtk_widget_grab_focus (focus))
    return;

  /* libadwaita focuses a dialog only when it is first presented. */
  if (was_withdrawn)
    gtk_widget_grab_focus (dialog);
}

void
affray_compat_close_dialog (GtkWidget *dialog)
{
  if (gtk_widget_get_parent (dialog) != nullptr)
    adw_dialog_force_close (ADW_DIALOG (dialog));
}

bool
affray_compat_contains_dialog (GtkWindow *window)
{
  return adw_application_window_get_visible_dialog (ADW_APPLICATION_WINDOW (window)) != nullptr;
}

static void
stop_closed_emission (AdwDialog *dialog)
{
  g_signal_stop_emission_by_name (dialog, "closed");
}

void
affray_compat_withdraw_dialogs (GtkWindow *window, GListStore *dialogs)
{
  AdwDialog *dialog;

  while ((dialog = adw_application_window_get_visible_dialog (ADW_APPLICATION_WINDOW (window))))
    {
      guint closed_signal = g_signal_lookup ("closed", ADW_TYPE_DIALOG);
      gulong handler;

      g_list_store_insert (dialogs, 0, dialog);
      /* A hidden dialog closes with no animation. */
      gtk_widget_set_visible (GTK_WIDGET (dialog), false);
      g_signal_handlers_block_matched (dialog, G_SIGNAL_MATCH_ID, closed_signal, 0, nullptr,
                                       nullptr, nullptr);
      /* This skips the class handler, which emits an alert's `response`. */
      handler = g_signal_connect (dialog, "closed", G_CALLBACK (stop_closed_emission), nullptr);
      adw_dialog_force_close (dialog);
      g_signal_handler_disconnect (dialog, handler);
      g_signal_handlers_unblock_matched (dialog, G_SIGNAL_MATCH_ID, closed_signal, 0, nullptr,
                                         nullptr, nullptr);
    }
}

#else

G_DEFINE_ABSTRACT_TYPE (AffrayDialog, affray_dialog, ADW_TYPE_WINDOW)

enum
{
  PROP_CONTENT_WIDTH = 1,
  PROP_CONTENT_HEIGHT,
};

static void
affray_dialog_set_property (GObject *object, guint id, const GValue *value, GParamSpec *)
{
  g_object_set_property (object, id == PROP_CONTENT_WIDTH ? "default-width" : "default-height",
                         value);
}

static gboolean
affray_dialog_close_request (GtkWindow *window)
{
  g_signal_emit_by_name (window, "closed");

  return GTK_WINDOW_CLASS (affray_dialog_parent_class)->close_request (window);
}

static void
affray_dialog_class_init (AffrayDialogClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->set_property = affray_dialog_set_property;
  GTK_WINDOW_CLASS (klass)->close_request = affray_dialog_close_request;

  g_object_class_install_property (
      object_class, PROP_CONTENT_WIDTH,
      g_param_spec_int ("content-width", nullptr, nullptr, -1, G_MAXINT, -1, G_PARAM_WRITABLE));
  g_object_class_install_property (
      object_class, PROP_CONTENT_HEIGHT,
      g_param_spec_int ("content-height", nullptr, nullptr, -1, G_MAXINT, -1, G_PARAM_WRITABLE));
  g_signal_new ("closed", AFFRAY_TYPE_DIALOG, G_SIGNAL_RUN_LAST, 0, nullptr, nullptr, nullptr,
                G_TYPE_NONE, 0);
  gtk_widget_class_add_binding_action (GTK_WIDGET_CLASS (klass), GDK_KEY_Escape, 0, "window.close",
                                       nullptr);
}

static GtkWidget *
create_alert_dialog (const char *heading, const char *body)
{
  return adw_message_dialog_new (nullptr, heading, body);
}

void
affray_alert_dialog_add_response (GtkWidget *dialog, const char *id, const char *label,
                                  AdwResponseAppearance appearance)
{
  if (adw_message_dialog_has_response (ADW_MESSAGE_DIALOG (dialog), id))
    return;

  adw_message_dialog_add_response (ADW_MESSAGE_DIALOG (dialog), id, label);
  adw_message_dialog_set_response_appearance (ADW_MESSAGE_DIALOG (dialog), id, appearance);
}

void
affray_alert_dialog_update_response (GtkWidget *dialog, const char *id, const char *label,
                                     AdwResponseAppearance appearance, bool enabled)
{
  adw_message_dialog_set_response_label (ADW_MESSAGE_DIALOG (dialog), id, label);
  adw_message_dialog_set_response_appearance (ADW_MESSAGE_DIALOG (dialog), id, appearance);
  adw_message_dialog_set_response_enabled (ADW_MESSAGE_DIALOG (dialog), id, enabled);
}

GType
affray_compat_get_about_dialog_type (void)
{
  return ADW_TYPE_ABOUT_WINDOW;
}

GtkWidget *
affray_compat_create_preferences_dialog (AdwPreferencesPage *page)
{
  AdwPreferencesWindow *window =
      g_object_new (ADW_TYPE_PREFERENCES_WINDOW, "title", adw_preferences_page_get_title (page),
                    "search-enabled", false, nullptr);

  adw_preferences_window_add (window, page);

  return GTK_WIDGET (window);
}

static GtkWidget *
create_shortcut_row (const AffrayShortcut *shortcut)
{
  AdwActionRow *row = g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", false, "title",
                                    _ (shortcut->title), nullptr);

  adw_action_row_add_suffix (row,
                             g_object_new (GTK_TYPE_SHORTCUT_LABEL, "accelerator", shortcut->keys,
                                           "valign", GTK_ALIGN_CENTER, nullptr));

  return GTK_WIDGET (row);
}

GtkWidget *
affray_compat_create_shortcuts_dialog (const AffrayShortcut *shortcuts, guint count)
{
  AdwPreferencesPage *page =
      g_object_new (ADW_TYPE_PREFERENCES_PAGE, "title", _ ("Keyboard Shortcuts"), nullptr);
  GtkWidget *dialog = affray_compat_create_preferences_dialog (page);
  AdwPreferencesGroup *group = nullptr;

  for (guint i = 0; i < count; i++)
    if (shortcuts[i].keys == nullptr)
      {
        g_autofree char *markup = g_markup_escape_text (_ (shortcuts[i].title), -1);

        group = g_object_new (ADW_TYPE_PREFERENCES_GROUP, "title", markup, nullptr);
        adw_preferences_page_add (page, group);
      }
    else
      adw_preferences_group_add (group, create_shortcut_row (&shortcuts[i]));

  gtk_widget_add_css_class (GTK_WIDGET (page), "shortcuts");
  g_object_set (dialog, "search-enabled", true, "default-height", 680, nullptr);

  return dialog;
}

static void
on_chooser_response (GtkNativeDialog *dialog, int response, gpointer data)
{
  g_autoptr (GTask) task = data;
  GFile *file = response == GTK_RESPONSE_ACCEPT
                    ? gtk_file_chooser_get_file (GTK_FILE_CHOOSER (dialog))
                    : nullptr;

  g_signal_handlers_disconnect_by_data (dialog, task);
  gtk_native_dialog_destroy (dialog);
  g_task_return_pointer (task, file, g_object_unref);
}

static void
cancel_chooser (GtkNativeDialog *dialog)
{
  g_signal_emit_by_name (dialog, "response", GTK_RESPONSE_CANCEL);
}

void
affray_compat_choose_file (GtkWindow *parent, const char *title, GListModel *filters,
                           GFile *directory, const char *save_name, GTask *task)
{
  GtkFileChooser *chooser = GTK_FILE_CHOOSER (gtk_file_chooser_native_new (
      title, parent,
      save_name != nullptr ? GTK_FILE_CHOOSER_ACTION_SAVE : GTK_FILE_CHOOSER_ACTION_OPEN, nullptr,
      nullptr));

  for (guint i = 0; i < g_list_model_get_n_items (filters); i++)
    {
      g_autoptr (GtkFileFilter) filter = g_list_model_get_item (filters, i);

      gtk_file_chooser_add_filter (chooser, filter);
    }

  if (directory != nullptr)
    gtk_file_chooser_set_current_folder (chooser, directory, nullptr);
  if (save_name != nullptr)
    gtk_file_chooser_set_current_name (chooser, save_name);

  g_task_set_task_data (task, chooser, g_object_unref);
  g_signal_connect (chooser, "response", G_CALLBACK (on_chooser_response), task);
  g_signal_connect_object (g_task_get_cancellable (task), "cancelled", G_CALLBACK (cancel_chooser),
                           chooser, G_CONNECT_SWAPPED);
  gtk_native_dialog_set_modal (GTK_NATIVE_DIALOG (chooser), true);
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (chooser));
}

void
affray_compat_present_dialog (GtkWidget *dialog, GtkWindow *window)
{
  if (gtk_window_get_transient_for (GTK_WINDOW (dialog)) == nullptr)
    g_object_set (dialog, "transient-for", window, "modal", true, "destroy-with-parent", true,
                  nullptr);
  gtk_window_present (GTK_WINDOW (dialog));
}

void
affray_compat_close_dialog (GtkWidget *dialog)
{
  if (gtk_widget_get_realized (dialog))
    gtk_window_close (GTK_WINDOW (dialog));
  else
    gtk_window_destroy (GTK_WINDOW (dialog));
}

bool
affray_compat_contains_dialog (GtkWindow *)
{
  return false;
}

void
affray_compat_withdraw_dialogs (GtkWindow *, GListStore *)
{
}

#endif

static void
affray_dialog_init (AffrayDialog *)
{
}

GtkWidget *
affray_alert_dialog_new (const char *heading, const char *body, const char *close_label)
{
  GtkWidget *dialog = create_alert_dialog (heading, body);

  affray_alert_dialog_add_response (dialog, "close", close_label, ADW_RESPONSE_DEFAULT);
  g_object_set (dialog, "default-response", "close", nullptr);

  return dialog;
}
