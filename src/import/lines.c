#include "config.h"

#include "import/lines.h"

#include "import/phrase.h"
#include "import/text.h"

#include <glib/gi18n.h>
#include <string.h>

constexpr guint MAX_LINES = 200000;
constexpr guint MIN_PROSE_SENTENCES = 3;

static void
clear_line (AffrayListLine *line)
{
  g_free (line->text);
}

/* Turns "Wolf %% lame %% x2" into "Wolf x2 // (lame)", so that the comment is among the details.
 * Returns: (transfer full) */
static char *
rewrite_inline_comment (const char *text)
{
  static AffrayPattern comment = {
    "^(?!%%|<!--)(.{1,300}?) ?(?|%%(.{0,300}?)%%|<!--(.{0,300}?)-->)(.*)"
  };
  g_auto (GStrv) groups = affray_pattern_find (&comment, text);

  return groups != nullptr
             ? g_strdup_printf ("%s%s // (%s)", groups[1], groups[3], g_strstrip (groups[2]))
             : g_strdup (text);
}

/* Returns: (transfer full): empty for a rule or a fence */
static char *
strip_syntax (AffrayListLine *line, const char *text)
{
  /* The "1." of a numbered list is a bullet, not a count. U+F0B7 and U+F0A7 are Word's bullets. */
  static AffrayPattern bullets = {
    "(?:(?:[-*+•◦▪▫‣●○■□·⁃–—・☐\\x{f0b7}\\x{f0a7}]|o\\t|\\[[ x]]|\\d+[.)](?!\\d))\\s*){1,10}"
  };
  static AffrayPattern quote = { "(?:>\\s*){1,10}(?:\\[!\\w+][-+]?(.?))?" };
  static AffrayPattern heading = { "#{1,6}(?!\\d)\\s*" };
  static AffrayPattern ignored = { "^(?:[-=_~* ]*+$|sep=|```|~~~)" };
  g_autofree char *callout = nullptr;

  if (affray_pattern_consume (&quote, &text, &callout))
    line->is_heading = callout != nullptr && callout[0] != '\0';
  if (affray_pattern_test (&ignored, text))
    return g_strdup ("");

  line->is_title = text[0] == '#' && text[1] != '#';
  line->is_heading |= affray_pattern_consume (&heading, &text, nullptr);

  g_autofree char *rewritten = rewrite_inline_comment (text);
  g_autofree char *plain = affray_strip_markdown (rewritten);
  const char *p = plain;

  line->has_bullet = affray_pattern_consume (&bullets, &p, nullptr);

  gsize length = strlen (p);

  while (length > 0 && strchr (AFFRAY_SPACES ",;*", p[length - 1]) != nullptr)
    length--;

  return g_strndup (p, length);
}

/* Whether @text is a comment, is struck out, or is in a code block of some programming language.
 * @terminator: (inout) (nullable): what ends the comment that is open */
static bool
is_comment (const char *text, const char **terminator)
{
  static AffrayPattern single_line = { "^(?://|(?:[-*+] )?~~[^~])" };
  static AffrayPattern code_fence = { "^```(?!(?:text|txt|plain|md|markdown|csv|tsv|ad-))\\w" };
  const char *rest = text;

  if (*terminator == nullptr)
    {
      *terminator = g_str_has_prefix (text, "<!--")           ? "-->"
                    : g_str_has_prefix (text, "%%")           ? "%%"
                    : affray_pattern_test (&code_fence, text) ? "```"
                                                              : nullptr;
      if (*terminator == nullptr)
        return affray_pattern_test (&single_line, text);
      rest += 2;
    }

  if (strstr (rest, *terminator) != nullptr)
    *terminator = nullptr;

  return true;
}

static bool
split_lines (GArray *lines, AffrayRosterReader *reader, const char *text)
{
  guint first_row = reader->row;
  const char *comment_terminator = nullptr;
  bool follows_blank = false;

  for (const char *p = text; *p != '\0'; reader->row++)
    {
      gsize length = strcspn (p, "\n");
      AffrayListLine line = { p, p + length, .row = reader->row,
                              .indentation = strspn (p, AFFRAY_SPACES),
                              .follows_blank = follows_blank };

      if (line.row - first_row == MAX_LINES)
        return affray_reader_set_limit_error (reader, _ ("A list can have at most %u lines."),
                                              MAX_LINES);
      if (length > AFFRAY_MAX_PHRASE_BYTES)
        return affray_reader_set_limit_error (
            reader, _ ("A line of a list can have at most %u bytes."), AFFRAY_MAX_PHRASE_BYTES);

      g_autofree char *normalized = affray_normalize_spaces (p, length);

      /* A line with a pipe is counted later, if it is not in a table. */
      if (strchr (normalized, '|') == nullptr &&
          !affray_reader_count_free_text (reader, normalized))
        return false;

      if (g_str_has_prefix (normalized, "===") && lines->len > 0 && !follows_blank)
        g_array_index (lines, AffrayListLine, lines->len - 1).is_heading = true;

      line.is_comment = is_comment (normalized, &comment_terminator);
      line.text = strip_syntax (&line, normalized);
      follows_blank = line.text[0] == '\0';
      if (follows_blank)
        g_free (line.text);
      else
        g_array_append_val (lines, line);
      p += length + (p[length] == '\n');
    }

  return true;
}

GArray *
affray_lines_split (AffrayRosterReader *reader, const char *text)
{
  g_autoptr (GArray) lines = g_array_new (false, false, sizeof (AffrayListLine));

  g_array_set_clear_func (lines, (GDestroyNotify) clear_line);

  return split_lines (lines, reader, text) ? g_steal_pointer (&lines) : nullptr;
}

bool
affray_lines_are_mostly_prose (const GArray *lines)
{
  static AffrayPattern sentence = { "^(?:\\S++ ){6}.*[.!?]$" };
  guint count = 0;

  for (guint i = 0; i < lines->len && count < MIN_PROSE_SENTENCES; i++)
    count += affray_pattern_test (&sentence, g_array_index (lines, AffrayListLine, i).text);

  return count == MIN_PROSE_SENTENCES || (lines->len > 1 && 2 * count >= lines->len);
}
