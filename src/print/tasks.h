/* Asynchronous layout and export, each in a worker thread. They copy the record and the options,
 * and hold a reference on @progress, which is (nullable) and cancels them. */

#pragma once

#include "print/export.h"

void affray_printout_new_async (const AffrayBattleRecord *record, const AffrayPrintOptions *options,
                                AffrayProgress *progress, gpointer source_object,
                                GAsyncReadyCallback callback, gpointer data);
/* Returns: (transfer full) (nullable) */
[[nodiscard]] AffrayPrintout *affray_printout_new_finish (GAsyncResult *result, GError **error);

/* @file: (nullable): where to write the result as well, whole or not at all */
void affray_export_async (const AffrayBattleRecord *record, const AffrayPrintOptions *options,
                          AffrayFormat format, GFile *file, AffrayProgress *progress,
                          gpointer source_object, GAsyncReadyCallback callback, gpointer data);
/* Returns: (transfer full) (nullable) */
[[nodiscard]] GBytes *affray_export_finish (GAsyncResult *result, GError **error);
