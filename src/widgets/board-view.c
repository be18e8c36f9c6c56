#include "widgets/board-view.h"

#include "widgets/bars.h"
#include "widgets/children.h"
#include "widgets/triggers.h"
#include "widgets/turn-track.h"

#include <math.h>

/* The bars are not scaled between NARROW_WIDTH and the reference size. Outside that range they
 * scale with the view. */
constexpr double REFERENCE_WIDTH = 1180.0;
constexpr double REFERENCE_HEIGHT = 760.0;
constexpr double NARROW_WIDTH = 440.0;
constexpr int MIN_WIDTH = 300;
/* The choice bar is scaled down by at most this factor to avoid wrapping. */
constexpr double MIN_UNWRAPPED_ZOOM = 0.8;
/* A sidebar collapses if the view would get less than this width. */
constexpr int NATURAL_WIDTH = 620;

struct _AffrayBoardView
{
  GtkWidget parent_instance;

  AffraySession *session;
  AffrayRole role;
  GtkWidget *far_caption, *far_track; /* (nullable): rotated by 180°, in flat mode */
  GtkWidget *status_bar;
  GtkWidget *board;
  GtkWidget *choice_bar;
  const AffrayRuleSet *rule_set; /* that @choice_bar was created for */
  GtkWidget *caption;
};

G_DEFINE_FINAL_TYPE (AffrayBoardView, affray_board_view, GTK_TYPE_WIDGET)

static int
get_min_size (GtkWidget *child, GtkOrientation orientation, int for_size)
{
  int size;

  gtk_widget_measure (child, orientation, for_size, &size, nullptr, nullptr, nullptr);

  return size;
}

/* A bar is allocated unscaled and then transformed, so that its text, icons and padding scale
 * together. A bar whose minimum width exceeds @width is scaled down. */
static double
get_zoom (AffrayBoardView *self, GtkWidget *bar, int width, int height)
{
  int min_width, natural_width;
  double zoom =
      width < NARROW_WIDTH
          ? width / NARROW_WIDTH
          : MAX (1, floor (8 * MIN (width / REFERENCE_WIDTH, height / REFERENCE_HEIGHT)) / 8);

  gtk_widget_measure (bar, GTK_ORIENTATION_HORIZONTAL, -1, &min_width, &natural_width, nullptr,
                      nullptr);
  if (bar == self->choice_bar && width >= MIN_UNWRAPPED_ZOOM * natural_width)
    min_width = natural_width;

  return MIN (zoom, (double) width / MAX (min_width, 1));
}

static int
get_bar_height (AffrayBoardView *self, GtkWidget *bar, int width, int height)
{
  double zoom = get_zoom (self, bar, width, height);

  return (int) (zoom * get_min_size (bar, GTK_ORIENTATION_VERTICAL, (int) ceil (width / zoom)));
}

static int
get_bars_height (AffrayBoardView *self, int width, int height)
{
  int total = 0;

  for (GtkWidget *child = gtk_widget_get_first_child (GTK_WIDGET (self)); child != nullptr;
       child = gtk_widget_get_next_sibling (child))
    if (child != self->board && gtk_widget_should_layout (child))
      total += get_bar_height (self, child, width, height);

  return total;
}

/* @area: the bounds of the bar after scaling */
static void
allocate_bar (GtkWidget *bar, GtkAllocation area, double zoom, bool upside_down)
{
  int width = (int) ceil (area.width / zoom);
  GskTransform *transform = gsk_transform_translate (
      nullptr, upside_down ? &GRAPHENE_POINT_INIT (area.width, area.y + area.height)
                           : &GRAPHENE_POINT_INIT (0, area.y));

  transform = gsk_transform_rotate (transform, upside_down ? 180 : 0);
  gtk_widget_allocate (bar, width, get_min_size (bar, GTK_ORIENTATION_VERTICAL, width), -1,
                       gsk_transform_scale (transform, zoom, zoom));
}

static void
affray_board_view_size_allocate (GtkWidget *widget, int width, int height, int)
{
  AffrayBoardView *self = AFFRAY_BOARD_VIEW (widget);
  GtkAllocation area = { .width = width };

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != nullptr;
       child = gtk_widget_get_next_sibling (child), area.y += area.height)
    if (child == self->board)
      {
        area.height = MAX (height - get_bars_height (self, width, height),
                           get_min_size (child, GTK_ORIENTATION_VERTICAL, -1));
        gtk_widget_size_allocate (child, &area, -1);
      }
    else if (!gtk_widget_should_layout (child))
      {
        area.height = 0;
      }
    else
      {
        area.height = get_bar_height (self, child, width, height);
        allocate_bar (child, area, get_zoom (self, child, width, height),
                      child == self->far_caption || child == self->far_track);
      }
}

static void
affray_board_view_measure (GtkWidget *widget, GtkOrientation orientation, int, int *minimum,
                           int *natural, int *, int *)
{
  AffrayBoardView *self = AFFRAY_BOARD_VIEW (widget);

  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    {
      *minimum = MIN_WIDTH;
      *natural = NATURAL_WIDTH;
    }
  else
    {
      *minimum = *natural = get_bars_height (self, (int) REFERENCE_WIDTH, 0) +
                            get_min_size (self->board, orientation, -1);
    }
}

static gboolean
affray_board_view_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (AFFRAY_BOARD_VIEW (widget)->board);
}

/* The bar's controls depend on the rule set, which changes if the session's battle is replaced. */
static void
update_choice_bar (AffrayBoardView *self)
{
  const AffrayRuleSet *rule_set =
      affray_position_get_rule_set (affray_session_get_position (self->session));

  if (rule_set == self->rule_set)
    return;

  self->rule_set = rule_set;
  g_clear_pointer (&self->choice_bar, gtk_widget_unparent);
  self->choice_bar = GTK_WIDGET (affray_choice_bar_new (self->session, self->role));
  gtk_widget_insert_after (self->choice_bar, GTK_WIDGET (self), self->board);
}

static void
affray_board_view_dispose (GObject *object)
{
  AffrayBoardView *self = AFFRAY_BOARD_VIEW (object);

  affray_widget_unparent_children (GTK_WIDGET (self));
  g_clear_object (&self->session);

  G_OBJECT_CLASS (affray_board_view_parent_class)->dispose (object);
}

static void
affray_board_view_class_init (AffrayBoardViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = affray_board_view_dispose;
  widget_class->measure = affray_board_view_measure;
  widget_class->size_allocate = affray_board_view_size_allocate;
  widget_class->grab_focus = affray_board_view_grab_focus;

  gtk_widget_class_set_css_name (widget_class, "boardview");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

/* P and N both activate "session.advance", so each checks that its own kind of move is due. */
static gboolean
activate_advance (GtkWidget *widget, GVariant *arguments, gpointer)
{
  AffraySession *session = AFFRAY_BOARD_VIEW (widget)->session;

  return (int) affray_session_get_advance_move (session).kind == g_variant_get_int32 (arguments) &&
         gtk_widget_activate_action (widget, "session.advance", nullptr);
}

static void
add_key_with_argument (GtkEventController *keys, const char *trigger, GtkShortcutAction *action,
                       int argument)
{
  gtk_shortcut_set_arguments (affray_keys_add (keys, trigger, action),
                              g_variant_new_int32 (argument));
}

static void
affray_board_view_init (AffrayBoardView *self)
{
  GtkEventController *keys = gtk_shortcut_controller_new ();
  cairo_font_options_t *font_options = cairo_font_options_create ();

  /* The shortcuts work wherever the focus is, except in a text field. */
  gtk_shortcut_controller_set_scope (GTK_SHORTCUT_CONTROLLER (keys), GTK_SHORTCUT_SCOPE_MANAGED);
  add_key_with_argument (keys, "p", gtk_callback_action_new (activate_advance, nullptr, nullptr),
                         AFFRAY_MOVE_PASS);
  affray_keys_add (keys, "<Shift>p", gtk_named_action_new ("session.pass-stage"));
  add_key_with_argument (keys, "n", gtk_callback_action_new (activate_advance, nullptr, nullptr),
                         AFFRAY_MOVE_RESOLVE);
  affray_keys_add (keys, "r", gtk_named_action_new ("session.repeat"));
  affray_keys_add (keys, "<Shift>r", gtk_named_action_new ("session.repeat-all"));
  affray_keys_add (keys, "u", gtk_named_action_new ("session.unaware"));
  add_key_with_argument (keys, "1", gtk_named_action_new ("session.attack-type"),
                         AFFRAY_ATTACK_TYPE_MELEE);
  add_key_with_argument (keys, "2", gtk_named_action_new ("session.attack-type"),
                         AFFRAY_ATTACK_TYPE_MISSILE);
  add_key_with_argument (keys, "3", gtk_named_action_new ("session.attack-type"),
                         AFFRAY_ATTACK_TYPE_SPELL);
  add_key_with_argument (keys, "g", gtk_named_action_new ("session.attack-type"),
                         AFFRAY_ATTACK_TYPE_AID);
  affray_keys_add (keys, "j", gtk_named_action_new ("session.other-way"));
  gtk_widget_add_controller (GTK_WIDGET (self), keys);

  /* Hinted glyphs look uneven when they are scaled. */
  cairo_font_options_set_hint_metrics (font_options, CAIRO_HINT_METRICS_OFF);
  gtk_widget_set_font_options (GTK_WIDGET (self), font_options);
  cairo_font_options_destroy (font_options);

  gtk_widget_set_overflow (GTK_WIDGET (self), GTK_OVERFLOW_HIDDEN);
  gtk_widget_set_hexpand (GTK_WIDGET (self), true);
  gtk_widget_set_vexpand (GTK_WIDGET (self), true);
}

GtkWidget *
affray_board_view_new (AffraySession *session, AffrayRole role)
{
  AffrayBoardView *self;
  GtkWidget *widget;

  g_return_val_if_fail (AFFRAY_IS_SESSION (session), nullptr);

  self = g_object_new (AFFRAY_TYPE_BOARD_VIEW, nullptr);
  widget = GTK_WIDGET (self);
  self->session = g_object_ref (session);
  self->role = role;
  self->status_bar = GTK_WIDGET (affray_status_bar_new (session));
  self->board = affray_board_new (session, role);
  self->caption = GTK_WIDGET (affray_caption_bar_new (session, role));

  gtk_widget_insert_action_group (widget, "session",
                                  G_ACTION_GROUP (affray_session_get_actions (session)));
  gtk_widget_set_parent (self->status_bar, widget);
  gtk_widget_set_parent (self->board, widget);
  gtk_widget_set_parent (self->caption, widget);
  if (role != AFFRAY_ROLE_GAME_MASTER)
    gtk_widget_add_css_class (widget, "table");

  g_signal_connect_object (session, "state-changed", G_CALLBACK (update_choice_bar), self,
                           G_CONNECT_SWAPPED);
  update_choice_bar (self);

  return widget;
}

void
affray_board_view_set_seating (AffrayBoardView *self, AffraySeating seating)
{
  affray_board_set_seating (AFFRAY_BOARD (self->board), seating);

  if (!seating.flat)
    {
      g_clear_pointer (&self->far_caption, gtk_widget_unparent);
      g_clear_pointer (&self->far_track, gtk_widget_unparent);
      gtk_widget_insert_before (self->status_bar, GTK_WIDGET (self), self->board);
    }
  else if (self->far_caption == nullptr)
    {
      self->far_caption = GTK_WIDGET (affray_far_caption_bar_new (self->session, self->role));
      self->far_track = g_object_new (AFFRAY_TYPE_BAR, "accessible-role",
                                      GTK_ACCESSIBLE_ROLE_PRESENTATION, nullptr);
      affray_bar_append (AFFRAY_BAR (self->far_track), affray_turn_track_new (self->session));

      gtk_widget_insert_before (self->far_caption, GTK_WIDGET (self), self->board);
      gtk_widget_insert_before (self->far_track, GTK_WIDGET (self), self->board);
      gtk_widget_insert_before (self->status_bar, GTK_WIDGET (self), self->caption);
    }
}

void
affray_board_view_set_why_action (AffrayBoardView *self, const char *action_name)
{
  affray_caption_bar_set_why_action (AFFRAY_CAPTION_BAR (self->caption), action_name);
}

void
affray_board_view_add_control (AffrayBoardView *self, GtkWidget *control)
{
  affray_bar_append (AFFRAY_BAR (self->status_bar), control);
}

void
affray_board_view_add_bar (AffrayBoardView *self, GtkWidget *bar)
{
  gtk_widget_insert_after (bar, GTK_WIDGET (self), self->caption);
}
