/* Finds the ordinary moves with which the game master overrules a refusal. */

#pragma once

#include "rules/rules.h"

constexpr guint AFFRAY_MAX_RULING_MOVES = 4;

/* Moves that are legal in sequence. The last is the refused move with @waive set, and possibly
 * @no_split; those before it disengage or place its figures. It owns no memory. */
typedef struct
{
  guint len; /* 0 if the refusal cannot be overruled */
  AffrayMove moves[AFFRAY_MAX_RULING_MOVES];
} AffrayRuling;

/* Whether @refusal of @move arises only because its figure has already chosen this round. */
bool affray_rules_is_changed_choice (const AffrayPosition *position, const AffrayMove *move,
                                     AffrayRefusal refusal);

/* The ruling that overrules the refusal of @move. It is empty if @move is legal. */
AffrayRuling affray_rules_find_ruling (const AffrayPosition *position, const AffrayMove *move);

/* An engaged figure's refused choice can either replace its opponents or add to them.
 * Returns: whichever ruling affray_rules_find_ruling() does not return, or an empty one */
AffrayRuling affray_rules_find_alternative_ruling (const AffrayPosition *position,
                                                   const AffrayMove *move);
