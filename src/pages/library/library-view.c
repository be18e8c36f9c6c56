#include "config.h"

#include "pages/library/library-view.h"

#include "model/text.h"
#include "pages/library/name-dialog.h"
#include "widgets/triggers.h"

#include <glib/gi18n.h>

typedef struct
{
  char *renamed_key; /* (nullable): of the item in the open name dialog */
} AffrayLibraryViewPrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (AffrayLibraryView, affray_library_view, AFFRAY_TYPE_PAGE)

static AffrayLibraryKind
get_kind (AffrayLibraryView *self)
{
  return AFFRAY_LIBRARY_VIEW_GET_CLASS (self)->kind;
}

static AffrayLibraryItem *
find_item (AffrayLibraryView *self, GVariant *key)
{
  return affray_library_find_by_key (affray_library_get_default (), get_kind (self),
                                     g_variant_get_string (key, nullptr));
}

static void
on_renamed (GtkWidget *widget, const char *name)
{
  AffrayLibraryView *self = AFFRAY_LIBRARY_VIEW (widget);
  const AffrayLibraryViewPrivate *priv = affray_library_view_get_instance_private (self);
  AffrayLibrary *library = affray_library_get_default ();
  const AffrayLibraryItem *item =
      affray_library_find_by_key (library, get_kind (self), priv->renamed_key);
  g_autoptr (AffrayLibraryItem) renamed =
      item != nullptr ? affray_library_item_copy (item, item->file_id, name) : nullptr;
  g_autoptr (GError) error = nullptr;

  if (renamed != nullptr && !affray_library_put (library, renamed, &error))
    affray_workspace_show_toast (affray_page_get_workspace (AFFRAY_PAGE (self)), error->message);
}

static void
rename_item (GtkWidget *widget, const char *, GVariant *key)
{
  AffrayLibraryView *self = AFFRAY_LIBRARY_VIEW (widget);
  AffrayLibraryViewPrivate *priv = affray_library_view_get_instance_private (self);
  const AffrayLibraryItem *item = find_item (self, key);

  if (item == nullptr)
    return;

  g_free (priv->renamed_key);
  priv->renamed_key = g_strdup (item->key);
  affray_library_prompt_for_name (
      widget, &(AffrayNameRequest){ item->kind, _ ("Rename"), .initial_name = item->name },
      on_renamed);
}

static void
delete_item (GtkWidget *widget, const char *, GVariant *key)
{
  AffrayLibraryItem *item = find_item (AFFRAY_LIBRARY_VIEW (widget), key);

  if (item != nullptr)
    affray_library_delete_item (affray_page_get_workspace (AFFRAY_PAGE (widget)), item);
}

void
affray_library_view_fill_menu (GMenu *menu, GtkMenuButton *button, const AffrayLibraryItem *item)
{
  g_autofree char *name = affray_library_item_dup_display_name (item);
  g_autofree char *label = g_strdup_printf (_ ("Menu for %s"), name);

  affray_menu_add (menu, _ ("_Rename…"), "view.rename", g_variant_new_string (item->key));
  affray_menu_add (menu, _ ("_Delete"), "view.delete", g_variant_new_string (item->key));
  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL, label,
                                  -1);
}

static void
update_children (AffrayLibraryView *self)
{
  AffrayLibrary *library = affray_library_get_default ();
  GtkWidget *box = gtk_widget_get_first_child (GTK_WIDGET (self));
  bool is_empty =
      g_list_model_get_n_items (affray_library_get_model (library, get_kind (self))) == 0;

  gtk_widget_set_visible (gtk_widget_get_first_child (box),
                          is_empty && affray_library_is_loaded (library, get_kind (self)));
  gtk_widget_set_visible (gtk_widget_get_last_child (box), !is_empty);
}

GListModel *
affray_library_view_bind (AffrayLibraryView *self)
{
  AffrayLibrary *library = affray_library_get_default ();
  GListModel *items = affray_library_get_model (library, get_kind (self));

  g_signal_connect_object (items, "items-changed", G_CALLBACK (update_children), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (library, "status-changed", G_CALLBACK (update_children), self,
                           G_CONNECT_SWAPPED);
  update_children (self);

  return items;
}

static gboolean
matches_query (gpointer item, gpointer query)
{
  return strstr (AFFRAY_LIBRARY_ITEM (item)->folded_name, query) != nullptr;
}

static void
on_query_changed (GtkEditable *entry, GtkCustomFilter *filter)
{
  gtk_custom_filter_set_filter_func (filter, matches_query,
                                     affray_text_fold (gtk_editable_get_text (entry)), g_free);
}

static void
on_results_changed (GListModel *results, guint, guint, guint, GtkWidget *no_results)
{
  gtk_widget_set_visible (no_results, g_list_model_get_n_items (results) == 0);
}

GListModel *
affray_library_view_filter_items (GListModel *items, GtkEditable *entry, GtkWidget *no_results)
{
  GtkCustomFilter *filter = gtk_custom_filter_new (nullptr, nullptr, nullptr);
  GtkFilterListModel *results =
      gtk_filter_list_model_new (g_object_ref (items), GTK_FILTER (filter));

  g_signal_connect_object (entry, "search-changed", G_CALLBACK (on_query_changed), filter, 0);
  g_signal_connect_object (results, "items-changed", G_CALLBACK (on_results_changed), no_results,
                           0);

  return G_LIST_MODEL (results);
}

static void
affray_library_view_finalize (GObject *object)
{
  AffrayLibraryViewPrivate *priv =
      affray_library_view_get_instance_private (AFFRAY_LIBRARY_VIEW (object));

  g_free (priv->renamed_key);

  G_OBJECT_CLASS (affray_library_view_parent_class)->finalize (object);
}

static void
affray_library_view_class_init (AffrayLibraryViewClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = affray_library_view_finalize;

  gtk_widget_class_install_action (GTK_WIDGET_CLASS (klass), "view.rename", "s", rename_item);
  gtk_widget_class_install_action (GTK_WIDGET_CLASS (klass), "view.delete", "s", delete_item);
}

static void
affray_library_view_init (AffrayLibraryView *)
{
}
