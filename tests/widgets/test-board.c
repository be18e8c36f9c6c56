/* Changes the model, and checks what the board's widgets do. */

#include "support/script.h"
#include "widgets/board-private.h"

#include <adwaita.h>

typedef struct
{
  AffrayBattle *battle;
  AffraySession *session;
  AffrayBoard *board;
  GtkWindow *window;
} Fixture;

#define wait_until(condition)                                                                      \
  while (!(condition))                                                                             \
  g_main_context_iteration (nullptr, true)

static void
clear_fixture (Fixture *fixture)
{
  gtk_window_destroy (fixture->window);
  g_object_unref (fixture->session);
  g_object_unref (fixture->battle);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Fixture, clear_fixture)

/* The reference fight after @moves, with an archer behind and a dragon in reserve. */
static Fixture
create_fixture (AffrayRole role, bool animations, const char *moves)
{
  Fixture fixture = { affray_test_start (AFFRAY_RULE_SET_LINES, "Ann,Bo,Cy,Di",
                                         "Ork,Giant,Zombi,Gobelin|Archer|Dragon") };

  if (moves != nullptr)
    affray_test_play (fixture.battle, moves);

  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", animations, nullptr);
  fixture.session = affray_session_new (fixture.battle);
  fixture.board = AFFRAY_BOARD (affray_board_new (fixture.session, role));
  fixture.window = g_object_new (GTK_TYPE_WINDOW, "child", fixture.board, "default-width", 1200,
                                 "default-height", 700, nullptr);
  gtk_window_present (fixture.window);
  wait_until (fixture.board->scene != nullptr &&
              gtk_widget_get_mapped (GTK_WIDGET (fixture.board)));

  return fixture;
}

static GtkWidget *
get_widget (const Fixture *fixture, const char *id)
{
  return GTK_WIDGET (fixture->board->figures[affray_test_find (fixture->battle, id)]);
}

static AffrayPoint
get_position (const Fixture *fixture, const char *id)
{
  return affray_sprite_get_transform (AFFRAY_SPRITE (get_widget (fixture, id))).position;
}

static guint
count_figure_widgets (const Fixture *fixture)
{
  guint count = 0;

  for (GtkWidget *child = gtk_widget_get_first_child (GTK_WIDGET (fixture->board));
       child != nullptr; child = gtk_widget_get_next_sibling (child))
    count += AFFRAY_IS_FIGURE_WIDGET (child);

  return count;
}

static bool
is_at_rest (const Fixture *fixture)
{
  const AffrayBoard *board = fixture->board;

  for (guint id = 0; id < board->scene->figure_count; id++)
    if (board->figures[id] != nullptr &&
        affray_point_distance (
            affray_sprite_get_transform (AFFRAY_SPRITE (board->figures[id])).position,
            board->scene->figures[id].center) > 0.01)
      return false;

  return board->keyframe_timeout_id == 0;
}

#define assert_description(fixture, id, expected)                                                  \
  gtk_test_accessible_assert_property (get_widget (fixture, id),                                   \
                                       GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, expected)

static void
test_lines_add_and_remove_widgets (void)
{
  g_auto (Fixture) fixture = create_fixture (AFFRAY_ROLE_PLAYERS, false, nullptr);
  GtkWidget *archer = get_widget (&fixture, "archer");

  g_assert_true (GTK_IS_DRAWING_AREA (archer));
  g_assert_null (get_widget (&fixture, "dragon"));
  g_assert_cmpuint (count_figure_widgets (&fixture), ==, 9);

  affray_test_play (fixture.battle, "place dragon back, place archer");
  g_assert_nonnull (get_widget (&fixture, "dragon"));
  g_assert_true (get_widget (&fixture, "archer") == archer);
  g_assert_cmpuint (count_figure_widgets (&fixture), ==, 10);
  g_assert_true (is_at_rest (&fixture));

  affray_battle_seek (fixture.battle, 0);
  g_assert_null (get_widget (&fixture, "dragon"));
  g_assert_cmpuint (count_figure_widgets (&fixture), ==, 9);
  g_assert_true (is_at_rest (&fixture));
}

static void
edit_figure (const Fixture *fixture, const char *id, const char *name, const char *conditions)
{
  g_autoptr (AffrayFigureData) data =
      affray_figure_data_copy (affray_test_get_figure_data (fixture->battle, id));

  affray_figure_data_set_name (data, name);
  affray_figure_data_set_conditions (data, conditions);
  data->hit_points = 6;
  data->max_hit_points = 11;
  g_assert_true (affray_battle_edit_figure (fixture->battle, affray_test_find (fixture->battle, id),
                                            data, nullptr));
}

static void
test_widgets_observe_their_figures (void)
{
  g_auto (Fixture) fixture = create_fixture (AFFRAY_ROLE_PLAYERS, false, "attack ann giant");

  edit_figure (&fixture, "ann", "Anne", "prone");
  gtk_test_accessible_assert_property (get_widget (&fixture, "ann"), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                       "Anne");
  assert_description (&fixture, "giant", "Foes, Front line. Engaged with Anne.");

  edit_figure (&fixture, "giant", "Ettin", "");
  assert_description (&fixture, "ann",
                      "Party, Front line. Engaged with Ettin. Has acted. Hit points: 6 of 11. "
                      "Conditions: prone.");
  assert_description (&fixture, "giant", "Foes, Front line. Engaged with Anne.");

  affray_battle_set_health_displays (
      fixture.battle,
      (AffrayHealthDisplays){ { AFFRAY_HEALTH_DISPLAY_EXACT, AFFRAY_HEALTH_DISPLAY_EXACT } });
  assert_description (&fixture, "giant",
                      "Foes, Front line. Engaged with Anne. Hit points: 6 of 11.");
}

static void
test_widgets_survive_a_change_of_battle (void)
{
  g_auto (Fixture) fixture = create_fixture (AFFRAY_ROLE_GAME_MASTER, false, nullptr);
  GtkWidget *giant = get_widget (&fixture, "giant");

  g_object_unref (fixture.battle);
  fixture.battle = affray_test_start (AFFRAY_RULE_SET_OPEN, "Eve", "Giant");
  affray_session_set_battle (fixture.session, fixture.battle);

  g_assert_true (get_widget (&fixture, "giant") == giant);
  g_assert_cmpuint (count_figure_widgets (&fixture), ==, 2);
  g_assert_true (is_at_rest (&fixture));
}

/* Runs the current keyframe to its end, and checks that nobody but @mover and @other_mover moves.
 */
static void
assert_beat_moves_only (const Fixture *fixture, const char *mover, const char *other_mover)
{
  static const char *const ids[] = { "ann", "bo", "cy", "di", "ork", "giant", "zombi", "gobelin" };
  guint keyframe_count = fixture->board->keyframes.length;
  AffrayPoint start[G_N_ELEMENTS (ids)];

  for (guint i = 0; i < G_N_ELEMENTS (ids); i++)
    start[i] = get_position (fixture, ids[i]);

  /* Unmapping skips an animation to its end, so the check does not depend on the frame rate. */
  gtk_widget_unmap (get_widget (fixture, mover));
  gtk_widget_map (get_widget (fixture, mover));

  for (; fixture->board->keyframes.length == keyframe_count;
       g_main_context_iteration (nullptr, true))
    for (guint i = 0; i < G_N_ELEMENTS (ids); i++)
      if (g_str_equal (ids[i], mover))
        g_assert_cmpfloat (affray_point_distance (start[i], get_position (fixture, mover)), >,
                           fixture->board->scene->unit / 2);
      else if (g_strcmp0 (ids[i], other_mover) != 0)
        g_assert_true (affray_point_equal (start[i], get_position (fixture, ids[i])));
}

static void
test_a_beat_moves_only_the_figures_that_the_rules_move (void)
{
  g_auto (Fixture) fixture = create_fixture (AFFRAY_ROLE_PLAYERS, true, nullptr);

  affray_test_play (fixture.battle, "attack ann giant");
  gtk_test_accessible_assert_state (fixture.board, GTK_ACCESSIBLE_STATE_BUSY, true);
  assert_beat_moves_only (&fixture, "cy", "ann");

  wait_until (is_at_rest (&fixture));
  gtk_test_accessible_assert_state (fixture.board, GTK_ACCESSIBLE_STATE_BUSY, false);
}

static void
test_a_peel_off_has_two_beats (void)
{
  g_auto (Fixture) fixture = create_fixture (
      AFFRAY_ROLE_PLAYERS, true,
      "attack ann giant, attack bo giant, attack cy ork, attack di giant, pass ork, pass giant");

  affray_test_play (fixture.battle, "attack zombi bo");
  g_assert_cmpuint (fixture.board->plates->len, ==, 1); /* the Ork's fight is unaffected */
  assert_beat_moves_only (&fixture, "zombi", nullptr);

  /* The interim has settled: the stranded figure is still beyond the new pair. */
  g_assert_cmpuint (fixture.board->keyframes.length, ==, 2);
  g_assert_cmpfloat (get_position (&fixture, "ann").x, <, get_position (&fixture, "bo").x);

  wait_until (is_at_rest (&fixture));
  g_assert_cmpfloat (get_position (&fixture, "ann").x, >, get_position (&fixture, "bo").x);
}

static void
test_a_height_change_keeps_the_animation (void)
{
  g_auto (Fixture) fixture = create_fixture (AFFRAY_ROLE_PLAYERS, true, nullptr);
  GtkWidget *board = GTK_WIDGET (fixture.board);
  int height = gtk_widget_get_height (board) - 100;

  affray_test_play (fixture.battle, "attack ann giant");
  gtk_widget_set_margin_bottom (board, 100);
  gtk_widget_measure (board, GTK_ORIENTATION_VERTICAL, -1, nullptr, nullptr, nullptr, nullptr);
  gtk_widget_allocate (board, gtk_widget_get_width (board), height + 100, -1, nullptr);
  g_assert_cmpfloat (fixture.board->scene->options.height, ==, height);
  g_assert_false (g_queue_is_empty (&fixture.board->keyframes));

  wait_until (is_at_rest (&fixture));
}

static void
test_a_drag_dims_illegal_targets_and_never_hides_its_own (void)
{
  g_auto (Fixture) fixture = create_fixture (AFFRAY_ROLE_PLAYERS, false, "attack ann giant");
  const AffrayScene *scene = fixture.board->scene;
  AffrayFigureId bo = affray_test_find (fixture.battle, "bo");
  AffrayFigureId ork = affray_test_find (fixture.battle, "ork");
  AffrayGrab *grab = affray_session_begin_grab (fixture.session, fixture.board, AFFRAY_ROLE_PLAYERS,
                                                bo, AFFRAY_INTENT_ATTACK);

  g_assert_cmpfloat (gtk_widget_get_opacity (get_widget (&fixture, "archer")), <, 0.5);
  g_assert_cmpfloat (gtk_widget_get_opacity (get_widget (&fixture, "ork")), ==, 1);
  g_assert_cmpuint (fixture.board->overlays->len, ==, 0);

  affray_session_move_grab (fixture.session, grab, scene->figures[ork].center);
  affray_session_set_drop_target (fixture.session, grab, (AffrayDropTarget){ .target = ork });
  g_assert_cmpfloat (
      affray_point_distance (get_position (&fixture, "bo"), scene->figures[ork].center), >,
      scene->figures[bo].appearance.radius + scene->figures[ork].appearance.radius);
  /* The arrows and the inset. */
  g_assert_cmpuint (fixture.board->overlays->len, ==, 2);

  affray_session_cancel_grab (fixture.session, grab);
  g_assert_cmpfloat (gtk_widget_get_opacity (get_widget (&fixture, "archer")), ==, 1);
  g_assert_cmpuint (fixture.board->overlays->len, ==, 0);
  g_assert_true (is_at_rest (&fixture));
}

static void
test_a_preview_waits_for_the_pointer_to_rest (void)
{
  g_auto (Fixture) fixture = create_fixture (AFFRAY_ROLE_PLAYERS, true, nullptr);
  AffrayDropTarget target = { .target = affray_test_find (fixture.battle, "ork") };
  AffrayGrab *grab =
      affray_session_begin_grab (fixture.session, fixture.board, AFFRAY_ROLE_PLAYERS,
                                 affray_test_find (fixture.battle, "ann"), AFFRAY_INTENT_DROP);

  affray_session_move_grab (fixture.session, grab, get_position (&fixture, "ork"));
  affray_session_hover_drop_target (fixture.session, grab, target);
  g_assert_cmpuint (fixture.board->overlays->len, ==, 0);
  wait_until (fixture.board->overlays->len > 0);

  /* A drop goes by the drop target, even if the preview is still of the one before. */
  target.target = affray_test_find (fixture.battle, "giant");
  affray_session_hover_drop_target (fixture.session, grab, target);
  affray_session_drop_grab (fixture.session, grab);
  assert_description (&fixture, "giant", "Foes, Front line. Engaged with Ann.");
}

static void
count_paint (gconstpointer count, cairo_t *cr, const AffrayPalette *)
{
  ++*(guint *) count;
  cairo_paint (cr);
}

static void
count_frame (guint *count)
{
  ++*count;
}

static void
wait_for_frame (GtkWidget *widget)
{
  GdkFrameClock *clock = gtk_widget_get_frame_clock (widget);
  guint frame_count = 0;

  g_signal_connect_swapped (clock, "after-paint", G_CALLBACK (count_frame), &frame_count);
  gtk_widget_queue_draw (widget);
  wait_until (frame_count > 0);
  g_signal_handlers_disconnect_by_data (clock, &frame_count);
}

static void
test_moving_a_sprite_does_not_repaint_it (void)
{
  g_auto (Fixture) fixture = create_fixture (AFFRAY_ROLE_PLAYERS, false, nullptr);
  AffraySprite *sprite =
      affray_sprite_new (GTK_WIDGET (fixture.board), AFFRAY_LAYER_OVERLAYS, (AffrayPoint){});
  guint paint_count = 0;

  affray_sprite_set_content (
      sprite, (AffraySpriteContent){ { 0, 0, 50, 50 }, nullptr, count_paint, &paint_count });
  wait_until (paint_count > 0);

  affray_sprite_animate (sprite, (AffrayTransform){ { 99, 99 }, 2, 0.5 }, (AffrayPoint){}, 0);
  wait_for_frame (GTK_WIDGET (fixture.board));

  g_assert_cmpuint (paint_count, ==, 1);
}

/* GTK logs a warning, which is fatal here, if it draws a widget that lacks an allocation. */
static void
test_a_change_while_unmapped_allocates_all_ancestors (void)
{
  g_auto (Fixture) fixture = create_fixture (AFFRAY_ROLE_PLAYERS, false, "attack ann giant");
  g_autoptr (GtkWidget) board = g_object_ref (GTK_WIDGET (fixture.board));
  GtkWidget *page = adw_bin_new ();

  gtk_window_set_child (fixture.window, page);
  adw_bin_set_child (ADW_BIN (page), g_object_new (ADW_TYPE_BIN, "child", board, nullptr));
  wait_for_frame (page);

  gtk_widget_set_visible (page, false);
  affray_battle_seek (fixture.battle, 0);
  gtk_widget_set_visible (page, true);
  wait_for_frame (page);
  g_assert_cmpuint (fixture.board->plates->len, ==, 0);
}

int
main (int argc, char **argv)
{
  gtk_test_init (&argc, &argv, nullptr);
  adw_init ();

  g_test_add_func ("/board/lines-add-and-remove-widgets", test_lines_add_and_remove_widgets);
  g_test_add_func ("/board/widgets-observe-figures", test_widgets_observe_their_figures);
  g_test_add_func ("/board/change-of-battle", test_widgets_survive_a_change_of_battle);
  g_test_add_func ("/board/beat-moves-only-movers",
                   test_a_beat_moves_only_the_figures_that_the_rules_move);
  g_test_add_func ("/board/peel-off-has-two-beats", test_a_peel_off_has_two_beats);
  g_test_add_func ("/board/height-change-keeps-animation",
                   test_a_height_change_keeps_the_animation);
  g_test_add_func ("/board/change-while-unmapped",
                   test_a_change_while_unmapped_allocates_all_ancestors);
  g_test_add_func ("/board/drag-feedback",
                   test_a_drag_dims_illegal_targets_and_never_hides_its_own);
  g_test_add_func ("/board/preview-waits", test_a_preview_waits_for_the_pointer_to_rest);
  g_test_add_func ("/sprite/move-does-not-repaint", test_moving_a_sprite_does_not_repaint_it);

  return g_test_run ();
}
