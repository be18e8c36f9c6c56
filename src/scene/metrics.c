/* Finds the largest tokens with which a plan fits. Lengths here are in token radii. */

#include "scene/layout-private.h"

#include <math.h>

constexpr double MIN_PITCH = 2.6;
constexpr double MAX_PITCH = 4.7;
constexpr double FONT_SIZE = 0.43;
constexpr double MAX_FONT_SIZE = 0.72; /* what a small token's name may grow to, to stay legible */
constexpr double GUTTER_WITHOUT_SLOTS = 0.3; /* where there are no slots */
constexpr double MIN_ROW_SCALE = 0.6;
constexpr double RESULT_CASUALTY_SCALE = 0.7;
/* In font sizes. The minimum is enough for "Zombi 12". */
constexpr double MIN_NAME_WIDTH = 5.2;
constexpr double MAX_NAME_WIDTH = 9;
constexpr double ROW_LABEL_WIDTH = 7;
/* In pixels. Smaller text is left out, which leaves more space for the tokens. */
constexpr double MIN_UNIT = 2;
constexpr double MIN_LEGIBLE_FONT_SIZE = 5;

/* A wrapped line is harder to read, so wrapping must enlarge the tokens by at least this factor. */
constexpr double MIN_WRAP_GAIN = 1.3;
/* Further label lines must leave the tokens at least this share of their size. */
constexpr double MIN_EXTRA_LINE_SCALE = 0.84;
constexpr guint MAX_EXTRA_LINES = 2;

/* The space requirements of a set of figures, independent of the token radius. */
typedef struct
{
  double largest, second_largest; /* scales, at least 1 */
  double name_width;              /* of the widest label, in font sizes */
  guint label_lines;
} Extents;

typedef struct
{
  const AffrayLayoutPlan *plan;
  const AffraySceneOptions *options;
  AffrayFigureList rank_figures[AFFRAY_N_SIDES];
  Extents ranks[AFFRAY_N_SIDES], rows[AFFRAY_N_SIDES], reserve;
  Extents result_rows[AFFRAY_MAX_RESULT_ROWS];
  double result_scales[AFFRAY_MAX_RESULT_ROWS];
  bool may_wrap;
} FitInput;

static Extents
measure_extents (const AffrayLayoutPlan *plan, const AffrayFigureList *figures)
{
  Extents extents = { 1, 1, 3, 1 };

  for (guint i = 0; i < figures->len; i++)
    {
      const AffrayLabelSize *label = &plan->labels[figures->ids[i]];
      double scale = plan->scales[figures->ids[i]];

      extents.second_largest = MAX (extents.second_largest, MIN (extents.largest, scale));
      extents.largest = MAX (extents.largest, scale);
      extents.name_width =
          MAX (extents.name_width, MAX (label->short_name_width, label->detail_width));
      if (label->detail_width > 0)
        extents.label_lines = 2;
    }

  return extents;
}

static double
get_inner_width (const AffrayMetrics *self, double width)
{
  return width - 2 * (self->margin + self->gutter);
}

static double
get_font_size (double unit, double min_font_size)
{
  return MAX (FONT_SIZE * unit, MIN (MAX_FONT_SIZE * unit, min_font_size));
}

static double
scale_font_size (const AffrayMetrics *self, const FitInput *input, double scale)
{
  return MAX (self->font_size * MIN (1, scale),
              MIN (self->font_size, input->options->min_font_size));
}

static guint
get_label_lines (const Extents *extents, double font_size)
{
  return font_size < MIN_LEGIBLE_FONT_SIZE ? 0 : extents->label_lines;
}

static double
get_min_pitch (double name_width, double radius, double font_size)
{
  double name = name_width * font_size;

  if (name > 0)
    return 2 * ceil (MAX (MIN_PITCH * radius, name + AFFRAY_NAME_GAP * radius) / 2);

  return MAX (MIN_PITCH * radius, MIN_NAME_WIDTH * font_size);
}

static double
get_token_pitch (const Extents *extents, double radius)
{
  return (extents->largest + extents->second_largest + 0.19) * radius;
}

double
affray_scene_measure_rank (guint n_figures, double radius, double min_font_size, double name_width)
{
  return n_figures * get_min_pitch (name_width, radius, get_font_size (radius, min_font_size)) +
         2 * (1 + round (GUTTER_WITHOUT_SLOTS * radius));
}

/* Sets the grid and the height of @row, whose radius and font size are set. */
static void
arrange_row (AffrayRowMetrics *row, const AffrayMetrics *self, const FitInput *input,
             const Extents *extents, guint n_figures, double width, bool label_beside)
{
  double fixed_width = input->options->name_width;
  double token_width = 2 * AFFRAY_SIDE_LABEL_START * extents->largest * row->radius;
  double min_pitch, max_pitch, label_height;

  if (label_beside)
    {
      double name_width =
          fixed_width > 0 ? fixed_width : MIN (extents->name_width, 1.3 * MIN_NAME_WIDTH);

      min_pitch = token_width + name_width * row->font_size;
      max_pitch = token_width + MAX (MAX_NAME_WIDTH, fixed_width) * row->font_size;
      max_pitch =
          CLAMP (token_width + (extents->name_width + 4) * row->font_size, min_pitch, max_pitch);
    }
  else
    {
      min_pitch = MAX (get_min_pitch (fixed_width, row->radius, row->font_size),
                       get_token_pitch (extents, row->radius));
      max_pitch = fixed_width > 0 ? min_pitch : MAX (min_pitch, MAX_NAME_WIDTH * row->font_size);
    }

  row->label_beside = label_beside;
  row->figures_per_row = MAX (1, width / min_pitch);
  row->n_rows = (n_figures + row->figures_per_row - 1) / row->figures_per_row;
  row->figures_per_row = n_figures > 0 ? (n_figures + row->n_rows - 1) / row->n_rows : 1;
  row->pitch = floor (MIN (max_pitch, width / row->figures_per_row));
  row->name_width = row->pitch - (label_beside ? token_width : AFFRAY_NAME_GAP * row->radius);
  row->token_height = 2 * AFFRAY_LABEL_START * row->radius * extents->largest;
  row->label_lines = get_label_lines (extents, row->font_size);
  label_height = row->label_lines * AFFRAY_LINE_HEIGHT * row->font_size;
  row->row_height =
      label_beside ? MAX (row->token_height, label_height) : row->token_height + label_height;
  if (label_beside)
    row->label_lines =
        MAX (row->label_lines, (guint) (row->row_height / (AFFRAY_LINE_HEIGHT * row->font_size)));

  row->height =
      n_figures > 0 ? row->n_rows * row->row_height + 0.14 * self->unit : 1.15 * self->unit;
}

/* Puts the labels beside the tokens if that reduces the row's height. */
static AffrayRowMetrics
measure_row (const AffrayMetrics *self, const FitInput *input, const AffrayLayoutRow *plan,
             const Extents *extents, double scale)
{
  bool is_reserve = plan == &input->plan->reserve;
  double outer_width = is_reserve ? input->options->width : self->field_width;
  double width = get_inner_width (self, outer_width);
  AffrayRowMetrics row = { .radius = round (self->unit * scale),
                           .font_size = scale_font_size (self, input, 1.4 * scale) };
  AffrayRowMetrics beside = row;

  if (!plan->visible)
    return (AffrayRowMetrics){};

  arrange_row (&row, self, input, extents, plan->figures.len, width, false);
  arrange_row (&beside, self, input, extents, plan->figures.len, width, true);
  if (row.label_lines > 0 && beside.height < row.height &&
      beside.name_width >= MIN (extents->name_width, MIN_NAME_WIDTH) * row.font_size - 1)
    row = beside;

  /* The label of a back line is optional, so it gets no header. */
  row.has_label = row.label_lines > 0;
  if (row.has_label && (is_reserve || input->plan->separate_fights))
    row.header_height = 1.45 * scale_font_size (self, input, 0.72);
  else if (MIN (plan->figures.len, row.figures_per_row) * row.pitch +
               2 * ROW_LABEL_WIDTH * self->font_size >
           outer_width)
    row.has_label = false;

  row.height += row.header_height;

  return row;
}

/* The casualties get at most two columns with names, and after that a grid of tokens alone. */
static AffrayCasualtyMetrics
measure_casualties (const AffrayMetrics *self, const FitInput *input, double height)
{
  const AffrayFigureList *lists = input->plan->casualties;
  guint n_figures = lists[0].len + lists[1].len;
  AffrayCasualtyMetrics casualties = { .radius = MAX (1, round (0.48 * self->unit)),
                                       .font_size = scale_font_size (self, input, 0.66) };

  if (n_figures == 0)
    return casualties;

  for (casualties.label_lines = casualties.font_size >= MIN_LEGIBLE_FONT_SIZE;;
       casualties.label_lines = 0)
    {
      casualties.cell_width = ceil (MAX (
          2.7 * casualties.radius, casualties.label_lines * MIN_NAME_WIDTH * casualties.font_size));
      casualties.cell_height = 2.55 * casualties.radius +
                               casualties.label_lines * AFFRAY_LINE_HEIGHT * casualties.font_size;

      for (casualties.n_columns = 1; casualties.label_lines == 0 || casualties.n_columns <= 2;
           casualties.n_columns++)
        {
          guint n_rows = (lists[0].len + casualties.n_columns - 1) / casualties.n_columns +
                         (lists[1].len + casualties.n_columns - 1) / casualties.n_columns;

          casualties.width = casualties.n_columns * casualties.cell_width + self->gap;
          if (n_rows * casualties.cell_height + 2 * self->gap <= height ||
              casualties.n_columns >= n_figures)
            return casualties;
        }
    }
}

static guint
find_end_of_block (const AffrayLayoutPlan *plan, guint first)
{
  do
    first++;
  while (first < plan->column_count && !plan->columns[first].starts_block);

  return first;
}

/* Wraps the columns into ranks no wider than @limit, between fights where possible. Returns the
 * column count of the widest rank. */
static guint
wrap_ranks (AffrayMetrics *self, const AffrayLayoutPlan *plan, double limit)
{
  double used = 0;
  guint start = 0, widest = 0;

  self->n_ranks = 0;

  for (guint i = 0; i < plan->column_count; i++)
    {
      double gap = plan->columns[i].starts_block && i > start ? self->fight_gap : 0;
      guint n_together = plan->columns[i].starts_block ? find_end_of_block (plan, i) - i : 1;

      if (i > start && used + gap + n_together * self->pitch > limit)
        {
          self->rank_ends[self->n_ranks++] = start = i;
          used = gap = 0;
        }

      used += gap + self->pitch;
      widest = MAX (widest, i + 1 - start);
    }

  self->rank_ends[self->n_ranks++] = plan->column_count;

  return widest;
}

/* Sets the sizes of both outer rows, and updates the total height. */
static void
measure_outer_rows (AffrayMetrics *self, const FitInput *input, double scale)
{
  for (AffraySideId side = 0; side < AFFRAY_N_SIDES; side++)
    {
      self->height -= self->outer_rows[side].height;
      self->outer_rows[side] =
          measure_row (self, input, &input->plan->outer_rows[side], &input->rows[side], scale);
      self->height += self->outer_rows[side].height;
    }
}

/* Computes every size for radius @unit. Returns whether the plan then fits. */
static bool
measure_plan (AffrayMetrics *self, const FitInput *input, double unit)
{
  const AffraySceneOptions *options = input->options;
  const AffrayLayoutPlan *plan = input->plan;
  bool is_paper = options->name_width > 0;
  double width, rank_height = 0;
  guint column_count;

  self->unit = unit;
  self->font_size = get_font_size (unit, options->min_font_size);
  self->margin = options->min_radius > 0 ? 1 : round (0.14 * unit);
  self->gutter = round ((options->slots ? 1.15 : GUTTER_WITHOUT_SLOTS) * unit);
  self->gap = round (0.12 * unit);
  self->fight_gap = plan->separate_fights ? round (0.4 * unit) : 0;

  self->reserve = measure_row (self, input, &plan->reserve, &input->reserve, 0.48);
  self->height = 2 * self->margin + self->reserve.height + (plan->reserve.visible ? self->gap : 0);
  self->casualties = measure_casualties (self, input, options->height - self->height);
  self->field_width = options->width - self->casualties.width;
  width = get_inner_width (self, self->field_width);

  self->pitch = ceil (MAX (
      get_min_pitch (options->name_width, unit, self->font_size),
      MAX (get_token_pitch (&input->ranks[0], unit), get_token_pitch (&input->ranks[1], unit))));
  column_count = wrap_ranks (self, plan, width);
  if (self->n_ranks == 1 && !input->may_wrap)
    column_count = MAX (column_count, plan->reserved_column_count);

  self->lane = (self->n_ranks > 1 || plan->separate_fights ? 0.34 : is_paper ? 0.9 : 0.42) * unit;
  for (AffraySideId side = 0; side < AFFRAY_N_SIDES; side++)
    {
      self->label_lines[side] = get_label_lines (&input->ranks[side], self->font_size);
      self->half_rank_height[side] = ceil (
          (AFFRAY_FREE_OFFSET + (1 + AFFRAY_LABEL_START) * input->ranks[side].largest) * unit +
          self->label_lines[side] * AFFRAY_LINE_HEIGHT * self->font_size + self->lane);
      rank_height += self->half_rank_height[side];
      self->outer_rows[side].height = 0;
      self->height += plan->outer_rows[side].visible ? self->gap : 0;
    }

  for (guint i = 0; i < plan->result_row_count; i++)
    {
      self->result_rows[i] = measure_row (self, input, &plan->result_rows[i],
                                          &input->result_rows[i], input->result_scales[i]);
      self->height += self->result_rows[i].height + (i > 0 ? self->gap : 0);
    }

  /* Without columns, reserve some height for the first fight. */
  if (plan->result_row_count == 0)
    self->height += (plan->column_count == 0 ? 0.4 : self->n_ranks) * rank_height;
  measure_outer_rows (self, input, is_paper || plan->column_count == 0 ? 0.86 : MIN_ROW_SCALE);

  return self->height <= options->height && column_count * self->pitch <= width &&
         self->pitch <= width && (input->may_wrap || self->n_ranks == 1);
}

/* Tries radii in coarse steps, so that small changes in the plan seldom change the size. */
static double
find_unit (AffrayMetrics *self, const FitInput *input)
{
  const AffraySceneOptions *options = input->options;
  double smallest = MAX (MIN_UNIT, options->min_radius);
  double unit = floor (MIN (options->height / 6.6, MAX (options->width, options->height) / 12));

  if (options->max_radius > 0)
    unit = options->max_radius;

  while (unit > smallest && !measure_plan (self, input, unit))
    unit = floor (unit * 0.965);

  return MAX (unit, smallest);
}

/* Scales up the outer rows to use the height that the ranks leave free. */
static void
enlarge_outer_rows (AffrayMetrics *self, const FitInput *input)
{
  AffrayMetrics larger = *self;

  for (guint percent = input->plan->separate_fights ? 100 : 90; percent > 100 * MIN_ROW_SCALE;
       percent -= 10)
    {
      measure_outer_rows (&larger, input, percent / 100.0);
      if (larger.height <= input->options->height)
        {
          *self = larger;
          return;
        }
    }
}

/* Balances the ranks' lengths, then increases the pitch to use the remaining width. */
static void
spread_ranks (AffrayMetrics *self, const FitInput *input)
{
  const AffrayLayoutPlan *plan = input->plan;
  double width = get_inner_width (self, self->field_width);
  double limit = width;
  double pitch = input->options->name_width > 0
                     ? self->pitch
                     : MAX (self->pitch, MAX (MAX_PITCH * self->unit, 8 * self->font_size));
  guint n_ranks = self->n_ranks;
  guint first = 0;

  while (n_ranks > 1 && self->n_ranks == n_ranks && limit > self->pitch)
    {
      limit -= self->pitch;
      wrap_ranks (self, plan, limit);
    }
  if (self->n_ranks != n_ranks)
    wrap_ranks (self, plan, limit + self->pitch);

  for (guint rank = 0; rank < self->n_ranks; first = self->rank_ends[rank++])
    {
      double gaps = 0;

      for (guint i = first + 1; i < self->rank_ends[rank]; i++)
        gaps += plan->columns[i].starts_block ? self->fight_gap : 0;

      pitch = MIN (pitch, (width - gaps) / MAX (self->rank_ends[rank] - first, 1));
    }

  self->pitch = MAX (2 * floor (pitch / 2), 2);

  /* Labels keep the width of the longest rank that play can reach, so that they do not reflow. */
  if (!input->may_wrap)
    pitch = MIN (pitch, width / plan->reserved_column_count);
  self->name_width = MAX (2 * floor (pitch / 2), 2) - AFFRAY_NAME_GAP * self->unit;
}

static void
fit_plan (AffrayMetrics *self, FitInput *input)
{
  double unit;

  input->may_wrap = true;
  unit = find_unit (self, input);

  if (input->plan->reserved_column_count > 0)
    {
      double unwrapped_unit;

      input->may_wrap = false;
      unwrapped_unit = find_unit (self, input);
      if (unwrapped_unit * MIN_WRAP_GAIN >= unit && measure_plan (self, input, unwrapped_unit))
        unit = unwrapped_unit;
      else
        input->may_wrap = true;
    }

  measure_plan (self, input, unit);
  if (input->options->name_width == 0)
    enlarge_outer_rows (self, input);
  spread_ranks (self, input);
}

/* Adds a line to @extents if a label of @figures needs more than @n_lines at @width font sizes. */
static bool
add_label_line (Extents *extents, const AffrayLayoutPlan *plan, const AffrayFigureList *figures,
                guint n_lines, double width)
{
  for (guint i = 0; i < figures->len && n_lines > 0; i++)
    if (affray_label_count_lines (&plan->labels[figures->ids[i]], width) > n_lines)
      {
        extents->label_lines = n_lines + 1;
        return true;
      }

  return false;
}

void
affray_metrics_fit (AffrayMetrics *self, const AffrayLayoutPlan *plan, const AffrayScene *scene)
{
  FitInput input = { plan, &scene->options,
                     .reserve = measure_extents (plan, &plan->reserve.figures) };
  double min_unit;

  for (AffraySideId side = 0; side < AFFRAY_N_SIDES; side++)
    {
      for (guint i = 0; i < plan->column_count; i++)
        if (plan->columns[i].figure[side] != AFFRAY_NO_FIGURE)
          affray_figure_list_add (&input.rank_figures[side], plan->columns[i].figure[side]);

      input.ranks[side] = measure_extents (plan, &input.rank_figures[side]);
      input.rows[side] = measure_extents (plan, &plan->outer_rows[side].figures);
    }

  for (guint i = 0; i < plan->result_row_count; i++)
    {
      const AffrayFigureList *figures = &plan->result_rows[i].figures;

      input.result_rows[i] = measure_extents (plan, figures);
      input.result_scales[i] =
          scene->figures[figures->ids[0]].appearance.is_off_board ? RESULT_CASUALTY_SCALE : 1;
    }

  *self = (AffrayMetrics){};
  fit_plan (self, &input);
  min_unit = MIN_EXTRA_LINE_SCALE * self->unit;

  for (guint i = 0; i < MAX_EXTRA_LINES; i++)
    {
      AffrayMetrics taller = {};
      bool has_changed = false;

      for (AffraySideId side = 0; side < AFFRAY_N_SIDES; side++)
        {
          const AffrayRowMetrics *row = &self->outer_rows[side];

          has_changed |=
              add_label_line (&input.ranks[side], plan, &input.rank_figures[side],
                              self->label_lines[side], self->name_width / self->font_size);
          has_changed |=
              add_label_line (&input.rows[side], plan, &plan->outer_rows[side].figures,
                              row->label_lines, row->name_width / MAX (row->font_size, 1));
        }

      if (!has_changed)
        return;

      fit_plan (&taller, &input);
      if (taller.unit < min_unit ||
          taller.font_size < MIN (self->font_size, scene->options.min_font_size))
        return;

      *self = taller;
    }
}
