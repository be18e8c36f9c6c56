#include "config.h"

#include "pages/library/library-commands.h"

#include "model/copies.h"
#include "model/messages.h"
#include "model/party.h"
#include "model/text.h"
#include "pages/settings.h"
#include "storage/battle-file.h"
#include "storage/party-tracker.h"

#include <glib/gi18n.h>

constexpr guint UNDO_TIMEOUT_SECONDS = 15;
constexpr guint MAX_DESCRIPTION_LENGTH = 200;

/* Object data of an Undo toast: its AffrayLibraryChange. */
static const char INVERSE_KEY[] = "affray-inverse-change";

static void
on_undo_clicked (AdwToast *toast, AffrayWorkspace *workspace)
{
  affray_library_commit (workspace, g_object_get_data (G_OBJECT (toast), INVERSE_KEY),
                         _ ("Library change undone"), nullptr);
}

static void
dismiss_undo_toast (AffrayWorkspace *workspace, GParamSpec *, AdwToast *toast)
{
  affray_workspace_dismiss_toast (workspace, toast);
}

bool
affray_library_commit (AffrayWorkspace *workspace, const AffrayLibraryChange *change,
                       const char *message, GError **error)
{
  g_autoptr (GError) cause = nullptr;
  g_autoptr (AffrayLibraryChange) inverse =
      affray_library_apply (affray_library_get_default (), change, &cause);

  if (inverse == nullptr)
    {
      if (error != nullptr)
        g_propagate_error (error, g_steal_pointer (&cause));
      else
        affray_workspace_show_toast (workspace, cause->message);
      return false;
    }

  if (inverse->added->len == 0 && inverse->removed->len <= 1)
    affray_workspace_show_toast (workspace, message);
  else
    {
      AdwToast *toast =
          affray_workspace_show_toast_with_timeout (workspace, message, UNDO_TIMEOUT_SECONDS);

      adw_toast_set_button_label (toast, _ ("_Undo"));
      g_object_set_data_full (G_OBJECT (toast), INVERSE_KEY, g_steal_pointer (&inverse),
                              (GDestroyNotify) affray_library_change_free);
      g_signal_connect_object (toast, "button-clicked", G_CALLBACK (on_undo_clicked), workspace, 0);
      /* On another page, "Undo" would seem to apply to that page's last edit. */
      g_signal_connect_object (workspace, "notify::top-page", G_CALLBACK (dismiss_undo_toast),
                               toast, 0);
    }

  return true;
}

bool
affray_library_save_item (AffrayWorkspace *workspace, AffrayLibraryItem *item)
{
  g_autoptr (AffrayLibraryChange) change = affray_library_change_new (nullptr, item);
  g_autofree char *name = affray_library_item_dup_display_name (item);
  g_autofree char *message = g_strdup_printf (
      affray_library_find_by_key (affray_library_get_default (), item->kind, item->key) != nullptr
          ? _ ("Replaced “%s”")
          : _ ("Saved “%s”"),
      name);

  return affray_library_commit (workspace, change, message, nullptr);
}

void
affray_library_delete_item (AffrayWorkspace *workspace, AffrayLibraryItem *item)
{
  g_autoptr (AffrayLibraryChange) change = affray_library_change_new (item, nullptr);
  g_autofree char *name = affray_library_item_dup_display_name (item);
  g_autofree char *message = g_strdup_printf (_ ("Deleted “%s”"), name);

  affray_library_commit (workspace, change, message, nullptr);
}

void
affray_library_keep_figure (AffrayWorkspace *workspace, const AffrayFigureData *figure_data)
{
  g_autoptr (AffrayFigureData) creature = affray_creature_extract (figure_data);
  AffrayLibrary *library = affray_library_get_default ();
  g_autoptr (AffrayLibraryItem) item = affray_library_create_creature (
      library, affray_library_find_by_name (library, AFFRAY_LIBRARY_CREATURE, creature->name),
      creature);

  affray_library_save_item (workspace, item);
}

AffrayLibraryItem *
affray_library_get_current_party (void)
{
  AffrayLibrary *library = affray_library_get_default ();
  g_autofree char *key = g_settings_get_string (affray_settings_get (), "current-party");
  AffrayLibraryItem *party = affray_library_find_by_key (library, AFFRAY_LIBRARY_PARTY, key);
  const GPtrArray *parties = affray_library_get_items (library, AFFRAY_LIBRARY_PARTY);

  return party == nullptr && parties->len > 0 ? parties->pdata[0] : party;
}

AffraySetup *
affray_library_build_setup (const AffrayLibraryItem *encounter, GError **error)
{
  const AffrayLibraryItem *party = affray_library_get_current_party ();
  g_autoptr (AffrayBattleRecord) record = affray_encounter_extract (encounter->record, nullptr);
  g_autoptr (AffraySetup) setup = affray_setup_new (record, &affray_battle_file_size_meter);

  if (party != nullptr)
    affray_party_merge_into (party->record, record, true);

  return affray_setup_replace (setup, record, error) ? g_steal_pointer (&setup) : nullptr;
}

AffrayDocument *
affray_library_start_battle (AffrayWorkspace *workspace, AffrayBattleRecord *record)
{
  AffrayLibrary *library = affray_library_get_default ();
  g_autoptr (AffrayDocument) document = nullptr;
  g_autoptr (AffrayLibraryItem) party = nullptr;
  g_autoptr (GError) error = nullptr;

  affray_library_link_battle (library, record);
  document = affray_document_new (record);
  if (!affray_workspace_set_document (workspace, document))
    return nullptr;

  party = affray_library_build_party_update (library, affray_document_get_battle (document));
  if (party != nullptr && affray_library_put (library, party, &error))
    g_settings_set_string (affray_settings_get (), "current-party", party->key);
  else if (party != nullptr)
    affray_workspace_show_toast (workspace, error->message);

  return affray_workspace_get_document (workspace);
}

static AffrayFigureData *
look_up_creature (const char *name, gpointer data)
{
  const GPtrArray *existing = data;
  const AffrayLibraryItem *item =
      affray_library_find_creature (affray_library_get_default (), name);
  g_autoptr (GPtrArray) copies = affray_figure_data_array_new ();
  g_autoptr (AffrayFigureData) default_data = nullptr;

  if (item == nullptr)
    return nullptr;

  default_data = affray_figure_data_new (item->name, AFFRAY_SIDE_FOES);
  g_ptr_array_add (copies, affray_figure_data_ref (default_data));
  affray_copies_inherit_data (copies, existing);

  return affray_figure_data_ref (affray_figure_data_equal (copies->pdata[0], default_data)
                                     ? item->creature
                                     : copies->pdata[0]);
}

static void
resolve_member (AffrayRosterEntry *entry, const AffrayBattleRecord *party)
{
  for (guint i = 0; i < party->figures->len && entry->creature_name != nullptr; i++)
    {
      const AffrayFigureData *member = party->figures->pdata[i];

      if (!g_str_equal (member->name, entry->creature_name))
        continue;

      g_autoptr (AffrayFigureData) parsed_data = entry->figure_data;

      entry->figure_data = affray_figure_data_copy (member);
      entry->figure_data->line = parsed_data->line;
      g_clear_pointer (&entry->creature_name, g_free);
    }
}

void
affray_library_resolve_roster (AffrayRoster *roster, const GPtrArray *existing,
                               const AffrayLibraryItem *party)
{
  for (guint i = 0; party != nullptr && i < roster->entries->len; i++)
    {
      AffrayRosterEntry *entry = roster->entries->pdata[i];

      if (entry->figure_data->figure_rules.side == AFFRAY_SIDE_PARTY)
        resolve_member (entry, party->record);
    }

  affray_roster_resolve_creatures (roster, look_up_creature, (gpointer) existing);
}

char *
affray_library_item_dup_display_name (const AffrayLibraryItem *item)
{
  return affray_describe_title (item->name);
}

char *
affray_library_item_describe_figures (const AffrayLibraryItem *item)
{
  g_autoptr (GPtrArray) remaining = affray_figure_data_array_copy (item->record->figures);
  g_autoptr (GString) text = g_string_new (nullptr);

  while (remaining->len > 0 && text->len < 4 * MAX_DESCRIPTION_LENGTH)
    {
      g_autoptr (AffrayFigureData) first = g_ptr_array_steal_index (remaining, 0);
      g_autofree char *name = affray_copies_dup_base_name (first);
      guint count = 1;

      for (guint i = remaining->len; i-- > 0;)
        if (affray_copies_have_same_kind (first, remaining->pdata[i]))
          {
            g_ptr_array_remove_index (remaining, i);
            count++;
          }

      g_string_append (text, text->len > 0 ? ", " : "");
      if (count > 1)
        g_string_append_printf (text, "%u ", count);
      g_string_append (text, name);
    }

  return affray_text_shorten (text->str, MAX_DESCRIPTION_LENGTH);
}
