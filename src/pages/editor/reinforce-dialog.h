/* The dialog that adds typed or saved figures to a running battle. */

#pragma once

#include "model/battle.h"

#include <gtk/gtk.h>

/* Returns: (transfer none): the dialog */
GtkWidget *affray_reinforce_dialog_present (GtkWindow *parent, AffrayBattle *battle);
