/* Why the last requested move was not played, for the game master and for the table. */

#include "session/session-private.h"

static void
clear_error (AffraySessionError *error)
{
  g_free (error->message);
  for (AffrayRulingKind kind = 0; kind < AFFRAY_N_RULING_KINDS; kind++)
    g_clear_pointer (&error->rulings[kind], g_array_unref);
  *error = (AffraySessionError){};
}

void
affray_session_clear_errors (AffraySession *self, bool secret)
{
  clear_error (&self->gm_error);
  if (secret)
    return;

  clear_error (&self->table_error);
  g_clear_pointer (&self->shown_roll, g_free);
}

void
affray_session_take_error (AffraySession *self, AffraySessionError error)
{
  affray_session_clear_errors (self, error.secret);
  self->gm_error = error;
  if (!error.secret)
    {
      self->table_error = (AffraySessionError){ g_strdup (error.message), error.refused };
      for (AffrayRulingKind kind = 0; kind < AFFRAY_N_RULING_KINDS; kind++)
        if (error.rulings[kind] != nullptr)
          self->table_error.rulings[kind] = g_array_ref (error.rulings[kind]);
    }

  affray_session_emit_changed (self);
}

void
affray_session_set_secret_error (AffraySession *self, const char *message)
{
  affray_session_take_error (self, (AffraySessionError){ g_strdup (message), .secret = true });
}

const AffraySessionError *
affray_session_get_error (AffraySession *self)
{
  return self->gm_error.message != nullptr ? &self->gm_error : &self->table_error;
}

bool
affray_session_offers_error (AffraySession *self, AffrayRole role)
{
  return affray_session_allows_gm_commands (self, role) &&
         (role == AFFRAY_ROLE_GAME_MASTER ? self->gm_error.message != nullptr
                                          : !self->gm_error.secret);
}

const AffrayRefusedMove *
affray_session_get_refused_move (AffraySession *self)
{
  const AffrayRefusedMove *refused = &affray_session_get_error (self)->refused;

  return refused->validation.refusal != AFFRAY_REFUSAL_NONE ? refused : nullptr;
}

bool
affray_session_is_refusal_secret (AffraySession *self)
{
  return self->gm_error.secret;
}

bool
affray_session_offers_refusal (AffraySession *self, AffrayRole role)
{
  return affray_session_get_refused_move (self) != nullptr &&
         affray_session_offers_error (self, role);
}
