#include "config.h"

#include "widgets/bars.h"

#include "session/selection.h"
#include "session/session-moves.h"
#include "widgets/caption.h"
#include "widgets/triggers.h"

#include <glib/gi18n.h>

struct _AffrayCaptionBar
{
  AffrayBar parent_instance;

  AffraySession *session; /* (not owned): owned by the board view */
  AffrayRole role;
  AffrayCaption *caption;
  /* (nullable): the far edge has only the caption */
  GtkWidget *offers, *waive, *waive_alternative, *why, *other_way, *resume, *present;
  GtkWidget *selection_controls; /* (nullable) until the first selection */
  GtkBox *controls;
  GMenuModel *model; /* (nullable) (owned): the model of @controls */
};

G_DEFINE_FINAL_TYPE (AffrayCaptionBar, affray_caption_bar, AFFRAY_TYPE_BAR)

static void
affray_caption_bar_finalize (GObject *object)
{
  g_clear_object (&AFFRAY_CAPTION_BAR (object)->model);

  G_OBJECT_CLASS (affray_caption_bar_parent_class)->finalize (object);
}

static void
affray_caption_bar_class_init (AffrayCaptionBarClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = affray_caption_bar_finalize;
}

static void
affray_caption_bar_init (AffrayCaptionBar *self)
{
  gtk_widget_add_css_class (GTK_WIDGET (self), "story");
}

static GtkWidget *
create_button (const char *label, const char *action_name)
{
  return g_object_new (GTK_TYPE_BUTTON, "label", label, "action-name", action_name,
                       "focus-on-click", false, nullptr);
}

GtkWidget *
affray_offer_button_new (const char *label, const char *action_name)
{
  GtkWidget *button = create_button (label, action_name);

  g_object_bind_property (button, "sensitive", button, "visible", G_BINDING_SYNC_CREATE);

  return button;
}

static void
update_buttons (AffrayCaptionBar *self)
{
  AffraySession *session = self->session;
  const GArray *alternative =
      affray_session_get_ruling (session, self->role, AFFRAY_RULING_KIND_ALTERNATIVE);
  AffraySplitOffer split_offer = affray_session_get_split_offer (session);
  bool can_waive =
      affray_session_get_ruling (session, self->role, AFFRAY_RULING_KIND_DEFAULT) != nullptr;
  bool can_explain = affray_session_offers_refusal (session, self->role) &&
                     gtk_actionable_get_action_name (GTK_ACTIONABLE (self->why)) != nullptr;
  bool can_leave_history =
      self->role != AFFRAY_ROLE_PLAYERS &&
      affray_session_get_mode (session) == AFFRAY_SESSION_MODE_MOVE &&
      affray_session_is_viewing_history (session, affray_role_get_audience (self->role));

  if (self->selection_controls == nullptr &&
      affray_session_get_selection (session, self->role)->len > 0)
    self->selection_controls =
        affray_bar_append (AFFRAY_BAR (self), affray_selection_controls_new (session, self->role));

  gtk_widget_set_visible (self->resume, can_leave_history);
  gtk_widget_set_visible (self->present, can_leave_history);
  gtk_widget_set_visible (self->waive, can_waive);
  gtk_widget_set_visible (self->why, can_explain);
  gtk_widget_set_visible (self->offers, can_waive || can_explain);

  gtk_widget_set_visible (self->waive_alternative, alternative != nullptr);
  if (alternative != nullptr)
    gtk_button_set_label (GTK_BUTTON (self->waive_alternative),
                          g_array_index (alternative, AffrayMove, 0).kind == AFFRAY_MOVE_DISENGAGE
                              ? _ ("Change _Target")
                              : _ ("Take On B_oth"));

  gtk_widget_set_visible (self->other_way, split_offer != AFFRAY_SPLIT_OFFER_NONE);
  if (split_offer != AFFRAY_SPLIT_OFFER_NONE)
    gtk_button_set_label (GTK_BUTTON (self->other_way), split_offer == AFFRAY_SPLIT_OFFER_JOIN
                                                            ? _ ("Join In Instead")
                                                            : _ ("Peel Off Instead"));
}

static void
update_caption (AffrayCaptionBar *self)
{
  g_auto (AffrayCaptionText) text = {};

  affray_session_format_caption (self->session, affray_role_get_audience (self->role), &text);
  affray_caption_set_text (self->caption, &text);

  if (self->offers != nullptr)
    update_buttons (self);
}

static void
add_shortcut (GtkWidget *button, const char *trigger, const char *action)
{
  GtkEventController *keys = gtk_shortcut_controller_new ();

  gtk_shortcut_controller_set_scope (GTK_SHORTCUT_CONTROLLER (keys), GTK_SHORTCUT_SCOPE_MANAGED);
  affray_keys_add (keys, trigger, gtk_named_action_new (action));
  gtk_widget_add_controller (button, keys);
}

static GtkWidget *
create_control (AffraySession *session, GMenuModel *model, int index)
{
  g_autofree char *label = nullptr, *action = nullptr, *icon = nullptr, *css_class = nullptr,
                  *trigger = nullptr;
  bool toggles;
  GtkWidget *button;

  g_menu_model_get_item_attribute (model, index, G_MENU_ATTRIBUTE_LABEL, "s", &label);
  g_menu_model_get_item_attribute (model, index, G_MENU_ATTRIBUTE_ACTION, "s", &action);
  toggles =
      g_action_group_get_action_state_type (G_ACTION_GROUP (affray_session_get_actions (session)),
                                            action + strlen ("session.")) != nullptr;
  button = g_object_new (toggles ? GTK_TYPE_TOGGLE_BUTTON : GTK_TYPE_BUTTON, "action-name", action,
                         "focus-on-click", false, nullptr);

  if (g_menu_model_get_item_attribute (model, index, "shortcut", "s", &trigger))
    add_shortcut (button, trigger, action);

  if (g_menu_model_get_item_attribute (model, index, "icon", "s", &icon))
    {
      gtk_button_set_icon_name (GTK_BUTTON (button), icon);
      gtk_widget_set_tooltip_text (button, label);
      gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL, label,
                                      -1);
    }
  else
    gtk_button_set_label (GTK_BUTTON (button), label);

  if (g_menu_model_get_item_attribute (model, index, "class", "s", &css_class))
    gtk_widget_add_css_class (button, css_class);

  return button;
}

static void
on_presentation_changed (AffrayCaptionBar *self)
{
  GtkWidget *child;

  affray_caption_set_long (self->caption,
                           affray_session_get_presentation (self->session)->is_lesson);

  if (self->controls == nullptr ||
      !g_set_object (&self->model, affray_session_get_controls (self->session)))
    return;

  while ((child = gtk_widget_get_first_child (GTK_WIDGET (self->controls))) != nullptr)
    gtk_box_remove (self->controls, child);

  for (int i = 0; self->model != nullptr && i < g_menu_model_get_n_items (self->model); i++)
    gtk_box_append (self->controls, create_control (self->session, self->model, i));

  gtk_widget_set_visible (GTK_WIDGET (self->controls), self->model != nullptr);
}

static AffrayCaptionBar *
create_bar (AffraySession *session, AffrayRole role, bool is_announced)
{
  AffrayCaptionBar *self = g_object_new (AFFRAY_TYPE_CAPTION_BAR, nullptr);

  self->session = session;
  self->role = role;
  self->caption = affray_caption_new (is_announced);
  affray_bar_append (AFFRAY_BAR (self), GTK_WIDGET (self->caption));

  g_signal_connect_object (session, "changed", G_CALLBACK (update_caption), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "presentation-changed", G_CALLBACK (on_presentation_changed),
                           self, G_CONNECT_SWAPPED);

  return self;
}

AffrayBar *
affray_far_caption_bar_new (AffraySession *session, AffrayRole role)
{
  AffrayCaptionBar *self = create_bar (session, role, false);

  on_presentation_changed (self);
  update_caption (self);

  return AFFRAY_BAR (self);
}

AffrayBar *
affray_caption_bar_new (AffraySession *session, AffrayRole role)
{
  AffrayCaptionBar *self = create_bar (session, role, true);
  AffrayBar *bar = AFFRAY_BAR (self);

  self->why = gtk_button_new_with_label (_ ("Why?"));
  self->waive = g_object_new (GTK_TYPE_BUTTON, "label", _ ("_Allow Anyway"), "use-underline", true,
                              "action-name", "session.waive", "focus-on-click", false, nullptr);
  self->offers = affray_bar_append (bar, gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 8));
  gtk_box_append (GTK_BOX (self->offers), self->why);
  self->waive_alternative = create_button ("", "session.waive-alternative");
  gtk_button_set_use_underline (GTK_BUTTON (self->waive_alternative), true);
  gtk_box_append (GTK_BOX (self->offers), self->waive_alternative);
  gtk_box_append (GTK_BOX (self->offers), self->waive);

  self->other_way = affray_bar_append (bar, create_button ("", "session.other-way"));
  gtk_widget_set_tooltip_text (self->other_way, _ ("The Other Way to Engage One of a Gang (J)"));

  self->resume =
      affray_bar_append (bar, create_button (_ ("Continue from Here"), "session.resume-here"));
  self->present = affray_bar_append (bar, create_button (_ ("Back to Present"), "session.present"));
  gtk_widget_add_css_class (self->present, "suggested-action");

  self->controls = GTK_BOX (affray_bar_append (
      bar, g_object_new (GTK_TYPE_BOX, "spacing", 8, "visible", false, nullptr)));
  on_presentation_changed (self);
  update_caption (self);

  return bar;
}

void
affray_caption_bar_set_why_action (AffrayCaptionBar *self, const char *action_name)
{
  gtk_actionable_set_action_name (GTK_ACTIONABLE (self->why), action_name);
  update_caption (self);
}
