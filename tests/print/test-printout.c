#include "print/picture.h"
#include "print/summary.h"
#include "print/tasks.h"
#include "scene/arrow.h"
#include "support/random-battle.h"

#include <glib/gstdio.h>

static AffrayPrintOptions
create_options (AffrayLayout layout, const AffrayBattleRecord *record)
{
  return (AffrayPrintOptions){ layout, affray_paper_make (595, 842),
                               .move = record->move_records->len };
}

static AffrayPoint
get_arrow_point (const AffrayArrow *arrow, double t)
{
  double a = (1 - t) * (1 - t), b = 2 * t * (1 - t), c = t * t;

  return (AffrayPoint){ a * arrow->from.x + b * arrow->via.x + c * arrow->to.x,
                        a * arrow->from.y + b * arrow->via.y + c * arrow->to.y };
}

static void
assert_shown (const AffrayPicture *picture, AffrayFigureId id)
{
  const AffrayFigureLayout *figure_layout = affray_scene_get_figure (picture->scene, id);
  guint n_picture_rows = 0;

  for (guint i = 0; figure_layout != nullptr && i < picture->picture_rows->len; i++)
    n_picture_rows +=
        figure_layout->center.y >= g_array_index (picture->picture_rows, AffrayPictureRow, i).top &&
        figure_layout->center.y < g_array_index (picture->picture_rows, AffrayPictureRow, i).bottom;

  g_assert_cmpuint (n_picture_rows, ==, figure_layout != nullptr);
}

static void
check_picture (const AffrayPictureOptions *picture_options)
{
  g_autoptr (AffrayPicture) picture = affray_picture_new (picture_options);
  const AffrayMove *move = &picture->transition->move_record->move;
  AffrayRect bounds = { 0, -2, picture_options->width, picture->height + 4 };

  g_assert_cmpfloat (picture->height, <, picture_options->max_height + 40);
  if (affray_move_has_figure (move))
    assert_shown (picture, move->figure);
  if (affray_move_has_target (move))
    assert_shown (picture, move->target);

  for (guint i = 0; i < picture->arrows->len; i++)
    for (int t = 0; t <= 4; t++)
      g_assert_true (affray_rect_contains (
          bounds, get_arrow_point (&g_array_index (picture->arrows, AffrayArrow, i), t / 4.0)));
}

/* However crowded the battle, a panel is small, shows who acts on whom, and contains its arrows. */
static void
test_panels (void)
{
  const guint sizes[] = { 2, 14, 200 };

  for (guint i = 0; i < 2 * G_N_ELEMENTS (sizes); i++)
    {
      g_autoptr (AffrayBattleRecord) record =
          affray_test_random_battle (i % 2, sizes[i / 2], 400, i);
      g_autoptr (AffrayHistory) history = affray_history_new (record, nullptr);

      for (guint number = 1; number <= record->move_records->len; number++)
        check_picture (
            &(AffrayPictureOptions){ history, number, true, 0, 250, AFFRAY_PANEL_UNIT, 5, 300 });
    }
}

/* The ranks shift as columns open and close, so an arrow starts next to the figures that did not
 * move. */
static void
test_arrow_starts_in_the_old_column (void)
{
  const char *const names[] = { "A", "B", "C", "Z", "Y", "X" };
  g_autoptr (AffrayBattleRecord) record = affray_battle_record_new (AFFRAY_RULE_SET_LINES);
  AffrayMove move = affray_move_make (AFFRAY_MOVE_ATTACK, 0, 3);
  g_autoptr (AffrayHistory) history = nullptr;
  g_autoptr (AffrayPicture) picture = nullptr;
  const AffrayArrow *arrow;

  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    g_ptr_array_add (record->figures, affray_figure_data_new (names[i], i / 3));
  g_ptr_array_add (record->move_records, affray_move_record_new (&move));
  history = affray_history_new (record, nullptr);
  picture = affray_picture_new (
      &(AffrayPictureOptions){ history, 1, true, 0, 250, AFFRAY_PANEL_UNIT, 5 });

  arrow = &g_array_index (picture->arrows, AffrayArrow, 0);
  g_assert_cmpint (arrow->kind, ==, AFFRAY_ARROW_ACTION);
  g_assert_cmpfloat_with_epsilon (arrow->from.x, picture->scene->figures[5].center.x, 2);
  g_assert_cmpfloat_with_epsilon (arrow->to.x, picture->scene->figures[0].center.x, 2);
}

static void
assert_margins_are_white (cairo_surface_t *page, int margin)
{
  int width = cairo_image_surface_get_width (page), height = cairo_image_surface_get_height (page);
  const guint32 *pixels = (const guint32 *) cairo_image_surface_get_data (page);
  guint drawn_pixel_counts[2] = {};

  for (int y = 0; y < height; y++)
    for (int x = 0; x < width; x++)
      drawn_pixel_counts[MIN (MIN (x, width - 1 - x), MIN (y, height - 1 - y)) < margin] +=
          pixels[y * width + x] != 0xffffffff;

  g_assert_cmpuint (drawn_pixel_counts[false], >, 0);
  g_assert_cmpuint (drawn_pixel_counts[true], ==, 0);
}

static void
test_nothing_is_clipped (void)
{
  const AffrayPaper papers[] = { affray_paper_make (792, 612), affray_paper_make (300, 420) };

  for (guint i = 0; i < 4; i++)
    for (AffrayLayout layout = 0; layout <= AFFRAY_LAYOUT_PANEL; layout++)
      {
        g_autoptr (AffrayBattleRecord) record = affray_test_random_battle (i % 2, 60, 20, i);
        AffrayPrintOptions options = create_options (layout, record);
        g_autoptr (AffrayPrintout) printout = nullptr;

        options.paper = papers[i / 2];
        printout = affray_printout_new (record, &options, nullptr, nullptr);
        for (guint index = 0; index < affray_printout_get_n_pages (printout); index++)
          {
            cairo_surface_t *page = affray_export_render_page (printout, index, 0.5);

            assert_margins_are_white (page, AFFRAY_PAPER_MARGIN / 2 - 2);
            cairo_surface_destroy (page);
          }
      }
}

static void
test_small_paper_is_refused (void)
{
  g_autoptr (AffrayBattleRecord) record =
      affray_test_random_battle (AFFRAY_RULE_SET_LINES, 2, 0, 1);
  AffrayPrintOptions options = { .paper = affray_paper_make (200, 800) };
  g_autoptr (GError) error = nullptr;

  g_assert_null (affray_printout_new (record, &options, nullptr, &error));
  g_assert_error (error, AFFRAY_PRINT_ERROR, AFFRAY_PRINT_ERROR_SIZE);
}

static void
store_result (GObject *, GAsyncResult *result, gpointer data)
{
  *(GAsyncResult **) data = g_object_ref (result);
}

static void
test_export_in_a_thread (gconstpointer cancel)
{
  g_autoptr (AffrayBattleRecord) record =
      affray_test_random_battle (AFFRAY_RULE_SET_OPEN, 14, 20, 1);
  AffrayPrintOptions options = create_options (AFFRAY_LAYOUT_STORYBOARD, record);
  g_autofree char *directory = g_dir_make_tmp (nullptr, nullptr);
  g_autoptr (GFile) file = g_file_new_build_filename (directory, "out.pdf", nullptr);
  g_autoptr (AffrayProgress) progress = affray_progress_new ();
  g_autoptr (GAsyncResult) result = nullptr;
  g_autoptr (GBytes) bytes = nullptr;
  g_autoptr (GError) error = nullptr;

  if (cancel != nullptr)
    affray_progress_cancel (progress);

  affray_export_async (record, &options, AFFRAY_FORMAT_PDF, file, progress, nullptr, store_result,
                       &result);
  while (result == nullptr)
    g_main_context_iteration (nullptr, true);
  bytes = affray_export_finish (result, &error);

  if (cancel != nullptr)
    {
      g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
      g_assert_cmpfloat (affray_progress_get_fraction (progress), <, 0.1);
    }
  else
    {
      g_autoptr (GBytes) written = g_file_load_bytes (file, nullptr, nullptr, nullptr);

      g_assert_true (g_bytes_equal (written, bytes));
      g_assert_cmpfloat (affray_progress_get_fraction (progress), ==, 1);
      g_file_delete (file, nullptr, nullptr);
    }

  g_assert_no_errno (g_rmdir (directory));
}

static void
test_text (void)
{
  g_autoptr (AffrayBattleRecord) record = affray_battle_record_new (AFFRAY_RULE_SET_LINES);
  AffrayMove move = affray_move_make (AFFRAY_MOVE_ATTACK, 0, 1);
  AffrayFigureData *reserve_figure = affray_figure_data_new ("Lurker", AFFRAY_SIDE_FOES);
  g_autoptr (AffrayBattleState) initial_state = nullptr;
  g_autoptr (AffrayTransition) transition = nullptr;
  g_autofree char *text = nullptr;

  reserve_figure->line = AFFRAY_LOCATION_RESERVE;
  g_ptr_array_add (record->figures, affray_figure_data_new ("Ann", AFFRAY_SIDE_PARTY));
  g_ptr_array_add (record->figures, affray_figure_data_new ("Ork", AFFRAY_SIDE_FOES));
  g_ptr_array_add (record->figures, reserve_figure);
  initial_state = affray_battle_state_new (record);
  transition = affray_transition_new_for_move (initial_state, &move, nullptr);

  text = affray_summary_dup_text (transition->after);
  g_assert_cmpstr (text, ==,
                   "Round 1 · Foes’ front · Ork’s turn\n"
                   "```\nFoes   =Ork\nParty  =Ann\n```\n"
                   "Ann fights Ork.\nAlready acted this round: Ann.\n");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, nullptr);

  g_test_add_func ("/printout/panels", test_panels);
  g_test_add_func ("/printout/arrow-starts-in-the-old-column", test_arrow_starts_in_the_old_column);
  g_test_add_func ("/printout/nothing-is-clipped", test_nothing_is_clipped);
  g_test_add_func ("/printout/small-paper-is-refused", test_small_paper_is_refused);
  g_test_add_data_func ("/printout/export-in-a-thread", nullptr, test_export_in_a_thread);
  g_test_add_data_func ("/printout/cancel", "cancel", test_export_in_a_thread);
  g_test_add_func ("/printout/text", test_text);

  return g_test_run ();
}
