#include "config.h"

#include "pages/editor/location-table.h"

#include "model/figure-status.h"
#include "model/messages-wounds.h"
#include "pages/editor/number-cell.h"
#include "widgets/children.h"

#include <glib/gi18n.h>

typedef enum
{
  COLUMN_NAME,
  COLUMN_ARMOR,
  COLUMN_MAXIMUM,
  COLUMN_HIT_POINTS,
  N_COLUMNS
} Column;

static const char *const column_titles[N_COLUMNS] = {
  [COLUMN_ARMOR] = N_ ("Armour"),
  [COLUMN_MAXIMUM] = N_ ("Maximum"),
  [COLUMN_HIT_POINTS] = N_ ("Remaining"),
};

struct _AffrayLocationTable
{
  GtkGrid parent_instance;

  AffrayFigureData *figure_data; /* (nullable) */
  AffrayBody body;               /* that the rows were created for */
  bool is_updating;
};

G_DEFINE_FINAL_TYPE (AffrayLocationTable, affray_location_table, GTK_TYPE_GRID)

/* Row 0 has the column titles. */
static GtkSpinButton *
get_cell (AffrayLocationTable *self, Column column, guint part_index)
{
  return GTK_SPIN_BUTTON (gtk_grid_get_child_at (GTK_GRID (self), column, (int) part_index + 1));
}

static void
update_cells (AffrayLocationTable *self)
{
  guint part_count;
  const AffrayBodyPart *parts = affray_body_get_parts (self->body, &part_count);

  self->is_updating = true;
  for (guint i = 0; i < part_count; i++)
    {
      AffrayHealth health = affray_figure_data_get_health (self->figure_data, parts[i].location);

      gtk_spin_button_set_value (get_cell (self, COLUMN_ARMOR, i), health.armor);
      gtk_spin_button_set_value (get_cell (self, COLUMN_MAXIMUM, i), health.max_hit_points);
      gtk_spin_button_set_value (get_cell (self, COLUMN_HIT_POINTS, i), health.hit_points);
    }
  self->is_updating = false;
}

/* A value that equals its default is stored as the default, and so follows the figure. */
static void
on_value_changed (AffrayLocationTable *self, GtkSpinButton *cell)
{
  int value = gtk_spin_button_get_value_as_int (cell);
  int column, row;
  guint part_count;

  if (self->is_updating)
    return;

  gtk_grid_query_child (GTK_GRID (self), GTK_WIDGET (cell), &column, &row, nullptr, nullptr);
  const AffrayBodyPart *part = &affray_body_get_parts (self->body, &part_count)[row - 1];
  AffrayLocationData *data = &self->figure_data->locations[part->location];
  guint default_maximum =
      affray_body_part_get_max_hit_points (part, self->figure_data->max_hit_points);

  if (column == COLUMN_ARMOR)
    {
      data->has_armor = (guint) value != self->figure_data->armor;
      data->armor = data->has_armor ? (guint) value : 0;
    }
  else if (column == COLUMN_MAXIMUM)
    {
      data->max_hit_points = (guint) value != default_maximum ? (guint) value : 0;
    }
  else
    {
      affray_figure_data_set_hit_points (self->figure_data, part->location, value);
    }

  update_cells (self);
}

static void
attach_row (AffrayLocationTable *self, AffrayHitLocation location, int row)
{
  static const int ranges[N_COLUMNS][2] = {
    [COLUMN_ARMOR] = { 0, AFFRAY_MAX_ARMOR },
    [COLUMN_MAXIMUM] = { 1, AFFRAY_MAX_HIT_POINTS },
    [COLUMN_HIT_POINTS] = { -AFFRAY_MAX_HIT_POINTS, AFFRAY_MAX_HIT_POINTS },
  };
  const char *name = affray_hit_location_get_label (location);

  gtk_grid_attach (GTK_GRID (self),
                   g_object_new (GTK_TYPE_LABEL, "label", name, "xalign", 0.0, "hexpand", true,
                                 "ellipsize", PANGO_ELLIPSIZE_END, nullptr),
                   COLUMN_NAME, row, 1, 1);

  for (Column column = COLUMN_ARMOR; column < N_COLUMNS; column++)
    {
      g_autofree char *label = g_strdup_printf ("%s, %s", name, _ (column_titles[column]));
      GtkSpinButton *cell = affray_number_cell_new (label, ranges[column][0], ranges[column][1]);

      g_signal_connect_swapped (cell, "value-changed", G_CALLBACK (on_value_changed), self);
      gtk_grid_attach (GTK_GRID (self), GTK_WIDGET (cell), column, row, 1, 1);
    }
}

static void
replace_rows (AffrayLocationTable *self)
{
  guint part_count;
  const AffrayBodyPart *parts = affray_body_get_parts (self->body, &part_count);

  affray_widget_unparent_children (GTK_WIDGET (self));
  for (Column column = COLUMN_ARMOR; column < N_COLUMNS; column++)
    gtk_grid_attach (GTK_GRID (self), affray_heading_cell_new (_ (column_titles[column])), column,
                     0, 1, 1);
  for (guint i = 0; i < part_count; i++)
    attach_row (self, parts[i].location, (int) i + 1);
}

static void
affray_location_table_finalize (GObject *object)
{
  g_clear_pointer (&AFFRAY_LOCATION_TABLE (object)->figure_data, affray_figure_data_unref);

  G_OBJECT_CLASS (affray_location_table_parent_class)->finalize (object);
}

static void
affray_location_table_class_init (AffrayLocationTableClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = affray_location_table_finalize;
}

static void
affray_location_table_init (AffrayLocationTable *)
{
}

void
affray_location_table_bind (AffrayLocationTable *self, AffrayFigureData *figure_data)
{
  g_autoptr (AffrayFigureData) old_data = self->figure_data;
  AffrayBody old_body = self->body;

  self->figure_data = affray_figure_data_ref (figure_data);
  self->body = affray_figure_data_get_body (figure_data);
  if (self->body != old_body)
    replace_rows (self);

  update_cells (self);
  gtk_widget_set_visible (GTK_WIDGET (self), self->body != AFFRAY_BODY_NONE);
}
