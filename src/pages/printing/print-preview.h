/* Shows a printout one page at a time. Worker threads paginate and render it. */

#pragma once

#include "print/printout.h"

#include <adwaita.h>

#define AFFRAY_TYPE_PRINT_PREVIEW (affray_print_preview_get_type ())
G_DECLARE_FINAL_TYPE (AffrayPrintPreview, affray_print_preview, AFFRAY, PRINT_PREVIEW, AdwBin)

/* Shows the first page of another printout. */
void affray_print_preview_show (AffrayPrintPreview *self, const AffrayBattleRecord *record,
                                const AffrayPrintOptions *options);
/* @zoomed: a fixed, readable scale instead of fitting the page */
void affray_print_preview_set_zoomed (AffrayPrintPreview *self, bool zoomed);
