/* AffrayDraftDirectory: the directory with the two generations of one draft. Writing requires
 * its lock, which is exclusive across processes. One thread at a time may use an instance. */

#pragma once

#include "storage/draft.h"

typedef struct _AffrayDraftDirectory AffrayDraftDirectory;

/* Returns: (transfer full): the path of @name among all the drafts, or of their directory for %NULL
 */
char *affray_draft_directory_build_path (const char *name);

/* Performs no I/O.
 * @id: (nullable): %NULL for a new draft
 * Returns: (transfer full) */
AffrayDraftDirectory *affray_draft_directory_new (const char *id);
/* Releases the lock. */
void affray_draft_directory_free (AffrayDraftDirectory *self);
const char *affray_draft_directory_get_id (const AffrayDraftDirectory *self);

/* Acquires the lock. Writing and deleting acquire it implicitly.
 * @error: %G_IO_ERROR_BUSY if another instance has it */
[[nodiscard]] bool affray_draft_directory_lock (AffrayDraftDirectory *self, GError **error);

/* Each returns (transfer full) (nullable): the newest generation that is valid. */
[[nodiscard]] AffrayDraft *affray_draft_directory_load (AffrayDraftDirectory *self, GError **error);
AffrayDraft *affray_draft_directory_load_summary (AffrayDraftDirectory *self);

/* On success, the draft is synced to disk. */
[[nodiscard]] bool affray_draft_directory_write (AffrayDraftDirectory *self,
                                                 const AffrayDraft *draft, GError **error);
bool affray_draft_directory_delete (AffrayDraftDirectory *self, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (AffrayDraftDirectory, affray_draft_directory_free)
