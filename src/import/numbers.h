/* Parses numbers and dice as spreadsheets and books write them. */

#pragma once

#include "rules/dice.h"

/* Spreadsheets write 3 as "3.0", "3,00" or "3E+00". "3.000" could be three thousand. */
bool affray_consume_integer (const char **p, guint min, guint max, guint *number);
/* Leaves @number unchanged on failure. */
bool affray_parse_integer (const char *value, guint min, guint max, guint *number);
/* "12", "-3", "12/15" or "12 of 15".
 * @maximum: (inout): 0 if unknown */
bool affray_parse_fraction (const char *p, int *current, guint *maximum);
/* German books write "2W6". */
bool affray_parse_dice (const char *value, AffrayDice *dice);
