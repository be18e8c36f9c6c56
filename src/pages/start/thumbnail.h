/* A picture of a battle's latest state, loaded and rendered in a worker thread. It is blank until
 * then, and is rendered again when the style or the scale factor changes. CSS sets its size. */

#pragma once

#include "model/battle-record.h"

#include <gtk/gtk.h>

#define AFFRAY_TYPE_THUMBNAIL (affray_thumbnail_get_type ())
G_DECLARE_FINAL_TYPE (AffrayThumbnail, affray_thumbnail, AFFRAY, THUMBNAIL, GtkWidget)

/* Called in the worker thread.
 * Returns: (transfer full) (nullable) */
typedef AffrayBattleRecord *(*AffrayBattleRecordLoader) (const char *id, GError **error);

/* Call it once, before the widget is shown. */
void affray_thumbnail_set_source (AffrayThumbnail *self, AffrayBattleRecordLoader load,
                                  const char *id);
/* Shows the initial state of @record (transfer none). It can be called at any time. */
void affray_thumbnail_set_record (AffrayThumbnail *self, const AffrayBattleRecord *record);
