/* The library on disk. Each of its files is a battle file with no moves, which holds one party, one
 * encounter, or some creatures. Any thread may call these. */

#pragma once

#include "storage/library-item.h"

#include <gio/gio.h>

#define AFFRAY_DAMAGED_FILE_SUFFIX ".damaged"

constexpr guint AFFRAY_MAX_CREATURES_PER_FILE = 250;

/* The names of the directories, indexed by AffrayLibraryKind. */
extern const char *const affray_library_kind_keywords[];

/* A file that could not be loaded. It owns its pointers. */
typedef struct
{
  char *path;
  char *message;           /* names the file and the cause */
  char *recovered_file_id; /* (nullable): set if some of its creatures were loaded */
} AffrayDamagedFile;

/* Returns: (transfer full) (element-type AffrayDamagedFile): an empty array that owns its elements
 */
GPtrArray *affray_damaged_file_array_new (void);

/* First moves the saved parties or bands of format 1 into the library.
 * @damaged_files: (element-type AffrayDamagedFile): receives each file that is not read whole
 * Returns: (transfer full) (element-type AffrayLibraryItem): sorted */
GPtrArray *affray_library_files_load (AffrayLibraryKind kind, GPtrArray *damaged_files);

/* Atomically replaces a file by @items, or deletes it if there are none. A damaged file of
 * creatures is first copied to a name with %AFFRAY_DAMAGED_FILE_SUFFIX.
 * @items: (element-type AffrayLibraryItem) */
[[nodiscard]] bool affray_library_files_write (AffrayLibraryKind kind, const char *file_id,
                                               const GPtrArray *items, GError **error);

/* Appends the contents of one file to @items. */
void affray_library_files_unpack (AffrayLibraryKind kind, const char *file_id,
                                  const AffrayBattleRecord *record, GPtrArray *items);
/* @items: (element-type AffrayLibraryItem): not empty
 * Returns: (transfer full): the contents of their file */
AffrayBattleRecord *affray_library_files_pack (const GPtrArray *items);
/* Returns: (transfer full) (element-type utf8 GPtrArray): the elements of @items by file id */
GHashTable *affray_library_files_group (const GPtrArray *items);
