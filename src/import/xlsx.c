/* Reads the sheets of an Office Open XML workbook. */

#include "import/text.h"
#include "import/workbook.h"

#include <stdlib.h>
#include <string.h>

typedef struct
{
  char *name;
  char *relationship_id;
  bool is_hidden;
} Sheet;

/* What a cell's style shows its number as. */
typedef enum : guint8
{
  NUMBER_FORMAT_GENERAL,
  NUMBER_FORMAT_PERCENTAGE,
  NUMBER_FORMAT_TIME,
  NUMBER_FORMAT_DATE,
} NumberFormat;

typedef struct
{
  AffrayRosterReader *reader;
  GArray *sheets;     /* (element-type Sheet) */
  GHashTable *paths;  /* from a relationship's id to its archive member */
  GPtrArray *strings; /* (element-type utf8): the shared strings, which are in `string_chunk` */
  GStringChunk *string_chunk;
  GHashTable *custom_formats; /* from an id to its NumberFormat */
  GByteArray *style_formats;  /* the NumberFormat of each style */
  bool is_in_cell_styles;

  /* The current sheet */
  AffrayGrid *grid;
  GArray *merged_ranges; /* (element-type AffrayCellRange) */
  guint row, column;
  bool is_shared_string, is_boolean, has_formula, is_text;
  NumberFormat number_format;
  GString *text;
  bool is_in_text, is_in_phonetic_run;
} XlsxReader;

static void
clear_sheet (Sheet *sheet)
{
  g_free (sheet->name);
  g_free (sheet->relationship_id);
}

#define GET_ATTRIBUTE(name) affray_xml_get_attribute (names, values, name)

/* Reads a reference such as "B12", and moves @text past it. */
static bool
consume_reference (const char **text, guint *row, guint *column)
{
  guint letters = 0;

  for (; g_ascii_isupper (**text) && letters < 100000; (*text)++)
    letters = letters * 26 + (**text - 'A' + 1);
  if (letters == 0)
    return false;

  *column = letters - 1;

  return affray_consume_digits (text, row);
}

static void
on_package_element (GMarkupParseContext *, const char *qualified_name, const char **names,
                    const char **values, gpointer data, GError **)
{
  XlsxReader *self = data;
  const char *element = affray_xml_get_local_name (qualified_name);

  /* affray_workbook_add_sheet() refuses far fewer sheets than these bounds. */
  if (g_str_equal (element, "sheet") && self->sheets->len < 1000)
    {
      Sheet sheet = { g_strdup (GET_ATTRIBUTE ("name")), g_strdup (GET_ATTRIBUTE ("id")),
                      g_str_has_suffix (GET_ATTRIBUTE ("state"), "idden") };

      g_array_append_val (self->sheets, sheet);
    }
  else if (g_str_equal (element, "Relationship") && g_hash_table_size (self->paths) < 10000)
    {
      const char *target = GET_ATTRIBUTE ("Target");

      g_hash_table_insert (self->paths, g_strdup (GET_ATTRIBUTE ("Id")),
                           target[0] == '/' ? g_strdup (target + 1)
                                            : g_strconcat ("xl/", target, nullptr));
    }
}

/* A spreadsheet stores a typed "9/12" as a serial number and "45%" as 0.45. Neither may be read as
 * a plain number. */
static NumberFormat
parse_format_code (const char *code)
{
  static AffrayPattern percentage = { "^(?:\"[^\"]*\"|[\\\\_*].|[^%\"])*+%" };
  static AffrayPattern time = { "^(?:\\[\\$[^]]*])*+\\[?(?:h|m+]?:)" };
  static AffrayPattern date = { "^(?:\\[[^]]*])*+[dmy]" };

  return affray_pattern_test (&percentage, code) ? NUMBER_FORMAT_PERCENTAGE
         : affray_pattern_test (&time, code)     ? NUMBER_FORMAT_TIME
         : affray_pattern_test (&date, code)     ? NUMBER_FORMAT_DATE
                                                 : NUMBER_FORMAT_GENERAL;
}

/* The ids here are those of the built-in formats. */
static NumberFormat
look_up_format (const XlsxReader *self, guint id)
{
  if (id == 9 || id == 10)
    return NUMBER_FORMAT_PERCENTAGE;
  if ((id >= 18 && id <= 21) || (id >= 45 && id <= 47))
    return NUMBER_FORMAT_TIME;
  if (id >= 14 && id <= 22)
    return NUMBER_FORMAT_DATE;

  return GPOINTER_TO_UINT (g_hash_table_lookup (self->custom_formats, GUINT_TO_POINTER (id)));
}

static void
on_style_element (GMarkupParseContext *, const char *qualified_name, const char **names,
                  const char **values, gpointer data, GError **)
{
  XlsxReader *self = data;
  const char *element = affray_xml_get_local_name (qualified_name);
  guint id = strtoul (GET_ATTRIBUTE ("numFmtId"), nullptr, 10) % 65536;

  if (g_str_equal (element, "numFmt"))
    g_hash_table_insert (self->custom_formats, GUINT_TO_POINTER (id),
                         GUINT_TO_POINTER (parse_format_code (GET_ATTRIBUTE ("formatCode"))));
  else if (g_str_has_suffix (element, "Xfs"))
    self->is_in_cell_styles = g_str_equal (element, "cellXfs");
  else if (g_str_equal (element, "xf") && self->is_in_cell_styles)
    g_byte_array_append (self->style_formats, &(guint8){ look_up_format (self, id) }, 1);
}

static void
start_cell (XlsxReader *self, const char **names, const char **values)
{
  const char *reference = GET_ATTRIBUTE ("r");
  const char *type = GET_ATTRIBUTE ("t");
  gulong style = strtoul (GET_ATTRIBUTE ("s"), nullptr, 10);
  guint row;

  consume_reference (&reference, &row, &self->column);
  self->is_shared_string = g_str_equal (type, "s");
  self->is_boolean = g_str_equal (type, "b");
  self->is_text = type[0] != '\0' && !g_str_equal (type, "n");
  self->number_format = !self->is_text && style < self->style_formats->len
                            ? self->style_formats->data[style]
                            : NUMBER_FORMAT_GENERAL;
  self->has_formula = false;
}

static void
on_cell_element (GMarkupParseContext *, const char *qualified_name, const char **names,
                 const char **values, gpointer data, GError **)
{
  XlsxReader *self = data;
  const char *element = affray_xml_get_local_name (qualified_name);
  const char *p;
  AffrayCellRange range;

  self->is_in_text =
      (g_str_equal (element, "t") || g_str_equal (element, "v")) && !self->is_in_phonetic_run;
  self->is_in_phonetic_run |= g_str_equal (element, "rPh");
  self->has_formula |= g_str_equal (element, "f");

  if (g_str_equal (element, "c"))
    {
      start_cell (self, names, values);
    }
  else if (g_str_equal (element, "row"))
    {
      guint number = strtoul (GET_ATTRIBUTE ("r"), nullptr, 10) % G_MAXINT;

      self->row = MAX (self->row + 1, number);
      self->column = 0;
    }
  else if (g_str_equal (element, "mergeCell") && self->grid != nullptr)
    {
      p = GET_ATTRIBUTE ("ref");
      if (consume_reference (&p, &range.first_row, &range.first_column) && *p == ':' &&
          consume_reference (&(const char *){ p + 1 }, &range.last_row, &range.last_column))
        g_array_append_val (self->merged_ranges, range);
    }
}

static void
on_text (GMarkupParseContext *, const char *text, gsize length, gpointer data, GError **)
{
  XlsxReader *self = data;

  if (self->is_in_text)
    g_string_append_len (self->text, text, length);
}

/* Returns: (transfer none): the current cell as its spreadsheet would export it */
static const char *
format_cell (XlsxReader *self)
{
  GString *text = self->text;
  double number = g_ascii_strtod (text->str, nullptr);
  bool is_serial_number = number >= 0 && number < 1e6; /* in days */
  char buffer[G_ASCII_DTOSTR_BUF_SIZE];

  /* A formula that was never calculated has no value, which is not the same as an empty cell. */
  if (text->len == 0)
    return self->has_formula && !self->is_text ? "=…" : "";
  if (self->is_shared_string)
    return number >= 0 && number < self->strings->len ? self->strings->pdata[(guint) number] : "";
  if (self->is_boolean)
    return number != 0 ? "TRUE" : "FALSE";

  if (self->number_format == NUMBER_FORMAT_PERCENTAGE)
    {
      g_string_printf (text, "%s%%",
                       g_ascii_formatd (buffer, sizeof buffer, "%.12g", 100 * number));
    }
  else if (self->number_format == NUMBER_FORMAT_TIME && is_serial_number)
    {
      guint minutes = (guint) (number * 24 * 60 + 0.5);

      g_string_printf (text, "%u:%02u", minutes / 60, minutes % 60);
    }
  else if (self->number_format == NUMBER_FORMAT_DATE && is_serial_number)
    {
      GDate date = {};

      g_date_set_dmy (&date, 30, G_DATE_DECEMBER, 1899);
      g_date_add_days (&date, (guint) number);
      g_string_printf (text, "%04u-%02u-%02u", g_date_get_year (&date), g_date_get_month (&date),
                       g_date_get_day (&date));
    }
  else if (!self->is_text && strpbrk (text->str, ".E") != nullptr)
    {
      g_string_assign (text, g_ascii_formatd (buffer, sizeof buffer, "%.12g", number));
    }

  return text->str;
}

static void
on_cell_element_end (GMarkupParseContext *, const char *qualified_name, gpointer data,
                     GError **error)
{
  XlsxReader *self = data;
  const char *element = affray_xml_get_local_name (qualified_name);

  self->is_in_text = false;
  self->is_in_phonetic_run &= !g_str_equal (element, "rPh");

  if (g_str_equal (element, "si"))
    {
      g_string_replace (self->text, "_x000D_", "", 0);
      g_ptr_array_add (self->strings, g_string_chunk_insert (self->string_chunk, self->text->str));
    }
  else if (!g_str_equal (element, "c") || self->grid == nullptr)
    {
      return;
    }
  else if (!affray_grid_append (self->grid, self->reader, self->row, self->column++,
                                (AffrayCell){ format_cell (self) }))
    {
      affray_workbook_stop (error);
    }

  g_string_truncate (self->text, 0);
}

static const GMarkupParser cell_parser = { on_cell_element, on_cell_element_end, on_text };

static bool
read_sheet (XlsxReader *self, AffrayWorkbook *workbook, const Sheet *sheet)
{
  g_autoptr (AffrayGrid) grid = affray_grid_new ();
  g_autoptr (GArray) merged_ranges = g_array_new (false, false, sizeof (AffrayCellRange));
  const char *path = g_hash_table_lookup (self->paths, sheet->relationship_id);

  self->grid = grid;
  self->merged_ranges = merged_ranges;
  self->row = 0;
  self->reader->sheet_name = sheet->name;

  return (path == nullptr || affray_workbook_parse_member (workbook, path, &cell_parser, self)) &&
         affray_grid_merge_ranges (grid, self->reader, merged_ranges) &&
         affray_workbook_add_sheet (workbook, sheet->name, sheet->is_hidden, grid);
}

bool
affray_read_xlsx (AffrayWorkbook *workbook, AffrayRosterReader *reader)
{
  static const GMarkupParser package_parser = { on_package_element };
  static const GMarkupParser style_parser = { on_style_element };
  g_autoptr (GArray) sheets = g_array_new (false, false, sizeof (Sheet));
  g_autoptr (GHashTable) paths = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
  g_autoptr (GPtrArray) strings = g_ptr_array_new ();
  g_autoptr (GStringChunk) string_chunk = g_string_chunk_new (4096);
  g_autoptr (GHashTable) custom_formats = g_hash_table_new (nullptr, nullptr);
  g_autoptr (GByteArray) style_formats = g_byte_array_new ();
  g_autoptr (GString) text = g_string_new (nullptr);
  XlsxReader self = { reader,       sheets,         paths,         strings,
                      string_chunk, custom_formats, style_formats, .text = text };

  g_array_set_clear_func (sheets, (GDestroyNotify) clear_sheet);
  if (!affray_workbook_parse_member (workbook, "xl/workbook.xml", &package_parser, &self) ||
      !affray_workbook_parse_member (workbook, "xl/_rels/workbook.xml.rels", &package_parser,
                                     &self) ||
      !affray_workbook_parse_member (workbook, "xl/styles.xml", &style_parser, &self) ||
      !affray_workbook_parse_member (workbook, "xl/sharedStrings.xml", &cell_parser, &self))
    return false;

  for (guint i = 0; i < sheets->len; i++)
    if (!read_sheet (&self, workbook, &g_array_index (sheets, Sheet, i)))
      return false;

  return true;
}
