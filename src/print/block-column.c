#include "config.h"

#include "print/block-column.h"

#include "scene/draw.h"

#include <glib/gi18n.h>

/* Pango's layout time is superlinear in paragraph length, so text is laid out in chunks. */
constexpr int CHUNK_SIZE_BYTES = 2000;
/* Of one text by a user: about six pages. */
constexpr guint MAX_PROSE_LINES = 750;

AffrayBlockColumn *
affray_block_column_new (double width)
{
  AffrayBlockColumn *self = g_new0 (AffrayBlockColumn, 1);

  self->width = width;
  self->blocks = affray_block_array_new ();
  self->breaks = g_array_new (false, false, sizeof (double));

  return self;
}

void
affray_block_column_free (AffrayBlockColumn *self)
{
  g_array_unref (self->blocks);
  g_array_unref (self->breaks);
  g_free (self);
}

void
affray_block_column_put (AffrayBlockColumn *self, AffrayBlock block)
{
  block.rect.y += self->height;
  g_array_append_val (self->blocks, block);
}

void
affray_block_column_put_shape (AffrayBlockColumn *self, AffrayBlockKind kind, AffrayRect rect)
{
  affray_block_column_put (self, (AffrayBlock){ .kind = kind, .rect = rect });
}

static double
measure_text (AffrayStyle style, const char *text)
{
  g_autoptr (PangoLayout) layout = affray_style_create_layout (style, text);

  return affray_draw_measure (layout).width;
}

double
affray_block_column_put_tag (AffrayBlockColumn *self, const char *text)
{
  double height = affray_style_get_leading (AFFRAY_STYLE_STRONG);
  double width = MAX (measure_text (AFFRAY_STYLE_STRONG, text) + 8, 19);

  affray_block_column_put (self, (AffrayBlock){ .kind = AFFRAY_BLOCK_TAG,
                                                .rect = { self->left, 0, width, height },
                                                .text = { g_strdup (text), AFFRAY_STYLE_STRONG } });

  return width;
}

double
affray_block_column_put_at_end (AffrayBlockColumn *self, AffrayStyle style, const char *text)
{
  double width = measure_text (style, text);
  AffrayRect rect = { self->width - self->right - width, 0, width,
                      affray_style_get_leading (style) };

  affray_block_column_put (
      self,
      (AffrayBlock){ .kind = AFFRAY_BLOCK_TEXT, .rect = rect, .text = { g_strdup (text), style } });

  return width;
}

void
affray_block_column_add_space (AffrayBlockColumn *self, double height)
{
  self->height += height;
  g_array_append_val (self->breaks, self->height);
}

/* Returns the rest of the text. */
static const char *
add_chunk (AffrayBlockColumn *self, AffrayStyle style, const char *text, bool auto_direction)
{
  AffrayRect rect = { self->left, 0, self->width - self->left - self->right,
                      affray_style_get_leading (style) };
  gsize length = strnlen (text, CHUNK_SIZE_BYTES + 1);
  g_autoptr (PangoLayout) layout = affray_style_create_layout (style, "");

  if (length > CHUNK_SIZE_BYTES)
    length = g_utf8_find_prev_char (text, text + length) - text;

  pango_layout_set_text (layout, text, length);
  pango_layout_set_auto_dir (layout, auto_direction);
  pango_layout_set_width (layout, pango_units_from_double (rect.width));
  pango_layout_set_wrap (layout, PANGO_WRAP_WORD_CHAR);

  for (const GSList *item = pango_layout_get_lines_readonly (layout); item != nullptr;
       item = item->next)
    {
      const PangoLayoutLine *line = item->data;
      AffrayBlock block = { .kind = AFFRAY_BLOCK_TEXT, .rect = rect, .text.style = style };

      /* The chunk may have cut its last line short. */
      if (item->next == nullptr && text[length] != '\0' && line->start_index > 0)
        return text + line->start_index;

      block.text.string = g_strchomp (g_strndup (text + line->start_index, line->length));
      block.text.right_to_left = line->resolved_dir == PANGO_DIRECTION_RTL;
      affray_block_column_put (self, block);
      affray_block_column_add_space (self, rect.height);
    }

  return text + length;
}

void
affray_block_column_add_text (AffrayBlockColumn *self, AffrayStyle style, const char *text)
{
  while (*text != '\0')
    text = add_chunk (self, style, text, false);
}

void
affray_block_column_add_prose (AffrayBlockColumn *self, AffrayStyle style, const char *text)
{
  guint first_index = self->blocks->len;

  while (*text != '\0' && self->blocks->len - first_index < MAX_PROSE_LINES)
    text = add_chunk (self, style, text, true);

  if (*text != '\0')
    affray_block_column_add_text (self, AFFRAY_STYLE_FAINT, _ ("… The rest is too long to print."));
}

void
affray_block_column_add_picture (AffrayBlockColumn *self,
                                 const AffrayPictureOptions *picture_options,
                                 const AffrayPicture *picture)
{
  double top = self->height;
  AffrayRect rect = { (self->width - picture_options->width) / 2, 0, picture_options->width,
                      picture->height };

  affray_block_column_put (self, (AffrayBlock){ .kind = AFFRAY_BLOCK_PICTURE,
                                                .rect = rect,
                                                .picture_options = *picture_options });

  for (guint i = 1; i < picture->picture_rows->len; i++)
    affray_block_column_add_space (
        self, top + g_array_index (picture->picture_rows, AffrayPictureRow, i).y - self->height);
  affray_block_column_add_space (self, top + picture->height - self->height);
}

void
affray_block_column_set_anchor_y (AffrayBlockColumn *self, double y)
{
  double offset = y - self->anchor_y;

  for (guint i = 0; i < self->blocks->len; i++)
    {
      AffrayBlock *block = &g_array_index (self->blocks, AffrayBlock, i);

      if (block->rect.y >= self->anchor_y)
        block->rect.y += offset;
    }

  for (guint i = 0; i < self->breaks->len; i++)
    if (g_array_index (self->breaks, double, i) > self->anchor_y)
      g_array_index (self->breaks, double, i) += offset;

  self->height += offset;
  self->anchor_y = y;
}
