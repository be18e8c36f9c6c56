#include "import/text.h"

#include <string.h>

/* GRegex validates all of its subject, which would make a scan of a line take quadratic time. */
constexpr gsize MAX_MATCH_BYTES = 400;
/* Text with more is left as it is, for the same reason. */
constexpr guint MAX_MARKDOWN_MARKERS = 200;

static GRegex *
get_regex (AffrayPattern *self)
{
  if (g_once_init_enter (&self->regex))
    g_once_init_leave (&self->regex, g_regex_new (self->source, G_REGEX_CASELESS, 0, nullptr));

  return self->regex;
}

bool
affray_pattern_test (AffrayPattern *self, const char *text)
{
  return g_regex_match (get_regex (self), text, 0, nullptr);
}

bool
affray_pattern_consume (AffrayPattern *self, const char **text, char **group)
{
  g_autoptr (GMatchInfo) match = nullptr;
  const char *end = affray_find_prefix_end (*text, MAX_MATCH_BYTES);
  int length;

  if (!g_regex_match_full (get_regex (self), *text, end - *text, 0, G_REGEX_MATCH_ANCHORED, &match,
                           nullptr) ||
      !g_match_info_fetch_pos (match, 0, nullptr, &length))
    return false;

  if (group != nullptr)
    *group = g_match_info_fetch (match, 1);
  *text += length;

  return true;
}

GStrv
affray_pattern_find (AffrayPattern *self, const char *text)
{
  g_autoptr (GMatchInfo) match = nullptr;

  return g_regex_match (get_regex (self), text, 0, &match) ? g_match_info_fetch_all (match)
                                                           : nullptr;
}

const char *
affray_find_prefix_end (const char *text, gsize max_length)
{
  const char *end = text + strnlen (text, max_length);

  return *end == '\0' ? end : g_utf8_prev_char (end + 1);
}

const char *
affray_skip_spaces (const char *text)
{
  return text + strspn (text, AFFRAY_SPACES);
}

bool
affray_starts_with_letter (const char *text)
{
  return *text & 0x80 ? g_unichar_isalpha (g_utf8_get_char (text)) : g_ascii_isalpha (*text);
}

bool
affray_starts_with_digit (const char *text)
{
  return g_unichar_isdigit (g_utf8_get_char (text));
}

bool
affray_starts_with_lowercase (const char *text)
{
  return g_unichar_islower (g_utf8_get_char (text));
}

bool
affray_consume_digits (const char **text, guint *number)
{
  const char *start = *text;
  guint64 value = 0;

  for (; affray_starts_with_digit (*text); *text = g_utf8_next_char (*text))
    value = MIN (value * 10 + g_unichar_digit_value (g_utf8_get_char (*text)), G_MAXINT);

  *number = value;

  return *text != start;
}

const char *
affray_skip_brackets (const char *text)
{
  int depth = 0;

  do
    {
      depth += (*text == '(' || *text == '[') - (*text == ')' || *text == ']');
      text++;
    }
  while (depth > 0 && *text != '\0');

  return text;
}

char *
affray_normalize_spaces (const char *text, gsize length)
{
  GString *normalized = g_string_sized_new (length);

  for (const char *p = text; p < text + length; p = g_utf8_next_char (p))
    {
      gunichar c = g_utf8_get_char (p);
      bool is_invisible = c == 0x200b || c == 0xfeff;

      if (!is_invisible)
        g_string_append_unichar (normalized, c != '\t' && g_unichar_isspace (c) ? ' ' : c);
    }

  return g_strstrip (g_string_free (normalized, false));
}

char *
affray_strip_markdown (const char *text)
{
  /* Each is replaced by its first group. The bounds keep the matching time linear. */
  static AffrayPattern spans[] = {
    { "(?:!\\[\\[[^][]{1,300}]]|!\\[[^][]{0,300}]\\([^()]{0,300}\\)|\\[\\^\\w{1,20}])()" },
    { "\\[\\[(?:[^][|]{0,300}[|/])?([^][|#]{1,300})(?:#[^][]{0,300})?]]" },
    { "\\[([^][]{1,300})]\\([^()]{0,300}\\)" },
    { "(?|\\*\\*([^*]{1,300}|\\*[^*]{1,300}\\*)\\*\\*|\\b__([^_]{1,300})__\\b|==([^=]{1,300})==)" },
    { "(?|(?<![\\w*])\\*([^\\s*][^*]{0,300})(?<!\\s)\\*|\\b_([^_]{1,300})_\\b|`([^`]{1,300})`)" },
    { "\\\\([][*_|#().-])" },
  };
  char *plain = g_strdup (text);
  guint marker_count = 0;

  for (const char *p = text; (p = strpbrk (p, "[*_=`\\")) != nullptr; p++)
    marker_count++;

  for (guint i = 0;
       i < G_N_ELEMENTS (spans) && marker_count > 0 && marker_count <= MAX_MARKDOWN_MARKERS; i++)
    {
      char *replaced = g_regex_replace (get_regex (&spans[i]), plain, -1, 0, "\\1", 0, nullptr);

      if (replaced != nullptr)
        {
          g_free (plain);
          plain = replaced;
        }
    }

  return g_strstrip (plain);
}

char *
affray_make_plain_line (const char *text)
{
  static AffrayPattern control = { "\\x1b\\[[\\d;]{0,30}m|[^\\P{Cc}\\s]" };
  g_autofree char *printable =
      g_regex_replace_literal (get_regex (&control), text, -1, 0, "", 0, nullptr);
  g_autofree char *line = affray_normalize_spaces (printable, strlen (printable));

  return affray_strip_markdown (line);
}

gsize
affray_measure_front_matter (const char *text)
{
  static AffrayPattern start = { "--- *\\n\\s*\"?[\\w -]{1,40}\"?:" };
  const char *p = text;

  if (!affray_pattern_consume (&start, &p, nullptr))
    return 0;

  const char *end = strstr (p, "\n---");

  return end != nullptr ? end + 1 - text : 0;
}
