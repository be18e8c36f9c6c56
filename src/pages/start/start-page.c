#include "config.h"

#include "pages/start/start-page.h"

#include "pages/start/battle-card.h"
#include "pages/start/recent.h"
#include "storage/drafts.h"
#include "widgets/file-chooser.h"
#include "widgets/widget-utils.h"

#include <glib/gi18n.h>

constexpr int INITIAL_DRAFT_LIMIT = 6;
constexpr int RECENT_FILE_LIMIT = 5;

struct _AffrayStartPage
{
  AffrayPage parent_instance;

  GtkMenuButton *menu_button;
  GtkWidget *new_button;
  GtkWidget *drafts_section;
  GtkFlowBox *buttons, *draft_cards;
  GtkWidget *more_button;
  GtkFlowBox *example_cards;
  GtkWidget *recent_section;
  GtkListBox *recent_rows;

  GPtrArray *drafts; /* (element-type AffrayDraft) */
  guint draft_limit;
  /* The id of a draft that is hidden, and is deleted when its undo toast is dismissed. */
  char *discarded_id; /* (nullable) */
  AdwToast *toast;    /* (nullable) (not owned) */
};

G_DEFINE_FINAL_TYPE (AffrayStartPage, affray_start_page, AFFRAY_TYPE_PAGE)

static void
show_drafts (AffrayStartPage *self)
{
  GtkWidget *card;
  guint draft_count = 0;

  while ((card = gtk_widget_get_first_child (GTK_WIDGET (self->draft_cards))) != nullptr)
    gtk_flow_box_remove (self->draft_cards, card);

  for (guint i = 0; i < self->drafts->len; i++)
    {
      const AffrayDraft *draft = self->drafts->pdata[i];

      if (g_strcmp0 (draft->id, self->discarded_id) != 0 && draft_count++ < self->draft_limit)
        gtk_flow_box_append (self->draft_cards, affray_battle_card_new_for_draft (draft));
    }

  gtk_widget_set_visible (self->drafts_section, draft_count > 0);
  gtk_widget_set_visible (self->more_button, draft_count > self->draft_limit);
}

static void
show_more_drafts (GtkWidget *widget, const char *, GVariant *)
{
  AffrayStartPage *self = AFFRAY_START_PAGE (widget);
  int first_new_index = (int) self->draft_limit;

  self->draft_limit *= 3;
  show_drafts (self);
  gtk_widget_child_focus (
      GTK_WIDGET (gtk_flow_box_get_child_at_index (self->draft_cards, first_new_index)),
      GTK_DIR_TAB_FORWARD);
}

static void
undo_discard (AffrayStartPage *self)
{
  g_clear_pointer (&self->discarded_id, g_free);
  show_drafts (self);
}

static guint
find_draft (AffrayStartPage *self, const char *id)
{
  guint index = 0;

  while (!g_str_equal (((const AffrayDraft *) self->drafts->pdata[index])->id, id))
    index++;

  return index;
}

static void
on_toast_dismissed (AffrayStartPage *self)
{
  g_autofree char *id = g_steal_pointer (&self->discarded_id);
  g_autoptr (GError) error = nullptr;

  g_signal_handlers_disconnect_by_data (g_steal_pointer (&self->toast), self);
  if (id == nullptr)
    return;

  if (affray_drafts_discard (id, &error))
    {
      g_ptr_array_remove_index (self->drafts, find_draft (self, id));
    }
  else if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    {
      show_drafts (self);
      affray_workspace_show_error (affray_page_get_workspace (AFFRAY_PAGE (self)),
                                   _ ("Could Not Discard the Battle"), error);
    }
}

static void
finish_discarding (AffrayStartPage *self)
{
  if (self->toast != nullptr)
    adw_toast_dismiss (self->toast);
}

static void
discard_draft (GtkWidget *widget, const char *, GVariant *id)
{
  AffrayStartPage *self = AFFRAY_START_PAGE (widget);
  g_autofree char *text = nullptr;
  const AffrayDraft *draft;

  finish_discarding (self);
  self->discarded_id = g_variant_dup_string (id, nullptr);
  draft = self->drafts->pdata[find_draft (self, self->discarded_id)];
  text = g_strdup_printf (_ ("Discarded “%s”"), draft->title);

  self->toast = affray_workspace_show_toast (affray_page_get_workspace (AFFRAY_PAGE (self)), text);
  adw_toast_set_button_label (self->toast, _ ("_Undo"));
  g_signal_connect_swapped (self->toast, "button-clicked", G_CALLBACK (undo_discard), self);
  g_signal_connect_swapped (self->toast, "dismissed", G_CALLBACK (on_toast_dismissed), self);
  show_drafts (self);
}

static char *
format_directory (GFile *file)
{
  g_autoptr (GFile) directory = g_file_get_parent (file);
  g_autoptr (GFile) home = g_file_new_for_path (g_get_home_dir ());
  g_autofree char *relative_path =
      directory != nullptr ? g_file_get_relative_path (home, directory) : nullptr;

  if (directory != nullptr && g_file_equal (directory, home))
    return g_strdup (_ ("Home"));
  if (relative_path != nullptr)
    return g_filename_display_name (relative_path);

  return g_file_get_parse_name (directory != nullptr ? directory : file);
}

static GtkWidget *
create_recent_row (GFile *file)
{
  g_autofree char *name = affray_file_dup_display_name (file);
  g_autoptr (GFile) host_file = affray_file_dup_host_file (file);
  g_autofree char *directory = format_directory (host_file);
  g_autofree char *uri = g_file_get_uri (file);
  AdwActionRow *row = g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", false, "activatable", true,
                                    "title-lines", 1, "subtitle-lines", 1, nullptr);

  adw_preferences_row_set_title (ADW_PREFERENCES_ROW (row), name);
  adw_action_row_set_subtitle (row, directory);
  adw_action_row_add_suffix (row, g_object_new (GTK_TYPE_IMAGE, "icon-name", "go-next-symbolic",
                                                "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION,
                                                nullptr));
  affray_actionable_set_action (GTK_WIDGET (row), "win.open-uri", uri);

  return GTK_WIDGET (row);
}

static void
affray_start_page_unmap (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (affray_start_page_parent_class)->unmap (widget);
  finish_discarding (AFFRAY_START_PAGE (widget));
}

static gboolean
affray_start_page_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (AFFRAY_START_PAGE (widget)->new_button);
}

static void
affray_start_page_finalize (GObject *object)
{
  g_ptr_array_unref (AFFRAY_START_PAGE (object)->drafts);

  G_OBJECT_CLASS (affray_start_page_parent_class)->finalize (object);
}

static void
affray_start_page_class_init (AffrayStartPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = affray_start_page_finalize;
  widget_class->unmap = affray_start_page_unmap;
  widget_class->grab_focus = affray_start_page_grab_focus;

  gtk_widget_class_set_template_from_resource (widget_class, RESOURCE_PATH "/start-page.ui");
  gtk_widget_class_bind_template_child (widget_class, AffrayStartPage, menu_button);
  gtk_widget_class_bind_template_child (widget_class, AffrayStartPage, buttons);
  gtk_widget_class_bind_template_child (widget_class, AffrayStartPage, new_button);
  gtk_widget_class_bind_template_child (widget_class, AffrayStartPage, drafts_section);
  gtk_widget_class_bind_template_child (widget_class, AffrayStartPage, draft_cards);
  gtk_widget_class_bind_template_child (widget_class, AffrayStartPage, more_button);
  gtk_widget_class_bind_template_child (widget_class, AffrayStartPage, example_cards);
  gtk_widget_class_bind_template_child (widget_class, AffrayStartPage, recent_section);
  gtk_widget_class_bind_template_child (widget_class, AffrayStartPage, recent_rows);
  gtk_widget_class_install_action (widget_class, "start.discard", "s", discard_draft);
  gtk_widget_class_install_action (widget_class, "start.show-more", nullptr, show_more_drafts);
}

static void
affray_start_page_init (AffrayStartPage *self)
{
  g_autoptr (GPtrArray) recent = affray_recent_list (RECENT_FILE_LIMIT);

  affray_widget_init_template (GTK_WIDGET (self));
  affray_menu_button_set_menu_id (self->menu_button, "application-section");
  affray_flow_box_enable_arrow_keys (self->buttons);
  affray_flow_box_enable_arrow_keys (self->draft_cards);
  affray_flow_box_enable_arrow_keys (self->example_cards);

  self->drafts = affray_drafts_list ();
  self->draft_limit = INITIAL_DRAFT_LIMIT;
  show_drafts (self);

  for (const AffrayExample *example = affray_examples; example->id != nullptr; example++)
    gtk_flow_box_append (self->example_cards, affray_battle_card_new_for_example (example));

  for (guint i = 0; i < recent->len; i++)
    gtk_list_box_append (self->recent_rows, create_recent_row (recent->pdata[i]));
  gtk_widget_set_visible (self->recent_section, recent->len > 0);
}

GtkWidget *
affray_start_page_new (AffrayWorkspace *workspace)
{
  return g_object_new (AFFRAY_TYPE_START_PAGE, "workspace", workspace, nullptr);
}
