#include "config.h"

#include "pages/editor/portrait-transfer.h"

#include "storage/input.h"
#include "storage/portrait-import.h"

#include <glib/gi18n.h>

/* Every callback receives the same GTask, whose source object is a GdkClipboard or a GdkDrop. */

GdkContentFormats *
affray_portrait_dup_formats (void)
{
  GdkContentFormatsBuilder *builder = gdk_content_formats_builder_new ();

  for (const char *const *type = affray_portrait_mime_types; *type != nullptr; type++)
    gdk_content_formats_builder_add_mime_type (builder, *type);
  gdk_content_formats_builder_add_gtype (builder, GDK_TYPE_FILE_LIST);

  return gdk_content_formats_builder_free_to_formats (builder);
}

/* @portrait, @error: (transfer full): exactly one is set */
static void
complete_task (GTask *task, AffrayPortrait *portrait, GError *error)
{
  gpointer source = g_task_get_source_object (task);

  if (GDK_IS_DROP (source))
    gdk_drop_finish (source, portrait != nullptr ? GDK_ACTION_COPY : 0);

  if (portrait != nullptr)
    g_task_return_pointer (task, portrait, (GDestroyNotify) affray_portrait_unref);
  else
    g_task_return_error (task, error);
  g_object_unref (task);
}

static GError *
create_no_image_error (void)
{
  return g_error_new_literal (AFFRAY_FILE_ERROR, AFFRAY_FILE_ERROR_INVALID,
                              _ ("There is no PNG, JPEG, WebP or SVG image to use."));
}

static void
on_imported (GObject *, GAsyncResult *result, gpointer task)
{
  GError *error = nullptr;
  AffrayPortrait *portrait = affray_portrait_import_finish (result, &error);

  complete_task (task, portrait, error);
}

static void
on_bytes_read (GObject *, GAsyncResult *result, gpointer task)
{
  GError *error = nullptr;
  g_autoptr (GBytes) bytes = g_task_propagate_pointer (G_TASK (result), &error);

  if (bytes != nullptr)
    affray_portrait_import_bytes_async (bytes, g_task_get_cancellable (task), on_imported, task);
  else
    complete_task (task, nullptr, error);
}

static void
read_in_thread (GTask *read_task, gpointer stream, gpointer, GCancellable *cancellable)
{
  GError *error = nullptr;
  GBytes *bytes = affray_input_read_stream (stream, AFFRAY_MAX_IMAGE_SIZE, cancellable, &error);

  if (bytes != nullptr)
    g_task_return_pointer (read_task, bytes, (GDestroyNotify) g_bytes_unref);
  else
    g_task_return_error (read_task, error);
}

static void
on_stream_opened (GObject *source, GAsyncResult *result, gpointer task)
{
  GError *error = nullptr;
  g_autoptr (GInputStream) stream =
      GDK_IS_DROP (source)
          ? gdk_drop_read_finish (GDK_DROP (source), result, nullptr, &error)
          : gdk_clipboard_read_finish (GDK_CLIPBOARD (source), result, nullptr, &error);
  g_autoptr (GTask) read_task = nullptr;

  if (stream == nullptr)
    {
      complete_task (task, nullptr, error);
      return;
    }

  read_task = g_task_new (stream, g_task_get_cancellable (task), on_bytes_read, task);
  g_task_run_in_thread (read_task, read_in_thread);
}

static void
on_files_read (GObject *source, GAsyncResult *result, gpointer task)
{
  GError *error = nullptr;
  const GValue *value =
      GDK_IS_DROP (source)
          ? gdk_drop_read_value_finish (GDK_DROP (source), result, &error)
          : gdk_clipboard_read_value_finish (GDK_CLIPBOARD (source), result, &error);
  const GSList *files = value != nullptr ? g_value_get_boxed (value) : nullptr;

  if (files != nullptr)
    affray_portrait_import_file_async (files->data, g_task_get_cancellable (task), on_imported,
                                       task);
  else
    complete_task (task, nullptr, error != nullptr ? error : create_no_image_error ());
}

static bool
has_image (GdkContentFormats *offered)
{
  g_autoptr (GdkContentFormats) accepted = affray_portrait_dup_formats ();

  return gdk_content_formats_match_mime_type (offered, accepted) != nullptr;
}

void
affray_portrait_paste_async (GdkClipboard *clipboard, GCancellable *cancellable,
                             GAsyncReadyCallback callback, gpointer data)
{
  GTask *task = g_task_new (clipboard, cancellable, callback, data);
  GdkContentFormats *formats = gdk_clipboard_get_formats (clipboard);

  if (has_image (formats))
    gdk_clipboard_read_async (clipboard, (const char **) affray_portrait_mime_types,
                              G_PRIORITY_DEFAULT, cancellable, on_stream_opened, task);
  else if (gdk_content_formats_contain_gtype (formats, GDK_TYPE_FILE_LIST))
    gdk_clipboard_read_value_async (clipboard, GDK_TYPE_FILE_LIST, G_PRIORITY_DEFAULT, cancellable,
                                    on_files_read, task);
  else
    complete_task (task, nullptr, create_no_image_error ());
}

void
affray_portrait_drop_async (GdkDrop *drop, GCancellable *cancellable, GAsyncReadyCallback callback,
                            gpointer data)
{
  GTask *task = g_task_new (drop, cancellable, callback, data);

  if (has_image (gdk_drop_get_formats (drop)))
    gdk_drop_read_async (drop, (const char **) affray_portrait_mime_types, G_PRIORITY_DEFAULT,
                         cancellable, on_stream_opened, task);
  else
    gdk_drop_read_value_async (drop, GDK_TYPE_FILE_LIST, G_PRIORITY_DEFAULT, cancellable,
                               on_files_read, task);
}

AffrayPortrait *
affray_portrait_transfer_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer (G_TASK (result), error);
}
