/* AffrayCallout: a frame around a mark, and a box nearby that explains it. */

#pragma once

#include "scene/draw.h"
#include "scene/marks.h"

typedef struct
{
  char *text;
  PangoLayout *layout;
  AffrayRect target, box; /* in the scene's coordinates */
  double font_size;
} AffrayCallout;

/* Places the box as near to @area as it can be without covering a figure.
 * Returns: (transfer full) */
AffrayCallout *affray_callout_new (const AffrayScene *scene, const AffrayMarkArea *area);
/* @scene: shows state @state_index of @history
 * Returns: (transfer full) (nullable): a callout for the first occurrence of @mark, if any */
AffrayCallout *affray_callout_new_for_mark (const AffrayScene *scene, AffrayHistory *history,
                                            guint state_index, AffrayMark mark);
void affray_callout_free (AffrayCallout *self);

AffrayRect affray_callout_get_bounds (const AffrayCallout *self);
void affray_callout_paint (const AffrayCallout *self, cairo_t *cr, const AffrayPalette *palette);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (AffrayCallout, affray_callout_free)
