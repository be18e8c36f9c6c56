/* The limits of a battle. They are enforced on every edit, so that it can always be saved. */

#pragma once

#include "model/history.h"

/* Implemented by the layer that knows the file format. A size is a fraction of the largest file. */
typedef struct
{
  double (*measure_record) (const AffrayBattleRecord *record);
  /* An upper bound on what the transition adds to its record. Its cost is independent of the
   * record. */
  double (*measure_transition) (const AffrayTransition *transition);
} AffraySizeMeter;

/* @size: as an AffraySizeMeter returns it
 * @error: %AFFRAY_BATTLE_ERROR_LIMIT */
[[nodiscard]] bool affray_limits_check (guint figure_count, guint move_count, double size,
                                        GError **error);

/* Checks the length of the notes of @figure_data, unless they equal those of @old_data, which may
 * come from a file with longer ones.
 * @old_data: (nullable)
 * @error: %AFFRAY_BATTLE_ERROR_LIMIT */
[[nodiscard]] bool affray_limits_check_notes (const AffrayFigureData *figure_data,
                                              const AffrayFigureData *old_data, GError **error);
