/* Painters for the parts of a scene. Printing paints a whole scene at once; the board caches
 * each part separately. Each `_bounds` function returns the area that its painter may modify. */

#pragma once

#include "scene/draw.h"

typedef enum
{
  AFFRAY_RING_NONE,
  AFFRAY_RING_TURN,
  AFFRAY_RING_LEGAL,   /* a target that the rules allow */
  AFFRAY_RING_CHOSEN,  /* the target under the grabbed figure, or a highlighted figure */
  AFFRAY_RING_REFUSED, /* the same, when the rules do not allow it */
  AFFRAY_RING_STRUCK,  /* the target of a blow whose result is not yet known */
  AFFRAY_RING_HOME,    /* the origin of a grabbed figure */
  AFFRAY_RING_FOCUS,
} AffrayRing;

/* paint-figure.c and paint-label.c */

/* Paints its token, turn ring, badges and label, at its position in the scene. The other painters
 * paint around the origin. */
void affray_paint_figure (cairo_t *cr, const AffrayPalette *palette,
                          const AffrayFigureLayout *figure_layout);
/* Paints the base with its emblem, portrait or initials. Reads the figure data, color, radius
 * and orientation of @appearance. */
void affray_paint_token (cairo_t *cr, const AffrayPalette *palette,
                         const AffrayFigureAppearance *appearance);
/* Paints only the emblem or initials. */
void affray_paint_emblem (cairo_t *cr, const AffraySideColors *side_colors,
                          const AffrayFigureAppearance *appearance);
/* Paints the badge icons, the strike rank and the hit point ring. */
void affray_paint_badges (cairo_t *cr, const AffrayPalette *palette,
                          const AffrayFigureAppearance *appearance);
/* Paints the name, hit points, conditions and pips. */
void affray_paint_label (cairo_t *cr, const AffrayPalette *palette,
                         const AffrayFigureAppearance *appearance);
void affray_paint_ring (cairo_t *cr, const AffrayPalette *palette,
                        const AffrayFigureAppearance *appearance, AffrayRing ring);
/* Paints the frame behind a selected token. */
void affray_paint_selection (cairo_t *cr, const AffrayPalette *palette,
                             const AffrayFigureAppearance *appearance);

/* Covers its rings and its label, in the scene's coordinates. */
AffrayRect affray_get_figure_bounds (const AffrayFigureLayout *figure_layout);
/* Covers the badges and every ring. */
AffrayRect affray_get_ring_bounds (const AffrayFigureAppearance *appearance);
AffrayRect affray_get_label_bounds (const AffrayFigureAppearance *appearance);
/* The space for the text of its label. */
AffrayRect affray_get_name_bounds (const AffrayFigureAppearance *appearance);

/* In each of these, a part that the figure lacks has a width of 0. */
typedef struct
{
  AffrayRect badge, secondary_badge, strike_ranks, hit_count, health_ring;
} AffrayBadgeBounds;

typedef struct
{
  AffrayRect name, hit_points, conditions, pips;
  AffrayRect secret_icon; /* of the first secret part */
} AffrayLabelParts;

AffrayBadgeBounds affray_get_badge_bounds (const AffrayFigureAppearance *appearance);
AffrayLabelParts affray_get_label_parts (const AffrayFigureAppearance *appearance);

/* paint-table.c */

/* In the scene's coordinates. */
void affray_paint_row_background (cairo_t *cr, const AffrayPalette *palette,
                                  const AffrayScene *scene, const AffrayRowBackground *background);
void affray_paint_row_label (cairo_t *cr, const AffrayPalette *palette, const AffrayScene *scene,
                             const AffrayRowBackground *background);
void affray_paint_midline (cairo_t *cr, const AffrayPalette *palette, const AffrayScene *scene,
                           double y);
void affray_paint_slot (cairo_t *cr, const AffrayPalette *palette, const AffraySlotLayout *slot,
                        AffrayRing ring);
/* Around the plate's origin. */
void affray_paint_plate (cairo_t *cr, const AffrayPalette *palette, const AffrayPlate *plate);
/* Both are in the coordinates of the plate's scene. */
void affray_paint_plate_in_scene (cairo_t *cr, const AffrayPalette *palette,
                                  const AffrayPlate *plate);
AffrayRect affray_plate_get_scene_bounds (const AffrayPlate *plate);
AffrayRect affray_plate_get_bounds (const AffrayPlate *plate);
AffrayRect affray_plate_get_number_bounds (const AffrayPlate *plate);

/* Paints all of @scene except the ground and the slots. */
void affray_paint_scene (cairo_t *cr, const AffrayPalette *palette, const AffrayScene *scene);
/* Paints the part of @scene between two of its page breaks, @top and @bottom. */
void affray_paint_scene_part (cairo_t *cr, const AffrayPalette *palette, const AffrayScene *scene,
                              double top, double bottom);

/* The middle of the connector between two figures of one rank, in the scene's coordinates. */
AffrayPoint affray_get_connector_midpoint (const AffrayFigureLayout *member,
                                           const AffrayFigureLayout *center);
