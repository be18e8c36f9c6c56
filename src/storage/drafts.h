/* Lists and discards the drafts of unfinished battles, which affray_document_restore() restores.
 * Any thread may call these. */

#pragma once

#include "storage/draft.h"

/* Reads only the header of each draft, and deletes unlocked drafts without unsaved data.
 * Returns: (transfer full) (element-type AffrayDraft): summaries of the remaining drafts, newest
 * first, including those of open documents */
GPtrArray *affray_drafts_list (void);

/* Returns: (transfer full) (nullable): the set-up and the moves that are done, for a thumbnail */
[[nodiscard]] AffrayBattleRecord *affray_drafts_load_record (const char *id, GError **error);

/* @error: %G_IO_ERROR_BUSY while a document has it open */
bool affray_drafts_discard (const char *id, GError **error);

/* Returns: (transfer full) (nullable): the id of the battle that was opened last, unless it was
 *   closed. A crash or a quit does not close it. */
char *affray_drafts_dup_current (void);
[[nodiscard]] bool affray_drafts_set_current (const char *id, GError **error);
void affray_drafts_unset_current (const char *id);
