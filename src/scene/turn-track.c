#include "scene/turn-track.h"

#include "model/messages.h"
#include "scene/paint.h"

#include <math.h>

/* Lengths are relative to the track's height. */
constexpr double TOKEN_RADIUS = 0.34;
constexpr double CURRENT_TOKEN_RADIUS = 0.41;
constexpr double TOKEN_SPACING = 0.04;
constexpr double ITEM_SPACING = 0.2;
constexpr double RANK_WIDTH = 0.5;
constexpr double FONT_SIZE = 0.46;

constexpr guint MAX_CURRENT_TOKENS = 4;
constexpr double DONE_OPACITY = 0.35;

/* One element of the track besides the current turn: a token, or the number of a strike rank. */
typedef struct
{
  AffrayFigureId figure; /* %AFFRAY_NO_FIGURE for a rank */
  guint rank;
  bool is_done;
  double spacing, width;
} Cell;

typedef struct
{
  cairo_t *cr;
  const AffrayPalette *palette;
  const AffrayBattleState *state;
  double height;

  GArray *cells;       /* (element-type Cell) */
  guint current_index; /* the current turn comes before this cell */
  AffrayFigureList current;
  const AffrayFigureColor *colors[AFFRAY_MAX_FIGURES];
} Track;

static void
add_ranks (Track *track, guint *next_rank, guint last_rank, bool is_done)
{
  for (; *next_rank <= last_rank; ++*next_rank)
    {
      Cell cell = { AFFRAY_NO_FIGURE, *next_rank, is_done, ITEM_SPACING * track->height / 2,
                    RANK_WIDTH * track->height };

      g_array_append_val (track->cells, cell);
    }
}

static void
add_cells (Track *track, const GArray *turns)
{
  const AffrayPosition *position = track->state->position;
  bool by_rank = affray_position_get_stage (position) == AFFRAY_STAGE_RESOLVE &&
                 affray_position_get_rules (position)->order == AFFRAY_ORDER_STRIKE_RANK;
  guint next_rank = 1;

  for (guint i = 0; i < turns->len; i++)
    {
      const AffrayTurn *turn = &g_array_index (turns, AffrayTurn, i);
      guint rank = turn->rank;
      Cell cell = { turn->figure, 0, turn->state == AFFRAY_TURN_DONE,
                    (turn->starts_item && !by_rank ? ITEM_SPACING : TOKEN_SPACING) * track->height,
                    2 * TOKEN_RADIUS * track->height };

      if (by_rank && !turn->is_movement)
        add_ranks (track, &next_rank, rank > 0 ? rank : AFFRAY_MAX_STRIKE_RANK,
                   turn->state != AFFRAY_TURN_UPCOMING);

      if (turn->state != AFFRAY_TURN_CURRENT)
        g_array_append_val (track->cells, cell);
      else if (track->current.len < MAX_CURRENT_TOKENS)
        affray_figure_list_add (&track->current, turn->figure);

      if (turn->state != AFFRAY_TURN_UPCOMING)
        track->current_index = track->cells->len;
    }

  if (by_rank)
    add_ranks (track, &next_rank, AFFRAY_MAX_STRIKE_RANK, false);
}

static void
paint_token (const Track *track, AffrayFigureId id, double center_x, double radius)
{
  AffrayFigureAppearance appearance = { .figure_data =
                                            affray_battle_state_get_figure_data (track->state, id),
                                        .radius = radius,
                                        .color = track->colors[id] };

  cairo_save (track->cr);
  cairo_translate (track->cr, center_x, track->height / 2);
  affray_paint_token (track->cr, track->palette, &appearance);
  cairo_restore (track->cr);
}

static void
paint_cell (const Track *track, const Cell *cell, double x)
{
  cairo_t *cr = track->cr;

  if (cell->figure == AFFRAY_NO_FIGURE)
    {
      g_autofree char *text = g_strdup_printf ("%u", cell->rank);
      g_autoptr (PangoLayout) layout =
          affray_draw_create_layout (text, 0.8 * FONT_SIZE * track->height, PANGO_WEIGHT_BOLD);

      affray_draw_show_centered (cr, layout,
                                 (AffrayPoint){ x + cell->width / 2, track->height / 2 },
                                 cell->is_done ? track->palette->faint_text : track->palette->text);
      return;
    }

  if (!cell->is_done)
    {
      paint_token (track, cell->figure, x + cell->width / 2, cell->width / 2);
      return;
    }

  cairo_save (cr);
  cairo_rectangle (cr, floor (x) - 1, 0, ceil (cell->width) + 3, track->height);
  cairo_clip (cr);
  cairo_push_group (cr);
  paint_token (track, cell->figure, x + cell->width / 2, cell->width / 2);
  cairo_pop_group_to_source (cr);
  cairo_paint_with_alpha (cr, DONE_OPACITY);
  cairo_restore (cr);
}

static double
get_current_tokens_width (const Track *track)
{
  return track->current.len * (2 * CURRENT_TOKEN_RADIUS + TOKEN_SPACING) * track->height;
}

static double
get_title_padding (const Track *track)
{
  return get_current_tokens_width (track) + 0.7 * track->height;
}

/* Returns: (transfer full): @text, fitted into @width together with the current tokens */
static PangoLayout *
create_title (const Track *track, const char *text, double width)
{
  double size = FONT_SIZE * track->height;

  return affray_draw_fit_line (text, size, 0.55 * size,
                               MIN (width - get_title_padding (track), 10 * track->height));
}

static void
paint_current_turn (const Track *track, PangoLayout *title, double x, double width)
{
  double radius = CURRENT_TOKEN_RADIUS * track->height;
  double text_x = x + get_current_tokens_width (track);

  affray_draw_rounded_rect (track->cr, (AffrayRect){ x, 0, width, track->height },
                            track->height / 2);
  affray_draw_fill_and_stroke (track->cr, track->palette->highlight, (AffrayColor){}, 0, 0);

  for (guint i = 0; i < track->current.len; i++)
    paint_token (track, track->current.ids[i],
                 x + track->height / 2 + i * (2 * radius + TOKEN_SPACING * track->height), radius);

  affray_draw_show_centered (track->cr, title,
                             (AffrayPoint){ (text_x + x + width) / 2, track->height / 2 },
                             track->palette->on_highlight);
}

static double
get_extent (const Track *track, guint index)
{
  const Cell *cell = &g_array_index (track->cells, Cell, index);

  return cell->spacing + cell->width;
}

/* Widens the range of cells [@first, @end) from the current turn outward, with two upcoming cells
 * for each one that is done. Returns the width that is left of @width. */
static double
fit_cells (const Track *track, double width, guint *first, guint *end)
{
  *first = *end = track->current_index;

  for (guint step = 0; *first > 0 || *end < track->cells->len; step++)
    {
      bool forward = *first == 0 || (*end < track->cells->len && step % 3 != 1);
      double extent = get_extent (track, forward ? *end : *first - 1);

      if (extent > width)
        break;

      width -= extent;
      if (forward)
        ++*end;
      else
        --*first;
    }

  return width;
}

void
affray_paint_turn_track (cairo_t *cr, const AffrayPalette *palette, const AffrayBattleState *state,
                         const GArray *turns, double width, double height)
{
  g_autoptr (GArray) cells = g_array_new (false, false, sizeof (Cell));
  g_autofree char *text = affray_text_add_direction_mark (affray_describe_turn (state));
  g_autoptr (PangoLayout) title = nullptr;
  Track track = { cr, palette, state, height, cells };
  double margin = ITEM_SPACING * height, current_width, x;
  guint first, end;

  affray_figure_color_assign (state->figure_table, track.colors);
  add_cells (&track, turns);
  title = create_title (&track, text, width - margin);
  /* In a narrow track the text matters more, since the board highlights the same figures. */
  if (pango_layout_is_ellipsized (title) && track.current.len > 1)
    {
      track.current.len = 0;
      g_object_unref (title);
      title = create_title (&track, text, width - margin);
    }

  current_width = get_title_padding (&track) + affray_draw_measure (title).width;
  x = fit_cells (&track, width - current_width - margin, &first, &end) / 2;

  for (guint i = first; i <= end; i++)
    {
      if (i == track.current_index)
        {
          paint_current_turn (&track, title, x + margin, current_width);
          x += margin + current_width;
        }

      if (i < end)
        {
          const Cell *cell = &g_array_index (cells, Cell, i);

          paint_cell (&track, cell, x + cell->spacing);
          x += get_extent (&track, i);
        }
    }
}
