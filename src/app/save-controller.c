#include "config.h"

#include "app/save-controller.h"

#include "pages/start/recent.h"
#include "storage/battle-file.h"
#include "storage/portal.h"
#include "widgets/dialogs.h"
#include "widgets/file-chooser.h"

#include <glib/gi18n.h>

struct _AffraySaveController
{
  GObject parent_instance;

  AffrayWorkspace *workspace; /* (not owned) */
  GtkWindow *window;          /* (not owned) */
  guint pending_save_count;   /* the window does not close until this is 0 */
  bool close_after_save;      /* the window closes once the pending saves have succeeded */
  bool discard_confirmed;     /* the user chose to quit without saving */
  bool shows_load_warning;    /* true until the battle changes or is saved */
};

G_DEFINE_FINAL_TYPE (AffraySaveController, affray_save_controller, G_TYPE_OBJECT)

static void save_document (AffraySaveController *self, AffraySaveMode mode);
static void save_document_as (AffraySaveController *self);

static void
update_warning (AffraySaveController *self)
{
  AffrayDocument *document = affray_workspace_get_document (self->workspace);
  const GError *error = document != nullptr ? affray_document_get_draft_error (document) : nullptr;
  g_autofree char *text = nullptr;

  if (error != nullptr)
    /* Translators: %s is the cause, such as "The disk is full." */
    text = g_strdup_printf (_ ("Changes are not being kept automatically, so save the battle. %s"),
                            error->message);
  else if (document != nullptr && self->shows_load_warning)
    text = g_strdup (affray_document_get_warning (document));

  affray_workspace_set_warning (self->workspace, text);
}

static void
clear_load_warning (AffraySaveController *self)
{
  self->shows_load_warning = false;
  update_warning (self);
}

static void
on_document_changed (AffraySaveController *self)
{
  AffrayDocument *document = affray_workspace_get_document (self->workspace);

  self->shows_load_warning = true;
  update_warning (self);
  if (document == nullptr)
    return;

  g_signal_connect_object (document, "notify::draft-error", G_CALLBACK (update_warning), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (affray_document_get_battle (document), "changed",
                           G_CALLBACK (clear_load_warning), self, G_CONNECT_SWAPPED);
}

static void
on_prompt_response (GtkWidget *, const char *response, AffraySaveController *self)
{
  if (g_str_equal (response, "retry"))
    save_document (self, AFFRAY_SAVE_CHECKED);
  else if (g_str_equal (response, "overwrite"))
    save_document (self, AFFRAY_SAVE_FORCE);
  else if (g_str_equal (response, "save-as"))
    save_document_as (self);

  self->discard_confirmed = g_str_equal (response, "quit");
  if (self->discard_confirmed)
    affray_window_close_when_idle (self->window);
}

/* Offers Cancel, Save As, and @response, if it is not %NULL. */
static void
show_save_prompt (AffraySaveController *self, const char *heading, const char *body,
                  const char *response, const char *label, AdwResponseAppearance appearance)
{
  GtkWidget *dialog = affray_alert_dialog_new (heading, body, _ ("_Cancel"));

  if (response != nullptr)
    affray_alert_dialog_add_response (dialog, response, label, appearance);
  affray_alert_dialog_add_response (dialog, "save-as", _ ("Save _As…"), ADW_RESPONSE_SUGGESTED);
  g_object_set (dialog, "default-response", "save-as", nullptr);

  g_signal_connect_object (dialog, "response", G_CALLBACK (on_prompt_response), self, 0);
  affray_workspace_bind_dialog (self->workspace, dialog);
  affray_dialog_present (dialog, GTK_WIDGET (self->window));
}

typedef struct
{
  AffraySaveController *controller; /* (not owned): its window stays open meanwhile */
  GFile *file;
} SaveRequest;

typedef struct
{
  AffraySaveController *controller; /* (not owned): valid if a file is chosen */
  AffrayDocument *document;
} SaveAsRequest;

static void
show_save_error (AffraySaveController *self, AffrayDocument *document, GFile *file,
                 const GError *error)
{
  GFile *document_file = affray_document_get_file (document);
  g_autofree char *name = affray_file_dup_display_name (file);
  g_autofree char *error_heading = g_strdup_printf (_ ("Could Not Save “%s”"), name);
  g_autofree char *overwrite_heading = g_strdup_printf (_ ("Overwrite “%s”?"), name);

  if (document != affray_workspace_get_document (self->workspace))
    affray_workspace_show_error (self->workspace, error_heading, error);
  else if (g_error_matches (error, AFFRAY_FILE_ERROR, AFFRAY_FILE_ERROR_CHANGED) ||
           g_error_matches (error, AFFRAY_FILE_ERROR, AFFRAY_FILE_ERROR_PARTLY_READ))
    show_save_prompt (self, overwrite_heading, error->message, "overwrite", _ ("_Overwrite"),
                      ADW_RESPONSE_DESTRUCTIVE);
  else
    show_save_prompt (self, error_heading, error->message,
                      document_file != nullptr && g_file_equal (document_file, file) ? "retry"
                                                                                     : nullptr,
                      _ ("_Try Again"), ADW_RESPONSE_DEFAULT);
}

static void
on_saved (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autofree SaveRequest *request = data;
  g_autoptr (GFile) file = request->file;
  g_autofree char *name = affray_file_dup_display_name (file);
  g_autofree char *text = g_strdup_printf (_ ("Saved “%s”"), name);
  g_autoptr (GError) error = nullptr;
  AffraySaveController *self = request->controller;

  self->pending_save_count--;
  if (!affray_document_save_finish (AFFRAY_DOCUMENT (source), result, &error))
    {
      self->close_after_save = false;
      show_save_error (self, AFFRAY_DOCUMENT (source), file, error);
      return;
    }

  affray_recent_add (file);
  clear_load_warning (self);
  if (self->close_after_save)
    gtk_window_close (self->window);
  else
    affray_workspace_show_toast (self->workspace, text);
}

/* Returns: (transfer full): the data for on_saved() */
static SaveRequest *
begin_save (AffraySaveController *self, GFile *file)
{
  SaveRequest *request = g_new (SaveRequest, 1);

  *request = (SaveRequest){ self, g_object_ref (file) };
  self->pending_save_count++;

  return request;
}

static void
save_document (AffraySaveController *self, AffraySaveMode mode)
{
  AffrayDocument *document = affray_workspace_get_document (self->workspace);
  GFile *file = affray_document_get_file (document);

  if (file != nullptr && !affray_portal_is_expired (file))
    affray_document_save_async (document, mode, on_saved, begin_save (self, file));
  else
    save_document_as (self);
}

static void
save_as_request_free (gpointer request)
{
  g_object_unref (((SaveAsRequest *) request)->document);
  g_free (request);
}

static void
on_file_chosen (gpointer data, GFile *file)
{
  const SaveAsRequest *request = data;

  affray_document_save_as_async (request->document, file, on_saved,
                                 begin_save (request->controller, file));
}

static void
save_document_as (AffraySaveController *self)
{
  AffrayDocument *document = affray_workspace_get_document (self->workspace);
  const char *host_uri = affray_document_get_host_uri (document);
  g_autoptr (GFile) host_file = host_uri != nullptr ? g_file_new_for_uri (host_uri) : nullptr;
  GFile *file = affray_document_get_file (document);
  GtkFileFilter *filter = affray_file_filter_new (_ ("Battles"), "battle", nullptr);
  const char *const suffixes[] = { AFFRAY_FILE_SUFFIX, nullptr };
  bool is_expired = file != nullptr && affray_portal_is_expired (file);
  SaveAsRequest *request = g_new (SaveAsRequest, 1);

  *request = (SaveAsRequest){ self, g_object_ref (document) };
  /* Accepting the same name renews the portal's grant. */
  affray_file_chooser_save (GTK_WIDGET (self->window), _ ("Save Battle"), filter,
                            is_expired ? nullptr : affray_document_get_title (document), suffixes,
                            host_file != nullptr ? host_file : file, on_file_chosen, request,
                            save_as_request_free);
}

static gboolean
on_close_request (AffraySaveController *self)
{
  AffrayDocument *document = affray_workspace_get_document (self->workspace);
  g_autoptr (GError) error = nullptr;
  g_autofree char *body = nullptr;

  self->close_after_save = self->pending_save_count > 0;
  if (self->close_after_save)
    return GDK_EVENT_STOP;

  if (document == nullptr || affray_document_flush (document, &error) ||
      !affray_document_get_modified (document) || self->discard_confirmed)
    return GDK_EVENT_PROPAGATE;

  /* Translators: %s is the cause, such as "The disk is full." */
  body = g_strdup_printf (_ ("The latest changes could not be kept, and will be lost. %s"),
                          error->message);
  show_save_prompt (self, _ ("Quit Without Saving?"), body, "quit", _ ("_Quit"),
                    ADW_RESPONSE_DESTRUCTIVE);

  return GDK_EVENT_STOP;
}

static void
activate_save (GSimpleAction *, GVariant *, gpointer self)
{
  save_document (self, AFFRAY_SAVE_CHECKED);
}

static void
activate_save_as (GSimpleAction *, GVariant *, gpointer self)
{
  save_document_as (self);
}

static void
affray_save_controller_class_init (AffraySaveControllerClass *)
{
}

static void
affray_save_controller_init (AffraySaveController *)
{
}

AffraySaveController *
affray_save_controller_new (AffrayWorkspace *workspace)
{
  static const GActionEntry actions[] = { { "save", activate_save },
                                          { "save-as", activate_save_as },
                                          {} };
  AffraySaveController *self = g_object_new (AFFRAY_TYPE_SAVE_CONTROLLER, nullptr);

  self->workspace = workspace;
  self->window = affray_workspace_get_window (workspace);
  affray_workspace_add_actions (workspace, AFFRAY_ACTION_SCOPE_BATTLE, actions, self);
  g_signal_connect_object (workspace, "notify::document", G_CALLBACK (on_document_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->window, "close-request", G_CALLBACK (on_close_request), self,
                           G_CONNECT_SWAPPED);

  return self;
}
