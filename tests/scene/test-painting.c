/* Pixel tests: the table's scene depends on no secret, and no painter draws outside its bounds. */

#include "model/history.h"
#include "scene/paint.h"
#include "support/random-battle.h"
#include "support/random-status.h"

#include <math.h>

constexpr int WIDTH = 640;
constexpr int HEIGHT = 400;
constexpr int N_MOVES = 60;

static cairo_t *
create_context (void)
{
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, WIDTH, HEIGHT);
  cairo_t *cr = cairo_create (surface);

  cairo_surface_destroy (surface);

  return cr;
}

/* @cr: (transfer full) */
static GBytes *
take_pixels (cairo_t *cr)
{
  cairo_surface_t *surface = cairo_get_target (cr);
  GBytes *pixels;

  g_assert_cmpint (cairo_status (cr), ==, CAIRO_STATUS_SUCCESS);
  cairo_surface_flush (surface);
  pixels = g_bytes_new (cairo_image_surface_get_data (surface), WIDTH * HEIGHT * 4);
  cairo_destroy (cr);

  return pixels;
}

static AffrayScene *
create_scene (const AffrayBattleRecord *record, guint number, AffraySceneOptions options)
{
  g_autoptr (AffrayHistory) history = affray_history_new (record, nullptr);
  g_autoptr (AffrayBattleState) state = affray_history_dup_state (history, number);

  options.width = WIDTH;
  options.height = HEIGHT;

  return affray_scene_new (state, nullptr, &options);
}

static bool
renders_identically (const AffrayBattleRecord *a, const AffrayBattleRecord *b, guint number,
                     AffraySceneOptions options)
{
  const AffrayBattleRecord *records[] = { a, b };
  g_autoptr (GPtrArray) pixels = g_ptr_array_new_with_free_func ((GDestroyNotify) g_bytes_unref);

  for (guint i = 0; i < G_N_ELEMENTS (records); i++)
    {
      g_autoptr (AffrayScene) scene = create_scene (records[i], number, options);
      cairo_t *cr = create_context ();

      affray_paint_scene (cr, affray_palette_get (AFFRAY_THEME_LIGHT), scene);
      g_ptr_array_add (pixels, take_pixels (cr));
    }

  return g_bytes_equal (pixels->pdata[0], pixels->pdata[1]);
}

static void
add_reserve (AffrayBattleRecord *record)
{
  for (guint i = 0; i < 30; i++)
    {
      AffrayFigureData *figure_data = affray_figure_data_new ("Dragon", i % AFFRAY_N_SIDES);

      figure_data->line = AFFRAY_LOCATION_RESERVE;
      figure_data->size = AFFRAY_SIZE_HUGE;
      g_ptr_array_add (record->figures, figure_data);
    }
}

/* Changes all that is secret with any display of hit points. */
static void
add_secret_data (AffrayBattleRecord *record)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (guint id = 0; id < record->figures->len; id++)
    {
      AffrayFigureData *figure_data = record->figures->pdata[id];
      AffrayHealth health = affray_figure_data_get_health (figure_data, AFFRAY_HIT_LOCATION_NONE);

      affray_test_randomize_status (figure_data, rand);
      affray_figure_data_set_notes (figure_data, "A traitor");
      figure_data->max_hit_points = health.max_hit_points;
      figure_data->hit_points = health.hit_points;
    }
}

/* Some foes get no hit points at all, since having hit points is also secret. */
static void
change_foe_hit_points (AffrayBattleRecord *record)
{
  for (guint id = 0; id < record->figures->len; id++)
    {
      AffrayFigureData *figure_data = record->figures->pdata[id];

      if (figure_data->figure_rules.side == AFFRAY_SIDE_FOES)
        {
          figure_data->max_hit_points = id % 3 * 500;
          figure_data->hit_points = figure_data->max_hit_points / 7 * (id % 2);
        }
    }
}

static void
test_secrets (gconstpointer data)
{
  AffrayRuleSetId set = GPOINTER_TO_INT (data);
  g_autoptr (AffrayBattleRecord) plain = affray_test_random_battle (set, 14, N_MOVES, 3);
  g_autoptr (AffrayBattleRecord) with_secrets = affray_test_random_battle (set, 14, N_MOVES, 3);
  AffraySceneOptions game_master = { .audience = AFFRAY_AUDIENCE_GAME_MASTER };
  AffraySceneOptions sharing = { .health_displays =
                                     (AffrayHealthDisplays){ { AFFRAY_HEALTH_DISPLAY_EXACT,
                                                               AFFRAY_HEALTH_DISPLAY_EXACT } } };

  add_secret_data (with_secrets);
  add_reserve (with_secrets);
  g_assert_false (renders_identically (plain, with_secrets, 0, game_master));
  g_assert_true (renders_identically (plain, with_secrets, 0, sharing));

  change_foe_hit_points (with_secrets);
  g_assert_false (renders_identically (plain, with_secrets, 0, sharing));

  for (guint number = 0; number <= N_MOVES; number += 6)
    {
      AffraySceneOptions table = { .health_displays = AFFRAY_DEFAULT_HEALTH_DISPLAYS,
                                   .slots = number % 4 == 0,
                                   .flat = number % 5 == 0 };

      g_assert_true (renders_identically (plain, with_secrets, number, table));
    }
}

static cairo_t *
create_centered_context (void)
{
  cairo_t *cr = create_context ();

  cairo_translate (cr, WIDTH / 2.0, HEIGHT / 2.0);

  return cr;
}

/* The board caches each part in a surface of its bounds, which clips anything outside.
 * @cr: (transfer full) */
static void
assert_within_bounds (cairo_t *cr, AffrayRect bounds, const char *part)
{
  static const guint32 blank[WIDTH * HEIGHT];
  g_autoptr (GBytes) pixels = nullptr;

  cairo_set_operator (cr, CAIRO_OPERATOR_CLEAR);
  cairo_set_antialias (cr, CAIRO_ANTIALIAS_NONE);
  cairo_new_path (cr);
  cairo_rectangle (cr, bounds.x, bounds.y, bounds.width, bounds.height);
  cairo_fill (cr);
  pixels = take_pixels (cr);

  if (memcmp (g_bytes_get_data (pixels, nullptr), blank, sizeof blank) != 0)
    g_test_fail_printf ("Part of the %s lies outside its bounds", part);
}

static void
check_bounds (const AffrayFigureAppearance *appearance, const AffrayPalette *palette)
{
  cairo_t *cr = create_centered_context ();

  affray_paint_token (cr, palette, appearance);
  assert_within_bounds (cr,
                        (AffrayRect){ -appearance->radius, -appearance->radius,
                                      2 * appearance->radius, ceil (2.07 * appearance->radius) },
                        "token");

  cr = create_centered_context ();
  affray_paint_label (cr, palette, appearance);
  assert_within_bounds (cr, affray_get_label_bounds (appearance), "label");

  cr = create_centered_context ();
  affray_paint_badges (cr, palette, appearance);
  for (AffrayRing ring = AFFRAY_RING_TURN; ring <= AFFRAY_RING_FOCUS; ring++)
    affray_paint_ring (cr, palette, appearance, ring);
  assert_within_bounds (cr, affray_get_ring_bounds (appearance), "badges and rings");
}

static void
test_bounds (gconstpointer data)
{
  g_autoptr (AffrayBattleRecord) record =
      affray_test_random_battle (GPOINTER_TO_INT (data), 9, 12, 1);
  g_autoptr (AffrayScene) scene = nullptr;
  AffraySceneOptions options = { .audience = AFFRAY_AUDIENCE_GAME_MASTER, .flat = true };
  AffrayFigureData *long_label_figure = record->figures->pdata[0];

  affray_figure_data_set_name (long_label_figure, "Ægjórr the Exceedingly Long-Named, Jarl of Ygg");
  affray_figure_data_set_conditions (long_label_figure, "prone, stunned, bleeding");
  long_label_figure->hit_points = long_label_figure->max_hit_points = AFFRAY_MAX_HIT_POINTS;
  scene = create_scene (record, 12, options);

  for (guint id = 0; id < scene->figure_count; id++)
    check_bounds (&scene->figures[id].appearance,
                  affray_palette_get (id % (AFFRAY_THEME_PAPER + 1)));

  for (guint i = 0; i < scene->plates->len; i++)
    {
      const AffrayPlate *plate = &g_array_index (scene->plates, AffrayPlate, i);
      cairo_t *cr = create_centered_context ();

      affray_paint_plate (cr, affray_palette_get (AFFRAY_THEME_LIGHT), plate);
      assert_within_bounds (cr, affray_plate_get_bounds (plate), "plate");
    }
}

int
main (int argc, char **argv)
{
  gconstpointer lines = GINT_TO_POINTER (AFFRAY_RULE_SET_LINES);
  gconstpointer open = GINT_TO_POINTER (AFFRAY_RULE_SET_OPEN);

  g_test_init (&argc, &argv, nullptr);
  g_test_add_data_func ("/painting/secrets/lines", lines, test_secrets);
  g_test_add_data_func ("/painting/secrets/open", open, test_secrets);
  g_test_add_data_func ("/painting/bounds/lines", lines, test_bounds);
  g_test_add_data_func ("/painting/bounds/open", open, test_bounds);

  return g_test_run ();
}
