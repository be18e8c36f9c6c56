#include "scene/fight-order.h"

/* In strike-rank order, a figure that chose to stay out of every fight moves before rank 1. */
static bool
moves_first (const AffrayPosition *position, AffrayFigureId id)
{
  const AffrayFigureState *figure_state = affray_position_get_figure_state (position, id);

  return figure_state->acted && !affray_position_is_engaged (position, id) &&
         (figure_state->attack_type == AFFRAY_ATTACK_TYPE_NONE || figure_state->shot_unaware ||
          figure_state->aid_target != AFFRAY_NO_FIGURE);
}

void
affray_position_list_fights_in_play_order (const AffrayPosition *position, AffrayFights *out)
{
  guint16 fight_indexes[AFFRAY_MAX_FIGURES];
  bool is_listed[AFFRAY_MAX_FIGURES] = {};
  AffrayFigureList figures, members;
  AffrayFights fights;

  affray_position_list_fights (position, out);
  if (affray_position_get_rules (position)->order != AFFRAY_ORDER_STRIKE_RANK)
    return;

  fights = *out;
  out->len = out->figures.len = 0;
  for (guint index = 0, i = 0; index < fights.len; index++)
    for (; i < fights.ends[index]; i++)
      fight_indexes[fights.figures.ids[i]] = index;

  affray_position_list_player_order (position, &figures);
  for (guint pass = 0; pass < 2; pass++)
    {
      for (guint i = 0; i < figures.len; i++)
        {
          guint index = fight_indexes[figures.ids[i]];

          if (is_listed[index] || (pass == 0 && !moves_first (position, figures.ids[i])))
            continue;

          is_listed[index] = true;
          affray_fights_list_members (&fights, index, &members);
          for (guint j = 0; j < members.len; j++)
            affray_figure_list_add (&out->figures, members.ids[j]);
          out->ends[out->len++] = out->figures.len;
        }

      affray_position_sort_by_strike_rank (position, &figures);
    }
}

/* Appends the engagement of @start to @out, breadth first, with the opponents that have no other
 * opponent before the rest. Returns: the last figure, which is the farthest from @start */
static AffrayFigureId
append_breadth_first (const AffrayPosition *position, AffrayFigureId start, AffrayFigureList *out)
{
  affray_figure_list_add (out, start);

  for (guint i = out->len - 1; i < out->len; i++)
    {
      AffrayFigureList opponents;

      affray_position_list_opponents (position, out->ids[i], &opponents);
      for (guint pass = 0; pass < 2; pass++)
        for (guint j = 0; j < opponents.len; j++)
          if (pass > 0 || affray_position_count_opponents (position, opponents.ids[j]) == 1)
            affray_figure_list_add_unique (out, opponents.ids[j]);
    }

  return out->ids[out->len - 1];
}

/* This is the Cuthill–McKee order, from one end of a longest path. It has no crossing if the fight
 * can be drawn without one. */
void
affray_position_untangle_fight (const AffrayPosition *position, AffrayFigureList *members)
{
  AffrayFigureList order = {};
  bool is_tangled = false;

  for (guint i = 0; i < members->len; i++)
    is_tangled |= affray_position_get_figure_state (position, members->ids[i])->tangled;
  if (!is_tangled)
    return;

  /* A fight on a fixed agenda can have several engagements. */
  for (guint i = 0; i < members->len; i++)
    if (!affray_figure_list_contains (&order, members->ids[i]))
      {
        AffrayFigureId far_end =
            append_breadth_first (position, members->ids[i], &(AffrayFigureList){});
        AffrayFigureId near_end = append_breadth_first (position, far_end, &(AffrayFigureList){});

        append_breadth_first (position, near_end, &order);
      }

  *members = order;
}
