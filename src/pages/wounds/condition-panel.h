/* AffrayConditionPanel: adds a condition to some figures, and removes their conditions.
 *
 * Signal: void finished (AffrayConditionPanel *)   a condition was added, or the user closed it */

#pragma once

#include "session/session.h"
#include "widgets/bar.h"

#define AFFRAY_TYPE_CONDITION_PANEL (affray_condition_panel_get_type ())
G_DECLARE_FINAL_TYPE (AffrayConditionPanel, affray_condition_panel, AFFRAY, CONDITION_PANEL,
                      AffrayBar)

/* @figures: must stay figures of the session's battle while the panel exists
 * Returns: (transfer floating) */
GtkWidget *affray_condition_panel_new (AffraySession *session, AffrayRole role,
                                       const AffrayFigureList *figures);
