/* The board: it shows a session, animates it, and turns drags, taps and keys into its moves. */

#pragma once

#include "scene/palette.h"
#include "session/session.h"

#include <gtk/gtk.h>

/* How people sit around the screen. */
typedef struct
{
  AffraySideId near_side; /* the side at the bottom edge */
  bool flat;              /* the screen lies flat, with people at both edges */
} AffraySeating;

#define AFFRAY_TYPE_BOARD (affray_board_get_type ())
G_DECLARE_FINAL_TYPE (AffrayBoard, affray_board, AFFRAY, BOARD, GtkWidget)

/* Returns: (transfer floating) */
GtkWidget *affray_board_new (AffraySession *session, AffrayRole role);

void affray_board_set_seating (AffrayBoard *self, AffraySeating seating);
/* The user's preference, for every board: 1 is the usual speed, and 2 is twice as fast. */
void affray_board_set_default_speed (double speed);

/* The theme that matches the current style of the desktop. */
AffrayTheme affray_board_get_desktop_theme (void);
/* Returns: (transfer none): the colors that go with the desktop's style right now */
const AffrayPalette *affray_board_get_desktop_palette (void);
