#include "widgets/widget-utils.h"

/* Object data of a widget: the name of the property that its visibility is bound to. */
static const char VISIBILITY_PROPERTY_KEY[] = "affray-visibility-property";

static bool
is_icon_button (GtkWidget *widget)
{
  if (GTK_IS_MENU_BUTTON (widget))
    return gtk_menu_button_get_label (GTK_MENU_BUTTON (widget)) == nullptr &&
           gtk_menu_button_get_child (GTK_MENU_BUTTON (widget)) == nullptr;

  return GTK_IS_BUTTON (widget) && gtk_button_get_icon_name (GTK_BUTTON (widget)) != nullptr;
}

void
affray_widget_label_icon_buttons (GtkWidget *widget)
{
  const char *tooltip = gtk_widget_get_tooltip_text (widget);

  if (tooltip != nullptr && is_icon_button (widget))
    gtk_accessible_update_property (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_PROPERTY_LABEL, tooltip,
                                    -1);

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != nullptr;
       child = gtk_widget_get_next_sibling (child))
    affray_widget_label_icon_buttons (child);
}

void
affray_widget_init_template (GtkWidget *widget)
{
  gtk_widget_init_template (widget);
  affray_widget_label_icon_buttons (widget);
}

static gboolean
sync_visibility (GtkWidget *source, GdkFrameClock *, gpointer widget)
{
  gboolean is_visible;

  g_object_get (source, g_object_get_data (widget, VISIBILITY_PROPERTY_KEY), &is_visible, nullptr);
  gtk_widget_set_visible (widget, is_visible);

  return G_SOURCE_REMOVE;
}

static void
queue_sync_visibility (GtkWidget *source, GParamSpec *, GtkWidget *widget)
{
  gtk_widget_add_tick_callback (source, sync_visibility, g_object_ref (widget), g_object_unref);
}

void
affray_widget_bind_visible_deferred (GtkWidget *widget, GtkWidget *source, const char *property)
{
  g_autofree char *signal = g_strconcat ("notify::", property, nullptr);

  g_object_set_data (G_OBJECT (widget), VISIBILITY_PROPERTY_KEY, (gpointer) property);
  g_signal_connect_object (source, signal, G_CALLBACK (queue_sync_visibility), widget, 0);
}

static void
on_leaflet_toggled (GtkToggleButton *button, AdwLeaflet *leaflet)
{
  g_autoptr (GListModel) pages = G_LIST_MODEL (adw_leaflet_get_pages (leaflet));
  guint index = gtk_toggle_button_get_active (button) ? g_list_model_get_n_items (pages) - 1 : 0;
  g_autoptr (AdwLeafletPage) page = g_list_model_get_item (pages, index);

  adw_leaflet_set_visible_child (leaflet, adw_leaflet_page_get_child (page));
}

void
affray_leaflet_bind_toggle (AdwLeaflet *leaflet, GtkToggleButton *button)
{
  affray_widget_bind_visible_deferred (GTK_WIDGET (button), GTK_WIDGET (leaflet), "folded");
  g_signal_connect_object (button, "toggled", G_CALLBACK (on_leaflet_toggled), leaflet, 0);
}

GtkCheckButton *
affray_radio_row_add (GtkWidget *group, const char *title, const char *subtitle,
                      GtkCheckButton *sibling)
{
  GtkWidget *check =
      g_object_new (GTK_TYPE_CHECK_BUTTON, "valign", GTK_ALIGN_CENTER, "group", sibling, nullptr);
  AdwActionRow *row = g_object_new (ADW_TYPE_ACTION_ROW, "title", title, "use-underline", true,
                                    "subtitle", subtitle, nullptr);

  adw_action_row_add_prefix (row, check);
  adw_action_row_set_activatable_widget (row, check);
  adw_preferences_group_add (ADW_PREFERENCES_GROUP (group), GTK_WIDGET (row));

  return GTK_CHECK_BUTTON (check);
}

void
affray_action_set_enabled (GActionMap *map, const char *name, bool enabled)
{
  g_simple_action_set_enabled (G_SIMPLE_ACTION (g_action_map_lookup_action (map, name)), enabled);
}

void
affray_actionable_set_action (GtkWidget *widget, const char *action, const char *target)
{
  /* GTK warns if the action name is set before its target. */
  gtk_actionable_set_action_target (GTK_ACTIONABLE (widget), "s", target);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (widget), action);
}

void
affray_label_show_text (GtkLabel *label, const char *text)
{
  gtk_label_set_label (label, text != nullptr ? text : "");
  gtk_widget_set_visible (GTK_WIDGET (label), text != nullptr);
}

static void
create_menu (GtkMenuButton *button, gpointer id)
{
  if (gtk_menu_button_get_menu_model (button) != nullptr)
    return;

  gtk_menu_button_set_menu_model (button, G_MENU_MODEL (gtk_application_get_menu_by_id (
                                              GTK_APPLICATION (g_application_get_default ()), id)));
  /* GTK 4.8 otherwise loses the focus, and all shortcuts, if the focused item's action disables
   * itself. */
  g_signal_connect_object (gtk_menu_button_get_popover (button), "closed",
                           G_CALLBACK (gtk_widget_grab_focus), button, G_CONNECT_SWAPPED);
}

void
affray_menu_button_set_menu_id (GtkMenuButton *button, const char *id)
{
  gtk_menu_button_set_create_popup_func (button, create_menu, (gpointer) id, nullptr);
}

void
affray_widget_set_css_class (GtkWidget *widget, const char *name, bool is_set)
{
  if (is_set)
    gtk_widget_add_css_class (widget, name);
  else
    gtk_widget_remove_css_class (widget, name);
}

gboolean
affray_spin_button_hide_zero (GtkSpinButton *spin)
{
  if (gtk_spin_button_get_value_as_int (spin) != 0)
    return false;

  gtk_editable_set_text (GTK_EDITABLE (spin), "");

  return true;
}

void
affray_spin_button_ignore_scroll (GtkSpinButton *spin)
{
  g_autoptr (GListModel) controllers = gtk_widget_observe_controllers (GTK_WIDGET (spin));

  for (guint i = 0; i < g_list_model_get_n_items (controllers); i++)
    {
      g_autoptr (GObject) controller = g_list_model_get_item (controllers, i);

      if (GTK_IS_EVENT_CONTROLLER_SCROLL (controller))
        gtk_event_controller_set_propagation_phase (GTK_EVENT_CONTROLLER (controller),
                                                    GTK_PHASE_NONE);
    }
}

static gboolean
on_move_cursor (GtkWidget *box, GtkMovementStep, int count)
{
  g_signal_stop_emission_by_name (box, "move-cursor");
  g_signal_emit_by_name (gtk_widget_get_root (box), "move-focus",
                         count > 0 ? GTK_DIR_TAB_FORWARD : GTK_DIR_TAB_BACKWARD);

  return true;
}

void
affray_flow_box_enable_arrow_keys (GtkFlowBox *box)
{
  g_signal_connect (box, "move-cursor", G_CALLBACK (on_move_cursor), nullptr);
}
