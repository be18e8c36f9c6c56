#include "config.h"

#include "pages/library/library-page.h"

#include "model/text.h"
#include "pages/editor/roster-dialog.h"
#include "pages/library/library-view.h"
#include "storage/library-transfer.h"
#include "widgets/file-chooser.h"
#include "widgets/widget-utils.h"

#include <glib/gi18n.h>

struct _AffrayLibraryPage
{
  AffrayPage parent_instance;

  AdwViewStack *stack;
  GtkWidget *switcher, *switcher_bar, *warning_box, *set_aside_button;
  GtkLabel *warning_label;

  GCancellable *cancellable;
};

G_DEFINE_FINAL_TYPE (AffrayLibraryPage, affray_library_page, AFFRAY_TYPE_PAGE)

static AffrayWorkspace *
get_workspace (gpointer self)
{
  return affray_page_get_workspace (AFFRAY_PAGE (self));
}

static char *
describe_damage (const GPtrArray *files)
{
  guint other_count = files->len - 1;

  return affray_text_join_sentences (
      g_strdup (((const AffrayDamagedFile *) files->pdata[0])->message),
      other_count > 0 ? g_strdup_printf (ngettext ("%u more file could not be read.",
                                                   "%u more files could not be read.", other_count),
                                         other_count)
                      : nullptr);
}

static void
update_warning (AffrayLibraryPage *self)
{
  const GPtrArray *files = affray_library_get_damaged_files (affray_library_get_default ());
  const GError *error = affray_library_get_write_error (affray_library_get_default ());
  g_autofree char *text = nullptr;

  if (error != nullptr)
    text = g_strdup_printf (_ ("Changes to the library will be lost if Affray closes. %s"),
                            error->message);
  else if (files->len > 0)
    text = describe_damage (files);

  gtk_label_set_label (self->warning_label, text);
  gtk_widget_set_visible (self->set_aside_button, error == nullptr);
  gtk_widget_set_visible (self->warning_box, text != nullptr);
}

static void
on_set_aside_clicked (AffrayLibraryPage *self)
{
  g_autoptr (GError) error = nullptr;

  if (!affray_library_set_aside_damaged_files (affray_library_get_default (), &error))
    affray_workspace_show_toast (get_workspace (self), error->message);
}

static bool
commit_import (AffrayLibraryPage *self, const AffrayLibraryChange *change, GError **error)
{
  guint count = change->added->len;
  g_autofree char *message =
      count > 0
          ? g_strdup_printf (ngettext ("Imported %u entry", "Imported %u entries", count), count)
          : g_strdup (_ ("The library has all of these already"));

  return affray_library_commit (get_workspace (self), change, message, error);
}

static void
show_import_error (AffrayLibraryPage *self, GFile *file, const GError *error)
{
  g_autofree char *name = affray_file_dup_display_name (file);
  g_autofree char *heading = g_strdup_printf (_ ("Could Not Import “%s”"), name);

  affray_workspace_show_error (get_workspace (self), heading, error);
}

static bool
add_bestiary (GtkWidget *widget, const AffrayRoster *roster, GError **error)
{
  AffrayLibraryPage *self = AFFRAY_LIBRARY_PAGE (widget);
  g_autoptr (GPtrArray) creatures = affray_roster_dup_figures (roster, nullptr, G_MAXUINT);
  g_autoptr (AffrayLibraryChange) change =
      affray_library_plan_bestiary (affray_library_get_default (), creatures);

  adw_view_stack_set_visible_child_name (self->stack,
                                         affray_library_kind_keywords[AFFRAY_LIBRARY_CREATURE]);

  return commit_import (self, change, error);
}

static void
on_bestiary_read (GObject *file, GAsyncResult *result, gpointer self)
{
  g_autoptr (GError) error = nullptr;
  g_autoptr (AffrayRoster) roster = affray_roster_load_finish (result, &error);

  if (!g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED) &&
      (roster == nullptr ||
       !affray_roster_dialog_confirm (self, roster, G_FILE (file), add_bestiary, &error)))
    show_import_error (self, G_FILE (file), error);
}

static void
on_export_read (GObject *file, GAsyncResult *result, gpointer self)
{
  g_autoptr (GError) error = nullptr;
  g_autoptr (GPtrArray) items = affray_library_read_export_finish (result, &error);
  g_autoptr (AffrayLibraryChange) change =
      items != nullptr ? affray_library_plan_merge (affray_library_get_default (), items) : nullptr;

  if (!g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED) &&
      (change == nullptr || !commit_import (self, change, &error)))
    show_import_error (self, G_FILE (file), error);
}

void
affray_library_page_import (AffrayLibraryPage *self, GFile *file)
{
  g_autofree char *name = g_file_get_basename (file);

  if (g_str_has_suffix (name, AFFRAY_LIBRARY_SUFFIX))
    affray_library_read_export_async (file, self->cancellable, on_export_read, self);
  else
    affray_roster_load_async (file, (AffrayRosterOptions){ AFFRAY_SIDE_FOES, .is_bestiary = true },
                              self->cancellable, on_bestiary_read, self);
}

static void
import_creatures (GtkWidget *widget, const char *, GVariant *)
{
  affray_file_chooser_open (widget, _ ("Open Bestiary"),
                            affray_roster_file_filter_new (_ ("Bestiaries")),
                            (AffrayFileFunc) affray_library_page_import, widget);
}

static GtkFileFilter *
create_library_filter (void)
{
  return affray_file_filter_new (_ ("Affray Libraries"), &AFFRAY_LIBRARY_SUFFIX[1], nullptr);
}

static void
on_import_chosen (gpointer self, GFile *file)
{
  affray_library_read_export_async (file, AFFRAY_LIBRARY_PAGE (self)->cancellable, on_export_read,
                                    self);
}

static void
import_library (GtkWidget *widget, const char *, GVariant *)
{
  affray_file_chooser_open (widget, _ ("Open Library"), create_library_filter (), on_import_chosen,
                            widget);
}

static void
on_exported (GObject *file, GAsyncResult *result, gpointer data)
{
  g_autoptr (AffrayWorkspace) workspace = data;
  g_autoptr (GError) error = nullptr;
  g_autofree char *name = affray_file_dup_display_name (G_FILE (file));
  g_autofree char *message = g_strdup_printf (_ ("Saved “%s”"), name);

  if (affray_library_export_finish (result, &error))
    affray_workspace_show_toast (workspace, message);
  else if (affray_workspace_get_window (workspace) != nullptr)
    affray_workspace_show_error (workspace, _ ("Could Not Export the Library"), error);
  g_application_release (g_application_get_default ());
}

static void
on_export_chosen (gpointer self, GFile *file)
{
  g_application_hold (g_application_get_default ());
  affray_library_export_async (affray_library_get_default (), file, on_exported,
                               g_object_ref (get_workspace (self)));
}

static void
export_library (GtkWidget *widget, const char *, GVariant *)
{
  static const char *const suffixes[] = { AFFRAY_LIBRARY_SUFFIX, nullptr };

  affray_file_chooser_save (widget, _ ("Save Library"), create_library_filter (), _ ("Library"),
                            suffixes, nullptr, on_export_chosen, widget, nullptr);
}

/* AdwViewStack leaves its other children in the accessibility tree. */
static void
on_tab_changed (AffrayLibraryPage *self)
{
  GtkWidget *visible_tab = adw_view_stack_get_visible_child (self->stack);
  bool had_focus = gtk_widget_get_focus_child (GTK_WIDGET (self->stack)) != nullptr;

  for (GtkWidget *tab = gtk_widget_get_first_child (GTK_WIDGET (self->stack)); tab != nullptr;
       tab = gtk_widget_get_next_sibling (tab))
    gtk_widget_set_visible (gtk_widget_get_first_child (tab), tab == visible_tab);

  if (had_focus)
    gtk_widget_grab_focus (visible_tab);
}

static gboolean
affray_library_page_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (
             adw_view_stack_get_visible_child (AFFRAY_LIBRARY_PAGE (widget)->stack)) ||
         GTK_WIDGET_CLASS (affray_library_page_parent_class)->grab_focus (widget);
}

static void
affray_library_page_constructed (GObject *object)
{
  AffrayLibraryPage *self = AFFRAY_LIBRARY_PAGE (object);
  const struct
  {
    GType type;
    AffrayLibraryKind kind;
    const char *title, *icon_name;
  } tabs[] = {
    { AFFRAY_TYPE_ENCOUNTERS_VIEW, AFFRAY_LIBRARY_ENCOUNTER, _ ("Encounters"),
      "affray-melee-symbolic" },
    { AFFRAY_TYPE_PARTIES_VIEW, AFFRAY_LIBRARY_PARTY, _ ("Parties"), "system-users-symbolic" },
    { AFFRAY_TYPE_CREATURES_VIEW, AFFRAY_LIBRARY_CREATURE, _ ("Creatures"),
      "affray-creature-symbolic" },
  };

  G_OBJECT_CLASS (affray_library_page_parent_class)->constructed (object);

  for (guint i = 0; i < G_N_ELEMENTS (tabs); i++)
    adw_view_stack_add_titled_with_icon (
        self->stack, g_object_new (tabs[i].type, "workspace", get_workspace (self), nullptr),
        affray_library_kind_keywords[tabs[i].kind], tabs[i].title, tabs[i].icon_name);

  g_signal_connect_swapped (self->stack, "notify::visible-child", G_CALLBACK (on_tab_changed),
                            self);
  on_tab_changed (self);
}

static void
affray_library_page_unroot (GtkWidget *widget)
{
  AffrayLibraryPage *self = AFFRAY_LIBRARY_PAGE (widget);

  g_cancellable_cancel (self->cancellable);
  g_signal_handlers_disconnect_by_func (self->stack, on_tab_changed, self);

  GTK_WIDGET_CLASS (affray_library_page_parent_class)->unroot (widget);
}

static void
affray_library_page_finalize (GObject *object)
{
  g_object_unref (AFFRAY_LIBRARY_PAGE (object)->cancellable);

  G_OBJECT_CLASS (affray_library_page_parent_class)->finalize (object);
}

static void
affray_library_page_class_init (AffrayLibraryPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->constructed = affray_library_page_constructed;
  G_OBJECT_CLASS (klass)->finalize = affray_library_page_finalize;
  widget_class->grab_focus = affray_library_page_grab_focus;
  widget_class->unroot = affray_library_page_unroot;

  gtk_widget_class_install_action (widget_class, "library.import-creatures", nullptr,
                                   import_creatures);
  gtk_widget_class_install_action (widget_class, "library.import", nullptr, import_library);
  gtk_widget_class_install_action (widget_class, "library.export", nullptr, export_library);

  gtk_widget_class_set_template_from_resource (widget_class, RESOURCE_PATH "/library-page.ui");
  gtk_widget_class_bind_template_child (widget_class, AffrayLibraryPage, stack);
  gtk_widget_class_bind_template_child (widget_class, AffrayLibraryPage, switcher);
  gtk_widget_class_bind_template_child (widget_class, AffrayLibraryPage, switcher_bar);
  gtk_widget_class_bind_template_child (widget_class, AffrayLibraryPage, warning_box);
  gtk_widget_class_bind_template_child (widget_class, AffrayLibraryPage, warning_label);
  gtk_widget_class_bind_template_child (widget_class, AffrayLibraryPage, set_aside_button);
  gtk_widget_class_bind_template_callback (widget_class, on_set_aside_clicked);
}

static void
affray_library_page_init (AffrayLibraryPage *self)
{
  self->cancellable = g_cancellable_new ();
  affray_widget_init_template (GTK_WIDGET (self));
  affray_widget_bind_visible_deferred (self->switcher_bar, self->switcher, "title-visible");
  g_signal_connect_object (affray_library_get_default (), "status-changed",
                           G_CALLBACK (update_warning), self, G_CONNECT_SWAPPED);
  update_warning (self);
}
