/* AffrayFigureWidget: the token of one AffrayFigure on a board. It observes the figure for its
 * accessible label and description, and takes its appearance from the board's scenes. Its name, its
 * drop hint and its placeholder are sibling sprites, which it owns. Durations are in ms. */

#pragma once

#include "scene/paint.h"
#include "widgets/board-button.h"

/* Marks that depend on input and not on the position. */
typedef struct
{
  AffrayRing ring;
  bool is_selected;
  bool omit_turn_ring; /* it is still around the attacker of the last blow */
  bool is_dimmed;      /* a grabbed figure cannot be dropped on it */
  const char *hint;    /* (nullable): what a drop on it would do */
  bool hint_is_secondary;
} AffrayFigureMarks;

#define AFFRAY_TYPE_FIGURE_WIDGET (affray_figure_widget_get_type ())
G_DECLARE_FINAL_TYPE (AffrayFigureWidget, affray_figure_widget, AFFRAY, FIGURE_WIDGET,
                      AffrayBoardButton)

/* Returns: (transfer none): a child of @board, which draws nothing until it has a scene */
AffrayFigureWidget *affray_figure_widget_new (GtkWidget *board);
/* Fades out and is then destroyed. It takes no more input from the call on. */
void affray_figure_widget_remove (AffrayFigureWidget *self, guint duration);

/* Returns: (transfer none): the id that the figure had in the battle file when it was set */
const char *affray_figure_widget_get_file_id (AffrayFigureWidget *self);
/* @figure: (transfer none) */
void affray_figure_widget_set_figure (AffrayFigureWidget *self, AffrayFigure *figure);

/* Takes its appearance from @scene, which must show the figure, and moves to @position.
 * @arc: the offset from the straight path at half time */
void affray_figure_widget_show (AffrayFigureWidget *self, AffrayScene *scene, AffrayPoint position,
                                AffrayPoint arc, guint duration);
void affray_figure_widget_set_marks (AffrayFigureWidget *self, AffrayFigureMarks marks);

/* Draws the token at @position, and a placeholder where it stands.
 * @anchor: the figure that it is docked at, if any; a change of anchor is animated */
void affray_figure_widget_drag (AffrayFigureWidget *self, AffrayPoint position,
                                AffrayFigureId anchor);
/* Returns the token to where it stands, if it is being dragged. */
void affray_figure_widget_end_drag (AffrayFigureWidget *self, guint duration);
