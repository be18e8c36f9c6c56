#include "config.h"

#include "app/window.h"

#include "app/actions.h"
#include "app/library-controller.h"
#include "app/open-controller.h"
#include "app/save-controller.h"
#include "app/table-controller.h"
#include "pages/battle/battle-page.h"
#include "pages/settings.h"
#include "pages/start/start-page.h"

struct _AffrayWindow
{
  AdwApplicationWindow parent_instance;

  GtkBox *content;
  AdwToastOverlay *toast_overlay;
  GtkStack *stack;
  GtkWidget *root_page; /* (nullable): the battle page or the start page, created on demand */

  AffrayWorkspace *workspace;
  AffrayEditor *editor;
  AffrayLibraryController *library_controller;
  AffrayOpenController *open_controller;
  AffraySaveController *save_controller;
  AffrayTableController *table_controller;
};

G_DEFINE_FINAL_TYPE (AffrayWindow, affray_window, ADW_TYPE_APPLICATION_WINDOW)

static void
update_title (AffrayWindow *self)
{
  AffrayDocument *document = affray_workspace_get_document (self->workspace);

  gtk_window_set_title (GTK_WINDOW (self), document != nullptr && affray_workspace_get_cover (
                                                                      self->workspace) == nullptr
                                               ? affray_document_get_title (document)
                                               : g_get_application_name ());
}

static void
update_stack (AffrayWindow *self)
{
  GtkWidget *top_page = affray_workspace_get_top_page (self->workspace);

  if (top_page != nullptr && gtk_widget_get_parent (top_page) == nullptr)
    gtk_stack_add_child (self->stack, top_page);
  if (affray_workspace_get_cover (self->workspace) != nullptr)
    return;

  if (top_page == nullptr && self->root_page == nullptr)
    {
      self->root_page = affray_workspace_get_document (self->workspace) != nullptr
                            ? affray_battle_page_new (self->workspace)
                            : affray_start_page_new (self->workspace);
      gtk_stack_add_child (self->stack, self->root_page);
    }

  if (top_page == nullptr)
    top_page = self->root_page;
  gtk_widget_set_visible (top_page, true);
  gtk_stack_set_visible_child (self->stack, top_page);

  /* GtkStack leaves its other children in the accessibility tree. */
  for (GtkWidget *page = gtk_widget_get_first_child (GTK_WIDGET (self->stack)); page != nullptr;
       page = gtk_widget_get_next_sibling (page))
    gtk_widget_set_visible (page, page == top_page);

  gtk_widget_grab_focus (top_page);
}

/* The battle page is reused when one document replaces another. */
static void
on_document_changed (AffrayWindow *self)
{
  AffrayDocument *document = affray_workspace_get_document (self->workspace);

  if (self->root_page != nullptr &&
      (document == nullptr || !AFFRAY_IS_BATTLE_PAGE (self->root_page)))
    gtk_stack_remove (self->stack, g_steal_pointer (&self->root_page));
  if (document != nullptr)
    g_signal_connect_object (document, "notify::title", G_CALLBACK (update_title), self,
                             G_CONNECT_SWAPPED);
  update_title (self);
}

static void
on_cover_changed (AffrayWindow *self)
{
  GtkWidget *cover = affray_workspace_get_cover (self->workspace);
  GtkWidget *previous_cover = gtk_widget_get_next_sibling (GTK_WIDGET (self->toast_overlay));

  if (previous_cover != nullptr)
    gtk_box_remove (self->content, previous_cover);
  gtk_widget_set_visible (GTK_WIDGET (self->toast_overlay), cover == nullptr);
  update_title (self);
  update_stack (self);

  if (cover != nullptr)
    {
      gtk_box_append (self->content, cover);
      gtk_widget_grab_focus (cover);
    }
}

static void
on_toast_added (AffrayWindow *self, AdwToast *toast)
{
  adw_toast_overlay_add_toast (self->toast_overlay, g_object_ref (toast));
}

static void
affray_window_realize (GtkWidget *widget)
{
  AffrayWindow *self = AFFRAY_WINDOW (widget);

  if (gtk_stack_get_visible_child (self->stack) == nullptr)
    update_stack (self);

  GTK_WIDGET_CLASS (affray_window_parent_class)->realize (widget);
}

static void
affray_window_unrealize (GtkWidget *widget)
{
  GSettings *settings = affray_settings_get ();
  int width, height;

  gtk_window_get_default_size (GTK_WINDOW (widget), &width, &height);
  g_settings_set_int (settings, "window-width", width);
  g_settings_set_int (settings, "window-height", height);
  g_settings_set_boolean (settings, "window-maximized",
                          gtk_window_is_maximized (GTK_WINDOW (widget)));

  GTK_WIDGET_CLASS (affray_window_parent_class)->unrealize (widget);
}

static void
affray_window_dispose (GObject *object)
{
  AffrayWindow *self = AFFRAY_WINDOW (object);

  G_OBJECT_CLASS (affray_window_parent_class)->dispose (object);

  g_clear_object (&self->table_controller);
  g_clear_object (&self->save_controller);
  g_clear_object (&self->open_controller);
  g_clear_object (&self->library_controller);
  g_clear_object (&self->editor);

  /* A pending task can hold a reference, but must not keep the document open. */
  if (self->workspace != nullptr)
    g_object_run_dispose (G_OBJECT (self->workspace));
  g_clear_object (&self->workspace);
}

static void
affray_window_class_init (AffrayWindowClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = affray_window_dispose;
  GTK_WIDGET_CLASS (klass)->realize = affray_window_realize;
  GTK_WIDGET_CLASS (klass)->unrealize = affray_window_unrealize;
}

static void
affray_window_init (AffrayWindow *self)
{
  GSettings *settings = affray_settings_get ();

  self->stack =
      g_object_new (GTK_TYPE_STACK, "hhomogeneous", false, "vhomogeneous", false, nullptr);
  self->toast_overlay =
      g_object_new (ADW_TYPE_TOAST_OVERLAY, "child", self->stack, "hexpand", true, nullptr);
  self->content = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0));
  gtk_box_append (self->content, GTK_WIDGET (self->toast_overlay));
  adw_application_window_set_content (ADW_APPLICATION_WINDOW (self), GTK_WIDGET (self->content));
  gtk_window_set_default_size (GTK_WINDOW (self), g_settings_get_int (settings, "window-width"),
                               g_settings_get_int (settings, "window-height"));

  self->workspace = affray_workspace_new (GTK_APPLICATION_WINDOW (self));
  g_signal_connect_swapped (self->workspace, "notify::document", G_CALLBACK (on_document_changed),
                            self);
  g_signal_connect_swapped (self->workspace, "notify::top-page", G_CALLBACK (update_stack), self);
  g_signal_connect_swapped (self->workspace, "notify::cover", G_CALLBACK (on_cover_changed), self);
  g_signal_connect_swapped (self->workspace, "toast-added", G_CALLBACK (on_toast_added), self);
  g_signal_connect_swapped (self->workspace, "page-removed", G_CALLBACK (gtk_stack_remove),
                            self->stack);
  update_title (self);
}

AffrayWindow *
affray_window_new (GtkApplication *application)
{
  /* "maximized" is a construct property, so its default would override a value set in init. */
  gboolean maximized = g_settings_get_boolean (affray_settings_get (), "window-maximized");
  AffrayWindow *self = g_object_new (AFFRAY_TYPE_WINDOW, "application", application, "maximized",
                                     maximized, nullptr);
  AffrayWorkspace *workspace = self->workspace;

  affray_add_battle_actions (workspace);
  affray_add_learn_actions (workspace);
  affray_add_print_actions (workspace);
  self->editor = affray_editor_new (workspace);
  self->library_controller = affray_library_controller_new (workspace);
  self->save_controller = affray_save_controller_new (workspace);
  self->open_controller = affray_open_controller_new (workspace, self->editor);
  self->table_controller = affray_table_controller_new (workspace);

  return self;
}

AffrayWorkspace *
affray_window_get_workspace (AffrayWindow *self)
{
  return self->workspace;
}

void
affray_window_open (AffrayWindow *self, GFile *file)
{
  if (file != nullptr)
    affray_open_controller_open (self->open_controller, file);
  else
    affray_open_controller_resume (self->open_controller);
}
