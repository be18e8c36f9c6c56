/* Parsers for the XML within .xlsx and .ods workbooks. */

#pragma once

#include "import/grid.h"

typedef struct _AffrayWorkbook AffrayWorkbook;

/* Parses the archive member @path with @parser. A missing member has no elements.
 * A callback that sets the reader's error stops the parsing with affray_workbook_stop(). */
bool affray_workbook_parse_member (AffrayWorkbook *self, const char *path,
                                   const GMarkupParser *parser, gpointer data);
void affray_workbook_stop (GError **error);
/* Reads a finished sheet into the roster, or reports why it is not used. */
bool affray_workbook_add_sheet (AffrayWorkbook *self, const char *name, bool is_hidden,
                                const AffrayGrid *grid);

/* Returns: (transfer none): @name without its namespace prefix */
const char *affray_xml_get_local_name (const char *name);
/* Returns: (transfer none): the value of the attribute with @local_name; empty if there is none */
const char *affray_xml_get_attribute (const char **names, const char **values,
                                      const char *local_name);

/* The rows are numbered from 1, and the columns from 0. */
typedef struct
{
  guint first_row, last_row, first_column, last_column;
} AffrayCellRange;

/* Repeats the first cell of each range in the rest of it.
 * @ranges: (element-type AffrayCellRange) */
bool affray_grid_merge_ranges (AffrayGrid *grid, AffrayRosterReader *reader, const GArray *ranges);

bool affray_read_xlsx (AffrayWorkbook *workbook, AffrayRosterReader *reader);
bool affray_read_ods (AffrayWorkbook *workbook, AffrayRosterReader *reader);
