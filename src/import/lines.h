/* Splits the text of a list into lines, without their Markdown syntax. */

#pragma once

#include "import/reader.h"

typedef struct
{
  const char *source, *source_end; /* in the input */
  char *text;                      /* without its bullet and markup */
  guint row;
  guint indentation;
  bool is_heading, is_comment, has_bullet, follows_blank;
  bool is_title; /* a heading with one "#" */
} AffrayListLine;

/* @text: starts in the current row, and must outlive the result
 * Returns: (transfer full) (nullable) (element-type AffrayListLine): the lines that are not blank,
 * or %NULL if @text exceeds a limit */
GArray *affray_lines_split (AffrayRosterReader *reader, const char *text);
/* Whether @lines are an adventure or a note, more than a list. */
bool affray_lines_are_mostly_prose (const GArray *lines);
