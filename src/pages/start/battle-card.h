/* A GtkFlowBox child for a draft or an example: a button with a thumbnail and a title. */

#pragma once

#include "pages/start/examples.h"
#include "storage/draft.h"

#include <gtk/gtk.h>

#define AFFRAY_TYPE_BATTLE_CARD (affray_battle_card_get_type ())
G_DECLARE_FINAL_TYPE (AffrayBattleCard, affray_battle_card, AFFRAY, BATTLE_CARD, GtkFlowBoxChild)

/* Each returns (transfer floating). */

/* It activates win.open-example. */
GtkWidget *affray_battle_card_new_for_example (const AffrayExample *example);
/* It activates win.restore, or start.discard. */
GtkWidget *affray_battle_card_new_for_draft (const AffrayDraft *draft);
