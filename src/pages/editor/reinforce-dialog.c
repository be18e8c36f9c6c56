#include "config.h"

#include "pages/editor/reinforce-dialog.h"

#include "model/commands.h"
#include "model/copies.h"
#include "pages/editor/roster-dialog.h"
#include "pages/library/completion.h"
#include "pages/library/library-commands.h"
#include "pages/library/library-picker.h"
#include "widgets/dialogs.h"
#include "widgets/widget-utils.h"

#include <glib/gi18n.h>

#define AFFRAY_TYPE_REINFORCE_DIALOG (affray_reinforce_dialog_get_type ())
G_DECLARE_FINAL_TYPE (AffrayReinforceDialog, affray_reinforce_dialog, AFFRAY, REINFORCE_DIALOG,
                      AffrayDialog)

struct _AffrayReinforceDialog
{
  AffrayDialog parent_instance;

  GtkEditable *entry;
  GtkLabel *error_label;
  GtkToggleButton *party, *front, *back, *reserve;
  AffrayLibraryPicker *picker;
  AffrayCompletion *completion;

  AffrayBattle *battle;
};

G_DEFINE_FINAL_TYPE (AffrayReinforceDialog, affray_reinforce_dialog, AFFRAY_TYPE_DIALOG)

static AffraySideId
get_side (AffrayReinforceDialog *self)
{
  return gtk_toggle_button_get_active (self->party) ? AFFRAY_SIDE_PARTY : AFFRAY_SIDE_FOES;
}

static AffrayLocation
get_line (AffrayReinforceDialog *self)
{
  if (gtk_toggle_button_get_active (self->reserve))
    return AFFRAY_LOCATION_RESERVE;

  return gtk_toggle_button_get_active (self->back) ? AFFRAY_LOCATION_BACK : AFFRAY_LOCATION_FRONT;
}

static void
show_error (AffrayReinforceDialog *self, const GError *error)
{
  affray_label_show_text (self->error_label, error->message);
}

/* Each figure joins its own line or the selected one, whichever is further back. */
static bool
add_figures (AffrayReinforceDialog *self, const GPtrArray *figure_data_array, GError **error)
{
  g_autoptr (AffrayBattleState) state = affray_battle_dup_latest_state (self->battle);
  g_autoptr (GPtrArray) reinforcements = affray_figure_data_array_copy (figure_data_array);

  affray_copies_inherit_data (reinforcements, state->figure_table);
  for (guint i = 0; i < reinforcements->len; i++)
    {
      AffrayFigureData *figure_data = affray_figure_data_array_unshare (reinforcements, i);

      figure_data->line = MAX (figure_data->line, get_line (self));
    }

  if (!affray_battle_reinforce (self->battle, reinforcements, error))
    return false;

  affray_dialog_close (GTK_WIDGET (self));

  return true;
}

static bool
add_roster (GtkWidget *widget, const AffrayRoster *roster, GError **error)
{
  g_autoptr (GPtrArray) figures = affray_roster_dup_figures (roster, nullptr, G_MAXUINT);

  return add_figures (AFFRAY_REINFORCE_DIALOG (widget), figures, error);
}

/* Moves the entries of @roster as add_figures() will, so that the preview shows their lines. */
static void
apply_selected_line (AffrayReinforceDialog *self, AffrayRoster *roster)
{
  for (guint i = 0; i < roster->entries->len; i++)
    {
      AffrayRosterEntry *entry = roster->entries->pdata[i];

      entry->figure_data->line = MAX (entry->figure_data->line, get_line (self));
    }
}

static void
add_text (AffrayReinforceDialog *self, const char *text)
{
  AffrayRosterOptions options = { .side = get_side (self), .rolls_dice = true };
  g_autoptr (AffrayBattleState) state = affray_battle_dup_latest_state (self->battle);
  const AffrayBattleRecord *record = affray_battle_get_record (self->battle);
  g_autoptr (GError) error = nullptr;
  g_autoptr (AffrayRoster) roster = affray_roster_read_text (text, options, &error);

  if (roster == nullptr)
    {
      show_error (self, error);
      return;
    }

  apply_selected_line (self, roster);
  affray_library_resolve_roster (roster, state->figure_table,
                                 affray_library_find_party (affray_library_get_default (), record));
  if (!affray_roster_dialog_confirm (GTK_WIDGET (self), roster, nullptr, add_roster, &error))
    show_error (self, error);
}

static void
on_add_activated (AffrayReinforceDialog *self)
{
  affray_completion_accept (self->completion);
  add_text (self, gtk_editable_get_text (self->entry));
}

/* An encounter's allies stay out. */
static void
on_item_picked (AffrayReinforceDialog *self, const AffrayLibraryItem *item)
{
  g_autoptr (GPtrArray) figures = affray_figure_data_array_copy (item->record->figures);
  g_autoptr (GError) error = nullptr;

  for (guint i = figures->len; i-- > 0;)
    if (((const AffrayFigureData *) figures->pdata[i])->figure_rules.side != get_side (self))
      g_ptr_array_remove_index (figures, i);

  if (!add_figures (self, figures, &error))
    show_error (self, error);
}

static void
on_side_changed (AffrayReinforceDialog *self)
{
  affray_library_picker_set_side (self->picker, get_side (self));
}

/* Returns the focus to the entry, so that typing and Enter still work. */
static void
on_option_clicked (AffrayReinforceDialog *self)
{
  gtk_entry_grab_focus_without_selecting (GTK_ENTRY (self->entry));
}

static void
on_entry_changed (AffrayReinforceDialog *self)
{
  gtk_widget_set_visible (GTK_WIDGET (self->error_label), false);
}

static void
affray_reinforce_dialog_finalize (GObject *object)
{
  g_object_unref (AFFRAY_REINFORCE_DIALOG (object)->battle);

  G_OBJECT_CLASS (affray_reinforce_dialog_parent_class)->finalize (object);
}

static void
affray_reinforce_dialog_class_init (AffrayReinforceDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = affray_reinforce_dialog_finalize;

  g_type_ensure (AFFRAY_TYPE_LIBRARY_PICKER);
  gtk_widget_class_set_template_from_resource (widget_class, RESOURCE_PATH "/reinforce-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, AffrayReinforceDialog, entry);
  gtk_widget_class_bind_template_child (widget_class, AffrayReinforceDialog, error_label);
  gtk_widget_class_bind_template_child (widget_class, AffrayReinforceDialog, party);
  gtk_widget_class_bind_template_child (widget_class, AffrayReinforceDialog, front);
  gtk_widget_class_bind_template_child (widget_class, AffrayReinforceDialog, back);
  gtk_widget_class_bind_template_child (widget_class, AffrayReinforceDialog, reserve);
  gtk_widget_class_bind_template_child (widget_class, AffrayReinforceDialog, picker);
  gtk_widget_class_bind_template_callback (widget_class, on_add_activated);
  gtk_widget_class_bind_template_callback (widget_class, on_option_clicked);
  gtk_widget_class_bind_template_callback (widget_class, on_item_picked);
  gtk_widget_class_bind_template_callback (widget_class, on_side_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_entry_changed);
}

static void
affray_reinforce_dialog_init (AffrayReinforceDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->completion = affray_completion_attach (GTK_ENTRY (self->entry));
}

GtkWidget *
affray_reinforce_dialog_present (GtkWindow *parent, AffrayBattle *battle)
{
  AffrayReinforceDialog *self = g_object_new (AFFRAY_TYPE_REINFORCE_DIALOG, nullptr);

  self->battle = g_object_ref (battle);
  if (!affray_position_has_lines (affray_battle_get_state (battle)->position))
    {
      gtk_button_set_label (GTK_BUTTON (self->front), _ ("On the _Board"));
      gtk_widget_set_visible (GTK_WIDGET (self->back), false);
    }

  on_side_changed (self);
  affray_dialog_present (GTK_WIDGET (self), GTK_WIDGET (parent));
  gtk_widget_grab_focus (GTK_WIDGET (self->entry));

  return GTK_WIDGET (self);
}
