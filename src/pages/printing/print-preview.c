#include "config.h"

#include "pages/printing/print-preview.h"

#include "print/tasks.h"
#include "widgets/widget-utils.h"

#include <glib/gi18n.h>
#include <math.h>

/* Pixels per point, when zoomed. */
constexpr double ZOOM_SCALE = 1.2;
constexpr int MARGIN_PX = 14;

struct _AffrayPrintPreview
{
  AdwBin parent_instance;

  GtkStack *stack;
  GtkDrawingArea *area;
  GtkSpinner *spinner;
  AdwStatusPage *error_page;
  GtkLabel *page_label;
  GtkToggleButton *zoom;

  AffrayProgress *progress; /* (nullable): identifies the current printout */
  AffrayPrintout *printout; /* (nullable): %NULL while a worker thread has it */
  AffrayRect bounds;
  guint page_count; /* 0 until pagination finishes */
  guint page_index;

  cairo_surface_t *image; /* (nullable): the last rendered page */
  guint image_index;
  double image_scale; /* 0 if `image` is stale */
};

G_DEFINE_FINAL_TYPE (AffrayPrintPreview, affray_print_preview, ADW_TYPE_BIN)

/* The task data for rendering one page. It owns the printout until the task completes. */
typedef struct
{
  AffrayProgress *progress;
  AffrayPrintout *printout;
  guint page_index;
  double scale;
  cairo_surface_t *image;
} RenderJob;

static void
render_job_free (RenderJob *self)
{
  affray_progress_unref (self->progress);
  g_clear_pointer (&self->printout, affray_printout_free);
  g_clear_pointer (&self->image, cairo_surface_destroy);
  g_free (self);
}

static double
get_scale (AffrayPrintPreview *self)
{
  double width = gtk_widget_get_width (GTK_WIDGET (self->area)) - 2 * MARGIN_PX;
  double height = gtk_widget_get_height (GTK_WIDGET (self->area)) - 2 * MARGIN_PX;

  return MAX (0.1, MIN (width / self->bounds.width, height / self->bounds.height));
}

static void queue_render (AffrayPrintPreview *self);

static void
on_rendered (GObject *source, GAsyncResult *result, gpointer)
{
  AffrayPrintPreview *self = AFFRAY_PRINT_PREVIEW (source);
  RenderJob *job = g_task_get_task_data (G_TASK (result));

  if (job->progress != self->progress)
    return;

  self->printout = g_steal_pointer (&job->printout);
  g_clear_pointer (&self->image, cairo_surface_destroy);
  self->image = g_steal_pointer (&job->image);
  self->image_index = job->page_index;
  self->image_scale = job->scale;
  gtk_widget_queue_draw (GTK_WIDGET (self->area));

  queue_render (self);
}

static void
render_in_thread (GTask *task, gpointer, gpointer data, GCancellable *)
{
  RenderJob *job = data;

  job->image = affray_export_render_page (job->printout, job->page_index, job->scale);
  g_task_return_boolean (task, true);
}

static void
queue_render (AffrayPrintPreview *self)
{
  g_autoptr (GTask) task = nullptr;
  RenderJob *job;
  double scale;

  if (self->printout == nullptr)
    return;

  /* Small text is spaced more evenly when it is rendered at twice the size and scaled down. */
  scale = get_scale (self) * MAX (2, gtk_widget_get_scale_factor (GTK_WIDGET (self)));
  if (self->image_scale == scale && self->image_index == self->page_index)
    return;

  job = g_new (RenderJob, 1);
  *job = (RenderJob){ affray_progress_ref (self->progress), g_steal_pointer (&self->printout),
                      self->page_index, scale };
  task = g_task_new (self, nullptr, on_rendered, nullptr);
  g_task_set_task_data (task, job, (GDestroyNotify) render_job_free);
  g_task_run_in_thread (task, render_in_thread);
}

static void
draw_preview (GtkDrawingArea *, cairo_t *cr, int width, int height, gpointer data)
{
  AffrayPrintPreview *self = data;
  double scale;

  if (self->image == nullptr || self->image_scale == 0)
    return;

  scale = get_scale (self);
  cairo_translate (cr, round ((width - scale * self->bounds.width) / 2),
                   round ((height - scale * self->bounds.height) / 2));
  cairo_scale (cr, scale / self->image_scale, scale / self->image_scale);
  cairo_rectangle (cr, 0, 0, cairo_image_surface_get_width (self->image),
                   cairo_image_surface_get_height (self->image));
  cairo_set_source_rgba (cr, 0, 0, 0, 0.2);
  cairo_stroke_preserve (cr);
  cairo_set_source_surface (cr, self->image, 0, 0);
  cairo_fill (cr);
}

static void
update_controls (AffrayPrintPreview *self)
{
  g_autofree char *label =
      g_strdup_printf (_ ("Page %1$u of %2$u"), self->page_index + 1, self->page_count);
  bool zoomed = gtk_toggle_button_get_active (self->zoom);

  gtk_label_set_text (self->page_label, self->page_count > 0 ? label : "");
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "preview.previous", self->page_index > 0);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "preview.next",
                                 self->page_index + 1 < self->page_count);
  gtk_drawing_area_set_content_width (self->area,
                                      zoomed ? ZOOM_SCALE * self->bounds.width + 2 * MARGIN_PX : 0);
  gtk_drawing_area_set_content_height (
      self->area, zoomed ? ZOOM_SCALE * self->bounds.height + 2 * MARGIN_PX : 0);
  queue_render (self);
}

static void
turn_page (GtkWidget *widget, const char *action, GVariant *)
{
  AffrayPrintPreview *self = AFFRAY_PRINT_PREVIEW (widget);

  self->page_index += g_str_equal (action, "preview.next") ? 1 : -1;
  update_controls (self);
}

static void
on_paginated (GObject *source, GAsyncResult *result, gpointer data)
{
  AffrayPrintPreview *self = AFFRAY_PRINT_PREVIEW (source);
  g_autoptr (AffrayProgress) progress = data;
  g_autoptr (GError) error = nullptr;
  g_autoptr (AffrayPrintout) printout = affray_printout_new_finish (result, &error);

  if (progress != self->progress)
    return;

  gtk_spinner_stop (self->spinner);
  gtk_stack_set_visible_child_name (self->stack, printout != nullptr ? "page" : "error");

  if (printout == nullptr)
    {
      g_autofree char *markup = g_markup_escape_text (error->message, -1);

      adw_status_page_set_description (self->error_page, markup);
      return;
    }

  self->bounds = affray_printout_get_bounds (printout);
  self->page_count = affray_printout_get_n_pages (printout);
  self->printout = g_steal_pointer (&printout);
  update_controls (self);
}

static void
clear_printout (AffrayPrintPreview *self)
{
  if (self->progress != nullptr)
    affray_progress_cancel (self->progress);
  g_clear_pointer (&self->progress, affray_progress_unref);
  g_clear_pointer (&self->printout, affray_printout_free);
  self->page_count = self->page_index = 0;
  self->image_scale = 0;
}

void
affray_print_preview_show (AffrayPrintPreview *self, const AffrayBattleRecord *record,
                           const AffrayPrintOptions *options)
{
  clear_printout (self);
  self->progress = affray_progress_new ();
  affray_printout_new_async (record, options, self->progress, self, on_paginated,
                             affray_progress_ref (self->progress));

  gtk_spinner_start (self->spinner);
  gtk_stack_set_visible_child_name (self->stack, "loading");
  update_controls (self);
}

void
affray_print_preview_set_zoomed (AffrayPrintPreview *self, bool zoomed)
{
  gtk_toggle_button_set_active (self->zoom, zoomed);
}

static void
affray_print_preview_unroot (GtkWidget *widget)
{
  clear_printout (AFFRAY_PRINT_PREVIEW (widget));

  GTK_WIDGET_CLASS (affray_print_preview_parent_class)->unroot (widget);
}

static void
affray_print_preview_dispose (GObject *object)
{
  g_clear_pointer (&AFFRAY_PRINT_PREVIEW (object)->image, cairo_surface_destroy);
  gtk_widget_dispose_template (GTK_WIDGET (object), AFFRAY_TYPE_PRINT_PREVIEW);

  G_OBJECT_CLASS (affray_print_preview_parent_class)->dispose (object);
}

static void
affray_print_preview_class_init (AffrayPrintPreviewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = affray_print_preview_dispose;
  widget_class->unroot = affray_print_preview_unroot;

  gtk_widget_class_set_template_from_resource (widget_class, RESOURCE_PATH "/print-preview.ui");
  gtk_widget_class_bind_template_child (widget_class, AffrayPrintPreview, stack);
  gtk_widget_class_bind_template_child (widget_class, AffrayPrintPreview, area);
  gtk_widget_class_bind_template_child (widget_class, AffrayPrintPreview, spinner);
  gtk_widget_class_bind_template_child (widget_class, AffrayPrintPreview, error_page);
  gtk_widget_class_bind_template_child (widget_class, AffrayPrintPreview, page_label);
  gtk_widget_class_bind_template_child (widget_class, AffrayPrintPreview, zoom);
  gtk_widget_class_bind_template_callback (widget_class, queue_render);
  gtk_widget_class_bind_template_callback (widget_class, update_controls);

  gtk_widget_class_install_action (widget_class, "preview.previous", nullptr, turn_page);
  gtk_widget_class_install_action (widget_class, "preview.next", nullptr, turn_page);
}

static void
affray_print_preview_init (AffrayPrintPreview *self)
{
  affray_widget_init_template (GTK_WIDGET (self));
  gtk_drawing_area_set_draw_func (self->area, draw_preview, self, nullptr);
}
