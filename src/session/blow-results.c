/* Previews and records the effects of a blow, and offers the moves that follow from them. */

#include "config.h"

#include "model/commands.h"
#include "model/effect-check.h"
#include "model/effect-commands.h"
#include "model/messages-wounds.h"
#include "model/text.h"
#include "session/blow-entry.h"
#include "session/blow-private.h"
#include "session/session-private.h"

#include <glib/gi18n.h>

/* @with_location: %FALSE ignores the location, which depends on the target's body */
static bool
create_effect (AffrayBlow *self, AffrayFigureId target, bool with_location, AffrayEffect *out,
               GError **error)
{
  const AffrayFigureData *figure_data = affray_blow_get_figure_data (self, target);
  const AffrayStrike *strike = affray_blow_get_strike (self);
  AffrayBlowEntry entry;

  if (!affray_blow_entry_parse (self->text, &entry, error))
    return false;

  *out = affray_effect_make (entry.heals ? AFFRAY_MOVE_HEAL : AFFRAY_MOVE_DAMAGE, target);
  out->amount = affray_blow_get_halved (self, target) ? self->amount / 2 : self->amount;
  out->location = self->location;
  out->ignore_armor = self->ignore_armor && !entry.heals;
  out->secret = self->secret;
  if (strike != nullptr && strike->is_aid == entry.heals)
    out->by = strike->actor;

  if (with_location && *entry.location_text != '\0')
    {
      AffrayBody body = affray_figure_data_get_body (figure_data);

      if (body == AFFRAY_BODY_NONE)
        {
          g_set_error (error, AFFRAY_BATTLE_ERROR, AFFRAY_BATTLE_ERROR_REFUSED,
                       _ ("%s has no hit locations."), figure_data->display_name);
          return false;
        }

      out->location =
          affray_blow_entry_parse_location (entry.location_text, body, self->d20_roll, error);
      if (out->location == AFFRAY_HIT_LOCATION_NONE)
        return false;
    }

  return affray_effect_check (out, figure_data, error);
}

static char *
describe_effect (AffrayBlow *self, const AffrayEffect *effect)
{
  g_autofree char *wound =
      affray_blow_shows_secrets (self)
          ? affray_describe_wound (affray_blow_get_figure_data (self, effect->figure), effect)
          : nullptr;

  return wound != nullptr && *wound != '\0'
             ? g_steal_pointer (&wound)
             : affray_describe_effect (affray_blow_get_state (self), effect);
}

char *
affray_blow_describe_target (AffrayBlow *self, AffrayFigureId target)
{
  AffrayEffect effect;

  return create_effect (self, target, affray_blow_shows_secrets (self), &effect, nullptr)
             ? describe_effect (self, &effect)
             : g_strdup ("");
}

char *
affray_blow_describe (AffrayBlow *self, bool *is_error)
{
  g_autoptr (GError) error = nullptr;
  AffrayBlowEntry entry;
  AffrayEffect effect;
  char *text = nullptr;

  *is_error = self->error != nullptr;
  if (*is_error || *self->text == '\0' || !affray_blow_is_ready (self))
    return g_strdup (*is_error ? self->error->message : "");

  for (guint i = 0; i < self->targets.len; i++)
    if (!create_effect (self, self->targets.ids[i], affray_blow_shows_secrets (self), &effect,
                        &error))
      {
        *is_error = true;
        return g_strdup (error->message);
      }

  if (!affray_blow_entry_parse (self->text, &entry, nullptr))
    g_return_val_if_reached (nullptr);

  if (!affray_dice_is_constant (&entry.dice))
    text = g_strdup_printf (_ ("Rolled %u."), self->amount);
  if (self->targets.len == 1)
    text = affray_text_join_sentences (text, describe_effect (self, &effect));

  /* Resolving the location before the blow is applied would reveal the body. */
  return affray_text_join_sentences (
      text, !affray_blow_shows_secrets (self) && *entry.location_text != '\0'
                ? g_strdup_printf (_ ("Hit location: %s."), entry.location_text)
                : nullptr);
}

static bool
apply_effects (AffrayBlow *self, GError **error)
{
  g_autofree AffrayEffect *effects = g_new (AffrayEffect, self->targets.len);
  guint count = self->targets.len;

  for (guint i = 0; i < count; i++)
    if (!create_effect (self, self->targets.ids[i], true, &effects[i], error))
      return false;

  self->has_missed = self->amount == 0;
  self->has_healed = effects[0].kind == AFFRAY_MOVE_HEAL;
  affray_session_show_present (self->session);

  return affray_battle_apply_effects (affray_session_get_battle (self->session), effects, count,
                                      error);
}

bool
affray_blow_apply (AffrayBlow *self)
{
  AffrayFigureList targets = self->targets;

  if (!affray_blow_is_ready (self) || !affray_blow_is_available (self))
    return false;

  g_clear_error (&self->error);
  self->is_applying = true;
  bool is_applied = apply_effects (self, &self->error);
  self->is_applying = false;

  if (is_applied)
    {
      self->affected = targets;
      self->chosen_strike.actor = AFFRAY_NO_FIGURE;
      affray_blow_clear_entry (self);
    }

  affray_blow_update_targets (self);

  return is_applied;
}

bool
affray_blow_apply_miss (AffrayBlow *self)
{
  affray_blow_clear_entry (self);
  affray_blow_set_text (self, "0");

  return affray_blow_apply (self);
}

static bool
is_known_to_be_incapacitated (AffrayBlow *self, AffrayFigureId figure)
{
  const AffrayFigureData *figure_data = affray_blow_get_figure_data (self, figure);

  if (affray_blow_shows_secrets (self))
    return affray_figure_data_is_incapacitated (figure_data);

  return affray_session_has_public_hit_points (self->session, figure) &&
         figure_data->max_hit_points > 0 && figure_data->hit_points <= 0;
}

void
affray_blow_list_offer (AffrayBlow *self, AffrayBlowOffer offer, AffrayFigureList *out)
{
  const AffrayPosition *position = affray_blow_get_state (self)->position;
  AffrayFigureList candidates = self->affected;

  for (guint i = 0; offer == AFFRAY_BLOW_OFFER_FALL && i < self->targets.len; i++)
    affray_figure_list_add_unique (&candidates, self->targets.ids[i]);

  out->len = 0;
  for (guint i = 0; affray_blow_is_ready (self) && i < candidates.len; i++)
    {
      AffrayFigureId id = candidates.ids[i];

      if (offer == AFFRAY_BLOW_OFFER_FALL
              ? affray_position_is_on_board (position, id) &&
                    is_known_to_be_incapacitated (self, id)
              : self->has_healed &&
                    affray_position_get_location (position, id) == AFFRAY_LOCATION_FALLEN)
        affray_figure_list_add (out, id);
    }
}

bool
affray_blow_accept_offer (AffrayBlow *self, AffrayBlowOffer offer)
{
  g_autoptr (GError) error = nullptr;
  g_autofree AffrayMove *moves = nullptr;
  AffrayFigureList figures;

  affray_blow_list_offer (self, offer, &figures);
  if (figures.len == 0)
    return false;

  moves = g_new (AffrayMove, figures.len);
  for (guint i = 0; i < figures.len; i++)
    {
      moves[i] =
          affray_move_make (offer == AFFRAY_BLOW_OFFER_FALL ? AFFRAY_MOVE_FALL : AFFRAY_MOVE_PLACE,
                            figures.ids[i], AFFRAY_NO_FIGURE);
      moves[i].line = AFFRAY_LOCATION_BACK;
    }

  affray_session_show_present (self->session);
  if (affray_battle_play_moves (affray_session_get_battle (self->session), moves, figures.len,
                                &error))
    return true;

  affray_session_set_secret_error (self->session, error->message);

  return false;
}
