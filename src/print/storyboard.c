/* A battle as numbered, captioned panels: one for each beat of each move that the table saw. */

#include "config.h"

#include "model/messages.h"
#include "print/layouts-private.h"

#include <glib/gi18n.h>

constexpr double MIN_PANEL_WIDTH = 160.0;
constexpr double WIDE_PANEL_WIDTH = 230.0;
/* A taller board shows only the rows that a move is about. */
constexpr double MAX_PICTURE_HEIGHT = 260.0;
constexpr int MAX_UNIT = 15;
constexpr double ROW_GAP = 10.0;
constexpr double PADDING = 7.0;
constexpr double PICTURE_INSET = 4.0;

typedef struct
{
  AffrayPrintJob *job;
  AffrayPictureOptions picture_options;
  double min_width; /* of a column */
  guint n_numbered; /* counts panels, not moves, so that no gap reveals a secret move */
} Storyboard;

static bool
is_numbered (const AffrayMoveRecord *move_record)
{
  return affray_move_record_is_public (move_record) && move_record->move.kind != AFFRAY_MOVE_NOTE;
}

static AffrayBlockColumn *
start_panel (const AffrayPictureOptions *picture_options)
{
  AffrayBlockColumn *block_column =
      affray_block_column_new (picture_options->width + 2 * PICTURE_INSET);

  block_column->framed = true;
  block_column->height = block_column->left = block_column->right = PADDING;

  return block_column;
}

/* Puts the picture and any note under a caption.
 * @block_column: (transfer full) */
static void
finish_panel (Storyboard *self, AffrayBlockColumn *block_column,
              const AffrayPictureOptions *picture_options, const AffrayPicture *picture,
              const char *annotation)
{
  /* No page ends between a caption and its picture. */
  g_array_set_size (block_column->breaks, 0);
  block_column->height += 4;
  block_column->anchor_y = block_column->height;
  affray_block_column_add_picture (block_column, picture_options, picture);

  if (*annotation != '\0')
    {
      block_column->left = PADDING;
      block_column->height += 5;
      affray_block_column_add_prose (block_column, AFFRAY_STYLE_BODY, annotation);
    }

  affray_block_column_add_space (block_column, PICTURE_INSET + 1);

  affray_paginator_add (self->job->paginator, block_column);
}

/* The whole board after move @number, across the page if it is crowded. */
static void
add_overview (Storyboard *self, guint number)
{
  AffrayPictureOptions picture_options = self->picture_options;
  g_autoptr (AffrayPicture) picture = nullptr;
  AffrayPaginator *paginator = self->job->paginator;
  g_autofree char *turn = nullptr;
  bool crowded;
  AffrayBlockColumn *block_column;

  picture_options.number = number;
  picture = affray_picture_new (&picture_options);
  crowded = picture->height > picture_options.max_height;
  if (crowded)
    {
      picture_options.width =
          affray_paginator_set_columns (paginator, paginator->width, ROW_GAP) - 2 * PICTURE_INSET;
      affray_picture_free (picture);
      picture = affray_picture_new (&picture_options);
    }

  turn = affray_describe_turn (picture->scene->state);
  block_column = start_panel (&picture_options);
  affray_block_column_add_text (block_column, AFFRAY_STYLE_STRONG,
                                number == 0 ? _ ("The outset") : _ ("As the round begins"));
  affray_block_column_add_text (block_column, AFFRAY_STYLE_FAINT, turn);
  finish_panel (self, block_column, &picture_options, picture,
                number == 0
                    ? affray_annotation_get_text (
                          affray_history_get_record (picture_options.history)->annotation, 0)
                    : "");

  if (crowded)
    affray_paginator_set_columns (paginator, self->min_width, ROW_GAP);
}

static void
add_caption (AffrayBlockColumn *block_column, const AffrayTransition *transition, guint beat,
             guint number)
{
  const char *letter = affray_outcome_get_n_beats (&transition->outcome) == 1 ? ""
                       : beat == 0                                            ? "a"
                                                                              : "b";
  g_autofree char *tag = g_strdup_printf ("%u%s", number, letter);
  g_autofree char *text = affray_describe_beat (transition, beat);
  g_autofree char *headline = beat == 0 ? affray_describe_headline (transition) : g_strdup (text);

  block_column->left += affray_block_column_put_tag (block_column, tag) + 5;
  affray_block_column_add_text (block_column, AFFRAY_STYLE_STRONG, headline);
  affray_block_column_add_text (block_column, AFFRAY_STYLE_BODY,
                                g_strchug (text + strlen (headline)));
}

static void
add_move (Storyboard *self, guint number)
{
  AffrayPictureOptions picture_options = self->picture_options;
  const AffrayMoveRecord *move_record =
      affray_history_get_move_record (picture_options.history, number);
  guint n_beats = 1;

  picture_options.number = number;
  picture_options.shows_move = true;
  self->n_numbered += is_numbered (move_record);

  for (picture_options.beat = 0; picture_options.beat < n_beats; picture_options.beat++)
    {
      g_autoptr (AffrayPicture) picture = affray_picture_new (&picture_options);
      AffrayBlockColumn *block_column = start_panel (&picture_options);

      n_beats = affray_outcome_get_n_beats (&picture->transition->outcome);
      if (is_numbered (move_record))
        add_caption (block_column, picture->transition, picture_options.beat, self->n_numbered);
      finish_panel (self, block_column, &picture_options, picture,
                    affray_annotation_get_text (move_record->annotation, picture_options.beat));
    }
}

static bool
has_panel (const AffrayMoveRecord *move_record)
{
  return is_numbered (move_record) ||
         (affray_move_record_is_public (move_record) &&
          *affray_annotation_get_text (move_record->annotation, 0) != '\0');
}

/* Chooses the columns and the tokens' size for the moves after state @start, up to @end. */
static void
init_storyboard (Storyboard *self, AffrayPrintJob *job, guint start, guint end, double min_width)
{
  g_autoptr (AffrayBattleState) state = affray_history_dup_state (job->history, start);
  AffrayPictureMetrics metrics = {};

  affray_picture_metrics_add (&metrics, state, state->position);
  for (guint number = start + 1; number <= end; number++)
    {
      g_autoptr (AffrayTransition) transition =
          affray_history_dup_transition (job->history, number);

      for (guint beat = 0; has_panel (transition->move_record) &&
                           beat < affray_outcome_get_n_beats (&transition->outcome);
           beat++)
        affray_picture_metrics_add (&metrics, transition->after,
                                    affray_outcome_get_position (&transition->outcome, beat));
    }

  if (affray_position_has_lines (state->position))
    affray_picture_metrics_fit_names (&metrics, AFFRAY_PANEL_UNIT,
                                      job->paginator->width - 2 * PICTURE_INSET);

  *self = (Storyboard){ job,
                        { job->history, .unit = AFFRAY_PANEL_UNIT, .name_width = metrics.name_width,
                          .max_height = MAX_PICTURE_HEIGHT } };
  for (guint number = 1; number <= start; number++)
    self->n_numbered += is_numbered (affray_history_get_move_record (job->history, number));

  self->min_width = MAX (min_width, affray_picture_metrics_get_width (&metrics, AFFRAY_PANEL_UNIT) +
                                        2 * PICTURE_INSET);
  /* Separate groups can wrap without loss. */
  if (!affray_position_has_lines (state->position))
    self->min_width = MIN (self->min_width, WIDE_PANEL_WIDTH);

  self->picture_options.width =
      affray_paginator_set_columns (job->paginator, self->min_width, ROW_GAP) - 2 * PICTURE_INSET;
  while (self->picture_options.unit < MAX_UNIT &&
         affray_picture_metrics_get_width (&metrics, self->picture_options.unit + 1) <=
             self->picture_options.width)
    self->picture_options.unit++;
}

/* The state at which a round begins, or the last one. */
static guint
find_round (const AffrayHistory *history, guint round)
{
  guint number = 0;

  while (number < affray_history_get_length (history) &&
         affray_history_get_round (history, number + 1) < round)
    number++;

  return number;
}

static void
add_legend (AffrayPaginator *paginator)
{
  AffrayBlockColumn *block_column =
      affray_block_column_new (affray_paginator_set_columns (paginator, paginator->width, ROW_GAP));

  affray_block_column_add_text (
      block_column, AFFRAY_STYLE_SMALL,
      _ ("A ring marks the figure that acts. A solid arrow is its move or blow, a dotted one its "
         "shot, and one with a heart its aid. A dashed one moves another figure."));
  affray_paginator_add (paginator, block_column);
}

static void
add_round_heading (AffrayPaginator *paginator, guint round)
{
  g_autofree char *text = g_strdup_printf (_ ("Round %u"), round);

  affray_paginator_add_heading (paginator, text);
}

bool
affray_layout_add_storyboard (AffrayPrintJob *job, GError **error)
{
  const AffrayPrintOptions *options = job->options;
  AffrayRuleSetId set = affray_position_get_rules (job->state->position)->set;
  guint n_rounds = affray_position_get_round (job->state->position);
  guint round = MAX (options->first_round, 1);
  guint last_round = options->last_round > 0 ? MIN (options->last_round, n_rounds) : n_rounds;
  guint start = find_round (job->history, round), end = find_round (job->history, last_round + 1);
  g_autofree char *subtitle = nullptr;
  Storyboard self;

  if (round > last_round)
    {
      g_set_error (error, AFFRAY_PRINT_ERROR, AFFRAY_PRINT_ERROR_RANGE,
                   ngettext ("There is no round %1$u: the battle has %2$u round.",
                             "There is no round %1$u: the battle has %2$u rounds.", n_rounds),
                   round, n_rounds);
      return false;
    }

  /* A round in which the table has seen no move yet has nothing to show. */
  while (end > start && !has_panel (affray_history_get_move_record (job->history, end)))
    end--;
  last_round = end > start ? affray_history_get_round (job->history, end) : round;
  subtitle = round == last_round
                 ? g_strdup_printf (_ ("Round %u, move by move"), round)
                 : g_strdup_printf (_ ("Rounds %1$u to %2$u, move by move"), round, last_round);
  affray_paginator_add_title (job->paginator, job->heading, subtitle,
                              affray_rule_set_id_get_label (set));

  add_legend (job->paginator);
  init_storyboard (&self, job, start, end, MIN_PANEL_WIDTH);
  if (round < last_round)
    add_round_heading (job->paginator, round);
  add_overview (&self, start);

  for (guint number = start + 1; number <= end; number++)
    {
      if (!affray_progress_report (job->progress, (double) (number - start) / (end - start), error))
        return false;
      if (!has_panel (affray_history_get_move_record (job->history, number)))
        continue;

      if (affray_history_get_round (job->history, number) > round)
        {
          round = affray_history_get_round (job->history, number);
          add_round_heading (job->paginator, round);
        }

      add_move (&self, number);
    }

  affray_paginator_end_row (job->paginator);

  return true;
}

bool
affray_layout_add_panel (AffrayPrintJob *job, GError **error)
{
  guint number = job->options->move;
  Storyboard self;

  if (number > 0 && !has_panel (affray_history_get_move_record (job->history, number)))
    {
      g_set_error (error, AFFRAY_PRINT_ERROR, AFFRAY_PRINT_ERROR_RANGE,
                   _ ("Move %u has no panel, since the table does not see it."), number);
      return false;
    }

  if (*job->heading != '\0')
    affray_paginator_add_title (job->paginator, job->heading, "", "");
  init_storyboard (&self, job, MAX (number, 1) - 1, number, WIDE_PANEL_WIDTH);

  if (number == 0)
    add_overview (&self, 0);
  else
    add_move (&self, number);
  affray_paginator_end_row (job->paginator);

  return true;
}
