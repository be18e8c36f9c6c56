/* The battle file, as docs/file-format.md describes it. Any thread may call these.
 * Errors are %AFFRAY_FILE_ERROR or %G_IO_ERROR. They name the cause and the location in the file,
 * but not the file. */

#pragma once

#include "model/battle-limits.h"
#include "storage/error.h"

#include <gio/gio.h>

#define AFFRAY_FILE_FORMAT 2
#define AFFRAY_FILE_MIME_TYPE "application/x-affray-battle"
#define AFFRAY_FILE_SUFFIX ".battle"

/* Returns: (transfer full) (nullable): the record, whose moves are not yet validated */
AffrayBattleRecord *affray_battle_file_read (GBytes *bytes, GError **error);
/* @etag: (out) (optional) (nullable) (transfer full) */
AffrayBattleRecord *affray_battle_file_load (GFile *file, char **etag, GCancellable *cancellable,
                                             GError **error);

/* Returns: (transfer full) (nullable): a file that affray_battle_file_read() accepts */
GBytes *affray_battle_file_write (const AffrayBattleRecord *record, GError **error);
/* Atomically replaces the file @path, and first creates its directory, for the user alone. */
[[nodiscard]] bool affray_battle_file_store (const char *path, const AffrayBattleRecord *record,
                                             GError **error);

/* Measures with the writer and the parser themselves. */
extern const AffraySizeMeter affray_battle_file_size_meter;
