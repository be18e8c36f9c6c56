#include "pages/sidebar/rules-page.h"

#include "model/commands.h"
#include "model/messages.h"
#include "pages/editor/rules-form.h"

/* Object data of the form. */
static const char WORKSPACE_KEY[] = "affray-workspace";

static AffrayMove
create_initiative_move (AffraySideId side)
{
  AffrayMove move = affray_move_make (AFFRAY_MOVE_INITIATIVE, AFFRAY_NO_FIGURE, AFFRAY_NO_FIGURE);

  move.side = side;

  return move;
}

static void
update_form (AffrayBattle *battle, AffrayRulesForm *form)
{
  const AffrayBattleState *state = affray_battle_get_state (battle);
  AffrayBattleSettings settings = {
    .title = affray_battle_get_title (battle),
    .rules = *affray_position_get_rules (state->position),
    .initiative = affray_position_get_initiative (state->position),
    .health_displays = affray_battle_get_health_displays (battle),
    .ground = affray_battle_get_ground (battle),
  };
  AffrayMove move = create_initiative_move (affray_side_id_get_opposite (settings.initiative));
  AffrayValidationResult validation = affray_rules_check_move (state->position, &move);
  g_autofree char *reason = validation.refusal != AFFRAY_REFUSAL_NONE
                                ? affray_describe_refusal (state, &move, validation)
                                : nullptr;

  gtk_widget_set_sensitive (GTK_WIDGET (form), !affray_battle_is_viewing_history (battle));
  affray_rules_form_show (form, &settings);
  affray_rules_form_lock_initiative (form, reason);
}

[[nodiscard]] static bool
apply_settings (AffrayBattle *battle, const AffrayBattleSettings *settings, GError **error)
{
  g_autoptr (AffrayBattleState) latest_state = affray_battle_dup_latest_state (battle);
  AffrayMove move = create_initiative_move (settings->initiative);

  affray_battle_set_health_displays (battle, settings->health_displays);

  return affray_battle_set_title (battle, settings->title, error) &&
         affray_battle_set_ground (battle, settings->ground, error) &&
         affray_battle_set_rules (battle, &settings->rules, error) &&
         (settings->initiative == affray_position_get_initiative (latest_state->position) ||
          affray_battle_play_move (battle, &move, error));
}

static void
on_settings_changed (AffrayRulesForm *form, const AffrayBattleSettings *settings,
                     AffrayBattle *battle)
{
  AffrayWorkspace *workspace = g_object_get_data (G_OBJECT (form), WORKSPACE_KEY);
  g_autoptr (GError) error = nullptr;

  /* A focused spin button commits its text when the page is removed, for another battle. */
  if (battle != affray_workspace_get_battle (workspace) ||
      apply_settings (battle, settings, &error))
    return;

  affray_workspace_show_toast (workspace, error->message);
  update_form (battle, form);
}

static void
on_moved (AffrayBattle *battle, const AffrayStateChange *, AffrayRulesForm *form)
{
  update_form (battle, form);
}

GtkWidget *
affray_rules_page_new (AffrayWorkspace *workspace)
{
  AffrayRulesForm *form = g_object_new (AFFRAY_TYPE_RULES_FORM, nullptr);
  AffrayBattle *battle = affray_workspace_get_battle (workspace);

  affray_rules_form_lock_rule_set (form);
  update_form (battle, form);
  g_signal_connect_object (battle, "changed", G_CALLBACK (update_form), form, 0);
  g_signal_connect_object (battle, "moved", G_CALLBACK (on_moved), form, 0);
  g_signal_connect_object (form, "changed", G_CALLBACK (on_settings_changed), battle, 0);
  g_object_set_data (G_OBJECT (form), WORKSPACE_KEY, workspace);

  return GTK_WIDGET (form);
}
