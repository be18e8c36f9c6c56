#include "print/paginator.h"

/* A row that must be split anyway starts on this page if this much height is left. */
constexpr double MIN_START_HEIGHT = 130.0;
constexpr double EPSILON = 0.01;

/* A part of a block column, and where it goes. */
typedef struct
{
  double top, bottom; /* in the block column */
  guint page;
  double y;
} Slice;

AffrayPaginator *
affray_paginator_new (double width, double height)
{
  AffrayPaginator *self = g_new0 (AffrayPaginator, 1);

  self->width = width;
  self->height = height;
  self->n_columns = 1;
  self->row = g_ptr_array_new_with_free_func ((GDestroyNotify) affray_block_column_free);
  self->pages = g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref);
  g_ptr_array_add (self->pages, affray_block_array_new ());

  return self;
}

void
affray_paginator_free (AffrayPaginator *self)
{
  g_ptr_array_unref (self->row);
  g_ptr_array_unref (self->pages);
  g_clear_pointer (&self->heading, affray_block_column_free);
  g_free (self);
}

/* Returns: (transfer full) (element-type Slice): at least one */
static GArray *
split_into_slices (const AffrayPaginator *self, const AffrayBlockColumn *block_column, guint page,
                   double y)
{
  GArray *slices = g_array_new (false, false, sizeof (Slice));
  Slice slice = { 0, 0, page, y };

  for (guint i = 0; i < block_column->breaks->len; i++)
    {
      double next = g_array_index (block_column->breaks, double, i);

      if (slice.y + next - slice.top > self->height + EPSILON && slice.bottom > slice.top)
        {
          g_array_append_val (slices, slice);
          slice = (Slice){ slice.bottom, slice.bottom, slice.page + 1, 0 };
        }

      slice.bottom = next;
    }

  return g_array_append_val (slices, slice);
}

static int
compare_to_slice (const void *y, const void *slice)
{
  return *(const double *) y < ((const Slice *) slice)->top
             ? -1
             : *(const double *) y >= ((const Slice *) slice)->bottom;
}

/* Only pictures and frames are ever in more than one slice, and they own nothing. */
static void
place_block (AffrayPaginator *self, AffrayBlock block, const GArray *slices, double x)
{
  const Slice *last = &g_array_index (slices, Slice, slices->len - 1);
  const Slice *slice = bsearch (&(double){ block.rect.y + EPSILON }, slices->data, slices->len,
                                sizeof (Slice), compare_to_slice);
  bool is_divisible = block.kind == AFFRAY_BLOCK_PICTURE || block.kind == AFFRAY_BLOCK_FRAME;
  double top = block.rect.y, bottom = top + block.rect.height;

  block.rect.x += x;

  for (slice = slice != nullptr ? slice : last;; slice++)
    {
      bool is_last = !is_divisible || slice == last || bottom <= slice->bottom + EPSILON;
      double start = MAX (top, slice->top);

      block.skipped = start - top;
      block.rect.y = slice->y + start - slice->top;
      block.rect.height = (is_last ? bottom : slice->bottom) - start;
      g_array_append_val (self->pages->pdata[slice->page], block);

      if (is_last)
        return;
    }
}

/* Moves the column's blocks to the pages, and the paginator's position to its bottom. */
static void
place_column (AffrayPaginator *self, AffrayBlockColumn *block_column, guint page, AffrayPoint at)
{
  g_autoptr (GArray) slices = split_into_slices (self, block_column, page, at.y);
  const Slice *last = &g_array_index (slices, Slice, slices->len - 1);
  gsize n_blocks;
  g_autofree AffrayBlock *blocks = g_array_steal (block_column->blocks, &n_blocks);

  while (self->pages->len <= last->page)
    {
      g_ptr_array_add (self->pages, affray_block_array_new ());
      self->y = 0;
    }

  for (gsize i = 0; i < n_blocks; i++)
    place_block (self, blocks[i], slices, at.x);

  if (last->page == self->pages->len - 1)
    self->y = MAX (self->y, last->y + last->bottom - last->top);
  self->right = MAX (self->right, at.x + block_column->width);
}

static double
get_column_pitch (const AffrayPaginator *self)
{
  return (self->width + AFFRAY_COLUMN_GAP) / self->n_columns;
}

/* Aligns the row's anchors and frames it, unless it spans pages.
 * Returns: its height */
static double
align_row (AffrayPaginator *self)
{
  AffrayBlockColumn **row = (AffrayBlockColumn **) self->row->pdata;
  double anchor_y = 0, height_below_anchor = 0, height = 0;
  bool fits;

  for (guint i = 0; i < self->row->len; i++)
    {
      anchor_y = MAX (anchor_y, row[i]->anchor_y);
      height_below_anchor =
          MAX (height_below_anchor, row[i]->anchor_y > 0 ? row[i]->height - row[i]->anchor_y : 0);
      height = MAX (height, row[i]->height);
    }

  fits = MAX (height, anchor_y + height_below_anchor) <= self->height - MIN_START_HEIGHT;
  height = fits ? MAX (height, anchor_y + height_below_anchor) : height;

  for (guint i = 0; i < self->row->len; i++)
    {
      if (fits && row[i]->anchor_y > 0)
        affray_block_column_set_anchor_y (row[i], anchor_y);
      if (fits)
        affray_block_column_add_space (row[i], height - row[i]->height);
      if (row[i]->framed)
        affray_block_column_put_shape (
            row[i], AFFRAY_BLOCK_FRAME,
            (AffrayRect){ 0, -row[i]->height, row[i]->width, row[i]->height });
    }

  return height;
}

void
affray_paginator_end_row (AffrayPaginator *self)
{
  g_autoptr (AffrayBlockColumn) heading = nullptr;
  double required_height, top;
  guint page;

  if (self->row->len == 0)
    return;

  heading = g_steal_pointer (&self->heading);
  required_height = align_row (self) + (heading != nullptr ? heading->height : 0);

  /* A row is also broken rather than leave the title alone on its page. */
  if (required_height > self->height || (self->pages->len == 1 && self->y < MIN_START_HEIGHT))
    required_height = MIN (required_height, MIN_START_HEIGHT);

  self->y += self->gap;
  if (self->y > 0 && self->y + required_height > self->height + EPSILON)
    {
      g_ptr_array_add (self->pages, affray_block_array_new ());
      self->y = 0;
    }

  if (heading != nullptr)
    place_column (self, heading, self->pages->len - 1, (AffrayPoint){ 0, self->y });

  page = self->pages->len - 1;
  top = self->y;
  for (guint i = 0; i < self->row->len; i++)
    place_column (self, self->row->pdata[i], page,
                  (AffrayPoint){ i * get_column_pitch (self), top });

  self->gap = self->row_gap;
  g_ptr_array_set_size (self->row, 0);
}

double
affray_paginator_set_columns (AffrayPaginator *self, double min_width, double row_gap)
{
  affray_paginator_end_row (self);
  self->n_columns = MAX (1, (self->width + AFFRAY_COLUMN_GAP) / (min_width + AFFRAY_COLUMN_GAP));
  self->row_gap = row_gap;

  return get_column_pitch (self) - AFFRAY_COLUMN_GAP;
}

void
affray_paginator_add (AffrayPaginator *self, AffrayBlockColumn *block_column)
{
  g_ptr_array_add (self->row, block_column);
  if (self->row->len == self->n_columns)
    affray_paginator_end_row (self);
}

void
affray_paginator_add_title (AffrayPaginator *self, const char *title, const char *subtitle,
                            const char *trailing_text)
{
  AffrayBlockColumn *block_column =
      affray_block_column_new (affray_paginator_set_columns (self, self->width, 9));

  affray_block_column_add_prose (block_column, AFFRAY_STYLE_TITLE, title);
  block_column->right =
      affray_block_column_put_at_end (block_column, AFFRAY_STYLE_SUBTITLE, trailing_text) + 12;
  affray_block_column_add_text (block_column, AFFRAY_STYLE_SUBTITLE, subtitle);
  affray_block_column_put_shape (block_column, AFFRAY_BLOCK_RULE,
                                 (AffrayRect){ 0, 5, self->width, 1.5 });
  affray_block_column_add_space (block_column, 6.5);
  affray_paginator_add (self, block_column);
}

void
affray_paginator_add_heading (AffrayPaginator *self, const char *text)
{
  affray_paginator_end_row (self);
  g_clear_pointer (&self->heading, affray_block_column_free);

  self->gap = MAX (self->gap, 12);
  self->heading = affray_block_column_new (self->width);
  affray_block_column_add_text (self->heading, AFFRAY_STYLE_HEADING, text);
  affray_block_column_put_shape (self->heading, AFFRAY_BLOCK_RULE,
                                 (AffrayRect){ 0, 1, self->width, 0.5 });
  affray_block_column_add_space (self->heading, 8);
}
