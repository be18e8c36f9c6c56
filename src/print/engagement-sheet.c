/* The game master's cards: one for each fight, and then for everybody else. */

#include "config.h"

#include "model/messages-wounds.h"
#include "model/messages.h"
#include "model/text.h"
#include "print/layouts-private.h"
#include "print/summary.h"
#include "scene/fight-order.h"

#include <glib/gi18n.h>

constexpr double CARD_WIDTH = 220.0;
constexpr double PADDING = 9.0;
constexpr double TOKEN_SIZE = 24.0;
constexpr double WRITING_LINE_HEIGHT = 17.0;
constexpr double BOX_WIDTH = 46.0;
constexpr double BOX_HEIGHT = 15.0;
constexpr guint MAX_COUNTER_NAME_LENGTH = 40;
constexpr int N_WRITING_LINES = 3;
/* Unengaged figures are split over several cards, which paginate better than one. */
constexpr int FIGURES_PER_CARD = 8;

static void
add_part (GString *text, const char *part)
{
  if (*part != '\0')
    g_string_append (affray_text_append_separator (text), part);
}

/* The links of figure @id that its card does not imply: those in a tangled fight, and aid. */
static char *
describe_links (const AffrayBattleState *state, AffrayFigureId id)
{
  const AffrayFigureState *figure_state = affray_position_get_figure_state (state->position, id);
  AffrayFigureList opponents;
  g_autofree char *names = nullptr;

  if (figure_state->tangled)
    {
      affray_position_list_opponents (state->position, id, &opponents);
      names = affray_describe_names (state, &opponents, 0);

      return g_strdup_printf (_ ("Fights %s"), names);
    }

  return figure_state->aid_target != AFFRAY_NO_FIGURE
             ? g_strdup_printf (_ ("Aids %s"),
                                affray_battle_state_get_name (state, figure_state->aid_target))
             : g_strdup ("");
}

static char *
describe_figure (const AffrayBattleState *state, AffrayFigureId id)
{
  const AffrayPosition *position = state->position;
  const AffrayFigureState *figure_state = affray_position_get_figure_state (position, id);
  const AffrayRuleSet *rule_set = affray_position_get_rule_set (position);
  AffrayRankSet ranks = affray_position_get_strike_ranks (position, id);
  g_autofree char *numbers = affray_describe_rank_set (ranks);
  g_autofree char *rank_text = g_strdup_printf (
      /* Translators: %s is one to four numbers, as in "3, 8". */
      ngettext ("Strike rank %s", "Strike ranks %s", __builtin_popcount (ranks)), numbers);
  g_autofree char *links = describe_links (state, id);
  const AffrayFigureData *figure_data = affray_battle_state_get_figure_data (state, id);
  g_autofree char *armor = g_strdup_printf (_ ("Armour %u"), figure_data->armor);
  GString *text = g_string_new (affray_side_id_get_label (figure_state->figure_rules.side));

  if (affray_rule_set_has_lines (rule_set) && figure_state->location == AFFRAY_LOCATION_BACK)
    add_part (text, affray_location_get_label (figure_state->location, rule_set->id));
  if (rule_set->has_strike_ranks && ranks != 0)
    add_part (text, rank_text);
  add_part (text, links);
  add_part (text, figure_data->armor > 0 ? armor : "");

  return g_string_free (text, false);
}

/* Adds a row of @label, @value and a box to write the next value in. No page ends inside it. */
static void
add_value_row (AffrayBlockColumn *card, AffrayStyle label_style, const char *label,
               AffrayStyle value_style, const char *value)
{
  guint break_count = card->breaks->len;
  double margin = (BOX_HEIGHT - affray_style_get_leading (label_style)) / 2;

  affray_block_column_put_shape (
      card, AFFRAY_BLOCK_BOX,
      (AffrayRect){ card->width - PADDING - BOX_WIDTH, 0, BOX_WIDTH, BOX_HEIGHT });
  card->height += margin;
  card->right = PADDING + BOX_WIDTH + 4;
  card->right += affray_block_column_put_at_end (card, value_style, value) + 6;
  affray_block_column_add_text (card, label_style, label[0] != '\0' ? label : " ");
  card->height += margin;
  card->right = PADDING;
  g_array_set_size (card->breaks, break_count);
}

static void
add_body (AffrayBlockColumn *card, const AffrayFigureData *figure_data)
{
  double height = affray_block_measure_body (figure_data);

  if (height == 0)
    return;

  affray_block_column_put (card,
                           (AffrayBlock){ .kind = AFFRAY_BLOCK_BODY,
                                          .rect = { PADDING, 3, card->width - 2 * PADDING, height },
                                          .figure_data = figure_data });
  affray_block_column_add_space (card, height + 6);
}

static void
add_counter (AffrayBlockColumn *card, const AffrayCounter *counter)
{
  g_autofree char *name = affray_text_shorten (counter->name, MAX_COUNTER_NAME_LENGTH);
  g_autofree char *value = counter->maximum > 0
                               ? g_strdup_printf ("%u / %u", counter->value, counter->maximum)
                               : g_strdup_printf ("%u", counter->value);

  add_value_row (card, AFFRAY_STYLE_BODY, name, AFFRAY_STYLE_STRONG, value);
  affray_block_column_add_space (card, 2);
}

static void
add_figure (AffrayBlockColumn *card, const AffrayBattleState *state, AffrayFigureId id)
{
  const AffrayFigureData *figure_data = affray_battle_state_get_figure_data (state, id);
  g_autofree char *description = describe_figure (state, id);
  g_autofree char *conditions =
      affray_text_join_sentences (affray_describe_conditions (figure_data, false),
                                  affray_describe_conditions (figure_data, true));
  g_autofree char *current = affray_format_hit_points (figure_data->hit_points);
  g_autofree char *hit_points =
      figure_data->max_hit_points > 0
          /* Translators: hit points, of a maximum */
          ? g_strdup_printf (_ ("HP %1$s / %2$u"), current, figure_data->max_hit_points)
          /* Translators: hit points, before a blank to write them in */
          : g_strdup (_ ("HP"));

  affray_block_column_put (card, (AffrayBlock){ .kind = AFFRAY_BLOCK_TOKEN,
                                                .rect = { PADDING, 0, TOKEN_SIZE, TOKEN_SIZE },
                                                .figure_data = figure_data });
  card->left = PADDING + TOKEN_SIZE + 7;
  add_value_row (card, AFFRAY_STYLE_STRONG, figure_data->display_name,
                 figure_data->max_hit_points > 0 ? AFFRAY_STYLE_STRONG : AFFRAY_STYLE_FAINT,
                 hit_points);
  affray_block_column_add_text (card, AFFRAY_STYLE_FAINT, description);
  affray_block_column_add_text (card, AFFRAY_STYLE_BODY, conditions);
  add_body (card, figure_data);
  for (guint i = 0; i < figure_data->counters->len; i++)
    add_counter (card, &g_array_index (figure_data->counters, AffrayCounter, i));
  affray_block_column_add_prose (card, AFFRAY_STYLE_BODY, figure_data->notes);
  affray_block_column_add_space (card, 7);
}

static bool
add_card (AffrayPrintJob *job, double width, const char *title, const AffrayFigureId *ids,
          guint n_ids, double fraction, GError **error)
{
  g_autoptr (AffrayBlockColumn) card = affray_block_column_new (width);

  card->framed = true;
  card->left = card->right = PADDING;
  card->height = PADDING - 2;
  affray_block_column_add_text (card, AFFRAY_STYLE_HEADING, title);
  card->height += 5;
  g_array_set_size (card->breaks, 0);

  for (guint i = 0; i < n_ids; i++)
    {
      if (!affray_progress_report (job->progress, fraction, error))
        return false;
      add_figure (card, job->state, ids[i]);
    }

  card->anchor_y = card->height;
  for (guint i = 0; i < N_WRITING_LINES; i++)
    {
      affray_block_column_put_shape (
          card, AFFRAY_BLOCK_GUIDE,
          (AffrayRect){ PADDING, WRITING_LINE_HEIGHT - 6, width - 2 * PADDING, 0.5 });
      card->height += WRITING_LINE_HEIGHT;
    }

  affray_block_column_add_space (card, PADDING - 4);

  affray_paginator_add (job->paginator, g_steal_pointer (&card));

  return true;
}

static bool
add_cards (AffrayPrintJob *job, double width, const char *title, const AffrayFigureList *figures,
           GError **error)
{
  for (guint i = 0; i < figures->len; i += FIGURES_PER_CARD)
    if (!add_card (job, width, title, figures->ids + i, MIN (FIGURES_PER_CARD, figures->len - i), 1,
                   error))
      return false;

  return true;
}

static void
add_warning (AffrayPaginator *paginator)
{
  AffrayBlockColumn *block_column = affray_block_column_new (paginator->width);

  block_column->left =
      affray_block_column_put_tag (block_column, _ ("For the game master only")) + 6;
  affray_block_column_add_text (
      block_column, AFFRAY_STYLE_BODY,
      _ ("This sheet shows hit points, notes and reserves that the table does not see."));
  affray_paginator_add (paginator, block_column);
}

bool
affray_layout_add_engagement_sheet (AffrayPrintJob *job, GError **error)
{
  const AffrayPosition *position = job->state->position;
  AffrayRuleSetId set = affray_position_get_rules (position)->set;
  g_autofree char *status = affray_summary_dup_status (job->state);
  AffrayFigureList in_fights = {}, on_board, members, others[AFFRAY_N_SIDES] = {};
  AffrayFights fights;
  guint number = 0;
  double width;

  affray_paginator_add_title (job->paginator, job->heading, status, _ ("Engagement sheet"));
  add_warning (job->paginator);
  width = affray_paginator_set_columns (job->paginator, CARD_WIDTH, 12);

  /* The fights have the numbers that they have on the board. */
  affray_position_list_fights_in_play_order (position, &fights);
  for (guint i = 0; i < fights.len; i++)
    {
      g_autofree char *title = nullptr;

      affray_fights_list_members (&fights, i, &members);
      if (affray_rules_is_free_to_choose (position, members.ids[0]))
        continue;

      if (affray_rule_set_get (set)->has_strike_ranks)
        affray_position_sort_by_strike_rank (position, &members);
      for (guint j = 0; j < members.len; j++)
        affray_figure_list_add (&in_fights, members.ids[j]);

      title = g_strdup_printf (members.len > 1 ? _ ("Fight %u") : _ ("%u: No opponent"), ++number);
      if (!add_card (job, width, title, members.ids, members.len, (double) i / fights.len, error))
        return false;
    }

  affray_position_list_player_order (position, &on_board);
  for (guint i = 0; i < on_board.len; i++)
    if (!affray_figure_list_contains (&in_fights, on_board.ids[i]))
      affray_figure_list_add (&others[affray_position_get_side (position, on_board.ids[i])],
                              on_board.ids[i]);

  for (AffraySideId side = 0; side < AFFRAY_N_SIDES; side++)
    if (!add_cards (job, width, _ ("Not engaged"), &others[side], error))
      return false;

  for (AffraySideId side = 0; side < AFFRAY_N_SIDES; side++)
    {
      affray_position_list_line (position, side, AFFRAY_LOCATION_RESERVE, &members);
      if (!add_cards (job, width, affray_location_get_label (AFFRAY_LOCATION_RESERVE, set),
                      &members, error))
        return false;
    }

  affray_paginator_end_row (job->paginator);

  return true;
}
