#include "config.h"

#include "pages/library/creature-row.h"

#include "model/figure-status.h"
#include "model/messages-wounds.h"
#include "model/text.h"
#include "widgets/token.h"
#include "widgets/widget-utils.h"

#include <glib/gi18n.h>

constexpr guint MAX_NOTES_LENGTH = 120;

struct _AffrayCreatureRow
{
  GtkBox parent_instance;

  AffrayToken *token;
  GtkLabel *name, *details, *status;
};

G_DEFINE_FINAL_TYPE (AffrayCreatureRow, affray_creature_row, GTK_TYPE_BOX)

static void
affray_creature_row_class_init (AffrayCreatureRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (AFFRAY_TYPE_TOKEN);
  gtk_widget_class_set_template_from_resource (widget_class, RESOURCE_PATH "/creature-row.ui");
  gtk_widget_class_bind_template_child (widget_class, AffrayCreatureRow, token);
  gtk_widget_class_bind_template_child (widget_class, AffrayCreatureRow, name);
  gtk_widget_class_bind_template_child (widget_class, AffrayCreatureRow, details);
  gtk_widget_class_bind_template_child (widget_class, AffrayCreatureRow, status);
}

static void
affray_creature_row_init (AffrayCreatureRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static char *
format_details (const AffrayFigureData *figure_data)
{
  g_autofree char *statistics = affray_format_statistics (
      figure_data, AFFRAY_HIT_POINTS_STYLE_SHORT, figure_data->figure_rules.strike_rank);
  g_autofree char *notes = affray_text_shorten (figure_data->notes, MAX_NOTES_LENGTH);

  return g_strjoin (*statistics != '\0' && *notes != '\0' ? " · " : "", statistics, notes, nullptr);
}

/* The conditions and the wounded locations. */
static char *
format_status (const AffrayFigureData *figure_data)
{
  g_autofree char *conditions = affray_format_conditions (figure_data, 1, true);
  GString *text = g_string_new (conditions);
  guint count;
  const AffrayBodyPart *parts =
      affray_body_get_parts (affray_figure_data_get_body (figure_data), &count);

  for (guint i = 0; i < count; i++)
    {
      AffrayHealth health = affray_figure_data_get_health (figure_data, parts[i].location);
      g_autofree char *numbers = affray_format_health (&health);

      if (health.hit_points < (int) health.max_hit_points)
        g_string_append_printf (affray_text_append_separator (text), "%s %s",
                                affray_hit_location_get_label (parts[i].location), numbers);
    }

  return g_string_free (text, false);
}

void
affray_creature_row_set_figure_data (AffrayCreatureRow *self, AffrayFigureData *figure_data)
{
  g_autofree char *details = format_details (figure_data);
  g_autofree char *status = format_status (figure_data);
  g_autofree char *description = affray_text_join_sentences (g_strdup (status), g_strdup (details));

  affray_token_set_figure_data (self->token, figure_data);
  gtk_label_set_label (self->name, figure_data->display_name);
  affray_label_show_text (self->details, details[0] != '\0' ? details : nullptr);
  affray_label_show_text (self->status, status[0] != '\0' ? status : nullptr);
  gtk_accessible_update_property (GTK_ACCESSIBLE (gtk_widget_get_parent (GTK_WIDGET (self))),
                                  GTK_ACCESSIBLE_PROPERTY_LABEL, figure_data->display_name,
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, description, -1);
}

GtkWidget *
affray_creature_row_add_button (AffrayCreatureRow *self, const char *icon_name, const char *tooltip)
{
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "icon-name", icon_name, "has-frame", false,
                                    "valign", GTK_ALIGN_CENTER, "tooltip-text", tooltip, nullptr);

  gtk_box_append (GTK_BOX (self), button);

  return button;
}
