/* Helpers for widgets that parent their children directly. */

#pragma once

#include <gtk/gtk.h>

void affray_widget_unparent_children (GtkWidget *widget);
