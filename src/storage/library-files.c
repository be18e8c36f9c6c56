#include "config.h"

#include "storage/library-files.h"

#include "storage/battle-file.h"
#include "storage/input.h"
#include "storage/keywords.h"
#include "storage/library-recovery.h"
#include "storage/output.h"
#include "storage/setup-store.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>

const char *const affray_library_kind_keywords[] = { "parties", "encounters", "creatures",
                                                     nullptr };

static void
free_damaged_file (AffrayDamagedFile *self)
{
  g_free (self->path);
  g_free (self->message);
  g_free (self->recovered_file_id);
  g_free (self);
}

GPtrArray *
affray_damaged_file_array_new (void)
{
  return g_ptr_array_new_with_free_func ((GDestroyNotify) free_damaged_file);
}

/* Returns: (transfer none): the new element */
static AffrayDamagedFile *
add_damaged_file (GPtrArray *damaged_files, const char *path, const GError *error)
{
  AffrayDamagedFile *file = g_new0 (AffrayDamagedFile, 1);
  g_autofree char *name = g_filename_display_name (path);

  file->path = g_strdup (path);
  file->message = g_strdup_printf (_ ("“%1$s” could not be read: %2$s"), name, error->message);
  g_ptr_array_add (damaged_files, file);

  return file;
}

static char *
build_directory_path (AffrayLibraryKind kind)
{
  return g_build_filename (g_get_user_data_dir (), GETTEXT_PACKAGE, "library",
                           affray_library_kind_keywords[kind], nullptr);
}

static char *
build_file_path (const char *directory, const char *file_id)
{
  return g_strconcat (directory, G_DIR_SEPARATOR_S, file_id, AFFRAY_FILE_SUFFIX, nullptr);
}

/* Returns: (transfer full) (element-type filename): empty if @directory does not exist */
static GPtrArray *
list_file_ids (const char *directory, GPtrArray *damaged_files)
{
  GPtrArray *ids = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GError) error = nullptr;
  g_autoptr (GDir) dir = g_dir_open (directory, 0, &error);
  const char *name;

  if (dir == nullptr && !g_error_matches (error, G_FILE_ERROR, G_FILE_ERROR_NOENT))
    add_damaged_file (damaged_files, directory, error);

  while (dir != nullptr && (name = g_dir_read_name (dir)) != nullptr)
    if (g_str_has_suffix (name, AFFRAY_FILE_SUFFIX))
      g_ptr_array_add (ids, g_strndup (name, strlen (name) - strlen (AFFRAY_FILE_SUFFIX)));

  return ids;
}

/* A band has no rules of its own: it was added to the set-up that had been edited last. */
static void
copy_last_rules (AffrayBattleRecord *band)
{
  g_autoptr (GFile) file = affray_setup_store_dup_file ();
  g_autoptr (AffrayBattleRecord) setup = affray_battle_file_load (file, nullptr, nullptr, nullptr);

  if (setup == nullptr)
    return;

  band->rules = setup->rules;
  affray_battle_record_set_ground_id (band, setup->ground_id);
}

/* A band is deleted only after its replacement is on disk. Its id is a hash of its name, so each
 * gets a new one, which cannot replace a library file. */
static void
migrate_bands (AffrayLibraryKind kind, const char *new_directory, GPtrArray *damaged_files)
{
  AffraySideId side = kind == AFFRAY_LIBRARY_PARTY ? AFFRAY_SIDE_PARTY : AFFRAY_SIDE_FOES;
  g_autofree char *directory = g_build_filename (g_get_user_data_dir (), GETTEXT_PACKAGE, "bands",
                                                 affray_side_keywords[side], nullptr);
  g_autoptr (GPtrArray) ids = list_file_ids (directory, damaged_files);

  for (guint i = 0; i < ids->len; i++)
    {
      g_autoptr (GError) error = nullptr;
      g_autofree char *path = build_file_path (directory, ids->pdata[i]);
      g_autofree char *file_id = g_uuid_string_random ();
      g_autofree char *new_path = build_file_path (new_directory, file_id);
      g_autoptr (GFile) file = g_file_new_for_path (path);
      g_autoptr (AffrayBattleRecord) band =
          affray_battle_file_load (file, nullptr, nullptr, &error);

      if (band != nullptr && kind == AFFRAY_LIBRARY_ENCOUNTER)
        copy_last_rules (band);

      /* Without write access, each start would migrate the band again. */
      if (band == nullptr ||
          (g_access (directory, W_OK) != 0 && !affray_output_set_errno_error (directory, &error)) ||
          !affray_battle_file_store (new_path, band, &error))
        add_damaged_file (damaged_files, path, error);
      else
        g_unlink (path);
    }
}

void
affray_library_files_unpack (AffrayLibraryKind kind, const char *file_id,
                             const AffrayBattleRecord *record, GPtrArray *items)
{
  if (kind != AFFRAY_LIBRARY_CREATURE)
    {
      g_ptr_array_add (items, affray_library_item_new (kind, file_id, record));
      return;
    }

  for (guint i = 0; i < record->figures->len; i++)
    {
      g_autoptr (AffrayFigureData) creature = affray_figure_data_copy (record->figures->pdata[i]);

      affray_figure_data_set_id (creature, "");
      g_ptr_array_add (items, affray_library_item_new_creature (file_id, creature));
    }
}

AffrayBattleRecord *
affray_library_files_pack (const GPtrArray *items)
{
  const AffrayLibraryItem *first = items->pdata[0];
  AffrayBattleRecord *record;

  if (first->record != nullptr)
    return affray_battle_record_copy (first->record, 0);

  record = affray_battle_record_new (AFFRAY_DEFAULT_RULE_SET);
  for (guint i = 0; i < items->len; i++)
    {
      const AffrayLibraryItem *item = items->pdata[i];
      g_autofree char *id = g_strdup_printf ("%u", i + 1);

      g_ptr_array_add (record->figures, affray_figure_data_copy (item->creature));
      affray_figure_data_set_id (record->figures->pdata[i], id);
    }

  return record;
}

GHashTable *
affray_library_files_group (const GPtrArray *items)
{
  GHashTable *groups =
      g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) g_ptr_array_unref);

  for (guint i = 0; i < items->len; i++)
    {
      AffrayLibraryItem *item = items->pdata[i];

      if (!g_hash_table_contains (groups, item->file_id))
        g_hash_table_insert (groups, g_strdup (item->file_id), affray_library_item_array_new ());
      g_ptr_array_add (g_hash_table_lookup (groups, item->file_id), g_object_ref (item));
    }

  return groups;
}

static void
load_file (AffrayLibraryKind kind, const char *directory, const char *file_id, GPtrArray *items,
           GPtrArray *damaged_files)
{
  g_autoptr (GError) error = nullptr;
  g_autofree char *path = build_file_path (directory, file_id);
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GBytes) bytes =
      affray_input_read_file (file, AFFRAY_MAX_FILE_SIZE, nullptr, nullptr, &error);
  g_autoptr (AffrayBattleRecord) record =
      bytes != nullptr ? affray_battle_file_read (bytes, &error) : nullptr;

  if (record == nullptr)
    {
      AffrayDamagedFile *damaged_file = add_damaged_file (damaged_files, path, error);

      if (bytes != nullptr && kind == AFFRAY_LIBRARY_CREATURE &&
          !g_error_matches (error, AFFRAY_FILE_ERROR, AFFRAY_FILE_ERROR_LATER_FORMAT))
        record = affray_library_recover_creatures (bytes);
      if (record == nullptr)
        return;

      damaged_file->recovered_file_id = g_strdup (file_id);
    }

  affray_library_files_unpack (kind, file_id, record, items);
}

GPtrArray *
affray_library_files_load (AffrayLibraryKind kind, GPtrArray *damaged_files)
{
  GPtrArray *items = affray_library_item_array_new ();
  g_autofree char *directory = build_directory_path (kind);
  g_autoptr (GPtrArray) ids = nullptr;

  if (kind != AFFRAY_LIBRARY_CREATURE)
    migrate_bands (kind, directory, damaged_files);

  ids = list_file_ids (directory, damaged_files);
  for (guint i = 0; i < ids->len; i++)
    load_file (kind, directory, ids->pdata[i], items, damaged_files);

  affray_library_item_array_sort (items);

  return items;
}

/* The entries that were not recovered exist only in the damaged file. */
static bool
back_up_if_damaged (const char *path, GError **error)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autofree char *backup_path = g_strconcat (path, AFFRAY_DAMAGED_FILE_SUFFIX, nullptr);
  g_autoptr (GFile) backup = g_file_new_for_path (backup_path);
  g_autoptr (GBytes) bytes =
      affray_input_read_file (file, AFFRAY_MAX_FILE_SIZE, nullptr, nullptr, nullptr);
  g_autoptr (AffrayBattleRecord) record =
      bytes != nullptr ? affray_battle_file_read (bytes, nullptr) : nullptr;

  return bytes == nullptr || record != nullptr ||
         affray_output_replace (backup, bytes, nullptr, nullptr, error);
}

bool
affray_library_files_write (AffrayLibraryKind kind, const char *file_id, const GPtrArray *items,
                            GError **error)
{
  g_autofree char *directory = build_directory_path (kind);
  g_autofree char *path = build_file_path (directory, file_id);

  if (kind == AFFRAY_LIBRARY_CREATURE && !back_up_if_damaged (path, error))
    return false;
  if (items->len == 0)
    return g_unlink (path) == 0 || errno == ENOENT || affray_output_set_errno_error (path, error);

  g_autoptr (AffrayBattleRecord) record = affray_library_files_pack (items);

  return affray_battle_file_store (path, record, error);
}
