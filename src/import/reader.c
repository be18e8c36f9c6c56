#include "config.h"

#include "import/reader.h"

#include "import/fields.h"
#include "import/text.h"
#include "model/battle-limits.h"
#include "storage/battle-file.h"

#include <glib/gi18n.h>
#include <string.h>

constexpr gsize MAX_HEADING_BYTES = 100;
constexpr guint MAX_REPORT_COUNT = 50;
constexpr guint MAX_FREE_TEXT_MIB = 2;
/* Of all the names and notes of a bestiary. Headers and merged cells repeat in every row. */
constexpr guint MAX_BESTIARY_MIB = 64;

static char *
format_with_row (AffrayRosterReader *self, const char *sentence)
{
  g_autofree char *sheet_name = nullptr;

  if (self->sheet_name == nullptr)
    return g_strdup_printf (_ ("Row %1$u: %2$s"), self->row, sentence);

  sheet_name = affray_file_error_excerpt (self->sheet_name);

  return g_strdup_printf (_ ("Sheet “%1$s”, row %2$u: %3$s"), sheet_name, self->row, sentence);
}

static char *
format_with_excerpt (const char *format, const char *text)
{
  g_autofree char *excerpt = affray_file_error_excerpt (text);

  return g_strdup_printf (format, excerpt);
}

static bool
set_error (AffrayRosterReader *self, AffrayFileError code, const char *sentence)
{
  g_autofree char *message = format_with_row (self, sentence);

  g_set_error_literal (self->error, AFFRAY_FILE_ERROR, code, message);

  return false;
}

bool
affray_reader_set_error (AffrayRosterReader *self, const char *format, const char *text)
{
  g_autofree char *sentence = format_with_excerpt (format, text);

  return set_error (self, AFFRAY_FILE_ERROR_INVALID, sentence);
}

bool
affray_reader_set_limit_error (AffrayRosterReader *self, const char *format, guint limit)
{
  g_autofree char *sentence = g_strdup_printf (format, limit);

  return set_error (self, AFFRAY_FILE_ERROR_LIMIT, sentence);
}

bool
affray_reader_refuse_input (AffrayRosterReader *self, const char *message)
{
  g_set_error_literal (self->error, AFFRAY_FILE_ERROR, AFFRAY_FILE_ERROR_INVALID, message);

  return false;
}

void
affray_reader_report_sentence (AffrayRosterReader *self, char *sentence)
{
  if (self->unused_count++ < MAX_REPORT_COUNT)
    g_ptr_array_add (self->roster->unused, sentence);
  else
    g_free (sentence);
}

void
affray_reader_report (AffrayRosterReader *self, const char *format, const char *text)
{
  g_autofree char *sentence = format_with_excerpt (format, text);

  affray_reader_report_sentence (self, format_with_row (self, sentence));
}

void
affray_reader_report_unused (AffrayRosterReader *self, const char *text)
{
  affray_reader_report (self, _ ("“%s” was not used."), text);
}

bool
affray_reader_count_free_text (AffrayRosterReader *self, const char *text)
{
  self->free_text_size += strlen (text);

  return self->free_text_size <= MAX_FREE_TEXT_MIB << 20 ||
         affray_reader_set_limit_error (
             self,
             _ ("A list can have at most %u MiB of text. Use a table, JSON or YAML for more."),
             MAX_FREE_TEXT_MIB);
}

static bool
check_bestiary_limits (AffrayRosterReader *self, const AffrayFigureData *figure_data)
{
  self->size += (double) (strlen (figure_data->name) + strlen (figure_data->notes)) /
                (MAX_BESTIARY_MIB << 20);

  if (++self->figure_count > AFFRAY_MAX_BESTIARY_CREATURES)
    return affray_reader_set_limit_error (self, _ ("A bestiary can have at most %u creatures."),
                                          AFFRAY_MAX_BESTIARY_CREATURES);

  return self->size <= 1 ||
         affray_reader_set_limit_error (self, _ ("A bestiary can have at most %u MiB of notes."),
                                        MAX_BESTIARY_MIB);
}

static bool
check_battle_limits (AffrayRosterReader *self, const AffrayRosterEntry *entry)
{
  g_autoptr (AffrayBattleRecord) record = affray_battle_record_new (AFFRAY_DEFAULT_RULE_SET);
  g_autoptr (GError) error = nullptr;
  guint count = MIN (entry->count, AFFRAY_MAX_FIGURES + 1);

  if (!affray_limits_check_notes (entry->figure_data, nullptr, &error))
    return set_error (self, AFFRAY_FILE_ERROR_LIMIT, error->message);
  if (self->roster->entries->len == AFFRAY_MAX_FIGURES)
    return affray_reader_set_limit_error (self,
                                          _ ("A battle can have at most %u figures. If this is a "
                                             "bestiary, import it into the library instead."),
                                          AFFRAY_MAX_FIGURES);

  /* In a battle file, copies repeat their text and share their portrait. */
  g_ptr_array_add (record->figures, affray_figure_data_copy (entry->figure_data));
  affray_figure_data_set_portrait (record->figures->pdata[0], nullptr);
  self->figure_count += count;
  self->size += count * affray_battle_file_size_meter.measure_record (record);

  return affray_limits_check (self->figure_count, 0, self->size, &error) ||
         set_error (self, AFFRAY_FILE_ERROR_LIMIT, error->message);
}

bool
affray_reader_add_entry (AffrayRosterReader *self, const AffrayRosterEntry *entry)
{
  if (self->options.is_bestiary ? !check_bestiary_limits (self, entry->figure_data)
                                : !check_battle_limits (self, entry))
    return false;

  AffrayRosterEntry *copy = g_memdup2 (entry, sizeof *entry);

  affray_figure_data_ref (copy->figure_data);
  self->has_rolled_dice |= entry->dice != nullptr;
  copy->dice = g_strdup (entry->dice);
  copy->creature_name = g_strdup (entry->creature_name);
  g_ptr_array_add (self->roster->entries, copy);

  return true;
}

/* Moves @text past a keyword of @kind and the punctuation after it. */
static const AffrayKeyword *
consume_heading_keyword (const char **text, AffrayKeywordKind kind)
{
  const AffrayKeyword *keyword = affray_keyword_consume (text, kind);

  while (keyword != nullptr && **text != '\0' && !g_unichar_isalnum (g_utf8_get_char (*text)))
    *text = g_utf8_next_char (*text);

  return keyword;
}

bool
affray_reader_apply_heading (AffrayRosterReader *self, const char *text, bool is_marked)
{
  const char *p = text;

  if (strnlen (text, MAX_HEADING_BYTES) == MAX_HEADING_BYTES)
    return false;

  /* A heading can start with an emoji. */
  while (*p != '\0' && !g_unichar_isalnum (g_utf8_get_char (p)))
    p = g_utf8_next_char (p);

  const AffrayKeyword *line = consume_heading_keyword (&p, AFFRAY_KEYWORD_LINE);
  const AffrayKeyword *side = consume_heading_keyword (&p, AFFRAY_KEYWORD_SIDE);

  if (line == nullptr)
    line = consume_heading_keyword (&p, AFFRAY_KEYWORD_LINE);
  if (side == nullptr && line == nullptr)
    return false;

  /* Only a remark in brackets can follow. Unless marked, "Heroes (3)" is an entry. */
  bool has_remark = p > text && p[-1] == '(' && g_str_has_suffix (p, ")");

  if ((*p != '\0' && !has_remark) ||
      (!is_marked &&
       ((side != nullptr ? side : line)->is_ambiguous || affray_starts_with_digit (p))))
    return false;

  if (side != nullptr)
    self->placement = (AffrayPlacement){ .side = side->value };
  if (line != nullptr)
    self->placement = (AffrayPlacement){ self->placement.side, line->value, true };
  else if (affray_keyword_search (&p, AFFRAY_KEYWORD_HIDDEN) != nullptr)
    self->placement = (AffrayPlacement){ self->placement.side, AFFRAY_LOCATION_RESERVE, true };
  self->heading_count++;

  return true;
}

static bool
names_reserve (const char *text)
{
  static AffrayPattern first_wave = { "\\b(?:1|1st|one|first)\\b" };
  const char *p = text;
  const AffrayKeyword *line;

  if (affray_text_says_hidden (text))
    return true;

  while ((line = affray_keyword_search (&p, AFFRAY_KEYWORD_LINE)) != nullptr)
    if (line->value == AFFRAY_LOCATION_RESERVE)
      return true;

  p = text;

  /* "Wave 2" and "Second wave", but not "The Round Tower". */
  return affray_keyword_search (&p, AFFRAY_KEYWORD_WAVE) != nullptr &&
         !affray_starts_with_letter (affray_skip_spaces (p)) &&
         !affray_pattern_test (&first_wave, text);
}

bool
affray_reader_apply_reserve_heading (AffrayRosterReader *self, const char *text, bool is_title)
{
  const char *p = text;
  bool is_ambush = affray_keyword_search (&p, AFFRAY_KEYWORD_AMBUSH) != nullptr;

  /* Before the first figure, "Goblin ambush" is a title, and so is any first heading. */
  p = text;
  is_title =
      is_title && self->roster->entries->len == 0 &&
      (self->heading_count == 0 || affray_keyword_consume (&p, AFFRAY_KEYWORD_LINE) == nullptr);
  self->heading_count++;
  if (is_title || (!is_ambush && !names_reserve (text)))
    return false;

  p = text;

  const AffrayKeyword *side = affray_keyword_search (&p, AFFRAY_KEYWORD_SIDE);

  self->placement = (AffrayPlacement){
    is_ambush         ? AFFRAY_SIDE_FOES
    : side != nullptr ? side->value
                      : self->placement.side,
    AFFRAY_LOCATION_RESERVE,
    true,
  };

  return true;
}
