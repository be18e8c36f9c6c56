/* Splits a line into entries. What follows a comma tells "Troll, 3 Broo" from "Harrek, the Berserk"
 * and from "Ogre, 59 hp". */

#include "config.h"

#include "import/phrase.h"
#include "import/statistic.h"
#include "import/text.h"

#include <glib/gi18n.h>
#include <string.h>

typedef enum
{
  PART_ENTRY,
  PART_EPITHET,
  PART_DETAILS,
} PartRole;

typedef struct
{
  char *separator; /* the text between the previous part and this one */
  char *text;
  AffrayPhrase *phrase;
} Part;

static void
clear_part (Part *part)
{
  g_free (part->separator);
  g_free (part->text);
  g_clear_pointer (&part->phrase, affray_phrase_free);
}

/* Returns: the end of the punctuation and conjunction at @p, or @p if it has none */
static const char *
skip_separator (const char *p)
{
  const char *end = p + strspn (p, ",; ");
  const char *word_end = end;
  bool has_punctuation = strspn (p, " ") < (gsize) (end - p);

  if (end > p && (*end == '&' || (*end == '+' && !affray_starts_with_digit (p - 1))) &&
      end[1] == ' ')
    return end + 2;
  if (end > p && *end == '/' && end[1] == ' ')
    return end + 2;
  if (end > p && affray_starts_with_lowercase (end) &&
      affray_keyword_consume (&word_end, AFFRAY_KEYWORD_CONJUNCTION) != nullptr && *word_end == ' ')
    return word_end + 1;

  return has_punctuation ? end : p;
}

static const char *
find_part_end (const char *start)
{
  static AffrayPattern quotation = { "[\"“„«][^\"“”»]{1,300}[\"”“»]" };
  const char *p = start;

  while (*p != '\0' && (strchr (",; ", *p) == nullptr || skip_separator (p) == p))
    if (*p == '(' || *p == '[')
      p = affray_skip_brackets (p);
    else if (*p == ' ')
      p = affray_skip_spaces (p);
    else if (g_ascii_isalnum (*p) || !affray_pattern_consume (&quotation, &p, nullptr))
      p = g_utf8_next_char (p);

  return p;
}

/* Returns: (transfer full) (element-type Part) */
static GArray *
split_parts (const char *text)
{
  GArray *parts = g_array_new (false, false, sizeof (Part));

  g_array_set_clear_func (parts, (GDestroyNotify) clear_part);
  for (const char *p = text; *p != '\0';)
    {
      const char *start = affray_skip_spaces (skip_separator (p));
      const char *end = find_part_end (start);

      if (end > start)
        {
          Part part = { g_strndup (p, start - p), g_strndup (start, end - start) };

          part.phrase = affray_phrase_parse (part.text, AFFRAY_PHRASE_TYPED);
          g_array_append_val (parts, part);
        }
      p = end;
    }

  return parts;
}

static bool
starts_with_keyword (const char *text, AffrayKeywordKind kind)
{
  return affray_keyword_consume (&text, kind) != nullptr &&
         (*text == ' ' || *text == '\0' || *text == '.');
}

/* Whether @part is a statistic, a number, a flag or a labeled value. */
static bool
is_attribute (const Part *part, bool is_name_list)
{
  const char *p = part->text;
  const AffrayKeyword *side = affray_keyword_look_up (p, AFFRAY_KEYWORD_SIDE);
  bool could_be_name =
      g_unichar_isupper (g_utf8_get_char (p)) && strlen (p) > 3 &&
      (side != nullptr
           ? side->is_ambiguous
           : is_name_list && affray_keyword_look_up (p, AFFRAY_KEYWORD_SIZE) != nullptr);

  return part->phrase->name->len == 0 || (affray_text_is_flag (p) && !could_be_name) ||
         (affray_keyword_consume (&p, AFFRAY_KEYWORD_FIELD) != nullptr && *p == ':');
}

/* Whether the details of @phrase run on over commas, as those after a colon do. */
static bool
has_open_details (const AffrayPhrase *phrase)
{
  static AffrayPattern introduction = { "^\\s*(?:\\([^()]*\\)\\s*)?[:,;–—-]" };

  return affray_pattern_consume (&introduction, &(const char *){ phrase->details->str }, nullptr);
}

static bool
has_dice_count (const AffrayPhrase *phrase)
{
  static AffrayPattern dice = { "[dw]\\d" };

  return affray_pattern_test (&dice, phrase->count);
}

typedef struct
{
  const AffrayPhrase *current;
  bool is_name_list;
  bool has_hit_points; /* in the part, or else in the attribute after it */
} PartContext;

static PartRole
classify_counted_part (const Part *part, PartContext context)
{
  const AffrayPhrase *current = context.current;
  bool is_lowercase = affray_starts_with_lowercase (part->phrase->name->str);
  bool is_dice = has_dice_count (part->phrase);

  /* "Ogre: hp 59, 2 clubs, 2d8 bludgeoning" */
  if (is_lowercase && !context.has_hit_points && has_open_details (current) &&
      (is_dice || !affray_starts_with_lowercase (current->name->str)))
    return PART_DETAILS;

  return PART_ENTRY;
}

static PartRole
classify_part (const Part *part, PartContext context)
{
  static AffrayPattern possessive = { "^\\S+['’]s (?-i:\\p{Ll})" };
  const AffrayPhrase *current = context.current;
  const char *text = part->text;
  bool has_details = current->details->len > 0;
  bool is_lowercase = affray_starts_with_lowercase (text);
  bool follows_conjunction = part->separator[strspn (part->separator, ",;/ ")] != '\0';

  if (is_attribute (part, context.is_name_list))
    return PART_DETAILS;
  if (!has_details && !follows_conjunction &&
      (starts_with_keyword (text, AFFRAY_KEYWORD_EPITHET) ||
       affray_pattern_test (&possessive, text)))
    return PART_EPITHET;
  if (is_lowercase && starts_with_keyword (text, AFFRAY_KEYWORD_DESCRIPTION))
    return PART_DETAILS;
  if (part->phrase->count != nullptr)
    return classify_counted_part (part, context);
  if (has_open_details (current))
    return context.has_hit_points || context.is_name_list ? PART_ENTRY : PART_DETAILS;

  /* "3 sword and shield men" */
  if (is_lowercase && follows_conjunction)
    return has_details                  ? (context.has_hit_points ? PART_ENTRY : PART_DETAILS)
           : current->has_leading_count ? PART_EPITHET
                                        : PART_ENTRY;

  /* "Thorin, fighter, 30 hp" */
  if (is_lowercase && !affray_starts_with_lowercase (current->name->str) && !context.is_name_list)
    return has_details && context.has_hit_points ? PART_ENTRY : PART_DETAILS;

  return PART_ENTRY;
}

static bool
is_bare_name (const AffrayPhrase *phrase)
{
  return phrase->count == nullptr && phrase->details->len == 0;
}

/* The "2 clubs" of "Ogre: hp 59, 2 clubs", the "Bob" of "Ann, 12 hp, Bob", or the "goblin" of
 * "Troll, goblin". */
static bool
could_be_figure (const Part *part, const AffrayPhrase *current, bool is_last)
{
  if (part->phrase->has_leading_count)
    return part->phrase->name->len > 0 && !has_dice_count (part->phrase);

  if (!is_bare_name (part->phrase) || affray_text_is_flag (part->text))
    return false;

  /* More than two words are a description, or a clause of a sentence. */
  bool is_short = strchr (part->text, ' ') == strrchr (part->text, ' ');

  return (is_last && current->details->len == 0 && is_short &&
          !starts_with_keyword (part->text, AFFRAY_KEYWORD_DESCRIPTION)) ||
         (current->details->str[0] == ',' && g_unichar_isupper (g_utf8_get_char (part->text)));
}

static bool
has_only_names (const GArray *parts)
{
  for (guint i = 0; i < parts->len; i++)
    if (g_array_index (parts, Part, i).phrase->details->len > 0)
      return false;

  return true;
}

GPtrArray *
affray_phrase_parse_line (AffrayRosterReader *reader, const char *text, bool is_name_list)
{
  g_autoptr (GArray) parts = split_parts (text);
  g_autoptr (GPtrArray) phrases =
      g_ptr_array_new_with_free_func ((GDestroyNotify) affray_phrase_free);
  AffrayPhrase *current = nullptr;
  bool follows_bare_name = false;
  bool current_has_hit_points = false;

  is_name_list = (is_name_list || parts->len > 2) && has_only_names (parts);

  for (guint i = 0; i < parts->len; i++)
    {
      Part *part = &g_array_index (parts, Part, i);
      const Part *next = i + 1 < parts->len ? part + 1 : nullptr;
      bool has_hit_points = affray_text_has_hit_points (part->text);
      PartContext context = {
        current,
        is_name_list,
        has_hit_points || (next != nullptr && is_attribute (next, is_name_list) &&
                           affray_text_has_hit_points (next->text) && current_has_hit_points),
      };

      PartRole role = current != nullptr ? classify_part (part, context) : PART_ENTRY;

      switch (role)
        {
        case PART_ENTRY:
          follows_bare_name = current != nullptr && is_bare_name (current);
          current_has_hit_points = false;
          current = g_steal_pointer (&part->phrase);
          g_ptr_array_add (phrases, current);
          break;

        case PART_EPITHET:
          g_string_append_printf (current->name, "%s%s", part->separator, part->phrase->name->str);
          g_string_append (current->details, part->phrase->details->str);
          current->has_two_counts |= current->count != nullptr && part->phrase->count != nullptr;
          if (current->count == nullptr)
            current->count = g_steal_pointer (&part->phrase->count);
          break;

        case PART_DETAILS:
          if (has_hit_points && follows_bare_name && is_bare_name (current))
            {
              affray_reader_set_error (reader,
                                       _ ("“%s” could be one figure or several. Put a description "
                                          "in brackets, or give each figure its own line."),
                                       text);
              return nullptr;
            }
          if (could_be_figure (part, current, next == nullptr))
            affray_reader_report (
                reader, _ ("“%s” went into the notes. If it is a figure, give it its own line."),
                part->text);
          g_string_append_printf (current->details, "%s%s", part->separator, part->text);
          break;
        }
      current_has_hit_points |= has_hit_points;
    }

  return g_steal_pointer (&phrases);
}
