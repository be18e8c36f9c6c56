/* AffrayCachedArea: a GtkDrawingArea that calls its draw function only after a resize, a change of
 * scale or affray_cached_area_invalidate(). In between it reuses a bitmap with the surface's real,
 * possibly fractional, scale: a Cairo node under the Cairo renderer, else a texture node. */

#pragma once

#include <gtk/gtk.h>

#define AFFRAY_TYPE_CACHED_AREA (affray_cached_area_get_type ())
G_DECLARE_DERIVABLE_TYPE (AffrayCachedArea, affray_cached_area, AFFRAY, CACHED_AREA, GtkDrawingArea)

struct _AffrayCachedAreaClass
{
  GtkDrawingAreaClass parent_class;
};

/* Discards the bitmap. Call it in place of gtk_widget_queue_draw() when the content changes. */
void affray_cached_area_invalidate (AffrayCachedArea *self);
