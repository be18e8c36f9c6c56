/* The figures of a position, grouped by engagement. */

#pragma once

#include "rules/position.h"

/* An ordered list of groups. Group i ends before @figures.ids[@ends[i]]. It owns no memory. */
typedef struct
{
  guint len;
  guint16 ends[AFFRAY_MAX_FIGURES];
  AffrayFigureList figures;
} AffrayFights;

/* Each engagement, with its figures in the order of their oldest links, so that the center comes
 * first unless the fight is tangled. Battle lines: from the board's left. Open engagements: in
 * player order, those of one figure included. */
void affray_position_list_engagements (const AffrayPosition *self, AffrayFights *out);

/* The same, except that the figures of a fight on a fixed agenda stay together, in its order, when
 * a fall has dissolved their engagement. */
void affray_position_list_fights (const AffrayPosition *self, AffrayFights *out);

void affray_fights_list_members (const AffrayFights *self, guint index, AffrayFigureList *out);
void affray_fights_list_side (const AffrayFights *self, guint index, const AffrayPosition *position,
                              AffraySideId side, AffrayFigureList *out);

/* Sorts @list in place: low ranks first, figures without one last, and ties in player order. */
void affray_position_sort_by_strike_rank (const AffrayPosition *self, AffrayFigureList *list);
