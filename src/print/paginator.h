/* Fills pages with block columns, in rows of equal columns. A row that would fit a page is never
 * broken, and a heading stays with the row after it. */

#pragma once

#include "print/block-column.h"

constexpr double AFFRAY_COLUMN_GAP = 12.0;

/* Only the paginator changes its fields. */
typedef struct
{
  double width, height; /* of a page's area */
  GPtrArray *pages;     /* (element-type GArray<AffrayBlock>) */
  double y;             /* how far the last page is filled */
  double right;         /* how far any block column reaches */
  double gap;           /* the space before the next row, unless that starts a page */

  guint n_columns;
  double row_gap;
  GPtrArray *row;             /* (element-type AffrayBlockColumn): not yet placed */
  AffrayBlockColumn *heading; /* (nullable): likewise */
} AffrayPaginator;

/* Returns: (transfer full): a paginator with one column and one empty page */
AffrayPaginator *affray_paginator_new (double width, double height);
void affray_paginator_free (AffrayPaginator *self);

/* Ends the row, and divides the next into as many columns of at least @min_width as fit.
 * Returns: their width */
double affray_paginator_set_columns (AffrayPaginator *self, double min_width, double row_gap);
/* @block_column: (transfer full) */
void affray_paginator_add (AffrayPaginator *self, AffrayBlockColumn *block_column);
/* Places a row that is not full. Every layout ends with this. */
void affray_paginator_end_row (AffrayPaginator *self);

/* The head of the first page.
 * @title: takes no space if it is empty
 * @trailing_text: set at the right of the subtitle */
void affray_paginator_add_title (AffrayPaginator *self, const char *title, const char *subtitle,
                                 const char *trailing_text);
void affray_paginator_add_heading (AffrayPaginator *self, const char *text);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (AffrayPaginator, affray_paginator_free)
