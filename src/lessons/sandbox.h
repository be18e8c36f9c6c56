/* The sandbox: a battle in which either side may move at any time. */

#pragma once

#include "model/battle.h"
#include "scene/markers.h"

/* The highest opponent limit that the sandbox offers. The lowest is 1. */
constexpr guint AFFRAY_SANDBOX_MAX_LIMIT = 6;

/* Returns: (transfer full) */
AffrayBattle *affray_sandbox_create_battle (AffrayRuleSetId set);

/* Each fills in @markers, and returns (transfer full) a caption whose second line is the rule. */

/* @transition: (nullable) (transfer none): the last move; it must outlive its use in @markers */
char *affray_sandbox_explain_move (AffrayTransition *transition, AffrayMarkers *markers);
/* @state: refuses @move */
char *affray_sandbox_explain_refusal (const AffrayBattleState *state, const AffrayMove *move,
                                      AffrayMarkers *markers);
