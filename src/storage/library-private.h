/* What library.c provides to library-change.c. */

#pragma once

#include "storage/library.h"

/* Replaces the items of @kind, and starts writing the files that @inverse affects.
 * @items: (transfer full) (element-type AffrayLibraryItem): sorted */
void affray_library_replace_items (AffrayLibrary *self, AffrayLibraryKind kind, GPtrArray *items,
                                   const AffrayLibraryChange *inverse);
