/* Classifies each line of a list as a heading, an entry, or part of a stat block or a table. */

#include "config.h"

#include "import/grid.h"
#include "import/list-private.h"
#include "import/statistic.h"
#include "import/text.h"

#include <glib/gi18n.h>
#include <string.h>

constexpr guint MAX_WRAPPED_LINES = 6;

/* Reads the lines with pipes from the current one on, if they are a table. */
static LineResult
read_markdown_table (AffrayListReader *self)
{
  const AffrayListLine *first = peek_line (self, 0);
  guint count = 0;

  /* "Ogre | hp 59" is an entry. */
  if (first->row < self->no_table_until_row ||
      (first->text[0] != '|' && affray_text_has_hit_points (first->text)))
    return LINE_OTHER;

  while (peek_line (self, count) != nullptr &&
         strchr (peek_line (self, count)->text, '|') != nullptr &&
         (count == 0 || !peek_line (self, count)->follows_blank))
    count++;
  if (count == 0)
    return LINE_OTHER;

  g_autoptr (AffrayGrid) grid = affray_grid_new ();

  for (const AffrayListLine *line = first; line < first + count; line++)
    {
      const char *start = line->source + strspn (line->source, "> \t");
      g_autofree char *source = g_strndup (start, line->source_end - start);

      self->reader->row = line->row;
      if (!affray_grid_parse (grid, self->reader, source, '|', G_MAXUINT))
        return LINE_FAILED;
    }

  guint score = self->is_in_topic ? 0 : affray_grid_score_header (grid, nullptr);

  self->reader->row = first->row;
  if (score > 1 || (score == 1 && !is_in_block (self)))
    {
      self->index += count - 1;
      return to_result (affray_list_flush_pending (self) && affray_read_table (self->reader, grid));
    }
  if (first->text[0] != '|')
    {
      self->no_table_until_row = peek_line (self, count - 1)->row + 1;
      return LINE_OTHER;
    }

  for (guint i = 0; i < grid->rows->len; i++)
    {
      const AffrayGridRow *row = &g_array_index (grid->rows, AffrayGridRow, i);
      g_autofree char *text = affray_grid_row_join (row, " ");
      AffrayStatistic statistic;

      self->reader->row = row->number;
      if (text[strspn (text, "-: ")] == '\0' || strlen (text) > AFFRAY_MAX_PHRASE_BYTES)
        continue;

      /* A stat block can be a table of labels and values. */
      if (self->pending != nullptr && affray_statistic_match (text, &statistic) &&
                  statistic.label == text
              ? !affray_reader_count_free_text (self->reader, text) ||
                    !affray_list_read_statistics_line (self, text)
              : !affray_list_skip_text (self, text))
        return LINE_FAILED;
    }
  self->index += count - 1;

  return LINE_READ;
}

static bool
has_open_bracket (const char *text)
{
  const char *open = strrchr (text, '(');

  return open != nullptr && strchr (open, ')') == nullptr;
}

/* Returns: (transfer full): the current line, with the lines that continue it */
static char *
join_wrapped_lines (AffrayListReader *self)
{
  GString *text = g_string_new (peek_line (self, 0)->text);

  for (guint i = 0; i < MAX_WRAPPED_LINES; i++)
    {
      const AffrayListLine *line = peek_line (self, 0);
      const AffrayListLine *next = peek_line (self, 1);
      const AffrayKeyword *label = affray_keyword_look_up (text->str, AFFRAY_KEYWORD_FIELD);

      if (next == nullptr || next->is_heading || line->is_heading ||
          text->len + strlen (next->text) >= AFFRAY_MAX_PHRASE_BYTES)
        break;

      /* Web pages put a label and its value in separate lines. */
      bool is_value = label != nullptr && label->value > AFFRAY_FIELD_COUNT &&
                      !affray_starts_with_letter (next->text) &&
                      strpbrk (text->str, "0123456789") == nullptr;
      bool is_wrapped = has_open_bracket (text->str) && !next->follows_blank && !next->has_bullet &&
                        (strchr (next->text, ')') != nullptr || line->source_end[-1] == ',');

      if (!is_value && !is_wrapped)
        break;

      g_string_append_printf (text, "%s%s", line->source_end[-1] == ',' ? ", " : " ", next->text);
      self->index++;
    }

  return g_string_free (text, false);
}

/* "Hidden" on its own, below an entry and indented further, is about that entry. */
static bool
apply_flag_line (AffrayListReader *self, const AffrayListLine *line, const char *text)
{
  return self->pending != nullptr && self->pending_kind != PENDING_HEADING && !line->is_heading &&
         (line->indentation > self->pending_line->indentation || g_str_equal (text, "hidden")) &&
         affray_fields_apply_flag (self->pending, text);
}

/* "Foes - 2 Trolls" */
static LineResult
read_dashed_placement_line (AffrayListReader *self, const AffrayListLine *line, const char *text)
{
  static AffrayPattern dash = { "^(.{1,40}?) [-–—] (.+)" };
  g_auto (GStrv) parts = affray_pattern_find (&dash, text);

  if (parts == nullptr || line->is_heading ||
      affray_keyword_look_up (parts[1], AFFRAY_KEYWORD_FIELD) != nullptr ||
      affray_line_has_statistics (&(AffrayListLine){ .text = parts[2] }))
    return LINE_OTHER;

  return affray_list_read_placement_line (self, line, parts[1], parts[2]);
}

static bool
read_line (AffrayListReader *self)
{
  static AffrayPattern code = {
    "^[][{}]+$|[{,]\\s*[\"']\\w+[\"']\\s*:|^\\w+ ?= ?[\"'[{]|[\\x01-\\x08\\x0e-\\x1f]"
  };
  const AffrayListLine *line = peek_line (self, 0);

  if (line->is_comment || g_str_has_prefix (line->text, "http://") ||
      g_str_has_prefix (line->text, "https://"))
    return affray_list_skip_text (self, line->text);
  if (affray_pattern_test (&code, line->text))
    return affray_reader_set_error (
        self->reader,
        _ ("“%s” looks like program code or data, but the text is not valid JSON or YAML."),
        line->text);

  LineResult result = affray_list_read_pathfinder_header (self);

  if (result == LINE_OTHER && !line->is_heading)
    result = read_markdown_table (self);
  if (result != LINE_OTHER)
    return result;

  g_autofree char *text = join_wrapped_lines (self);
  const char *colon = strchr (text, ':');
  g_autofree char *label = g_strstrip (g_strndup (text, strcspn (text, ":")));
  const char *value = colon != nullptr ? colon + strspn (colon, ":*" AFFRAY_SPACES) : nullptr;

  self->reader->row = line->row;
  if (strchr (text, '|') != nullptr && !affray_reader_count_free_text (self->reader, text))
    return false;

  if (colon == nullptr && apply_flag_line (self, line, text))
    return true;

  result = affray_list_read_placement_line (self, line, label, value);
  if (result == LINE_OTHER && colon == nullptr)
    result = read_dashed_placement_line (self, line, text);
  if (result != LINE_OTHER)
    return result;
  if (line->is_heading || affray_keyword_look_up (text, AFFRAY_KEYWORD_AMBUSH) != nullptr)
    return affray_list_read_heading (self, text);

  if (self->is_in_topic && !(line->follows_blank && affray_text_has_hit_points (text)))
    return affray_list_skip_text (self, text);
  self->is_in_topic = false;

  if (affray_line_has_statistics (&(AffrayListLine){ .text = text }))
    return affray_list_read_statistics_line (self, text);

  result = colon != nullptr && strpbrk (label, "(,") == nullptr
               ? affray_list_read_labeled_line (self, line, text, label, value)
               : LINE_OTHER;
  if (result != LINE_OTHER)
    return result;

  if (is_in_block (self) && !affray_list_ends_block (self, line, text))
    return affray_list_skip_text (self, text);

  if (affray_list_is_description (self, text))
    {
      affray_fields_append_note (self->pending, text);
      return true;
    }

  return affray_list_read_entries (self, text, false);
}

bool
affray_read_list (AffrayRosterReader *reader, const char *text)
{
  g_autoptr (GArray) lines = affray_lines_split (reader, text);

  if (lines == nullptr)
    return false;

  AffrayListReader self = { reader, lines, .is_prose = affray_lines_are_mostly_prose (lines) };
  bool is_valid = true;

  for (; is_valid && self.index < lines->len; self.index++)
    {
      reader->row = peek_line (&self, 0)->row;
      is_valid = read_line (&self);
    }

  is_valid = is_valid && affray_list_flush_pending (&self);
  g_clear_pointer (&self.pending, affray_fields_free);

  return is_valid;
}
