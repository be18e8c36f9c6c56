/* Draws portraits, and the emblems and badge icons that are SVG resources. */

#include "config.h"

#include "scene/draw.h"
#include "scene/pdf-form.h"

#include <librsvg/rsvg.h>

typedef struct
{
  RsvgHandle *handle; /* (not owned): lives as long as the thread */
  double radius;
} SvgParameters;

static const char *const badge_icon_names[] = {
  [AFFRAY_BADGE_ICON_ACTED] = "acted",     [AFFRAY_BADGE_ICON_MELEE] = "melee",
  [AFFRAY_BADGE_ICON_MISSILE] = "missile", [AFFRAY_BADGE_ICON_SPELL] = "spell",
  [AFFRAY_BADGE_ICON_UNAWARE] = "unaware", [AFFRAY_BADGE_ICON_HUNG_BACK] = "hung-back",
  [AFFRAY_BADGE_ICON_SECRET] = "secret",   [AFFRAY_BADGE_ICON_FALLEN] = "fallen",
  [AFFRAY_BADGE_ICON_ESCAPED] = "escaped", [AFFRAY_BADGE_ICON_CONDITION] = "condition",
  [AFFRAY_BADGE_ICON_PLACE] = "place",     [AFFRAY_BADGE_ICON_AID] = "aid",
};

/* An RsvgHandle is not thread-safe, so each thread caches its own, by resource and color. */
static RsvgHandle *
get_handle (const char *directory, const char *name, AffrayColor color)
{
  static GPrivate key = G_PRIVATE_INIT ((GDestroyNotify) g_hash_table_unref);
  g_autofree char *style =
      g_strdup_printf ("svg { color: rgb(%.0f, %.0f, %.0f); } /* %s/%s */", color.red * 255,
                       color.green * 255, color.blue * 255, directory, name);
  RsvgHandle *handle;

  if (g_private_get (&key) == nullptr)
    g_private_set (&key, g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_object_unref));

  handle = g_hash_table_lookup (g_private_get (&key), style);
  if (handle == nullptr)
    {
      g_autofree char *path = g_strdup_printf (RESOURCE_PATH "/%s/%s.svg", directory, name);
      g_autoptr (GBytes) svg =
          g_resources_lookup_data (path, G_RESOURCE_LOOKUP_FLAGS_NONE, nullptr);

      g_assert (svg != nullptr);
      handle = rsvg_handle_new_from_data (g_bytes_get_data (svg, nullptr), g_bytes_get_size (svg),
                                          nullptr);
      rsvg_handle_set_stylesheet (handle, (const guint8 *) style, strlen (style), nullptr);
      g_hash_table_insert (g_private_get (&key), g_steal_pointer (&style), handle);
    }

  return handle;
}

static void
paint_svg (gconstpointer parameters, cairo_t *cr)
{
  const SvgParameters *svg = parameters;

  rsvg_handle_render_document (
      svg->handle, cr,
      &(RsvgRectangle){ -svg->radius, -svg->radius, 2 * svg->radius, 2 * svg->radius }, nullptr);
}

static void
render_svg (cairo_t *cr, RsvgHandle *handle, double radius)
{
  affray_pdf_form_paint (cr, affray_rect_around ((AffrayPoint){}, radius), paint_svg,
                         g_bytes_new (&(SvgParameters){ handle, radius }, sizeof (SvgParameters)));
}

void
affray_draw_emblem (cairo_t *cr, const AffrayEmblem *emblem, double radius, AffrayColor color)
{
  render_svg (cr, get_handle ("emblems", emblem->id, color), radius);
}

void
affray_draw_badge_icon (cairo_t *cr, AffrayBadgeIcon icon, double radius, AffrayColor color)
{
  render_svg (cr, get_handle ("marks", badge_icon_names[icon], color), radius);
}

static cairo_surface_t *
create_surface_from_pixbuf (GdkPixbuf *pixbuf)
{
  int width = gdk_pixbuf_get_width (pixbuf);
  int height = gdk_pixbuf_get_height (pixbuf);
  int n_channels = gdk_pixbuf_get_n_channels (pixbuf);
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, width, height);

  for (int y = 0; y < height; y++)
    {
      const guint8 *source =
          gdk_pixbuf_read_pixels (pixbuf) + y * gdk_pixbuf_get_rowstride (pixbuf);
      guint32 *destination = (guint32 *) (cairo_image_surface_get_data (surface) +
                                          y * cairo_image_surface_get_stride (surface));

      for (int x = 0; x < width; x++, source += n_channels)
        {
          guint32 alpha = n_channels == 4 ? source[3] : 255;

          destination[x] = alpha << 24 | source[0] * alpha / 255 << 16 |
                           source[1] * alpha / 255 << 8 | source[2] * alpha / 255;
        }
    }

  cairo_surface_mark_dirty (surface);

  return surface;
}

bool
affray_draw_portrait (cairo_t *cr, const AffrayPortrait *portrait, double radius)
{
  g_autoptr (GdkPixbuf) pixbuf = affray_portrait_decode (portrait);
  char *id;
  cairo_surface_t *surface;
  double scale;

  if (pixbuf == nullptr)
    return false;

  /* With a unique id, a PDF stores the image once however often it is drawn. */
  surface = create_surface_from_pixbuf (pixbuf);
  id = g_strdup (affray_portrait_get_id (portrait));
  cairo_surface_set_mime_data (surface, CAIRO_MIME_TYPE_UNIQUE_ID, (guchar *) id, strlen (id),
                               g_free, id);
  scale = 2 * radius / MIN (gdk_pixbuf_get_width (pixbuf), gdk_pixbuf_get_height (pixbuf));

  cairo_save (cr);
  cairo_clip (cr);
  cairo_scale (cr, scale, scale);
  cairo_set_source_surface (cr, surface, -gdk_pixbuf_get_width (pixbuf) / 2.0,
                            -gdk_pixbuf_get_height (pixbuf) / 2.0);
  cairo_paint (cr);
  cairo_restore (cr);
  cairo_surface_destroy (surface);

  return true;
}
