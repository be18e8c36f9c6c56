#include "storage/json-writer.h"

void
affray_json_writer_clear (AffrayJsonWriter *self)
{
  if (self->text != nullptr)
    g_string_free (g_steal_pointer (&self->text), true);
}

static void
append_quoted (GString *out, const char *text)
{
  static const char digits[] = "0123456789abcdef";

  g_string_append_c (out, '"');

  for (const char *p = text; *p != '\0'; p++)
    if (*p == '"' || *p == '\\' || *p == '\n')
      g_string_append_c (g_string_append_c (out, '\\'), *p == '\n' ? 'n' : *p);
    else if (g_ascii_iscntrl (*p))
      g_string_append_c (g_string_append_c (g_string_append (out, "\\u00"), digits[*p >> 4]),
                         digits[*p & 0xf]);
    else
      g_string_append_c (out, *p);

  g_string_append_c (out, '"');
}

static bool
is_container_empty (const AffrayJsonWriter *self)
{
  char last = self->text->str[self->text->len - 1];

  return last == '{' || last == '[';
}

static void
break_line (AffrayJsonWriter *self)
{
  g_string_append_c (self->text, '\n');
  for (guint i = 0; i < self->depth; i++)
    g_string_append (self->text, "  ");
}

static void
begin_value (AffrayJsonWriter *self, const char *key)
{
  if (self->depth > 0 && !is_container_empty (self))
    g_string_append (self->text, self->in_lines & 1 ? "," : ", ");
  if (self->in_lines & 1)
    break_line (self);

  if (key != nullptr)
    {
      append_quoted (self->text, key);
      g_string_append (self->text, ": ");
    }
}

static void
open_container (AffrayJsonWriter *self, const char *key, AffrayJsonLayout layout,
                char opening_bracket)
{
  begin_value (self, key);
  g_string_append_c (self->text, opening_bracket);
  self->depth++;
  self->in_lines = self->in_lines << 1 | (layout == AFFRAY_JSON_LINES);
  self->in_array = self->in_array << 1 | (opening_bracket == '[');
}

void
affray_json_open_object (AffrayJsonWriter *self, const char *key, AffrayJsonLayout layout)
{
  open_container (self, key, layout, '{');
}

void
affray_json_open_array (AffrayJsonWriter *self, const char *key, AffrayJsonLayout layout)
{
  open_container (self, key, layout, '[');
}

void
affray_json_close (AffrayJsonWriter *self)
{
  g_return_if_fail (self->depth > 0);

  self->depth--;
  if (self->in_lines & 1 && !is_container_empty (self))
    break_line (self);
  g_string_append_c (self->text, self->in_array & 1 ? ']' : '}');
  self->in_lines >>= 1;
  self->in_array >>= 1;

  if (self->depth == 0)
    break_line (self);
}

void
affray_json_add_text (AffrayJsonWriter *self, const char *key, const char *text)
{
  begin_value (self, key);

  if (text != nullptr)
    append_quoted (self->text, text);
  else
    g_string_append (self->text, "null");
}

void
affray_json_add_number (AffrayJsonWriter *self, const char *key, gint64 number)
{
  begin_value (self, key);
  g_string_append_printf (self->text, "%" G_GINT64_FORMAT, number);
}

void
affray_json_add_boolean (AffrayJsonWriter *self, const char *key, bool value)
{
  begin_value (self, key);
  g_string_append (self->text, value ? "true" : "false");
}

void
affray_json_add_raw (AffrayJsonWriter *self, const char *key, const char *json)
{
  begin_value (self, key);
  g_string_append (self->text, json);
}

void
affray_json_add_flag (AffrayJsonWriter *self, const char *key, bool value)
{
  if (value)
    affray_json_add_boolean (self, key, true);
}

void
affray_json_add_changed_text (AffrayJsonWriter *self, const char *key, const char *old_value,
                              const char *value)
{
  if (old_value != value && !g_str_equal (old_value, value))
    affray_json_add_text (self, key, value[0] != '\0' ? value : nullptr);
}

void
affray_json_add_changed_number (AffrayJsonWriter *self, const char *key, guint old_value,
                                guint value)
{
  if (old_value != value && value > 0)
    affray_json_add_number (self, key, value);
  else if (old_value != value)
    affray_json_add_text (self, key, nullptr);
}
