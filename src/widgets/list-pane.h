/* A scrolled GtkListView that behaves the same on every supported GTK version:
 *
 * - It applies its model's changes once before the next frame, and not at all while it is unmapped.
 * - GtkListView instantiates up to 200 rows, so a large insertion is spread over several frames.
 * - Tab visits one row and its controls. A click, Enter or Space activates a row.
 * - When the focused row is removed, the row that takes its index gets the focus.
 *
 * Signal: activate (AffrayListPane *, GObject *item) */

#pragma once

#include <adwaita.h>

#define AFFRAY_TYPE_LIST_PANE (affray_list_pane_get_type ())
G_DECLARE_FINAL_TYPE (AffrayListPane, affray_list_pane, AFFRAY, LIST_PANE, AdwBin)

/* @model: (transfer none): it must return the same object for an unchanged item
 * @label: for screen readers
 * @is_selectable: whether a row is selected. Moving the selection then activates the row.
 * Returns: (transfer floating) */
AffrayListPane *affray_list_pane_new (GListModel *model, const char *label, bool is_selectable);

/* Returns: (transfer none): a GtkSignalListItemFactory, whose rows must have a child once bound */
GtkListItemFactory *affray_list_pane_get_factory (AffrayListPane *self);

/* Selects @item and scrolls to it, without emitting `activate`. The pane must be selectable.
 * @item: (transfer none): an item of the model */
void affray_list_pane_select_item (AffrayListPane *self, GObject *item);
/* It takes effect after the pending changes of the model. */
void affray_list_pane_scroll_to_start (AffrayListPane *self);
