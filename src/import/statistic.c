#include "import/statistic.h"

#include "import/text.h"

#include <string.h>

#define DICE "\\d{0,3}[dw]\\d+(?: ?[-+−–] ?(?:\\d{0,3}[dw])?\\d+){0,20}"

static AffrayPattern spaced_denominator = { " ?/ ?\\d+" };

/* Moves past the label of a numeric field. */
static const AffrayKeyword *
consume_label (const char **text)
{
  const char *p = *text;
  const AffrayKeyword *keyword = affray_keyword_consume (&p, AFFRAY_KEYWORD_FIELD);

  /* "Prisoner Number 6" is a name. */
  if (keyword == nullptr || keyword->value < AFFRAY_FIELD_COUNT ||
      (keyword->value == AFFRAY_FIELD_COUNT && keyword->is_ambiguous))
    return nullptr;

  *text = p;

  return keyword;
}

/* Moves past a number, dice, a fraction or a range. */
static bool
consume_number (const char **text)
{
  static AffrayPattern number = { "[-+−–]?(?:" DICE
                                  "|[\\d½¼⅛]+(?:[.,]\\d{3}\\b|\\.\\d+)?(?:[-+–]\\d+)?)"
                                  "(?:(?:/| of )\\d+){0,100}%?" };

  return (!g_ascii_isalpha (**text) ||
          (g_ascii_tolower (**text) == 'd' && g_ascii_isdigit ((*text)[1]))) &&
         affray_pattern_consume (&number, text, nullptr);
}

/* Moves past ", 7, and 2". */
static void
consume_list_tail (const char **text)
{
  for (;;)
    {
      const char *p = *text + strspn (*text, ", &");
      guint number;

      if (affray_keyword_consume (&p, AFFRAY_KEYWORD_CONJUNCTION))
        p = affray_skip_spaces (p);
      if (p == *text || !affray_consume_digits (&p, &number))
        return;

      const char *next = affray_skip_spaces (p);

      if (strchr (",;&)].", *next) == nullptr &&
          !affray_keyword_consume (&next, AFFRAY_KEYWORD_CONJUNCTION) &&
          !affray_keyword_consume (&next, AFFRAY_KEYWORD_EACH))
        return;
      *text = p;
    }
}

/* Whether the label that ends at @p belongs to the number before it. In "Goblin 7 hp 15 AC" it
 * does, and in "Goblin 2 hp 7 AC 15" it does not: it depends on how the sequence ends. */
static bool
label_follows_number (const char *p)
{
  for (guint i = 0; i < 8; i++)
    {
      guint number;

      p = affray_skip_spaces (p);
      if (*p == ':' || *p == '=')
        return false;
      if (!affray_starts_with_digit (p))
        return true;

      affray_consume_digits (&p, &number);
      if (*p == '%' || (g_ascii_tolower (*p) == 'd' && g_ascii_isdigit (p[1])))
        return true;

      p = affray_skip_spaces (p);
      if (consume_label (&p) == nullptr)
        return affray_starts_with_lowercase (p) && *p != 'x' &&
               !affray_keyword_consume (&p, AFFRAY_KEYWORD_EACH) &&
               !affray_keyword_consume (&p, AFFRAY_KEYWORD_HIDDEN);
    }

  return true;
}

static bool
match_number_first (const char *p, bool allows_spaced_fraction, AffrayStatistic *out)
{
  static AffrayPattern rate = {
    " ?(?:/ ?[rt]|(?:per|a|each|every) (?:round|turn|hour|day)|at the|(?:of )?damage)"
  };

  out->value = p;
  if (affray_starts_with_letter (p) || !consume_number (&p))
    return false;

  if (allows_spaced_fraction)
    affray_pattern_consume (&spaced_denominator, &p, nullptr);

  out->value_end = p;
  out->label = p = affray_skip_spaces (p);
  out->keyword = consume_label (&p);
  out->label_end = out->end = p;
  if (out->keyword == nullptr || out->keyword->value == AFFRAY_FIELD_COUNT ||
      (out->label > out->value_end && !label_follows_number (p)))
    return false;

  /* "Regains 3 hp per round" gives no hit points. */
  if (affray_statistic_is_hit_points (out) && affray_pattern_consume (&rate, &p, nullptr))
    out->keyword = affray_keyword_look_up ("damage", AFFRAY_KEYWORD_FIELD);

  return true;
}

static bool
match_label_first (const char *p, AffrayStatistic *out)
{
  static AffrayPattern hit_dice = { " ?\\( ?" DICE "[^()]{0,20}\\)" };
  static AffrayPattern armor_unit = { "[- ]?(?:points?|pts?)\\b[^,;()\\d]{0,30}(?=$|[,;)])" };
  AffrayStatistic next;

  out->label = p;
  out->keyword = consume_label (&p);
  out->label_end = p;
  if (out->keyword == nullptr)
    return false;

  out->value = p += strspn (p, AFFRAY_SPACES ":=~") + (p[0] == '.' && p[1] == ' ' ? 2 : 0);

  /* In "Dex 12 hp", Dex is a name. */
  if (!affray_statistic_is_hit_points (out) && match_number_first (p, false, &next) &&
      affray_statistic_is_hit_points (&next))
    return false;
  if (!consume_number (&p))
    return false;

  if (affray_statistic_is_hit_points (out))
    {
      /* "hp 9 / 12" is a fraction, and "hp 9 / 13 AC" is not. */
      if (!match_number_first (p + strspn (p, " /"), false, &next))
        affray_pattern_consume (&spaced_denominator, &p, nullptr);
      consume_list_tail (&p);
      affray_pattern_consume (&hit_dice, &p, nullptr);
    }
  if (out->keyword->value == AFFRAY_FIELD_ARMOR)
    affray_pattern_consume (&armor_unit, &p, nullptr);
  out->value_end = out->end = p;

  return true;
}

bool
affray_statistic_match (const char *text, AffrayStatistic *out)
{
  if (!match_label_first (text, out) && !match_number_first (text, true, out))
    return false;

  const char *p = affray_skip_spaces (out->end);

  if (affray_keyword_consume (&p, AFFRAY_KEYWORD_EACH))
    out->end = p + (*p == '.');

  return true;
}

const char *
affray_skip_word (const char *text)
{
  const char *p = text;

  while (g_unichar_isalnum (g_utf8_get_char (p)))
    p = g_utf8_next_char (p);

  return p > text ? p : g_utf8_next_char (text);
}

bool
affray_statistic_find (const char *text, AffrayStatistic *out)
{
  for (const char *p = text; *p != '\0'; p = affray_skip_word (p))
    if (strchr (" ,;:()", *p) == nullptr && affray_statistic_match (p, out))
      return true;

  return false;
}

bool
affray_statistic_is_hit_points (const AffrayStatistic *self)
{
  return self->keyword->value == AFFRAY_FIELD_HIT_POINTS;
}

bool
affray_text_has_hit_points (const char *text)
{
  AffrayStatistic statistic;

  for (const char *p = text; affray_statistic_find (p, &statistic); p = statistic.end)
    if (affray_statistic_is_hit_points (&statistic))
      return true;

  return false;
}
