#include "config.h"

#include "widgets/bars.h"

#include "model/messages.h"
#include "widgets/turn-track.h"

#include <glib/gi18n.h>

struct _AffrayStatusBar
{
  AffrayBar parent_instance;

  AffraySession *session; /* (not owned): owned by the board view */
  GtkLabel *round, *stage;
  GtkButton *advance;
};

G_DEFINE_FINAL_TYPE (AffrayStatusBar, affray_status_bar, AFFRAY_TYPE_BAR)

static void
update_labels (AffrayStatusBar *self)
{
  const AffrayBattleState *state =
      affray_battle_get_state (affray_session_get_battle (self->session));
  const AffrayPosition *position = state->position;
  g_autofree char *round = g_strdup_printf (_ ("Round %u"), affray_position_get_round (position));
  bool resolves = affray_session_get_advance_move (self->session).kind == AFFRAY_MOVE_RESOLVE;

  gtk_label_set_label (self->round, round);
  gtk_label_set_label (self->stage, affray_stage_get_label (affray_position_get_stage (position)));
  gtk_button_set_label (self->advance, resolves ? _ ("Next")
                                                : affray_rule_set_id_get_message (
                                                      affray_position_get_rules (position)->set,
                                                      AFFRAY_MESSAGE_PASS_LABEL));
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->advance), resolves
                                                               ? _ ("Go On to the Next Fight (N)")
                                                               : _ ("Give Up This Turn (P)"));
}

static GtkLabel *
create_label (const char *css_class)
{
  GtkWidget *label = gtk_label_new (nullptr);

  gtk_widget_add_css_class (label, css_class);
  gtk_label_set_xalign (GTK_LABEL (label), 0);

  return GTK_LABEL (label);
}

static GtkWidget *
create_core_rule_button (void)
{
  GtkWidget *button =
      g_object_new (GTK_TYPE_TOGGLE_BUTTON, "icon-name", "affray-rule-symbolic", "tooltip-text",
                    _ ("Show the Core Rule (K)"), "action-name", "session.core-rule",
                    "focus-on-click", false, "has-frame", false, nullptr);

  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ ("Core Rule"), -1);

  return button;
}

static void
affray_status_bar_class_init (AffrayStatusBarClass *)
{
}

static void
affray_status_bar_init (AffrayStatusBar *self)
{
  gtk_widget_add_css_class (GTK_WIDGET (self), "status");
}

AffrayBar *
affray_status_bar_new (AffraySession *session)
{
  AffrayStatusBar *self = g_object_new (AFFRAY_TYPE_STATUS_BAR, nullptr);
  GtkWidget *labels = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);

  self->session = session;
  self->round = create_label ("round");
  self->stage = create_label ("stage");
  self->advance = GTK_BUTTON (affray_offer_button_new ("", "session.advance"));
  gtk_widget_add_css_class (GTK_WIDGET (self->advance), "advance");
  gtk_box_append (GTK_BOX (labels), GTK_WIDGET (self->round));
  gtk_box_append (GTK_BOX (labels), GTK_WIDGET (self->stage));

  affray_bar_append (AFFRAY_BAR (self), labels);
  affray_bar_append (AFFRAY_BAR (self), affray_turn_track_new (session));
  affray_bar_append (AFFRAY_BAR (self), GTK_WIDGET (self->advance));
  affray_bar_append (AFFRAY_BAR (self), create_core_rule_button ());

  g_signal_connect_object (session, "state-changed", G_CALLBACK (update_labels), self,
                           G_CONNECT_SWAPPED);
  update_labels (self);

  return AFFRAY_BAR (self);
}
