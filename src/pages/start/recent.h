/* The battle files in GtkRecentManager. */

#pragma once

#include <gtk/gtk.h>

void affray_recent_add (GFile *file);
/* Returns: (transfer full) (element-type GFile): those that still exist, newest first */
GPtrArray *affray_recent_list (guint limit);
