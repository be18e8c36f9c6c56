#include "config.h"

#include "pages/table/table-bring-on.h"

#include "model/copies.h"
#include "widgets/compat.h"

struct _AffrayTableBringOn
{
  GtkPopover parent_instance;

  GtkEditable *name;
  GtkWidget *lines, *bring_on_button;
  GtkLabel *failure;

  AffraySession *session; /* (not owned) */
};

G_DEFINE_FINAL_TYPE (AffrayTableBringOn, affray_table_bring_on, GTK_TYPE_POPOVER)

static const AffrayBattleState *
get_state (AffrayTableBringOn *self)
{
  return affray_battle_get_state (affray_session_get_battle (self->session));
}

static void
place_figure (AffrayTableBringOn *self, AffrayLocation line)
{
  const AffrayBattleState *state = get_state (self);
  AffrayFigureId figure = affray_copies_find_off_board (state, gtk_editable_get_text (self->name));
  AffrayMove move = affray_move_make (AFFRAY_MOVE_PLACE, figure, AFFRAY_NO_FIGURE);

  move.line = line;

  /* A refused move must be indistinguishable from an unknown name, so it is not requested. */
  if (figure != AFFRAY_NO_FIGURE &&
      affray_rules_check_move (state->position, &move).refusal == AFFRAY_REFUSAL_NONE &&
      affray_session_request_move (self->session, &move))
    {
      gtk_popover_popdown (GTK_POPOVER (self));
      return;
    }

  gtk_widget_set_visible (GTK_WIDGET (self->failure), true);
  affray_compat_announce (GTK_WIDGET (self->failure), gtk_label_get_label (self->failure));
}

static void
place_in_front (AffrayTableBringOn *self)
{
  place_figure (self, AFFRAY_LOCATION_FRONT);
}

static void
place_in_back (AffrayTableBringOn *self)
{
  place_figure (self, AFFRAY_LOCATION_BACK);
}

static void
hide_failure (AffrayTableBringOn *self)
{
  gtk_widget_set_visible (GTK_WIDGET (self->failure), false);
}

static void
affray_table_bring_on_show (GtkWidget *widget)
{
  AffrayTableBringOn *self = AFFRAY_TABLE_BRING_ON (widget);
  bool has_lines = affray_position_has_lines (get_state (self)->position);

  gtk_widget_set_visible (self->lines, has_lines);
  gtk_widget_set_visible (self->bring_on_button, !has_lines);
  gtk_editable_set_text (self->name, "");
  hide_failure (self);

  GTK_WIDGET_CLASS (affray_table_bring_on_parent_class)->show (widget);
}

static void
affray_table_bring_on_class_init (AffrayTableBringOnClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->show = affray_table_bring_on_show;

  gtk_widget_class_set_template_from_resource (widget_class, RESOURCE_PATH "/table-bring-on.ui");
  gtk_widget_class_bind_template_child (widget_class, AffrayTableBringOn, name);
  gtk_widget_class_bind_template_child (widget_class, AffrayTableBringOn, lines);
  gtk_widget_class_bind_template_child (widget_class, AffrayTableBringOn, bring_on_button);
  gtk_widget_class_bind_template_child (widget_class, AffrayTableBringOn, failure);
  gtk_widget_class_bind_template_callback (widget_class, place_in_front);
  gtk_widget_class_bind_template_callback (widget_class, place_in_back);
  gtk_widget_class_bind_template_callback (widget_class, hide_failure);
}

static void
affray_table_bring_on_init (AffrayTableBringOn *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
affray_table_bring_on_new (AffraySession *session)
{
  AffrayTableBringOn *self = g_object_new (AFFRAY_TYPE_TABLE_BRING_ON, nullptr);

  self->session = session;

  return GTK_WIDGET (self);
}
