/* Recognizes the kind of a text, and passes it to the reader of that kind. */

#include "config.h"

#include "import/grid.h"
#include "import/text.h"
#include "import/tree.h"

#include <glib/gi18n.h>
#include <string.h>

/* How much of the start of a text decides its kind. */
constexpr gsize SAMPLE_BYTES = 4096;
constexpr guint MAX_SHORT_LIST_LINES = 6;

/* Returns: (transfer full) */
static char *
dup_sample (const char *text)
{
  text += strspn (text, " \t\n");

  return g_strndup (text, affray_find_prefix_end (text, SAMPLE_BYTES) - text);
}

/* Not "{1d4} orcs", "[[Bog Warden]]" or "[ ] Broo". */
static bool
is_json (const char *sample)
{
  static AffrayPattern start = {
    "^(?:\\[\\s*)*+(?:\\{\\s*(?:[\"}]|$)|(?<=\\[|\\s)\"|(?<=\\[|\\s)(?:\\d+\\s*,|]\\s*$|$))"
  };

  return affray_pattern_test (&start, sample);
}

/* A typed list can be valid YAML too. It is YAML if it has the keys that programs write. */
static bool
is_yaml (const char *sample)
{
  static AffrayPattern first_line = {
    "^(?:(?:#[^\\n]*|---|%YAML[^\\n]*)\\s*\\n\\s*)*+(?:[-[{]\\s*)*+[\"']?[\\w -]+[\"']?:(?:\\s|$)"
  };
  static AffrayPattern key = { "(?m)^(?:(?-i:[\"']?(?:name|creatures)[\"']?)|[ \\t]*[-[{]+ *name|[ "
                               "\\t]+(?-i:name|hp|hit_points)):(?:\\s|$)" };

  return affray_pattern_test (&first_line, sample) && affray_pattern_test (&key, sample);
}

/* Returns: the delimiter with which the first rows have the most convincing header, or 0 */
static char
find_delimiter (const char *text)
{
  guint best_score = 0;
  char best = '\0';

  for (const char *delimiter = "\t;,"; *delimiter != '\0'; delimiter++)
    {
      g_autoptr (AffrayGrid) grid = affray_grid_new ();
      AffrayRosterReader probe = { .row = 1 };

      /* After an error, the grid still has the rows before it. */
      affray_grid_parse (grid, &probe, text, *delimiter, AFFRAY_MAX_TITLE_ROWS + 2);

      guint score = affray_grid_score_header (grid, nullptr);

      if (score <= best_score)
        continue;

      /* A header of one column has an even score. Its cells can contain any delimiter. */
      best_score = score;
      best = score % 2 == 1 ? *delimiter : '\n';
    }

  return best;
}

/* Whether the first two lines have delimiters with no space after them, as programs write them. */
static bool
is_headless_table (const char *sample)
{
  static AffrayPattern rows = { "^[^,;\\n(]+([,;])[^\\s,;][^\\n(]*\\n[^,;\\n(]+\\1[^\\s,;]" };

  return affray_pattern_test (&rows, sample);
}

static bool
read_table (AffrayRosterReader *reader, const char *text, char delimiter)
{
  g_autoptr (AffrayGrid) grid = affray_grid_new ();

  return affray_grid_parse (grid, reader, text, delimiter, G_MAXUINT) &&
         affray_read_table (reader, grid);
}

static bool
read_data (AffrayRosterReader *reader, const char *text, bool is_json)
{
  if (!affray_read_creatures (reader, text, is_json))
    return false;

  return reader->roster->entries->len > 0 ||
         affray_reader_refuse_input (reader,
                                     is_json ? _ ("This JSON has no creature that Affray can read. "
                                                  "A creature needs a name and hit points.")
                                             : _ ("This YAML has no creature that Affray can read. "
                                                  "A creature needs a name and hit points."));
}

/* Front matter with a name and hit points is a creature. Any other is skipped. */
static bool
read_front_matter (AffrayRosterReader *reader, const char *text, gsize length)
{
  static AffrayPattern name = { "(?m)^name:" };
  static AffrayPattern hit_points = { "(?m)^(?:hp|hit_points):" };
  g_autofree char *yaml = g_strndup (text, length);
  const char *body = text + length + strlen ("---");

  if (affray_pattern_test (&name, yaml) && affray_pattern_test (&hit_points, yaml))
    {
      if (body[strspn (body, " \n")] != '\0')
        affray_reader_report_sentence (
            reader, g_strdup (_ ("The text below the note’s properties was not used.")));
      return read_data (reader, yaml, false);
    }

  affray_reader_report (reader, _ ("The note’s properties were not used."), "");
  for (gsize i = 0; i < length; i++)
    reader->row += text[i] == '\n';

  return affray_read_list (reader, body);
}

bool
affray_read_text (AffrayRosterReader *reader, const char *text)
{
  static AffrayPattern markup = {
    "^(?:<(?:\\?xml|!doctype|html|body|table|div|meta|svg)|\\{\\\\rtf|%PDF-)"
  };
  g_autofree char *sample = dup_sample (text);
  gsize front_matter_length = affray_measure_front_matter (text);

  if (affray_pattern_test (&markup, sample))
    return affray_reader_refuse_input (reader,
                                       _ ("Affray does not read HTML, XML, RTF or PDF. Open the "
                                          "document, and copy and paste its list or table."));
  if (is_json (sample))
    return read_data (reader, text, true);
  if (affray_text_has_blocks (text))
    return affray_read_blocks (reader, text);

  if (front_matter_length > 0)
    {
      g_autofree char *body_sample = dup_sample (text + front_matter_length + strlen ("---"));

      if (!is_yaml (body_sample))
        return read_front_matter (reader, text, front_matter_length);
    }

  if (is_yaml (sample))
    return read_data (reader, text, false);

  char delimiter = find_delimiter (text);

  if (delimiter != '\0')
    return read_table (reader, text, delimiter);

  if (is_headless_table (sample))
    {
      sample[strcspn (sample, "\n")] = '\0';
      return affray_reader_set_error (reader,
                                      _ ("“%s” seems to have several columns, but no name column "
                                         "was found. Add a header row such as “name, count, hp”."),
                                      sample);
    }

  if (!affray_read_list (reader, text))
    return false;

  /* What was typed into an entry needs no preview, nor does a short paste. */
  const char *first_break = strchr (sample, '\n');
  guint line_count = 1;

  for (const char *p = first_break; p != nullptr && p[1] != '\0'; p = strchr (p + 1, '\n'))
    line_count++;
  reader->roster->is_short_list = line_count <= MAX_SHORT_LIST_LINES && reader->unused_count == 0 &&
                                  !reader->has_rolled_dice && !reader->options.is_bestiary;

  return true;
}
