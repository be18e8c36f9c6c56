#include "config.h"

#include "pages/editor/rules-form.h"

#include "model/messages.h"
#include "widgets/widget-utils.h"

#include <glib/gi18n.h>

struct _AffrayRulesForm
{
  AdwBin parent_instance;

  GtkEditable *title;
  GtkWidget *rule_set_group, *initiative_buttons, *front_width_row;
  AdwPreferencesGroup *house_rules_group;
  GtkCheckButton *rule_set_checks[AFFRAY_N_RULE_SETS];
  AdwActionRow *initiative_row, *max_opponents_row;
  GtkToggleButton *party_first, *foes_first;
  GtkAdjustment *max_opponents, *front_width;
  GtkSwitch *strict_turns;
  AdwComboRow *order, *ground, *party_health, *foes_health;

  AffrayRules rules; /* the last ones shown */
  bool is_updating;
};

G_DEFINE_FINAL_TYPE (AffrayRulesForm, affray_rules_form, ADW_TYPE_BIN)

static guint changed_signal;

/* @stored_value can exceed the range of @adjustment, and is kept until the user changes it. */
static guint
read_number (GtkAdjustment *adjustment, guint stored_value)
{
  guint value = (guint) gtk_adjustment_get_value (adjustment);

  return value == MIN (stored_value, gtk_adjustment_get_upper (adjustment)) ? stored_value : value;
}

static AffrayRuleSetId
get_selected_rule_set (AffrayRulesForm *self)
{
  for (AffrayRuleSetId set = 0; set < AFFRAY_N_RULE_SETS; set++)
    if (gtk_check_button_get_active (self->rule_set_checks[set]))
      return set;

  return self->rules.set;
}

static void
on_changed (AffrayRulesForm *self)
{
  AffrayRuleSetId set;
  g_autofree char *title = nullptr;
  AffrayBattleSettings settings;

  if (self->is_updating)
    return;

  set = get_selected_rule_set (self);
  title = g_strdup (gtk_editable_get_text (self->title));
  settings = (AffrayBattleSettings){
    .title = title,
    .rules = affray_rules_get_defaults (set),
    .initiative =
        gtk_toggle_button_get_active (self->foes_first) ? AFFRAY_SIDE_FOES : AFFRAY_SIDE_PARTY,
    .health_displays = { { [AFFRAY_SIDE_PARTY] = adw_combo_row_get_selected (self->party_health),
                           [AFFRAY_SIDE_FOES] = adw_combo_row_get_selected (self->foes_health) } },
    .ground = adw_combo_row_get_selected (self->ground),
  };
  settings.rules.strict_turns = gtk_switch_get_active (self->strict_turns);

  /* A change of rule set resets the other options, whose meaning depends on it. */
  if (set == self->rules.set)
    {
      settings.rules.max_opponents = read_number (self->max_opponents, self->rules.max_opponents);
      settings.rules.front_width = read_number (self->front_width, self->rules.front_width);
      settings.rules.order = adw_combo_row_get_selected (self->order);
    }

  g_signal_emit (self, changed_signal, 0, &settings);
}

/* A radio button also emits `toggled` when it is deactivated, before another is active. */
static void
on_radio_toggled (AffrayRulesForm *self, GObject *button)
{
  gboolean active;

  g_object_get (button, "active", &active, nullptr);
  if (active)
    on_changed (self);
}

static void
affray_rules_form_class_init (AffrayRulesFormClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  changed_signal = g_signal_new ("changed", AFFRAY_TYPE_RULES_FORM, G_SIGNAL_RUN_LAST, 0, nullptr,
                                 nullptr, nullptr, G_TYPE_NONE, 1, G_TYPE_POINTER);

  gtk_widget_class_set_template_from_resource (widget_class, RESOURCE_PATH "/rules-form.ui");
  gtk_widget_class_bind_template_child (widget_class, AffrayRulesForm, title);
  gtk_widget_class_bind_template_child (widget_class, AffrayRulesForm, rule_set_group);
  gtk_widget_class_bind_template_child (widget_class, AffrayRulesForm, initiative_buttons);
  gtk_widget_class_bind_template_child (widget_class, AffrayRulesForm, front_width_row);
  gtk_widget_class_bind_template_child (widget_class, AffrayRulesForm, house_rules_group);
  gtk_widget_class_bind_template_child (widget_class, AffrayRulesForm, initiative_row);
  gtk_widget_class_bind_template_child (widget_class, AffrayRulesForm, max_opponents_row);
  gtk_widget_class_bind_template_child (widget_class, AffrayRulesForm, party_first);
  gtk_widget_class_bind_template_child (widget_class, AffrayRulesForm, foes_first);
  gtk_widget_class_bind_template_child (widget_class, AffrayRulesForm, max_opponents);
  gtk_widget_class_bind_template_child (widget_class, AffrayRulesForm, front_width);
  gtk_widget_class_bind_template_child (widget_class, AffrayRulesForm, strict_turns);
  gtk_widget_class_bind_template_child (widget_class, AffrayRulesForm, party_health);
  gtk_widget_class_bind_template_child (widget_class, AffrayRulesForm, foes_health);
  gtk_widget_class_bind_template_child (widget_class, AffrayRulesForm, order);
  gtk_widget_class_bind_template_child (widget_class, AffrayRulesForm, ground);
  gtk_widget_class_bind_template_callback (widget_class, on_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_radio_toggled);
}

static void
add_rule_set_row (AffrayRulesForm *self, AffrayRuleSetId set)
{
  GtkCheckButton *check = affray_radio_row_add (
      self->rule_set_group, affray_rule_set_id_get_message (set, AFFRAY_MESSAGE_MNEMONIC_LABEL),
      affray_rule_set_id_get_message (set, AFFRAY_MESSAGE_SUMMARY), self->rule_set_checks[0]);

  self->rule_set_checks[set] = check;
  gtk_widget_set_focusable (GTK_WIDGET (check), false);
  g_signal_connect_swapped (check, "toggled", G_CALLBACK (on_radio_toggled), self);
}

static void
affray_rules_form_init (AffrayRulesForm *self)
{
  self->is_updating = true;
  gtk_widget_init_template (GTK_WIDGET (self));
  for (AffrayRuleSetId set = 0; set < AFFRAY_N_RULE_SETS; set++)
    add_rule_set_row (self, set);
  gtk_adjustment_set_upper (self->max_opponents, AFFRAY_MAX_FIGURES);
  gtk_adjustment_set_upper (self->front_width, AFFRAY_MAX_FIGURES);
}

void
affray_rules_form_show (AffrayRulesForm *self, const AffrayBattleSettings *settings)
{
  const AffrayRuleSet *rule_set = affray_rule_set_get (settings->rules.set);

  self->is_updating = true;
  self->rules = settings->rules;

  if (!g_str_equal (gtk_editable_get_text (self->title), settings->title))
    gtk_editable_set_text (self->title, settings->title);
  gtk_check_button_set_active (self->rule_set_checks[rule_set->id], true);
  gtk_toggle_button_set_active (
      settings->initiative == AFFRAY_SIDE_PARTY ? self->party_first : self->foes_first, true);
  gtk_adjustment_set_value (self->max_opponents, settings->rules.max_opponents);
  gtk_adjustment_set_value (self->front_width, settings->rules.front_width);
  gtk_switch_set_active (self->strict_turns, settings->rules.strict_turns);
  adw_combo_row_set_selected (self->party_health,
                              settings->health_displays.sides[AFFRAY_SIDE_PARTY]);
  adw_combo_row_set_selected (self->foes_health, settings->health_displays.sides[AFFRAY_SIDE_FOES]);
  adw_combo_row_set_selected (self->order, settings->rules.order);
  adw_combo_row_set_selected (self->ground, settings->ground);

  adw_action_row_set_subtitle (
      self->max_opponents_row,
      affray_rule_set_id_get_message (rule_set->id, AFFRAY_MESSAGE_MAX_OPPONENTS_HINT));
  gtk_widget_set_visible (self->front_width_row,
                          (rule_set->options & AFFRAY_RULE_OPTION_FRONT_WIDTH) != 0);
  gtk_widget_set_visible (GTK_WIDGET (self->order),
                          (rule_set->options & AFFRAY_RULE_OPTION_ORDER) != 0);
  if (!gtk_widget_get_visible (self->rule_set_group))
    adw_preferences_group_set_description (self->house_rules_group,
                                           affray_rule_set_id_get_label (settings->rules.set));

  self->is_updating = false;
}

void
affray_rules_form_lock_rule_set (AffrayRulesForm *self)
{
  gtk_widget_set_visible (self->rule_set_group, false);
}

void
affray_rules_form_lock_initiative (AffrayRulesForm *self, const char *reason)
{
  gtk_widget_set_sensitive (self->initiative_buttons, reason == nullptr);
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->initiative_row), reason);
}
