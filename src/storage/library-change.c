/* Validates changes to the library, and computes their results and their inverses. */

#include "config.h"

#include "storage/battle-file.h"
#include "storage/library-private.h"

#include <glib/gi18n.h>

/* This many of the largest portraits fill about half of a file. */
constexpr guint MAX_PORTRAITS_PER_FILE = 20;

AffrayLibraryItem *
affray_library_create_creature (AffrayLibrary *self, const AffrayLibraryItem *old_item,
                                AffrayFigureData *creature)
{
  const GPtrArray *items = affray_library_get_items (self, AFFRAY_LIBRARY_CREATURE);
  guint portrait_count = 0;

  for (guint i = 0; old_item != nullptr && creature->portrait != nullptr && i < items->len; i++)
    {
      const AffrayLibraryItem *item = items->pdata[i];

      portrait_count += item != old_item && item->creature->portrait != nullptr &&
                        g_str_equal (item->file_id, old_item->file_id);
    }

  return affray_library_item_new_creature (
      old_item != nullptr && portrait_count < MAX_PORTRAITS_PER_FILE ? old_item->file_id : nullptr,
      creature);
}

AffrayLibraryChange *
affray_library_change_new (AffrayLibraryItem *removed, AffrayLibraryItem *added)
{
  AffrayLibraryChange *self = g_new (AffrayLibraryChange, 1);

  *self =
      (AffrayLibraryChange){ affray_library_item_array_new (), affray_library_item_array_new () };
  if (removed != nullptr)
    g_ptr_array_add (self->removed, g_object_ref (removed));
  if (added != nullptr)
    g_ptr_array_add (self->added, g_object_ref (added));

  return self;
}

void
affray_library_change_free (AffrayLibraryChange *self)
{
  g_ptr_array_unref (self->removed);
  g_ptr_array_unref (self->added);
  g_free (self);
}

static void
collect_keys (GHashTable *keys, const GPtrArray *items, AffrayLibraryKind kind)
{
  for (guint i = 0; i < items->len; i++)
    if (AFFRAY_LIBRARY_ITEM (items->pdata[i])->kind == kind)
      g_hash_table_add (keys, AFFRAY_LIBRARY_ITEM (items->pdata[i])->key);
}

/* Returns: (transfer full) (nullable): the items of @kind after @change, if it affects them */
static GPtrArray *
compute_items (AffrayLibrary *self, AffrayLibraryKind kind, const AffrayLibraryChange *change,
               AffrayLibraryChange *inverse)
{
  g_autoptr (GHashTable) keys = g_hash_table_new (g_str_hash, g_str_equal);
  const GPtrArray *old_items;
  GPtrArray *items;

  collect_keys (keys, change->removed, kind);
  collect_keys (keys, change->added, kind);
  if (g_hash_table_size (keys) == 0)
    return nullptr;

  old_items = affray_library_get_items (self, kind);
  items = affray_library_item_array_new ();
  for (guint i = 0; i < old_items->len; i++)
    {
      AffrayLibraryItem *item = old_items->pdata[i];

      g_ptr_array_add (g_hash_table_contains (keys, item->key) ? inverse->added : items,
                       g_object_ref (item));
    }

  for (guint i = 0; i < change->added->len; i++)
    if (((const AffrayLibraryItem *) change->added->pdata[i])->kind == kind)
      {
        g_ptr_array_add (items, g_object_ref (change->added->pdata[i]));
        g_ptr_array_add (inverse->removed, g_object_ref (change->added->pdata[i]));
      }

  affray_library_item_array_sort (items);

  return items;
}

/* A library that is over a limit already, as after a migration, can still be edited. */
static bool
check_count (AffrayLibrary *self, AffrayLibraryKind kind, guint count, GError **error)
{
  static const guint limits[] = { AFFRAY_MAX_LIBRARY_PARTIES, AFFRAY_MAX_LIBRARY_ENCOUNTERS,
                                  AFFRAY_MAX_LIBRARY_CREATURES };

  if (count <= MAX (limits[kind], affray_library_get_items (self, kind)->len))
    return true;

  g_set_error (error, AFFRAY_FILE_ERROR, AFFRAY_FILE_ERROR_LIMIT,
               kind == AFFRAY_LIBRARY_PARTY ? _ ("The library can hold at most %u parties.")
               : kind == AFFRAY_LIBRARY_ENCOUNTER
                   ? _ ("The library can hold at most %u encounters.")
                   : _ ("The library can hold at most %u creatures."),
               limits[kind]);

  return false;
}

/* A change of several items is an import or an undo, whose source files are within the limits. */
static bool
check_size (const AffrayLibraryChange *change, GError **error)
{
  g_autoptr (AffrayBattleRecord) record =
      change->added->len == 1 ? affray_library_files_pack (change->added) : nullptr;

  return record == nullptr ||
         affray_limits_check (record->figures->len, 0,
                              affray_battle_file_size_meter.measure_record (record), error);
}

AffrayLibraryChange *
affray_library_apply (AffrayLibrary *self, const AffrayLibraryChange *change, GError **error)
{
  g_autoptr (AffrayLibraryChange) inverse = affray_library_change_new (nullptr, nullptr);
  GPtrArray *new_items[AFFRAY_N_LIBRARY_KINDS] = {};
  bool is_valid = check_size (change, error);

  for (AffrayLibraryKind kind = 0; is_valid && kind < AFFRAY_N_LIBRARY_KINDS; kind++)
    {
      new_items[kind] = compute_items (self, kind, change, inverse);
      is_valid =
          new_items[kind] == nullptr || check_count (self, kind, new_items[kind]->len, error);
    }

  for (AffrayLibraryKind kind = 0; kind < AFFRAY_N_LIBRARY_KINDS; kind++)
    {
      g_autoptr (GPtrArray) items = new_items[kind];

      if (is_valid && items != nullptr)
        affray_library_replace_items (self, kind, g_steal_pointer (&items), inverse);
    }

  return is_valid ? g_steal_pointer (&inverse) : nullptr;
}

bool
affray_library_put (AffrayLibrary *self, AffrayLibraryItem *item, GError **error)
{
  g_autoptr (AffrayLibraryChange) change = affray_library_change_new (nullptr, item);
  g_autoptr (AffrayLibraryChange) inverse = affray_library_apply (self, change, error);

  return inverse != nullptr;
}
