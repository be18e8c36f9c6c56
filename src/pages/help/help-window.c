#include "config.h"

#include "pages/help/help-window.h"

#include "pages/directories.h"
#include "pages/help/help-page.h"

#include <glib/gi18n.h>

typedef struct
{
  char *file_name;
  char *text;
} Page;

struct _AffrayHelpWindow
{
  AdwWindow parent_instance;

  GtkEditable *search;
  GtkListBox *contents;
  GtkScrolledWindow *scroller;
  AdwClamp *clamp;

  GFile *directory;
  GArray *pages; /* (element-type Page): in the order of the rows of `contents` */
};

G_DEFINE_FINAL_TYPE (AffrayHelpWindow, affray_help_window, ADW_TYPE_WINDOW)

/* The pages for players. The reference pages follow after a separator, sorted by file name. */
static const char *const reading_order[] = {
  "first-evening.md", "playing.md",    "setting-up.md", "library.md",
  "rules-lines.md",   "rules-open.md", "wounds.md",     "table.md",
  "lessons.md",       "printing.md",   "rosters.md",    "saving.md",
};

static const char *const maintainer_pages[] = { "architecture.md", "performance.md", nullptr };

static guint
get_sort_index (const Page *page)
{
  guint index = 0;

  while (index < G_N_ELEMENTS (reading_order) &&
         !g_str_equal (reading_order[index], page->file_name))
    index++;

  return index;
}

static int
compare_pages (const Page *a, const Page *b)
{
  return get_sort_index (a) != get_sort_index (b)
             ? (int) get_sort_index (a) - (int) get_sort_index (b)
             : g_strcmp0 (a->file_name, b->file_name);
}

static void
clear_page (Page *page)
{
  g_free (page->file_name);
  g_free (page->text);
}

[[nodiscard]] static bool
read_pages (AffrayHelpWindow *self, GError **error)
{
  g_autoptr (GDir) listing = g_dir_open (g_file_peek_path (self->directory), 0, error);
  const char *name;

  if (listing == nullptr)
    return false;

  while ((name = g_dir_read_name (listing)) != nullptr)
    {
      g_autoptr (GFile) file = g_file_get_child (self->directory, name);
      Page page;

      if (!g_str_has_suffix (name, ".md") || g_strv_contains (maintainer_pages, name))
        continue;
      if (!g_file_load_contents (file, nullptr, &page.text, nullptr, nullptr, error))
        return false;

      page.file_name = g_strdup (name);
      g_array_append_val (self->pages, page);
    }
  g_array_sort (self->pages, (GCompareFunc) compare_pages);

  return true;
}

static const Page *
get_page (AffrayHelpWindow *self, GtkListBoxRow *row)
{
  return &g_array_index (self->pages, Page, gtk_list_box_row_get_index (row));
}

static void
show_page (AffrayHelpWindow *self, GtkListBoxRow *row)
{
  if (row == nullptr)
    return;

  adw_clamp_set_child (self->clamp,
                       affray_help_page_new (get_page (self, row)->text, self->directory));
  gtk_adjustment_set_value (gtk_scrolled_window_get_vadjustment (self->scroller), 0);
}

static void
scroll_to_block (GtkWidget *block)
{
  AffrayHelpWindow *self = AFFRAY_HELP_WINDOW (gtk_widget_get_root (block));
  graphene_rect_t bounds;

  g_signal_handlers_disconnect_by_func (gtk_widget_get_frame_clock (block), scroll_to_block, block);
  if (gtk_widget_compute_bounds (block, GTK_WIDGET (self->clamp), &bounds))
    gtk_adjustment_set_value (gtk_scrolled_window_get_vadjustment (self->scroller),
                              bounds.origin.y);
}

/* Defers the scroll, because @block has no allocation before the next frame. */
static void
queue_scroll (AffrayHelpWindow *self, GtkWidget *block)
{
  g_signal_connect_object (gtk_widget_get_frame_clock (GTK_WIDGET (self)), "after-paint",
                           G_CALLBACK (scroll_to_block), block, G_CONNECT_SWAPPED);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

/* @parameter: a link target: page.md, page.md#heading or #heading. */
static void
open_link (GtkWidget *widget, const char *, GVariant *parameter)
{
  AffrayHelpWindow *self = AFFRAY_HELP_WINDOW (widget);
  g_auto (GStrv) parts = g_strsplit (g_variant_get_string (parameter, nullptr), "#", 2);
  GtkWidget *heading;

  if (parts[0] == nullptr)
    return;

  for (guint i = 0; i < self->pages->len; i++)
    if (g_str_equal (g_array_index (self->pages, Page, i).file_name, parts[0]))
      {
        GtkListBoxRow *row = gtk_list_box_get_row_at_index (self->contents, (int) i);

        gtk_editable_set_text (self->search, "");
        gtk_list_box_select_row (self->contents, row);
        gtk_widget_grab_focus (GTK_WIDGET (self->scroller));
      }

  heading = affray_help_page_find_heading (adw_clamp_get_child (self->clamp), parts[1]);
  if (heading != nullptr)
    queue_scroll (self, heading);
}

static void
show_first_match (AffrayHelpWindow *self, GtkListBoxRow *row, const char *query)
{
  GtkWidget *block;

  gtk_list_box_select_row (self->contents, row);
  block = affray_help_page_find_text (adw_clamp_get_child (self->clamp), query);
  if (block != nullptr)
    queue_scroll (self, block);
}

/* Hides rows, because a GtkListBox filter would leave them in the accessibility tree. */
static void
search_pages (AffrayHelpWindow *self)
{
  const char *query = gtk_editable_get_text (self->search);
  GtkListBoxRow *row, *first_match = nullptr, *title_match = nullptr;

  for (int i = 0; (row = gtk_list_box_get_row_at_index (self->contents, i)) != nullptr; i++)
    {
      const char *title = gtk_label_get_text (GTK_LABEL (gtk_list_box_row_get_child (row)));
      bool matches = g_str_match_string (query, get_page (self, row)->text, true);

      gtk_widget_set_visible (GTK_WIDGET (row), *query == '\0' || matches);
      if (matches && first_match == nullptr)
        first_match = row;
      if (title_match == nullptr && g_str_match_string (query, title, true))
        title_match = row;
    }

  if (*query != '\0' && first_match != nullptr)
    show_first_match (self, title_match != nullptr ? title_match : first_match, query);
}

static void
update_row_header (GtkListBoxRow *row, GtkListBoxRow *before, gpointer self)
{
  bool is_first_reference =
      before != nullptr &&
      get_sort_index (get_page (self, before)) < G_N_ELEMENTS (reading_order) &&
      get_sort_index (get_page (self, row)) == G_N_ELEMENTS (reading_order);

  gtk_list_box_row_set_header (
      row, is_first_reference ? gtk_separator_new (GTK_ORIENTATION_HORIZONTAL) : nullptr);
}

static void
populate_contents (AffrayHelpWindow *self)
{
  for (guint i = 0; i < self->pages->len; i++)
    {
      const char *text = g_array_index (self->pages, Page, i).text;
      const char *start = text + strspn (text, "# ");
      g_autofree char *title = g_strndup (start, strcspn (start, "\n"));

      gtk_list_box_append (self->contents, g_object_new (GTK_TYPE_LABEL, "label", title, "xalign",
                                                         0.0, "wrap", true, nullptr));
    }

  gtk_list_box_set_header_func (self->contents, update_row_header, self, nullptr);
  gtk_list_box_select_row (self->contents, gtk_list_box_get_row_at_index (self->contents, 0));
}

static void
affray_help_window_finalize (GObject *object)
{
  AffrayHelpWindow *self = AFFRAY_HELP_WINDOW (object);

  g_object_unref (self->directory);
  g_array_unref (self->pages);

  G_OBJECT_CLASS (affray_help_window_parent_class)->finalize (object);
}

static void
affray_help_window_class_init (AffrayHelpWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = affray_help_window_finalize;

  gtk_widget_class_set_template_from_resource (widget_class, RESOURCE_PATH "/help-window.ui");
  gtk_widget_class_bind_template_child (widget_class, AffrayHelpWindow, search);
  gtk_widget_class_bind_template_child (widget_class, AffrayHelpWindow, contents);
  gtk_widget_class_bind_template_child (widget_class, AffrayHelpWindow, scroller);
  gtk_widget_class_bind_template_child (widget_class, AffrayHelpWindow, clamp);
  gtk_widget_class_bind_template_callback (widget_class, search_pages);
  gtk_widget_class_bind_template_callback (widget_class, show_page);

  gtk_widget_class_install_action (widget_class, "help.open", "s", open_link);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", nullptr);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_w, GDK_CONTROL_MASK, "window.close",
                                       nullptr);
}

static void
affray_help_window_init (AffrayHelpWindow *self)
{
  g_autofree char *path = affray_directory_dup_path (AFFRAY_DIRECTORY_MANUAL);
  g_autoptr (GError) error = nullptr;

  self->directory = g_file_new_for_path (path);
  self->pages = g_array_new (false, false, sizeof (Page));
  g_array_set_clear_func (self->pages, (GDestroyNotify) clear_page);
  gtk_widget_init_template (GTK_WIDGET (self));

  if (read_pages (self, &error))
    populate_contents (self);
  else
    {
      g_autofree char *markup = g_markup_escape_text (error->message, -1);

      adw_clamp_set_child (self->clamp, g_object_new (ADW_TYPE_STATUS_PAGE, "title",
                                                      _ ("Could Not Read the Manual"),
                                                      "description", markup, nullptr));
    }
}

GtkWindow *
affray_help_window_new (void)
{
  return g_object_new (AFFRAY_TYPE_HELP_WINDOW, nullptr);
}
