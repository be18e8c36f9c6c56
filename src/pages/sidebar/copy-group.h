/* AffrayCopyGroup: a list item that stands for the copies of one kind, until it is expanded. */

#pragma once

#include "model/battle.h"

#include <gtk/gtk.h>

#define AFFRAY_TYPE_COPY_GROUP (affray_copy_group_get_type ())
G_DECLARE_FINAL_TYPE (AffrayCopyGroup, affray_copy_group, AFFRAY, COPY_GROUP, GObject)

/* Appends to @items an AffrayFigure for each of @figures, which are of one side. Three or more
 * copies that are on the board, or in one location off it, get a group in place of the first. They
 * follow it if it is expanded, and are left out otherwise.
 * @groups: (element-type utf8 AffrayCopyGroup): owns the groups, so that they persist between calls
 * @items: does not own its elements */
void affray_copy_group_append_items (GHashTable *groups, AffrayBattle *battle,
                                     const AffrayFigureList *figures, GPtrArray *items);
void affray_copy_group_toggle_expanded (AffrayCopyGroup *self);
/* Gives @item a child that shows @self and follows its changes. */
void affray_copy_group_bind_item (AffrayCopyGroup *self, GtkListItem *item);
