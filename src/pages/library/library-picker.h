/* AffrayLibraryPicker: lists the library's parties or encounters, to add the figures of one. It is
 * hidden while there are none.
 *
 * Signal: picked (AffrayLibraryPicker *, AffrayLibraryItem *) */

#pragma once

#include "storage/library.h"

#include <gtk/gtk.h>

#define AFFRAY_TYPE_LIBRARY_PICKER (affray_library_picker_get_type ())
G_DECLARE_FINAL_TYPE (AffrayLibraryPicker, affray_library_picker, AFFRAY, LIBRARY_PICKER, GtkBox)

/* Lists the parties for the party's side, and the encounters for the foes'. */
void affray_library_picker_set_side (AffrayLibraryPicker *self, AffraySideId side);
