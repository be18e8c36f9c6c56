/* Changes a battle, and checks which rows of the Log and Figures pages are updated. */

#include "pages/sidebar/figures-page.h"
#include "pages/sidebar/log-page.h"
#include "support/cases.h"
#include "support/random-battle.h"
#include "support/script.h"

#include <adwaita.h>

typedef struct
{
  AffrayBattle *battle;
  GtkWindow *window;
  GtkWidget *page, *view;
  guint bind_count;
} Fixture;

static void
clear_fixture (Fixture *fixture)
{
  gtk_window_destroy (fixture->window);
  g_assert_finalize_object (fixture->battle);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Fixture, clear_fixture)

static void
increment_count (guint *count)
{
  (*count)++;
}

/* Runs the main loop until a frame has passed without a bind, and nothing is pending. */
static void
wait_until_idle (Fixture *fixture)
{
  GdkFrameClock *clock = gtk_widget_get_frame_clock (GTK_WIDGET (fixture->window));
  guint frame_count, bind_count;
  gulong id =
      g_signal_connect_swapped (clock, "after-paint", G_CALLBACK (increment_count), &frame_count);

  do
    {
      frame_count = 0;
      bind_count = fixture->bind_count;
      gdk_frame_clock_request_phase (clock, GDK_FRAME_CLOCK_PHASE_AFTER_PAINT);
      while (frame_count == 0 || g_main_context_pending (nullptr))
        g_main_context_iteration (nullptr, true);
    }
  while (bind_count != fixture->bind_count);

  g_signal_handler_disconnect (clock, id);
}

/* @battle: (transfer full) */
static void
init_fixture (Fixture *fixture, GType page_type, AffrayBattle *battle)
{
  g_autoptr (GSimpleActionGroup) actions = g_simple_action_group_new ();
  g_autoptr (GSimpleAction) action = g_simple_action_new ("blow", G_VARIANT_TYPE_INT32);
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0);

  g_action_map_add_action (G_ACTION_MAP (actions), G_ACTION (action));
  gtk_widget_insert_action_group (box, "wounds", G_ACTION_GROUP (actions));

  fixture->battle = battle;
  fixture->page = page_type == AFFRAY_TYPE_LOG_PAGE ? affray_log_page_new (nullptr, battle)
                                                    : affray_figures_page_new (battle, nullptr);
  fixture->view = gtk_scrolled_window_get_child (GTK_SCROLLED_WINDOW (
      adw_bin_get_child (ADW_BIN (gtk_widget_get_first_child (fixture->page)))));
  g_signal_connect_swapped (gtk_list_view_get_factory (GTK_LIST_VIEW (fixture->view)), "bind",
                            G_CALLBACK (increment_count), &fixture->bind_count);

  gtk_box_append (GTK_BOX (box), fixture->page);
  fixture->window = g_object_new (GTK_TYPE_WINDOW, "child", box, "default-width", 340,
                                  "default-height", 500, nullptr);
  gtk_window_present (fixture->window);
  wait_until_idle (fixture);
  fixture->bind_count = 0;
}

static AffrayBattle *
create_battle (void)
{
  return affray_test_start (AFFRAY_RULE_SET_LINES, "Ann,Bo,Cy", "Ork,Giant|Archer");
}

/* Returns: (transfer none) (nullable): the first visible descendant label that shows @text */
static GtkWidget *
find_label (GtkWidget *widget, const char *text)
{
  GtkWidget *label = nullptr;

  if (!gtk_widget_get_visible (widget))
    return nullptr;
  if (GTK_IS_LABEL (widget) && g_str_equal (gtk_label_get_text (GTK_LABEL (widget)), text))
    return widget;

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != nullptr && label == nullptr;
       child = gtk_widget_get_next_sibling (child))
    label = find_label (child, text);

  return label;
}

/* Returns: (transfer none): the list item widget that contains a label with @text */
static GtkWidget *
get_row (Fixture *fixture, const char *text)
{
  GtkWidget *row = find_label (fixture->view, text);

  g_assert_nonnull (row);
  while (gtk_widget_get_parent (row) != fixture->view)
    row = gtk_widget_get_parent (row);

  return row;
}

static GtkSelectionModel *
get_model (Fixture *fixture)
{
  return gtk_list_view_get_model (GTK_LIST_VIEW (fixture->view));
}

static void
assert_selected_row_visible (Fixture *fixture, guint index)
{
  GtkWidget *row = gtk_widget_get_first_child (fixture->view);
  graphene_rect_t bounds;

  g_assert_true (gtk_selection_model_is_selected (get_model (fixture), index));
  while ((gtk_widget_get_state_flags (row) & GTK_STATE_FLAG_SELECTED) == 0)
    row = gtk_widget_get_next_sibling (row);

  g_assert_true (gtk_widget_get_mapped (row));
  g_assert_true (gtk_widget_compute_bounds (row, fixture->view, &bounds));
  g_assert_cmpfloat (bounds.origin.y, >=, 0);
  g_assert_cmpfloat (bounds.origin.y + bounds.size.height, <=,
                     gtk_widget_get_height (fixture->view));
}

static void
test_log_move_does_not_rebind_rows (void)
{
  g_autoptr (AffrayBattleRecord) record =
      affray_test_random_battle (AFFRAY_RULE_SET_LINES, 20, 300, 1);
  g_auto (Fixture) fixture = {};

  init_fixture (&fixture, AFFRAY_TYPE_LOG_PAGE, affray_battle_new_for_record (record));
  assert_selected_row_visible (&fixture, 300);

  affray_battle_seek (fixture.battle, 299);
  wait_until_idle (&fixture);
  assert_selected_row_visible (&fixture, 299);
  /* GtkListView keeps about 200 rows bound, so it rebinds a few at the end of that range. */
  g_assert_cmpuint (fixture.bind_count, <, 10);

  fixture.bind_count = 0;
  affray_battle_seek (fixture.battle, 300);
  wait_until_idle (&fixture);
  assert_selected_row_visible (&fixture, 300);
  g_assert_cmpuint (fixture.bind_count, <, 10);

  gtk_widget_set_margin_bottom (fixture.page, 200);
  wait_until_idle (&fixture);
  assert_selected_row_visible (&fixture, 300);

  affray_battle_set_view_index (fixture.battle, 20);
  wait_until_idle (&fixture);
  assert_selected_row_visible (&fixture, 20);

  gtk_selection_model_select_item (get_model (&fixture), 22, true);
  g_assert_cmpuint (affray_battle_get_view_index (fixture.battle), ==, 22);
}

static void
test_log_binds_nothing_while_hidden (void)
{
  g_auto (Fixture) fixture = {};

  init_fixture (&fixture, AFFRAY_TYPE_LOG_PAGE, create_battle ());
  gtk_widget_set_visible (fixture.page, false);
  affray_test_play (fixture.battle, "attack ann ork, pass bo");
  wait_until_idle (&fixture);
  g_assert_cmpuint (fixture.bind_count, ==, 0);

  gtk_widget_set_visible (fixture.page, true);
  wait_until_idle (&fixture);
  g_assert_nonnull (find_label (fixture.view, "Ann engages Ork."));
  assert_selected_row_visible (&fixture, 2);
}

static void
test_log_rows_observe_annotations_and_branches (void)
{
  g_autoptr (AffrayAnnotation) annotation = affray_annotation_new ("A bold start");
  g_auto (Fixture) fixture = {};
  GtkWidget *label;

  init_fixture (&fixture, AFFRAY_TYPE_LOG_PAGE, create_battle ());
  affray_test_play (fixture.battle, "attack ann ork");
  wait_until_idle (&fixture);
  g_assert_true (affray_battle_annotate (fixture.battle, 1, annotation, nullptr));
  g_assert_true (get_row (&fixture, "A bold start") == get_row (&fixture, "Ann engages Ork."));

  affray_test_play (fixture.battle, "attack bo giant");
  affray_battle_undo (fixture.battle);
  affray_test_play (fixture.battle, "pass bo");
  wait_until_idle (&fixture);
  label = find_label (get_row (&fixture, "Ann engages Ork."), "Restore 1 Abandoned Move");
  g_assert_nonnull (label);

  g_signal_emit_by_name (gtk_widget_get_ancestor (label, GTK_TYPE_BUTTON), "clicked");
  wait_until_idle (&fixture);
  g_assert_null (find_label (get_row (&fixture, "Ann engages Ork."), "Bo engages Giant."));
  g_assert_nonnull (find_label (fixture.view, "Bo engages Giant."));
}

static void
test_log_focus_follows_selection (void)
{
  g_auto (Fixture) fixture = {};

  init_fixture (&fixture, AFFRAY_TYPE_LOG_PAGE, create_battle ());
  affray_test_play (fixture.battle, "attack ann ork, attack bo giant");
  wait_until_idle (&fixture);
  g_assert_true (gtk_widget_grab_focus (get_row (&fixture, "Bo engages Giant.")));

  affray_battle_undo (fixture.battle);
  wait_until_idle (&fixture);
  g_assert_true (gtk_widget_is_focus (get_row (&fixture, "Ann engages Ork.")));
}

static bool
is_highlighted (Fixture *fixture, const char *name)
{
  return gtk_widget_has_css_class (gtk_widget_get_first_child (get_row (fixture, name)), "up");
}

static void
test_figure_rows_observe_their_figures (void)
{
  g_auto (Fixture) fixture = {};
  g_autoptr (AffrayFigureData) edited = nullptr;
  GtkWidget *row;

  init_fixture (&fixture, AFFRAY_TYPE_FIGURES_PAGE, create_battle ());
  g_assert_true (is_highlighted (&fixture, "Ann"));

  affray_test_play (fixture.battle, "pass ann");
  g_assert_false (is_highlighted (&fixture, "Ann"));
  g_assert_true (is_highlighted (&fixture, "Bo"));
  wait_until_idle (&fixture);
  row = get_row (&fixture, "Ann");
  fixture.bind_count = 0;

  edited = affray_figure_data_copy (
      affray_figure_get_data (affray_battle_get_figure (fixture.battle, 0)));
  affray_figure_data_set_name (edited, "Anna");
  edited->max_hit_points = 12;
  edited->hit_points = 9;
  g_assert_true (affray_battle_edit_figure (fixture.battle, 0, edited, nullptr));
  wait_until_idle (&fixture);

  g_assert_true (get_row (&fixture, "Anna") == row);
  g_assert_true (get_row (&fixture, "9/12") == row);
  gtk_test_accessible_assert_property (row, GTK_ACCESSIBLE_PROPERTY_LABEL, "Anna");
  g_assert_cmpuint (fixture.bind_count, ==, 0);
}

static void
test_figure_row_keeps_focus_when_it_moves (void)
{
  g_auto (Fixture) fixture = {};

  init_fixture (&fixture, AFFRAY_TYPE_FIGURES_PAGE, create_battle ());
  g_assert_true (gtk_widget_grab_focus (get_row (&fixture, "Ann")));

  affray_test_play (fixture.battle, "fall ann");
  wait_until_idle (&fixture);

  g_assert_true (get_row (&fixture, "Ann") == gtk_widget_get_last_child (fixture.view));
  g_assert_true (get_row (&fixture, "Ann") == get_row (&fixture, "Fallen"));
  g_assert_true (gtk_widget_is_focus (get_row (&fixture, "Ann")));
}

static void
test_tab_visits_one_row (void)
{
  g_autoptr (AffrayBattleRecord) record = affray_test_set_up (AFFRAY_RULE_SET_LINES, "Ann", "Ork");
  AffrayFigureData *ork = affray_figure_data_array_unshare (record->figures, 1);
  g_auto (Fixture) fixture = {};

  ork->hit_points = ork->max_hit_points = 5;
  init_fixture (&fixture, AFFRAY_TYPE_FIGURES_PAGE, affray_battle_new_for_record (record));
  g_assert_true (gtk_widget_grab_focus (get_row (&fixture, "Ork")));
  g_assert_true (gtk_widget_is_focus (get_row (&fixture, "Ork")));

  g_assert_true (gtk_widget_child_focus (fixture.page, GTK_DIR_TAB_FORWARD));
  g_assert_true (GTK_IS_BUTTON (gtk_window_get_focus (fixture.window)));
  g_assert_true (gtk_widget_child_focus (fixture.page, GTK_DIR_TAB_FORWARD));
  g_assert_false (gtk_widget_child_focus (fixture.page, GTK_DIR_TAB_FORWARD));

  g_assert_true (gtk_widget_child_focus (fixture.page, GTK_DIR_TAB_BACKWARD));
  g_assert_true (gtk_widget_child_focus (fixture.page, GTK_DIR_TAB_BACKWARD));
  g_assert_true (gtk_widget_is_focus (get_row (&fixture, "Ork")));
  g_assert_false (gtk_widget_child_focus (fixture.page, GTK_DIR_TAB_BACKWARD));
}

static void
test_long_list_groups_copies (void)
{
  g_auto (Fixture) fixture = {};

  init_fixture (&fixture, AFFRAY_TYPE_FIGURES_PAGE,
                affray_test_start (AFFRAY_RULE_SET_LINES, "Ann",
                                   "Chief|Rat,Rat,Rat,Rat,Rat,Rat|Rat,Rat,Rat"));
  g_assert_nonnull (find_label (fixture.view, "Rat × 6"));
  g_assert_nonnull (find_label (fixture.view, "Rat × 3"));
  g_assert_null (find_label (fixture.view, "Rat 2"));

  gtk_widget_activate (get_row (&fixture, "Rat × 6"));
  affray_test_play (fixture.battle, "fall rat1");
  wait_until_idle (&fixture);
  g_assert_nonnull (find_label (fixture.view, "Rat × 5"));
  g_assert_nonnull (find_label (fixture.view, "Rat 2"));
  g_assert_true (get_row (&fixture, "Rat 1") == get_row (&fixture, "Fallen"));
}

/* @names: the accessible labels of all rows, separated by commas */
static void
assert_rows (Fixture *fixture, const char *names)
{
  g_auto (GStrv) labels = g_strsplit (names, ",", -1);
  GtkWidget *row;

  wait_until_idle (fixture);
  row = gtk_widget_get_first_child (fixture->view);
  for (guint i = 0; labels[i] != nullptr; i++, row = gtk_widget_get_next_sibling (row))
    gtk_test_accessible_assert_property (row, GTK_ACCESSIBLE_PROPERTY_LABEL, labels[i]);
  g_assert_null (row);
}

static void
test_lists_resolving_engagement (void)
{
  g_autoptr (AffrayBattleRecord) record = affray_test_load_case ("open-three-broos");
  g_autoptr (AffrayBattleRecord) initial_record = affray_battle_record_copy (record, 0);
  g_auto (Fixture) fixture = {};

  init_fixture (&fixture, AFFRAY_TYPE_FIGURES_PAGE, affray_battle_new_for_record (initial_record));
  affray_test_play (fixture.battle,
                    "attack first broo1, attack first broo2, shoot second broo3 2, pass healer");
  assert_rows (&fixture, "Now Resolving,First Warrior,Broo 1,Broo 2");

  affray_test_play (fixture.battle, "resolve");
  assert_rows (&fixture, "Now Resolving,Second Warrior,Broo 3");
  gtk_test_accessible_assert_property (get_row (&fixture, "Second Warrior"),
                                       GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, "SR 2");

  affray_test_play (fixture.battle, "resolve, resolve");
  assert_rows (&fixture, "Foes,Broo 1,Broo 2,Broo 3,Party,First Warrior,Second Warrior,Healer");
}

static void
test_open_engagements_list_player_order (void)
{
  g_autoptr (AffrayBattleRecord) record = affray_test_load_case ("open-three-broos");
  g_autoptr (AffrayBattleRecord) initial_record = affray_battle_record_copy (record, 0);
  g_auto (Fixture) fixture = {};

  affray_figure_data_array_unshare (initial_record->figures, 3)->line = AFFRAY_LOCATION_BACK;
  init_fixture (&fixture, AFFRAY_TYPE_FIGURES_PAGE, affray_battle_new_for_record (initial_record));
  assert_rows (&fixture, "Foes,Broo 1,Broo 2,Broo 3,Party,First Warrior,Second Warrior,Healer");

  affray_test_play (fixture.battle, "fall broo1");
  assert_rows (&fixture, "Foes,Broo 2,Broo 3,Broo 1,Party,First Warrior,Second Warrior,Healer");
}

int
main (int argc, char **argv)
{
  gtk_test_init (&argc, &argv, nullptr);
  adw_init ();

  g_test_add_func ("/log/move-does-not-rebind-rows", test_log_move_does_not_rebind_rows);
  g_test_add_func ("/log/binds-nothing-while-hidden", test_log_binds_nothing_while_hidden);
  g_test_add_func ("/log/rows-observe-annotations-and-branches",
                   test_log_rows_observe_annotations_and_branches);
  g_test_add_func ("/log/focus-follows-selection", test_log_focus_follows_selection);
  g_test_add_func ("/figures/rows-observe-their-figures", test_figure_rows_observe_their_figures);
  g_test_add_func ("/figures/row-keeps-focus-when-it-moves",
                   test_figure_row_keeps_focus_when_it_moves);
  g_test_add_func ("/figures/long-list-groups-copies", test_long_list_groups_copies);
  g_test_add_func ("/figures/tab-visits-one-row", test_tab_visits_one_row);
  g_test_add_func ("/figures/lists-resolving-engagement", test_lists_resolving_engagement);
  g_test_add_func ("/figures/open-engagements-list-player-order",
                   test_open_engagements_list_player_order);

  return g_test_run ();
}
