#include "model/diagram.h"

#include "model/messages.h"
#include "rules/fights.h"

#include <string.h>

constexpr guint COLUMN_GAP = 2;

/* Rows end in a newline, and their other cells in a tab. A display name contains neither. */
typedef struct
{
  const AffrayBattleState *state;
  const AffrayPosition *position;
  GString *cells;
} Diagram;

static guint
measure_display_width (const char *text, const char *end)
{
  guint width = 0;

  for (const char *p = text; p < end; p = g_utf8_next_char (p))
    if ((guchar) *p < 0x80)
      width++;
    else if (!g_unichar_iszerowidth (g_utf8_get_char (p)))
      width += 1 + g_unichar_iswide (g_utf8_get_char (p));

  return width;
}

static void
append_figure (Diagram *diagram, AffrayFigureId id)
{
  if (id != AFFRAY_NO_FIGURE && affray_position_is_engaged (diagram->position, id))
    g_string_append_c (diagram->cells, '=');
  g_string_append (diagram->cells, id == AFFRAY_NO_FIGURE
                                       ? "."
                                       : affray_battle_state_get_name (diagram->state, id));
}

static void
append_cell (Diagram *diagram, const AffrayFigureList *figures, bool reversed, char terminator)
{
  if (figures->len == 0)
    append_figure (diagram, AFFRAY_NO_FIGURE);

  for (guint i = 0; i < figures->len; i++)
    {
      if (i > 0)
        g_string_append (diagram->cells, "  ");
      append_figure (diagram, figures->ids[reversed ? figures->len - 1 - i : i]);
    }

  g_string_append_c (diagram->cells, terminator);
}

static void
append_front_line (Diagram *diagram, AffraySideId side)
{
  guint n_columns;
  const AffrayColumn *columns = affray_position_get_columns (diagram->position, &n_columns);

  g_string_append (diagram->cells, affray_side_id_get_label (side));
  for (guint i = 0; i < n_columns; i++)
    {
      g_string_append_c (diagram->cells, '\t');
      append_figure (diagram, columns[i].figure[side]);
    }
  g_string_append_c (diagram->cells, '\n');
}

/* A back line has no columns, so it is a single cell. */
static void
append_back_line (Diagram *diagram, AffraySideId side)
{
  AffrayFigureList line;

  affray_position_list_line (diagram->position, side, AFFRAY_LOCATION_BACK, &line);
  if (line.len == 0)
    return;

  g_string_append_printf (
      diagram->cells, "%s\t",
      affray_location_get_label (AFFRAY_LOCATION_BACK,
                                 affray_position_get_rules (diagram->position)->set));
  append_cell (diagram, &line, side == AFFRAY_SIDE_FOES, '\n');
}

/* Appends an indented row with the opponents of each figure in @party. */
static void
append_link_rows (Diagram *diagram, const AffrayFigureList *party)
{
  AffrayFigureList opponents;

  for (guint i = 0; i < party->len; i++)
    {
      g_string_append (diagram->cells, "  ");
      append_figure (diagram, party->ids[i]);
      g_string_append (diagram->cells, "\t  ");
      affray_position_list_opponents (diagram->position, party->ids[i], &opponents);
      append_cell (diagram, &opponents, false, '\n');
    }
}

static void
append_engagements (Diagram *diagram)
{
  AffrayFights fights;
  AffrayFigureList party, foes;

  g_string_append_printf (diagram->cells, "%s\t%s\n", affray_side_id_get_label (AFFRAY_SIDE_PARTY),
                          affray_side_id_get_label (AFFRAY_SIDE_FOES));

  affray_position_list_engagements (diagram->position, &fights);
  for (guint i = 0; i < fights.len; i++)
    {
      affray_fights_list_side (&fights, i, diagram->position, AFFRAY_SIDE_PARTY, &party);
      affray_fights_list_side (&fights, i, diagram->position, AFFRAY_SIDE_FOES, &foes);
      append_cell (diagram, &party, false, '\t');
      append_cell (diagram, &foes, false, '\n');
      if (party.len > 1 && foes.len > 1)
        append_link_rows (diagram, &party);
    }
}

/* Replaces each tab in @cells by padding. A row's last cell widens no column. */
static char *
align_columns (const GString *cells)
{
  guint widths[AFFRAY_MAX_FIGURES + 1] = {};
  guint column = 0;
  GString *text = g_string_sized_new (2 * cells->len);

  for (const char *cell = cells->str, *end; (end = strpbrk (cell, "\t\n")); cell = end + 1)
    {
      if (*end == '\t')
        {
          guint width = measure_display_width (cell, end) + COLUMN_GAP;

          widths[column] = MAX (widths[column], width);
        }
      column = *end == '\t' ? column + 1 : 0;
    }

  for (const char *cell = cells->str, *end; (end = strpbrk (cell, "\t\n")); cell = end + 1)
    {
      gsize padding = *end == '\t' ? widths[column] - measure_display_width (cell, end) : 1;

      g_string_append_len (text, cell, end - cell);
      g_string_set_size (text, text->len + padding);
      memset (text->str + text->len - padding, *end == '\t' ? ' ' : '\n', padding);
      column = *end == '\t' ? column + 1 : 0;
    }

  return g_string_free (text, false);
}

char *
affray_diagram_format (const AffrayBattleState *state, const AffrayPosition *position)
{
  g_autoptr (GString) cells = g_string_new (nullptr);
  Diagram diagram = { state, position != nullptr ? position : state->position, cells };

  if (!affray_position_has_lines (diagram.position))
    {
      append_engagements (&diagram);
    }
  else
    {
      append_back_line (&diagram, AFFRAY_SIDE_FOES);
      append_front_line (&diagram, AFFRAY_SIDE_FOES);
      append_front_line (&diagram, AFFRAY_SIDE_PARTY);
      append_back_line (&diagram, AFFRAY_SIDE_PARTY);
    }

  return align_columns (cells);
}
