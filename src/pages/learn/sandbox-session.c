#include "config.h"

#include "pages/learn/sandbox-session.h"

#include "lessons/sandbox.h"
#include "model/commands.h"
#include "pages/learn/lesson-session.h"
#include "widgets/widget-utils.h"

#include <glib/gi18n.h>

/* Object data of the session: the limit in the labels of its controls. */
static const char SHOWN_LIMIT_KEY[] = "affray-shown-limit";

static AffrayRules
get_rules (AffraySession *session)
{
  return *affray_position_get_rules (affray_session_get_position (session));
}

static void
update_controls (AffraySession *session)
{
  GActionMap *actions = G_ACTION_MAP (affray_session_get_actions (session));
  bool can_undo = affray_battle_can_undo (affray_session_get_battle (session));
  guint limit = get_rules (session).max_opponents;
  g_autofree char *label = nullptr;
  g_autoptr (GMenu) menu = nullptr;

  affray_action_set_enabled (actions, "undo", can_undo);
  affray_action_set_enabled (actions, "restart", can_undo);
  affray_action_set_enabled (actions, "lower-limit", limit > 1);
  affray_action_set_enabled (actions, "raise-limit", limit < AFFRAY_SANDBOX_MAX_LIMIT);
  if (limit == GPOINTER_TO_UINT (g_object_get_data (G_OBJECT (session), SHOWN_LIMIT_KEY)))
    return;

  g_object_set_data (G_OBJECT (session), SHOWN_LIMIT_KEY, GUINT_TO_POINTER (limit));
  /* Translators: the most opponents that one figure may have */
  label = g_strdup_printf (_ ("Limit: %u"), limit);
  menu = g_menu_new ();
  affray_lesson_controls_add (menu, _ ("Undo"), "session.undo", "edit-undo-symbolic", "BackSpace");
  affray_lesson_controls_add (menu, _ ("Start Again"), "session.restart", "view-refresh-symbolic",
                              "F5");
  affray_lesson_controls_add (menu, _ ("Lower the Limit"), "session.lower-limit",
                              "list-remove-symbolic", "Page_Down");
  affray_lesson_controls_add (menu, label, "session.reset-limit", nullptr, nullptr);
  affray_lesson_controls_add (menu, _ ("Raise the Limit"), "session.raise-limit",
                              "list-add-symbolic", "Page_Up");
  affray_session_set_controls (session, G_MENU_MODEL (menu));
}

static void
explain_last_move (AffraySession *session)
{
  AffrayBattle *battle = affray_session_get_battle (session);
  guint number = affray_battle_get_view_index (battle);
  g_autoptr (AffrayTransition) transition =
      number > 0 ? affray_history_dup_transition (affray_battle_get_history (battle), number)
                 : nullptr;
  AffrayMarkers markers;
  g_autofree char *caption = affray_sandbox_explain_move (transition, &markers);

  affray_session_set_caption (session, caption, AFFRAY_CAPTION_STYLE_PLAIN);
  affray_session_set_markers (session, &markers);
  update_controls (session);
}

static gboolean
on_move_requested (AffraySession *session, const AffrayMove *move)
{
  g_autofree char *caption = nullptr;
  AffrayMarkers markers;

  if (affray_session_is_move_legal (session, move))
    return false;

  caption = affray_sandbox_explain_refusal (affray_session_get_state (session), move, &markers);
  affray_session_set_caption (session, caption, AFFRAY_CAPTION_STYLE_REFUSED);
  affray_session_set_markers (session, &markers);

  return true;
}

static void
activate_undo (GSimpleAction *, GVariant *, gpointer session)
{
  affray_battle_undo (affray_session_get_battle (session));
}

static void
set_limit (AffraySession *session, guint limit)
{
  AffrayRules rules = get_rules (session);

  rules.max_opponents = limit;
  affray_battle_set_rules (affray_session_get_battle (session), &rules, nullptr);
}

/* It keeps the limit, so that the same moves can be tried with it. */
static void
activate_restart (GSimpleAction *, GVariant *, gpointer session)
{
  guint limit = get_rules (session).max_opponents;

  affray_battle_seek (affray_session_get_battle (session), 0);
  set_limit (session, limit);
}

static void
activate_lower_limit (GSimpleAction *, GVariant *, gpointer session)
{
  set_limit (session, get_rules (session).max_opponents - 1);
}

static void
activate_raise_limit (GSimpleAction *, GVariant *, gpointer session)
{
  set_limit (session, get_rules (session).max_opponents + 1);
}

static void
activate_reset_limit (GSimpleAction *, GVariant *, gpointer session)
{
  set_limit (session, affray_rules_get_defaults (get_rules (session).set).max_opponents);
}

AffraySession *
affray_sandbox_session_new (AffrayRuleSetId set)
{
  static const GActionEntry actions[] = {
    { "undo", activate_undo },
    { "restart", activate_restart },
    { "lower-limit", activate_lower_limit },
    { "raise-limit", activate_raise_limit },
    { "reset-limit", activate_reset_limit },
  };
  g_autoptr (AffrayBattle) battle = affray_sandbox_create_battle (set);
  AffraySession *session = affray_lesson_session_new_for_battle (battle);

  g_action_map_add_action_entries (G_ACTION_MAP (affray_session_get_actions (session)), actions,
                                   G_N_ELEMENTS (actions), session);
  g_signal_connect (session, "move-requested", G_CALLBACK (on_move_requested), nullptr);
  g_signal_connect (session, "moved", G_CALLBACK (explain_last_move), nullptr);
  explain_last_move (session);

  return session;
}
