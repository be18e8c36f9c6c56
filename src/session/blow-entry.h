/* The syntax of a typed blow: an optional sign, a number or dice, and an optional hit location, as
 * in "7", "+1D6", "9 left leg", "9 14" or "1D8+1 d20". */

#pragma once

#include "rules/dice.h"
#include "rules/wounds.h"

typedef struct
{
  bool heals; /* it starts with a plus sign */
  AffrayDice dice;
  gsize amount_length;       /* in bytes, of the sign and the dice */
  const char *location_text; /* (not owned): the rest of the text, which may be empty */
} AffrayBlowEntry;

/* @error: %AFFRAY_BATTLE_ERROR, whose message is a sentence for the user */
[[nodiscard]] bool affray_blow_entry_parse (const char *text, AffrayBlowEntry *out, GError **error);

/* Resolves a d20 result, "d20", or the name of a location of @body. Each word of a name may be
 * abbreviated, as in "l leg", and a name may be given by its initials.
 * @d20_roll: the result to use for "d20"
 * @error: %AFFRAY_BATTLE_ERROR, whose message is a sentence for the user
 * Returns: %AFFRAY_HIT_LOCATION_NONE if @error is set */
AffrayHitLocation affray_blow_entry_parse_location (const char *text, AffrayBody body,
                                                    guint d20_roll, GError **error);
