#include "rules/position-private.h"

#include <string.h>

bool
affray_figure_list_contains (const AffrayFigureList *list, AffrayFigureId id)
{
  for (guint i = 0; i < list->len; i++)
    if (list->ids[i] == id)
      return true;

  return false;
}

bool
affray_figure_list_equal (const AffrayFigureList *a, const AffrayFigureList *b)
{
  return a->len == b->len && memcmp (a->ids, b->ids, a->len * sizeof *a->ids) == 0;
}

void
affray_figure_list_add_all_unique (AffrayFigureList *list, const AffrayFigureList *figures)
{
  for (guint i = 0; i < figures->len; i++)
    affray_figure_list_add_unique (list, figures->ids[i]);
}

void
affray_figure_list_add_unique (AffrayFigureList *list, AffrayFigureId id)
{
  if (id != AFFRAY_NO_FIGURE && !affray_figure_list_contains (list, id))
    affray_figure_list_add (list, id);
}

void
affray_figure_list_remove (AffrayFigureList *list, AffrayFigureId id)
{
  guint kept_count = 0;

  for (guint i = 0; i < list->len; i++)
    if (list->ids[i] != id)
      list->ids[kept_count++] = list->ids[i];

  list->len = kept_count;
}

static AffrayPosition *
allocate_position (const AffrayPosition *header, guint n_figures)
{
  /* A figure has an agenda item to move and one per rank. One move adds at most two entries to a
   * fixed agenda and one link, and can open a column before it closes another. */
  gsize queue_capacity = MAX ((1 + AFFRAY_MAX_RANKS_PER_MOVE) * n_figures, header->n_queue + 2);
  gsize n_links = header->n_links + 1;
  gsize n_columns = n_figures + 2;
  AffrayPosition *self = g_atomic_rc_box_alloc (
      sizeof *self + n_figures * sizeof (AffrayFigureState) + n_links * sizeof (AffrayLink) +
      queue_capacity * sizeof (AffrayTurnOrderEntry) + n_columns * sizeof (AffrayColumn) +
      AFFRAY_N_SIDES * n_figures * sizeof (AffrayFigureId));

  *self = *header;
  self->n_figures = n_figures;
  self->figures = (AffrayFigureState *) (self + 1);
  self->links = (AffrayLink *) (self->figures + n_figures);
  self->queue = (AffrayTurnOrderEntry *) (self->links + n_links);
  self->columns = (AffrayColumn *) (self->queue + queue_capacity);
  self->back[AFFRAY_SIDE_PARTY] = (AffrayFigureId *) (self->columns + n_columns);
  self->back[AFFRAY_SIDE_FOES] = self->back[AFFRAY_SIDE_PARTY] + n_figures;

  for (guint i = header->n_figures; i < n_figures; i++)
    self->figures[i] = (AffrayFigureState){
      .location = AFFRAY_LOCATION_RESERVE,
      .aim = AFFRAY_NO_FIGURE,
      .aid_target = AFFRAY_NO_FIGURE,
    };

  return self;
}

AffrayPosition *
affray_position_alloc (const AffrayRules *rules, guint n_figures)
{
  AffrayPosition header = { .rules = *rules, .round = 1, .last_chooser = AFFRAY_NO_FIGURE };

  return allocate_position (&header, n_figures);
}

AffrayPosition *
affray_position_copy (const AffrayPosition *self, guint n_extra)
{
  AffrayPosition *copy = allocate_position (self, self->n_figures + n_extra);

  memcpy (copy->figures, self->figures, self->n_figures * sizeof (AffrayFigureState));
  memcpy (copy->links, self->links, self->n_links * sizeof (AffrayLink));
  memcpy (copy->queue, self->queue, self->n_queue * sizeof (AffrayTurnOrderEntry));
  memcpy (copy->columns, self->columns, self->n_columns * sizeof (AffrayColumn));
  for (guint side = 0; side < AFFRAY_N_SIDES; side++)
    memcpy (copy->back[side], self->back[side], self->n_back[side] * sizeof (AffrayFigureId));

  return copy;
}

AffrayPosition *
affray_position_ref (AffrayPosition *self)
{
  return g_atomic_rc_box_acquire (self);
}

void
affray_position_unref (AffrayPosition *self)
{
  g_atomic_rc_box_release (self);
}

bool
affray_position_is_over (const AffrayPosition *self)
{
  return affray_position_count_on_board (self, AFFRAY_SIDE_PARTY) == 0 ||
         affray_position_count_on_board (self, AFFRAY_SIDE_FOES) == 0;
}

void
affray_figure_state_clear_choice (AffrayFigureState *figure)
{
  figure->acted = false;
  figure->shot_unaware = false;
  figure->attack_type = AFFRAY_ATTACK_TYPE_NONE;
  figure->aim = AFFRAY_NO_FIGURE;
  figure->aid_target = AFFRAY_NO_FIGURE;
  figure->ranks = 0;
}

void
affray_position_begin_round (AffrayPosition *self)
{
  self->round++;
  self->round_under_way = false;
  self->n_stages_begun = 0;
  self->agenda_fixed = false;
  self->last_chooser = AFFRAY_NO_FIGURE;
  self->n_queue = 0;

  for (guint i = 0; i < self->n_figures; i++)
    affray_figure_state_clear_choice (&self->figures[i]);
}

const AffrayRules *
affray_position_get_rules (const AffrayPosition *self)
{
  return &self->rules;
}

const AffrayRuleSet *
affray_position_get_rule_set (const AffrayPosition *self)
{
  return affray_rule_set_get (self->rules.set);
}

const AffrayFigureState *
affray_position_get_figure_state (const AffrayPosition *self, AffrayFigureId id)
{
  g_assert (id >= 0 && (guint) id < self->n_figures);

  return &self->figures[id];
}

const AffrayColumn *
affray_position_get_columns (const AffrayPosition *self, guint *n_columns)
{
  *n_columns = self->n_columns;

  return self->columns;
}

const AffrayLink *
affray_position_get_links (const AffrayPosition *self, guint *n_links)
{
  *n_links = self->n_links;

  return self->links;
}

guint
affray_position_get_n_figures (const AffrayPosition *self)
{
  return self->n_figures;
}

guint
affray_position_get_round (const AffrayPosition *self)
{
  return self->round;
}

AffrayStage
affray_position_get_stage (const AffrayPosition *self)
{
  return self->stage;
}

AffraySideId
affray_position_get_initiative (const AffrayPosition *self)
{
  return self->initiative;
}

guint
affray_position_count_on_board (const AffrayPosition *self, AffraySideId side)
{
  guint count = 0;

  for (guint i = 0; i < self->n_figures; i++)
    count += self->figures[i].figure_rules.side == side &&
             affray_location_is_on_board (self->figures[i].location);

  return count;
}

AffrayFigureId
affray_position_get_actor (const AffrayPosition *self)
{
  return self->actor;
}

void
affray_position_list_turn (const AffrayPosition *self, AffrayFigureList *out)
{
  out->len = 0;

  if (self->actor != AFFRAY_NO_FIGURE)
    affray_figure_list_add (out, self->actor);
  else if (self->stage == AFFRAY_STAGE_RESOLVE)
    for (guint i = 0; i < self->n_queue && self->queue[i].item == self->first_item; i++)
      affray_figure_list_add (out, self->queue[i].figure);
}

bool
affray_position_is_on_agenda (const AffrayPosition *self, AffrayFigureId id)
{
  if (self->stage == AFFRAY_STAGE_RESOLVE)
    for (guint i = 0; i < self->n_queue; i++)
      if (self->queue[i].figure == id)
        return true;

  return false;
}

bool
affray_position_is_moving (const AffrayPosition *self)
{
  return self->stage == AFFRAY_STAGE_RESOLVE && self->first_item < self->n_moving_items;
}

guint
affray_position_get_turn_rank (const AffrayPosition *self, AffrayFigureId id)
{
  const AffrayTurnOrderEntry *first = self->queue;

  return self->stage == AFFRAY_STAGE_RESOLVE && self->n_queue > 0 && first->figure == id &&
                 first->later_rank > 0
             ? first->later_rank
             : affray_position_get_strike_rank (self, id);
}

guint
affray_position_count_fights_to_resolve (const AffrayPosition *self)
{
  const AffrayTurnOrderEntry *queue = self->queue;
  guint count = 0;

  /* Counts the second entry of each item. */
  for (guint i = 1; self->stage == AFFRAY_STAGE_RESOLVE && i < self->n_queue; i++)
    count += queue[i].item == queue[i - 1].item && (i == 1 || queue[i].item != queue[i - 2].item);

  return count;
}

void
affray_position_list_line (const AffrayPosition *self, AffraySideId side, AffrayLocation location,
                           AffrayFigureList *out)
{
  out->len = 0;

  if (!affray_position_has_lines (self) || !affray_location_is_on_board (location))
    {
      for (guint i = 0; i < self->n_figures; i++)
        if (self->figures[i].figure_rules.side == side && self->figures[i].location == location)
          affray_figure_list_add (out, i);
    }
  else if (location == AFFRAY_LOCATION_BACK)
    {
      for (guint i = 0; i < self->n_back[side]; i++)
        affray_figure_list_add (out, self->back[side][i]);
    }
  else
    {
      for (guint i = 0; i < self->n_columns; i++)
        {
          guint column = side == AFFRAY_SIDE_PARTY ? i : self->n_columns - 1 - i;

          if (self->columns[column].figure[side] != AFFRAY_NO_FIGURE)
            affray_figure_list_add (out, self->columns[column].figure[side]);
        }
    }
}

void
affray_position_list_player_order (const AffrayPosition *self, AffrayFigureList *out)
{
  out->len = 0;

  for (AffraySideId side = 0; side < AFFRAY_N_SIDES; side++)
    for (guint i = 0; i < self->n_figures; i++)
      if (self->figures[i].figure_rules.side == side &&
          affray_location_is_on_board (self->figures[i].location))
        affray_figure_list_add (out, i);
}

AffraySideId
affray_position_get_side (const AffrayPosition *self, AffrayFigureId id)
{
  return affray_position_get_figure_state (self, id)->figure_rules.side;
}

AffrayLocation
affray_position_get_location (const AffrayPosition *self, AffrayFigureId id)
{
  return affray_position_get_figure_state (self, id)->location;
}

bool
affray_position_has_lines (const AffrayPosition *self)
{
  return affray_rule_set_has_lines (affray_position_get_rule_set (self));
}

bool
affray_position_is_on_board (const AffrayPosition *self, AffrayFigureId id)
{
  return affray_location_is_on_board (self->figures[id].location);
}

bool
affray_position_is_engaged (const AffrayPosition *self, AffrayFigureId id)
{
  return self->figures[id].n_opponents > 0;
}

bool
affray_position_are_opponents (const AffrayPosition *self, AffrayFigureId a, AffrayFigureId b)
{
  const AffrayFigureState *first = &self->figures[a], *second = &self->figures[b];
  AffrayFigureList opponents;

  if (!first->tangled || !second->tangled)
    return (first->n_opponents == 1 && first->first_opponent == b) ||
           (second->n_opponents == 1 && second->first_opponent == a);

  affray_position_list_opponents (self, a, &opponents);

  return affray_figure_list_contains (&opponents, b);
}

bool
affray_position_is_in_gang (const AffrayPosition *self, AffrayFigureId id)
{
  const AffrayFigureState *figure = &self->figures[id];

  return figure->n_opponents == 1 && self->figures[figure->first_opponent].n_opponents > 1;
}

guint
affray_position_count_opponents (const AffrayPosition *self, AffrayFigureId id)
{
  return self->figures[id].n_opponents;
}

void
affray_position_list_opponents (const AffrayPosition *self, AffrayFigureId id,
                                AffrayFigureList *out)
{
  const AffrayFigureState *figure = &self->figures[id];

  out->len = 0;

  if (figure->n_opponents == 1)
    affray_figure_list_add (out, figure->first_opponent);

  for (const AffrayLink *link = self->links; out->len < figure->n_opponents; link++)
    if (link->center == id || link->member == id)
      affray_figure_list_add (out, link->center == id ? link->member : link->center);
}

guint
affray_position_get_max_opponents (const AffrayPosition *self, AffrayFigureId id)
{
  guint own = self->figures[id].figure_rules.max_opponents;

  return own > 0 ? own : self->rules.max_opponents;
}

AffrayRankSet
affray_position_get_strike_ranks (const AffrayPosition *self, AffrayFigureId id)
{
  const AffrayFigureState *figure = &self->figures[id];
  guint own_rank = figure->figure_rules.strike_rank;

  return figure->ranks != 0 || own_rank == 0 ? figure->ranks : 1u << own_rank;
}

guint
affray_position_get_strike_rank (const AffrayPosition *self, AffrayFigureId id)
{
  return MAX (g_bit_nth_lsf (affray_position_get_strike_ranks (self, id), 0), 0);
}
