/* How wounds move between battles and the library's parties. */

#include "helpers.h"

#include "model/effect-commands.h"
#include "model/figure-status.h"
#include "model/party.h"
#include "model/setup.h"
#include "storage/battle-file.h"
#include "storage/party-tracker.h"

/* The ids in each battle. */
constexpr AffrayFigureId HARL = 0;
constexpr AffrayFigureId ALLY = 2;

typedef struct
{
  AffrayLibrary *library; /* (not owned) */
  AffrayBattle *battle;
  AffrayPartyTracker *tracker;
  guint diverged_count;
} OpenBattle;

static void
close_battle (OpenBattle *self)
{
  /* The test's home directory is about to be deleted. */
  g_assert_true (affray_library_flush (self->library, nullptr));
  g_object_unref (self->tracker);
  g_object_unref (self->battle);
  g_free (self);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (OpenBattle, close_battle)

static void
add_figure (AffrayBattleRecord *record, const char *name, AffraySideId side)
{
  AffrayFigureData *figure_data = affray_figure_data_new (name, side);

  affray_figure_data_set_id (figure_data, name);
  figure_data->max_hit_points = figure_data->hit_points = 12;
  g_ptr_array_add (record->figures, figure_data);
}

static AffrayLibrary *
create_library (void)
{
  AffrayLibrary *library = affray_library_new ();
  g_autoptr (AffrayBattleRecord) record = affray_battle_record_new (AFFRAY_DEFAULT_RULE_SET);
  g_autoptr (AffrayLibraryItem) party = nullptr;

  add_figure (record, "Harl", AFFRAY_SIDE_PARTY);
  add_figure (record, "Vasana", AFFRAY_SIDE_PARTY);
  party = affray_library_item_new (AFFRAY_LIBRARY_PARTY, nullptr, record);
  g_assert_true (affray_library_put (library, party, nullptr));

  return library;
}

static AffrayLibraryItem *
get_party (AffrayLibrary *library)
{
  return affray_library_get_items (library, AFFRAY_LIBRARY_PARTY)->pdata[0];
}

static const AffrayFigureData *
get_harl (AffrayLibrary *library)
{
  return get_party (library)->record->figures->pdata[HARL];
}

static void
put_party (AffrayLibrary *library, const AffrayBattleRecord *record)
{
  g_autoptr (AffrayLibraryItem) party = affray_library_item_revise (get_party (library), record);

  g_assert_true (affray_library_put (library, party, nullptr));
}

static void
rest_party (AffrayLibrary *library)
{
  g_autoptr (AffrayBattleRecord) record =
      affray_battle_record_copy (get_party (library)->record, 0);

  affray_party_rest (record);
  put_party (library, record);
}

static void
on_diverged (OpenBattle *self)
{
  self->diverged_count++;
}

static OpenBattle *
open_battle (AffrayLibrary *library, GBytes *file_contents)
{
  OpenBattle *self = g_new0 (OpenBattle, 1);
  g_autoptr (AffrayBattleRecord) record = affray_battle_file_read (file_contents, nullptr);

  self->library = library;
  self->battle = affray_battle_new_for_record (record);
  self->tracker = affray_party_tracker_new (library, self->battle);
  g_signal_connect_swapped (self->tracker, "diverged", G_CALLBACK (on_diverged), self);

  return self;
}

static GBytes *
save_battle (const OpenBattle *self)
{
  g_autoptr (AffrayBattleRecord) record = affray_battle_dup_record (self->battle);

  return affray_battle_file_write (record, nullptr);
}

static void
update_party (AffrayLibrary *library, const OpenBattle *self)
{
  g_autoptr (AffrayLibraryItem) party = affray_library_build_party_update (library, self->battle);

  g_assert_true (affray_library_put (library, party, nullptr));
}

static AffrayBattleRecord *
create_setup (AffrayLibrary *library, const char *foe_name)
{
  AffrayBattleRecord *record = affray_battle_record_new (AFFRAY_DEFAULT_RULE_SET);

  add_figure (record, "Guide", AFFRAY_SIDE_PARTY);
  add_figure (record, foe_name, AFFRAY_SIDE_FOES);
  affray_party_merge_into (get_party (library)->record, record, true);

  return record;
}

static OpenBattle *
start_battle (AffrayLibrary *library, const char *foe_name)
{
  g_autoptr (AffrayBattleRecord) prepared = create_setup (library, foe_name);
  g_autoptr (AffraySetup) setup = affray_setup_new (prepared, &affray_battle_file_size_meter);
  g_autoptr (AffrayBattleRecord) record = affray_setup_finish (setup);
  g_autoptr (GBytes) bytes = nullptr;
  OpenBattle *self;

  affray_library_link_battle (library, record);
  bytes = affray_battle_file_write (record, nullptr);
  self = open_battle (library, bytes);
  update_party (library, self);

  return self;
}

static void
apply_effect (const OpenBattle *self, AffrayEffect effect)
{
  g_assert_true (affray_battle_apply_effects (self->battle, &effect, 1, nullptr));
}

static void
apply_damage (const OpenBattle *self, AffrayFigureId figure, guint amount)
{
  apply_effect (self, (AffrayEffect){ .kind = AFFRAY_MOVE_DAMAGE,
                                      .figure = figure,
                                      .by = AFFRAY_NO_FIGURE,
                                      .amount = amount });
}

static void
add_condition (const OpenBattle *self, const char *name, guint until, bool secret)
{
  apply_effect (self, (AffrayEffect){ .kind = AFFRAY_MOVE_CONDITION,
                                      .figure = HARL,
                                      .by = AFFRAY_NO_FIGURE,
                                      .name = (char *) name,
                                      .until = until,
                                      .secret = secret });
}

static void
test_wounds_and_lasting_conditions_carry_over (void)
{
  g_autoptr (AffrayLibrary) library = create_library ();
  g_autoptr (AffrayLibrary) reloaded = affray_library_new ();
  g_autoptr (OpenBattle) first = start_battle (library, "Broo");

  apply_damage (first, HARL, 5);
  apply_damage (first, ALLY, 3);
  add_condition (first, "diseased", 0, true);
  add_condition (first, "befuddled", 2, false);
  apply_damage (first, HARL, 6);
  affray_battle_undo (first->battle);
  g_assert_true (affray_library_flush (library, nullptr));

  g_autoptr (OpenBattle) second = start_battle (reloaded, "Troll");
  const AffrayBattleState *state = affray_battle_get_state (second->battle);
  const AffrayFigureData *harl = affray_battle_state_get_figure_data (state, HARL);

  g_assert_cmpuint (first->diverged_count, ==, 0);
  g_assert_cmpuint (get_party (reloaded)->record->figures->len, ==, 2);
  g_assert_cmpint (harl->hit_points, ==, 7);
  g_assert_cmpuint (harl->conditions->len, ==, 1);
  g_assert_true (affray_figure_data_find_condition (harl, "diseased")->secret);
  g_assert_cmpint (affray_battle_state_get_figure_data (state, ALLY)->hit_points, ==, 12);
}

static void
test_old_battle_does_not_overwrite (void)
{
  g_autoptr (AffrayLibrary) library = create_library ();
  g_autoptr (OpenBattle) first = start_battle (library, "Broo");

  apply_damage (first, HARL, 5);

  g_autoptr (OpenBattle) second = start_battle (library, "Troll");

  affray_battle_undo (first->battle);
  g_assert_cmpint (get_harl (library)->hit_points, ==, 7);
  apply_damage (second, HARL, 2);
  apply_damage (first, HARL, 1);
  g_assert_cmpint (get_harl (library)->hit_points, ==, 5);
  g_assert_cmpuint (first->diverged_count, ==, 1);

  /* On request, the party follows the old battle again. */
  update_party (library, first);
  apply_damage (first, HARL, 1);
  apply_damage (second, HARL, 1);
  g_assert_cmpint (get_harl (library)->hit_points, ==, 10);
  g_assert_cmpuint (second->diverged_count, ==, 1);
}

static void
test_earlier_save_does_not_overwrite (void)
{
  g_autoptr (AffrayLibrary) library = create_library ();
  g_autoptr (OpenBattle) battle = start_battle (library, "Broo");
  g_autoptr (GBytes) earlier_save = save_battle (battle);

  apply_damage (battle, HARL, 5);

  g_autoptr (GBytes) latest_save = save_battle (battle);
  g_autoptr (OpenBattle) earlier = open_battle (library, earlier_save);
  g_autoptr (OpenBattle) latest = open_battle (library, latest_save);

  apply_damage (earlier, HARL, 1);
  g_assert_cmpint (get_harl (library)->hit_points, ==, 7);
  g_assert_cmpuint (earlier->diverged_count, ==, 1);
  apply_damage (latest, HARL, 1);
  g_assert_cmpint (get_harl (library)->hit_points, ==, 6);
}

static void
test_rest_restores_and_detaches (void)
{
  g_autoptr (AffrayLibrary) library = create_library ();
  g_autoptr (OpenBattle) battle = start_battle (library, "Broo");

  g_assert_false (affray_party_needs_rest (get_party (library)->record));
  apply_damage (battle, HARL, 12);
  g_assert_true (affray_party_needs_rest (get_party (library)->record));

  g_autoptr (AffrayBattleRecord) setup = create_setup (library, "Troll");

  g_assert_cmpint (((AffrayFigureData *) setup->figures->pdata[HARL])->line, ==,
                   AFFRAY_LOCATION_RESERVE);
  rest_party (library);
  affray_battle_undo (battle->battle);
  affray_battle_redo (battle->battle);
  g_assert_cmpint (get_harl (library)->hit_points, ==, 12);

  affray_library_refresh_setup (library, setup);
  g_assert_cmpint (((AffrayFigureData *) setup->figures->pdata[HARL])->hit_points, ==, 12);
  g_assert_cmpint (((AffrayFigureData *) setup->figures->pdata[HARL])->line, ==,
                   AFFRAY_LOCATION_FRONT);
}

static void
test_library_edit_survives_battle (void)
{
  g_autoptr (AffrayLibrary) library = create_library ();
  g_autoptr (OpenBattle) battle = start_battle (library, "Broo");
  g_autoptr (AffrayBattleRecord) record =
      affray_battle_record_copy (get_party (library)->record, 0);

  affray_figure_data_set_notes (affray_figure_data_array_unshare (record->figures, HARL),
                                "Axe 70%");
  put_party (library, record);
  apply_damage (battle, HARL, 5);

  g_assert_cmpint (get_harl (library)->hit_points, ==, 7);
  g_assert_cmpstr (get_harl (library)->notes, ==, "Axe 70%");
}

static void
test_setup_edit_survives_battle (void)
{
  g_autoptr (AffrayLibrary) library = create_library ();
  g_autoptr (OpenBattle) battle = start_battle (library, "Broo");
  g_autoptr (AffrayBattleRecord) setup = create_setup (library, "Troll");
  const AffrayLibraryItem *unedited_party = get_party (library);

  affray_library_store_member_edits (library, setup);
  g_assert_true (get_party (library) == unedited_party);

  affray_figure_data_set_notes (affray_figure_data_array_unshare (setup->figures, HARL), "Axe 70%");
  affray_library_store_member_edits (library, setup);
  apply_damage (battle, HARL, 5);
  /* The outdated set-up must not undo the wound. */
  affray_library_store_member_edits (library, setup);
  affray_library_refresh_setup (library, setup);

  g_assert_cmpint (((AffrayFigureData *) setup->figures->pdata[HARL])->hit_points, ==, 7);
  g_assert_cmpstr (((AffrayFigureData *) setup->figures->pdata[HARL])->notes, ==, "Axe 70%");
}

static void
test_member_shares_name_with_foe (void)
{
  g_autoptr (AffrayLibrary) library = create_library ();
  g_autoptr (OpenBattle) battle = start_battle (library, "Harl");

  apply_damage (battle, HARL, 5);

  g_assert_cmpstr (get_harl (library)->name, ==, "Harl");
  g_assert_cmpint (get_harl (library)->hit_points, ==, 7);
}

static void
test_encounter_keeps_allies (void)
{
  g_autoptr (AffrayLibrary) library = create_library ();
  g_autoptr (AffrayBattleRecord) setup = create_setup (library, "Broo");
  g_autoptr (AffrayBattleRecord) encounter =
      affray_encounter_extract (setup, get_party (library)->record);

  g_assert_true (affray_library_flush (library, nullptr));
  g_assert_cmpuint (encounter->figures->len, ==, 2);
  g_assert_cmpstr (((AffrayFigureData *) encounter->figures->pdata[0])->name, ==, "Guide");
  g_assert_cmpstr (encounter->party_link.party_id, ==, "");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, nullptr);

  affray_test_add_at_home ("/live-party/carry-over", test_wounds_and_lasting_conditions_carry_over);
  affray_test_add_at_home ("/live-party/old-battle", test_old_battle_does_not_overwrite);
  affray_test_add_at_home ("/live-party/earlier-save", test_earlier_save_does_not_overwrite);
  affray_test_add_at_home ("/live-party/rest", test_rest_restores_and_detaches);
  affray_test_add_at_home ("/live-party/library-edit", test_library_edit_survives_battle);
  affray_test_add_at_home ("/live-party/setup-edit", test_setup_edit_survives_battle);
  affray_test_add_at_home ("/live-party/shared-name", test_member_shares_name_with_foe);
  affray_test_add_at_home ("/live-party/allies", test_encounter_keeps_allies);

  return g_test_run ();
}
