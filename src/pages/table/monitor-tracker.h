/* Tracks the connected monitors and which of them a window is on.
 *
 * Signals:
 *   void changed (AffrayMonitorTracker *, gboolean monitors_changed)
 *       The window may have moved, or with @monitors_changed, a monitor was added, removed or
 *       reconfigured. Emitted after the window's first frame, and from then on before a redraw. */

#pragma once

#include <gtk/gtk.h>

/* How much of a window is on a monitor, or on a mirror of that monitor. */
typedef enum
{
  AFFRAY_OVERLAP_UNKNOWN, /* the window is on no monitor */
  AFFRAY_OVERLAP_NONE,
  AFFRAY_OVERLAP_PARTIAL, /* Wayland does not report the proportion */
  AFFRAY_OVERLAP_FULL,
} AffrayOverlap;

#define AFFRAY_TYPE_MONITOR_TRACKER (affray_monitor_tracker_get_type ())
G_DECLARE_FINAL_TYPE (AffrayMonitorTracker, affray_monitor_tracker, AFFRAY, MONITOR_TRACKER,
                      GObject)

/* @window: not realized yet; must outlive the tracker
 * Returns: (transfer full) */
AffrayMonitorTracker *affray_monitor_tracker_new (GtkWindow *window);
AffrayOverlap affray_monitor_tracker_get_overlap (AffrayMonitorTracker *self, GdkMonitor *monitor);
/* Whether the window is on a monitor that has a mirror. */
bool affray_monitor_tracker_is_mirrored (AffrayMonitorTracker *self);
/* Returns: (transfer none) (nullable): the connected monitor with @id */
GdkMonitor *affray_monitor_tracker_find_monitor (AffrayMonitorTracker *self, const char *id);

/* Returns: (transfer none): an identifier that is stable across reconnections */
const char *affray_monitor_get_id (GdkMonitor *monitor);
/* Returns: (transfer full): "HDMI-1 (1920 × 1080)", with underscores escaped for a mnemonic label
 */
char *affray_monitor_dup_label (GdkMonitor *monitor);
