#include "config.h"

#include "storage/json-fields.h"

#include "storage/keywords.h"

#include <glib/gi18n.h>
#include <math.h>

static char *
describe_location (const AffrayJsonFields *self, const char *key)
{
  if (self->location == AFFRAY_ERROR_LOCATION_FIGURE)
    return key != nullptr ? g_strdup_printf (_ ("Figure %1$u, “%2$s”"), self->number, key)
                          : g_strdup_printf (_ ("Figure %u"), self->number);
  if (self->location == AFFRAY_ERROR_LOCATION_MOVE)
    return key != nullptr ? g_strdup_printf (_ ("Move %1$u, “%2$s”"), self->number, key)
                          : g_strdup_printf (_ ("Move %u"), self->number);

  return g_strdup_printf (_ ("Key “%s”"), key != nullptr ? key : "");
}

void
affray_json_fields_set_error (const AffrayJsonFields *self, const char *key, const char *format,
                              ...)
{
  g_autofree char *excerpt = nullptr;
  g_autofree char *location = nullptr;
  g_autofree char *cause = nullptr;
  va_list args;

  if (!affray_json_fields_is_valid (self))
    return;

  va_start (args, format);
  cause = g_strdup_vprintf (format, args);
  va_end (args);

  g_autofree char *path = self->parent_key != nullptr
                              ? g_strjoin (".", self->parent_key, key, nullptr)
                              : g_strdup (key);

  excerpt = path != nullptr ? affray_file_error_excerpt (path) : nullptr;
  location = describe_location (self, excerpt);
  /* Translators: a place in a file, then a sentence that says what is wrong there */
  g_set_error (self->error, AFFRAY_FILE_ERROR, AFFRAY_FILE_ERROR_INVALID, _ ("%1$s: %2$s"),
               location, cause);
}

static JsonNode *
get_node (const AffrayJsonFields *self, const char *key)
{
  JsonNode *node = self->object != nullptr ? json_object_get_member (self->object, key) : nullptr;

  if (node == nullptr || affray_json_fields_is_reserved (self, key))
    return nullptr;

  if (self->read_keys != nullptr)
    g_ptr_array_add (self->read_keys, (gpointer) key);

  return node;
}

static bool
is_cleared (const AffrayJsonFields *self, const char *key)
{
  JsonNode *node = get_node (self, key);

  return self->null_clears && node != nullptr && JSON_NODE_HOLDS_NULL (node);
}

/* Returns: (nullable): the key's node, if it is there and of that type
 * @error_format: the untranslated error message */
static JsonNode *
get_typed_node (const AffrayJsonFields *self, const char *key, GType type, const char *error_format)
{
  JsonNode *node = get_node (self, key);

  if (node == nullptr || json_node_get_value_type (node) == type)
    return node;

  affray_json_fields_set_error (self, key, "%s", _ (error_format));

  return nullptr;
}

bool
affray_json_fields_has (const AffrayJsonFields *self, const char *key)
{
  return get_node (self, key) != nullptr;
}

const char *
affray_json_fields_require (const AffrayJsonFields *self, const char *key)
{
  if (!affray_json_fields_has (self, key))
    affray_json_fields_set_error (self, key, _ ("It is missing."));

  return key;
}

const char *
affray_json_fields_get_text (const AffrayJsonFields *self, const char *key, const char *fallback)
{
  JsonNode *node;

  if (is_cleared (self, key))
    return "";

  node = get_typed_node (self, key, G_TYPE_STRING, N_ ("It must be text in quotation marks."));

  return node != nullptr ? json_node_get_string (node) : fallback;
}

bool
affray_json_fields_get_boolean (const AffrayJsonFields *self, const char *key, bool fallback)
{
  /* Translators: leave "true" and "false" as they are */
  JsonNode *node = get_typed_node (self, key, G_TYPE_BOOLEAN, N_ ("It must be true or false."));

  return node != nullptr ? json_node_get_boolean (node) : fallback;
}

/* Returns: whether @node is an integer from @min to @max; if so, it is stored in @out */
static bool
read_integer (JsonNode *node, int min, int max, int *out)
{
  GType type = json_node_get_value_type (node);
  double value = type == G_TYPE_INT64 || type == G_TYPE_DOUBLE
                     ? MIN (json_node_get_double (node), G_MAXINT)
                     : -INFINITY;

  if (value < min || value > max || value != (int) value)
    return false;

  *out = (int) value;

  return true;
}

int
affray_json_fields_get_integer (const AffrayJsonFields *self, const char *key, int min, int max,
                                int fallback)
{
  JsonNode *node = get_node (self, key);
  int value;

  if (node == nullptr)
    return fallback;
  if (is_cleared (self, key))
    return 0;

  if (read_integer (node, min, max, &value))
    return value;

  if (max == G_MAXINT)
    affray_json_fields_set_error (self, key, _ ("It must be a whole number, %d or more."), min);
  else
    affray_json_fields_set_error (self, key, _ ("It must be a whole number from %1$d to %2$d."),
                                  min, max);

  return fallback;
}

guint
affray_json_fields_get_number (const AffrayJsonFields *self, const char *key, guint min, guint max,
                               guint fallback)
{
  return affray_json_fields_get_integer (self, key, (int) min, (int) max, (int) fallback);
}

guint32
affray_json_fields_get_number_set (const AffrayJsonFields *self, const char *key, guint min,
                                   guint max, guint max_length)
{
  JsonNode *node = get_node (self, key);
  JsonArray *array;
  guint32 set = 0;
  guint length, count = 0;
  int value;

  if (node == nullptr)
    return 0;
  if (read_integer (node, (int) min, (int) max, &value))
    return 1u << value;

  array = JSON_NODE_HOLDS_ARRAY (node) ? json_node_get_array (node) : nullptr;
  length = array != nullptr ? json_array_get_length (array) : 0;
  for (; count < MIN (length, max_length) &&
         read_integer (json_array_get_element (array, count), (int) min, (int) max, &value) &&
         set >> value == 0;
       count++)
    set |= 1u << value;

  if (count > 0 && count == length)
    return set;

  affray_json_fields_set_error (
      self, key,
      _ ("It must be a whole number from %1$u to %2$u, or a list of up to %3$u of them "
         "in ascending order."),
      min, max, max_length);

  return 0;
}

guint
affray_json_fields_get_keyword (const AffrayJsonFields *self, const char *key,
                                const char *const *keywords, guint fallback)
{
  g_autofree char *excerpt = nullptr;
  g_autofree char *choices = nullptr;
  const char *word;
  int index;

  if (is_cleared (self, key))
    return 0;

  word = affray_json_fields_get_text (self, key, keywords[fallback]);
  index = affray_keyword_find (keywords, word);
  if (index >= 0)
    return index;

  excerpt = affray_file_error_excerpt (word);
  choices = g_strjoinv (", ", (char **) keywords);
  affray_json_fields_set_error (self, key, _ ("“%1$s” is not one of these: %2$s."), excerpt,
                                choices);

  return fallback;
}

JsonArray *
affray_json_fields_get_array (const AffrayJsonFields *self, const char *key)
{
  JsonNode *node = get_typed_node (self, key, JSON_TYPE_ARRAY, N_ ("It must be a list, in [ ]."));

  return node != nullptr ? json_node_get_array (node) : nullptr;
}

GList *
affray_json_fields_list_keys (const AffrayJsonFields *self)
{
  return self->object != nullptr ? json_object_get_members (self->object) : nullptr;
}

AffrayJsonFields
affray_json_fields_get_object (const AffrayJsonFields *self, const char *key)
{
  JsonNode *node = is_cleared (self, key) ? nullptr
                                          : get_typed_node (self, key, JSON_TYPE_OBJECT,
                                                            N_ ("It must be an object, in { }."));
  AffrayJsonFields inner = *self;

  inner.null_clears = false;
  inner.read_keys = nullptr;
  inner.reserved_keys = nullptr;
  inner.object = node != nullptr ? json_node_get_object (node) : nullptr;

  return inner;
}

AffrayJsonFields
affray_json_fields_get_element (const AffrayJsonFields *self, JsonArray *array, guint index,
                                AffrayErrorLocation location)
{
  JsonNode *node = json_array_get_element (array, index);
  AffrayJsonFields element = { .error = self->error, .location = location, .number = index + 1 };

  if (JSON_NODE_HOLDS_OBJECT (node))
    element.object = json_node_get_object (node);
  else
    affray_json_fields_set_error (&element, nullptr, _ ("It must be an object, in { }."));

  return element;
}
