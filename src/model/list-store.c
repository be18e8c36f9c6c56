#include "model/list-store.h"

static bool
has_item_at (GListStore *store, guint index, gpointer expected)
{
  g_autoptr (GObject) item = g_list_model_get_item (G_LIST_MODEL (store), index);

  return item == expected;
}

void
affray_list_store_assign (GListStore *store, gpointer *items, guint count)
{
  guint start = 0, old_end = g_list_model_get_n_items (G_LIST_MODEL (store)), end = count;

  while (start < MIN (old_end, end) && has_item_at (store, start, items[start]))
    start++;
  while (start < MIN (old_end, end) && has_item_at (store, old_end - 1, items[end - 1]))
    {
      old_end--;
      end--;
    }

  if (old_end > start || end > start)
    g_list_store_splice (store, start, old_end - start, end > start ? items + start : nullptr,
                         end - start);
}
