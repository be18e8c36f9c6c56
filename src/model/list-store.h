/* Updates a GListStore without disturbing the views of its unchanged items. */

#pragma once

#include <gio/gio.h>

/* Replaces the items of @store by the @count objects in @items. Emits at most one items-changed,
 * for the range from the first differing index to the last. */
void affray_list_store_assign (GListStore *store, gpointer *items, guint count);
