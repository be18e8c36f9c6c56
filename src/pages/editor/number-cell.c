#include "pages/editor/number-cell.h"

#include "widgets/widget-utils.h"

GtkSpinButton *
affray_number_cell_new (const char *accessible_label, int minimum, int maximum)
{
  GtkWidget *spin = gtk_spin_button_new_with_range (minimum, maximum, 1);

  g_object_set (spin, "width-chars", 5, "max-width-chars", 5, "xalign", 0.5f, nullptr);
  affray_spin_button_ignore_scroll (GTK_SPIN_BUTTON (spin));
  gtk_text_set_activates_default (GTK_TEXT (gtk_editable_get_delegate (GTK_EDITABLE (spin))), true);
  gtk_accessible_update_property (GTK_ACCESSIBLE (spin), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  accessible_label, -1);

  for (GtkWidget *child = gtk_widget_get_first_child (spin); child != nullptr;
       child = gtk_widget_get_next_sibling (child))
    gtk_widget_set_visible (child, !GTK_IS_BUTTON (child));

  return GTK_SPIN_BUTTON (spin);
}

GtkWidget *
affray_heading_cell_new (const char *text)
{
  return g_object_new (GTK_TYPE_LABEL, "label", text, "css-classes",
                       (const char *[]){ "caption", "dim-label", nullptr }, nullptr);
}
