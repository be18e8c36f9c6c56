/* The lines of `affray replay --json`. */

#pragma once

#include "model/battle-state.h"

/* @with_figures: adds every figure's hit points and conditions */
void affray_battle_state_print_json (const AffrayBattleState *state, bool with_figures);
