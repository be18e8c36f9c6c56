/* AffrayBar: a row of controls that wraps when it is too narrow. Children with hexpand share the
 * remaining width of their row. */

#pragma once

#include <gtk/gtk.h>

#define AFFRAY_TYPE_BAR (affray_bar_get_type ())
G_DECLARE_DERIVABLE_TYPE (AffrayBar, affray_bar, AFFRAY, BAR, GtkWidget)

struct _AffrayBarClass
{
  GtkWidgetClass parent_class;
};

/* @child: (transfer floating)
 * Returns: (transfer none): @child */
GtkWidget *affray_bar_append (AffrayBar *self, GtkWidget *child);
