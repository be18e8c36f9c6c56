/* Plans the changes that import many items at once. */

#include "model/party.h"
#include "storage/library-transfer.h"

typedef struct
{
  AffrayLibrary *library;
  AffrayLibraryChange *change;
  bool replaces;
  /* Both are (element-type utf8 AffrayLibraryItem), by get_name_key(). */
  GHashTable *existing, *planned;
  GHashTable *last_numbers; /* (element-type utf8 guint): likewise */
  /* The file that new creatures go to. */
  char *file_id;
  guint new_creature_count;
} Planner;

static const char *
get_name_key (const AffrayLibraryItem *item)
{
  return item->kind == AFFRAY_LIBRARY_CREATURE ? item->key : item->name;
}

/* Returns: (transfer none) (nullable): %NULL for a new file */
static const char *
choose_file_id (Planner *planner, const AffrayLibraryItem *item)
{
  /* A party keeps its id if that is free, since battle files refer to it. */
  if (item->kind != AFFRAY_LIBRARY_CREATURE)
    return g_uuid_string_is_valid (item->file_id) &&
                   affray_library_find_by_key (planner->library, item->kind, item->key) == nullptr
               ? item->file_id
               : nullptr;

  /* A file of many portraits could exceed the size limit. */
  if (item->creature->portrait != nullptr)
    return nullptr;

  if (planner->new_creature_count++ % AFFRAY_MAX_CREATURES_PER_FILE == 0)
    {
      g_free (planner->file_id);
      planner->file_id = g_uuid_string_random ();
    }

  return planner->file_id;
}

/* Returns: whether @item is dealt with; false if its name is in use */
static bool
try_plan_item (Planner *planner, AffrayLibraryItem *item)
{
  const AffrayLibraryItem *planned = g_hash_table_lookup (planner->planned, get_name_key (item));
  AffrayLibraryItem *existing = g_hash_table_lookup (planner->existing, get_name_key (item));
  g_autoptr (AffrayLibraryItem) added = nullptr;

  if (planned != nullptr)
    return affray_library_item_has_equal_content (planned, item);

  if (existing == nullptr)
    {
      added = affray_library_item_copy (item, choose_file_id (planner, item), item->name);
    }
  else if (planner->replaces)
    {
      g_autoptr (AffrayFigureData) creature = affray_figure_data_copy (item->creature);

      affray_figure_data_fill_missing (creature, existing->creature);
      added = affray_library_item_new_creature (existing->file_id, creature);
    }
  else
    {
      return affray_library_item_has_equal_content (existing, item);
    }

  g_hash_table_insert (planner->planned, (gpointer) get_name_key (item), g_object_ref (item));
  if (existing == nullptr || !affray_library_item_has_equal_content (existing, added))
    g_ptr_array_add (planner->change->added, g_steal_pointer (&added));

  return true;
}

static void
plan_item (Planner *planner, AffrayLibraryItem *item)
{
  bool is_planned = try_plan_item (planner, item);
  guint number =
      GPOINTER_TO_UINT (g_hash_table_lookup (planner->last_numbers, get_name_key (item)));

  while (!is_planned)
    {
      number = MAX (number + 1, 2);

      g_autofree char *name = g_strdup_printf ("%s (%u)", item->name, number);
      g_autoptr (AffrayLibraryItem) renamed = affray_library_item_copy (item, item->file_id, name);

      is_planned = try_plan_item (planner, renamed);
      g_hash_table_insert (planner->last_numbers, (gpointer) get_name_key (item),
                           GUINT_TO_POINTER (number));
    }
}

static void
plan_kind (AffrayLibrary *self, AffrayLibraryKind kind, const GPtrArray *items, bool replaces,
           AffrayLibraryChange *change)
{
  const GPtrArray *old_items = affray_library_get_items (self, kind);
  g_autoptr (GHashTable) existing = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GHashTable) last_numbers = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GHashTable) planned =
      g_hash_table_new_full (g_str_hash, g_str_equal, nullptr, g_object_unref);
  Planner planner = { self, change, replaces, existing, planned, last_numbers };

  for (guint i = 0; i < old_items->len; i++)
    g_hash_table_insert (existing, (gpointer) get_name_key (old_items->pdata[i]),
                         old_items->pdata[i]);

  for (guint i = 0; i < items->len; i++)
    if (((const AffrayLibraryItem *) items->pdata[i])->kind == kind)
      plan_item (&planner, items->pdata[i]);

  g_free (planner.file_id);
}

AffrayLibraryChange *
affray_library_plan_bestiary (AffrayLibrary *self, const GPtrArray *creatures)
{
  AffrayLibraryChange *change = affray_library_change_new (nullptr, nullptr);
  g_autoptr (GPtrArray) items = affray_library_item_array_new ();

  for (guint i = 0; i < creatures->len; i++)
    {
      g_autoptr (AffrayFigureData) creature = affray_creature_extract (creatures->pdata[i]);

      g_ptr_array_add (items, affray_library_item_new_creature ("", creature));
    }

  plan_kind (self, AFFRAY_LIBRARY_CREATURE, items, true, change);

  return change;
}

AffrayLibraryChange *
affray_library_plan_merge (AffrayLibrary *self, const GPtrArray *items)
{
  AffrayLibraryChange *change = affray_library_change_new (nullptr, nullptr);

  for (AffrayLibraryKind kind = 0; kind < AFFRAY_N_LIBRARY_KINDS; kind++)
    plan_kind (self, kind, items, false, change);

  return change;
}
