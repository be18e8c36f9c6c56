/* AffrayLibraryItem: a party, an encounter or a creature. It is immutable, and any thread may use
 * it. */

#pragma once

#include "model/battle-record.h"

#include <glib-object.h>

typedef enum
{
  AFFRAY_LIBRARY_PARTY,
  AFFRAY_LIBRARY_ENCOUNTER,
  AFFRAY_LIBRARY_CREATURE,
} AffrayLibraryKind;

constexpr guint AFFRAY_N_LIBRARY_KINDS = AFFRAY_LIBRARY_CREATURE + 1;

#define AFFRAY_TYPE_LIBRARY_ITEM (affray_library_item_get_type ())
G_DECLARE_FINAL_TYPE (AffrayLibraryItem, affray_library_item, AFFRAY, LIBRARY_ITEM, GObject)

/* It owns its pointers, which are read-only. */
struct _AffrayLibraryItem
{
  GObject parent_instance;

  AffrayLibraryKind kind;
  char *file_id;              /* the base name of its file, which creatures can share */
  AffrayBattleRecord *record; /* of a party or an encounter; else %NULL */
  AffrayFigureData *creature; /* of a creature; else %NULL */
  char *name;
  char *key; /* its identity: a creature's name in any letter case, else `file_id` */
  char *folded_name;
  char *sort_key;
};

/* Each returns (transfer full).
 * @file_id: (nullable): %NULL for a new file */

/* @record: (transfer none): its title is the item's name, and its moves are ignored */
AffrayLibraryItem *affray_library_item_new (AffrayLibraryKind kind, const char *file_id,
                                            const AffrayBattleRecord *record);
/* @creature: (transfer none): must not be modified afterwards */
AffrayLibraryItem *affray_library_item_new_creature (const char *file_id,
                                                     AffrayFigureData *creature);
/* The next version of a party or an encounter. A party gets a new revision. */
AffrayLibraryItem *affray_library_item_revise (const AffrayLibraryItem *self,
                                               const AffrayBattleRecord *record);
AffrayLibraryItem *affray_library_item_copy (const AffrayLibraryItem *self, const char *file_id,
                                             const char *name);

/* Compares everything but the files and a party's link. */
bool affray_library_item_has_equal_content (const AffrayLibraryItem *a, const AffrayLibraryItem *b);

/* Returns: (transfer full) (element-type AffrayLibraryItem): an empty array that owns its elements
 */
GPtrArray *affray_library_item_array_new (void);
/* Sorts by name, in the order of the locale. */
void affray_library_item_array_sort (GPtrArray *items);
