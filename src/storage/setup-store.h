/* Persists the set-up that is being edited across restarts. Call these from the main thread. */

#pragma once

#include "model/battle-record.h"

#include <gio/gio.h>

/* Returns: (transfer full): the file of the set-up, which need not exist */
GFile *affray_setup_store_dup_file (void);

/* @error: set if the file cannot be read; an empty record is returned all the same, and
 *   the file is renamed to set-up-unreadable.battle, so that the next save does not replace it
 * Returns: (transfer full): the record that was saved last, else an empty one */
[[nodiscard]] AffrayBattleRecord *affray_setup_store_load (GError **error);

/* Writes records in order on a worker thread, and skips any that a newer one supersedes. Wait for
 * @callback before quitting. */
void affray_setup_store_save_async (const AffrayBattleRecord *record, GAsyncReadyCallback callback,
                                    gpointer data);
bool affray_setup_store_save_finish (GAsyncResult *result, GError **error);
