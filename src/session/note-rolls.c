#include "session/note-rolls.h"

#include "model/messages-dice.h"

#include <stdlib.h>
#include <string.h>

constexpr gsize MAX_CHANCE_DIGITS = 3;

static bool
is_word_character (const char *text)
{
  return g_unichar_isalnum (g_utf8_get_char (text));
}

/* Returns: the byte length of the percentage that starts @text, or 0 */
static gsize
match_percentage (const char *text)
{
  gsize digit_count = strspn (text, "0123456789");
  const char *end = text + digit_count;

  if (g_unichar_type (g_utf8_get_char (end)) == G_UNICODE_SPACE_SEPARATOR)
    end = g_utf8_next_char (end);

  return digit_count > 0 && digit_count <= MAX_CHANCE_DIGITS && *end == '%'
             ? (gsize) (end + 1 - text)
             : 0;
}

/* Returns: the byte length of the dice that start @text, or 0 */
static gsize
match_dice (const char *text)
{
  AffrayDice dice;
  AffrayDiceParseResult result = affray_dice_parse_prefix (text, &dice);
  gsize length = result.offset;

  if (result.refusal != AFFRAY_DICE_REFUSAL_NONE)
    {
      /* In "1D8+1 - impales", the expression ends before the last sign. */
      if (result.refusal != AFFRAY_DICE_REFUSAL_TERM_EXPECTED || dice.n_terms == 0)
        return 0;
      while (!g_ascii_isalnum (text[length - 1]) && text[length - 1] != '%')
        length--;
    }

  /* "1D8 - 55%" or a list item on the next line would otherwise be read as a subtraction. */
  for (gsize i = 0; i < length; i++)
    if (text[i] == '\n' || (text[length] == '%' && text[i] == ' '))
      {
        g_autofree char *prefix = g_strndup (text, i);

        return match_dice (prefix);
      }

  return affray_dice_is_constant (&dice) || is_word_character (text + length) ? 0 : length;
}

bool
affray_note_roll_find (const char *notes, gsize offset, AffrayNoteRoll *out)
{
  bool is_in_word = false;

  for (const char *cursor = notes + offset; *cursor != '\0'; cursor = g_utf8_next_char (cursor))
    {
      if (!is_in_word && is_word_character (cursor))
        {
          gsize start = (gsize) (cursor - notes);
          gsize percentage_length = match_percentage (cursor);

          *out = percentage_length > 0 ? (AffrayNoteRoll){ start, start + percentage_length,
                                                           (int) strtol (cursor, nullptr, 10) }
                                       : (AffrayNoteRoll){ start, start + match_dice (cursor), -1 };
          if (out->end > start)
            return true;
        }

      /* The fraction of "2.5%" is not a roll. */
      is_in_word = is_word_character (cursor) ||
                   (is_in_word && *cursor == '.' && g_ascii_isdigit (cursor[-1]));
    }

  return false;
}

char *
affray_note_roll_dup_text (const AffrayNoteRoll *self, const char *notes)
{
  return g_strndup (notes + self->start, self->end - self->start);
}

int
affray_note_roll_roll_dice (const AffrayNoteRoll *self, const char *notes, GRand *generator)
{
  g_autofree char *text = affray_note_roll_dup_text (self, notes);
  AffrayDice dice;

  if (affray_dice_parse (self->chance >= 0 ? "d%" : text, &dice).refusal !=
      AFFRAY_DICE_REFUSAL_NONE)
    g_return_val_if_reached (0);

  return affray_dice_roll (&dice, generator);
}

char *
affray_note_roll_describe_total (const AffrayNoteRoll *self, int total)
{
  if (self->chance < 0)
    return g_strdup_printf ("%d", total);

  return g_strdup_printf (
      "%d, %s", total,
      affray_success_level_get_label (affray_dice_get_success_level (self->chance, total)));
}
