#include "config.h"

#include "import/fields.h"

#include "import/text.h"
#include "model/text.h"

#include <string.h>

constexpr guint MAX_LABEL_LENGTH = 60;

AffrayFields *
affray_fields_new (const AffrayRosterReader *reader)
{
  AffrayFields *self = g_new0 (AffrayFields, 1);

  self->other_notes = g_string_new (nullptr);
  self->placement = reader->placement;
  self->row = reader->row;

  return self;
}

void
affray_fields_free (AffrayFields *self)
{
  for (guint i = 0; i < AFFRAY_N_FIELDS; i++)
    g_free (self->values[i]);
  g_string_free (self->other_notes, true);
  g_free (self->creature_name);
  g_free (self);
}

void
affray_fields_replace (AffrayFields *self, AffrayField field, const char *value)
{
  g_autofree char *old_value = self->values[field];

  self->values[field] = g_strdup (value);
}

void
affray_fields_append_note (AffrayFields *self, const char *line)
{
  if (self->other_notes->len > 0)
    g_string_append_c (self->other_notes, '\n');
  g_string_append (self->other_notes, line);
}

bool
affray_text_is_blank (const char *value)
{
  return value[strspn (value, "-:")] == '\0' || g_str_equal (value, "–") ||
         g_str_equal (value, "—") || g_ascii_strcasecmp (value, "n/a") == 0;
}

bool
affray_text_says_hidden (const char *text)
{
  if (affray_keyword_consume (&text, AFFRAY_KEYWORD_HIDDEN) == nullptr)
    return false;

  text = affray_skip_spaces (text);

  return !affray_starts_with_letter (text) ||
         affray_keyword_consume (&text, AFFRAY_KEYWORD_DESCRIPTION) ||
         affray_keyword_consume (&text, AFFRAY_KEYWORD_WAVE) ||
         affray_keyword_consume (&text, AFFRAY_KEYWORD_LINE);
}

static bool
apply_placement (AffrayPlacement *placement, const char *text)
{
  const AffrayKeyword *side = affray_keyword_look_up (text, AFFRAY_KEYWORD_SIDE);
  const AffrayKeyword *line = affray_keyword_look_up (text, AFFRAY_KEYWORD_LINE);

  if (side != nullptr)
    placement->side = side->value;
  else if (line != nullptr || affray_text_says_hidden (text))
    *placement = (AffrayPlacement){ placement->side,
                                    line != nullptr ? line->value : AFFRAY_LOCATION_RESERVE, true };
  else
    return false;

  return true;
}

/* Whether @text, which apply_placement() accepts, says more than a side or a line. */
static bool
has_remark (const char *text)
{
  return affray_text_says_hidden (text) &&
         affray_keyword_look_up (text, AFFRAY_KEYWORD_HIDDEN) == nullptr;
}

static bool
is_size_word (const char *text)
{
  const AffrayKeyword *size = affray_keyword_look_up (text, AFFRAY_KEYWORD_SIZE);

  return size != nullptr && !size->is_ambiguous;
}

bool
affray_text_is_flag (const char *text)
{
  return is_size_word (text) || apply_placement (&(AffrayPlacement){}, text);
}

bool
affray_fields_apply_flag (AffrayFields *self, const char *text)
{
  if (is_size_word (text))
    affray_fields_replace (self, AFFRAY_FIELD_SIZE, text);
  else if (!apply_placement (&self->placement, text))
    return false;
  else if (has_remark (text))
    affray_fields_append_note (self, text);

  return true;
}

/* Applies a yes or no under a label such as "Ally".
 * Returns: whether @label and @value are of that kind */
static bool
apply_side_boolean (AffrayFields *self, const char *label, const char *value)
{
  const AffrayKeyword *boolean = affray_keyword_look_up (value, AFFRAY_KEYWORD_BOOLEAN);
  const AffrayKeyword *side =
      boolean != nullptr ? affray_keyword_look_up (label, AFFRAY_KEYWORD_SIDE) : nullptr;

  if (side != nullptr)
    self->placement.side =
        (side->value == AFFRAY_SIDE_PARTY) == boolean->value ? AFFRAY_SIDE_PARTY : AFFRAY_SIDE_FOES;

  return side != nullptr;
}

/* Returns: whether @value is stored completely, and so needs no note */
static bool
store_value (AffrayFields *self, AffrayField field, const char *label, const char *value)
{
  char **stored = &self->values[field];

  if (field == AFFRAY_FIELD_PLAYER || field == AFFRAY_FIELD_CATEGORY)
    {
      if (apply_placement (&self->placement, value))
        return !has_remark (value);
      if (field == AFFRAY_FIELD_PLAYER)
        self->placement.side = AFFRAY_SIDE_PARTY;
      return false;
    }

  if (field == AFFRAY_FIELD_COUNTER && affray_starts_with_digit (value))
    {
      g_autofree char *others = self->values[AFFRAY_FIELD_COUNTERS];

      self->values[AFFRAY_FIELD_COUNTERS] =
          g_strconcat (others != nullptr ? others : "", others != nullptr ? ", " : "", label, " ",
                       value, nullptr);
      return true;
    }

  if (*stored != nullptr)
    return false;

  *stored = g_strdup (value);

  return field < AFFRAY_FIELD_COUNTER;
}

/* "reserve" or "hidden until dawn" under any label, "Secret: yes" and "Wave: 2". */
static bool
implies_reserve (const char *label, const char *value)
{
  const AffrayKeyword *line = affray_keyword_look_up (value, AFFRAY_KEYWORD_LINE);
  const AffrayKeyword *boolean = affray_keyword_look_up (value, AFFRAY_KEYWORD_BOOLEAN);
  guint number;

  if (line != nullptr)
    return line->value == AFFRAY_LOCATION_RESERVE;
  if (boolean != nullptr)
    return boolean->value && affray_keyword_look_up (label, AFFRAY_KEYWORD_HIDDEN) != nullptr;
  if (affray_consume_digits (&value, &number))
    return number > 1 && (affray_keyword_look_up (label, AFFRAY_KEYWORD_WAVE) != nullptr ||
                          affray_keyword_look_up (label, AFFRAY_KEYWORD_HIDDEN) != nullptr);

  return affray_text_says_hidden (value);
}

void
affray_fields_set (AffrayFields *self, const AffrayKeyword *keyword, const char *label,
                   const char *value)
{
  if (affray_text_is_blank (value) || apply_side_boolean (self, label, value))
    return;

  if (keyword != nullptr && keyword->value == AFFRAY_FIELD_ARMOR &&
      self->values[AFFRAY_FIELD_ARMOR] == nullptr)
    self->armor_is_ambiguous = keyword->is_ambiguous;
  if (keyword != nullptr && store_value (self, keyword->value, label, value))
    return;

  if (implies_reserve (label, value))
    apply_placement (&self->placement, "reserve");

  g_autofree char *short_label = affray_text_shorten (label, MAX_LABEL_LENGTH);

  affray_fields_append_note (self, short_label);
  if (label[0] != '\0')
    g_string_append (self->other_notes, ": ");
  g_string_append (self->other_notes, value);
}
