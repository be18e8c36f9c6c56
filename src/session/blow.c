/* The lifecycle of a blow, and the choice of its targets. */

#include "session/blow-private.h"
#include "session/selection.h"
#include "session/session-private.h"

G_DEFINE_FINAL_TYPE (AffrayBlow, affray_blow, G_TYPE_OBJECT)

static guint changed_signal;

void
affray_blow_emit_changed (AffrayBlow *self)
{
  g_signal_emit (self, changed_signal, 0);
}

AffrayBattleState *
affray_blow_get_state (AffrayBlow *self)
{
  return affray_battle_get_state (affray_session_get_battle (self->session));
}

const AffrayFigureData *
affray_blow_get_figure_data (AffrayBlow *self, AffrayFigureId figure)
{
  return affray_battle_state_get_figure_data (affray_blow_get_state (self), figure);
}

bool
affray_blow_shows_secrets (AffrayBlow *self)
{
  return self->role == AFFRAY_ROLE_GAME_MASTER;
}

bool
affray_blow_is_available (AffrayBlow *self)
{
  return affray_session_allows_gm_commands (self->session, self->role) &&
         affray_session_accepts_moves (self->session) &&
         !affray_session_is_viewing_history (self->session, affray_role_get_audience (self->role));
}

static bool
has_hit_points (AffrayBlow *self, const AffrayFigureList *figures)
{
  for (guint i = 0; i < figures->len; i++)
    if (affray_blow_get_figure_data (self, figures->ids[i])->max_hit_points > 0)
      return true;

  return false;
}

static const AffrayStrike *
get_strike (AffrayBlow *self, guint index)
{
  return &g_array_index (self->strikes, AffrayStrike, index);
}

/* The chosen strike, else the first unresolved one, else the last. */
static int
find_current_strike (AffrayBlow *self)
{
  for (guint i = 0; i < self->strikes->len; i++)
    if (get_strike (self, i)->actor == self->chosen_strike.actor &&
        get_strike (self, i)->target == self->chosen_strike.target)
      return (int) i;

  for (guint i = 0; i < self->strikes->len; i++)
    if (!get_strike (self, i)->is_resolved)
      return (int) i;

  return (int) self->strikes->len - 1;
}

/* The first unresolved strike at one of the targets. */
static int
find_strike_at_targets (AffrayBlow *self)
{
  for (guint i = 0; i < self->strikes->len; i++)
    if (!get_strike (self, i)->is_resolved &&
        affray_figure_list_contains (&self->targets, get_strike (self, i)->target))
      return (int) i;

  return -1;
}

void
affray_blow_update_targets (AffrayBlow *self)
{
  bool is_automatic = self->role == AFFRAY_ROLE_GAME_MASTER;

  g_clear_pointer (&self->strikes, g_array_unref);
  self->strikes = affray_battle_list_strikes (affray_session_get_battle (self->session),
                                              affray_role_get_audience (self->role));
  for (guint i = self->strikes->len; is_automatic && i-- > 0;)
    if (affray_blow_get_figure_data (self, get_strike (self, i)->target)->max_hit_points == 0)
      g_array_remove_index (self->strikes, i);

  self->targets.len = 0;
  if (affray_blow_is_available (self) && !self->is_dismissed)
    {
      if (self->requested.len > 0)
        self->targets = self->requested;
      else if (is_automatic && has_hit_points (self, &self->selection))
        self->targets = self->selection;
    }

  self->follows_strikes = is_automatic && affray_blow_is_available (self) && !self->is_dismissed &&
                          self->targets.len == 0 && self->strikes->len > 0;
  self->strike_index =
      self->follows_strikes ? find_current_strike (self) : find_strike_at_targets (self);
  if (self->follows_strikes)
    affray_figure_list_add (&self->targets, affray_blow_get_strike (self)->target);

  if (affray_body_find_part (affray_blow_get_body (self), self->location) == nullptr)
    self->location = AFFRAY_HIT_LOCATION_NONE;

  affray_blow_emit_changed (self);
}

static bool
is_incapacitating_edit (const AffrayTransition *transition)
{
  const AffrayMove *move = &transition->move_record->move;

  return move->kind == AFFRAY_MOVE_EDIT &&
         !affray_figure_data_is_incapacitated (
             affray_battle_state_get_figure_data (transition->before, move->figure)) &&
         affray_figure_data_is_incapacitated (
             affray_battle_state_get_figure_data (transition->after, move->figure));
}

/* Whether @change undoes damage, healing or a condition, and no requested figure with it. */
static bool
undoes_effect (AffrayBlow *self, const AffrayStateChange *change)
{
  for (guint i = 0; i < self->requested.len; i++)
    if ((guint) self->requested.ids[i] >= affray_blow_get_state (self)->figure_table->len)
      return false;

  return change->transition != nullptr && change->backwards &&
         affray_move_is_effect (&change->transition->move_record->move);
}

static void
on_moved (AffrayBlow *self, const AffrayStateChange *change)
{
  const AffrayTransition *transition = change->transition;

  if (self->is_applying)
    return;

  g_clear_error (&self->error);
  if (undoes_effect (self, change))
    {
      /* The corrected entry must have the same targets, and be as secret. */
      self->affected.len = 0;
      self->chosen_strike.actor = AFFRAY_NO_FIGURE;
      self->is_dismissed = false;
      self->secret |= affray_blow_shows_secrets (self) && transition->move_record->effect.secret &&
                      transition->move_record->move.kind != AFFRAY_MOVE_CONDITION;
      affray_blow_clear_entry (self);
    }
  else if (transition == nullptr || change->backwards ||
           !affray_move_kind_keeps_strikes (transition->move_record->move.kind))
    {
      self->requested.len = self->affected.len = 0;
      self->chosen_strike.actor = AFFRAY_NO_FIGURE;
      self->is_dismissed = self->secret = false;
      affray_blow_clear_entry (self);
    }
  else if (affray_blow_shows_secrets (self) && is_incapacitating_edit (transition))
    {
      self->requested = (AffrayFigureList){ 1, { transition->move_record->move.figure } };
      self->is_dismissed = false;
    }

  self->selection = *affray_session_get_selection (self->session, self->role);
  affray_blow_update_targets (self);
}

static void
on_session_changed (AffrayBlow *self)
{
  const AffrayFigureList *selection = affray_session_get_selection (self->session, self->role);

  if (affray_figure_list_equal (selection, &self->selection))
    return;

  self->selection = *selection;
  self->requested.len = self->affected.len = 0;
  self->is_dismissed = false;
  g_clear_error (&self->error);
  affray_blow_update_targets (self);
}

static void
affray_blow_finalize (GObject *object)
{
  AffrayBlow *self = AFFRAY_BLOW (object);

  g_object_unref (self->session);
  g_rand_free (self->generator);
  g_array_unref (self->strikes);
  g_free (self->text);
  g_free (self->rolled_text);
  g_clear_error (&self->error);

  G_OBJECT_CLASS (affray_blow_parent_class)->finalize (object);
}

static void
affray_blow_class_init (AffrayBlowClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = affray_blow_finalize;

  changed_signal = g_signal_new ("changed", AFFRAY_TYPE_BLOW, G_SIGNAL_RUN_LAST, 0, nullptr,
                                 nullptr, nullptr, G_TYPE_NONE, 0);
}

static void
affray_blow_init (AffrayBlow *self)
{
  self->text = g_strdup ("");
}

AffrayBlow *
affray_blow_new (AffraySession *session, AffrayRole role, GRand *generator)
{
  AffrayBlow *self = g_object_new (AFFRAY_TYPE_BLOW, nullptr);

  self->session = g_object_ref (session);
  self->role = role;
  self->generator = generator;
  g_signal_connect_object (session, "moved", G_CALLBACK (on_moved), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "changed", G_CALLBACK (on_session_changed), self,
                           G_CONNECT_SWAPPED);
  on_moved (self, &(AffrayStateChange){});

  return self;
}

AffraySession *
affray_blow_get_session (AffrayBlow *self)
{
  return self->session;
}

AffrayRole
affray_blow_get_role (AffrayBlow *self)
{
  return self->role;
}

const AffrayFigureList *
affray_blow_get_targets (AffrayBlow *self)
{
  return &self->targets;
}

bool
affray_blow_is_ready (AffrayBlow *self)
{
  return self->targets.len > 0;
}

const AffrayStrike *
affray_blow_get_strike (AffrayBlow *self)
{
  return self->strike_index >= 0 ? get_strike (self, (guint) self->strike_index) : nullptr;
}

void
affray_blow_list_command_figures (AffrayBlow *self, AffrayFigureId figure, AffrayFigureList *out)
{
  const AffrayBattleState *state = affray_blow_get_state (self);

  out->len = 0;
  if (!affray_blow_is_available (self))
    return;

  if (figure == AFFRAY_NO_FIGURE && affray_blow_is_ready (self))
    *out = self->targets;
  else if (figure == AFFRAY_NO_FIGURE ? self->selection.len > 0
                                      : affray_figure_list_contains (&self->selection, figure))
    *out = self->selection;
  else if (figure == AFFRAY_NO_FIGURE)
    affray_figure_list_add_unique (
        out, self->strikes->len > 0 ? get_strike (self, (guint) find_current_strike (self))->target
                                    : affray_position_get_actor (state->position));
  else if ((guint) figure < state->figure_table->len &&
           (affray_blow_shows_secrets (self) || !affray_battle_state_is_in_reserve (state, figure)))
    affray_figure_list_add (out, figure);
}

void
affray_blow_list_condition_figures (AffrayBlow *self, AffrayFigureId figure, AffrayFigureList *out)
{
  bool has_next_entry = *self->text != '\0' || self->chosen_strike.actor != AFFRAY_NO_FIGURE;

  if (figure == AFFRAY_NO_FIGURE && self->follows_strikes && self->affected.len > 0 &&
      !self->has_missed && !has_next_entry)
    *out = self->affected;
  else
    affray_blow_list_command_figures (self, figure, out);
}

void
affray_blow_request (AffrayBlow *self, AffrayFigureId figure)
{
  AffrayFigureList figures;

  affray_blow_list_command_figures (self, figure, &figures);
  if (figures.len > 0 && affray_figure_list_equal (&figures, &self->targets))
    return;

  affray_blow_clear_entry (self);
  self->requested = figures;
  self->is_dismissed = false;
  g_clear_error (&self->error);
  affray_blow_update_targets (self);
}

void
affray_blow_dismiss (AffrayBlow *self)
{
  /* After a request, the strikes that are still open come back. */
  self->is_dismissed = self->requested.len == 0 || self->selection.len > 0 ||
                       self->strikes->len == 0 ||
                       get_strike (self, (guint) find_current_strike (self))->is_resolved;
  self->requested.len = self->affected.len = 0;
  affray_blow_clear_entry (self);
  g_clear_error (&self->error);
  affray_blow_update_targets (self);
}

guint
affray_blow_count_strikes (AffrayBlow *self, guint *index)
{
  if (index != nullptr)
    *index = (guint) MAX (self->strike_index, 0);

  return self->follows_strikes ? self->strikes->len : 0;
}

void
affray_blow_step_strike (AffrayBlow *self, int offset)
{
  int count = (int) affray_blow_count_strikes (self, nullptr);

  if (count == 0)
    return;

  self->chosen_strike = *get_strike (self, (guint) ((self->strike_index + offset + count) % count));
  affray_blow_update_targets (self);
}

bool
affray_blow_choose_actor (AffrayBlow *self, AffrayFigureId actor)
{
  if (affray_blow_is_ready (self) &&
      (!self->follows_strikes || affray_blow_get_strike (self)->actor == actor))
    return true;

  for (guint i = 0; i < self->strikes->len; i++)
    if (get_strike (self, i)->actor == actor)
      {
        self->chosen_strike = *get_strike (self, i);
        self->is_dismissed = false;
        affray_blow_update_targets (self);
        return true;
      }

  return false;
}
