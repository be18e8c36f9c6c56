/* The editor's panel for one side: an entry, the list of its figures, and the library's parties or
 * encounters.
 *
 * Signal: item-added (AffrayEditorSide *) */

#pragma once

#include "model/setup.h"

#include <gtk/gtk.h>

#define AFFRAY_TYPE_EDITOR_SIDE (affray_editor_side_get_type ())
G_DECLARE_FINAL_TYPE (AffrayEditorSide, affray_editor_side, AFFRAY, EDITOR_SIDE, GtkBox)

/* Call it once, after construction.
 * @setup: (transfer none) */
void affray_editor_side_bind (AffrayEditorSide *self, AffraySetup *setup, AffraySideId side);

/* Each adds a roster. The roster can also have figures of the other side. */
void affray_editor_side_open_roster (AffrayEditorSide *self, GFile *file);
void affray_editor_side_paste_roster (AffrayEditorSide *self);

/* Adds the figures in the entry's text. On failure, shows the error and returns false. */
bool affray_editor_side_add_entry_text (AffrayEditorSide *self);
bool affray_editor_side_is_empty (AffrayEditorSide *self);
void affray_editor_side_focus_entry (AffrayEditorSide *self);
/* @text: (nullable): plain text to show under the entry, until the next change */
void affray_editor_side_show_error (AffrayEditorSide *self, const char *text);
