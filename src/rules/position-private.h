/* The fields of AffrayPosition. Rule sets modify only an unshared copy. */

#pragma once

#include "rules/position.h"

/* An entry in the turn queue. Entries with the same @item have the turn together. */
typedef struct
{
  AffrayFigureId figure;
  guint16 item;
  guint8 later_rank; /* the item's rank, if that is not the figure's lowest; else 0 */
} AffrayTurnOrderEntry;

struct _AffrayPosition
{
  AffrayRules rules;
  AffraySideId initiative;
  guint round;
  bool round_under_way;

  /* Recomputed after each move. */
  AffrayStage stage;
  AffrayFigureId actor;

  /* Battle lines: how many of the round's stages have begun. The queue is the last one's order. */
  guint n_stages_begun;

  /* Open engagements: the queue is the agenda. The first item may have no entries left. */
  bool agenda_fixed;
  guint16 first_item;
  guint16 next_item;
  guint16 n_moving_items;
  AffrayFigureId last_chooser;

  guint n_figures;
  guint n_columns;
  guint n_back[AFFRAY_N_SIDES];
  guint n_queue;
  guint n_links;

  /* These point into the same allocation. */
  AffrayFigureState *figures;
  AffrayLink *links; /* oldest first; changed only by engagement.c */
  AffrayTurnOrderEntry *queue;
  AffrayColumn *columns;
  AffrayFigureId *back[AFFRAY_N_SIDES];
};

/* Returns: (transfer full): an empty position in the first round */
AffrayPosition *affray_position_alloc (const AffrayRules *rules, guint n_figures);
/* Returns: (transfer full): a copy with room for @n_extra more figures, which start in reserve */
AffrayPosition *affray_position_copy (const AffrayPosition *self, guint n_extra);

bool affray_position_is_over (const AffrayPosition *self);
/* Resets everything that @figure has done or declared in this round. */
void affray_figure_state_clear_choice (AffrayFigureState *figure);
void affray_position_begin_round (AffrayPosition *self);
