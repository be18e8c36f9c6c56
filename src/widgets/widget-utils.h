/* Helper functions for stock widgets and actions. */

#pragma once

#include <adwaita.h>

/* Gives each button in @widget that shows only an icon its tooltip as its accessible label. */
void affray_widget_label_icon_buttons (GtkWidget *widget);

/* gtk_widget_init_template(), and then affray_widget_label_icon_buttons(). */
void affray_widget_init_template (GtkWidget *widget);

/* Binds the visibility of @widget to a boolean @property (static) of @source that changes during
 * size allocation, when no widget may be shown or hidden. The change is applied in the next frame.
 */
void affray_widget_bind_visible_deferred (GtkWidget *widget, GtkWidget *source,
                                          const char *property);

/* Shows @button while @leaflet is folded, to switch between its first and its last child. */
void affray_leaflet_bind_toggle (AdwLeaflet *leaflet, GtkToggleButton *button);

/* Appends a row with a radio button to @group. @title can have a mnemonic.
 * @sibling: (nullable): another button of the same choice
 * Returns: (transfer none) */
GtkCheckButton *affray_radio_row_add (GtkWidget *group, const char *title, const char *subtitle,
                                      GtkCheckButton *sibling);

/* @name: of a GSimpleAction */
void affray_action_set_enabled (GActionMap *map, const char *name, bool enabled);

/* Makes a button or a row activate an action that takes a string. */
void affray_actionable_set_action (GtkWidget *widget, const char *action, const char *target);

/* Adds or removes the style class @name. */
void affray_widget_set_css_class (GtkWidget *widget, const char *name, bool is_set);

/* Makes the wheel scroll the page around @spin, and leave its value unchanged. */
void affray_spin_button_ignore_scroll (GtkSpinButton *spin);
/* A handler for GtkSpinButton::output that shows the placeholder for zero. */
gboolean affray_spin_button_hide_zero (GtkSpinButton *spin);

/* @text: (nullable): %NULL hides the label */
void affray_label_show_text (GtkLabel *label, const char *text);

/* Sets the application's menu @id (static) on @button, when @button is first opened. */
void affray_menu_button_set_menu_id (GtkMenuButton *button, const char *id);

/* Makes the arrow keys move the focus through @box and out of it. GtkFlowBox consumes them without
 * effect if only the contents of its children are focusable. */
void affray_flow_box_enable_arrow_keys (GtkFlowBox *box);
