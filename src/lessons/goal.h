/* AffrayGoal: a condition on the position, to be reached by legal moves of one side. */

#pragma once

#include "model/battle-state.h"

typedef enum
{
  AFFRAY_GOAL_NONE,
  AFFRAY_GOAL_DISPLACE,   /* in one move, the figure is displaced */
  AFFRAY_GOAL_PART,       /* in one move, the figure stops fighting the other */
  AFFRAY_GOAL_ENGAGE_ALL, /* open engagements: no enemy is free, and the figure, if any, is */
} AffrayGoalKind;

typedef struct
{
  AffrayGoalKind kind;
  AffraySideId side; /* the one that moves */
  AffrayFigureId figure;
  AffrayFigureId other;
} AffrayGoal;

/* Returns: (transfer full): the task, in words */
char *affray_goal_describe (const AffrayGoal *self, const AffrayBattleState *state);
/* Returns: (transfer full): why the goal is unreachable */
char *affray_goal_describe_miss (const AffrayGoal *self, const AffrayBattleState *state);

/* Whether the move counts as an attempt. Game master commands and the other side's moves do not. */
bool affray_goal_allows (const AffrayGoal *self, const AffrayPosition *position,
                         const AffrayMove *move);
bool affray_goal_is_met (const AffrayGoal *self, const AffrayOutcome *outcome);
bool affray_goal_takes_one_move (const AffrayGoal *self);

/* @move: (out) (optional): the first move of a solution
 * Returns: whether there is one */
bool affray_goal_solve (const AffrayGoal *self, const AffrayPosition *position, AffrayMove *move);
