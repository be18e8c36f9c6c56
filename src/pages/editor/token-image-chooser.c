#include "config.h"

#include "pages/editor/token-image-chooser.h"

#include "pages/editor/portrait-transfer.h"
#include "storage/portrait-import.h"
#include "widgets/file-chooser.h"
#include "widgets/token.h"
#include "widgets/triggers.h"
#include "widgets/widget-utils.h"

#include <glib/gi18n.h>

constexpr int EMBLEM_COLUMN_COUNT = 6;
constexpr int COLOR_COLUMN_COUNT = 4;
constexpr int SAMPLE_SIZE_PX = 40;

struct _AffrayTokenImageChooser
{
  GtkBox parent_instance;

  AffrayToken *token;
  GtkMenuButton *emblem_button, *color_button;
  GtkWidget *remove_button, *spinner;
  GtkLabel *error_label;

  AffrayFigureData *figure_data;
  GCancellable *import_cancellable; /* (nullable): set during an import */
};

G_DEFINE_FINAL_TYPE (AffrayTokenImageChooser, affray_token_image_chooser, GTK_TYPE_BOX)

static guint changed_signal;

static void
update_preview (AffrayTokenImageChooser *self)
{
  g_autoptr (AffrayFigureData) snapshot = affray_figure_data_copy (self->figure_data);

  affray_token_set_figure_data (self->token, snapshot);
  gtk_widget_set_visible (self->remove_button, self->figure_data->portrait != nullptr);
  gtk_widget_set_visible (self->spinner, self->import_cancellable != nullptr);
  g_signal_emit (self, changed_signal, 0);
}

static void
cancel_import (AffrayTokenImageChooser *self)
{
  g_cancellable_cancel (self->import_cancellable);
  g_clear_object (&self->import_cancellable);
}

/* @portrait: (nullable) */
static void
set_portrait (AffrayTokenImageChooser *self, AffrayPortrait *portrait)
{
  cancel_import (self);
  affray_figure_data_set_portrait (self->figure_data, portrait);
  gtk_widget_set_visible (GTK_WIDGET (self->error_label), false);
  update_preview (self);
}

static GCancellable *
start_import (AffrayTokenImageChooser *self)
{
  cancel_import (self);
  self->import_cancellable = g_cancellable_new ();
  update_preview (self);

  return self->import_cancellable;
}

/* @data: the chooser, which may have been disposed if the import was cancelled */
static void
finish_import (gpointer data, AffrayPortrait *portrait, const GError *error)
{
  AffrayTokenImageChooser *self = data;

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;

  set_portrait (self, portrait != nullptr ? portrait : self->figure_data->portrait);
  if (error != nullptr)
    affray_label_show_text (self->error_label, error->message);
}

static void
on_imported (GObject *, GAsyncResult *result, gpointer data)
{
  g_autoptr (GError) error = nullptr;
  g_autoptr (AffrayPortrait) portrait = affray_portrait_import_finish (result, &error);

  finish_import (data, portrait, error);
}

static void
on_transferred (GObject *, GAsyncResult *result, gpointer data)
{
  g_autoptr (GError) error = nullptr;
  g_autoptr (AffrayPortrait) portrait = affray_portrait_transfer_finish (result, &error);

  finish_import (data, portrait, error);
}

static void
on_file_chosen (gpointer self, GFile *file)
{
  affray_portrait_import_file_async (file, start_import (self), on_imported, self);
}

static void
on_choose_clicked (AffrayTokenImageChooser *self)
{
  GtkFileFilter *filter =
      affray_file_filter_new (_ ("Images"), "png", "jpg", "jpeg", "webp", "svg", nullptr);

  affray_file_chooser_open (GTK_WIDGET (self), _ ("Open Portrait"), filter, on_file_chosen, self);
}

static void
on_paste_clicked (AffrayTokenImageChooser *self)
{
  affray_portrait_paste_async (gtk_widget_get_clipboard (GTK_WIDGET (self)), start_import (self),
                               on_transferred, self);
}

static void
on_remove_clicked (AffrayTokenImageChooser *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (self->emblem_button));
  set_portrait (self, nullptr);
}

static gboolean
on_drop (AffrayTokenImageChooser *self, GdkDrop *drop)
{
  affray_portrait_drop_async (drop, start_import (self), on_transferred, self);

  return true;
}

static gboolean
on_paste_key (GtkWidget *area, GVariant *, gpointer data)
{
  GdkContentFormats *offered = gdk_clipboard_get_formats (gtk_widget_get_clipboard (area));
  g_autoptr (GdkContentFormats) accepted = affray_portrait_dup_formats ();
  /* A spreadsheet offers an image beside its text, and a file manager offers text beside its file.
   */
  bool is_text = gdk_content_formats_contain_gtype (offered, G_TYPE_STRING) &&
                 !gdk_content_formats_contain_gtype (offered, GDK_TYPE_FILE_LIST);

  if (is_text || !gdk_content_formats_match (offered, accepted))
    return false;

  on_paste_clicked (data);

  return true;
}

static void
choose_emblem (GtkWidget *widget, const char *, GVariant *id)
{
  AffrayTokenImageChooser *self = AFFRAY_TOKEN_IMAGE_CHOOSER (widget);

  gtk_menu_button_popdown (self->emblem_button);
  affray_figure_data_set_emblem_id (self->figure_data, g_variant_get_string (id, nullptr));
  set_portrait (self, nullptr);
}

static GtkWidget *
create_sample_token (AffrayFigureData *figure_data)
{
  AffrayToken *token = g_object_new (AFFRAY_TYPE_TOKEN, "width-request", SAMPLE_SIZE_PX,
                                     "height-request", SAMPLE_SIZE_PX, nullptr);

  affray_token_set_figure_data (token, figure_data);

  return GTK_WIDGET (token);
}

static GtkWidget *
create_emblem_button (AffraySideId side, const AffrayEmblem *emblem)
{
  g_autoptr (AffrayFigureData) sample = affray_figure_data_new ("", side);
  const char *label = affray_emblem_get_label (emblem);
  GtkWidget *button =
      g_object_new (GTK_TYPE_BUTTON, "has-frame", false, "tooltip-text", label, "action-target",
                    g_variant_new_string (emblem->id), "action-name", "chooser.emblem", nullptr);

  sample->emblem = emblem;
  gtk_button_set_child (GTK_BUTTON (button), create_sample_token (sample));
  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL, label,
                                  -1);

  return button;
}

static void
create_emblem_popover (GtkMenuButton *button, gpointer data)
{
  AffrayTokenImageChooser *self = data;
  guint n_emblems;
  const AffrayEmblem *emblems = affray_emblem_list (&n_emblems);
  int count = (int) n_emblems;
  GtkWidget *automatic_button;
  GtkGrid *grid;

  if (gtk_menu_button_get_popover (button) != nullptr)
    return;

  grid = GTK_GRID (gtk_grid_new ());
  gtk_widget_add_css_class (GTK_WIDGET (grid), "emblems");
  for (int i = 0; i < count; i++)
    gtk_grid_attach (grid, create_emblem_button (self->figure_data->figure_rules.side, &emblems[i]),
                     i % EMBLEM_COLUMN_COUNT, i / EMBLEM_COLUMN_COUNT, 1, 1);

  automatic_button = gtk_button_new_with_mnemonic (_ ("_Match the Name"));
  gtk_widget_set_valign (automatic_button, GTK_ALIGN_CENTER);
  gtk_actionable_set_detailed_action_name (GTK_ACTIONABLE (automatic_button), "chooser.emblem('')");
  gtk_grid_attach (grid, automatic_button, count % EMBLEM_COLUMN_COUNT, count / EMBLEM_COLUMN_COUNT,
                   EMBLEM_COLUMN_COUNT - count % EMBLEM_COLUMN_COUNT, 1);

  gtk_menu_button_set_popover (button, g_object_new (GTK_TYPE_POPOVER, "child", grid, nullptr));
}

static void
choose_color (GtkWidget *widget, const char *, GVariant *id)
{
  AffrayTokenImageChooser *self = AFFRAY_TOKEN_IMAGE_CHOOSER (widget);

  gtk_menu_button_popdown (self->color_button);
  affray_figure_data_set_color_id (self->figure_data, g_variant_get_string (id, nullptr));
  update_preview (self);
}

/* @color: (nullable): %NULL for the automatic color */
static GtkWidget *
create_color_button (AffrayTokenImageChooser *self, const AffrayFigureColor *color)
{
  const char *label = color != nullptr ? _ (color->label) : C_ ("color", "Automatic");
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 2);
  GtkWidget *caption = gtk_label_new (label);
  GtkWidget *button = g_object_new (
      GTK_TYPE_TOGGLE_BUTTON, "child", box, "has-frame", false, "action-target",
      g_variant_new_string (color != nullptr ? color->id : ""), "action-name", "chooser.color",
      "active", color == affray_figure_color_find (self->figure_data->color_id), nullptr);

  if (color != nullptr)
    {
      g_autoptr (AffrayFigureData) sample = affray_figure_data_copy (self->figure_data);

      affray_figure_data_set_portrait (sample, nullptr);
      affray_figure_data_set_color_id (sample, color->id);
      gtk_box_append (GTK_BOX (box), create_sample_token (sample));
      gtk_widget_add_css_class (caption, "caption");
    }

  gtk_box_append (GTK_BOX (box), caption);
  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL, label,
                                  -1);

  return button;
}

/* The swatches show the current emblem, so they are created each time. The range of the figure's
 * own side is first. */
static void
create_color_popover (GtkMenuButton *button, gpointer data)
{
  AffrayTokenImageChooser *self = data;
  guint n_colors;
  const AffrayFigureColor *colors = affray_figure_color_list (&n_colors);
  guint first_index = self->figure_data->figure_rules.side * AFFRAY_N_COLORS_PER_SIDE;
  GtkGrid *grid =
      g_object_new (GTK_TYPE_GRID, "column-homogeneous", true, "row-spacing", 3, nullptr);

  gtk_grid_attach (grid, create_color_button (self, nullptr), 0, 0, COLOR_COLUMN_COUNT, 1);
  for (int i = 0; i < (int) n_colors; i++)
    gtk_grid_attach (grid, create_color_button (self, &colors[(first_index + i) % n_colors]),
                     i % COLOR_COLUMN_COUNT, 1 + i / COLOR_COLUMN_COUNT, 1, 1);

  gtk_menu_button_set_popover (button, g_object_new (GTK_TYPE_POPOVER, "child", grid, nullptr));
}

static void
affray_token_image_chooser_dispose (GObject *object)
{
  AffrayTokenImageChooser *self = AFFRAY_TOKEN_IMAGE_CHOOSER (object);

  cancel_import (self);
  g_clear_pointer (&self->figure_data, affray_figure_data_unref);

  G_OBJECT_CLASS (affray_token_image_chooser_parent_class)->dispose (object);
}

static void
affray_token_image_chooser_class_init (AffrayTokenImageChooserClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = affray_token_image_chooser_dispose;

  changed_signal = g_signal_new ("changed", AFFRAY_TYPE_TOKEN_IMAGE_CHOOSER, G_SIGNAL_RUN_LAST, 0,
                                 nullptr, nullptr, nullptr, G_TYPE_NONE, 0);
  gtk_widget_class_install_action (widget_class, "chooser.emblem", "s", choose_emblem);
  gtk_widget_class_install_action (widget_class, "chooser.color", "s", choose_color);

  g_type_ensure (AFFRAY_TYPE_TOKEN);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/token-image-chooser.ui");
  gtk_widget_class_bind_template_child (widget_class, AffrayTokenImageChooser, token);
  gtk_widget_class_bind_template_child (widget_class, AffrayTokenImageChooser, emblem_button);
  gtk_widget_class_bind_template_child (widget_class, AffrayTokenImageChooser, color_button);
  gtk_widget_class_bind_template_child (widget_class, AffrayTokenImageChooser, remove_button);
  gtk_widget_class_bind_template_child (widget_class, AffrayTokenImageChooser, spinner);
  gtk_widget_class_bind_template_child (widget_class, AffrayTokenImageChooser, error_label);
  gtk_widget_class_bind_template_callback (widget_class, on_choose_clicked);
  gtk_widget_class_bind_template_callback (widget_class, on_paste_clicked);
  gtk_widget_class_bind_template_callback (widget_class, on_remove_clicked);
}

static void
affray_token_image_chooser_init (AffrayTokenImageChooser *self)
{
  affray_widget_init_template (GTK_WIDGET (self));
  gtk_menu_button_set_create_popup_func (self->emblem_button, create_emblem_popover, self, nullptr);
  gtk_menu_button_set_create_popup_func (self->color_button, create_color_popover, self, nullptr);
}

void
affray_token_image_chooser_start (AffrayTokenImageChooser *self,
                                  const AffrayFigureData *figure_data, GtkWidget *area)
{
  GtkDropTargetAsync *target =
      gtk_drop_target_async_new (affray_portrait_dup_formats (), GDK_ACTION_COPY);
  GtkEventController *shortcuts = gtk_shortcut_controller_new ();

  g_signal_connect_object (target, "drop", G_CALLBACK (on_drop), self, G_CONNECT_SWAPPED);
  gtk_widget_add_controller (area, GTK_EVENT_CONTROLLER (target));

  gtk_event_controller_set_propagation_phase (shortcuts, GTK_PHASE_CAPTURE);
  affray_keys_add (shortcuts, "<Control>v", gtk_callback_action_new (on_paste_key, self, nullptr));
  gtk_widget_add_controller (area, shortcuts);

  self->figure_data = affray_figure_data_copy (figure_data);
  update_preview (self);
}

void
affray_token_image_chooser_set_name (AffrayTokenImageChooser *self, const char *name)
{
  affray_figure_data_set_name (self->figure_data, name);
  update_preview (self);
}

bool
affray_token_image_chooser_is_busy (AffrayTokenImageChooser *self)
{
  return self->import_cancellable != nullptr;
}

void
affray_token_image_chooser_apply (AffrayTokenImageChooser *self, AffrayFigureData *figure_data)
{
  affray_figure_data_set_emblem_id (figure_data,
                                    affray_figure_data_get_emblem_id (self->figure_data));
  affray_figure_data_set_color_id (figure_data, self->figure_data->color_id);
  affray_figure_data_set_portrait (figure_data, self->figure_data->portrait);
}
