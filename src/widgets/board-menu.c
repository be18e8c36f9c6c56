/* The context menu of a figure, with an item for every move. An item that needs a target begins
 * a grab. The moves of a selected figure apply to its group. */

#include "config.h"

#include "widgets/board-private.h"

#include "model/messages.h"
#include "session/group-moves.h"
#include "widgets/triggers.h"

#include <glib/gi18n.h>

constexpr int DAMAGE_COLUMN_COUNT = 5;

static bool
is_figure_visible (AffrayBoard *self, int figure)
{
  return self->scene != nullptr && figure < AFFRAY_MAX_FIGURES &&
         affray_scene_get_figure (self->scene, (AffrayFigureId) figure) != nullptr;
}

static void
activate_choose (GtkWidget *widget, const char *, GVariant *parameter)
{
  AffrayBoard *self = AFFRAY_BOARD (widget);
  int figure, intent;

  g_variant_get (parameter, "(ii)", &figure, &intent);
  if (is_figure_visible (self, figure))
    affray_board_hold_figure (self, (AffrayFigureId) figure, intent);
}

static void
activate_request (GtkWidget *widget, const char *, GVariant *parameter)
{
  AffrayBoard *self = AFFRAY_BOARD (widget);
  int figure, kind, line;
  AffrayMove move;

  g_variant_get (parameter, "(iii)", &figure, &kind, &line);
  if (!is_figure_visible (self, figure))
    return;

  move = affray_move_make (kind, (AffrayFigureId) figure, AFFRAY_NO_FIGURE);
  move.line = line;
  move.side = self->scene->figures[figure].appearance.figure_data->figure_rules.side;
  affray_session_request_group_move (self->session, self->role, &move);
}

static void
activate_repeat (GtkWidget *widget, const char *, GVariant *parameter)
{
  affray_session_repeat_choice (AFFRAY_BOARD (widget)->session,
                                (AffrayFigureId) g_variant_get_int32 (parameter));
}

static void
activate_toggle_selected (GtkWidget *widget, const char *, GVariant *parameter)
{
  affray_board_toggle_selected (AFFRAY_BOARD (widget),
                                (AffrayFigureId) g_variant_get_int32 (parameter));
}

static void
activate_select_copies (GtkWidget *widget, const char *, GVariant *parameter)
{
  AffrayBoard *self = AFFRAY_BOARD (widget);
  int figure = g_variant_get_int32 (parameter);

  if (is_figure_visible (self, figure))
    affray_board_select_copies (self, (AffrayFigureId) figure);
}

void
affray_board_class_add_menu_actions (GtkWidgetClass *klass)
{
  gtk_widget_class_install_action (klass, "board.choose", "(ii)", activate_choose);
  gtk_widget_class_install_action (klass, "board.request", "(iii)", activate_request);
  gtk_widget_class_install_action (klass, "board.repeat", "i", activate_repeat);
  gtk_widget_class_install_action (klass, "board.toggle-selected", "i", activate_toggle_selected);
  gtk_widget_class_install_action (klass, "board.select-copies", "i", activate_select_copies);
}

static void
add_choice (GMenu *section, const char *label, AffrayFigureId figure, AffrayIntent intent)
{
  affray_menu_add (section, label, "board.choose", g_variant_new ("(ii)", figure, intent));
}

static void
add_move (GMenu *section, const char *label, AffrayFigureId figure, AffrayMoveKind kind,
          AffrayLocation line)
{
  affray_menu_add (section, label, "board.request", g_variant_new ("(iii)", figure, kind, line));
}

/* Whether the figure's moves apply to other selected figures too. */
static bool
is_in_group (AffrayBoard *self, AffrayFigureId figure)
{
  return affray_session_get_selection (self->session, self->role)->len > 1 &&
         affray_session_is_selected (self->session, self->role, figure);
}

static void
add_choices (AffrayBoard *self, GMenu *section, AffrayFigureId figure)
{
  const AffrayPosition *position = self->scene->position;
  AffrayRuleSetId set = affray_position_get_rules (position)->set;
  bool accepts_choices =
      !affray_rule_set_get (set)->has_agenda || affray_rules_accepts_choices (position);

  /* Once the agenda is fixed, the game master can still allow a late attack. */
  if (!accepts_choices && !affray_session_allows_gm_commands (self->session, self->role))
    return;

  add_choice (section, _ ("_Attack…"), figure, AFFRAY_INTENT_ATTACK);
  add_choice (section, _ ("_Shoot…"), figure, AFFRAY_INTENT_SHOOT);
  add_choice (section, _ ("_Cast a Spell…"), figure, AFFRAY_INTENT_CAST);
  if (!accepts_choices)
    return;

  add_choice (section, _ ("A_id…"), figure, AFFRAY_INTENT_AID);
  if (affray_rules_has_move (set, AFFRAY_MOVE_SWITCH) && !is_in_group (self, figure))
    add_choice (section, _ ("S_witch Places…"), figure, AFFRAY_INTENT_SWITCH);
  if (affray_session_allows_gm_commands (self->session, AFFRAY_ROLE_GAME_MASTER) &&
      affray_session_can_repeat (self->session, figure) && !is_in_group (self, figure))
    affray_menu_add (section,
                     affray_rule_set_get (set)->has_agenda ? _ ("_Repeat Last Choice")
                                                           : _ ("Attack Again"),
                     "board.repeat", g_variant_new_int32 (figure));
  add_move (section, affray_rule_set_id_get_message (set, AFFRAY_MESSAGE_PASS_MNEMONIC_LABEL),
            figure, AFFRAY_MOVE_PASS, 0);
}

static void
add_own_moves (AffrayBoard *self, GMenu *section, AffrayFigureId figure)
{
  add_choices (self, section, figure);
  add_move (section, _ ("_Escape"), figure, AFFRAY_MOVE_ESCAPE, 0);
}

static void
add_placement_moves (AffrayBoard *self, GMenu *section, AffrayFigureId figure)
{
  const AffrayPosition *position = self->scene->position;
  AffrayMove initiative =
      affray_move_make (AFFRAY_MOVE_INITIATIVE, AFFRAY_NO_FIGURE, AFFRAY_NO_FIGURE);

  if (affray_position_has_lines (position))
    {
      add_move (section, _ ("Place in Fro_nt Line"), figure, AFFRAY_MOVE_PLACE,
                AFFRAY_LOCATION_FRONT);
      add_move (section, _ ("Place in _Back Line"), figure, AFFRAY_MOVE_PLACE,
                AFFRAY_LOCATION_BACK);
    }
  else if (!affray_position_is_on_board (position, figure))
    {
      add_move (section, _ ("_Bring On"), figure, AFFRAY_MOVE_PLACE, AFFRAY_LOCATION_FRONT);
    }

  initiative.side = affray_position_get_side (position, figure);
  if (initiative.side != affray_position_get_initiative (position) &&
      affray_session_is_move_legal (self->session, &initiative))
    add_move (section,
              initiative.side == AFFRAY_SIDE_PARTY ? _ ("Give the Party the _Initiative")
                                                   : _ ("Give the Foes the _Initiative"),
              figure, AFFRAY_MOVE_INITIATIVE, 0);
}

/* Whether disengaging @figure would remove a link or cancel its choice. */
static bool
can_disengage (const AffrayPosition *position, AffrayFigureId figure)
{
  return affray_position_is_engaged (position, figure) ||
         (affray_rules_accepts_choices (position) &&
          affray_position_get_figure_state (position, figure)->acted);
}

static void
add_selection_items (AffrayBoard *self, GMenu *section, AffrayFigureId figure)
{
  bool is_selected = affray_session_is_selected (self->session, self->role, figure);
  AffrayFigureList copies;

  affray_menu_add (section, is_selected ? _ ("Dese_lect") : _ ("Se_lect"), "board.toggle-selected",
                   g_variant_new_int32 (figure));

  affray_session_list_copies (self->session, figure, &copies);
  if (copies.len > 1 && !is_in_group (self, figure))
    {
      g_autofree char *label = g_strdup_printf (
          ngettext ("Select All %u of This _Kind", "Select All %u of This _Kind", copies.len),
          copies.len);

      affray_menu_add (section, label, "board.select-copies", g_variant_new_int32 (figure));
    }
}

/* The item is hidden in a view that has no wound dock.
 * @target: (transfer floating) */
static void
add_wound_item (GMenu *section, const char *label, const char *action, GVariant *target)
{
  g_autoptr (GMenuItem) item = g_menu_item_new (label, nullptr);

  g_menu_item_set_action_and_target_value (item, action, target);
  g_menu_item_set_attribute (item, "hidden-when", "s", "action-missing");
  g_menu_append_item (section, item);
}

static void
add_damage_row (GMenu *section, AffrayFigureId figure, int first_amount)
{
  g_autoptr (GMenu) row = g_menu_new ();
  g_autoptr (GMenuItem) item = g_menu_item_new_section (nullptr, G_MENU_MODEL (row));

  for (int amount = first_amount; amount < first_amount + DAMAGE_COLUMN_COUNT; amount++)
    {
      g_autofree char *label = g_strdup_printf ("−%d", amount);

      add_wound_item (row, label, "wounds.hurt", g_variant_new ("(is)", figure, label));
    }

  g_menu_item_set_attribute (item, "display-hint", "s", "horizontal-buttons");
  g_menu_append_item (section, item);
}

static bool
has_hit_points (const AffrayBattleState *state)
{
  for (guint id = 0; id < state->figure_table->len; id++)
    if (affray_battle_state_get_figure_data (state, id)->max_hit_points > 0)
      return true;

  return false;
}

/* The table's items are the same for every figure, since its hit points may be secret. */
static void
add_wound_items (AffrayBoard *self, GMenu *section, AffrayFigureId figure)
{
  bool is_game_master = self->role == AFFRAY_ROLE_GAME_MASTER;

  if (is_game_master && self->scene->figures[figure].appearance.figure_data->max_hit_points > 0)
    {
      add_damage_row (section, figure, 1);
      add_damage_row (section, figure, 1 + DAMAGE_COLUMN_COUNT);
    }

  if (!is_game_master || has_hit_points (self->scene->state))
    add_wound_item (section, _ ("_Damage or Heal…"), "wounds.blow", g_variant_new_int32 (figure));
  add_wound_item (section, _ ("C_onditions…"), "wounds.conditions", g_variant_new_int32 (figure));
}

/* @label: (nullable) */
static void
add_section (GMenu *menu, const char *label, GMenu *section)
{
  if (g_menu_model_get_n_items (G_MENU_MODEL (section)) > 0)
    g_menu_append_section (menu, label, G_MENU_MODEL (section));
}

/* Returns: (transfer full) */
static GMenu *
create_menu (AffrayBoard *self, AffrayFigureId figure)
{
  GMenu *menu = g_menu_new ();
  g_autoptr (GMenu) figure_section = g_menu_new ();
  g_autoptr (GMenu) gm_section = g_menu_new ();
  g_autoptr (GMenu) selection_section = g_menu_new ();
  g_autoptr (GMenu) custom_section = g_menu_new ();
  const char *group_label = is_in_group (self, figure) ? _ ("Selected Figures") : nullptr;
  bool accepts_moves = affray_session_accepts_moves (self->session);
  bool on_board = affray_position_is_on_board (self->scene->position, figure);

  if (accepts_moves && on_board)
    add_own_moves (self, figure_section, figure);

  if (accepts_moves && affray_session_allows_gm_commands (self->session, self->role))
    {
      if (on_board)
        add_move (gm_section, _ ("_Fall"), figure, AFFRAY_MOVE_FALL, 0);
      if (on_board && can_disengage (self->scene->position, figure))
        add_move (gm_section, _ ("Disen_gage"), figure, AFFRAY_MOVE_DISENGAGE, 0);
      add_placement_moves (self, gm_section, figure);
      add_wound_items (self, custom_section, figure);
    }

  if (affray_session_can_select (self->session) &&
      (on_board || affray_board_get_audience (self) == AFFRAY_AUDIENCE_GAME_MASTER))
    add_selection_items (self, selection_section, figure);

  if (self->role == AFFRAY_ROLE_GAME_MASTER &&
      (accepts_moves || affray_session_get_mode (self->session) == AFFRAY_SESSION_MODE_ARRANGE))
    affray_session_populate_menu (self->session, figure, custom_section);

  add_section (menu, on_board ? group_label : nullptr, figure_section);
  add_section (menu, on_board ? nullptr : group_label, gm_section);
  add_section (menu, nullptr, selection_section);
  add_section (menu, nullptr, custom_section);

  return menu;
}

void
affray_board_discard_menu (AffrayBoard *self)
{
  g_clear_handle_id (&self->discard_id, g_source_remove);
  if (self->menu != nullptr)
    gtk_widget_unparent (GTK_WIDGET (g_steal_pointer (&self->menu)));
}

static void
on_discard_idle (gpointer data)
{
  AffrayBoard *self = data;

  self->discard_id = 0;
  affray_board_discard_menu (self);
}

static void
on_closed (AffrayBoard *self, GtkPopover *menu)
{
  /* Unparent later: GTK activates the chosen item after ::closed. */
  if (menu == self->menu && self->discard_id == 0)
    self->discard_id = g_idle_add_once (on_discard_idle, self);

  /* GTK would give the focus to the window's first control. */
  if (self->figures[self->menu_figure] != nullptr && gtk_widget_get_mapped (GTK_WIDGET (self)))
    gtk_widget_grab_focus (GTK_WIDGET (self->figures[self->menu_figure]));
}

void
affray_board_open_menu (AffrayBoard *self, AffrayFigureId figure)
{
  g_autoptr (GMenu) menu = is_figure_visible (self, figure) ? create_menu (self, figure) : nullptr;
  AffrayRect token;

  if (menu == nullptr || g_menu_model_get_n_items (G_MENU_MODEL (menu)) == 0)
    return;

  affray_board_cancel_grabs (self);
  gtk_widget_grab_focus (GTK_WIDGET (self->figures[figure]));

  affray_board_discard_menu (self);
  self->menu = GTK_POPOVER (gtk_popover_menu_new_from_model (G_MENU_MODEL (menu)));
  gtk_widget_set_parent (GTK_WIDGET (self->menu), GTK_WIDGET (self));
  self->menu_figure = figure;
  g_signal_connect_object (self->menu, "closed", G_CALLBACK (on_closed), self, G_CONNECT_SWAPPED);

  token = affray_rect_around (self->scene->figures[figure].center,
                              self->scene->figures[figure].appearance.radius);
  gtk_popover_set_pointing_to (
      self->menu,
      &(GdkRectangle){ (int) token.x, (int) token.y, (int) token.width, (int) token.height });
  gtk_popover_set_position (self->menu, GTK_POS_RIGHT);
  gtk_popover_set_has_arrow (self->menu, false);
  gtk_popover_popup (self->menu);
}
