#include "config.h"

#include "session/blow-entry.h"

#include "model/history.h"
#include "model/messages-dice.h"
#include "model/messages-wounds.h"
#include "model/text.h"

#include <glib/gi18n.h>
#include <string.h>

constexpr guint EXCERPT_LENGTH = 30;

static const char *
skip_spaces (const char *text)
{
  while (g_unichar_isspace (g_utf8_get_char (text)))
    text = g_utf8_next_char (text);

  return text;
}

bool
affray_blow_entry_parse (const char *text, AffrayBlowEntry *out, GError **error)
{
  const char *start = skip_spaces (text);
  const char *amount = start + (*start == '+' ? 1 : affray_dice_match_minus (start));
  AffrayDiceParseResult result = affray_dice_parse_prefix (amount, &out->dice);
  const char *end = amount + result.offset;
  g_autofree char *message = nullptr;

  out->heals = *start == '+';
  out->amount_length = (gsize) (end - text);
  out->location_text = skip_spaces (end);

  /* Without the space, "1.5" would be 1 damage to location 5. */
  if (result.refusal == AFFRAY_DICE_REFUSAL_NONE && *end != '\0' && out->location_text == end)
    result.refusal = AFFRAY_DICE_REFUSAL_OPERATOR_EXPECTED;
  if (result.refusal == AFFRAY_DICE_REFUSAL_NONE)
    return true;

  message = affray_describe_dice_refusal (amount, result);
  g_set_error_literal (error, AFFRAY_BATTLE_ERROR, AFFRAY_BATTLE_ERROR_REFUSED, message);

  return false;
}

/* Returns: (transfer full) (element-type utf8): the folded words of @text */
static GPtrArray *
split_words (const char *text)
{
  g_auto (GStrv) parts = g_strsplit_set (text, " -.", -1);
  GPtrArray *words = g_ptr_array_new_with_free_func (g_free);

  for (guint i = 0; parts[i] != nullptr; i++)
    {
      g_autofree char *word = affray_text_fold (parts[i]);

      if (*word != '\0')
        g_ptr_array_add (words, g_steal_pointer (&word));
    }

  return words;
}

/* Whether each of @words starts a word of @label, in order, or @words is its initials. */
static bool
matches_label (const GPtrArray *words, const char *label)
{
  g_autoptr (GPtrArray) label_words = split_words (label);
  g_autoptr (GString) initials = g_string_new (nullptr);
  guint matched_count = 0;

  for (guint i = 0; i < label_words->len; i++)
    {
      g_string_append_unichar (initials, g_utf8_get_char (label_words->pdata[i]));
      if (matched_count < words->len &&
          g_str_has_prefix (label_words->pdata[i], words->pdata[matched_count]))
        matched_count++;
    }

  return words->len > 0 && (matched_count == words->len ||
                            (words->len == 1 && g_str_equal (words->pdata[0], initials->str)));
}

static AffrayHitLocation
find_location (const char *text, AffrayBody body, GError **error)
{
  g_autoptr (GPtrArray) words = split_words (text);
  g_autoptr (GString) labels = g_string_new (nullptr);
  g_autofree char *excerpt = affray_text_shorten (text, EXCERPT_LENGTH);
  AffrayHitLocation location = AFFRAY_HIT_LOCATION_NONE;
  guint part_count, match_count = 0;
  const AffrayBodyPart *parts = affray_body_get_parts (body, &part_count);

  for (guint i = 0; i < part_count; i++)
    if (matches_label (words, affray_hit_location_get_label (parts[i].location)))
      {
        location = parts[i].location;
        g_string_append_printf (labels, "%s%s", match_count++ > 0 ? ", " : "",
                                affray_hit_location_get_label (location));
      }

  if (match_count == 1)
    return location;

  if (match_count == 0)
    g_set_error (error, AFFRAY_BATTLE_ERROR, AFFRAY_BATTLE_ERROR_REFUSED,
                 _ ("There is no hit location “%s”."), excerpt);
  else
    /* Translators: %2$s is a list, as in “Right leg, Left leg”. */
    g_set_error (error, AFFRAY_BATTLE_ERROR, AFFRAY_BATTLE_ERROR_REFUSED,
                 _ ("“%1$s” fits several hit locations: %2$s."), excerpt, labels->str);

  return AFFRAY_HIT_LOCATION_NONE;
}

AffrayHitLocation
affray_blow_entry_parse_location (const char *text, AffrayBody body, guint d20_roll, GError **error)
{
  g_autofree char *trimmed = g_strstrip (g_strdup (text));
  guint64 roll = d20_roll;

  if (g_ascii_strcasecmp (trimmed, "d20") == 0 || g_ascii_strcasecmp (trimmed, "1d20") == 0 ||
      g_ascii_string_to_unsigned (trimmed, 10, 1, 20, &roll, nullptr))
    return affray_body_look_up_roll (body, (guint) roll);

  if (strpbrk (trimmed, "0123456789") == nullptr)
    return find_location (trimmed, body, error);

  g_set_error_literal (error, AFFRAY_BATTLE_ERROR, AFFRAY_BATTLE_ERROR_REFUSED,
                       _ ("A hit location is a name, a number from 1 to 20, or D20."));

  return AFFRAY_HIT_LOCATION_NONE;
}
