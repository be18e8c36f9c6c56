/* The buttons that give a command to the selection. Each is visible only while it applies. */

#include "config.h"

#include "widgets/bars.h"

#include "model/messages.h"
#include "session/group-moves.h"

#include <glib/gi18n.h>

static const AffrayMoveKind move_kinds[] = { AFFRAY_MOVE_PASS, AFFRAY_MOVE_ESCAPE, AFFRAY_MOVE_FALL,
                                             AFFRAY_MOVE_PLACE };

struct _AffraySelectionControls
{
  GtkBox parent_instance;

  AffraySession *session; /* (not owned): owned by the board view */
  AffrayRole role;
  GtkButton *buttons[G_N_ELEMENTS (move_kinds)];
};

G_DEFINE_FINAL_TYPE (AffraySelectionControls, affray_selection_controls, GTK_TYPE_BOX)

static const char *
get_label (AffraySelectionControls *self, AffrayMoveKind kind)
{
  switch (kind)
    {
    case AFFRAY_MOVE_PASS:
      return affray_rule_set_id_get_message (
          affray_position_get_rules (affray_session_get_position (self->session))->set,
          AFFRAY_MESSAGE_PASS_MNEMONIC_LABEL);
    case AFFRAY_MOVE_ESCAPE:
      return _ ("_Escape");
    case AFFRAY_MOVE_FALL:
      return _ ("_Fall");
    default:
      return _ ("_Bring On");
    }
}

static void
update_buttons (AffraySelectionControls *self)
{
  AffrayMove move;

  /* A refusal has buttons of its own. */
  gtk_widget_set_visible (GTK_WIDGET (self),
                          affray_session_get_selection (self->session, self->role)->len > 0 &&
                              !affray_session_offers_refusal (self->session, self->role));

  for (guint i = 0; i < G_N_ELEMENTS (move_kinds); i++)
    {
      const char *label = get_label (self, move_kinds[i]);

      if (g_strcmp0 (label, gtk_button_get_label (self->buttons[i])) != 0)
        gtk_button_set_label (self->buttons[i], label);
      gtk_widget_set_visible (
          GTK_WIDGET (self->buttons[i]),
          affray_session_find_selection_move (self->session, self->role, move_kinds[i], &move));
    }
}

static void
on_move_clicked (AffraySelectionControls *self, GtkButton *button)
{
  AffrayMove move;

  for (guint i = 0; i < G_N_ELEMENTS (move_kinds); i++)
    if (button == self->buttons[i] &&
        affray_session_find_selection_move (self->session, self->role, move_kinds[i], &move))
      affray_session_request_group_move (self->session, self->role, &move);
}

static void
on_clear_clicked (AffraySelectionControls *self)
{
  affray_session_clear_selection (self->session, self->role);
}

static void
affray_selection_controls_class_init (AffraySelectionControlsClass *klass)
{
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
affray_selection_controls_init (AffraySelectionControls *self)
{
  GtkWidget *clear_button =
      g_object_new (GTK_TYPE_BUTTON, "icon-name", "edit-clear-symbolic", "tooltip-text",
                    _ ("Clear Selection"), "focus-on-click", false, nullptr);

  for (guint i = 0; i < G_N_ELEMENTS (move_kinds); i++)
    {
      self->buttons[i] =
          g_object_new (GTK_TYPE_BUTTON, "use-underline", true, "focus-on-click", false, nullptr);
      g_signal_connect_swapped (self->buttons[i], "clicked", G_CALLBACK (on_move_clicked), self);
      gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->buttons[i]));
    }

  g_signal_connect_swapped (clear_button, "clicked", G_CALLBACK (on_clear_clicked), self);
  gtk_box_append (GTK_BOX (self), clear_button);
  gtk_accessible_update_property (GTK_ACCESSIBLE (clear_button), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ ("Clear Selection"), -1);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ ("Selected Figures"), -1);
}

GtkWidget *
affray_selection_controls_new (AffraySession *session, AffrayRole role)
{
  AffraySelectionControls *self =
      g_object_new (AFFRAY_TYPE_SELECTION_CONTROLS, "spacing", 8, nullptr);

  self->session = session;
  self->role = role;
  g_signal_connect_object (session, "changed", G_CALLBACK (update_buttons), self,
                           G_CONNECT_SWAPPED);
  update_buttons (self);

  return GTK_WIDGET (self);
}
