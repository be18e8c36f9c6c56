#include "widgets/cached-area.h"

#include "widgets/compat.h"
#include "widgets/raster.h"

#include <math.h>

typedef struct
{
  GskRenderNode *node; /* (nullable) */
  int width, height;   /* of @node, in device pixels */
} AffrayCachedAreaPrivate;

G_DEFINE_TYPE_WITH_PRIVATE (AffrayCachedArea, affray_cached_area, GTK_TYPE_DRAWING_AREA)

/* Device pixels per unit of the parent. The widget's own transform is left out, so that animating
 * it does not repaint the bitmap. */
static double
get_device_scale (GtkWidget *widget)
{
  GtkNative *native = gtk_widget_get_native (widget);
  double scale = affray_compat_get_surface_scale (gtk_native_get_surface (native));
  graphene_matrix_t matrix;

  if (gtk_widget_compute_transform (gtk_widget_get_parent (widget), GTK_WIDGET (native), &matrix))
    scale *= fabsf (graphene_matrix_get_x_scale (&matrix));

  return scale;
}

static void
affray_cached_area_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  AffrayCachedAreaPrivate *priv =
      affray_cached_area_get_instance_private (AFFRAY_CACHED_AREA (widget));
  double scale = get_device_scale (widget);
  int width = (int) ceil (gtk_widget_get_width (widget) * scale);
  int height = (int) ceil (gtk_widget_get_height (widget) * scale);

  if (width == 0 || height == 0)
    return;

  if (priv->node == nullptr || priv->width != width || priv->height != height)
    {
      GtkSnapshot *recording = gtk_snapshot_new ();
      g_autoptr (GskRenderNode) content = nullptr;

      GTK_WIDGET_CLASS (affray_cached_area_parent_class)->snapshot (widget, recording);
      content = gtk_snapshot_free_to_node (recording);
      g_clear_pointer (&priv->node, gsk_render_node_unref);
      *priv = (AffrayCachedAreaPrivate){
        affray_rasterize_node (content, width, height, scale,
                               !affray_compat_uses_cairo_renderer (widget)),
        width,
        height,
      };
    }

  if (priv->node != nullptr)
    gtk_snapshot_append_node (snapshot, priv->node);
}

static void
affray_cached_area_unrealize (GtkWidget *widget)
{
  affray_cached_area_invalidate (AFFRAY_CACHED_AREA (widget));

  GTK_WIDGET_CLASS (affray_cached_area_parent_class)->unrealize (widget);
}

static void
affray_cached_area_class_init (AffrayCachedAreaClass *klass)
{
  GTK_WIDGET_CLASS (klass)->snapshot = affray_cached_area_snapshot;
  GTK_WIDGET_CLASS (klass)->unrealize = affray_cached_area_unrealize;
}

static void
affray_cached_area_init (AffrayCachedArea *)
{
}

void
affray_cached_area_invalidate (AffrayCachedArea *self)
{
  AffrayCachedAreaPrivate *priv = affray_cached_area_get_instance_private (self);

  g_clear_pointer (&priv->node, gsk_render_node_unref);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}
