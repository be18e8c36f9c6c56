/* The dice and percentages in a figure's notes, which the game master can roll. */

#pragma once

#include <glib.h>

typedef struct
{
  gsize start, end; /* byte offsets in the notes */
  int chance;       /* in percent, or -1 for dice */
} AffrayNoteRoll;

/* Finds the first roll in @notes that starts at or after the byte @offset, which must not be inside
 * a word. */
bool affray_note_roll_find (const char *notes, gsize offset, AffrayNoteRoll *out);
/* Returns: (transfer full): "1D8+1" or "55%" */
char *affray_note_roll_dup_text (const AffrayNoteRoll *self, const char *notes);
/* Returns: the total of a new roll; for a percentage, of D100 */
int affray_note_roll_roll_dice (const AffrayNoteRoll *self, const char *notes, GRand *generator);
/* Returns: (transfer full): "7", or for a percentage "23, success" */
char *affray_note_roll_describe_total (const AffrayNoteRoll *self, int total);
