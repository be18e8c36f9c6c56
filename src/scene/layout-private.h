/* Layout has three passes: AffrayLayoutPlan orders the figures, AffrayMetrics holds the sizes at
 * which the plan fits, and affray_scene_lay_out() assigns coordinates. Only the plan depends on
 * the rule set. */

#pragma once

#include "scene/label-size.h"

constexpr int AFFRAY_NO_GROUP = -1;

/* In radii: the distance from a token's center to its label, and to a label beside it. */
constexpr double AFFRAY_LABEL_START = 1.18;
constexpr double AFFRAY_SIDE_LABEL_START = 1.32;
/* In units: the distance from the midline to a token in a melee, and to any other. */
constexpr double AFFRAY_MELEE_OFFSET = 0.29;
constexpr double AFFRAY_FREE_OFFSET = 0.46;
/* The gap between two names, in radii. */
constexpr double AFFRAY_NAME_GAP = 0.26;

/* A finished battle has a row for each side's standing, fallen and escaped figures. */
constexpr guint AFFRAY_MAX_RESULT_ROWS = 3 * AFFRAY_N_SIDES;

/* A column of the ranks where the sides meet. */
typedef struct
{
  AffrayFigureId figure[AFFRAY_N_SIDES];
  bool starts_block; /* a preferred wrap point: the column is not inside a fight */
} AffrayLayoutColumn;

/* Figures that share a plate. */
typedef struct
{
  AffrayFigureId lead;
  AffrayPlateStyle style;
  guint number;
} AffrayPlateGroup;

/* Figures outside the ranks, ordered from left to right. */
typedef struct
{
  AffrayFigureList figures;
  const char *label;
  bool visible;
} AffrayLayoutRow;

typedef struct
{
  AffrayLayoutColumn columns[AFFRAY_MAX_FIGURES + 2];
  guint column_count;
  /* The column count to reserve width for in an unwrapped rank, so that sizes are stable during
   * play; 0 if the ranks may always wrap. */
  guint reserved_column_count;
  bool separate_fights; /* fights have gaps between them, and each is centered */

  AffrayPlateGroup groups[AFFRAY_MAX_FIGURES];
  gint16 group_indexes[AFFRAY_MAX_FIGURES];

  AffrayLayoutRow outer_rows[AFFRAY_N_SIDES];
  AffrayLayoutRow reserve;
  AffrayFigureList casualties[AFFRAY_N_SIDES];

  /* From the top. If there are any, they replace all of the above but the reserve. */
  AffrayLayoutRow result_rows[AFFRAY_MAX_RESULT_ROWS];
  guint result_row_count;

  /* By figure id. */
  double scales[AFFRAY_MAX_FIGURES];
  AffrayLabelSize labels[AFFRAY_MAX_FIGURES];
} AffrayLayoutPlan;

typedef struct
{
  guint figures_per_row;
  guint n_rows;
  double radius, font_size, pitch;
  double name_width;
  guint label_lines;
  bool label_beside;
  bool has_label; /* whether the row's own label is drawn */
  double token_height, row_height, header_height, height;
} AffrayRowMetrics;

/* The grid of casualties at the right edge. */
typedef struct
{
  guint n_columns;
  double radius, font_size;
  guint label_lines;
  double cell_width, cell_height, width;
} AffrayCasualtyMetrics;

typedef struct
{
  double unit, font_size;
  double margin, gutter, gap;
  double field_width;
  double pitch, fight_gap;
  double name_width;
  guint label_lines[AFFRAY_N_SIDES];
  double half_rank_height[AFFRAY_N_SIDES]; /* from a midline to the far edge of a lane */
  double lane;
  guint n_ranks;
  guint16 rank_ends[AFFRAY_MAX_FIGURES + 2];
  AffrayRowMetrics outer_rows[AFFRAY_N_SIDES];
  AffrayRowMetrics reserve;
  AffrayRowMetrics result_rows[AFFRAY_MAX_RESULT_ROWS];
  AffrayCasualtyMetrics casualties;
  double height;
} AffrayMetrics;

/* @scene: has its figures' visibility and appearance, but no geometry yet
 * Returns: (transfer full): free it with g_free() */
AffrayLayoutPlan *affray_layout_plan_new (const AffrayScene *scene);
void affray_metrics_fit (AffrayMetrics *self, const AffrayLayoutPlan *plan,
                         const AffrayScene *scene);
void affray_scene_lay_out (AffrayScene *scene, const AffrayLayoutPlan *plan,
                           const AffrayMetrics *metrics);
/* Adds the plates of the columns [@first, @end) of a rank, whose figures are already laid out. */
void affray_scene_add_plates (AffrayScene *scene, const AffrayLayoutPlan *plan,
                              const AffrayMetrics *metrics, guint first, guint end);
