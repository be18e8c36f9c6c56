/* Moves figures between live parties, encounters, creatures and battles.
 *
 * A party and an encounter are each an AffrayBattleRecord with no moves. A member of a party
 * corresponds to the figure of the party's side that has its name. Any thread may call these. */

#pragma once

#include "model/battle-record.h"

/* Returns: (transfer full): a party of the figures on the party's side of @setup */
AffrayBattleRecord *affray_party_extract (const AffrayBattleRecord *setup);
/* Restores every member, and detaches @party from its battle. */
void affray_party_rest (AffrayBattleRecord *party);
bool affray_party_needs_rest (const AffrayBattleRecord *party);

/* Replaces each member in @setup by its version in @party, and links @setup to @party. A member
 * with no hit points left is put in the reserve.
 * @add_absent: whether to add the members that @setup lacks */
void affray_party_merge_into (const AffrayBattleRecord *party, AffrayBattleRecord *setup,
                              bool add_absent);

/* In these three, a figure table is (element-type AffrayFigureData) and indexed by figure id. */

/* Whether a member's status in @figure_table differs from that in @party. */
bool affray_party_differs_from (const AffrayBattleRecord *party, const GPtrArray *figure_table);
/* Overwrites each member with its figure in @figure_table.
 * Returns: whether any member is in @figure_table */
bool affray_party_overwrite (AffrayBattleRecord *party, const GPtrArray *figure_table);
/* Applies the changes from @old_table to @new_table, but only to a member whose status is still
 * that in @old_table. Returns: whether @party has changed */
bool affray_party_apply_changes (AffrayBattleRecord *party, const GPtrArray *old_table,
                                 const GPtrArray *new_table);

/* @party: (nullable)
 * Returns: (transfer full): @setup without the members of @party, and with no link */
AffrayBattleRecord *affray_encounter_extract (const AffrayBattleRecord *setup,
                                              const AffrayBattleRecord *party);

/* Returns: (transfer full): @figure_data as an unhurt foe in the front line, with no copy number */
AffrayFigureData *affray_creature_extract (const AffrayFigureData *figure_data);
/* Gives @figure_data the portrait, emblem, color and notes of @source where it has none. */
void affray_figure_data_fill_missing (AffrayFigureData *figure_data,
                                      const AffrayFigureData *source);
