/* The syntax of a typed condition, its completions, and the commands that add and remove one. */

#pragma once

#include "session/session.h"

constexpr guint AFFRAY_MAX_CONDITION_ROUNDS = 9999;

typedef struct
{
  char *name;        /* (owned) */
  guint round_count; /* including the current round; 0 for no end */
} AffrayConditionEntry;

void affray_condition_entry_clear (AffrayConditionEntry *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (AffrayConditionEntry, affray_condition_entry_clear)

/* Parses a name with an optional duration: "Befuddled 2 rounds" or "Befuddled 2r". A number without
 * a unit is part of the name. @out is filled in even if the entry is refused.
 * @error: %AFFRAY_BATTLE_ERROR, whose message is a sentence for the user */
[[nodiscard]] bool affray_condition_entry_parse (const char *text, AffrayConditionEntry *out,
                                                 GError **error);
/* Returns: (transfer full): a sentence that says when @self ends, if it is added in @round */
char *affray_condition_entry_describe (const AffrayConditionEntry *self, guint round);

/* Lists the names that have a word starting with @prefix: those that were public in this battle,
 * most recent first, then the built-in ones.
 * Returns: (transfer full): at most @limit names */
GStrv affray_session_complete_condition (AffraySession *self, const char *prefix, guint limit);

/* Each is one undo step. A role other than the game master's neither adds nor removes a secret
 * condition.
 * @error: %AFFRAY_BATTLE_ERROR, whose message is a sentence for the user */
[[nodiscard]] bool affray_session_add_condition (AffraySession *self, AffrayRole role,
                                                 const AffrayFigureList *figures, const char *text,
                                                 bool secret, GError **error);
[[nodiscard]] bool affray_session_remove_condition (AffraySession *self, AffrayRole role,
                                                    const AffrayFigureList *figures,
                                                    const char *name, GError **error);
