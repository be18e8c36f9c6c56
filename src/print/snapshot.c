/* The board at one state, as large as the page allows, and who fights whom. */

#include "config.h"

#include "model/messages.h"
#include "print/layouts-private.h"
#include "print/summary.h"

#include <glib/gi18n.h>

constexpr int MAX_UNIT = 38;
/* An image has no page to fill, and is usually seen small. */
constexpr double IMAGE_HEIGHT = 480.0;
constexpr double GAP = 14.0;
constexpr double LIST_WIDTH = 220.0;

static void
add_lists (AffrayPaginator *paginator, const AffrayBattleState *state)
{
  g_auto (GStrv) fights = affray_describe_engagements (state);
  g_auto (GStrv) others = affray_summary_list_others (state);
  double width = affray_paginator_set_columns (
      paginator, g_strv_length (fights) > 4 ? LIST_WIDTH : paginator->width, 3);

  affray_paginator_add_heading (paginator, _ ("Who fights whom"));

  for (guint i = 0; fights[i] != nullptr; i++)
    {
      AffrayBlockColumn *block_column = affray_block_column_new (width);

      affray_block_column_add_text (block_column, AFFRAY_STYLE_STRONG, fights[i]);
      affray_paginator_add (paginator, block_column);
    }

  width = affray_paginator_set_columns (paginator, paginator->width, 3);
  for (guint i = 0; others[i] != nullptr; i++)
    {
      AffrayBlockColumn *block_column = affray_block_column_new (width);

      affray_block_column_add_text (block_column, AFFRAY_STYLE_BODY, others[i]);
      affray_paginator_add (paginator, block_column);
    }
}

static double
measure_lists (double width, const AffrayBattleState *state)
{
  g_autoptr (AffrayPaginator) paginator = affray_paginator_new (width, G_MAXINT);

  add_lists (paginator, state);

  return paginator->y;
}

/* Sets the largest unit at which the board fits, if there is one. */
static bool
fit_picture (AffrayPictureOptions *picture_options, double height, bool may_wrap)
{
  for (int unit = MAX_UNIT; unit >= AFFRAY_PANEL_UNIT; unit--)
    {
      g_autoptr (AffrayPicture) picture = nullptr;

      picture_options->unit = unit;
      picture = affray_picture_new (picture_options);
      if (picture->height <= height && (may_wrap || picture->scene->midlines->len <= 1))
        return true;
    }

  return false;
}

void
affray_layout_add_snapshot (AffrayPrintJob *job)
{
  AffrayPaginator *paginator = job->paginator;
  const AffrayPosition *position = job->state->position;
  g_autofree char *status = affray_summary_dup_status (job->state);
  AffrayPictureOptions picture_options = { job->history, job->options->move,
                                           .width = paginator->width };
  g_autoptr (AffrayPicture) picture = nullptr;
  AffrayPictureMetrics metrics = {};
  AffrayBlockColumn *block_column;
  double available_height = IMAGE_HEIGHT;

  affray_paginator_add_title (
      paginator, job->heading, status,
      affray_rule_set_id_get_label (affray_position_get_rules (position)->set));

  if (!job->options->endless)
    available_height = paginator->height - paginator->y - paginator->gap - GAP -
                       measure_lists (paginator->width, job->state);

  affray_picture_metrics_add (&metrics, job->state, position);
  if (affray_position_has_lines (position))
    affray_picture_metrics_fit_names (&metrics, AFFRAY_PANEL_UNIT, picture_options.width);
  picture_options.name_width = metrics.name_width;
  if (!fit_picture (&picture_options, available_height, false))
    fit_picture (&picture_options, available_height, true);

  picture = affray_picture_new (&picture_options);
  block_column =
      affray_block_column_new (affray_paginator_set_columns (paginator, paginator->width, GAP));
  affray_block_column_add_picture (block_column, &picture_options, picture);
  affray_paginator_add (paginator, block_column);

  add_lists (paginator, job->state);
}
