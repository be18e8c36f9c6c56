/* What .xlsx and .ods have in common: a ZIP archive of XML, with several sheets. */

#include "config.h"

#include "import/workbook.h"

#include "model/text.h"

#include <archive.h>
#include <archive_entry.h>
#include <glib/gi18n.h>
#include <string.h>

constexpr guint MAX_INFLATED_MIB = 96;
constexpr guint MAX_SHEETS = 100;
constexpr guint MAX_MEMBERS = 5000;
constexpr guint MAX_XML_DEPTH = 64;
constexpr gsize CHUNK_SIZE = 16384;

struct _AffrayWorkbook
{
  AffrayRosterReader *reader;
  GBytes *bytes;
  gsize inflated_size;
  guint sheet_count;
  bool has_unnamed_table; /* a sheet that is not named after a side or a line was read */
  char *first_sheet_text; /* (nullable): to read as a list, if no sheet has a header */
  guint first_sheet_report_index;
};

typedef struct archive Archive;
G_DEFINE_AUTOPTR_CLEANUP_FUNC (Archive, archive_read_free)

static bool
set_damaged_error (AffrayWorkbook *self, const char *cause)
{
  g_autofree char *valid = g_utf8_make_valid (cause != nullptr ? cause : "…", -1);
  g_autofree char *excerpt = affray_text_shorten (valid, 200);
  g_autofree char *message = g_strdup_printf (_ ("The workbook is damaged: %s"), excerpt);

  return affray_reader_refuse_input (self->reader, message);
}

static bool
set_limit_error (AffrayWorkbook *self, const char *format, guint limit)
{
  g_set_error (self->reader->error, AFFRAY_FILE_ERROR, AFFRAY_FILE_ERROR_LIMIT, format, limit);

  return false;
}

/* Positions @archive at the member @path.
 * @found: (out) */
static bool
find_member (AffrayWorkbook *self, Archive *archive, const char *path, bool *found)
{
  gsize size;
  const void *data = g_bytes_get_data (self->bytes, &size);
  struct archive_entry *entry;

  archive_read_support_format_zip_seekable (archive);

  int status = archive_read_open_memory (archive, data, size);

  *found = false;
  for (guint i = 0; !*found && (status == ARCHIVE_OK || status == ARCHIVE_WARN); i++)
    {
      if (i == MAX_MEMBERS)
        return set_limit_error (self, _ ("A workbook can contain at most %u files."), MAX_MEMBERS);

      status = archive_read_next_header (archive, &entry);
      *found = status == ARCHIVE_OK && g_strcmp0 (archive_entry_pathname (entry), path) == 0;
    }

  return *found || status == ARCHIVE_EOF ||
         set_damaged_error (self, archive_error_string (archive));
}

void
affray_workbook_stop (GError **error)
{
  g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_FAILED_HANDLED, "stopped");
}

bool
affray_workbook_parse_member (AffrayWorkbook *self, const char *path, const GMarkupParser *parser,
                              gpointer data)
{
  g_autoptr (Archive) archive = archive_read_new ();
  g_autoptr (GMarkupParseContext) context =
      g_markup_parse_context_new (parser, G_MARKUP_TREAT_CDATA_AS_TEXT, data, nullptr);
  g_autoptr (GError) error = nullptr;
  char chunk[CHUNK_SIZE];
  bool found;

  if (!find_member (self, archive, path, &found))
    return false;

  for (bool is_first = true; found; is_first = false)
    {
      la_ssize_t size = archive_read_data (archive, chunk, sizeof chunk);

      if (size < 0)
        return set_damaged_error (self, archive_error_string (archive));

      self->inflated_size += size;
      if (self->inflated_size > MAX_INFLATED_MIB << 20)
        return set_limit_error (
            self, _ ("The workbook is larger than the limit of %u MiB when it is unpacked."),
            MAX_INFLATED_MIB);
      if (g_slist_nth ((GSList *) g_markup_parse_context_get_element_stack (context),
                       MAX_XML_DEPTH) != nullptr)
        return set_limit_error (
            self, _ ("The XML of a workbook can be nested at most %u levels deep."), MAX_XML_DEPTH);

      gsize bom_size = is_first && size >= 3 && memcmp (chunk, "\xef\xbb\xbf", 3) == 0 ? 3 : 0;

      if (size == 0
              ? !g_markup_parse_context_end_parse (context, &error)
              : !g_markup_parse_context_parse (context, chunk + bom_size, size - bom_size, &error))
        return error->domain == G_MARKUP_ERROR && set_damaged_error (self, error->message);
      found = size > 0;
    }

  return true;
}

const char *
affray_xml_get_local_name (const char *name)
{
  const char *colon = strchr (name, ':');

  return colon != nullptr ? colon + 1 : name;
}

const char *
affray_xml_get_attribute (const char **names, const char **values, const char *local_name)
{
  for (guint i = 0; names[i] != nullptr; i++)
    if (g_str_equal (affray_xml_get_local_name (names[i]), local_name))
      return values[i];

  return "";
}

static int
compare_row_number (gconstpointer row, gconstpointer number)
{
  guint a = ((const AffrayGridRow *) row)->number, b = *(const guint *) number;

  return (a > b) - (a < b);
}

bool
affray_grid_merge_ranges (AffrayGrid *grid, AffrayRosterReader *reader, const GArray *ranges)
{
  for (guint i = 0; i < ranges->len; i++)
    {
      AffrayCellRange range = g_array_index (ranges, AffrayCellRange, i);
      guint index;

      if (!g_array_binary_search (grid->rows, &range.first_row, compare_row_number, &index))
        continue;

      AffrayGridRow *first = &g_array_index (grid->rows, AffrayGridRow, index);
      const AffrayGridRow *end = &g_array_index (grid->rows, AffrayGridRow, grid->rows->len);
      const char *text = affray_grid_row_get_cell (first, range.first_column).text;

      /* A title can be merged across the whole width of the sheet. */
      range.last_column = MIN (range.last_column, AFFRAY_MAX_GRID_COLUMNS - 1);

      for (AffrayGridRow *row = first;
           text != nullptr && row < end && row->number <= range.last_row; row++)
        for (guint column = range.first_column + (row == first);
             column <= MAX (range.last_column, range.first_column); column++)
          {
            AffrayCell cell = { text, column > range.first_column ? AFFRAY_CELL_MERGED_LEFT
                                                                  : AFFRAY_CELL_MERGED_ABOVE };

            if (!affray_grid_set_cell (grid, reader, row, column, cell))
              return false;
          }
    }

  return true;
}

/* Returns: (transfer full): the rows of @grid as lines, each in its own row */
static char *
convert_to_lines (const AffrayGrid *grid)
{
  GString *text = g_string_new (nullptr);

  for (guint i = 0, number = 1; i < grid->rows->len; i++)
    {
      const AffrayGridRow *row = &g_array_index (grid->rows, AffrayGridRow, i);
      g_autofree char *line = affray_grid_row_join (row, "\t");

      for (guint gap = 0; number < row->number && gap < 1000; number++, gap++)
        g_string_append_c (text, '\n');
      g_string_append (text, g_strdelimit (line, "\r\n", ' '));
    }

  return g_string_free (text, false);
}

/* A battle takes the sheets that are named after a side or a line, and the first other table. */
bool
affray_workbook_add_sheet (AffrayWorkbook *self, const char *name, bool is_hidden,
                           const AffrayGrid *grid)
{
  AffrayRosterReader *reader = self->reader;

  if (++self->sheet_count > MAX_SHEETS)
    return set_limit_error (self, _ ("A workbook can have at most %u sheets."), MAX_SHEETS);
  if (grid->rows->len == 0)
    return true;

  reader->placement = (AffrayPlacement){ .side = reader->options.side };

  bool is_heading = affray_reader_apply_heading (reader, name, true) ||
                    affray_reader_apply_reserve_heading (reader, name, true);
  guint score = is_hidden ? 0 : affray_grid_score_header (grid, nullptr);

  if (score > 1 && (is_heading || !self->has_unnamed_table || reader->options.is_bestiary))
    {
      self->has_unnamed_table |= !is_heading;
      return affray_read_table (reader, grid);
    }

  g_autofree char *text = is_hidden || score > 1 ? nullptr : convert_to_lines (grid);

  reader->row = 1;
  if (text != nullptr && is_heading)
    return affray_read_text (reader, text);

  g_autofree char *excerpt = affray_file_error_excerpt (name);
  guint report_index = reader->roster->unused->len;

  affray_reader_report_sentence (reader,
                                 g_strdup_printf (_ ("The sheet “%s” was not used."), excerpt));
  if (self->first_sheet_text == nullptr && report_index < reader->roster->unused->len)
    {
      self->first_sheet_text = g_steal_pointer (&text);
      self->first_sheet_report_index = report_index;
    }

  return true;
}

static bool
read_sheets (AffrayWorkbook *self)
{
  g_autoptr (Archive) xlsx = archive_read_new ();
  g_autoptr (Archive) ods = archive_read_new ();
  bool is_xlsx, is_ods;

  if (!find_member (self, xlsx, "xl/workbook.xml", &is_xlsx) ||
      !find_member (self, ods, "content.xml", &is_ods))
    return false;
  if ((is_xlsx || is_ods) && !(is_xlsx ? affray_read_xlsx : affray_read_ods) (self, self->reader))
    return false;

  return self->sheet_count > 0 ||
         affray_reader_refuse_input (
             self->reader, _ ("This is a document or an archive, not an .xlsx or .ods workbook. "
                              "Open it, and copy and paste its list or table."));
}

bool
affray_read_workbook (AffrayRosterReader *reader, GBytes *bytes)
{
  AffrayWorkbook self = { reader, bytes };
  bool is_valid = read_sheets (&self);
  g_autofree char *list = self.first_sheet_text;

  reader->sheet_name = nullptr;
  if (is_valid && reader->roster->entries->len == 0 && list != nullptr)
    {
      g_ptr_array_remove_index (reader->roster->unused, self.first_sheet_report_index);
      reader->unused_count--;
      reader->row = 1;
      reader->placement = (AffrayPlacement){ .side = reader->options.side };
      is_valid = affray_read_text (reader, list);
    }
  reader->roster->is_short_list = false;

  return is_valid;
}
