/* AffrayPhrase: one entry as people write it, split into a count, a name and details, as in
 * "3 Cinder Hounds (AC 4, hp 11 each)". */

#pragma once

#include "import/fields.h"

/* The parsers take quadratic time at worst, so longer text is not passed to them. */
constexpr guint AFFRAY_MAX_PHRASE_BYTES = 8192;

typedef enum
{
  AFFRAY_PHRASE_TYPED,    /* the count can be a word such as "four" or "a" */
  AFFRAY_PHRASE_CELL,     /* it can only be digits or dice */
  AFFRAY_PHRASE_NO_COUNT, /* a number is part of the name */
} AffrayPhraseSyntax;

typedef struct
{
  char *count;      /* (nullable) */
  GString *name;    /* empty if the text starts with details */
  GString *details; /* from the end of the name on */
  bool has_leading_count, has_two_counts;
  bool is_quoted;
} AffrayPhrase;

/* Returns: (transfer full) */
AffrayPhrase *affray_phrase_parse (const char *text, AffrayPhraseSyntax syntax);
void affray_phrase_free (AffrayPhrase *self);

/* Splits a line into its entries, at commas, semicolons, " / " and "and".
 * @is_name_list: whether every part is known to be an entry, as after "Party:"
 * Returns: (transfer full) (nullable) (element-type AffrayPhrase): %NULL after an error */
GPtrArray *affray_phrase_parse_line (AffrayRosterReader *reader, const char *text,
                                     bool is_name_list);

/* Whether the name is too much like a sentence to be a figure's. */
bool affray_phrase_is_prose (const AffrayPhrase *self);
/* Sets the name and the count of @fields, and applies the details.
 * @text: the input, for error messages */
bool affray_phrase_apply (const AffrayPhrase *self, AffrayFields *fields,
                          AffrayRosterReader *reader, const char *text);

/* details.c */

/* Moves the statistics and flags in @text into @fields, and the rest into its notes. */
bool affray_fields_parse_details (AffrayFields *self, AffrayRosterReader *reader, const char *text);
/* Moves any statistics, and any count that @syntax allows, out of the name of @self. */
bool affray_fields_parse_name (AffrayFields *self, AffrayRosterReader *reader,
                               AffrayPhraseSyntax syntax);
/* Returns: %FALSE */
bool affray_reader_set_unlabeled_number_error (AffrayRosterReader *reader, const char *text);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (AffrayPhrase, affray_phrase_free)
