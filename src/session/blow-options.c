/* The typed text of a blow, its roll, and its options. */

#include "session/blow-entry.h"
#include "session/blow-private.h"

#include <string.h>

void
affray_blow_clear_entry (AffrayBlow *self)
{
  self->text[0] = '\0';
  g_clear_pointer (&self->rolled_text, g_free);
  self->d20_roll = (guint) g_rand_int_range (self->generator, 1, 21);
  self->location = AFFRAY_HIT_LOCATION_NONE;
  self->ignore_armor = false;
  memset (self->halved, 0, sizeof self->halved);
}

const char *
affray_blow_get_text (AffrayBlow *self)
{
  return self->text;
}

/* @text: (transfer full) */
static void
take_text (AffrayBlow *self, char *text)
{
  AffrayBlowEntry entry;

  g_free (self->text);
  self->text = text;
  g_clear_error (&self->error);

  if (affray_blow_entry_parse (text, &entry, nullptr))
    {
      g_autofree char *amount_text = g_strndup (text, entry.amount_length);

      if (g_strcmp0 (amount_text, self->rolled_text) != 0)
        {
          int total = affray_dice_roll (&entry.dice, self->generator);

          self->amount = (guint) MAX (total, 0);
          g_free (self->rolled_text);
          self->rolled_text = g_steal_pointer (&amount_text);
        }
    }

  affray_blow_emit_changed (self);
}

void
affray_blow_set_text (AffrayBlow *self, const char *text)
{
  if (!g_str_equal (text, self->text))
    take_text (self, g_strdup (text));
}

void
affray_blow_set_amount (AffrayBlow *self, const char *amount)
{
  AffrayBlowEntry entry;
  bool is_valid = affray_blow_entry_parse (self->text, &entry, nullptr);

  g_clear_pointer (&self->rolled_text, g_free);
  take_text (self, g_strconcat (amount, is_valid ? self->text + entry.amount_length : "", nullptr));
}

AffrayBody
affray_blow_get_body (AffrayBlow *self)
{
  return self->targets.len == 1 && affray_blow_shows_secrets (self)
             ? affray_figure_data_get_body (
                   affray_blow_get_figure_data (self, self->targets.ids[0]))
             : AFFRAY_BODY_NONE;
}

AffrayHitLocation
affray_blow_get_location (AffrayBlow *self)
{
  AffrayBlowEntry entry;

  if (!affray_blow_entry_parse (self->text, &entry, nullptr) || *entry.location_text == '\0')
    return self->location;

  return affray_blow_entry_parse_location (entry.location_text, affray_blow_get_body (self),
                                           self->d20_roll, nullptr);
}

void
affray_blow_set_location (AffrayBlow *self, AffrayHitLocation location)
{
  AffrayBlowEntry entry;

  if (affray_blow_entry_parse (self->text, &entry, nullptr))
    self->text[entry.amount_length] = '\0';

  self->location = affray_body_find_part (affray_blow_get_body (self), location) != nullptr
                       ? location
                       : AFFRAY_HIT_LOCATION_NONE;
  g_clear_error (&self->error);
  affray_blow_emit_changed (self);
}

bool
affray_blow_armor_may_apply (AffrayBlow *self)
{
  for (guint i = 0; i < self->targets.len; i++)
    for (AffrayHitLocation location = 0; location < AFFRAY_N_HIT_LOCATIONS; location++)
      if (!affray_blow_shows_secrets (self) ||
          affray_figure_data_get_health (affray_blow_get_figure_data (self, self->targets.ids[i]),
                                         location)
                  .armor > 0)
        return true;

  return false;
}

bool
affray_blow_get_ignore_armor (AffrayBlow *self)
{
  return self->ignore_armor;
}

void
affray_blow_set_ignore_armor (AffrayBlow *self, bool ignore_armor)
{
  self->ignore_armor = ignore_armor;
  affray_blow_emit_changed (self);
}

bool
affray_blow_get_secret (AffrayBlow *self)
{
  return self->secret;
}

void
affray_blow_set_secret (AffrayBlow *self, bool secret)
{
  self->secret = secret && affray_blow_shows_secrets (self);
  affray_blow_emit_changed (self);
}

bool
affray_blow_get_halved (AffrayBlow *self, AffrayFigureId target)
{
  return self->halved[target] && self->targets.len > 1;
}

void
affray_blow_set_halved (AffrayBlow *self, AffrayFigureId target, bool halved)
{
  self->halved[target] = halved;
  affray_blow_emit_changed (self);
}
