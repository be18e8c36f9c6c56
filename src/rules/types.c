#include "rules/types.h"

bool
affray_rules_equal (const AffrayRules *a, const AffrayRules *b)
{
  return a->set == b->set && a->max_opponents == b->max_opponents &&
         a->front_width == b->front_width && a->strict_turns == b->strict_turns &&
         a->order == b->order;
}

AffrayMove
affray_move_make (AffrayMoveKind kind, AffrayFigureId figure, AffrayFigureId target)
{
  return (AffrayMove){ .kind = kind, .figure = figure, .target = target };
}

bool
affray_move_has_figure (const AffrayMove *move)
{
  return move->kind != AFFRAY_MOVE_INITIATIVE && move->kind != AFFRAY_MOVE_RESOLVE &&
         move->kind != AFFRAY_MOVE_RULES && move->kind != AFFRAY_MOVE_NOTE;
}

bool
affray_move_has_target (const AffrayMove *move)
{
  return move->kind == AFFRAY_MOVE_ATTACK || move->kind == AFFRAY_MOVE_SHOOT ||
         move->kind == AFFRAY_MOVE_SWITCH || move->kind == AFFRAY_MOVE_AID;
}

bool
affray_move_is_effect (const AffrayMove *move)
{
  return move->kind == AFFRAY_MOVE_DAMAGE || move->kind == AFFRAY_MOVE_HEAL ||
         move->kind == AFFRAY_MOVE_CONDITION;
}

bool
affray_move_is_engaging (const AffrayMove *move)
{
  return move->kind == AFFRAY_MOVE_ATTACK || (move->kind == AFFRAY_MOVE_SHOOT && !move->unaware);
}

AffrayAttackType
affray_move_get_attack_type (const AffrayMove *move)
{
  if (move->kind == AFFRAY_MOVE_AID)
    return AFFRAY_ATTACK_TYPE_AID;
  if (move->kind == AFFRAY_MOVE_SHOOT)
    return move->spell ? AFFRAY_ATTACK_TYPE_SPELL : AFFRAY_ATTACK_TYPE_MISSILE;

  return move->kind == AFFRAY_MOVE_ATTACK ? AFFRAY_ATTACK_TYPE_MELEE : AFFRAY_ATTACK_TYPE_NONE;
}

bool
affray_move_can_waive (const AffrayMove *move, AffrayRefusal refusal)
{
  if (refusal == AFFRAY_REFUSAL_CHOOSING_IS_OVER)
    return affray_move_is_engaging (move) && move->no_split;

  return refusal == AFFRAY_REFUSAL_TOO_MANY_OPPONENTS || refusal == AFFRAY_REFUSAL_LINE_FULL ||
         refusal == AFFRAY_REFUSAL_NOT_YOUR_TURN;
}
