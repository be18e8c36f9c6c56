/* The content of a list row for one figure: token, name, details, conditions and notes. It also
 * sets the accessible label and description of the focusable list item around it. */

#pragma once

#include "model/figure.h"
#include "model/messages-wounds.h"
#include "scene/figure-color.h"

#include <gtk/gtk.h>

#define AFFRAY_TYPE_FIGURE_ROW (affray_figure_row_get_type ())
G_DECLARE_FINAL_TYPE (AffrayFigureRow, affray_figure_row, AFFRAY, FIGURE_ROW, GtkBox)

typedef struct
{
  AffrayFigureData *figure_data; /* (not owned) */
  const AffrayFigureColor *color;
  AffrayLocation location;
  AffrayRuleSetId rule_set;
  guint strike_rank; /* 0 to omit it */
  AffrayHitPointsStyle hit_points_style;
  guint round;                 /* from which timed conditions count down */
  bool omit_text;              /* leaves out the conditions and the notes */
  const char *title, *details; /* (nullable): replace the name and the line below it */
} AffrayFigureRowContent;

/* @control: (transfer floating): a button for the end of the row
 * Returns: (transfer floating) */
AffrayFigureRow *affray_figure_row_new (GtkWidget *control);
/* Returns: (transfer none) */
GtkWidget *affray_figure_row_get_control (AffrayFigureRow *self);

void affray_figure_row_set_content (AffrayFigureRow *self, const AffrayFigureRowContent *content);
