#include "config.h"

#include "pages/editor/counter-table.h"

#include "model/figure-status.h"
#include "model/history.h"
#include "pages/editor/number-cell.h"
#include "widgets/widget-utils.h"

#include <glib/gi18n.h>

typedef enum
{
  COLUMN_NAME,
  COLUMN_MAXIMUM,
  COLUMN_VALUE,
} Column;

struct _AffrayCounterTable
{
  GtkGrid parent_instance;

  int row_count; /* excluding the titles in row 0 */
};

G_DEFINE_FINAL_TYPE (AffrayCounterTable, affray_counter_table, GTK_TYPE_GRID)

static gpointer
get_cell (AffrayCounterTable *self, Column column, int row)
{
  return gtk_grid_get_child_at (GTK_GRID (self), column, row);
}

/* A new counter starts full. */
static void
on_maximum_changed (GtkSpinButton *maximum, GtkSpinButton *value)
{
  if (gtk_spin_button_get_value_as_int (value) == 0)
    gtk_spin_button_set_value (value, gtk_spin_button_get_value (maximum));
}

static void
ensure_empty_row (AffrayCounterTable *self)
{
  if (self->row_count == AFFRAY_MAX_COUNTERS ||
      (self->row_count > 0 &&
       *gtk_editable_get_text (get_cell (self, COLUMN_NAME, self->row_count)) == '\0'))
    return;

  GtkWidget *name =
      g_object_new (GTK_TYPE_ENTRY, "hexpand", true, "width-chars", 8, "activates-default", true,
                    "placeholder-text", _ ("Magic points, arrows…"), nullptr);
  GtkSpinButton *maximum = affray_number_cell_new (_ ("Maximum"), 0, AFFRAY_MAX_COUNTER_VALUE);
  GtkSpinButton *value = affray_number_cell_new (_ ("Remaining"), 0, AFFRAY_MAX_COUNTER_VALUE);

  self->row_count++;
  gtk_grid_attach (GTK_GRID (self), name, COLUMN_NAME, self->row_count, 1, 1);
  gtk_grid_attach (GTK_GRID (self), GTK_WIDGET (maximum), COLUMN_MAXIMUM, self->row_count, 1, 1);
  gtk_grid_attach (GTK_GRID (self), GTK_WIDGET (value), COLUMN_VALUE, self->row_count, 1, 1);

  gtk_accessible_update_property (GTK_ACCESSIBLE (name), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ ("Counter"), -1);
  g_signal_connect_swapped (name, "changed", G_CALLBACK (ensure_empty_row), self);
  g_signal_connect (maximum, "output", G_CALLBACK (affray_spin_button_hide_zero), nullptr);
  g_signal_connect_object (maximum, "value-changed", G_CALLBACK (on_maximum_changed), value,
                           G_CONNECT_DEFAULT);
  affray_spin_button_hide_zero (maximum);
}

static void
affray_counter_table_class_init (AffrayCounterTableClass *)
{
}

static void
affray_counter_table_init (AffrayCounterTable *self)
{
  gtk_grid_attach (GTK_GRID (self),
                   g_object_new (GTK_TYPE_LABEL, "label", _ ("Counters"), "xalign", 0.0, nullptr),
                   COLUMN_NAME, 0, 1, 1);
  gtk_grid_attach (GTK_GRID (self), affray_heading_cell_new (_ ("Maximum")), COLUMN_MAXIMUM, 0, 1,
                   1);
  gtk_grid_attach (GTK_GRID (self), affray_heading_cell_new (_ ("Remaining")), COLUMN_VALUE, 0, 1,
                   1);
  ensure_empty_row (self);
}

void
affray_counter_table_show (AffrayCounterTable *self, const AffrayFigureData *figure_data)
{
  for (guint i = 0; i < figure_data->counters->len; i++)
    {
      const AffrayCounter *counter = &g_array_index (figure_data->counters, AffrayCounter, i);
      int row = self->row_count;

      gtk_spin_button_set_value (get_cell (self, COLUMN_MAXIMUM, row), counter->maximum);
      gtk_spin_button_set_value (get_cell (self, COLUMN_VALUE, row), counter->value);
      gtk_editable_set_text (get_cell (self, COLUMN_NAME, row), counter->name);
    }
}

bool
affray_counter_table_apply (AffrayCounterTable *self, AffrayFigureData *figure_data, GError **error)
{
  affray_figure_data_clear_counters (figure_data);

  for (int row = 1; row <= self->row_count; row++)
    {
      g_autofree char *name =
          g_strstrip (g_strdup (gtk_editable_get_text (get_cell (self, COLUMN_NAME, row))));

      if (affray_figure_data_find_counter (figure_data, name) != nullptr)
        {
          g_set_error (error, AFFRAY_BATTLE_ERROR, AFFRAY_BATTLE_ERROR_REFUSED,
                       _ ("Two counters are called “%s”."), name);
          return false;
        }

      if (*name != '\0')
        affray_figure_data_set_counter (
            figure_data, name,
            gtk_spin_button_get_value_as_int (get_cell (self, COLUMN_VALUE, row)),
            (guint) gtk_spin_button_get_value_as_int (get_cell (self, COLUMN_MAXIMUM, row)));
    }

  return true;
}
