/* AffrayCompletion: offers the library's creatures under an entry for figures. It shows secrets, so
 * attach it only to the game master's entries.
 *
 * Up and Down select a creature, Tab accepts it or else the first, and Escape dismisses the list.
 * Typing selects nothing, because a prefix such as "Rat" of "Rattlesnake" can be a complete name.
 */

#pragma once

#include <gtk/gtk.h>

#define AFFRAY_TYPE_COMPLETION (affray_completion_get_type ())
G_DECLARE_FINAL_TYPE (AffrayCompletion, affray_completion, AFFRAY, COMPLETION, GtkPopover)

/* Returns: (transfer none): a child of @entry */
AffrayCompletion *affray_completion_attach (GtkEntry *entry);
/* Puts any selected creature in the entry. Call it before reading the entry. */
void affray_completion_accept (AffrayCompletion *self);
