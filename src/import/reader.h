/* AffrayRosterReader: the state that the readers of all kinds of input share. */

#pragma once

#include "import/roster.h"

/* The side and line of a figure, as far as the input specifies them. */
typedef struct
{
  AffraySideId side;
  AffrayLocation line;
  bool has_line;
} AffrayPlacement;

typedef struct
{
  AffrayRoster *roster;
  AffrayRosterOptions options;
  AffrayPlacement placement; /* set by the preceding headings */
  guint heading_count;
  const char *sheet_name; /* (nullable) */
  guint row;              /* from 1 */
  guint figure_count;
  gsize free_text_size;
  double size;        /* of the figures so far, as a fraction of the limit */
  guint unused_count; /* including those that the roster does not list */
  bool has_rolled_dice;
  GError **error;
} AffrayRosterReader;

/* Returns: (transfer full): an empty roster */
AffrayRoster *affray_roster_new (void);

/* Each sets the error, with the current row, and returns %FALSE.
 * @format: takes an excerpt of @text as its one "%s", if it has one */
bool affray_reader_set_error (AffrayRosterReader *self, const char *format, const char *text);
bool affray_reader_set_limit_error (AffrayRosterReader *self, const char *format, guint limit);
/* The same for a @message about the whole input. */
bool affray_reader_refuse_input (AffrayRosterReader *self, const char *message);

/* Appends a sentence, with the current row, to the roster's `unused`. */
void affray_reader_report (AffrayRosterReader *self, const char *format, const char *text);
/* @sentence: (transfer full): about the whole input */
void affray_reader_report_sentence (AffrayRosterReader *self, char *sentence);
/* Reports that @text was not used. */
void affray_reader_report_unused (AffrayRosterReader *self, const char *text);

/* Adds @text to the amount that was parsed as free text, which costs far more than a cell does.
 * Returns: %FALSE if that exceeds its limit */
bool affray_reader_count_free_text (AffrayRosterReader *self, const char *text);
/* Appends a copy of @entry to the roster, unless that exceeds a limit. */
bool affray_reader_add_entry (AffrayRosterReader *self, const AffrayRosterEntry *entry);

/* Applies @text if it is a heading such as "Foes", "Party, back line" or "Reserve (round 3)".
 * @is_marked: whether @text is formatted as a heading, and so cannot be a name */
bool affray_reader_apply_heading (AffrayRosterReader *self, const char *text, bool is_marked);
/* Applies a marked heading of any other wording, if it names a reserve, an ambush or a later wave.
 * @is_title: whether it can be the title of the whole roster, which hides nobody */
bool affray_reader_apply_reserve_heading (AffrayRosterReader *self, const char *text,
                                          bool is_title);

/* The readers. Text is valid UTF-8, with only "\n" between its lines. */

/* list.c: entries, stat blocks and Markdown tables */
bool affray_read_list (AffrayRosterReader *reader, const char *text);
/* workbook.c: .xlsx and .ods */
bool affray_read_workbook (AffrayRosterReader *reader, GBytes *bytes);
/* obsidian.c: only the blocks of a note, if affray_text_has_blocks() */
bool affray_read_blocks (AffrayRosterReader *reader, const char *text);
bool affray_text_has_blocks (const char *text);
/* detect.c: text of any kind */
bool affray_read_text (AffrayRosterReader *reader, const char *text);
