#include "storage/library.h"

#include "model/text.h"

/* @offset: of a string member of AffrayLibraryItem */
static AffrayLibraryItem *
find_item (AffrayLibrary *self, AffrayLibraryKind kind, gsize offset, const char *value)
{
  const GPtrArray *items = affray_library_get_items (self, kind);

  for (guint i = 0; i < items->len; i++)
    if (g_str_equal (G_STRUCT_MEMBER (char *, items->pdata[i], offset), value))
      return items->pdata[i];

  return nullptr;
}

AffrayLibraryItem *
affray_library_find_by_key (AffrayLibrary *self, AffrayLibraryKind kind, const char *key)
{
  return find_item (self, kind, offsetof (AffrayLibraryItem, key), key);
}

AffrayLibraryItem *
affray_library_find_by_name (AffrayLibrary *self, AffrayLibraryKind kind, const char *name)
{
  g_autofree char *key = g_utf8_casefold (name, -1);

  return kind == AFFRAY_LIBRARY_CREATURE
             ? affray_library_find_by_key (self, kind, key)
             : find_item (self, kind, offsetof (AffrayLibraryItem, name), name);
}

AffrayLibraryItem *
affray_library_find_creature (AffrayLibrary *self, const char *name)
{
  AffrayLibraryItem *item = affray_library_find_by_name (self, AFFRAY_LIBRARY_CREATURE, name);
  g_autofree char *folded_name = affray_text_fold (name);

  return item != nullptr || folded_name[0] == '\0'
             ? item
             : find_item (self, AFFRAY_LIBRARY_CREATURE, offsetof (AffrayLibraryItem, folded_name),
                          folded_name);
}

AffrayLibraryItem *
affray_library_find_party (AffrayLibrary *self, const AffrayBattleRecord *record)
{
  const char *id = record->party_link.party_id;

  return id[0] != '\0' ? affray_library_find_by_key (self, AFFRAY_LIBRARY_PARTY, id) : nullptr;
}

GPtrArray *
affray_library_complete (AffrayLibrary *self, const char *text, guint max_count)
{
  const GPtrArray *items = affray_library_is_loaded (self, AFFRAY_LIBRARY_CREATURE)
                               ? affray_library_get_items (self, AFFRAY_LIBRARY_CREATURE)
                               : nullptr;
  GPtrArray *matches = affray_library_item_array_new ();
  g_autofree char *query = affray_text_fold (text);

  for (int is_infix = false; is_infix <= true && items != nullptr && query[0] != '\0'; is_infix++)
    for (guint i = 0; i < items->len && matches->len < max_count; i++)
      {
        AffrayLibraryItem *item = items->pdata[i];
        const char *match = strstr (item->folded_name, query);

        if (match != nullptr && (match > item->folded_name) == is_infix)
          g_ptr_array_add (matches, g_object_ref (item));
      }

  return matches;
}
