/* The page that lists lessons and practice. */

#pragma once

#include <gtk/gtk.h>

#define AFFRAY_TYPE_LEARN_PAGE (affray_learn_page_get_type ())
G_DECLARE_FINAL_TYPE (AffrayLearnPage, affray_learn_page, AFFRAY, LEARN_PAGE, GtkBox)

/* Returns: (transfer floating) */
GtkWidget *affray_learn_page_new (void);
