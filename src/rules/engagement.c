/* Adds and removes links between opponents, independently of the figures' columns. */

#include "rules/rule-set-private.h"

static_assert (AFFRAY_MAX_FIGURES <= 1 << 9); /* the width of AffrayFigureState.n_opponents */

static void
count_link (AffrayFigureState *figure, AffrayFigureId opponent, AffrayAttackType attack_type)
{
  if (figure->n_opponents++ == 0)
    figure->first_opponent = opponent;
  figure->in_melee |= attack_type == AFFRAY_ATTACK_TYPE_MELEE;
}

/* Recomputes the fields of AffrayFigureState that derive from the links, and each link's center. */
static void
update_derived_state (AffrayPosition *position)
{
  AffrayFigureState *figures = position->figures;
  AffrayLink *end = position->links + position->n_links;

  for (guint id = 0; id < position->n_figures; id++)
    figures[id].n_opponents = figures[id].in_melee = figures[id].tangled = 0;

  for (const AffrayLink *link = position->links; link < end; link++)
    {
      count_link (&figures[link->center], link->member, link->attack_type);
      count_link (&figures[link->member], link->center, link->attack_type);
    }

  /* A fight is tangled if and only if both ends of one of its links have other opponents. Every
   * figure with several opponents in such a fight is an end of such a link. */
  for (AffrayLink *link = position->links; link < end; link++)
    if (figures[link->member].n_opponents > 1 && figures[link->center].n_opponents > 1)
      figures[link->member].tangled = figures[link->center].tangled = true;
    else if (figures[link->member].n_opponents > 1)
      *link = (AffrayLink){ link->member, link->center, link->attack_type };

  for (const AffrayLink *link = position->links; link < end; link++)
    figures[link->member].tangled = figures[link->center].tangled;
}

/* The caller must then call update_derived_state(). */
static void
remove_links (AffrayPosition *position, AffrayFigureId id)
{
  guint kept_count = 0;

  for (guint i = 0; i < position->n_links; i++)
    if (position->links[i].center != id && position->links[i].member != id)
      position->links[kept_count++] = position->links[i];

  position->n_links = kept_count;
}

bool
affray_engagement_must_split (const AffrayPosition *position, const AffrayMove *move)
{
  return !affray_position_get_rule_set (position)->has_tangled_fights ||
         !(move->no_split || position->figures[move->figure].tangled ||
           position->figures[move->target].tangled);
}

static bool
is_peeling_off (const AffrayPosition *position, const AffrayMove *move)
{
  return affray_position_is_in_gang (position, move->target) &&
         affray_engagement_must_split (position, move);
}

bool
affray_engagement_is_target_full (const AffrayPosition *position, const AffrayMove *move)
{
  guint limit = affray_rules_get_gang_limit (position, move->target);

  return limit > 0 && !is_peeling_off (position, move) &&
         affray_position_count_opponents (position, move->target) >= limit;
}

AffrayStep
affray_engagement_add_link (AffrayOutcome *outcome, const AffrayMove *move)
{
  AffrayPosition *position = outcome->position;
  AffrayLink link = { move->figure, move->target, affray_move_get_attack_type (move) };
  AffrayStep *step =
      affray_outcome_add_step (outcome, AFFRAY_STEP_ENGAGED, move->figure, move->target);

  if (is_peeling_off (position, move))
    {
      step->kind = AFFRAY_STEP_PEELED_OFF;
      step->third = position->figures[move->target].first_opponent;
      remove_links (position, move->target);
    }
  else if (affray_position_is_engaged (position, move->target))
    {
      step->kind = AFFRAY_STEP_GANGED_UP;
      link = (AffrayLink){ move->target, move->figure, link.attack_type };
    }

  position->links[position->n_links++] = link;
  update_derived_state (position);

  if (position->figures[move->figure].tangled)
    step->kind = AFFRAY_STEP_TANGLED;

  return *step;
}

void
affray_engagement_remove_all_links (AffrayPosition *position)
{
  position->n_links = 0;
  update_derived_state (position);
}

void
affray_engagement_leave (AffrayOutcome *outcome, AffrayFigureId id)
{
  AffrayPosition *position = outcome->position;
  AffrayFigureList opponents;

  affray_position_list_opponents (position, id, &opponents);
  remove_links (position, id);
  update_derived_state (position);

  for (guint i = 0; i < opponents.len; i++)
    if (!affray_position_is_engaged (position, opponents.ids[i]))
      affray_outcome_add_step (outcome, AFFRAY_STEP_FREED, opponents.ids[i], id);
}

void
affray_engagement_swap_figures (AffrayPosition *position, AffrayFigureId a, AffrayFigureId b)
{
  AffrayFigureId leaving = affray_position_is_engaged (position, a) ? a : b;
  AffrayFigureId arriving = leaving == a ? b : a;

  for (guint i = 0; i < position->n_links; i++)
    if (position->links[i].center == leaving)
      position->links[i].center = arriving;
    else if (position->links[i].member == leaving)
      position->links[i].member = arriving;

  update_derived_state (position);
}
