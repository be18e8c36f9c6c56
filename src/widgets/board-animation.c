/* Moves the ground, the plates and the figures from scene to scene.
 *
 * Each beat of a move is two keyframes. In the first, only the figures that the rules move go to
 * their gaps. In the second, everything closes up and recenters. */

#include "widgets/board-private.h"

#include "scene/beat.h"
#include "scene/ground.h"
#include "scene/hint.h"
#include "scene/traces.h"

#include <math.h>

/* Durations, in beats. */
constexpr double SKIP_DURATION = 1.5; /* of a figure that skips over others */
constexpr double SHOT_DURATION = 1.5;
constexpr double SETTLE_DURATION = 0.8;
constexpr double PAUSE_DURATION = 0.4; /* after a beat's figures arrive, and between two beats */

typedef struct
{
  AffrayScene *source; /* (nullable): %NULL for a keyframe that settles into @target */
  AffrayScene *target;
  AffrayTransition *transition; /* (nullable): set if @source is */
  guint beat;
  bool backwards;
} Keyframe;

/* The content of a plate's sprite. */
typedef struct
{
  AffrayScene *scene;
  const AffrayPlate *plate; /* in @scene */
} PlateContent;

static void
free_keyframe (Keyframe *keyframe)
{
  g_clear_pointer (&keyframe->source, affray_scene_unref);
  g_clear_pointer (&keyframe->transition, affray_transition_unref);
  affray_scene_unref (keyframe->target);
  g_free (keyframe);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Keyframe, free_keyframe)

static void
paint_ground (gconstpointer scene, cairo_t *cr, const AffrayPalette *palette)
{
  affray_paint_ground (cr, palette, scene);
}

static void
show_ground (AffrayBoard *self, AffrayScene *scene)
{
  const AffraySpriteContent *old = affray_sprite_get_content (self->ground);
  const AffrayPalette *palette = affray_board_get_palette (self);

  if (old->palette != palette || !affray_scene_ground_equal (old->data, scene))
    affray_sprite_set_content (self->ground,
                               (AffraySpriteContent){ { 0, 0, scene->options.width, scene->height },
                                                      palette,
                                                      paint_ground,
                                                      affray_scene_ref (scene),
                                                      (GDestroyNotify) affray_scene_unref });
}

static void
paint_plate (gconstpointer data, cairo_t *cr, const AffrayPalette *palette)
{
  affray_paint_plate (cr, palette, ((const PlateContent *) data)->plate);
}

static void
free_plate_content (gpointer data)
{
  affray_scene_unref (((PlateContent *) data)->scene);
  g_free (data);
}

static const AffrayPlate *
get_plate (AffraySprite *sprite)
{
  return ((const PlateContent *) affray_sprite_get_content (sprite)->data)->plate;
}

static void
set_plate (AffrayBoard *self, AffraySprite *sprite, AffrayScene *scene, const AffrayPlate *plate)
{
  const AffrayPalette *palette = affray_board_get_palette (self);
  PlateContent *content;

  if (affray_sprite_get_content (sprite)->palette == palette &&
      affray_plate_equal (get_plate (sprite), plate))
    return;

  content = g_new (PlateContent, 1);
  *content = (PlateContent){ affray_scene_ref (scene), plate };
  affray_sprite_set_content (sprite,
                             (AffraySpriteContent){ affray_plate_get_bounds (plate), palette,
                                                    paint_plate, content, free_plate_content });
}

/* Returns: (transfer none) (nullable): the sprite, removed from @sprites, that can show @plate */
static AffraySprite *
steal_similar_plate (GPtrArray *sprites, const AffrayPlate *plate)
{
  for (guint i = 0; i < sprites->len; i++)
    if (affray_plate_is_similar (get_plate (sprites->pdata[i]), plate))
      return g_ptr_array_steal_index (sprites, i);

  return nullptr;
}

/* A plate whose fight keeps its shape moves with it. Any other fades out, and its replacement fades
 * in. Without @settle, the first kind stays still and nothing fades in. */
static void
show_plates (AffrayBoard *self, AffrayScene *scene, bool settle, guint duration)
{
  g_autoptr (GPtrArray) obsolete = g_steal_pointer (&self->plates);

  self->plates = g_ptr_array_new ();

  for (guint i = 0; i < scene->plates->len; i++)
    {
      const AffrayPlate *plate = &g_array_index (scene->plates, AffrayPlate, i);
      AffraySprite *sprite = steal_similar_plate (obsolete, plate);

      if (sprite == nullptr && settle)
        {
          sprite = plate->style == AFFRAY_PLATE_OVERPASS
                       ? affray_sprite_new (GTK_WIDGET (self), AFFRAY_LAYER_LABELS, plate->origin)
                       : affray_sprite_new (GTK_WIDGET (self->ground), AFFRAY_LAYER_PLATES,
                                            plate->origin);
          affray_sprite_animate (sprite, (AffrayTransform){ plate->origin, 1, 0 }, (AffrayPoint){},
                                 0);
        }

      if (sprite != nullptr)
        g_ptr_array_add (self->plates, sprite);

      if (settle)
        {
          set_plate (self, sprite, scene, plate);
          affray_sprite_animate (sprite, affray_transform_at (plate->origin), (AffrayPoint){},
                                 duration);
        }
    }

  for (guint i = 0; i < obsolete->len; i++)
    affray_sprite_remove (
        obsolete->pdata[i],
        (AffrayTransform){ affray_sprite_get_transform (obsolete->pdata[i]).position, 1, 0 },
        duration / 2);
}

static void
show_figure (AffrayBoard *self, AffrayScene *scene, AffrayFigureId id, AffrayPoint arc,
             guint duration)
{
  const AffrayFigureLayout *figure_layout = affray_scene_get_figure (scene, id);

  if (figure_layout != nullptr && self->figures[id] != nullptr)
    affray_figure_widget_show (self->figures[id], scene, figure_layout->center, arc, duration);
}

/* Cross-fades to the traces of @scene, if they differ.
 * @scene: (nullable): there are none unless it shows the battle's position */
static void
show_traces (AffrayBoard *self, AffrayScene *scene, guint duration)
{
  AffrayBattle *battle = affray_session_get_battle (self->session);
  const AffrayPalette *palette = affray_board_get_palette (self);
  const AffrayTransform hidden = { .scale = 1 };
  g_autoptr (GArray) arrows = nullptr;

  if (scene != nullptr && scene->position == affray_session_get_position (self->session))
    arrows = affray_scene_list_traces (scene, affray_battle_get_history (battle),
                                       affray_battle_get_view_index (battle));

  if (self->traces != nullptr)
    {
      const AffraySpriteContent *old = affray_sprite_get_content (self->traces);

      if (arrows != nullptr && old->palette == palette && affray_arrows_equal (old->data, arrows))
        return;
      affray_sprite_remove (g_steal_pointer (&self->traces), hidden, duration / 2);
    }

  if (arrows == nullptr || arrows->len == 0)
    return;

  self->traces =
      affray_sprite_new (GTK_WIDGET (self->ground), AFFRAY_LAYER_TRACES, (AffrayPoint){});
  affray_sprite_set_content (
      self->traces, (AffraySpriteContent){ affray_arrows_get_bounds (arrows), palette,
                                           (AffrayPaintFunc) affray_arrows_paint,
                                           g_array_ref (arrows), (GDestroyNotify) g_array_unref });
  affray_sprite_animate (self->traces, hidden, (AffrayPoint){}, 0);
  affray_sprite_animate (self->traces, affray_transform_at ((AffrayPoint){}), (AffrayPoint){},
                         duration);
}

static void
show_scene (AffrayBoard *self, AffrayScene *scene, guint duration)
{
  show_ground (self, scene);
  show_traces (self, scene, duration);
  show_plates (self, scene, true, duration);
  affray_board_show_impacts (self, scene, duration);
  for (guint id = 0; id < scene->figure_count; id++)
    show_figure (self, scene, id, (AffrayPoint){}, duration);
}

/* A figure whose gap is too narrow steps back from its rank, so that it hides neither neighbor. */
static AffrayPoint
get_destination (const Keyframe *keyframe, const AffrayFigureList *movers, AffrayFigureId id)
{
  const AffrayScene *source = keyframe->source;
  AffrayFigureLayout gap = affray_beat_map_figure (keyframe->target, source, movers, id);

  for (guint other = 0; gap.midline > 0 && other < source->figure_count; other++)
    if (source->figures[other].midline == gap.midline &&
        affray_point_distance (gap.center, source->figures[other].center) <
            0.8 * (gap.appearance.radius + source->figures[other].appearance.radius) &&
        !affray_figure_list_contains (movers, other))
      return (AffrayPoint){ gap.center.x, gap.center.y + copysign (gap.appearance.radius,
                                                                   gap.lane - gap.midline) };

  return gap.center;
}

static void
launch_projectile (AffrayBoard *self, const AffrayFigureLayout *from, const AffrayFigureLayout *to,
                   const AffrayMove *move, guint duration)
{
  AffraySprite *sprite = affray_sprite_new (GTK_WIDGET (self), AFFRAY_LAYER_OVERLAYS, from->center);
  AffrayProjectile projectile = { move->kind == AFFRAY_MOVE_AID ? AFFRAY_BADGE_ICON_AID
                                  : move->spell                 ? AFFRAY_BADGE_ICON_SPELL
                                                                : AFFRAY_BADGE_ICON_MISSILE,
                                  0.42 * from->appearance.radius };

  affray_sprite_set_content (
      sprite, (AffraySpriteContent){ affray_rect_around ((AffrayPoint){}, projectile.radius),
                                     affray_board_get_palette (self),
                                     (AffrayPaintFunc) affray_projectile_paint,
                                     g_memdup2 (&projectile, sizeof projectile), g_free });
  affray_sprite_remove (sprite, affray_transform_at (to->center), duration);
}

/* Fills in the arcs for the steps of the keyframe's beat, and launches any projectile.
 * Returns: the duration that they need, in beats, or 0 if no step has an effect */
static double
add_step_effects (AffrayBoard *self, const Keyframe *keyframe, AffrayPoint arcs[])
{
  const AffrayMove *move = &keyframe->transition->move_record->move;
  const GArray *steps = keyframe->transition->outcome.steps;
  double duration = 0;

  for (guint i = 0; i < steps->len; i++)
    {
      const AffrayStep *step = &g_array_index (steps, AffrayStep, i);
      const AffrayFigureLayout *figure = affray_scene_get_figure (keyframe->source, step->figure);
      const AffrayFigureLayout *other = affray_scene_get_figure (keyframe->source, step->other);
      AffrayPoint direction;

      if (step->beat != keyframe->beat || figure == nullptr || other == nullptr)
        continue;

      direction = affray_point_move_toward (
          (AffrayPoint){},
          (AffrayPoint){ other->center.x - figure->center.x, other->center.y - figure->center.y },
          figure->appearance.radius);

      if (step->kind == AFFRAY_STEP_REGROUPED)
        {
          arcs[step->figure].y =
              copysign (2.1 * figure->appearance.radius, figure->lane - figure->midline);
          duration = SKIP_DURATION;
        }
      else if (step->kind == AFFRAY_STEP_SWITCHED)
        {
          arcs[step->figure] = (AffrayPoint){ -direction.y, direction.x };
          arcs[step->other] = (AffrayPoint){ direction.y, -direction.x };
        }
      else if (step->kind == AFFRAY_STEP_STRUCK && !keyframe->backwards)
        {
          arcs[step->figure] = (AffrayPoint){ 0.5 * direction.x, 0.5 * direction.y };
          arcs[step->other] = (AffrayPoint){ 0.2 * direction.x, 0.2 * direction.y };
          duration = 1;
        }
      else if ((move->kind == AFFRAY_MOVE_SHOOT || move->kind == AFFRAY_MOVE_AID) &&
               step->figure == move->figure && !keyframe->backwards)
        {
          duration = SHOT_DURATION;
          launch_projectile (self, figure, other, move,
                             duration * affray_board_get_beat_duration (self));
        }
    }

  return duration;
}

/* Returns: the time until the next keyframe, in beats */
static double
play_beat (AffrayBoard *self, const Keyframe *keyframe)
{
  guint beat_duration = affray_board_get_beat_duration (self);
  AffrayPoint arcs[AFFRAY_MAX_FIGURES] = {};
  double duration = add_step_effects (self, keyframe, arcs);
  AffrayFigureList movers;

  affray_beat_list_movers (keyframe->transition, keyframe->beat,
                           keyframe->backwards ? keyframe->target : keyframe->source, &movers);
  if (movers.len == 0 && duration == 0)
    return 0;

  duration = MAX (duration, 1);
  show_ground (self, keyframe->source);
  if (movers.len > 0)
    show_traces (self, nullptr, beat_duration);
  show_plates (self, keyframe->target, false, beat_duration);

  for (guint id = 0; id < keyframe->source->figure_count; id++)
    if (!affray_figure_list_contains (&movers, id))
      show_figure (self, keyframe->source, id, arcs[id], duration * beat_duration);
    else if (self->figures[id] != nullptr && keyframe->target->figures[id].visible)
      affray_figure_widget_show (self->figures[id], keyframe->target,
                                 get_destination (keyframe, &movers, id), arcs[id],
                                 duration * beat_duration);

  return duration + (movers.len > 0 ? PAUSE_DURATION : 0);
}

static void
set_busy (AffrayBoard *self, bool is_busy)
{
  gtk_accessible_update_state (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_STATE_BUSY, is_busy, -1);
}

static void
play_next_keyframe (gpointer data)
{
  AffrayBoard *self = data;
  guint beat_duration = affray_board_get_beat_duration (self);
  double duration = 0;

  self->keyframe_timeout_id = 0;

  while (duration == 0 && !g_queue_is_empty (&self->keyframes))
    {
      g_autoptr (Keyframe) keyframe = g_queue_pop_head (&self->keyframes);

      if (keyframe->source != nullptr)
        {
          duration = play_beat (self, keyframe);
        }
      else
        {
          show_scene (self, keyframe->target, SETTLE_DURATION * beat_duration);
          duration = SETTLE_DURATION + (g_queue_is_empty (&self->keyframes) ? 0 : PAUSE_DURATION);
        }
    }

  if (duration > 0)
    self->keyframe_timeout_id =
        g_timeout_add_once (duration * beat_duration, play_next_keyframe, self);

  set_busy (self, duration > 0);
  affray_board_update_overlays (self);
}

static void
add_keyframe (AffrayBoard *self, Keyframe keyframe)
{
  if (keyframe.source != nullptr)
    {
      affray_scene_ref (keyframe.source);
      affray_transition_ref (keyframe.transition);
    }

  affray_scene_ref (keyframe.target);
  g_queue_push_tail (&self->keyframes, g_memdup2 (&keyframe, sizeof keyframe));
}

static void
add_beat (AffrayBoard *self, AffrayScene *source, AffrayScene *target,
          const AffrayAnimationRequest *request, guint beat)
{
  if (request->transition != nullptr && source->figure_count == target->figure_count)
    add_keyframe (self,
                  (Keyframe){ source, target, request->transition, beat, request->backwards });

  add_keyframe (self, (Keyframe){ .target = target });
}

void
affray_board_animate (AffrayBoard *self, AffrayScene *previous,
                      const AffrayAnimationRequest *request)
{
  AffrayTransition *transition = request->transition;
  guint first_beat = request->backwards ? 1 : 0;

  if (affray_board_get_beat_duration (self) == 0)
    {
      affray_board_skip_animation (self, 0);
      return;
    }

  affray_board_clear_keyframes (self);
  /* The amount of a blow rises again even if it equals that of the previous blow. */
  if (transition != nullptr && affray_move_record_is_public (transition->move_record))
    affray_board_hide_impacts (self, affray_board_get_beat_duration (self) / 2);

  if (transition == nullptr || transition->outcome.interim == nullptr)
    {
      add_beat (self, previous, self->scene, request, 0);
    }
  else if (affray_session_get_interim (self->session) != nullptr)
    {
      add_beat (self, previous, self->scene, request, first_beat);
    }
  else if (request->from_interim)
    {
      add_beat (self, previous, self->scene, request, 1 - first_beat);
    }
  else
    {
      g_autoptr (AffrayScene) interim =
          affray_board_create_scene (self, transition->after, transition->outcome.interim);

      add_beat (self, previous, interim, request, first_beat);
      add_beat (self, interim, self->scene, request, 1 - first_beat);
    }

  play_next_keyframe (self);
}

void
affray_board_clear_keyframes (AffrayBoard *self)
{
  g_clear_handle_id (&self->keyframe_timeout_id, g_source_remove);
  g_queue_clear_full (&self->keyframes, (GDestroyNotify) free_keyframe);
}

void
affray_board_skip_animation (AffrayBoard *self, guint duration)
{
  if (self->scene == nullptr)
    return;

  affray_board_clear_keyframes (self);
  set_busy (self, false);
  show_scene (self, self->scene, duration);
  affray_board_update_overlays (self);
}

void
affray_board_retarget_animation (AffrayBoard *self)
{
  Keyframe *last = g_queue_peek_tail (&self->keyframes);

  if (last == nullptr)
    {
      affray_board_skip_animation (self, affray_board_get_beat_duration (self));
      return;
    }

  affray_scene_unref (last->target);
  last->target = affray_scene_ref (self->scene);
}
