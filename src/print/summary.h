/* Public text summaries of a state. Each returns (transfer full). */

#pragma once

#include "model/battle-state.h"

/* "Round 2 · Party front · Player 1’s turn" */
char *affray_summary_dup_status (const AffrayBattleState *state);
/* A sentence each for the figures that are not engaged, have chosen, have acted, or have left. */
GStrv affray_summary_list_others (const AffrayBattleState *state);
/* All of that with the fights and a diagram, to paste into a chat. */
char *affray_summary_dup_text (const AffrayBattleState *state);
