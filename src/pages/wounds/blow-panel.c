#include "config.h"

#include "pages/wounds/blow-panel.h"

#include "model/figure-status.h"
#include "model/messages.h"
#include "pages/wounds/body-view.h"
#include "session/note-rolls.h"
#include "widgets/compat.h"
#include "widgets/widget-utils.h"

#include <glib/gi18n.h>

constexpr int KEYPAD_COLUMN_COUNT = 7;
constexpr int KEYPAD_AMOUNT_COUNT = 13;
constexpr guint MAX_NAMED_FIGURES = 2;
constexpr int TARGET_ROW_HEIGHT = 48;
/* Rows are created in batches as the user scrolls, since each keystroke updates them all. */
constexpr guint TARGET_ROW_BATCH_SIZE = 16;
constexpr guint MAX_VISIBLE_TARGET_ROWS = 4;

struct _AffrayBlowPanel
{
  AffrayBar parent_instance;

  GtkLabel *heading, *strike_counter, *preview;
  GtkWidget *strike_controls, *roll_button, *apply_button, *targets_window;
  GtkEntry *entry;
  GtkBox *target_rows;
  GtkButton *fall_button, *bring_back_button;
  AffrayBodyView *body;
  GtkGrid *keypad;
  GtkToggleButton *heal_button, *ignore_armor_button, *secret_button;

  AffrayBlow *blow;
  char *actor_dice; /* (nullable): the first dice in the notes of the strike's actor */
  guint target_row_limit;
  bool is_aid, is_updating;
};

G_DEFINE_FINAL_TYPE (AffrayBlowPanel, affray_blow_panel, AFFRAY_TYPE_BAR)

static guint finished_signal;

static AffrayBattleState *
get_state (AffrayBlowPanel *self)
{
  return affray_battle_get_state (affray_session_get_battle (affray_blow_get_session (self->blow)));
}

static void
update_heading (AffrayBlowPanel *self)
{
  const AffrayStrike *strike = affray_blow_get_strike (self->blow);
  guint index, count = affray_blow_count_strikes (self->blow, &index);
  g_autofree char *counter = g_strdup_printf ("%u/%u", index + 1, count);
  g_autofree char *targets = affray_describe_names (
      get_state (self), affray_blow_get_targets (self->blow), MAX_NAMED_FIGURES);
  g_autofree char *heading = affray_text_add_direction_mark (
      strike != nullptr
          /* Translators: an attacker, then its target. */
          ? g_strdup_printf (_ ("%1$s → %2$s"),
                             affray_battle_state_get_name (get_state (self), strike->actor),
                             targets)
          : g_strdup (targets));

  gtk_label_set_label (self->heading, heading);
  gtk_label_set_label (self->strike_counter, counter);
  gtk_widget_set_visible (self->strike_controls, count > 1);
}

static void
update_roll_button (AffrayBlowPanel *self)
{
  const AffrayStrike *strike = affray_blow_get_strike (self->blow);
  const char *notes =
      strike != nullptr && !strike->is_aid &&
              affray_blow_get_role (self->blow) == AFFRAY_ROLE_GAME_MASTER
          ? affray_battle_state_get_figure_data (get_state (self), strike->actor)->notes
          : "";
  g_autofree char *label = nullptr;

  g_clear_pointer (&self->actor_dice, g_free);
  for (AffrayNoteRoll roll = {};
       self->actor_dice == nullptr && affray_note_roll_find (notes, roll.end, &roll);)
    if (roll.chance < 0)
      self->actor_dice = affray_note_roll_dup_text (&roll, notes);

  gtk_widget_set_visible (self->roll_button, self->actor_dice != nullptr);
  if (self->actor_dice == nullptr)
    return;

  /* Translators: %s is dice, such as 1D8+1. */
  label = g_strdup_printf (_ ("Roll %s"), self->actor_dice);
  gtk_widget_set_tooltip_text (self->roll_button, label);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->roll_button), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  label, -1);
}

static const char *
get_hint (AffrayBlowPanel *self)
{
  const AffrayStrike *strike = affray_blow_get_strike (self->blow);

  if (strike != nullptr && strike->is_resolved)
    return _ ("Recorded. Press B to type a further blow.");
  if (strike != nullptr && strike->is_aid)
    return _ ("Type +3 or +1D6 to heal, or press C for a condition.");
  if (affray_blow_get_body (self->blow) == AFFRAY_BODY_NONE)
    return _ ("Type 7 or 2D6 to hurt, +3 to heal.");

  /* Translators: “left leg” must be your name for that hit location. */
  return _ ("Type 7, 2D6, 9 left leg or 9 D20. +3 heals.");
}

static void
update_preview (AffrayBlowPanel *self)
{
  bool is_error;
  bool is_empty = *affray_blow_get_text (self->blow) == '\0';
  g_autofree char *preview = affray_blow_describe (self->blow, &is_error);

  gtk_label_set_label (self->preview, is_empty ? get_hint (self) : preview);
  affray_widget_set_css_class (GTK_WIDGET (self->preview), "dim-label", is_empty);
  affray_widget_set_css_class (GTK_WIDGET (self->preview), "error", is_error);
  gtk_widget_set_sensitive (self->apply_button, !is_empty && !is_error);
}

static void
on_halve_toggled (AffrayBlowPanel *self, GtkToggleButton *button)
{
  guint index = 0;

  for (GtkWidget *row = gtk_widget_get_parent (GTK_WIDGET (button));
       (row = gtk_widget_get_prev_sibling (row)) != nullptr;)
    index++;

  if (!self->is_updating)
    affray_blow_set_halved (self->blow, affray_blow_get_targets (self->blow)->ids[index],
                            gtk_toggle_button_get_active (button));
}

static GtkWidget *
append_target_row (AffrayBlowPanel *self)
{
  GtkBox *row =
      g_object_new (GTK_TYPE_BOX, "spacing", 6, "height-request", TARGET_ROW_HEIGHT, nullptr);
  GtkWidget *button = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "child", gtk_label_new ("½"), "valign",
                                    GTK_ALIGN_CENTER, "focus-on-click", false, nullptr);

  gtk_box_append (row,
                  g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "hexpand", true, "wrap", true,
                                "wrap-mode", PANGO_WRAP_WORD_CHAR, "max-width-chars", 1, nullptr));
  gtk_box_append (row, button);
  g_signal_connect_swapped (button, "toggled", G_CALLBACK (on_halve_toggled), self);
  gtk_box_append (self->target_rows, GTK_WIDGET (row));

  return GTK_WIDGET (row);
}

static void
update_target_row (AffrayBlowPanel *self, GtkWidget *row, AffrayFigureId target)
{
  const char *name = affray_battle_state_get_name (get_state (self), target);
  GtkWidget *button = gtk_widget_get_last_child (row);
  g_autofree char *preview = affray_blow_describe_target (self->blow, target);
  g_autofree char *markup = g_markup_printf_escaped ("<b>%s</b>\n<small>%s</small>", name, preview);
  g_autofree char *label = g_strdup_printf (_ ("Halve for %s"), name);

  gtk_label_set_markup (GTK_LABEL (gtk_widget_get_first_child (row)), g_strchomp (markup));
  gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (button),
                                affray_blow_get_halved (self->blow, target));
  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL, label,
                                  -1);
}

static void
update_target_rows (AffrayBlowPanel *self)
{
  const AffrayFigureList *targets = affray_blow_get_targets (self->blow);
  guint row_count = targets->len > 1 ? MIN (targets->len, self->target_row_limit) : 0;
  GtkWidget *row = gtk_widget_get_first_child (GTK_WIDGET (self->target_rows));

  for (guint i = 0; i < row_count || row != nullptr; i++)
    {
      GtkWidget *current = row != nullptr ? row : append_target_row (self);

      row = gtk_widget_get_next_sibling (current);
      if (i < row_count)
        update_target_row (self, current, targets->ids[i]);
      else
        gtk_box_remove (self->target_rows, current);
    }

  gtk_widget_set_visible (self->targets_window, row_count > 0);
  gtk_widget_set_size_request (self->targets_window, -1,
                               TARGET_ROW_HEIGHT * (int) MIN (row_count, MAX_VISIBLE_TARGET_ROWS));
}

static void
update_offer (AffrayBlowPanel *self, GtkButton *button, AffrayBlowOffer offer)
{
  AffrayFigureList figures;
  g_autofree char *names = nullptr, *label = nullptr;

  affray_blow_list_offer (self->blow, offer, &figures);
  gtk_widget_set_visible (GTK_WIDGET (button), figures.len > 0);
  if (figures.len == 0)
    return;

  names = affray_describe_names (get_state (self), &figures, MAX_NAMED_FIGURES);
  /* Translators: buttons. %s is one name or several. */
  label = g_strdup_printf (
      offer == AFFRAY_BLOW_OFFER_FALL ? _ ("Let %s Fall") : _ ("Bring %s Back"), names);
  gtk_label_set_label (GTK_LABEL (gtk_button_get_child (button)), label);
  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL, label,
                                  -1);
}

static void
update_keypad (AffrayBlowPanel *self)
{
  for (int i = 0; i < KEYPAD_AMOUNT_COUNT; i++)
    {
      g_autofree char *label = g_strdup_printf (
          "%s%d", gtk_toggle_button_get_active (self->heal_button) ? "+" : "−", i + 1);

      gtk_button_set_label (GTK_BUTTON (gtk_grid_get_child_at (
                                self->keypad, i % KEYPAD_COLUMN_COUNT, i / KEYPAD_COLUMN_COUNT)),
                            label);
    }
}

static void
update_controls (AffrayBlowPanel *self)
{
  const AffrayStrike *strike = affray_blow_get_strike (self->blow);
  const char *text = affray_blow_get_text (self->blow);
  bool has_body = affray_blow_get_body (self->blow) != AFFRAY_BODY_NONE;
  bool is_aid = strike != nullptr && strike->is_aid;

  if (!g_str_equal (text, gtk_editable_get_text (GTK_EDITABLE (self->entry))))
    gtk_editable_set_text (GTK_EDITABLE (self->entry), text);
  if (is_aid != self->is_aid)
    gtk_toggle_button_set_active (self->heal_button, is_aid);
  self->is_aid = is_aid;

  gtk_toggle_button_set_active (self->ignore_armor_button,
                                affray_blow_get_ignore_armor (self->blow));
  gtk_widget_set_visible (GTK_WIDGET (self->ignore_armor_button),
                          affray_blow_armor_may_apply (self->blow));
  gtk_toggle_button_set_active (self->secret_button, affray_blow_get_secret (self->blow));

  gtk_widget_set_visible (GTK_WIDGET (self->body), has_body);
  if (has_body)
    affray_body_view_set_figure_data (
        self->body,
        affray_battle_state_get_figure_data (get_state (self),
                                             affray_blow_get_targets (self->blow)->ids[0]),
        affray_blow_get_location (self->blow));
}

static void
on_blow_changed (AffrayBlowPanel *self)
{
  if (affray_blow_get_targets (self->blow)->len <= TARGET_ROW_BATCH_SIZE)
    self->target_row_limit = TARGET_ROW_BATCH_SIZE;

  if (!affray_blow_is_ready (self->blow))
    {
      gtk_toggle_button_set_active (self->heal_button, self->is_aid = false);
      return;
    }

  self->is_updating = true;
  update_heading (self);
  update_roll_button (self);
  update_preview (self);
  update_target_rows (self);
  update_offer (self, self->fall_button, AFFRAY_BLOW_OFFER_FALL);
  update_offer (self, self->bring_back_button, AFFRAY_BLOW_OFFER_BRING_BACK);
  update_controls (self);
  self->is_updating = false;
}

static void
on_edge_reached (AffrayBlowPanel *self, GtkPositionType edge)
{
  if (edge != GTK_POS_BOTTOM || self->target_row_limit >= affray_blow_get_targets (self->blow)->len)
    return;

  self->target_row_limit += TARGET_ROW_BATCH_SIZE;
  on_blow_changed (self);
}

static void
on_text_changed (AffrayBlowPanel *self)
{
  if (!self->is_updating)
    affray_blow_set_text (self->blow, gtk_editable_get_text (GTK_EDITABLE (self->entry)));
}

static void
on_ignore_armor_toggled (AffrayBlowPanel *self, GtkToggleButton *button)
{
  if (!self->is_updating)
    affray_blow_set_ignore_armor (self->blow, gtk_toggle_button_get_active (button));
}

static void
on_secret_toggled (AffrayBlowPanel *self, GtkToggleButton *button)
{
  if (!self->is_updating)
    affray_blow_set_secret (self->blow, gtk_toggle_button_get_active (button));
}

static void
on_location_activated (AffrayBlowPanel *self, AffrayHitLocation location)
{
  affray_blow_set_location (self->blow, location != affray_blow_get_location (self->blow)
                                            ? location
                                            : AFFRAY_HIT_LOCATION_NONE);
}

static void
on_roll_clicked (AffrayBlowPanel *self)
{
  affray_blow_set_amount (self->blow, self->actor_dice);
  affray_blow_panel_type_text (self, "");
}

static void
apply_entry (AffrayBlowPanel *self)
{
  if (*affray_blow_get_text (self->blow) != '\0' && !affray_blow_apply (self->blow))
    {
      affray_compat_announce (GTK_WIDGET (self->preview), gtk_label_get_text (self->preview));
      return;
    }

  gtk_toggle_button_set_active (self->heal_button, self->is_aid);
  g_signal_emit (self, finished_signal, 0);
}

static void
on_amount_clicked (AffrayBlowPanel *self, GtkButton *button)
{
  affray_blow_set_amount (self->blow, gtk_button_get_label (button));
  apply_entry (self);
}

/* The buttons have handlers and no actions, which GTK 4.8 disables when the dock is reparented. */

static void
on_miss_clicked (AffrayBlowPanel *self)
{
  if (affray_blow_apply_miss (self->blow))
    g_signal_emit (self, finished_signal, 0);
}

static void
on_previous_clicked (AffrayBlowPanel *self)
{
  affray_blow_step_strike (self->blow, -1);
}

static void
on_next_clicked (AffrayBlowPanel *self)
{
  affray_blow_step_strike (self->blow, 1);
}

static void
on_offer_clicked (AffrayBlowPanel *self, GtkButton *button)
{
  g_signal_emit (self, finished_signal, 0);
  affray_blow_accept_offer (self->blow, button == self->fall_button ? AFFRAY_BLOW_OFFER_FALL
                                                                    : AFFRAY_BLOW_OFFER_BRING_BACK);
}

static void
dismiss_blow (AffrayBlowPanel *self)
{
  g_signal_emit (self, finished_signal, 0);
  affray_blow_dismiss (self->blow);
}

/* Escape clears the entry, and closes the panel if that is empty already. */
static gboolean
on_escape (GtkWidget *widget, GVariant *, gpointer)
{
  AffrayBlowPanel *self = AFFRAY_BLOW_PANEL (widget);

  if (*affray_blow_get_text (self->blow) == '\0')
    dismiss_blow (self);
  else
    affray_blow_set_text (self->blow, "");

  g_signal_emit (self, finished_signal, 0);

  return true;
}

static void
affray_blow_panel_finalize (GObject *object)
{
  g_object_unref (AFFRAY_BLOW_PANEL (object)->blow);
  g_free (AFFRAY_BLOW_PANEL (object)->actor_dice);

  G_OBJECT_CLASS (affray_blow_panel_parent_class)->finalize (object);
}

static void
affray_blow_panel_class_init (AffrayBlowPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = affray_blow_panel_finalize;

  finished_signal = g_signal_new ("finished", AFFRAY_TYPE_BLOW_PANEL, G_SIGNAL_RUN_LAST, 0, nullptr,
                                  nullptr, nullptr, G_TYPE_NONE, 0);

  gtk_widget_class_add_binding (widget_class, GDK_KEY_Escape, 0, on_escape, nullptr);

  g_type_ensure (AFFRAY_TYPE_BODY_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class, RESOURCE_PATH "/blow-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, AffrayBlowPanel, heading);
  gtk_widget_class_bind_template_child (widget_class, AffrayBlowPanel, strike_controls);
  gtk_widget_class_bind_template_child (widget_class, AffrayBlowPanel, strike_counter);
  gtk_widget_class_bind_template_child (widget_class, AffrayBlowPanel, entry);
  gtk_widget_class_bind_template_child (widget_class, AffrayBlowPanel, roll_button);
  gtk_widget_class_bind_template_child (widget_class, AffrayBlowPanel, apply_button);
  gtk_widget_class_bind_template_child (widget_class, AffrayBlowPanel, preview);
  gtk_widget_class_bind_template_child (widget_class, AffrayBlowPanel, targets_window);
  gtk_widget_class_bind_template_child (widget_class, AffrayBlowPanel, target_rows);
  gtk_widget_class_bind_template_child (widget_class, AffrayBlowPanel, fall_button);
  gtk_widget_class_bind_template_child (widget_class, AffrayBlowPanel, bring_back_button);
  gtk_widget_class_bind_template_child (widget_class, AffrayBlowPanel, body);
  gtk_widget_class_bind_template_child (widget_class, AffrayBlowPanel, keypad);
  gtk_widget_class_bind_template_child (widget_class, AffrayBlowPanel, heal_button);
  gtk_widget_class_bind_template_child (widget_class, AffrayBlowPanel, ignore_armor_button);
  gtk_widget_class_bind_template_child (widget_class, AffrayBlowPanel, secret_button);
  gtk_widget_class_bind_template_callback (widget_class, on_text_changed);
  gtk_widget_class_bind_template_callback (widget_class, apply_entry);
  gtk_widget_class_bind_template_callback (widget_class, on_edge_reached);
  gtk_widget_class_bind_template_callback (widget_class, dismiss_blow);
  gtk_widget_class_bind_template_callback (widget_class, on_miss_clicked);
  gtk_widget_class_bind_template_callback (widget_class, on_previous_clicked);
  gtk_widget_class_bind_template_callback (widget_class, on_next_clicked);
  gtk_widget_class_bind_template_callback (widget_class, on_offer_clicked);
  gtk_widget_class_bind_template_callback (widget_class, on_roll_clicked);
  gtk_widget_class_bind_template_callback (widget_class, on_location_activated);
  gtk_widget_class_bind_template_callback (widget_class, update_keypad);
  gtk_widget_class_bind_template_callback (widget_class, on_ignore_armor_toggled);
  gtk_widget_class_bind_template_callback (widget_class, on_secret_toggled);
}

static void
affray_blow_panel_init (AffrayBlowPanel *self)
{
  self->target_row_limit = TARGET_ROW_BATCH_SIZE;
  affray_widget_init_template (GTK_WIDGET (self));

  for (int i = 0; i < KEYPAD_AMOUNT_COUNT; i++)
    {
      /* Not focusable, since a keyboard user types into the entry. */
      GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "focusable", false, nullptr);

      g_signal_connect_swapped (button, "clicked", G_CALLBACK (on_amount_clicked), self);
      gtk_grid_attach (self->keypad, button, i % KEYPAD_COLUMN_COUNT, i / KEYPAD_COLUMN_COUNT, 1,
                       1);
    }

  update_keypad (self);
}

AffrayBlowPanel *
affray_blow_panel_new (AffrayBlow *blow)
{
  AffrayBlowPanel *self = g_object_new (AFFRAY_TYPE_BLOW_PANEL, nullptr);

  self->blow = g_object_ref (blow);
  gtk_widget_set_visible (GTK_WIDGET (self->secret_button),
                          affray_blow_get_role (blow) == AFFRAY_ROLE_GAME_MASTER);
  g_signal_connect_object (blow, "changed", G_CALLBACK (on_blow_changed), self, G_CONNECT_SWAPPED);
  on_blow_changed (self);

  return self;
}

void
affray_blow_panel_type_text (AffrayBlowPanel *self, const char *text)
{
  int position = gtk_entry_get_text_length (self->entry);

  gtk_entry_grab_focus_without_selecting (self->entry);
  gtk_editable_insert_text (GTK_EDITABLE (self->entry), text, -1, &position);
  gtk_editable_set_position (GTK_EDITABLE (self->entry), -1);
}
