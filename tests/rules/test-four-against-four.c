/* Searches breadth-first through every arrangement that four against four can reach. */

#include "rules/invariants.h"

#define N_FIGURES 8

typedef struct
{
  GHashTable *seen;
  GQueue queue; /* each position, and then its mirror */
} Search;

/* Returns: a key that is equal for arrangements that differ only by a permutation of figures */
static char *
describe_lines (const AffrayPosition *position)
{
  GString *key = g_string_new (nullptr);
  guint n_columns;
  const AffrayColumn *columns = affray_position_get_columns (position, &n_columns);

  for (AffraySideId side = 0; side < AFFRAY_N_SIDES; side++)
    {
      g_string_append_c (key, '0' + affray_position_count_on_board (position, side));
      for (guint i = 0; i < n_columns; i++)
        {
          AffrayFigureId id = columns[i].figure[side];

          g_string_append_c (key, id == AFFRAY_NO_FIGURE
                                      ? '.'
                                      : 'a' + affray_position_count_opponents (position, id));
        }
    }

  return g_string_free (key, false);
}

static char *
describe_engagements (const AffrayPosition *position)
{
  GString *key = g_string_new (nullptr);
  AffrayFigureList opponents;

  for (guint id = 0; id < N_FIGURES; id++)
    {
      affray_position_list_opponents (position, id, &opponents);
      for (guint i = 0; i < opponents.len; i++)
        g_string_append_c (key, '0' + opponents.ids[i]);
      g_string_append_c (key, ' ');
    }

  return g_string_free (key, false);
}

static bool
has_lines (const AffrayPosition *position)
{
  return affray_position_get_rules (position)->set == AFFRAY_RULE_SET_LINES;
}

static void
visit_position (Search *search, AffrayPosition *position, AffrayPosition *mirror)
{
  assert_invariants (position);
  assert_mirrored (position, mirror);

  if (g_hash_table_add (search->seen, has_lines (position) ? describe_lines (position)
                                                           : describe_engagements (position)))
    {
      g_queue_push_tail (&search->queue, affray_position_ref (position));
      g_queue_push_tail (&search->queue, affray_position_ref (mirror));
    }
}

static void
try_move (Search *search, const AffrayPosition *position, const AffrayPosition *mirror,
          AffrayMove move)
{
  AffrayRefusal refusal = affray_rules_check_move (position, &move).refusal;

  g_assert_cmpint (affray_rules_check_move (mirror, &move).refusal, ==, refusal);

  if (refusal == AFFRAY_REFUSAL_NONE)
    {
      g_autoptr (AffrayPosition) after = play_legal_move (position, &move);
      g_autoptr (AffrayPosition) mirror_after = play_legal_move (mirror, &move);

      visit_position (search, after, mirror_after);
    }
}

static void
try_figure (Search *search, const AffrayPosition *position, const AffrayPosition *mirror,
            AffrayFigureId id)
{
  AffrayMove place = affray_move_make (AFFRAY_MOVE_PLACE, id, AFFRAY_NO_FIGURE);

  for (guint target = 0; target < N_FIGURES; target++)
    {
      try_move (search, position, mirror, affray_move_make (AFFRAY_MOVE_ATTACK, id, target));
      try_move (search, position, mirror, affray_move_make (AFFRAY_MOVE_SWITCH, id, target));
    }

  /* In open engagements, losing a figure leads to nothing that leaving it free does not. */
  if (!has_lines (position))
    return;

  try_move (search, position, mirror, affray_move_make (AFFRAY_MOVE_FALL, id, AFFRAY_NO_FIGURE));
  for (place.line = AFFRAY_LOCATION_FRONT; place.line <= AFFRAY_LOCATION_BACK; place.line++)
    try_move (search, position, mirror, place);
}

/* Returns how many arrangements there are. */
static guint
count_reachable_arrangements (AffrayRuleSetId set)
{
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, nullptr);
  g_autoptr (AffrayPosition) initial = nullptr;
  g_autoptr (AffrayPosition) mirrored_initial = nullptr;
  Search search = { seen, G_QUEUE_INIT };
  AffrayRules rules = affray_rules_get_defaults (set);
  AffrayInitialPlacement placements[N_FIGURES] = {};

  /* Anybody may then move at any time, which covers every order of turns. */
  rules.strict_turns = false;
  for (guint i = N_FIGURES / 2; i < N_FIGURES; i++)
    placements[i].figure_rules.side = AFFRAY_SIDE_FOES;

  initial = affray_rules_create_initial_position (&rules, AFFRAY_SIDE_PARTY, placements, N_FIGURES);
  mirrored_initial = create_mirrored_position (&rules, AFFRAY_SIDE_PARTY, placements, N_FIGURES);
  visit_position (&search, initial, mirrored_initial);

  while (!g_queue_is_empty (&search.queue))
    {
      g_autoptr (AffrayPosition) position = g_queue_pop_head (&search.queue);
      g_autoptr (AffrayPosition) mirror = g_queue_pop_head (&search.queue);

      for (guint id = 0; id < N_FIGURES; id++)
        try_figure (&search, position, mirror, id);
    }

  return g_hash_table_size (seen);
}

/* The expected counts check that the search is exhaustive. */
static void
test_lines (void)
{
  g_assert_cmpuint (count_reachable_arrangements (AFFRAY_RULE_SET_LINES), ==, 6358);
}

/* This is the number of partitions of four and four into fights of one against an ordered gang. */
static void
test_open (void)
{
  g_assert_cmpuint (count_reachable_arrangements (AFFRAY_RULE_SET_OPEN), ==, 5585);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, nullptr);
  g_test_add_func ("/four-against-four/lines", test_lines);
  g_test_add_func ("/four-against-four/open", test_open);

  return g_test_run ();
}
