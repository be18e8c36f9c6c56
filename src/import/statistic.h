/* Recognizes a labeled number within text: "hp 9 each", "AC: 13", "19hp". */

#pragma once

#include "import/keywords.h"

/* It points into the text that was matched. */
typedef struct
{
  const AffrayKeyword *keyword;
  const char *label, *label_end;
  const char *value, *value_end;
  const char *end;
} AffrayStatistic;

/* Whether a statistic starts exactly at @text. */
bool affray_statistic_match (const char *text, AffrayStatistic *out);
/* Finds the first statistic that starts a word of @text. */
bool affray_statistic_find (const char *text, AffrayStatistic *out);
bool affray_statistic_is_hit_points (const AffrayStatistic *self);
bool affray_text_has_hit_points (const char *text);
/* Returns: the next character after the word or number at @text, or else after its first */
const char *affray_skip_word (const char *text);
