#include "config.h"

#include "app/open-controller.h"

#include "pages/editor/roster-dialog.h"
#include "pages/library/library-page.h"
#include "pages/start/examples.h"
#include "pages/start/recent.h"
#include "storage/battle-file.h"
#include "storage/drafts.h"
#include "storage/library-transfer.h"
#include "widgets/file-chooser.h"

#include <glib/gi18n.h>

/* How long a new window stays hidden while its battle loads, so that no start page flashes. */
constexpr guint PROGRESS_DELAY_MS = 500;
constexpr guint OFFER_TIMEOUT_SECONDS = 15;

struct _AffrayOpenController
{
  GObject parent_instance;

  AffrayWorkspace *workspace; /* (not owned) */
  GtkWindow *window;          /* (not owned) */
  AffrayEditor *editor;       /* (not owned) */
  AdwToast *offer_toast;      /* (nullable): offers the other version of the open file */

  /* The pending request, which a new one cancels. */
  GCancellable *cancellable; /* (nullable) */
  GFile *file;               /* (nullable): %NULL for a draft */
  guint progress_source_id;
};

G_DEFINE_FINAL_TYPE (AffrayOpenController, affray_open_controller, G_TYPE_OBJECT)

static void
cancel_request (AffrayOpenController *self)
{
  g_cancellable_cancel (self->cancellable);
  g_clear_object (&self->cancellable);
  g_clear_object (&self->file);
  g_clear_handle_id (&self->progress_source_id, g_source_remove);
  gtk_widget_set_cursor (GTK_WIDGET (self->window), nullptr);
}

static void
show_progress (gpointer data)
{
  AffrayOpenController *self = data;

  self->progress_source_id = 0;
  gtk_widget_set_cursor_from_name (GTK_WIDGET (self->window), "progress");
  gtk_window_present (self->window);
}

/* Returns: (transfer none) */
static GCancellable *
begin_request (AffrayOpenController *self, GFile *file)
{
  cancel_request (self);
  g_set_object (&self->file, file);
  self->cancellable = g_cancellable_new ();
  self->progress_source_id = g_timeout_add_once (PROGRESS_DELAY_MS, show_progress, self);

  return self->cancellable;
}

static void
dismiss_offer (AffrayOpenController *self)
{
  if (self->offer_toast != nullptr)
    affray_workspace_dismiss_toast (self->workspace, self->offer_toast);
}

static void
show_offer (AffrayOpenController *self, const char *text, const char *label, const char *action,
            const char *target)
{
  dismiss_offer (self);
  g_set_object (&self->offer_toast, affray_workspace_show_toast_with_timeout (
                                        self->workspace, text, OFFER_TIMEOUT_SECONDS));
  adw_toast_set_action_target (self->offer_toast, "s", target);
  adw_toast_set_action_name (self->offer_toast, action);
  adw_toast_set_button_label (self->offer_toast, label);
}

/* When the file and its draft differ, offers the version that is not shown. */
static void
offer_other_version (AffrayOpenController *self, AffrayDocument *document)
{
  g_autofree char *uri = g_file_get_uri (affray_document_get_file (document));
  const char *draft = affray_document_get_unsaved_draft (document);

  if (affray_document_get_modified (document))
    {
      show_offer (self, _ ("Showing your unsaved changes"), _ ("_Open Saved File"),
                  "win.open-as-saved", uri);
      g_signal_connect_object (document, "notify::modified", G_CALLBACK (dismiss_offer), self,
                               G_CONNECT_SWAPPED);
    }
  else if (draft != nullptr)
    show_offer (self, _ ("You also have unsaved changes to this file"), _ ("_Show"), "win.restore",
                draft);
}

static void
show_open_error (AffrayOpenController *self, GFile *file, const GError *error)
{
  g_autofree char *name = file != nullptr ? affray_file_dup_display_name (file) : nullptr;
  g_autofree char *heading = file != nullptr ? g_strdup_printf (_ ("Could Not Open “%s”"), name)
                                             : g_strdup (_ ("Could Not Bring Back the Battle"));

  affray_workspace_show_error (self->workspace, heading, error);
}

static void
on_opened (GObject *, GAsyncResult *result, gpointer data)
{
  AffrayOpenController *self = data;
  g_autoptr (GError) error = nullptr;
  g_autoptr (AffrayDocument) document = affray_document_open_finish (result, &error);

  /* `self` may be finalized then. */
  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;

  g_autoptr (GFile) file = g_steal_pointer (&self->file);

  cancel_request (self);
  if (document != nullptr && !affray_workspace_set_document (self->workspace, document))
    {
      affray_document_close (document, nullptr);
      return;
    }

  gtk_window_present (self->window);
  if (document == nullptr)
    show_open_error (self, file, error);
  else if (file != nullptr || affray_document_get_file_is_newer (document))
    offer_other_version (self, document);
  if (document != nullptr && file != nullptr)
    affray_recent_add (file);
}

static void
open_battle (AffrayOpenController *self, GFile *file, AffrayOpenMode mode)
{
  affray_document_open_async (file, mode, begin_request (self, file), on_opened, self);
}

static bool
is_roster (GFile *file)
{
  g_autofree char *name = g_file_get_basename (file);
  const char *dot = name != nullptr ? strrchr (name, '.') : nullptr;
  g_autofree char *suffix = g_ascii_strdown (dot != nullptr ? dot + 1 : "", -1);

  return g_strv_contains (affray_roster_suffixes, suffix);
}

/* On the library page, a roster is a bestiary. */
static bool
try_library_import (AffrayOpenController *self, GFile *file)
{
  g_autofree char *name = g_file_get_basename (file);

  if (name != nullptr && g_str_has_suffix (name, AFFRAY_LIBRARY_SUFFIX))
    g_action_activate (G_ACTION (affray_workspace_get_action (self->workspace, "library")),
                       nullptr);
  else if (!is_roster (file) ||
           !AFFRAY_IS_LIBRARY_PAGE (affray_workspace_get_top_page (self->workspace)))
    return false;

  cancel_request (self);
  affray_library_page_import (AFFRAY_LIBRARY_PAGE (affray_workspace_get_top_page (self->workspace)),
                              file);
  gtk_window_present (self->window);

  return true;
}

void
affray_open_controller_open (AffrayOpenController *self, GFile *file)
{
  AffrayDocument *document = affray_workspace_get_document (self->workspace);

  if (try_library_import (self, file))
    return;

  bool is_open_with_changes = document != nullptr && affray_document_get_modified (document) &&
                              affray_document_rebind_file (document, file);

  if (!is_roster (file) && !is_open_with_changes)
    {
      open_battle (self, file, AFFRAY_OPEN_WITH_CHANGES);
      return;
    }

  cancel_request (self);
  if (is_roster (file))
    affray_editor_add_roster (self->editor, file);
  else
    {
      while (affray_workspace_get_top_page (self->workspace) != nullptr)
        affray_workspace_pop_page (self->workspace);
      offer_other_version (self, document);
    }
  gtk_window_present (self->window);
}

void
affray_open_controller_resume (AffrayOpenController *self)
{
  g_autofree char *id = affray_drafts_dup_current ();
  g_autoptr (GError) error = nullptr;
  /* Synchronous: no window is visible yet that could become unresponsive. */
  g_autoptr (AffrayDocument) document =
      id != nullptr ? affray_document_restore (id, &error) : nullptr;

  if (document != nullptr)
    affray_workspace_set_document (self->workspace, document);
  gtk_window_present (self->window);
  if (document != nullptr && affray_document_get_file_is_newer (document))
    offer_other_version (self, document);

  if (error == nullptr || g_error_matches (error, G_IO_ERROR, G_IO_ERROR_BUSY))
    return;

  /* Reports the error only once. */
  affray_drafts_unset_current (id);
  show_open_error (self, nullptr, error);
}

static void
activate_open (GSimpleAction *, GVariant *, gpointer data)
{
  AffrayOpenController *self = data;
  GtkFileFilter *filter = affray_roster_file_filter_new (_ ("Battles and Rosters"));

  gtk_file_filter_add_suffix (filter, "battle");
  affray_file_chooser_open (GTK_WIDGET (self->window), _ ("Open Battle"), filter,
                            (AffrayFileFunc) affray_open_controller_open, self);
}

static void
activate_open_uri (GSimpleAction *, GVariant *uri, gpointer self)
{
  g_autoptr (GFile) file = g_file_new_for_uri (g_variant_get_string (uri, nullptr));

  affray_open_controller_open (self, file);
}

static void
activate_open_as_saved (GSimpleAction *, GVariant *uri, gpointer self)
{
  g_autoptr (GFile) file = g_file_new_for_uri (g_variant_get_string (uri, nullptr));

  open_battle (self, file, AFFRAY_OPEN_AS_SAVED);
}

static void
activate_restore (GSimpleAction *, GVariant *id, gpointer self)
{
  affray_document_restore_async (g_variant_get_string (id, nullptr), begin_request (self, nullptr),
                                 on_opened, self);
}

static void
activate_open_example (GSimpleAction *, GVariant *id, gpointer data)
{
  AffrayOpenController *self = data;
  g_autoptr (AffrayBattleRecord) record =
      affray_example_load (g_variant_get_string (id, nullptr), nullptr);
  g_autoptr (AffrayDocument) document = affray_document_new_example (record);

  if (!affray_workspace_set_document (self->workspace, document))
    affray_document_close (document, nullptr);
}

static void
activate_close_battle (GSimpleAction *, GVariant *, gpointer workspace)
{
  affray_workspace_set_document (workspace, nullptr);
}

static gboolean
on_drop (GtkDropTarget *, const GValue *value, double, double, AffrayOpenController *self)
{
  const GSList *files = g_value_get_boxed (value);

  if (files != nullptr && files->next == nullptr)
    affray_open_controller_open (self, files->data);
  else
    affray_workspace_show_toast (self->workspace, _ ("Drop one battle or roster at a time"));

  return true;
}

static void
affray_open_controller_finalize (GObject *object)
{
  g_clear_object (&AFFRAY_OPEN_CONTROLLER (object)->offer_toast);

  G_OBJECT_CLASS (affray_open_controller_parent_class)->finalize (object);
}

static void
affray_open_controller_class_init (AffrayOpenControllerClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = affray_open_controller_finalize;
}

static void
affray_open_controller_init (AffrayOpenController *)
{
}

AffrayOpenController *
affray_open_controller_new (AffrayWorkspace *workspace, AffrayEditor *editor)
{
  static const GActionEntry actions[] = {
    { "open", activate_open },
    { "open-as-saved", activate_open_as_saved, "s" },
    { "open-example", activate_open_example, "s" },
    { "open-uri", activate_open_uri, "s" },
    { "restore", activate_restore, "s" },
    {},
  };
  static const GActionEntry battle_actions[] = { { "close-battle", activate_close_battle }, {} };
  GtkDropTarget *target = gtk_drop_target_new (GDK_TYPE_FILE_LIST, GDK_ACTION_COPY);
  AffrayOpenController *self = g_object_new (AFFRAY_TYPE_OPEN_CONTROLLER, nullptr);

  self->workspace = workspace;
  self->window = affray_workspace_get_window (workspace);
  self->editor = editor;
  affray_workspace_add_actions (workspace, AFFRAY_ACTION_SCOPE_ALWAYS, actions, self);
  affray_workspace_add_actions (workspace, AFFRAY_ACTION_SCOPE_BATTLE, battle_actions, workspace);

  g_signal_connect (target, "drop", G_CALLBACK (on_drop), self);
  gtk_widget_add_controller (GTK_WIDGET (self->window), GTK_EVENT_CONTROLLER (target));

  g_signal_connect_object (workspace, "notify::document", G_CALLBACK (cancel_request), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->window, "unrealize", G_CALLBACK (cancel_request), self,
                           G_CONNECT_SWAPPED);

  return self;
}
