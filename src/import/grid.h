/* AffrayGrid: the cells of a table, from delimited text or from a sheet of a workbook. */

#pragma once

#include "import/reader.h"

constexpr guint AFFRAY_MAX_GRID_COLUMNS = 1024;

typedef enum
{
  AFFRAY_CELL_OWN,
  AFFRAY_CELL_MERGED_ABOVE, /* it repeats the text of the first row of its merged range */
  AFFRAY_CELL_MERGED_LEFT,  /* it repeats the text of the first column */
} AffrayCellOrigin;

typedef struct
{
  const char *text; /* (nullable): stripped, and %NULL if empty */
  AffrayCellOrigin origin;
} AffrayCell;

typedef struct
{
  guint number;  /* as the user sees it */
  GArray *cells; /* (element-type AffrayCell) */
} AffrayGridRow;

typedef struct
{
  GArray *rows; /* (element-type AffrayGridRow): those that are not empty, in order */
  GStringChunk *strings;
  gsize cell_count, text_size;
} AffrayGrid;

AffrayGrid *affray_grid_new (void);
void affray_grid_free (AffrayGrid *self);

/* Sets a cell of the last row, or of a new last row if that has a different @row_number.
 * Returns: %FALSE if that exceeds a limit */
bool affray_grid_append (AffrayGrid *self, AffrayRosterReader *reader, guint row_number,
                         guint column, AffrayCell cell);
/* Sets a cell of an existing row. The text of @cell must already belong to @self. */
bool affray_grid_set_cell (AffrayGrid *self, AffrayRosterReader *reader, AffrayGridRow *row,
                           guint column, AffrayCell cell);
/* Returns: (nullable): %NULL past the last row */
const AffrayGridRow *affray_grid_get_row (const AffrayGrid *grid, guint index);
/* Returns: an empty cell past the end of @row */
AffrayCell affray_grid_row_get_cell (const AffrayGridRow *row, guint column);
/* Returns: (transfer full): the cells of @row that have text of their own */
char *affray_grid_row_join (const AffrayGridRow *row, const char *separator);

/* Appends at most @max_rows rows of CSV, TSV or Markdown @text, which starts in the current row.
 * @delimiter: "\n" for one column */
bool affray_grid_parse (AffrayGrid *self, AffrayRosterReader *reader, const char *text,
                        char delimiter, guint max_rows);

/* table-header.c and table.c */

/* How many rows can precede a header. */
constexpr guint AFFRAY_MAX_TITLE_ROWS = 30;

/* @index: (out) (optional): of the header row, unless the score is 0
 * Returns: how much the best of the first rows resembles a header: 0 if none does, and 1 if it
 *   names statistics but no name */
guint affray_grid_score_header (const AffrayGrid *self, guint *index);
/* The score of @grid must not be 0. */
bool affray_read_table (AffrayRosterReader *reader, const AffrayGrid *grid);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (AffrayGrid, affray_grid_free)
