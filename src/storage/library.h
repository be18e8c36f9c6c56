/* AffrayLibrary: the user's parties, encounters and creatures. Use it on the main thread only.
 *
 * Each kind is loaded when it is first needed. A change is visible at once, and is written on a
 * worker thread. Functions that search or edit wait until their kind is loaded.
 *
 * Signals:
 *   status-changed (AffrayLibrary *)  a kind has loaded, or the damaged files or the write error
 *                                     have changed
 *   write-failed (AffrayLibrary *, const GError *)  the previous write had succeeded */

#pragma once

#include "storage/library-files.h"

constexpr guint AFFRAY_MAX_LIBRARY_PARTIES = 100;
constexpr guint AFFRAY_MAX_LIBRARY_ENCOUNTERS = 2000;
constexpr guint AFFRAY_MAX_LIBRARY_CREATURES = 20000;

#define AFFRAY_TYPE_LIBRARY (affray_library_get_type ())
G_DECLARE_FINAL_TYPE (AffrayLibrary, affray_library, AFFRAY, LIBRARY, GObject)

/* Performs no I/O. Returns: (transfer full) */
AffrayLibrary *affray_library_new (void);
/* Returns: (transfer none): the instance that the program's windows share */
AffrayLibrary *affray_library_get_default (void);

/* Loading */

/* Starts loading @kind on a worker thread.
 * Returns: (transfer none) (element-type AffrayLibraryItem): sorted by name; empty until loaded */
GListModel *affray_library_get_model (AffrayLibrary *self, AffrayLibraryKind kind);
bool affray_library_is_loaded (AffrayLibrary *self, AffrayLibraryKind kind);
/* Returns: (transfer none) (element-type AffrayLibraryItem): sorted by name, and never modified */
GPtrArray *affray_library_get_items (AffrayLibrary *self, AffrayLibraryKind kind);
/* Returns: (transfer none) (element-type AffrayDamagedFile): of the kinds that are loaded */
const GPtrArray *affray_library_get_damaged_files (AffrayLibrary *self);
/* Appends ".damaged" to the name of each damaged file, so that it is no longer loaded. The
 * creatures that were recovered from it stay in the library. */
[[nodiscard]] bool affray_library_set_aside_damaged_files (AffrayLibrary *self, GError **error);

/* Searching. Each result is (transfer none) (nullable), and is valid until the next change. */

AffrayLibraryItem *affray_library_find_by_key (AffrayLibrary *self, AffrayLibraryKind kind,
                                               const char *key);
/* A creature's name matches in any letter case. */
AffrayLibraryItem *affray_library_find_by_name (AffrayLibrary *self, AffrayLibraryKind kind,
                                                const char *name);
/* Also ignores accents and punctuation, if no name matches otherwise. */
AffrayLibraryItem *affray_library_find_creature (AffrayLibrary *self, const char *name);
/* The party that @record is linked to. A record with no link loads nothing. */
AffrayLibraryItem *affray_library_find_party (AffrayLibrary *self,
                                              const AffrayBattleRecord *record);
/* It does not wait for the creatures to load.
 * Returns: (transfer full) (element-type AffrayLibraryItem): up to @max_count creatures whose names
 *   contain @text; those that start with it are first */
GPtrArray *affray_library_complete (AffrayLibrary *self, const char *text, guint max_count);

/* Editing */

/* @old_item: (nullable): the creature that the result will replace, whose file it usually takes
 * Returns: (transfer full): an item that is not in the library yet */
AffrayLibraryItem *affray_library_create_creature (AffrayLibrary *self,
                                                   const AffrayLibraryItem *old_item,
                                                   AffrayFigureData *creature);

/* Removes items and adds others, of any kinds. An added item replaces the item with its key. */
typedef struct
{
  GPtrArray *removed; /* (element-type AffrayLibraryItem) */
  GPtrArray *added;   /* (element-type AffrayLibraryItem) */
} AffrayLibraryChange;

/* @removed, @added: (nullable) (transfer none)
 * Returns: (transfer full) */
AffrayLibraryChange *affray_library_change_new (AffrayLibraryItem *removed,
                                                AffrayLibraryItem *added);
void affray_library_change_free (AffrayLibraryChange *self);

/* @error: %AFFRAY_FILE_ERROR_LIMIT or %AFFRAY_BATTLE_ERROR_LIMIT; nothing has changed then
 * Returns: (transfer full) (nullable): the change that undoes @change */
[[nodiscard]] AffrayLibraryChange *
affray_library_apply (AffrayLibrary *self, const AffrayLibraryChange *change, GError **error);
/* Adds or replaces one item, with no undo. */
[[nodiscard]] bool affray_library_put (AffrayLibrary *self, AffrayLibraryItem *item,
                                       GError **error);

/* Writing */

/* Returns: (transfer none) (nullable): why some change is not on disk. Each write retries it. */
const GError *affray_library_get_write_error (AffrayLibrary *self);
/* Returns once all changes are on disk. */
[[nodiscard]] bool affray_library_flush (AffrayLibrary *self, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (AffrayLibraryChange, affray_library_change_free)
