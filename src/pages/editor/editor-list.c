/* The list of one side of a setup. An item stands for an index rather than for a figure, so that
 * the focus and the scroll position survive every edit. */

#include "config.h"

#include "pages/editor/editor-figures.h"

#include "pages/sidebar/figure-row.h"

#include <glib/gi18n.h>

/* Signal: changed, when `content` has changed. */
#define AFFRAY_TYPE_SETUP_ITEM (affray_setup_item_get_type ())
G_DECLARE_FINAL_TYPE (AffraySetupItem, affray_setup_item, AFFRAY, SETUP_ITEM, GObject)

struct _AffraySetupItem
{
  GObject parent_instance;

  AffraySetup *setup; /* (owned) */
  AffrayFigureId id;
  AffrayFigureRowContent content; /* owns `figure_data` */
};

static guint item_changed_signal;

G_DEFINE_FINAL_TYPE (AffraySetupItem, affray_setup_item, G_TYPE_OBJECT)

static void
affray_setup_item_finalize (GObject *object)
{
  g_object_unref (AFFRAY_SETUP_ITEM (object)->setup);
  affray_figure_data_unref (AFFRAY_SETUP_ITEM (object)->content.figure_data);

  G_OBJECT_CLASS (affray_setup_item_parent_class)->finalize (object);
}

static void
affray_setup_item_class_init (AffraySetupItemClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = affray_setup_item_finalize;

  item_changed_signal = g_signal_new ("changed", AFFRAY_TYPE_SETUP_ITEM, G_SIGNAL_RUN_LAST, 0,
                                      nullptr, nullptr, nullptr, G_TYPE_NONE, 0);
}

static void
affray_setup_item_init (AffraySetupItem *)
{
}

static void
update_item (AffraySetupItem *item, AffrayFigureId id, const AffrayFigureColor *color)
{
  const AffrayBattleRecord *record = affray_setup_get_record (item->setup);
  AffrayFigureData *figure_data = record->figures->pdata[id];
  g_autoptr (AffrayFigureData) old_data = item->content.figure_data;
  bool is_changed = figure_data != old_data || color != item->content.color ||
                    record->rules.set != item->content.rule_set;

  item->id = id;
  item->content = (AffrayFigureRowContent){
    .figure_data = affray_figure_data_ref (figure_data),
    .color = color,
    .location = figure_data->line,
    .rule_set = record->rules.set,
    .strike_rank = figure_data->figure_rules.strike_rank,
    .hit_points_style = AFFRAY_HIT_POINTS_STYLE_FULL,
  };

  if (is_changed)
    g_signal_emit (item, item_changed_signal, 0);
}

void
affray_editor_list_update_model (GListStore *model, AffraySetup *setup, AffraySideId side)
{
  const AffrayFigureColor *colors[AFFRAY_MAX_FIGURES];
  guint old_count = g_list_model_get_n_items (G_LIST_MODEL (model));
  AffrayFigureList figures;

  affray_setup_list_side (setup, side, &figures);
  affray_figure_color_assign (affray_setup_get_record (setup)->figures, colors);

  if (figures.len < old_count)
    g_list_store_splice (model, figures.len, old_count - figures.len, nullptr, 0);

  for (guint i = 0; i < figures.len; i++)
    {
      g_autoptr (AffraySetupItem) item = i < old_count
                                             ? g_list_model_get_item (G_LIST_MODEL (model), i)
                                             : g_object_new (AFFRAY_TYPE_SETUP_ITEM, nullptr);

      g_set_object (&item->setup, setup);
      update_item (item, figures.ids[i], colors[figures.ids[i]]);
      if (i >= old_count)
        g_list_store_append (model, item);
    }
}

static void
create_menu (GtkMenuButton *button, gpointer list_item)
{
  AffraySetupItem *item = gtk_list_item_get_item (list_item);
  g_autoptr (GMenu) menu = g_menu_new ();

  affray_editor_fill_menu (item->setup, item->id, menu);
  gtk_menu_button_set_menu_model (button, G_MENU_MODEL (menu));
}

static void
on_setup (GtkListItemFactory *, GtkListItem *list_item)
{
  GtkMenuButton *button = g_object_new (GTK_TYPE_MENU_BUTTON, "icon-name", "view-more-symbolic",
                                        "has-frame", false, nullptr);

  gtk_menu_button_set_create_popup_func (button, create_menu, list_item, nullptr);
  gtk_list_item_set_child (list_item, GTK_WIDGET (affray_figure_row_new (GTK_WIDGET (button))));
}

static void
update_row (AffraySetupItem *item, AffrayFigureRow *row)
{
  g_autofree char *label =
      g_strdup_printf (_ ("Menu for %s"), item->content.figure_data->display_name);

  gtk_accessible_update_property (GTK_ACCESSIBLE (affray_figure_row_get_control (row)),
                                  GTK_ACCESSIBLE_PROPERTY_LABEL, label, -1);
  affray_figure_row_set_content (row, &item->content);
}

static void
on_bind (GtkListItemFactory *, GtkListItem *list_item)
{
  AffraySetupItem *item = gtk_list_item_get_item (list_item);
  AffrayFigureRow *row = AFFRAY_FIGURE_ROW (gtk_list_item_get_child (list_item));

  g_signal_connect_object (item, "changed", G_CALLBACK (update_row), row, 0);
  update_row (item, row);
}

static void
on_unbind (GtkListItemFactory *, GtkListItem *list_item)
{
  g_signal_handlers_disconnect_by_data (gtk_list_item_get_item (list_item),
                                        gtk_list_item_get_child (list_item));
}

static void
on_activate (GtkWidget *list, AffraySetupItem *item)
{
  gtk_widget_activate_action (list, "set-up.edit", "i", item->id);
}

AffrayListPane *
affray_editor_list_new (GListStore *model, const char *label)
{
  AffrayListPane *list = affray_list_pane_new (G_LIST_MODEL (model), label, false);
  GtkListItemFactory *factory = affray_list_pane_get_factory (list);

  g_signal_connect (factory, "setup", G_CALLBACK (on_setup), nullptr);
  g_signal_connect (factory, "bind", G_CALLBACK (on_bind), nullptr);
  g_signal_connect (factory, "unbind", G_CALLBACK (on_unbind), nullptr);

  gtk_widget_add_css_class (GTK_WIDGET (list), "figures");
  g_signal_connect (list, "activate", G_CALLBACK (on_activate), nullptr);

  return list;
}
