#include "config.h"

#include "pages/sidebar/figure-details.h"

#include "model/figure-status.h"
#include "pages/wounds/body-view.h"
#include "pages/wounds/condition-chips.h"
#include "session/note-rolls.h"
#include "widgets/compat.h"

#include <glib/gi18n.h>
#include <string.h>

constexpr glong BRIEF_NOTES_LENGTH = 100;

enum
{
  COLUMN_NAME,
  COLUMN_DECREMENT,
  COLUMN_VALUE,
  COLUMN_INCREMENT
};

struct _AffrayFigureDetails
{
  GtkBox parent_instance;

  GtkLabel *notes;
  GtkActionable *conditions_button, *edit_button;
  GtkGrid *counters;
  AffrayConditionChips *chips;
  AffrayBodyView *body;

  AffrayFigureId figure;
  AffrayFigureData *figure_data; /* (nullable) */
  guint round;
  bool is_brief;
};

G_DEFINE_FINAL_TYPE (AffrayFigureDetails, affray_figure_details, GTK_TYPE_BOX)

static void
append_escaped (GString *markup, const char *text, gsize length)
{
  g_autofree char *escaped = g_markup_escape_text (text, (gssize) length);

  g_string_append (markup, escaped);
}

/* Returns: the byte length of the notes that are shown, which never ends inside a roll */
static gsize
get_shown_length (AffrayFigureDetails *self, const char *notes)
{
  glong limit = self->is_brief ? BRIEF_NOTES_LENGTH : AFFRAY_MAX_NOTES_LENGTH;
  gsize length =
      (gsize) (g_utf8_offset_to_pointer (notes, MIN (g_utf8_strlen (notes, -1), limit)) - notes);

  for (AffrayNoteRoll roll = {};
       roll.end < length && affray_note_roll_find (notes, roll.end, &roll);)
    if (roll.start < length)
      length = MAX (length, roll.end);

  return length;
}

/* Each roll becomes a link whose URI is its byte offset. */
static void
show_notes (AffrayFigureDetails *self, const char *all_notes)
{
  g_autofree char *notes = g_strndup (all_notes, get_shown_length (self, all_notes));
  g_autoptr (GString) markup = g_string_new (nullptr);
  gsize offset = 0;

  for (AffrayNoteRoll roll; affray_note_roll_find (notes, offset, &roll); offset = roll.end)
    {
      append_escaped (markup, notes + offset, roll.start - offset);
      g_string_append_printf (markup, "<a href='%zu'>", roll.start);
      append_escaped (markup, notes + roll.start, roll.end - roll.start);
      g_string_append (markup, "</a>");
    }

  append_escaped (markup, notes + offset, strlen (notes + offset));
  g_string_append (markup, all_notes[strlen (notes)] != '\0' ? "…" : "");
  gtk_label_set_markup (self->notes, markup->str);
  gtk_widget_set_visible (GTK_WIDGET (self->notes), *notes != '\0');
}

static gboolean
on_link_activated (AffrayFigureDetails *self, const char *uri)
{
  const char *notes = self->figure_data->notes;
  g_autoptr (GRand) generator = g_rand_new ();
  AffrayNoteRoll roll;

  if (!affray_note_roll_find (notes, g_ascii_strtoull (uri, nullptr, 10), &roll))
    g_return_val_if_reached (true);

  int total = affray_note_roll_roll_dice (&roll, notes, generator);
  g_autofree char *text = affray_note_roll_dup_text (&roll, notes);
  g_autofree char *result = affray_note_roll_describe_total (&roll, total);

  gtk_widget_activate_action (GTK_WIDGET (self), "figures.add-roll", "(iss)", self->figure, text,
                              result);
  if (roll.chance < 0)
    gtk_widget_activate_action (GTK_WIDGET (self), "wounds.enter-roll", "(ii)", self->figure,
                                MAX (total, 0));

  return true;
}

static void
on_remove_requested (AffrayFigureDetails *self, const char *name)
{
  gtk_widget_activate_action (GTK_WIDGET (self), "wounds.remove-condition", "(is)", self->figure,
                              name);
}

static void
on_location_activated (AffrayFigureDetails *self, AffrayHitLocation location)
{
  gtk_widget_activate_action (GTK_WIDGET (self), "wounds.locate", "(ii)", self->figure, location);
}

static void
attach_counter_row (AffrayFigureDetails *self, int row)
{
  gtk_grid_attach (self->counters,
                   g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "hexpand", true, "ellipsize",
                                 PANGO_ELLIPSIZE_END, "max-width-chars", 1, nullptr),
                   COLUMN_NAME, row, 1, 1);
  gtk_grid_attach (self->counters,
                   g_object_new (GTK_TYPE_BUTTON, "icon-name", "list-remove-symbolic",
                                 "focus-on-click", false, nullptr),
                   COLUMN_DECREMENT, row, 1, 1);
  gtk_grid_attach (self->counters, g_object_new (GTK_TYPE_LABEL, "width-chars", 5, nullptr),
                   COLUMN_VALUE, row, 1, 1);
  gtk_grid_attach (self->counters,
                   g_object_new (GTK_TYPE_BUTTON, "icon-name", "list-add-symbolic",
                                 "focus-on-click", false, nullptr),
                   COLUMN_INCREMENT, row, 1, 1);
}

static void
update_counter_button (AffrayFigureDetails *self, int row, const AffrayCounter *counter, int step)
{
  GtkWidget *button =
      gtk_grid_get_child_at (self->counters, step < 0 ? COLUMN_DECREMENT : COLUMN_INCREMENT, row);
  /* Translators: %1$s is the name of a counter, such as “Arrows”. */
  g_autofree char *label =
      g_strdup_printf (step < 0 ? _ ("Decrease %1$s from %2$u") : _ ("Increase %1$s from %2$u"),
                       counter->name, counter->value);

  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL, label,
                                  -1);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "(isi)", self->figure, counter->name,
                                    (int) counter->value + step);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "wounds.set-counter");
}

/* Rows are updated in place, so that a button keeps the focus. */
static void
show_counters (AffrayFigureDetails *self, const GArray *counters)
{
  for (int row = 0; row < (int) counters->len; row++)
    {
      const AffrayCounter *counter = &g_array_index (counters, AffrayCounter, row);
      g_autofree char *value = counter->maximum > 0
                                   ? g_strdup_printf ("%u/%u", counter->value, counter->maximum)
                                   : g_strdup_printf ("%u", counter->value);

      if (gtk_grid_get_child_at (self->counters, COLUMN_NAME, row) == nullptr)
        attach_counter_row (self, row);

      g_object_set (gtk_grid_get_child_at (self->counters, COLUMN_NAME, row), "label",
                    counter->name, nullptr);
      g_object_set (gtk_grid_get_child_at (self->counters, COLUMN_VALUE, row), "label", value,
                    nullptr);
      update_counter_button (self, row, counter, -1);
      update_counter_button (self, row, counter, 1);
    }

  while (gtk_grid_get_child_at (self->counters, COLUMN_NAME, (int) counters->len) != nullptr)
    gtk_grid_remove_row (self->counters, (int) counters->len);
  gtk_widget_set_visible (GTK_WIDGET (self->counters), counters->len > 0 && !self->is_brief);
}

static void
affray_figure_details_finalize (GObject *object)
{
  g_clear_pointer (&AFFRAY_FIGURE_DETAILS (object)->figure_data, affray_figure_data_unref);

  G_OBJECT_CLASS (affray_figure_details_parent_class)->finalize (object);
}

static void
affray_figure_details_class_init (AffrayFigureDetailsClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = affray_figure_details_finalize;

  g_type_ensure (AFFRAY_TYPE_BODY_VIEW);
  g_type_ensure (AFFRAY_TYPE_CONDITION_CHIPS);
  gtk_widget_class_set_template_from_resource (widget_class, RESOURCE_PATH "/figure-details.ui");
  gtk_widget_class_bind_template_child (widget_class, AffrayFigureDetails, notes);
  gtk_widget_class_bind_template_child (widget_class, AffrayFigureDetails, counters);
  gtk_widget_class_bind_template_child (widget_class, AffrayFigureDetails, chips);
  gtk_widget_class_bind_template_child (widget_class, AffrayFigureDetails, body);
  gtk_widget_class_bind_template_child (widget_class, AffrayFigureDetails, conditions_button);
  gtk_widget_class_bind_template_child (widget_class, AffrayFigureDetails, edit_button);
  gtk_widget_class_bind_template_callback (widget_class, on_link_activated);
  gtk_widget_class_bind_template_callback (widget_class, on_remove_requested);
  gtk_widget_class_bind_template_callback (widget_class, on_location_activated);
}

/* A click that misses a link must not activate the list item, which opens the figure dialog. */
static void
on_click_released (GtkGesture *click)
{
  gtk_gesture_set_state (click, GTK_EVENT_SEQUENCE_CLAIMED);
}

static void
affray_figure_details_init (AffrayFigureDetails *self)
{
  GtkGesture *click = gtk_gesture_click_new ();

  gtk_widget_init_template (GTK_WIDGET (self));
  affray_compat_prepare_links (self->notes);
  g_signal_connect (click, "released", G_CALLBACK (on_click_released), nullptr);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (click));
}

AffrayFigureDetails *
affray_figure_details_new (AffrayFigureId figure, bool is_brief)
{
  AffrayFigureDetails *self = g_object_new (AFFRAY_TYPE_FIGURE_DETAILS, nullptr);

  self->figure = figure;
  self->is_brief = is_brief;
  gtk_widget_set_visible (gtk_widget_get_parent (GTK_WIDGET (self->edit_button)), !is_brief);
  gtk_actionable_set_action_target (self->conditions_button, "i", figure);
  gtk_actionable_set_action_name (self->conditions_button, "wounds.conditions");
  gtk_actionable_set_action_target (self->edit_button, "i", figure);
  gtk_actionable_set_action_name (self->edit_button, "win.edit-figure");

  return self;
}

void
affray_figure_details_update (AffrayFigureDetails *self, const AffrayBattleState *state)
{
  AffrayFigureData *figure_data = affray_battle_state_get_figure_data (state, self->figure);
  guint round = affray_position_get_round (state->position);
  g_autoptr (AffrayFigureData) old_data = self->figure_data;

  self->figure_data = affray_figure_data_ref (figure_data);
  if (figure_data == old_data && round == self->round)
    return;

  g_autofree char *edit_label = g_strdup_printf (_ ("Edit %s"), figure_data->display_name);

  self->round = round;
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->edit_button), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  edit_label, -1);
  if (old_data == nullptr || !g_str_equal (old_data->notes, figure_data->notes))
    show_notes (self, figure_data->notes);

  show_counters (self, figure_data->counters);
  affray_condition_chips_set_figures (
      self->chips, state, &(AffrayFigureList){ 1, { self->figure } }, AFFRAY_AUDIENCE_GAME_MASTER);
  affray_body_view_set_figure_data (self->body, figure_data, AFFRAY_HIT_LOCATION_NONE);
  gtk_widget_set_visible (GTK_WIDGET (self->body),
                          !self->is_brief &&
                              affray_figure_data_get_body (figure_data) != AFFRAY_BODY_NONE);
}
