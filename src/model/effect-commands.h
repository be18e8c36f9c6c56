/* The commands for damage, healing, conditions and counters. They behave as those in commands.h. */

#pragma once

#include "model/battle.h"

/* Applies all of @effects, which may name several figures, as one undo step. For a dry run, see
 * affray_effect_compute_wound(). */
bool affray_battle_apply_effects (AffrayBattle *self, const AffrayEffect *effects, guint count,
                                  GError **error);

/* Sets the existing counter @name of figure @id to @value, clamped to its range. It is an edit, so
 * the table sees nothing of it. */
bool affray_battle_set_counter (AffrayBattle *self, AffrayFigureId id, const char *name, int value,
                                GError **error);
