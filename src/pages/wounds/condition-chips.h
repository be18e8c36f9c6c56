/* AffrayConditionChips: a button for each condition of some figures, which asks to remove it. It is
 * hidden while there is none.
 *
 * Signal: void remove-requested (AffrayConditionChips *, const char *name) */

#pragma once

#include "scene/scene.h"

#include <gtk/gtk.h>

#define AFFRAY_TYPE_CONDITION_CHIPS (affray_condition_chips_get_type ())
G_DECLARE_FINAL_TYPE (AffrayConditionChips, affray_condition_chips, AFFRAY, CONDITION_CHIPS,
                      GtkGrid)

/* Secret conditions are left out for %AFFRAY_AUDIENCE_TABLE. */
void affray_condition_chips_set_figures (AffrayConditionChips *self, const AffrayBattleState *state,
                                         const AffrayFigureList *figures, AffrayAudience audience);
