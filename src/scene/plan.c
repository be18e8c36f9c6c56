/* Orders the figures into columns and rows for each rule set, without sizes. */

#include "config.h"

#include "model/messages.h"
#include "rules/fights.h"
#include "scene/fight-order.h"
#include "scene/layout-private.h"

#include <glib/gi18n.h>

static void
add_group (AffrayLayoutPlan *plan, const AffrayFights *fights, guint index, AffrayPlateStyle style,
           guint number)
{
  AffrayFigureList members;

  affray_fights_list_members (fights, index, &members);
  plan->groups[index] = (AffrayPlateGroup){ members.ids[0], style, number };

  for (guint i = 0; i < members.len; i++)
    plan->group_indexes[members.ids[i]] = index;
}

static int
get_column_group (const AffrayLayoutPlan *plan, const AffrayLayoutColumn *column)
{
  AffrayFigureId id = column->figure[column->figure[AFFRAY_SIDE_PARTY] == AFFRAY_NO_FIGURE];

  return plan->group_indexes[id];
}

static void
plan_lines (AffrayLayoutPlan *plan, const AffrayPosition *position,
            const AffraySceneOptions *options)
{
  const AffrayColumn *position_columns =
      affray_position_get_columns (position, &plan->column_count);
  guint n_in_front = 0;
  AffrayFights fights;

  affray_position_list_engagements (position, &fights);
  for (guint i = 0; i < fights.len; i++)
    add_group (plan, &fights, i, AFFRAY_PLATE_FIGHT, 0);

  for (guint i = 0; i < plan->column_count; i++)
    {
      AffrayLayoutColumn *column = &plan->columns[i];

      for (AffraySideId side = 0; side < AFFRAY_N_SIDES; side++)
        {
          column->figure[side] =
              position_columns[options->near_side == AFFRAY_SIDE_PARTY ? i
                                                                       : plan->column_count - 1 - i]
                  .figure[side];
          n_in_front += column->figure[side] != AFFRAY_NO_FIGURE;
        }

      column->starts_block = i == 0 || get_column_group (plan, column) == AFFRAY_NO_GROUP ||
                             get_column_group (plan, column) != get_column_group (plan, column - 1);
    }

  /* There are never more columns than figures. A long line reserves only a few extra columns. */
  plan->reserved_column_count =
      MAX (1, n_in_front <= 12 ? n_in_front : MIN (n_in_front, (plan->column_count + 5) / 4 * 4));

  for (AffraySideId side = 0; side < AFFRAY_N_SIDES; side++)
    {
      AffrayLayoutRow *row = &plan->outer_rows[side];
      AffrayFigureList back;

      affray_position_list_line (position, side, AFFRAY_LOCATION_BACK, &back);
      for (guint i = 0; i < back.len; i++)
        affray_figure_list_add (&row->figures,
                                back.ids[side == options->near_side ? i : back.len - 1 - i]);

      row->label = affray_location_get_label (AFFRAY_LOCATION_BACK,
                                              affray_position_get_rules (position)->set);
      row->visible = back.len > 0 || options->slots;
    }
}

static AffrayPlateStyle
get_plate_style (const AffrayPosition *position, const AffrayFigureList *members,
                 const AffrayFigureList *turn)
{
  const AffrayFigureState *first = affray_position_get_figure_state (position, members->ids[0]);
  bool is_resolving = affray_position_get_stage (position) == AFFRAY_STAGE_RESOLVE;
  bool is_pending = false;

  for (guint i = 0; is_resolving && i < members->len; i++)
    {
      if (affray_figure_list_contains (turn, members->ids[i]))
        return AFFRAY_PLATE_SPOTLIGHT;
      is_pending = is_pending || affray_position_is_on_agenda (position, members->ids[i]);
    }

  if (is_resolving && !is_pending)
    return AFFRAY_PLATE_DONE;

  return members->len == 1 && first->acted && first->attack_type == AFFRAY_ATTACK_TYPE_NONE
             ? AFFRAY_PLATE_HUNG_BACK
             : AFFRAY_PLATE_FIGHT;
}

/* Figures that may still choose go in their side's outer row, and all others in a fight. */
static void
plan_open (AffrayLayoutPlan *plan, const AffrayPosition *position,
           const AffraySceneOptions *options)
{
  AffrayFigureList turn;
  AffrayFights fights;
  guint number = 0;

  plan->separate_fights = true;
  affray_position_list_turn (position, &turn);
  affray_position_list_fights_in_play_order (position, &fights);

  /* A row is in the order in which its figures choose, whatever their strike ranks. */
  for (AffrayFigureId id = 0; (guint) id < affray_position_get_n_figures (position); id++)
    if (affray_position_is_on_board (position, id) && affray_rules_is_free_to_choose (position, id))
      affray_figure_list_add (&plan->outer_rows[affray_position_get_side (position, id)].figures,
                              id);

  for (guint i = 0; i < fights.len; i++)
    {
      AffrayFigureList members, sides[AFFRAY_N_SIDES];

      affray_fights_list_members (&fights, i, &members);

      if (affray_rules_is_free_to_choose (position, members.ids[0]))
        continue;

      add_group (plan, &fights, i, get_plate_style (position, &members, &turn), ++number);
      affray_position_untangle_fight (position, &members);
      sides[AFFRAY_SIDE_PARTY].len = sides[AFFRAY_SIDE_FOES].len = 0;
      for (guint j = 0; j < members.len; j++)
        affray_figure_list_add (&sides[affray_position_get_side (position, members.ids[j])],
                                members.ids[j]);

      for (guint j = 0; j < MAX (sides[0].len, sides[1].len); j++)
        {
          AffrayLayoutColumn *column = &plan->columns[plan->column_count++];

          column->starts_block = j == 0;
          for (AffraySideId side = 0; side < AFFRAY_N_SIDES; side++)
            column->figure[side] = j < sides[side].len ? sides[side].ids[j] : AFFRAY_NO_FIGURE;
        }
    }

  for (AffraySideId side = 0; side < AFFRAY_N_SIDES; side++)
    {
      AffrayLayoutRow *row = &plan->outer_rows[side];

      row->visible = row->figures.len > 0 || options->arranging;
      if (options->arranging || affray_position_get_stage (position) == AFFRAY_STAGE_OVER)
        row->label = affray_side_id_get_label (side);
      else
        row->label = side == affray_position_get_initiative (position) ? _ ("Yet to choose")
                                                                       : _ ("Still free to choose");
    }
}

/* A battle whose foes are all still in the reserve is over, but has no result yet. */
static bool
shows_result (const AffrayScene *scene)
{
  if (affray_position_get_stage (scene->position) != AFFRAY_STAGE_OVER || scene->options.arranging)
    return false;

  for (guint id = 0; id < scene->figure_count; id++)
    if (scene->figures[id].visible && scene->figures[id].appearance.is_off_board)
      return true;

  return false;
}

/* @location: %AFFRAY_LOCATION_FRONT stands for both lines */
static void
add_result_row (AffrayLayoutPlan *plan, const AffrayPosition *position, AffraySideId side,
                AffrayLocation location)
{
  static const char *const labels[AFFRAY_N_LOCATIONS][AFFRAY_N_SIDES] = {
    [AFFRAY_LOCATION_FRONT] = { N_ ("Party, still standing"), N_ ("Foes, still standing") },
    [AFFRAY_LOCATION_FALLEN] = { N_ ("Party, fallen"), N_ ("Foes, fallen") },
    [AFFRAY_LOCATION_ESCAPED] = { N_ ("Party, escaped"), N_ ("Foes, escaped") },
  };
  AffrayLayoutRow row = { .label = _ (labels[location][side]), .visible = true };

  for (guint id = 0; id < affray_position_get_n_figures (position); id++)
    {
      const AffrayFigureState *figure_state = affray_position_get_figure_state (position, id);

      if (figure_state->figure_rules.side == side &&
          location == (affray_position_is_on_board (position, id) ? AFFRAY_LOCATION_FRONT
                                                                  : figure_state->location))
        affray_figure_list_add (&row.figures, id);
    }

  if (row.figures.len > 0)
    plan->result_rows[plan->result_row_count++] = row;
}

/* The standing figures are in the middle, and the escaped at their own side's edge. */
static void
plan_result (AffrayLayoutPlan *plan, const AffrayPosition *position, AffraySideId near_side)
{
  static const AffrayLocation locations[] = { AFFRAY_LOCATION_FRONT, AFFRAY_LOCATION_FALLEN,
                                              AFFRAY_LOCATION_ESCAPED };

  plan->separate_fights = true;

  for (guint i = G_N_ELEMENTS (locations); i-- > 0;)
    add_result_row (plan, position, affray_side_id_get_opposite (near_side), locations[i]);
  for (guint i = 0; i < G_N_ELEMENTS (locations); i++)
    add_result_row (plan, position, near_side, locations[i]);
}

static void
plan_off_board (AffrayLayoutPlan *plan, const AffrayScene *scene)
{
  for (AffraySideId side = 0; side < AFFRAY_N_SIDES; side++)
    for (guint id = 0; id < scene->figure_count; id++)
      {
        const AffrayFigureState *figure_state =
            affray_position_get_figure_state (scene->position, id);

        if (!scene->figures[id].visible || figure_state->figure_rules.side != side)
          continue;

        if (figure_state->location == AFFRAY_LOCATION_RESERVE)
          affray_figure_list_add (&plan->reserve.figures, id);
        else if (!affray_location_is_on_board (figure_state->location) &&
                 plan->result_row_count == 0)
          affray_figure_list_add (&plan->casualties[side], id);
      }

  plan->reserve.visible =
      plan->reserve.figures.len > 0 ||
      (scene->options.arranging && scene->options.audience == AFFRAY_AUDIENCE_GAME_MASTER);
  plan->reserve.label = _ ("Reserve, hidden from the table");
}

/* The largest token sets the spacing of its whole rank, so sizes differ less where space is short.
 */
static void
plan_scales (AffrayLayoutPlan *plan, const AffrayScene *scene)
{
  constexpr guint MAX_FULL_SCALE_FIGURES = 40;
  static const double growth[] = {
    [AFFRAY_SIZE_SMALL] = -0.24,
    [AFFRAY_SIZE_MEDIUM] = 0,
    [AFFRAY_SIZE_LARGE] = 0.26,
    [AFFRAY_SIZE_HUGE] = 0.5,
  };
  guint n_on_board = affray_position_count_on_board (scene->position, AFFRAY_SIDE_PARTY) +
                     affray_position_count_on_board (scene->position, AFFRAY_SIDE_FOES);
  double factor = scene->options.name_width > 0         ? 0.4
                  : n_on_board > MAX_FULL_SCALE_FIGURES ? 0.7
                                                        : 1;

  for (guint id = 0; id < scene->figure_count; id++)
    {
      double amount = growth[affray_battle_state_get_figure_data (scene->state, id)->size];

      plan->scales[id] =
          scene->figures[id].appearance.is_off_board ? 1 : 1 + (amount > 0 ? factor : 1) * amount;
    }
}

AffrayLayoutPlan *
affray_layout_plan_new (const AffrayScene *scene)
{
  AffrayLayoutPlan *plan = g_new0 (AffrayLayoutPlan, 1);

  for (guint i = 0; i < AFFRAY_MAX_FIGURES; i++)
    plan->group_indexes[i] = AFFRAY_NO_GROUP;

  if (shows_result (scene))
    plan_result (plan, scene->position, scene->options.near_side);
  else if (affray_position_has_lines (scene->position))
    plan_lines (plan, scene->position, &scene->options);
  else
    plan_open (plan, scene->position, &scene->options);

  plan_off_board (plan, scene);
  plan_scales (plan, scene);
  affray_label_measure_all (scene, plan->labels);

  return plan;
}
