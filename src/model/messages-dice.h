/* Translated plain-text descriptions of dice expressions and rolls. */

#pragma once

#include "rules/dice.h"

/* @text: the text that was parsed
 * Returns: (transfer full): a sentence with the reason for @result's refusal */
char *affray_describe_dice_refusal (const char *text, AffrayDiceParseResult result);

/* Returns: (transfer none): "critical success", "fumble" */
const char *affray_success_level_get_label (AffraySuccessLevel level);
