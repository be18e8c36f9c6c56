#include "config.h"

#include "pages/table/table-button.h"

#include "pages/table/monitor-tracker.h"
#include "widgets/triggers.h"
#include "widgets/widget-utils.h"

#include <glib/gi18n.h>

struct _AffrayTableButton
{
  GtkBox parent_instance;

  GtkMenuButton *menu_button;
};

G_DEFINE_FINAL_TYPE (AffrayTableButton, affray_table_button, GTK_TYPE_BOX)

/* Rebuilds the menu at each popup, since monitors can be connected at any time. */
static void
create_menu (GtkMenuButton *button, gpointer)
{
  GtkWindow *window = GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (button)));
  GListModel *monitors = gdk_display_get_monitors (gtk_widget_get_display (GTK_WIDGET (button)));
  guint monitor_count = g_list_model_get_n_items (monitors);
  g_autoptr (GMenu) menu = g_menu_new ();
  g_autoptr (GMenu) section = g_menu_new ();

  for (guint i = 0; monitor_count > 1 && i < monitor_count; i++)
    {
      g_autoptr (GdkMonitor) monitor = g_list_model_get_item (monitors, i);
      g_autofree char *label = affray_monitor_dup_label (monitor);

      affray_menu_add (section, label, "win.table-monitor",
                       g_variant_new_string (affray_monitor_get_id (monitor)));
    }
  g_menu_append (section, _ ("_This Screen"), "win.table-view");

  g_menu_append_section (menu, _ ("Show On"), G_MENU_MODEL (section));
  g_menu_append_section (menu, _ ("Seating"),
                         G_MENU_MODEL (gtk_application_get_menu_by_id (
                             gtk_window_get_application (window), "seating-section")));
  gtk_menu_button_set_menu_model (button, G_MENU_MODEL (menu));
}

static void
affray_table_button_class_init (AffrayTableButtonClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, RESOURCE_PATH "/table-button.ui");
  gtk_widget_class_bind_template_child (widget_class, AffrayTableButton, menu_button);
}

static void
affray_table_button_init (AffrayTableButton *self)
{
  affray_widget_init_template (GTK_WIDGET (self));
  gtk_menu_button_set_create_popup_func (self->menu_button, create_menu, nullptr, nullptr);
}
