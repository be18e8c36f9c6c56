#include "config.h"

#include "app/style.h"

#include <adwaita.h>

/* New versions of libadwaita warn about style-dark.css and style-hc.css, and old ones lack the
 * media queries that replace them. So each CSS file is named after the AdwStyleManager property
 * that enables it. */
static void
update_provider (AdwStyleManager *manager, GParamSpec *property, GtkCssProvider *provider)
{
  GdkDisplay *display = gdk_display_get_default ();
  gboolean is_active;

  g_object_get (manager, property->name, &is_active, nullptr);
  gtk_style_context_remove_provider_for_display (display, GTK_STYLE_PROVIDER (provider));
  if (is_active)
    gtk_style_context_add_provider_for_display (display, GTK_STYLE_PROVIDER (provider),
                                                GTK_STYLE_PROVIDER_PRIORITY_APPLICATION + 1);
}

void
affray_style_install (void)
{
  static const char *const names[] = { "dark", "high-contrast" };
  AdwStyleManager *manager = adw_style_manager_get_default ();

  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    {
      g_autofree char *path = g_strdup_printf (RESOURCE_PATH "/%s.css", names[i]);
      g_autofree char *signal = g_strconcat ("notify::", names[i], nullptr);
      /* Lives as long as the process, like `manager`. */
      GtkCssProvider *provider = gtk_css_provider_new ();

      gtk_css_provider_load_from_resource (provider, path);
      g_signal_connect (manager, signal, G_CALLBACK (update_provider), provider);
      update_provider (
          manager, g_object_class_find_property (G_OBJECT_GET_CLASS (manager), names[i]), provider);
    }
}
