#include "config.h"

#include "pages/wounds/body-view.h"

#include "model/messages-wounds.h"
#include "scene/body-diagram.h"
#include "widgets/board.h"
#include "widgets/cached-area.h"
#include "widgets/children.h"

#include <adwaita.h>
#include <glib/gi18n.h>
#include <math.h>

constexpr double FONT_SIZE = 13.5;
constexpr int MIN_WIDTH = 250;

struct _AffrayBodyView
{
  GtkWidget parent_instance;

  GtkWidget *area;
  GtkWidget *buttons[AFFRAY_N_HIT_LOCATIONS]; /* %NULL for a location that the body lacks */
  AffrayFigureData *figure_data;              /* (nullable) */
  AffrayHitLocation selected;
};

G_DEFINE_FINAL_TYPE (AffrayBodyView, affray_body_view, GTK_TYPE_WIDGET)

static guint location_activated_signal;

static AffrayBodyDiagram
get_diagram (AffrayBodyView *self, int width)
{
  return (AffrayBodyDiagram){ self->figure_data, width, FONT_SIZE, .selected = self->selected };
}

static void
draw_diagram (GtkDrawingArea *, cairo_t *cr, int width, int, gpointer self)
{
  AffrayBodyDiagram diagram = get_diagram (self, width);

  if (diagram.figure_data != nullptr)
    affray_body_diagram_paint (&diagram, cr, affray_board_get_desktop_palette ());
}

static void
affray_body_view_measure (GtkWidget *widget, GtkOrientation orientation, int, int *minimum,
                          int *natural, int *, int *)
{
  AffrayBodyDiagram diagram = get_diagram (AFFRAY_BODY_VIEW (widget), MIN_WIDTH);

  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    *minimum = *natural = MIN_WIDTH;
  else if (diagram.figure_data != nullptr)
    *minimum = *natural = (int) ceil (affray_body_diagram_get_height (&diagram));
}

static void
allocate_child (GtkWidget *child, AffrayRect rect)
{
  gtk_widget_measure (child, GTK_ORIENTATION_HORIZONTAL, -1, nullptr, nullptr, nullptr, nullptr);
  gtk_widget_size_allocate (child,
                            &(GtkAllocation){ (int) round (rect.x), (int) round (rect.y),
                                              (int) round (rect.width), (int) round (rect.height) },
                            -1);
}

static void
affray_body_view_size_allocate (GtkWidget *widget, int width, int height, int)
{
  AffrayBodyView *self = AFFRAY_BODY_VIEW (widget);
  AffrayBodyDiagram diagram = get_diagram (self, width);

  allocate_child (self->area, (AffrayRect){ 0, 0, width, height });
  for (AffrayHitLocation location = 0; location < AFFRAY_N_HIT_LOCATIONS; location++)
    if (self->buttons[location] != nullptr)
      allocate_child (self->buttons[location], affray_body_diagram_get_cell (&diagram, location));
}

static void
affray_body_view_dispose (GObject *object)
{
  affray_widget_unparent_children (GTK_WIDGET (object));
  g_clear_pointer (&AFFRAY_BODY_VIEW (object)->figure_data, affray_figure_data_unref);

  G_OBJECT_CLASS (affray_body_view_parent_class)->dispose (object);
}

static void
affray_body_view_class_init (AffrayBodyViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = affray_body_view_dispose;
  widget_class->measure = affray_body_view_measure;
  widget_class->size_allocate = affray_body_view_size_allocate;

  location_activated_signal =
      g_signal_new ("location-activated", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, nullptr,
                    nullptr, nullptr, G_TYPE_NONE, 1, G_TYPE_UINT);

  gtk_widget_class_set_css_name (widget_class, "bodyview");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
affray_body_view_init (AffrayBodyView *self)
{
  self->area = g_object_new (AFFRAY_TYPE_CACHED_AREA, "accessible-role",
                             GTK_ACCESSIBLE_ROLE_PRESENTATION, nullptr);
  gtk_widget_set_parent (self->area, GTK_WIDGET (self));
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self->area), draw_diagram, self, nullptr);
  g_signal_connect_object (adw_style_manager_get_default (), "notify",
                           G_CALLBACK (affray_cached_area_invalidate), self->area,
                           G_CONNECT_SWAPPED);
}

static void
on_button_clicked (GtkWidget *button, gpointer location)
{
  g_signal_emit (gtk_widget_get_parent (button), location_activated_signal, 0,
                 GPOINTER_TO_UINT (location));
}

static void
update_button (AffrayBodyView *self, AffrayHitLocation location)
{
  AffrayHealth health = affray_figure_data_get_health (self->figure_data, location);
  g_autofree char *description =
      /* Translators: read by a screen reader, after the name of a hit location. */
      g_strdup_printf (_ ("Hit points %1$d of %2$u, armour %3$u"), health.hit_points,
                       health.max_hit_points, health.armor);

  if (self->buttons[location] == nullptr)
    {
      self->buttons[location] =
          g_object_new (GTK_TYPE_BUTTON, "has-frame", false, "focus-on-click", false, nullptr);
      g_signal_connect (self->buttons[location], "clicked", G_CALLBACK (on_button_clicked),
                        GUINT_TO_POINTER (location));
      gtk_widget_set_parent (self->buttons[location], GTK_WIDGET (self));
    }

  gtk_accessible_update_property (GTK_ACCESSIBLE (self->buttons[location]),
                                  GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  affray_hit_location_get_label (location),
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, description, -1);
}

void
affray_body_view_set_figure_data (AffrayBodyView *self, AffrayFigureData *figure_data,
                                  AffrayHitLocation selected)
{
  if (figure_data == self->figure_data && selected == self->selected)
    return;

  affray_figure_data_ref (figure_data);
  g_clear_pointer (&self->figure_data, affray_figure_data_unref);
  self->figure_data = figure_data;
  self->selected = selected;

  for (AffrayHitLocation location = 0; location < AFFRAY_N_HIT_LOCATIONS; location++)
    if (affray_body_find_part (affray_figure_data_get_body (figure_data), location) != nullptr)
      update_button (self, location);
    else
      g_clear_pointer (&self->buttons[location], gtk_widget_unparent);

  affray_cached_area_invalidate (AFFRAY_CACHED_AREA (self->area));
  gtk_widget_queue_resize (GTK_WIDGET (self));
}
