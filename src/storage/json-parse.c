/* json-glib builds the tree, but it recurses and allocates without bound, and accepts much that is
 * not JSON, differently in each version. So one scan that allocates nothing goes first. */

#include "config.h"

#include "storage/json-parse.h"

#include "model/battle-record.h"
#include "storage/input.h"

#include <glib/gi18n.h>
#include <string.h>

/* Allows the maximum figure and move counts with every key set, weighted by what json-glib
 * allocates. */
constexpr int MAX_WEIGHT = 500000;
constexpr int CONTAINER_WEIGHT = 5;
/* json-glib checks for duplicate keys by linear search, so a key's weight grows by 1 for every
 * KEYS_PER_WEIGHT keys before it. The limit still allows a portrait on every figure and every
 * move. */
constexpr int KEYS_PER_WEIGHT = 1024;
/* Longer integers wrap around in json-glib. */
constexpr int MAX_DIGITS = 18;

typedef struct
{
  const char *start;
  const char *end;
  const char *p;
  guint weight;
  guint max_weight;
  guint max_depth;
  GError **error;
} Scan;

static bool scan_value (Scan *scan, guint depth);

static bool
set_error (Scan *scan, AffrayFileError code, const char *cause)
{
  guint line = 1;
  guint column = 1;

  for (const char *p = scan->start; p < scan->p; p++)
    {
      line += *p == '\n';
      column = *p == '\n' ? 1 : column + ((*p & 0xc0) != 0x80);
    }

  g_set_error (scan->error, AFFRAY_FILE_ERROR, code, _ ("Line %1$u, column %2$u: %3$s"), line,
               column, cause);

  return false;
}

static bool
set_syntax_error (Scan *scan, const char *cause)
{
  return set_error (scan, AFFRAY_FILE_ERROR_INVALID,
                    scan->p < scan->end ? cause : _ ("The file ends too soon."));
}

static char
peek_byte (const Scan *scan)
{
  return scan->p < scan->end ? *scan->p : '\0';
}

static bool
consume_token (Scan *scan, const char *token)
{
  gsize length = strlen (token);

  if ((gsize) (scan->end - scan->p) < length || memcmp (scan->p, token, length) != 0)
    return false;

  scan->p += length;

  return true;
}

static void
skip_space (Scan *scan)
{
  for (char c = peek_byte (scan); c == ' ' || c == '\n' || c == '\r' || c == '\t';
       c = peek_byte (scan))
    scan->p++;
}

/* Returns: the UTF-16 unit of a \u escape, or -1 */
static int
consume_utf16_unit (Scan *scan)
{
  int unit = 0;

  if (!consume_token (scan, "\\u"))
    return -1;

  for (guint i = 0; i < 4; i++, scan->p++)
    {
      if (!g_ascii_isxdigit (peek_byte (scan)))
        return -1;
      unit = unit * 16 + g_ascii_xdigit_value (*scan->p);
    }

  return unit;
}

static bool
scan_escape (Scan *scan)
{
  const char *start = scan->p;
  int unit;

  if (scan->end - start > 1 && strchr ("\"\\/bfnrt", start[1]) != nullptr)
    {
      scan->p += 2;
      return true;
    }

  unit = consume_utf16_unit (scan);
  if (unit > 0 && (unit & 0xf800) != 0xd800)
    return true;
  if ((unit & 0xfc00) == 0xd800 && (consume_utf16_unit (scan) & 0xfc00) == 0xdc00)
    return true;

  scan->p = start;

  return set_syntax_error (scan, unit < 0
                                     ? _ ("This is not a JSON escape. A backslash is written \\\\.")
                                     : _ ("This escape does not stand for a character of text."));
}

static bool
scan_string (Scan *scan)
{
  for (scan->p++; peek_byte (scan) != '"';)
    {
      if ((guchar) peek_byte (scan) < ' ')
        return set_syntax_error (
            scan, _ ("Text must end with a quotation mark before a line break, tab or "
                     "other control character."));

      if (*scan->p != '\\')
        scan->p++;
      else if (!scan_escape (scan))
        return false;
    }

  scan->p++;

  return true;
}

static gsize
skip_digits (Scan *scan)
{
  const char *start = scan->p;

  while (g_ascii_isdigit (peek_byte (scan)))
    scan->p++;

  return scan->p - start;
}

static bool
scan_number (Scan *scan)
{
  gsize n_digits;
  bool valid;

  consume_token (scan, "-");
  valid = peek_byte (scan) != '0';
  n_digits = skip_digits (scan);
  valid = n_digits == 1 || (n_digits > 1 && valid);

  if (valid && consume_token (scan, "."))
    valid = skip_digits (scan) > 0;

  if (valid &&
      (consume_token (scan, "e+") || consume_token (scan, "e-") || consume_token (scan, "e") ||
       consume_token (scan, "E+") || consume_token (scan, "E-") || consume_token (scan, "E")))
    valid = skip_digits (scan) > 0;

  if (!valid)
    return set_syntax_error (scan, _ ("This is not a JSON number."));

  return n_digits <= MAX_DIGITS || set_syntax_error (scan, _ ("This number is too large."));
}

static bool
scan_key (Scan *scan)
{
  skip_space (scan);
  if (peek_byte (scan) != '"')
    return set_syntax_error (scan, _ ("A key in straight double quotation marks was expected."));
  if (!scan_string (scan))
    return false;
  skip_space (scan);

  return consume_token (scan, ":") || set_syntax_error (scan, _ ("A colon was expected."));
}

static bool
scan_container (Scan *scan, guint depth)
{
  bool is_object = *scan->p == '{';
  const char *closing_bracket = is_object ? "}" : "]";

  if (depth > scan->max_depth)
    {
      g_autofree char *cause =
          g_strdup_printf (_ ("The nesting is deeper than %u levels."), scan->max_depth);

      return set_error (scan, AFFRAY_FILE_ERROR_LIMIT, cause);
    }

  scan->p++;
  skip_space (scan);
  if (consume_token (scan, closing_bracket))
    return true;

  for (guint n = 1; (!is_object || scan_key (scan)) && scan_value (scan, depth); n++)
    {
      scan->weight += is_object ? n / KEYS_PER_WEIGHT : 0;
      skip_space (scan);
      if (consume_token (scan, closing_bracket))
        return true;
      if (!consume_token (scan, ","))
        return set_syntax_error (scan, _ ("A comma or a closing bracket was expected."));

      skip_space (scan);
      if (peek_byte (scan) == *closing_bracket)
        return set_syntax_error (scan, _ ("JSON allows no comma before a closing bracket."));
    }

  return false;
}

static bool
scan_value (Scan *scan, guint depth)
{
  char c;

  skip_space (scan);
  c = peek_byte (scan);

  scan->weight += c == '{' || c == '[' ? CONTAINER_WEIGHT : 1;
  if (scan->weight > scan->max_weight)
    {
      g_autofree char *cause = g_strdup_printf (
          _ ("There are too many values. A battle can have at most %1$u figures and %2$u moves."),
          AFFRAY_MAX_FIGURES, AFFRAY_MAX_MOVES);

      return set_error (scan, AFFRAY_FILE_ERROR_LIMIT, cause);
    }

  if (c == '{' || c == '[')
    return scan_container (scan, depth + 1);
  if (c == '"')
    return scan_string (scan);
  if (c == '-' || g_ascii_isdigit (c))
    return scan_number (scan);

  return consume_token (scan, "true") || consume_token (scan, "false") ||
         consume_token (scan, "null") || set_syntax_error (scan, _ ("A JSON value was expected."));
}

static bool
scan_all (Scan *scan)
{
  if (!g_utf8_validate_len (scan->start, scan->end - scan->start, &scan->p))
    return set_syntax_error (scan, _ ("This is not UTF-8 text."));

  scan->p = scan->start;
  skip_space (scan);
  if (scan->p == scan->end)
    return set_error (scan, AFFRAY_FILE_ERROR_INVALID, _ ("The file is empty."));
  if (peek_byte (scan) != '{')
    return set_syntax_error (
        scan, _ ("This is not a battle file, which is a JSON object and starts with “{”."));
  if (!scan_value (scan, 0))
    return false;
  skip_space (scan);

  return scan->p == scan->end ||
         set_syntax_error (scan, _ ("There is more text after the end of the battle."));
}

static JsonObject *
parse_with_limits (GBytes *bytes, guint scale, guint max_depth, GError **error)
{
  gsize length;
  const char *text = affray_input_get_text (bytes, &length);
  Scan scan = { .start = text,
                .end = text + length,
                .max_weight = scale * MAX_WEIGHT,
                .max_depth = max_depth,
                .error = error };
  g_autoptr (JsonParser) parser = nullptr;
  g_autoptr (GError) cause = nullptr;

  if (!affray_input_check_size (g_bytes_get_size (bytes), scale * AFFRAY_MAX_FILE_SIZE, error) ||
      !scan_all (&scan))
    return nullptr;

  parser = json_parser_new ();
  if (!json_parser_load_from_data (parser, text, length, &cause))
    {
      g_set_error_literal (error, AFFRAY_FILE_ERROR, AFFRAY_FILE_ERROR_INVALID, cause->message);
      return nullptr;
    }

  return json_node_dup_object (json_parser_get_root (parser));
}

JsonObject *
affray_json_parse (GBytes *bytes, GError **error)
{
  return parse_with_limits (bytes, 1, AFFRAY_MAX_JSON_DEPTH, error);
}

JsonObject *
affray_json_parse_container (GBytes *bytes, guint battle_count, GError **error)
{
  /* A contained battle is an object in a list, two levels down. */
  return parse_with_limits (bytes, battle_count, AFFRAY_MAX_JSON_DEPTH + 2, error);
}

double
affray_json_measure (const GString *text)
{
  Scan scan = { .start = text->str,
                .end = text->str + text->len,
                .p = text->str,
                .max_weight = G_MAXUINT,
                .max_depth = AFFRAY_MAX_JSON_DEPTH };

  scan_value (&scan, 0);

  return MAX ((double) text->len / AFFRAY_MAX_FILE_SIZE, (double) scan.weight / MAX_WEIGHT);
}
