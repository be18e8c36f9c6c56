/* Imports many items at once, and exports the whole library as one file. */

#pragma once

#include "storage/library.h"

#define AFFRAY_LIBRARY_SUFFIX ".affray-library"

/* Each returns (transfer full): a change for affray_library_apply(). It omits what the library has
 * already, and appends " (2)" or a higher number to a name that is otherwise in use. */

/* A creature replaces the library's creature of that name, and inherits its portrait and color.
 * @creatures: (element-type AffrayFigureData) */
AffrayLibraryChange *affray_library_plan_bestiary (AffrayLibrary *self, const GPtrArray *creatures);
/* Nothing is replaced, so an old backup cannot overwrite newer wounds.
 * @items: (element-type AffrayLibraryItem) */
AffrayLibraryChange *affray_library_plan_merge (AffrayLibrary *self, const GPtrArray *items);

/* Atomically replaces @file on a worker thread. @file is the source object of @callback. */
void affray_library_export_async (AffrayLibrary *self, GFile *file, GAsyncReadyCallback callback,
                                  gpointer data);
[[nodiscard]] bool affray_library_export_finish (GAsyncResult *result, GError **error);

/* @error: (not nullable)
 * Returns: (transfer full) (nullable) (element-type AffrayLibraryItem) */
[[nodiscard]] GPtrArray *affray_library_read_export (GBytes *bytes, GError **error);
/* Reads an exported @file on a worker thread. @file is the source object of @callback. */
void affray_library_read_export_async (GFile *file, GCancellable *cancellable,
                                       GAsyncReadyCallback callback, gpointer data);
/* Returns: (transfer full) (nullable) (element-type AffrayLibraryItem) */
[[nodiscard]] GPtrArray *affray_library_read_export_finish (GAsyncResult *result, GError **error);
