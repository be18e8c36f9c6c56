#include "widgets/raster.h"

#include <math.h>

/* A drawing of up to this many pixels is one bitmap. A larger one is divided into cells. */
constexpr int MAX_BITMAP_PIXELS = 1024 * 512;
constexpr int CELL_SIZE = 64;
/* The color of a cell that is neither of one opaque color nor transparent. It is not a valid
 * premultiplied pixel. */
constexpr guint32 MIXED_COLOR = 1;

typedef struct
{
  GskRenderNode *content;
  double scale;
  bool use_textures;
  GtkSnapshot *snapshot;
} Rasterizer;

/* Returns: (transfer full): the part of the content in @area, which is in device pixels */
static cairo_surface_t *
render_area (const Rasterizer *self, GdkRectangle area)
{
  cairo_surface_t *bitmap =
      cairo_image_surface_create (CAIRO_FORMAT_ARGB32, area.width, area.height);
  cairo_t *cr;

  cairo_surface_set_device_scale (bitmap, self->scale, self->scale);
  cairo_surface_set_device_offset (bitmap, -area.x, -area.y);
  cr = cairo_create (bitmap);
  gsk_render_node_draw (self->content, cr);
  cairo_destroy (cr);
  cairo_surface_flush (bitmap);

  return bitmap;
}

static graphene_rect_t
get_bounds (const Rasterizer *self, GdkRectangle area)
{
  return GRAPHENE_RECT_INIT (area.x / self->scale, area.y / self->scale, area.width / self->scale,
                             area.height / self->scale);
}

static void
append_bitmap (const Rasterizer *self, GdkRectangle area)
{
  graphene_rect_t bounds = get_bounds (self, area);
  cairo_surface_t *bitmap = render_area (self, area);

  if (self->use_textures)
    {
      gsize stride = cairo_image_surface_get_stride (bitmap);
      g_autoptr (GBytes) pixels =
          g_bytes_new_with_free_func (cairo_image_surface_get_data (bitmap), area.height * stride,
                                      (GDestroyNotify) cairo_surface_destroy, bitmap);
      g_autoptr (GdkTexture) texture =
          gdk_memory_texture_new (area.width, area.height, GDK_MEMORY_DEFAULT, pixels, stride);

      gtk_snapshot_append_texture (self->snapshot, texture, &bounds);
    }
  else
    {
      static const cairo_user_data_key_t key;
      cairo_t *cr = gtk_snapshot_append_cairo (self->snapshot, &bounds);

      cairo_set_source_surface (cr, bitmap, 0, 0);
      cairo_paint (cr);
      /* The recording would copy the pixels of a source that is destroyed before it. */
      cairo_surface_set_user_data (cairo_get_target (cr), &key, bitmap,
                                   (cairo_destroy_func_t) cairo_surface_destroy);
      cairo_destroy (cr);
    }
}

/* Appends only the part of @area that is drawn on: much of a token's or a label's is empty. */
static void
append_ink (const Rasterizer *self, GdkRectangle area)
{
  double x, y, width, height;
  GdkRectangle ink;

  cairo_recording_surface_ink_extents (gsk_cairo_node_get_surface (self->content), &x, &y, &width,
                                       &height);
  ink =
      (GdkRectangle){ (int) floor (x * self->scale), (int) floor (y * self->scale),
                      (int) ceil (width * self->scale) + 1, (int) ceil (height * self->scale) + 1 };
  if (gdk_rectangle_intersect (&area, &ink, &area))
    append_bitmap (self, area);
}

static guint32
get_cell_color (cairo_surface_t *row, int x)
{
  int stride = cairo_image_surface_get_width (row), width = MIN (CELL_SIZE, stride - x);
  const guint32 *first = (const guint32 *) cairo_image_surface_get_data (row) + x;

  if ((*first != 0 && *first >> 24 != 0xff) ||
      memcmp (first, first + 1, (width - 1) * sizeof *first) != 0)
    return MIXED_COLOR;

  for (int y = 1; y < cairo_image_surface_get_height (row); y++)
    if (memcmp (first, first + y * stride, width * sizeof *first) != 0)
      return MIXED_COLOR;

  return *first;
}

/* Appends one node for each run of cells with the same color. */
static void
append_row (const Rasterizer *self, GdkRectangle area)
{
  cairo_surface_t *row = render_area (self, area);

  for (int x = 0, end; x < area.width; x = end)
    {
      guint32 color = get_cell_color (row, x);
      GdkRGBA rgba = { (color >> 16 & 0xff) / 255.f, (color >> 8 & 0xff) / 255.f,
                       (color & 0xff) / 255.f, 1 };
      GdkRectangle run;
      graphene_rect_t bounds;

      end = x + CELL_SIZE;
      while (end < area.width && get_cell_color (row, end) == color)
        end += CELL_SIZE;

      run = (GdkRectangle){ x, area.y, MIN (end, area.width) - x, area.height };
      bounds = get_bounds (self, run);
      if (color == MIXED_COLOR)
        append_bitmap (self, run);
      else if (color != 0)
        gtk_snapshot_append_color (self->snapshot, &rgba, &bounds);
    }

  cairo_surface_destroy (row);
}

GskRenderNode *
affray_rasterize_node (GskRenderNode *content, int width, int height, double scale,
                       bool use_textures)
{
  Rasterizer self = { content, scale, use_textures, gtk_snapshot_new () };

  if (width * height <= MAX_BITMAP_PIXELS)
    append_ink (&self, (GdkRectangle){ 0, 0, width, height });
  else
    for (int y = 0; y < height; y += CELL_SIZE)
      append_row (&self, (GdkRectangle){ 0, y, width, MIN (CELL_SIZE, height - y) });

  return gtk_snapshot_free_to_node (self.snapshot);
}
