/* How much the table sees of each side's hit points, and so of a figure's data. */

#pragma once

#include "model/figure-status.h"

typedef enum
{
  AFFRAY_HEALTH_DISPLAY_NONE,
  AFFRAY_HEALTH_DISPLAY_BANDS, /* only the AffrayHealthBand of the total */
  AFFRAY_HEALTH_DISPLAY_EXACT,
} AffrayHealthDisplay;

typedef struct
{
  AffrayHealthDisplay sides[AFFRAY_N_SIDES];
} AffrayHealthDisplays;

constexpr AffrayHealthDisplays AFFRAY_DEFAULT_HEALTH_DISPLAYS = {
  { [AFFRAY_SIDE_PARTY] = AFFRAY_HEALTH_DISPLAY_EXACT,
    [AFFRAY_SIDE_FOES] = AFFRAY_HEALTH_DISPLAY_NONE }
};

bool affray_health_displays_equal (AffrayHealthDisplays a, AffrayHealthDisplays b);
/* Returns: the display of the side of @figure_data */
AffrayHealthDisplay affray_health_displays_get (AffrayHealthDisplays self,
                                                const AffrayFigureData *figure_data);
/* The hit count, or 0 if the table sees the figure's hit points, which say more. */
guint affray_figure_data_count_shown_hits (const AffrayFigureData *self,
                                           AffrayHealthDisplays displays);
/* Whether the table cannot distinguish @a from @b. */
bool affray_figure_data_equal_for_table (const AffrayFigureData *a, const AffrayFigureData *b,
                                         AffrayHealthDisplays displays);
