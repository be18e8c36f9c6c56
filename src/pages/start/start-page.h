/* The root page while there is no document: drafts, examples, recent files and buttons to begin. */

#pragma once

#include "pages/page.h"

#define AFFRAY_TYPE_START_PAGE (affray_start_page_get_type ())
G_DECLARE_FINAL_TYPE (AffrayStartPage, affray_start_page, AFFRAY, START_PAGE, AffrayPage)

/* Returns: (transfer floating) */
GtkWidget *affray_start_page_new (AffrayWorkspace *workspace);
