/* The bars of an AffrayBoardView. Each observes its session, and its buttons activate the
 * session's actions. Each constructor returns (transfer floating). */

#pragma once

#include "session/session.h"
#include "widgets/bar.h"
#include "widgets/board.h"

#define AFFRAY_TYPE_STATUS_BAR (affray_status_bar_get_type ())
G_DECLARE_FINAL_TYPE (AffrayStatusBar, affray_status_bar, AFFRAY, STATUS_BAR, AffrayBar)

#define AFFRAY_TYPE_CAPTION_BAR (affray_caption_bar_get_type ())
G_DECLARE_FINAL_TYPE (AffrayCaptionBar, affray_caption_bar, AFFRAY, CAPTION_BAR, AffrayBar)

#define AFFRAY_TYPE_SELECTION_CONTROLS (affray_selection_controls_get_type ())
G_DECLARE_FINAL_TYPE (AffraySelectionControls, affray_selection_controls, AFFRAY,
                      SELECTION_CONTROLS, GtkBox)

/* Shows the round, its stages, the acting figure and the button for "session.advance". */
AffrayBar *affray_status_bar_new (AffraySession *session);
/* The controls of open engagements: the options of the next choice, the ambush and the repeats. */
AffrayBar *affray_choice_bar_new (AffraySession *session, AffrayRole role);
/* The caption with its action buttons. */
AffrayBar *affray_caption_bar_new (AffraySession *session, AffrayRole role);
/* The caption without buttons, for the far edge in flat mode. */
AffrayBar *affray_far_caption_bar_new (AffraySession *session, AffrayRole role);
/* The caption bar's buttons for the selection of @role. It is hidden while that is empty. */
GtkWidget *affray_selection_controls_new (AffraySession *session, AffrayRole role);

void affray_caption_bar_set_why_action (AffrayCaptionBar *self, const char *action_name);

/* Creates a button that is visible only while its action is enabled. */
GtkWidget *affray_offer_button_new (const char *label, const char *action_name);
