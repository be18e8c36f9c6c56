/* Preloaded into the program under test, so that AT-SPI extents are exact enough to click
 * on. GTK 4.22 computes a widget's position by adding up its ancestors' positions without their
 * padding or their scale, so the error can exceed a button's size. */

#include <gtk/gtk.h>

#if GTK_CHECK_VERSION(4, 10, 0)

static gboolean (*get_bounds) (GtkAccessible *, int *, int *, int *, int *);

static gboolean
get_true_bounds (GtkAccessible *accessible, int *x, int *y, int *width, int *height)
{
  GtkWidget *widget = GTK_WIDGET (accessible);
  GtkWidget *native = GTK_WIDGET (gtk_widget_get_native (widget));
  graphene_rect_t box, parent;

  if (native == nullptr || native == widget || !gtk_widget_compute_bounds (widget, native, &box) ||
      !gtk_widget_compute_bounds (gtk_widget_get_parent (widget), native, &parent))
    return get_bounds (accessible, x, y, width, height);

  *x = (int) box.origin.x - (int) parent.origin.x;
  *y = (int) box.origin.y - (int) parent.origin.y;
  *width = (int) box.size.width;
  *height = (int) box.size.height;

  return true;
}

__attribute__ ((constructor)) static void
replace_get_bounds (void)
{
  GtkAccessibleInterface *methods =
      g_type_interface_peek (g_type_class_ref (GTK_TYPE_WIDGET), GTK_TYPE_ACCESSIBLE);

  get_bounds = methods->get_bounds;
  methods->get_bounds = get_true_bounds;
}

#endif
