#include "widgets/bar.h"

#include "widgets/children.h"

constexpr int SPACING = 8;

G_DEFINE_TYPE (AffrayBar, affray_bar, GTK_TYPE_WIDGET)

typedef struct
{
  GtkWidget *first, *end;
  int width, height;
  int n_expanding;
} Row;

static int
get_width (GtkWidget *child, bool natural)
{
  int sizes[2];

  gtk_widget_measure (child, GTK_ORIENTATION_HORIZONTAL, -1, &sizes[0], &sizes[1], nullptr,
                      nullptr);

  return sizes[natural];
}

static int
get_required_width (GtkWidget *child, int limit)
{
  return MIN (get_width (child, !gtk_widget_get_hexpand (child)), limit);
}

static int
sum_widths (AffrayBar *self)
{
  int total = -SPACING;

  for (GtkWidget *child = gtk_widget_get_first_child (GTK_WIDGET (self)); child != nullptr;
       child = gtk_widget_get_next_sibling (child))
    if (gtk_widget_should_layout (child))
      total += get_width (child, true) + SPACING;

  return MAX (total, 0);
}

static Row
fill_row (GtkWidget *first, int width)
{
  Row row = { first, first, -SPACING };

  for (; row.end != nullptr; row.end = gtk_widget_get_next_sibling (row.end))
    {
      int required_width, height;

      if (!gtk_widget_should_layout (row.end))
        continue;

      required_width = get_required_width (row.end, width);
      if (row.width + SPACING + required_width > width)
        break;

      gtk_widget_measure (row.end, GTK_ORIENTATION_VERTICAL, -1, nullptr, &height, nullptr,
                          nullptr);
      row.width += SPACING + required_width;
      row.height = MAX (row.height, height);
      row.n_expanding += gtk_widget_get_hexpand (row.end);
    }

  return row;
}

static int
get_height (AffrayBar *self, int width)
{
  Row row = { .end = gtk_widget_get_first_child (GTK_WIDGET (self)) };
  int height = -SPACING;

  while (row.end != nullptr)
    {
      row = fill_row (row.end, width);
      height += row.height + SPACING;
    }

  return MAX (height, 0);
}

static void
affray_bar_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                    int *natural, int *, int *)
{
  AffrayBar *self = AFFRAY_BAR (widget);

  if (orientation == GTK_ORIENTATION_VERTICAL)
    {
      *minimum = *natural = get_height (self, for_size < 0 ? G_MAXINT / 2 : for_size);
      return;
    }

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != nullptr;
       child = gtk_widget_get_next_sibling (child))
    if (gtk_widget_should_layout (child))
      *minimum = MAX (*minimum, get_width (child, false));

  *natural = MAX (*minimum, sum_widths (self));
}

static void
affray_bar_size_allocate (GtkWidget *widget, int width, int height, int)
{
  AffrayBar *self = AFFRAY_BAR (widget);
  bool mirrored = gtk_widget_get_direction (widget) == GTK_TEXT_DIR_RTL;
  Row row = { .end = gtk_widget_get_first_child (widget) };

  for (int y = (height - get_height (self, width)) / 2; row.end != nullptr;
       y += row.height + SPACING)
    {
      int x;

      row = fill_row (row.end, width);
      x = row.n_expanding > 0 ? 0 : (width - row.width) / 2;

      for (GtkWidget *child = row.first; child != row.end;
           child = gtk_widget_get_next_sibling (child))
        {
          int size;

          if (!gtk_widget_should_layout (child))
            continue;

          size =
              get_required_width (child, width) +
              (gtk_widget_get_hexpand (child) ? (width - row.width) / MAX (row.n_expanding, 1) : 0);
          gtk_widget_size_allocate (
              child, &(GtkAllocation){ mirrored ? width - x - size : x, y, size, row.height }, -1);
          x += size + SPACING;
        }
    }
}

static GtkSizeRequestMode
affray_bar_get_request_mode (GtkWidget *)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
affray_bar_dispose (GObject *object)
{
  affray_widget_unparent_children (GTK_WIDGET (object));

  G_OBJECT_CLASS (affray_bar_parent_class)->dispose (object);
}

static void
affray_bar_class_init (AffrayBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = affray_bar_dispose;
  widget_class->get_request_mode = affray_bar_get_request_mode;
  widget_class->measure = affray_bar_measure;
  widget_class->size_allocate = affray_bar_size_allocate;

  gtk_widget_class_set_css_name (widget_class, "bar");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
affray_bar_init (AffrayBar *)
{
}

GtkWidget *
affray_bar_append (AffrayBar *self, GtkWidget *child)
{
  gtk_widget_set_valign (child, GTK_ALIGN_CENTER);
  gtk_widget_set_parent (child, GTK_WIDGET (self));

  return child;
}
