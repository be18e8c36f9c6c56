/* Shows an AffrayLogEntry: its move, below a heading if that is the first move of a round.
 * Each branch that forks at it has a button, which activates log.restore-branch with its index. */

#pragma once

#include "model/log.h"

#include <gtk/gtk.h>

#define AFFRAY_TYPE_LOG_ROW (affray_log_row_get_type ())
G_DECLARE_FINAL_TYPE (AffrayLogRow, affray_log_row, AFFRAY, LOG_ROW, GtkBox)

/* Returns: (transfer floating) */
GtkWidget *affray_log_row_new (void);
/* @entry: (nullable) (transfer none): the row observes it */
void affray_log_row_set_entry (AffrayLogRow *self, AffrayLogEntry *entry);
