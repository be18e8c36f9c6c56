/* Columns are stored from the board's left, but the rules refer to each side's own left. So the
 * code here counts columns from the left of the side that is moving, and never branches on it. */

#include "rules/formation-private.h"

#include <string.h>

static AffraySideId
get_side (const AffrayPosition *position, AffrayFigureId id)
{
  return position->figures[id].figure_rules.side;
}

static AffrayColumn *
get_column (AffrayPosition *position, AffraySideId side, guint index)
{
  return &position->columns[side == AFFRAY_SIDE_PARTY ? index : position->n_columns - 1 - index];
}

static guint
find_column (AffrayPosition *position, AffraySideId side, AffrayFigureId id)
{
  guint index = 0;

  while (get_column (position, side, index)->figure[get_side (position, id)] != id)
    index++;

  return index;
}

/* Opens an empty column that then has @index; the columns from there on move to @side's right. */
static AffrayColumn *
insert_column (AffrayPosition *position, AffraySideId side, guint index)
{
  guint board_index = side == AFFRAY_SIDE_PARTY ? index : position->n_columns - index;
  AffrayColumn *column = &position->columns[board_index];

  memmove (column + 1, column, (position->n_columns - board_index) * sizeof *column);
  position->n_columns++;
  *column = (AffrayColumn){ { AFFRAY_NO_FIGURE, AFFRAY_NO_FIGURE } };

  return column;
}

static void
close_empty_columns (AffrayPosition *position)
{
  guint kept_count = 0;

  for (guint i = 0; i < position->n_columns; i++)
    {
      AffrayColumn column = position->columns[i];

      if (column.figure[AFFRAY_SIDE_PARTY] != AFFRAY_NO_FIGURE ||
          column.figure[AFFRAY_SIDE_FOES] != AFFRAY_NO_FIGURE)
        position->columns[kept_count++] = column;
    }

  position->n_columns = kept_count;
}

/* Returns: the cell that holds figure @id, in its column or its back line */
static AffrayFigureId *
find_cell (AffrayPosition *position, AffrayFigureId id)
{
  AffraySideId side = get_side (position, id);
  AffrayFigureId *cell = position->back[side];

  if (position->figures[id].location == AFFRAY_LOCATION_FRONT)
    return &get_column (position, side, find_column (position, side, id))->figure[side];

  while (*cell != id)
    cell++;

  return cell;
}

static void
remove_from_back (AffrayPosition *position, AffrayFigureId id)
{
  AffraySideId side = get_side (position, id);
  AffrayFigureId *cell = find_cell (position, id);

  position->n_back[side]--;
  memmove (cell, cell + 1, (position->back[side] + position->n_back[side] - cell) * sizeof *cell);
}

/* Puts figure @id in column @index from its side's left, appending a column if necessary. */
static void
place_in_front (AffrayPosition *position, AffrayFigureId id, guint index)
{
  AffraySideId side = get_side (position, id);

  if (index == position->n_columns)
    insert_column (position, side, index);

  get_column (position, side, index)->figure[side] = id;
  position->figures[id].location = AFFRAY_LOCATION_FRONT;
}

void
affray_formation_form_up (AffrayOutcome *outcome)
{
  AffrayPosition *position = outcome->position;
  AffraySideId side = position->initiative;

  for (guint n = 0; n < AFFRAY_N_SIDES; n++, side = affray_side_id_get_opposite (side))
    {
      guint n_front = 0;

      for (guint id = 0; id < position->n_figures; id++)
        {
          if (get_side (position, id) != side)
            continue;

          if (position->figures[id].location == AFFRAY_LOCATION_FRONT)
            place_in_front (position, id, n_front++);
          else if (position->figures[id].location == AFFRAY_LOCATION_BACK)
            position->back[side][position->n_back[side]++] = id;
        }
    }

  affray_formation_move_up (outcome);
}

void
affray_formation_move_up (AffrayOutcome *outcome)
{
  AffrayPosition *position = outcome->position;
  AffraySideId side = position->initiative;

  for (guint n = 0; n < AFFRAY_N_SIDES; n++, side = affray_side_id_get_opposite (side))
    {
      AffrayFigureList front;

      affray_position_list_line (position, side, AFFRAY_LOCATION_FRONT, &front);
      if (front.len > 0)
        continue;

      for (guint i = 0; i < position->rules.front_width && position->n_back[side] > 0; i++)
        {
          AffrayFigureId id = position->back[side][0];

          affray_outcome_begin_second_beat (outcome);
          remove_from_back (position, id);
          place_in_front (position, id, i);
          affray_outcome_add_step (outcome, AFFRAY_STEP_MOVED_UP, id, AFFRAY_NO_FIGURE);
        }
    }
}

/* The second beat of a peel-off. The gang stands to its center's right, as the center's side
 * counts, and its members beyond the new pair skip over that pair. */
static void
regroup_gang (AffrayOutcome *outcome, const AffrayStep *peel)
{
  AffrayPosition *position = outcome->position;
  AffraySideId side = get_side (position, peel->figure);
  AffraySideId gang_side = affray_side_id_get_opposite (side);
  guint pair = find_column (position, side, peel->figure);
  AffrayFigureList gang;
  guint n_skipping = 0;
  guint index;

  affray_position_list_opponents (position, peel->third, &gang);
  while (n_skipping < gang.len && find_column (position, side, gang.ids[n_skipping]) > pair)
    n_skipping++;

  if (n_skipping > 0)
    affray_outcome_begin_second_beat (outcome);

  index = find_column (position, side, peel->third) + gang.len - n_skipping;
  for (guint i = n_skipping; i-- > 0; index++)
    {
      AffrayFigureId id = gang.ids[i];
      bool is_latest = i == gang.len - 1;

      *find_cell (position, id) = AFFRAY_NO_FIGURE;
      close_empty_columns (position);
      (is_latest ? get_column (position, side, index) : insert_column (position, side, index))
          ->figure[gang_side] = id;
    }

  for (guint i = 0; i < n_skipping; i++)
    affray_outcome_add_step (outcome, AFFRAY_STEP_REGROUPED, gang.ids[i], peel->other)->third =
        peel->third;
}

void
affray_formation_attack (AffrayOutcome *outcome, const AffrayMove *move)
{
  AffrayPosition *position = outcome->position;
  AffrayFigureId actor = move->figure, target = move->target;
  AffraySideId side = get_side (position, actor);
  AffrayStep step = affray_engagement_add_link (outcome, move);
  AffrayFigureId displaced_id;
  guint index;

  *find_cell (position, actor) = AFFRAY_NO_FIGURE;
  close_empty_columns (position);

  index = find_column (position, side, target);
  displaced_id = get_column (position, side, index)->figure[side];
  get_column (position, side, index)->figure[side] = actor;

  if (displaced_id != AFFRAY_NO_FIGURE)
    insert_column (position, side, index)->figure[side] = displaced_id;

  if (step.kind == AFFRAY_STEP_GANGED_UP)
    {
      AffrayFigureList gang;

      affray_position_list_opponents (position, target, &gang);
      for (guint i = 0; i + 1 < gang.len; i++)
        affray_outcome_add_step (outcome, AFFRAY_STEP_DISPLACED, gang.ids[i], actor);
    }
  else if (displaced_id != AFFRAY_NO_FIGURE)
    {
      affray_outcome_add_step (outcome, AFFRAY_STEP_DISPLACED, displaced_id, actor);
    }

  if (step.kind == AFFRAY_STEP_PEELED_OFF)
    regroup_gang (outcome, &step);
}

void
affray_formation_switch (AffrayPosition *position, AffrayFigureId a, AffrayFigureId b)
{
  AffrayFigureId *cell_of_a = find_cell (position, a);
  AffrayFigureId *cell_of_b = find_cell (position, b);
  AffrayLocation location = position->figures[a].location;

  *cell_of_a = b;
  *cell_of_b = a;
  position->figures[a].location = position->figures[b].location;
  position->figures[b].location = location;
  affray_engagement_swap_figures (position, a, b);
}

static void
leave_front (AffrayOutcome *outcome, AffrayFigureId id)
{
  AffrayPosition *position = outcome->position;
  AffrayFigureId *gap = find_cell (position, id);

  *gap = AFFRAY_NO_FIGURE;

  /* Each earlier member is further from the center, and moves one column toward it. */
  if (affray_position_is_in_gang (position, id))
    {
      AffrayFigureId center = position->figures[id].first_opponent;
      AffrayFigureList gang;
      guint n_earlier = 0;

      affray_position_list_opponents (position, center, &gang);
      while (n_earlier < gang.len && gang.ids[n_earlier] != id)
        affray_outcome_add_step (outcome, AFFRAY_STEP_CLOSED_UP, gang.ids[n_earlier++], center);

      while (n_earlier-- > 0)
        {
          AffrayFigureId *cell = find_cell (position, gang.ids[n_earlier]);

          *gap = *cell;
          *cell = AFFRAY_NO_FIGURE;
          gap = cell;
        }
    }

  affray_engagement_leave (outcome, id);
  close_empty_columns (position);
}

void
affray_formation_disengage (AffrayOutcome *outcome, AffrayFigureId id)
{
  AffrayPosition *position = outcome->position;
  AffraySideId side = get_side (position, id);
  AffrayFigureId center = position->figures[id].first_opponent;
  AffrayFigureId leftmost;

  if (!affray_position_is_in_gang (position, id))
    {
      affray_engagement_leave (outcome, id);
      return;
    }

  leave_front (outcome, id);
  leftmost = position->figures[center].first_opponent;
  insert_column (position, side, find_column (position, side, leftmost))->figure[side] = id;
}

void
affray_formation_relocate_figure (AffrayOutcome *outcome, AffrayFigureId id,
                                  AffrayLocation location)
{
  AffrayPosition *position = outcome->position;
  AffraySideId side = get_side (position, id);

  if (position->figures[id].location == AFFRAY_LOCATION_FRONT)
    leave_front (outcome, id);
  else if (position->figures[id].location == AFFRAY_LOCATION_BACK)
    remove_from_back (position, id);

  position->figures[id].location = location;

  if (location == AFFRAY_LOCATION_FRONT)
    place_in_front (position, id, position->n_columns);
  else if (location == AFFRAY_LOCATION_BACK)
    position->back[side][position->n_back[side]++] = id;
}
