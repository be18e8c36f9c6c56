#include "config.h"

#include "widgets/board-private.h"

#include "widgets/children.h"

#include <adwaita.h>
#include <glib/gi18n.h>

constexpr double BEAT_DURATION_MS = 250;
constexpr int MIN_WIDTH = 280;
constexpr int MIN_HEIGHT = 160;
/* The font size that is legible from across a room, relative to the height of the board's view. */
constexpr double TABLE_FONT_RATIO = 24.0 / 1080;

G_DEFINE_FINAL_TYPE (AffrayBoard, affray_board, GTK_TYPE_WIDGET)

static double default_speed = 1;

AffrayAudience
affray_board_get_audience (AffrayBoard *self)
{
  return affray_session_get_audience (self->session, self->role);
}

static AffraySceneOptions
get_scene_options (AffrayBoard *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  GtkWidget *view = gtk_widget_get_parent (widget);
  bool is_table = self->role != AFFRAY_ROLE_GAME_MASTER && view != nullptr;
  double font_size = pango_units_to_double (pango_font_description_get_size (
      pango_context_get_font_description (gtk_widget_get_pango_context (widget))));

  return (AffraySceneOptions){
    .width = gtk_widget_get_width (widget),
    .height = gtk_widget_get_height (widget),
    .audience = affray_board_get_audience (self),
    .health_displays = affray_battle_get_health_displays (self->battle),
    .near_side = self->seating.near_side,
    .flat = self->seating.flat,
    .slots = affray_board_get_audience (self) == AFFRAY_AUDIENCE_GAME_MASTER,
    .arranging = affray_session_get_mode (self->session) == AFFRAY_SESSION_MODE_ARRANGE,
    .min_font_size =
        MAX (0.9 * font_size, is_table ? TABLE_FONT_RATIO * gtk_widget_get_height (view) : 0),
    .hidden_marks = affray_session_get_presentation (self->session)->markers.hidden_marks,
  };
}

AffrayScene *
affray_board_create_scene (AffrayBoard *self, AffrayBattleState *state, AffrayPosition *interim)
{
  AffraySceneOptions options = get_scene_options (self);

  return affray_scene_new (state, interim, &options);
}

AffrayTheme
affray_board_get_desktop_theme (void)
{
  AdwStyleManager *style = adw_style_manager_get_default ();
  bool dark = adw_style_manager_get_dark (style);

  if (adw_style_manager_get_high_contrast (style))
    return dark ? AFFRAY_THEME_DARK_CONTRAST : AFFRAY_THEME_LIGHT_CONTRAST;

  return dark ? AFFRAY_THEME_DARK : AFFRAY_THEME_LIGHT;
}

const AffrayPalette *
affray_board_get_desktop_palette (void)
{
  return affray_palette_get (affray_board_get_desktop_theme ());
}

const AffrayPalette *
affray_board_get_palette (AffrayBoard *self)
{
  return affray_palette_get_for_ground (affray_board_get_desktop_theme (),
                                        affray_battle_get_ground (self->battle));
}

guint
affray_board_get_beat_duration (AffrayBoard *self)
{
  if (!gtk_widget_get_mapped (GTK_WIDGET (self)) || !adw_get_enable_animations (GTK_WIDGET (self)))
    return 0;

  return BEAT_DURATION_MS /
         (default_speed * affray_session_get_presentation (self->session)->speed);
}

/* Returns: (transfer full) (nullable): the previous scene */
static AffrayScene *
replace_scene (AffrayBoard *self)
{
  const AffrayTransition *interim = affray_session_get_interim (self->session);
  AffrayScene *previous = self->scene;

  self->scene = affray_board_create_scene (self, affray_session_get_state (self->session),
                                           interim != nullptr ? interim->outcome.interim : nullptr);

  return previous;
}

static void
finish_animations (AffrayBoard *self)
{
  affray_board_skip_animation (self, 0);
}

static void
on_state_changed (AffrayBoard *self, const AffrayAnimationRequest *request)
{
  GtkWidget *widget = GTK_WIDGET (self);
  g_autoptr (AffrayScene) previous = nullptr;

  /* The table's scene is the same as before, so its animations, focus and menu go on. */
  if (request->secret && self->scene != nullptr &&
      self->scene->options.audience == AFFRAY_AUDIENCE_TABLE)
    {
      affray_scene_unref (replace_scene (self));
      return;
    }

  if (request->transition != nullptr && !request->secret)
    affray_board_hide_core_rule (self);

  if (self->menu != nullptr && (request->transition == nullptr || request->backwards))
    gtk_popover_popdown (self->menu);

  /* Without a transition, the battle itself or what the audience sees may have changed. No
   * Figure signals the start or the end of an interim. */
  if (request->transition == nullptr || request->from_interim ||
      affray_session_get_interim (self->session) != nullptr)
    affray_board_bind_battle (self);

  if (self->scene == nullptr || !gtk_widget_get_mapped (widget))
    {
      affray_board_clear_keyframes (self);
      g_clear_pointer (&self->scene, affray_scene_unref);
      /* Showing the next scene adds and removes children during allocation. An ancestor that is not
       * being allocated at that time would be left without an allocation, and never be drawn. */
      gtk_widget_queue_resize (widget);
      return;
    }

  previous = replace_scene (self);
  affray_board_animate (self, previous, request);

  if (AFFRAY_IS_BOARD_BUTTON (gtk_widget_get_focus_child (widget)) &&
      affray_session_get_mode (self->session) == AFFRAY_SESSION_MODE_MOVE &&
      affray_session_get_grab_count (self->session) == 0 && request->transition != nullptr &&
      affray_move_record_is_public (request->transition->move_record))
    affray_board_focus_turn (widget);
}

/* Marks change no coordinates, so a running animation goes on, and ends in the new scene. */
static void
update_hidden_marks (AffrayBoard *self)
{
  affray_scene_unref (replace_scene (self));
  affray_board_retarget_animation (self);
}

static void
on_presentation_changed (AffrayBoard *self)
{
  AffraySceneOptions options = get_scene_options (self);

  if (self->scene == nullptr || self->scene->options.audience != options.audience ||
      self->scene->options.arranging != options.arranging)
    on_state_changed (self, &(AffrayAnimationRequest){});
  else if (self->scene->options.hidden_marks != options.hidden_marks)
    update_hidden_marks (self);
}

static void
affray_board_size_allocate (GtkWidget *widget, int width, int height, int)
{
  AffrayBoard *self = AFFRAY_BOARD (widget);

  if (self->scene == nullptr || self->scene->options.width != width ||
      self->scene->options.height != height ||
      self->scene->options.min_font_size != get_scene_options (self).min_font_size)
    {
      g_autoptr (AffrayScene) previous = replace_scene (self);

      /* A move can show or hide a bar. The height that this changes must not end its animation. */
      if (self->keyframe_timeout_id != 0 && previous != nullptr && previous->options.width == width)
        affray_board_retarget_animation (self);
      else
        finish_animations (self);
    }

  affray_sprite_allocate_children (widget);
  affray_board_allocate_rubber_band (self);
  affray_board_allocate_core_rule (self, width, height);

  if (self->menu != nullptr)
    gtk_popover_present (self->menu);
}

static void
affray_board_measure (GtkWidget *, GtkOrientation orientation, int, int *minimum, int *natural,
                      int *, int *)
{
  *minimum = *natural = orientation == GTK_ORIENTATION_HORIZONTAL ? MIN_WIDTH : MIN_HEIGHT;
}

static void
affray_board_unmap (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (affray_board_parent_class)->unmap (widget);

  affray_board_cancel_grabs (AFFRAY_BOARD (widget));
  finish_animations (AFFRAY_BOARD (widget));
}

static GtkWidget *
find_figure_widget (AffrayBoard *self)
{
  GtkWidget *child = gtk_widget_get_first_child (GTK_WIDGET (self));

  while (child != nullptr && !AFFRAY_IS_FIGURE_WIDGET (child))
    child = gtk_widget_get_next_sibling (child);

  return child;
}

static void
affray_board_dispose (GObject *object)
{
  AffrayBoard *self = AFFRAY_BOARD (object);
  GtkWidget *child;

  if (self->session != nullptr)
    {
      g_signal_handlers_disconnect_by_data (self->session, self);
      affray_board_cancel_grabs (self);
    }

  affray_board_clear_keyframes (self);
  affray_board_unbind_battle (self);
  affray_board_discard_menu (self);
  g_clear_pointer (&self->scene, affray_scene_unref);
  g_clear_pointer (&self->overlays, g_ptr_array_unref);
  g_clear_pointer (&self->plates, g_ptr_array_unref);
  g_clear_pointer (&self->rubber_band.widget, gtk_widget_unparent);

  /* Figure widgets go first, since each unparents its own sprites. */
  while ((child = find_figure_widget (self)) != nullptr)
    gtk_widget_unparent (child);
  affray_widget_unparent_children (GTK_WIDGET (self));
  g_clear_object (&self->session);

  G_OBJECT_CLASS (affray_board_parent_class)->dispose (object);
}

static void
affray_board_class_init (AffrayBoardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = affray_board_dispose;
  widget_class->measure = affray_board_measure;
  widget_class->size_allocate = affray_board_size_allocate;
  widget_class->unmap = affray_board_unmap;
  widget_class->focus = affray_board_move_focus;
  widget_class->grab_focus = affray_board_focus_turn;

  gtk_widget_class_set_css_name (widget_class, "board");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
  affray_board_class_add_menu_actions (widget_class);
}

static void
affray_board_init (AffrayBoard *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  AdwStyleManager *style = adw_style_manager_get_default ();

  self->held = AFFRAY_NO_FIGURE;
  self->ground = affray_sprite_new (widget, AFFRAY_LAYER_GROUND, (AffrayPoint){});
  self->plates = g_ptr_array_new ();

  gtk_widget_set_overflow (widget, GTK_OVERFLOW_HIDDEN);
  gtk_widget_set_hexpand (widget, true);
  gtk_widget_set_vexpand (widget, true);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, _ ("Board"),
                                  -1);

  g_signal_connect_object (style, "notify::dark", G_CALLBACK (finish_animations), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (style, "notify::high-contrast", G_CALLBACK (finish_animations), self,
                           G_CONNECT_SWAPPED);
  affray_board_init_overlays (self);
  affray_board_init_input (self);
  affray_board_init_selection (self);
}

GtkWidget *
affray_board_new (AffraySession *session, AffrayRole role)
{
  AffrayBoard *self;

  g_return_val_if_fail (AFFRAY_IS_SESSION (session), nullptr);

  self = g_object_new (AFFRAY_TYPE_BOARD, nullptr);
  self->session = g_object_ref (session);
  self->role = role;

  g_signal_connect_swapped (session, "state-changed", G_CALLBACK (on_state_changed), self);
  g_signal_connect_swapped (session, "presentation-changed", G_CALLBACK (on_presentation_changed),
                            self);
  g_signal_connect_swapped (session, "animations-finished", G_CALLBACK (finish_animations), self);
  g_signal_connect_swapped (session, "changed", G_CALLBACK (affray_board_update_overlays), self);
  g_signal_connect_swapped (session, "drop-target-changed", G_CALLBACK (affray_board_update_marks),
                            self);
  g_signal_connect_swapped (session, "grab-moved", G_CALLBACK (affray_board_update_drags), self);
  affray_board_bind_battle (self);
  affray_board_init_help (self);

  return GTK_WIDGET (self);
}

void
affray_board_set_seating (AffrayBoard *self, AffraySeating seating)
{
  self->seating = seating;
  on_state_changed (self, &(AffrayAnimationRequest){});
}

void
affray_board_set_default_speed (double speed)
{
  g_return_if_fail (speed > 0);

  default_speed = speed;
}
