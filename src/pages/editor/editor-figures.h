/* Actions on a set-up. Those on one figure are shared by its list row and its token on the board.
 */

#pragma once

#include "model/setup.h"
#include "pages/workspace.h"
#include "storage/library-item.h"
#include "widgets/list-pane.h"

#include <gtk/gtk.h>

/* editor-actions.c */

/* Gives a widget the "set-up." actions. It must hold a reference on @setup. */
void affray_editor_add_figure_actions (GtkWidget *widget, AffrayWorkspace *workspace,
                                       AffraySetup *setup);

/* editor-library.c */

/* Each replaces any party or encounter called @name, and reports the result in a toast. */
void affray_editor_save_party (AffraySetup *setup, AffrayWorkspace *workspace, const char *name);
void affray_editor_save_encounter (AffraySetup *setup, AffrayWorkspace *workspace,
                                   const char *name);
/* Removes the figures of @side. Removing the foes also clears a title that names a saved encounter,
 * so that saving new foes does not replace that encounter. */
void affray_editor_clear_side (AffraySetup *setup, AffraySideId side);
/* Takes over any changes that the live party has had since it was added. */
[[nodiscard]] bool affray_editor_refresh_party (AffraySetup *setup, GError **error);
/* Adds a party or an encounter to the figures of @setup. */
[[nodiscard]] bool affray_editor_add_library_item (AffraySetup *setup,
                                                   const AffrayLibraryItem *item, GError **error);
/* Replaces @setup by @encounter and the current party. */
[[nodiscard]] bool affray_editor_load_encounter (AffraySetup *setup,
                                                 const AffrayLibraryItem *encounter,
                                                 GError **error);

/* editor-list.c and editor-menu.c: both use those actions */

/* Makes @model, a store of GObject, list the figures of @side. Only changed rows are notified. */
void affray_editor_list_update_model (GListStore *model, AffraySetup *setup, AffraySideId side);
/* Returns: (transfer floating): a list that shows such a @model */
AffrayListPane *affray_editor_list_new (GListStore *model, const char *label);

void affray_editor_fill_menu (AffraySetup *setup, int figure, GMenu *menu);
