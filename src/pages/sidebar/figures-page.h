/* The sidebar's Figures page: all figures, or only the fight that is being resolved. */

#pragma once

#include "session/blow.h"

#include <gtk/gtk.h>

#define AFFRAY_TYPE_FIGURES_PAGE (affray_figures_page_get_type ())
G_DECLARE_FINAL_TYPE (AffrayFiguresPage, affray_figures_page, AFFRAY, FIGURES_PAGE, GtkBox)

/* @blow: (nullable): the page opens the cards of whichever strike is chosen in it
 * Returns: (transfer floating) */
GtkWidget *affray_figures_page_new (AffrayBattle *battle, AffrayBlow *blow);
