/* A drawing that a PDF stores once, as a form XObject, however often it is drawn. */

#pragma once

#include "scene/geometry.h"

#include <cairo.h>

typedef void (*AffrayFormPaintFunc) (gconstpointer parameters, cairo_t *cr);

/* Calls @paint, unless @cr draws on a PDF that has a form for equal @parameters.
 * @bounds: the area that @paint covers
 * @parameters: (transfer full): all that the drawing depends on. A PDF keeps them until it is
 *   destroyed, so they must own whatever they point to that may be freed before. */
void affray_pdf_form_paint (cairo_t *cr, AffrayRect bounds, AffrayFormPaintFunc paint,
                            GBytes *parameters);
