/* Reads the rows of an AffrayGrid, below a header row. */

#include "config.h"

#include "import/phrase.h"
#include "import/table-header.h"
#include "import/text.h"

#include <glib/gi18n.h>
#include <string.h>

/* Returns: the character that separates the items of @field, or a space if it is not a list */
static char
get_item_separator (AffrayField field)
{
  switch (field)
    {
    case AFFRAY_FIELD_CONDITIONS:
    case AFFRAY_FIELD_SECRET_CONDITIONS:
      return ',';
    case AFFRAY_FIELD_COUNTERS:
    case AFFRAY_FIELD_LOCATIONS:
      return ';';
    default:
      return ' ';
    }
}

/* Returns: (transfer full) (nullable): the value of a cell, on one line unless it is for the notes
 */
static char *
dup_value (AffrayCell cell, const AffrayKeyword *keyword)
{
  if (cell.text == nullptr || cell.origin == AFFRAY_CELL_MERGED_LEFT ||
      g_str_equal (cell.text, "```"))
    return nullptr;

  char *value = g_strdup (cell.text);

  if (keyword != nullptr && keyword->value != AFFRAY_FIELD_NOTES)
    {
      g_autofree char *line = g_strdelimit (value, "\n", get_item_separator (keyword->value));

      value = affray_normalize_spaces (line, strlen (line));
    }

  if (affray_text_is_blank (value))
    g_clear_pointer (&value, g_free);

  return value;
}

/* @own_cells_only: whether to skip the cells that are merged with the row above */
static bool
collect_cells (AffrayRosterReader *reader, const AffrayHeader *header, const AffrayGridRow *row,
               bool own_cells_only, AffrayFields *fields)
{
  for (guint i = 0; i < row->cells->len; i++)
    {
      const AffrayHeaderColumn *column =
          i < header->columns->len ? affray_header_get_column (header, i) : nullptr;
      AffrayCell cell = affray_grid_row_get_cell (row, i);
      g_autofree char *value = dup_value (cell, column != nullptr ? column->keyword : nullptr);

      if (value != nullptr && column == nullptr)
        return affray_reader_set_error (
            reader,
            _ ("“%s” is past the header’s last column. A cell with a comma or a semicolon in it "
               "needs quotation marks around it."),
            value);

      if (value != nullptr && i != header->name_column && !column->is_skipped &&
          (!own_cells_only || cell.origin == AFFRAY_CELL_OWN))
        affray_fields_set (fields, column->keyword, column->label, value);
    }

  return true;
}

/* Whether @row only adds to the figure above it, as a second attack beside a merged name does. */
static bool
continues_figure (const AffrayHeader *header, const AffrayGridRow *row)
{
  if (row == nullptr ||
      affray_grid_row_get_cell (row, header->name_column).origin != AFFRAY_CELL_MERGED_ABOVE)
    return false;

  for (guint i = 0; i < MIN (row->cells->len, header->columns->len); i++)
    {
      const AffrayKeyword *keyword = affray_header_get_column (header, i)->keyword;
      AffrayCell cell = affray_grid_row_get_cell (row, i);

      if (cell.text != nullptr && cell.origin == AFFRAY_CELL_OWN && keyword != nullptr &&
          (keyword->value == AFFRAY_FIELD_HIT_POINTS || keyword->value == AFFRAY_FIELD_COUNT))
        return false;
    }

  return true;
}

static bool
has_values (const AffrayFields *fields)
{
  for (guint i = AFFRAY_FIELD_NAME + 1; i < AFFRAY_FIELD_COUNTER; i++)
    if (fields->values[i] != nullptr)
      return true;

  return false;
}

/* Returns: (transfer full) (nullable): the text of @row if it has only one cell */
static char *
dup_only_cell (const AffrayGridRow *row)
{
  g_autofree char *only = nullptr;

  for (guint i = 0; i < row->cells->len; i++)
    {
      g_autofree char *value = dup_value (affray_grid_row_get_cell (row, i), nullptr);

      if (value != nullptr && only != nullptr)
        return nullptr;
      if (value != nullptr)
        only = g_steal_pointer (&value);
    }

  return g_steal_pointer (&only);
}

/* Applies or reports a row of one cell that is a heading or a sentence. */
static bool
read_remark_row (AffrayRosterReader *reader, const AffrayHeader *header, const AffrayGridRow *row)
{
  g_autofree char *text = dup_only_cell (row);
  bool is_merged =
      affray_grid_row_get_cell (row, row->cells->len - 1).origin == AFFRAY_CELL_MERGED_LEFT;

  if (text == nullptr || strlen (text) > AFFRAY_MAX_PHRASE_BYTES)
    return false;

  bool is_marked = is_merged || text[0] == '#' || g_str_has_suffix (text, ":") ||
                   affray_grid_row_get_cell (row, header->name_column).text == nullptr;

  if (affray_reader_apply_heading (reader, text, is_marked) ||
      (is_marked && affray_reader_apply_reserve_heading (reader, text, true)))
    return true;

  g_autoptr (AffrayPhrase) phrase = affray_phrase_parse (text, AFFRAY_PHRASE_NO_COUNT);

  if (!is_merged && text[0] != '#' &&
      (header->columns->len == 1 || !affray_phrase_is_prose (phrase)))
    return false;

  affray_reader_report_unused (reader, text);

  return true;
}

/* In "Goblin (1)", "Goblin (2)", the numbers are not counts. */
static void
drop_copy_number (const AffrayRosterReader *reader, AffrayFields *fields, const char *cell)
{
  const GPtrArray *entries = reader->roster->entries;
  const AffrayRosterEntry *previous = entries->len > 0 ? entries->pdata[entries->len - 1] : nullptr;

  if (previous != nullptr && previous->count == 1 && g_str_has_suffix (cell, ")") &&
      g_str_equal (previous->figure_data->name, fields->values[AFFRAY_FIELD_NAME]))
    affray_fields_replace (fields, AFFRAY_FIELD_COUNT, nullptr);
}

static bool
read_figure (AffrayRosterReader *reader, const AffrayHeader *header, AffrayFields *fields,
             const char *name)
{
  const AffrayKeyword *label = affray_keyword_look_up (name, AFFRAY_KEYWORD_FIELD);
  bool can_have_count = header->columns->len > 1 && fields->values[AFFRAY_FIELD_COUNT] == nullptr &&
                        !reader->options.is_bestiary;

  if (label != nullptr && label->value == AFFRAY_FIELD_HIT_POINTS && !label->is_ambiguous)
    return affray_reader_set_error (reader,
                                    _ ("“%s” is in the name column. A table needs a row for each "
                                       "figure, and a column for each statistic."),
                                    name);

  const AffrayKeyword *total = affray_keyword_look_up (name, AFFRAY_KEYWORD_TOTAL);

  if (total != nullptr && fields->values[AFFRAY_FIELD_SIDE] == nullptr)
    {
      if (total->is_ambiguous)
        affray_reader_report_unused (reader, name);
      return true;
    }

  affray_fields_replace (fields, AFFRAY_FIELD_NAME, name);
  if (!affray_fields_parse_name (fields, reader,
                                 can_have_count ? AFFRAY_PHRASE_CELL : AFFRAY_PHRASE_NO_COUNT))
    return false;
  if (can_have_count)
    drop_copy_number (reader, fields, name);

  return affray_fields_add_to_roster (fields, reader);
}

/* Moves @index to the last row of the figure. */
static bool
read_row (AffrayRosterReader *reader, const AffrayGrid *grid, const AffrayHeader *header,
          guint *index)
{
  const AffrayGridRow *row = affray_grid_get_row (grid, *index);

  if (read_remark_row (reader, header, row))
    return true;

  g_autoptr (AffrayFields) fields = affray_fields_new (reader);
  g_autofree char *cell = dup_value (affray_grid_row_get_cell (row, header->name_column), nullptr);
  g_autofree char *name = cell != nullptr ? affray_make_plain_line (cell) : nullptr;

  if (header->side != nullptr)
    fields->placement.side = header->side->value;
  if (!collect_cells (reader, header, row, false, fields))
    return false;
  while (continues_figure (header, affray_grid_get_row (grid, *index + 1)))
    if (!collect_cells (reader, header, affray_grid_get_row (grid, ++*index), true, fields))
      return false;

  if (name != nullptr && name[0] != '\0')
    return read_figure (reader, header, fields, name);

  g_autofree char *text = affray_grid_row_join (row, ", ");
  bool is_total = affray_keyword_consume (&(const char *){ text }, AFFRAY_KEYWORD_TOTAL) != nullptr;

  if (has_values (fields) && !is_total && !reader->options.is_bestiary)
    return affray_reader_set_error (reader, _ ("There is no name to go with “%s”."), text);
  if (!is_total && (has_values (fields) || fields->other_notes->len > 0))
    affray_reader_report_unused (reader, text);

  return true;
}

/* The first row above the header is its title. */
static void
read_title_rows (AffrayRosterReader *reader, const AffrayGrid *grid, guint count)
{
  for (guint i = 0; i < count; i++)
    {
      g_autofree char *text = affray_grid_row_join (affray_grid_get_row (grid, i), ", ");

      reader->row = affray_grid_get_row (grid, i)->number;
      if (!affray_reader_apply_heading (reader, text, true) && i > 0 &&
          !g_str_has_prefix (text, "```"))
        affray_reader_report_unused (reader, text);
    }
}

bool
affray_read_table (AffrayRosterReader *reader, const AffrayGrid *grid)
{
  g_auto (AffrayHeader) header = {};
  guint header_index = 0;

  affray_grid_score_header (grid, &header_index);
  read_title_rows (reader, grid, header_index);

  for (guint i = header_index; i < grid->rows->len; i++)
    {
      reader->row = affray_grid_get_row (grid, i)->number;
      if (i > header_index && !affray_grid_is_next_header (grid, i))
        {
          if (!read_row (reader, grid, &header, &i))
            return false;
          continue;
        }

      affray_header_clear (&header);
      header = affray_header_parse (grid, i);
      if (!affray_header_check (reader, grid, i, &header))
        return false;
      i += affray_grid_has_subheader (grid, i);
    }

  return true;
}
