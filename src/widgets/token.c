#include "widgets/token.h"

#include "scene/paint.h"
#include "widgets/board.h"

#include <adwaita.h>

/* Less than half of the size, to leave room for the shadow. */
constexpr double RADIUS_RATIO = 0.46;

struct _AffrayToken
{
  AffrayCachedArea parent_instance;

  AffrayFigureData *figure_data;  /* (nullable) */
  const AffrayFigureColor *color; /* (nullable) */
};

G_DEFINE_FINAL_TYPE (AffrayToken, affray_token, AFFRAY_TYPE_CACHED_AREA)

static void
draw_token (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer)
{
  AffrayToken *self = AFFRAY_TOKEN (area);
  AffrayFigureAppearance appearance = { .figure_data = self->figure_data,
                                        .radius = RADIUS_RATIO * MIN (width, height),
                                        .color = self->color };

  cairo_translate (cr, width / 2.0, height / 2.0);
  if (self->figure_data != nullptr)
    affray_paint_token (cr, affray_board_get_desktop_palette (), &appearance);
}

static void
affray_token_finalize (GObject *object)
{
  g_clear_pointer (&AFFRAY_TOKEN (object)->figure_data, affray_figure_data_unref);

  G_OBJECT_CLASS (affray_token_parent_class)->finalize (object);
}

static void
affray_token_class_init (AffrayTokenClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = affray_token_finalize;

  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
affray_token_init (AffrayToken *self)
{
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self), draw_token, nullptr, nullptr);
  g_signal_connect_object (adw_style_manager_get_default (), "notify",
                           G_CALLBACK (affray_cached_area_invalidate), self, G_CONNECT_SWAPPED);
}

void
affray_token_set_figure_data (AffrayToken *self, AffrayFigureData *figure_data)
{
  if (self->figure_data == figure_data)
    return;

  g_clear_pointer (&self->figure_data, affray_figure_data_unref);
  self->figure_data = affray_figure_data_ref (figure_data);
  affray_cached_area_invalidate (AFFRAY_CACHED_AREA (self));
}

void
affray_token_set_color (AffrayToken *self, const AffrayFigureColor *color)
{
  if (self->color == color)
    return;

  self->color = color;
  affray_cached_area_invalidate (AFFRAY_CACHED_AREA (self));
}
