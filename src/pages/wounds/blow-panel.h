/* AffrayBlowPanel: the view of an AffrayBlow. Its columns wrap, so it fits a sidebar or a bar.
 *
 * Signal: void finished (AffrayBlowPanel *)   it no longer needs the keyboard focus */

#pragma once

#include "session/blow.h"
#include "widgets/bar.h"

#define AFFRAY_TYPE_BLOW_PANEL (affray_blow_panel_get_type ())
G_DECLARE_FINAL_TYPE (AffrayBlowPanel, affray_blow_panel, AFFRAY, BLOW_PANEL, AffrayBar)

/* Returns: (transfer floating) */
AffrayBlowPanel *affray_blow_panel_new (AffrayBlow *blow);
/* Focuses the entry, and appends @text to it. */
void affray_blow_panel_type_text (AffrayBlowPanel *self, const char *text);
