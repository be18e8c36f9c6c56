/* AffrayLibraryWriter: writes library files in order on a worker thread. A file that fails is
 * retried with each later batch. Use it from one thread. */

#pragma once

#include "storage/library-files.h"

typedef struct _AffrayLibraryWriter AffrayLibraryWriter;

/* Returns: (transfer full) */
AffrayLibraryWriter *affray_library_writer_new (void);
/* Waits for all batches. */
void affray_library_writer_free (AffrayLibraryWriter *self);

/* Adds a file to the next batch.
 * @items: (transfer none) (nullable) (element-type AffrayLibraryItem): %NULL deletes the file */
void affray_library_writer_add (AffrayLibraryWriter *self, AffrayLibraryKind kind,
                                const char *file_id, GPtrArray *items);
/* Writes that batch, which may be empty. It fails while any file remains unwritten. */
void affray_library_writer_commit_async (AffrayLibraryWriter *self, GAsyncReadyCallback callback,
                                         gpointer data);
[[nodiscard]] bool affray_library_writer_commit_finish (GAsyncResult *result, GError **error);
/* The same, synchronously. */
[[nodiscard]] bool affray_library_writer_commit (AffrayLibraryWriter *self, GError **error);
