/* AffrayAutosave: writes a document's draft on a worker thread, and retries after a failure.
 *
 * Signal: error-changed (AffrayAutosave *) */

#pragma once

#include "storage/draft-directory.h"

#define AFFRAY_TYPE_AUTOSAVE (affray_autosave_get_type ())
G_DECLARE_FINAL_TYPE (AffrayAutosave, affray_autosave, AFFRAY, AUTOSAVE, GObject)

/* Returns: (transfer full): the draft to write */
typedef AffrayDraft *(*AffraySnapshotFunc) (GObject *owner);

/* @directory: (transfer full)
 * @owner: (transfer none): must call affray_autosave_stop() before it is finalized */
AffrayAutosave *affray_autosave_new (AffrayDraftDirectory *directory, AffraySnapshotFunc snapshot,
                                     GObject *owner);

/* Returns: (transfer none) (nullable): why the last write failed */
const GError *affray_autosave_get_error (AffrayAutosave *self);

/* Marks the draft as outdated, and schedules a write. */
void affray_autosave_schedule_write (AffrayAutosave *self);
/* Writes pending changes synchronously. */
bool affray_autosave_flush (AffrayAutosave *self, GError **error);
/* Stops writing, and releases the draft directory. */
void affray_autosave_stop (AffrayAutosave *self);
