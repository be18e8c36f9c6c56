/* Property tests on seeded random battles, which are too large for an exhaustive search. */

#include "model/commands.h"
#include "rules/invariants.h"
#include "storage/battle-file.h"
#include "support/describe.h"
#include "support/random-battle.h"

#define N_MOVES 300

static const guint sizes[] = { 2, 3, 5, 8, 9, 12, 14, 14, 20, 30, 52 };

static const AffrayMove *
get_move (const AffrayBattleRecord *record, guint index)
{
  return &((const AffrayMoveRecord *) record->move_records->pdata[index])->move;
}

static AffrayPosition *
get_current_position (AffrayBattle *battle)
{
  return affray_battle_get_state (battle)->position;
}

static void
check_invariants (const AffrayBattleRecord *record)
{
  g_autoptr (AffrayHistory) history = affray_history_new (record, nullptr);

  g_assert_cmpuint (affray_history_get_length (history), ==, record->move_records->len);

  for (guint number = 0; number <= record->move_records->len; number++)
    {
      g_autoptr (AffrayBattleState) state = affray_history_dup_state (history, number);

      assert_invariants (state->position);
    }
}

static void
check_mirror (const AffrayBattleRecord *record)
{
  guint n_figures = record->figures->len;
  g_autofree AffrayInitialPlacement *placements = g_new0 (AffrayInitialPlacement, n_figures);
  g_autoptr (AffrayPosition) position = nullptr;
  g_autoptr (AffrayPosition) mirror = nullptr;

  for (guint i = 0; i < n_figures; i++)
    {
      const AffrayFigureData *figure_data = record->figures->pdata[i];

      placements[i] = (AffrayInitialPlacement){ figure_data->figure_rules, figure_data->line };
    }
  position = affray_rules_create_initial_position (&record->rules, record->initiative, placements,
                                                   n_figures);
  mirror = create_mirrored_position (&record->rules, record->initiative, placements, n_figures);

  for (guint i = 0; i < record->move_records->len; i++)
    {
      g_autoptr (AffrayPosition) before = position;
      g_autoptr (AffrayPosition) mirror_before = mirror;
      AffrayMove move = *get_move (record, i);

      position = play_legal_move (before, &move);
      move.side = affray_side_id_get_opposite (move.side);
      mirror = play_legal_move (mirror_before, &move);
      assert_mirrored (position, mirror);
    }
}

static void
check_undo (const AffrayBattleRecord *record)
{
  g_autoptr (AffrayBattleRecord) setup = affray_battle_record_copy (record, 0);
  g_autoptr (AffrayBattle) battle = affray_battle_new_for_record (setup);
  g_autoptr (GPtrArray) descriptions = g_ptr_array_new_with_free_func (g_free);
  guint n_moves = record->move_records->len;

  g_ptr_array_add (descriptions, affray_test_describe (get_current_position (battle)));
  for (guint i = 0; i < n_moves; i++)
    {
      g_assert_true (affray_battle_play_move (battle, get_move (record, i), nullptr));
      g_ptr_array_add (descriptions, affray_test_describe (get_current_position (battle)));
    }

  /* Undo every move, then redo every move. */
  for (guint step = 1; step <= 2 * n_moves; step++)
    {
      g_autofree char *description = nullptr;

      (step <= n_moves ? affray_battle_undo : affray_battle_redo) (battle);
      description = affray_test_describe (get_current_position (battle));
      g_assert_cmpstr (description, ==, descriptions->pdata[ABS ((int) n_moves - (int) step)]);
    }
}

static void
check_save_then_open (const AffrayBattleRecord *record)
{
  g_autoptr (GError) error = nullptr;
  g_autoptr (GBytes) bytes = affray_battle_file_write (record, nullptr);
  g_autoptr (AffrayBattleRecord) opened = affray_battle_file_read (bytes, &error);
  g_autoptr (AffrayHistory) expected = affray_history_new (record, nullptr);
  g_autoptr (AffrayHistory) actual = nullptr;

  g_assert_no_error (error);
  actual = affray_history_new (opened, &error);
  g_assert_no_error (error);
  g_assert_cmpuint (affray_history_get_length (actual), ==, record->move_records->len);

  for (guint number = 0; number <= record->move_records->len; number++)
    {
      g_autoptr (AffrayBattleState) a = affray_history_dup_state (actual, number);
      g_autoptr (AffrayBattleState) b = affray_history_dup_state (expected, number);

      affray_test_assert_same (a->position, b->position);
    }
}

typedef struct
{
  const char *path;
  AffrayRuleSetId set;
  void (*check) (const AffrayBattleRecord *record);
} Property;

static void
test_property (gconstpointer data)
{
  const Property *property = data;

  for (guint seed = 0; seed < G_N_ELEMENTS (sizes); seed++)
    {
      g_autoptr (AffrayBattleRecord) record =
          affray_test_random_battle_with_rulings (property->set, sizes[seed], N_MOVES, seed);

      g_test_message ("Seed %u", seed);
      property->check (record);
    }
}

static void
test_most_figures (void)
{
  for (AffrayRuleSetId set = AFFRAY_RULE_SET_LINES; set <= AFFRAY_RULE_SET_OPEN; set++)
    {
      g_autoptr (AffrayBattleRecord) record =
          affray_test_random_battle_with_rulings (set, AFFRAY_MAX_FIGURES, 900, 1);

      check_invariants (record);
    }
}

/* Checks that the random battles cover every kind of step. */
static void
test_every_step_occurs (void)
{
  guint counts[AFFRAY_N_STEP_KINDS] = {};

  for (AffrayRuleSetId set = AFFRAY_RULE_SET_LINES; set <= AFFRAY_RULE_SET_OPEN; set++)
    for (guint seed = 0; seed < G_N_ELEMENTS (sizes); seed++)
      {
        g_autoptr (AffrayBattleRecord) record =
            affray_test_random_battle_with_rulings (set, sizes[seed], N_MOVES, seed);
        g_autoptr (AffrayHistory) history = affray_history_new (record, nullptr);

        for (guint number = 1; number <= N_MOVES; number++)
          {
            g_autoptr (AffrayTransition) transition =
                affray_history_dup_transition (history, number);

            for (guint i = 0; i < transition->outcome.steps->len; i++)
              counts[g_array_index (transition->outcome.steps, AffrayStep, i).kind]++;
          }
      }

  for (guint kind = 0; kind < AFFRAY_N_STEP_KINDS; kind++)
    {
      g_test_message ("Steps of kind %u: %u", kind, counts[kind]);
      g_assert_cmpuint (counts[kind], >, 0);
    }
}

int
main (int argc, char **argv)
{
  /* Open engagements have no mirror image, since the agenda always puts the party first. */
  static const Property properties[] = {
    { "/random/lines/invariants", AFFRAY_RULE_SET_LINES, check_invariants },
    { "/random/lines/mirror", AFFRAY_RULE_SET_LINES, check_mirror },
    { "/random/lines/undo", AFFRAY_RULE_SET_LINES, check_undo },
    { "/random/lines/save-then-open", AFFRAY_RULE_SET_LINES, check_save_then_open },
    { "/random/open/invariants", AFFRAY_RULE_SET_OPEN, check_invariants },
    { "/random/open/undo", AFFRAY_RULE_SET_OPEN, check_undo },
    { "/random/open/save-then-open", AFFRAY_RULE_SET_OPEN, check_save_then_open },
  };

  g_test_init (&argc, &argv, nullptr);
  for (guint i = 0; i < G_N_ELEMENTS (properties); i++)
    g_test_add_data_func (properties[i].path, &properties[i], test_property);
  g_test_add_func ("/random/most-figures", test_most_figures);
  g_test_add_func ("/random/every-step-occurs", test_every_step_occurs);

  return g_test_run ();
}
