/* Starts the entries of a list, and adds each to the roster once no further line can extend it. */

#include "import/list-private.h"
#include "import/text.h"

#include <string.h>

static bool
has_number (const AffrayFields *fields)
{
  const char *count = fields->values[AFFRAY_FIELD_COUNT];
  const AffrayKeyword *word =
      count != nullptr ? affray_keyword_look_up (count, AFFRAY_KEYWORD_NUMBER) : nullptr;

  for (guint i = AFFRAY_FIELD_COUNT + 1; i < AFFRAY_FIELD_STATISTIC; i++)
    if (fields->values[i] != nullptr)
      return true;

  /* The "A" of "A quiet night" is no evidence. */
  return count != nullptr && (word == nullptr || word->value > 1);
}

bool
affray_list_flush_pending (AffrayListReader *self)
{
  g_autoptr (AffrayFields) fields = g_steal_pointer (&self->pending);
  guint current_row = self->reader->row;

  if (fields == nullptr)
    return true;

  /* Among prose, a few words with no count or statistic can be anything. */
  if (self->is_prose && !self->is_below_side && self->pending_kind == PENDING_ENTRY &&
      !has_number (fields))
    {
      self->reader->row = fields->row;
      affray_reader_report_unused (self->reader, self->pending_line->text);
      self->reader->row = current_row;
      return true;
    }

  if (!self->is_pending_heading || fields->values[AFFRAY_FIELD_HIT_POINTS] != nullptr ||
      fields->values[AFFRAY_FIELD_ARMOR_CLASS] != nullptr)
    return affray_fields_add_to_roster (fields, self->reader);

  /* The heading was only a title. */
  if (self->pending_kind != PENDING_HEADING && fields->other_notes->len > 0)
    affray_reader_report_unused (self->reader, fields->other_notes->str);

  return true;
}

bool
affray_list_start_entry (AffrayListReader *self, const AffrayPhrase *phrase, const char *text)
{
  if (!affray_list_flush_pending (self))
    return false;

  self->pending = affray_fields_new (self->reader);
  self->pending->infers_count = true;
  self->pending_line = peek_line (self, 0);
  self->pending_kind = PENDING_ENTRY;
  self->is_pending_heading = false;

  return affray_phrase_apply (phrase, self->pending, self->reader, text);
}

bool
affray_list_skip_text (AffrayListReader *self, const char *text)
{
  if (is_in_block (self))
    affray_fields_append_note (self->pending, text);
  else
    affray_reader_report_unused (self->reader, text);

  return true;
}

static bool
read_phrases (AffrayListReader *self, const char *text, bool is_name_list)
{
  g_autoptr (GPtrArray) phrases = affray_phrase_parse_line (self->reader, text, is_name_list);

  if (phrases == nullptr)
    return false;

  for (guint i = 0; i < phrases->len; i++)
    if (affray_phrase_is_prose (phrases->pdata[i]))
      return affray_list_skip_text (self, text);

  for (guint i = 0; i < phrases->len; i++)
    if (!affray_list_start_entry (self, phrases->pdata[i], text))
      return false;

  /* A statistic in the next line could be for any of several entries. */
  return phrases->len < 2 || affray_list_flush_pending (self);
}

bool
affray_list_read_entries (AffrayListReader *self, const char *text, bool is_name_list)
{
  static AffrayPattern label = { "[,;.] *(\\pL[\\pL ]{1,30}): *" };
  const char *start = text;

  for (const char *p = text; (p = strpbrk (p, ",;.([")) != nullptr;)
    {
      AffrayRosterReader next = *self->reader;
      g_autofree char *heading = nullptr;
      const char *end = p;

      if (!affray_pattern_consume (&label, &p, &heading))
        p = *p == '(' || *p == '[' ? affray_skip_brackets (p) : p + 1;
      if (heading == nullptr || !affray_reader_apply_heading (&next, heading, false))
        continue;

      g_autofree char *entries = g_strndup (start, end - start);

      if (!read_phrases (self, entries, is_name_list))
        return false;
      self->reader->placement = next.placement;
      is_name_list = true;
      start = p;
    }

  return read_phrases (self, start, is_name_list);
}
