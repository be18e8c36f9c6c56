#include "config.h"

#include "pages/battle/battle-page.h"

#include "model/messages.h"
#include "pages/settings.h"
#include "pages/sidebar/figures-page.h"
#include "pages/sidebar/log-page.h"
#include "pages/sidebar/rules-page.h"
#include "pages/table/table-button.h"
#include "pages/wounds/wound-dock.h"
#include "widgets/board-view.h"
#include "widgets/widget-utils.h"

#include <glib/gi18n.h>

struct _AffrayBattlePage
{
  AffrayPage parent_instance;

  AdwWindowTitle *title;
  GtkWidget *close_button, *table_button;
  GtkMenuButton *menu_button;
  GtkLabel *warning;
  AdwFlap *flap;
  GtkStack *sidebar;
  AdwBin *log_bin, *figures_bin, *rules_bin;
  GtkWidget *wound_dock; /* (nullable) (owned): its parent changes */

  guint header_source_id;
};

G_DEFINE_FINAL_TYPE (AffrayBattlePage, affray_battle_page, AFFRAY_TYPE_PAGE)

static void
update_title (AffrayBattlePage *self)
{
  AffrayDocument *document =
      affray_workspace_get_document (affray_page_get_workspace (AFFRAY_PAGE (self)));
  g_autofree char *subtitle = nullptr;
  const char *set;

  if (document == nullptr)
    return;

  set = affray_rule_set_id_get_label (
      affray_position_get_rules (
          affray_battle_get_state (affray_document_get_battle (document))->position)
          ->set);
  /* Translators: the name of a rule set, under the title of a battle with unsaved changes. */
  subtitle = affray_document_get_modified (document) ? g_strdup_printf (_ ("%s · Draft"), set)
                                                     : g_strdup (set);

  adw_window_title_set_title (self->title, affray_document_get_title (document));
  adw_window_title_set_subtitle (self->title, subtitle);
}

/* Whether a figure has statistics that only its card shows. */
static bool
needs_cards (const AffrayBattleState *state)
{
  for (guint id = 0; id < state->figure_table->len; id++)
    {
      const AffrayFigureData *figure_data = affray_battle_state_get_figure_data (state, id);

      if (figure_data->body != AFFRAY_BODY_NONE || figure_data->counters->len > 0)
        return true;
    }

  return false;
}

/* Creates the sidebar page in @bin when it is first shown for a battle. */
static void
ensure_sidebar_page (AffrayBattlePage *self, AdwBin *bin)
{
  AffrayWorkspace *workspace = affray_page_get_workspace (AFFRAY_PAGE (self));
  AffrayBattle *battle = affray_workspace_get_battle (workspace);
  AffrayBlow *blow = affray_wound_dock_get_blow (AFFRAY_WOUND_DOCK (self->wound_dock));

  if (adw_bin_get_child (bin) == nullptr && gtk_widget_get_mapped (GTK_WIDGET (bin)))
    adw_bin_set_child (bin, bin == self->log_bin       ? affray_log_page_new (workspace, battle)
                            : bin == self->figures_bin ? affray_figures_page_new (battle, blow)
                                                       : affray_rules_page_new (workspace));
}

static AdwBin *
add_sidebar_bin (AffrayBattlePage *self, const char *title)
{
  GtkWidget *bin = adw_bin_new ();

  g_signal_connect_swapped (bin, "map", G_CALLBACK (ensure_sidebar_page), self);
  gtk_stack_add_titled (self->sidebar, bin, nullptr, title);

  return ADW_BIN (bin);
}

static void
on_document_changed (AffrayBattlePage *self)
{
  AffrayDocument *document =
      affray_workspace_get_document (affray_page_get_workspace (AFFRAY_PAGE (self)));

  if (document == nullptr)
    return;

  g_signal_connect_object (document, "notify", G_CALLBACK (update_title), self, G_CONNECT_SWAPPED);
  update_title (self);

  adw_bin_set_child (self->log_bin, nullptr);
  adw_bin_set_child (self->figures_bin, nullptr);
  adw_bin_set_child (self->rules_bin, nullptr);
  if (needs_cards (affray_battle_get_state (affray_document_get_battle (document))))
    gtk_stack_set_visible_child (self->sidebar, GTK_WIDGET (self->figures_bin));
  ensure_sidebar_page (self, ADW_BIN (gtk_stack_get_visible_child (self->sidebar)));
}

static void
update_warning (AffrayBattlePage *self)
{
  affray_label_show_text (
      self->warning, affray_workspace_get_warning (affray_page_get_workspace (AFFRAY_PAGE (self))));
}

static void
update_next_battle_button (AffraySession *session, const AffrayStateChange *, GtkWidget *button)
{
  const AffrayPosition *position = affray_session_get_position (session);

  gtk_widget_set_visible (button, affray_position_get_stage (position) == AFFRAY_STAGE_OVER);
}

/* Returns: (transfer floating): a button that is visible only when the battle is over */
static GtkWidget *
create_next_battle_button (AffraySession *session)
{
  GtkWidget *button = gtk_button_new_with_mnemonic (_ ("Ne_xt Battle"));

  gtk_widget_add_css_class (button, "suggested-action");
  gtk_widget_add_css_class (button, "advance");
  gtk_widget_set_valign (button, GTK_ALIGN_CENTER);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "win.next-battle");
  g_signal_connect_object (session, "moved", G_CALLBACK (update_next_battle_button), button, 0);
  update_next_battle_button (session, nullptr, button);

  return button;
}

/* The dock is in the sidebar while that is beside the board, and below the board otherwise, so that
 * it never covers a figure. */
static void
move_wound_dock (AffrayBattlePage *self)
{
  bool has_sidebar = adw_flap_get_reveal_flap (self->flap) && !adw_flap_get_folded (self->flap);
  GtkWidget *parent =
      has_sidebar ? adw_flap_get_flap (self->flap) : adw_flap_get_content (self->flap);

  if (self->wound_dock == nullptr || gtk_widget_get_parent (self->wound_dock) == parent)
    return;

  if (gtk_widget_get_focus_child (self->wound_dock) != nullptr)
    gtk_widget_grab_focus (GTK_WIDGET (self));

  gtk_widget_unparent (self->wound_dock);
  if (has_sidebar)
    gtk_box_append (GTK_BOX (parent), self->wound_dock);
  else
    affray_board_view_add_bar (AFFRAY_BOARD_VIEW (parent), self->wound_dock);
}

/* Hides these buttons in a narrow window. The main menu has the same commands. */
static void
update_header_buttons (gpointer data)
{
  AffrayBattlePage *self = data;

  self->header_source_id = 0;
  move_wound_dock (self);
  gtk_widget_set_visible (self->close_button, !adw_flap_get_folded (self->flap));
  gtk_widget_set_visible (self->table_button, !adw_flap_get_folded (self->flap));
}

/* Folding hides the sidebar. Unfolding restores the `show-sidebar` setting. */
static void
on_folded_changed (AffrayBattlePage *self)
{
  AdwFlap *flap = self->flap;

  /* The flap folds during size allocation, when the header bar must not change. */
  if (self->header_source_id == 0)
    self->header_source_id = g_idle_add_once (update_header_buttons, self);

  adw_flap_set_reveal_flap (flap,
                            !adw_flap_get_folded (flap) &&
                                g_settings_get_boolean (affray_settings_get (), "show-sidebar"));
}

static void
on_reveal_changed (AffrayBattlePage *self)
{
  if (adw_flap_get_folded (self->flap))
    return;

  g_settings_set_boolean (affray_settings_get (), "show-sidebar",
                          adw_flap_get_reveal_flap (self->flap));
  if (self->header_source_id == 0)
    move_wound_dock (self);
}

static gboolean
affray_battle_page_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (adw_flap_get_content (AFFRAY_BATTLE_PAGE (widget)->flap));
}

/* When a toast is added or removed, GTK diffs the page's render node with a container of it and
 * the toast. If the page's node is a container too, GTK pairs their children and redraws the whole
 * window. A debug node prevents that. */
static void
affray_battle_page_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  GtkSnapshot *inner = gtk_snapshot_new ();
  g_autoptr (GskRenderNode) children = nullptr;
  g_autoptr (GskRenderNode) wrapped = nullptr;

  GTK_WIDGET_CLASS (affray_battle_page_parent_class)->snapshot (widget, inner);
  children = gtk_snapshot_free_to_node (inner);
  if (children == nullptr)
    return;

  wrapped = gsk_debug_node_new (children, g_strdup ("Battle page"));
  gtk_snapshot_append_node (snapshot, wrapped);
}

static void
affray_battle_page_dispose (GObject *object)
{
  g_clear_handle_id (&AFFRAY_BATTLE_PAGE (object)->header_source_id, g_source_remove);
  g_clear_object (&AFFRAY_BATTLE_PAGE (object)->wound_dock);

  G_OBJECT_CLASS (affray_battle_page_parent_class)->dispose (object);
}

static void
affray_battle_page_class_init (AffrayBattlePageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = affray_battle_page_dispose;
  widget_class->snapshot = affray_battle_page_snapshot;
  widget_class->grab_focus = affray_battle_page_grab_focus;

  g_type_ensure (AFFRAY_TYPE_TABLE_BUTTON);
  gtk_widget_class_set_template_from_resource (widget_class, RESOURCE_PATH "/battle-page.ui");
  gtk_widget_class_bind_template_child (widget_class, AffrayBattlePage, title);
  gtk_widget_class_bind_template_child (widget_class, AffrayBattlePage, close_button);
  gtk_widget_class_bind_template_child (widget_class, AffrayBattlePage, table_button);
  gtk_widget_class_bind_template_child (widget_class, AffrayBattlePage, menu_button);

  gtk_widget_class_bind_template_child (widget_class, AffrayBattlePage, warning);
  gtk_widget_class_bind_template_child (widget_class, AffrayBattlePage, flap);
  gtk_widget_class_bind_template_child (widget_class, AffrayBattlePage, sidebar);
}

static void
affray_battle_page_init (AffrayBattlePage *self)
{
  affray_widget_init_template (GTK_WIDGET (self));
  on_folded_changed (self);
  g_signal_connect_swapped (self->flap, "notify::folded", G_CALLBACK (on_folded_changed), self);
  g_signal_connect_swapped (self->flap, "notify::reveal-flap", G_CALLBACK (on_reveal_changed),
                            self);
  affray_menu_button_set_menu_id (self->menu_button, "battle-menu");
}

GtkWidget *
affray_battle_page_new (AffrayWorkspace *workspace)
{
  AffrayBattlePage *self = g_object_new (AFFRAY_TYPE_BATTLE_PAGE, "workspace", workspace, nullptr);
  GtkWidget *view =
      affray_board_view_new (affray_workspace_get_session (workspace), AFFRAY_ROLE_GAME_MASTER);

  affray_board_view_set_why_action (AFFRAY_BOARD_VIEW (view), "win.why-refused");
  affray_board_view_add_control (
      AFFRAY_BOARD_VIEW (view),
      create_next_battle_button (affray_workspace_get_session (workspace)));
  adw_flap_set_content (self->flap, view);
  self->wound_dock = g_object_ref_sink (affray_wound_dock_new (
      affray_workspace_get_session (workspace), AFFRAY_ROLE_GAME_MASTER, GTK_WIDGET (self)));
  move_wound_dock (self);

  self->log_bin = add_sidebar_bin (self, _ ("Log"));
  self->figures_bin = add_sidebar_bin (self, _ ("Figures"));
  self->rules_bin = add_sidebar_bin (self, _ ("Rules"));

  g_signal_connect_object (workspace, "notify::document", G_CALLBACK (on_document_changed), self,
                           G_CONNECT_SWAPPED);
  on_document_changed (self);
  g_signal_connect_object (workspace, "notify::warning", G_CALLBACK (update_warning), self,
                           G_CONNECT_SWAPPED);
  update_warning (self);

  return GTK_WIDGET (self);
}
