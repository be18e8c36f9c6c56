#include "session/session-private.h"

#include "model/commands.h"
#include "model/messages.h"
#include "rules/ruling.h"

static bool
are_allies (const AffrayPosition *position, AffrayFigureId a, AffrayFigureId b)
{
  return affray_position_get_side (position, a) == affray_position_get_side (position, b);
}

bool
affray_can_choose_split (const AffrayPosition *position, AffrayFigureId figure,
                         AffrayFigureId target)
{
  return affray_position_get_rule_set (position)->has_tangled_fights &&
         affray_rules_accepts_choices (position) && !are_allies (position, figure, target) &&
         affray_position_is_in_gang (position, target) &&
         !affray_position_is_in_gang (position, figure) &&
         !affray_position_are_opponents (position, figure, target) &&
         !affray_position_get_figure_state (position, figure)->tangled &&
         !affray_position_get_figure_state (position, target)->tangled;
}

static bool
joins_without_split (AffraySession *self, AffrayAttackType attack_type)
{
  return (attack_type != AFFRAY_ATTACK_TYPE_MELEE) != self->inverts_split;
}

static AffrayMoveKind
get_move_kind (AffraySession *self, const AffrayPosition *position, AffrayFigureId figure,
               AffrayIntent intent, AffrayFigureId target)
{
  AffrayAttackType attack_type = affray_session_get_intent_attack_type (self, figure, intent);
  bool is_ally = are_allies (position, figure, target);

  if (intent == AFFRAY_INTENT_SWITCH)
    return AFFRAY_MOVE_SWITCH;

  if (attack_type == AFFRAY_ATTACK_TYPE_AID || (attack_type == AFFRAY_ATTACK_TYPE_SPELL && is_ally))
    return AFFRAY_MOVE_AID;

  if (intent == AFFRAY_INTENT_DROP && (is_ally || (attack_type == AFFRAY_ATTACK_TYPE_MELEE &&
                                                   affray_session_infers_attack_type (self))))
    return affray_rules_infer_move (position, figure, target).kind;

  return attack_type == AFFRAY_ATTACK_TYPE_MELEE ? AFFRAY_MOVE_ATTACK : AFFRAY_MOVE_SHOOT;
}

AffrayMove
affray_session_make_move (AffraySession *self, const AffrayPosition *position,
                          AffrayFigureId figure, AffrayIntent intent, AffrayDropTarget drop_target)
{
  AffrayAttackType attack_type = affray_session_get_intent_attack_type (self, figure, intent);
  AffrayMove move = affray_move_make (AFFRAY_MOVE_PLACE, figure, drop_target.target);

  if (drop_target.at_slot)
    {
      move.line = drop_target.line;
      return move;
    }

  move.kind = get_move_kind (self, position, figure, intent, move.target);
  move.spell = move.kind == AFFRAY_MOVE_SHOOT && attack_type == AFFRAY_ATTACK_TYPE_SPELL;
  move.unaware = move.kind == AFFRAY_MOVE_SHOOT && self->unaware;
  move.no_split = affray_move_is_engaging (&move) && joins_without_split (self, attack_type) &&
                  affray_can_choose_split (position, figure, move.target);
  move.rank = MAX (g_bit_nth_lsf (self->ranks, 0), 0);
  move.later_ranks = self->ranks & (self->ranks - 1);

  return move;
}

AffraySplitOffer
affray_session_get_split_offer (AffraySession *self)
{
  const AffrayPosition *position = affray_session_get_position (self);
  const AffrayGrab *grab = affray_session_get_last_public_grab (self);
  AffrayAttackType attack_type;

  if (grab == nullptr || self->mode != AFFRAY_SESSION_MODE_MOVE)
    return AFFRAY_SPLIT_OFFER_NONE;

  attack_type = affray_session_get_intent_attack_type (self, grab->figure, grab->intent);
  if (attack_type == AFFRAY_ATTACK_TYPE_AID ||
      (self->unaware && attack_type != AFFRAY_ATTACK_TYPE_MELEE))
    return AFFRAY_SPLIT_OFFER_NONE;

  for (guint id = 0; id < affray_position_get_n_figures (position); id++)
    if (affray_can_choose_split (position, grab->figure, id))
      return joins_without_split (self, attack_type) ? AFFRAY_SPLIT_OFFER_PEEL_OFF
                                                     : AFFRAY_SPLIT_OFFER_JOIN;

  return AFFRAY_SPLIT_OFFER_NONE;
}

/* Replaces @state by the state after @move, unless that is refused. */
static AffrayValidationResult
advance_state (AffrayBattleState **state, const AffrayMove *move)
{
  AffrayValidationResult validation;
  g_autoptr (AffrayTransition) transition =
      affray_transition_new_for_move (*state, move, &validation);

  if (transition != nullptr)
    {
      affray_battle_state_unref (*state);
      *state = affray_battle_state_ref (transition->after);
    }

  return validation;
}

/* Returns: (transfer full) (nullable) (element-type AffrayMove): @moves, with each refused one
 *   replaced by its ruling of @kind; %NULL if one has no such ruling */
static GArray *
overrule_moves (AffraySession *self, const AffrayMove *moves, guint move_count,
                AffrayRulingKind kind)
{
  g_autoptr (AffrayBattleState) state =
      affray_battle_state_ref (affray_battle_get_state (self->battle));
  g_autoptr (GArray) result = g_array_new (false, false, sizeof (AffrayMove));

  for (guint i = 0; i < move_count; i++)
    {
      AffrayRuling ruling;

      if (advance_state (&state, &moves[i]).refusal == AFFRAY_REFUSAL_NONE)
        {
          g_array_append_val (result, moves[i]);
          continue;
        }

      ruling = kind == AFFRAY_RULING_KIND_DEFAULT
                   ? affray_rules_find_ruling (state->position, &moves[i])
                   : affray_rules_find_alternative_ruling (state->position, &moves[i]);
      if (ruling.len == 0)
        return nullptr;

      g_array_append_vals (result, ruling.moves, ruling.len);
      for (guint j = 0; j < ruling.len; j++)
        advance_state (&state, &ruling.moves[j]);
    }

  return g_steal_pointer (&result);
}

static bool
is_in_reserve (const AffrayPosition *position, AffrayFigureId id)
{
  return affray_position_get_location (position, id) == AFFRAY_LOCATION_RESERVE;
}

static bool
involves_reserve (AffraySession *self, const AffrayMove *moves, guint move_count)
{
  const AffrayPosition *position = affray_session_get_position (self);

  for (const AffrayMove *move = moves; move < moves + move_count; move++)
    if ((affray_move_has_figure (move) && is_in_reserve (position, move->figure)) ||
        (affray_move_has_target (move) && is_in_reserve (position, move->target)))
      return true;

  return false;
}

/* Sets the session's error for the first refused move, if there is one. */
static bool
validate_moves (AffraySession *self, const AffrayMove *moves, guint move_count)
{
  g_autoptr (AffrayBattleState) state =
      affray_battle_state_ref (affray_battle_get_state (self->battle));

  for (const AffrayMove *move = moves; move < moves + move_count; move++)
    {
      AffrayValidationResult validation = advance_state (&state, move);
      AffraySessionError error = { .secret = involves_reserve (self, moves, move_count) };

      if (validation.refusal == AFFRAY_REFUSAL_NONE)
        continue;

      error.message = affray_describe_refusal (state, move, validation);
      /* "Why?" replays the move in the battle's position, without the earlier moves of the step. */
      if (affray_rules_check_move (affray_session_get_position (self), move).refusal ==
          validation.refusal)
        error.refused = (AffrayRefusedMove){ *move, validation };
      for (AffrayRulingKind kind = 0; kind < AFFRAY_N_RULING_KINDS; kind++)
        error.rulings[kind] = overrule_moves (self, moves, move_count, kind);
      affray_session_take_error (self, error);

      return false;
    }

  return true;
}

bool
affray_session_play_moves (AffraySession *self, const AffrayMove *moves, guint move_count)
{
  /* A handler may close the page that owns the session. */
  g_autoptr (AffraySession) reference = g_object_ref (self);
  g_autoptr (GError) error = nullptr;

  if (move_count == 0 || !affray_session_accepts_moves (self) ||
      affray_session_emit_move_requested (reference, &moves[move_count - 1]) ||
      !validate_moves (self, moves, move_count))
    return false;

  affray_session_clear_used_selections (self, moves, move_count);
  if (affray_battle_play_moves (self->battle, moves, move_count, &error))
    return true;

  affray_session_set_secret_error (self, error->message);

  return false;
}

static bool
is_gm_command (const AffrayMove *move)
{
  return move->waive || !(affray_move_has_target (move) || move->kind == AFFRAY_MOVE_PASS ||
                          move->kind == AFFRAY_MOVE_ESCAPE || move->kind == AFFRAY_MOVE_RESOLVE);
}

bool
affray_session_allows_move (AffraySession *self, AffrayRole role, const AffrayMove *move)
{
  return !is_gm_command (move) || affray_session_allows_gm_commands (self, role);
}

bool
affray_session_request_moves (AffraySession *self, AffrayRole role, const AffrayMove *moves,
                              guint move_count)
{
  for (guint i = 0; i < move_count; i++)
    if (!affray_session_allows_move (self, role, &moves[i]))
      return false;

  if (affray_session_get_audience (self, role) == AFFRAY_AUDIENCE_TABLE &&
      involves_reserve (self, moves, move_count))
    return false;

  return affray_session_play_moves (self, moves, move_count);
}

bool
affray_session_request_move (AffraySession *self, const AffrayMove *move)
{
  return affray_session_play_moves (self, move, 1);
}

bool
affray_session_request_move_for_role (AffraySession *self, AffrayRole role, const AffrayMove *move)
{
  return affray_session_request_moves (self, role, move, 1);
}

const GArray *
affray_session_get_ruling (AffraySession *self, AffrayRole role, AffrayRulingKind kind)
{
  return affray_session_offers_error (self, role) ? affray_session_get_error (self)->rulings[kind]
                                                  : nullptr;
}

bool
affray_session_expects_choice (AffraySession *self)
{
  AffrayStage stage = affray_position_get_stage (affray_session_get_position (self));

  return stage != AFFRAY_STAGE_RESOLVE && stage != AFFRAY_STAGE_OVER;
}
