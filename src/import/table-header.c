#include "config.h"

#include "import/table-header.h"

#include "import/text.h"

#include <glib/gi18n.h>
#include <string.h>

constexpr guint NO_COLUMN = G_MAXUINT;

static void
clear_column (AffrayHeaderColumn *column)
{
  g_free (column->label);
}

void
affray_header_clear (AffrayHeader *header)
{
  g_clear_pointer (&header->columns, g_array_unref);
}

AffrayHeaderColumn *
affray_header_get_column (const AffrayHeader *header, guint index)
{
  return &g_array_index (header->columns, AffrayHeaderColumn, index);
}

/* "Hit Points (total)" is "Hit Points", and "Character/Monster" is "Character". */
static const AffrayKeyword *
look_up_label (const char *label)
{
  /* These mean something only as column headers. */
  static const char *const aliases[][2] = { { "#", "number" },
                                            { "max", "max hp" },
                                            { "current", "current hp" } };

  for (guint i = 0; i < G_N_ELEMENTS (aliases); i++)
    if (g_ascii_strcasecmp (label, aliases[i][0]) == 0)
      label = aliases[i][1];

  const AffrayKeyword *keyword = affray_keyword_look_up (label, AFFRAY_KEYWORD_FIELD);
  g_autofree char *stem = g_strndup (label, MIN (strcspn (label, "([/"), 100));

  /* "HP/Max" holds fractions, and is not "HP Max". */
  if (keyword == nullptr ||
      (keyword->value == AFFRAY_FIELD_MAX_HIT_POINTS && strchr (label, '/') != nullptr))
    return affray_keyword_look_up (stem, AFFRAY_KEYWORD_FIELD);

  return keyword;
}

/* Returns: 0 for a column that holds no names, and more the more certain it is that it does */
static guint
rank_name_column (const AffrayHeaderColumn *column)
{
  if (column->keyword != nullptr && column->keyword->value == AFFRAY_FIELD_NAME)
    return column->keyword->is_ambiguous ? 2 : 3;

  return (column->keyword == nullptr || column->keyword->value == AFFRAY_FIELD_PLAYER) &&
         affray_keyword_look_up (column->label, AFFRAY_KEYWORD_SIDE) != nullptr;
}

/* In a header of two rows, "HP" spans "Current" and "Max". */
static AffrayHeaderColumn
make_column (const AffrayGridRow *row, const AffrayGridRow *subheader, guint index)
{
  AffrayCell cell = affray_grid_row_get_cell (row, index);
  AffrayCell subcell =
      subheader != nullptr ? affray_grid_row_get_cell (subheader, index) : (AffrayCell){};
  bool has_subcell = subcell.text != nullptr && subcell.origin == AFFRAY_CELL_OWN;
  const char *text = cell.text != nullptr && (cell.origin != AFFRAY_CELL_MERGED_LEFT || has_subcell)
                         ? cell.text
                         : "";
  g_autofree char *label = g_strjoin (" ", text, has_subcell ? subcell.text : nullptr, nullptr);
  AffrayHeaderColumn column = { affray_normalize_spaces (label, strlen (label)) };

  column.keyword = look_up_label (column.label);
  if (column.keyword == nullptr && has_subcell)
    column.keyword = look_up_label (subcell.text);

  return column;
}

static AffrayHeaderColumn *
find_column (const AffrayHeader *header, const char *label)
{
  const AffrayKeyword *keyword = look_up_label (label);

  for (guint i = 0; i < header->columns->len; i++)
    if (affray_header_get_column (header, i)->keyword == keyword)
      return affray_header_get_column (header, i);

  return nullptr;
}

/* Of two columns for one field, the less ambiguous has it. The other goes into the notes. */
static void
resolve_duplicates (AffrayHeader *header)
{
  AffrayHeaderColumn *owners[AFFRAY_N_FIELDS] = {};
  AffrayHeaderColumn *hit_points = find_column (header, "hp");

  /* Beside "Current HP", "HP" is the maximum. */
  if (hit_points != nullptr && find_column (header, "current hp") != nullptr)
    hit_points->keyword = look_up_label ("max hp");

  for (guint i = 0; i < header->columns->len; i++)
    {
      AffrayHeaderColumn *column = affray_header_get_column (header, i);
      AffrayField field =
          column->keyword != nullptr ? column->keyword->value : AFFRAY_FIELD_STATISTIC;
      AffrayHeaderColumn *owner = owners[field];

      if (field >= AFFRAY_FIELD_COUNTER || field == AFFRAY_FIELD_CATEGORY ||
          field == AFFRAY_FIELD_PLAYER)
        continue;

      if (owner != nullptr && owner->keyword == column->keyword && !column->keyword->is_ambiguous &&
          (field <= AFFRAY_FIELD_LINE || field >= AFFRAY_FIELD_COUNT))
        header->repeated_label = column->label;
      if (owner == nullptr || (owner->keyword->is_ambiguous && !column->keyword->is_ambiguous))
        owners[field] = column;
      if (owner != nullptr)
        (owners[field] == column ? owner : column)->keyword = nullptr;
    }
}

bool
affray_grid_has_subheader (const AffrayGrid *grid, guint index)
{
  const AffrayGridRow *next = affray_grid_get_row (grid, index + 1);

  for (guint i = 0; next != nullptr && i < next->cells->len; i++)
    if (affray_grid_row_get_cell (next, i).origin == AFFRAY_CELL_MERGED_ABOVE)
      return true;

  return false;
}

/* Whether row @index is the first, and the next row has as many columns. */
static bool
starts_rectangle (const AffrayGrid *grid, guint index)
{
  return index == 0 && grid->rows->len > 1 && affray_grid_get_row (grid, 0)->cells->len > 1 &&
         affray_grid_get_row (grid, 1)->cells->len == affray_grid_get_row (grid, 0)->cells->len;
}

AffrayHeader
affray_header_parse (const AffrayGrid *grid, guint index)
{
  const AffrayGridRow *row = affray_grid_get_row (grid, index);
  const AffrayGridRow *subheader = affray_grid_has_subheader (grid, index) ? row + 1 : nullptr;
  AffrayHeader header = { g_array_new (false, false, sizeof (AffrayHeaderColumn)), NO_COLUMN };
  guint name_rank = 0, side_count = 0, known_count = 0;
  bool has_hit_points = false, has_numbers = false;

  g_array_set_clear_func (header.columns, (GDestroyNotify) clear_column);
  for (guint i = 0; i < MAX (row->cells->len, subheader != nullptr ? subheader->cells->len : 0);
       i++)
    {
      AffrayHeaderColumn column = make_column (row, subheader, i);
      guint rank = rank_name_column (&column);

      g_array_append_val (header.columns, column);
      side_count += rank == 1;
      known_count += column.keyword != nullptr || rank > 0;
      has_hit_points |=
          column.keyword != nullptr && column.keyword->value == AFFRAY_FIELD_HIT_POINTS;
      has_numbers |= column.keyword == nullptr && strpbrk (column.label, "0123456789") != nullptr;
      if (rank > name_rank)
        {
          name_rank = rank;
          header.name_column = i;
        }
    }

  /* The corner above the names is often empty. In Markdown, a pipe precedes it. */
  for (guint i = 0; name_rank == 0 && has_hit_points && i < 2 &&
                    *affray_header_get_column (&header, i)->label == '\0';
       i++)
    header.name_column = i;
  if (header.name_column != NO_COLUMN && name_rank == 0 &&
      (affray_grid_get_row (grid, index + 1) == nullptr ||
       affray_grid_row_get_cell (affray_grid_get_row (grid, index + 1), header.name_column).text ==
           nullptr))
    header.name_column = NO_COLUMN;

  if (name_rank == 1)
    header.side = affray_keyword_look_up (
        affray_header_get_column (&header, header.name_column)->label, AFFRAY_KEYWORD_SIDE);
  if (name_rank == 1 && side_count > 1)
    header.repeated_label = affray_header_get_column (&header, header.columns->len - 1)->label;
  resolve_duplicates (&header);

  if (header.name_column == NO_COLUMN)
    header.score = has_hit_points && !has_numbers && row->cells->len > 1;
  else if (name_rank == 3 || (!has_numbers && (known_count > (name_rank > 0) ||
                                               (name_rank == 2 && starts_rectangle (grid, index)))))
    header.score = 2 * MAX (known_count, 1) + (row->cells->len > 1);

  return header;
}

guint
affray_grid_score_header (const AffrayGrid *self, guint *index)
{
  guint score = 0;

  /* A later header of two known columns or more starts a second table. */
  for (guint i = 0; i < MIN (self->rows->len, AFFRAY_MAX_TITLE_ROWS + 1) && score < 4; i++)
    {
      g_auto (AffrayHeader) header = affray_header_parse (self, i);

      if (header.score > score && index != nullptr)
        *index = i;
      score = MAX (score, header.score);
    }

  return score;
}

bool
affray_grid_is_next_header (const AffrayGrid *grid, guint index)
{
  const AffrayGridRow *row = affray_grid_get_row (grid, index);
  guint label_count = 0;

  /* This avoids parsing each row of a bestiary as a header. */
  for (guint i = 0; i < MIN (row->cells->len, 8); i++)
    {
      const char *text = affray_grid_row_get_cell (row, i).text;

      if (text != nullptr && affray_starts_with_digit (text))
        return false;
      label_count +=
          text != nullptr && affray_keyword_look_up (text, AFFRAY_KEYWORD_FIELD) != nullptr;
    }
  if (label_count == 0)
    return false;

  g_auto (AffrayHeader) header = affray_header_parse (grid, index);

  if (header.score < 2)
    return false;

  /* A row such as "Monster, Foe" is a figure, unless it also has the label of a statistic. */
  for (guint i = 0; i < header.columns->len; i++)
    {
      const AffrayHeaderColumn *column = affray_header_get_column (&header, i);

      if (i == header.name_column
              ? rank_name_column (column) == 3
              : column->keyword != nullptr && column->keyword->value >= AFFRAY_FIELD_COUNT &&
                    !column->keyword->is_ambiguous)
        return true;
    }

  return false;
}

typedef enum
{
  NUMBERS_ARE_COUNTS,
  NUMBERS_ARE_INDICES,
  NUMBERS_ARE_AMBIGUOUS,
} NumberColumnKind;

/* A column called "Number" or "#" can count the copies or number the rows. */
static NumberColumnKind
classify_number_column (const AffrayGrid *grid, guint first_row, guint column, bool precedes_name)
{
  g_autoptr (GHashTable) numbers = g_hash_table_new (nullptr, nullptr);
  guint previous = 0, maximum = 0;
  bool is_consecutive = true, is_ascending = true;

  for (guint i = first_row; i < grid->rows->len && !affray_grid_is_next_header (grid, i); i++)
    {
      const char *text = affray_grid_row_get_cell (affray_grid_get_row (grid, i), column).text;
      guint number;

      if (text == nullptr || !affray_consume_digits (&text, &number))
        continue;
      if (g_ascii_isalpha (*text) || !g_hash_table_add (numbers, GUINT_TO_POINTER (number)))
        return NUMBERS_ARE_COUNTS;

      is_consecutive &= number == previous + 1;
      is_ascending &= number > previous;
      previous = number;
      maximum = MAX (maximum, number);
    }

  guint count = g_hash_table_size (numbers);

  if (is_consecutive && count > 2 && precedes_name)
    return NUMBERS_ARE_INDICES;

  return (is_consecutive && count > 1 && (precedes_name || count > 2)) ||
                 (count > 3 && (is_ascending || maximum == count))
             ? NUMBERS_ARE_AMBIGUOUS
             : NUMBERS_ARE_COUNTS;
}

/* "Base HP" could be the hit points, and "HP lost" is not. */
static void
report_possible_hit_points (AffrayRosterReader *reader, const AffrayHeader *header)
{
  const char *candidate = nullptr;

  for (guint i = 0; i < header->columns->len; i++)
    {
      const AffrayHeaderColumn *column = affray_header_get_column (header, i);
      const char *p = column->label;
      const AffrayKeyword *keyword = column->keyword != nullptr
                                         ? column->keyword
                                         : affray_keyword_search (&p, AFFRAY_KEYWORD_FIELD);

      if (keyword == nullptr || (keyword->value != AFFRAY_FIELD_HIT_POINTS &&
                                 keyword->value != AFFRAY_FIELD_MAX_HIT_POINTS))
        continue;
      if (column->keyword != nullptr)
        return;
      candidate = column->label;
    }

  if (candidate != nullptr)
    affray_reader_report (
        reader,
        _ ("The column “%s” went into the notes. If it holds the hit points, rename it to “HP”."),
        candidate);
}

bool
affray_header_check (AffrayRosterReader *reader, const AffrayGrid *grid, guint index,
                     AffrayHeader *header)
{
  g_autofree char *text = affray_grid_row_join (affray_grid_get_row (grid, index), ", ");

  if (header->name_column == NO_COLUMN)
    return affray_reader_set_error (
        reader, _ ("No name column was found in the header “%s”. Call one of the columns “Name”."),
        text);
  if (header->repeated_label != nullptr)
    return affray_reader_set_error (
        reader, _ ("The column “%s” means the same as an earlier one. Rename or remove one."),
        header->repeated_label);

  report_possible_hit_points (reader, header);
  for (guint i = 0; i < header->columns->len && !reader->options.is_bestiary; i++)
    {
      AffrayHeaderColumn *column = affray_header_get_column (header, i);

      if (column->keyword == nullptr || column->keyword->value != AFFRAY_FIELD_COUNT ||
          !column->keyword->is_ambiguous)
        continue;

      NumberColumnKind kind = classify_number_column (grid, index + 1, i, i < header->name_column);

      if (kind == NUMBERS_ARE_AMBIGUOUS)
        return affray_reader_set_error (reader,
                                        _ ("The column “%s” could count the copies or number the "
                                           "rows. Rename it to “Count”, or remove it."),
                                        column->label);

      column->is_skipped = kind == NUMBERS_ARE_INDICES;
      if (column->is_skipped)
        affray_reader_report (reader,
                              _ ("The column “%s” numbers the rows, and was not used. If it counts "
                                 "copies, rename it to “Count”."),
                              column->label);
    }

  return true;
}
