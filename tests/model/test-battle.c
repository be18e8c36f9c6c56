/* Undo, redo and looking back, and exactly what a battle signals for each. */

#include "support/describe.h"
#include "support/random-battle.h"
#include "support/script.h"

typedef struct
{
  AffrayBattle *battle;
  GString *signal_log;
} Fixture;

static void
on_moved (AffrayBattle *battle, const AffrayStateChange *change, GString *signal_log)
{
  g_string_append_printf (signal_log, "moved(%s, %s, %u kept) ",
                          change->transition ? "step" : "jump", change->backwards ? "back" : "on",
                          change->n_kept);
  if (change->transition != nullptr && !change->backwards)
    affray_test_assert_same (change->transition->after->position,
                             affray_battle_get_state (battle)->position);
}

static void
on_changed (AffrayBattle *, GString *signal_log)
{
  g_string_append (signal_log, "changed ");
}

static void
on_annotated (AffrayBattle *, guint number, GString *signal_log)
{
  g_string_append_printf (signal_log, "annotated(%u) ", number);
}

static void
on_notify (GObject *battle, GParamSpec *pspec, GString *signal_log)
{
  g_auto (GValue) value = G_VALUE_INIT;
  g_autofree char *text = nullptr;

  g_object_get_property (battle, pspec->name, &value);
  text = G_VALUE_HOLDS_POINTER (&value) ? g_strdup ("pointer") : g_strdup_value_contents (&value);
  g_string_append_printf (signal_log, "%s=%s ", pspec->name, text);
}

static void
set_up (Fixture *f, gconstpointer)
{
  f->battle = affray_test_start (AFFRAY_RULE_SET_LINES, "Ann,Bo,Cy", "Ork,Troll");
  f->signal_log = g_string_new (nullptr);
  g_object_connect (f->battle, "signal::moved", on_moved, f->signal_log, "signal::changed",
                    on_changed, f->signal_log, "signal::annotated", on_annotated, f->signal_log,
                    "signal::notify", on_notify, f->signal_log, nullptr);
}

static void
tear_down (Fixture *f, gconstpointer)
{
  g_assert_finalize_object (f->battle);
  g_string_free (f->signal_log, true);
}

static void
assert_signals (Fixture *f, const char *expected)
{
  g_assert_cmpstr (g_strstrip (f->signal_log->str), ==, expected);
  g_string_truncate (f->signal_log, 0);
}

static void
play_three_moves (Fixture *f)
{
  affray_test_play (f->battle, "attack ann ork, attack bo ork, pass cy");
  g_string_truncate (f->signal_log, 0);
}

static guint
count_saved_moves (AffrayBattle *battle)
{
  g_autoptr (AffrayBattleRecord) record = affray_battle_dup_record (battle);

  return record->move_records->len;
}

static void
test_undo_and_redo (Fixture *f, gconstpointer)
{
  affray_battle_undo (f->battle);
  affray_battle_redo (f->battle);
  assert_signals (f, "");

  affray_test_play (f->battle, "attack ann ork");
  assert_signals (f, "moved(step, on, 0 kept) changed");
  g_assert_true (affray_battle_can_undo (f->battle));
  affray_test_play (f->battle, "attack bo ork");
  assert_signals (f, "moved(step, on, 1 kept) changed");

  affray_battle_undo (f->battle);
  assert_signals (f, "moved(step, back, 1 kept) changed");
  g_assert_true (affray_battle_can_redo (f->battle));
  g_assert_cmpuint (count_saved_moves (f->battle), ==, 1);
  affray_battle_undo (f->battle);
  assert_signals (f, "moved(step, back, 0 kept) changed");
  g_assert_false (affray_battle_can_undo (f->battle));
  affray_battle_redo (f->battle);
  assert_signals (f, "moved(step, on, 0 kept) changed");
  g_assert_true (affray_battle_can_undo (f->battle));

  affray_test_play (f->battle, "pass bo");
  assert_signals (f, "moved(step, on, 1 kept) changed");
  g_assert_false (affray_battle_can_redo (f->battle));
  g_assert_cmpuint (affray_history_get_length (affray_battle_get_history (f->battle)), ==, 2);
}

static void
test_viewing_history (Fixture *f, gconstpointer)
{
  play_three_moves (f);

  affray_battle_set_view_index (f->battle, 3);
  assert_signals (f, "");
  affray_battle_set_view_index (f->battle, 2);
  assert_signals (f, "viewing-history=TRUE moved(step, back, 3 kept)");
  affray_battle_set_view_index (f->battle, 0);
  assert_signals (f, "moved(jump, back, 3 kept)");
  g_assert_false (affray_position_is_engaged (affray_battle_get_state (f->battle)->position, 0));
  g_assert_cmpuint (count_saved_moves (f->battle), ==, 3);

  /* A move is made in the latest state, where it is Ork's turn. */
  affray_test_play (f->battle, "pass ork");
  assert_signals (f,
                  "viewing-history=FALSE moved(jump, on, 3 kept) moved(step, on, 3 kept) changed");
  g_assert_cmpuint (affray_battle_get_view_index (f->battle), ==, 4);
}

static void
test_resume_here (Fixture *f, gconstpointer)
{
  play_three_moves (f);

  affray_battle_undo_to_view_index (f->battle);
  assert_signals (f, "");
  affray_battle_set_view_index (f->battle, 1);
  assert_signals (f, "viewing-history=TRUE moved(jump, back, 3 kept)");
  affray_battle_undo_to_view_index (f->battle);
  assert_signals (f, "viewing-history=FALSE moved(jump, on, 1 kept) changed");
  g_assert_true (affray_battle_can_redo (f->battle));

  affray_battle_redo (f->battle);
  affray_battle_redo (f->battle);
  g_assert_cmpuint (affray_battle_get_n_applied (f->battle), ==, 3);
}

static bool
commit_two_moves (Fixture *f, const char *first, const char *second, GError **error)
{
  g_autoptr (GPtrArray) move_records = affray_move_record_array_new ();
  AffrayMove moves[] = { affray_test_parse_move (f->battle, first),
                         affray_test_parse_move (f->battle, second) };

  g_ptr_array_add (move_records, affray_move_record_new (&moves[0]));
  g_ptr_array_add (move_records, affray_move_record_new (&moves[1]));

  return affray_battle_commit (f->battle, move_records, error);
}

static void
test_group_is_one_step (Fixture *f, gconstpointer)
{
  play_three_moves (f);

  g_assert_true (commit_two_moves (f, "fall ann", "fall bo", nullptr));
  assert_signals (f, "moved(step, on, 3 kept) changed");
  affray_battle_undo (f->battle);
  assert_signals (f, "moved(step, back, 3 kept) changed");
  g_assert_true (affray_battle_can_redo (f->battle));
  affray_battle_redo (f->battle);
  g_assert_cmpuint (affray_battle_get_n_applied (f->battle), ==, 5);
}

static void
test_refusal_changes_nothing (Fixture *f, gconstpointer)
{
  g_autoptr (GError) error = nullptr;

  play_three_moves (f);
  affray_battle_undo (f->battle);
  g_string_truncate (f->signal_log, 0);

  g_assert_false (commit_two_moves (f, "fall ann", "pass ann", &error));
  g_assert_error (error, AFFRAY_BATTLE_ERROR, AFFRAY_BATTLE_ERROR_REFUSED);
  g_assert_cmpstr (error->message, ==, "Ann is not on the board.");
  assert_signals (f, "");
  g_assert_cmpuint (affray_history_get_length (affray_battle_get_history (f->battle)), ==, 3);
}

static void
test_title_and_sharing (Fixture *f, gconstpointer)
{
  for (guint twice = 0; twice < 2; twice++)
    {
      g_assert_true (affray_battle_set_title (f->battle, "Ford", nullptr));
      affray_battle_set_health_displays (f->battle, (AffrayHealthDisplays){});
    }

  assert_signals (f, "changed health-displays=pointer changed");
}

static void
test_annotations (Fixture *f, gconstpointer)
{
  g_autoptr (AffrayAnnotation) annotation = affray_annotation_new ("Watch Bo.");
  g_autoptr (AffrayBattleRecord) earlier = nullptr;
  AffrayHistory *history = affray_battle_get_history (f->battle);

  play_three_moves (f);
  earlier = affray_battle_dup_record (f->battle);

  g_assert_true (affray_battle_annotate (f->battle, 0, annotation, nullptr));
  g_assert_true (affray_battle_annotate (f->battle, 2, annotation, nullptr));
  assert_signals (f, "annotated(0) changed annotated(2) changed");
  g_assert_true (affray_history_get_record (history)->annotation == annotation);
  g_assert_true (affray_history_get_move_record (history, 2)->annotation == annotation);

  /* Another thread may be saving that copy. */
  g_assert_null (earlier->annotation);
  g_assert_null (((AffrayMoveRecord *) earlier->move_records->pdata[1])->annotation);

  g_assert_true (affray_battle_annotate (f->battle, 2, nullptr, nullptr));
  g_assert_null (affray_history_get_move_record (history, 2)->annotation);
}

static void
test_history_stops_at_a_refusal (void)
{
  g_autoptr (AffrayBattleRecord) record =
      affray_test_set_up (AFFRAY_RULE_SET_LINES, "Ann,Bo", "Ork");
  g_autoptr (AffrayHistory) history = nullptr;
  g_autoptr (GError) error = nullptr;
  AffrayMove pass = affray_move_make (AFFRAY_MOVE_PASS, 0, AFFRAY_NO_FIGURE);

  for (guint i = 0; i < 3; i++)
    g_ptr_array_add (record->move_records, affray_move_record_new (&pass));
  history = affray_history_new (record, &error);

  g_assert_cmpuint (affray_history_get_length (history), ==, 1);
  g_assert_error (error, AFFRAY_BATTLE_ERROR, AFFRAY_BATTLE_ERROR_REFUSED);
  g_assert_cmpstr (error->message, ==,
                   "Move 2 is refused: Ann cannot act now, because it is Bo’s turn.");
}

/* Navigates randomly across checkpoints, and compares each state with an expected list. */
static void
test_random_navigation (gconstpointer data)
{
  g_autoptr (AffrayBattleRecord) record =
      affray_test_random_battle (GPOINTER_TO_INT (data), 9, 0, 1);
  g_autoptr (AffrayBattle) battle = affray_battle_new_for_record (record);
  g_autoptr (GPtrArray) expected = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  g_ptr_array_add (expected, affray_test_describe (affray_battle_get_state (battle)->position));

  for (guint i = 0; i < 3000; i++)
    {
      guint n_applied = affray_battle_get_n_applied (battle);
      int roll = g_rand_int_range (rand, 0, 200);

      if (roll < 40)
        affray_battle_undo (battle);
      else if (roll < 70)
        affray_battle_redo (battle);
      else if (roll < 100)
        affray_battle_set_view_index (battle, g_rand_int_range (rand, 0, n_applied + 1));
      else if (roll < 104)
        affray_battle_undo_to_view_index (battle);
      else
        {
          AffrayMove move;

          affray_battle_set_view_index (battle, n_applied);
          move = affray_test_random_move (affray_battle_get_state (battle)->position, rand);
          g_assert_true (affray_battle_play_move (battle, &move, nullptr));
          g_ptr_array_set_size (expected, n_applied + 1);
          g_ptr_array_add (expected,
                           affray_test_describe (affray_battle_get_state (battle)->position));
        }

      affray_test_assert_text (affray_test_describe (affray_battle_get_state (battle)->position),
                               expected->pdata[affray_battle_get_view_index (battle)]);
      g_assert_cmpint (affray_battle_can_redo (battle), ==,
                       affray_battle_get_n_applied (battle) + 1 < expected->len);
    }
}

#define ADD(path, test) g_test_add ("/battle/" path, Fixture, nullptr, set_up, test, tear_down)

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, nullptr);
  ADD ("undo-and-redo", test_undo_and_redo);
  ADD ("viewing-history", test_viewing_history);
  ADD ("resume-here", test_resume_here);
  ADD ("group-is-one-step", test_group_is_one_step);
  ADD ("refusal-changes-nothing", test_refusal_changes_nothing);
  ADD ("title-and-sharing", test_title_and_sharing);
  ADD ("notes", test_annotations);
  g_test_add_func ("/battle/history-stops-at-a-refusal", test_history_stops_at_a_refusal);
  g_test_add_data_func ("/battle/wandering/lines", GINT_TO_POINTER (AFFRAY_RULE_SET_LINES),
                        test_random_navigation);
  g_test_add_data_func ("/battle/wandering/open", GINT_TO_POINTER (AFFRAY_RULE_SET_OPEN),
                        test_random_navigation);

  return g_test_run ();
}
