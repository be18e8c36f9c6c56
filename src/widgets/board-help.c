/* Help on the board: what a mark means, by hover, long press or key; and the core rule's picture,
 * which covers the board while the session's action "core-rule" is on. */

#include "config.h"

#include "widgets/board-private.h"

#include "session/selection.h"
#include "widgets/core-rule-view.h"
#include "widgets/triggers.h"

#include <glib/gi18n.h>

/* Marks */

static AffrayMarkArea
find_mark (AffrayBoard *self, AffrayPoint point)
{
  if (self->scene == nullptr || self->help.core_rule != nullptr)
    return (AffrayMarkArea){};

  return affray_scene_find_mark (self->scene, affray_battle_get_history (self->battle),
                                 affray_battle_get_view_index (self->battle), point);
}

/* The selection belongs to the session, so its frame is not among the scene's marks. */
static bool
explain_selection (AffrayBoard *self, AffrayPoint point, GtkTooltip *tooltip)
{
  AffrayFigureId figure = self->scene != nullptr && self->help.core_rule == nullptr
                              ? affray_scene_find_figure (self->scene, point)
                              : AFFRAY_NO_FIGURE;

  if (figure == AFFRAY_NO_FIGURE || !affray_session_is_selected (self->session, self->role, figure))
    return false;

  gtk_tooltip_set_text (tooltip, _ ("A blue square: this figure is selected, and acts with the "
                                    "others that are. The Escape key clears the selection."));

  return true;
}

static gboolean
on_query_tooltip (AffrayBoard *self, int x, int y, gboolean is_keyboard, GtkTooltip *tooltip)
{
  g_autofree char *text = nullptr;
  AffrayMarkArea area;

  if (is_keyboard || affray_session_get_grab_count (self->session) > 0)
    return false;

  area = find_mark (self, (AffrayPoint){ x, y });
  if (area.mark == AFFRAY_MARK_NONE)
    return explain_selection (self, (AffrayPoint){ x, y }, tooltip);

  text = affray_mark_describe (area.mark, self->scene->position, area.figure);
  gtk_tooltip_set_text (tooltip, text);
  gtk_tooltip_set_tip_area (tooltip,
                            &(GdkRectangle){ (int) area.bounds.x, (int) area.bounds.y,
                                             (int) area.bounds.width, (int) area.bounds.height });

  return true;
}

static bool
hide_callout (AffrayBoard *self)
{
  bool was_visible = self->help.callout != nullptr;

  if (was_visible)
    gtk_widget_unparent (GTK_WIDGET (g_steal_pointer (&self->help.callout)));

  return was_visible;
}

void
affray_board_show_callout (AffrayBoard *self, AffrayCallout *callout)
{
  hide_callout (self);
  if (callout == nullptr)
    return;

  self->help.callout =
      g_object_new (AFFRAY_TYPE_SPRITE, "accessible-role", GTK_ACCESSIBLE_ROLE_ALERT, nullptr);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->help.callout),
                                  GTK_ACCESSIBLE_PROPERTY_LABEL, callout->text, -1);
  affray_sprite_stack (self->help.callout, GTK_WIDGET (self), AFFRAY_LAYER_OVERLAYS, 1);
  affray_sprite_set_content (self->help.callout,
                             (AffraySpriteContent){ affray_callout_get_bounds (callout),
                                                    affray_board_get_palette (self),
                                                    (AffrayPaintFunc) affray_callout_paint, callout,
                                                    (GDestroyNotify) affray_callout_free });
}

bool
affray_board_explain_mark (AffrayBoard *self, AffrayPoint point, bool is_on_token)
{
  AffrayMarkArea area = find_mark (self, point);

  if (area.mark == AFFRAY_MARK_NONE ||
      (is_on_token && (area.shape != AFFRAY_MARK_SHAPE_RECT || area.mark == AFFRAY_MARK_IMPACT ||
                       area.figure == AFFRAY_NO_FIGURE)))
    return false;

  affray_board_show_callout (self, affray_callout_new (self->scene, &area));

  return true;
}

static void
on_long_press (AffrayBoard *self, double x, double y, GtkGesture *gesture)
{
  if (affray_session_get_grab_count (self->session) == 0 &&
      affray_touch_tracker_is_isolated (self->touch_tracker,
                                        gtk_gesture_get_last_updated_sequence (gesture)) &&
      affray_board_explain_mark (self, (AffrayPoint){ x, y }, false))
    gtk_gesture_set_state (gesture, GTK_EVENT_SEQUENCE_CLAIMED);
}

static void
explain_turn_track (AffrayBoard *self)
{
  if (self->scene != nullptr)
    affray_board_show_callout (
        self, affray_callout_new_for_mark (self->scene, affray_battle_get_history (self->battle),
                                           affray_battle_get_view_index (self->battle),
                                           AFFRAY_MARK_TURN_TRACK));
}

/* Explains the next kind of mark that is on the board. */
static gboolean
on_explain_key (GtkWidget *widget, GVariant *, gpointer)
{
  AffrayBoard *self = AFFRAY_BOARD (widget);
  g_autoptr (GArray) areas = nullptr;
  const AffrayMarkArea *next = nullptr;
  guint min_distance = AFFRAY_N_MARKS;

  if (self->scene == nullptr)
    return false;

  areas = affray_scene_list_marks (self->scene, affray_battle_get_history (self->battle),
                                   affray_battle_get_view_index (self->battle));
  for (guint i = 0; i < areas->len; i++)
    {
      const AffrayMarkArea *area = &g_array_index (areas, AffrayMarkArea, i);
      guint distance = (area->mark + AFFRAY_N_MARKS - self->help.last_mark - 1) % AFFRAY_N_MARKS;

      if (distance < min_distance)
        {
          min_distance = distance;
          next = area;
        }
    }

  if (next == nullptr)
    return false;

  self->help.last_mark = next->mark;
  affray_board_show_callout (self, affray_callout_new (self->scene, next));

  return true;
}

/* The core rule */

bool
affray_board_hide_core_rule (AffrayBoard *self)
{
  if (self->help.core_rule == nullptr)
    return false;

  g_action_group_change_action_state (G_ACTION_GROUP (affray_session_get_actions (self->session)),
                                      "core-rule", g_variant_new_boolean (false));

  return true;
}

static void
update_core_rule (AffrayBoard *self)
{
  g_autoptr (GVariant) state = g_action_group_get_action_state (
      G_ACTION_GROUP (affray_session_get_actions (self->session)), "core-rule");
  GtkGesture *click;

  g_clear_pointer (&self->help.core_rule, gtk_widget_unparent);
  if (!g_variant_get_boolean (state))
    return;

  affray_board_cancel_grabs (self);
  click = gtk_gesture_click_new ();
  g_signal_connect_swapped (click, "released", G_CALLBACK (affray_board_hide_core_rule), self);
  self->help.core_rule = affray_core_rule_view_new ();
  gtk_widget_add_css_class (self->help.core_rule, "background");
  gtk_widget_add_controller (self->help.core_rule, GTK_EVENT_CONTROLLER (click));
  gtk_widget_set_parent (self->help.core_rule, GTK_WIDGET (self));
}

void
affray_board_allocate_core_rule (AffrayBoard *self, int width, int height)
{
  int min_width;

  if (self->help.core_rule == nullptr)
    return;

  gtk_widget_measure (self->help.core_rule, GTK_ORIENTATION_HORIZONTAL, -1, &min_width, nullptr,
                      nullptr, nullptr);
  gtk_widget_allocate (self->help.core_rule, MAX (width, min_width), height, -1, nullptr);
}

static gboolean
on_escape (GtkWidget *widget, GVariant *, gpointer)
{
  AffrayBoard *self = AFFRAY_BOARD (widget);

  return affray_board_hide_core_rule (self) || hide_callout (self);
}

void
affray_board_init_help (AffrayBoard *self)
{
  GtkEventController *long_press = GTK_EVENT_CONTROLLER (gtk_gesture_long_press_new ());
  GtkEventController *keys = gtk_shortcut_controller_new ();

  gtk_widget_set_has_tooltip (GTK_WIDGET (self), true);
  g_signal_connect (self, "query-tooltip", G_CALLBACK (on_query_tooltip), nullptr);

  gtk_event_controller_set_propagation_phase (long_press, GTK_PHASE_TARGET);
  g_signal_connect_swapped (long_press, "pressed", G_CALLBACK (on_long_press), self);
  gtk_widget_add_controller (GTK_WIDGET (self), long_press);

  gtk_shortcut_controller_set_scope (GTK_SHORTCUT_CONTROLLER (keys), GTK_SHORTCUT_SCOPE_MANAGED);
  affray_keys_add (keys, "i", gtk_callback_action_new (on_explain_key, nullptr, nullptr));
  affray_keys_add (keys, "k", gtk_named_action_new ("session.core-rule"));
  affray_keys_add (keys, "Escape", gtk_callback_action_new (on_escape, nullptr, nullptr));
  gtk_widget_add_controller (GTK_WIDGET (self), keys);

  g_signal_connect_object (affray_session_get_actions (self->session),
                           "action-state-changed::core-rule", G_CALLBACK (update_core_rule), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (
      g_action_map_lookup_action (G_ACTION_MAP (affray_session_get_actions (self->session)),
                                  "explain-turn-track"),
      "activate", G_CALLBACK (explain_turn_track), self, G_CONNECT_SWAPPED);
  update_core_rule (self);
}
