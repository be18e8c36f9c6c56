#include "pages/start/thumbnail.h"

#include "model/history.h"
#include "scene/paint.h"
#include "widgets/board.h"

#include <adwaita.h>

struct _AffrayThumbnail
{
  GtkWidget parent_instance;

  AffrayBattleRecordLoader load;
  char *id;
  AffrayBattleRecord *record; /* (nullable): shown instead of what `load` returns */
  GCancellable *cancellable;
  GdkTexture *texture;
  int width, height; /* of the last RenderJob */
};

typedef struct
{
  AffrayBattleRecordLoader load;
  char *id;
  AffrayTheme theme;
  int width, height, scale;
  AffrayBattleRecord *record; /* (nullable) */
} RenderJob;

G_DEFINE_FINAL_TYPE (AffrayThumbnail, affray_thumbnail, GTK_TYPE_WIDGET)

static void
render_job_free (RenderJob *job)
{
  g_free (job->id);
  g_clear_pointer (&job->record, affray_battle_record_free);
  g_free (job);
}

static GdkTexture *
render_texture (const AffrayBattleRecord *record, const RenderJob *job)
{
  /* Players may see the start page, so the scene has no secrets. */
  const AffraySceneOptions options = {
    .width = job->width,
    .height = job->height,
    .audience = AFFRAY_AUDIENCE_TABLE,
    .health_displays = record->health_displays,
    .near_side = AFFRAY_SIDE_PARTY,
  };
  g_autoptr (AffrayHistory) history = affray_history_new (record, nullptr);
  g_autoptr (AffrayBattleState) state =
      affray_history_dup_state (history, affray_history_get_length (history));
  g_autoptr (AffrayScene) scene = affray_scene_new (state, nullptr, &options);
  const AffrayPalette *palette =
      affray_palette_get_for_ground (job->theme, affray_battle_record_get_ground (record));
  int width = job->width * job->scale;
  int height = job->height * job->scale;
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, width, height);
  cairo_t *cr = cairo_create (surface);
  gsize stride = cairo_image_surface_get_stride (surface);
  g_autoptr (GBytes) pixels = nullptr;

  cairo_scale (cr, job->scale, job->scale);
  affray_draw_set_color (cr, palette->ground);
  cairo_paint (cr);
  affray_paint_scene (cr, palette, scene);
  cairo_destroy (cr);

  cairo_surface_flush (surface);
  pixels = g_bytes_new_with_free_func (cairo_image_surface_get_data (surface), stride * height,
                                       (GDestroyNotify) cairo_surface_destroy, surface);

  return gdk_memory_texture_new (width, height, GDK_MEMORY_DEFAULT, pixels, stride);
}

static void
run_render_job (gpointer data, gpointer)
{
  g_autoptr (GTask) task = data;
  RenderJob *job = g_task_get_task_data (task);
  g_autoptr (AffrayBattleRecord) record = nullptr;

  if (g_task_return_error_if_cancelled (task))
    return;

  /* A load error is reported when the battle is opened. */
  record = job->record != nullptr ? g_steal_pointer (&job->record) : job->load (job->id, nullptr);
  g_task_return_pointer (task, record != nullptr ? render_texture (record, job) : nullptr,
                         g_object_unref);
}

static void
on_rendered (GObject *, GAsyncResult *result, gpointer data)
{
  g_autoptr (GdkTexture) texture = g_task_propagate_pointer (G_TASK (result), nullptr);
  AffrayThumbnail *self = data;

  /* If the task was cancelled, @texture is %NULL and `self` may be finalized. */
  if (texture == nullptr)
    return;

  g_set_object (&self->texture, texture);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
cancel_render (AffrayThumbnail *self)
{
  g_cancellable_cancel (self->cancellable);
  g_clear_object (&self->cancellable);
}

static void
queue_render (AffrayThumbnail *self)
{
  /* A dedicated thread: each thread loads its own fonts and artwork, and draft writes must not
   * queue behind these jobs. */
  static GThreadPool *thread_pool;
  GTask *task;
  RenderJob *job;

  if (self->width == 0)
    return;

  if (thread_pool == nullptr)
    thread_pool = g_thread_pool_new (run_render_job, nullptr, 1, false, nullptr);

  cancel_render (self);
  self->cancellable = g_cancellable_new ();
  job = g_new (RenderJob, 1);
  *job = (RenderJob){
    self->load,  g_strdup (self->id), affray_board_get_desktop_theme (),
    self->width, self->height,        gtk_widget_get_scale_factor (GTK_WIDGET (self))
  };
  if (self->record != nullptr)
    job->record = affray_battle_record_copy (self->record, 0);
  task = g_task_new (nullptr, self->cancellable, on_rendered, self);
  g_task_set_task_data (task, job, (GDestroyNotify) render_job_free);
  g_thread_pool_push (thread_pool, task, nullptr);
}

static void
affray_thumbnail_size_allocate (GtkWidget *widget, int width, int height, int)
{
  AffrayThumbnail *self = AFFRAY_THUMBNAIL (widget);

  if (width == self->width && height == self->height)
    return;

  self->width = width;
  self->height = height;
  queue_render (self);
}

static void
affray_thumbnail_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  AffrayThumbnail *self = AFFRAY_THUMBNAIL (widget);

  if (self->texture != nullptr)
    gdk_paintable_snapshot (GDK_PAINTABLE (self->texture), snapshot, gtk_widget_get_width (widget),
                            gtk_widget_get_height (widget));
}

static void
affray_thumbnail_finalize (GObject *object)
{
  AffrayThumbnail *self = AFFRAY_THUMBNAIL (object);

  cancel_render (self);
  g_clear_object (&self->texture);
  g_free (self->id);
  g_clear_pointer (&self->record, affray_battle_record_free);

  G_OBJECT_CLASS (affray_thumbnail_parent_class)->finalize (object);
}

static void
affray_thumbnail_class_init (AffrayThumbnailClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = affray_thumbnail_finalize;
  widget_class->size_allocate = affray_thumbnail_size_allocate;
  widget_class->snapshot = affray_thumbnail_snapshot;

  gtk_widget_class_set_css_name (widget_class, "thumbnail");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
affray_thumbnail_init (AffrayThumbnail *self)
{
  AdwStyleManager *style = adw_style_manager_get_default ();

  g_signal_connect (self, "notify::scale-factor", G_CALLBACK (queue_render), nullptr);
  g_signal_connect_object (style, "notify::dark", G_CALLBACK (queue_render), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (style, "notify::high-contrast", G_CALLBACK (queue_render), self,
                           G_CONNECT_SWAPPED);
}

void
affray_thumbnail_set_source (AffrayThumbnail *self, AffrayBattleRecordLoader load, const char *id)
{
  g_return_if_fail (AFFRAY_IS_THUMBNAIL (self) && self->id == nullptr);

  self->load = load;
  self->id = g_strdup (id);
}

void
affray_thumbnail_set_record (AffrayThumbnail *self, const AffrayBattleRecord *record)
{
  g_clear_pointer (&self->record, affray_battle_record_free);
  self->record = affray_battle_record_copy (record, 0);

  /* The next allocation renders it, so a list renders only its visible items. */
  cancel_render (self);
  g_clear_object (&self->texture);
  self->width = 0;
  gtk_widget_queue_allocate (GTK_WIDGET (self));
}
