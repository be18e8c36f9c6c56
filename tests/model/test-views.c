/* Lines and figure objects track their battle, and emit signals only for changes. */

#include "support/random-battle.h"
#include "support/script.h"

static void
on_notify (GObject *, GParamSpec *pspec, GString *signal_log)
{
  g_string_append_printf (signal_log, "%s ", pspec->name);
}

static void
on_changed (AffrayFigure *, GString *signal_log)
{
  g_string_append (signal_log, "changed; ");
}

static void
on_items_changed (GListModel *, guint index, guint n_removed, guint n_added, GString *signal_log)
{
  g_string_append_printf (signal_log, "at %u: -%u +%u; ", index, n_removed, n_added);
}

static void
test_figure (void)
{
  g_autoptr (GString) signal_log = g_string_new (nullptr);
  g_autoptr (AffrayBattle) battle = affray_test_start (AFFRAY_RULE_SET_LINES, "Ann,Bo,Cy", "Ork");
  g_autoptr (AffrayFigureData) renamed =
      affray_figure_data_copy (affray_test_get_figure_data (battle, "ann"));
  AffrayFigureData *figure_data;
  AffrayFigure *ann = affray_battle_get_figure (battle, 0);

  g_signal_connect (ann, "notify", G_CALLBACK (on_notify), signal_log);
  g_signal_connect (ann, "changed", G_CALLBACK (on_changed), signal_log);

  affray_test_play (battle, "attack ann ork, pass bo, pass cy");
  affray_figure_data_set_name (renamed, "Anna");
  g_assert_true (affray_battle_edit_figure (battle, 0, renamed, nullptr));
  affray_test_edit_hit_points (battle, 0, 1);
  affray_test_play (battle, "fall ann");

  g_assert_cmpstr (signal_log->str, ==,
                   "has-turn changed; data changed; data changed; location changed; ");
  g_object_get (ann, "data", &figure_data, nullptr);
  g_assert_cmpstr (figure_data->name, ==, "Anna");
}

static void
test_line (void)
{
  g_autoptr (GString) signal_log = g_string_new (nullptr);
  g_autoptr (AffrayBattle) battle = affray_test_start (AFFRAY_RULE_SET_LINES, "Ann,Bo,Cy", "Ork");

  g_signal_connect (affray_battle_get_line (battle, AFFRAY_SIDE_PARTY, AFFRAY_LOCATION_FRONT),
                    "items-changed", G_CALLBACK (on_items_changed), signal_log);
  affray_test_play (battle, "pass ann, switch bo cy, fall cy, place cy");

  g_assert_cmpstr (signal_log->str, ==, "at 1: -2 +2; at 1: -1 +0; at 2: -0 +1; ");
}

static void
assert_views_agree (AffrayBattle *battle)
{
  const AffrayBattleState *state = affray_battle_get_state (battle);
  AffrayFigureList ids, turn;

  affray_position_list_turn (state->position, &turn);

  for (AffraySideId side = 0; side < AFFRAY_N_SIDES; side++)
    for (AffrayLocation location = 0; location < AFFRAY_N_LOCATIONS; location++)
      {
        affray_position_list_line (state->position, side, location, &ids);
        g_assert_cmpuint (
            g_list_model_get_n_items (affray_battle_get_line (battle, side, location)), ==,
            ids.len);

        for (guint i = 0; i < ids.len; i++)
          {
            g_autoptr (AffrayFigure) figure =
                g_list_model_get_item (affray_battle_get_line (battle, side, location), i);

            g_assert_true (figure == affray_battle_get_figure (battle, ids.ids[i]));
            g_assert_cmpint (affray_figure_get_id (figure), ==, ids.ids[i]);
            g_assert_cmpint (affray_figure_get_location (figure), ==, location);
            g_assert_true (affray_figure_get_data (figure) ==
                           affray_battle_state_get_figure_data (state, ids.ids[i]));
            g_assert_cmpint (affray_figure_has_turn (figure), ==,
                             affray_figure_list_contains (&turn, ids.ids[i]));
          }
      }
}

static void
test_views_are_ready_when_signalled (void)
{
  for (AffrayRuleSetId set = AFFRAY_RULE_SET_LINES; set <= AFFRAY_RULE_SET_OPEN; set++)
    {
      g_autoptr (AffrayBattleRecord) record = affray_test_random_battle (set, 20, 200, 1);
      g_autoptr (AffrayBattle) battle = affray_battle_new_for_record (record);

      assert_views_agree (battle);
      g_signal_connect (battle, "moved", G_CALLBACK (assert_views_agree), nullptr);
      for (guint i = 0; i < 200; i++)
        affray_battle_set_view_index (battle, i * 77 % 200);
    }
}

static void
test_added_figure_reuses_undone_id (void)
{
  g_autoptr (AffrayBattle) battle = affray_test_start (AFFRAY_RULE_SET_LINES, "Ann", "Ork");
  g_autoptr (AffrayBattleRecord) troll = affray_test_set_up (AFFRAY_RULE_SET_LINES, "", "Troll");
  g_autoptr (AffrayBattleRecord) bo = affray_test_set_up (AFFRAY_RULE_SET_LINES, "|Bo", "");

  g_signal_connect (battle, "moved", G_CALLBACK (assert_views_agree), nullptr);
  g_assert_true (affray_battle_reinforce (battle, troll->figures, nullptr));
  affray_battle_undo (battle);
  g_assert_true (affray_battle_reinforce (battle, bo->figures, nullptr));

  g_assert_cmpstr (affray_figure_get_data (affray_battle_get_figure (battle, 2))->name, ==, "Bo");
}

static void
test_all_are_finalized (void)
{
  AffrayBattle *battle = affray_test_start (AFFRAY_RULE_SET_LINES, "Ann", "Ork");
  GListModel *line =
      g_object_ref (affray_battle_get_line (battle, AFFRAY_SIDE_PARTY, AFFRAY_LOCATION_FRONT));
  AffrayFigure *figure = g_object_ref (affray_battle_get_figure (battle, 0));

  affray_test_play (battle, "attack ann ork");
  g_assert_finalize_object (battle);
  g_assert_finalize_object (line);
  g_assert_cmpstr (affray_figure_get_data (figure)->name, ==, "Ann");
  g_assert_finalize_object (figure);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, nullptr);
  g_test_add_func ("/views/figure", test_figure);
  g_test_add_func ("/views/line", test_line);
  g_test_add_func ("/views/ready-when-signalled", test_views_are_ready_when_signalled);
  g_test_add_func ("/views/added-figure-reuses-undone-id", test_added_figure_reuses_undone_id);
  g_test_add_func ("/views/all-are-finalized", test_all_are_finalized);

  return g_test_run ();
}
