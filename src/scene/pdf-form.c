#include "scene/pdf-form.h"

#include <math.h>
#include <string.h>

/* A recording has integer bounds and 8 fractional bits, so the drawing is scaled up in it. */
constexpr double RECORDING_SCALE = 8;

static const cairo_user_data_key_t recordings_key;

/* Returns: (transfer none) (nullable) (element-type GBytes cairo_surface_t): the recordings by
 * their parameters, or %NULL if @target is neither a PDF nor one of its recordings */
static GHashTable *
get_recordings (cairo_surface_t *target)
{
  if (cairo_surface_get_type (target) == CAIRO_SURFACE_TYPE_PDF &&
      cairo_surface_get_user_data (target, &recordings_key) == nullptr)
    cairo_surface_set_user_data (target, &recordings_key,
                                 g_hash_table_new_full (g_bytes_hash, g_bytes_equal,
                                                        (GDestroyNotify) g_bytes_unref,
                                                        (GDestroyNotify) cairo_surface_destroy),
                                 (cairo_destroy_func_t) g_hash_table_unref);

  return cairo_surface_get_user_data (target, &recordings_key);
}

/* Returns: (transfer none): a new member of @recordings */
static cairo_surface_t *
add_recording (GHashTable *recordings, AffrayRect bounds, AffrayFormPaintFunc paint,
               GBytes *parameters)
{
  cairo_surface_t *recording = cairo_recording_surface_create (
      CAIRO_CONTENT_COLOR_ALPHA, &(cairo_rectangle_t){ 0, 0, ceil (bounds.width * RECORDING_SCALE),
                                                       ceil (bounds.height * RECORDING_SCALE) });
  char *id = g_strdup_printf ("form %u", g_hash_table_size (recordings));
  cairo_t *cr = cairo_create (recording);

  g_hash_table_insert (recordings, g_bytes_ref (parameters), recording);
  cairo_surface_set_user_data (recording, &recordings_key, recordings, nullptr);
  cairo_surface_set_mime_data (recording, CAIRO_MIME_TYPE_UNIQUE_ID, (guchar *) id, strlen (id),
                               g_free, id);
  cairo_scale (cr, RECORDING_SCALE, RECORDING_SCALE);
  cairo_translate (cr, -bounds.x, -bounds.y);
  paint (g_bytes_get_data (parameters, nullptr), cr);
  cairo_destroy (cr);

  return recording;
}

void
affray_pdf_form_paint (cairo_t *cr, AffrayRect bounds, AffrayFormPaintFunc paint,
                       GBytes *parameters)
{
  g_autoptr (GBytes) owned_parameters = parameters;
  GHashTable *recordings = get_recordings (cairo_get_target (cr));

  if (recordings == nullptr)
    {
      paint (g_bytes_get_data (parameters, nullptr), cr);
      return;
    }

  cairo_surface_t *recording = g_hash_table_lookup (recordings, parameters);

  if (recording == nullptr)
    recording = add_recording (recordings, bounds, paint, parameters);

  cairo_save (cr);
  cairo_translate (cr, bounds.x, bounds.y);
  cairo_scale (cr, 1 / RECORDING_SCALE, 1 / RECORDING_SCALE);
  cairo_set_source_surface (cr, recording, 0, 0);
  cairo_paint (cr);
  cairo_restore (cr);
}
