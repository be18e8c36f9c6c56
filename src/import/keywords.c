#include "config.h"

#include "import/keywords.h"

#include "import/text.h"
#include "model/figure-data.h"
#include "model/text.h"

#include <glib/gi18n.h>
#include <string.h>

constexpr gsize MAX_KEYWORD_BYTES = 60;
constexpr guint MAX_KEYWORD_WORDS = 4;
constexpr guint N_NUMBER_WORDS = 20;

#define FIELD(name) AFFRAY_KEYWORD_FIELD, AFFRAY_FIELD_##name
#define KIND(name) AFFRAY_KEYWORD_##name, 0, false

static const AffrayKeyword keywords[] = {
  /* Translators: this and the lists after it are what people write in rosters: column headers,
   * sides and lines. List what they would write in your language; English is always understood. */
  { FIELD (NAME), false,
    N_ ("name, names, figure name, character name, creature name, monster name") },
  { FIELD (NAME), true, N_ ("figure, character, creature, monster, combatant") },
  { FIELD (NAME), true, N_ ("title, who, unit, npc name, pc name, enemy name") },
  { FIELD (COUNT), false, N_ ("count, quantity, qty, copies, how many") },
  { FIELD (COUNT), false,
    N_ ("appearing, number appearing, no appearing, number of monsters, number of creatures") },
  { FIELD (COUNT), true, N_ ("number, amount") },
  { FIELD (COUNT), true, "no, nr, num" },
  { FIELD (SIDE), false, N_ ("side") },
  { FIELD (SIDE), true, N_ ("team") },
  { FIELD (LINE), false, N_ ("line, battle line") },
  { FIELD (HIDDEN), false, N_ ("hidden, is hidden, reserve, in reserve") },
  { FIELD (VISIBLE), false, N_ ("visible, shown, revealed") },
  { FIELD (HIDDEN), false, "starts hidden, start hidden, hidden from players, gm only, dm only" },
  { FIELD (VISIBLE), false, "is visible, visible to players, player visible, show to players" },
  { FIELD (PLAYER), false, N_ ("player, player name, played by") },
  { FIELD (CATEGORY), false,
    N_ ("type, kind, role, category, group, faction, allegiance, disposition, attitude, position, "
        "placement, location, row, rank, status, state, pc/npc, npc/pc, friend/foe") },
  { FIELD (HIT_POINTS), false, N_ ("hp, hps, hit points") },
  { FIELD (HIT_POINTS), false,
    N_ ("current hp, hp current, current hit points, hp left, cur hp, curr hp") },
  { FIELD (HIT_POINTS), true,
    N_ ("health, life, life points, hits, hp each, total hp, total hit points, average hp, avg "
        "hp") },
  { FIELD (HIT_POINTS), true, "pv, hp avg, hp average, hit pts" },
  { FIELD (MAX_HIT_POINTS), false,
    N_ ("max hp, hp max, maximum hp, max hit points, maximum hit points") },
  { FIELD (MAX_HIT_POINTS), true, "max health, hp maximum, hit point maximum, hit points max" },
  { FIELD (STRIKE_RANK), false, N_ ("strike rank, strike ranks, sr") },
  { FIELD (MAX_OPPONENTS), false, N_ ("max opponents, maximum opponents, most opponents") },
  { FIELD (ARMOR), false, N_ ("armor points, armour points, ap, damage reduction, soak") },
  { FIELD (ARMOR), true, N_ ("armor, armour") },
  { FIELD (BODY), false, N_ ("body, body type, body plan") },
  { FIELD (LOCATIONS), false, N_ ("locations, hit locations") },
  { FIELD (SIZE), false, N_ ("size") },
  { FIELD (COLOR), false, N_ ("color, colour") },
  { FIELD (EMBLEM), false, N_ ("emblem") },
  { FIELD (PORTRAIT), false, N_ ("portrait, image, picture") },
  { FIELD (CONDITIONS), false, N_ ("conditions, condition") },
  { FIELD (SECRET_CONDITIONS), false,
    N_ ("secret conditions, secret condition, hidden conditions") },
  { FIELD (COUNTERS), false, N_ ("counters") },
  { FIELD (COUNTER), false, N_ ("mp, magic points, rune points, mana, ammo") },
  { FIELD (NOTES), false, N_ ("notes, note") },
  { FIELD (ARMOR_CLASS), false, N_ ("ac, armor class, armour class") },
  { FIELD (ARMOR_CLASS), false, "aac, ca" },
  { FIELD (D20_STATISTIC), false,
    N_ ("cr, challenge, challenge rating, hd, hit dice, hp dice, xp, exp, experience, level, lvl, "
        "init, initiative, initiative bonus, initiative modifier, initiative mod") },
  { FIELD (D20_STATISTIC), false, "lv, thac, bab, dc, wis, wisdom, pp, passive perception" },
  { FIELD (STATISTIC), false,
    N_ ("attack, attacks, damage, speed, move, movement, morale, save, defense, defence, dodge, "
        "parry, toughness, perception, temp hp, temporary hp, strength, constitution, dexterity, "
        "intelligence, charisma") },
  { FIELD (STATISTIC), false,
    "str, con, siz, dex, int, pow, cha, app, att, atk, dmg, def, mv, mov, ml, sv, dr, fp, thp, "
    "dex sr, siz sr, base sr, spell sr, gp, sp, cp, ft" },

  { AFFRAY_KEYWORD_SIDE, AFFRAY_SIDE_PARTY, false,
    N_ ("party, the party, players, pcs, player characters, heroes, adventurers, allies") },
  { AFFRAY_KEYWORD_SIDE, AFFRAY_SIDE_PARTY, true, N_ ("player, pc, hero, ally, friend, friends") },
  { AFFRAY_KEYWORD_SIDE, AFFRAY_SIDE_PARTY, true,
    N_ ("friendly, allied, player character, party members, the players, the heroes, characters, "
        "companions") },
  { AFFRAY_KEYWORD_SIDE, AFFRAY_SIDE_FOES, false,
    N_ ("foes, the foes, enemies, monsters, opponents, adversaries") },
  { AFFRAY_KEYWORD_SIDE, AFFRAY_SIDE_FOES, true, N_ ("foe, enemy, monster, opponent, hostile") },
  { AFFRAY_KEYWORD_SIDE, AFFRAY_SIDE_FOES, true,
    N_ ("npc, npcs, gm, dm, creatures, hostiles, villains, bad guys, the enemy, opposition") },
  { AFFRAY_KEYWORD_LINE, AFFRAY_LOCATION_FRONT, false,
    N_ ("front, front line, front row, front rank") },
  { AFFRAY_KEYWORD_LINE, AFFRAY_LOCATION_BACK, false,
    N_ ("back, back line, back row, back rank, rear") },
  { AFFRAY_KEYWORD_LINE, AFFRAY_LOCATION_RESERVE, false,
    N_ ("reserve, reserves, in reserve, reinforcements") },
  { AFFRAY_KEYWORD_LINE, AFFRAY_LOCATION_RESERVE, true,
    N_ ("hidden, reinforcement, backup, later, off board") },
  { AFFRAY_KEYWORD_SIZE, AFFRAY_SIZE_SMALL, false, N_ ("small, tiny") },
  { AFFRAY_KEYWORD_SIZE, AFFRAY_SIZE_MEDIUM, false, N_ ("medium") },
  { AFFRAY_KEYWORD_SIZE, AFFRAY_SIZE_LARGE, false, N_ ("large") },
  { AFFRAY_KEYWORD_SIZE, AFFRAY_SIZE_HUGE, false, N_ ("huge, gargantuan, colossal") },
  { AFFRAY_KEYWORD_SIZE, AFFRAY_SIZE_SMALL, true, "t, s, sm" },
  { AFFRAY_KEYWORD_SIZE, AFFRAY_SIZE_MEDIUM, true, "m, med" },
  { AFFRAY_KEYWORD_SIZE, AFFRAY_SIZE_LARGE, true, "l, lg" },
  { AFFRAY_KEYWORD_SIZE, AFFRAY_SIZE_HUGE, true, "h, g, grg" },
  { AFFRAY_KEYWORD_BOOLEAN, true, false, N_ ("yes, y, true, x, 1") },
  { AFFRAY_KEYWORD_BOOLEAN, false, false, N_ ("no, n, false, none, 0") },
  /* Translators: words for a count that is not exact, or too large to write as a word */
  { KIND (NUMBER),
    N_ ("a few, several, some, many, dozen, dozens, thirty, forty, fifty, hundred") },
  /* Translators: words after a figure's name that put it in the reserve */
  { KIND (HIDDEN),
    N_ ("hidden, hiding, concealed, secret, unseen, invisible, reserve, in reserve, reinforcement, "
        "reinforcements, ambush, in ambush, arrives, arrive, arriving") },
  { KIND (HIDDEN), "starts hidden, start hidden, gm only, dm only, not visible, stealthed" },
  { KIND (AMBUSH), N_ ("ambush, ambushers, ambushes") },
  { KIND (WAVE), N_ ("wave, round") },
  { KIND (TITLE), N_ ("encounter, room, area, scene, fight, battle, group, wave, round") },
  { KIND (TOPIC),
    N_ ("treasure, loot, reward, rewards, tactics, terrain, environment, location, description, "
        "difficulty, notes, setup, hazards, traps, weather, aftermath, total xp, source, tags") },
  { KIND (SECTION),
    N_ ("actions, bonus actions, reactions, legendary actions, lair actions, traits, features, "
        "abilities, special abilities, attacks, weapons, skills, spells, magic, equipment, "
        "defense, offense, statistics, stats, ecology, hit location, hit locations") },
  { KIND (TOTAL), N_ ("total, totals, grand total, sum") },
  { AFFRAY_KEYWORD_TOTAL, 0, true, N_ ("subtotal, average") },
  { KIND (CONJUNCTION), N_ ("and, plus, led by") },
  /* Translators: as in "hp 9 each" */
  { KIND (EACH), N_ ("each, ea, apiece, respectively") },
  /* Translators: words that continue a name after a comma, as in "Harrek, the Berserk" */
  { KIND (EPITHET),
    N_ ("the, of, called, jr, son of, daughter of, lord of, lady of, king of, queen of, knight of, "
        "priest of, priestess of") },
  /* Translators: words that start a description after a comma, as in "3 orcs, with spears" */
  { KIND (DESCRIPTION),
    N_ ("with, in, on, at, from, behind, near, under, until, after, all, each, both, who, armed, "
        "wielding, carrying, guarding, mounted, wounded, sleeping, asleep, prone") },
  /* Translators: words that occur in sentences, but hardly ever in names */
  { KIND (SENTENCE), N_ ("is, are, was, were, will, has, have, can, they, you, if, when, there") },
};

/* Translators: the numbers from 1 to 20, separated by semicolons, each with all its spellings */
static const char number_words[] = N_ (
    "one, a, an, a single; two, a pair of, pair of, a couple of; three; four; five; six, half a "
    "dozen; seven; eight; nine; ten; eleven; twelve, a dozen; thirteen; fourteen; fifteen; "
    "sixteen; seventeen; eighteen; nineteen; twenty");

/* Writes @kind and the folded @text to @key, which has room for %MAX_KEYWORD_BYTES and 2 more. */
static void
make_key (char *key, const char *text, gsize length, AffrayKeywordKind kind)
{
  char *end = key;

  *end++ = 'A' + kind;
  for (gsize i = 0; i < length; i++)
    {
      if (text[i] & 0x80)
        {
          g_autofree char *copy = g_strndup (text, length);
          g_autofree char *folded = affray_text_fold (copy);

          g_strlcpy (key + 1, folded, MAX_KEYWORD_BYTES + 1);
          return;
        }
      if (g_ascii_isalnum (text[i]))
        *end++ = g_ascii_tolower (text[i]);
    }
  *end = '\0';
}

static void
add_spellings (GHashTable *index, const AffrayKeyword *keyword, const char *list)
{
  g_auto (GStrv) spellings = g_strsplit (list, ",", -1);
  char key[MAX_KEYWORD_BYTES + 2];

  for (guint i = 0; spellings[i] != nullptr; i++)
    if (strlen (spellings[i]) <= MAX_KEYWORD_BYTES)
      {
        make_key (key, spellings[i], strlen (spellings[i]), keyword->kind);
        if (key[1] != '\0')
          g_hash_table_insert (index, g_strdup (key), (gpointer) keyword);
      }
}

static void
add_language (GHashTable *index, bool translate)
{
  static AffrayKeyword numbers[N_NUMBER_WORDS];
  g_auto (GStrv) lists = g_strsplit (translate ? _ (number_words) : number_words, ";", -1);

  for (guint i = 0; i < G_N_ELEMENTS (keywords); i++)
    add_spellings (index, &keywords[i],
                   translate ? _ (keywords[i].spellings) : keywords[i].spellings);

  for (guint i = 0; i < N_NUMBER_WORDS && lists[i] != nullptr; i++)
    {
      numbers[i] = (AffrayKeyword){ AFFRAY_KEYWORD_NUMBER, i + 1 };
      add_spellings (index, &numbers[i], lists[i]);
    }
}

static const AffrayKeyword *
look_up_prefix (const char *text, gsize length, AffrayKeywordKind kind)
{
  static GHashTable *index;
  char key[MAX_KEYWORD_BYTES + 2];

  if (length > MAX_KEYWORD_BYTES)
    return nullptr;

  if (g_once_init_enter (&index))
    {
      GHashTable *new_index = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, nullptr);

      /* English is added last and takes precedence. */
      add_language (new_index, true);
      add_language (new_index, false);
      g_once_init_leave (&index, new_index);
    }

  make_key (key, text, length, kind);

  return g_hash_table_lookup (index, key);
}

const AffrayKeyword *
affray_keyword_look_up (const char *text, AffrayKeywordKind kind)
{
  return look_up_prefix (text, strnlen (text, MAX_KEYWORD_BYTES + 1), kind);
}

static const char *
skip_letters (const char *p)
{
  while (affray_starts_with_letter (p) || g_unichar_ismark (g_utf8_get_char (p)))
    p = g_utf8_next_char (p);

  return p;
}

const AffrayKeyword *
affray_keyword_consume (const char **text, AffrayKeywordKind kind)
{
  const AffrayKeyword *longest = nullptr;
  const char *start = *text;
  const char *p = start;

  for (guint i = 0; i < MAX_KEYWORD_WORDS && affray_starts_with_letter (p); i++)
    {
      const char *end = skip_letters (p);
      const AffrayKeyword *keyword = look_up_prefix (start, end - start, kind);

      if (keyword != nullptr)
        {
          longest = keyword;
          *text = end;
        }
      p = g_str_has_prefix (end, "’") ? end + strlen ("’")
                                      : end + (*end != '\0' && strchr (" _-'", *end) != nullptr);
    }

  return longest;
}

const AffrayKeyword *
affray_keyword_search (const char **text, AffrayKeywordKind kind)
{
  for (const char *p = *text; *p != '\0'; p = MAX (skip_letters (p), g_utf8_next_char (p)))
    {
      const AffrayKeyword *keyword = affray_keyword_consume (&p, kind);

      if (keyword != nullptr)
        {
          *text = p;
          return keyword;
        }
    }

  return nullptr;
}
