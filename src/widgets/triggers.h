/* Helpers that create shortcuts and menu items for actions. */

#pragma once

#include <gtk/gtk.h>

/* @trigger: as gtk_shortcut_trigger_parse_string() takes it
 * @action: (transfer full)
 * Returns: (transfer none) */
GtkShortcut *affray_keys_add (GtkEventController *keys, const char *trigger,
                              GtkShortcutAction *action);

/* @target: (transfer floating) */
void affray_menu_add (GMenu *menu, const char *label, const char *action, GVariant *target);

/* Makes Enter and Space activate an action of a class of widgets. */
void affray_keys_bind_activators (GtkWidgetClass *klass, const char *action);
