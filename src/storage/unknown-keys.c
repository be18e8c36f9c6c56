#include "storage/unknown-keys.h"

#include <math.h>
#include <string.h>

/* JsonGenerator writes 0.1 with 17 digits, and an overflowed number as invalid JSON. */
static char *
format_double (double value)
{
  char text[G_ASCII_DTOSTR_BUF_SIZE];

  if (isinf (value))
    return g_strdup (value > 0 ? "1.0e+999" : "-1.0e+999");

  g_ascii_formatd (text, sizeof text, "%.15g", value);
  if (g_ascii_strtod (text, nullptr) != value)
    g_ascii_dtostr (text, sizeof text, value);

  return g_strconcat (text, strpbrk (text, ".e") != nullptr ? "" : ".0", nullptr);
}

static void
write_node (AffrayJsonWriter *writer, const char *key, JsonNode *node)
{
  GType type = json_node_get_value_type (node);

  if (JSON_NODE_HOLDS_OBJECT (node))
    {
      JsonObject *object = json_node_get_object (node);
      g_autoptr (GList) names = json_object_get_members (object);

      affray_json_open_object (writer, key, AFFRAY_JSON_INLINE);
      for (GList *name = names; name != nullptr; name = name->next)
        write_node (writer, name->data, json_object_get_member (object, name->data));
      affray_json_close (writer);
    }
  else if (JSON_NODE_HOLDS_ARRAY (node))
    {
      JsonArray *array = json_node_get_array (node);

      affray_json_open_array (writer, key, AFFRAY_JSON_INLINE);
      for (guint i = 0; i < json_array_get_length (array); i++)
        write_node (writer, nullptr, json_array_get_element (array, i));
      affray_json_close (writer);
    }
  else if (type == G_TYPE_INT64 || type == G_TYPE_DOUBLE)
    {
      g_autofree char *number =
          type == G_TYPE_DOUBLE ? format_double (json_node_get_double (node))
                                : g_strdup_printf ("%" G_GINT64_FORMAT, json_node_get_int (node));

      affray_json_add_raw (writer, key, number);
    }
  else if (type == G_TYPE_BOOLEAN)
    {
      affray_json_add_boolean (writer, key, json_node_get_boolean (node));
    }
  else
    {
      affray_json_add_text (writer, key,
                            type == G_TYPE_STRING ? json_node_get_string (node) : nullptr);
    }
}

const char *const *
affray_unknown_keys_get_reserved (guint format, AffrayErrorLocation location)
{
#define FIGURE_KEYS "armor", "body", "locations", "counters", "secret-conditions", "color"
  static const char *const format_2_keys[][16] = {
    [AFFRAY_ERROR_LOCATION_TOP] = { "ground", "table-hit-points", "party-link", "mark" },
    [AFFRAY_ERROR_LOCATION_FIGURE] = { FIGURE_KEYS },
    /* An edit move takes the keys of a figure. */
    [AFFRAY_ERROR_LOCATION_MOVE] = { FIGURE_KEYS, "split", "amount", "location", "ignore-armor",
                                     "by", "secret", "until", "remove", "mark" },
  };
#undef FIGURE_KEYS

  return format < 2 ? format_2_keys[location] : nullptr;
}

/* Returns: (transfer full): @key, or for a reserved key, @key with as many "x-" prefixes as make it
 *   unique in @fields->object */
static char *
dup_saved_key (const AffrayJsonFields *fields, const char *key)
{
  GString *saved_key = g_string_new (key);

  if (affray_json_fields_is_reserved (fields, key))
    while (json_object_has_member (fields->object, saved_key->str))
      g_string_prepend (saved_key, "x-");

  return g_string_free (saved_key, false);
}

GVariant *
affray_unknown_keys_read (const AffrayJsonFields *fields)
{
  g_autoptr (GList) names = nullptr;
  g_autoptr (GVariantBuilder) builder = nullptr;

  if (fields->object == nullptr || !affray_json_fields_is_valid (fields))
    return nullptr;

  names = json_object_get_members (fields->object);
  for (GList *name = names; name != nullptr; name = name->next)
    if (!g_ptr_array_find_with_equal_func (fields->read_keys, name->data, g_str_equal, nullptr))
      {
        g_auto (AffrayJsonWriter) writer = { g_string_new (nullptr) };
        g_autofree char *saved_key = dup_saved_key (fields, name->data);

        if (builder == nullptr)
          builder = g_variant_builder_new (G_VARIANT_TYPE ("a{ss}"));

        write_node (&writer, nullptr, json_object_get_member (fields->object, name->data));
        g_variant_builder_add (builder, "{ss}", saved_key, g_strchomp (writer.text->str));
      }

  return builder != nullptr ? g_variant_ref_sink (g_variant_builder_end (builder)) : nullptr;
}

void
affray_unknown_keys_write (GVariant *keys, AffrayJsonWriter *writer)
{
  for (gsize i = 0; keys != nullptr && i < g_variant_n_children (keys); i++)
    {
      const char *key, *json;

      g_variant_get_child (keys, i, "{&s&s}", &key, &json);
      affray_json_add_raw (writer, key, json);
    }
}
