/* Fuzzes the XML within workbooks. The input becomes a member of a valid ZIP archive, since
 * mutations of an archive would hardly ever get past its checksums. */

#include "fuzz.h"

#include "import/roster.h"

#include <archive.h>
#include <archive_entry.h>
#include <string.h>

static void
add_member (struct archive *archive, const char *path, const void *data, size_t size)
{
  struct archive_entry *entry = archive_entry_new ();

  archive_entry_set_pathname (entry, path);
  archive_entry_set_filetype (entry, AE_IFREG);
  archive_entry_set_size (entry, (la_int64_t) size);
  archive_write_header (archive, entry);
  archive_write_data (archive, data, size);
  archive_entry_free (entry);
}

/* @paths: %NULL-terminated: the members, each of which has all of @data */
static void
read_archive (const char *const *paths, const uint8_t *data, size_t size)
{
  struct archive *archive = archive_write_new ();
  size_t capacity = 8 * (size + 4096);
  g_autofree char *buffer = g_malloc (capacity);
  size_t archive_size;

  archive_write_set_format_zip (archive);
  archive_write_zip_set_compression_store (archive);
  archive_write_open_memory (archive, buffer, capacity, &archive_size);
  for (; *paths != nullptr; paths++)
    add_member (archive, *paths, data, size);
  archive_write_free (archive);

  g_autoptr (GBytes) bytes = g_bytes_new_static (buffer, archive_size);
  g_autoptr (GError) error = nullptr;
  g_autoptr (AffrayRoster) roster = affray_roster_read (bytes, (AffrayRosterOptions){}, &error);

  g_assert_true ((roster == nullptr) == (error != nullptr));
  g_assert_true (error == nullptr || g_utf8_validate (error->message, -1, nullptr));
}

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  static const char *const ods_paths[] = { "content.xml", nullptr };
  static const char *const xlsx_paths[] = {
    "xl/workbook.xml", "xl/_rels/workbook.xml.rels",
    "xl/styles.xml",   "xl/sharedStrings.xml",
    "xl/sheet.xml",    nullptr,
  };

  read_archive (ods_paths, data, size);
  read_archive (xlsx_paths, data, size);

  return 0;
}
