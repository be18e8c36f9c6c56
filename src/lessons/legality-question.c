#include "config.h"

#include "lessons/legality-question.h"

#include <glib/gi18n.h>

char *
affray_legality_question_ask (const AffrayBattleState *state, const AffrayMove *move)
{
  return g_strdup_printf (move->kind == AFFRAY_MOVE_SWITCH  ? _ ("May %1$s switch with %2$s?")
                          : move->kind == AFFRAY_MOVE_AID   ? _ ("May %1$s aid %2$s?")
                          : move->kind == AFFRAY_MOVE_SHOOT ? _ ("May %1$s shoot at %2$s?")
                                                            : _ ("May %1$s attack %2$s?"),
                          affray_battle_state_get_name (state, move->figure),
                          affray_battle_state_get_name (state, move->target));
}

static bool
is_full (const AffrayPosition *position, AffrayFigureId id)
{
  return affray_position_count_opponents (position, id) >=
         affray_position_get_max_opponents (position, id);
}

/* The rules report only the first refusal. This says whether @refusal is clearly not another. */
static bool
is_distractor (const AffrayPosition *position, const AffrayMove *move, AffrayRefusal refusal)
{
  const AffrayFigureState *actor = affray_position_get_figure_state (position, move->figure);
  const AffrayFigureState *target = affray_position_get_figure_state (position, move->target);
  bool has_lines = affray_position_has_lines (position);

  switch (refusal)
    {
    case AFFRAY_REFUSAL_ENGAGED_ELSEWHERE:
      return has_lines && actor->n_opponents == 0;
    case AFFRAY_REFUSAL_OUT_OF_REACH:
      return has_lines &&
             (move->kind != AFFRAY_MOVE_ATTACK || (actor->location == AFFRAY_LOCATION_FRONT &&
                                                   target->location == AFFRAY_LOCATION_FRONT));
    case AFFRAY_REFUSAL_CHOOSING_IS_OVER:
      return !has_lines && affray_position_get_actor (position) != AFFRAY_NO_FIGURE;
    case AFFRAY_REFUSAL_WOULD_TANGLE:
      return actor->n_opponents == 0 ||
             affray_position_are_opponents (position, move->figure, move->target);
    case AFFRAY_REFUSAL_TOO_MANY_OPPONENTS:
      return !is_full (position, move->figure) && !is_full (position, move->target);
    case AFFRAY_REFUSAL_NOT_YOUR_TURN:
      return affray_position_get_actor (position) == move->figure;
    case AFFRAY_REFUSAL_WRONG_SIDE:
      return true;
    default:
      return false;
    }
}

AffrayReasonList
affray_legality_question_list_reasons (const AffrayPosition *position, const AffrayMove *move)
{
  AffrayRefusal answer = affray_rules_check_move (position, move).refusal;
  AffrayReasonList reasons = { 1, { answer } };
  guint index;

  /* The later refusals are the more plausible ones. */
  for (AffrayRefusal refusal = AFFRAY_REFUSAL_NOT_YOUR_TURN;
       refusal > AFFRAY_REFUSAL_NONE && reasons.len < AFFRAY_MAX_CHOICES; refusal--)
    if (refusal != answer && is_distractor (position, move, refusal))
      reasons.refusals[reasons.len++] = refusal;

  index = (guint) (move->figure + move->target) % reasons.len;
  reasons.refusals[0] = reasons.refusals[index];
  reasons.refusals[index] = answer;

  return reasons;
}
