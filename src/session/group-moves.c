#include "session/group-moves.h"

#include "model/messages.h"
#include "session/session-private.h"

/* Builds the moves of one step, each for the position that those before it lead to. */
typedef struct
{
  AffrayPosition *position; /* (owned) */
  GArray *moves;            /* (owned) (element-type AffrayMove) */
} StepBuilder;

static StepBuilder
create_builder (AffraySession *session)
{
  return (StepBuilder){ affray_position_ref (affray_session_get_position (session)),
                        g_array_new (false, false, sizeof (AffrayMove)) };
}

static void
clear_builder (StepBuilder *self)
{
  affray_position_unref (self->position);
  g_clear_pointer (&self->moves, g_array_unref);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (StepBuilder, clear_builder)

/* Later moves assume that a refused one is waived, since the game master may yet allow the step. */
static void
add_move (StepBuilder *self, AffrayMove move)
{
  g_auto (AffrayOutcome) outcome = {};

  g_array_append_val (self->moves, move);

  move.waive = true;
  if (affray_rules_play_move (self->position, &move, &outcome).refusal != AFFRAY_REFUSAL_NONE)
    return;

  affray_position_unref (self->position);
  self->position = affray_position_ref (outcome.position);
}

static bool
request_step (AffraySession *session, AffrayRole role, const StepBuilder *builder)
{
  return affray_session_request_moves (session, role, (const AffrayMove *) builder->moves->data,
                                       builder->moves->len);
}

/* Removes the figure that has the turn from @figures, or else the first, and returns it. */
static AffrayFigureId
take_next_actor (AffrayFigureList *figures, const AffrayPosition *position)
{
  AffrayFigureId actor = affray_position_get_actor (position);

  if (!affray_figure_list_contains (figures, actor))
    actor = figures->ids[0];
  affray_figure_list_remove (figures, actor);

  return actor;
}

static void
list_selected_with (AffraySession *self, AffrayRole role, AffrayFigureId figure, bool both_sides,
                    AffrayFigureList *out)
{
  const AffrayPosition *position = affray_session_get_position (self);
  const AffrayFigureList *selection = affray_session_get_selection (self, role);

  out->len = 0;

  if (!affray_figure_list_contains (selection, figure))
    {
      affray_figure_list_add (out, figure);
      return;
    }

  for (const AffrayFigureId *id = selection->ids; id < selection->ids + selection->len; id++)
    if ((both_sides ||
         affray_position_get_side (position, *id) == affray_position_get_side (position, figure)) &&
        affray_position_is_on_board (position, *id) ==
            affray_position_is_on_board (position, figure))
      affray_figure_list_add (out, *id);
}

void
affray_session_list_group (AffraySession *self, AffrayRole role, AffrayFigureId figure,
                           AffrayFigureList *out)
{
  list_selected_with (self, role, figure, false, out);
}

/* Adds @move for each of @figures.
 * @waives_turn: whether to waive %AFFRAY_REFUSAL_NOT_YOUR_TURN */
static void
add_move_for_each (StepBuilder *self, AffrayFigureList figures, AffrayMove move, bool waives_turn)
{
  bool is_group = figures.len > 1;

  while (figures.len > 0)
    {
      AffrayMove next = move;

      next.figure = take_next_actor (&figures, self->position);

      AffrayRefusal refusal = affray_rules_check_move (self->position, &next).refusal;

      if (is_group && refusal == AFFRAY_REFUSAL_LINE_FULL)
        next.line = AFFRAY_LOCATION_BACK;
      next.waive = waives_turn && refusal == AFFRAY_REFUSAL_NOT_YOUR_TURN;
      add_move (self, next);
    }
}

bool
affray_session_request_group_move (AffraySession *self, AffrayRole role, const AffrayMove *move)
{
  g_auto (StepBuilder) builder = create_builder (self);
  AffrayFigureList figures;

  if (!affray_move_has_figure (move))
    return affray_session_request_move_for_role (self, role, move);

  list_selected_with (self, role, move->figure, true, &figures);
  add_move_for_each (&builder, figures, *move,
                     figures.len > 1 && move->kind == AFFRAY_MOVE_ESCAPE &&
                         affray_session_allows_gm_commands (self, role));

  return request_step (self, role, &builder);
}

bool
affray_session_find_selection_move (AffraySession *self, AffrayRole role, AffrayMoveKind kind,
                                    AffrayMove *out)
{
  const AffrayPosition *position = affray_session_get_position (self);
  const AffrayFigureList *selection = affray_session_get_selection (self, role);

  for (guint i = 0; i < selection->len; i++)
    {
      *out = affray_move_make (kind, selection->ids[i], AFFRAY_NO_FIGURE);

      AffrayRefusal refusal = affray_rules_check_move (position, out).refusal;

      if (affray_position_is_on_board (position, out->figure) != (kind == AFFRAY_MOVE_PLACE) &&
          (refusal == AFFRAY_REFUSAL_NONE || affray_move_can_waive (out, refusal)))
        return affray_session_allows_move (self, role, out);
    }

  return false;
}

/* Lists who acts on whom in a drop on a figure. At most one of the lists has several figures. */
static void
list_actors_and_targets (AffraySession *self, const AffrayGrab *grab, AffrayDropTarget drop_target,
                         AffrayFigureList *actors, AffrayFigureList *targets)
{
  AffrayMove move = affray_session_make_move (self, affray_session_get_position (self),
                                              grab->figure, grab->intent, drop_target);

  *actors = (AffrayFigureList){ 1, { grab->figure } };
  *targets = (AffrayFigureList){ 1, { drop_target.target } };
  if (move.kind == AFFRAY_MOVE_SWITCH || move.target == move.figure)
    return;

  affray_session_list_group (self, grab->role, grab->figure, actors);
  affray_figure_list_remove (actors, drop_target.target);
  if (actors->len > 1 || drop_target.at_slot)
    return;

  affray_session_list_group (self, grab->role, drop_target.target, targets);
  affray_figure_list_remove (targets, grab->figure);
}

GArray *
affray_session_make_drop_moves (AffraySession *self, const AffrayGrab *grab,
                                AffrayDropTarget drop_target)
{
  g_auto (StepBuilder) builder = create_builder (self);
  AffrayFigureList actors, targets;

  list_actors_and_targets (self, grab, drop_target, &actors, &targets);

  if (drop_target.at_slot)
    add_move_for_each (
        &builder, actors,
        affray_session_make_move (self, builder.position, grab->figure, grab->intent, drop_target),
        false);

  while (!drop_target.at_slot && actors.len > 0)
    {
      AffrayFigureId actor = take_next_actor (&actors, builder.position);

      for (guint i = 0; i < targets.len; i++)
        add_move (&builder, affray_session_make_move (self, builder.position, actor, grab->intent,
                                                      (AffrayDropTarget){ targets.ids[i] }));
    }

  return g_steal_pointer (&builder.moves);
}

AffrayDropHint
affray_session_compute_drop_hint (AffraySession *self, const AffrayGrab *grab,
                                  AffrayFigureId target, guint move_limit)
{
  g_autoptr (AffrayPosition) position = affray_position_ref (affray_session_get_position (self));
  AffrayDropHint hint = { move_limit };
  AffrayFigureList actors, targets;
  guint move_count = 0;

  list_actors_and_targets (self, grab, (AffrayDropTarget){ target }, &actors, &targets);

  while (actors.len > 0 && move_count < move_limit)
    {
      AffrayFigureId actor = take_next_actor (&actors, position);

      for (guint i = 0; i < targets.len && move_count < move_limit; i++, move_count++)
        {
          g_auto (AffrayOutcome) outcome = {};
          AffrayMove move = affray_session_make_move (self, position, actor, grab->intent,
                                                      (AffrayDropTarget){ targets.ids[i] });

          if (affray_rules_play_move (position, &move, &outcome).refusal != AFFRAY_REFUSAL_NONE)
            return hint;

          if (actors.len == 0 && move.target == target)
            {
              g_autofree char *text = affray_describe_hint (&move, &outcome);

              hint.text = g_intern_string (text);
              hint.is_switch = move.kind == AFFRAY_MOVE_SWITCH;
            }

          affray_position_unref (position);
          position = affray_position_ref (outcome.position);
        }
    }

  hint.is_legal = true;

  return hint;
}

void
affray_session_pass_stage (AffraySession *self)
{
  g_autoptr (AffrayPosition) start = affray_position_ref (affray_session_get_position (self));
  g_auto (StepBuilder) builder = create_builder (self);

  while (affray_position_get_stage (builder.position) == affray_position_get_stage (start) &&
         affray_position_get_round (builder.position) == affray_position_get_round (start))
    add_move (&builder,
              affray_move_make (AFFRAY_MOVE_PASS, affray_position_get_actor (builder.position),
                                AFFRAY_NO_FIGURE));

  request_step (self, AFFRAY_ROLE_GAME_MASTER, &builder);
}

bool
affray_session_end_battle (AffraySession *self, AffraySideId losing_side)
{
  g_auto (StepBuilder) builder = create_builder (self);
  AffrayMove escape = affray_move_make (AFFRAY_MOVE_ESCAPE, AFFRAY_NO_FIGURE, AFFRAY_NO_FIGURE);
  AffrayFigureList acted = {}, waiting = {};

  for (guint id = 0; id < affray_position_get_n_figures (builder.position); id++)
    if (affray_position_is_on_board (builder.position, id) &&
        affray_position_get_side (builder.position, id) == losing_side)
      affray_figure_list_add (
          affray_position_get_figure_state (builder.position, id)->acted ? &acted : &waiting, id);

  /* In the other order, the last figure to use its turn would start a new round. */
  add_move_for_each (&builder, acted, escape, true);
  add_move_for_each (&builder, waiting, escape, true);

  return request_step (self, AFFRAY_ROLE_GAME_MASTER, &builder);
}
