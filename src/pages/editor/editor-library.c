/* Saves parts of a set-up to the library, and adds the library's items to a set-up. */

#include "config.h"

#include "pages/editor/editor-figures.h"

#include "model/party.h"
#include "pages/library/library-commands.h"
#include "storage/party-tracker.h"

static AffrayBattleRecord *
copy_record (AffraySetup *setup)
{
  return affray_battle_record_copy (affray_setup_get_record (setup), 0);
}

/* Returns: (transfer full): an item that replaces any other called @name */
static AffrayLibraryItem *
create_item (AffrayLibraryKind kind, const char *name, AffrayBattleRecord *record)
{
  const AffrayLibraryItem *old_item =
      affray_library_find_by_name (affray_library_get_default (), kind, name);

  affray_battle_record_set_title (record, name);

  return old_item != nullptr ? affray_library_item_revise (old_item, record)
                             : affray_library_item_new (kind, nullptr, record);
}

void
affray_editor_save_party (AffraySetup *setup, AffrayWorkspace *workspace, const char *name)
{
  g_autoptr (AffrayBattleRecord) record = copy_record (setup);
  g_autoptr (AffrayBattleRecord) party = affray_party_extract (record);
  g_autoptr (AffrayLibraryItem) item = create_item (AFFRAY_LIBRARY_PARTY, name, party);
  g_autoptr (GError) error = nullptr;

  record->party_link = item->record->party_link;
  if (affray_library_save_item (workspace, item) && !affray_setup_replace (setup, record, &error))
    affray_workspace_show_toast (workspace, error->message);
}

void
affray_editor_save_encounter (AffraySetup *setup, AffrayWorkspace *workspace, const char *name)
{
  const AffrayBattleRecord *record = affray_setup_get_record (setup);
  const AffrayLibraryItem *party =
      affray_library_find_party (affray_library_get_default (), record);
  g_autoptr (AffrayBattleRecord) encounter =
      affray_encounter_extract (record, party != nullptr ? party->record : nullptr);
  g_autoptr (AffrayLibraryItem) item = create_item (AFFRAY_LIBRARY_ENCOUNTER, name, encounter);
  g_autoptr (GError) error = nullptr;

  if (affray_library_save_item (workspace, item) && !affray_setup_set_title (setup, name, &error))
    affray_workspace_show_toast (workspace, error->message);
}

void
affray_editor_clear_side (AffraySetup *setup, AffraySideId side)
{
  affray_setup_remove_side (setup, side);
  if (side == AFFRAY_SIDE_FOES &&
      affray_library_find_by_name (affray_library_get_default (), AFFRAY_LIBRARY_ENCOUNTER,
                                   affray_setup_get_record (setup)->title) != nullptr)
    g_warn_if_fail (affray_setup_set_title (setup, "", nullptr));
}

bool
affray_editor_refresh_party (AffraySetup *setup, GError **error)
{
  g_autoptr (AffrayBattleRecord) record = copy_record (setup);

  affray_library_refresh_setup (affray_library_get_default (), record);

  return affray_setup_replace (setup, record, error);
}

static bool
has_party_figure (const GPtrArray *figures, const char *name)
{
  for (guint i = 0; i < figures->len; i++)
    {
      const AffrayFigureData *figure_data = figures->pdata[i];

      if (figure_data->figure_rules.side == AFFRAY_SIDE_PARTY &&
          g_str_equal (figure_data->name, name))
        return true;
    }

  return false;
}

/* The first encounter also provides the title, the rules and the ground. */
static bool
add_encounter (AffraySetup *setup, const AffrayBattleRecord *encounter, GError **error)
{
  const AffrayBattleRecord *old_record = affray_setup_get_record (setup);
  g_autoptr (AffrayBattleRecord) record = nullptr;
  AffrayFigureList foes;

  affray_setup_list_side (setup, AFFRAY_SIDE_FOES, &foes);
  record = affray_battle_record_copy (foes.len == 0 ? encounter : old_record, 0);
  record->party_link = old_record->party_link;
  g_ptr_array_unref (record->figures);
  record->figures = affray_figure_data_array_copy (old_record->figures);

  for (guint i = 0; i < encounter->figures->len; i++)
    {
      AffrayFigureData *figure_data = encounter->figures->pdata[i];

      if (figure_data->figure_rules.side == AFFRAY_SIDE_FOES ||
          !has_party_figure (old_record->figures, figure_data->name))
        g_ptr_array_add (record->figures, affray_figure_data_ref (figure_data));
    }

  return affray_setup_replace (setup, record, error) &&
         affray_setup_set_title (setup, record->title, error);
}

bool
affray_editor_add_library_item (AffraySetup *setup, const AffrayLibraryItem *item, GError **error)
{
  g_autoptr (AffrayBattleRecord) record = nullptr;

  if (item->kind == AFFRAY_LIBRARY_ENCOUNTER)
    return add_encounter (setup, item->record, error);

  /* A battle has one live party. The members of a second one are its allies. */
  record = copy_record (setup);
  if (record->party_link.party_id[0] != '\0' &&
      !g_str_equal (record->party_link.party_id, item->key))
    return affray_setup_add (setup, item->record->figures, error);

  affray_party_merge_into (item->record, record, true);

  return affray_setup_replace (setup, record, error);
}

bool
affray_editor_load_encounter (AffraySetup *setup, const AffrayLibraryItem *encounter,
                              GError **error)
{
  g_autoptr (AffraySetup) source = affray_library_build_setup (encounter, error);

  return source != nullptr &&
         affray_setup_replace (setup, affray_setup_get_record (source), error) &&
         affray_setup_set_title (setup, encounter->name, error);
}
