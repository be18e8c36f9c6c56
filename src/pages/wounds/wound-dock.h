/* AffrayWoundDock: shows the blow panel while its blow is ready, or the condition panel on request.
 * It creates each when it is first needed, and is hidden while it shows neither. It owns the
 * AffrayBlow, and captures the keys that start an amount, and B, C, F, M, Page Up and Page Down.
 *
 * Its actions have the prefix "wounds", and their first parameter is a figure's id:
 *   blow (i), conditions (i)   open a panel
 *   hurt (is)                  applies an amount of damage
 *   locate (ii)                opens the blow panel with a hit location
 *   enter-roll (ii)            enters a total that the figure rolled, if a blow is ready for it
 *   show-roll (is)             tells the table the result of a roll
 *   remove-condition (is)
 *   set-counter (isi) */

#pragma once

#include "session/blow.h"

#include <gtk/gtk.h>

#define AFFRAY_TYPE_WOUND_DOCK (affray_wound_dock_get_type ())
G_DECLARE_FINAL_TYPE (AffrayWoundDock, affray_wound_dock, AFFRAY, WOUND_DOCK, GtkWidget)

/* @scope: (transfer none): an ancestor of the board and the dock. It gets the actions and the keys,
 *   and takes the focus back from a panel.
 * Returns: (transfer floating) */
GtkWidget *affray_wound_dock_new (AffraySession *session, AffrayRole role, GtkWidget *scope);
/* Returns: (transfer none) */
AffrayBlow *affray_wound_dock_get_blow (AffrayWoundDock *self);
