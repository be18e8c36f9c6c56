/* Assigns coordinates to each figure, row and slot of a plan. */

#include "scene/layout-private.h"

#include <math.h>

/* The sizes that the figures of a rank or a row share. */
typedef struct
{
  double radius, font_size, name_width;
  guint label_lines;
} CellSize;

static AffrayFigureLayout *
set_figure_size (AffrayScene *scene, const AffrayLayoutPlan *plan, AffrayFigureId id, CellSize size,
                 int outward)
{
  AffrayFigureAppearance *appearance = &scene->figures[id].appearance;

  appearance->radius = MAX (1, round (size.radius * plan->scales[id]));
  appearance->font_size = size.font_size;
  appearance->min_font_size =
      MAX (0.8 * size.font_size, MIN (size.font_size, scene->options.min_font_size));
  appearance->name_width = size.name_width;
  appearance->outward = outward;
  appearance->upside_down = outward < 0 && scene->options.flat;
  affray_label_fit (appearance, &plan->labels[id], size.label_lines);

  return &scene->figures[id];
}

static int
get_outward (const AffrayScene *scene, AffraySideId side)
{
  return side == scene->options.near_side ? 1 : -1;
}

/* Adds a slot at the right end of @line, as seen from @side. */
static void
add_slot (AffrayScene *scene, const AffrayMetrics *metrics, AffraySideId side, AffrayLocation line,
          double y)
{
  double middle = (line == AFFRAY_LOCATION_RESERVE ? scene->options.width : scene->field_width) / 2;
  double slot_offset = middle - metrics->margin - metrics->gutter * 0.53;
  AffraySlotLayout slot = { side,
                            line,
                            { round (middle + get_outward (scene, side) * slot_offset), round (y) },
                            round (0.44 * metrics->unit) };

  if (scene->options.slots)
    g_array_append_val (scene->slots, slot);
}

static void
add_break (AffrayScene *scene, double y)
{
  g_array_append_val (scene->breaks, y);
}

/* Returns the y of the center of @row, excluding its header. */
static double
lay_out_row (AffrayScene *scene, const AffrayLayoutPlan *plan, const AffrayLayoutRow *row,
             const AffrayRowMetrics *sizes, const AffrayMetrics *metrics, double top, int outward)
{
  bool is_reserve = row == &plan->reserve;
  double width = is_reserve ? scene->options.width : scene->field_width;
  AffrayRowBackground background = { { metrics->margin, round (top), width - 2 * metrics->margin,
                                       round (sizes->height) },
                                     sizes->has_label ? row->label : nullptr,
                                     outward < 0 && sizes->header_height == 0,
                                     is_reserve };
  CellSize size = { sizes->radius, sizes->font_size, sizes->name_width, sizes->label_lines };
  guint n = row->figures.len;

  g_array_append_val (scene->rows, background);
  top += sizes->header_height;

  for (guint i = 0; i < n; i++)
    {
      guint index = i / sizes->figures_per_row;
      guint n_in_row = MIN (sizes->figures_per_row, n - index * sizes->figures_per_row);
      double x = width / 2 + (i % sizes->figures_per_row - (n_in_row - 1) / 2.0) * sizes->pitch;
      double y = top +
                 (sizes->height - sizes->header_height - sizes->n_rows * sizes->row_height) / 2 +
                 index * sizes->row_height;
      AffrayFigureLayout *figure_layout =
          set_figure_size (scene, plan, row->figures.ids[i], size, outward);
      double token_y = sizes->token_height / 2;

      figure_layout->appearance.label_beside = sizes->label_beside;
      if (sizes->label_beside)
        {
          x -= (figure_layout->appearance.upside_down ? -size.name_width : size.name_width) / 2;
          token_y = sizes->row_height / 2;
        }

      figure_layout->center.x = round (x);
      figure_layout->center.y = round (y + (outward > 0 ? token_y : sizes->row_height - token_y));
      figure_layout->lane = figure_layout->center.y - outward * sizes->token_height * 0.6;

      if (i > 0 && i % sizes->figures_per_row == 0)
        add_break (scene, y);
    }

  add_break (scene, background.rect.y + background.rect.height + metrics->gap / 2);

  return top + (sizes->height - sizes->header_height) / 2;
}

/* Each side's casualties fill the grid from that side's own edge. */
static void
lay_out_casualties (AffrayScene *scene, const AffrayLayoutPlan *plan, const AffrayMetrics *metrics,
                    double top, double bottom)
{
  const AffrayCasualtyMetrics *casualties = &metrics->casualties;
  double width = casualties->n_columns * casualties->cell_width;
  double left = scene->options.width - metrics->margin - width;
  AffrayRowBackground background = { .rect = { left, round (top), width, round (bottom - top) } };
  CellSize size = { casualties->radius, casualties->font_size,
                    casualties->cell_width - AFFRAY_NAME_GAP * casualties->radius,
                    casualties->label_lines };

  if (casualties->n_columns == 0)
    return;

  g_array_append_val (scene->rows, background);

  for (AffraySideId side = 0; side < AFFRAY_N_SIDES; side++)
    for (guint i = 0; i < plan->casualties[side].len; i++)
      {
        int outward = get_outward (scene, side);
        guint row = i / casualties->n_columns;
        AffrayFigureLayout *figure_layout = set_figure_size (
            scene, plan, plan->casualties[side].ids[i], size, scene->options.flat ? outward : 1);
        double y = outward > 0 ? bottom - metrics->gap - (row + 1) * casualties->cell_height
                               : top + metrics->gap + row * casualties->cell_height;
        double token_y = 1.25 * casualties->radius;

        figure_layout->center.x =
            round (left + (i % casualties->n_columns + 0.5) * casualties->cell_width);
        figure_layout->center.y =
            round (y + (figure_layout->appearance.outward > 0 ? token_y
                                                              : casualties->cell_height - token_y));
        figure_layout->lane = figure_layout->center.y;
      }
}

/* A figure in a melee is drawn closer to the midline. */
static bool
is_in_melee (const AffrayPosition *position, AffrayFigureId id)
{
  return affray_position_get_figure_state (position, id)->in_melee;
}

/* Counts the columns without a figure of @side, from @index to the end of its block or @end. */
static guint
count_empty_cells (const AffrayLayoutPlan *plan, guint index, guint end, AffraySideId side)
{
  guint n = 0;

  for (guint i = index; i < end && (i == index || !plan->columns[i].starts_block); i++)
    n += plan->columns[i].figure[side] == AFFRAY_NO_FIGURE;

  return n;
}

static void
lay_out_rank (AffrayScene *scene, const AffrayLayoutPlan *plan, const AffrayMetrics *metrics,
              guint first, guint end, double midline)
{
  double x = (scene->field_width - ((double) end - first - 1) * metrics->pitch) / 2;

  for (guint i = first + 1; i < end; i++)
    x -= plan->columns[i].starts_block ? metrics->fight_gap / 2 : 0;

  for (guint i = first; i < end; i++)
    {
      x +=
          i > first ? metrics->pitch + (plan->columns[i].starts_block ? metrics->fight_gap : 0) : 0;

      for (AffraySideId side = 0; side < AFFRAY_N_SIDES; side++)
        {
          AffrayFigureId id = plan->columns[i].figure[side];
          int outward = get_outward (scene, side);
          CellSize size = { metrics->unit, metrics->font_size, metrics->name_width,
                            metrics->label_lines[side] };
          AffrayFigureLayout *figure_layout;

          if (id == AFFRAY_NO_FIGURE)
            continue;

          figure_layout = set_figure_size (scene, plan, id, size, outward);
          figure_layout->midline = midline;
          figure_layout->lane =
              midline + outward * (metrics->half_rank_height[side] - metrics->lane / 2);
          figure_layout->center.x =
              round (x + (plan->separate_fights
                              ? count_empty_cells (plan, i, end, side) * metrics->pitch / 2
                              : 0));
          figure_layout->center.y =
              midline + outward * round (figure_layout->appearance.radius +
                                         metrics->unit * (is_in_melee (scene->position, id)
                                                              ? AFFRAY_MELEE_OFFSET
                                                              : AFFRAY_FREE_OFFSET));
        }
    }

  affray_scene_add_plates (scene, plan, metrics, first, end);
}

static void
lay_out_ranks (AffrayScene *scene, const AffrayLayoutPlan *plan, const AffrayMetrics *metrics,
               double top, double bottom)
{
  AffraySideId near = scene->options.near_side;
  double step = (bottom - top) / metrics->n_ranks;
  double slot_offset = MIN (1.3 * metrics->unit, step / 4);
  double offset = (metrics->half_rank_height[affray_side_id_get_opposite (near)] -
                   metrics->half_rank_height[near]) /
                  2;
  guint first = 0;

  for (guint rank = 0; rank < metrics->n_ranks; first = metrics->rank_ends[rank++])
    {
      double midline = round (top + (rank + 0.5) * step + offset);

      lay_out_rank (scene, plan, metrics, first, metrics->rank_ends[rank], midline);
      if (!plan->separate_fights)
        g_array_append_val (scene->midlines, midline);
      add_break (scene, top + (rank + 1) * step);
    }

  if (!plan->separate_fights || !scene->options.arranging)
    {
      add_slot (scene, metrics, near, AFFRAY_LOCATION_FRONT,
                bottom - step / 2 + offset + slot_offset);
      add_slot (scene, metrics, affray_side_id_get_opposite (near), AFFRAY_LOCATION_FRONT,
                top + step / 2 + offset - slot_offset);
    }
}

static void
lay_out_outer_row (AffrayScene *scene, const AffrayLayoutPlan *plan, const AffrayMetrics *metrics,
                   AffraySideId side, double top)
{
  double middle = lay_out_row (scene, plan, &plan->outer_rows[side], &metrics->outer_rows[side],
                               metrics, top, get_outward (scene, side));

  if (!plan->separate_fights)
    add_slot (scene, metrics, side, AFFRAY_LOCATION_BACK, middle);
  else if (scene->options.arranging)
    add_slot (scene, metrics, side, AFFRAY_LOCATION_FRONT, middle);
}

/* The rows share the height that they do not need. */
static void
lay_out_result (AffrayScene *scene, const AffrayLayoutPlan *plan, const AffrayMetrics *metrics)
{
  double top = metrics->margin;

  for (guint i = 0; i < plan->result_row_count; i++)
    {
      const AffrayLayoutRow *row = &plan->result_rows[i];
      AffraySideId side =
          scene->figures[row->figures.ids[0]].appearance.figure_data->figure_rules.side;
      AffrayRowMetrics sizes = metrics->result_rows[i];

      sizes.height += (scene->height - metrics->height) / plan->result_row_count;
      lay_out_row (scene, plan, row, &sizes, metrics, top,
                   scene->options.flat ? get_outward (scene, side) : 1);
      top += sizes.height + metrics->gap;
    }
}

void
affray_scene_lay_out (AffrayScene *scene, const AffrayLayoutPlan *plan,
                      const AffrayMetrics *metrics)
{
  AffraySideId near = scene->options.near_side;
  AffraySideId far = affray_side_id_get_opposite (near);
  double top = metrics->margin;
  double bottom = scene->height - metrics->margin;
  double reserve_top = bottom - metrics->reserve.height;

  if (plan->outer_rows[far].visible)
    {
      lay_out_outer_row (scene, plan, metrics, far, top);
      top += metrics->outer_rows[far].height + metrics->gap;
    }

  if (plan->reserve.visible)
    bottom = reserve_top - metrics->gap;
  lay_out_casualties (scene, plan, metrics, metrics->margin, bottom);
  if (plan->outer_rows[near].visible)
    bottom -= metrics->outer_rows[near].height + metrics->gap;

  lay_out_result (scene, plan, metrics);
  lay_out_ranks (scene, plan, metrics, top, bottom);

  if (plan->outer_rows[near].visible)
    lay_out_outer_row (scene, plan, metrics, near, bottom + metrics->gap);

  if (plan->reserve.visible)
    {
      double middle =
          lay_out_row (scene, plan, &plan->reserve, &metrics->reserve, metrics, reserve_top, 1);

      for (AffraySideId side = 0; scene->options.arranging && side < AFFRAY_N_SIDES; side++)
        add_slot (scene, metrics, side, AFFRAY_LOCATION_RESERVE, middle);
    }
}
