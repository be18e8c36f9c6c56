#include "config.h"

#include "pages/editor/figure-dialog.h"

#include "model/figure-status.h"
#include "model/messages-wounds.h"
#include "pages/editor/counter-table.h"
#include "pages/editor/location-table.h"
#include "pages/editor/token-image-chooser.h"
#include "widgets/widget-utils.h"

#include <glib/gi18n.h>

struct _AffrayFigureDialog
{
  AffrayDialog parent_instance;

  AffrayTokenImageChooser *image_chooser;
  GtkEditable *name, *conditions, *secret_conditions;
  AdwComboRow *size, *body;
  AffrayLocationTable *locations;
  AffrayCounterTable *counters;
  GtkSpinButton *max_hit_points, *hit_points, *armor, *strike_rank, *max_opponents;
  GtkWidget *hit_points_row, *secret_icon;
  GtkTextBuffer *notes;
  GtkLabel *error_label;

  /* A copy that follows the fields that the locations depend on. The rest is read when saving. */
  AffrayFigureData *figure_data;
  AffrayFigureDataFunc apply_func;
  GObject *owner;
  bool is_loaded; /* every field shows the figure */
};

G_DEFINE_FINAL_TYPE (AffrayFigureDialog, affray_figure_dialog, AFFRAY_TYPE_DIALOG)

/* In the order of the menu. */
static const AffraySize sizes[] = { AFFRAY_SIZE_SMALL, AFFRAY_SIZE_MEDIUM, AFFRAY_SIZE_LARGE,
                                    AFFRAY_SIZE_HUGE };

/* GTK commits the text of a spin button only when it loses the focus. */
static void
commit_focused_number (AffrayFigureDialog *self)
{
  GtkWidget *focus = gtk_root_get_focus (gtk_widget_get_root (GTK_WIDGET (self)));
  GtkWidget *spin =
      focus != nullptr ? gtk_widget_get_ancestor (focus, GTK_TYPE_SPIN_BUTTON) : nullptr;

  if (spin != nullptr)
    gtk_spin_button_update (GTK_SPIN_BUTTON (spin));
}

static char *
dup_name (AffrayFigureDialog *self)
{
  const char *text = gtk_editable_get_text (self->name);

  return g_str_equal (text, self->figure_data->name) ? g_strdup (text)
                                                     : g_strstrip (g_strdup (text));
}

static AffrayFigureData *
read_figure_data (AffrayFigureDialog *self)
{
  AffrayFigureData *figure_data = affray_figure_data_copy (self->figure_data);
  g_autofree char *name = dup_name (self);
  g_autofree char *notes = nullptr;

  g_object_get (self->notes, "text", &notes, nullptr);

  affray_token_image_chooser_apply (self->image_chooser, figure_data);
  affray_figure_data_set_name (figure_data, name);
  affray_figure_data_set_conditions (figure_data, gtk_editable_get_text (self->conditions));
  affray_figure_data_set_secret_conditions (figure_data,
                                            gtk_editable_get_text (self->secret_conditions));
  affray_figure_data_set_notes (figure_data, notes);
  figure_data->size = sizes[adw_combo_row_get_selected (self->size)];
  affray_figure_data_set_hit_points (figure_data, AFFRAY_HIT_LOCATION_NONE,
                                     gtk_spin_button_get_value_as_int (self->hit_points));
  affray_figure_data_set_body (figure_data, affray_figure_data_get_body (figure_data));
  figure_data->figure_rules.strike_rank = gtk_spin_button_get_value_as_int (self->strike_rank);
  figure_data->figure_rules.max_opponents = gtk_spin_button_get_value_as_int (self->max_opponents);

  return figure_data;
}

static void
save_figure (GtkWidget *widget, const char *, GVariant *)
{
  AffrayFigureDialog *self = AFFRAY_FIGURE_DIALOG (widget);
  g_autoptr (AffrayFigureData) figure_data = nullptr;
  g_autoptr (GError) error = nullptr;

  commit_focused_number (self);
  figure_data = read_figure_data (self);
  if (affray_counter_table_apply (self->counters, figure_data, &error) &&
      self->apply_func (self->owner, figure_data, &error))
    {
      affray_dialog_close (GTK_WIDGET (self));
      return;
    }

  affray_label_show_text (self->error_label, error->message);
}

static void
on_image_changed (AffrayFigureDialog *self)
{
  g_autofree char *name = dup_name (self);

  gtk_widget_action_set_enabled (GTK_WIDGET (self), "figure.save",
                                 name[0] != '\0' &&
                                     !affray_token_image_chooser_is_busy (self->image_chooser));
}

static void
on_name_changed (AffrayFigureDialog *self)
{
  affray_token_image_chooser_set_name (self->image_chooser, gtk_editable_get_text (self->name));
}

static void
update_locations (AffrayFigureDialog *self)
{
  if (!self->is_loaded)
    return;

  self->figure_data->max_hit_points = gtk_spin_button_get_value_as_int (self->max_hit_points);
  self->figure_data->armor = gtk_spin_button_get_value_as_int (self->armor);
  affray_figure_data_set_body (self->figure_data, adw_combo_row_get_selected (self->body));
  affray_location_table_bind (self->locations, self->figure_data);
}

/* Hit points that were at the maximum follow it. */
static void
on_max_hit_points_changed (AffrayFigureDialog *self)
{
  double max = gtk_spin_button_get_value (self->max_hit_points);
  double old_max;
  bool is_at_maximum;

  gtk_spin_button_get_range (self->hit_points, nullptr, &old_max);
  is_at_maximum = gtk_spin_button_get_value (self->hit_points) >= old_max;

  gtk_spin_button_set_range (self->hit_points, max > 0 ? -AFFRAY_MAX_HIT_POINTS : 0, max);
  if (is_at_maximum)
    gtk_spin_button_set_value (self->hit_points, max);
  gtk_widget_set_sensitive (self->hit_points_row, max > 0);
  gtk_widget_set_sensitive (GTK_WIDGET (self->body), max > 0);
  update_locations (self);
}

static void
affray_figure_dialog_finalize (GObject *object)
{
  AffrayFigureDialog *self = AFFRAY_FIGURE_DIALOG (object);

  affray_figure_data_unref (self->figure_data);
  g_object_unref (self->owner);

  G_OBJECT_CLASS (affray_figure_dialog_parent_class)->finalize (object);
}

static void
affray_figure_dialog_class_init (AffrayFigureDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = affray_figure_dialog_finalize;

  gtk_widget_class_install_action (widget_class, "figure.save", nullptr, save_figure);

  g_type_ensure (AFFRAY_TYPE_COUNTER_TABLE);
  g_type_ensure (AFFRAY_TYPE_LOCATION_TABLE);
  g_type_ensure (AFFRAY_TYPE_TOKEN_IMAGE_CHOOSER);
  gtk_widget_class_set_template_from_resource (widget_class, RESOURCE_PATH "/figure-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, AffrayFigureDialog, image_chooser);
  gtk_widget_class_bind_template_child (widget_class, AffrayFigureDialog, name);
  gtk_widget_class_bind_template_child (widget_class, AffrayFigureDialog, conditions);
  gtk_widget_class_bind_template_child (widget_class, AffrayFigureDialog, size);
  gtk_widget_class_bind_template_child (widget_class, AffrayFigureDialog, secret_conditions);
  gtk_widget_class_bind_template_child (widget_class, AffrayFigureDialog, armor);
  gtk_widget_class_bind_template_child (widget_class, AffrayFigureDialog, body);
  gtk_widget_class_bind_template_child (widget_class, AffrayFigureDialog, locations);
  gtk_widget_class_bind_template_child (widget_class, AffrayFigureDialog, counters);
  gtk_widget_class_bind_template_child (widget_class, AffrayFigureDialog, max_hit_points);
  gtk_widget_class_bind_template_child (widget_class, AffrayFigureDialog, hit_points);
  gtk_widget_class_bind_template_child (widget_class, AffrayFigureDialog, strike_rank);
  gtk_widget_class_bind_template_child (widget_class, AffrayFigureDialog, max_opponents);
  gtk_widget_class_bind_template_child (widget_class, AffrayFigureDialog, hit_points_row);
  gtk_widget_class_bind_template_child (widget_class, AffrayFigureDialog, secret_icon);
  gtk_widget_class_bind_template_child (widget_class, AffrayFigureDialog, notes);
  gtk_widget_class_bind_template_child (widget_class, AffrayFigureDialog, error_label);
  gtk_widget_class_bind_template_callback (widget_class, on_image_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_name_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_max_hit_points_changed);
  gtk_widget_class_bind_template_callback (widget_class, update_locations);
}

static void
affray_figure_dialog_init (AffrayFigureDialog *self)
{
  g_autoptr (GtkStringList) bodies = gtk_string_list_new (nullptr);

  for (AffrayBody body = 0; body < AFFRAY_N_BODIES; body++)
    gtk_string_list_append (bodies, affray_body_get_label (body));

  gtk_widget_init_template (GTK_WIDGET (self));
  adw_combo_row_set_model (self->body, G_LIST_MODEL (bodies));
}

/* @placeholder: (nullable): the text that is shown for zero */
static void
show_number (GtkSpinButton *spin, guint value, guint max, const char *placeholder)
{
  GtkText *text = GTK_TEXT (gtk_editable_get_delegate (GTK_EDITABLE (spin)));

  g_object_set (spin, "valign", GTK_ALIGN_CENTER, "numeric", true, "width-chars", 6, nullptr);
  if (placeholder != nullptr)
    g_signal_connect (spin, "output", G_CALLBACK (affray_spin_button_hide_zero), nullptr);
  gtk_text_set_placeholder_text (text, placeholder);
  gtk_text_set_activates_default (text, true);
  affray_spin_button_ignore_scroll (spin);
  gtk_spin_button_set_increments (spin, 1, 5);
  gtk_spin_button_set_range (spin, 0, MAX (max, value));
  gtk_spin_button_set_value (spin, value);
}

static void
show_figure_data (AffrayFigureDialog *self, const AffrayFigureData *figure_data)
{
  g_autofree char *conditions = affray_figure_data_dup_conditions (figure_data, false);
  g_autofree char *secret_conditions = affray_figure_data_dup_conditions (figure_data, true);

  affray_token_image_chooser_start (self->image_chooser, figure_data, GTK_WIDGET (self));
  gtk_editable_set_text (self->name, figure_data->name);
  gtk_editable_set_text (self->conditions, conditions);
  gtk_editable_set_text (self->secret_conditions, secret_conditions);
  affray_counter_table_show (self->counters, figure_data);
  adw_combo_row_set_selected (self->body, figure_data->body);
  gtk_text_buffer_begin_irreversible_action (self->notes);
  gtk_text_buffer_set_text (self->notes, figure_data->notes, -1);
  gtk_text_buffer_end_irreversible_action (self->notes);

  for (guint i = 0; i < G_N_ELEMENTS (sizes); i++)
    if (sizes[i] == figure_data->size)
      adw_combo_row_set_selected (self->size, i);

  /* Translators: in a field for a number, which has room for about seven letters. */
  show_number (self->max_hit_points, figure_data->max_hit_points, AFFRAY_MAX_HIT_POINTS,
               _ ("None"));
  show_number (self->hit_points, 0, figure_data->max_hit_points, nullptr);
  on_max_hit_points_changed (self);
  gtk_spin_button_set_value (self->hit_points, figure_data->hit_points);
  show_number (self->armor, figure_data->armor, AFFRAY_MAX_ARMOR, _ ("None"));
  show_number (self->strike_rank, figure_data->figure_rules.strike_rank, AFFRAY_MAX_STRIKE_RANK,
               _ ("None"));
  /* Translators: the figure goes by the house rule. There is room for about seven letters. */
  show_number (self->max_opponents, figure_data->figure_rules.max_opponents, AFFRAY_MAX_FIGURES,
               _ ("Usual"));
}

GtkWidget *
affray_figure_dialog_present (GtkWidget *widget, AffrayFigureData *figure_data,
                              AffrayHealthDisplays health_displays, AffrayFigureDataFunc apply_func,
                              GObject *owner)
{
  AffrayFigureDialog *self = g_object_new (AFFRAY_TYPE_FIGURE_DIALOG, nullptr);

  self->figure_data = affray_figure_data_copy (figure_data);
  self->apply_func = apply_func;
  self->owner = g_object_ref (owner);

  show_figure_data (self, figure_data);
  self->is_loaded = true;
  update_locations (self);
  gtk_widget_set_visible (self->secret_icon,
                          affray_health_displays_get (health_displays, figure_data) !=
                              AFFRAY_HEALTH_DISPLAY_EXACT);
  affray_dialog_present (GTK_WIDGET (self), widget);
  gtk_widget_grab_focus (GTK_WIDGET (self->name));

  return GTK_WIDGET (self);
}
