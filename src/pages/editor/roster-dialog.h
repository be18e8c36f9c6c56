/* Shows what was read from a roster or a bestiary, before it is added. */

#pragma once

#include "import/roster.h"

#include <gtk/gtk.h>

/* Adds @roster, which is (transfer none), or sets @error. */
typedef bool (*AffrayRosterAddFunc) (GtkWidget *owner, const AffrayRoster *roster, GError **error);

/* Calls @add at once for a short list that is not from a file. Otherwise presents a dialog, which
 * calls @add if the user confirms and shows its error, and is destroyed when @owner is unrooted.
 * @roster: (transfer none)
 * @file: (nullable): the source of @roster
 * Returns: %FALSE if @add was called at once and failed */
[[nodiscard]] bool affray_roster_dialog_confirm (GtkWidget *owner, AffrayRoster *roster,
                                                 GFile *file, AffrayRosterAddFunc add,
                                                 GError **error);

/* Returns: (transfer full): a filter for every kind of roster and bestiary */
GtkFileFilter *affray_roster_file_filter_new (const char *name);
