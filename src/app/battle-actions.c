#include "config.h"

#include "app/actions.h"

#include "model/commands.h"
#include "pages/editor/figure-dialog.h"
#include "pages/editor/reinforce-dialog.h"
#include "pages/library/library-commands.h"
#include "session/group-moves.h"
#include "widgets/triggers.h"

#include <glib/gi18n.h>

/* Returns: (transfer none) (nullable): the figure @id in the viewed state */
static AffrayFigureData *
find_figure_data (AffrayWorkspace *workspace, GVariant *id)
{
  const GPtrArray *figures =
      affray_battle_get_state (affray_workspace_get_battle (workspace))->figure_table;
  guint index = g_variant_get_int32 (id);

  return index < figures->len ? figures->pdata[index] : nullptr;
}

static bool
apply_figure_data (GObject *owner, AffrayFigureData *figure_data, GError **error)
{
  AffrayWorkspace *workspace = AFFRAY_WORKSPACE (owner);
  AffrayBattle *battle = affray_workspace_get_battle (workspace);
  g_autoptr (AffrayBattleState) latest_state = affray_battle_dup_latest_state (battle);
  AffrayFigureId id = affray_battle_state_find_figure (latest_state, figure_data->id);

  return affray_battle_edit_figure (battle, id, figure_data, error);
}

static void
activate_edit_figure (GSimpleAction *, GVariant *id, gpointer workspace)
{
  AffrayFigureData *figure_data = find_figure_data (workspace, id);

  if (figure_data != nullptr)
    affray_workspace_bind_dialog (
        workspace, affray_figure_dialog_present (
                       GTK_WIDGET (affray_workspace_get_window (workspace)), figure_data,
                       affray_battle_get_health_displays (affray_workspace_get_battle (workspace)),
                       apply_figure_data, workspace));
}

static void
activate_keep_figure (GSimpleAction *, GVariant *id, gpointer workspace)
{
  const AffrayFigureData *figure_data = find_figure_data (workspace, id);

  if (figure_data != nullptr)
    affray_library_keep_figure (workspace, figure_data);
}

static void
activate_reinforce (GSimpleAction *, GVariant *, gpointer workspace)
{
  affray_workspace_bind_dialog (
      workspace, affray_reinforce_dialog_present (affray_workspace_get_window (workspace),
                                                  affray_workspace_get_battle (workspace)));
}

static void
activate_end_battle (GSimpleAction *, GVariant *losing_side, gpointer workspace)
{
  affray_session_end_battle (affray_workspace_get_session (workspace),
                             g_str_equal (g_variant_get_string (losing_side, nullptr), "party")
                                 ? AFFRAY_SIDE_PARTY
                                 : AFFRAY_SIDE_FOES);
}

static bool
is_in_table_view (AffrayWorkspace *workspace)
{
  return affray_workspace_get_cover (workspace) != nullptr;
}

static void
activate_undo (GSimpleAction *, GVariant *, gpointer workspace)
{
  if (is_in_table_view (workspace))
    affray_battle_undo_public (affray_workspace_get_battle (workspace));
  else
    affray_battle_undo (affray_workspace_get_battle (workspace));
}

static void
activate_redo (GSimpleAction *, GVariant *, gpointer workspace)
{
  if (is_in_table_view (workspace))
    affray_battle_redo_public (affray_workspace_get_battle (workspace));
  else
    affray_battle_redo (affray_workspace_get_battle (workspace));
}

/* Undo and redo change the latest state, so they are disabled while an earlier one is shown. */
static void
update_undo_actions (AffrayWorkspace *workspace)
{
  AffrayBattle *battle = affray_workspace_get_battle (workspace);
  bool can_undo = false, can_redo = false;

  if (!is_in_table_view (workspace) && affray_workspace_is_showing_latest_state (workspace))
    {
      can_undo = affray_battle_can_undo (battle);
      can_redo = affray_battle_can_redo (battle);
    }
  else if (is_in_table_view (workspace) && affray_workspace_is_showing_battle (workspace) &&
           !affray_session_is_viewing_history (affray_workspace_get_session (workspace),
                                               AFFRAY_AUDIENCE_TABLE))
    {
      can_undo = affray_battle_can_undo_public (battle);
      can_redo = affray_battle_can_redo_public (battle);
    }

  g_simple_action_set_enabled (affray_workspace_get_action (workspace, "undo"), can_undo);
  g_simple_action_set_enabled (affray_workspace_get_action (workspace, "redo"), can_redo);
}

static void
update_actions (AffrayWorkspace *workspace)
{
  AffraySession *session = affray_workspace_get_session (workspace);

  update_undo_actions (workspace);
  g_simple_action_set_enabled (
      affray_workspace_get_action (workspace, "end-battle"),
      affray_workspace_is_showing_battle (workspace) && affray_session_accepts_moves (session) &&
          affray_position_get_stage (affray_session_get_position (session)) != AFFRAY_STAGE_OVER);
}

static void
on_populate_menu (AffraySession *session, int id, GMenu *menu)
{
  if (!affray_battle_is_viewing_history (affray_session_get_battle (session)))
    affray_menu_add (menu, _ ("_Edit Figure…"), "win.edit-figure", g_variant_new_int32 (id));
  affray_menu_add (menu, _ ("_Keep in Library"), "win.keep-figure", g_variant_new_int32 (id));
}

static void
on_document_changed (AffrayWorkspace *workspace)
{
  AffraySession *session = affray_workspace_get_session (workspace);
  AffrayBattle *battle = affray_workspace_get_battle (workspace);

  if (battle == nullptr)
    return;

  g_signal_connect_object (battle, "changed", G_CALLBACK (update_actions), workspace,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (battle, "moved", G_CALLBACK (update_actions), workspace,
                           G_CONNECT_SWAPPED);
  /* The session can be that of the previous document. */
  g_signal_handlers_disconnect_by_func (session, on_populate_menu, nullptr);
  g_signal_connect (session, "populate-menu", G_CALLBACK (on_populate_menu), nullptr);
}

void
affray_add_battle_actions (AffrayWorkspace *workspace)
{
  static const GActionEntry actions[] = {
    { "undo", activate_undo },
    { "redo", activate_redo },
    { "end-battle", activate_end_battle, "s" },
    {},
  };
  static const GActionEntry battle_actions[] = { { "keep-figure", activate_keep_figure, "i" }, {} };
  static const GActionEntry latest_state_actions[] = {
    { "edit-figure", activate_edit_figure, "i" },
    { "reinforce", activate_reinforce },
    {},
  };
  GtkEventController *shortcuts = gtk_shortcut_controller_new ();

  affray_workspace_add_actions (workspace, AFFRAY_ACTION_SCOPE_ALWAYS, actions, workspace);
  affray_workspace_add_actions (workspace, AFFRAY_ACTION_SCOPE_BATTLE, battle_actions, workspace);
  affray_workspace_add_actions (workspace, AFFRAY_ACTION_SCOPE_LATEST_STATE, latest_state_actions,
                                workspace);
  g_signal_connect (workspace, "notify::showing-latest-state", G_CALLBACK (update_actions),
                    nullptr);
  g_signal_connect (workspace, "notify::cover", G_CALLBACK (update_actions), nullptr);
  g_signal_connect (workspace, "notify::document", G_CALLBACK (on_document_changed), nullptr);
  update_actions (workspace);

  /* As application accelerators, these would override the undo of a focused text field. */
  affray_keys_add (shortcuts, "<Control>z", gtk_named_action_new ("win.undo"));
  affray_keys_add (shortcuts, "<Control><Shift>z|<Control>y", gtk_named_action_new ("win.redo"));
  gtk_widget_add_controller (GTK_WIDGET (affray_workspace_get_window (workspace)), shortcuts);
}
