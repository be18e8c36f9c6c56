#include "config.h"

#include "pages/editor/editor.h"

#include "pages/editor/editor-figures.h"
#include "pages/editor/editor-page.h"
#include "storage/battle-file.h"
#include "storage/library.h"
#include "storage/setup-store.h"

#include <glib/gi18n.h>

struct _AffrayEditor
{
  GObject parent_instance;

  AffrayWorkspace *workspace; /* (not owned) */
  AffraySetup *setup;         /* (nullable): loaded when the page first opens */
  /* (nullable) (weak): created for each visit, since GTK 4.8 does not reconnect the buttons of an
   * unrooted widget to its actions. */
  AffrayEditorPage *page;
};

G_DEFINE_FINAL_TYPE (AffrayEditor, affray_editor, G_TYPE_OBJECT)

/* @format: has one %s, for the message of @error
 * @error: (nullable): %NULL hides the warning */
G_GNUC_PRINTF (2, 0)
static void
set_warning (AffrayEditor *self, const char *format, const GError *error)
{
  g_autofree char *text = error != nullptr ? g_strdup_printf (format, error->message) : nullptr;

  if (self->page != nullptr)
    affray_editor_page_set_warning (self->page, text);
}

static void
on_setup_stored (GObject *, GAsyncResult *result, gpointer data)
{
  g_autoptr (AffrayEditor) self = data;
  g_autoptr (GError) error = nullptr;

  affray_setup_store_save_finish (result, &error);
  set_warning (self, _ ("This set-up will be lost if Affray closes. %s"), error);
  g_application_release (g_application_get_default ());
}

static void
on_setup_changed (AffrayEditor *self)
{
  g_application_hold (g_application_get_default ());
  affray_setup_store_save_async (affray_setup_get_record (self->setup), on_setup_stored,
                                 g_object_ref (self));
}

static AffrayEditorPage *
show_page (AffrayEditor *self)
{
  g_autoptr (GError) error = nullptr;

  if (affray_workspace_return_to_page (self->workspace, (GtkWidget *) self->page))
    return self->page;

  if (self->setup == nullptr)
    {
      g_autoptr (AffrayBattleRecord) record = affray_setup_store_load (&error);

      self->setup = affray_setup_new (record, &affray_battle_file_size_meter);
      g_signal_connect_object (self->setup, "changed", G_CALLBACK (on_setup_changed), self,
                               G_CONNECT_SWAPPED);
    }

  g_set_weak_pointer (&self->page, affray_editor_page_new (self->workspace, self->setup));
  set_warning (self, _ ("The last set-up could not be read. %s"), error);
  /* No table session, since the set-up is secret. */
  affray_workspace_push_page (self->workspace, GTK_WIDGET (self->page), nullptr);

  return self->page;
}

static void
activate_new_battle (GSimpleAction *, GVariant *, gpointer self)
{
  show_page (self);
}

static void
activate_next_battle (GSimpleAction *, GVariant *, gpointer data)
{
  AffrayEditor *self = data;

  affray_editor_page_copy_from_battle (show_page (self),
                                       affray_workspace_get_battle (self->workspace));
}

static void
activate_edit_encounter (GSimpleAction *, GVariant *key, gpointer data)
{
  AffrayEditor *self = data;
  const AffrayLibraryItem *encounter = affray_library_find_by_key (
      affray_library_get_default (), AFFRAY_LIBRARY_ENCOUNTER, g_variant_get_string (key, nullptr));
  g_autoptr (GError) error = nullptr;

  show_page (self);
  if (encounter != nullptr && !affray_editor_load_encounter (self->setup, encounter, &error))
    affray_workspace_show_toast (self->workspace, error->message);
}

static void
affray_editor_finalize (GObject *object)
{
  AffrayEditor *self = AFFRAY_EDITOR (object);

  g_clear_weak_pointer (&self->page);
  g_clear_object (&self->setup);

  G_OBJECT_CLASS (affray_editor_parent_class)->finalize (object);
}

static void
affray_editor_class_init (AffrayEditorClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = affray_editor_finalize;
}

static void
affray_editor_init (AffrayEditor *self)
{
}

AffrayEditor *
affray_editor_new (AffrayWorkspace *workspace)
{
  static const GActionEntry actions[] = { { "new-battle", activate_new_battle },
                                          { "edit-encounter", activate_edit_encounter, "s" },
                                          {} };
  static const GActionEntry battle_actions[] = { { "next-battle", activate_next_battle }, {} };
  AffrayEditor *self = g_object_new (AFFRAY_TYPE_EDITOR, nullptr);

  self->workspace = workspace;
  affray_workspace_add_actions (workspace, AFFRAY_ACTION_SCOPE_ALWAYS, actions, self);
  affray_workspace_add_actions (workspace, AFFRAY_ACTION_SCOPE_LATEST_STATE, battle_actions, self);

  return self;
}

void
affray_editor_add_roster (AffrayEditor *self, GFile *roster)
{
  affray_editor_page_add_roster (show_page (self), roster);
}
