#include "storage/library-item.h"

#include "model/text.h"

G_DEFINE_FINAL_TYPE (AffrayLibraryItem, affray_library_item, G_TYPE_OBJECT)

static void
affray_library_item_finalize (GObject *object)
{
  AffrayLibraryItem *self = AFFRAY_LIBRARY_ITEM (object);

  g_clear_pointer (&self->record, affray_battle_record_free);
  g_clear_pointer (&self->creature, affray_figure_data_unref);
  g_free (self->file_id);
  g_free (self->name);
  g_free (self->key);
  g_free (self->folded_name);
  g_free (self->sort_key);

  G_OBJECT_CLASS (affray_library_item_parent_class)->finalize (object);
}

static void
affray_library_item_class_init (AffrayLibraryItemClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = affray_library_item_finalize;
}

static void
affray_library_item_init (AffrayLibraryItem *)
{
}

static AffrayLibraryItem *
create_item (AffrayLibraryKind kind, const char *file_id, const char *name)
{
  AffrayLibraryItem *self = g_object_new (AFFRAY_TYPE_LIBRARY_ITEM, nullptr);
  /* Collation takes quadratic time for a long run of combining characters. */
  g_autofree char *short_name = affray_text_shorten (name, AFFRAY_MAX_DISPLAY_NAME_LENGTH);

  self->kind = kind;
  self->file_id = file_id != nullptr ? g_strdup (file_id) : g_uuid_string_random ();
  self->name = g_strdup (name);
  self->key =
      kind == AFFRAY_LIBRARY_CREATURE ? g_utf8_casefold (name, -1) : g_strdup (self->file_id);
  self->folded_name = affray_text_fold (name);
  self->sort_key = g_utf8_collate_key_for_filename (short_name, -1);

  return self;
}

AffrayLibraryItem *
affray_library_item_new (AffrayLibraryKind kind, const char *file_id,
                         const AffrayBattleRecord *record)
{
  AffrayLibraryItem *self = create_item (kind, file_id, record->title);

  self->record = affray_battle_record_copy (record, 0);
  if (kind == AFFRAY_LIBRARY_PARTY)
    g_strlcpy (self->record->party_link.party_id, self->file_id, AFFRAY_PARTY_LINK_ID_SIZE);

  return self;
}

AffrayLibraryItem *
affray_library_item_new_creature (const char *file_id, AffrayFigureData *creature)
{
  AffrayLibraryItem *self = create_item (AFFRAY_LIBRARY_CREATURE, file_id, creature->name);

  self->creature = affray_figure_data_ref (creature);

  return self;
}

AffrayLibraryItem *
affray_library_item_revise (const AffrayLibraryItem *self, const AffrayBattleRecord *record)
{
  AffrayLibraryItem *next = affray_library_item_new (self->kind, self->file_id, record);
  g_autofree char *revision = g_uuid_string_random ();

  if (self->kind == AFFRAY_LIBRARY_PARTY)
    g_strlcpy (next->record->party_link.revision, revision, AFFRAY_PARTY_LINK_ID_SIZE);

  return next;
}

AffrayLibraryItem *
affray_library_item_copy (const AffrayLibraryItem *self, const char *file_id, const char *name)
{
  if (self->kind == AFFRAY_LIBRARY_CREATURE)
    {
      g_autoptr (AffrayFigureData) creature = affray_figure_data_copy (self->creature);

      affray_figure_data_set_name (creature, name);

      return affray_library_item_new_creature (file_id, creature);
    }

  g_autoptr (AffrayBattleRecord) record = affray_battle_record_copy (self->record, 0);

  affray_battle_record_set_title (record, name);

  return affray_library_item_new (self->kind, file_id, record);
}

bool
affray_library_item_has_equal_content (const AffrayLibraryItem *a, const AffrayLibraryItem *b)
{
  return a->kind == AFFRAY_LIBRARY_CREATURE
             ? affray_figure_data_equal (a->creature, b->creature)
             : g_str_equal (a->name, b->name) &&
                   affray_battle_record_has_equal_setup (a->record, b->record);
}

GPtrArray *
affray_library_item_array_new (void)
{
  return g_ptr_array_new_with_free_func (g_object_unref);
}

static int
compare_items (gconstpointer first, gconstpointer second)
{
  const AffrayLibraryItem *a = *(const AffrayLibraryItem *const *) first;
  const AffrayLibraryItem *b = *(const AffrayLibraryItem *const *) second;
  int order = strcmp (a->sort_key, b->sort_key);

  return order != 0 ? order : strcmp (a->key, b->key);
}

void
affray_library_item_array_sort (GPtrArray *items)
{
  g_ptr_array_sort (items, compare_items);
}
