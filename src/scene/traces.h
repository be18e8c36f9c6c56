/* Arrows for earlier moves that stay on the board. They use only public moves. */

#pragma once

#include "model/history.h"
#include "scene/arrow.h"

/* Lists the scene's own arrows, the shots and aid of the last undo step that changed the position,
 * and, while figures choose, each link of the previous round that has an end still free to choose.
 * @scene: shows state @state_index of @history
 * Returns: (transfer full) (element-type AffrayArrow) */
GArray *affray_scene_list_traces (const AffrayScene *scene, AffrayHistory *history,
                                  guint state_index);
