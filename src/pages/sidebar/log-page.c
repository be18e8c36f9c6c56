#include "config.h"

#include "pages/sidebar/log-page.h"

#include "pages/sidebar/log-row.h"
#include "widgets/list-pane.h"

#include <glib/gi18n.h>

struct _AffrayLogPage
{
  GtkBox parent_instance;

  AffrayListPane *list;
  GtkWidget *why_button;

  AffrayWorkspace *workspace; /* (not owned) */
  AffrayBattle *battle;       /* (not owned): owned by `log` */
  AffrayLog *log;             /* (not owned): owned by `list` */
};

G_DEFINE_FINAL_TYPE (AffrayLogPage, affray_log_page, GTK_TYPE_BOX)

static void
on_setup (GtkListItemFactory *, GtkListItem *item)
{
  gtk_list_item_set_child (item, affray_log_row_new ());
}

static void
on_bind (GtkListItemFactory *, GtkListItem *item)
{
  affray_log_row_set_entry (AFFRAY_LOG_ROW (gtk_list_item_get_child (item)),
                            gtk_list_item_get_item (item));
}

static void
on_unbind (GtkListItemFactory *, GtkListItem *item)
{
  affray_log_row_set_entry (AFFRAY_LOG_ROW (gtk_list_item_get_child (item)), nullptr);
}

static void
on_activate (AffrayLogPage *self, AffrayLogEntry *entry)
{
  if (affray_log_entry_get_battle (entry) != nullptr)
    affray_battle_set_view_index (self->battle, affray_log_entry_get_index (entry));
}

static void
restore_branch (GtkWidget *widget, const char *, GVariant *parameter)
{
  AffrayLogPage *self = AFFRAY_LOG_PAGE (widget);
  guint index = g_variant_get_uint32 (parameter);
  g_autoptr (GError) error = nullptr;

  if (index < affray_battle_get_branch_count (self->battle) &&
      !affray_battle_restore_branch (self->battle, index, &error))
    affray_workspace_show_toast (self->workspace, error->message);
}

static void
select_viewed_entry (AffrayLogPage *self)
{
  guint index = affray_battle_get_view_index (self->battle);
  g_autoptr (GObject) entry = g_list_model_get_item (G_LIST_MODEL (self->log), index);
  GtkActionable *why_button = GTK_ACTIONABLE (self->why_button);

  affray_list_pane_select_item (self->list, entry);

  gtk_actionable_set_action_target (why_button, "u", index);
  gtk_actionable_set_action_name (why_button, index > 0 ? "win.why" : nullptr);
  gtk_widget_set_sensitive (self->why_button, index > 0);
}

static void
affray_log_page_class_init (AffrayLogPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_install_action (widget_class, "log.restore-branch", "u", restore_branch);

  gtk_widget_class_set_template_from_resource (widget_class, RESOURCE_PATH "/log-page.ui");
  gtk_widget_class_bind_template_child (widget_class, AffrayLogPage, why_button);
}

static void
affray_log_page_init (AffrayLogPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
affray_log_page_new (AffrayWorkspace *workspace, AffrayBattle *battle)
{
  AffrayLogPage *self = g_object_new (AFFRAY_TYPE_LOG_PAGE, nullptr);
  g_autoptr (AffrayLog) log = affray_log_new (battle);

  self->workspace = workspace;
  self->battle = battle;
  self->log = log;
  self->list = affray_list_pane_new (G_LIST_MODEL (log), _ ("Log"), true);
  g_signal_connect (affray_list_pane_get_factory (self->list), "setup", G_CALLBACK (on_setup),
                    nullptr);
  g_signal_connect (affray_list_pane_get_factory (self->list), "bind", G_CALLBACK (on_bind),
                    nullptr);
  g_signal_connect (affray_list_pane_get_factory (self->list), "unbind", G_CALLBACK (on_unbind),
                    nullptr);
  g_signal_connect_swapped (self->list, "activate", G_CALLBACK (on_activate), self);
  gtk_box_prepend (GTK_BOX (self), GTK_WIDGET (self->list));

  /* The log connected first, so it is up to date when this handler runs. */
  g_signal_connect_object (battle, "moved", G_CALLBACK (select_viewed_entry), self,
                           G_CONNECT_SWAPPED);
  select_viewed_entry (self);

  return GTK_WIDGET (self);
}
