#include "config.h"

#include "storage/portrait-import.h"

#include "storage/image-header.h"
#include "storage/input.h"

#include <glib/gi18n.h>
#include <librsvg/rsvg.h>
#include <stdckdint.h>
#include <string.h>

#define JPEG_QUALITY "88"
/* The fraction of a tall image's excess height that is cropped from its top. Faces are near the
 * top. */
constexpr double TOP_CROP_RATIO = 0.25;
#define BASE64_PREFIX "base64,"

const char *const affray_portrait_mime_types[] = {
  "image/png", "image/jpeg", "image/webp", "image/svg+xml", nullptr,
};

static const char *const loader_names[] = {
  [AFFRAY_IMAGE_PNG] = "png",
  [AFFRAY_IMAGE_JPEG] = "jpeg",
  [AFFRAY_IMAGE_WEBP] = "webp",
};

/* Adds the pixels of the image with @header to @total, which must stay within the limit. */
static bool
add_pixel_count (AffrayImageHeader header, guint *total, GError **error)
{
  guint pixel_count;

  if (!ckd_mul (&pixel_count, header.width, header.height) &&
      !ckd_add (total, *total, pixel_count) && *total <= AFFRAY_MAX_IMAGE_MEGAPIXELS * 1000000)
    return true;

  g_set_error (error, AFFRAY_FILE_ERROR, AFFRAY_FILE_ERROR_LIMIT,
               _ ("The image has more than the limit of %u megapixels."),
               AFFRAY_MAX_IMAGE_MEGAPIXELS);

  return false;
}

/* A decoder's own message is not fit to show to the user.
 * Returns: %NULL */
static gpointer
set_damaged_error (GError **error)
{
  g_set_error (error, AFFRAY_FILE_ERROR, AFFRAY_FILE_ERROR_INVALID, _ ("The image is damaged."));

  return nullptr;
}

static GdkPixbuf *
decode_raster (GBytes *bytes, AffrayImageHeader header, GError **error)
{
  g_autoptr (GdkPixbufLoader) loader = nullptr;
  guint scale_divisor = MIN (header.width, header.height) / AFFRAY_PORTRAIT_SIZE;

  if (!add_pixel_count (header, &(guint){ 0 }, error))
    return nullptr;

  loader = gdk_pixbuf_loader_new_with_type (loader_names[header.type], error);
  if (loader == nullptr)
    return nullptr;

  /* The JPEG decoder can downscale while decoding, which saves time and memory. */
  if (header.type == AFFRAY_IMAGE_JPEG && scale_divisor > 1)
    gdk_pixbuf_loader_set_size (loader, header.width / scale_divisor,
                                header.height / scale_divisor);

  if (!gdk_pixbuf_loader_write_bytes (loader, bytes, nullptr) ||
      !gdk_pixbuf_loader_close (loader, nullptr) ||
      gdk_pixbuf_loader_get_pixbuf (loader) == nullptr)
    return set_damaged_error (error);

  return gdk_pixbuf_apply_embedded_orientation (gdk_pixbuf_loader_get_pixbuf (loader));
}

static bool
check_embedded_images (const char *svg, GError **error)
{
  guint pixel_count = 0;

  for (const char *p = strstr (svg, BASE64_PREFIX); p != nullptr; p = strstr (p, BASE64_PREFIX))
    {
      g_autofree char *encoded = nullptr;
      g_autoptr (GBytes) image = nullptr;
      guint8 *data;
      gsize size;

      p += strlen (BASE64_PREFIX);
      encoded = g_strndup (p, strcspn (p, "\"',"));
      data = g_base64_decode (encoded, &size);
      image = g_bytes_new_take (data, size);
      if (!add_pixel_count (affray_image_header_read (image), &pixel_count, error))
        return false;
    }

  return true;
}

/* Returns the viewport in which the document covers the portrait's square. */
static RsvgRectangle
get_cover_viewport (RsvgHandle *handle)
{
  RsvgRectangle box = {};
  gboolean has_box;
  double scale;

  rsvg_handle_get_intrinsic_dimensions (handle, nullptr, nullptr, nullptr, nullptr, &has_box, &box);
  if (!has_box)
    rsvg_handle_get_intrinsic_size_in_pixels (handle, &box.width, &box.height);
  if (box.width <= 0 || box.height <= 0)
    box.width = box.height = 1;

  scale = AFFRAY_PORTRAIT_SIZE / MIN (box.width, box.height);

  return (RsvgRectangle){ (AFFRAY_PORTRAIT_SIZE - box.width * scale) / 2,
                          (AFFRAY_PORTRAIT_SIZE - box.height * scale) * TOP_CROP_RATIO,
                          box.width * scale, box.height * scale };
}

static cairo_status_t
append_bytes (void *array, const unsigned char *data, unsigned int length)
{
  g_byte_array_append (array, data, length);

  return CAIRO_STATUS_SUCCESS;
}

/* Returns: (transfer full) (nullable): a PNG image */
static GBytes *
render_svg (RsvgHandle *handle, GError **error)
{
  cairo_surface_t *surface =
      cairo_image_surface_create (CAIRO_FORMAT_ARGB32, AFFRAY_PORTRAIT_SIZE, AFFRAY_PORTRAIT_SIZE);
  cairo_t *cr = cairo_create (surface);
  g_autoptr (GByteArray) png = g_byte_array_new ();
  RsvgRectangle viewport = get_cover_viewport (handle);
  bool rendered = rsvg_handle_render_document (handle, cr, &viewport, error);

  cairo_surface_write_to_png_stream (surface, append_bytes, png);
  cairo_destroy (cr);
  cairo_surface_destroy (surface);

  return rendered ? g_byte_array_free_to_bytes (g_steal_pointer (&png)) : nullptr;
}

static GBytes *
convert_svg (GBytes *bytes, GError **error)
{
  gsize length;
  const char *start = affray_input_get_text (bytes, &length);
  g_autofree char *svg = g_strndup (start, MIN (length, AFFRAY_MAX_SVG_SIZE));
  RsvgHandle *handle;
  GBytes *png;

  /* This also rejects compressed SVG, whose decompressed size is unbounded. */
  if (svg == nullptr || svg[strspn (svg, " \t\r\n")] != '<')
    {
      g_set_error (error, AFFRAY_FILE_ERROR, AFFRAY_FILE_ERROR_INVALID,
                   _ ("A portrait must be a PNG, JPEG, WebP or SVG image."));
      return nullptr;
    }

  if (!affray_input_check_size (length, AFFRAY_MAX_SVG_SIZE, error) ||
      !check_embedded_images (svg, error))
    return nullptr;

  /* Given no base file, librsvg follows no reference but a data: URL. */
  handle = rsvg_handle_new_from_data ((const guint8 *) svg, strlen (svg), nullptr);
  if (handle == nullptr)
    return set_damaged_error (error);

  rsvg_handle_set_dpi (handle, 96);
  png = render_svg (handle, error);
  g_object_unref (handle);

  return png;
}

static bool
is_opaque (GdkPixbuf *pixbuf)
{
  const guint8 *row = gdk_pixbuf_read_pixels (pixbuf);

  for (int y = 0; gdk_pixbuf_get_has_alpha (pixbuf) && y < gdk_pixbuf_get_height (pixbuf); y++)
    for (int x = 0; x < gdk_pixbuf_get_width (pixbuf); x++)
      if (row[y * gdk_pixbuf_get_rowstride (pixbuf) + x * 4 + 3] != 0xff)
        return false;

  return true;
}

static GBytes *
encode_pixbuf (GdkPixbuf *square, GError **error)
{
  int side_length = gdk_pixbuf_get_width (square);
  g_autoptr (GdkPixbuf) opaque = nullptr;
  char *data = nullptr;
  gsize size = 0;

  if (is_opaque (square))
    {
      opaque = gdk_pixbuf_new (GDK_COLORSPACE_RGB, false, 8, side_length, side_length);
      gdk_pixbuf_fill (opaque, 0);
      gdk_pixbuf_composite (square, opaque, 0, 0, side_length, side_length, 0, 0, 1, 1,
                            GDK_INTERP_NEAREST, 0xff);
    }

  if (opaque != nullptr ? !gdk_pixbuf_save_to_buffer (opaque, &data, &size, "jpeg", error,
                                                      "quality", JPEG_QUALITY, nullptr)
                        : !gdk_pixbuf_save_to_buffer (square, &data, &size, "png", error, nullptr))
    return nullptr;

  return g_bytes_new_take (data, size);
}

static GBytes *
convert_raster (GBytes *bytes, AffrayImageHeader header, GError **error)
{
  g_autoptr (GdkPixbuf) image = decode_raster (bytes, header, error);
  g_autoptr (GdkPixbuf) square = nullptr;
  g_autoptr (GdkPixbuf) scaled = nullptr;
  int side_length;

  if (image == nullptr)
    return nullptr;

  side_length = MIN (gdk_pixbuf_get_width (image), gdk_pixbuf_get_height (image));
  square = gdk_pixbuf_new_subpixbuf (image, (gdk_pixbuf_get_width (image) - side_length) / 2,
                                     (gdk_pixbuf_get_height (image) - side_length) * TOP_CROP_RATIO,
                                     side_length, side_length);
  side_length = MIN (side_length, AFFRAY_PORTRAIT_SIZE);
  scaled = gdk_pixbuf_scale_simple (square, side_length, side_length, GDK_INTERP_BILINEAR);

  return encode_pixbuf (scaled, error);
}

AffrayPortrait *
affray_portrait_import_bytes (GBytes *bytes, GError **error)
{
  AffrayImageHeader header = affray_image_header_read (bytes);
  g_autoptr (GBytes) encoded = nullptr;

  if (affray_input_check_size (g_bytes_get_size (bytes), AFFRAY_MAX_IMAGE_SIZE, error))
    encoded = header.type != AFFRAY_IMAGE_UNKNOWN ? convert_raster (bytes, header, error)
                                                  : convert_svg (bytes, error);

  return encoded != nullptr ? affray_portrait_new (encoded) : nullptr;
}

static void
import_bytes_in_thread (GTask *task, gpointer, gpointer bytes, GCancellable *)
{
  GError *error = nullptr;
  AffrayPortrait *portrait = affray_portrait_import_bytes (bytes, &error);

  if (portrait == nullptr)
    {
      g_task_return_error (task, error);
      return;
    }

  affray_portrait_preload (portrait);
  g_task_return_pointer (task, portrait, (GDestroyNotify) affray_portrait_unref);
}

static void
import_file_in_thread (GTask *task, gpointer source, gpointer file, GCancellable *cancellable)
{
  GError *error = nullptr;
  g_autoptr (GBytes) bytes =
      affray_input_read_file (file, AFFRAY_MAX_IMAGE_SIZE, nullptr, cancellable, &error);

  if (bytes != nullptr)
    import_bytes_in_thread (task, source, bytes, cancellable);
  else
    g_task_return_error (task, error);
}

void
affray_portrait_import_file_async (GFile *file, GCancellable *cancellable,
                                   GAsyncReadyCallback callback, gpointer data)
{
  g_autoptr (GTask) task = g_task_new (nullptr, cancellable, callback, data);

  g_task_set_task_data (task, g_object_ref (file), g_object_unref);
  g_task_run_in_thread (task, import_file_in_thread);
}

void
affray_portrait_import_bytes_async (GBytes *bytes, GCancellable *cancellable,
                                    GAsyncReadyCallback callback, gpointer data)
{
  g_autoptr (GTask) task = g_task_new (nullptr, cancellable, callback, data);

  g_task_set_task_data (task, g_bytes_ref (bytes), (GDestroyNotify) g_bytes_unref);
  g_task_run_in_thread (task, import_bytes_in_thread);
}

AffrayPortrait *
affray_portrait_import_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer (G_TASK (result), error);
}
