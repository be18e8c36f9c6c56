/* AffrayPosition: the complete state that the rules read, between two moves.
 * It is immutable and reference counted, so any thread may hold one. */

#pragma once

#include "rules/rule-set.h"

typedef struct _AffrayPosition AffrayPosition;

/* Two figures that are opponents. An engagement is a connected set of links. If only one of the two
 * has other opponents, that one is @center. */
typedef struct
{
  AffrayFigureId center;
  AffrayFigureId member;
  AffrayAttackType attack_type : 8; /* of the move that added the link */
} AffrayLink;

/* One figure's part of a position. */
typedef struct
{
  AffrayFigureRules figure_rules;
  AffrayLocation location;
  AffrayFigureId aim;        /* open engagements: the target of its last choice this round */
  AffrayFigureId aid_target; /* the figure that it last aided this round, or AFFRAY_NO_FIGURE */
  guint16 fight;             /* open engagements: its fight, once the agenda is fixed */
  AffrayRankSet ranks;       /* the strike ranks that it declared this round */
  guint acted : 1;           /* it has used its turn, or has chosen, this round */
  guint shot_unaware : 1;
  AffrayAttackType attack_type : 3; /* open engagements: the type of its last choice this round */

  /* Derived from the links whenever they change. */
  guint in_melee : 1; /* it has a link of type AFFRAY_ATTACK_TYPE_MELEE */
  guint tangled : 1;  /* its engagement has two or more figures on both sides */
  guint n_opponents : 9;
  AffrayFigureId first_opponent; /* that of its oldest link, if @n_opponents > 0 */
} AffrayFigureState;

/* A column of the front lines, by side. */
typedef struct
{
  AffrayFigureId figure[AFFRAY_N_SIDES];
} AffrayColumn;

/* An ordered list of figure ids with a fixed capacity. It owns no memory. */
typedef struct
{
  guint len;
  AffrayFigureId ids[AFFRAY_MAX_FIGURES];
} AffrayFigureList;

static inline void
affray_figure_list_add (AffrayFigureList *list, AffrayFigureId id)
{
  list->ids[list->len++] = id;
}

bool affray_figure_list_contains (const AffrayFigureList *list, AffrayFigureId id);
bool affray_figure_list_equal (const AffrayFigureList *a, const AffrayFigureList *b);
/* Appends @id, unless it is AFFRAY_NO_FIGURE or is already in @list. */
void affray_figure_list_add_unique (AffrayFigureList *list, AffrayFigureId id);
void affray_figure_list_add_all_unique (AffrayFigureList *list, const AffrayFigureList *figures);
/* Removes @id, if it is in @list, and keeps the order of the rest. */
void affray_figure_list_remove (AffrayFigureList *list, AffrayFigureId id);

AffrayPosition *affray_position_ref (AffrayPosition *self);
void affray_position_unref (AffrayPosition *self);

/* The pointers that these functions return are owned by @self. */
const AffrayRules *affray_position_get_rules (const AffrayPosition *self);
const AffrayRuleSet *affray_position_get_rule_set (const AffrayPosition *self);
bool affray_position_has_lines (const AffrayPosition *self);
AffraySideId affray_position_get_side (const AffrayPosition *self, AffrayFigureId id);
AffrayLocation affray_position_get_location (const AffrayPosition *self, AffrayFigureId id);
const AffrayFigureState *affray_position_get_figure_state (const AffrayPosition *self,
                                                           AffrayFigureId id);
/* Battle lines: the columns from the board's left. */
const AffrayColumn *affray_position_get_columns (const AffrayPosition *self, guint *n_columns);
/* Every link on the board, oldest first. */
const AffrayLink *affray_position_get_links (const AffrayPosition *self, guint *n_links);

guint affray_position_get_n_figures (const AffrayPosition *self);
guint affray_position_get_round (const AffrayPosition *self);
AffrayStage affray_position_get_stage (const AffrayPosition *self);
AffraySideId affray_position_get_initiative (const AffrayPosition *self);
guint affray_position_count_on_board (const AffrayPosition *self, AffraySideId side);

/* Returns: the figure whose turn it is, or AFFRAY_NO_FIGURE while resolving or after the end */
AffrayFigureId affray_position_get_actor (const AffrayPosition *self);
/* Lists the actor, or the figures of the first agenda item by strike rank. */
void affray_position_list_turn (const AffrayPosition *self, AffrayFigureList *out);
/* Open engagements: whether the figure is in an item of the agenda that is not yet resolved. */
bool affray_position_is_on_agenda (const AffrayPosition *self, AffrayFigureId id);
/* Open engagements, in strike-rank order: whether the first item is a turn to move, not to strike.
 */
bool affray_position_is_moving (const AffrayPosition *self);
/* Open engagements: the strike rank at which figure @id acts in the first item of the agenda, or 0.
 * It differs from affray_position_get_strike_rank() only in a figure's later items. */
guint affray_position_get_turn_rank (const AffrayPosition *self, AffrayFigureId id);
/* Open engagements: how many of the agenda's remaining items have more than one figure. */
guint affray_position_count_fights_to_resolve (const AffrayPosition *self);

/* Lists the figures of @side at @location: a line from its own left, else in player order. */
void affray_position_list_line (const AffrayPosition *self, AffraySideId side,
                                AffrayLocation location, AffrayFigureList *out);
/* Lists the figures on the board: the party, then the foes, each in id order. */
void affray_position_list_player_order (const AffrayPosition *self, AffrayFigureList *out);

bool affray_position_is_on_board (const AffrayPosition *self, AffrayFigureId id);
bool affray_position_is_engaged (const AffrayPosition *self, AffrayFigureId id);
bool affray_position_are_opponents (const AffrayPosition *self, AffrayFigureId a, AffrayFigureId b);
/* Whether figure @id has exactly one opponent, which has others. */
bool affray_position_is_in_gang (const AffrayPosition *self, AffrayFigureId id);
guint affray_position_count_opponents (const AffrayPosition *self, AffrayFigureId id);
/* Lists the opponents of figure @id, oldest link first. */
void affray_position_list_opponents (const AffrayPosition *self, AffrayFigureId id,
                                     AffrayFigureList *out);
/* The figure's own maximum, else the rule set's. */
guint affray_position_get_max_opponents (const AffrayPosition *self, AffrayFigureId id);
/* The ranks that figure @id declared this round, else its own, else the empty set. */
AffrayRankSet affray_position_get_strike_ranks (const AffrayPosition *self, AffrayFigureId id);
/* The lowest of those ranks, or 0. */
guint affray_position_get_strike_rank (const AffrayPosition *self, AffrayFigureId id);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (AffrayPosition, affray_position_unref)
