#include "widgets/children.h"

void
affray_widget_unparent_children (GtkWidget *widget)
{
  GtkWidget *child;

  while ((child = gtk_widget_get_first_child (widget)) != nullptr)
    gtk_widget_unparent (child);
}
