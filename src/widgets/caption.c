#include "widgets/caption.h"

#include "widgets/compat.h"

#include <string.h>

constexpr int MIN_WIDTH = 250;

struct _AffrayCaption
{
  GtkWidget parent_instance;

  char *text;
  guint detail_start; /* the byte offset of the detail text */
  AffrayCaptionStyle style;
  bool is_long;
  PangoLayout *layout; /* (nullable): created lazily */
};

G_DEFINE_FINAL_TYPE (AffrayCaption, affray_caption, GTK_TYPE_WIDGET)

static const char *const style_classes[] = {
  [AFFRAY_CAPTION_STYLE_PLAIN] = "plain",
  [AFFRAY_CAPTION_STYLE_PREVIEW] = "preview",
  [AFFRAY_CAPTION_STYLE_REFUSED] = "refused",
  [AFFRAY_CAPTION_STYLE_PRAISE] = "praise",
};

static void
add_detail_attribute (AffrayCaption *self, PangoAttrList *list, PangoAttribute *attribute)
{
  attribute->start_index = self->detail_start;
  pango_attr_list_insert (list, attribute);
}

static void
set_scale (AffrayCaption *self, double scale)
{
  g_autoptr (PangoAttrList) list = pango_attr_list_new ();
  /* In a lesson the detail states the rule, so it is larger. */
  double detail_scale = self->is_long ? 0.88 : 0.72;

  pango_attr_list_insert (list, pango_attr_scale_new (scale));
  add_detail_attribute (self, list,
                        pango_attr_scale_new (MAX (detail_scale * scale, MIN (scale, 0.62))));
  add_detail_attribute (self, list, pango_attr_weight_new (PANGO_WEIGHT_NORMAL));
  add_detail_attribute (self, list, pango_attr_foreground_alpha_new (G_MAXUINT16 / 5 * 4));
  pango_layout_set_attributes (self->layout, list);
}

static void
create_fitted_layout (AffrayCaption *self)
{
  static const double scales[] = { 1, 0.88, 0.78, 0.7, 0.62, 0.55 };
  GtkWidget *widget = GTK_WIDGET (self);
  int height = 0;

  self->layout = gtk_widget_create_pango_layout (widget, self->text);
  pango_layout_set_alignment (self->layout, PANGO_ALIGN_CENTER);
  pango_layout_set_wrap (self->layout, PANGO_WRAP_WORD_CHAR);
  pango_layout_set_width (self->layout, gtk_widget_get_width (widget) * PANGO_SCALE);

  for (guint i = 0; i < G_N_ELEMENTS (scales); i++)
    {
      set_scale (self, scales[i]);
      pango_layout_get_pixel_size (self->layout, nullptr, &height);
      if (height <= gtk_widget_get_height (widget))
        return;
    }

  pango_layout_set_ellipsize (self->layout, PANGO_ELLIPSIZE_END);
  pango_layout_set_height (self->layout, gtk_widget_get_height (widget) * PANGO_SCALE);
}

static void
affray_caption_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  AffrayCaption *self = AFFRAY_CAPTION (widget);
  GdkRGBA color;
  int height, top;

  if (self->layout == nullptr)
    create_fitted_layout (self);

  pango_layout_get_pixel_size (self->layout, nullptr, &height);
  top = (gtk_widget_get_height (widget) - height) / 2;
  gtk_style_context_get_color (gtk_widget_get_style_context (widget), &color);

  gtk_snapshot_save (snapshot);
  gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT (0, (float) top));
  gtk_snapshot_append_layout (snapshot, self->layout, &color);
  gtk_snapshot_restore (snapshot);
}

static void
affray_caption_measure (GtkWidget *widget, GtkOrientation orientation, int, int *minimum,
                        int *natural, int *, int *)
{
  AffrayCaption *self = AFFRAY_CAPTION (widget);
  PangoFontMetrics *metrics =
      pango_context_get_metrics (gtk_widget_get_pango_context (widget), nullptr, nullptr);
  double line_height = pango_units_to_double (pango_font_metrics_get_height (metrics));

  pango_font_metrics_unref (metrics);
  *minimum = *natural = orientation == GTK_ORIENTATION_HORIZONTAL
                            ? MIN_WIDTH
                            : (int) (line_height * (self->is_long ? 3.9 : 2.1));
}

static void
affray_caption_size_allocate (GtkWidget *widget, int, int, int)
{
  g_clear_object (&AFFRAY_CAPTION (widget)->layout);
}

static void
affray_caption_finalize (GObject *object)
{
  AffrayCaption *self = AFFRAY_CAPTION (object);

  g_free (self->text);
  g_clear_object (&self->layout);

  G_OBJECT_CLASS (affray_caption_parent_class)->finalize (object);
}

static void
affray_caption_class_init (AffrayCaptionClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = affray_caption_finalize;
  widget_class->measure = affray_caption_measure;
  widget_class->size_allocate = affray_caption_size_allocate;
  widget_class->snapshot = affray_caption_snapshot;

  gtk_widget_class_set_css_name (widget_class, "caption");
}

static void
affray_caption_init (AffrayCaption *self)
{
  self->text = g_strdup ("");
  gtk_widget_set_hexpand (GTK_WIDGET (self), true);
}

AffrayCaption *
affray_caption_new (bool is_announced)
{
  return g_object_new (AFFRAY_TYPE_CAPTION, "accessible-role",
                       is_announced ? GTK_ACCESSIBLE_ROLE_STATUS : GTK_ACCESSIBLE_ROLE_PRESENTATION,
                       nullptr);
}

void
affray_caption_set_text (AffrayCaption *self, const AffrayCaptionText *text)
{
  GtkWidget *widget = GTK_WIDGET (self);
  g_autofree char *full_text = g_strjoin ("\n", text->text, text->detail, nullptr);

  if (self->style != text->style)
    {
      gtk_widget_remove_css_class (widget, style_classes[self->style]);
      gtk_widget_add_css_class (widget, style_classes[text->style]);
      self->style = text->style;
    }

  if (g_str_equal (full_text, self->text))
    return;

  g_free (self->text);
  self->text = g_steal_pointer (&full_text);
  self->detail_start = strlen (text->text);
  g_clear_object (&self->layout);
  gtk_widget_queue_draw (widget);

  if (gtk_accessible_get_accessible_role (GTK_ACCESSIBLE (self)) != GTK_ACCESSIBLE_ROLE_STATUS)
    return;

  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, self->text,
                                  -1);
  if (gtk_widget_get_mapped (widget) &&
      gtk_window_is_active (GTK_WINDOW (gtk_widget_get_root (widget))))
    affray_compat_announce (widget, self->text);
}

void
affray_caption_set_long (AffrayCaption *self, bool is_long)
{
  if (self->is_long == is_long)
    return;

  self->is_long = is_long;
  gtk_widget_queue_resize (GTK_WIDGET (self));
}
