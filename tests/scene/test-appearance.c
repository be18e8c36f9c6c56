/* What a scene says about each figure: its color, its label, its marks and its fight's number. */

#include "model/history.h"
#include "scene/paint.h"
#include "support/random-battle.h"

#include <math.h>

static const AffrayFigureColor *
get_figure_color (const GPtrArray *figure_data_array, guint index)
{
  const AffrayFigureColor *colors[AFFRAY_MAX_FIGURES];

  affray_figure_color_assign (figure_data_array, colors);

  return colors[index];
}

static const AffraySceneOptions television = { 1920, 880, .min_font_size = 24 };

static AffrayFigureData *
add_figure (AffrayBattleRecord *record, const char *name, AffraySideId side, AffrayLocation line)
{
  AffrayFigureData *figure_data = affray_figure_data_new (name, side);

  figure_data->line = line;
  g_ptr_array_add (record->figures, figure_data);

  return figure_data;
}

static AffrayScene *
create_scene (AffrayBattleState *state)
{
  return affray_scene_new (state, nullptr, &television);
}

static AffrayScene *
create_initial_scene (const AffrayBattleRecord *record)
{
  g_autoptr (AffrayBattleState) state = affray_battle_state_new (record);

  return create_scene (state);
}

static void
play_move (AffrayBattleState **state, AffrayMoveKind kind, AffrayFigureId figure,
           AffrayFigureId target)
{
  AffrayMove move = affray_move_make (kind, figure, target);
  g_autoptr (AffrayTransition) transition = affray_transition_new_for_move (*state, &move, nullptr);

  g_assert_nonnull (transition);
  affray_battle_state_unref (*state);
  *state = affray_battle_state_ref (transition->after);
}

static double
linearize_channel (double channel)
{
  return channel <= 0.04045 ? channel / 12.92 : pow ((channel + 0.055) / 1.055, 2.4);
}

static double
get_luminance (AffrayColor color)
{
  return 0.2126 * linearize_channel (color.red) + 0.7152 * linearize_channel (color.green) +
         0.0722 * linearize_channel (color.blue);
}

/* The WCAG 2 contrast ratio. */
static double
get_contrast (AffrayColor a, AffrayColor b)
{
  double ratio = (get_luminance (a) + 0.05) / (get_luminance (b) + 0.05);

  return MAX (ratio, 1 / ratio);
}

/* Returns the color in the middle of a row's background, painted over the ground. */
static AffrayColor
sample_row_color (const AffrayPalette *palette, bool secret)
{
  cairo_surface_t *pixel = cairo_image_surface_create (CAIRO_FORMAT_RGB24, 1, 1);
  cairo_t *cr = cairo_create (pixel);
  guint32 rgb;

  affray_draw_set_color (cr, palette->ground);
  cairo_paint (cr);
  affray_paint_row_background (
      cr, palette, &(AffrayScene){ .unit = 10 },
      &(AffrayRowBackground){ .rect = { -50, -50, 100, 100 }, .secret = secret });
  cairo_destroy (cr);
  cairo_surface_flush (pixel);
  memcpy (&rgb, cairo_image_surface_get_data (pixel), sizeof rgb);
  cairo_surface_destroy (pixel);

  return affray_color_from_rgb (rgb & 0xffffff, 1);
}

static void
check_contrast (const AffrayPalette *palette)
{
  const AffrayColor texts[] = { palette->text, palette->faint_text, palette->secret,
                                palette->refused, palette->link };
  const AffrayColor backgrounds[] = { palette->ground,
                                      palette->plate,
                                      palette->spotlight,
                                      palette->badge,
                                      sample_row_color (palette, false),
                                      sample_row_color (palette, true) };
  guint n_colors;
  const AffrayFigureColor *colors = affray_figure_color_list (&n_colors);

  for (guint i = 0; i < G_N_ELEMENTS (texts); i++)
    for (guint j = 0; j < G_N_ELEMENTS (backgrounds); j++)
      g_assert_cmpfloat (get_contrast (texts[i], backgrounds[j]), >=, 4.5);

  g_assert_cmpfloat (get_contrast (palette->on_chip, palette->chip), >=, 4.5);
  g_assert_cmpfloat (get_contrast (palette->on_turn, palette->turn), >=, 4.5);
  g_assert_cmpfloat (get_contrast (palette->on_highlight, palette->highlight), >=, 4.5);

  for (guint i = 0; i < n_colors && palette->figure_brightness > 0; i++)
    g_assert_cmpfloat (
        get_contrast (palette->sides[colors[i].side].emblem,
                      affray_color_from_rgb (colors[i].rgb, palette->figure_brightness)),
        >=, 4.5);
}

static void
test_grounds (void)
{
  for (AffrayTheme theme = AFFRAY_THEME_LIGHT; theme <= AFFRAY_THEME_PAPER; theme++)
    for (AffrayGround ground = AFFRAY_GROUND_PLAIN; ground < AFFRAY_N_GROUNDS; ground++)
      {
        const AffrayPalette *palette = affray_palette_get_for_ground (theme, ground);

        g_test_message ("theme %u, ground %u", theme, ground);
        g_assert_cmpint (palette == affray_palette_get (theme), ==,
                         ground == AFFRAY_GROUND_PLAIN || theme > AFFRAY_THEME_DARK);
        check_contrast (palette);
      }
}

static void
test_kinds_differ_and_copies_match (void)
{
  /* The first three prefer the same color. */
  const char *const names[] = {
    "Ork 1", "Broo", "Ork Chief", "Xorn", "Troll", "Zombi 12", "Ork 2"
  };
  g_autoptr (AffrayBattleRecord) record = affray_battle_record_new (AFFRAY_RULE_SET_OPEN);
  g_autoptr (AffrayScene) scene = nullptr;
  guint n_foes = G_N_ELEMENTS (names);

  for (guint i = 0; i < n_foes; i++)
    add_figure (record, names[i], AFFRAY_SIDE_FOES, AFFRAY_LOCATION_FRONT);
  add_figure (record, "Player 1", AFFRAY_SIDE_PARTY, AFFRAY_LOCATION_FRONT);
  add_figure (record, "Player 2", AFFRAY_SIDE_PARTY, AFFRAY_LOCATION_FRONT);
  scene = create_initial_scene (record);

  for (guint i = 0; i < scene->figure_count; i++)
    {
      const AffrayFigureAppearance *appearance = &scene->figures[i].appearance;

      g_assert_cmpint (appearance->color->side, ==, appearance->figure_data->figure_rules.side);
      g_assert_true (affray_figure_color_find (appearance->color->id) == appearance->color);
      g_assert_true (get_figure_color (record->figures, i) == appearance->color);
      for (guint j = 0; j < i; j++)
        g_assert_cmpint (appearance->color == scene->figures[j].appearance.color, ==,
                         j == 0 && i == n_foes - 1);
    }
}

static void
test_chosen_color_affects_only_its_figure (void)
{
  g_autoptr (AffrayBattleRecord) record = affray_battle_record_new (AFFRAY_RULE_SET_OPEN);
  AffrayFigureData *hidden = add_figure (record, "Broo", AFFRAY_SIDE_FOES, AFFRAY_LOCATION_RESERVE);
  AffrayFigureData *ork = add_figure (record, "Ork", AFFRAY_SIDE_FOES, AFFRAY_LOCATION_FRONT);

  add_figure (record, "Broo", AFFRAY_SIDE_FOES, AFFRAY_LOCATION_FRONT);
  g_assert_cmpstr (get_figure_color (record->figures, 2)->id, ==, "wine");

  affray_figure_data_set_color_id (hidden, "rust");
  affray_figure_data_set_color_id (ork, "mauve");
  g_assert_cmpstr (get_figure_color (record->figures, 1)->id, ==, "rust");

  affray_figure_data_set_color_id (ork, "teal");
  g_assert_cmpstr (get_figure_color (record->figures, 1)->id, ==, "teal");
  g_assert_cmpstr (affray_figure_color_get_default (ork)->id, ==, "teal");
  g_assert_cmpstr (get_figure_color (record->figures, 2)->id, ==, "wine");
}

static void
test_colors_are_stable (void)
{
  for (guint seed = 0; seed < 6; seed++)
    {
      g_autoptr (AffrayBattleRecord) record = affray_test_random_battle (seed % 2, 20, 60, seed);
      g_autoptr (AffrayHistory) history = affray_history_new (record, nullptr);
      g_autoptr (AffrayScene) initial_scene = create_initial_scene (record);

      for (guint number = 1; number <= record->move_records->len; number++)
        {
          g_autoptr (AffrayBattleState) state = affray_history_dup_state (history, number);
          g_autoptr (AffrayScene) scene = create_scene (state);

          for (guint id = 0; id < scene->figure_count; id++)
            g_assert_true (scene->figures[id].appearance.color ==
                           initial_scene->figures[id].appearance.color);
        }
    }
}

/* Figure 0 is @name, in @line. Figures 1 to 24 are numbered hoplites, and figure 25 is an ork. */
static AffrayScene *
create_hoplite_scene (const char *name, AffrayLocation line)
{
  g_autoptr (AffrayBattleRecord) record = affray_battle_record_new (AFFRAY_RULE_SET_OPEN);
  g_autoptr (AffrayBattleState) state = nullptr;

  add_figure (record, name, AFFRAY_SIDE_FOES, line);
  for (guint i = 1; i <= 24; i++)
    {
      g_autofree char *copy_name = g_strdup_printf ("Lunar Imperial Hoplite %u", i);

      add_figure (record, copy_name, AFFRAY_SIDE_FOES, AFFRAY_LOCATION_FRONT);
    }
  add_figure (record, "Ork", AFFRAY_SIDE_FOES, AFFRAY_LOCATION_FRONT);
  add_figure (record, "Vasana", AFFRAY_SIDE_PARTY, AFFRAY_LOCATION_FRONT);
  state = affray_battle_state_new (record);

  return create_scene (state);
}

static const char *
get_label_name (const AffrayScene *scene, AffrayFigureId id)
{
  return scene->figures[id].appearance.figure_data->display_name +
         scene->figures[id].appearance.name_offset;
}

static void
test_names_drop_a_shared_prefix (void)
{
  g_autoptr (AffrayScene) unique =
      create_hoplite_scene ("Harrek the Berserk", AFFRAY_LOCATION_FRONT);
  g_autoptr (AffrayScene) ambiguous = create_hoplite_scene ("Sun Hoplite", AFFRAY_LOCATION_FRONT);

  g_assert_cmpstr (get_label_name (unique, 7), ==, "Hoplite 7");
  g_assert_cmpstr (get_label_name (unique, 0), ==, "Harrek the Berserk");
  g_assert_cmpstr (get_label_name (ambiguous, 7), ==, "Lunar Imperial Hoplite 7");
  g_assert_cmpuint (ambiguous->figures[7].appearance.name_lines, ==, 2);
}

/* One reserve would make a short name ambiguous, and the other would take the ork's color. */
static void
test_reserve_changes_nothing (void)
{
  g_autoptr (AffrayScene) a = create_hoplite_scene ("Sun Hoplite", AFFRAY_LOCATION_RESERVE);
  g_autoptr (AffrayScene) b = create_hoplite_scene ("Broo", AFFRAY_LOCATION_RESERVE);

  for (guint id = 1; id < a->figure_count; id++)
    {
      AffrayFigureAppearance appearance = a->figures[id].appearance;

      appearance.figure_data = b->figures[id].appearance.figure_data;
      g_assert_true (affray_figure_appearance_equal (&appearance, &b->figures[id].appearance));
    }
}

static void
test_seven_a_side_uses_the_screen (void)
{
  g_autoptr (AffrayBattleRecord) record = affray_battle_record_new (AFFRAY_RULE_SET_LINES);
  g_autoptr (AffrayScene) scene = nullptr;
  g_autoptr (AffrayScene) with_giant = nullptr;

  for (guint i = 0; i < 14; i++)
    add_figure (record, "Figure", i / 7, i % 7 < 4 ? AFFRAY_LOCATION_FRONT : AFFRAY_LOCATION_BACK);
  scene = create_initial_scene (record);
  g_assert_cmpfloat (scene->unit, >=, 72);
  g_assert_cmpfloat (scene->figures[3].center.x - scene->figures[0].center.x, >,
                     television.width / 2);

  affray_figure_data_array_unshare (record->figures, 7)->size = AFFRAY_SIZE_LARGE;
  with_giant = create_initial_scene (record);
  g_assert_cmpfloat (with_giant->figures[7].appearance.radius, >=,
                     1.2 * with_giant->figures[8].appearance.radius);
}

/* Figures 0 to 2 are the party, with strike ranks 9, 2 and 5. Figures 3 to 6 are foes. */
static AffrayBattleState *
create_skirmish (AffrayRuleSetId set, AffrayOrder order)
{
  static const guint ranks[] = { 9, 2, 5 };
  g_autoptr (AffrayBattleRecord) record = affray_battle_record_new (set);

  record->rules.order = order;
  for (guint i = 0; i < 7; i++)
    add_figure (record, "Figure", i >= 3, AFFRAY_LOCATION_FRONT)->figure_rules.strike_rank =
        i < 3 ? ranks[i] : 10;

  return affray_battle_state_new (record);
}

static void
test_last_chooser_may_add_an_opponent (void)
{
  g_autoptr (AffrayBattleState) state =
      create_skirmish (AFFRAY_RULE_SET_OPEN, AFFRAY_ORDER_ENGAGEMENT);

  for (guint chooser = 0; chooser < 2; chooser++)
    {
      g_autoptr (AffrayScene) scene = nullptr;

      play_move (&state, AFFRAY_MOVE_ATTACK, chooser, 3 + chooser);
      scene = create_scene (state);

      for (guint id = 0; id < scene->figure_count; id++)
        {
          g_assert_cmpint (scene->figures[id].appearance.secondary_badge == AFFRAY_BADGE_ICON_PLACE,
                           ==, id == chooser);
          g_assert_cmpint (scene->figures[id].appearance.has_turn, ==, id == chooser + 1);
        }
    }
}

/* Resolving the round reaches the plates for the first time in the order of their numbers. */
static void
test_plates_are_numbered_in_play_order (gconstpointer order)
{
  g_autoptr (AffrayBattleState) state =
      create_skirmish (AFFRAY_RULE_SET_OPEN, GPOINTER_TO_INT (order));
  guint highest = 0;

  for (guint id = 0; id < 3; id++)
    play_move (&state, AFFRAY_MOVE_ATTACK, id, 3 + id);
  play_move (&state, AFFRAY_MOVE_PASS, 6, AFFRAY_NO_FIGURE);

  while (affray_position_get_stage (state->position) == AFFRAY_STAGE_RESOLVE)
    {
      g_autoptr (AffrayScene) scene = create_scene (state);

      for (guint i = 0; i < scene->plates->len; i++)
        {
          const AffrayPlate *plate = &g_array_index (scene->plates, AffrayPlate, i);

          if (plate->style == AFFRAY_PLATE_SPOTLIGHT && plate->number > highest)
            g_assert_cmpuint (plate->number, ==, ++highest);
        }

      play_move (&state, AFFRAY_MOVE_RESOLVE, AFFRAY_NO_FIGURE, AFFRAY_NO_FIGURE);
    }

  g_assert_cmpuint (highest, ==, 4);
}

static void
test_fallen_figure_stays_at_the_edge (void)
{
  g_autoptr (AffrayBattleState) state =
      create_skirmish (AFFRAY_RULE_SET_LINES, AFFRAY_ORDER_ENGAGEMENT);
  g_autoptr (AffrayScene) scene = nullptr;

  play_move (&state, AFFRAY_MOVE_FALL, 4, AFFRAY_NO_FIGURE);
  scene = create_scene (state);

  g_assert_cmpint (affray_scene_get_figure (scene, 4)->appearance.badge, ==,
                   AFFRAY_BADGE_ICON_FALLEN);
  for (guint id = 0; id < scene->figure_count; id++)
    g_assert_cmpint (scene->figures[id].center.x > scene->field_width, ==, id == 4);
}

static void
test_stranded_tie_is_above_the_plates (void)
{
  guint n_overpasses = 0;

  for (guint seed = 0; seed < 8; seed++)
    {
      g_autoptr (AffrayBattleRecord) record =
          affray_test_random_battle (AFFRAY_RULE_SET_LINES, 12, 150, seed);
      g_autoptr (AffrayHistory) history = affray_history_new (record, nullptr);

      for (guint number = 1; number <= record->move_records->len; number++)
        {
          g_autoptr (AffrayTransition) transition = affray_history_dup_transition (history, number);
          g_autoptr (AffrayScene) scene =
              affray_scene_new (transition->after, transition->outcome.interim, &television);
          bool has_overpass = false;

          for (guint i = 0; i < scene->plates->len; i++)
            {
              const AffrayPlate *plate = &g_array_index (scene->plates, AffrayPlate, i);

              g_assert_true (!has_overpass || plate->style == AFFRAY_PLATE_OVERPASS);
              has_overpass = plate->style == AFFRAY_PLATE_OVERPASS;
              n_overpasses += has_overpass;
            }

          g_assert_true (!has_overpass || transition->outcome.interim != nullptr);
        }
    }

  g_assert_cmpuint (n_overpasses, >, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, nullptr);
  g_test_add_func ("/appearance/grounds", test_grounds);
  g_test_add_func ("/appearance/chosen-color", test_chosen_color_affects_only_its_figure);
  g_test_add_func ("/appearance/colors/kinds", test_kinds_differ_and_copies_match);
  g_test_add_func ("/appearance/colors/stable", test_colors_are_stable);
  g_test_add_func ("/appearance/shared-prefix", test_names_drop_a_shared_prefix);
  g_test_add_func ("/appearance/reserve", test_reserve_changes_nothing);
  g_test_add_func ("/appearance/seven-a-side", test_seven_a_side_uses_the_screen);
  g_test_add_func ("/appearance/add-opponent", test_last_chooser_may_add_an_opponent);
  g_test_add_data_func ("/appearance/plate-numbers/engagement",
                        GINT_TO_POINTER (AFFRAY_ORDER_ENGAGEMENT),
                        test_plates_are_numbered_in_play_order);
  g_test_add_data_func ("/appearance/plate-numbers/strike-rank",
                        GINT_TO_POINTER (AFFRAY_ORDER_STRIKE_RANK),
                        test_plates_are_numbered_in_play_order);
  g_test_add_func ("/appearance/fallen", test_fallen_figure_stays_at_the_edge);
  g_test_add_func ("/appearance/overpass", test_stranded_tie_is_above_the_plates);

  return g_test_run ();
}
