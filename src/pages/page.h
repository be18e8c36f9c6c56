/* The base class of boxes that use the workspace.
 *
 * Properties:
 *   workspace (AffrayWorkspace)  construct-only; the page holds a reference */

#pragma once

#include "pages/workspace.h"

#define AFFRAY_TYPE_PAGE (affray_page_get_type ())
G_DECLARE_DERIVABLE_TYPE (AffrayPage, affray_page, AFFRAY, PAGE, GtkBox)

struct _AffrayPageClass
{
  GtkBoxClass parent_class;
};

/* Returns: (transfer none) */
AffrayWorkspace *affray_page_get_workspace (AffrayPage *self);
