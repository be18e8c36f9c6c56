/* AffrayTurnTrack: shows who has acted, who is up and who follows in a session's battle. Its
 * accessible label says whose turn it is, and its description who is next. */

#pragma once

#include "session/session.h"
#include "widgets/cached-area.h"

#define AFFRAY_TYPE_TURN_TRACK (affray_turn_track_get_type ())
G_DECLARE_FINAL_TYPE (AffrayTurnTrack, affray_turn_track, AFFRAY, TURN_TRACK, AffrayCachedArea)

/* Returns: (transfer floating) */
GtkWidget *affray_turn_track_new (AffraySession *session);
