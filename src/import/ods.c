/* Reads the sheets of an OpenDocument spreadsheet. */

#include "import/workbook.h"

#include <stdlib.h>
#include <string.h>

typedef struct
{
  AffrayWorkbook *workbook;
  AffrayRosterReader *reader;
  bool is_spreadsheet;
  GHashTable *hidden_styles; /* the names of the styles of hidden sheets */
  char *style_name;          /* (nullable): of the style that is being parsed */

  /* The current sheet */
  char *sheet_name;
  bool is_hidden;
  AffrayGrid *grid;      /* (nullable) */
  GArray *merged_ranges; /* (element-type AffrayCellRange) */
  guint row, row_repeats, column, column_repeats;

  /* The current cell */
  GString *text;
  bool has_typed_value; /* `text` is the value of a number or a date, and not its formatted text */
  guint paragraph_depth, annotation_depth;
} OdsReader;

#define GET_ATTRIBUTE(name) affray_xml_get_attribute (names, values, name)

/* The bound keeps sums of repeats from overflowing. It is more than a sheet's rows. */
static guint
parse_repeats (const char *text)
{
  gulong number = strtoul (text, nullptr, 10);

  return CLAMP (number, 1, 1 << 24);
}

static void
start_sheet (OdsReader *self, const char **names, const char **values)
{
  g_free (self->sheet_name);
  self->reader->sheet_name = self->sheet_name = g_strdup (GET_ATTRIBUTE ("name"));
  self->is_hidden = g_hash_table_contains (self->hidden_styles, GET_ATTRIBUTE ("style-name"));
  self->grid = affray_grid_new ();
  self->row = 1;
  g_array_set_size (self->merged_ranges, 0);
}

static void
start_cell (OdsReader *self, const char **names, const char **values)
{
  const char *type = GET_ATTRIBUTE ("value-type");
  const char *value_key = g_str_equal (type, "float")     ? "value"
                          : g_str_equal (type, "date")    ? "date-value"
                          : g_str_equal (type, "boolean") ? "boolean-value"
                                                          : nullptr;
  AffrayCellRange range = {
    self->row,
    self->row + parse_repeats (GET_ATTRIBUTE ("number-rows-spanned")) - 1,
    self->column,
    self->column + parse_repeats (GET_ATTRIBUTE ("number-columns-spanned")) - 1,
  };

  g_string_assign (self->text, value_key != nullptr ? GET_ATTRIBUTE (value_key) : "");
  self->has_typed_value = self->text->len > 0;
  self->column_repeats = parse_repeats (GET_ATTRIBUTE ("number-columns-repeated"));
  if (range.last_row > range.first_row || range.last_column > range.first_column)
    g_array_append_val (self->merged_ranges, range);
}

static bool
is_in_cell_text (const OdsReader *self)
{
  return self->paragraph_depth > 0 && self->annotation_depth == 0 && !self->has_typed_value;
}

static void
on_element (GMarkupParseContext *, const char *qualified_name, const char **names,
            const char **values, gpointer data, GError **)
{
  OdsReader *self = data;
  const char *element = affray_xml_get_local_name (qualified_name);

  self->is_spreadsheet |= g_str_equal (element, "spreadsheet");
  self->annotation_depth += g_str_equal (element, "annotation");
  self->paragraph_depth += g_str_equal (element, "p");

  if (g_str_has_suffix (element, "table-cell"))
    start_cell (self, names, values);
  else if (g_str_equal (element, "table-row"))
    self->row_repeats = parse_repeats (GET_ATTRIBUTE ("number-rows-repeated"));
  else if (g_str_equal (element, "table") && self->is_spreadsheet && self->grid == nullptr)
    start_sheet (self, names, values);
  else if (g_str_equal (element, "table-properties") &&
           g_str_equal (GET_ATTRIBUTE ("display"), "false") && self->style_name != nullptr)
    g_hash_table_add (self->hidden_styles, g_steal_pointer (&self->style_name));
  else if (g_str_equal (element, "style"))
    {
      g_free (self->style_name);
      self->style_name = g_strdup (GET_ATTRIBUTE ("name"));
    }
  else if (is_in_cell_text (self) &&
           (g_str_equal (element, "p") || g_str_equal (element, "line-break")))
    g_string_append_c (self->text, '\n');
  else if (is_in_cell_text (self) && (g_str_equal (element, "s") || g_str_equal (element, "tab")))
    g_string_append_c (self->text, ' ');
}

static void
on_text (GMarkupParseContext *, const char *text, gsize length, gpointer data, GError **)
{
  OdsReader *self = data;

  if (is_in_cell_text (self))
    g_string_append_len (self->text, text, length);
}

/* Empty cells and rows can repeat a million times, and cost nothing. */
static bool
finish_cell (OdsReader *self)
{
  bool is_empty = self->text->str[strspn (self->text->str, " \t\n")] == '\0';

  for (guint i = 0; i < self->column_repeats && !is_empty; i++)
    if (!affray_grid_append (self->grid, self->reader, self->row, self->column + i,
                             (AffrayCell){ self->text->str }))
      return false;

  self->column = MIN (self->column + self->column_repeats, AFFRAY_MAX_GRID_COLUMNS);

  return true;
}

static bool
finish_row (OdsReader *self)
{
  const GArray *rows = self->grid->rows;
  AffrayGridRow last =
      rows->len > 0 ? g_array_index (rows, AffrayGridRow, rows->len - 1) : (AffrayGridRow){};

  for (guint i = 1; i < self->row_repeats && last.cells != nullptr && last.number == self->row; i++)
    for (guint column = 0; column < last.cells->len; column++)
      {
        AffrayCell cell = affray_grid_row_get_cell (&last, column);

        if (cell.text != nullptr &&
            !affray_grid_append (self->grid, self->reader, self->row + i, column, cell))
          return false;
      }

  self->row = MIN (self->row + MAX (self->row_repeats, 1), G_MAXINT);
  self->column = 0;

  return true;
}

static bool
finish_sheet (OdsReader *self)
{
  g_autoptr (AffrayGrid) grid = g_steal_pointer (&self->grid);

  return affray_grid_merge_ranges (grid, self->reader, self->merged_ranges) &&
         affray_workbook_add_sheet (self->workbook, self->sheet_name, self->is_hidden, grid);
}

static void
on_element_end (GMarkupParseContext *, const char *qualified_name, gpointer data, GError **error)
{
  OdsReader *self = data;
  const char *element = affray_xml_get_local_name (qualified_name);

  self->annotation_depth -= g_str_equal (element, "annotation");
  self->paragraph_depth -= g_str_equal (element, "p");

  if (self->grid != nullptr && ((g_str_has_suffix (element, "table-cell") && !finish_cell (self)) ||
                                (g_str_equal (element, "table-row") && !finish_row (self)) ||
                                (g_str_equal (element, "table") && !finish_sheet (self))))
    affray_workbook_stop (error);
}

bool
affray_read_ods (AffrayWorkbook *workbook, AffrayRosterReader *reader)
{
  static const GMarkupParser parser = { on_element, on_element_end, on_text };
  g_autoptr (GHashTable) hidden_styles =
      g_hash_table_new_full (g_str_hash, g_str_equal, g_free, nullptr);
  g_autoptr (GArray) merged_ranges = g_array_new (false, false, sizeof (AffrayCellRange));
  g_autoptr (GString) text = g_string_new (nullptr);
  OdsReader self = { workbook, reader, .hidden_styles = hidden_styles,
                     .merged_ranges = merged_ranges, .text = text };
  bool is_valid = affray_workbook_parse_member (workbook, "content.xml", &parser, &self);

  g_clear_pointer (&self.grid, affray_grid_free);
  g_free (self.sheet_name);
  g_free (self.style_name);

  return is_valid;
}
