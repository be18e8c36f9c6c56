/* Recognizes where a stat block in a list starts and ends, and reads its lines. */

#include "config.h"

#include "import/list-private.h"
#include "import/statistic.h"
#include "import/text.h"

#include <glib/gi18n.h>
#include <string.h>

constexpr guint MAX_DESCRIPTION_LINES = 6;
constexpr guint MAX_PATHFINDER_TRAIT_LINES = 12;

/* "Large plant, unaligned", below a name.
 * Returns: (transfer full) (nullable): the size */
static char *
match_size_line (const char *text)
{
  static AffrayPattern pattern = { "(?:(?-i:[LNC][GEN]?) "
                                   ")?(tiny|small|medium|large|huge|gargantuan)\\b(?:[^\\d:]{0,80}"
                                   "\\b(?:unaligned|alignment|lawful|neutral|chaotic)\\b"
                                   "| "
                                   "(?-i:aberration|beast|celestial|construct|fey|fiend|[hH]"
                                   "umanoid|[mM]onstrosity|plant|undead)(?:$| \\())" };
  char *size = nullptr;

  affray_pattern_consume (&pattern, &text, &size);

  return size;
}

bool
affray_line_has_statistics (const AffrayListLine *line)
{
  AffrayStatistic statistic;

  if (line == nullptr || line->is_heading || line->is_comment)
    return false;

  g_autofree char *size = match_size_line (line->text);
  const char *p = line->text + (line->text[0] == '(');

  if (size != nullptr)
    return true;
  if (!affray_statistic_match (p, &statistic))
    {
      const AffrayKeyword *label = affray_keyword_look_up (p, AFFRAY_KEYWORD_FIELD);

      return label != nullptr && !label->is_ambiguous &&
             (label->value == AFFRAY_FIELD_HIT_POINTS || label->value == AFFRAY_FIELD_ARMOR_CLASS);
    }

  if (statistic.label == p)
    return true;

  g_autoptr (AffrayPhrase) phrase = affray_phrase_parse (p, AFFRAY_PHRASE_TYPED);

  return phrase->name->len == 0;
}

bool
affray_list_precedes_stat_block (const AffrayListReader *self)
{
  for (guint offset = 1; offset <= 4 && affray_line_has_statistics (peek_line (self, offset));
       offset++)
    {
      const char *text = peek_line (self, offset)->text;
      g_autofree char *size = match_size_line (text);

      if (size != nullptr || affray_text_has_hit_points (text) ||
          affray_keyword_look_up (text, AFFRAY_KEYWORD_FIELD) != nullptr)
        return true;
    }

  return false;
}

bool
affray_list_read_statistics_line (AffrayListReader *self, const char *text)
{
  static AffrayPattern printed_label = { "^(?:armou?r class|str|challenge)\\b(?!:)" };
  /* "Number Appearing 1d3 (1d6)" describes the species, not this encounter. */
  static AffrayPattern typical_count = { "^(?:number|no\\.?) appearing[: ]+\\d+[-–d]" };
  g_autofree char *size = match_size_line (text);
  AffrayStatistic statistic, next;

  if (self->pending == nullptr)
    return affray_text_has_hit_points (text)
               ? affray_reader_set_error (self->reader, _ ("There is no name to go with “%s”."),
                                          text)
               : affray_list_skip_text (self, text);

  /* "CR 2 Ogre" and "12 hp Ann" are not statistics of the entry above. */
  if (!is_in_block (self) && affray_statistic_match (text, &statistic) &&
      strchr (text, ':') == nullptr && statistic.keyword->value != AFFRAY_FIELD_ARMOR_CLASS)
    {
      const char *after = affray_skip_spaces (statistic.end);

      if (g_unichar_isupper (g_utf8_get_char (after)) && !affray_statistic_match (after, &next))
        return affray_reader_set_error (
            self->reader, _ ("“%s” starts with a statistic. Put the name first."), text);
    }

  extend_block (self, size != nullptr || affray_pattern_test (&printed_label, text)
                          ? PENDING_FULL_BLOCK
                          : PENDING_SHORT_BLOCK);
  if (size != nullptr)
    affray_fields_replace (self->pending, AFFRAY_FIELD_SIZE, size);

  /* A wrapped trait can start with "10 hit points", and an attack with a number. */
  bool is_trait = self->pending_kind == PENDING_FULL_BLOCK &&
                  self->pending->values[AFFRAY_FIELD_HIT_POINTS] != nullptr &&
                  !affray_starts_with_letter (text);

  if (size != nullptr || is_trait || affray_pattern_test (&typical_count, text))
    return affray_list_skip_text (self, text);

  return affray_fields_parse_details (self->pending, self->reader, text);
}

bool
affray_list_ends_block (AffrayListReader *self, const AffrayListLine *line, const char *text)
{
  static AffrayPattern plain_name = { "^[^.:%+]+$" };
  bool is_indented = line->indentation > self->pending_line->indentation ||
                     (line->has_bullet && !self->pending_line->has_bullet && !line->follows_blank);

  if (affray_keyword_look_up (text, AFFRAY_KEYWORD_SECTION) != nullptr)
    {
      extend_block (self, PENDING_FULL_BLOCK);
      return false;
    }

  if (self->pending_kind == PENDING_FULL_BLOCK && !line->follows_blank &&
      !affray_list_precedes_stat_block (self))
    return false;

  g_autoptr (AffrayPhrase) phrase = affray_phrase_parse (text, AFFRAY_PHRASE_TYPED);
  const char *name = phrase->name->str;

  if (!affray_starts_with_letter (name) || !affray_pattern_test (&plain_name, name) ||
      affray_phrase_is_prose (phrase))
    return false;
  if (phrase->details->len == 0 && affray_list_precedes_stat_block (self) &&
      (self->pending->values[AFFRAY_FIELD_HIT_POINTS] != nullptr || line->follows_blank))
    return true;
  if (self->pending_kind == PENDING_SHORT_BLOCK &&
      affray_text_has_hit_points (phrase->details->str))
    return true;
  if (is_indented && !(phrase->count != nullptr && phrase->details->len == 0 &&
                       line->indentation == self->pending_line->indentation))
    return false;
  if (self->pending_kind == PENDING_SHORT_BLOCK)
    return strpbrk (phrase->details->str, "%+") == nullptr &&
           (phrase->count != nullptr || phrase->details->str[0] != ':');
  if (line->follows_blank &&
      (phrase->has_leading_count || (phrase->count != nullptr && strchr (text, ':') == nullptr) ||
       (strchr (text, '.') == nullptr && affray_text_has_hit_points (text))))
    return true;

  if (line->follows_blank && phrase->details->len == 0 &&
      affray_keyword_look_up (text, AFFRAY_KEYWORD_FIELD) == nullptr)
    affray_reader_report (self->reader,
                          _ ("“%s” went into the notes of the stat block above it. If it is a "
                             "figure, put its count in front."),
                          text);

  return false;
}

LineResult
affray_list_read_pathfinder_header (AffrayListReader *self)
{
  static AffrayPattern level = { "^(?:(.{1,100}?)[ \\t]+)?(creature [-−–]?\\d+)$" };
  static AffrayPattern perception = { "^(?:perception|initiative \\pL+) [-+−–]\\d" };
  const char *text = peek_line (self, 0)->text;
  guint end = 1;

  if (peek_line (self, 1) == nullptr)
    return LINE_OTHER;

  g_auto (GStrv) groups = affray_pattern_find (&level, text);
  guint level_offset = groups == nullptr;

  if (groups == nullptr)
    groups = affray_pattern_find (&level, peek_line (self, 1)->text);
  if (groups == nullptr || (groups[1][0] == '\0') != (level_offset == 1))
    return LINE_OTHER;

  while (end <= MAX_PATHFINDER_TRAIT_LINES && peek_line (self, end) != nullptr &&
         !affray_pattern_test (&perception, peek_line (self, end)->text))
    end++;
  if (end > MAX_PATHFINDER_TRAIT_LINES || peek_line (self, end) == nullptr)
    return LINE_OTHER;

  g_autoptr (AffrayPhrase) phrase =
      affray_phrase_parse (level_offset == 0 ? groups[1] : text, AFFRAY_PHRASE_CELL);

  if (!affray_list_start_entry (self, phrase, text))
    return LINE_FAILED;

  extend_block (self, PENDING_FULL_BLOCK);
  self->is_in_topic = false;
  affray_fields_append_note (self->pending, groups[2]);
  for (guint i = level_offset + 1; i < end; i++)
    {
      g_auto (GStrv) traits = g_strsplit_set (peek_line (self, i)->text, AFFRAY_SPACES, -1);

      for (char **trait = traits; *trait != nullptr; trait++)
        if (affray_keyword_look_up (*trait, AFFRAY_KEYWORD_SIZE) != nullptr)
          affray_fields_apply_flag (self->pending, *trait);
      affray_fields_append_note (self->pending, peek_line (self, i)->text);
    }
  self->index += end - 1;

  return LINE_READ;
}

/* Whether a sentence, which can be wrapped, runs from the current line to a stat block. */
static bool
introduces_stat_block (const AffrayListReader *self)
{
  static AffrayPattern sentence_end = { "^\\D+(?-i: \\p{Ll}\\pL+){2}\\.$" };
  static AffrayPattern wrapped = { "^(?=.{40})\\D+(?-i: \\p{Ll}\\pL*[,.]?){2}$" };
  AffrayListReader probe = *self;

  for (; probe.index < MIN (self->index + MAX_DESCRIPTION_LINES, self->lines->len); probe.index++)
    {
      const AffrayListLine *line = peek_line (&probe, 0);

      if (line->has_bullet || line->is_heading)
        return false;
      if (affray_list_precedes_stat_block (&probe))
        return affray_pattern_test (&sentence_end, line->text) ||
               (affray_starts_with_lowercase (line->text) && g_str_has_suffix (line->text, "."));
      if (!affray_pattern_test (&wrapped, line->text))
        return false;
    }

  return false;
}

bool
affray_list_is_description (const AffrayListReader *self, const char *text)
{
  const AffrayListLine *line = peek_line (self, 0);

  if (self->pending == nullptr || is_in_block (self))
    return false;
  if (self->pending->values[AFFRAY_FIELD_HIT_POINTS] == nullptr)
    return introduces_stat_block (self);

  return self->pending_kind == PENDING_ENTRY &&
         line->indentation > self->pending_line->indentation && !affray_text_has_hit_points (text);
}
