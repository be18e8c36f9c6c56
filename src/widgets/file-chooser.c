#include "config.h"

#include "widgets/file-chooser.h"

#include "model/text.h"
#include "storage/portal.h"
#include "widgets/dialogs.h"

#include <glib/gi18n.h>

/* In characters of up to four bytes each, which leaves room for a suffix in a name's 255. */
constexpr int MAX_NAME_LENGTH = 60;

/* It owns its pointers. */
typedef struct
{
  GtkWidget *widget;
  char *title;
  GtkFileFilter *filter;
  AffrayFileFunc func;
  gpointer data;
  GDestroyNotify free_data; /* (nullable) */
  GStrv suffixes;           /* (nullable): %NULL to open a file */
  GFile *suffixed_file;     /* (nullable): the chosen file, once a suffix has been appended */
} Request;

static void on_file_chosen (GObject *widget, GAsyncResult *result, gpointer data);

static void
request_free (Request *request)
{
  if (request->free_data != nullptr)
    request->free_data (request->data);
  g_object_unref (request->widget);
  g_free (request->title);
  g_object_unref (request->filter);
  g_strfreev (request->suffixes);
  g_clear_object (&request->suffixed_file);
  g_free (request);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Request, request_free)

/* Returns: (transfer none): it is cancelled while choosers are blocked */
static GCancellable *
get_shared_cancellable (void)
{
  static GCancellable *cancellable;

  if (cancellable == nullptr)
    cancellable = g_cancellable_new ();

  return cancellable;
}

/* @request: (transfer full)
 * @save_name: (nullable): see affray_compat_choose_file()
 * @sibling: (nullable): a file in the initial directory */
static void
show_chooser (Request *request, const char *save_name, GFile *sibling)
{
  GtkWidget *widget = request->widget;
  g_autoptr (GFile) host_file = sibling != nullptr ? affray_file_dup_host_file (sibling) : nullptr;
  g_autoptr (GFile) directory = sibling != nullptr ? g_file_get_parent (host_file) : nullptr;
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GTask) task = g_task_new (widget, cancellable, on_file_chosen, request);
  g_autoptr (GListStore) filters = g_list_store_new (GTK_TYPE_FILE_FILTER);
  g_autoptr (GtkFileFilter) all_files_filter = gtk_file_filter_new ();

  if (g_cancellable_is_cancelled (get_shared_cancellable ()))
    {
      g_task_return_pointer (task, nullptr, nullptr);
      return;
    }

  gtk_file_filter_set_name (all_files_filter, _ ("All Files"));
  gtk_file_filter_add_pattern (all_files_filter, "*");
  g_list_store_append (filters, request->filter);
  g_list_store_append (filters, all_files_filter);

  g_signal_connect_object (get_shared_cancellable (), "cancelled",
                           G_CALLBACK (g_cancellable_cancel), cancellable, G_CONNECT_SWAPPED);
  g_signal_connect_object (widget, "unrealize", G_CALLBACK (g_cancellable_cancel), cancellable,
                           G_CONNECT_SWAPPED);
  affray_compat_choose_file (GTK_WINDOW (gtk_widget_get_root (widget)), request->title,
                             G_LIST_MODEL (filters), directory, save_name, g_steal_pointer (&task));
}

void
affray_file_chooser_set_blocked (bool blocked)
{
  if (blocked)
    g_cancellable_cancel (get_shared_cancellable ());
  else
    g_cancellable_reset (get_shared_cancellable ());
}

void
affray_file_chooser_open (GtkWidget *widget, const char *title, GtkFileFilter *filter,
                          AffrayFileFunc func, gpointer data)
{
  Request request = { g_object_ref (widget), g_strdup (title), filter, func, data };

  show_chooser (g_memdup2 (&request, sizeof request), nullptr, nullptr);
}

/* Returns: (transfer full): @name without path separators or a leading dot, plus @suffix */
static char *
make_file_name (const char *name, const char *suffix)
{
  g_autofree char *stem = affray_text_shorten (name, MAX_NAME_LENGTH);

  g_strdelimit (stem, "/\\:*?\"<>|", '-');

  return g_strconcat (stem + strspn (stem, ". "), suffix, nullptr);
}

static bool
has_any_suffix (const char *file_name, GStrv suffixes)
{
  g_autofree char *lowercase_name = g_ascii_strdown (file_name, -1);

  for (; *suffixes != nullptr; suffixes++)
    if (g_str_has_suffix (lowercase_name, *suffixes))
      return true;

  return false;
}

static void
accept_suffixed_file (const Request *request)
{
  request->func (request->data, request->suffixed_file);
}

/* @request: (transfer full) */
static void
confirm_replace (Request *request)
{
  g_autofree char *name = affray_file_dup_display_name (request->suffixed_file);
  g_autofree char *heading = g_strdup_printf (_ ("Overwrite “%s”?"), name);
  GtkWidget *dialog = affray_question_dialog_new (request->widget, heading,
                                                  _ ("A file with that name already exists."),
                                                  _ ("_Overwrite"), ADW_RESPONSE_DESTRUCTIVE);

  g_object_set_data_full (G_OBJECT (dialog), "request", request, (GDestroyNotify) request_free);
  g_signal_connect_swapped (dialog, "response::yes", G_CALLBACK (accept_suffixed_file), request);
  affray_dialog_present (dialog, request->widget);
}

static void
on_file_chosen (GObject *, GAsyncResult *result, gpointer data)
{
  g_autoptr (Request) request = data;
  g_autoptr (GFile) file = g_task_propagate_pointer (G_TASK (result), nullptr);

  if (file == nullptr)
    return;

  g_autoptr (GFile) directory = g_file_get_parent (file);
  g_autofree char *file_name = g_file_get_basename (file);

  /* A user who deletes the suffix in the second chooser too gets the name as typed. */
  if (request->suffixes == nullptr || directory == nullptr || request->suffixed_file != nullptr ||
      has_any_suffix (file_name, request->suffixes))
    {
      request->func (request->data, file);
      return;
    }

  g_autofree char *suffixed_name = g_strconcat (file_name, request->suffixes[0], nullptr);
  g_autofree char *display_name = g_filename_display_name (suffixed_name);

  request->suffixed_file = g_file_get_child (directory, suffixed_name);
  /* The portal grants only the exact name that the user accepted. */
  if (affray_portal_is_document (file))
    show_chooser (g_steal_pointer (&request), display_name, file);
  else if (g_file_query_exists (request->suffixed_file, nullptr))
    confirm_replace (g_steal_pointer (&request));
  else
    accept_suffixed_file (request);
}

void
affray_file_chooser_save (GtkWidget *widget, const char *title, GtkFileFilter *filter,
                          const char *name, const char *const *suffixes, GFile *sibling,
                          AffrayFileFunc func, gpointer data, GDestroyNotify free_data)
{
  Request request = { g_object_ref (widget),       g_strdup (title), filter, func, data, free_data,
                      g_strdupv ((GStrv) suffixes) };
  g_autofree char *basename = name == nullptr ? g_file_get_basename (sibling) : nullptr;
  g_autofree char *file_name =
      name == nullptr ? g_filename_display_name (basename) : make_file_name (name, suffixes[0]);

  show_chooser (g_memdup2 (&request, sizeof request), file_name, sibling);
}

GtkFileFilter *
affray_file_filter_new (const char *name, ...)
{
  GtkFileFilter *filter = gtk_file_filter_new ();
  const char *suffix;
  va_list args;

  gtk_file_filter_set_name (filter, name);
  va_start (args, name);
  while ((suffix = va_arg (args, const char *)) != nullptr)
    gtk_file_filter_add_suffix (filter, suffix);
  va_end (args);

  return filter;
}

char *
affray_file_dup_display_name (GFile *file)
{
  g_autofree char *path = g_file_get_parse_name (file);
  g_autofree char *name =
      g_filename_display_basename (g_file_is_native (file) ? g_file_peek_path (file) : path);

  return affray_text_shorten (name, MAX_NAME_LENGTH);
}

GFile *
affray_file_dup_host_file (GFile *file)
{
  g_autofree char *host_uri = affray_portal_query_host_uri (file);

  return host_uri != nullptr ? g_file_new_for_uri (host_uri) : g_object_ref (file);
}
