/* AffrayBoardView: a board with the status bar above it, and the caption and controls below it.
 * The bars scale with the view and wrap down to a width of 360 px. It has no signals or
 * properties of its own. */

#pragma once

#include "widgets/board.h"

#define AFFRAY_TYPE_BOARD_VIEW (affray_board_view_get_type ())
G_DECLARE_FINAL_TYPE (AffrayBoardView, affray_board_view, AFFRAY, BOARD_VIEW, GtkWidget)

/* Returns: (transfer floating) */
GtkWidget *affray_board_view_new (AffraySession *session, AffrayRole role);

void affray_board_view_set_seating (AffrayBoardView *self, AffraySeating seating);
/* Puts a "Why?" button beside each refusal. */
void affray_board_view_set_why_action (AffrayBoardView *self, const char *action_name);
/* Adds a bar below the caption. To remove it, unparent it.
 * @bar: (transfer floating) */
void affray_board_view_add_bar (AffrayBoardView *self, GtkWidget *bar);
/* Adds a control of this view's own to the end of the top bar.
 * @control: (transfer floating) */
void affray_board_view_add_control (AffrayBoardView *self, GtkWidget *control);
