/* Grabs. A preview is a dry run of the moves that the drop would request. */

#include "session/session-private.h"

#include "model/messages.h"

#include <string.h>

/* A pointer rests if it stays within this many pixels for this long. */
constexpr double DWELL_DISTANCE = 20;
constexpr guint DWELL_DURATION_MS = 100;

/* The most moves that the hints of one grab play, over all figures. */
constexpr guint MAX_HINT_MOVE_COUNT = 2500;

static bool
is_same_target (AffrayDropTarget a, AffrayDropTarget b)
{
  return a.target == b.target && a.at_slot == b.at_slot && a.line == b.line;
}

static bool
is_empty_target (AffrayDropTarget drop_target)
{
  return drop_target.target == AFFRAY_NO_FIGURE && !drop_target.at_slot;
}

static void
clear_preview (AffrayGrab *grab)
{
  g_clear_pointer (&grab->preview, g_ptr_array_unref);
  g_clear_pointer (&grab->refusal_message, g_free);
  grab->refused.validation.refusal = AFFRAY_REFUSAL_NONE;
}

static void
update_preview (AffraySession *self, AffrayGrab *grab)
{
  clear_preview (grab);

  if (is_empty_target (grab->preview_target) || self->mode != AFFRAY_SESSION_MODE_MOVE)
    return;

  g_autoptr (GArray) moves = affray_session_make_drop_moves (self, grab, grab->preview_target);
  g_autoptr (GPtrArray) transitions = affray_transition_array_new ();
  AffrayBattleState *state = affray_battle_get_state (self->battle);

  for (guint i = 0; i < moves->len; i++)
    {
      AffrayRefusedMove *refused = &grab->refused;

      refused->move = g_array_index (moves, AffrayMove, i);

      AffrayTransition *transition =
          affray_transition_new_for_move (state, &refused->move, &refused->validation);

      if (transition == nullptr)
        {
          grab->refusal_message =
              affray_describe_refusal (state, &refused->move, refused->validation);
          return;
        }

      g_ptr_array_add (transitions, transition);
      state = transition->after;
    }

  grab->preview = g_steal_pointer (&transitions);
}

void
affray_grab_free (AffrayGrab *grab)
{
  clear_preview (grab);
  g_free (grab->hints);
  g_free (grab);
}

AffrayGrab *
affray_session_find_grab (AffraySession *self, AffrayFigureId figure)
{
  for (guint i = 0; i < self->grabs->len; i++)
    if (((AffrayGrab *) self->grabs->pdata[i])->figure == figure)
      return self->grabs->pdata[i];

  return nullptr;
}

AffrayGrab *
affray_session_begin_grab (AffraySession *self, gpointer owner, AffrayRole role,
                           AffrayFigureId figure, AffrayIntent intent)
{
  AffrayGrab *grab;
  bool is_hidden = !affray_position_is_on_board (affray_session_get_position (self), figure);

  if (is_hidden && (affray_session_get_audience (self, role) == AFFRAY_AUDIENCE_TABLE ||
                    affray_battle_is_viewing_history (self->battle)))
    return nullptr;

  if (!(affray_session_accepts_moves (self) || self->mode == AFFRAY_SESSION_MODE_ARRANGE) ||
      affray_session_find_grab (self, figure) != nullptr)
    return nullptr;

  if (!is_hidden && affray_session_get_last_public_grab (self) == nullptr)
    self->inverts_split = false;

  grab = g_new (AffrayGrab, 1);
  *grab = (AffrayGrab){ owner,
                        role,
                        figure,
                        intent,
                        .drop_target = AFFRAY_DROP_TARGET_NONE,
                        .preview_target = AFFRAY_DROP_TARGET_NONE,
                        .hints = g_new0 (AffrayDropHint, AFFRAY_MAX_FIGURES) };
  g_ptr_array_add (self->grabs, grab);

  affray_session_clear_errors (self, is_hidden);
  affray_session_emit_changed (self);

  return grab;
}

void
affray_session_set_drop_target (AffraySession *self, AffrayGrab *grab, AffrayDropTarget drop_target)
{
  if (is_same_target (drop_target, grab->drop_target) &&
      is_same_target (drop_target, grab->preview_target))
    return;

  grab->drop_target = grab->preview_target = drop_target;
  update_preview (self, grab);
  affray_session_emit_changed (self);
}

/* Gives each grab whose pointer has rested its preview, and takes it from those that move on. */
static gboolean
on_dwell_timeout (gpointer data)
{
  AffraySession *self = data;
  bool has_changed = false, is_pending = false;

  for (guint i = 0; i < self->grabs->len; i++)
    {
      AffrayGrab *grab = self->grabs->pdata[i];
      bool has_rested = affray_point_distance (grab->point, grab->dwell_point) < DWELL_DISTANCE;
      AffrayDropTarget target = has_rested ? grab->drop_target : AFFRAY_DROP_TARGET_NONE;

      if (is_same_target (grab->drop_target, grab->preview_target))
        continue;

      grab->dwell_point = grab->point;
      is_pending |= !is_same_target (target, grab->drop_target);
      has_changed |= !is_same_target (target, grab->preview_target);
      grab->preview_target = target;
      update_preview (self, grab);
    }

  if (!is_pending)
    self->dwell_timeout_id = 0;
  if (has_changed)
    affray_session_emit_changed (self);

  return is_pending;
}

void
affray_session_hover_drop_target (AffraySession *self, AffrayGrab *grab,
                                  AffrayDropTarget drop_target)
{
  if (is_same_target (drop_target, grab->drop_target))
    return;

  grab->drop_target = drop_target;
  grab->dwell_point = grab->point;
  g_clear_handle_id (&self->dwell_timeout_id, g_source_remove);
  self->dwell_timeout_id = g_timeout_add (DWELL_DURATION_MS, on_dwell_timeout, self);
  affray_session_emit_signal (self, AFFRAY_SESSION_SIGNAL_DROP_TARGET_CHANGED);
}

void
affray_session_move_grab (AffraySession *self, AffrayGrab *grab, AffrayPoint point)
{
  bool is_first_motion = !grab->dragged;

  grab->dragged = true;
  grab->point = point;
  affray_session_emit_signal (self, is_first_motion ? AFFRAY_SESSION_SIGNAL_CHANGED
                                                    : AFFRAY_SESSION_SIGNAL_GRAB_MOVED);
}

void
affray_session_cancel_grab (AffraySession *self, AffrayGrab *grab)
{
  g_ptr_array_remove (self->grabs, grab);
  affray_session_emit_changed (self);
}

void
affray_session_drop_grab (AffraySession *self, AffrayGrab *grab)
{
  AffrayGrab dropped = *grab;
  g_autoptr (GArray) moves = nullptr;

  /* Views first return to their state without the grab, and then animate the move. */
  affray_session_cancel_grab (self, grab);

  if (is_empty_target (dropped.drop_target))
    return;

  if (self->mode == AFFRAY_SESSION_MODE_ARRANGE)
    {
      affray_session_emit_arranged (self, dropped.figure, dropped.drop_target);
      return;
    }

  moves = affray_session_make_drop_moves (self, &dropped, dropped.drop_target);
  affray_session_request_moves (self, dropped.role, (const AffrayMove *) moves->data, moves->len);
}

bool
affray_session_can_place (AffraySession *self, const AffrayGrab *grab)
{
  AffrayMove move = affray_move_make (AFFRAY_MOVE_PLACE, grab->figure, AFFRAY_NO_FIGURE);

  return grab->intent == AFFRAY_INTENT_DROP &&
         affray_session_allows_gm_commands (self, grab->role) &&
         (self->mode == AFFRAY_SESSION_MODE_ARRANGE ||
          affray_rules_check_move (affray_session_get_position (self), &move).refusal !=
              AFFRAY_REFUSAL_ALREADY_ON_BOARD);
}

static AffrayDropHint
ensure_hint (AffraySession *self, const AffrayGrab *grab, AffrayFigureId target, guint move_limit)
{
  const AffrayPosition *position = affray_session_get_position (self);

  if (self->mode == AFFRAY_SESSION_MODE_ARRANGE)
    return (AffrayDropHint){ .is_legal = target != grab->figure &&
                                         affray_position_get_side (position, target) ==
                                             affray_position_get_side (position, grab->figure) };

  if (grab->hints[target].move_limit < move_limit)
    grab->hints[target] = affray_session_compute_drop_hint (self, grab, target, move_limit);

  return grab->hints[target];
}

AffrayDropHint
affray_session_get_drop_hint (AffraySession *self, const AffrayGrab *grab, AffrayFigureId target)
{
  guint figure_count = affray_position_get_n_figures (affray_session_get_position (self));

  return ensure_hint (self, grab, target,
                      target == grab->drop_target.target ? G_MAXUINT
                                                         : MAX_HINT_MOVE_COUNT / figure_count);
}

bool
affray_session_can_drop (AffraySession *self, const AffrayGrab *grab, AffrayDropTarget drop_target)
{
  if (!drop_target.at_slot)
    return ensure_hint (self, grab, drop_target.target, G_MAXUINT).is_legal;

  if (self->mode == AFFRAY_SESSION_MODE_ARRANGE)
    return true;

  /* What does not fit into a front line goes to the back line, so one move decides for a group. */
  g_autoptr (GArray) moves = affray_session_make_drop_moves (self, grab, drop_target);

  return affray_session_is_move_legal (self, &g_array_index (moves, AffrayMove, 0));
}

static bool
has_same_location (const AffrayPosition *before, const AffrayPosition *after, AffrayFigureId id)
{
  return (guint) id <
             MIN (affray_position_get_n_figures (before), affray_position_get_n_figures (after)) &&
         affray_position_get_location (before, id) == affray_position_get_location (after, id);
}

/* Whether a figure that was held for a click has since acted by a command, such as Pass. */
static bool
has_used_turn (const AffrayPosition *before, const AffrayPosition *after, const AffrayGrab *grab)
{
  return !grab->dragged && affray_position_get_actor (before) == grab->figure &&
         affray_position_get_actor (after) != grab->figure;
}

void
affray_session_revalidate_grabs (AffraySession *self, const AffrayPosition *before)
{
  const AffrayPosition *position = affray_session_get_position (self);

  for (guint i = self->grabs->len; i-- > 0;)
    {
      AffrayGrab *grab = self->grabs->pdata[i];

      if (before == nullptr || !has_same_location (before, position, grab->figure) ||
          has_used_turn (before, position, grab) ||
          affray_session_is_viewing_history (self,
                                             affray_position_is_on_board (position, grab->figure)
                                                 ? AFFRAY_AUDIENCE_TABLE
                                                 : AFFRAY_AUDIENCE_GAME_MASTER))
        {
          g_ptr_array_remove_index (self->grabs, i);
          continue;
        }

      if (grab->drop_target.target != AFFRAY_NO_FIGURE &&
          !has_same_location (before, position, grab->drop_target.target))
        grab->drop_target = AFFRAY_DROP_TARGET_NONE;
      grab->preview_target = grab->drop_target;
      memset (grab->hints, 0, AFFRAY_MAX_FIGURES * sizeof *grab->hints);
      update_preview (self, grab);
    }
}

bool
affray_session_is_grab_visible (AffraySession *self, const AffrayGrab *grab,
                                AffrayAudience audience)
{
  return audience == AFFRAY_AUDIENCE_GAME_MASTER ||
         affray_position_is_on_board (affray_session_get_position (self), grab->figure);
}

const AffrayGrab *
affray_session_get_last_public_grab (AffraySession *self)
{
  for (guint i = self->grabs->len; i-- > 0;)
    if (affray_session_is_grab_visible (self, self->grabs->pdata[i], AFFRAY_AUDIENCE_TABLE))
      return self->grabs->pdata[i];

  return nullptr;
}

guint
affray_session_get_grab_count (AffraySession *self)
{
  return self->grabs->len;
}

AffrayGrab *
affray_session_get_grab (AffraySession *self, guint index)
{
  return g_ptr_array_index (self->grabs, index);
}
