#include "config.h"

#include "pages/preferences/preferences.h"

#include "pages/settings.h"
#include "widgets/board.h"
#include "widgets/compat.h"

/* Both are indexed by the enum values of the schema. */
static const AdwColorScheme color_schemes[] = { ADW_COLOR_SCHEME_DEFAULT,
                                                ADW_COLOR_SCHEME_FORCE_LIGHT,
                                                ADW_COLOR_SCHEME_FORCE_DARK };
static const double speeds[] = { 0.5, 1, 2 };

static void
apply_settings (GSettings *settings)
{
  adw_style_manager_set_color_scheme (adw_style_manager_get_default (),
                                      color_schemes[g_settings_get_enum (settings, "style")]);
  affray_board_set_default_speed (speeds[g_settings_get_enum (settings, "animation-speed")]);
}

void
affray_preferences_apply (void)
{
  GSettings *settings = affray_settings_get ();

  g_signal_connect (settings, "changed", G_CALLBACK (apply_settings), nullptr);
  apply_settings (settings);
}

static void
store_selected_index (AdwComboRow *row, GParamSpec *, const char *key)
{
  g_settings_set_enum (affray_settings_get (), key, (int) adw_combo_row_get_selected (row));
}

/* @key: static; an enum key whose values are the item indices of the combo row with that id */
static void
bind_combo_row (GtkBuilder *builder, const char *key)
{
  AdwComboRow *row = ADW_COMBO_ROW (gtk_builder_get_object (builder, key));

  adw_combo_row_set_selected (row, g_settings_get_enum (affray_settings_get (), key));
  g_signal_connect (row, "notify::selected", G_CALLBACK (store_selected_index), (gpointer) key);
}

GtkWidget *
affray_preferences_dialog_new (void)
{
  g_autoptr (GtkBuilder) builder = gtk_builder_new_from_resource (RESOURCE_PATH "/preferences.ui");

  bind_combo_row (builder, "style");
  bind_combo_row (builder, "animation-speed");
  bind_combo_row (builder, "table-near-side");
  g_settings_bind (affray_settings_get (), "table-flat",
                   gtk_builder_get_object (builder, "table-flat"), "active",
                   G_SETTINGS_BIND_DEFAULT);

  return affray_compat_create_preferences_dialog (
      ADW_PREFERENCES_PAGE (gtk_builder_get_object (builder, "page")));
}
