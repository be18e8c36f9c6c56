#include "model/text.h"

char *
affray_text_shorten (const char *text, guint length)
{
  GString *line = g_string_new (nullptr);

  for (guint n = 0; *text != '\0' && n < length; n++, text = g_utf8_next_char (text))
    {
      gunichar c = g_utf8_get_char (text);

      g_string_append_unichar (line, g_unichar_iscntrl (c) || c == 0x2028 || c == 0x2029 ? ' ' : c);
    }
  if (*text != '\0')
    g_string_append (line, "…");

  return g_string_free (line, false);
}

char *
affray_text_fold (const char *text)
{
  g_autofree char *folded = g_utf8_casefold (text, -1);
  GString *key = g_string_new (nullptr);

  /* Decomposed, so that accents go with the punctuation. g_utf8_normalize() would also sort them,
   * in quadratic time. */
  for (const char *p = folded; *p != '\0'; p = g_utf8_next_char (p))
    {
      gunichar parts[G_UNICHAR_MAX_DECOMPOSITION_LENGTH];
      gsize n_parts =
          g_unichar_fully_decompose (g_utf8_get_char (p), true, parts, G_N_ELEMENTS (parts));

      for (gsize i = 0; i < n_parts; i++)
        if (g_unichar_isalnum (parts[i]))
          g_string_append_unichar (key, parts[i]);
    }

  return g_string_free (key, false);
}

bool
affray_text_is_right_to_left (const char *text)
{
  for (; *text != '\0'; text = g_utf8_next_char (text))
    {
      gunichar c = g_utf8_get_char (text);

      /* Unicode sets these ranges aside for such scripts. */
      if (g_unichar_isalpha (c))
        return (c >= 0x590 && c <= 0x8ff) || (c >= 0xfb1d && c <= 0xfdff) ||
               (c >= 0xfe70 && c <= 0xfeff) || (c >= 0x10800 && c <= 0x10fff) ||
               (c >= 0x1e800 && c <= 0x1efff);
    }

  return false;
}

char *
affray_text_join_sentences (char *first, char *second)
{
  g_autofree char *a = first != nullptr ? first : g_strdup ("");
  g_autofree char *b = second != nullptr ? second : g_strdup ("");

  return g_strconcat (a, a[0] != '\0' && b[0] != '\0' ? " " : "", b, nullptr);
}

GString *
affray_text_append_separator (GString *text)
{
  return g_string_append (text, text->len > 0 ? " · " : "");
}

gsize
affray_name_get_stem_length (const char *name)
{
  gsize length = strlen (name), end = length;

  while (end > 0 && g_ascii_isdigit (name[end - 1]))
    end--;

  return end > 1 && end < length && name[end - 1] == ' ' ? end - 1 : length;
}
