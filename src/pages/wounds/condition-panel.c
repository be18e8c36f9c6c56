#include "config.h"

#include "pages/wounds/condition-panel.h"

#include "model/messages.h"
#include "pages/wounds/condition-chips.h"
#include "session/condition-entry.h"
#include "widgets/widget-utils.h"

#include <glib/gi18n.h>

constexpr int COMPLETION_COLUMN_COUNT = 3;
constexpr int COMPLETION_COUNT = 12;
constexpr guint MAX_NAMED_FIGURES = 2;

struct _AffrayConditionPanel
{
  AffrayBar parent_instance;

  GtkLabel *heading, *preview;
  AffrayConditionChips *chips;
  GtkEditable *entry;
  GtkWidget *add_button;
  GtkGrid *completions;
  GtkSpinButton *round_count;
  GtkToggleButton *secret_button;

  AffraySession *session;
  AffrayRole role;
  AffrayFigureList figures;
  bool is_updating;
};

G_DEFINE_FINAL_TYPE (AffrayConditionPanel, affray_condition_panel, AFFRAY_TYPE_BAR)

static guint finished_signal;

static GtkButton *
get_completion_button (AffrayConditionPanel *self, int index)
{
  return GTK_BUTTON (gtk_grid_get_child_at (self->completions, index % COMPLETION_COLUMN_COUNT,
                                            index / COMPLETION_COLUMN_COUNT));
}

/* @text: (nullable) */
static void
show_preview (AffrayConditionPanel *self, const char *text, bool is_error)
{
  /* Translators: “rounds” is the unit that the entry accepts, and “r” its first letter. */
  gtk_label_set_label (self->preview, text != nullptr
                                          ? text
                                          : _ ("Type Prone, Befuddled 2 rounds or Befuddled 2r."));
  affray_widget_set_css_class (GTK_WIDGET (self->preview), "dim-label", text == nullptr);
  affray_widget_set_css_class (GTK_WIDGET (self->preview), "error", is_error);
}

static void
update_completions (AffrayConditionPanel *self, const char *prefix)
{
  g_auto (GStrv) names =
      affray_session_complete_condition (self->session, prefix, COMPLETION_COUNT);
  int name_count = (int) g_strv_length (names);

  /* Unused buttons keep their space, so that the panel does not resize while the user types. */
  for (int i = 0; i < COMPLETION_COUNT; i++)
    {
      GtkButton *button = get_completion_button (self, i);

      gtk_label_set_label (GTK_LABEL (gtk_button_get_child (button)),
                           i < name_count ? names[i] : "");
      gtk_widget_set_child_visible (GTK_WIDGET (button), i < name_count);
    }
}

static void
update_entry (AffrayConditionPanel *self)
{
  g_auto (AffrayConditionEntry) entry = {};
  g_autoptr (GError) error = nullptr;
  bool is_valid =
      affray_condition_entry_parse (gtk_editable_get_text (self->entry), &entry, &error);
  g_autofree char *preview =
      is_valid
          ? affray_condition_entry_describe (
                &entry, affray_position_get_round (affray_session_get_position (self->session)))
          : nullptr;

  if (is_valid || *entry.name == '\0')
    show_preview (self, preview, false);
  else
    show_preview (self, error->message, true);

  gtk_widget_set_sensitive (self->add_button, is_valid);
  update_completions (self, entry.name);

  self->is_updating = true;
  gtk_spin_button_set_value (self->round_count, entry.round_count);
  self->is_updating = false;
}

/* Rewrites the entry with the duration of the spin button.
 * @name: (nullable): %NULL keeps the typed name */
static void
rewrite_entry (AffrayConditionPanel *self, const char *name)
{
  g_auto (AffrayConditionEntry) entry = {};
  guint round_count = (guint) gtk_spin_button_get_value_as_int (self->round_count);
  g_autofree char *text = nullptr;

  (void) affray_condition_entry_parse (gtk_editable_get_text (self->entry), &entry, nullptr);
  name = name != nullptr ? name : entry.name;
  text = round_count > 0 ? g_strdup_printf ("%s %ur", name, round_count)
                         : g_strconcat (name, " ", nullptr);

  g_signal_handlers_block_by_func (self->entry, update_entry, self);
  gtk_editable_set_text (self->entry, text);
  g_signal_handlers_unblock_by_func (self->entry, update_entry, self);
  gtk_editable_set_position (self->entry, -1);
  update_entry (self);
}

static void
on_round_count_changed (AffrayConditionPanel *self)
{
  if (!self->is_updating)
    rewrite_entry (self, nullptr);
}

static void
add_entry (AffrayConditionPanel *self)
{
  g_autoptr (GError) error = nullptr;

  if (affray_session_add_condition (self->session, self->role, &self->figures,
                                    gtk_editable_get_text (self->entry),
                                    gtk_toggle_button_get_active (self->secret_button), &error))
    g_signal_emit (self, finished_signal, 0);
  else
    show_preview (self, error->message, true);
}

static void
on_completion_clicked (AffrayConditionPanel *self, GtkButton *button)
{
  rewrite_entry (self, gtk_label_get_text (GTK_LABEL (gtk_button_get_child (button))));
  add_entry (self);
}

/* Tab completes a partly typed name with the first completion. */
static gboolean
on_key_pressed (AffrayConditionPanel *self, guint keyval)
{
  const char *name =
      gtk_label_get_text (GTK_LABEL (gtk_button_get_child (get_completion_button (self, 0))));
  g_auto (AffrayConditionEntry) entry = {};

  if (keyval != GDK_KEY_Tab || *name == '\0' ||
      !affray_condition_entry_parse (gtk_editable_get_text (self->entry), &entry, nullptr) ||
      g_str_equal (entry.name, name))
    return false;

  rewrite_entry (self, name);

  return true;
}

static void
update_chips (AffrayConditionPanel *self)
{
  affray_condition_chips_set_figures (
      self->chips, affray_battle_get_state (affray_session_get_battle (self->session)),
      &self->figures, affray_role_get_audience (self->role));
}

static void
on_remove_requested (AffrayConditionPanel *self, const char *name)
{
  g_autoptr (GError) error = nullptr;

  gtk_widget_grab_focus (GTK_WIDGET (self));
  if (!affray_session_remove_condition (self->session, self->role, &self->figures, name, &error))
    show_preview (self, error->message, true);
}

static void
emit_finished (AffrayConditionPanel *self)
{
  g_signal_emit (self, finished_signal, 0);
}

static gboolean
affray_condition_panel_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (AFFRAY_CONDITION_PANEL (widget)->entry));
}

static void
affray_condition_panel_finalize (GObject *object)
{
  g_object_unref (AFFRAY_CONDITION_PANEL (object)->session);

  G_OBJECT_CLASS (affray_condition_panel_parent_class)->finalize (object);
}

static void
affray_condition_panel_class_init (AffrayConditionPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = affray_condition_panel_finalize;
  widget_class->grab_focus = affray_condition_panel_grab_focus;

  finished_signal =
      g_signal_new ("finished", AFFRAY_TYPE_CONDITION_PANEL, G_SIGNAL_RUN_LAST | G_SIGNAL_ACTION, 0,
                    nullptr, nullptr, nullptr, G_TYPE_NONE, 0);

  gtk_widget_class_add_binding_signal (widget_class, GDK_KEY_Escape, 0, "finished", nullptr);

  g_type_ensure (AFFRAY_TYPE_CONDITION_CHIPS);
  gtk_widget_class_set_template_from_resource (widget_class, RESOURCE_PATH "/condition-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, AffrayConditionPanel, heading);
  gtk_widget_class_bind_template_child (widget_class, AffrayConditionPanel, chips);
  gtk_widget_class_bind_template_child (widget_class, AffrayConditionPanel, entry);
  gtk_widget_class_bind_template_child (widget_class, AffrayConditionPanel, add_button);
  gtk_widget_class_bind_template_child (widget_class, AffrayConditionPanel, preview);
  gtk_widget_class_bind_template_child (widget_class, AffrayConditionPanel, completions);
  gtk_widget_class_bind_template_child (widget_class, AffrayConditionPanel, round_count);
  gtk_widget_class_bind_template_child (widget_class, AffrayConditionPanel, secret_button);
  gtk_widget_class_bind_template_callback (widget_class, update_entry);
  gtk_widget_class_bind_template_callback (widget_class, add_entry);
  gtk_widget_class_bind_template_callback (widget_class, emit_finished);
  gtk_widget_class_bind_template_callback (widget_class, on_round_count_changed);
  gtk_widget_class_bind_template_callback (widget_class, affray_spin_button_hide_zero);
}

static void
affray_condition_panel_init (AffrayConditionPanel *self)
{
  GtkEventController *keys = gtk_event_controller_key_new ();

  affray_widget_init_template (GTK_WIDGET (self));
  gtk_spin_button_set_range (self->round_count, 0, AFFRAY_MAX_CONDITION_ROUNDS);
  gtk_spin_button_set_increments (self->round_count, 1, 5);
  gtk_text_set_placeholder_text (
      GTK_TEXT (gtk_editable_get_delegate (GTK_EDITABLE (self->round_count))), "∞");
  g_signal_connect_swapped (self->chips, "remove-requested", G_CALLBACK (on_remove_requested),
                            self);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_key_pressed), self);
  gtk_widget_add_controller (GTK_WIDGET (self->entry), keys);

  for (int i = 0; i < COMPLETION_COUNT; i++)
    {
      GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_END,
                                       "max-width-chars", 1, nullptr);
      GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "child", label, nullptr);

      gtk_accessible_update_relation (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_RELATION_LABELLED_BY,
                                      label, nullptr, -1);
      g_signal_connect_swapped (button, "clicked", G_CALLBACK (on_completion_clicked), self);
      gtk_grid_attach (self->completions, button, i % COMPLETION_COLUMN_COUNT,
                       i / COMPLETION_COLUMN_COUNT, 1, 1);
    }
}

GtkWidget *
affray_condition_panel_new (AffraySession *session, AffrayRole role,
                            const AffrayFigureList *figures)
{
  AffrayConditionPanel *self = g_object_new (AFFRAY_TYPE_CONDITION_PANEL, nullptr);
  g_autofree char *names = affray_describe_names (
      affray_battle_get_state (affray_session_get_battle (session)), figures, MAX_NAMED_FIGURES);
  g_autofree char *heading = g_strdup_printf (_ ("Conditions of %s"), names);

  self->session = g_object_ref (session);
  self->role = role;
  self->figures = *figures;

  gtk_label_set_label (self->heading, heading);
  gtk_widget_set_visible (GTK_WIDGET (self->secret_button), role == AFFRAY_ROLE_GAME_MASTER);
  g_signal_connect_object (session, "moved", G_CALLBACK (update_chips), self, G_CONNECT_SWAPPED);
  update_chips (self);
  update_entry (self);

  return GTK_WIDGET (self);
}
