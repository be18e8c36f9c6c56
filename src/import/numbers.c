#include "import/numbers.h"

#include "import/text.h"
#include "model/figure-data.h"

#include <string.h>

bool
affray_consume_integer (const char **p, guint min, guint max, guint *number)
{
  static AffrayPattern scientific = { "(\\d(?:\\.\\d+)?e\\+0\\d)\\b" };
  g_autofree char *text = nullptr;

  *p += strspn (*p, " '+");
  if (strstr (*p, "E+") != nullptr && affray_pattern_consume (&scientific, p, &text))
    {
      double value = g_ascii_strtod (text, nullptr);

      *number = (guint) MIN (value, G_MAXINT);
      return *number == value && *number >= min && *number <= max;
    }

  if (!affray_consume_digits (p, number))
    return false;

  if ((**p == '.' || **p == ',') && (*p)[1] == '0')
    *p += 2 + ((*p)[2] == '0');
  *p = affray_skip_spaces (*p);

  return *number >= min && *number <= max;
}

bool
affray_parse_integer (const char *value, guint min, guint max, guint *number)
{
  guint parsed;

  if (!affray_consume_integer (&value, min, max, &parsed) || *value != '\0')
    return false;

  *number = parsed;

  return true;
}

bool
affray_parse_fraction (const char *p, int *current, guint *maximum)
{
  gsize sign_length = affray_dice_match_minus (p);
  guint new_maximum = *maximum;
  guint number;

  p += sign_length;
  if (!affray_consume_integer (&p, 0, AFFRAY_MAX_HIT_POINTS, &number))
    return false;

  gsize separator_length = *p == '/' ? 1 : g_str_has_prefix (p, "of ") ? 3 : 0;

  if (*p != '\0' &&
      (separator_length == 0 ||
       !affray_parse_integer (p + separator_length, 1, AFFRAY_MAX_HIT_POINTS, &new_maximum)))
    return false;
  if (sign_length == 0 && new_maximum == 0)
    new_maximum = number;
  if (new_maximum == 0 || (sign_length == 0 && number > new_maximum))
    return false;

  *current = sign_length > 0 ? -(int) number : (int) number;
  *maximum = new_maximum;

  return true;
}

bool
affray_parse_dice (const char *value, AffrayDice *dice)
{
  g_autofree char *text = g_strdelimit (g_strdup (value), "wW", 'd');

  return affray_dice_parse (text, dice).refusal == AFFRAY_DICE_REFUSAL_NONE &&
         !affray_dice_is_constant (dice);
}
