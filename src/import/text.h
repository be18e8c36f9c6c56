/* Text functions that the roster readers share. All text is valid UTF-8. */

#pragma once

#include <glib.h>

#define AFFRAY_SPACES " \t"

/* A regular expression in a static variable. It is compiled on first use, and ignores case. */
typedef struct
{
  const char *source;
  GRegex *regex;
} AffrayPattern;

bool affray_pattern_test (AffrayPattern *self, const char *text);
/* Matches a few hundred bytes at most at the start of *@text, and on success moves it past the
 * match.
 * @group: (out) (optional) (transfer full): the first capture group */
bool affray_pattern_consume (AffrayPattern *self, const char **text, char **group);
/* Returns: (transfer full) (nullable): the first match, followed by each of its capture groups */
GStrv affray_pattern_find (AffrayPattern *self, const char *text);

/* Returns: the end of the longest prefix of whole characters that has at most @max_length bytes */
const char *affray_find_prefix_end (const char *text, gsize max_length);
const char *affray_skip_spaces (const char *text);
bool affray_starts_with_letter (const char *text);
bool affray_starts_with_digit (const char *text);
bool affray_starts_with_lowercase (const char *text);
/* Reads digits of any script, and moves @text past them. A huge number reads as %G_MAXINT. */
bool affray_consume_digits (const char **text, guint *number);
/* Returns: the first character after the bracket group that starts at @text, or the terminator */
const char *affray_skip_brackets (const char *text);

/* Strips Unicode whitespace at both ends, and replaces inner whitespace other than tabs with ASCII
 * spaces.
 * Returns: (transfer full) */
char *affray_normalize_spaces (const char *text, gsize length);
/* Removes Markdown emphasis, code spans, images and escapes, and replaces links by their text.
 * Returns: (transfer full) */
char *affray_strip_markdown (const char *text);
/* Puts @text on one line, with no Markdown, control characters or terminal color codes.
 * Returns: (transfer full) */
char *affray_make_plain_line (const char *text);
/* Returns: the offset of the "---" that closes the YAML front matter of @text, or 0 if it has none
 */
gsize affray_measure_front_matter (const char *text);
