/* A button on the Learn page: a picture over a title and a line of detail. */

#pragma once

#include "lessons/catalog.h"

#include <gtk/gtk.h>

#define AFFRAY_TYPE_LEARN_CARD (affray_learn_card_get_type ())
G_DECLARE_FINAL_TYPE (AffrayLearnCard, affray_learn_card, AFFRAY, LEARN_CARD, GtkButton)

/* Each returns (transfer floating): a card that observes the user's progress. */
GtkWidget *affray_learn_card_new_for_lesson (const AffrayLesson *lesson);
GtkWidget *affray_learn_card_new_for_practice (AffrayRuleSetId set);

GtkWidget *affray_learn_card_new_for_sandbox (AffrayRuleSetId set);
