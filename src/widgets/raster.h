/* Converts a drawing into render nodes that are cheap to redraw. */

#pragma once

#include <gtk/gtk.h>

/* Rasterizes the Cairo node @content. The parts of a large drawing that have one color become color
 * nodes.
 * @width, @height: in device pixels
 * @scale: device pixels per unit of @content
 * @use_textures: whether bitmaps become texture nodes, which the GPU renderers cache, or Cairo
 *   nodes; the Cairo renderer would convert a texture's pixels in every frame
 * Returns: (transfer full) (nullable): %NULL if @content is transparent */
GskRenderNode *affray_rasterize_node (GskRenderNode *content, int width, int height, double scale,
                                      bool use_textures);
