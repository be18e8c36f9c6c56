/* AffrayHeader: what the columns of a table mean. */

#pragma once

#include "import/grid.h"
#include "import/keywords.h"

typedef struct
{
  char *label;
  const AffrayKeyword *keyword; /* (nullable) */
  bool is_skipped;
} AffrayHeaderColumn;

typedef struct
{
  GArray *columns; /* (element-type AffrayHeaderColumn) */
  guint name_column;
  const AffrayKeyword *side; /* (nullable): of a name column such as "Players" */
  const char *repeated_label;
  guint score;
} AffrayHeader;

/* Reads row @index of @grid as a header. Release the result with affray_header_clear(). */
AffrayHeader affray_header_parse (const AffrayGrid *grid, guint index);
void affray_header_clear (AffrayHeader *header);
AffrayHeaderColumn *affray_header_get_column (const AffrayHeader *header, guint index);
/* Refuses a header with no name column or a repeated one, and marks a column of row numbers as
 * skipped.
 * @index: of its row */
bool affray_header_check (AffrayRosterReader *reader, const AffrayGrid *grid, guint index,
                          AffrayHeader *header);

/* Returns: whether row @index is a header that is certain enough to end the table above it */
bool affray_grid_is_next_header (const AffrayGrid *grid, guint index);
/* Whether the header in row @index continues in the next row. */
bool affray_grid_has_subheader (const AffrayGrid *grid, guint index);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (AffrayHeader, affray_header_clear)
