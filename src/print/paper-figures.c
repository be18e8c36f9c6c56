/* Tokens to cut out, at the sizes of miniatures' bases. */

#include "config.h"

#include "model/messages.h"
#include "print/layouts-private.h"

#include <glib/gi18n.h>

#define GAP (3 * AFFRAY_MILLIMETER)

static int
get_millimeters (const AffrayFigureData *figure_data)
{
  return figure_data->size == AFFRAY_SIZE_HUGE    ? 75
         : figure_data->size == AFFRAY_SIZE_LARGE ? 50
                                                  : 25;
}

static void
add_scale (AffrayPaginator *paginator)
{
  AffrayBlockColumn *block_column = affray_block_column_new (paginator->width);

  affray_block_column_put_shape (block_column, AFFRAY_BLOCK_RULE,
                                 (AffrayRect){ 0, 8.5, 50 * AFFRAY_MILLIMETER, 0.5 });
  for (int i = 0; i <= 5; i++)
    affray_block_column_put_shape (block_column, AFFRAY_BLOCK_RULE,
                                   (AffrayRect){ i * 10 * AFFRAY_MILLIMETER - 0.25, 3, 0.5, 6 });

  block_column->left = 53 * AFFRAY_MILLIMETER;
  affray_block_column_add_text (
      block_column, AFFRAY_STYLE_FAINT,
      _ ("This line is 50 mm long when the page is printed at its actual size."));
  affray_paginator_add (paginator, block_column);
}

static int
compare_sizes (gconstpointer a, gconstpointer b)
{
  return get_millimeters (*(const AffrayFigureData **) b) -
         get_millimeters (*(const AffrayFigureData **) a);
}

/* Returns: (transfer container) (element-type AffrayFigureData) */
static GPtrArray *
list_figures (const AffrayBattleState *state, AffraySideId side, bool in_reserve)
{
  GPtrArray *figure_data_array = g_ptr_array_new ();

  for (guint id = 0; id < state->figure_table->len; id++)
    {
      const AffrayFigureState *figure_state =
          affray_position_get_figure_state (state->position, id);

      if (figure_state->figure_rules.side == side &&
          (figure_state->location == AFFRAY_LOCATION_RESERVE) == in_reserve)
        g_ptr_array_add (figure_data_array, affray_battle_state_get_figure_data (state, id));
    }

  return figure_data_array;
}

/* The largest come first, so that a row is as tall as its first token. */
static void
add_tokens (AffrayPrintJob *job, AffraySideId side, bool in_reserve)
{
  g_autoptr (GPtrArray) figure_data_array = list_figures (job->state, side, in_reserve);
  AffrayRuleSetId set = affray_position_get_rules (job->state->position)->set;
  g_autofree char *heading =
      g_strconcat (affray_side_id_get_label (side), in_reserve ? " · " : nullptr,
                   affray_location_get_label (AFFRAY_LOCATION_RESERVE, set), nullptr);
  AffrayBlockColumn *row = nullptr;
  double x = 0;

  g_ptr_array_sort (figure_data_array, compare_sizes);
  affray_paginator_add_heading (job->paginator, heading);

  for (guint i = 0; i < figure_data_array->len; i++)
    {
      double size = get_millimeters (figure_data_array->pdata[i]) * AFFRAY_MILLIMETER;

      if (row != nullptr && x + size > row->width)
        affray_paginator_add (job->paginator, g_steal_pointer (&row));

      if (row == nullptr)
        {
          row = affray_block_column_new (job->paginator->width);
          affray_block_column_add_space (row, size);
          x = 0;
        }

      affray_block_column_put (row, (AffrayBlock){ .kind = AFFRAY_BLOCK_CUT_OUT,
                                                   .rect = { x, -row->height, size, size },
                                                   .figure_data = figure_data_array->pdata[i] });
      x += size + GAP;
    }

  if (row != nullptr)
    affray_paginator_add (job->paginator, row);
}

void
affray_layout_add_paper_figures (AffrayPrintJob *job)
{
  affray_paginator_add_title (job->paginator, job->heading,
                              _ ("Cut along the outer edge of each token"), _ ("Paper figures"));
  add_scale (job->paginator);
  affray_paginator_set_columns (job->paginator, job->paginator->width, GAP);

  for (AffraySideId side = 0; side < AFFRAY_N_SIDES; side++)
    add_tokens (job, side, false);

  if (job->options->include_reserve)
    for (AffraySideId side = 0; side < AFFRAY_N_SIDES; side++)
      add_tokens (job, side, true);
}
