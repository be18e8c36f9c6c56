/* AffrayProgress: thread-safe progress and cancellation of a job. Reference counted. */

#pragma once

#include <gio/gio.h>

typedef struct _AffrayProgress AffrayProgress;

/* Returns: (transfer full) */
AffrayProgress *affray_progress_new (void);
AffrayProgress *affray_progress_ref (AffrayProgress *self);
void affray_progress_unref (AffrayProgress *self);

/* For any thread. */
double affray_progress_get_fraction (AffrayProgress *self);
void affray_progress_cancel (AffrayProgress *self);

/* For the job, where @self is (nullable). */

/* Starts a phase that ends at fraction @end of the whole job. The initial value is 1. */
void affray_progress_begin_phase (AffrayProgress *self, double end);
/* Reports a @fraction of the phase, or fails with %G_IO_ERROR_CANCELLED. */
[[nodiscard]] bool affray_progress_report (AffrayProgress *self, double fraction, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (AffrayProgress, affray_progress_unref)
