#include "config.h"

#include "pages/start/examples.h"

#include "lessons/catalog.h"
#include "storage/battle-file.h"

#include <glib/gi18n.h>

const AffrayExample affray_examples[] = {
  { "peel-off", N_ ("Peeling Off"), N_ ("Drag the Ork onto the Dwarf") },
  { "giant", N_ ("Ganging up on the Giant"), N_ ("Battle lines: gang up and peel off") },
  { "broos", N_ ("Three broos"), N_ ("Open engagements: choose, then resolve") },
  { nullptr },
};

AffrayBattleRecord *
affray_example_load (const char *id, GError **error)
{
  g_autofree char *path = g_strconcat (RESOURCE_PATH "/examples/", id, AFFRAY_FILE_SUFFIX, nullptr);
  g_autoptr (GBytes) bytes = g_resources_lookup_data (path, G_RESOURCE_LOOKUP_FLAGS_NONE, error);
  AffrayBattleRecord *record = bytes != nullptr ? affray_battle_file_read (bytes, error) : nullptr;

  if (record != nullptr)
    affray_battle_record_translate (record);

  return record;
}
