#include "config.h"

#include "app/library-controller.h"

#include "pages/library/library-commands.h"
#include "pages/library/library-page.h"
#include "storage/party-tracker.h"
#include "widgets/dialogs.h"

#include <glib/gi18n.h>

struct _AffrayLibraryController
{
  GObject parent_instance;

  AffrayWorkspace *workspace;  /* (not owned) */
  GtkWidget *page;             /* (nullable) (weak) */
  AffrayPartyTracker *tracker; /* (nullable) */
  AdwToast *diverged_toast;    /* (nullable) (weak) */
  guint reported_damage_count;
  bool discard_confirmed; /* the user chose to quit although a write is failing */
};

G_DEFINE_FINAL_TYPE (AffrayLibraryController, affray_library_controller, G_TYPE_OBJECT)

static void
activate_library (GSimpleAction *, GVariant *, gpointer data)
{
  AffrayLibraryController *self = data;

  if (affray_workspace_return_to_page (self->workspace, self->page))
    return;

  g_set_weak_pointer (
      &self->page, g_object_new (AFFRAY_TYPE_LIBRARY_PAGE, "workspace", self->workspace, nullptr));
  /* No table session, since the library is secret. */
  affray_workspace_push_page (self->workspace, self->page, nullptr);
}

static void
activate_update_party (GSimpleAction *, GVariant *, gpointer data)
{
  AffrayLibraryController *self = data;
  g_autoptr (AffrayLibraryItem) party = affray_library_build_party_update (
      affray_library_get_default (), affray_workspace_get_battle (self->workspace));

  if (party != nullptr)
    affray_library_save_item (self->workspace, party);
  else
    affray_workspace_show_toast (self->workspace, _ ("This battle’s party is not in the library."));
}

static void
on_diverged (AffrayLibraryController *self)
{
  g_autofree char *name =
      affray_library_item_dup_display_name (affray_party_tracker_get_party (self->tracker));
  g_autofree char *text = g_strdup_printf (_ ("This battle no longer updates “%s”"), name);

  if (self->diverged_toast != nullptr)
    affray_workspace_dismiss_toast (self->workspace, self->diverged_toast);

  g_set_weak_pointer (&self->diverged_toast,
                      affray_workspace_show_toast_with_timeout (self->workspace, text, 0));
  adw_toast_set_button_label (self->diverged_toast, _ ("Use _These Wounds"));
  adw_toast_set_action_name (self->diverged_toast, "win.update-party");
}

static void
on_document_changed (AffrayLibraryController *self)
{
  AffrayBattle *battle = affray_workspace_get_battle (self->workspace);

  g_clear_object (&self->tracker);
  g_simple_action_set_enabled (
      affray_workspace_get_action (self->workspace, "update-party"),
      battle != nullptr && affray_battle_get_record (battle)->party_link.party_id[0] != '\0');
  if (battle == nullptr)
    return;

  self->tracker = affray_party_tracker_new (affray_library_get_default (), battle);
  g_signal_connect_swapped (self->tracker, "diverged", G_CALLBACK (on_diverged), self);
}

/* The library page has a banner of its own. */
static void
on_status_changed (AffrayLibraryController *self, AffrayLibrary *library)
{
  guint count = affray_library_get_damaged_files (library)->len;

  if (count > self->reported_damage_count && self->page == nullptr)
    {
      AdwToast *toast =
          affray_workspace_show_toast (self->workspace, _ ("A library file could not be read"));

      adw_toast_set_button_label (toast, _ ("Li_brary"));
      adw_toast_set_action_name (toast, "win.library");
    }
  self->reported_damage_count = count;
  self->discard_confirmed = false;
}

static void
on_write_failed (AffrayLibraryController *self, const GError *error)
{
  affray_workspace_show_error (self->workspace, _ ("Could Not Save the Library"), error);
}

static void
on_quit_confirmed (AffrayLibraryController *self)
{
  self->discard_confirmed = true;
  affray_window_close_when_idle (affray_workspace_get_window (self->workspace));
}

static gboolean
on_close_request (AffrayLibraryController *self, GtkWidget *window)
{
  g_autoptr (GError) error = nullptr;

  if (affray_library_flush (affray_library_get_default (), &error) || self->discard_confirmed)
    return GDK_EVENT_PROPAGATE;

  g_autofree char *body = g_strdup_printf (
      _ ("Changes to the library will be lost if Affray closes. %s"), error->message);
  GtkWidget *dialog = affray_question_dialog_new (window, _ ("Quit Without Saving?"), body,
                                                  _ ("_Quit"), ADW_RESPONSE_DESTRUCTIVE);

  g_signal_connect_object (dialog, "response::yes", G_CALLBACK (on_quit_confirmed), self,
                           G_CONNECT_SWAPPED);
  affray_dialog_present (dialog, window);

  return GDK_EVENT_STOP;
}

static void
affray_library_controller_dispose (GObject *object)
{
  AffrayLibraryController *self = AFFRAY_LIBRARY_CONTROLLER (object);

  g_clear_weak_pointer (&self->page);
  g_clear_weak_pointer (&self->diverged_toast);
  g_clear_object (&self->tracker);

  G_OBJECT_CLASS (affray_library_controller_parent_class)->dispose (object);
}

static void
affray_library_controller_class_init (AffrayLibraryControllerClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = affray_library_controller_dispose;
}

static void
affray_library_controller_init (AffrayLibraryController *)
{
}

AffrayLibraryController *
affray_library_controller_new (AffrayWorkspace *workspace)
{
  static const GActionEntry actions[] = { { "library", activate_library },
                                          { "update-party", activate_update_party },
                                          {} };
  AffrayLibraryController *self = g_object_new (AFFRAY_TYPE_LIBRARY_CONTROLLER, nullptr);
  AffrayLibrary *library = affray_library_get_default ();

  self->workspace = workspace;
  affray_workspace_add_actions (workspace, AFFRAY_ACTION_SCOPE_ALWAYS, actions, self);
  g_signal_connect_object (workspace, "notify::document", G_CALLBACK (on_document_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (library, "status-changed", G_CALLBACK (on_status_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (library, "write-failed", G_CALLBACK (on_write_failed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (affray_workspace_get_window (workspace), "close-request",
                           G_CALLBACK (on_close_request), self, G_CONNECT_SWAPPED);
  on_document_changed (self);

  return self;
}
