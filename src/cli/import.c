#include "config.h"

#include "cli/command.h"
#include "import/roster.h"
#include "model/copies.h"
#include "storage/battle-file.h"
#include "storage/keywords.h"

#include <glib/gi18n.h>
#include <stdio.h>

static GBytes *
convert_roster (GBytes *text, const char *path, AffraySideId side, GError **error)
{
  g_autoptr (GFile) file = g_vfs_get_file_for_path (g_vfs_get_local (), path);
  g_autoptr (GFile) directory = g_str_equal (path, "-") ? nullptr : g_file_get_parent (file);
  g_autoptr (AffrayRoster) roster = affray_roster_read (
      text, (AffrayRosterOptions){ .side = side, .directory = directory }, error);
  g_autoptr (AffrayBattleRecord) record = affray_battle_record_new (AFFRAY_DEFAULT_RULE_SET);

  if (roster == nullptr)
    return nullptr;

  for (guint i = 0; i < roster->unused->len; i++)
    affray_command_print_error (path, "%s", (const char *) roster->unused->pdata[i]);

  if (roster->title != nullptr)
    affray_battle_record_set_title (record, roster->title);
  g_ptr_array_extend_and_steal (
      record->figures, affray_roster_dup_figures (roster, nullptr, record->rules.front_width));
  affray_copies_assign_numbers (record->figures);

  return affray_battle_file_write (record, error);
}

AffrayExit
affray_command_run_import (const AffrayCommand *self, char **arguments)
{
  g_autofree char *side_name = nullptr;
  const GOptionEntry options[] = {
    { "side", 0, 0, G_OPTION_ARG_STRING, &side_name,
      N_ ("The side of figures that the roster gives none (default: foes)"), "party|foes" },
    G_OPTION_ENTRY_NULL,
  };
  g_autofree char *path = affray_command_parse (self, arguments, options);
  int side = side_name ? affray_keyword_find (affray_side_keywords, side_name) : AFFRAY_SIDE_FOES;
  g_autoptr (GBytes) text = nullptr;
  g_autoptr (GBytes) battle = nullptr;
  g_autoptr (GError) error = nullptr;

  if (side < 0)
    /* Translators: leave "party" and "foes" as they are */
    affray_command_print_error (nullptr, _ ("--side must be party or foes, not “%s”."), side_name);
  else if (path != nullptr)
    text = affray_command_read (path, AFFRAY_MAX_ROSTER_SIZE);
  if (text == nullptr)
    return AFFRAY_EXIT_ERROR;

  battle = convert_roster (text, path, side, &error);
  if (battle == nullptr)
    {
      affray_command_print_error (path, "%s", error->message);
      return AFFRAY_EXIT_ERROR;
    }

  fwrite (g_bytes_get_data (battle, nullptr), 1, g_bytes_get_size (battle), stdout);

  return AFFRAY_EXIT_SUCCESS;
}
