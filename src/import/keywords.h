/* The words that mean something in a roster, in English and in the user's language. */

#pragma once

#include <glib.h>

/* What a column header, a key or a label stands for. */
typedef enum
{
  AFFRAY_FIELD_NAME,
  AFFRAY_FIELD_SIDE,
  AFFRAY_FIELD_LINE,
  AFFRAY_FIELD_HIDDEN,
  AFFRAY_FIELD_VISIBLE,
  AFFRAY_FIELD_SIZE,
  AFFRAY_FIELD_COLOR,
  AFFRAY_FIELD_EMBLEM,
  AFFRAY_FIELD_PORTRAIT,
  AFFRAY_FIELD_BODY,
  AFFRAY_FIELD_LOCATIONS,
  AFFRAY_FIELD_CONDITIONS,
  AFFRAY_FIELD_SECRET_CONDITIONS,
  AFFRAY_FIELD_COUNTERS,
  AFFRAY_FIELD_NOTES,
  AFFRAY_FIELD_PLAYER,   /* who plays the figure */
  AFFRAY_FIELD_CATEGORY, /* a side, a line, or any other text */
  /* The fields from here on are numeric: their labels are recognized within a line of text. */
  AFFRAY_FIELD_COUNT,
  AFFRAY_FIELD_HIT_POINTS,
  AFFRAY_FIELD_MAX_HIT_POINTS,
  AFFRAY_FIELD_STRIKE_RANK,
  AFFRAY_FIELD_MAX_OPPONENTS,
  AFFRAY_FIELD_ARMOR,
  AFFRAY_FIELD_COUNTER, /* one counter, which is named after its label */
  /* These go into the notes. */
  AFFRAY_FIELD_ARMOR_CLASS,
  AFFRAY_FIELD_D20_STATISTIC, /* only games with an armor class have it */
  AFFRAY_FIELD_STATISTIC,
  AFFRAY_N_FIELDS
} AffrayField;

typedef enum
{
  AFFRAY_KEYWORD_FIELD,       /* its value is an AffrayField */
  AFFRAY_KEYWORD_SIDE,        /* an AffraySideId */
  AFFRAY_KEYWORD_LINE,        /* an AffrayLocation */
  AFFRAY_KEYWORD_SIZE,        /* an AffraySize */
  AFFRAY_KEYWORD_BOOLEAN,     /* a bool */
  AFFRAY_KEYWORD_NUMBER,      /* the number, or 0 for a word such as "several" */
  AFFRAY_KEYWORD_HIDDEN,      /* says that a figure is hidden */
  AFFRAY_KEYWORD_AMBUSH,      /* in a heading: what follows are hidden foes */
  AFFRAY_KEYWORD_WAVE,        /* in a heading: what follows is hidden, unless its number is 1 */
  AFFRAY_KEYWORD_TITLE,       /* starts the title of a group of entries */
  AFFRAY_KEYWORD_TOPIC,       /* the heading of text that lists no figures */
  AFFRAY_KEYWORD_SECTION,     /* a heading within a stat block */
  AFFRAY_KEYWORD_TOTAL,       /* the label of a row of sums */
  AFFRAY_KEYWORD_CONJUNCTION, /* separates two entries */
  AFFRAY_KEYWORD_EACH,        /* follows a statistic that is for every copy */
  AFFRAY_KEYWORD_EPITHET,     /* after a comma, continues a name */
  AFFRAY_KEYWORD_DESCRIPTION, /* after a comma, starts a description */
  AFFRAY_KEYWORD_SENTENCE,    /* occurs in sentences and not in names */
} AffrayKeywordKind;

typedef struct
{
  AffrayKeywordKind kind;
  guint value;
  bool is_ambiguous; /* such as "Monster": it is a keyword only in some contexts */
  const char *spellings;
} AffrayKeyword;

/* Finds the keyword that is all of @text. Letter case, spaces and punctuation do not count.
 * Returns: (nullable): static */
const AffrayKeyword *affray_keyword_look_up (const char *text, AffrayKeywordKind kind);
/* Finds the longest keyword of whole words at the start of *@text, and moves it past them.
 * Returns: (nullable): static */
const AffrayKeyword *affray_keyword_consume (const char **text, AffrayKeywordKind kind);
/* Finds the first keyword anywhere in *@text, and moves it past that keyword.
 * Returns: (nullable): static */
const AffrayKeyword *affray_keyword_search (const char **text, AffrayKeywordKind kind);
