#include "pages/help/help-page.h"

#include "widgets/compat.h"

#include <adwaita.h>
#include <md4c.h>

constexpr int SPACING_PX = 12;
/* Shorter table cells do not wrap, so that the long ones absorb the lack of width. */
constexpr glong MIN_WRAPPED_CELL_CHARS = 18;

/* Object data of a block's widget: its text without markup. */
static const char BLOCK_TEXT_KEY[] = "affray-block-text";

/* The state of the md4c callbacks. */
typedef struct
{
  GtkBox *page;
  GFile *directory;

  /* The content since the last widget was created. */
  GString *markup;
  GtkBox *pictures; /* (nullable) (floating) */
  /* The plain text since the last block was appended. */
  GString *text;

  /* Offsets at the start of the current image's description. */
  gsize image_markup_offset, image_text_offset;

  /* (element-type int): for each open list, the number of its next item, or -1 for bullets */
  GArray *list_counters;
  char *marker; /* (nullable): the bullet or number of an item that has no widget yet */

  GtkGrid *table; /* (nullable) (floating) */
  int column_count, cell_index;
} Renderer;

static gboolean
on_activate_link (GtkLabel *label, const char *target)
{
  return g_uri_peek_scheme (target) == nullptr &&
         gtk_widget_activate_action (GTK_WIDGET (label), "help.open", "s", target);
}

/* Consumes the pending markup and pictures. The pictures go above the text. */
static GtkWidget *
take_content (Renderer *self, GtkAccessibleRole role)
{
  g_autofree char *markup = g_strstrip (g_strdup (self->markup->str));
  GtkWidget *label =
      g_object_new (GTK_TYPE_LABEL, "accessible-role", role, "use-markup", true, "label", markup,
                    "xalign", 0.0, "yalign", 0.0, "wrap", true, "wrap-mode", PANGO_WRAP_WORD_CHAR,
                    "visible", *markup != '\0', nullptr);

  /* The default accessible name would be the markup. */
  gtk_accessible_update_property (GTK_ACCESSIBLE (label), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  gtk_label_get_text (GTK_LABEL (label)), -1);
  affray_compat_prepare_links (GTK_LABEL (label));
  g_signal_connect (label, "activate-link", G_CALLBACK (on_activate_link), nullptr);
  g_string_truncate (self->markup, 0);

  if (self->pictures == nullptr)
    return label;

  gtk_box_append (self->pictures, label);

  return GTK_WIDGET (g_steal_pointer (&self->pictures));
}

static void
append_block (Renderer *self, GtkWidget *block)
{
  g_object_set_data_full (G_OBJECT (block), BLOCK_TEXT_KEY, g_strdup (self->text->str), g_free);
  g_string_truncate (self->text, 0);
  gtk_box_append (self->page, block);
}

/* Appends the pending content, if there is any, as a paragraph or a list item. */
static void
flush_paragraph (Renderer *self)
{
  int depth = self->list_counters->len;
  GtkWidget *content;
  GtkBox *item;

  if (self->markup->len == 0 && self->pictures == nullptr)
    return;

  if (depth == 0)
    {
      append_block (self, take_content (self, GTK_ACCESSIBLE_ROLE_LABEL));
      return;
    }

  item = g_object_new (GTK_TYPE_BOX, "spacing", SPACING_PX / 2, "margin-start",
                       (depth - 1) * 2 * SPACING_PX, nullptr);
  gtk_box_append (item, g_object_new (GTK_TYPE_LABEL, "label", self->marker, "width-chars", 2,
                                      "yalign", 0.0, nullptr));
  content = take_content (self, GTK_ACCESSIBLE_ROLE_LABEL);
  gtk_widget_set_hexpand (content, true);
  gtk_box_append (item, content);
  g_clear_pointer (&self->marker, g_free);
  append_block (self, GTK_WIDGET (item));
}

/* Returns: (transfer full): the link anchor of @heading, by GitHub's convention */
static char *
create_anchor (const char *heading)
{
  GString *anchor = g_string_new (nullptr);

  for (const char *p = heading; *p != '\0'; p = g_utf8_next_char (p))
    if (*p == ' ' || *p == '-')
      g_string_append_c (anchor, '-');
    else if (g_unichar_isalnum (g_utf8_get_char (p)) || *p == '_')
      g_string_append_unichar (anchor, g_unichar_tolower (g_utf8_get_char (p)));

  return g_string_free (anchor, false);
}

static void
append_heading (Renderer *self, guint level)
{
  GtkWidget *heading = take_content (self, GTK_ACCESSIBLE_ROLE_HEADING);
  g_autofree char *anchor = create_anchor (self->text->str);

  gtk_widget_add_css_class (heading, level == 1 ? "title-1" : level == 2 ? "title-3" : "heading");
  gtk_widget_set_name (heading, anchor);
  append_block (self, heading);
}

static void
append_code (Renderer *self)
{
  g_autofree char *code = g_strchomp (g_strdup (self->text->str));
  GtkWidget *label =
      g_object_new (GTK_TYPE_LABEL, "label", code, "xalign", 0.0, "selectable", true, nullptr);
  GtkWidget *frame = g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", label, "vscrollbar-policy",
                                   GTK_POLICY_NEVER, nullptr);

  gtk_widget_add_css_class (label, "monospace");
  gtk_widget_add_css_class (frame, "card");
  g_string_truncate (self->markup, 0);
  append_block (self, frame);
}

static void
attach_cell (Renderer *self)
{
  int row = self->cell_index / self->column_count;
  int column = self->cell_index % self->column_count;
  GtkWidget *cell;

  /* md4c keeps the backslash of an escaped pipe inside a code span. */
  g_string_replace (self->markup, "\\|", "|", 0);
  cell = take_content (self, GTK_ACCESSIBLE_ROLE_LABEL);

  if (GTK_IS_LABEL (cell))
    gtk_label_set_wrap (GTK_LABEL (cell), g_utf8_strlen (gtk_label_get_text (GTK_LABEL (cell)),
                                                         -1) >= MIN_WRAPPED_CELL_CHARS);
  if (row == 0)
    gtk_widget_add_css_class (cell, "heading");
  g_object_set (cell, "visible", true, "hexpand", column == self->column_count - 1, nullptr);
  gtk_grid_attach (self->table, cell, column, row, 1, 1);
  g_string_append_c (self->text, ' ');
  self->cell_index++;
}

/* Converts the text since the start of the image into the description of a picture. */
static void
add_picture (Renderer *self, const MD_ATTRIBUTE *source)
{
  g_autofree char *path = g_strndup (source->size > 0 ? source->text : "", source->size);
  g_autoptr (GFile) file = g_file_resolve_relative_path (self->directory, path);
  GtkWidget *picture = g_object_new (GTK_TYPE_PICTURE, "file", file, "alternative-text",
                                     self->text->str + self->image_text_offset, nullptr);
  int width;

  g_string_truncate (self->markup, self->image_markup_offset);
  if (self->pictures == nullptr)
    self->pictures = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, SPACING_PX));

  /* The clamp lets the picture shrink, but not grow beyond its natural width. */
  gtk_widget_measure (picture, GTK_ORIENTATION_HORIZONTAL, -1, nullptr, &width, nullptr, nullptr);
  gtk_box_append (self->pictures,
                  g_object_new (ADW_TYPE_CLAMP, "maximum-size", width, "tightening-threshold",
                                width, "child", picture, nullptr));
}

static int
on_enter_block (MD_BLOCKTYPE type, void *detail, void *user_data)
{
  Renderer *self = user_data;

  /* An item of a tight list has no paragraph, so a nested block is what ends its text. */
  flush_paragraph (self);

  if (type == MD_BLOCK_UL || type == MD_BLOCK_OL)
    {
      int number = type == MD_BLOCK_OL ? (int) ((MD_BLOCK_OL_DETAIL *) detail)->start : -1;

      g_array_append_val (self->list_counters, number);
    }
  else if (type == MD_BLOCK_LI)
    {
      int *number = &g_array_index (self->list_counters, int, self->list_counters->len - 1);

      g_free (self->marker);
      self->marker = *number < 0 ? g_strdup ("•") : g_strdup_printf ("%d.", (*number)++);
    }
  else if (type == MD_BLOCK_TABLE)
    {
      self->table =
          g_object_new (GTK_TYPE_GRID, "overflow", GTK_OVERFLOW_HIDDEN, "hexpand", false, nullptr);
      self->column_count = ((MD_BLOCK_TABLE_DETAIL *) detail)->col_count;
      self->cell_index = 0;
      gtk_widget_add_css_class (GTK_WIDGET (self->table), "card");
    }

  return 0;
}

static int
on_leave_block (MD_BLOCKTYPE type, void *detail, void *user_data)
{
  Renderer *self = user_data;

  switch (type)
    {
    case MD_BLOCK_UL:
    case MD_BLOCK_OL:
      g_array_set_size (self->list_counters, self->list_counters->len - 1);
      break;
    case MD_BLOCK_H:
      append_heading (self, ((MD_BLOCK_H_DETAIL *) detail)->level);
      break;
    case MD_BLOCK_CODE:
      append_code (self);
      break;
    case MD_BLOCK_TH:
    case MD_BLOCK_TD:
      attach_cell (self);
      break;
    case MD_BLOCK_TABLE:
      append_block (self, GTK_WIDGET (g_steal_pointer (&self->table)));
      break;
    default:
      flush_paragraph (self);
    }

  return 0;
}

static void
append_escaped (GString *markup, const char *text, MD_SIZE length)
{
  g_autofree char *escaped = g_markup_escape_text (length > 0 ? text : "", length);

  g_string_append (markup, escaped);
}

static const char *
get_span_tag (MD_SPANTYPE type)
{
  return type == MD_SPAN_A ? "a" : type == MD_SPAN_CODE ? "tt" : type == MD_SPAN_STRONG ? "b" : "i";
}

static int
on_enter_span (MD_SPANTYPE type, void *detail, void *user_data)
{
  Renderer *self = user_data;

  if (type == MD_SPAN_IMG)
    {
      self->image_markup_offset = self->markup->len;
      self->image_text_offset = self->text->len;
    }
  else if (type == MD_SPAN_A)
    {
      const MD_ATTRIBUTE *target = &((MD_SPAN_A_DETAIL *) detail)->href;

      g_string_append (self->markup, "<a href=\"");
      append_escaped (self->markup, target->text, target->size);
      g_string_append (self->markup, "\">");
    }
  else
    g_string_append_printf (self->markup, "<%s>", get_span_tag (type));

  return 0;
}

static int
on_leave_span (MD_SPANTYPE type, void *detail, void *user_data)
{
  Renderer *self = user_data;

  if (type == MD_SPAN_IMG)
    add_picture (self, &((MD_SPAN_IMG_DETAIL *) detail)->src);
  else
    g_string_append_printf (self->markup, "</%s>", get_span_tag (type));

  return 0;
}

static int
on_text (MD_TEXTTYPE type, const MD_CHAR *text, MD_SIZE length, void *user_data)
{
  Renderer *self = user_data;

  if (type == MD_TEXT_SOFTBR)
    {
      text = " ";
      length = 1;
    }

  append_escaped (self->markup, text, length);
  g_string_append_len (self->text, text, length);

  return 0;
}

GtkWidget *
affray_help_page_new (const char *markdown, GFile *directory)
{
  static const MD_PARSER parser = {
    .flags = MD_FLAG_TABLES | MD_FLAG_NOHTML,
    .enter_block = on_enter_block,
    .leave_block = on_leave_block,
    .enter_span = on_enter_span,
    .leave_span = on_leave_span,
    .text = on_text,
  };
  GtkWidget *page = gtk_box_new (GTK_ORIENTATION_VERTICAL, SPACING_PX);
  g_autoptr (GString) markup = g_string_new (nullptr);
  g_autoptr (GString) text = g_string_new (nullptr);
  g_autoptr (GArray) list_counters = g_array_new (false, false, sizeof (int));
  Renderer renderer = { .page = GTK_BOX (page),
                        .directory = directory,
                        .markup = markup,
                        .text = text,
                        .list_counters = list_counters };

  gtk_widget_add_css_class (page, "help-page");
  if (md_parse (markdown, strlen (markdown), &parser, &renderer) != 0)
    g_warning ("md_parse() failed, so the help page is incomplete");
  g_free (renderer.marker);

  return page;
}

GtkWidget *
affray_help_page_find_heading (GtkWidget *page, const char *anchor)
{
  GtkWidget *block = gtk_widget_get_first_child (page);

  while (block != nullptr && g_strcmp0 (gtk_widget_get_name (block), anchor) != 0)
    block = gtk_widget_get_next_sibling (block);

  return block;
}

GtkWidget *
affray_help_page_find_text (GtkWidget *page, const char *query)
{
  GtkWidget *block = gtk_widget_get_first_child (page);

  while (block != nullptr &&
         !g_str_match_string (query, g_object_get_data (G_OBJECT (block), BLOCK_TEXT_KEY), true))
    block = gtk_widget_get_next_sibling (block);

  return block;
}
