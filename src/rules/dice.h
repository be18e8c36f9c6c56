/* Dice expressions such as "1D8+1+1D4", and RuneQuest's percentile rolls. */

#pragma once

#include <glib.h>

constexpr guint AFFRAY_DICE_MAX_TERMS = 20;
constexpr guint AFFRAY_DICE_MAX_COUNT = 100; /* dice in a whole expression */
constexpr guint AFFRAY_DICE_MAX_SIDES = 1000;
constexpr guint AFFRAY_DICE_MAX_CONSTANT = 99999;

/* `NdS`, `NdSkhK` or `NdSklK`; or, if @sides is 0, the constant @count. */
typedef struct
{
  guint count;
  guint sides;
  guint keep_count; /* @count, unless the term has `kh` or `kl` */
  bool keep_lowest;
  bool negative;
} AffrayDiceTerm;

/* A parsed expression. It is a plain value that owns nothing. */
typedef struct
{
  AffrayDiceTerm terms[AFFRAY_DICE_MAX_TERMS];
  guint n_terms;
} AffrayDice;

typedef enum
{
  AFFRAY_DICE_REFUSAL_NONE,
  AFFRAY_DICE_REFUSAL_TERM_EXPECTED,     /* "", "1d6+", "x" */
  AFFRAY_DICE_REFUSAL_OPERATOR_EXPECTED, /* "1d6*2", "1d6 1d4" */
  AFFRAY_DICE_REFUSAL_SIDES_EXPECTED,    /* "2d" */
  AFFRAY_DICE_REFUSAL_COUNT_OUT_OF_RANGE,
  AFFRAY_DICE_REFUSAL_SIDES_OUT_OF_RANGE,
  AFFRAY_DICE_REFUSAL_KEEP_OUT_OF_RANGE,
  AFFRAY_DICE_REFUSAL_CONSTANT_OUT_OF_RANGE,
  AFFRAY_DICE_REFUSAL_TOO_MANY_TERMS,
} AffrayDiceRefusal;

/* affray_describe_dice_refusal() in model/messages-dice.h turns a refusal into a sentence. */
typedef struct
{
  AffrayDiceRefusal refusal;
  gsize offset; /* in bytes: where the refused text starts, or else where the expression ends */
} AffrayDiceParseResult;

/* Parses all of the UTF-8 @text: terms joined by plus or minus signs, in either letter case, with
 * optional spaces around the signs. `d6` is `1d6`, `d%` is `1d100`, and `kh` is `kh1`. */
[[nodiscard]] AffrayDiceParseResult affray_dice_parse (const char *text, AffrayDice *out);
/* Like affray_dice_parse(), but stops after the first term that no sign follows. */
[[nodiscard]] AffrayDiceParseResult affray_dice_parse_prefix (const char *text, AffrayDice *out);
/* Returns: the byte length of the hyphen, minus sign or en dash that starts @text, or 0 */
gsize affray_dice_match_minus (const char *text);

/* Whether @self has no dice, as in "7" or "7+2". */
bool affray_dice_is_constant (const AffrayDice *self);
int affray_dice_get_minimum (const AffrayDice *self);
int affray_dice_get_maximum (const AffrayDice *self);
/* Returns: the total, which is negative if the subtracted terms exceed the others */
int affray_dice_roll (const AffrayDice *self, GRand *generator);

typedef enum
{
  AFFRAY_SUCCESS_LEVEL_CRITICAL,
  AFFRAY_SUCCESS_LEVEL_SPECIAL,
  AFFRAY_SUCCESS_LEVEL_SUCCESS,
  AFFRAY_SUCCESS_LEVEL_FAILURE,
  AFFRAY_SUCCESS_LEVEL_FUMBLE,
} AffraySuccessLevel;

/* @chance: in percent; it may exceed 100
 * @roll: 1 to 100 */
AffraySuccessLevel affray_dice_get_success_level (int chance, int roll);
