/* Parses what follows a name: "(AC 4, hp 11 each, hidden)". */

#include "config.h"

#include "import/phrase.h"
#include "import/statistic.h"
#include "import/text.h"

#include <glib/gi18n.h>
#include <string.h>

constexpr guint MAX_BRACKET_DEPTH = 3;

bool
affray_reader_set_unlabeled_number_error (AffrayRosterReader *reader, const char *text)
{
  return affray_reader_set_error (
      reader,
      _ ("“%s” has a number with no label, or several columns. Write “x3” for a count and “12 hp” "
         "for hit points, or add a header row such as “name, count, hp”."),
      text);
}

typedef struct
{
  AffrayFields *fields;
  AffrayRosterReader *reader;
  const char *text; /* for error messages */
  GString *remarks; /* for the notes */
} DetailsParser;

/* Returns: whether the statistic is stored, and so needs no note */
static bool
store_statistic (AffrayFields *fields, const AffrayStatistic *statistic)
{
  g_autofree char *label = g_strndup (statistic->label, statistic->label_end - statistic->label);
  g_autofree char *value = g_strndup (statistic->value, statistic->value_end - statistic->value);
  AffrayField field = statistic->keyword->value;

  if (fields->values[field] != nullptr)
    return false;

  if (field > AFFRAY_FIELD_COUNTER)
    affray_fields_replace (fields, field, value);
  else
    affray_fields_set (fields, statistic->keyword, label, value);

  return field <= AFFRAY_FIELD_COUNTER;
}

/* Appends to @rest the text around the statistics that have fields, with commas in their place. */
static bool
extract_statistics (DetailsParser *self, GString *rest)
{
  static AffrayPattern count = { "^[x×]\\d+(?:$|[,;) ])" };
  static AffrayPattern number_and_word = { "^\\d+ \\pL" };
  const char *p = self->text;
  AffrayStatistic statistic, next;

  for (; affray_statistic_find (p, &statistic); p = statistic.end)
    {
      const char *start = MIN (statistic.label, statistic.value);
      const char *after = affray_skip_spaces (statistic.end);

      if (affray_statistic_is_hit_points (&statistic) &&
          self->fields->values[AFFRAY_FIELD_HIT_POINTS] != nullptr)
        return affray_reader_set_error (self->reader,
                                        _ ("“%s” gives a figure hit points twice. Separate figures "
                                           "with a comma or a new line, each with its name first."),
                                        start);

      bool is_stored = store_statistic (self->fields, &statistic);

      if (is_stored && affray_pattern_test (&number_and_word, after) &&
          !affray_statistic_match (after, &next))
        return affray_reader_set_unlabeled_number_error (self->reader, start);

      g_string_append_len (rest, p, (is_stored ? start : statistic.end) - p);
      if (is_stored || affray_pattern_test (&count, after) ||
          (affray_keyword_consume (&(const char *){ after }, AFFRAY_KEYWORD_HIDDEN) != nullptr))
        g_string_append_c (rest, ',');
    }
  g_string_append (rest, p);

  return true;
}

/* Applies a part such as "conditions: prone". */
static bool
apply_labeled_value (AffrayFields *fields, const char *part)
{
  const char *p = part;
  const AffrayKeyword *keyword = affray_keyword_consume (&p, AFFRAY_KEYWORD_FIELD);

  if (keyword == nullptr || *p != ':' || keyword->value == AFFRAY_FIELD_NAME ||
      keyword->value > AFFRAY_FIELD_COUNTER)
    return false;

  g_autofree char *label = g_strndup (part, p - part);

  affray_fields_set (fields, keyword, label, affray_skip_spaces (p + 1));

  return true;
}

static bool
parse_part (DetailsParser *self, char *part)
{
  static AffrayPattern count = { "^(?|[x×] ?(\\d+)|(\\d+) ?[x×])$" };
  static AffrayPattern number = { "^\\{?(?:\\d[\\d\\s./]*|\\d{0,3}[dw]\\d+(?:[-+]\\d+)?)\\}?$" };
  static AffrayPattern has_content = { "[\\pL\\pN\\pS]" };
  static AffrayPattern last_bracket = { "\\(([^()]+)\\)$" };
  g_autofree char *count_text = nullptr;
  const char *p = part;

  if (!affray_pattern_test (&has_content, part) ||
      affray_keyword_look_up (part, AFFRAY_KEYWORD_EACH) != nullptr)
    return true;

  if (affray_pattern_consume (&count, &p, &count_text))
    {
      if (self->fields->values[AFFRAY_FIELD_COUNT] != nullptr)
        return affray_reader_set_error (self->reader, _ ("“%s” has two counts."), self->text);
      affray_fields_replace (self->fields, AFFRAY_FIELD_COUNT, count_text);
      return true;
    }

  /* After other remarks, a number can belong to them: "Saves 12, 13". */
  if (self->remarks->len == 0 && affray_pattern_test (&number, part))
    return affray_reader_set_unlabeled_number_error (self->reader, part);
  if (apply_labeled_value (self->fields, part) || affray_fields_apply_flag (self->fields, part))
    return true;

  g_auto (GStrv) bracket =
      g_str_has_suffix (part, ")") ? affray_pattern_find (&last_bracket, part) : nullptr;

  if (bracket != nullptr && affray_keyword_look_up (bracket[1], AFFRAY_KEYWORD_HIDDEN) != nullptr)
    affray_fields_apply_flag (self->fields, bracket[1]);
  g_string_append_printf (self->remarks, "%s%s", self->remarks->len > 0 ? ", " : "", part);

  return true;
}

/* Returns: the end of the part at @p: a separator outside brackets */
static const char *
find_part_end (const char *p)
{
  for (; *p != '\0'; p = *p == '(' || *p == '[' ? affray_skip_brackets (p) : p + 1)
    if (strchr (";|", *p) != nullptr || (*p == ',' && !g_ascii_isdigit (p[1])) ||
        g_str_has_prefix (p, " / "))
      break;

  return p;
}

static bool
parse_parts (DetailsParser *self, const char *text, guint depth)
{
  static AffrayPattern punctuation = { "(?:[\\s,;:=|/.@❤♥\\x{fe0f}–—]|# |-(?!\\d))*+" };
  static AffrayPattern empty_brackets = { "^(.*?) ?\\([ ,]*\\)(.*)$" };
  const char *p = text;

  while (affray_pattern_consume (&punctuation, &p, nullptr) && *p != '\0')
    {
      bool is_bracket = (*p == '(' || *p == '[') && depth < MAX_BRACKET_DEPTH;
      const char *end = is_bracket ? affray_skip_brackets (p) : find_part_end (p);
      bool is_closed = is_bracket && (end[-1] == ')' || end[-1] == ']');
      g_autofree char *part =
          g_strstrip (g_strndup (p + is_bracket, end - p - is_bracket - is_closed));
      g_auto (GStrv) around = is_bracket || strstr (part, ",)") == nullptr
                                  ? nullptr
                                  : affray_pattern_find (&empty_brackets, part);

      /* The hit points of "HD 1 (4hp)" leave empty brackets. */
      if (around != nullptr)
        g_strlcpy (part + strlen (around[1]), around[2], strlen (around[2]) + 1);

      if (is_bracket ? !parse_parts (self, part, depth + 1) : !parse_part (self, part))
        return false;
      p = end;
    }

  return true;
}

bool
affray_fields_parse_details (AffrayFields *self, AffrayRosterReader *reader, const char *text)
{
  g_autoptr (GString) rest = g_string_new (nullptr);
  g_autoptr (GString) remarks = g_string_new (nullptr);
  DetailsParser parser = { self, reader, text, remarks };

  if (!extract_statistics (&parser, rest) || !parse_parts (&parser, rest->str, 0))
    return false;

  if (remarks->len > 0)
    affray_fields_append_note (self, remarks->str);

  return true;
}

bool
affray_fields_parse_name (AffrayFields *self, AffrayRosterReader *reader, AffrayPhraseSyntax syntax)
{
  const char *name = self->values[AFFRAY_FIELD_NAME];

  if (strpbrk (name, "0123456789([-") == nullptr || strlen (name) > AFFRAY_MAX_PHRASE_BYTES)
    return true;

  if (!affray_reader_count_free_text (reader, name))
    return false;

  g_autofree char *text = g_strdup (name);
  g_autoptr (AffrayPhrase) phrase = affray_phrase_parse (text, syntax);
  g_autofree char *hit_points = nullptr;
  AffrayStatistic statistic;
  const char *details = phrase->details->str;

  /* Any other name stays as it is. */
  if (phrase->name->len == 0 ||
      (phrase->count == nullptr && !affray_statistic_find (details, &statistic) &&
       affray_keyword_search (&details, AFFRAY_KEYWORD_HIDDEN) == nullptr))
    return true;

  /* A column takes precedence over the name. */
  hit_points = g_steal_pointer (&self->values[AFFRAY_FIELD_HIT_POINTS]);
  if (!affray_phrase_apply (phrase, self, reader, text))
    return false;
  if (hit_points != nullptr)
    affray_fields_replace (self, AFFRAY_FIELD_HIT_POINTS, hit_points);

  return true;
}
