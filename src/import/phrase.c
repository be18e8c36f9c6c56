#include "config.h"

#include "import/phrase.h"

#include "import/statistic.h"
#include "import/text.h"

#include <glib/gi18n.h>
#include <string.h>

constexpr guint MAX_NAME_WORDS = 9;
/* Text with no details in this many words and spaces is prose, and is not searched further. */
constexpr guint MAX_NAME_TOKENS = 60;

/* Inexact counts such as "2-3" and "2.5" match too, so that they are refused and are not names. */
#define COUNT                                                                                      \
  "\\{?((?:\\d{0,3}[dw]\\d+(?: ?[-+−–] ?\\d+)?|\\d+(?:(?:[-–./]| to | or )\\d+|\\+)?))\\}?"
#define TIMES "[x×*]"

static guint
count_words (const char *text)
{
  guint count = 0;

  for (const char *p = affray_skip_spaces (text); *p != '\0';
       p = affray_skip_spaces (p + strcspn (p, AFFRAY_SPACES)))
    count++;

  return count;
}

/* "four wights" and "a warden", but not "Seven of Nine" or "Two-Headed Troll". */
static char *
consume_number_word (const char **text)
{
  const char *start = *text;
  const char *p = start;

  if (affray_keyword_consume (&p, AFFRAY_KEYWORD_NUMBER) == nullptr)
    return nullptr;

  /* "twenty-four" and "two dozen" are each one count, which is refused. */
  const char *next = p + (*p == ' ' || *p == '-');

  if (affray_keyword_consume (&next, AFFRAY_KEYWORD_NUMBER) != nullptr)
    p = next;

  next = affray_skip_spaces (p);
  if (next == p || *next == '\0' || affray_starts_with_digit (next) ||
      affray_keyword_consume (&(const char *){ next }, AFFRAY_KEYWORD_EPITHET) != nullptr)
    return nullptr;

  *text = next;

  return g_strndup (start, p - start);
}

/* "3 Broo", "3x Broo", "x3 Broo", "3: Broo", "3 - Broo", "(3) Broo". The "X" of "3 Xorn" is no
 * sign. */
static char *
consume_leading_count (const char **text, AffrayPhraseSyntax syntax)
{
  static AffrayPattern pattern = { "(?|" TIMES "(\\d+)\\s+|\\((\\d+)\\)\\s+(?=\\pL)|" COUNT
                                   "(?:\\s*:\\s*|\\s+[-–—]\\s+|\\s*" TIMES
                                   "\\s+|\\s*×|\\s*(?-i:x(?=\\p{Lu}))|\\s+))" };
  const char *p = *text;
  AffrayStatistic statistic;
  char *count = nullptr;

  if (syntax == AFFRAY_PHRASE_NO_COUNT)
    return nullptr;

  /* A label starts a name only if it is a whole word before another: "4 Attack Dogs". */
  if (affray_statistic_match (p, &statistic) &&
      (statistic.label_end - statistic.label <= 3 || statistic.label < statistic.value ||
       !affray_starts_with_letter (affray_skip_spaces (statistic.end))))
    return nullptr;

  if (affray_pattern_consume (&pattern, text, &count))
    return count;

  return syntax == AFFRAY_PHRASE_TYPED ? consume_number_word (text) : nullptr;
}

/* " x3", " 3x", " (3)", " (x3)", " (four)" or ": 3". A bare number is part of a name. */
static char *
consume_trailing_count (const char **text)
{
  static AffrayPattern pattern = { "(?|\\s*[([] ?" TIMES "? ?" COUNT " ?" TIMES
                                   "? ?[])]|\\s*:\\s*" TIMES "?" COUNT "(?=$|\\s*[(.]|\\s[-–—]\\s)"
                                   "|(?:\\s+[-–—])?(?:\\s+" TIMES "|×) ?" COUNT "(?!\\w)|\\s+" COUNT
                                   " ?" TIMES "(?=$|[\\s:(])|\\s+(?=\\{)" COUNT ")" };
  static AffrayPattern word = { "(?|\\s*\\((\\pL[\\pL ]{2,20})\\)|\\s*:\\s*(\\pL[\\pL ]{2,20})$)" };
  const char *p = *text;
  g_autofree char *count = nullptr;

  if (affray_pattern_consume (&pattern, &p, &count) ||
      (affray_pattern_consume (&word, &p, &count) &&
       affray_keyword_look_up (count, AFFRAY_KEYWORD_NUMBER) != nullptr))
    {
      *text = p;
      return g_steal_pointer (&count);
    }

  return nullptr;
}

/* Whether @text can stay in a name, as the "wounded" of "Troll (wounded)" does. */
static bool
is_qualifier (const char *text, gsize length)
{
  static AffrayPattern plain_words = { "^[\\pL\\pM'’-]+(?: [\\pL\\pM'’-]+)?$" };
  g_autofree char *qualifier = g_strndup (text, length);

  return affray_pattern_test (&plain_words, qualifier) && !affray_text_is_flag (qualifier) &&
         affray_keyword_look_up (qualifier, AFFRAY_KEYWORD_NUMBER) == nullptr;
}

/* Whether the details start at the word @p, which is not the first word of @name. */
static bool
word_starts_details (const char *name, const char *p)
{
  static AffrayPattern number = { "(?://|# |(?:[-+−]|[❤♥]\\x{fe0f}? ?)\\d|"
                                  "\\d{0,3}[dw]\\d+\\b|\\d+ ?[%/]|\\d+\\s+\\d+(?:$|[\\s,;]+\\d))" };
  static AffrayPattern negative_level = { "creature [-−–]\\d" };
  static AffrayPattern label_first = { "(?-i)\\p{Lu}{2,4}[ :=]{1,2}[-+]?\\d" };
  static AffrayPattern number_first = { "(?-i)\\d+ ?\\p{Lu}{2,4}\\b(?![ :=]*\\d)" };
  const char *end = p;
  const AffrayKeyword *field = affray_keyword_consume (&end, AFFRAY_KEYWORD_FIELD);
  bool name_has_lowercase =
      affray_starts_with_lowercase (name) || affray_starts_with_lowercase (g_utf8_next_char (name));

  if (field != nullptr && field->value >= AFFRAY_FIELD_COUNT && *end == ':')
    return true;
  /* Pathfinder's "Creature -1" is a level. "Creature 1" can be a copy of "Swamp Creature". */
  if (affray_pattern_consume (&negative_level, &(const char *){ p }, nullptr))
    return true;
  /* "Dragon hidden", but not "The Hidden". */
  if (affray_keyword_consume (&(const char *){ p }, AFFRAY_KEYWORD_HIDDEN) &&
      affray_text_is_flag (p) &&
      (affray_starts_with_lowercase (p) ||
       (affray_keyword_look_up (p, AFFRAY_KEYWORD_LINE) &&
        !affray_keyword_consume (&(const char *){ name }, AFFRAY_KEYWORD_EPITHET))))
    return true;

  /* An unknown statistic, such as the "WS 30" of "Orc WS 30", stays out of the name too. */
  return affray_pattern_consume (&number, &p, nullptr) ||
         (name_has_lowercase && (affray_pattern_consume (&label_first, &p, nullptr) ||
                                 affray_pattern_consume (&number_first, &p, nullptr)));
}

static bool
starts_details (const char *name, const char *p, AffrayPhraseSyntax syntax)
{
  static AffrayPattern dash = { " (?:[-–—] |--|—)|—" };
  AffrayStatistic statistic;
  const char *rest = p;

  if (*p == '(' || *p == '[')
    return p == name || !is_qualifier (p + 1, MAX (affray_skip_brackets (p) - p - 2, 0));
  if (*p == ':' || *p == '\t' || *p == '=' || *p == '|')
    return true;

  if (*p == ' ' && affray_starts_with_letter (p + 1) && g_ascii_tolower (p[1]) != 'x' &&
      g_ascii_tolower (p[1]) != 'd')
    return false;

  if (*p == ' ' || g_str_has_prefix (p, "×") || g_str_has_prefix (p, "—"))
    {
      g_autofree char *count = syntax != AFFRAY_PHRASE_NO_COUNT && p[1] != '('
                                   ? consume_trailing_count (&rest)
                                   : nullptr;

      return count != nullptr || (affray_pattern_consume (&dash, &rest, nullptr) &&
                                  !is_qualifier (rest, strlen (rest)));
    }

  if (p > name && strchr (" ,;/", p[-1]) == nullptr)
    return false;

  return affray_statistic_match (p, &statistic) || (p > name && word_starts_details (name, p));
}

/* Moves past a name in quotation marks, which is taken as it is. */
static bool
consume_quoted_name (AffrayPhrase *self, const char **text)
{
  static AffrayPattern quoted = { "[\"“„«]([^\"“”»]+)[\"”“»](?! ?(?!x\\d|hp|hidden)\\pL)" };
  g_autofree char *name = nullptr;

  self->is_quoted = affray_pattern_consume (&quoted, text, &name);
  if (self->is_quoted)
    g_string_append (self->name, g_strstrip (name));

  return self->is_quoted;
}

static void
consume_name (AffrayPhrase *self, const char **text, AffrayPhraseSyntax syntax)
{
  const char *name = *text;
  const char *end = name;

  for (guint i = 0; *end != '\0' && (i > MAX_NAME_TOKENS || !starts_details (name, end, syntax));
       i++)
    end = *end == '(' || *end == '[' ? affray_skip_brackets (end) : affray_skip_word (end);

  while (end > name && strchr (" ,;/@-", end[-1]) != nullptr)
    end--;
  g_string_append_len (self->name, name, end - name);
  *text = end;
}

AffrayPhrase *
affray_phrase_parse (const char *text, AffrayPhraseSyntax syntax)
{
  static AffrayPattern bare_number = { "^" TIMES "?" COUNT TIMES "?\\.?$" };
  AffrayPhrase *self = g_new0 (AffrayPhrase, 1);
  const char *p = text;

  self->name = g_string_new (nullptr);
  self->count = consume_leading_count (&p, syntax);
  self->has_leading_count = self->count != nullptr;
  self->details = g_string_new (nullptr);

  /* "2 hidden goblins" */
  const char *after_flag = p;

  if (affray_starts_with_lowercase (p) && !affray_text_is_flag (p) && self->count != nullptr &&
      affray_keyword_consume (&after_flag, AFFRAY_KEYWORD_LINE) != nullptr && *after_flag == ' ')
    {
      g_string_printf (self->details, " (%.*s)", (int) (after_flag - p), p);
      p = affray_skip_spaces (after_flag);
    }

  if (!consume_quoted_name (self, &p) &&
      (syntax == AFFRAY_PHRASE_NO_COUNT || !affray_pattern_test (&bare_number, p)))
    consume_name (self, &p, syntax);

  char *trailing_count = syntax != AFFRAY_PHRASE_NO_COUNT && self->name->len > 0
                             ? consume_trailing_count (&p)
                             : nullptr;

  self->has_two_counts = self->count != nullptr && trailing_count != nullptr;
  if (trailing_count != nullptr)
    {
      g_free (self->count);
      self->count = trailing_count;
    }
  g_string_prepend (self->details, p);

  return self;
}

void
affray_phrase_free (AffrayPhrase *self)
{
  g_free (self->count);
  g_string_free (self->name, true);
  g_string_free (self->details, true);
  g_free (self);
}

bool
affray_phrase_is_prose (const AffrayPhrase *self)
{
  static AffrayPattern sentence_end = { "(?-i) \\p{Ll}\\S* (?:\\S+ )?\\S+[.!?]$" };
  static AffrayPattern lowercase_word = { "(?-i) \\p{Ll}" };
  const char *name = self->name->str;
  guint word_count = count_words (name);

  return !self->is_quoted && word_count >= 3 && affray_pattern_test (&lowercase_word, name) &&
         (word_count > MAX_NAME_WORDS || affray_pattern_test (&sentence_end, name) ||
          (affray_keyword_search (&name, AFFRAY_KEYWORD_SENTENCE) != nullptr &&
           affray_keyword_consume (&(const char *){ affray_skip_spaces (name) },
                                   AFFRAY_KEYWORD_EPITHET) == nullptr));
}

bool
affray_phrase_apply (const AffrayPhrase *self, AffrayFields *fields, AffrayRosterReader *reader,
                     const char *text)
{
  static AffrayPattern second_entry = { "(?-i)(?:with \\d+ \\pL| \\d+ \\p{Ll}{3})" };
  static AffrayPattern inner_number = { " \\d+ \\pL" };
  static AffrayPattern unlabeled = { "^(?:[\\s:=([|—–-]*\\d+\\s+\\pL|\\t+(?!\\d))" };
  static AffrayPattern final_period = { "\\pL{3}\\.$" };
  const char *name = self->name->str;
  const char *details = self->details->str;
  AffrayStatistic statistic;

  if (name[0] == '\0')
    return affray_reader_set_error (reader,
                                    self->count != nullptr ||
                                            !affray_statistic_find (details, &statistic)
                                        ? _ ("“%s” has a count but no name.")
                                        : _ ("There is no name to go with “%s”."),
                                    text);
  if (self->has_two_counts ||
      (!self->is_quoted &&
       affray_pattern_test (self->has_leading_count ? &inner_number : &second_entry, name)))
    return affray_reader_set_error (reader, _ ("“%s” has two counts."), text);

  /* In "Goblins (4 total)", the number is probably the count. */
  if (self->count == nullptr && affray_pattern_test (&unlabeled, details) &&
      !(affray_statistic_find (details, &statistic) &&
        strcspn (details, "0123456789") >= (gsize) (statistic.value - details)))
    return affray_reader_set_unlabeled_number_error (reader, text);

  affray_fields_replace (fields, AFFRAY_FIELD_NAME, name);
  if (affray_pattern_test (&final_period, name) && !self->is_quoted)
    fields->values[AFFRAY_FIELD_NAME][self->name->len - 1] = '\0';
  if (self->count != nullptr)
    affray_fields_replace (fields, AFFRAY_FIELD_COUNT, self->count);

  return affray_fields_parse_details (fields, reader, details);
}
