/* Shows the damage and healing of the last undo step on its figures, until the next step. */

#include "widgets/board-private.h"

#include "scene/impact.h"

/* Durations, in those of the other animations. */
constexpr double RISE_DURATION = 2.5;
/* In token radii. */
constexpr double RISE_DISTANCE = 0.9;

static const AffrayTransform hidden = { .scale = 1 };

void
affray_board_hide_impacts (AffrayBoard *self, guint duration)
{
  if (self->impact_amounts == nullptr)
    return;

  affray_sprite_remove (g_steal_pointer (&self->impact_halos), hidden, duration);
  affray_sprite_remove (g_steal_pointer (&self->impact_amounts), hidden, duration);
}

/* Returns: (transfer none): a sprite that fades in while it moves up by @rise */
static AffraySprite *
add_sprite (AffrayBoard *self, AffrayLayer layer, GArray *impacts, AffrayPaintFunc paint,
            double rise, guint duration)
{
  AffraySprite *sprite = affray_sprite_new (GTK_WIDGET (self), layer, (AffrayPoint){});

  affray_sprite_set_content (sprite, (AffraySpriteContent){ affray_impacts_get_bounds (impacts),
                                                            affray_board_get_palette (self), paint,
                                                            g_array_ref (impacts),
                                                            (GDestroyNotify) g_array_unref });
  affray_sprite_animate (sprite, (AffrayTransform){ { 0, rise }, 1, 0.3 }, (AffrayPoint){}, 0);
  affray_sprite_animate (sprite, affray_transform_at ((AffrayPoint){}), (AffrayPoint){}, duration);

  return sprite;
}

void
affray_board_show_impacts (AffrayBoard *self, const AffrayScene *scene, guint duration)
{
  AffrayBattle *battle = affray_session_get_battle (self->session);
  g_autoptr (GPtrArray) effects = affray_history_list_last_effects (
      affray_battle_get_history (battle),
      affray_session_get_interim (self->session) == nullptr ? affray_battle_get_view_index (battle)
                                                            : 0,
      scene->options.audience == AFFRAY_AUDIENCE_GAME_MASTER);
  g_autoptr (GArray) impacts = affray_impacts_new (scene, effects);

  if (self->impact_amounts != nullptr)
    {
      const AffraySpriteContent *content = affray_sprite_get_content (self->impact_amounts);

      if (content->palette == affray_board_get_palette (self) &&
          affray_impacts_equal (content->data, impacts))
        return;
    }

  affray_board_hide_impacts (self, duration / 2);
  if (impacts->len == 0)
    return;

  const AffrayImpact *first = &g_array_index (impacts, AffrayImpact, 0);

  self->impact_halos = add_sprite (self, AFFRAY_LAYER_TRACES, impacts,
                                   (AffrayPaintFunc) affray_impacts_paint_halos, 0, duration);
  self->impact_amounts =
      add_sprite (self, AFFRAY_LAYER_SLOTS, impacts, (AffrayPaintFunc) affray_impacts_paint_amounts,
                  (first->upside_down ? -RISE_DISTANCE : RISE_DISTANCE) * first->radius,
                  (guint) (RISE_DURATION * duration));
}
