/* In seeded battles, the preview of each drop agrees with the scene after that drop. */

#include "model/commands.h"
#include "scene/beat.h"
#include "scene/paint.h"
#include "scene/preview.h"
#include "support/describe.h"
#include "support/random-battle.h"

#include <math.h>

static const AffraySceneOptions scene_options[] = {
  { 1920, 900, .min_font_size = 24 },
  { 1000, 640, .audience = AFFRAY_AUDIENCE_GAME_MASTER, .slots = true, .min_font_size = 13 },
  { 1920, 900, .near_side = AFFRAY_SIDE_FOES, .flat = true, .min_font_size = 24 },
};

static bool
overlaps_token (AffrayRect rect, const AffrayFigureLayout *figure)
{
  AffrayPoint nearest = { CLAMP (figure->center.x, rect.x, rect.x + rect.width),
                          CLAMP (figure->center.y, rect.y, rect.y + rect.height) };

  return affray_point_distance (nearest, figure->center) < figure->appearance.radius;
}

static void
check_inset (const AffrayPreview *preview, const AffrayTransition *transition,
             const AffrayScene *before, const AffrayScene *after)
{
  AffrayFigureList involved;

  affray_test_assert_same (preview->result->position, after->position);
  for (guint id = 0; id < after->figure_count; id++)
    g_assert_true (
        affray_point_equal (preview->result->figures[id].center, after->figures[id].center));

  g_assert_true (preview->inset.x >= 0 && preview->inset.y >= 0);
  g_assert_cmpfloat (preview->inset.x + preview->inset.width, <=, before->options.width);
  g_assert_cmpfloat (preview->inset.y + preview->inset.height, <=, before->height);

  affray_beat_list_movers (transition, AFFRAY_ALL_BEATS, before, &involved);
  affray_figure_list_add_unique (&involved, transition->move_record->move.target);
  for (guint i = 0; i < involved.len; i++)
    {
      g_assert_true (affray_rect_contains (preview->crop, after->figures[involved.ids[i]].center));
      g_assert_false (overlaps_token (preview->inset, &before->figures[involved.ids[i]]));
    }
}

/* A figure's gap is on the same side of each figure that stays still as the figure ends up. */
static guint
check_gaps (const AffrayTransition *transition, const AffrayScene *before, const AffrayScene *after)
{
  AffrayFigureList movers;

  affray_beat_list_movers (transition, AFFRAY_ALL_BEATS, before, &movers);

  for (guint i = 0; i < movers.len; i++)
    {
      const AffrayFigureLayout *end = &after->figures[movers.ids[i]];
      AffrayFigureLayout gap = affray_beat_map_figure (after, before, &movers, movers.ids[i]);

      for (guint id = 0; end->midline > 0 && id < after->figure_count; id++)
        if (after->figures[id].midline == end->midline &&
            before->figures[id].midline == gap.midline &&
            !affray_figure_list_contains (&movers, id))
          {
            double expected = end->center.x - after->figures[id].center.x;
            double actual = gap.center.x - before->figures[id].center.x;

            g_assert_cmpint ((actual > 0) - (actual < 0), ==, (expected > 0) - (expected < 0));
          }
    }

  return movers.len;
}

static void
test_preview_matches_the_drop (gconstpointer data)
{
  AffrayRuleSetId rule_set = GPOINTER_TO_INT (data);
  guint inset_count = 0, gap_count = 0;

  for (guint32 seed = 1; seed <= 12; seed++)
    {
      g_autoptr (AffrayBattleRecord) record =
          affray_test_random_battle (rule_set, 4 + seed, 0, seed);
      g_autoptr (AffrayBattle) battle = affray_battle_new_for_record (record);
      g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
      const AffraySceneOptions *options = &scene_options[seed % G_N_ELEMENTS (scene_options)];

      for (guint i = 0; i < 25; i++)
        {
          AffrayBattleState *state = affray_battle_get_state (battle);
          AffrayMove move = affray_test_random_move (state->position, rand);
          g_autoptr (AffrayTransition) transition =
              affray_transition_new_for_move (state, &move, nullptr);
          g_autoptr (AffrayScene) before = affray_scene_new (state, nullptr, options);
          g_autoptr (AffrayScene) after = nullptr;
          g_autoptr (AffrayPreview) preview = nullptr;
          AffrayPoint dock;

          g_assert_true (affray_battle_play_move (battle, &move, nullptr));
          if (!affray_move_has_target (&move))
            continue;

          dock = affray_scene_get_dock (before, move.figure, move.target);
          g_assert_cmpfloat (affray_point_distance (dock, before->figures[move.target].center), >,
                             before->figures[move.figure].appearance.radius +
                                 before->figures[move.target].appearance.radius);

          preview = affray_preview_new (before, transition, dock);
          after = affray_scene_new (affray_battle_get_state (battle), nullptr, options);
          if (preview->result != nullptr)
            check_inset (preview, transition, before, after);
          inset_count += preview->result != nullptr;
          gap_count += before->midlines->len == 1 ? check_gaps (transition, before, after) : 0;
        }
    }

  g_assert_cmpuint (inset_count, >, 30);
  g_assert_true (gap_count > 30 || rule_set == AFFRAY_RULE_SET_OPEN);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, nullptr);
  g_test_add_data_func ("/preview/matches-the-drop/lines", GINT_TO_POINTER (AFFRAY_RULE_SET_LINES),
                        test_preview_matches_the_drop);
  g_test_add_data_func ("/preview/matches-the-drop/open", GINT_TO_POINTER (AFFRAY_RULE_SET_OPEN),
                        test_preview_matches_the_drop);

  return g_test_run ();
}
