#include "storage/party-tracker.h"

#include "model/party.h"

struct _AffrayPartyTracker
{
  GObject parent_instance;

  AffrayLibrary *library;
  AffrayBattle *battle;
  AffrayBattleState *state; /* the latest state at the previous change */
  bool has_diverged;
};

G_DEFINE_FINAL_TYPE (AffrayPartyTracker, affray_party_tracker, G_TYPE_OBJECT)

static guint diverged_signal;

void
affray_library_refresh_setup (AffrayLibrary *library, AffrayBattleRecord *setup)
{
  const AffrayLibraryItem *party = affray_library_find_party (library, setup);

  if (party != nullptr &&
      !g_str_equal (party->record->party_link.revision, setup->party_link.revision))
    affray_party_merge_into (party->record, setup, false);
}

static void
put_party (AffrayLibrary *library, const AffrayLibraryItem *party, const AffrayBattleRecord *record)
{
  g_autoptr (AffrayLibraryItem) updated = affray_library_item_revise (party, record);

  /* The members are part of a battle or a set-up, which is within the limits. */
  if (!affray_library_put (library, updated, nullptr))
    g_warn_if_reached ();
}

void
affray_library_store_member_edits (AffrayLibrary *library, const AffrayBattleRecord *setup)
{
  const AffrayLibraryItem *party = affray_library_find_party (library, setup);

  if (party == nullptr ||
      !g_str_equal (party->record->party_link.revision, setup->party_link.revision))
    return;

  g_autoptr (AffrayBattleRecord) record = affray_battle_record_copy (party->record, 0);

  affray_party_overwrite (record, setup->figures);
  for (guint i = 0; i < record->figures->len; i++)
    if (!affray_figure_data_equal (record->figures->pdata[i], party->record->figures->pdata[i]))
      {
        put_party (library, party, record);
        return;
      }
}

void
affray_library_link_battle (AffrayLibrary *library, AffrayBattleRecord *record)
{
  const AffrayLibraryItem *party = affray_library_find_party (library, record);
  g_autoptr (AffrayBattleRecord) members =
      party != nullptr ? affray_battle_record_copy (party->record, 0) : nullptr;
  g_autofree char *battle_id = g_uuid_string_random ();

  record->party_link = (AffrayPartyLink){};
  if (members == nullptr || !affray_party_overwrite (members, record->figures))
    return;

  g_strlcpy (record->party_link.party_id, party->file_id, AFFRAY_PARTY_LINK_ID_SIZE);
  g_strlcpy (record->party_link.battle_id, battle_id, AFFRAY_PARTY_LINK_ID_SIZE);
}

AffrayLibraryItem *
affray_library_build_party_update (AffrayLibrary *library, AffrayBattle *battle)
{
  const AffrayLibraryItem *party =
      affray_library_find_party (library, affray_battle_get_record (battle));
  g_autoptr (AffrayBattleState) state = affray_battle_dup_latest_state (battle);
  g_autoptr (AffrayBattleRecord) record = nullptr;

  if (party == nullptr)
    return nullptr;

  record = affray_battle_record_copy (party->record, 0);
  record->party_link = affray_battle_get_record (battle)->party_link;
  affray_party_overwrite (record, state->figure_table);

  return affray_library_item_revise (party, record);
}

AffrayLibraryItem *
affray_party_tracker_get_party (AffrayPartyTracker *self)
{
  return affray_library_find_party (self->library, affray_battle_get_record (self->battle));
}

static bool
is_over (const AffrayBattleState *state)
{
  return affray_position_get_stage (state->position) == AFFRAY_STAGE_OVER;
}

static void
on_battle_changed (AffrayPartyTracker *self)
{
  g_autoptr (AffrayBattleState) old_state = self->state;
  const AffrayLibraryItem *party = affray_party_tracker_get_party (self);
  g_autoptr (AffrayBattleRecord) record = nullptr;

  self->state = affray_battle_dup_latest_state (self->battle);
  if (party == nullptr)
    return;

  record = affray_battle_record_copy (party->record, 0);
  if (g_str_equal (record->party_link.battle_id,
                   affray_battle_get_record (self->battle)->party_link.battle_id) &&
      affray_party_apply_changes (record, old_state->figure_table, self->state->figure_table))
    put_party (self->library, party, record);

  if ((!self->has_diverged || (is_over (self->state) && !is_over (old_state))) &&
      affray_party_differs_from (record, self->state->figure_table))
    {
      self->has_diverged = true;
      g_signal_emit (self, diverged_signal, 0);
    }
}

static void
affray_party_tracker_finalize (GObject *object)
{
  AffrayPartyTracker *self = AFFRAY_PARTY_TRACKER (object);

  affray_battle_state_unref (self->state);
  g_object_unref (self->battle);
  g_object_unref (self->library);

  G_OBJECT_CLASS (affray_party_tracker_parent_class)->finalize (object);
}

static void
affray_party_tracker_class_init (AffrayPartyTrackerClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = affray_party_tracker_finalize;

  diverged_signal = g_signal_new ("diverged", AFFRAY_TYPE_PARTY_TRACKER, G_SIGNAL_RUN_LAST, 0,
                                  nullptr, nullptr, nullptr, G_TYPE_NONE, 0);
}

static void
affray_party_tracker_init (AffrayPartyTracker *)
{
}

AffrayPartyTracker *
affray_party_tracker_new (AffrayLibrary *library, AffrayBattle *battle)
{
  AffrayPartyTracker *self = g_object_new (AFFRAY_TYPE_PARTY_TRACKER, nullptr);

  self->library = g_object_ref (library);
  self->battle = g_object_ref (battle);
  self->state = affray_battle_dup_latest_state (battle);
  g_signal_connect_object (battle, "changed", G_CALLBACK (on_battle_changed), self,
                           G_CONNECT_SWAPPED);

  return self;
}
