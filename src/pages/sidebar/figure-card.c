#include "config.h"

#include "pages/sidebar/figure-card.h"

#include "model/figure-status.h"
#include "model/messages-wounds.h"
#include "pages/sidebar/figure-details.h"
#include "pages/sidebar/figure-row.h"
#include "widgets/widget-utils.h"

#include <glib/gi18n.h>

struct _AffrayFigureCard
{
  GtkBox parent_instance;

  AffrayFigureRow *row;
  GtkWidget *hit_points_button, *expander_button;
  GtkLabel *hit_points_label;
  AffrayFigureDetails *details; /* (nullable): exists unless the card is closed */

  /* The arguments of affray_figure_card_bind(), and the round that they were shown in. */
  AffrayBattle *battle; /* (nullable) (owned) */
  AffrayFigure *figure; /* (nullable) (owned) */
  const AffrayFigureColor *color;
  bool is_resolving;
  AffrayCardState state;
  guint round;
};

G_DEFINE_FINAL_TYPE (AffrayFigureCard, affray_figure_card, GTK_TYPE_BOX)

bool
affray_figure_data_has_statistics (const AffrayFigureData *figure_data)
{
  return figure_data->max_hit_points > 0 || figure_data->counters->len > 0 ||
         *figure_data->notes != '\0';
}

static void
update_buttons (AffrayFigureCard *self, const AffrayFigureData *figure_data)
{
  bool is_open = self->state == AFFRAY_CARD_STATE_OPEN;
  AffrayHealth health = affray_figure_data_get_health (figure_data, AFFRAY_HIT_LOCATION_NONE);
  g_autofree char *text = affray_format_health (&health);
  g_autofree char *hit_points_label =
      g_strdup_printf (_ ("Hit points of %1$s: %2$d of %3$u"), figure_data->display_name,
                       health.hit_points, health.max_hit_points);
  g_autofree char *expander_label =
      g_strdup_printf (_ ("Statistics of %s"), figure_data->display_name);

  gtk_widget_set_visible (self->hit_points_button, health.max_hit_points > 0);
  gtk_label_set_label (self->hit_points_label, text);
  affray_widget_set_css_class (self->hit_points_button, "error", health.hit_points <= 0);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->hit_points_button),
                                  GTK_ACCESSIBLE_PROPERTY_LABEL, hit_points_label, -1);

  gtk_widget_set_visible (self->expander_button,
                          is_open || affray_figure_data_has_statistics (figure_data));
  gtk_button_set_icon_name (GTK_BUTTON (self->expander_button),
                            is_open ? "pan-up-symbolic" : "pan-down-symbolic");
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->expander_button),
                                  GTK_ACCESSIBLE_PROPERTY_LABEL, expander_label, -1);
  gtk_accessible_update_state (GTK_ACCESSIBLE (self->expander_button),
                               GTK_ACCESSIBLE_STATE_EXPANDED, is_open, -1);
}

static void
update_content (AffrayFigureCard *self)
{
  const AffrayBattleState *state = affray_battle_get_state (self->battle);
  AffrayFigureData *figure_data = affray_figure_get_data (self->figure);
  AffrayFigureRowContent content = {
    .figure_data = figure_data,
    .color = self->color,
    .location = affray_figure_get_location (self->figure),
    .rule_set = affray_position_get_rules (state->position)->set,
    .strike_rank = self->is_resolving ? affray_figure_get_strike_rank (self->figure)
                                      : figure_data->figure_rules.strike_rank,
    .round = self->round,
    .omit_text = self->details != nullptr,
  };

  affray_figure_row_set_content (self->row, &content);
  update_buttons (self, figure_data);

  /* A figure whose join was undone stays bound until the next frame. */
  if (self->details != nullptr &&
      (guint) affray_figure_get_id (self->figure) < state->figure_table->len)
    affray_figure_details_update (self->details, state);
}

static void
update_highlight (AffrayFigureCard *self)
{
  affray_widget_set_css_class (GTK_WIDGET (self), "up",
                               affray_figure_has_turn (self->figure) && !self->is_resolving);
}

static void
affray_figure_card_dispose (GObject *object)
{
  affray_figure_card_unbind (AFFRAY_FIGURE_CARD (object));

  G_OBJECT_CLASS (affray_figure_card_parent_class)->dispose (object);
}

static void
affray_figure_card_class_init (AffrayFigureCardClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = affray_figure_card_dispose;
}

/* The buttons have no tooltips, because GTK 4.8 logs a warning if a row is recycled while one is
 * visible. */
static void
affray_figure_card_init (AffrayFigureCard *self)
{
  GtkBox *controls = g_object_new (GTK_TYPE_BOX, nullptr);

  self->hit_points_label = GTK_LABEL (gtk_label_new (nullptr));
  self->hit_points_button =
      g_object_new (GTK_TYPE_BUTTON, "child", self->hit_points_label, nullptr);
  self->expander_button =
      g_object_new (GTK_TYPE_BUTTON, "has-frame", false, "focus-on-click", false, nullptr);
  self->row = affray_figure_row_new (GTK_WIDGET (controls));

  gtk_widget_add_css_class (self->hit_points_button, "numeric");
  gtk_widget_add_css_class (self->expander_button, "expander");
  gtk_box_append (controls, self->hit_points_button);
  gtk_box_append (controls, self->expander_button);

  gtk_orientable_set_orientation (GTK_ORIENTABLE (self), GTK_ORIENTATION_VERTICAL);
  gtk_widget_add_css_class (GTK_WIDGET (self), "figure-card");
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->row));
}

static void
set_state (AffrayFigureCard *self, AffrayCardState state)
{
  if (state == self->state)
    return;

  self->state = state;
  affray_widget_set_css_class (GTK_WIDGET (self), "open", state == AFFRAY_CARD_STATE_OPEN);
  if (self->details != nullptr)
    gtk_box_remove (GTK_BOX (self), GTK_WIDGET (g_steal_pointer (&self->details)));
  if (state == AFFRAY_CARD_STATE_CLOSED)
    return;

  self->details = affray_figure_details_new (affray_figure_get_id (self->figure),
                                             state == AFFRAY_CARD_STATE_BRIEF);
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->details));
}

static void
observe_figure (AffrayFigureCard *self, AffrayBattle *battle, AffrayFigure *figure)
{
  affray_figure_card_unbind (self);
  self->battle = g_object_ref (battle);
  self->figure = g_object_ref (figure);

  g_signal_connect_swapped (figure, "notify::data", G_CALLBACK (update_content), self);
  g_signal_connect_swapped (figure, "notify::location", G_CALLBACK (update_content), self);
  g_signal_connect_swapped (figure, "notify::strike-rank", G_CALLBACK (update_content), self);
  g_signal_connect_swapped (figure, "notify::has-turn", G_CALLBACK (update_highlight), self);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (self->hit_points_button), "i",
                                    affray_figure_get_id (figure));
  gtk_actionable_set_action_name (GTK_ACTIONABLE (self->hit_points_button), "wounds.blow");
  gtk_actionable_set_action_target (GTK_ACTIONABLE (self->expander_button), "i",
                                    affray_figure_get_id (figure));
  gtk_actionable_set_action_name (GTK_ACTIONABLE (self->expander_button), "figures.toggle-card");
}

void
affray_figure_card_bind (AffrayFigureCard *self, AffrayBattle *battle, AffrayFigure *figure,
                         const AffrayFigureColor *color, bool is_resolving, AffrayCardState state)
{
  guint round = affray_position_get_round (affray_battle_get_state (battle)->position);

  if (figure != self->figure)
    observe_figure (self, battle, figure);
  else if (color == self->color && is_resolving == self->is_resolving && state == self->state &&
           round == self->round)
    return;

  self->color = color;
  self->is_resolving = is_resolving;
  self->round = round;
  set_state (self, state);
  update_content (self);
  update_highlight (self);
}

void
affray_figure_card_unbind (AffrayFigureCard *self)
{
  if (self->figure != nullptr)
    g_signal_handlers_disconnect_by_data (self->figure, self);

  set_state (self, AFFRAY_CARD_STATE_CLOSED);
  g_clear_object (&self->figure);
  g_clear_object (&self->battle);
}
