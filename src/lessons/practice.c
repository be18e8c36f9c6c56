#include "lessons/practice.h"

constexpr guint PUZZLES_PER_LEVEL = 3;
constexpr guint MAX_LEVEL = 6;
constexpr guint REPEATS_PER_MISS = 2;
constexpr guint MAX_REPEATS = 4;

/* The order in which each rule set asks. Its length is odd, so that every kind is still asked while
 * repeats take every other puzzle. */
static const struct
{
  guint len;
  AffrayPuzzleKind kinds[11];
} cycles[] = {
  [AFFRAY_RULE_SET_LINES] = { 11,
                              { AFFRAY_PUZZLE_KIND_LINKS, AFFRAY_PUZZLE_KIND_ALLOWED,
                                AFFRAY_PUZZLE_KIND_DISPLACE_GOAL, AFFRAY_PUZZLE_KIND_LINKS,
                                AFFRAY_PUZZLE_KIND_OPPOSITE, AFFRAY_PUZZLE_KIND_ALLOWED,
                                AFFRAY_PUZZLE_KIND_PART_GOAL, AFFRAY_PUZZLE_KIND_DISPLACED,
                                AFFRAY_PUZZLE_KIND_LINKS, AFFRAY_PUZZLE_KIND_SKIPS,
                                AFFRAY_PUZZLE_KIND_NEXT } },
  [AFFRAY_RULE_SET_OPEN] = { 7,
                             { AFFRAY_PUZZLE_KIND_ENGAGE_ALL_GOAL, AFFRAY_PUZZLE_KIND_LINKS,
                               AFFRAY_PUZZLE_KIND_ALLOWED, AFFRAY_PUZZLE_KIND_PART_GOAL,
                               AFFRAY_PUZZLE_KIND_LINKS, AFFRAY_PUZZLE_KIND_ALLOWED,
                               AFFRAY_PUZZLE_KIND_NEXT } },
};

static_assert (G_N_ELEMENTS (cycles) == AFFRAY_N_RULE_SETS);

const char *
affray_puzzle_kind_get_keyword (AffrayPuzzleKind kind)
{
  static const char *const keywords[] = {
    [AFFRAY_PUZZLE_KIND_LINKS] = "links",
    [AFFRAY_PUZZLE_KIND_ALLOWED] = "allowed",
    [AFFRAY_PUZZLE_KIND_DISPLACED] = "displaced",
    [AFFRAY_PUZZLE_KIND_OPPOSITE] = "opposite",
    [AFFRAY_PUZZLE_KIND_SKIPS] = "skips",
    [AFFRAY_PUZZLE_KIND_NEXT] = "next",
    [AFFRAY_PUZZLE_KIND_DISPLACE_GOAL] = "displace",
    [AFFRAY_PUZZLE_KIND_PART_GOAL] = "part",
    [AFFRAY_PUZZLE_KIND_ENGAGE_ALL_GOAL] = "engage-all",
  };

  static_assert (G_N_ELEMENTS (keywords) == AFFRAY_N_PUZZLE_KINDS);

  return keywords[kind];
}

guint
affray_practice_get_level (guint solved_count)
{
  return MIN (1 + solved_count / PUZZLES_PER_LEVEL, MAX_LEVEL);
}

AffrayPuzzleKind
affray_practice_get_next_kind (const AffrayPractice *self)
{
  const AffrayPuzzleKind *kinds = cycles[self->set].kinds;
  AffrayPuzzleKind kind = kinds[self->solved_count % cycles[self->set].len];

  for (guint i = 0; self->solved_count % 2 == 1 && i < cycles[self->set].len; i++)
    if (self->repeat_counts[kinds[i]] > self->repeat_counts[kind])
      kind = kinds[i];

  return kind;
}

void
affray_practice_add_result (AffrayPractice *self, bool was_missed)
{
  guint *repeat_count = &self->repeat_counts[affray_practice_get_next_kind (self)];

  *repeat_count =
      was_missed ? MIN (*repeat_count + REPEATS_PER_MISS, MAX_REPEATS) : MAX (*repeat_count, 1) - 1;
  self->solved_count++;
}
