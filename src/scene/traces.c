#include "scene/traces.h"

static bool
is_on_board (const AffrayScene *scene, AffrayFigureId id)
{
  return affray_position_is_on_board (scene->position, id);
}

/* An engaging shot has its connector, and the aid of this round is listed already. */
static bool
needs_trace (const AffrayScene *scene, const AffrayMove *move)
{
  if (move->kind == AFFRAY_MOVE_AID)
    return move->figure != move->target &&
           affray_position_get_figure_state (scene->position, move->figure)->aid_target !=
               move->target;

  return move->kind == AFFRAY_MOVE_SHOOT &&
         !(affray_position_get_rule_set (scene->position)->has_agenda &&
           affray_move_is_engaging (move));
}

static void
append_last_step (GArray *arrows, const AffrayScene *scene, AffrayHistory *history,
                  guint state_index)
{
  const AffrayRuleSet *rule_set = affray_position_get_rule_set (scene->position);
  bool has_step = false;

  for (guint number = state_index; number > 0; number--)
    {
      const AffrayMoveRecord *move_record = affray_history_get_move_record (history, number);
      const AffrayMove *move = &move_record->move;

      if (needs_trace (scene, move) && affray_scene_get_figure (scene, move->figure) != nullptr &&
          affray_scene_get_figure (scene, move->target) != nullptr)
        {
          AffrayArrow arrow = affray_arrow_for_move (scene, move);

          g_array_append_val (arrows, arrow);
        }

      /* Edits, notes and wounds are not among a rule set's own moves. */
      has_step |= rule_set->moves >> move->kind & 1;
      if (has_step && !move_record->with_previous)
        break;
    }
}

static void
append_previous_links (GArray *arrows, const AffrayScene *scene, AffrayHistory *history,
                       guint state_index)
{
  guint round = affray_position_get_round (scene->position);
  g_autoptr (AffrayBattleState) previous = nullptr;
  const AffrayLink *links;
  guint link_count;

  if (!affray_rules_accepts_choices (scene->position) || round == 1 ||
      affray_position_get_actor (scene->position) == AFFRAY_NO_FIGURE)
    return;

  while (affray_history_get_round (history, state_index) == round)
    state_index--;

  /* That transition began this round, and so removed the links. */
  previous = affray_history_dup_state (history, state_index - 1);
  links = affray_position_get_links (previous->position, &link_count);

  for (const AffrayLink *link = links; link < links + link_count; link++)
    if (is_on_board (scene, link->center) && is_on_board (scene, link->member) &&
        (affray_rules_is_free_to_choose (scene->position, link->center) ||
         affray_rules_is_free_to_choose (scene->position, link->member)))
      {
        AffrayArrow arrow =
            affray_arrow_between (AFFRAY_ARROW_PREVIOUS_LINK, &scene->figures[link->member],
                                  &scene->figures[link->center], scene->unit);

        g_array_append_val (arrows, arrow);
      }
}

GArray *
affray_scene_list_traces (const AffrayScene *scene, AffrayHistory *history, guint state_index)
{
  GArray *arrows = affray_arrows_new_for_scene (scene);

  append_previous_links (arrows, scene, history, state_index);
  append_last_step (arrows, scene, history, state_index);

  return arrows;
}
