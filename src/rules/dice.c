#include "rules/dice.h"

#include <stdlib.h>
#include <string.h>

static const char *
skip_spaces (const char *cursor)
{
  while (g_unichar_isspace (g_utf8_get_char (cursor)))
    cursor = g_utf8_next_char (cursor);

  return cursor;
}

/* Advances @cursor past @token, compared without case, if that is next. */
static bool
consume_token (const char **cursor, const char *token)
{
  if (g_ascii_strncasecmp (*cursor, token, strlen (token)) != 0)
    return false;

  *cursor += strlen (token);
  return true;
}

/* Saturates above every limit, and leaves @out unchanged if no digit is next. */
static bool
consume_number (const char **cursor, guint *out)
{
  if (!g_ascii_isdigit (**cursor))
    return false;

  for (*out = 0; g_ascii_isdigit (**cursor); ++*cursor)
    *out = MIN (*out * 10 + (guint) g_ascii_digit_value (**cursor), AFFRAY_DICE_MAX_CONSTANT + 1);

  return true;
}

static AffrayDiceRefusal
consume_term (const char **cursor, guint *dice_count, AffrayDiceTerm *term)
{
  bool has_count = consume_number (cursor, &term->count);

  if (!consume_token (cursor, "d"))
    return !has_count                               ? AFFRAY_DICE_REFUSAL_TERM_EXPECTED
           : term->count > AFFRAY_DICE_MAX_CONSTANT ? AFFRAY_DICE_REFUSAL_CONSTANT_OUT_OF_RANGE
                                                    : AFFRAY_DICE_REFUSAL_NONE;

  if (consume_token (cursor, "%"))
    term->sides = 100;
  else if (!consume_number (cursor, &term->sides))
    return has_count ? AFFRAY_DICE_REFUSAL_SIDES_EXPECTED : AFFRAY_DICE_REFUSAL_TERM_EXPECTED;

  term->keep_count = term->count;
  term->keep_lowest = consume_token (cursor, "kl");
  if ((term->keep_lowest || consume_token (cursor, "kh")) &&
      !consume_number (cursor, &term->keep_count))
    term->keep_count = 1;

  *dice_count += term->count;
  if (term->count == 0 || *dice_count > AFFRAY_DICE_MAX_COUNT)
    return AFFRAY_DICE_REFUSAL_COUNT_OUT_OF_RANGE;
  if (term->sides == 0 || term->sides > AFFRAY_DICE_MAX_SIDES)
    return AFFRAY_DICE_REFUSAL_SIDES_OUT_OF_RANGE;
  if (term->keep_count == 0 || term->keep_count > term->count)
    return AFFRAY_DICE_REFUSAL_KEEP_OUT_OF_RANGE;

  return AFFRAY_DICE_REFUSAL_NONE;
}

gsize
affray_dice_match_minus (const char *text)
{
  gunichar character = g_utf8_get_char (text);

  return character == U'-' || character == U'−' || character == U'–'
             ? (gsize) (g_utf8_next_char (text) - text)
             : 0;
}

AffrayDiceParseResult
affray_dice_parse_prefix (const char *text, AffrayDice *out)
{
  const char *cursor = text;
  guint dice_count = 0;
  bool negative = false;

  for (out->n_terms = 0;;)
    {
      const char *start = cursor = skip_spaces (cursor);
      AffrayDiceTerm term = { .count = 1, .negative = negative };
      AffrayDiceRefusal refusal = consume_term (&cursor, &dice_count, &term);
      const char *sign = skip_spaces (cursor);

      if (refusal == AFFRAY_DICE_REFUSAL_NONE && out->n_terms == AFFRAY_DICE_MAX_TERMS)
        refusal = AFFRAY_DICE_REFUSAL_TOO_MANY_TERMS;
      if (refusal != AFFRAY_DICE_REFUSAL_NONE)
        return (AffrayDiceParseResult){ refusal, (gsize) (start - text) };

      out->terms[out->n_terms++] = term;
      negative = affray_dice_match_minus (sign) > 0;
      if (!negative && *sign != '+')
        return (AffrayDiceParseResult){ AFFRAY_DICE_REFUSAL_NONE, (gsize) (cursor - text) };

      cursor = g_utf8_next_char (sign);
    }
}

AffrayDiceParseResult
affray_dice_parse (const char *text, AffrayDice *out)
{
  AffrayDiceParseResult result = affray_dice_parse_prefix (text, out);
  const char *rest = skip_spaces (text + result.offset);

  if (result.refusal == AFFRAY_DICE_REFUSAL_NONE && *rest != '\0')
    return (AffrayDiceParseResult){ AFFRAY_DICE_REFUSAL_OPERATOR_EXPECTED, (gsize) (rest - text) };

  return result;
}

bool
affray_dice_is_constant (const AffrayDice *self)
{
  for (guint i = 0; i < self->n_terms; i++)
    if (self->terms[i].sides > 0)
      return false;

  return true;
}

static int
get_bound (const AffrayDice *self, bool maximum)
{
  int total = 0;

  for (const AffrayDiceTerm *term = self->terms; term < self->terms + self->n_terms; term++)
    {
      guint face = maximum != term->negative ? term->sides : 1;
      int value = (int) (term->sides == 0 ? term->count : term->keep_count * face);

      total += term->negative ? -value : value;
    }

  return total;
}

int
affray_dice_get_minimum (const AffrayDice *self)
{
  return get_bound (self, false);
}

int
affray_dice_get_maximum (const AffrayDice *self)
{
  return get_bound (self, true);
}

static int
compare_ints (const void *a, const void *b)
{
  return *(const int *) a - *(const int *) b;
}

static int
roll_term (const AffrayDiceTerm *term, GRand *generator)
{
  int faces[AFFRAY_DICE_MAX_COUNT] = {};
  guint first_kept = term->keep_lowest ? 0 : term->count - term->keep_count;
  int total = 0;

  if (term->sides == 0)
    return (int) term->count;

  for (guint i = 0; i < term->count; i++)
    faces[i] = g_rand_int_range (generator, 1, (int) term->sides + 1);
  qsort (faces, term->count, sizeof faces[0], compare_ints);

  for (guint i = 0; i < term->keep_count; i++)
    total += faces[first_kept + i];

  return total;
}

int
affray_dice_roll (const AffrayDice *self, GRand *generator)
{
  int total = 0;

  for (const AffrayDiceTerm *term = self->terms; term < self->terms + self->n_terms; term++)
    total += (term->negative ? -1 : 1) * roll_term (term, generator);

  return total;
}

AffraySuccessLevel
affray_dice_get_success_level (int chance, int roll)
{
  if (roll <= 95)
    {
      if (roll <= MAX (1, (chance + 10) / 20))
        return AFFRAY_SUCCESS_LEVEL_CRITICAL;
      if (roll <= MAX (1, (chance + 2) / 5))
        return AFFRAY_SUCCESS_LEVEL_SPECIAL;
      if (roll <= MAX (5, chance))
        return AFFRAY_SUCCESS_LEVEL_SUCCESS;
    }

  return roll >= 101 - MAX (1, (110 - chance) / 20) ? AFFRAY_SUCCESS_LEVEL_FUMBLE
                                                    : AFFRAY_SUCCESS_LEVEL_FAILURE;
}
