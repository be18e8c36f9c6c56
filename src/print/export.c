#include "config.h"

#include "print/export.h"

#include <cairo-pdf.h>
#include <cairo-svg.h>
#include <glib/gi18n.h>
#include <math.h>
#include <png.h>

/* 216 dpi. */
constexpr double PNG_PIXELS_PER_POINT = 3.0;
/* In points. Cairo's bitmaps end at 32,767 pixels. */
constexpr double MAX_IMAGE_HEIGHT = 10000.0;
/* The fraction of an export's progress that layout accounts for. */
constexpr double LAYOUT_PROGRESS_FRACTION = 0.15;

const char *
affray_format_get_suffix (AffrayFormat format)
{
  static const char *const suffixes[AFFRAY_N_FORMATS] = { "pdf", "svg", "png" };

  return suffixes[format];
}

bool
affray_format_supports_layout (AffrayFormat format, AffrayLayout layout)
{
  return format == AFFRAY_FORMAT_PDF || layout == AFFRAY_LAYOUT_SNAPSHOT ||
         layout == AFFRAY_LAYOUT_PANEL;
}

bool
affray_format_is_specified (const char *name)
{
  const char *dot = strrchr (name, '.');
  g_autofree char *sample_name = nullptr;
  g_autofree char *content_type = nullptr;
  AffrayFormat format;

  if (affray_format_choose (name, AFFRAY_LAYOUT_SNAPSHOT, &format, nullptr))
    return true;

  /* The MIME database takes "Session 3.1" for a man page, and "Plan.c" for source code. */
  if (dot == nullptr || !g_regex_match_simple ("^\\.[[:alpha:]][[:alnum:]]+$", dot, G_REGEX_RAW, 0))
    return false;

  sample_name = g_strconcat ("file", dot, nullptr);
  content_type = g_content_type_guess (sample_name, nullptr, 0, nullptr);

  return !g_content_type_is_unknown (content_type);
}

bool
affray_format_choose (const char *name, AffrayLayout layout, AffrayFormat *format, GError **error)
{
  const char *dot = strrchr (name, '.');

  for (*format = 0; dot != nullptr && *format < AFFRAY_N_FORMATS; (*format)++)
    if (g_ascii_strcasecmp (dot + 1, affray_format_get_suffix (*format)) == 0 &&
        affray_format_supports_layout (*format, layout))
      return true;

  g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_INVALID_FILENAME,
                       affray_format_supports_layout (AFFRAY_FORMAT_PNG, layout)
                           ? _ ("The file’s name must end in .pdf, .svg or .png.")
                           : _ ("This layout has pages, so the file’s name must end in .pdf."));

  return false;
}

static void
draw_on_white (AffrayPrintout *printout, cairo_t *cr, guint index)
{
  cairo_set_source_rgb (cr, 1, 1, 1);
  cairo_paint (cr);
  affray_printout_draw_page (printout, cr, index);
}

cairo_surface_t *
affray_export_render_page (AffrayPrintout *printout, guint index, double scale)
{
  AffrayRect bounds = affray_printout_get_bounds (printout);
  cairo_surface_t *surface = cairo_image_surface_create (
      CAIRO_FORMAT_ARGB32, ceil (bounds.width * scale), ceil (bounds.height * scale));
  cairo_t *cr = cairo_create (surface);

  cairo_scale (cr, scale, scale);
  draw_on_white (printout, cr, index);
  cairo_destroy (cr);
  cairo_surface_flush (surface);

  return surface;
}

static cairo_status_t
append_bytes (void *contents, const unsigned char *data, unsigned int length)
{
  g_string_append_len (contents, (const char *) data, length);

  return CAIRO_STATUS_SUCCESS;
}

static bool
check_status (cairo_status_t status, GError **error)
{
  if (status != CAIRO_STATUS_SUCCESS)
    g_set_error (error, AFFRAY_PRINT_ERROR, AFFRAY_PRINT_ERROR_FAILED,
                 _ ("The pages could not be drawn: %s"), cairo_status_to_string (status));

  return status == CAIRO_STATUS_SUCCESS;
}

/* @cr: (transfer full): the only owner of its surface */
static cairo_status_t
finish_surface (cairo_t *cr)
{
  cairo_status_t status = cairo_status (cr);

  cairo_surface_finish (cairo_get_target (cr));
  if (status == CAIRO_STATUS_SUCCESS)
    status = cairo_surface_status (cairo_get_target (cr));
  cairo_destroy (cr);

  return status;
}

/* @surface: (transfer full) */
static cairo_t *
create_context (cairo_surface_t *surface)
{
  cairo_t *cr = cairo_create (surface);

  cairo_surface_destroy (surface);

  return cr;
}

static bool
write_pdf (AffrayPrintout *printout, GString *contents, AffrayProgress *progress, GError **error)
{
  AffrayRect bounds = affray_printout_get_bounds (printout);
  cairo_t *cr = create_context (
      cairo_pdf_surface_create_for_stream (append_bytes, contents, bounds.width, bounds.height));
  guint n_pages = affray_printout_get_n_pages (printout);

  cairo_pdf_surface_set_metadata (cairo_get_target (cr), CAIRO_PDF_METADATA_TITLE,
                                  affray_printout_get_title (printout));
  cairo_pdf_surface_set_metadata (cairo_get_target (cr), CAIRO_PDF_METADATA_CREATOR, "Affray");

  for (guint i = 0; i < n_pages; i++)
    {
      affray_printout_draw_page (printout, cr, i);
      cairo_show_page (cr);

      if (!affray_progress_report (progress, (i + 1.0) / n_pages, error))
        {
          cairo_destroy (cr);
          return false;
        }
    }

  return check_status (finish_surface (cr), error);
}

static bool
write_svg (AffrayPrintout *printout, GString *contents, GError **error)
{
  AffrayRect bounds = affray_printout_get_bounds (printout);
  cairo_t *cr = create_context (
      cairo_svg_surface_create_for_stream (append_bytes, contents, bounds.width, bounds.height));

  cairo_svg_surface_set_document_unit (cairo_get_target (cr), CAIRO_SVG_UNIT_PT);
  draw_on_white (printout, cr, 0);

  return check_status (finish_surface (cr), error);
}

/* Cairo's own writer tries every PNG filter on each row, which takes most of an export's time. */
static bool
write_png (AffrayPrintout *printout, GString *contents, GError **error)
{
  cairo_surface_t *surface = affray_export_render_page (printout, 0, PNG_PIXELS_PER_POINT);
  cairo_status_t status = cairo_surface_status (surface);
  png_image image = { .version = PNG_IMAGE_VERSION,
                      .width = cairo_image_surface_get_width (surface),
                      .height = cairo_image_surface_get_height (surface),
                      .format = G_BYTE_ORDER == G_LITTLE_ENDIAN ? PNG_FORMAT_BGRA : PNG_FORMAT_ARGB,
                      .flags = PNG_IMAGE_FLAG_FAST };
  png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX (image);

  g_string_set_size (contents, size);
  if (status == CAIRO_STATUS_SUCCESS &&
      !png_image_write_to_memory (&image, contents->str, &size, false,
                                  cairo_image_surface_get_data (surface),
                                  cairo_image_surface_get_stride (surface), nullptr))
    status = CAIRO_STATUS_PNG_ERROR;
  g_string_truncate (contents, size);
  cairo_surface_destroy (surface);

  return check_status (status, error);
}

GBytes *
affray_export_to_bytes (const AffrayBattleRecord *record, const AffrayPrintOptions *options,
                        AffrayFormat format, AffrayProgress *progress, GError **error)
{
  AffrayPrintOptions format_options = *options;
  g_autoptr (AffrayPrintout) printout = nullptr;
  g_autoptr (GString) contents = g_string_new (nullptr);
  bool success = false;

  g_return_val_if_fail (affray_format_supports_layout (format, options->layout), nullptr);

  format_options.endless = format != AFFRAY_FORMAT_PDF;
  affray_progress_begin_phase (progress, LAYOUT_PROGRESS_FRACTION);
  printout = affray_printout_new (record, &format_options, progress, error);
  if (printout == nullptr)
    return nullptr;

  affray_progress_begin_phase (progress, 1);
  if (format == AFFRAY_FORMAT_PDF)
    success = write_pdf (printout, contents, progress, error);
  else if (affray_printout_get_bounds (printout).height > MAX_IMAGE_HEIGHT)
    g_set_error (error, AFFRAY_PRINT_ERROR, AFFRAY_PRINT_ERROR_SIZE,
                 _ ("This is too much for one image. Export it as a PDF instead."));
  else if (format == AFFRAY_FORMAT_SVG)
    success = write_svg (printout, contents, error);
  else
    success = write_png (printout, contents, error);

  if (!success || !affray_progress_report (progress, 1, error))
    return nullptr;

  return g_string_free_to_bytes (g_steal_pointer (&contents));
}
