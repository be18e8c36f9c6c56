#include "rules/fights.h"

#include "rules/position-private.h"

#include <stdlib.h>

/* A sort key packs the caller's key, the side and the figure id into one integer. */
constexpr guint ID_BITS = 9;
static_assert (AFFRAY_MAX_FIGURES <= 1 << ID_BITS);

typedef guint (*KeyFunc) (const AffrayPosition *position, AffrayFigureId id);

static int
compare_sort_keys (const void *a, const void *b)
{
  return (*(const guint *) a > *(const guint *) b) - (*(const guint *) a < *(const guint *) b);
}

static void
sort_by_key (const AffrayPosition *position, AffrayFigureList *list, KeyFunc get_key)
{
  guint sort_keys[AFFRAY_MAX_FIGURES];

  for (guint i = 0; i < list->len; i++)
    {
      AffrayFigureId id = list->ids[i];

      sort_keys[i] =
          (get_key (position, id) * AFFRAY_N_SIDES + position->figures[id].figure_rules.side)
              << ID_BITS |
          id;
    }

  qsort (sort_keys, list->len, sizeof *sort_keys, compare_sort_keys);

  for (guint i = 0; i < list->len; i++)
    list->ids[i] = sort_keys[i] & ((1 << ID_BITS) - 1);
}

static guint
get_rank_key (const AffrayPosition *position, AffrayFigureId id)
{
  guint rank = affray_position_get_strike_rank (position, id);

  return rank > 0 ? rank : AFFRAY_MAX_STRIKE_RANK + 1;
}

static guint
get_fight_key (const AffrayPosition *position, AffrayFigureId id)
{
  return position->figures[id].fight;
}

void
affray_position_sort_by_strike_rank (const AffrayPosition *self, AffrayFigureList *list)
{
  sort_by_key (self, list, get_rank_key);
}

/* Finds the representative of @id in the disjoint-set forest @parents. */
static AffrayFigureId
find_root (AffrayFigureId *parents, AffrayFigureId id)
{
  while (parents[id] != id)
    id = parents[id] = parents[parents[id]];

  return id;
}

/* The engagements of a position, as singly linked lists in the order of each figure's oldest link.
 * A free figure is a list by itself. */
typedef struct
{
  AffrayFigureId parents[AFFRAY_MAX_FIGURES];
  AffrayFigureId heads[AFFRAY_MAX_FIGURES]; /* indexed by root */
  AffrayFigureId next[AFFRAY_MAX_FIGURES];
} Components;

static void
find_components (const AffrayPosition *position, Components *out)
{
  for (guint id = 0; id < position->n_figures; id++)
    {
      out->parents[id] = id;
      out->heads[id] =
          affray_position_is_engaged (position, id) ? AFFRAY_NO_FIGURE : (AffrayFigureId) id;
      out->next[id] = AFFRAY_NO_FIGURE;
    }

  for (guint i = 0; i < position->n_links; i++)
    {
      AffrayFigureId root = find_root (out->parents, position->links[i].center);

      out->parents[find_root (out->parents, position->links[i].member)] = root;
    }

  /* Prepending, newest link first, leaves each list in the order of the oldest links. */
  for (guint i = position->n_links; i-- > 0;)
    {
      AffrayFigureId ends[] = { position->links[i].member, position->links[i].center };
      AffrayFigureId *head = &out->heads[find_root (out->parents, ends[0])];

      for (guint j = 0; j < G_N_ELEMENTS (ends); j++)
        if (position->figures[ends[j]].first_opponent == ends[1 - j])
          {
            out->next[ends[j]] = *head;
            *head = ends[j];
          }
    }
}

/* Lists the engagements of the figures in @order, in order of first occurrence.
 * @by_fight: merges consecutive engagements that have the same AffrayFigureState.fight */
static void
group_figures (const AffrayPosition *position, const AffrayFigureList *order, bool by_fight,
               AffrayFights *out)
{
  Components components;

  find_components (position, &components);
  out->len = 0;
  out->figures.len = 0;

  for (guint i = 0; i < order->len; i++)
    {
      AffrayFigureId id = order->ids[i];
      AffrayFigureId *head = &components.heads[find_root (components.parents, id)];

      if (*head == AFFRAY_NO_FIGURE)
        continue;

      for (; *head != AFFRAY_NO_FIGURE; *head = components.next[*head])
        affray_figure_list_add (&out->figures, *head);

      if (!by_fight || out->len == 0 ||
          get_fight_key (position, id) != get_fight_key (position, order->ids[i - 1]))
        out->len++;
      out->ends[out->len - 1] = out->figures.len;
    }
}

void
affray_position_list_engagements (const AffrayPosition *self, AffrayFights *out)
{
  AffrayFigureList order;

  order.len = 0;

  if (!affray_position_has_lines (self))
    affray_position_list_player_order (self, &order);

  for (guint i = 0; i < self->n_columns; i++)
    {
      AffrayFigureId id = self->columns[i].figure[AFFRAY_SIDE_PARTY];

      if (id != AFFRAY_NO_FIGURE && affray_position_is_engaged (self, id))
        affray_figure_list_add (&order, id);
    }

  group_figures (self, &order, false, out);
}

void
affray_position_list_fights (const AffrayPosition *self, AffrayFights *out)
{
  AffrayFigureList order;

  if (!self->agenda_fixed)
    {
      affray_position_list_engagements (self, out);
      return;
    }

  affray_position_list_player_order (self, &order);
  sort_by_key (self, &order, get_fight_key);
  group_figures (self, &order, true, out);
}

void
affray_fights_list_members (const AffrayFights *self, guint index, AffrayFigureList *out)
{
  out->len = 0;

  for (guint i = index > 0 ? self->ends[index - 1] : 0; i < self->ends[index]; i++)
    affray_figure_list_add (out, self->figures.ids[i]);
}

void
affray_fights_list_side (const AffrayFights *self, guint index, const AffrayPosition *position,
                         AffraySideId side, AffrayFigureList *out)
{
  AffrayFigureList members;

  affray_fights_list_members (self, index, &members);
  out->len = 0;

  for (guint i = 0; i < members.len; i++)
    if (position->figures[members.ids[i]].figure_rules.side == side)
      affray_figure_list_add (out, members.ids[i]);
}
