#include "helpers.h"

#include "storage/battle-file.h"
#include "storage/portrait-import.h"
#include "support/random-battle.h"

#include <glib/gstdio.h>
#include <locale.h>

#define RED 0xff0000ff
#define BLUE 0x0000ffff
#define SVG(content)                                                                               \
  "<svg xmlns='http://www.w3.org/2000/svg' xmlns:xi='http://www.w3.org/2001/XInclude' "            \
  "viewBox='0 0 2 2'>" content "</svg>"
#define RED_OVER_BLUE "<path d='M0 0h2v1H0' fill='red'/><path d='M0 1h2v1H0' fill='blue'/>"

/* Returns: (transfer full): an image whose top half is red and whose bottom half is blue */
static GBytes *
create_image (const char *type, int width, int height)
{
  /* As in a screenshot, a PNG image has an unused alpha channel. */
  g_autoptr (GdkPixbuf) image =
      gdk_pixbuf_new (GDK_COLORSPACE_RGB, g_str_equal (type, "png"), 8, width, height);
  g_autoptr (GdkPixbuf) top = gdk_pixbuf_new_subpixbuf (image, 0, 0, width, height / 2);
  char *data;
  gsize size;

  gdk_pixbuf_fill (image, BLUE);
  gdk_pixbuf_fill (top, RED);
  g_assert_true (gdk_pixbuf_save_to_buffer (image, &data, &size, type, nullptr, nullptr));

  return g_bytes_new_take (data, size);
}

static GBytes *
wrap_text_as_bytes (char *text)
{
  return g_bytes_new_take (text, strlen (text));
}

/* @image_bytes: (transfer full) */
static AffrayPortrait *
import_portrait (GBytes *image_bytes, GError **error)
{
  g_autoptr (GBytes) bytes = image_bytes;
  g_autoptr (GAsyncResult) result = nullptr;

  affray_portrait_import_bytes_async (bytes, nullptr, affray_test_keep_result, &result);

  return affray_portrait_import_finish (affray_test_await (&result), error);
}

/* @quadrants: the color of each, in reading order: 'r', 'b', or '.' for neither */
static void
assert_quadrant_colors (const AffrayPortrait *portrait, int side, const char *quadrants)
{
  g_autoptr (GdkPixbuf) image = affray_portrait_decode (portrait);
  char found[5] = "";

  g_assert_cmpint (gdk_pixbuf_get_width (image), ==, side);
  g_assert_cmpint (gdk_pixbuf_get_height (image), ==, side);

  for (gsize i = 0; i < 4; i++)
    {
      const guint8 *pixel = gdk_pixbuf_read_pixels (image) +
                            side * (1 + i / 2 * 2) / 4 * gdk_pixbuf_get_rowstride (image) +
                            side * (1 + i % 2 * 2) / 4 * gdk_pixbuf_get_n_channels (image);

      found[i] = pixel[0] > 200 ? 'r' : pixel[2] > 200 ? 'b' : '.';
    }

  g_assert_cmpstr (found, ==, quadrants);
}

static void
assert_imports (GBytes *image_bytes, int side, const char *quadrants)
{
  g_autoptr (GError) error = nullptr;
  g_autoptr (AffrayPortrait) portrait = import_portrait (image_bytes, &error);

  g_assert_no_error (error);
  assert_quadrant_colors (portrait, side, quadrants);
}

static void
assert_refuses (GBytes *image_bytes, const char *message)
{
  g_autoptr (GError) error = nullptr;

  g_assert_null (import_portrait (image_bytes, &error));
  assert_contains (error->message, message);
}

static void
test_types (void)
{
  assert_imports (create_image ("png", 40, 40), 40, "rrbb");
  assert_imports (create_image ("png", 900, 500), AFFRAY_PORTRAIT_SIZE, "rrbb");
  assert_imports (create_image ("jpeg", 2000, 1500), AFFRAY_PORTRAIT_SIZE, "rrbb");
  assert_imports (create_image ("png", 10, 1000), 10, "rrrr");
  assert_imports (wrap_text_as_bytes (g_strdup (SVG (RED_OVER_BLUE))), AFFRAY_PORTRAIT_SIZE,
                  "rrbb");
}

static void
test_webp (void)
{
  assert_imports (affray_test_load ("storage/samples/lossy.webp"), 64, "rrbb");
  assert_imports (affray_test_load ("storage/samples/lossless.webp"), 64, "rrbb");
  assert_imports (affray_test_load ("storage/samples/alpha.webp"), 64, "rrbb");
}

static void
test_exif (void)
{
  static const char *const upright[] = { "rrbb", "rrbb", "bbrr", "bbrr",
                                         "rbrb", "brbr", "brbr", "rbrb" };
  /* An APP1 segment that holds one tag, the orientation. */
  guint8 exif[] = "\xff\xe1\0\x22"
                  "Exif\0\0"
                  "MM\0*\0\0\0\x08"
                  "\0\x01"
                  "\x01\x12\0\x03\0\0\0\x01\0?\0\0"
                  "\0\0\0\0";
  guint8 *orientation = memchr (exif, '?', sizeof exif);

  for (guint i = 0; i < G_N_ELEMENTS (upright); i++)
    {
      GByteArray *photo = g_bytes_unref_to_array (create_image ("jpeg", 800, 800));

      *orientation = i + 1;
      g_array_insert_vals ((GArray *) photo, 2, exif, sizeof exif - 1);
      assert_imports (g_byte_array_free_to_bytes (photo), AFFRAY_PORTRAIT_SIZE, upright[i]);
    }
}

static void
test_svg_loads_no_external_file (void)
{
  static const char *const drawings[] = {
    SVG ("<image href='other.svg' width='2' height='2'/>"),
    SVG ("<image href='DIRECTORY/other.svg' width='2' height='2'/>"),
    SVG ("<use href='file://DIRECTORY/other.svg#all'/>"),
    SVG ("<xi:include href='file://DIRECTORY/other.svg'><xi:fallback/></xi:include>"),
    "<!DOCTYPE svg [<!ENTITY other SYSTEM 'file://DIRECTORY/other.svg'>]>" SVG ("&other;"),
  };
  g_autofree char *directory = g_dir_make_tmp (nullptr, nullptr);
  g_autofree char *other = g_build_filename (directory, "other.svg", nullptr);
  g_autoptr (GFile) file = g_file_new_build_filename (directory, "portrait.svg", nullptr);

  g_assert_true (
      g_file_set_contents (other, SVG ("<g id='all'>" RED_OVER_BLUE "</g>"), -1, nullptr));

  for (guint i = 0; i < G_N_ELEMENTS (drawings); i++)
    {
      g_autoptr (GString) drawing = g_string_new (drawings[i]);
      g_autoptr (GAsyncResult) result = nullptr;
      g_autoptr (AffrayPortrait) portrait = nullptr;
      g_autoptr (GError) error = nullptr;

      g_string_replace (drawing, "DIRECTORY", directory, 0);
      g_assert_true (g_file_set_contents (g_file_peek_path (file), drawing->str, -1, nullptr));
      affray_portrait_import_file_async (file, nullptr, affray_test_keep_result, &result);
      portrait = affray_portrait_import_finish (affray_test_await (&result), &error);

      /* librsvg draws around most references, and refuses the whole drawing for some. */
      if (error == nullptr)
        assert_quadrant_colors (portrait, AFFRAY_PORTRAIT_SIZE, "....");
    }

  g_unlink (other);
  g_unlink (g_file_peek_path (file));
  g_rmdir (directory);
}

/* Nothing follows the header, so a decoder would have reported a different error. */
static void
test_limits (void)
{
  static const char huge[] =
      "\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\x23\x28\0\0\x23\x28\x08\x02\0\0\0\0\0\0";
  g_autofree char *encoded = g_base64_encode ((const guint8 *) huge, sizeof huge);

  assert_refuses (g_bytes_new_static (huge, sizeof huge), "65 megapixels");
  assert_refuses (wrap_text_as_bytes (
                      g_strdup_printf (SVG ("<image href='data:image/png;base64,%s'/>"), encoded)),
                  "65 megapixels");
  assert_refuses (wrap_text_as_bytes (g_strnfill (AFFRAY_MAX_SVG_SIZE + 1, '<')), "4 MiB");
  assert_refuses (
      g_bytes_new_take (g_malloc0 (AFFRAY_MAX_IMAGE_SIZE + 1), AFFRAY_MAX_IMAGE_SIZE + 1),
      "64 MiB");
}

static void
test_not_an_image (void)
{
  g_autoptr (GBytes) whole = create_image ("png", 400, 400);

  assert_refuses (g_bytes_new (nullptr, 0), "PNG, JPEG, WebP or SVG");
  assert_refuses (wrap_text_as_bytes (g_strdup ("GIF89a")), "PNG, JPEG, WebP or SVG");
  assert_refuses (wrap_text_as_bytes (g_strdup ("<html>")), "damaged");
  assert_refuses (g_bytes_new_from_bytes (whole, 0, 40), "damaged");
}

static void
test_stored_once (void)
{
  g_autoptr (AffrayBattleRecord) record =
      affray_test_random_battle (AFFRAY_RULE_SET_LINES, 3, 0, 1);
  g_autoptr (AffrayBattleRecord) opened = nullptr;
  g_autoptr (GBytes) bytes = nullptr;
  g_autofree char *text = nullptr;

  for (guint i = 0; i < record->figures->len; i++)
    {
      g_autoptr (AffrayPortrait) portrait =
          import_portrait (create_image ("png", 500, 500), nullptr);

      affray_figure_data_set_portrait (record->figures->pdata[i], portrait);
    }

  /* This is how a JPEG image starts in base64. */
  text = affray_test_write (record);
  g_assert_nonnull (strstr (text, "\"/9j/"));
  g_assert_true (strstr (text, "\"/9j/") == g_strrstr (text, "\"/9j/"));

  bytes = g_bytes_new (text, strlen (text));
  opened = affray_battle_file_read (bytes, nullptr);
  assert_quadrant_colors (((AffrayFigureData *) opened->figures->pdata[2])->portrait,
                          AFFRAY_PORTRAIT_SIZE, "rrbb");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, nullptr);
  setlocale (LC_ALL, "");

  g_test_add_func ("/portrait/types", test_types);
  g_test_add_func ("/portrait/webp", test_webp);
  g_test_add_func ("/portrait/exif", test_exif);
  g_test_add_func ("/portrait/svg-pulls-in-no-file", test_svg_loads_no_external_file);
  g_test_add_func ("/portrait/limits", test_limits);
  g_test_add_func ("/portrait/not-an-image", test_not_an_image);
  g_test_add_func ("/portrait/stored-once", test_stored_once);

  return g_test_run ();
}
