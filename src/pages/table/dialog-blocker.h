/* While it exists, the dialogs of a window are hidden and queued, file choosers are cancelled, and
 * the application's shortcuts are blocked in that window.
 *
 * Signals:
 *   dialog-deferred (AffrayDialogBlocker *)  a dialog was presented, and has been queued */

#pragma once

#include <gtk/gtk.h>

#define AFFRAY_TYPE_DIALOG_BLOCKER (affray_dialog_blocker_get_type ())
G_DECLARE_FINAL_TYPE (AffrayDialogBlocker, affray_dialog_blocker, AFFRAY, DIALOG_BLOCKER, GObject)

/* Returns: (transfer full) */
AffrayDialogBlocker *affray_dialog_blocker_new (GtkWindow *window);
/* Presents @dialog, which must have no secret in it, without deferring it. */
void affray_dialog_blocker_present_public (AffrayDialogBlocker *self, GtkWidget *dialog);
/* Unblocks the shortcuts, and presents the queued dialogs that still exist.
 * @self: (transfer full) */
void affray_dialog_blocker_release (AffrayDialogBlocker *self);

/* Consumes the shortcuts of @application. Add it to a window after setting its `application`.
 * @allowed_actions: (array zero-terminated=1): the actions whose shortcuts are not consumed
 * Returns: (transfer full) */
GtkEventController *affray_shortcut_blocker_new (GtkApplication *application,
                                                 const char *const *allowed_actions);
