/* Presents and closes dialogs, whose types are in compat.h. All strings are plain text. */

#pragma once

#include "widgets/compat.h"

/* Every dialog is presented through this, so that the table view can defer it.
 * @dialog: (transfer floating)
 * @parent: any widget of the parent window */
void affray_dialog_present (GtkWidget *dialog, GtkWidget *parent);
/* Closes a dialog that is shown or deferred. */
void affray_dialog_close (GtkWidget *dialog);
/* While @queue is set, affray_dialog_present() appends to it and shows nothing.
 * @queue: (nullable) (element-type GtkWidget) */
void affray_dialog_set_queue (GListStore *queue);

/* For a response handler: libadwaita 1.2 uses a dialog's parent after the response. */
void affray_window_close_when_idle (GtkWindow *window);

void affray_error_dialog_present (GtkWindow *parent, const char *heading, const GError *error);

/* An alert dialog with the responses "close" and "yes". It is closed when @owner is unrooted.
 * @body: (nullable)
 * Returns: (transfer floating): for the caller to connect to and present */
GtkWidget *affray_question_dialog_new (GtkWidget *owner, const char *heading, const char *body,
                                       const char *confirm_label, AdwResponseAppearance appearance);
