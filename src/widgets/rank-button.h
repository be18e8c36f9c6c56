/* The button that declares the strike ranks of the next choice. */

#pragma once

#include "session/session.h"

#include <gtk/gtk.h>

/* @session: (transfer none): must outlive the button
 * Returns: (transfer floating) */
GtkWidget *affray_rank_button_new (AffraySession *session);
