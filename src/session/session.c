#include "session/session-private.h"

G_DEFINE_FINAL_TYPE (AffraySession, affray_session, G_TYPE_OBJECT)

static guint signals[AFFRAY_SESSION_N_SIGNALS];

void
affray_session_emit_signal (AffraySession *self, AffraySessionSignal signal)
{
  g_signal_emit (self, signals[signal], 0);
}

void
affray_session_emit_changed (AffraySession *self)
{
  affray_session_update_actions (self);
  affray_session_emit_signal (self, AFFRAY_SESSION_SIGNAL_CHANGED);
}

static void
affray_session_finalize (GObject *object)
{
  AffraySession *self = AFFRAY_SESSION (object);

  g_object_unref (self->battle);
  g_object_unref (self->actions);
  g_clear_object (&self->controls);
  g_clear_handle_id (&self->dwell_timeout_id, g_source_remove);
  g_ptr_array_unref (self->grabs);
  g_clear_pointer (&self->interim, affray_transition_unref);
  g_clear_pointer (&self->state, affray_battle_state_unref);
  affray_session_clear_errors (self, false);
  g_free (self->caption);
  g_clear_pointer (&self->presentation.markers.transition, affray_transition_unref);

  G_OBJECT_CLASS (affray_session_parent_class)->finalize (object);
}

static void
add_signal (AffraySessionSignal signal, const char *name, guint n_params, GType first, GType second)
{
  signals[signal] = g_signal_new (name, AFFRAY_TYPE_SESSION, G_SIGNAL_RUN_LAST, 0, nullptr, nullptr,
                                  nullptr, G_TYPE_NONE, n_params, first, second);
}

static void
affray_session_class_init (AffraySessionClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = affray_session_finalize;

  signals[AFFRAY_SESSION_SIGNAL_MOVE_REQUESTED] = g_signal_new (
      "move-requested", AFFRAY_TYPE_SESSION, G_SIGNAL_RUN_LAST, 0,
      g_signal_accumulator_true_handled, nullptr, nullptr, G_TYPE_BOOLEAN, 1, G_TYPE_POINTER);
  add_signal (AFFRAY_SESSION_SIGNAL_FIGURE_PICKED, "figure-picked", 1, G_TYPE_INT, 0);
  add_signal (AFFRAY_SESSION_SIGNAL_ARRANGED, "arranged", 2, G_TYPE_INT, G_TYPE_POINTER);
  add_signal (AFFRAY_SESSION_SIGNAL_POPULATE_MENU, "populate-menu", 2, G_TYPE_INT, G_TYPE_MENU);
  add_signal (AFFRAY_SESSION_SIGNAL_MOVED, "moved", 1, G_TYPE_POINTER, 0);
  add_signal (AFFRAY_SESSION_SIGNAL_STATE_CHANGED, "state-changed", 1, G_TYPE_POINTER, 0);
  add_signal (AFFRAY_SESSION_SIGNAL_CHANGED, "changed", 0, 0, 0);
  add_signal (AFFRAY_SESSION_SIGNAL_DROP_TARGET_CHANGED, "drop-target-changed", 0, 0, 0);
  add_signal (AFFRAY_SESSION_SIGNAL_GRAB_MOVED, "grab-moved", 0, 0, 0);
  add_signal (AFFRAY_SESSION_SIGNAL_ANIMATIONS_FINISHED, "animations-finished", 0, 0, 0);
  add_signal (AFFRAY_SESSION_SIGNAL_PRESENTATION_CHANGED, "presentation-changed", 0, 0, 0);
}

static void
affray_session_init (AffraySession *self)
{
  self->grabs = g_ptr_array_new_with_free_func ((GDestroyNotify) affray_grab_free);
  self->actions = g_simple_action_group_new ();
  self->allow_gm_commands = true;
  self->presentation.previews = true;
  self->presentation.speed = 1;

  affray_session_add_actions (self);
}

static void
emit_state_changed (AffraySession *self, AffrayAnimationRequest request)
{
  affray_session_update_actions (self);
  g_signal_emit (self, signals[AFFRAY_SESSION_SIGNAL_STATE_CHANGED], 0, &request);
  affray_session_emit_signal (self, AFFRAY_SESSION_SIGNAL_CHANGED);
}

static void
on_moved (AffraySession *self, const AffrayStateChange *change)
{
  AffrayBattleState *state = affray_battle_get_state (self->battle);
  guint state_index = affray_battle_get_view_index (self->battle);
  guint done_count = affray_battle_get_n_applied (self->battle);
  guint public_move_count = affray_session_count_public_moves (self, state_index);
  g_autoptr (AffrayBattleState) previous = g_steal_pointer (&self->state);
  g_autoptr (AffrayTransition) public_step = nullptr;
  bool is_same_move = previous != nullptr && public_move_count == self->public_move_count;
  bool table_views_history = affray_session_has_later_public_changes (self);
  AffrayAnimationRequest request = {
    .transition = change->transition,
    .backwards = change->backwards,
    .from_interim = self->interim != nullptr,
    .secret = is_same_move && self->interim == nullptr &&
              table_views_history == self->table_views_history &&
              affray_session_are_states_equal_for_table (self, previous, state),
  };

  /* Secret move records adjacent to a public move must not prevent its animation. */
  if (request.transition == nullptr && previous != nullptr && done_count == self->done_count &&
      (table_views_history || self->table_views_history))
    {
      public_step = affray_session_dup_single_public_step (
          self, MIN (state_index, self->state_index), MAX (state_index, self->state_index));
      request.transition = public_step;
    }

  self->state = affray_battle_state_ref (state);
  self->state_index = state_index;
  self->done_count = done_count;
  self->public_move_count = public_move_count;
  self->table_views_history = table_views_history;
  affray_session_update_last_attack_types (self);

  /* These options apply to one choice. */
  if (!is_same_move)
    {
      self->selected_attack_type = AFFRAY_ATTACK_TYPE_NONE;
      self->unaware = false;
      self->inverts_split = false;
      self->ranks = 0;
    }

  /* Grabs persist through another figure's move, but not through a public undo or a jump. */
  bool keep_grabs = request.secret || (request.transition != nullptr && !request.backwards);

  g_clear_pointer (&self->interim, affray_transition_unref);
  affray_session_clear_errors (self, request.secret);
  affray_session_revalidate_selections (self, previous != nullptr ? previous->position : nullptr);
  affray_session_revalidate_grabs (self, keep_grabs && previous != nullptr ? previous->position
                                                                           : nullptr);
  emit_state_changed (self, request);
  g_signal_emit (self, signals[AFFRAY_SESSION_SIGNAL_MOVED], 0, change);
}

static void
on_health_displays_changed (AffraySession *self)
{
  self->table_views_history = affray_session_has_later_public_changes (self);
  affray_session_revalidate_grabs (self, affray_session_get_position (self));
  emit_state_changed (self, (AffrayAnimationRequest){});
}

static void
on_ground_changed (AffraySession *self)
{
  emit_state_changed (self, (AffrayAnimationRequest){});
}

AffraySession *
affray_session_new (AffrayBattle *battle)
{
  AffraySession *self = g_object_new (AFFRAY_TYPE_SESSION, nullptr);

  affray_session_set_battle (self, battle);

  return self;
}

AffrayBattle *
affray_session_get_battle (AffraySession *self)
{
  return self->battle;
}

void
affray_session_set_battle (AffraySession *self, AffrayBattle *battle)
{
  g_return_if_fail (AFFRAY_IS_BATTLE (battle));

  if (self->battle != nullptr)
    g_signal_handlers_disconnect_by_data (self->battle, self);

  g_set_object (&self->battle, battle);
  g_signal_connect_object (battle, "moved", G_CALLBACK (on_moved), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (battle, "notify::ground", G_CALLBACK (on_ground_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (battle, "notify::health-displays",
                           G_CALLBACK (on_health_displays_changed), self, G_CONNECT_SWAPPED);
  g_clear_pointer (&self->state, affray_battle_state_unref);
  on_moved (self, &(AffrayStateChange){});
}

AffrayPosition *
affray_session_get_position (AffraySession *self)
{
  return affray_battle_get_state (self->battle)->position;
}

bool
affray_session_allows_gm_commands (AffraySession *self, AffrayRole role)
{
  return self->allow_gm_commands && (role != AFFRAY_ROLE_PLAYERS || self->presentation.is_lesson);
}

bool
affray_session_is_viewing_history (AffraySession *self, AffrayAudience audience)
{
  return audience == AFFRAY_AUDIENCE_GAME_MASTER ? affray_battle_is_viewing_history (self->battle)
                                                 : self->table_views_history;
}

bool
affray_session_accepts_moves (AffraySession *self)
{
  return self->mode == AFFRAY_SESSION_MODE_MOVE && !self->table_views_history;
}

void
affray_session_show_present (AffraySession *self)
{
  affray_battle_set_view_index (self->battle, affray_battle_get_n_applied (self->battle));
}

bool
affray_session_is_move_legal (AffraySession *self, const AffrayMove *move)
{
  return affray_rules_check_move (affray_session_get_position (self), move).refusal ==
         AFFRAY_REFUSAL_NONE;
}

bool
affray_session_emit_move_requested (AffraySession *self, const AffrayMove *move)
{
  gboolean handled = false;

  g_signal_emit (self, signals[AFFRAY_SESSION_SIGNAL_MOVE_REQUESTED], 0, move, &handled);

  return handled;
}

void
affray_session_pick_figure (AffraySession *self, AffrayFigureId figure)
{
  if (self->mode == AFFRAY_SESSION_MODE_POINT || self->mode == AFFRAY_SESSION_MODE_WATCH)
    g_signal_emit (self, signals[AFFRAY_SESSION_SIGNAL_FIGURE_PICKED], 0, figure);
}

void
affray_session_emit_arranged (AffraySession *self, AffrayFigureId figure,
                              AffrayDropTarget drop_target)
{
  g_signal_emit (self, signals[AFFRAY_SESSION_SIGNAL_ARRANGED], 0, figure, &drop_target);
}

void
affray_session_populate_menu (AffraySession *self, AffrayFigureId figure, GMenu *section)
{
  g_signal_emit (self, signals[AFFRAY_SESSION_SIGNAL_POPULATE_MENU], 0, figure, section);
}

GSimpleActionGroup *
affray_session_get_actions (AffraySession *self)
{
  return self->actions;
}

void
affray_session_show_interim (AffraySession *self, AffrayTransition *transition)
{
  g_autoptr (AffrayTransition) previous = self->interim;
  bool has_two_beats = transition != nullptr && transition->outcome.interim != nullptr;

  self->interim = has_two_beats ? affray_transition_ref (transition) : nullptr;
  affray_session_revalidate_grabs (self, nullptr);

  if (has_two_beats)
    emit_state_changed (self,
                        (AffrayAnimationRequest){ transition, affray_session_get_position (self) ==
                                                                  transition->after->position });
  else
    emit_state_changed (self, (AffrayAnimationRequest){ previous, true, true });
}

void
affray_session_finish_animations (AffraySession *self)
{
  affray_session_emit_signal (self, AFFRAY_SESSION_SIGNAL_ANIMATIONS_FINISHED);
}

AffrayAudience
affray_role_get_audience (AffrayRole role)
{
  return role == AFFRAY_ROLE_GAME_MASTER ? AFFRAY_AUDIENCE_GAME_MASTER : AFFRAY_AUDIENCE_TABLE;
}

AffrayAudience
affray_session_get_audience (AffraySession *self, AffrayRole role)
{
  if (self->presentation.markers.shows_secrets)
    return AFFRAY_AUDIENCE_GAME_MASTER;

  return self->allow_gm_commands ? affray_role_get_audience (role) : AFFRAY_AUDIENCE_TABLE;
}

AffrayBattleState *
affray_session_get_state (AffraySession *self)
{
  return self->interim != nullptr ? self->interim->after : affray_battle_get_state (self->battle);
}

AffrayTransition *
affray_session_get_interim (AffraySession *self)
{
  return self->interim;
}

AffrayRankSet
affray_session_get_ranks (AffraySession *self)
{
  return self->ranks;
}
