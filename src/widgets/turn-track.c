#include "config.h"

#include "widgets/turn-track.h"

#include "model/messages.h"
#include "scene/marks.h"
#include "scene/turn-track.h"
#include "widgets/board.h"

#include <adwaita.h>
#include <glib/gi18n.h>

constexpr int MIN_WIDTH = 150;
constexpr int HEIGHT = 46;
constexpr guint MAX_ANNOUNCED_TURNS = 3;

struct _AffrayTurnTrack
{
  AffrayCachedArea parent_instance;

  AffrayBattleState *state;
  GArray *turns; /* (element-type AffrayTurn) */
  bool is_blank; /* a lesson hides it, and it keeps its space */
};

G_DEFINE_FINAL_TYPE (AffrayTurnTrack, affray_turn_track, AFFRAY_TYPE_CACHED_AREA)

static void
draw_track (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer)
{
  AffrayTurnTrack *self = AFFRAY_TURN_TRACK (area);

  if (!self->is_blank)
    affray_paint_turn_track (cr, affray_board_get_desktop_palette (), self->state, self->turns,
                             width, height);
}

static char *
describe_upcoming_turns (AffrayTurnTrack *self)
{
  AffrayFigureList figures = {};
  g_autofree char *names = nullptr;

  for (guint i = 0; i < self->turns->len && figures.len < MAX_ANNOUNCED_TURNS; i++)
    if (g_array_index (self->turns, AffrayTurn, i).state == AFFRAY_TURN_UPCOMING)
      affray_figure_list_add_unique (&figures, g_array_index (self->turns, AffrayTurn, i).figure);

  if (figures.len == 0)
    return g_strdup ("");

  names = affray_describe_names (self->state, &figures, 0);

  return g_strdup_printf (_ ("Next: %s."), names);
}

static void
clear_turns (AffrayTurnTrack *self)
{
  g_clear_pointer (&self->state, affray_battle_state_unref);
  g_clear_pointer (&self->turns, g_array_unref);
}

static void
update_turns (AffrayTurnTrack *self, const AffrayAnimationRequest *, AffraySession *session)
{
  AffrayBattle *battle = affray_session_get_battle (session);
  g_autofree char *label = nullptr;
  g_autofree char *description = nullptr;
  g_autofree char *tooltip = nullptr;

  clear_turns (self);
  self->state = affray_battle_state_ref (affray_battle_get_state (battle));
  self->turns = affray_history_list_turns (affray_battle_get_history (battle),
                                           affray_battle_get_view_index (battle));

  self->is_blank = affray_session_hides_mark (session, AFFRAY_MARK_TURN_TRACK);

  label = self->is_blank ? g_strdup ("")
                         : affray_text_add_direction_mark (affray_describe_turn (self->state));
  description = self->is_blank ? g_strdup ("") : describe_upcoming_turns (self);
  if (!self->is_blank)
    tooltip =
        affray_mark_describe (AFFRAY_MARK_TURN_TRACK, self->state->position, AFFRAY_NO_FIGURE);
  if (g_strcmp0 (tooltip, gtk_widget_get_tooltip_text (GTK_WIDGET (self))) != 0)
    gtk_widget_set_tooltip_text (GTK_WIDGET (self), tooltip);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, label,
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, description, -1);
  affray_cached_area_invalidate (AFFRAY_CACHED_AREA (self));
}

static void
on_presentation_changed (AffrayTurnTrack *self, AffraySession *session)
{
  if (self->is_blank != affray_session_hides_mark (session, AFFRAY_MARK_TURN_TRACK))
    update_turns (self, nullptr, session);
}

static void
on_long_press (AffrayTurnTrack *self)
{
  if (!self->is_blank)
    gtk_widget_activate_action (GTK_WIDGET (self), "session.explain-turn-track", nullptr);
}

static void
affray_turn_track_finalize (GObject *object)
{
  clear_turns (AFFRAY_TURN_TRACK (object));

  G_OBJECT_CLASS (affray_turn_track_parent_class)->finalize (object);
}

static void
affray_turn_track_class_init (AffrayTurnTrackClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = affray_turn_track_finalize;
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_LABEL);
}

static void
affray_turn_track_init (AffrayTurnTrack *self)
{
  AdwStyleManager *style = adw_style_manager_get_default ();
  GtkGesture *long_press = gtk_gesture_long_press_new ();

  g_signal_connect_swapped (long_press, "pressed", G_CALLBACK (on_long_press), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (long_press));
  gtk_widget_set_hexpand (GTK_WIDGET (self), true);
  gtk_drawing_area_set_content_width (GTK_DRAWING_AREA (self), MIN_WIDTH);
  gtk_drawing_area_set_content_height (GTK_DRAWING_AREA (self), HEIGHT);
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self), draw_track, nullptr, nullptr);
  g_signal_connect_object (style, "notify", G_CALLBACK (affray_cached_area_invalidate), self,
                           G_CONNECT_SWAPPED);
}

GtkWidget *
affray_turn_track_new (AffraySession *session)
{
  AffrayTurnTrack *self = g_object_new (AFFRAY_TYPE_TURN_TRACK, nullptr);

  g_signal_connect_object (session, "state-changed", G_CALLBACK (update_turns), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "presentation-changed", G_CALLBACK (on_presentation_changed),
                           self, G_CONNECT_SWAPPED);
  update_turns (self, nullptr, session);

  return GTK_WIDGET (self);
}
