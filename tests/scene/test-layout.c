/* Checks seeded battles at many sizes for overlaps, out-of-bounds parts and minimum font sizes. */

#include "model/history.h"
#include "scene/paint.h"
#include "support/random-battle.h"
#include "support/script.h"

#include <math.h>

/* Coordinates are rounded to whole pixels. */
constexpr double TOLERANCE_PX = 1.0;

#define GAME_MASTER .audience = AFFRAY_AUDIENCE_GAME_MASTER, .slots = true

static const AffraySceneOptions scene_options[] = {
  { 1920, 1080, .min_font_size = 24 },
  { 3840, 2160, .min_font_size = 48, .near_side = AFFRAY_SIDE_FOES, .flat = true },
  { 1280, 720, GAME_MASTER, .min_font_size = 13 },
  { 640, 400, GAME_MASTER },
  { 600, 1000, GAME_MASTER, .arranging = true },
  { 480, 220 },
  { 520, 300, .min_radius = 14, .max_radius = 24, .min_font_size = 8, .omit_casualties = true },
};

static AffrayRect
get_name_box (const AffrayFigureLayout *figure_layout)
{
  AffrayRect box = affray_get_name_bounds (&figure_layout->appearance);

  box.x += figure_layout->center.x;
  box.y += figure_layout->center.y;

  return box;
}

static bool
rects_overlap (AffrayRect a, AffrayRect b)
{
  return MIN (a.x + a.width, b.x + b.width) - MAX (a.x, b.x) > TOLERANCE_PX &&
         MIN (a.y + a.height, b.y + b.height) - MAX (a.y, b.y) > TOLERANCE_PX;
}

static void
add_box (GArray *boxes, AffrayRect box)
{
  g_array_append_val (boxes, box);
}

static void
assert_in_bounds_and_disjoint (const AffrayScene *scene, const GArray *boxes)
{
  const AffrayRect *box = (const AffrayRect *) boxes->data;

  for (guint i = 0; i < boxes->len; i++)
    {
      g_assert_cmpfloat (box[i].x, >=, -TOLERANCE_PX);
      g_assert_cmpfloat (box[i].y, >=, -TOLERANCE_PX);
      g_assert_cmpfloat (box[i].x + box[i].width, <=, scene->options.width + TOLERANCE_PX);
      g_assert_cmpfloat (box[i].y + box[i].height, <=, scene->height + TOLERANCE_PX);

      for (guint j = 0; j < i; j++)
        if (rects_overlap (box[i], box[j]))
          g_error ("%g × %g at %g, %g overlaps %g × %g at %g, %g", box[i].width, box[i].height,
                   box[i].x, box[i].y, box[j].width, box[j].height, box[j].x, box[j].y);
    }
}

static void
check_figures_and_slots (const AffrayScene *scene)
{
  g_autoptr (GArray) boxes = g_array_new (false, false, sizeof (AffrayRect));

  for (guint id = 0; id < scene->figure_count; id++)
    {
      const AffrayFigureLayout *figure_layout = affray_scene_get_figure (scene, id);

      g_assert_cmpint (figure_layout != nullptr, ==,
                       scene->options.audience == AFFRAY_AUDIENCE_GAME_MASTER ||
                           (affray_position_get_figure_state (scene->position, id)->location !=
                                AFFRAY_LOCATION_RESERVE &&
                            !scene->options.omit_casualties) ||
                           affray_position_is_on_board (scene->position, id));
      if (figure_layout == nullptr)
        continue;

      g_assert_cmpint (affray_scene_find_figure (scene, figure_layout->center), ==, id);
      add_box (boxes, affray_rect_around (figure_layout->center, figure_layout->appearance.radius));
      add_box (boxes, get_name_box (figure_layout));
    }

  for (guint i = 0; i < scene->slots->len; i++)
    {
      const AffraySlotLayout *slot = &g_array_index (scene->slots, AffraySlotLayout, i);

      g_assert_true (affray_scene_find_slot (scene, slot->center, slot->side) == slot);
      add_box (boxes, affray_rect_around (slot->center, slot->radius));
    }

  assert_in_bounds_and_disjoint (scene, boxes);
}

static void
check_plates_and_rows (const AffrayScene *scene)
{
  g_autoptr (GArray) boxes = g_array_new (false, false, sizeof (AffrayRect));

  for (guint i = 0; i < scene->plates->len; i++)
    {
      const AffrayPlate *plate = &g_array_index (scene->plates, AffrayPlate, i);
      AffrayRect box = affray_rect_union (plate->halves[0], plate->halves[1]);

      box.x += plate->origin.x;
      box.y += plate->origin.y;
      add_box (boxes, box);
    }

  for (guint i = 0; i < scene->rows->len; i++)
    add_box (boxes, g_array_index (scene->rows, AffrayRowBackground, i).rect);

  assert_in_bounds_and_disjoint (scene, boxes);
}

static void
check_column_alignment (const AffrayScene *scene)
{
  guint n_columns;
  const AffrayColumn *columns = affray_position_get_columns (scene->position, &n_columns);

  for (guint i = 0; i < n_columns; i++)
    {
      AffraySideId side = scene->options.near_side;
      const AffrayFigureLayout *near = affray_scene_get_figure (scene, columns[i].figure[side]);
      const AffrayFigureLayout *far =
          affray_scene_get_figure (scene, columns[i].figure[affray_side_id_get_opposite (side)]);

      if (near != nullptr && far != nullptr)
        {
          g_assert_cmpfloat (near->center.x, ==, far->center.x);
          g_assert_cmpfloat (near->center.y, >, far->center.y);
        }
    }
}

static void
check_position (AffrayBattleState *state, AffrayPosition *position)
{
  for (guint i = 0; i < G_N_ELEMENTS (scene_options); i++)
    {
      g_autoptr (AffrayScene) scene = affray_scene_new (state, position, &scene_options[i]);

      if (scene_options[i].min_radius > 0)
        g_assert_cmpfloat (scene->unit, >=, scene_options[i].min_radius);
      else
        g_assert_cmpfloat (scene->height, ==, scene_options[i].height);

      check_figures_and_slots (scene);
      check_plates_and_rows (scene);
      check_column_alignment (scene);
    }
}

static void
test_no_overlap (gconstpointer data)
{
  static const guint sizes[] = { 2, 3, 5, 8, 14, 20, 32, 52, 100, 200 };

  for (guint seed = 0; seed < G_N_ELEMENTS (sizes); seed++)
    {
      guint stride = 1 + sizes[seed] / 4;
      g_autoptr (AffrayBattleRecord) record = affray_test_random_battle_with_rulings (
          GPOINTER_TO_INT (data), sizes[seed], 20 * stride, seed);
      g_autoptr (AffrayHistory) history = nullptr;

      for (guint id = 0; id < sizes[seed]; id++)
        {
          AffrayFigureData *figure_data = record->figures->pdata[id];

          figure_data->size = id * seed % (AFFRAY_SIZE_HUGE + 1);
          if (id % 7 == seed % 7)
            affray_figure_data_set_conditions (figure_data, "Slowed, Bleeding, Befuddled");
          if (id % 5 == seed % 7)
            affray_figure_data_set_name (figure_data, "Vasana, daughter of Farnan");
        }
      history = affray_history_new (record, nullptr);

      for (guint number = 1; number <= record->move_records->len; number += stride)
        {
          g_autoptr (AffrayTransition) transition = affray_history_dup_transition (history, number);

          g_test_message ("%u figures, before move %u", sizes[seed], number);
          check_position (transition->before, nullptr);
          if (transition->outcome.interim != nullptr)
            check_position (transition->after, transition->outcome.interim);
        }
    }
}

/* Returns the minimum name font size in a scene of 1920 × @height, over several seeded battles. */
static double
find_min_font_size (AffrayRuleSetId set, guint n_figures, double height)
{
  AffraySceneOptions options = { 1920, height, .min_font_size = 24 };
  double smallest = G_MAXDOUBLE;

  for (guint seed = 0; seed < 5; seed++)
    {
      g_autoptr (AffrayBattleRecord) record = affray_test_random_battle (set, n_figures, 100, seed);
      g_autoptr (AffrayHistory) history = affray_history_new (record, nullptr);

      for (guint number = 0; number <= record->move_records->len; number++)
        {
          g_autoptr (AffrayBattleState) state = affray_history_dup_state (history, number);
          g_autoptr (AffrayScene) scene = affray_scene_new (state, nullptr, &options);

          for (guint id = 0; id < scene->figure_count; id++)
            if (scene->figures[id].visible)
              smallest = MIN (smallest, scene->figures[id].appearance.min_font_size);
        }
    }

  return smallest;
}

static void
test_min_font_size (void)
{
  /* The heights are 1080 px minus the bars, in flat mode. */
  g_assert_cmpfloat (find_min_font_size (AFFRAY_RULE_SET_LINES, 14, 830), >=, 24);
  g_assert_cmpfloat (find_min_font_size (AFFRAY_RULE_SET_OPEN, 14, 750), >=, 24);
  g_assert_cmpfloat (find_min_font_size (AFFRAY_RULE_SET_OPEN, 52, 1080), >=, 16);
}

/* A window can be any size while it is being resized. */
static void
test_tiny_viewport (void)
{
  for (AffrayRuleSetId set = AFFRAY_RULE_SET_LINES; set <= AFFRAY_RULE_SET_OPEN; set++)
    {
      g_autoptr (AffrayBattleRecord) record =
          affray_test_random_battle (set, AFFRAY_MAX_FIGURES, 99, 1);
      g_autoptr (AffrayHistory) history = affray_history_new (record, nullptr);
      g_autoptr (AffrayBattleState) state = affray_history_dup_state (history, 99);

      for (guint side = 0; side < 40; side += 13)
        {
          AffraySceneOptions options = { side, side, GAME_MASTER };
          g_autoptr (AffrayScene) scene = affray_scene_new (state, nullptr, &options);

          for (guint id = 0; id < scene->figure_count; id++)
            g_assert_true (isfinite (scene->figures[id].center.x + scene->figures[id].center.y));
        }
    }
}

static const char *
find_row_label (const AffrayScene *scene, AffrayFigureId id)
{
  for (guint i = 0; i < scene->rows->len; i++)
    {
      const AffrayRowBackground *row = &g_array_index (scene->rows, AffrayRowBackground, i);

      if (affray_rect_contains (row->rect, scene->figures[id].center))
        return row->label;
    }

  return nullptr;
}

static void
test_finished_battle (void)
{
  static const char *const expected_labels[] = { "Party, still standing", "Party, fallen",
                                                 "Party, escaped",        "Party, still standing",
                                                 "Foes, fallen",          "Foes, escaped" };

  for (AffrayRuleSetId set = 0; set < AFFRAY_N_RULE_SETS; set++)
    {
      g_autoptr (AffrayBattle) battle = affray_test_start (set, "Ann,Bo,Cy|Di", "Orc,Imp||Rat");
      g_autoptr (AffrayScene) scene = nullptr;

      affray_test_play (battle, "fall bo, escape cy waive, fall orc, escape imp waive");
      check_position (affray_battle_get_state (battle), nullptr);

      scene = affray_scene_new (affray_battle_get_state (battle), nullptr, &scene_options[0]);
      for (guint id = 0; id < G_N_ELEMENTS (expected_labels); id++)
        g_assert_cmpstr (find_row_label (scene, id), ==, expected_labels[id]);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, nullptr);
  g_test_add_data_func ("/layout/no-overlap/lines", GINT_TO_POINTER (AFFRAY_RULE_SET_LINES),
                        test_no_overlap);
  g_test_add_data_func ("/layout/no-overlap/open", GINT_TO_POINTER (AFFRAY_RULE_SET_OPEN),
                        test_no_overlap);
  g_test_add_func ("/layout/min-font-size", test_min_font_size);
  g_test_add_func ("/layout/finished-battle", test_finished_battle);
  g_test_add_func ("/layout/tiny-viewport", test_tiny_viewport);

  return g_test_run ();
}
