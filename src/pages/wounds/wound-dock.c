#include "config.h"

#include "pages/wounds/wound-dock.h"

#include "model/effect-commands.h"
#include "pages/wounds/blow-panel.h"
#include "pages/wounds/condition-panel.h"
#include "session/condition-entry.h"
#include "session/selection.h"
#include "session/session-moves.h"
#include "widgets/board-view.h"
#include "widgets/children.h"
#include "widgets/widget-utils.h"

struct _AffrayWoundDock
{
  GtkWidget parent_instance;

  AffrayBlow *blow;
  GtkWidget *scope;            /* (not owned) */
  AffrayBlowPanel *blow_panel; /* (nullable) */
  GtkWidget *condition_panel;  /* (nullable) */
  GSimpleActionGroup *actions;
  bool is_requested; /* whether the blow panel was requested for the current selection */
};

G_DEFINE_FINAL_TYPE (AffrayWoundDock, affray_wound_dock, GTK_TYPE_WIDGET)

static AffraySession *
get_session (AffrayWoundDock *self)
{
  return affray_blow_get_session (self->blow);
}

static void
release_focus (AffrayWoundDock *self)
{
  if (gtk_widget_get_focus_child (GTK_WIDGET (self)) != nullptr)
    gtk_widget_grab_focus (self->scope);
}

static bool
has_selection (AffrayWoundDock *self)
{
  return affray_session_get_selection (get_session (self), affray_blow_get_role (self->blow))->len >
         0;
}

static bool
has_blow (AffrayWoundDock *self)
{
  return affray_blow_is_ready (self->blow) && self->condition_panel == nullptr;
}

/* Below the board, a selection does not open the panel, which would move the figures between two
 * clicks. */
static bool
shows_blow (AffrayWoundDock *self)
{
  return has_blow (self) && (self->is_requested || !has_selection (self) ||
                             !AFFRAY_IS_BOARD_VIEW (gtk_widget_get_parent (GTK_WIDGET (self))));
}

static void
update_panels (AffrayWoundDock *self)
{
  self->is_requested &= has_selection (self);

  bool is_visible = shows_blow (self) || self->condition_panel != nullptr;

  if (shows_blow (self) && self->blow_panel == nullptr)
    {
      self->blow_panel = affray_blow_panel_new (self->blow);
      g_signal_connect_swapped (self->blow_panel, "finished", G_CALLBACK (release_focus), self);
      gtk_widget_set_parent (GTK_WIDGET (self->blow_panel), GTK_WIDGET (self));
    }

  if (!is_visible)
    release_focus (self);
  if (self->blow_panel != nullptr)
    gtk_widget_set_visible (GTK_WIDGET (self->blow_panel), shows_blow (self));
  gtk_widget_set_visible (GTK_WIDGET (self), is_visible);
}

static void
close_condition_panel (AffrayWoundDock *self)
{
  if (self->condition_panel == nullptr)
    return;

  release_focus (self);
  g_clear_pointer (&self->condition_panel, gtk_widget_unparent);
  update_panels (self);
}

static void
request_blow (AffrayWoundDock *self, AffrayFigureId figure)
{
  self->is_requested = true;
  affray_blow_request (self->blow, figure);
  update_panels (self);
}

static bool
open_blow_panel (AffrayWoundDock *self, AffrayFigureId figure)
{
  close_condition_panel (self);
  request_blow (self, figure);
  if (shows_blow (self))
    affray_blow_panel_type_text (self->blow_panel, "");

  return shows_blow (self);
}

static bool
open_condition_panel (AffrayWoundDock *self, AffrayFigureId figure)
{
  AffrayFigureList figures;

  affray_blow_list_condition_figures (self->blow, figure, &figures);
  if (figures.len == 0)
    return false;

  close_condition_panel (self);
  self->condition_panel =
      affray_condition_panel_new (get_session (self), affray_blow_get_role (self->blow), &figures);
  g_signal_connect_swapped (self->condition_panel, "finished", G_CALLBACK (close_condition_panel),
                            self);
  gtk_widget_set_parent (self->condition_panel, GTK_WIDGET (self));
  update_panels (self);

  return gtk_widget_grab_focus (self->condition_panel);
}

static void
activate_blow (GSimpleAction *, GVariant *figure, gpointer self)
{
  open_blow_panel (self, (AffrayFigureId) g_variant_get_int32 (figure));
}

static void
activate_conditions (GSimpleAction *, GVariant *figure, gpointer self)
{
  open_condition_panel (self, (AffrayFigureId) g_variant_get_int32 (figure));
}

static void
activate_hurt (GSimpleAction *, GVariant *parameter, gpointer data)
{
  AffrayWoundDock *self = data;
  const char *amount;
  int figure;

  g_variant_get (parameter, "(i&s)", &figure, &amount);
  request_blow (self, (AffrayFigureId) figure);
  affray_blow_set_amount (self->blow, amount);
  affray_blow_apply (self->blow);
}

static void
activate_locate (GSimpleAction *, GVariant *parameter, gpointer data)
{
  AffrayWoundDock *self = data;
  int figure, location;

  g_variant_get (parameter, "(ii)", &figure, &location);
  if (open_blow_panel (self, (AffrayFigureId) figure))
    affray_blow_set_location (self->blow, location);
}

static void
activate_enter_roll (GSimpleAction *, GVariant *parameter, gpointer data)
{
  AffrayWoundDock *self = data;
  int figure, total;

  g_variant_get (parameter, "(ii)", &figure, &total);
  if (affray_blow_choose_actor (self->blow, (AffrayFigureId) figure) &&
      open_blow_panel (self, AFFRAY_NO_FIGURE))
    {
      const AffrayStrike *strike = affray_blow_get_strike (self->blow);
      g_autofree char *text =
          g_strdup_printf (strike != nullptr && strike->is_aid ? "+%d" : "%d", total);

      affray_blow_set_amount (self->blow, text);
      affray_blow_panel_type_text (self->blow_panel, "");
    }
}

static void
activate_show_roll (GSimpleAction *, GVariant *parameter, gpointer data)
{
  const char *result;
  int figure;

  g_variant_get (parameter, "(i&s)", &figure, &result);
  affray_session_show_roll (get_session (data), (AffrayFigureId) figure, result);
}

static void
activate_remove_condition (GSimpleAction *, GVariant *parameter, gpointer data)
{
  AffrayWoundDock *self = data;
  g_autoptr (GError) error = nullptr;
  const char *name;
  int figure;

  g_variant_get (parameter, "(i&s)", &figure, &name);
  if (!affray_session_remove_condition (get_session (self), affray_blow_get_role (self->blow),
                                        &(AffrayFigureList){ 1, { (AffrayFigureId) figure } }, name,
                                        &error))
    affray_session_set_secret_error (get_session (self), error->message);
}

static void
activate_set_counter (GSimpleAction *, GVariant *parameter, gpointer data)
{
  g_autoptr (GError) error = nullptr;
  const char *name;
  int figure, value;

  g_variant_get (parameter, "(i&si)", &figure, &name, &value);
  if (!affray_battle_set_counter (affray_session_get_battle (get_session (data)),
                                  (AffrayFigureId) figure, name, value, &error))
    affray_session_set_secret_error (get_session (data), error->message);
}

static const GActionEntry action_entries[] = {
  { "blow", activate_blow, "i" },
  { "conditions", activate_conditions, "i" },
  { "enter-roll", activate_enter_roll, "(ii)" },
  { "hurt", activate_hurt, "(is)" },
  { "locate", activate_locate, "(ii)" },
  { "remove-condition", activate_remove_condition, "(is)" },
  { "set-counter", activate_set_counter, "(isi)" },
  { "show-roll", activate_show_roll, "(is)" },
};

static void
on_moved (AffrayWoundDock *self, const AffrayStateChange *change)
{
  bool is_available = affray_blow_is_available (self->blow);

  if (change->transition == nullptr ||
      change->transition->move_record->move.kind != AFFRAY_MOVE_CONDITION || !is_available)
    close_condition_panel (self);

  for (gsize i = 0; i < G_N_ELEMENTS (action_entries); i++)
    affray_action_set_enabled (G_ACTION_MAP (self->actions), action_entries[i].name, is_available);
}

static bool
starts_amount (gunichar character)
{
  return character != 0 && g_utf8_strchr ("0123456789+-−dD", -1, character) != nullptr;
}

static bool
has_own_grab (AffrayWoundDock *self)
{
  for (guint i = 0; i < affray_session_get_grab_count (get_session (self)); i++)
    if (affray_session_get_grab (get_session (self), i)->role == affray_blow_get_role (self->blow))
      return true;

  return false;
}

/* While a figure is grabbed, and once a strike is resolved, the next input is a move, so 1, 2 and 3
 * set its attack type. No other key starts an amount then, or "15" would enter 5. */
static bool
expects_amount (AffrayWoundDock *self)
{
  bool is_resolved = affray_blow_count_strikes (self->blow, nullptr) > 0 &&
                     affray_blow_get_strike (self->blow)->is_resolved;

  return has_blow (self) && (!affray_session_expects_choice (get_session (self)) ||
                             (!is_resolved && !has_own_grab (self)));
}

static gboolean
on_key_pressed (AffrayWoundDock *self, guint keyval, guint, GdkModifierType modifiers)
{
  GtkWidget *focus = gtk_root_get_focus (gtk_widget_get_root (self->scope));
  gunichar character = gdk_keyval_to_unicode (keyval);
  char text[8] = {};

  if ((modifiers & (GDK_CONTROL_MASK | GDK_ALT_MASK | GDK_SUPER_MASK)) != 0 ||
      (focus != nullptr && gtk_widget_get_native (focus) != gtk_widget_get_native (self->scope)))
    return false;

  /* Neither key has a meaning in the entry, and the board has none for them. */
  if ((keyval == GDK_KEY_Page_Up || keyval == GDK_KEY_Page_Down) && shows_blow (self) &&
      affray_blow_count_strikes (self->blow, nullptr) > 1 &&
      (focus == nullptr || gtk_widget_get_ancestor (focus, GTK_TYPE_LIST_VIEW) == nullptr))
    {
      affray_blow_step_strike (self->blow, keyval == GDK_KEY_Page_Up ? -1 : 1);
      return true;
    }

  if (GTK_IS_EDITABLE (focus))
    return false;

  if (starts_amount (character) && expects_amount (self))
    {
      self->is_requested = true;
      update_panels (self);
      g_unichar_to_utf8 (character, text);
      affray_blow_panel_type_text (self->blow_panel, text);
      return true;
    }

  switch (gdk_keyval_to_lower (keyval))
    {
    case GDK_KEY_b:
      return open_blow_panel (self, AFFRAY_NO_FIGURE);
    case GDK_KEY_c:
      return open_condition_panel (self, AFFRAY_NO_FIGURE);
    case GDK_KEY_f:
      return shows_blow (self) && affray_blow_accept_offer (self->blow, AFFRAY_BLOW_OFFER_FALL);
    case GDK_KEY_m:
      return shows_blow (self) && affray_blow_apply_miss (self->blow);
    default:
      return false;
    }
}

/* Returns: (transfer none) (nullable) */
static GtkWidget *
get_current_panel (GtkWidget *widget)
{
  AffrayWoundDock *self = AFFRAY_WOUND_DOCK (widget);

  return self->condition_panel != nullptr ? self->condition_panel : GTK_WIDGET (self->blow_panel);
}

static GtkSizeRequestMode
affray_wound_dock_get_request_mode (GtkWidget *)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

/* A panel's natural width has all its columns in one row, and would widen the sidebar. */
static void
affray_wound_dock_measure (GtkWidget *widget, GtkOrientation orientation, int for_size,
                           int *minimum, int *natural, int *, int *)
{
  if (get_current_panel (widget) != nullptr)
    gtk_widget_measure (get_current_panel (widget), orientation, for_size, minimum, nullptr,
                        nullptr, nullptr);

  *natural = *minimum;
}

static void
affray_wound_dock_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  if (get_current_panel (widget) != nullptr)
    gtk_widget_allocate (get_current_panel (widget), width, height, baseline, nullptr);
}

static void
affray_wound_dock_root (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (affray_wound_dock_parent_class)->root (widget);
  update_panels (AFFRAY_WOUND_DOCK (widget));
}

static void
affray_wound_dock_dispose (GObject *object)
{
  affray_widget_unparent_children (GTK_WIDGET (object));
  g_clear_object (&AFFRAY_WOUND_DOCK (object)->blow);
  g_clear_object (&AFFRAY_WOUND_DOCK (object)->actions);

  G_OBJECT_CLASS (affray_wound_dock_parent_class)->dispose (object);
}

static void
affray_wound_dock_class_init (AffrayWoundDockClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = affray_wound_dock_dispose;
  widget_class->root = affray_wound_dock_root;
  widget_class->get_request_mode = affray_wound_dock_get_request_mode;
  widget_class->measure = affray_wound_dock_measure;
  widget_class->size_allocate = affray_wound_dock_size_allocate;

  gtk_widget_class_set_css_name (widget_class, "wounddock");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
affray_wound_dock_init (AffrayWoundDock *self)
{
  gtk_widget_set_hexpand (GTK_WIDGET (self), false);
  self->actions = g_simple_action_group_new ();
  g_action_map_add_action_entries (G_ACTION_MAP (self->actions), action_entries,
                                   G_N_ELEMENTS (action_entries), self);
}

GtkWidget *
affray_wound_dock_new (AffraySession *session, AffrayRole role, GtkWidget *scope)
{
  AffrayWoundDock *self = g_object_new (AFFRAY_TYPE_WOUND_DOCK, nullptr);
  GtkEventController *keys = gtk_event_controller_key_new ();

  self->blow = affray_blow_new (session, role, g_rand_new ());
  self->scope = scope;
  gtk_widget_insert_action_group (scope, "wounds", G_ACTION_GROUP (self->actions));

  /* In the capture phase, digits reach the blow before the shortcuts for the attack types. */
  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  g_signal_connect_object (keys, "key-pressed", G_CALLBACK (on_key_pressed), self,
                           G_CONNECT_SWAPPED);
  gtk_widget_add_controller (scope, keys);

  g_signal_connect_object (session, "moved", G_CALLBACK (on_moved), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->blow, "changed", G_CALLBACK (update_panels), self,
                           G_CONNECT_SWAPPED);
  on_moved (self, &(AffrayStateChange){});
  update_panels (self);

  return GTK_WIDGET (self);
}

AffrayBlow *
affray_wound_dock_get_blow (AffrayWoundDock *self)
{
  return self->blow;
}
