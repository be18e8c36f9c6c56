#include "config.h"

#include "import/creature-keys.h"

#include <glib/gi18n.h>
#include <string.h>

constexpr guint MAX_UNUSED_KEYS = 12;

/* Where programs keep each field: Improved Initiative, Foundry, the SRD, Open5e, 5etools and
 * Fantasy Statblocks. The first path that has a value is used. Any other key of a creature means
 * what the same column header does. */
static const struct
{
  AffrayField field;
  const char *paths[11];
} key_paths[] = {
  { AFFRAY_FIELD_NAME, { "alias", "name", "creature", "monster" } },
  { AFFRAY_FIELD_HIT_POINTS,
    { "currenthp", "hp.current", "hp.value", "hp.average", "hitpoints.current", "hitpoints.value",
      "hitpoints.average", "attributes.hp.value", "attributes.hitpoints.value", "health.value" } },
  { AFFRAY_FIELD_MAX_HIT_POINTS,
    { "maxhp", "hp.max", "hp.maximum", "hp.value", "hitpoints.max", "hitpoints.maximum",
      "attributes.hp.max", "attributes.hitpoints.max", "health.max" } },
  { AFFRAY_FIELD_ARMOR_CLASS,
    { "ac.value", "ac.ac", "ac", "armorclass.value", "armorclass", "attributes.ac.flat",
      "attributes.ac.value" } },
  { AFFRAY_FIELD_SIZE, { "size", "traits.size", "traits.size.value" } },
  { AFFRAY_FIELD_HIDDEN, { "token.hidden", "prototypetoken.hidden" } },
  { AFFRAY_FIELD_NOTES, { "currentnotes" } },
};

/* The keys under which a creature's own keys can be. */
static const char *const wrapper_keys[] = { "statblock", "fields", "system", "data", "stats" };
/* The keys of lists whose items have a name and a description. */
static const char *const trait_keys[] = { "traits",       "specialabilities", "actions",
                                          "bonusactions", "reactions",        "legendaryactions" };

void
affray_record_unused_key (GPtrArray *unused_keys, const AffrayNode *node)
{
  if ((node->text[0] != '\0' || node->first_child != nullptr) &&
      unused_keys->len <= MAX_UNUSED_KEYS &&
      !g_ptr_array_find_with_equal_func (unused_keys, node->key, g_str_equal, nullptr))
    g_ptr_array_add (unused_keys, (char *) node->key);
}

void
affray_report_unused_keys (AffrayRosterReader *reader, const GPtrArray *unused_keys)
{
  g_autoptr (GString) keys = g_string_new (nullptr);

  for (guint i = 0; i < unused_keys->len; i++)
    {
      g_autofree char *key =
          affray_file_error_excerpt (i < MAX_UNUSED_KEYS ? unused_keys->pdata[i] : "…");

      g_string_append_printf (keys, "%s%s", i > 0 ? ", " : "", key);
    }

  if (keys->len > 0)
    affray_reader_report_sentence (reader,
                                   g_strdup_printf (_ ("These keys were not used: %s"), keys->str));
}

/* A creature's own keys and those of its wrappers, and which of them were used. */
typedef struct
{
  const AffrayNode *scopes[G_N_ELEMENTS (wrapper_keys) + 1]; /* each (nullable) */
  GPtrArray *used;                                           /* (element-type AffrayNode) */
} Creature;

static const char *
take_text (Creature *creature, const char *path)
{
  for (guint i = 0; i < G_N_ELEMENTS (creature->scopes); i++)
    {
      const char *text = affray_node_find_text (creature->scopes[i], path);
      char first_key[32];

      if (text == nullptr)
        continue;

      g_strlcpy (first_key, path, MIN (strcspn (path, ".") + 1, sizeof first_key));
      g_ptr_array_add (creature->used,
                       (gpointer) affray_node_find (creature->scopes[i], first_key));
      return text;
    }

  return nullptr;
}

static void
apply_key_paths (Creature *creature, AffrayFields *fields)
{
  const char *kind = take_text (creature, "creature");

  for (guint i = 0; i < G_N_ELEMENTS (key_paths); i++)
    for (const char *const *path = key_paths[i].paths;
         *path != nullptr && fields->values[key_paths[i].field] == nullptr; path++)
      affray_fields_replace (fields, key_paths[i].field, take_text (creature, *path));

  if (fields->values[AFFRAY_FIELD_ARMOR_CLASS] != nullptr)
    affray_fields_set (fields, nullptr, _ ("AC"), fields->values[AFFRAY_FIELD_ARMOR_CLASS]);
  fields->creature_name = g_strdup (kind != nullptr ? kind : take_text (creature, "monster"));
}

/* Foundry's "prototypeToken" was "token" before version 10. */
static void
apply_foundry_token (Creature *creature, AffrayRosterReader *reader, AffrayFields *fields)
{
  const char *disposition = take_text (creature, "prototypetoken.disposition");
  const char *name = take_text (creature, "prototypetoken.name");

  if (disposition == nullptr)
    disposition = take_text (creature, "token.disposition");
  if (name == nullptr)
    name = take_text (creature, "token.name");

  /* It can be a disguise, a short form or an outdated name, so the user decides. */
  if (name != nullptr && g_strcmp0 (name, fields->values[AFFRAY_FIELD_NAME]) != 0)
    {
      g_autofree char *note = g_strdup_printf (_ ("Token name: %s"), name);

      affray_fields_append_note (fields, note);
      affray_reader_report (
          reader, _ ("The token’s name “%s” went into the notes. The table sees the actor’s name."),
          name);
    }

  /* Foundry's dispositions are friendly (1), neutral (0), hostile (-1) and secret (-2). */
  if (disposition != nullptr && !g_str_equal (disposition, "0"))
    fields->placement.side = g_str_equal (disposition, "1") ? AFFRAY_SIDE_PARTY : AFFRAY_SIDE_FOES;
  if (g_strcmp0 (disposition, "-2") == 0)
    affray_fields_apply_flag (fields, "reserve");
}

static void
append_traits (Creature *creature, const AffrayNode *scope, AffrayFields *fields)
{
  for (guint i = 0; i < G_N_ELEMENTS (trait_keys); i++)
    {
      const AffrayNode *list = affray_node_find (scope, trait_keys[i]);

      if (list == nullptr || list->kind != AFFRAY_NODE_SEQUENCE)
        continue;

      g_ptr_array_add (creature->used, (gpointer) list);
      for (const AffrayNode *item = list->first_child; item != nullptr; item = item->next)
        {
          const char *name = affray_node_find_text (item, "name");
          const char *description = affray_node_find_text (item, "desc");

          if (description == nullptr)
            description = affray_node_find_text (item, "content");
          affray_fields_set (fields, nullptr, name != nullptr ? name : "",
                             description != nullptr ? description
                             : name != nullptr      ? "…"
                                                    : item->text);
        }
    }
}

/* Returns: (transfer full): the text of a scalar, or the items of a list of scalars with commas */
static char *
join_scalars (const AffrayNode *node)
{
  GString *text = g_string_new (node->text);

  for (const AffrayNode *item = node->first_child;
       item != nullptr && node->kind == AFFRAY_NODE_SEQUENCE; item = item->next)
    if (item->text[0] != '\0')
      g_string_append_printf (text, "%s%s", text->len > 0 ? ", " : "", item->text);

  return g_string_free (text, false);
}

static void
apply_other_keys (GPtrArray *unused_keys, Creature *creature, const AffrayNode *scope,
                  AffrayFields *fields)
{
  for (const AffrayNode *node = scope->first_child; node != nullptr; node = node->next)
    {
      const AffrayKeyword *keyword = affray_keyword_look_up (node->key, AFFRAY_KEYWORD_FIELD);
      bool is_known =
          keyword != nullptr
              ? keyword->value != AFFRAY_FIELD_PORTRAIT
              : affray_keyword_look_up (node->key, AFFRAY_KEYWORD_SIDE) != nullptr ||
                    affray_keyword_look_up (node->key, AFFRAY_KEYWORD_HIDDEN) != nullptr;

      if (g_ptr_array_find (creature->used, node, nullptr) ||
          (keyword != nullptr && keyword->value == AFFRAY_FIELD_NAME &&
           fields->values[AFFRAY_FIELD_NAME] != nullptr))
        continue;

      g_autofree char *value = is_known ? join_scalars (node) : nullptr;

      /* Beside the current hit points, plain "hp" is the maximum. */
      if (value != nullptr && value[0] != '\0' && keyword != nullptr &&
          keyword->value == AFFRAY_FIELD_HIT_POINTS &&
          fields->values[AFFRAY_FIELD_HIT_POINTS] != nullptr &&
          fields->values[AFFRAY_FIELD_MAX_HIT_POINTS] == nullptr)
        affray_fields_replace (fields, AFFRAY_FIELD_MAX_HIT_POINTS, value);
      else if (value != nullptr && value[0] != '\0')
        affray_fields_set (fields, keyword, node->key, value);
      else
        affray_record_unused_key (unused_keys, node);
    }
}

AffrayFields *
affray_node_collect_fields (const AffrayNode *node, AffrayRosterReader *reader,
                            GPtrArray *unused_keys)
{
  g_autoptr (GPtrArray) used = g_ptr_array_new ();
  Creature creature = { { node }, used };

  reader->row = node->row;

  AffrayFields *fields = affray_fields_new (reader);

  for (guint i = 0; i < G_N_ELEMENTS (wrapper_keys); i++)
    {
      const AffrayNode *wrapper = affray_node_find (node, wrapper_keys[i]);

      if (wrapper != nullptr && wrapper->kind == AFFRAY_NODE_MAPPING)
        creature.scopes[i + 1] = wrapper;
      if (wrapper != nullptr && wrapper->kind != AFFRAY_NODE_SEQUENCE)
        g_ptr_array_add (used, (gpointer) wrapper);
    }

  const AffrayNode *items = affray_node_find (node, "items");

  apply_key_paths (&creature, fields);
  apply_foundry_token (&creature, reader, fields);
  if (items != nullptr)
    affray_fields_apply_foundry_items (items, fields);
  for (guint i = 0; i < G_N_ELEMENTS (creature.scopes); i++)
    if (creature.scopes[i] != nullptr)
      {
        g_autoptr (AffrayFields) traits = affray_fields_new (reader);

        append_traits (&creature, creature.scopes[i], traits);
        apply_other_keys (unused_keys, &creature, creature.scopes[i], fields);
        if (traits->other_notes->len > 0)
          affray_fields_append_note (fields, traits->other_notes->str);
      }

  /* Programs write 0 for hit points that they have not computed. */
  if (g_strcmp0 (fields->values[AFFRAY_FIELD_MAX_HIT_POINTS], "0") == 0)
    affray_fields_replace (fields, AFFRAY_FIELD_MAX_HIT_POINTS, nullptr);
  if (g_strcmp0 (fields->values[AFFRAY_FIELD_HIT_POINTS], "0") == 0 &&
      fields->values[AFFRAY_FIELD_MAX_HIT_POINTS] == nullptr)
    affray_fields_replace (fields, AFFRAY_FIELD_HIT_POINTS, nullptr);

  return fields;
}
