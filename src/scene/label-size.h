/* Decides how a figure's label uses its space. A scene is laid out for every move and preview, so
 * text widths are estimated here; the painter measures them and shrinks text that is too wide. */

#pragma once

#include "scene/scene.h"

/* The height of a line of a label, in font sizes. */
constexpr double AFFRAY_LINE_HEIGHT = 1.34;

/* Widths are in font sizes. */
typedef struct
{
  double name_width;
  double short_name_width;
  guint short_name_offset; /* the byte length of a prefix that may be dropped, or 0 */
  double detail_width;     /* of the hit points and the conditions, in one line */
} AffrayLabelSize;

/* Stores the first @capacity conditions that the label of @appearance shows in @out.
 * Returns: the number of conditions that it shows */
guint affray_label_list_conditions (const AffrayFigureAppearance *appearance,
                                    const AffrayCondition **out, guint capacity);
/* Returns: (transfer full) (nullable): the hit points or the band that the label shows */
char *affray_label_dup_health_text (const AffrayFigureAppearance *appearance);

/* Measures the label of each visible figure of @scene, whose hit point visibility must be set.
 * @sizes: (out) (array): by figure id */
void affray_label_measure_all (const AffrayScene *scene, AffrayLabelSize *sizes);

/* How many lines the label needs to be complete, when it is @width font sizes wide. */
guint affray_label_count_lines (const AffrayLabelSize *size, double width);
/* Sets the name offset and the line counts of @appearance, for at most @max_lines lines. */
void affray_label_fit (AffrayFigureAppearance *appearance, const AffrayLabelSize *size,
                       guint max_lines);
