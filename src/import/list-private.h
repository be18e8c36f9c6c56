/* The state of the list reader, for list.c and list-*.c only. */

#pragma once

#include "import/lines.h"
#include "import/phrase.h"

/* How much is known about the pending entry, to which the next lines can add. */
typedef enum
{
  PENDING_HEADING, /* it is a figure only if a stat block follows */
  PENDING_ENTRY,
  PENDING_SHORT_BLOCK, /* lines such as "HP: 59" followed */
  PENDING_FULL_BLOCK,  /* a printed stat block, with traits and actions */
} PendingKind;

typedef struct
{
  AffrayRosterReader *reader;
  GArray *lines; /* (element-type AffrayListLine): those that are not blank */
  guint index;
  AffrayFields *pending; /* (nullable) */
  const AffrayListLine *pending_line;
  PendingKind pending_kind;
  bool is_pending_heading;
  guint no_table_until_row;
  bool is_prose;      /* the text is an adventure or a note, more than a list */
  bool is_below_side; /* the last heading was a side or a line */
  bool is_in_topic;   /* below a heading such as "Treasure" */
} AffrayListReader;

typedef enum
{
  LINE_FAILED,
  LINE_READ,
  LINE_OTHER, /* it is of another kind */
} LineResult;

static inline LineResult
to_result (bool succeeded)
{
  return succeeded ? LINE_READ : LINE_FAILED;
}

static inline const AffrayListLine *
peek_line (const AffrayListReader *self, guint offset)
{
  return self->index + offset < self->lines->len
             ? &g_array_index (self->lines, AffrayListLine, self->index + offset)
             : nullptr;
}

static inline bool
is_in_block (const AffrayListReader *self)
{
  return self->pending != nullptr && self->pending_kind >= PENDING_SHORT_BLOCK;
}

static inline void
extend_block (AffrayListReader *self, PendingKind kind)
{
  self->pending_kind = MAX (self->pending_kind, kind);
}

/* list-entries.c */

/* Adds the pending entry to the roster, unless it was only a title or prose. */
bool affray_list_flush_pending (AffrayListReader *self);
/* Flushes the pending entry, and replaces it with @phrase.
 * @text: the input, for error messages */
bool affray_list_start_entry (AffrayListReader *self, const AffrayPhrase *phrase, const char *text);
/* Text that is no entry belongs to the stat block that it is in, if any. */
bool affray_list_skip_text (AffrayListReader *self, const char *text);
/* Reads each entry of @text, which can have further headings, as in "Party: Ann, Bob; Foes: 3
 * Broo". */
bool affray_list_read_entries (AffrayListReader *self, const char *text, bool is_name_list);

/* list-stat-block.c */

bool affray_line_has_statistics (const AffrayListLine *line);
/* Whether the next lines are statistics, with hit points or a size among the first few. */
bool affray_list_precedes_stat_block (const AffrayListReader *self);
bool affray_list_read_statistics_line (AffrayListReader *self, const char *text);
/* Whether @line, within a stat block, is the next entry and not a trait or an action. */
bool affray_list_ends_block (AffrayListReader *self, const AffrayListLine *line, const char *text);
/* Pathfinder 2 prints "Creature 1" beside or below a name, then traits, then "Perception +5". */
LineResult affray_list_read_pathfinder_header (AffrayListReader *self);
/* Whether @text describes the pending entry: it is a sentence between the name and the statistics,
 * or is indented below an entry that has its hit points. */
bool affray_list_is_description (const AffrayListReader *self, const char *text);

/* list-headings.c */

bool affray_list_read_heading (AffrayListReader *self, const char *text);
/* "Party", "## Foes" or "Reserve: 2 Trolls". */
LineResult affray_list_read_placement_line (AffrayListReader *self, const AffrayListLine *line,
                                            const char *label, const char *value);
/* Any other line with a colon. */
LineResult affray_list_read_labeled_line (AffrayListReader *self, const AffrayListLine *line,
                                          const char *text, const char *label, const char *value);
