/* AffrayPartyTracker: carries the wounds of one battle into its party in the library.
 *
 * A party follows only the battle that was started with it last, and only until it rests. Even then
 * a member follows only from the status that it has in the battle, so an earlier save of the same
 * battle cannot overwrite it.
 *
 * Signal: diverged (AffrayPartyTracker *)  the party lacks a change of the battle. It is emitted
 *   for the first such change, and again when the battle ends. */

#pragma once

#include "model/battle.h"
#include "storage/library.h"

#define AFFRAY_TYPE_PARTY_TRACKER (affray_party_tracker_get_type ())
G_DECLARE_FINAL_TYPE (AffrayPartyTracker, affray_party_tracker, AFFRAY, PARTY_TRACKER, GObject)

/* Updates the members in @setup if their party has changed since they were added. */
void affray_library_refresh_setup (AffrayLibrary *library, AffrayBattleRecord *setup);
/* Copies edits of the members in @setup to their party, unless that has changed meanwhile. */
void affray_library_store_member_edits (AffrayLibrary *library, const AffrayBattleRecord *setup);
/* Gives @record, which is about to be played, a new battle id if it has a member of its party.
 * Otherwise removes its link. */
void affray_library_link_battle (AffrayLibrary *library, AffrayBattleRecord *record);

/* At each AffrayBattle::changed, it puts the party into @library with the changes of the latest
 * state. It loads nothing before the first.
 * Returns: (transfer full) */
AffrayPartyTracker *affray_party_tracker_new (AffrayLibrary *library, AffrayBattle *battle);
/* Returns: (transfer none) (nullable) */
AffrayLibraryItem *affray_party_tracker_get_party (AffrayPartyTracker *self);
/* Returns: (transfer full) (nullable): the party of @battle with its latest wounds. Once it is in
 *   the library, it follows @battle. */
AffrayLibraryItem *affray_library_build_party_update (AffrayLibrary *library, AffrayBattle *battle);
