/* AffrayLog is a read-only GListModel with one AffrayLogEntry for each state of a battle, from
 * index 0 to the latest applied move. An entry is replaced only when its move is.
 *
 * Signal of AffrayLogEntry: changed, when its annotation or the branches that fork at it change. */

#pragma once

#include "model/battle.h"

#define AFFRAY_TYPE_LOG_ENTRY (affray_log_entry_get_type ())
G_DECLARE_FINAL_TYPE (AffrayLogEntry, affray_log_entry, AFFRAY, LOG_ENTRY, GObject)

/* Returns: the index of the entry's state in the battle's history */
guint affray_log_entry_get_index (AffrayLogEntry *self);
/* Returns: (transfer none) (nullable): %NULL once the entry has been removed from its log */
AffrayBattle *affray_log_entry_get_battle (AffrayLogEntry *self);

#define AFFRAY_TYPE_LOG (affray_log_get_type ())
G_DECLARE_FINAL_TYPE (AffrayLog, affray_log, AFFRAY, LOG, GObject)

/* @battle: (transfer none): the log holds a reference, and is updated by a `moved` handler
 * Returns: (transfer full) */
AffrayLog *affray_log_new (AffrayBattle *battle);
