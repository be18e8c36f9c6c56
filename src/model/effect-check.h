/* Validates an effect. Apart from effect.h, since its errors need the messages. */

#pragma once

#include "model/effect.h"

/* Checks that @self can be applied to @figure_data and saved.
 * @error: %AFFRAY_BATTLE_ERROR, whose message is a sentence for the user */
[[nodiscard]] bool affray_effect_check (const AffrayEffect *self,
                                        const AffrayFigureData *figure_data, GError **error);
