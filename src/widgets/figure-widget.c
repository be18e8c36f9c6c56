#include "config.h"

#include "widgets/board-private.h"

#include "model/messages-wounds.h"
#include "model/messages.h"
#include "scene/hint.h"

#include <glib/gi18n.h>
#include <math.h>

constexpr double DIMMED_OPACITY = 0.35;
constexpr double PLACEHOLDER_OPACITY = 0.25;
/* The scale from which a figure appears, and to which it disappears. */
constexpr double HIDDEN_SCALE = 0.6;
constexpr guint DOCK_DURATION_MS = 90;

struct _AffrayFigureWidget
{
  AffrayBoardButton parent_instance;

  AffrayFigure *figure;
  char *file_id;

  AffrayScene *scene;                       /* (nullable) */
  const AffrayFigureAppearance *appearance; /* (nullable): in @scene */
  const AffrayPalette *palette;
  AffrayPoint position; /* where it stands, or is going to */

  AffrayRing ring;
  bool omit_turn_ring;
  bool has_focus_ring;
  bool is_selected;
  AffrayHint hint;
  AffrayFigureId anchor;

  AffraySprite *label;
  AffraySprite *hint_sprite; /* (nullable) */
  AffraySprite *placeholder; /* (nullable): exists during a drag */
};

G_DEFINE_FINAL_TYPE (AffrayFigureWidget, affray_figure_widget, AFFRAY_TYPE_BOARD_BUTTON)

static AffrayBoard *
get_board (AffrayFigureWidget *self)
{
  return AFFRAY_BOARD (gtk_widget_get_parent (GTK_WIDGET (self)));
}

static void
paint_token (gconstpointer data, cairo_t *cr, const AffrayPalette *palette)
{
  const AffrayFigureWidget *self = data;

  if (self->is_selected)
    affray_paint_selection (cr, palette, self->appearance);
  affray_paint_token (cr, palette, self->appearance);
  if (self->ring != AFFRAY_RING_NONE)
    affray_paint_ring (cr, palette, self->appearance, self->ring);
  else if (self->appearance->has_turn && !self->omit_turn_ring)
    affray_paint_ring (cr, palette, self->appearance, AFFRAY_RING_TURN);
  if (self->has_focus_ring)
    affray_paint_ring (cr, palette, self->appearance, AFFRAY_RING_FOCUS);
  affray_paint_badges (cr, palette, self->appearance);
}

static void
paint_label (gconstpointer data, cairo_t *cr, const AffrayPalette *palette)
{
  const AffrayFigureWidget *self = data;

  affray_paint_label (cr, palette, self->appearance);
}

static void
paint_placeholder (gconstpointer data, cairo_t *cr, const AffrayPalette *palette)
{
  const AffrayFigureWidget *self = data;

  cairo_push_group (cr);
  affray_paint_token (cr, palette, self->appearance);
  cairo_pop_group_to_source (cr);
  cairo_paint_with_alpha (cr, PLACEHOLDER_OPACITY);
  affray_paint_ring (cr, palette, self->appearance, AFFRAY_RING_HOME);
}

static void
set_content (AffrayFigureWidget *self, AffraySprite *sprite, AffrayRect bounds,
             AffrayPaintFunc paint)
{
  affray_sprite_set_content (sprite, (AffraySpriteContent){ bounds, self->palette, paint, self });
}

static void
repaint_token (AffrayFigureWidget *self)
{
  AffrayRect touch_area = affray_rect_around ((AffrayPoint){}, AFFRAY_MIN_TARGET_SIZE / 2);

  if (self->appearance != nullptr)
    set_content (self, AFFRAY_SPRITE (self),
                 affray_rect_union (affray_get_ring_bounds (self->appearance), touch_area),
                 paint_token);
}

static void
clear_sprite (AffraySprite **sprite)
{
  if (*sprite != nullptr)
    gtk_widget_unparent (GTK_WIDGET (g_steal_pointer (sprite)));
}

static void
update_accessible_text (AffrayFigureWidget *self)
{
  AffraySession *session = get_board (self)->session;
  AffrayFigureId id = affray_figure_get_id (self->figure);
  /* A lesson's interim is shown in place of the battle's state, but may predate the figure. */
  const AffrayBattleState *state =
      (guint) id < affray_session_get_state (session)->figure_table->len
          ? affray_session_get_state (session)
          : affray_battle_get_state (affray_session_get_battle (session));
  g_autofree char *description = affray_session_get_mode (session) == AFFRAY_SESSION_MODE_ARRANGE
                                     ? affray_describe_location (state, id)
                                     : affray_describe_figure_state (state, id);
  g_autofree char *condition = affray_describe_status (
      affray_figure_get_data (self->figure),
      affray_battle_get_health_displays (affray_session_get_battle (session)),
      affray_board_get_audience (get_board (self)) == AFFRAY_AUDIENCE_GAME_MASTER);
  /* Not every screen reader speaks the selected state of a button. */
  g_autofree char *text = self->is_selected
                              ? g_strjoin (" ", _ ("Selected."), description, condition, nullptr)
                              : g_strjoin (" ", description, condition, nullptr);

  affray_board_button_set_text (AFFRAY_BOARD_BUTTON (self),
                                affray_battle_state_get_name (state, id), text);
}

static void
release_figure (AffrayFigureWidget *self)
{
  if (self->figure != nullptr)
    g_signal_handlers_disconnect_by_data (self->figure, self);
  g_clear_object (&self->figure);
}

/* The token is round, and its bounds include its rings and badges. */
static gboolean
affray_figure_widget_contains (GtkWidget *widget, double x, double y)
{
  AffrayFigureWidget *self = AFFRAY_FIGURE_WIDGET (widget);

  return self->appearance != nullptr &&
         hypot (x - gtk_widget_get_width (widget) / 2.0,
                y - gtk_widget_get_height (widget) / 2.0) <=
             MAX (1.1 * self->appearance->radius, AFFRAY_MIN_TARGET_SIZE / 2);
}

static void
update_focus_ring (AffrayFigureWidget *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  bool has_focus_ring = gtk_widget_is_focus (widget) && get_board (self)->focus_visible;

  if (self->has_focus_ring == has_focus_ring)
    return;

  self->has_focus_ring = has_focus_ring;
  repaint_token (self);
}

/* The window's focus may keep the widget alive after the board has destroyed its other children. */
static void
on_parent_changed (AffrayFigureWidget *self)
{
  if (gtk_widget_get_parent (GTK_WIDGET (self)) != nullptr)
    return;

  release_figure (self);
  clear_sprite (&self->label);
  clear_sprite (&self->hint_sprite);
  clear_sprite (&self->placeholder);
}

static void
affray_figure_widget_dispose (GObject *object)
{
  AffrayFigureWidget *self = AFFRAY_FIGURE_WIDGET (object);

  g_clear_pointer (&self->scene, affray_scene_unref);
  g_clear_pointer (&self->file_id, g_free);

  G_OBJECT_CLASS (affray_figure_widget_parent_class)->dispose (object);
}

static void
affray_figure_widget_class_init (AffrayFigureWidgetClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = affray_figure_widget_dispose;
  GTK_WIDGET_CLASS (klass)->contains = affray_figure_widget_contains;
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_BUTTON);
}

static void
affray_figure_widget_init (AffrayFigureWidget *self)
{
  GtkEventController *focus = gtk_event_controller_focus_new ();

  g_signal_connect_swapped (focus, "notify::is-focus", G_CALLBACK (update_focus_ring), self);
  gtk_widget_add_controller (GTK_WIDGET (self), focus);
  g_signal_connect (self, "notify::parent", G_CALLBACK (on_parent_changed), nullptr);
}

AffrayFigureWidget *
affray_figure_widget_new (GtkWidget *board)
{
  AffrayFigureWidget *self = g_object_new (AFFRAY_TYPE_FIGURE_WIDGET, nullptr);

  self->label = affray_sprite_new (board, AFFRAY_LAYER_LABELS, (AffrayPoint){});
  affray_sprite_stack (AFFRAY_SPRITE (self), board, AFFRAY_LAYER_TOKENS, AFFRAY_MAX_FIGURES);

  return self;
}

void
affray_figure_widget_remove (AffrayFigureWidget *self, guint duration)
{
  AffrayTransform hidden = { affray_sprite_get_transform (AFFRAY_SPRITE (self)).position,
                             HIDDEN_SCALE, 0 };

  release_figure (self);
  clear_sprite (&self->hint_sprite);
  clear_sprite (&self->placeholder);
  affray_sprite_animate (self->label, hidden, (AffrayPoint){}, duration);

  gtk_widget_set_sensitive (GTK_WIDGET (self), false);
  gtk_accessible_update_state (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_STATE_HIDDEN, true, -1);
  affray_sprite_remove (AFFRAY_SPRITE (self), hidden, duration);
}

const char *
affray_figure_widget_get_file_id (AffrayFigureWidget *self)
{
  return self->file_id;
}

static void
set_layer (AffrayFigureWidget *self, AffrayLayer layer)
{
  affray_sprite_stack (AFFRAY_SPRITE (self), GTK_WIDGET (get_board (self)), layer,
                       affray_figure_get_id (self->figure));
}

void
affray_figure_widget_set_figure (AffrayFigureWidget *self, AffrayFigure *figure)
{
  if (self->figure != figure)
    {
      release_figure (self);
      self->figure = g_object_ref (figure);
      g_signal_connect_swapped (figure, "changed", G_CALLBACK (update_accessible_text), self);
      set_layer (self, AFFRAY_LAYER_TOKENS);
    }

  g_free (self->file_id);
  self->file_id = g_strdup (affray_figure_get_data (figure)->id);
  affray_board_button_set_target (AFFRAY_BOARD_BUTTON (self),
                                  (AffrayDropTarget){ .target = affray_figure_get_id (figure) });
  update_accessible_text (self);
}

static void
animate_sprite (AffraySprite *sprite, AffrayTransform start, AffrayTransform target,
                AffrayPoint arc, guint duration)
{
  affray_sprite_animate (sprite, start, (AffrayPoint){}, 0);
  affray_sprite_animate (sprite, target, arc, duration);
}

void
affray_figure_widget_show (AffrayFigureWidget *self, AffrayScene *scene, AffrayPoint position,
                           AffrayPoint arc, guint duration)
{
  g_autoptr (AffrayScene) old_scene = self->scene;
  const AffrayFigureAppearance *old = self->appearance;
  const AffrayPalette *palette = affray_board_get_palette (get_board (self));
  AffrayTransform token = affray_sprite_get_transform (AFFRAY_SPRITE (self));
  AffrayTransform label = affray_sprite_get_transform (self->label);

  self->scene = affray_scene_ref (scene);
  self->appearance = &scene->figures[affray_figure_get_id (self->figure)].appearance;
  self->position = position;

  if (old == nullptr || self->palette != palette ||
      !affray_figure_appearance_equal (old, self->appearance))
    {
      self->palette = palette;
      repaint_token (self);
      set_content (self, self->label, affray_get_label_bounds (self->appearance), paint_label);
    }

  if (old == nullptr)
    token = label = (AffrayTransform){ position, HIDDEN_SCALE, 0 };
  else
    token.scale *= old->radius / self->appearance->radius;

  animate_sprite (self->label, label, affray_transform_at (position), arc, duration);

  if (self->placeholder != nullptr)
    {
      set_content (self, self->placeholder, affray_get_ring_bounds (self->appearance),
                   paint_placeholder);
      affray_sprite_animate (self->placeholder, affray_transform_at (position), arc, duration);
    }
  else
    {
      animate_sprite (AFFRAY_SPRITE (self), token, affray_transform_at (position), arc, duration);
    }
}

static void
set_hint (AffrayFigureWidget *self, AffrayFigureMarks marks)
{
  AffrayHint hint = affray_hint_make (self->appearance, marks.hint, marks.hint_is_secondary);

  if (self->hint_sprite == nullptr && marks.hint == nullptr)
    return;

  /* It is kept while it is empty, since GTK's cost to add a child grows with their number. */
  if (self->hint_sprite == nullptr)
    self->hint_sprite =
        affray_sprite_new (GTK_WIDGET (get_board (self)), AFFRAY_LAYER_HINTS, self->position);

  affray_sprite_set_alpha (self->hint_sprite, marks.hint != nullptr);
  if (marks.hint == nullptr)
    return;

  affray_sprite_follow_point (self->hint_sprite, self->position);
  if (affray_sprite_get_content (self->hint_sprite)->palette == self->palette &&
      affray_hint_equal (&hint, &self->hint))
    return;

  self->hint = hint;
  affray_sprite_set_content (
      self->hint_sprite, (AffraySpriteContent){ affray_hint_get_bounds (&hint), self->palette,
                                                (AffrayPaintFunc) affray_hint_paint, &self->hint });
}

void
affray_figure_widget_set_marks (AffrayFigureWidget *self, AffrayFigureMarks marks)
{
  if (self->appearance == nullptr)
    return;

  if (self->is_selected != marks.is_selected)
    {
      self->is_selected = marks.is_selected;
      gtk_accessible_update_state (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_STATE_SELECTED,
                                   marks.is_selected, -1);
      update_accessible_text (self);
      repaint_token (self);
    }

  if (self->ring != marks.ring || self->omit_turn_ring != marks.omit_turn_ring)
    {
      self->omit_turn_ring = marks.omit_turn_ring;
      self->ring = marks.ring;
      repaint_token (self);
    }

  update_focus_ring (self);
  set_hint (self, marks);
  affray_sprite_set_alpha (AFFRAY_SPRITE (self), marks.is_dimmed ? DIMMED_OPACITY : 1);
  affray_sprite_set_alpha (self->label, marks.is_dimmed ? DIMMED_OPACITY : 1);
}

void
affray_figure_widget_drag (AffrayFigureWidget *self, AffrayPoint position, AffrayFigureId anchor)
{
  if (self->appearance == nullptr)
    return;

  if (self->placeholder == nullptr)
    {
      self->placeholder =
          affray_sprite_new (GTK_WIDGET (get_board (self)), AFFRAY_LAYER_LABELS, self->position);
      set_content (self, self->placeholder, affray_get_ring_bounds (self->appearance),
                   paint_placeholder);
      set_layer (self, AFFRAY_LAYER_GRABBED);
      affray_sprite_animate (AFFRAY_SPRITE (self), affray_transform_at (position), (AffrayPoint){},
                             0);
    }
  else if (self->anchor != anchor)
    {
      affray_sprite_animate (AFFRAY_SPRITE (self), affray_transform_at (position), (AffrayPoint){},
                             DOCK_DURATION_MS);
    }
  else
    {
      affray_sprite_follow_point (AFFRAY_SPRITE (self), position);
    }

  self->anchor = anchor;
}

void
affray_figure_widget_end_drag (AffrayFigureWidget *self, guint duration)
{
  if (self->placeholder == nullptr)
    return;

  clear_sprite (&self->placeholder);
  set_layer (self, AFFRAY_LAYER_TOKENS);
  affray_sprite_animate (AFFRAY_SPRITE (self), affray_transform_at (self->position),
                         (AffrayPoint){}, duration);
}
