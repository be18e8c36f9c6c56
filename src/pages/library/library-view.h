/* AffrayLibraryView: the base class of the library page's tabs. Its child is a box of two pages. It
 * shows neither until its items are loaded, and then the first if there are none, or else the
 * second.
 *
 * Actions, each with an item's key: view.rename, view.delete. */

#pragma once

#include "pages/library/library-commands.h"
#include "pages/page.h"

#define AFFRAY_TYPE_LIBRARY_VIEW (affray_library_view_get_type ())
G_DECLARE_DERIVABLE_TYPE (AffrayLibraryView, affray_library_view, AFFRAY, LIBRARY_VIEW, AffrayPage)

struct _AffrayLibraryViewClass
{
  AffrayPageClass parent_class;

  AffrayLibraryKind kind;
};

/* Call it once, from the subclass's instance init.
 * Returns: (transfer none) (element-type AffrayLibraryItem): the library's items */
GListModel *affray_library_view_bind (AffrayLibraryView *self);
/* @no_results: visible while the result is empty
 * Returns: (transfer full): the items whose names contain the text of @entry */
GListModel *affray_library_view_filter_items (GListModel *items, GtkEditable *entry,
                                              GtkWidget *no_results);

/* Appends the items for view.rename and view.delete, and labels @button, which shows @menu. */
void affray_library_view_fill_menu (GMenu *menu, GtkMenuButton *button,
                                    const AffrayLibraryItem *item);

/* The tabs, whose constructor is g_object_new() with the property "workspace". */

#define AFFRAY_TYPE_ENCOUNTERS_VIEW (affray_encounters_view_get_type ())
G_DECLARE_FINAL_TYPE (AffrayEncountersView, affray_encounters_view, AFFRAY, ENCOUNTERS_VIEW,
                      AffrayLibraryView)
#define AFFRAY_TYPE_PARTIES_VIEW (affray_parties_view_get_type ())
G_DECLARE_FINAL_TYPE (AffrayPartiesView, affray_parties_view, AFFRAY, PARTIES_VIEW,
                      AffrayLibraryView)
#define AFFRAY_TYPE_CREATURES_VIEW (affray_creatures_view_get_type ())
G_DECLARE_FINAL_TYPE (AffrayCreaturesView, affray_creatures_view, AFFRAY, CREATURES_VIEW,
                      AffrayLibraryView)
