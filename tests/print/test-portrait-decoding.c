/* Counts the calls to the image decoder, which the linker redirects to this file. */

#include "print/printout.h"
#include "storage/battle-file.h"
#include "storage/document.h"
#include "storage/portrait-import.h"

constexpr guint FIGURE_COUNT = 14;

static GThread *main_thread;
static guint main_decode_count, worker_decode_count;

/* NOLINTNEXTLINE(readability-redundant-parentheses): typeof needs them */
typeof (gdk_pixbuf_new_from_stream) __real_gdk_pixbuf_new_from_stream,
    __wrap_gdk_pixbuf_new_from_stream;

GdkPixbuf *
__wrap_gdk_pixbuf_new_from_stream (GInputStream *stream, GCancellable *cancellable, GError **error)
{
  g_atomic_int_inc (g_thread_self () == main_thread ? &main_decode_count : &worker_decode_count);

  return __real_gdk_pixbuf_new_from_stream (stream, cancellable, error);
}

/* Also resets both counts. */
static void
assert_decode_counts (guint expected_on_main, guint expected_on_workers)
{
  g_assert_cmpuint (main_decode_count, ==, expected_on_main);
  g_assert_cmpuint (worker_decode_count, ==, expected_on_workers);
  main_decode_count = worker_decode_count = 0;
}

/* Returns: (transfer full): a portrait that differs from all earlier ones */
static AffrayPortrait *
create_portrait (void)
{
  static guint32 color;
  g_autoptr (GdkPixbuf) image = gdk_pixbuf_new (GDK_COLORSPACE_RGB, false, 8, 8, 8);
  char *data;
  gsize size;

  gdk_pixbuf_fill (image, ++color << 8);
  g_assert_true (gdk_pixbuf_save_to_buffer (image, &data, &size, "png", nullptr, nullptr));

  g_autoptr (GBytes) bytes = g_bytes_new_take (data, size);

  return affray_portrait_new (bytes);
}

static AffrayBattleRecord *
create_record (void)
{
  AffrayBattleRecord *record = affray_battle_record_new (AFFRAY_RULE_SET_OPEN);

  for (guint i = 0; i < FIGURE_COUNT; i++)
    {
      g_autofree char *name = g_strdup_printf ("Figure %u", i);
      g_autoptr (AffrayPortrait) portrait = create_portrait ();
      AffrayFigureData *figure_data = affray_figure_data_new (name, i % AFFRAY_N_SIDES);

      affray_figure_data_set_id (figure_data, name);
      affray_figure_data_set_portrait (figure_data, portrait);
      g_ptr_array_add (record->figures, figure_data);
    }

  for (guint i = 0; i < FIGURE_COUNT; i += 2)
    {
      AffrayMove move = affray_move_make (AFFRAY_MOVE_ATTACK, i, i + 1);

      g_ptr_array_add (record->move_records, affray_move_record_new (&move));
    }

  return record;
}

static void
paint_storyboard (const AffrayBattleRecord *record)
{
  AffrayPrintOptions options = { AFFRAY_LAYOUT_STORYBOARD, affray_paper_make (595, 842),
                                 .move = record->move_records->len };
  g_autoptr (AffrayPrintout) printout = affray_printout_new (record, &options, nullptr, nullptr);
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, 595, 842);
  cairo_t *cr = cairo_create (surface);

  for (guint index = 0; index < affray_printout_get_n_pages (printout); index++)
    affray_printout_draw_page (printout, cr, index);

  cairo_destroy (cr);
  cairo_surface_destroy (surface);
}

static void
store_result (GObject *, GAsyncResult *result, gpointer location)
{
  g_set_object ((GAsyncResult **) location, result);
}

static GAsyncResult *
wait_for_result (GAsyncResult **location)
{
  while (*location == nullptr)
    g_main_context_iteration (nullptr, true);

  return *location;
}

static void
test_storyboard_decodes_each_portrait_once (void)
{
  g_autoptr (AffrayBattleRecord) record = create_record ();

  paint_storyboard (record);
  assert_decode_counts (FIGURE_COUNT, 0);
}

static void
test_opening_decodes_on_a_worker (void)
{
  g_autoptr (AffrayBattleRecord) record = create_record ();
  g_autoptr (GBytes) bytes = affray_battle_file_write (record, nullptr);
  g_autoptr (GFileIOStream) stream = nullptr;
  g_autoptr (GFile) file = g_file_new_tmp (nullptr, &stream, nullptr);
  g_autoptr (GAsyncResult) result = nullptr;

  g_assert_true (g_file_set_contents (g_file_peek_path (file), g_bytes_get_data (bytes, nullptr),
                                      g_bytes_get_size (bytes), nullptr));
  affray_document_open_async (file, AFFRAY_OPEN_WITH_CHANGES, nullptr, store_result, &result);
  g_assert_false (g_task_had_error (G_TASK (wait_for_result (&result))));
  g_assert_true (g_file_delete (file, nullptr, nullptr));

  paint_storyboard (record);
  assert_decode_counts (0, FIGURE_COUNT);
}

static void
test_importing_decodes_on_a_worker (void)
{
  g_autoptr (AffrayPortrait) source = create_portrait ();
  g_autoptr (GAsyncResult) result = nullptr;

  affray_portrait_import_bytes_async (affray_portrait_get_bytes (source), nullptr, store_result,
                                      &result);

  g_autoptr (AffrayPortrait) portrait =
      affray_portrait_import_finish (wait_for_result (&result), nullptr);

  affray_portrait_preload (portrait);
  assert_decode_counts (0, 1);
}

static void
test_least_recently_used_is_evicted (void)
{
  g_autoptr (AffrayPortrait) used = create_portrait ();
  g_autoptr (AffrayPortrait) unused = create_portrait ();

  affray_portrait_preload (unused);
  for (guint i = 1; i < AFFRAY_MAX_CACHED_PORTRAITS; i++)
    {
      g_autoptr (AffrayPortrait) other = create_portrait ();

      affray_portrait_preload (used);
      affray_portrait_preload (other);
    }
  assert_decode_counts (AFFRAY_MAX_CACHED_PORTRAITS + 1, 0);

  affray_portrait_preload (unused);
  assert_decode_counts (1, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, nullptr);
  main_thread = g_thread_self ();

  g_test_add_func ("/portrait-decoding/storyboard", test_storyboard_decodes_each_portrait_once);
  g_test_add_func ("/portrait-decoding/opening", test_opening_decodes_on_a_worker);
  g_test_add_func ("/portrait-decoding/importing", test_importing_decodes_on_a_worker);
  g_test_add_func ("/portrait-decoding/eviction", test_least_recently_used_is_evicted);

  return g_test_run ();
}
