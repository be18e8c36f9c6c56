#include "scene/ground.h"

void
affray_paint_ground (cairo_t *cr, const AffrayPalette *palette, const AffrayScene *scene)
{
  affray_draw_set_color (cr, palette->ground);
  cairo_paint (cr);

  for (guint i = 0; i < scene->rows->len; i++)
    {
      const AffrayRowBackground *band = &g_array_index (scene->rows, AffrayRowBackground, i);

      affray_paint_row_background (cr, palette, scene, band);
      if (band->label != nullptr)
        affray_paint_row_label (cr, palette, scene, band);
    }

  for (guint i = 0; i < scene->midlines->len; i++)
    affray_paint_midline (cr, palette, scene, g_array_index (scene->midlines, double, i));
}

bool
affray_scene_ground_equal (const AffrayScene *a, const AffrayScene *b)
{
  if (a->unit != b->unit || a->font_size != b->font_size || a->height != b->height ||
      a->options.width != b->options.width || a->field_width != b->field_width ||
      a->rows->len != b->rows->len || a->midlines->len != b->midlines->len)
    return false;

  for (guint i = 0; i < a->rows->len; i++)
    if (!affray_row_background_equal (&g_array_index (a->rows, AffrayRowBackground, i),
                                      &g_array_index (b->rows, AffrayRowBackground, i)))
      return false;

  for (guint i = 0; i < a->midlines->len; i++)
    if (g_array_index (a->midlines, double, i) != g_array_index (b->midlines, double, i))
      return false;

  return true;
}
