#include "config.h"

#include "app/application.h"

#include "app/style.h"
#include "app/window.h"
#include "cli/cli.h"
#include "pages/help/help-window.h"
#include "pages/help/shortcuts.h"
#include "pages/preferences/preferences.h"
#include "storage/library.h"
#include "widgets/compat.h"
#include "widgets/dialogs.h"

#include <glib-unix.h>
#include <glib/gi18n.h>

struct _AffrayApplication
{
  AdwApplication parent_instance;

  AffrayWindow *window;   /* (nullable) (weak) */
  GtkWindow *help_window; /* (nullable) (weak) */
};

G_DEFINE_FINAL_TYPE (AffrayApplication, affray_application, ADW_TYPE_APPLICATION)

static AffrayWindow *
ensure_window (AffrayApplication *self)
{
  if (self->window == nullptr)
    g_set_weak_pointer (&self->window, affray_window_new (GTK_APPLICATION (self)));

  return self->window;
}

/* @table_view: enters the table view first, so that no other page is built or titled
 * @file: (nullable): %NULL resumes the last battle, if the window is new */
static void
present_window (AffrayApplication *self, GFile *file, bool table_view)
{
  bool is_new = self->window == nullptr;
  AffrayWindow *window = ensure_window (self);

  if (table_view)
    g_action_group_change_action_state (G_ACTION_GROUP (window), "table-view",
                                        g_variant_new_boolean (true));

  if (file != nullptr || is_new)
    affray_window_open (window, file);
  else
    gtk_window_present (GTK_WINDOW (window));
}

static void
affray_application_activate (GApplication *application)
{
  present_window (AFFRAY_APPLICATION (application), nullptr, false);
}

static void
affray_application_open (GApplication *application, GFile **files, int, const char *)
{
  present_window (AFFRAY_APPLICATION (application), files[0], false);
}

static int
affray_application_command_line (GApplication *application, GApplicationCommandLine *command_line)
{
  int argc;
  g_auto (GStrv) argv = g_application_command_line_get_arguments (command_line, &argc);
  g_autoptr (GFile) file = nullptr;

  if (argc > 2)
    {
      g_application_command_line_printerr (command_line, "%s\n",
                                           _ ("Affray opens one battle at a time."));
      return 2;
    }

  if (argc == 2)
    file = g_application_command_line_create_file_for_arg (command_line, argv[1]);

  present_window (AFFRAY_APPLICATION (application), file,
                  g_variant_dict_contains (
                      g_application_command_line_get_options_dict (command_line), "table"));

  return 0;
}

static int
affray_application_handle_local_options (GApplication *, GVariantDict *options)
{
  if (!g_variant_dict_contains (options, "version"))
    return -1;

  g_print ("Affray %s\n", PACKAGE_VERSION);

  return 0;
}

/* Emits `close-request`, whose handler waits for saves and can ask for confirmation. */
static void
activate_quit (GSimpleAction *, GVariant *, gpointer data)
{
  AffrayApplication *self = data;

  /* Shortcuts reach the window until a new dialog has the focus, and must not dismiss it. */
  if (self->window != nullptr && !affray_compat_contains_dialog (GTK_WINDOW (self->window)))
    gtk_window_close (GTK_WINDOW (self->window));
}

static void
present_dialog (AffrayApplication *self, GtkWidget *dialog)
{
  affray_dialog_present (dialog, GTK_WIDGET (ensure_window (self)));
}

static void
activate_about (GSimpleAction *, GVariant *, gpointer self)
{
  present_dialog (
      self,
      g_object_new (affray_compat_get_about_dialog_type (), "application-name",
                    g_get_application_name (), "application-icon", APPLICATION_ID, "version",
                    PACKAGE_VERSION, "developer-name", _ ("The Affray contributors"), "comments",
                    _ ("A battle board for tabletop role-playing games."), "copyright",
                    _ ("© 2027 The Affray contributors"), "license-type", GTK_LICENSE_MIT_X11,
                    /* Translators: who or what made this translation, one to a line */
                    "translator-credits", _ ("translator-credits"), nullptr));
}

static void
activate_preferences (GSimpleAction *, GVariant *, gpointer self)
{
  present_dialog (self, affray_preferences_dialog_new ());
}

static void
activate_shortcuts (GSimpleAction *, GVariant *, gpointer self)
{
  present_dialog (self, affray_shortcuts_dialog_new ());
}

static void
activate_help (GSimpleAction *, GVariant *, gpointer data)
{
  AffrayApplication *self = data;

  if (self->help_window == nullptr)
    {
      g_set_weak_pointer (&self->help_window, affray_help_window_new ());
      /* It has no `application`, so it neither holds the process nor gets its shortcuts. */
      g_signal_connect_object (self, "shutdown", G_CALLBACK (gtk_window_destroy), self->help_window,
                               G_CONNECT_SWAPPED);
    }

  gtk_window_present (self->help_window);
}

/* Flushes the pending draft and library changes on SIGTERM and SIGINT. */
static gboolean
on_terminated (gpointer data)
{
  AffrayApplication *self = data;
  AffrayDocument *document =
      self->window != nullptr
          ? affray_workspace_get_document (affray_window_get_workspace (self->window))
          : nullptr;
  g_autoptr (GError) error = nullptr;
  g_autoptr (GError) library_error = nullptr;

  if (document != nullptr && !affray_document_flush (document, &error))
    g_printerr ("%s\n", error->message);
  if (!affray_library_flush (affray_library_get_default (), &library_error))
    g_printerr ("%s: %s\n", _ ("Could Not Save the Library"), library_error->message);
  g_application_quit (G_APPLICATION (self));

  /* GtkPrintOperation's nested main loop would keep running until its dialog is answered. */
  if (g_main_depth () > 1)
    {
      g_settings_sync ();
      exit (EXIT_SUCCESS);
    }

  return G_SOURCE_REMOVE;
}

static void
affray_application_startup (GApplication *application)
{
  static const GActionEntry actions[] = {
    { "about", activate_about },
    { "help", activate_help },
    { "preferences", activate_preferences },
    { "quit", activate_quit },
    { "shortcuts", activate_shortcuts },
  };

  G_APPLICATION_CLASS (affray_application_parent_class)->startup (application);

  g_unix_signal_add (SIGTERM, on_terminated, application);
  g_unix_signal_add (SIGINT, on_terminated, application);

  affray_compat_follow_locale_direction ();
  gtk_window_set_default_icon_name (APPLICATION_ID);
  affray_preferences_apply ();
  affray_style_install ();
  g_action_map_add_action_entries (G_ACTION_MAP (application), actions, G_N_ELEMENTS (actions),
                                   application);
  affray_shortcuts_install (GTK_APPLICATION (application));
}

static void
affray_application_dispose (GObject *object)
{
  g_clear_weak_pointer (&AFFRAY_APPLICATION (object)->window);
  g_clear_weak_pointer (&AFFRAY_APPLICATION (object)->help_window);

  G_OBJECT_CLASS (affray_application_parent_class)->dispose (object);
}

static void
affray_application_class_init (AffrayApplicationClass *klass)
{
  GApplicationClass *application_class = G_APPLICATION_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = affray_application_dispose;
  application_class->startup = affray_application_startup;
  application_class->activate = affray_application_activate;
  application_class->open = affray_application_open;
  application_class->command_line = affray_application_command_line;
  application_class->handle_local_options = affray_application_handle_local_options;
}

static void
affray_application_init (AffrayApplication *self)
{
  GApplication *application = G_APPLICATION (self);
  g_autofree char *commands = affray_cli_dup_summary ();

  g_set_application_name ("Affray");
  g_application_set_option_context_parameter_string (application, _ ("[FILE]"));
  g_application_set_option_context_summary (application,
                                            _ ("A battle board for tabletop role-playing games."));
  g_application_set_option_context_description (application, commands);
  g_application_add_main_option (application, "table", 0, G_OPTION_FLAG_NONE, G_OPTION_ARG_NONE,
                                 _ ("Fill the screen with the board, and show no secrets"),
                                 nullptr);
  g_application_add_main_option (application, "version", 0, G_OPTION_FLAG_NONE, G_OPTION_ARG_NONE,
                                 _ ("Show the version"), nullptr);
}

AffrayApplication *
affray_application_new (void)
{
  return g_object_new (AFFRAY_TYPE_APPLICATION, "application-id", APPLICATION_ID, "flags",
                       G_APPLICATION_HANDLES_OPEN | G_APPLICATION_HANDLES_COMMAND_LINE,
                       "resource-base-path", RESOURCE_PATH, nullptr);
}
