#include "config.h"

#include "pages/settings.h"

#include "pages/directories.h"

static GSettingsSchema *
load_schema (void)
{
  g_autofree char *directory = affray_directory_dup_path (AFFRAY_DIRECTORY_SCHEMA);
  g_autoptr (GError) error = nullptr;
  GSettingsSchemaSource *source =
      g_settings_schema_source_new_from_directory (directory, nullptr, true, &error);
  GSettingsSchema *schema;

  if (source == nullptr)
    g_error ("Affray is not completely installed: %s", error->message);

  schema = g_settings_schema_source_lookup (source, APPLICATION_ID, false);
  g_settings_schema_source_unref (source);

  return schema;
}

GSettings *
affray_settings_get (void)
{
  static GSettings *settings;

  if (settings == nullptr)
    {
      g_autoptr (GSettingsSchema) schema = load_schema ();

      settings = g_settings_new_full (schema, nullptr, nullptr);
    }

  return settings;
}

void
affray_settings_store_flag (const char *key, bool value)
{
  if (g_settings_get_boolean (affray_settings_get (), key) == value)
    return;

  g_settings_set_boolean (affray_settings_get (), key, value);
  g_settings_sync ();
}
