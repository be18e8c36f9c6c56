#include "session/strikes.h"

#include "session/session-private.h"

bool
affray_move_kind_keeps_strikes (AffrayMoveKind kind)
{
  return kind == AFFRAY_MOVE_DAMAGE || kind == AFFRAY_MOVE_HEAL || kind == AFFRAY_MOVE_CONDITION ||
         kind == AFFRAY_MOVE_EDIT || kind == AFFRAY_MOVE_JOIN || kind == AFFRAY_MOVE_NOTE;
}

static bool
is_strike (const AffrayMove *move)
{
  return affray_move_get_attack_type (move) != AFFRAY_ATTACK_TYPE_NONE;
}

/* Lists the actors of the damage and healing that followed the start of the current strikes.
 * Returns: the number of the move that started them, or 0 */
static guint
list_resolved_actors (AffrayBattle *battle, AffrayAudience audience, AffrayFigureList *out)
{
  AffrayHistory *history = affray_battle_get_history (battle);
  bool has_agenda =
      affray_position_get_rule_set (affray_battle_get_state (battle)->position)->has_agenda;
  guint number = affray_battle_get_view_index (battle);

  for (; number > 0; number--)
    {
      const AffrayMoveRecord *move_record = affray_history_get_move_record (history, number);
      AffrayMoveKind kind = move_record->move.kind;

      /* An item of the agenda continues after a fall or a late attack. */
      if (has_agenda ? kind == AFFRAY_MOVE_RESOLVE || kind == AFFRAY_MOVE_PASS ||
                           (is_strike (&move_record->move) && !move_record->move.waive)
                     : !affray_move_kind_keeps_strikes (kind))
        break;

      if ((kind == AFFRAY_MOVE_DAMAGE || kind == AFFRAY_MOVE_HEAL) &&
          (audience == AFFRAY_AUDIENCE_GAME_MASTER || affray_move_record_is_public (move_record)))
        affray_figure_list_add_unique (out, move_record->effect.by);
    }

  return number;
}

static void
append_agenda_strikes (const AffrayPosition *position, GArray *strikes)
{
  AffrayFigureList turn, targets;

  if (affray_position_get_stage (position) != AFFRAY_STAGE_RESOLVE ||
      affray_position_is_moving (position))
    return;

  affray_position_list_turn (position, &turn);
  for (guint i = 0; i < turn.len; i++)
    {
      const AffrayFigureState *actor = affray_position_get_figure_state (position, turn.ids[i]);
      AffrayFigureList opponents;

      /* The target that the figure chose comes first. */
      targets.len = 0;
      affray_figure_list_add_unique (&targets, actor->aid_target);
      if (actor->shot_unaware && affray_position_is_on_board (position, actor->aim))
        affray_figure_list_add_unique (&targets, actor->aim);
      affray_position_list_opponents (position, turn.ids[i], &opponents);
      affray_figure_list_add_all_unique (&targets, &opponents);

      for (guint j = 0; j < targets.len; j++)
        g_array_append_vals (
            strikes,
            &(AffrayStrike){ turn.ids[i], targets.ids[j], targets.ids[j] == actor->aid_target }, 1);
    }
}

/* Adds the strikes of the undo step that ends with move @number. */
static void
prepend_step_strikes (AffrayHistory *history, guint number, GArray *strikes)
{
  for (; number > 0; number--)
    {
      const AffrayMoveRecord *move_record = affray_history_get_move_record (history, number);
      const AffrayMove *move = &move_record->move;

      if (is_strike (move))
        g_array_prepend_vals (
            strikes, &(AffrayStrike){ move->figure, move->target, move->kind == AFFRAY_MOVE_AID },
            1);
      if (!move_record->with_previous)
        break;
    }
}

GArray *
affray_battle_list_strikes (AffrayBattle *self, AffrayAudience audience)
{
  const AffrayPosition *position = affray_battle_get_state (self)->position;
  GArray *strikes = g_array_new (false, false, sizeof (AffrayStrike));
  AffrayFigureList resolved_actors = {};
  guint start_number = list_resolved_actors (self, audience, &resolved_actors);

  if (affray_position_get_rule_set (position)->has_agenda)
    append_agenda_strikes (position, strikes);
  else
    prepend_step_strikes (affray_battle_get_history (self), start_number, strikes);

  for (guint i = 0; i < strikes->len; i++)
    {
      AffrayStrike *strike = &g_array_index (strikes, AffrayStrike, i);

      strike->is_resolved = affray_figure_list_contains (&resolved_actors, strike->actor);
    }

  return strikes;
}

static const AffrayStrike *
find_unresolved_strike (const GArray *strikes)
{
  for (guint i = 0; i < strikes->len; i++)
    if (!g_array_index (strikes, AffrayStrike, i).is_resolved)
      return &g_array_index (strikes, AffrayStrike, i);

  return nullptr;
}

AffrayFigureId
affray_battle_list_current_fight (AffrayBattle *self, const AffrayStrike *preferred,
                                  AffrayFigureList *out)
{
  const AffrayPosition *position = affray_battle_get_state (self)->position;
  g_autoptr (GArray) strikes = affray_battle_list_strikes (self, AFFRAY_AUDIENCE_GAME_MASTER);
  const AffrayStrike *next_strike = find_unresolved_strike (strikes);
  bool is_resolving = affray_position_get_stage (position) == AFFRAY_STAGE_RESOLVE;
  AffrayFigureList others;

  for (guint i = 0; i < strikes->len; i++)
    if (g_array_index (strikes, AffrayStrike, i).actor == preferred->actor &&
        g_array_index (strikes, AffrayStrike, i).target == preferred->target)
      next_strike = preferred;

  out->len = 0;
  if (next_strike != nullptr)
    {
      affray_figure_list_add (out, next_strike->actor);
      affray_figure_list_add_unique (out, next_strike->target);
    }

  affray_position_list_turn (position, &others);
  if (is_resolving || next_strike == nullptr)
    affray_figure_list_add_all_unique (out, &others);

  for (guint i = 0; is_resolving && i < strikes->len; i++)
    affray_figure_list_add_unique (out, g_array_index (strikes, AffrayStrike, i).target);

  /* The first two are the actor and its target or first opponent. */
  for (guint i = 0; !is_resolving && i < MIN (out->len, 2); i++)
    {
      affray_position_list_opponents (position, out->ids[i], &others);
      affray_figure_list_add_all_unique (out, &others);
    }

  return out->len > 0 && (!is_resolving || next_strike != nullptr || strikes->len == 0)
             ? out->ids[0]
             : AFFRAY_NO_FIGURE;
}

static bool
has_public_wounds (AffraySession *self)
{
  const AffrayBattleState *state = affray_battle_get_state (self->battle);

  for (guint id = 0; id < state->figure_table->len; id++)
    {
      const AffrayFigureData *figure_data = affray_battle_state_get_figure_data (state, id);

      if (affray_position_is_on_board (state->position, id) &&
          (figure_data->hit_count > 0 ||
           (figure_data->max_hit_points > 0 && affray_session_has_public_hit_points (self, id))))
        return true;
    }

  return false;
}

bool
affray_session_find_spotlight (AffraySession *self, AffrayStrike *out)
{
  g_autoptr (GArray) strikes = nullptr;
  const AffrayStrike *next_strike;

  /* With an agenda, the fight's plate stays highlighted until the fight is resolved. */
  if (self->caption != nullptr || self->mode != AFFRAY_SESSION_MODE_MOVE ||
      affray_position_get_rule_set (affray_session_get_position (self))->has_agenda ||
      !has_public_wounds (self))
    return false;

  strikes = affray_battle_list_strikes (self->battle, AFFRAY_AUDIENCE_TABLE);
  next_strike = find_unresolved_strike (strikes);
  if (next_strike == nullptr || next_strike->is_aid)
    return false;

  *out = *next_strike;

  return true;
}

bool
affray_session_has_public_hit_points (AffraySession *self, AffrayFigureId figure)
{
  return affray_health_displays_get (affray_battle_get_health_displays (self->battle),
                                     affray_battle_state_get_figure_data (
                                         affray_battle_get_state (self->battle), figure)) ==
         AFFRAY_HEALTH_DISPLAY_EXACT;
}
