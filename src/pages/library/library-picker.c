#include "config.h"

#include "pages/library/library-picker.h"

#include "pages/library/library-commands.h"

#include <glib/gi18n.h>

constexpr guint INITIAL_ROW_LIMIT = 20;

struct _AffrayLibraryPicker
{
  GtkBox parent_instance;

  GtkListBox *list;
  GtkWidget *more_button;
  GtkSliceListModel *model; /* (not owned) */
};

G_DEFINE_FINAL_TYPE (AffrayLibraryPicker, affray_library_picker, GTK_TYPE_BOX)

static guint picked_signal;

static GtkWidget *
create_row (gpointer item, gpointer)
{
  g_autofree char *name = affray_library_item_dup_display_name (item);
  g_autofree char *figures = affray_library_item_describe_figures (item);
  AdwActionRow *row = g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", false, "activatable", true,
                                    "title-lines", 1, "subtitle-lines", 1, nullptr);

  /* Set after use-markup, so that the text is never parsed as markup. */
  g_object_set (row, "title", name, "subtitle", figures, nullptr);
  adw_action_row_add_prefix (row, g_object_new (GTK_TYPE_IMAGE, "icon-name", "list-add-symbolic",
                                                "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION,
                                                nullptr));

  return GTK_WIDGET (row);
}

static void
on_row_activated (AffrayLibraryPicker *self, GtkListBoxRow *row)
{
  g_autoptr (AffrayLibraryItem) item =
      g_list_model_get_item (G_LIST_MODEL (self->model), gtk_list_box_row_get_index (row));

  g_signal_emit (self, picked_signal, 0, item);
}

static void
update_visibility (AffrayLibraryPicker *self)
{
  guint count = g_list_model_get_n_items (gtk_slice_list_model_get_model (self->model));

  gtk_widget_set_visible (self->more_button, count > gtk_slice_list_model_get_size (self->model));
  gtk_widget_set_visible (GTK_WIDGET (self), count > 0);
}

static void
on_more_clicked (AffrayLibraryPicker *self)
{
  guint size = gtk_slice_list_model_get_size (self->model);

  gtk_slice_list_model_set_size (self->model, 3 * size);
  gtk_widget_grab_focus (GTK_WIDGET (gtk_list_box_get_row_at_index (self->list, (int) size)));
}

static void
affray_library_picker_class_init (AffrayLibraryPickerClass *)
{
  picked_signal = g_signal_new ("picked", AFFRAY_TYPE_LIBRARY_PICKER, G_SIGNAL_RUN_LAST, 0, nullptr,
                                nullptr, nullptr, G_TYPE_NONE, 1, AFFRAY_TYPE_LIBRARY_ITEM);
}

static void
affray_library_picker_init (AffrayLibraryPicker *self)
{
  g_autoptr (GtkSliceListModel) model = gtk_slice_list_model_new (nullptr, 0, INITIAL_ROW_LIMIT);

  self->model = model;
  self->list = g_object_new (GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, nullptr);
  self->more_button = g_object_new (GTK_TYPE_BUTTON, "label", _ ("Show _More"), "use-underline",
                                    true, "has-frame", false, nullptr);

  gtk_orientable_set_orientation (GTK_ORIENTABLE (self), GTK_ORIENTATION_VERTICAL);
  gtk_box_set_spacing (GTK_BOX (self), 6);
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->list));
  gtk_box_append (GTK_BOX (self), self->more_button);
  gtk_widget_add_css_class (GTK_WIDGET (self->list), "boxed-list");
  gtk_list_box_bind_model (self->list, G_LIST_MODEL (model), create_row, nullptr, nullptr);

  g_signal_connect_swapped (self->list, "row-activated", G_CALLBACK (on_row_activated), self);
  g_signal_connect_swapped (self->more_button, "clicked", G_CALLBACK (on_more_clicked), self);
  g_signal_connect_object (model, "items-changed", G_CALLBACK (update_visibility), self,
                           G_CONNECT_SWAPPED);
}

void
affray_library_picker_set_side (AffrayLibraryPicker *self, AffraySideId side)
{
  bool is_party = side == AFFRAY_SIDE_PARTY;

  gtk_accessible_update_property (GTK_ACCESSIBLE (self->list), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  is_party ? _ ("Parties") : _ ("Encounters"), -1);
  gtk_slice_list_model_set_model (
      self->model,
      affray_library_get_model (affray_library_get_default (),
                                is_party ? AFFRAY_LIBRARY_PARTY : AFFRAY_LIBRARY_ENCOUNTER));
  update_visibility (self);
}
