/* Prepares user-supplied text for labels and sentences. */

#pragma once

#include <glib.h>

#define LEFT_TO_RIGHT_MARK "\u200e"
#define RIGHT_TO_LEFT_MARK "\u200f"

/* Returns: (transfer full): @text on one line, cut short with "…" after @length characters */
char *affray_text_shorten (const char *text, guint length);

/* Returns: (transfer full): the letters and digits of @text, without case or accents, to compare */
char *affray_text_fold (const char *text);

/* The byte length of @name without a trailing " 12". */
gsize affray_name_get_stem_length (const char *name);

/* Appends " · " unless @text is empty. Returns: (transfer none): @text */
GString *affray_text_append_separator (GString *text);

/* Whether the first letter of @text is of a script that is written from the right. */
bool affray_text_is_right_to_left (const char *text);

/* @first: (transfer full) (nullable)
 * @second: (transfer full) (nullable)
 * Returns: (transfer full) */
char *affray_text_join_sentences (char *first, char *second);
