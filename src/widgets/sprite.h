/* AffraySprite: a cached drawing that its parent positions by an allocation transform, so moving it
 * repaints nothing. It is not a pointer target unless its can-target property is set. Its own
 * children must be sprites, which it draws above its content. */

#pragma once

#include "scene/geometry.h"
#include "scene/palette.h"
#include "widgets/cached-area.h"

#define AFFRAY_TYPE_SPRITE (affray_sprite_get_type ())
G_DECLARE_DERIVABLE_TYPE (AffraySprite, affray_sprite, AFFRAY, SPRITE, AffrayCachedArea)

struct _AffraySpriteClass
{
  AffrayCachedAreaClass parent_class;
};

/* The stacking order of a parent's sprites, from the bottom. GTK compares render nodes by their
 * index, so adding or hiding a sprite redraws those above it. The most short-lived are therefore on
 * top. */
typedef enum
{
  AFFRAY_LAYER_GROUND,
  AFFRAY_LAYER_PLATES,
  AFFRAY_LAYER_TRACES,
  AFFRAY_LAYER_LABELS,
  AFFRAY_LAYER_TOKENS,
  AFFRAY_LAYER_SLOTS,
  AFFRAY_LAYER_GRABBED,
  AFFRAY_LAYER_HINTS,
  AFFRAY_LAYER_OVERLAYS,
} AffrayLayer;

typedef struct
{
  AffrayPoint position; /* of the sprite's origin, in the parent's coordinates */
  double scale;
  double opacity;
} AffrayTransform;

typedef void (*AffrayPaintFunc) (gconstpointer data, cairo_t *cr, const AffrayPalette *palette);

typedef struct
{
  AffrayRect bounds; /* the area that @paint covers, relative to the sprite's origin */
  const AffrayPalette *palette;
  AffrayPaintFunc paint;
  gpointer data;
  GDestroyNotify free_data; /* (nullable) */
} AffraySpriteContent;

/* Returns: (transfer none): a child of @parent at @position, with no content */
AffraySprite *affray_sprite_new (GtkWidget *parent, AffrayLayer layer, AffrayPoint position);
/* Makes the sprite a child of @parent, stacked by @layer and then by @index. */
void affray_sprite_stack (AffraySprite *self, GtkWidget *parent, AffrayLayer layer, int index);
/* Returns: (transfer none): zeroed until it is first set */
const AffraySpriteContent *affray_sprite_get_content (AffraySprite *self);
/* Replaces the content, which is painted in the next frame. */
void affray_sprite_set_content (AffraySprite *self, AffraySpriteContent content);

/* Sets a factor for the opacity of every transform. The default is 1. */
void affray_sprite_set_alpha (AffraySprite *self, double alpha);

/* The transform in the current frame. */
AffrayTransform affray_sprite_get_transform (AffraySprite *self);
/* Animates from the current transform to @target.
 * @arc: the offset from the straight path at half time
 * @duration_ms: 0 applies @target at once */
void affray_sprite_animate (AffraySprite *self, AffrayTransform target, AffrayPoint arc,
                            guint duration_ms);
/* Changes the destination of the running animation, or else moves at once. */
void affray_sprite_follow_point (AffraySprite *self, AffrayPoint position);
/* Animates to @target and then unparents the sprite, which drops the parent's reference. */
void affray_sprite_remove (AffraySprite *self, AffrayTransform target, guint duration_ms);

/* Allocates each sprite of @parent, with its origin on a device pixel. Call it in size_allocate. */
void affray_sprite_allocate_children (GtkWidget *parent);

static inline AffrayTransform
affray_transform_at (AffrayPoint position)
{
  return (AffrayTransform) { position, 1, 1 };
}
