/* AffrayTokenImageChooser: chooses a figure's color, and its emblem or a portrait from a file, a
 * drop or the clipboard.
 *
 * Signal: changed (AffrayTokenImageChooser *), also when it starts or stops being busy. */

#pragma once

#include "model/figure-data.h"

#include <gtk/gtk.h>

#define AFFRAY_TYPE_TOKEN_IMAGE_CHOOSER (affray_token_image_chooser_get_type ())
G_DECLARE_FINAL_TYPE (AffrayTokenImageChooser, affray_token_image_chooser, AFFRAY,
                      TOKEN_IMAGE_CHOOSER, GtkBox)

/* @figure_data: (transfer none): the initial values
 * @area: where images can be dropped and pasted; it must contain the chooser */
void affray_token_image_chooser_start (AffrayTokenImageChooser *self,
                                       const AffrayFigureData *figure_data, GtkWidget *area);
/* The automatic emblem follows the name. */
void affray_token_image_chooser_set_name (AffrayTokenImageChooser *self, const char *name);
/* Whether a portrait is being imported. */
bool affray_token_image_chooser_is_busy (AffrayTokenImageChooser *self);
/* Sets the color, the emblem and the portrait of @figure_data. */
void affray_token_image_chooser_apply (AffrayTokenImageChooser *self,
                                       AffrayFigureData *figure_data);
