/* Battle lines: the columns and back lines. No function leaves an empty column. */

#pragma once

#include "rules/rule-set-private.h"

/* Builds the lines from the figures' locations, in id order. */
void affray_formation_form_up (AffrayOutcome *outcome);
/* Moves up the back line of each side that has no front line. */
void affray_formation_move_up (AffrayOutcome *outcome);
/* Moves the free figure of @move opposite its target, links them and displaces others. */
void affray_formation_attack (AffrayOutcome *outcome, const AffrayMove *move);
/* Frees figure @id. A member of a gang moves to a new column beyond the gang's left end. */
void affray_formation_disengage (AffrayOutcome *outcome, AffrayFigureId id);
void affray_formation_switch (AffrayPosition *position, AffrayFigureId a, AffrayFigureId b);
/* Frees figure @id and moves it to @location; in a line, to the right end. */
void affray_formation_relocate_figure (AffrayOutcome *outcome, AffrayFigureId id,
                                       AffrayLocation location);
