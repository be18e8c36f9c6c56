/* AffrayCaption: a label whose size request is independent of its text; long text is scaled
 * down. The board therefore keeps its size, and a drag causes no relayout of the window. */

#pragma once

#include "session/session.h"

#include <gtk/gtk.h>

#define AFFRAY_TYPE_CAPTION (affray_caption_get_type ())
G_DECLARE_FINAL_TYPE (AffrayCaption, affray_caption, AFFRAY, CAPTION, GtkWidget)

/* @is_announced: whether screen readers announce it; false for a second copy on the same screen
 * Returns: (transfer floating) */
AffrayCaption *affray_caption_new (bool is_announced);
void affray_caption_set_text (AffrayCaption *self, const AffrayCaptionText *text);
void affray_caption_set_long (AffrayCaption *self, bool is_long);
