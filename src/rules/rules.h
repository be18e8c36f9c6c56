/* Validates moves and applies them to positions. All functions are pure. */

#pragma once

#include "rules/outcome.h"

/* A figure's rules and location in the initial position. */
typedef struct
{
  AffrayFigureRules figure_rules;
  AffrayLocation line;
} AffrayInitialPlacement;

/* Returns: (transfer full): the initial position */
AffrayPosition *affray_rules_create_initial_position (const AffrayRules *rules,
                                                      AffraySideId initiative,
                                                      const AffrayInitialPlacement *placements,
                                                      guint placement_count);

/* Validates @move without applying it. */
AffrayValidationResult affray_rules_check_move (const AffrayPosition *position,
                                                const AffrayMove *move);

/* Applies @move. @outcome must be zero-initialized, and is filled in unless @move is refused. */
AffrayValidationResult affray_rules_play_move (const AffrayPosition *position,
                                               const AffrayMove *move, AffrayOutcome *outcome);

/* The move for dropping @figure on @target: a switch with an ally, where the rules have
 * one, and an attack on an enemy, or a shot where only a shot is possible. */
AffrayMove affray_rules_infer_move (const AffrayPosition *position, AffrayFigureId figure,
                                    AffrayFigureId target);

bool affray_rules_has_move (AffrayRuleSetId set, AffrayMoveKind kind);

/* Whether these are open engagements whose agenda is not yet fixed, so that choices can be made. */
bool affray_rules_accepts_choices (const AffrayPosition *position);

/* Open engagements: whether the figure may still pick a target of its own this round. */
bool affray_rules_is_free_to_choose (const AffrayPosition *position, AffrayFigureId id);

/* How many opponents may gang up on the figure, or 0 for any number. */
guint affray_rules_get_gang_limit (const AffrayPosition *position, AffrayFigureId id);
