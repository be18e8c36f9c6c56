#include "config.h"

#include "pages/wounds/condition-chips.h"

#include "model/messages-wounds.h"
#include "widgets/children.h"

#include <glib/gi18n.h>

constexpr guint MAX_CHIP_COUNT = 12;
constexpr int COLUMN_COUNT = 2;

struct _AffrayConditionChips
{
  GtkGrid parent_instance;
};

G_DEFINE_FINAL_TYPE (AffrayConditionChips, affray_condition_chips, GTK_TYPE_GRID)

static guint remove_requested_signal;

static void
affray_condition_chips_class_init (AffrayConditionChipsClass *klass)
{
  remove_requested_signal =
      g_signal_new ("remove-requested", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, nullptr,
                    nullptr, nullptr, G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
affray_condition_chips_init (AffrayConditionChips *self)
{
  gtk_widget_add_css_class (GTK_WIDGET (self), "condition-chips");
  g_object_set (self, "column-spacing", 3, "row-spacing", 3, "column-homogeneous", true, nullptr);
}

static void
on_chip_clicked (GtkWidget *chip, const char *name)
{
  g_signal_emit (gtk_widget_get_parent (chip), remove_requested_signal, 0, name);
}

static GtkWidget *
create_chip (const AffrayCondition *condition, guint round)
{
  g_autofree char *text = affray_format_condition (condition, round);
  g_autofree char *label =
      g_strdup_printf (condition->secret ? _ ("Remove Secret “%s”") : _ ("Remove “%s”"), text);
  GtkBox *content = g_object_new (GTK_TYPE_BOX, "spacing", 3, nullptr);
  GtkWidget *chip =
      g_object_new (GTK_TYPE_BUTTON, "child", content, "focus-on-click", false, nullptr);

  if (condition->secret)
    {
      gtk_box_append (content, gtk_image_new_from_icon_name ("affray-secret-symbolic"));
      gtk_widget_add_css_class (chip, "secret");
    }

  gtk_box_append (content, g_object_new (GTK_TYPE_LABEL, "label", text, "hexpand", true, "xalign",
                                         0.0, "ellipsize", PANGO_ELLIPSIZE_MIDDLE,
                                         "max-width-chars", 1, nullptr));
  gtk_box_append (content, gtk_image_new_from_icon_name ("window-close-symbolic"));
  gtk_accessible_update_property (GTK_ACCESSIBLE (chip), GTK_ACCESSIBLE_PROPERTY_LABEL, label, -1);
  g_signal_connect_data (chip, "clicked", G_CALLBACK (on_chip_clicked), g_strdup (condition->name),
                         (GClosureNotify) (GCallback) g_free, G_CONNECT_DEFAULT);

  return chip;
}

void
affray_condition_chips_set_figures (AffrayConditionChips *self, const AffrayBattleState *state,
                                    const AffrayFigureList *figures, AffrayAudience audience)
{
  g_autoptr (GHashTable) names = g_hash_table_new (g_str_hash, g_str_equal);

  affray_widget_unparent_children (GTK_WIDGET (self));

  for (guint i = 0; i < figures->len; i++)
    {
      const GArray *conditions =
          affray_battle_state_get_figure_data (state, figures->ids[i])->conditions;

      for (guint j = 0; j < conditions->len && g_hash_table_size (names) < MAX_CHIP_COUNT; j++)
        {
          const AffrayCondition *condition = &g_array_index (conditions, AffrayCondition, j);
          int index = (int) g_hash_table_size (names);

          if ((!condition->secret || audience == AFFRAY_AUDIENCE_GAME_MASTER) &&
              g_hash_table_add (names, condition->name))
            gtk_grid_attach (GTK_GRID (self),
                             create_chip (condition, affray_position_get_round (state->position)),
                             index % COLUMN_COUNT, index / COLUMN_COUNT, 1, 1);
        }
    }

  gtk_widget_set_visible (GTK_WIDGET (self), g_hash_table_size (names) > 0);
}
