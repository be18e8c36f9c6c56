/* AffrayPicture: the public board in one state, or one beat of a move with arrows.
 *
 * Pages store only the small AffrayPictureOptions, and build the picture when they are drawn. */

#pragma once

#include "model/history.h"
#include "scene/scene.h"

#include <cairo.h>

constexpr double AFFRAY_MIN_NAME_SIZE = 7.0;
/* The radius of a token in a storyboard's panel, and the smallest in a snapshot. */
constexpr double AFFRAY_PANEL_UNIT = 13.0;

typedef struct
{
  AffrayHistory *history; /* (not owned) */
  guint number;
  bool shows_move; /* the transition with that number, and not the state */
  guint beat;
  double width;
  double unit;
  double name_width; /* in font sizes */
  double max_height; /* if not 0, a move keeps only the rows it is about; fewer beyond this */
} AffrayPictureOptions;

/* A row of the scene that the picture keeps. */
typedef struct
{
  double top, bottom; /* in the scene */
  double y;           /* its top in the picture */
} AffrayPictureRow;

typedef struct
{
  AffrayTransition *transition; /* (nullable) */
  AffrayScene *before, *after;  /* only one that shows a move has a scene before */
  AffrayScene *scene;           /* the one of those that is drawn */
  GArray *arrows;               /* (element-type AffrayArrow): in the picture's coordinates */
  GArray *picture_rows;         /* (element-type AffrayPictureRow) */
  double height;
  double elision; /* the height of the dots that stand for rows left out, or 0 */
} AffrayPicture;

/* Returns: (transfer full) */
AffrayPicture *affray_picture_new (const AffrayPictureOptions *picture_options);
void affray_picture_free (AffrayPicture *self);

/* Paints the rows from @top to @bottom of the picture. */
void affray_picture_paint (const AffrayPicture *self, cairo_t *cr, double top, double bottom);

/* The space that a set of states needs. Zero-initialize it, then add each state. */
typedef struct
{
  double name_width; /* for AffrayPictureOptions */
  guint n_abreast;   /* the most figures that belong side by side */
  const AffrayFigureData *measured[AFFRAY_MAX_FIGURES];
} AffrayPictureMetrics;

/* The figure data of @state must outlive the metrics.
 * @position: the state's own, or an interim position */
void affray_picture_metrics_add (AffrayPictureMetrics *self, const AffrayBattleState *state,
                                 const AffrayPosition *position);
/* How wide a panel must be for those boards not to wrap. */
double affray_picture_metrics_get_width (const AffrayPictureMetrics *self, double unit);
/* Cuts long names shorter, if that lets the boards fit in @width without wrapping. */
void affray_picture_metrics_fit_names (AffrayPictureMetrics *self, double unit, double width);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (AffrayPicture, affray_picture_free)
