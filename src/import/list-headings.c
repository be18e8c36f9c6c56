/* Reads the headings of a list, and its lines that start with a label and a colon. */

#include "config.h"

#include "import/list-private.h"
#include "import/statistic.h"
#include "import/text.h"

#include <glib/gi18n.h>

bool
affray_list_read_heading (AffrayListReader *self, const char *text)
{
  bool can_be_topic = self->index > 0 && (self->is_prose || !peek_line (self, 0)->is_title);

  if (is_in_block (self) && (affray_keyword_look_up (text, AFFRAY_KEYWORD_SECTION) != nullptr))
    {
      extend_block (self, PENDING_FULL_BLOCK);
      return affray_list_skip_text (self, text);
    }

  if (!affray_list_flush_pending (self))
    return false;

  self->is_in_topic =
      can_be_topic && affray_keyword_look_up (text, AFFRAY_KEYWORD_TOPIC) != nullptr;
  if (self->is_in_topic)
    return true;

  g_autoptr (AffrayPhrase) phrase = affray_phrase_parse (text, AFFRAY_PHRASE_TYPED);
  bool is_figure = affray_text_has_hit_points (text) || affray_list_precedes_stat_block (self);

  self->is_below_side =
      !is_figure && affray_reader_apply_reserve_heading (self->reader, text, true);
  if (self->is_below_side)
    return true;

  /* Only a figure's heading has to follow the grammar of an entry. */
  if (!is_figure)
    {
      if (phrase->name->len == 0)
        return true;
      g_string_truncate (phrase->details, 0);
      phrase->has_two_counts = false;
      phrase->is_quoted = true;
    }
  if (!affray_list_start_entry (self, phrase, text))
    return false;

  self->pending_kind = PENDING_HEADING;
  self->is_pending_heading = true;

  return true;
}

LineResult
affray_list_read_placement_line (AffrayListReader *self, const AffrayListLine *line,
                                 const char *label, const char *value)
{
  const AffrayKeyword *field = affray_keyword_look_up (label, AFFRAY_KEYWORD_FIELD);
  bool has_value = value != nullptr && value[0] != '\0';

  /* "Hidden: yes" and "Player: Sam" are about the entry above. */
  if (has_value && self->pending != nullptr && field != nullptr &&
      (field->value == AFFRAY_FIELD_PLAYER
           ? is_in_block (self) || affray_list_precedes_stat_block (self)
           : affray_keyword_look_up (value, AFFRAY_KEYWORD_BOOLEAN) != nullptr))
    return LINE_OTHER;

  if (!affray_reader_apply_heading (self->reader, label, line->is_heading || value != nullptr))
    return LINE_OTHER;

  if (!affray_list_flush_pending (self))
    return LINE_FAILED;

  self->is_below_side = true;
  self->is_in_topic = false;

  return to_result (!has_value || affray_list_read_entries (self, value, true));
}

LineResult
affray_list_read_labeled_line (AffrayListReader *self, const AffrayListLine *line, const char *text,
                               const char *label, const char *value)
{
  const AffrayKeyword *field = affray_keyword_look_up (label, AFFRAY_KEYWORD_FIELD);
  const char *p = label;

  if (field != nullptr && field->value == AFFRAY_FIELD_NAME && value[0] != '\0' &&
      !(field->is_ambiguous && is_in_block (self)))
    {
      bool is_valid = affray_list_read_entries (self, value, false);

      extend_block (self, PENDING_SHORT_BLOCK);
      return to_result (is_valid);
    }

  if (field != nullptr && self->pending != nullptr && self->pending_kind != PENDING_HEADING &&
      value[0] != '\0')
    {
      extend_block (self, PENDING_SHORT_BLOCK);
      affray_fields_set (self->pending, field, label, value);
      return LINE_READ;
    }

  if (affray_keyword_look_up (label, AFFRAY_KEYWORD_TOPIC) != nullptr ||
      affray_keyword_look_up (label, AFFRAY_KEYWORD_TOTAL) != nullptr ||
      (field != nullptr && value[0] != '\0'))
    {
      self->is_in_topic = value[0] == '\0' && !is_in_block (self);
      return to_result (affray_list_skip_text (self, text));
    }

  bool is_group_title = affray_keyword_consume (&p, AFFRAY_KEYWORD_TITLE) != nullptr &&
                        !affray_starts_with_letter (affray_skip_spaces (p));

  if (self->pending_kind == PENDING_FULL_BLOCK && self->pending != nullptr && !is_group_title &&
      !line->follows_blank)
    return LINE_OTHER;

  g_autoptr (AffrayPhrase) first = affray_phrase_parse (value, AFFRAY_PHRASE_TYPED);
  /* "Ambush: Dragon" is a heading, and "Ambush Drake: fast" is not. */
  bool lists_entries =
      value[0] == '\0' ||
      (first->name->len > 0 && (first->count != nullptr || is_group_title ||
                                affray_keyword_look_up (label, AFFRAY_KEYWORD_AMBUSH) != nullptr));

  bool is_reserve =
      lists_entries && affray_reader_apply_reserve_heading (self->reader, label, false);

  if (is_reserve || (lists_entries && is_group_title))
    {
      if (!affray_list_flush_pending (self))
        return LINE_FAILED;

      /* In "Encounter: The ford", the value is a title. */
      return to_result (is_reserve || first->count != nullptr || value[0] == '\0'
                            ? affray_list_read_entries (self, value, true)
                            : affray_list_skip_text (self, text));
    }

  if (value[0] == '\0' && !affray_list_precedes_stat_block (self) && !is_in_block (self))
    return to_result (affray_reader_set_error (
        self->reader,
        _ ("“%s” is not a heading that Affray knows, such as “Party:”, “Foes:”, “Back:” or "
           "“Reserve:”. To make it a title, start it with “#”."),
        text));

  /* "Mood: grim" is no figure. Below "Party", "Ann: fighter" is one. */
  AffrayStatistic statistic;
  g_autoptr (AffrayPhrase) phrase = affray_phrase_parse (text, AFFRAY_PHRASE_TYPED);

  if (value[0] != '\0' && phrase->count == nullptr && first->count == nullptr &&
      !affray_starts_with_digit (value) && !affray_statistic_find (text, &statistic) &&
      !affray_text_is_flag (value) && !self->is_below_side && self->lines->len > 1)
    return to_result (affray_list_skip_text (self, text));

  return LINE_OTHER;
}
