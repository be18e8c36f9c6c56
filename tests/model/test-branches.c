/* Abandoned branches, undo of annotations, and the table's undo. */

#include "storage/battle-file.h"
#include "storage/draft.h"
#include "support/describe.h"
#include "support/random-battle.h"
#include "support/script.h"

static AffrayBattle *
create_battle (void)
{
  return affray_test_start (AFFRAY_RULE_SET_LINES, "Ann,Bo,Cy", "Ork,Troll||Broo,Broo");
}

static char *
serialize_record (const AffrayBattleRecord *record)
{
  g_autoptr (GBytes) bytes = affray_battle_file_write (record, nullptr);

  return g_strndup (g_bytes_get_data (bytes, nullptr), g_bytes_get_size (bytes));
}

static char *
serialize_battle (AffrayBattle *battle)
{
  g_autoptr (AffrayBattleRecord) record = affray_battle_dup_record (battle);

  return serialize_record (record);
}

static void
edit_secret_notes (AffrayBattle *battle, AffrayFigureId id, const char *notes)
{
  g_autoptr (AffrayBattleState) present = affray_battle_dup_latest_state (battle);
  g_autoptr (AffrayFigureData) figure_data =
      affray_figure_data_copy (affray_battle_state_get_figure_data (present, id));

  affray_figure_data_set_notes (figure_data, notes);
  g_assert_true (affray_battle_edit_figure (battle, id, figure_data, nullptr));
}

static void
add_reserve_figure (AffrayBattle *battle, AffrayLocation line)
{
  g_autoptr (GPtrArray) figure_data_array = affray_figure_data_array_new ();
  AffrayFigureData *figure_data = affray_figure_data_new ("Spy", AFFRAY_SIDE_FOES);

  figure_data->line = line;
  g_ptr_array_add (figure_data_array, figure_data);
  g_assert_true (affray_battle_reinforce (battle, figure_data_array, nullptr));
}

static void
set_annotation (AffrayBattle *battle, guint number, const char *text)
{
  g_autoptr (AffrayAnnotation) annotation = affray_annotation_new (text);

  g_assert_true (affray_battle_annotate (battle, number, annotation, nullptr));
}

static const char *
get_annotation (AffrayBattle *battle, guint number)
{
  AffrayHistory *history = affray_battle_get_history (battle);

  return affray_annotation_get_text (
      number > 0 ? affray_history_get_move_record (history, number)->annotation
                 : affray_history_get_record (history)->annotation,
      0);
}

static void
test_restore_keeps_replaced_branch (void)
{
  g_autoptr (AffrayBattle) battle = create_battle ();
  g_autofree char *first = nullptr;
  g_autofree char *second = nullptr;

  affray_test_play (battle, "attack ann ork, attack bo ork, pass cy");
  set_annotation (battle, 3, "Kept");
  first = serialize_battle (battle);
  affray_battle_seek (battle, 1);
  edit_secret_notes (battle, 0, "Cursed");
  second = serialize_battle (battle);
  g_assert_cmpuint (affray_battle_get_branch (battle, 0)->fork, ==, 1);

  /* The fork is abandoned in its turn. */
  affray_battle_seek (battle, 0);
  affray_test_play (battle, "pass ann");
  g_assert_true (affray_battle_restore_branch (battle, 0, nullptr));
  affray_test_assert_text (serialize_battle (battle), first);
  g_assert_true (affray_battle_restore_branch (battle, 0, nullptr));
  affray_test_assert_text (serialize_battle (battle), second);
  g_assert_cmpuint (affray_battle_get_branch_count (battle), ==, 2);
}

static void
test_last_twenty_are_kept (void)
{
  g_autoptr (AffrayBattle) battle = create_battle ();

  for (guint i = 0; i <= 25; i++)
    {
      g_autofree char *notes = g_strdup_printf ("%u", i);

      affray_battle_undo (battle);
      edit_secret_notes (battle, 0, notes);
    }

  g_assert_cmpuint (affray_battle_get_branch_count (battle), ==, 20);
  g_assert_true (affray_battle_restore_branch (battle, 0, nullptr));
  g_assert_cmpstr (affray_test_get_figure_data (battle, "ann")->notes, ==, "5");
  g_assert_cmpuint (affray_battle_get_branch_count (battle), ==, 20);
}

static void
test_annotation_undo (gconstpointer data)
{
  g_autoptr (AffrayBattle) battle = create_battle ();
  guint number = GPOINTER_TO_UINT (data);

  affray_test_play (battle, "attack ann ork");
  set_annotation (battle, number, "First");
  set_annotation (battle, number, "Second");
  affray_test_play (battle, "pass bo");

  affray_battle_undo (battle);
  g_assert_cmpstr (get_annotation (battle, number), ==, "Second");
  affray_battle_undo (battle);
  affray_battle_undo (battle);
  g_assert_cmpstr (get_annotation (battle, number), ==, "");
  affray_battle_redo (battle);
  g_assert_cmpstr (get_annotation (battle, number), ==, "First");
  g_assert_cmpuint (affray_battle_get_n_applied (battle), ==, 1);

  affray_test_play (battle, "attack bo ork");
  g_assert_false (affray_battle_can_redo (battle));
  g_assert_true (affray_battle_restore_branch (battle, 0, nullptr));
  g_assert_cmpstr (get_annotation (battle, number), ==, "Second");
}

static void
test_public_undo_keeps_secrets (void)
{
  g_autoptr (AffrayBattle) battle = create_battle ();
  AffrayFigureId broo = affray_test_find (battle, "broo2");
  g_autofree char *expected = nullptr;

  affray_test_play (battle, "attack ann ork, place broo2");
  edit_secret_notes (battle, broo, "Cursed");
  add_reserve_figure (battle, AFFRAY_LOCATION_FRONT);
  edit_secret_notes (battle, affray_test_find (battle, "spy"), "Flees");
  expected = serialize_battle (battle);

  for (guint i = 0; i < 3; i++)
    affray_battle_undo_public (battle);
  g_assert_false (affray_battle_can_undo_public (battle));
  g_assert_false (affray_position_is_engaged (affray_battle_get_state (battle)->position, 0));
  g_assert_cmpstr (affray_test_get_figure_data (battle, "broo2")->name, ==, "Broo 2");
  g_assert_cmpstr (affray_test_get_figure_data (battle, "broo2")->notes, ==, "Cursed");
  g_assert_cmpstr (affray_test_get_figure_data (battle, "spy")->notes, ==, "Flees");
  g_assert_cmpuint (affray_battle_get_branch_count (battle), ==, 1);

  for (guint i = 0; i < 3; i++)
    affray_battle_redo_public (battle);
  g_assert_false (affray_battle_can_redo_public (battle));
  affray_test_assert_text (serialize_battle (battle), expected);
}

/* Only one of the twins gets secret edits. */
static void
test_public_undo_twins (gconstpointer set)
{
  g_autoptr (AffrayBattleRecord) record =
      affray_test_random_battle (GPOINTER_TO_UINT (set), 9, 0, 1);
  g_autoptr (AffrayBattle) plain = affray_battle_new_for_record (record);
  g_autoptr (AffrayBattle) has_secrets = affray_battle_new_for_record (record);
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  g_autofree char *notes = nullptr;

  for (guint i = 0; i < 1000; i++)
    {
      int roll = g_rand_int_range (rand, 0, 10);
      AffrayMove move = affray_test_random_move (affray_battle_get_state (plain)->position, rand);
      g_autofree char *expected = nullptr;

      if (roll < 2)
        {
          g_free (notes);
          notes = g_strdup_printf ("Secret %u", i);
          edit_secret_notes (has_secrets, 0, notes);
        }

      for (guint twin = 0; twin < 2 && roll >= 2; twin++)
        if (roll < 5)
          affray_battle_undo_public (twin ? has_secrets : plain);
        else if (roll < 8)
          affray_battle_redo_public (twin ? has_secrets : plain);
        else
          g_assert_true (affray_battle_play_move (twin ? has_secrets : plain, &move, nullptr));

      expected = affray_test_describe (affray_battle_get_state (plain)->position);
      affray_test_assert_text (
          affray_test_describe (affray_battle_get_state (has_secrets)->position), expected);
      g_assert_cmpint (affray_battle_can_undo_public (has_secrets), ==,
                       affray_battle_can_undo_public (plain));
      g_assert_cmpint (affray_battle_can_redo_public (has_secrets), ==,
                       affray_battle_can_redo_public (plain));
      if (notes != nullptr)
        g_assert_cmpstr (
            affray_battle_state_get_figure_data (affray_battle_get_state (has_secrets), 0)->notes,
            ==, notes);
    }
}

static void
test_draft_round_trip (void)
{
  g_autoptr (AffrayBattle) battle = create_battle ();
  g_autoptr (AffrayDraft) draft = g_new0 (AffrayDraft, 1);
  g_autoptr (AffrayDraft) loaded = nullptr;
  g_autoptr (GFileIOStream) stream = nullptr;
  g_autoptr (GFile) file = g_file_new_tmp (nullptr, &stream, nullptr);
  g_autoptr (GBytes) bytes = nullptr;
  g_autoptr (GError) error = nullptr;

  edit_secret_notes (battle, 0, "Shared");
  add_reserve_figure (battle, AFFRAY_LOCATION_RESERVE);
  for (guint i = 0; i < 3; i++)
    {
      guint fork = affray_battle_get_n_applied (battle);

      add_reserve_figure (battle, AFFRAY_LOCATION_BACK);
      edit_secret_notes (battle, 0, "");
      affray_battle_seek (battle, fork);
      affray_test_play (battle, (const char *[]){ "pass ann", "pass bo", "pass cy" }[i]);
    }
  set_annotation (battle, 0, "Undone");
  affray_battle_undo (battle);

  *draft = (AffrayDraft){ .record = affray_battle_dup_record (battle),
                          .branches = affray_battle_dup_branches (battle),
                          .title = g_strdup ("Ford"),
                          .round = 1 };
  g_assert_true (affray_draft_has_unsaved_data (draft));
  bytes = affray_draft_write (draft, &error);
  g_assert_no_error (error);
  g_assert_true (g_file_set_contents (g_file_peek_path (file), g_bytes_get_data (bytes, nullptr),
                                      g_bytes_get_size (bytes), nullptr));
  loaded = affray_draft_load (file, &error);
  g_assert_true (g_file_delete (file, nullptr, nullptr));

  g_assert_no_error (error);
  g_assert_cmpuint (loaded->branches->len, ==, 4);
  for (guint i = 0; i < loaded->branches->len; i++)
    {
      g_autofree char *expected = serialize_record (draft->branches->pdata[i]);

      affray_test_assert_text (serialize_record (loaded->branches->pdata[i]), expected);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, nullptr);
  g_test_add_func ("/branches/restore-keeps-replaced-branch", test_restore_keeps_replaced_branch);
  g_test_add_func ("/branches/last-twenty-are-kept", test_last_twenty_are_kept);
  g_test_add_func ("/branches/draft-round-trip", test_draft_round_trip);
  g_test_add_data_func ("/annotation-undo/initial-state", GUINT_TO_POINTER (0),
                        test_annotation_undo);
  g_test_add_data_func ("/annotation-undo/move", GUINT_TO_POINTER (1), test_annotation_undo);
  g_test_add_func ("/public-undo/keeps-secrets", test_public_undo_keeps_secrets);
  g_test_add_data_func ("/public-undo/twins/lines", GUINT_TO_POINTER (AFFRAY_RULE_SET_LINES),
                        test_public_undo_twins);
  g_test_add_data_func ("/public-undo/twins/open", GUINT_TO_POINTER (AFFRAY_RULE_SET_OPEN),
                        test_public_undo_twins);

  return g_test_run ();
}
