/* Converts the items of an actor of the RuneQuest system for Foundry to hit locations. */

#include "import/creature-keys.h"
#include "import/text.h"

static bool
has_text (const AffrayNode *node, const char *path, const char *expected)
{
  return g_strcmp0 (affray_node_find_text (node, path), expected) == 0;
}

/* Returns: the scalar @node, or the sum of the items of the sequence @node; 0 for %NULL */
static guint64
sum_numbers (const AffrayNode *node)
{
  guint number = 0;

  if (node == nullptr)
    return 0;

  affray_consume_digits (&(const char *){ node->text }, &number);

  guint64 sum = number;

  for (const AffrayNode *item = node->first_child; item != nullptr; item = item->next)
    sum += sum_numbers (item);

  return sum;
}

/* Returns: the natural armor of @location, plus that of the equipped @items that link to it */
static guint64
sum_armor (const AffrayNode *items, const AffrayNode *location)
{
  const char *id = affray_node_find_text (location, "flags.rqg.documentrqidflags.id");
  guint64 armor = sum_numbers (affray_node_find (location, "system.naturalap"));

  for (const AffrayNode *item = items->first_child; item != nullptr && id != nullptr;
       item = item->next)
    {
      const AffrayNode *links = affray_node_find (item, "system.hitlocationrqidlinks");

      if (links != nullptr && has_text (item, "system.equippedstatus", "equipped"))
        for (const AffrayNode *link = links->first_child; link != nullptr; link = link->next)
          if (has_text (link, "rqid", id))
            armor += sum_numbers (affray_node_find (item, "system.absorbs"));
    }

  return armor;
}

void
affray_fields_apply_foundry_items (const AffrayNode *items, AffrayFields *fields)
{
  g_autoptr (GString) locations = g_string_new (nullptr);
  guint count = 0;

  /* One location too many is enough for the parser to refuse them all. */
  for (const AffrayNode *item = items->first_child;
       item != nullptr && count <= AFFRAY_N_HIT_LOCATIONS; item = item->next)
    {
      const char *name = affray_node_find_text (item, "name");

      if (name != nullptr && has_text (item, "type", "hitLocation"))
        g_string_append_printf (locations,
                                "%s%s: armor %" G_GUINT64_FORMAT ", damage %" G_GUINT64_FORMAT,
                                count++ > 0 ? "; " : "", name, sum_armor (items, item),
                                sum_numbers (affray_node_find (item, "system.wounds")));
    }

  fields->infers_body = count > 0;
  if (fields->infers_body)
    affray_fields_replace (fields, AFFRAY_FIELD_LOCATIONS, locations->str);
}
