/* Printouts as files and images. Any thread may call these. */

#pragma once

#include "print/printout.h"

typedef enum
{
  AFFRAY_FORMAT_PDF,
  AFFRAY_FORMAT_SVG,
  AFFRAY_FORMAT_PNG,
} AffrayFormat;

constexpr int AFFRAY_N_FORMATS = 3;

/* "pdf", without a dot. */
const char *affray_format_get_suffix (AffrayFormat format);
/* Every layout can be a PDF. A snapshot or a panel can also be an image. */
bool affray_format_supports_layout (AffrayFormat format, AffrayLayout layout);
/* Whether @name ends in the suffix of a known file type, as "board.jpg" does and
 * "Session 3. The ford" does not. */
bool affray_format_is_specified (const char *name);
/* Finds the format that a file's name asks for, and checks that it suits the layout. */
[[nodiscard]] bool affray_format_choose (const char *name, AffrayLayout layout,
                                         AffrayFormat *format, GError **error);

/* @options: its `endless` is ignored, and follows the format
 * @progress: (nullable)
 * @error: as for affray_printout_new()
 * Returns: (transfer full) (nullable): the file's contents */
[[nodiscard]] GBytes *affray_export_to_bytes (const AffrayBattleRecord *record,
                                              const AffrayPrintOptions *options,
                                              AffrayFormat format, AffrayProgress *progress,
                                              GError **error);

/* @scale: pixels a point
 * Returns: (transfer full): a page on white, as %CAIRO_FORMAT_ARGB32 */
cairo_surface_t *affray_export_render_page (AffrayPrintout *printout, guint index, double scale);
