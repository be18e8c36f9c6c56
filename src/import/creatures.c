/* Finds the creatures, lists of creatures and encounters in JSON or YAML. */

#include "config.h"

#include "import/creature-keys.h"
#include "import/phrase.h"
#include "import/text.h"

#include <glib/gi18n.h>
#include <string.h>

/* The keys of a list of creatures, other than those that are headings, such as "party". */
static const char *const list_keys[] = {
  "creatures",  "combatants", "monster",   "results",    "actors", "figures",
  "characters", "entries",    "encounter", "encounters", "data",
};

typedef struct
{
  AffrayRosterReader *reader;
  GPtrArray *unused_keys; /* (element-type utf8): the first few, each once */
  guint encounter_count;
} CreatureReader;

/* Whether @fields has something that a spell, an item or a software package would not. */
static bool
describes_creature (const AffrayFields *fields)
{
  static const AffrayField evidence[] = {
    AFFRAY_FIELD_HIT_POINTS,  AFFRAY_FIELD_MAX_HIT_POINTS, AFFRAY_FIELD_ARMOR_CLASS,
    AFFRAY_FIELD_STRIKE_RANK, AFFRAY_FIELD_SIDE,           AFFRAY_FIELD_COUNT,
    AFFRAY_FIELD_HIDDEN,
  };

  for (guint i = 0; i < G_N_ELEMENTS (evidence); i++)
    if (fields->values[evidence[i]] != nullptr)
      return true;

  return fields->creature_name != nullptr;
}

static bool
add_creature (CreatureReader *self, AffrayFields *fields, const char *count)
{
  const char *raw_name = fields->values[AFFRAY_FIELD_NAME];
  g_autofree char *name = affray_make_plain_line (raw_name);

  if (name[0] == '\0')
    return affray_reader_set_error (self->reader, _ ("There is no name to go with “%s”."),
                                    raw_name);

  affray_fields_replace (fields, AFFRAY_FIELD_NAME, name);
  if (count != nullptr)
    affray_fields_replace (fields, AFFRAY_FIELD_COUNT, count);

  return affray_fields_parse_name (fields, self->reader, AFFRAY_PHRASE_NO_COUNT) &&
         affray_fields_add_to_roster (fields, self->reader);
}

/* Initiative Tracker lists hit points, armor class, initiative bonus and experience by position.
 * @values: those after the name */
static bool
add_positional_creature (CreatureReader *self, AffrayFields *fields, char **values,
                         const char *count)
{
  static const char *const labels[] = { "HP", "AC", "Initiative", "XP" };
  guint position = 0;

  for (; *values != nullptr; values++)
    {
      const char *label = position < G_N_ELEMENTS (labels) ? labels[position] : "";

      if (affray_fields_apply_flag (fields, g_strstrip (*values)))
        continue;

      affray_fields_set (fields, affray_keyword_look_up (label, AFFRAY_KEYWORD_FIELD), label,
                         *values);
      position++;
    }

  return add_creature (self, fields, count);
}

static bool
is_positional (char **values)
{
  static AffrayPattern number = { "^\\s*(?:[-+]?\\d[\\dd+ -]*)?$" };

  for (; *values != nullptr; values++)
    if (!affray_pattern_test (&number, *values) && !affray_text_is_flag (g_strstrip (*values)))
      return false;

  return true;
}

/* "Brine Crab, 13, 14, hidden", or any typed entry. */
static bool
read_text_item (CreatureReader *self, const char *text, const char *count)
{
  g_autofree char *plain = affray_make_plain_line (text);

  if (strlen (plain) > AFFRAY_MAX_PHRASE_BYTES)
    return affray_reader_set_limit_error (
        self->reader, _ ("A line of a list can have at most %u bytes."), AFFRAY_MAX_PHRASE_BYTES);
  if (!affray_reader_count_free_text (self->reader, plain))
    return false;
  if (plain[0] == '\0')
    return true;

  g_auto (GStrv) values = g_strsplit (plain, ",", -1);
  bool has_positions = is_positional (values + 1);
  g_autoptr (AffrayFields) fields = affray_fields_new (self->reader);
  g_autoptr (AffrayPhrase) phrase =
      affray_phrase_parse (has_positions ? values[0] : plain,
                           count != nullptr ? AFFRAY_PHRASE_NO_COUNT : AFFRAY_PHRASE_CELL);

  fields->infers_count = true;

  return affray_phrase_apply (phrase, fields, self->reader, plain) &&
         add_positional_creature (
             self, fields, has_positions ? values + 1 : values + g_strv_length (values), count);
}

/* "[[Kind, Shown], 23, 13]", or the wiki link "[[Kind]]". */
static bool
read_sequence_item (CreatureReader *self, const AffrayNode *node, const char *count)
{
  g_autoptr (AffrayFields) fields = affray_fields_new (self->reader);
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  const AffrayNode *first = node->first_child;
  const AffrayNode *kind = first->kind == AFFRAY_NODE_SEQUENCE && first->first_child != nullptr
                               ? first->first_child
                               : first;
  const char *name = kind != first && kind->next != nullptr ? kind->next->text : kind->text;
  g_autofree char *link =
      g_strconcat (kind != first ? "[[" : "", name, kind != first ? "]]" : "", nullptr);

  for (const AffrayNode *item = first->next; item != nullptr; item = item->next)
    g_strv_builder_add (builder, item->text);

  g_auto (GStrv) values = g_strv_builder_end (builder);

  affray_fields_replace (fields, AFFRAY_FIELD_NAME,
                         name == kind->text && name[0] != '\0' ? link : name);
  fields->creature_name = name != kind->text ? g_strdup (kind->text) : nullptr;

  return add_positional_creature (self, fields, values, count);
}

static bool read_node (CreatureReader *self, const AffrayNode *node, const char *count,
                       bool is_listed);

static bool
is_count (const char *key)
{
  static AffrayPattern count = { "^(?:\\d*d)?\\d+(?: ?[-+] ?\\d+)?$" };

  return affray_pattern_test (&count, key);
}

static bool
is_creature_list (const AffrayNode *parent, const AffrayNode *node, AffrayRosterReader *reader)
{
  AffrayRosterReader probe = *reader;

  if (node->first_child == nullptr)
    return node->text[0] != '\0' && g_str_equal (node->key, "creatures");

  for (guint i = 0; i < G_N_ELEMENTS (list_keys); i++)
    if (affray_node_find (parent, list_keys[i]) == node)
      return true;

  return affray_reader_apply_heading (&probe, node->key, true);
}

/* Initiative Tracker can name players or a party instead of listing them. */
static bool
read_players (CreatureReader *self, const AffrayNode *node)
{
  const AffrayKeyword *boolean = affray_keyword_look_up (node->text, AFFRAY_KEYWORD_BOOLEAN);

  if (node->text[0] == '\0' || (boolean != nullptr && !boolean->value))
    return true;

  if (boolean == nullptr && g_str_equal (node->key, "players"))
    return read_text_item (self, node->text, nullptr);

  g_autofree char *text = g_strconcat (node->key, ": ", node->text, nullptr);

  affray_reader_report (self->reader, _ ("“%s” refers to figures that are not in this file."),
                        text);

  return true;
}

/* Reads the lists of creatures in the mapping @node. */
static bool
read_encounter (CreatureReader *self, const AffrayNode *node)
{
  AffrayRosterReader *reader = self->reader;
  const AffrayNode *name = affray_node_find (node, "name");
  AffrayPlacement placement = reader->placement;

  if (name != nullptr && reader->roster->entries->len > 0 && self->encounter_count > 0 &&
      !reader->options.is_bestiary)
    {
      affray_reader_report (reader, _ ("This encounter was not used: only the first one is read."),
                            "");
      return true;
    }

  self->encounter_count += name != nullptr;
  if (name != nullptr && name->text[0] != '\0' && reader->roster->title == nullptr)
    reader->roster->title = affray_make_plain_line (name->text);

  for (const AffrayNode *child = node->first_child; child != nullptr; child = child->next)
    {
      bool is_party = g_str_equal (child->key, "players") || g_str_equal (child->key, "party");
      bool is_list = is_creature_list (node, child, reader);

      reader->row = child->row;
      reader->placement = placement;

      /* "creatures" says nothing about the side. */
      if ((is_list || is_party) && g_ascii_strcasecmp (child->key, "creatures") != 0)
        affray_reader_apply_heading (reader, child->key, true);

      if (is_list ? !read_node (self, child, nullptr, true)
                  : is_party && !read_players (self, child))
        return false;
      if (!is_list && !is_party && child != name)
        affray_record_unused_key (self->unused_keys, child);
    }
  reader->placement = placement;

  return true;
}

/* Returns: the first child of @node that lists creatures */
static const AffrayNode *
find_creature_list (CreatureReader *self, const AffrayNode *node)
{
  guint index = 0;

  for (const AffrayNode *child = node->first_child; child != nullptr && index < 100;
       child = child->next, index++)
    if (is_creature_list (node, child, self->reader))
      return child;

  return nullptr;
}

/* "3: Brine Crab", "Brine Crab: 3", or creatures by their names. */
static bool
read_keyed_items (CreatureReader *self, const AffrayNode *node, bool is_listed)
{
  for (const AffrayNode *child = node->first_child; child != nullptr; child = child->next)
    {
      g_autofree char *text = g_strconcat (child->key, ": ", child->text, nullptr);

      self->reader->row = child->row;
      if (is_listed && is_count (child->key) && node->first_child->next == nullptr)
        return read_node (self, child, child->key, true);

      if (child->kind == AFFRAY_NODE_MAPPING)
        {
          g_autoptr (AffrayFields) fields =
              affray_node_collect_fields (child, self->reader, self->unused_keys);

          if (fields->values[AFFRAY_FIELD_NAME] == nullptr)
            affray_fields_replace (fields, AFFRAY_FIELD_NAME, child->key);
          if (describes_creature (fields) && !add_creature (self, fields, nullptr))
            return false;
          if (describes_creature (fields))
            continue;
        }

      if (child->kind == AFFRAY_NODE_SEQUENCE && affray_node_find (child, "name") != nullptr)
        {
          if (!read_node (self, child, nullptr, false))
            return false;
        }
      else if (!is_listed || child->kind != AFFRAY_NODE_SCALAR ||
               affray_keyword_look_up (child->key, AFFRAY_KEYWORD_FIELD) != nullptr)
        affray_reader_report_unused (self->reader, child->text[0] != '\0' ? text : child->key);
      else if (is_count (child->key) ? !read_text_item (self, child->text, child->key)
                                     : !read_text_item (self, text, nullptr))
        return false;
    }

  return true;
}

static bool
read_mapping (CreatureReader *self, const AffrayNode *node, const char *count, bool is_listed)
{
  guint unused_key_count = self->unused_keys->len;
  g_autoptr (AffrayFields) fields =
      affray_node_collect_fields (node, self->reader, self->unused_keys);
  const char *name = fields->values[AFFRAY_FIELD_NAME];
  bool has_only_name = node->first_child != nullptr && node->first_child->next == nullptr;
  bool has_health = fields->values[AFFRAY_FIELD_HIT_POINTS] != nullptr;

  if (name != nullptr && (has_health || find_creature_list (self, node) == nullptr))
    {
      if (is_listed || has_only_name || describes_creature (fields))
        return add_creature (self, fields, count);

      g_ptr_array_set_size (self->unused_keys, unused_key_count);
      affray_reader_report (self->reader,
                            _ ("“%s” has no hit points or armour class, so it is not a creature."),
                            name);
      return true;
    }

  g_ptr_array_set_size (self->unused_keys, unused_key_count);
  if (has_health)
    return affray_reader_set_error (self->reader, _ ("There is no name to go with “%s”."),
                                    fields->values[AFFRAY_FIELD_HIT_POINTS]);

  return find_creature_list (self, node) != nullptr ? read_encounter (self, node)
                                                    : read_keyed_items (self, node, is_listed);
}

/* @count: (nullable): from the key above @node
 * @is_listed: whether @node is in a list of creatures, and so needs no statistics to be one */
static bool
read_node (CreatureReader *self, const AffrayNode *node, const char *count, bool is_listed)
{
  self->reader->row = node->row;

  if (node->kind == AFFRAY_NODE_MAPPING)
    return read_mapping (self, node, count, is_listed);
  if (node->kind == AFFRAY_NODE_SCALAR)
    return read_text_item (self, node->text, count);
  if (node->first_child != nullptr && is_listed && (count != nullptr || node->key[0] == '\0'))
    return read_sequence_item (self, node, count);

  for (const AffrayNode *item = node->first_child; item != nullptr; item = item->next)
    if (!read_node (self, item, nullptr, is_listed))
      return false;

  return true;
}

/* Returns: (nullable): why @document is refused by name */
static const char *
describe_unsupported_document (const AffrayNode *document)
{
  static AffrayPattern backup_key = {
    "^(?:ImprovedInitiative|SavedEncounters|AutoSavedEncounters|PersistentCharacters|Creatures)\\."
  };

  if (document == nullptr || document->kind != AFFRAY_NODE_MAPPING)
    return nullptr;

  if (affray_node_find (document, "format") != nullptr &&
      affray_node_find (document, "name") == nullptr)
    return _ ("This is a battle file, not a roster. Open it instead.");

  for (const AffrayNode *child = document->first_child; child != nullptr; child = child->next)
    if (affray_pattern_test (&backup_key, child->key))
      return _ ("This is a whole Improved Initiative backup, which Affray does not read. Copy the "
                "JSON of a stat block instead.");

  return nullptr;
}

bool
affray_read_creatures (AffrayRosterReader *reader, const char *text, bool is_json)
{
  g_autoptr (AffrayTree) tree = affray_tree_parse (reader, text, is_json);
  g_autoptr (GPtrArray) unused_keys = g_ptr_array_new ();
  CreatureReader self = { reader, unused_keys };

  if (tree == nullptr)
    return false;

  const char *refusal = describe_unsupported_document (tree->root.first_child);

  if (refusal != nullptr)
    return affray_reader_refuse_input (reader, refusal);
  if (!read_node (&self, &tree->root, nullptr, false))
    return false;

  affray_report_unused_keys (reader, unused_keys);

  return true;
}
