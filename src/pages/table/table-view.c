#include "config.h"

#include "pages/table/table-view.h"

#include "pages/settings.h"
#include "pages/table/table-bring-on.h"
#include "pages/wounds/wound-dock.h"
#include "widgets/board-view.h"
#include "widgets/widget-utils.h"

#include <glib/gi18n.h>

constexpr guint INHIBIT_DELAY_MS = 500;
constexpr int HUGE_MIN_HEIGHT = 1800;

struct _AffrayTableView
{
  AdwBin parent_instance;

  AffrayWorkspace *workspace; /* (not owned) */
  AffrayRole role;
  AffraySession *session; /* (nullable) (not owned): the child holds a reference */

  guint update_source_id;
  guint inhibit_source_id;
  guint inhibit_cookie;
};

G_DEFINE_FINAL_TYPE (AffrayTableView, affray_table_view, ADW_TYPE_BIN)

static void
update_seating (AffrayTableView *self)
{
  GSettings *settings = affray_settings_get ();

  if (self->session != nullptr)
    affray_board_view_set_seating (
        AFFRAY_BOARD_VIEW (adw_bin_get_child (ADW_BIN (self))),
        (AffraySeating){ g_settings_get_enum (settings, "table-near-side"),
                         g_settings_get_boolean (settings, "table-flat") });
}

static void
on_undo_clicked (GtkWidget *button)
{
  gtk_widget_activate_action (button, "win.undo", nullptr);
}

static void
create_bring_on_popover (GtkMenuButton *button, gpointer workspace)
{
  if (gtk_menu_button_get_popover (button) == nullptr)
    gtk_menu_button_set_popover (
        button, affray_table_bring_on_new (affray_workspace_get_session (workspace)));
}

static void
add_controls (AffrayTableView *self, AffrayBoardView *view)
{
  g_autoptr (GtkBuilder) builder =
      gtk_builder_new_from_resource (RESOURCE_PATH "/table-controls.ui");

  g_signal_connect (gtk_builder_get_object (builder, "undo_button"), "clicked",
                    G_CALLBACK (on_undo_clicked), nullptr);
  gtk_menu_button_set_create_popup_func (
      GTK_MENU_BUTTON (gtk_builder_get_object (builder, "bring_on")), create_bring_on_popover,
      self->workspace, nullptr);
  affray_menu_button_set_menu_id (GTK_MENU_BUTTON (gtk_builder_get_object (builder, "menu_button")),
                                  "table-view-menu");
  affray_widget_label_icon_buttons (GTK_WIDGET (gtk_builder_get_object (builder, "controls")));
  /* A lesson has controls of its own. */
  g_object_bind_property (self->workspace, "showing-battle",
                          gtk_builder_get_object (builder, "battle_controls"), "visible",
                          G_BINDING_SYNC_CREATE);
  affray_board_view_add_control (view, GTK_WIDGET (gtk_builder_get_object (builder, "controls")));
}

static GtkWidget *
create_board_view (AffrayTableView *self, AffraySession *session)
{
  GtkWidget *board = affray_board_view_new (session, self->role);

  if (self->role == AFFRAY_ROLE_SHARED)
    add_controls (self, AFFRAY_BOARD_VIEW (board));
  if (self->role == AFFRAY_ROLE_SHARED && session == affray_workspace_get_session (self->workspace))
    affray_board_view_add_bar (AFFRAY_BOARD_VIEW (board),
                               affray_wound_dock_new (session, self->role, board));

  return board;
}

static GtkWidget *
append_button (GtkWidget *box, const char *label, const char *action)
{
  GtkWidget *button = gtk_button_new_with_mnemonic (label);

  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), action);
  gtk_widget_add_css_class (button, "pill");
  gtk_box_append (GTK_BOX (box), button);

  return button;
}

static GtkWidget *
create_placeholder (AffrayTableView *self)
{
  AdwStatusPage *page = g_object_new (ADW_TYPE_STATUS_PAGE, "icon-name", "affray-melee-symbolic",
                                      "title", _ ("All Is Quiet"), "description",
                                      _ ("The next battle will appear here"), nullptr);

  if (self->role == AFFRAY_ROLE_SHARED)
    {
      GtkWidget *box = g_object_new (GTK_TYPE_BOX, "halign", GTK_ALIGN_CENTER, nullptr);
      GtkWidget *leave_button =
          append_button (box, _ ("_Leave Table View"), "win.leave-table-view");
      GtkWidget *message_button =
          append_button (box, _ ("Leave Table View and Read Message"), "win.read-message");

      g_object_bind_property (message_button, "sensitive", message_button, "visible",
                              G_BINDING_SYNC_CREATE);
      g_object_bind_property (message_button, "sensitive", leave_button, "visible",
                              G_BINDING_SYNC_CREATE | G_BINDING_INVERT_BOOLEAN);
      adw_status_page_set_child (page, box);
    }

  return GTK_WIDGET (page);
}

static void
update_session (AffrayTableView *self)
{
  AffraySession *session = affray_workspace_get_table_session (self->workspace);
  GtkWidget *child;

  if (session == self->session && adw_bin_get_child (ADW_BIN (self)) != nullptr)
    return;

  /* A battle that is loading may arrive before the window is mapped. */
  if (session == nullptr && self->session == nullptr &&
      !gtk_widget_get_realized (GTK_WIDGET (self)))
    return;

  child = session != nullptr ? create_board_view (self, session) : create_placeholder (self);
  self->session = session;
  adw_bin_set_child (ADW_BIN (self), child);
  update_seating (self);
  gtk_widget_grab_focus (child);
}

static void
on_update_idle (gpointer data)
{
  AffrayTableView *self = data;

  self->update_source_id = 0;
  update_session (self);
}

/* The table window updates in an idle callback, so that one frame does not build two pages. */
static void
on_session_changed (AffrayTableView *self)
{
  if (self->role == AFFRAY_ROLE_SHARED || !gtk_widget_get_mapped (GTK_WIDGET (self)))
    update_session (self);
  else if (self->update_source_id == 0)
    self->update_source_id = g_idle_add_once (on_update_idle, self);
}

static void
inhibit_idle (gpointer data)
{
  AffrayTableView *self = data;

  self->inhibit_source_id = 0;
  self->inhibit_cookie = gtk_application_inhibit (
      GTK_APPLICATION (g_application_get_default ()), GTK_WINDOW (gtk_widget_get_root (data)),
      GTK_APPLICATION_INHIBIT_IDLE, _ ("A battle is shown on the table"));
}

static void
affray_table_view_map (GtkWidget *widget)
{
  AffrayTableView *self = AFFRAY_TABLE_VIEW (widget);

  update_session (self);
  GTK_WIDGET_CLASS (affray_table_view_parent_class)->map (widget);

  /* gtk_application_inhibit() blocks on D-Bus, so it runs after the first frame. */
  self->inhibit_source_id = g_timeout_add_once (INHIBIT_DELAY_MS, inhibit_idle, self);
}

static void
affray_table_view_unmap (GtkWidget *widget)
{
  AffrayTableView *self = AFFRAY_TABLE_VIEW (widget);

  g_clear_handle_id (&self->update_source_id, g_source_remove);
  g_clear_handle_id (&self->inhibit_source_id, g_source_remove);
  if (self->inhibit_cookie != 0)
    gtk_application_uninhibit (GTK_APPLICATION (g_application_get_default ()),
                               self->inhibit_cookie);
  self->inhibit_cookie = 0;

  GTK_WIDGET_CLASS (affray_table_view_parent_class)->unmap (widget);
}

/* The board and its bars scale with their allocation. Popovers need the `huge` CSS class. */
static void
update_size_class (GtkWidget *widget, int, int height)
{
  affray_widget_set_css_class (widget, "huge", height >= HUGE_MIN_HEIGHT);
}

static void
affray_table_view_realize (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (affray_table_view_parent_class)->realize (widget);

  g_signal_connect_object (gtk_native_get_surface (gtk_widget_get_native (widget)), "layout",
                           G_CALLBACK (update_size_class), widget, G_CONNECT_SWAPPED);
}

static gboolean
affray_table_view_grab_focus (GtkWidget *widget)
{
  return AFFRAY_TABLE_VIEW (widget)->session != nullptr &&
         gtk_widget_grab_focus (adw_bin_get_child (ADW_BIN (widget)));
}

static void
affray_table_view_class_init (AffrayTableViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->realize = affray_table_view_realize;
  widget_class->map = affray_table_view_map;
  widget_class->unmap = affray_table_view_unmap;
  widget_class->grab_focus = affray_table_view_grab_focus;

  gtk_widget_class_set_css_name (widget_class, "tableview");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
affray_table_view_init (AffrayTableView *self)
{
  gtk_widget_set_hexpand (GTK_WIDGET (self), true);
  g_signal_connect_object (affray_settings_get (), "changed::table-near-side",
                           G_CALLBACK (update_seating), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (affray_settings_get (), "changed::table-flat",
                           G_CALLBACK (update_seating), self, G_CONNECT_SWAPPED);
}

GtkWidget *
affray_table_view_new (AffrayWorkspace *workspace, AffrayRole role)
{
  AffrayTableView *self = g_object_new (AFFRAY_TYPE_TABLE_VIEW, nullptr);

  self->workspace = workspace;
  self->role = role;
  g_signal_connect_object (workspace, "notify::table-session", G_CALLBACK (on_session_changed),
                           self, G_CONNECT_SWAPPED);
  update_session (self);

  return GTK_WIDGET (self);
}
