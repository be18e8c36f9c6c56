/* AffrayBlockColumn: blocks stacked downward, before pagination: a panel, a card or a paragraph. */

#pragma once

#include "print/block.h"

typedef struct
{
  double width, height;
  double left, right; /* the indents of the text that is added */
  double anchor_y;    /* if not 0, a y that is aligned across a row by adding space above it */
  bool framed;        /* the paginator draws a box around it, as tall as its row */
  GArray *blocks;     /* (element-type AffrayBlock) */
  GArray *breaks;     /* (element-type double): where a page may end, in order */
} AffrayBlockColumn;

/* Returns: (transfer full) */
AffrayBlockColumn *affray_block_column_new (double width);
void affray_block_column_free (AffrayBlockColumn *self);

/* These add a block at an explicit position, with y relative to the bottom, and add no height. */

/* @block: (transfer full) */
void affray_block_column_put (AffrayBlockColumn *self, AffrayBlock block);
void affray_block_column_put_shape (AffrayBlockColumn *self, AffrayBlockKind kind, AffrayRect rect);
/* Each sets a short text at the left or the right indent, and returns its width. */
double affray_block_column_put_tag (AffrayBlockColumn *self, const char *text);
double affray_block_column_put_at_end (AffrayBlockColumn *self, AffrayStyle style,
                                       const char *text);

/* These add to the height, and let a page end after each line or row. */

void affray_block_column_add_space (AffrayBlockColumn *self, double height);
/* Affray's own sentences, which run left to right even if they start with an Arabic name. */
void affray_block_column_add_text (AffrayBlockColumn *self, AffrayStyle style, const char *text);
/* What a user wrote, each paragraph in its own direction. Text that is far longer than any that can
 * be entered is truncated, with a line that says so. */
void affray_block_column_add_prose (AffrayBlockColumn *self, AffrayStyle style, const char *text);
/* @picture: created from the same options */
void affray_block_column_add_picture (AffrayBlockColumn *self,
                                      const AffrayPictureOptions *picture_options,
                                      const AffrayPicture *picture);

/* Moves everything below `anchor_y` down, so that the anchor is at @y. */
void affray_block_column_set_anchor_y (AffrayBlockColumn *self, double y);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (AffrayBlockColumn, affray_block_column_free)
