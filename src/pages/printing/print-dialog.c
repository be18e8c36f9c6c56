#include "config.h"

#include "pages/printing/print-dialog.h"

#include "model/messages.h"
#include "pages/printing/print-operation.h"
#include "pages/printing/print-preview.h"
#include "print/tasks.h"
#include "widgets/dialogs.h"
#include "widgets/file-chooser.h"
#include "widgets/widget-utils.h"

#include <glib/gi18n.h>

struct _AffrayPrintDialog
{
  AffrayDialog parent_instance;

  AdwLeaflet *leaflet;
  GtkToggleButton *preview_button;
  AffrayPrintPreview *preview;
  GtkWidget *choices, *layouts, *rounds, *print_button, *export_button;
  GtkAdjustment *first_round, *last_round;
  AdwActionRow *paper_row;
  GtkWidget *heading_row, *reserve_row;
  GtkSwitch *landscape, *include_reserve;
  AdwComboRow *format_row;
  GtkRevealer *progress_revealer;
  GtkProgressBar *progress_bar;

  AffrayWorkspace *workspace; /* (not owned) (nullable): %NULL once disposed */
  AffrayBattleRecord *record;
  GtkPageSetup *page_setup;
  AffrayPrintPurpose purpose;
  guint view_index;
  AffrayLayout layout;
  AffrayProgress *progress; /* (nullable): non-null during an export */
  guint tick_id;
};

G_DEFINE_FINAL_TYPE (AffrayPrintDialog, affray_print_dialog, AFFRAY_TYPE_DIALOG)

static AffrayPrintOptions
get_options (AffrayPrintDialog *self)
{
  AffrayPrintOptions options = {
    .layout = self->layout,
    .paper = affray_page_setup_get_paper (self->page_setup),
    .move = self->layout == AFFRAY_LAYOUT_STORYBOARD ? self->record->move_records->len
                                                     : self->view_index,
    .first_round = gtk_adjustment_get_value (self->first_round),
    .last_round = gtk_adjustment_get_value (self->last_round),
    .include_reserve = gtk_switch_get_active (self->include_reserve),
  };

  affray_print_options_set_heading (&options,
                                    gtk_editable_get_text (GTK_EDITABLE (self->heading_row)));

  return options;
}

/* Returns: (nullable): %NULL while the dialog is closed or withdrawn */
static GtkWindow *
get_window (AffrayPrintDialog *self)
{
  GtkWidget *widget = GTK_WIDGET (self);

  return gtk_widget_get_realized (widget) ? GTK_WINDOW (gtk_widget_get_root (widget)) : nullptr;
}

static void
update_preview (AffrayPrintDialog *self)
{
  if (get_window (self) == nullptr)
    return;

  AffrayPrintOptions options = get_options (self);

  gtk_widget_set_visible (self->rounds, self->layout == AFFRAY_LAYOUT_STORYBOARD &&
                                            gtk_adjustment_get_upper (self->last_round) > 1);
  gtk_widget_set_visible (GTK_WIDGET (self->format_row),
                          affray_format_supports_layout (AFFRAY_FORMAT_PNG, self->layout));
  gtk_widget_set_visible (self->reserve_row, self->layout == AFFRAY_LAYOUT_PAPER_FIGURES);
  affray_print_preview_show (self->preview, self->record, &options);
}

static void
show_page_setup (AffrayPrintDialog *self)
{
  GtkPageOrientation orientation = gtk_page_setup_get_orientation (self->page_setup);
  g_autofree char *name = g_markup_escape_text (
      gtk_paper_size_get_display_name (gtk_page_setup_get_paper_size (self->page_setup)), -1);

  adw_action_row_set_subtitle (self->paper_row, name);
  gtk_switch_set_active (self->landscape,
                         orientation == GTK_PAGE_ORIENTATION_LANDSCAPE ||
                             orientation == GTK_PAGE_ORIENTATION_REVERSE_LANDSCAPE);
  update_preview (self);
}

static void
on_landscape_changed (AffrayPrintDialog *self)
{
  gtk_page_setup_set_orientation (self->page_setup, gtk_switch_get_active (self->landscape)
                                                        ? GTK_PAGE_ORIENTATION_LANDSCAPE
                                                        : GTK_PAGE_ORIENTATION_PORTRAIT);
  affray_print_settings_save_page_setup (self->page_setup);
  update_preview (self);
}

/* @index: of a layout, or in the rules reference of a rule set */
static void
on_choice_toggled (GtkCheckButton *check, gpointer index)
{
  AffrayPrintDialog *self =
      AFFRAY_PRINT_DIALOG (gtk_widget_get_ancestor (GTK_WIDGET (check), AFFRAY_TYPE_PRINT_DIALOG));

  if (!gtk_check_button_get_active (check))
    return;

  if (self->purpose == AFFRAY_PRINT_PURPOSE_REFERENCE)
    self->record->rules = affray_rules_get_defaults (GPOINTER_TO_UINT (index));
  else
    self->layout = GPOINTER_TO_UINT (index);
  update_preview (self);
}

/* @data: (transfer full): the dialog */
static void
on_page_setup_done (GtkPageSetup *setup, gpointer data)
{
  g_autoptr (AffrayPrintDialog) self = data;

  if (setup == nullptr || get_window (self) == nullptr)
    return;

  g_set_object (&self->page_setup, setup);
  affray_print_settings_save_page_setup (setup);
  show_page_setup (self);
}

static void
on_page_setup_clicked (AffrayPrintDialog *self)
{
  g_autoptr (GtkPrintSettings) print_settings = affray_print_settings_load ();

  gtk_print_run_page_setup_dialog_async (get_window (self), self->page_setup, print_settings,
                                         on_page_setup_done, g_object_ref (self));
}

static void
set_busy (AffrayPrintDialog *self, bool busy)
{
  gtk_widget_set_sensitive (self->choices, !busy);
  gtk_widget_set_sensitive (self->print_button, !busy);
  gtk_widget_set_sensitive (self->export_button, !busy);
}

static void
on_print_clicked (AffrayPrintDialog *self)
{
  /* The dialog can be closed while the operation runs its main loop. */
  g_autoptr (AffrayPrintDialog) reference = g_object_ref (self);
  AffrayPrintOptions options = get_options (self);
  g_autoptr (GError) error = nullptr;
  bool printed;

  set_busy (self, true);
  printed = affray_print_operation_run (self->record, &options, get_window (reference), &error);
  if (self->workspace != nullptr)
    set_busy (self, false);
  if (get_window (self) == nullptr)
    return;

  if (printed)
    affray_dialog_close (GTK_WIDGET (self));
  else if (!g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    affray_error_dialog_present (get_window (self), _ ("Could Not Print"), error);
}

static gboolean
update_progress_bar (GtkWidget *widget, GdkFrameClock *, gpointer)
{
  AffrayPrintDialog *self = AFFRAY_PRINT_DIALOG (widget);

  gtk_progress_bar_set_fraction (self->progress_bar, affray_progress_get_fraction (self->progress));

  return G_SOURCE_CONTINUE;
}

/* Does not block: the worker thread stops before its next page. */
static void
stop_export (AffrayPrintDialog *self)
{
  if (self->progress == nullptr)
    return;

  affray_progress_cancel (self->progress);
  g_clear_pointer (&self->progress, affray_progress_unref);
  gtk_widget_remove_tick_callback (GTK_WIDGET (self), self->tick_id);
  gtk_revealer_set_reveal_child (self->progress_revealer, false);
  set_busy (self, false);
}

/* The table view may have withdrawn the dialog meanwhile. It then defers the toast or the error. */
static void
on_exported (GObject *source, GAsyncResult *result, gpointer data)
{
  AffrayPrintDialog *self = AFFRAY_PRINT_DIALOG (source);
  g_autoptr (AffrayProgress) progress = data;
  g_autoptr (GError) error = nullptr;
  g_autoptr (GBytes) bytes = affray_export_finish (result, &error);

  if (progress != self->progress)
    return;

  stop_export (self);

  if (bytes == nullptr)
    {
      affray_error_dialog_present (get_window (self) != nullptr
                                       ? get_window (self)
                                       : affray_workspace_get_window (self->workspace),
                                   _ ("Could Not Export"), error);
      return;
    }

  affray_workspace_show_toast (self->workspace, _ ("Exported"));
  affray_dialog_close (GTK_WIDGET (self));
}

static AffrayFormat
get_format (AffrayPrintDialog *self)
{
  AffrayFormat format = adw_combo_row_get_selected (self->format_row);

  return affray_format_supports_layout (format, self->layout) ? format : AFFRAY_FORMAT_PDF;
}

static void
on_file_chosen (gpointer data, GFile *file)
{
  AffrayPrintDialog *self = data;
  g_autofree char *name = g_file_get_basename (file);
  g_autoptr (GError) error = nullptr;
  AffrayPrintOptions options = get_options (self);
  AffrayFormat format = get_format (self);

  /* A typed suffix overrides the selected format. */
  if (affray_format_is_specified (name) &&
      !affray_format_choose (name, self->layout, &format, &error))
    {
      affray_error_dialog_present (get_window (self), _ ("Could Not Export"), error);
      return;
    }

  self->progress = affray_progress_new ();
  affray_export_async (self->record, &options, format, file, self->progress, self, on_exported,
                       affray_progress_ref (self->progress));

  self->tick_id =
      gtk_widget_add_tick_callback (GTK_WIDGET (self), update_progress_bar, nullptr, nullptr);
  gtk_revealer_set_reveal_child (self->progress_revealer, true);
  set_busy (self, true);
}

static void
on_export_clicked (AffrayPrintDialog *self)
{
  const char *const labels[AFFRAY_N_FORMATS] = { _ ("PDF Documents"), _ ("SVG Images"),
                                                 _ ("PNG Images") };
  AffrayDocument *document = affray_workspace_get_document (self->workspace);
  AffrayFormat format = get_format (self);
  AffrayPrintOptions options = get_options (self);
  g_autofree char *name = affray_print_options_dup_name (&options, self->record->rules.set);
  g_autofree char *suffix = g_strconcat (".", affray_format_get_suffix (format), nullptr);

  affray_file_chooser_save (GTK_WIDGET (self), _ ("Export to File"),
                            affray_file_filter_new (labels[format], suffix + 1, nullptr), name,
                            (const char *[]){ suffix, ".pdf", ".svg", ".png", nullptr },
                            document != nullptr ? affray_document_get_file (document) : nullptr,
                            on_file_chosen, self, nullptr);
}

static void
affray_print_dialog_dispose (GObject *object)
{
  AFFRAY_PRINT_DIALOG (object)->workspace = nullptr;

  G_OBJECT_CLASS (affray_print_dialog_parent_class)->dispose (object);
}

static void
affray_print_dialog_finalize (GObject *object)
{
  affray_battle_record_free (AFFRAY_PRINT_DIALOG (object)->record);
  g_object_unref (AFFRAY_PRINT_DIALOG (object)->page_setup);

  G_OBJECT_CLASS (affray_print_dialog_parent_class)->finalize (object);
}

static void
affray_print_dialog_class_init (AffrayPrintDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = affray_print_dialog_dispose;
  G_OBJECT_CLASS (klass)->finalize = affray_print_dialog_finalize;

  g_type_ensure (AFFRAY_TYPE_PRINT_PREVIEW);
  gtk_widget_class_set_template_from_resource (widget_class, RESOURCE_PATH "/print-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, AffrayPrintDialog, leaflet);
  gtk_widget_class_bind_template_child (widget_class, AffrayPrintDialog, preview_button);
  gtk_widget_class_bind_template_child (widget_class, AffrayPrintDialog, preview);
  gtk_widget_class_bind_template_child (widget_class, AffrayPrintDialog, choices);
  gtk_widget_class_bind_template_child (widget_class, AffrayPrintDialog, layouts);
  gtk_widget_class_bind_template_child (widget_class, AffrayPrintDialog, rounds);
  gtk_widget_class_bind_template_child (widget_class, AffrayPrintDialog, print_button);
  gtk_widget_class_bind_template_child (widget_class, AffrayPrintDialog, export_button);
  gtk_widget_class_bind_template_child (widget_class, AffrayPrintDialog, first_round);
  gtk_widget_class_bind_template_child (widget_class, AffrayPrintDialog, last_round);
  gtk_widget_class_bind_template_child (widget_class, AffrayPrintDialog, heading_row);
  gtk_widget_class_bind_template_child (widget_class, AffrayPrintDialog, reserve_row);
  gtk_widget_class_bind_template_child (widget_class, AffrayPrintDialog, include_reserve);
  gtk_widget_class_bind_template_child (widget_class, AffrayPrintDialog, paper_row);
  gtk_widget_class_bind_template_child (widget_class, AffrayPrintDialog, landscape);
  gtk_widget_class_bind_template_child (widget_class, AffrayPrintDialog, format_row);
  gtk_widget_class_bind_template_child (widget_class, AffrayPrintDialog, progress_revealer);
  gtk_widget_class_bind_template_child (widget_class, AffrayPrintDialog, progress_bar);
  gtk_widget_class_bind_template_callback (widget_class, update_preview);
  gtk_widget_class_bind_template_callback (widget_class, on_landscape_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_page_setup_clicked);
  gtk_widget_class_bind_template_callback (widget_class, on_print_clicked);
  gtk_widget_class_bind_template_callback (widget_class, on_export_clicked);
  gtk_widget_class_bind_template_callback (widget_class, stop_export);
}

static void
affray_print_dialog_init (AffrayPrintDialog *self)
{
  self->page_setup = affray_print_settings_load_page_setup ();
  gtk_widget_init_template (GTK_WIDGET (self));
  affray_leaflet_bind_toggle (self->leaflet, self->preview_button);
}

/* @previous: (nullable): the result of the previous call */
static GtkCheckButton *
add_choice (AffrayPrintDialog *self, GtkCheckButton *previous, const char *title,
            const char *subtitle, guint index, bool is_active)
{
  GtkCheckButton *check = affray_radio_row_add (self->layouts, title, subtitle, previous);

  gtk_check_button_set_active (check, is_active);
  g_signal_connect (check, "toggled", G_CALLBACK (on_choice_toggled), GUINT_TO_POINTER (index));

  return check;
}

static void
init_for_battle (AffrayPrintDialog *self)
{
  const struct
  {
    AffrayLayout layout;
    const char *title, *subtitle;
  } layouts[] = {
    { AFFRAY_LAYOUT_SNAPSHOT, _ ("Snapshot"), _ ("The board and who fights whom") },
    { AFFRAY_LAYOUT_STORYBOARD, _ ("Storyboard"), _ ("Every move as a panel") },
    { AFFRAY_LAYOUT_ENGAGEMENT_SHEET, _ ("Engagement Sheet"),
      _ ("With the game master’s secrets") },
    { AFFRAY_LAYOUT_PAPER_FIGURES, _ ("Paper Figures"), _ ("Tokens to cut out") },
    { AFFRAY_LAYOUT_RULES_REFERENCE, _ ("Rules Reference"), _ ("The rules on one page") },
  };
  GtkCheckButton *check = nullptr;
  AffrayBattle *battle = affray_workspace_get_battle (self->workspace);
  guint applied_count = affray_battle_get_n_applied (battle);
  guint round_count =
      applied_count > 0
          ? affray_history_get_round (affray_battle_get_history (battle), applied_count)
          : 1;

  for (guint i = 0; i < G_N_ELEMENTS (layouts); i++)
    check =
        add_choice (self, check, layouts[i].title, layouts[i].subtitle, layouts[i].layout, i == 0);
  self->view_index = affray_battle_get_view_index (battle);

  gtk_adjustment_set_upper (self->last_round, round_count);
  gtk_adjustment_set_value (self->last_round, round_count);
}

static void
init_for_references (AffrayPrintDialog *self)
{
  GtkCheckButton *check = nullptr;

  self->layout = AFFRAY_LAYOUT_RULES_REFERENCE;
  for (AffrayRuleSetId set = 0; set < AFFRAY_N_RULE_SETS; set++)
    check = add_choice (self, check, affray_rule_set_id_get_message (set, AFFRAY_MESSAGE_TITLE),
                        affray_rule_set_id_get_message (set, AFFRAY_MESSAGE_REFERENCE_SUMMARY), set,
                        set == self->record->rules.set);

  g_object_set (self, "title", _ ("Rules Reference"), nullptr);
  affray_print_preview_set_zoomed (self->preview, true);
  gtk_toggle_button_set_active (self->preview_button, true);
}

void
affray_print_dialog_present (AffrayWorkspace *workspace, AffrayPrintPurpose purpose,
                             AffrayBattleRecord *record)
{
  AffrayPrintDialog *self = g_object_new (AFFRAY_TYPE_PRINT_DIALOG, nullptr);
  GtkWidget *button =
      purpose == AFFRAY_PRINT_PURPOSE_EXPORT ? self->export_button : self->print_button;

  self->workspace = workspace;
  self->purpose = purpose;
  self->record = record;
  if (purpose == AFFRAY_PRINT_PURPOSE_REFERENCE)
    init_for_references (self);
  else
    init_for_battle (self);

  if (purpose == AFFRAY_PRINT_PURPOSE_EXPORT)
    g_object_set (self, "title", _ ("Export"), nullptr);
  if (purpose != AFFRAY_PRINT_PURPOSE_REFERENCE)
    gtk_widget_add_css_class (button, "suggested-action");

  g_signal_connect_object (affray_workspace_get_window (workspace), "unrealize",
                           G_CALLBACK (stop_export), self, G_CONNECT_SWAPPED);
  show_page_setup (self);
  g_object_set (self, "focus-widget", button, nullptr);
  affray_dialog_present (GTK_WIDGET (self), GTK_WIDGET (affray_workspace_get_window (workspace)));
}
