/* The tab that lists the creatures. Activating a row edits its creature. */

#include "config.h"

#include "pages/editor/figure-dialog.h"
#include "pages/library/creature-row.h"
#include "pages/library/library-view.h"
#include "storage/error.h"
#include "widgets/list-pane.h"
#include "widgets/widget-utils.h"

#include <glib/gi18n.h>

struct _AffrayCreaturesView
{
  AffrayLibraryView parent_instance;

  GtkEditable *search_entry;
  GtkWidget *no_results;

  AffrayLibraryItem *edited_item; /* (nullable): in the open dialog; %NULL for a new creature */
};

G_DEFINE_FINAL_TYPE (AffrayCreaturesView, affray_creatures_view, AFFRAY_TYPE_LIBRARY_VIEW)

static bool
apply_creature (GObject *owner, AffrayFigureData *creature, GError **error)
{
  AffrayLibraryItem *old_item = AFFRAY_CREATURES_VIEW (owner)->edited_item;
  AffrayLibrary *library = affray_library_get_default ();
  g_autoptr (AffrayLibraryItem) item = affray_library_create_creature (library, old_item, creature);
  g_autoptr (AffrayLibraryChange) change = affray_library_change_new (old_item, item);
  g_autoptr (AffrayLibraryChange) inverse = nullptr;

  if ((old_item == nullptr || !g_str_equal (old_item->key, item->key)) &&
      affray_library_find_by_key (library, item->kind, item->key) != nullptr)
    {
      g_set_error (error, AFFRAY_FILE_ERROR, AFFRAY_FILE_ERROR_INVALID,
                   _ ("The library already has a creature called “%s”."), creature->display_name);
      return false;
    }

  if (affray_limits_check_notes (creature, old_item != nullptr ? old_item->creature : nullptr,
                                 error))
    inverse = affray_library_apply (library, change, error);

  return inverse != nullptr;
}

/* @item: (nullable) */
static void
edit_creature (AffrayCreaturesView *self, AffrayLibraryItem *item)
{
  g_autoptr (AffrayBattleRecord) defaults = affray_battle_record_new (AFFRAY_DEFAULT_RULE_SET);
  g_autoptr (AffrayFigureData) creature = item != nullptr
                                              ? affray_figure_data_ref (item->creature)
                                              : affray_figure_data_new ("", AFFRAY_SIDE_FOES);

  g_set_object (&self->edited_item, item);
  affray_workspace_bind_dialog (affray_page_get_workspace (AFFRAY_PAGE (self)),
                                affray_figure_dialog_present (GTK_WIDGET (self), creature,
                                                              defaults->health_displays,
                                                              apply_creature, G_OBJECT (self)));
}

static void
create_creature (GtkWidget *widget, const char *, GVariant *)
{
  edit_creature (AFFRAY_CREATURES_VIEW (widget), nullptr);
}

static void
on_row_setup (GtkListItemFactory *, GtkListItem *list_item)
{
  AffrayCreatureRow *row = g_object_new (AFFRAY_TYPE_CREATURE_ROW, nullptr);

  affray_creature_row_add_button (row, "user-trash-symbolic", _ ("Delete"));
  gtk_list_item_set_child (list_item, GTK_WIDGET (row));
}

static void
on_row_bind (GtkListItemFactory *, GtkListItem *list_item)
{
  const AffrayLibraryItem *item = gtk_list_item_get_item (list_item);
  GtkWidget *row = gtk_list_item_get_child (list_item);
  GtkWidget *button = gtk_widget_get_last_child (row);
  g_autofree char *label = g_strdup_printf (_ ("Delete “%s”"), item->creature->display_name);

  affray_creature_row_set_figure_data (AFFRAY_CREATURE_ROW (row), item->creature);
  affray_actionable_set_action (button, "view.delete", item->key);
  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL, label,
                                  -1);
}

static void
update_placeholder (GtkEditable *entry)
{
  guint count = g_list_model_get_n_items (
      affray_library_get_model (affray_library_get_default (), AFFRAY_LIBRARY_CREATURE));
  g_autofree char *placeholder =
      g_strdup_printf (ngettext ("Search %u creature", "Search %u creatures", count), count);

  g_object_set (entry, "placeholder-text", placeholder, nullptr);
}

static void
affray_creatures_view_finalize (GObject *object)
{
  g_clear_object (&AFFRAY_CREATURES_VIEW (object)->edited_item);

  G_OBJECT_CLASS (affray_creatures_view_parent_class)->finalize (object);
}

static void
affray_creatures_view_class_init (AffrayCreaturesViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = affray_creatures_view_finalize;
  AFFRAY_LIBRARY_VIEW_CLASS (klass)->kind = AFFRAY_LIBRARY_CREATURE;

  gtk_widget_class_install_action (widget_class, "creatures.new", nullptr, create_creature);

  gtk_widget_class_set_template_from_resource (widget_class, RESOURCE_PATH "/creatures-view.ui");
  gtk_widget_class_bind_template_child (widget_class, AffrayCreaturesView, search_entry);
  gtk_widget_class_bind_template_child (widget_class, AffrayCreaturesView, no_results);
}

static void
affray_creatures_view_init (AffrayCreaturesView *self)
{
  affray_widget_init_template (GTK_WIDGET (self));

  GListModel *creatures = affray_library_view_bind (AFFRAY_LIBRARY_VIEW (self));
  g_autoptr (GListModel) results =
      affray_library_view_filter_items (creatures, self->search_entry, self->no_results);
  AffrayListPane *list = affray_list_pane_new (results, _ ("Creatures"), false);

  g_object_set (list, "overflow", GTK_OVERFLOW_HIDDEN, "css-classes",
                (const char *[]){ "library-creatures", "card", nullptr }, nullptr);
  g_signal_connect (affray_list_pane_get_factory (list), "setup", G_CALLBACK (on_row_setup),
                    nullptr);
  g_signal_connect (affray_list_pane_get_factory (list), "bind", G_CALLBACK (on_row_bind), nullptr);
  g_signal_connect_swapped (list, "activate", G_CALLBACK (edit_creature), self);
  gtk_overlay_set_child (GTK_OVERLAY (gtk_widget_get_parent (self->no_results)), GTK_WIDGET (list));

  g_signal_connect_object (creatures, "items-changed", G_CALLBACK (update_placeholder),
                           self->search_entry, G_CONNECT_SWAPPED);
  update_placeholder (self->search_entry);
}
