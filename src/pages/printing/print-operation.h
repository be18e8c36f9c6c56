/* Prints a layout through the system's print dialog. A worker thread paginates it once the paper
 * is known. */

#pragma once

#include "print/printout.h"

#include <gtk/gtk.h>

/* Runs a nested main loop until the job is sent. The paper and the printer are loaded from the
 * user's settings, and saved on success.
 * @options: its paper is ignored
 * @error: %G_IO_ERROR_CANCELLED if the user cancels */
[[nodiscard]] bool affray_print_operation_run (const AffrayBattleRecord *record,
                                               const AffrayPrintOptions *options, GtkWindow *parent,
                                               GError **error);

AffrayPaper affray_page_setup_get_paper (GtkPageSetup *setup);

/* Only the paper and the printer persist in the user's settings. A page range, a scale, a number of
 * copies or an output URI belongs to one job. */

/* Returns: (transfer full): the saved paper, or else the locale's */
GtkPageSetup *affray_print_settings_load_page_setup (void);
void affray_print_settings_save_page_setup (GtkPageSetup *page_setup);
/* Returns: (transfer full): settings with no key but the printer */
GtkPrintSettings *affray_print_settings_load (void);
