#include "config.h"

#include "pages/sidebar/figure-row.h"

#include "model/messages.h"
#include "model/text.h"
#include "widgets/token.h"

#include <glib/gi18n.h>

/* Longer text is truncated. The figure dialog shows all of it. */
constexpr guint SHORT_TEXT_CHARS = 120;

struct _AffrayFigureRow
{
  GtkBox parent_instance;

  AffrayToken *token;
  GtkLabel *name, *details, *conditions, *notes;
  GtkWidget *notes_box;
  GtkBox *controls;
};

G_DEFINE_FINAL_TYPE (AffrayFigureRow, affray_figure_row, GTK_TYPE_BOX)

static void
affray_figure_row_class_init (AffrayFigureRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (AFFRAY_TYPE_TOKEN);
  gtk_widget_class_set_template_from_resource (widget_class, RESOURCE_PATH "/figure-row.ui");
  gtk_widget_class_bind_template_child (widget_class, AffrayFigureRow, token);
  gtk_widget_class_bind_template_child (widget_class, AffrayFigureRow, name);
  gtk_widget_class_bind_template_child (widget_class, AffrayFigureRow, details);
  gtk_widget_class_bind_template_child (widget_class, AffrayFigureRow, conditions);
  gtk_widget_class_bind_template_child (widget_class, AffrayFigureRow, notes);
  gtk_widget_class_bind_template_child (widget_class, AffrayFigureRow, notes_box);
  gtk_widget_class_bind_template_child (widget_class, AffrayFigureRow, controls);
}

static void
affray_figure_row_init (AffrayFigureRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

AffrayFigureRow *
affray_figure_row_new (GtkWidget *control)
{
  AffrayFigureRow *self = g_object_new (AFFRAY_TYPE_FIGURE_ROW, nullptr);

  gtk_box_append (self->controls, control);

  return self;
}

GtkWidget *
affray_figure_row_get_control (AffrayFigureRow *self)
{
  return gtk_widget_get_first_child (GTK_WIDGET (self->controls));
}

static char *
format_details (const AffrayFigureRowContent *content)
{
  const AffrayFigureData *figure_data = content->figure_data;
  g_autofree char *statistics =
      affray_format_statistics (figure_data, content->hit_points_style, content->strike_rank);
  GString *text = g_string_new (nullptr);

  /* The location says little without lines or on an open card, and would displace the numbers. */
  if (!affray_location_is_on_board (content->location) ||
      (affray_rule_set_has_lines (affray_rule_set_get (content->rule_set)) && !content->omit_text))
    g_string_append (text, affray_location_get_label (content->location, content->rule_set));
  if (*statistics != '\0')
    g_string_append (affray_text_append_separator (text), statistics);
  if (text->len == 0)
    g_string_append (text, affray_location_get_label (content->location, content->rule_set));

  return g_string_free (text, false);
}

/* The secret conditions and the notes, on one line. */
static char *
format_secrets (const AffrayFigureRowContent *content)
{
  const GArray *conditions = content->figure_data->conditions;
  g_autoptr (GString) text = g_string_new (nullptr);

  for (guint i = 0; i < conditions->len && text->len < SHORT_TEXT_CHARS; i++)
    if (g_array_index (conditions, AffrayCondition, i).secret)
      {
        g_autofree char *condition = affray_format_condition (
            &g_array_index (conditions, AffrayCondition, i), content->round);

        g_string_append_printf (text, "%s. ", condition);
      }

  return affray_text_shorten (g_string_append (text, content->figure_data->notes)->str,
                              SHORT_TEXT_CHARS);
}

/* Returns: (transfer none) (nullable): the nearest ancestor that is not a box */
static GtkWidget *
find_list_item (AffrayFigureRow *self)
{
  GtkWidget *ancestor = gtk_widget_get_parent (GTK_WIDGET (self));

  while (GTK_IS_BOX (ancestor))
    ancestor = gtk_widget_get_parent (ancestor);

  return ancestor;
}

void
affray_figure_row_set_content (AffrayFigureRow *self, const AffrayFigureRowContent *content)
{
  const char *title =
      content->title != nullptr ? content->title : content->figure_data->display_name;
  g_autofree char *details =
      content->details != nullptr ? g_strdup (content->details) : format_details (content);
  g_autofree char *conditions =
      affray_format_conditions (content->figure_data, content->round, false);
  g_autofree char *secrets = format_secrets (content);
  GtkWidget *list_item = find_list_item (self);

  affray_token_set_figure_data (self->token, content->figure_data);
  affray_token_set_color (self->token, content->color);
  gtk_widget_set_opacity (GTK_WIDGET (self->token),
                          affray_location_is_on_board (content->location) ? 1 : 0.5);
  gtk_label_set_label (self->name, title);
  gtk_label_set_label (self->details, details);
  gtk_label_set_label (self->conditions, conditions);
  gtk_widget_set_visible (GTK_WIDGET (self->conditions),
                          !content->omit_text && *conditions != '\0');
  gtk_label_set_label (self->notes, secrets);
  gtk_widget_set_visible (self->notes_box, !content->omit_text && *secrets != '\0');

  if (list_item != nullptr)
    gtk_accessible_update_property (GTK_ACCESSIBLE (list_item), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                    title, GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, details, -1);
}
