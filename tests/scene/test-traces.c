/* The arrows and amounts that stay on the board, and the order of a tangled fight. */

#include "model/effect-commands.h"
#include "scene/impact.h"
#include "scene/traces.h"
#include "support/random-battle.h"
#include "support/script.h"

static const AffraySceneOptions options = { 4000, 600 };

static guint
count_traces (AffrayBattle *battle, AffrayArrowKind kind)
{
  g_autoptr (AffrayScene) scene =
      affray_scene_new (affray_battle_get_state (battle), nullptr, &options);
  g_autoptr (GArray) arrows = affray_scene_list_traces (scene, affray_battle_get_history (battle),
                                                        affray_battle_get_view_index (battle));
  guint count = 0;

  for (guint i = 0; i < arrows->len; i++)
    count += g_array_index (arrows, AffrayArrow, i).kind == kind;

  return count;
}

static void
test_shots_last_until_next_move (void)
{
  g_autoptr (AffrayBattle) battle = affray_test_start (AFFRAY_RULE_SET_LINES, "Ann,Bo,Cy", "Ork");
  const AffrayMove volley[] = { affray_test_parse_move (battle, "shoot bo ork"),
                                affray_test_parse_move (battle, "shoot cy ork spell") };
  AffrayRules rules = affray_rules_get_defaults (AFFRAY_RULE_SET_LINES);

  affray_test_play (battle, "shoot ann ork");
  g_assert_cmpuint (count_traces (battle, AFFRAY_ARROW_SHOT), ==, 1);

  g_assert_true (affray_battle_play_moves (battle, volley, G_N_ELEMENTS (volley), nullptr));
  rules.front_width++;
  g_assert_true (affray_battle_set_rules (battle, &rules, nullptr));
  g_assert_cmpuint (count_traces (battle, AFFRAY_ARROW_SHOT), ==, 2);

  affray_test_play (battle, "pass ork");
  g_assert_cmpuint (count_traces (battle, AFFRAY_ARROW_SHOT), ==, 0);
}

static void
test_aid_lasts_for_round (void)
{
  g_autoptr (AffrayBattle) battle = affray_test_start (AFFRAY_RULE_SET_LINES, "Ann,Bo", "Ork|Imp");

  affray_test_play (battle, "aid ann bo, aid bo bo, pass ork");
  g_assert_cmpuint (count_traces (battle, AFFRAY_ARROW_AID), ==, 1);

  /* This move ends the round, and is drawn until the next. */
  affray_test_play (battle, "aid imp ork");
  g_assert_cmpuint (count_traces (battle, AFFRAY_ARROW_AID), ==, 1);
  affray_test_play (battle, "pass ann");
  g_assert_cmpuint (count_traces (battle, AFFRAY_ARROW_AID), ==, 0);

  /* The result of a battle has no arrows. */
  affray_test_play (battle, "aid bo ann, fall ork, fall imp");
  g_assert_cmpuint (count_traces (battle, AFFRAY_ARROW_AID), ==, 0);
}

static void
test_previous_links (void)
{
  g_autoptr (AffrayBattle) battle =
      affray_test_start (AFFRAY_RULE_SET_OPEN, "Ann,Bo", "Ork,Troll,Wolf");

  affray_test_play (battle, "attack ann ork, attack ann troll, attack bo wolf, resolve");
  g_assert_cmpuint (count_traces (battle, AFFRAY_ARROW_PREVIOUS_LINK), ==, 0);
  affray_test_play (battle, "resolve");
  g_assert_cmpuint (count_traces (battle, AFFRAY_ARROW_PREVIOUS_LINK), ==, 3);
  affray_test_play (battle, "fall troll");
  g_assert_cmpuint (count_traces (battle, AFFRAY_ARROW_PREVIOUS_LINK), ==, 2);
  affray_test_play (battle, "attack ann ork");
  g_assert_cmpuint (count_traces (battle, AFFRAY_ARROW_PREVIOUS_LINK), ==, 1);
}

static void
test_tangled_links_do_not_cross (void)
{
  g_autoptr (AffrayBattle) battle =
      affray_test_start (AFFRAY_RULE_SET_OPEN, "Ann,Bo,Cy,Di", "Ork,Troll,Wolf");
  g_autoptr (AffrayScene) scene = nullptr;
  const GArray *connectors;

  affray_test_play (battle,
                    "attack ann ork, attack ann troll, attack bo wolf, attack bo ork no-split, "
                    "shoot cy troll, shoot di ork");
  scene = affray_scene_new (affray_battle_get_state (battle), nullptr, &options);
  connectors = g_array_index (scene->plates, AffrayPlate, 0).connectors;
  g_assert_cmpuint (connectors->len, ==, 6);

  for (guint pair = 0; pair < 6 * 6; pair++)
    {
      const AffrayConnector *a = &g_array_index (connectors, AffrayConnector, pair / 6);
      const AffrayConnector *b = &g_array_index (connectors, AffrayConnector, pair % 6);
      bool is_reversed = a->side != b->side;

      g_assert_cmpfloat ((a->from.x - (is_reversed ? b->to.x : b->from.x)) *
                             (a->to.x - (is_reversed ? b->from.x : b->to.x)),
                         >=, 0);
    }
}

static void
test_wrapped_fight_keeps_every_link (void)
{
  constexpr guint SIDE_SIZE = 20;
  g_autoptr (AffrayBattleRecord) record = affray_battle_record_new (AFFRAY_RULE_SET_OPEN);
  g_autoptr (AffrayBattle) battle = nullptr;
  g_autoptr (AffrayScene) scene = nullptr;
  g_autoptr (GArray) arrows = nullptr;
  guint connector_count = 0;

  for (guint id = 0; id < 2 * SIDE_SIZE; id++)
    g_ptr_array_add (
        record->figures,
        affray_figure_data_new ("Figure", id % 2 == 0 ? AFFRAY_SIDE_PARTY : AFFRAY_SIDE_FOES));
  battle = affray_battle_new_for_record (record);

  for (guint id = 1; id < 2 * SIDE_SIZE; id++)
    {
      AffrayMove move = { AFFRAY_MOVE_ATTACK, id - 1, id, .waive = true, .no_split = true };

      g_assert_true (affray_battle_play_move (battle, &move, nullptr));
    }

  scene = affray_scene_new (affray_battle_get_state (battle), nullptr,
                            &(AffraySceneOptions){ 600, 800 });
  arrows = affray_arrows_new_for_scene (scene);
  for (guint i = 0; i < scene->plates->len; i++)
    connector_count += g_array_index (scene->plates, AffrayPlate, i).connectors->len;

  g_assert_cmpuint (arrows->len, >, 0);
  g_assert_cmpuint (connector_count + arrows->len, ==, 2 * SIDE_SIZE - 1);
}

static void
test_random_traces_are_inside_scene (void)
{
  constexpr guint MOVE_COUNT = 150;

  for (AffrayRuleSetId set = 0; set < AFFRAY_N_RULE_SETS; set++)
    {
      g_autoptr (AffrayBattleRecord) record =
          affray_test_random_battle_with_rulings (set, 9, MOVE_COUNT, 2);
      g_autoptr (AffrayHistory) history = affray_history_new (record, nullptr);
      guint arrow_count = 0;

      for (guint number = 0; number <= MOVE_COUNT; number++)
        {
          g_autoptr (AffrayBattleState) state = affray_history_dup_state (history, number);
          g_autoptr (AffrayScene) scene =
              affray_scene_new (state, nullptr, &(AffraySceneOptions){ 900, 600 });
          g_autoptr (GArray) arrows = affray_scene_list_traces (scene, history, number);
          AffrayRect bounds = { 0, 0, 900, 600 };

          for (guint i = 0; i < arrows->len; i++, arrow_count++)
            g_assert_true (
                affray_rect_contains (bounds, g_array_index (arrows, AffrayArrow, i).from) &&
                affray_rect_contains (bounds, g_array_index (arrows, AffrayArrow, i).to));
        }

      g_assert_cmpuint (arrow_count, >, 0);
    }
}

static void
test_amount_covers_no_art (void)
{
  for (guint i = 0; i < 4 * AFFRAY_N_RULE_SETS; i++)
    {
      g_autoptr (AffrayBattle) battle =
          affray_test_start (i / 4, "Ann,Bo,Cy,Di|Ed", "Ork,Imp,Rat|Bat");
      AffraySceneOptions scene_options = { i & 1 ? 1920 : 640, i & 1 ? 900 : 480, .flat = i & 2 };

      affray_test_play (battle, "attack ann ork, attack bo ork, attack cy imp");
      for (guint id = 0; id < 9; id++)
        {
          AffrayEffect effect = affray_effect_make (AFFRAY_MOVE_DAMAGE, id);

          effect.amount = 19;
          g_assert_true (affray_battle_apply_effects (battle, &effect, 1, nullptr));

          g_autoptr (AffrayScene) scene =
              affray_scene_new (affray_battle_get_state (battle), nullptr, &scene_options);
          g_autoptr (GPtrArray) effects = affray_history_list_last_effects (
              affray_battle_get_history (battle), affray_battle_get_view_index (battle), false);
          g_autoptr (GArray) impacts = affray_impacts_new (scene, effects);
          const AffrayImpact *impact = &g_array_index (impacts, AffrayImpact, 0);

          g_assert_cmpint (impact->is_underlined, ==, scene_options.flat);
          for (guint other = 0; other < scene->figure_count; other++)
            {
              const AffrayFigureLayout *figure = &scene->figures[other];

              g_assert_false (affray_rect_contains (
                  affray_rect_grow (impact->rect, 0.7 * figure->appearance.radius),
                  figure->center));
            }
        }
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, nullptr);

  g_test_add_func ("/traces/shots", test_shots_last_until_next_move);
  g_test_add_func ("/traces/aid", test_aid_lasts_for_round);
  g_test_add_func ("/traces/previous-links", test_previous_links);
  g_test_add_func ("/traces/inside-scene", test_random_traces_are_inside_scene);
  g_test_add_func ("/tangled/wrapped", test_wrapped_fight_keeps_every_link);
  g_test_add_func ("/tangled/no-crossing", test_tangled_links_do_not_cross);
  g_test_add_func ("/traces/amount-covers-no-art", test_amount_covers_no_art);

  return g_test_run ();
}
