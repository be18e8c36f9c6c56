#include "config.h"

#include "widgets/bars.h"

#include "model/messages.h"
#include "session/selection.h"
#include "session/session-moves.h"
#include "widgets/rank-button.h"

#include <adwaita.h>
#include <glib/gi18n.h>

/* A lesson shows a control only once it has explained one of the marks that the control makes. */
typedef struct
{
  GtkWidget *control;
  AffrayMarkSet marks;
} MarkBinding;

static void
update_control (AffraySession *session, const MarkBinding *binding)
{
  gtk_widget_set_visible (
      binding->control,
      (binding->marks & ~affray_session_get_presentation (session)->markers.hidden_controls) != 0);
}

static void
free_binding (gpointer binding, GClosure *)
{
  g_free (binding);
}

/* Returns: (transfer none): @control */
static GtkWidget *
bind_to_marks (GtkWidget *control, AffraySession *session, AffrayMarkSet marks)
{
  MarkBinding binding = { control, marks };
  GClosure *closure = g_cclosure_new (G_CALLBACK (update_control),
                                      g_memdup2 (&binding, sizeof binding), free_binding);

  g_object_watch_closure (G_OBJECT (control), closure);
  g_signal_connect_closure (session, "presentation-changed", closure, false);
  update_control (session, &binding);

  return control;
}

static GtkWidget *
create_toggle (const char *icon, const char *label, const char *tooltip, const char *action)
{
  GtkWidget *content =
      g_object_new (ADW_TYPE_BUTTON_CONTENT, "icon-name", icon, "label", label, nullptr);
  GtkWidget *button = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "child", content, "tooltip-text",
                                    tooltip, "focus-on-click", false, nullptr);

  gtk_actionable_set_detailed_action_name (GTK_ACTIONABLE (button), action);

  return button;
}

static GtkWidget *
create_attack_type_toggles (AffraySession *session)
{
  constexpr AffrayMarkSet MISSILE_MARKS = 1u << AFFRAY_MARK_MISSILE | 1u << AFFRAY_MARK_SHOT;
  static const AffrayMarkSet marks[] = {
    [AFFRAY_ATTACK_TYPE_MELEE] = MISSILE_MARKS,
    [AFFRAY_ATTACK_TYPE_MISSILE] = MISSILE_MARKS,
    [AFFRAY_ATTACK_TYPE_SPELL] = 1u << AFFRAY_MARK_SPELL | 1u << AFFRAY_MARK_SHOT,
    [AFFRAY_ATTACK_TYPE_AID] = 1u << AFFRAY_MARK_AID,
  };
  const struct
  {
    AffrayAttackType attack_type;
    const char *icon, *label, *tooltip;
  } attack_types[] = {
    { AFFRAY_ATTACK_TYPE_MELEE, "affray-melee-symbolic", _ ("Melee"),
      _ ("Attack Hand to Hand (1)") },
    { AFFRAY_ATTACK_TYPE_MISSILE, "affray-missile-symbolic", _ ("Missile"),
      _ ("Shoot a Missile (2)") },
    { AFFRAY_ATTACK_TYPE_SPELL, "affray-spell-symbolic", _ ("Spell"), _ ("Cast a Spell (3)") },
    { AFFRAY_ATTACK_TYPE_AID, "affray-aid-symbolic", _ ("Aid"),
      _ ("Give Aid: Heal, Strengthen or Help an Ally (G)") },
  };
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0);

  gtk_widget_add_css_class (box, "linked");

  for (guint i = 0; i < G_N_ELEMENTS (attack_types); i++)
    {
      g_autofree char *action =
          g_strdup_printf ("session.attack-type(%u)", attack_types[i].attack_type);

      gtk_box_append (GTK_BOX (box),
                      bind_to_marks (create_toggle (attack_types[i].icon, attack_types[i].label,
                                                    attack_types[i].tooltip, action),
                                     session, marks[attack_types[i].attack_type]));
    }

  return box;
}

/* A switch that is on stays, to show that the foes choose first. */
static void
update_ambush_visibility (GtkSwitch *toggle, GParamSpec *, GtkWidget *box)
{
  gtk_widget_set_visible (box, gtk_widget_get_sensitive (GTK_WIDGET (toggle)) ||
                                   gtk_switch_get_active (toggle));
}

static GtkWidget *
create_ambush_toggle (void)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 8);
  GtkWidget *label = gtk_label_new (_ ("Ambush"));
  GtkWidget *toggle = g_object_new (GTK_TYPE_SWITCH, "action-name", "session.ambush", "valign",
                                    GTK_ALIGN_CENTER, nullptr);

  gtk_widget_set_tooltip_text (box, _ ("The Foes Choose First"));
  gtk_widget_add_css_class (box, "ambush");
  gtk_label_set_mnemonic_widget (GTK_LABEL (label), toggle);

  gtk_box_append (GTK_BOX (box), label);
  gtk_box_append (GTK_BOX (box), toggle);
  g_signal_connect_object (toggle, "notify::sensitive", G_CALLBACK (update_ambush_visibility), box,
                           0);
  g_signal_connect_object (toggle, "notify::active", G_CALLBACK (update_ambush_visibility), box, 0);
  update_ambush_visibility (GTK_SWITCH (toggle), nullptr, box);

  return box;
}

/* Uses the "hung back" icon, since a label would make the bar wrap. It becomes insensitive
 * instead of hidden, so that no other button moves under the pointer. */
static GtkWidget *
create_hang_back_button (void)
{
  GtkWidget *button =
      g_object_new (GTK_TYPE_BUTTON, "icon-name", "media-playback-pause-symbolic", "tooltip-text",
                    _ ("The Rest of This Side Hangs Back (Shift+P)"), "action-name",
                    "session.pass-stage", "focus-on-click", false, nullptr);

  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ ("All Hang Back"), -1);

  return button;
}

static GtkWidget *
create_repeat_buttons (void)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0);
  GtkWidget *repeat_button = affray_offer_button_new (_ ("Repeat"), "session.repeat");
  GtkWidget *repeat_all_button = affray_offer_button_new (_ ("Repeat All"), "session.repeat-all");

  gtk_widget_set_tooltip_text (repeat_button, _ ("Choose as Last Round (R)"));
  gtk_widget_set_tooltip_text (repeat_all_button, _ ("Everybody Chooses as Last Round (Shift+R)"));
  gtk_widget_add_css_class (box, "linked");
  gtk_box_append (GTK_BOX (box), repeat_button);
  gtk_box_append (GTK_BOX (box), repeat_all_button);

  return box;
}

static void
update_attack_again_tooltip (GtkWidget *button, gconstpointer, AffraySession *session)
{
  const AffrayBattleState *state = affray_battle_get_state (affray_session_get_battle (session));
  g_autofree char *tooltip = nullptr;
  AffrayMove attack;

  if (affray_session_find_repeated_attack (session, affray_position_get_actor (state->position),
                                           &attack))
    tooltip = g_strdup_printf (_ ("Attack %s Again (R)"),
                               affray_battle_state_get_name (state, attack.target));

  gtk_widget_set_tooltip_text (button, tooltip);
}

/* Without an agenda, these are pressed turn after turn, so they never move or hide. */
static GtkWidget *
create_turn_buttons (AffraySession *session)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 8);
  GtkWidget *attack_button =
      g_object_new (GTK_TYPE_BUTTON, "label", _ ("Attack Again"), "action-name", "session.repeat",
                    "focus-on-click", false, nullptr);
  GtkWidget *pass_button =
      g_object_new (GTK_TYPE_BUTTON, "label", _ ("Line Passes"), "tooltip-text",
                    _ ("The Rest of This Line Passes (Shift+P)"), "action-name",
                    "session.pass-stage", "focus-on-click", false, nullptr);

  g_signal_connect_object (session, "state-changed", G_CALLBACK (update_attack_again_tooltip),
                           attack_button, G_CONNECT_SWAPPED);
  update_attack_again_tooltip (attack_button, nullptr, session);
  gtk_box_append (GTK_BOX (box), attack_button);
  gtk_box_append (GTK_BOX (box), pass_button);

  return box;
}

static void
update_bar_visibility (GtkWidget *bar, gconstpointer, AffraySession *session)
{
  gtk_widget_set_visible (bar, affray_session_expects_choice (session));
}

/* The buttons ignore the selection, whose own buttons need their row in a narrow view. */
static void
update_actor_buttons (GtkWidget *box, AffraySession *session)
{
  AffrayRole role = GPOINTER_TO_INT (g_object_get_data (G_OBJECT (box), "affray-role"));

  gtk_widget_set_visible (box, affray_session_get_selection (session, role)->len == 0);
}

AffrayBar *
affray_choice_bar_new (AffraySession *session, AffrayRole role)
{
  const AffrayRuleSet *rule_set =
      affray_position_get_rule_set (affray_session_get_position (session));
  AffrayBar *bar = g_object_new (AFFRAY_TYPE_BAR, nullptr);
  bool is_lesson = affray_session_get_presentation (session)->is_lesson;

  gtk_widget_add_css_class (GTK_WIDGET (bar), "choice");
  affray_bar_append (bar, create_attack_type_toggles (session));
  if (rule_set->has_unaware_shots)
    affray_bar_append (
        bar, bind_to_marks (create_toggle ("affray-unaware-symbolic", _ ("Unaware"),
                                           _ ("The Target Does Not Know That It Is Aimed At (U)"),
                                           "session.unaware"),
                            session, 1u << AFFRAY_MARK_UNAWARE));
  if (rule_set->has_strike_ranks)
    affray_bar_append (bar, bind_to_marks (affray_rank_button_new (session), session,
                                           1u << AFFRAY_MARK_STRIKE_RANK));
  if (rule_set->has_agenda)
    affray_bar_append (
        bar, bind_to_marks (create_hang_back_button (), session, 1u << AFFRAY_MARK_HUNG_BACK));
  if (rule_set->has_agenda && (role != AFFRAY_ROLE_PLAYERS || is_lesson))
    affray_bar_append (bar, create_ambush_toggle ());

  /* The ambush and repeat buttons change visibility. This spacer keeps either from moving the
   * other. */
  affray_bar_append (bar, g_object_new (ADW_TYPE_BIN, "hexpand", true, nullptr));
  /* A lesson's board keeps its size from step to step. */
  if (is_lesson)
    return bar;

  GtkWidget *actor_buttons = affray_bar_append (
      bar, rule_set->has_agenda ? create_repeat_buttons () : create_turn_buttons (session));

  g_object_set_data (G_OBJECT (actor_buttons), "affray-role", GINT_TO_POINTER (role));
  g_signal_connect_object (session, "changed", G_CALLBACK (update_actor_buttons), actor_buttons,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "state-changed", G_CALLBACK (update_bar_visibility), bar,
                           G_CONNECT_SWAPPED);
  update_bar_visibility (GTK_WIDGET (bar), nullptr, session);

  return bar;
}
