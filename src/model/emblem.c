#include "config.h"

#include "model/emblem.h"

#include <glib/gi18n.h>

/* A name that matches several emblems gets the first, so creatures precede professions: "Ork
 * Archer" gets "ork". */
static const AffrayEmblem emblems[] = {
  /* Translators: each emblem has a label and a list of words, separated by spaces. A figure whose
   * name has one of those words gets that emblem. List what people call such figures in your
   * language. */
  { "ork", N_ ("Ork"), N_ ("ork orc orog uruk hobgoblin") },
  { "giant", N_ ("Giant"), N_ ("giant giantess ogre cyclops titan golem ettin") },
  { "zombi", N_ ("Zombi"), N_ ("zombi zombie ghoul mummy revenant undead draugr") },
  { "gobelin", N_ ("Gobelin"), N_ ("gobelin goblin kobold gremlin trollkin") },
  { "broo", N_ ("Broo"), N_ ("broo beastman beastmen satyr goat minotaur") },
  { "troll", N_ ("Troll"), N_ ("troll bugbear") },
  { "wolf", N_ ("Wolf"), N_ ("wolf wolves warg worg werewolf dog hound gnoll jackal") },
  { "dragon", N_ ("Dragon"), N_ ("dragon drake wyvern wyrm dragonewt lizard basilisk") },
  { "skeleton", N_ ("Skeleton"), N_ ("skeleton skull lich bones") },
  { "spider", N_ ("Spider"), N_ ("spider scorpion beetle") },
  { "rat", N_ ("Rat"), N_ ("rat mouse vermin wererat") },
  { "bat", N_ ("Bat"), N_ ("bat vampire harpy stirge") },
  { "snake", N_ ("Snake"), N_ ("snake serpent viper cobra naga hydra") },
  { "bear", N_ ("Bear"), N_ ("bear owlbear") },
  { "ghost", N_ ("Ghost"), N_ ("ghost spirit wraith spectre specter phantom shade wight") },
  { "demon", N_ ("Demon"), N_ ("demon devil fiend imp gargoyle") },
  { "horse", N_ ("Horse"), N_ ("horse rider cavalry centaur steed pony") },
  { "boar", N_ ("Boar"), N_ ("boar tusker pig hog") },
  { "bandit", N_ ("Bandit"), N_ ("bandit brigand outlaw cultist raider thug pirate") },
  { "bow", N_ ("Bow"), N_ ("bow archer bowman ranger hunter scout elf") },
  { "sling", N_ ("Sling"), N_ ("sling slinger skirmisher halfling") },
  { "wizard", N_ ("Wizard’s Hat"),
    N_ ("wizard mage sorcerer sorceress witch warlock hexer shaman necromancer") },
  { "potion", N_ ("Potion"), N_ ("healer cleric priest priestess druid alchemist medic") },
  { "dagger", N_ ("Dagger"), N_ ("dagger thief rogue assassin spy") },
  { "axe", N_ ("Axe"), N_ ("axe barbarian berserker viking") },
  { "hammer", N_ ("Hammer"), N_ ("hammer dwarf dwarves smith") },
  { "spear", N_ ("Spear"), N_ ("spear spearman guard hoplite lancer militia") },
  { "helm", N_ ("Helm"), N_ ("helm knight captain champion") },
  { "shield", N_ ("Shield"), N_ ("shield paladin defender templar") },
  { "lute", N_ ("Lute"), N_ ("lute bard minstrel skald") },
  { "crown", N_ ("Crown"), N_ ("crown king queen prince princess chief lord lady noble") },
  { "sword", N_ ("Sword"), N_ ("sword swordsman warrior fighter soldier mercenary hero") },
};

const AffrayEmblem *
affray_emblem_list (guint *n_emblems)
{
  *n_emblems = G_N_ELEMENTS (emblems);

  return emblems;
}

const char *
affray_emblem_get_label (const AffrayEmblem *self)
{
  return _ (self->label);
}

const AffrayEmblem *
affray_emblem_find (const char *id)
{
  for (guint i = 0; i < G_N_ELEMENTS (emblems); i++)
    if (g_str_equal (emblems[i].id, id))
      return &emblems[i];

  return nullptr;
}

static GHashTable *
create_keyword_index (void)
{
  GHashTable *index = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, nullptr);

  for (guint i = 0; i < G_N_ELEMENTS (emblems); i++)
    {
      g_autofree char *keywords =
          g_strjoin (" ", emblems[i].keywords, _ (emblems[i].keywords), nullptr);
      g_auto (GStrv) words = g_str_tokenize_and_fold (keywords, nullptr, nullptr);

      for (guint w = 0; words[w] != nullptr; w++)
        {
          g_hash_table_insert (index, g_strconcat (words[w], "s", nullptr), (gpointer) &emblems[i]);
          g_hash_table_insert (index, g_strdup (words[w]), (gpointer) &emblems[i]);
        }
    }

  return index;
}

const AffrayEmblem *
affray_emblem_guess (const char *name)
{
  static GHashTable *index;
  const AffrayEmblem *giant = affray_emblem_find ("giant");
  const AffrayEmblem *first_profession = affray_emblem_find ("bandit");
  const AffrayEmblem *best_match = nullptr;
  g_auto (GStrv) words = g_str_tokenize_and_fold (name, nullptr, nullptr);

  if (g_once_init_enter (&index))
    g_once_init_leave (&index, create_keyword_index ());

  for (guint w = 0; words[w] != nullptr; w++)
    {
      const AffrayEmblem *match = g_hash_table_lookup (index, words[w]);

      /* In "Giant Spider", "giant" is an adjective, so the other creature has priority. */
      if (match != nullptr && (best_match == nullptr || match < best_match ||
                               (best_match == giant && match < first_profession)))
        best_match = match;
    }

  return best_match;
}

bool
affray_emblem_is_large_creature (const char *name)
{
  static const char *const large_ids[] = { "giant", "troll", "dragon", nullptr };
  /* Translators: those words of the troll and dragon emblems that name creatures of human size or
   * less, separated by spaces. The others make a new figure large. */
  static const char exceptions[] = N_ ("bugbear dragonewt lizard");
  const AffrayEmblem *emblem = affray_emblem_guess (name);

  if (emblem == nullptr || !g_strv_contains (large_ids, emblem->id))
    return false;

  g_autofree char *keywords = g_strjoin (" ", exceptions, _ (exceptions), nullptr);
  g_auto (GStrv) words = g_str_tokenize_and_fold (keywords, nullptr, nullptr);

  /* This matches prefixes, and so plurals. */
  for (guint i = 0; words[i] != nullptr; i++)
    if (g_str_match_string (words[i], name, false))
      return false;

  return true;
}
