/* Tracks the recent touches on a widget and its children. A palm arrives as several touches that
 * begin simultaneously, which is all that distinguishes it from a finger. */

#pragma once

#include <gtk/gtk.h>

typedef struct _AffrayTouchTracker AffrayTouchTracker;

/* Returns: (transfer none): owned by @widget */
AffrayTouchTracker *affray_touch_tracker_attach (GtkWidget *widget);

/* Both functions also accept the mouse's @sequence, which is %NULL. */

/* Whether another touch began simultaneously with @sequence, within @max_distance of it. */
bool affray_touch_tracker_is_palm (AffrayTouchTracker *self, GdkEventSequence *sequence,
                                   double max_distance);
/* Whether no other touch began simultaneously with @sequence, or began or ended while it was down.
 * A hand that only rests on the screen does not count. */
bool affray_touch_tracker_is_isolated (AffrayTouchTracker *self, GdkEventSequence *sequence);
