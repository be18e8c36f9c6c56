/* An expression is refused with a valid message, or rolls within its bounds. */

#include "fuzz.h"

#include "model/messages-dice.h"

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  g_autofree char *text = g_utf8_make_valid ((const char *) data, (gssize) size);
  AffrayDice dice;
  AffrayDiceParseResult result = affray_dice_parse (text, &dice);

  if (result.refusal != AFFRAY_DICE_REFUSAL_NONE)
    {
      g_autofree char *message = affray_describe_dice_refusal (text, result);

      g_assert_true (g_utf8_validate (message, -1, nullptr));
    }
  else
    {
      g_autoptr (GRand) generator = g_rand_new_with_seed ((guint32) size);
      int total = affray_dice_roll (&dice, generator);

      g_assert_cmpint (total, >=, affray_dice_get_minimum (&dice));
      g_assert_cmpint (total, <=, affray_dice_get_maximum (&dice));
    }

  return 0;
}
