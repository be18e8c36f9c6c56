#include "widgets/sprite.h"

#include "widgets/children.h"
#include "widgets/compat.h"

#include <adwaita.h>
#include <math.h>

typedef struct
{
  AffrayLayer layer;
  int index;
  AffraySpriteContent content; /* with bounds in whole units */

  AffrayTransform start, target, current;
  AffrayPoint arc;
  double alpha;
  AdwAnimation *animation; /* (nullable): created for the first animation */
} AffraySpritePrivate;

/* Maps the parent's coordinates to device pixels. */
typedef struct
{
  AffrayPoint offset; /* of the parent within the surface */
  double scale;
} PixelGrid;

G_DEFINE_TYPE_WITH_PRIVATE (AffraySprite, affray_sprite, AFFRAY_TYPE_CACHED_AREA)

static AffraySpritePrivate *
get_private (AffraySprite *self)
{
  return affray_sprite_get_instance_private (self);
}

static void
clear_content (AffraySprite *self)
{
  AffraySpriteContent *content = &get_private (self)->content;

  if (content->free_data != nullptr)
    content->free_data (content->data);
  *content = (AffraySpriteContent){};
}

static void
draw_content (GtkDrawingArea *area, cairo_t *cr, int, int, gpointer)
{
  const AffraySpriteContent *content = &get_private (AFFRAY_SPRITE (area))->content;

  cairo_translate (cr, -content->bounds.x, -content->bounds.y);
  content->paint (content->data, cr, content->palette);
}

static void
affray_sprite_dispose (GObject *object)
{
  affray_widget_unparent_children (GTK_WIDGET (object));
  clear_content (AFFRAY_SPRITE (object));
  g_clear_object (&get_private (AFFRAY_SPRITE (object))->animation);

  G_OBJECT_CLASS (affray_sprite_parent_class)->dispose (object);
}

static void
affray_sprite_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  GTK_WIDGET_CLASS (affray_sprite_parent_class)->size_allocate (widget, width, height, baseline);

  if (gtk_widget_get_first_child (widget) != nullptr)
    affray_sprite_allocate_children (widget);
}

static void
affray_sprite_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  GTK_WIDGET_CLASS (affray_sprite_parent_class)->snapshot (widget, snapshot);

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != nullptr;
       child = gtk_widget_get_next_sibling (child))
    gtk_widget_snapshot_child (widget, child, snapshot);
}

static void
affray_sprite_class_init (AffraySpriteClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = affray_sprite_dispose;
  GTK_WIDGET_CLASS (klass)->size_allocate = affray_sprite_size_allocate;
  GTK_WIDGET_CLASS (klass)->snapshot = affray_sprite_snapshot;
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
affray_sprite_init (AffraySprite *self)
{
  get_private (self)->current = affray_transform_at ((AffrayPoint){});
  get_private (self)->alpha = 1;
  gtk_widget_set_can_target (GTK_WIDGET (self), false);
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self), draw_content, nullptr, nullptr);
}

static PixelGrid
get_pixel_grid (GtkWidget *parent)
{
  GtkNative *native = gtk_widget_get_native (parent);
  GdkSurface *surface = gtk_native_get_surface (native);
  PixelGrid grid = { .scale = surface != nullptr ? affray_compat_get_surface_scale (surface) : 1 };
  graphene_point_t origin;

  gtk_native_get_surface_transform (native, &grid.offset.x, &grid.offset.y);
  if (gtk_widget_compute_point (parent, GTK_WIDGET (native), graphene_point_zero (), &origin))
    grid.offset = (AffrayPoint){ grid.offset.x + origin.x, grid.offset.y + origin.y };

  return grid;
}

static void
allocate_sprite (AffraySprite *self, PixelGrid grid)
{
  const AffrayRect *bounds = &get_private (self)->content.bounds;
  const AffrayTransform *current = &get_private (self)->current;
  double x = grid.offset.x + current->position.x + bounds->x * current->scale;
  double y = grid.offset.y + current->position.y + bounds->y * current->scale;
  /* On whole device pixels the bitmap is copied, which is sharper and faster than resampling. */
  graphene_point_t corner = { round (x * grid.scale) / grid.scale - grid.offset.x,
                              round (y * grid.scale) / grid.scale - grid.offset.y };

  gtk_widget_measure (GTK_WIDGET (self), GTK_ORIENTATION_HORIZONTAL, -1, nullptr, nullptr, nullptr,
                      nullptr);
  gtk_widget_allocate (GTK_WIDGET (self), bounds->width, bounds->height, -1,
                       gsk_transform_scale (gsk_transform_translate (nullptr, &corner),
                                            current->scale, current->scale));
}

/* A sprite affects no other widget's layout, so a mapped one does not make the window relayout. */
static void
update_allocation (AffraySprite *self)
{
  GtkWidget *parent = gtk_widget_get_parent (GTK_WIDGET (self));

  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    allocate_sprite (self, get_pixel_grid (parent));
  else if (parent != nullptr)
    gtk_widget_queue_allocate (parent);
}

static double
interpolate_value (double start, double end, double progress)
{
  return start + (end - start) * progress;
}

static void
set_progress (double progress, AffraySprite *self)
{
  AffraySpritePrivate *priv = get_private (self);
  double arc = 4 * progress * (1 - progress);

  priv->current = (AffrayTransform){
    { interpolate_value (priv->start.position.x, priv->target.position.x, progress) +
          priv->arc.x * arc,
      interpolate_value (priv->start.position.y, priv->target.position.y, progress) +
          priv->arc.y * arc },
    interpolate_value (priv->start.scale, priv->target.scale, progress),
    interpolate_value (priv->start.opacity, priv->target.opacity, progress),
  };
  gtk_widget_set_opacity (GTK_WIDGET (self), priv->alpha * priv->current.opacity);
  update_allocation (self);
}

static bool
is_animating (AffraySprite *self)
{
  AdwAnimation *animation = get_private (self)->animation;

  return animation != nullptr && adw_animation_get_state (animation) == ADW_ANIMATION_PLAYING;
}

void
affray_sprite_animate (AffraySprite *self, AffrayTransform target, AffrayPoint arc,
                       guint duration_ms)
{
  AffraySpritePrivate *priv = get_private (self);

  if (is_animating (self))
    adw_animation_pause (priv->animation);

  priv->start = priv->current;
  priv->target = target;
  priv->arc = arc;

  if (affray_point_equal (priv->start.position, target.position) &&
      priv->start.scale == target.scale && priv->start.opacity == target.opacity && arc.x == 0 &&
      arc.y == 0)
    return;

  if (duration_ms == 0)
    {
      set_progress (1, self);
      return;
    }

  if (priv->animation == nullptr)
    {
      priv->animation = adw_timed_animation_new (
          GTK_WIDGET (self), 0, 1, duration_ms,
          adw_callback_animation_target_new ((AdwAnimationTargetFunc) set_progress, self, nullptr));
      adw_timed_animation_set_easing (ADW_TIMED_ANIMATION (priv->animation), ADW_EASE_IN_OUT_SINE);
    }

  adw_timed_animation_set_duration (ADW_TIMED_ANIMATION (priv->animation), duration_ms);
  adw_animation_play (priv->animation);
}

void
affray_sprite_follow_point (AffraySprite *self, AffrayPoint position)
{
  if (is_animating (self))
    get_private (self)->target.position = position;
  else
    affray_sprite_animate (self, affray_transform_at (position), (AffrayPoint){}, 0);
}

void
affray_sprite_remove (AffraySprite *self, AffrayTransform target, guint duration_ms)
{
  affray_sprite_animate (self, target, (AffrayPoint){}, duration_ms);

  if (is_animating (self))
    g_signal_connect_object (get_private (self)->animation, "done",
                             G_CALLBACK (gtk_widget_unparent), self, G_CONNECT_SWAPPED);
  else
    gtk_widget_unparent (GTK_WIDGET (self));
}

void
affray_sprite_set_alpha (AffraySprite *self, double alpha)
{
  get_private (self)->alpha = alpha;
  gtk_widget_set_opacity (GTK_WIDGET (self), alpha * get_private (self)->current.opacity);
}

AffrayTransform
affray_sprite_get_transform (AffraySprite *self)
{
  return get_private (self)->current;
}

static bool
is_stacked_above (GtkWidget *widget, AffrayLayer layer, int index)
{
  const AffraySpritePrivate *priv =
      AFFRAY_IS_SPRITE (widget) ? get_private (AFFRAY_SPRITE (widget)) : nullptr;

  /* Any other child, such as a popover, is on top. */
  if (priv == nullptr)
    return true;

  return priv->layer > layer || (priv->layer == layer && priv->index > index);
}

void
affray_sprite_stack (AffraySprite *self, GtkWidget *parent, AffrayLayer layer, int index)
{
  AffraySpritePrivate *priv = get_private (self);
  GtkWidget *widget = GTK_WIDGET (self);
  GtkWidget *previous = gtk_widget_get_last_child (parent);

  if (gtk_widget_get_parent (widget) == parent && priv->layer == layer && priv->index == index)
    return;

  while (previous != nullptr && (previous == widget || is_stacked_above (previous, layer, index)))
    previous = gtk_widget_get_prev_sibling (previous);

  priv->layer = layer;
  priv->index = index;
  gtk_widget_insert_after (widget, parent, previous);
  update_allocation (self);
}

AffraySprite *
affray_sprite_new (GtkWidget *parent, AffrayLayer layer, AffrayPoint position)
{
  AffraySprite *self = g_object_new (AFFRAY_TYPE_SPRITE, nullptr);

  get_private (self)->current = affray_transform_at (position);
  affray_sprite_stack (self, parent, layer, 0);

  return self;
}

const AffraySpriteContent *
affray_sprite_get_content (AffraySprite *self)
{
  return &get_private (self)->content;
}

void
affray_sprite_set_content (AffraySprite *self, AffraySpriteContent content)
{
  AffrayRect *bounds = &content.bounds;

  *bounds = (AffrayRect){ floor (bounds->x), floor (bounds->y),
                          ceil (bounds->x + bounds->width) - floor (bounds->x),
                          ceil (bounds->y + bounds->height) - floor (bounds->y) };
  clear_content (self);
  get_private (self)->content = content;
  affray_cached_area_invalidate (AFFRAY_CACHED_AREA (self));
  update_allocation (self);
}

void
affray_sprite_allocate_children (GtkWidget *parent)
{
  PixelGrid grid = get_pixel_grid (parent);

  for (GtkWidget *child = gtk_widget_get_first_child (parent); child != nullptr;
       child = gtk_widget_get_next_sibling (child))
    if (AFFRAY_IS_SPRITE (child) && gtk_widget_get_visible (child))
      allocate_sprite (AFFRAY_SPRITE (child), grid);
}
