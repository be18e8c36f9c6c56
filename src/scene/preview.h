/* The preview of a drop: marks on the current scene, and an inset with the resulting scene. */

#pragma once

#include "scene/arrow.h"

typedef struct
{
  GArray *arrows; /* (element-type AffrayArrow): in the current scene's coordinates */

  /* (nullable): the scene after the move, with the current scene's options. It is %NULL if the move
   * changes nobody's position or opponents. */
  AffrayScene *result;
  AffrayRect crop;  /* the part of @result that the inset shows */
  AffrayRect inset; /* the inset's frame, in the current scene's coordinates */
  double zoom;      /* from @crop to the inset */
} AffrayPreview;

/* Where the token of @figure is drawn while it is dragged over @target: beside it, never over it.
 */
AffrayPoint affray_scene_get_dock (const AffrayScene *scene, AffrayFigureId figure,
                                   AffrayFigureId target);

/* Lists the figures that the steps of @transition name, and their opponents afterwards. */
void affray_preview_list_figures (const AffrayTransition *transition, AffrayFigureList *out);

/* @transition: a dry run from the position of @scene
 * @origin: the center of the actor's token as it is drawn, which may be its dock
 * Returns: (transfer full) */
AffrayPreview *affray_preview_new (const AffrayScene *scene, const AffrayTransition *transition,
                                   AffrayPoint origin);
/* The same for several moves in sequence. Only the inset shows whom they displace.
 * @transitions: (element-type AffrayTransition): attacks, shots or aid
 * @origin: the center of the token of @dragged_figure
 * Returns: (transfer full) */
AffrayPreview *affray_preview_new_for_group (const AffrayScene *scene, const GPtrArray *transitions,
                                             AffrayFigureId dragged_figure, AffrayPoint origin);
void affray_preview_free (AffrayPreview *self);

/* Paints the inset, which needs a result, in the current scene's coordinates. */
void affray_preview_paint_inset (const AffrayPreview *self, cairo_t *cr,
                                 const AffrayPalette *palette);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (AffrayPreview, affray_preview_free)
