/* AffrayRulesForm: edits an AffrayBattleSettings, on the set-up page or during a battle.
 *
 * Signal: changed (AffrayRulesForm *, const AffrayBattleSettings *), when the user has changed one.
 */

#pragma once

#include "model/health-display.h"

#include <adwaita.h>

#define AFFRAY_TYPE_RULES_FORM (affray_rules_form_get_type ())
G_DECLARE_FINAL_TYPE (AffrayRulesForm, affray_rules_form, AFFRAY, RULES_FORM, AdwBin)

typedef struct
{
  const char *title;
  AffrayRules rules;
  AffraySideId initiative;
  AffrayHealthDisplays health_displays;
  AffrayGround ground;
} AffrayBattleSettings;

void affray_rules_form_show (AffrayRulesForm *self, const AffrayBattleSettings *settings);
/* Replaces the choice of rule set by its name, for a battle that has started. */
void affray_rules_form_lock_rule_set (AffrayRulesForm *self);
/* @reason: (nullable): why it cannot be changed, or %NULL if it can */
void affray_rules_form_lock_initiative (AffrayRulesForm *self, const char *reason);
