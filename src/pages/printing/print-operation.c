#include "pages/printing/print-operation.h"

#include "pages/settings.h"
#include "print/tasks.h"

#define AFFRAY_TYPE_PRINT_OPERATION (affray_print_operation_get_type ())
G_DECLARE_FINAL_TYPE (AffrayPrintOperation, affray_print_operation, AFFRAY, PRINT_OPERATION,
                      GtkPrintOperation)

struct _AffrayPrintOperation
{
  GtkPrintOperation parent_instance;

  AffrayBattleRecord *record;
  AffrayPrintOptions options;
  AffrayProgress *progress;
  AffrayPrintout *printout; /* (nullable) */
  GError *error;            /* (nullable) */
};

G_DEFINE_FINAL_TYPE (AffrayPrintOperation, affray_print_operation, GTK_TYPE_PRINT_OPERATION)

AffrayPaper
affray_page_setup_get_paper (GtkPageSetup *setup)
{
  double width = gtk_page_setup_get_paper_width (setup, GTK_UNIT_POINTS);
  double height = gtk_page_setup_get_paper_height (setup, GTK_UNIT_POINTS);
  double left = MAX (AFFRAY_PAPER_MARGIN, gtk_page_setup_get_left_margin (setup, GTK_UNIT_POINTS));
  double right =
      MAX (AFFRAY_PAPER_MARGIN, gtk_page_setup_get_right_margin (setup, GTK_UNIT_POINTS));
  double top = MAX (AFFRAY_PAPER_MARGIN, gtk_page_setup_get_top_margin (setup, GTK_UNIT_POINTS));
  double bottom =
      MAX (AFFRAY_PAPER_MARGIN, gtk_page_setup_get_bottom_margin (setup, GTK_UNIT_POINTS));

  return (AffrayPaper){ width, height, { left, top, width - left - right, height - top - bottom } };
}

GtkPageSetup *
affray_print_settings_load_page_setup (void)
{
  g_autoptr (GVariant) value = g_settings_get_value (affray_settings_get (), "page-setup");

  return g_variant_n_children (value) > 0 ? gtk_page_setup_new_from_gvariant (value)
                                          : gtk_page_setup_new ();
}

void
affray_print_settings_save_page_setup (GtkPageSetup *page_setup)
{
  g_settings_set_value (affray_settings_get (), "page-setup",
                        gtk_page_setup_to_gvariant (page_setup));
}

GtkPrintSettings *
affray_print_settings_load (void)
{
  g_autofree char *printer = g_settings_get_string (affray_settings_get (), "printer");
  GtkPrintSettings *settings = gtk_print_settings_new ();

  if (*printer != '\0')
    gtk_print_settings_set_printer (settings, printer);

  return settings;
}

static void
on_paginated (GObject *source, GAsyncResult *result, gpointer)
{
  AffrayPrintOperation *self = AFFRAY_PRINT_OPERATION (source);

  self->printout = affray_printout_new_finish (result, &self->error);
  if (self->printout == nullptr)
    gtk_print_operation_cancel (GTK_PRINT_OPERATION (self));
}

static void
affray_print_operation_begin_print (GtkPrintOperation *operation, GtkPrintContext *context)
{
  AffrayPrintOperation *self = AFFRAY_PRINT_OPERATION (operation);

  self->options.paper = affray_page_setup_get_paper (gtk_print_context_get_page_setup (context));
  affray_printout_new_async (self->record, &self->options, self->progress, self, on_paginated,
                             nullptr);
}

static gboolean
affray_print_operation_paginate (GtkPrintOperation *operation, GtkPrintContext *)
{
  AffrayPrintOperation *self = AFFRAY_PRINT_OPERATION (operation);

  if (self->printout != nullptr)
    gtk_print_operation_set_n_pages (operation, affray_printout_get_n_pages (self->printout));

  return self->printout != nullptr;
}

static void
affray_print_operation_draw_page (GtkPrintOperation *operation, GtkPrintContext *context, int index)
{
  affray_printout_draw_page (AFFRAY_PRINT_OPERATION (operation)->printout,
                             gtk_print_context_get_cairo_context (context), index);
}

static void
affray_print_operation_end_print (GtkPrintOperation *operation, GtkPrintContext *)
{
  affray_progress_cancel (AFFRAY_PRINT_OPERATION (operation)->progress);
}

static void
affray_print_operation_finalize (GObject *object)
{
  AffrayPrintOperation *self = AFFRAY_PRINT_OPERATION (object);

  affray_battle_record_free (self->record);
  affray_progress_unref (self->progress);
  g_clear_pointer (&self->printout, affray_printout_free);
  g_clear_error (&self->error);

  G_OBJECT_CLASS (affray_print_operation_parent_class)->finalize (object);
}

static void
affray_print_operation_class_init (AffrayPrintOperationClass *klass)
{
  GtkPrintOperationClass *operation_class = GTK_PRINT_OPERATION_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = affray_print_operation_finalize;
  operation_class->begin_print = affray_print_operation_begin_print;
  operation_class->paginate = affray_print_operation_paginate;
  operation_class->draw_page = affray_print_operation_draw_page;
  operation_class->end_print = affray_print_operation_end_print;
}

static void
affray_print_operation_init (AffrayPrintOperation *self)
{
  self->progress = affray_progress_new ();
}

bool
affray_print_operation_run (const AffrayBattleRecord *record, const AffrayPrintOptions *options,
                            GtkWindow *parent, GError **error)
{
  g_autofree char *job_name = affray_print_options_dup_name (options, record->rules.set);
  g_autoptr (GtkPageSetup) page_setup = affray_print_settings_load_page_setup ();
  g_autoptr (GtkPrintSettings) settings = affray_print_settings_load ();
  /* No "allow-async": with it, GTK never emits ::done if the portal's PreparePrint call fails. */
  g_autoptr (AffrayPrintOperation) self = g_object_new (
      AFFRAY_TYPE_PRINT_OPERATION, "job-name", job_name, "default-page-setup", page_setup,
      "print-settings", settings, "show-progress", true, "embed-page-setup", true, "use-full-page",
      true, "unit", GTK_UNIT_POINTS, nullptr);
  GtkPrintOperation *operation = GTK_PRINT_OPERATION (self);
  g_autoptr (GError) run_error = nullptr;
  GtkPrintOperationResult result;

  self->record = affray_battle_record_copy (record, record->move_records->len);
  self->options = *options;
  result = gtk_print_operation_run (operation, GTK_PRINT_OPERATION_ACTION_PRINT_DIALOG, parent,
                                    &run_error);

  if (run_error != nullptr)
    {
      g_dbus_error_strip_remote_error (run_error);
      g_propagate_error (error, g_steal_pointer (&run_error));
      return false;
    }

  if (self->error != nullptr)
    {
      g_propagate_error (error, g_steal_pointer (&self->error));
      return false;
    }

  if (result != GTK_PRINT_OPERATION_RESULT_APPLY)
    {
      g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_CANCELLED, "Printing was cancelled");
      return false;
    }

  const char *printer =
      gtk_print_settings_get_printer (gtk_print_operation_get_print_settings (operation));

  if (printer != nullptr)
    g_settings_set_string (affray_settings_get (), "printer", printer);
  affray_print_settings_save_page_setup (gtk_print_operation_get_default_page_setup (operation));

  return true;
}
