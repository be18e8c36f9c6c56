#include "config.h"

#include "import/grid.h"

#include "import/text.h"

#include <glib/gi18n.h>
#include <string.h>

constexpr guint MAX_ROWS = 50000;
constexpr guint MAX_CELLS = 2000000;
constexpr guint MAX_TEXT_MIB = 64;

static void
clear_row (AffrayGridRow *row)
{
  g_array_unref (row->cells);
}

AffrayGrid *
affray_grid_new (void)
{
  AffrayGrid *self = g_new0 (AffrayGrid, 1);

  self->rows = g_array_new (false, false, sizeof (AffrayGridRow));
  g_array_set_clear_func (self->rows, (GDestroyNotify) clear_row);
  self->strings = g_string_chunk_new (4096);

  return self;
}

void
affray_grid_free (AffrayGrid *self)
{
  g_array_unref (self->rows);
  g_string_chunk_free (self->strings);
  g_free (self);
}

bool
affray_grid_set_cell (AffrayGrid *self, AffrayRosterReader *reader, AffrayGridRow *row,
                      guint column, AffrayCell cell)
{
  reader->row = row->number;
  if (column >= AFFRAY_MAX_GRID_COLUMNS)
    return affray_reader_set_limit_error (reader, _ ("A table can have at most %u columns."),
                                          AFFRAY_MAX_GRID_COLUMNS);

  self->cell_count += column < row->cells->len ? 1 : column + 1 - row->cells->len;
  self->text_size += strlen (cell.text);
  if (self->cell_count > MAX_CELLS)
    return affray_reader_set_limit_error (reader, _ ("A table can have at most %u cells."),
                                          MAX_CELLS);
  if (self->text_size > MAX_TEXT_MIB << 20)
    return affray_reader_set_limit_error (reader, _ ("A table can have at most %u MiB of text."),
                                          MAX_TEXT_MIB);

  g_array_set_size (row->cells, MAX (row->cells->len, column + 1));
  g_array_index (row->cells, AffrayCell, column) = cell;

  return true;
}

bool
affray_grid_append (AffrayGrid *self, AffrayRosterReader *reader, guint row_number, guint column,
                    AffrayCell cell)
{
  GArray *rows = self->rows;

  if (cell.text[strspn (cell.text, " \t\n")] == '\0')
    return true;

  if (rows->len == 0 || g_array_index (rows, AffrayGridRow, rows->len - 1).number != row_number)
    {
      AffrayGridRow row = { row_number, g_array_new (false, true, sizeof (AffrayCell)) };

      g_array_append_val (rows, row);
    }

  reader->row = row_number;
  if (rows->len > MAX_ROWS)
    return affray_reader_set_limit_error (reader, _ ("A table can have at most %u rows."),
                                          MAX_ROWS);

  cell.text = g_strstrip (g_string_chunk_insert (self->strings, cell.text));

  return affray_grid_set_cell (self, reader, &g_array_index (rows, AffrayGridRow, rows->len - 1),
                               column, cell);
}

const AffrayGridRow *
affray_grid_get_row (const AffrayGrid *grid, guint index)
{
  return index < grid->rows->len ? &g_array_index (grid->rows, AffrayGridRow, index) : nullptr;
}

AffrayCell
affray_grid_row_get_cell (const AffrayGridRow *row, guint column)
{
  return column < row->cells->len ? g_array_index (row->cells, AffrayCell, column) : (AffrayCell){};
}

char *
affray_grid_row_join (const AffrayGridRow *row, const char *separator)
{
  GString *text = g_string_new (nullptr);

  for (guint i = 0; i < row->cells->len; i++)
    {
      AffrayCell cell = affray_grid_row_get_cell (row, i);

      if (cell.text != nullptr && cell.origin == AFFRAY_CELL_OWN)
        g_string_append_printf (text, "%s%s", text->len > 0 ? separator : "", cell.text);
    }

  return g_string_free (text, false);
}

typedef struct
{
  const char *p;
  char terminators[3]; /* of a cell */
  bool is_unclosed;    /* a quoted cell ran to the end of the text */
} Cursor;

/* Fails for a cell that merely starts with a quotation, such as: "Red" Sonja */
static bool
consume_quoted_cell (Cursor *cursor, GString *cell)
{
  const char *p = cursor->p + strspn (cursor->p, " ");

  if (*p++ != '"')
    return false;

  for (; *p != '\0' && (*p != '"' || p[1] == '"'); p += 1 + (*p == '"'))
    g_string_append_c (cell, *p);

  cursor->is_unclosed = *p == '\0';
  if (!cursor->is_unclosed)
    p += 1 + strspn (p + 1, " ");
  if (strchr (cursor->terminators, *p) == nullptr)
    return false;

  cursor->p = p;

  return true;
}

/* An escaped pipe, or one within a wiki link, does not end a Markdown cell. */
static void
consume_markdown_cell (Cursor *cursor, GString *cell)
{
  bool is_in_link = false;

  for (; *cursor->p != '\0' && *cursor->p != '\n' && (*cursor->p != '|' || is_in_link); cursor->p++)
    {
      if (cursor->p[0] == cursor->p[1] && (*cursor->p == '[' || *cursor->p == ']'))
        is_in_link = *cursor->p == '[';
      cursor->p += cursor->p[0] == '\\' && cursor->p[1] == '|';
      g_string_append_c (cell, *cursor->p);
    }

  g_autofree char *plain = affray_strip_markdown (cell->str);

  g_string_assign (cell, plain);
}

static void
consume_cell (Cursor *cursor, GString *cell)
{
  if (consume_quoted_cell (cursor, g_string_truncate (cell, 0)))
    return;

  g_string_truncate (cell, 0);
  if (cursor->terminators[0] == '|')
    {
      consume_markdown_cell (cursor, cell);
      return;
    }

  gsize length = strcspn (cursor->p, cursor->terminators);

  g_string_append_len (cell, cursor->p, length);
  cursor->p += length;
}

bool
affray_grid_parse (AffrayGrid *self, AffrayRosterReader *reader, const char *text, char delimiter,
                   guint max_rows)
{
  g_autoptr (GString) cell = g_string_new (nullptr);
  Cursor cursor = { text, { delimiter, '\n' } };
  guint row = reader->row;
  guint column = 0;

  while (*cursor.p != '\0' && (column > 0 || self->rows->len < max_rows))
    {
      if (strchr (cursor.terminators, *cursor.p) == nullptr)
        {
          consume_cell (&cursor, cell);
          reader->row = row;
          if (cursor.is_unclosed)
            return affray_reader_set_error (
                reader, _ ("The quotation mark before “%s” is never closed."), cell->str);
          if (!affray_grid_append (self, reader, row, column, (AffrayCell){ cell->str }))
            return false;
        }

      column = *cursor.p == '\n' ? 0 : column + 1;
      row += *cursor.p == '\n';
      cursor.p += *cursor.p != '\0';
    }

  return true;
}
