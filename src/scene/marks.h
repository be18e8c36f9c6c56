/* Finds the marks of a scene, and says what each means. */

#pragma once

#include "model/history.h"
#include "scene/scene.h"

/* The part of its bounds in which a point hits a mark. */
typedef enum
{
  AFFRAY_MARK_SHAPE_RECT,
  AFFRAY_MARK_SHAPE_RING,  /* around the token of its figure */
  AFFRAY_MARK_SHAPE_FRAME, /* the border of a large area, in which a pointer may rest undisturbed */
} AffrayMarkShape;

/* One occurrence of a mark, in the coordinates of its scene. */
typedef struct
{
  AffrayMark mark;
  AffrayFigureId figure; /* the figure that has the mark, or %AFFRAY_NO_FIGURE */
  AffrayRect bounds;
  AffrayMarkShape shape;
} AffrayMarkArea;

/* Lists the marks of @scene, which shows state @state_index of @history, topmost first.
 * Returns: (transfer full) (element-type AffrayMarkArea) */
GArray *affray_scene_list_marks (const AffrayScene *scene, AffrayHistory *history,
                                 guint state_index);
/* Returns the topmost mark at @point, or an area of %AFFRAY_MARK_NONE. */
AffrayMarkArea affray_scene_find_mark (const AffrayScene *scene, AffrayHistory *history,
                                       guint state_index, AffrayPoint point);

/* Returns: (transfer full): what @mark means in @position, on @figure unless that is
 *   %AFFRAY_NO_FIGURE. It reveals nothing but the mark. */
char *affray_mark_describe (AffrayMark mark, const AffrayPosition *position, AffrayFigureId figure);
