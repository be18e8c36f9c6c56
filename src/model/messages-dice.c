#include "config.h"

#include "model/messages-dice.h"

#include "model/text.h"

#include <glib/gi18n.h>

char *
affray_describe_dice_refusal (const char *text, AffrayDiceParseResult result)
{
  g_autofree char *excerpt = affray_text_shorten (text + result.offset, 20);

  switch (result.refusal)
    {
    case AFFRAY_DICE_REFUSAL_TERM_EXPECTED:
      if (*excerpt == '\0')
        return g_strdup (_ ("A number or dice, such as 7 or 1D8, must come next."));
      return g_strdup_printf (_ ("“%s” is not a number or dice, such as 7 or 1D8."), excerpt);
    case AFFRAY_DICE_REFUSAL_OPERATOR_EXPECTED:
      return g_strdup_printf (_ ("“%s” cannot follow: dice and numbers are joined with + or −."),
                              excerpt);
    case AFFRAY_DICE_REFUSAL_SIDES_EXPECTED:
      return g_strdup_printf (_ ("“%s” needs a number of sides after the D."), excerpt);
    case AFFRAY_DICE_REFUSAL_COUNT_OUT_OF_RANGE:
      return g_strdup_printf (_ ("A roll has from 1 to %u dice."), AFFRAY_DICE_MAX_COUNT);
    case AFFRAY_DICE_REFUSAL_SIDES_OUT_OF_RANGE:
      return g_strdup_printf (_ ("A die has from 1 to %u sides."), AFFRAY_DICE_MAX_SIDES);
    case AFFRAY_DICE_REFUSAL_KEEP_OUT_OF_RANGE:
      return g_strdup_printf (_ ("“%s” must keep at least one die, and no more than it rolls."),
                              excerpt);
    case AFFRAY_DICE_REFUSAL_CONSTANT_OUT_OF_RANGE:
      return g_strdup_printf (_ ("A number can be at most %u."), AFFRAY_DICE_MAX_CONSTANT);
    case AFFRAY_DICE_REFUSAL_TOO_MANY_TERMS:
      return g_strdup_printf (_ ("A sum has at most %u parts."), AFFRAY_DICE_MAX_TERMS);
    case AFFRAY_DICE_REFUSAL_NONE:
    default:
      g_return_val_if_reached (nullptr);
    }
}

const char *
affray_success_level_get_label (AffraySuccessLevel level)
{
  static const char *const labels[] = {
    [AFFRAY_SUCCESS_LEVEL_CRITICAL] = NC_ ("level of success", "critical success"),
    [AFFRAY_SUCCESS_LEVEL_SPECIAL] = NC_ ("level of success", "special success"),
    [AFFRAY_SUCCESS_LEVEL_SUCCESS] = NC_ ("level of success", "success"),
    [AFFRAY_SUCCESS_LEVEL_FAILURE] = NC_ ("level of success", "failure"),
    [AFFRAY_SUCCESS_LEVEL_FUMBLE] = NC_ ("level of success", "fumble"),
  };

  return g_dpgettext2 (nullptr, "level of success", labels[level]);
}
