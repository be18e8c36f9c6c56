/* Renders one Markdown page of the manual as widgets. A link to another page activates the action
 * help.open with the link's target. */

#pragma once

#include <gtk/gtk.h>

/* @markdown: CommonMark with tables. HTML and entities are shown literally.
 * @directory: (transfer none): the base of relative image paths
 * Returns: (transfer floating): a box with one child for each block */
GtkWidget *affray_help_page_new (const char *markdown, GFile *directory);

/* @anchor: (nullable): the part of a link after "#"
 * Returns: (transfer none) (nullable) */
GtkWidget *affray_help_page_find_heading (GtkWidget *page, const char *anchor);
/* Returns: (transfer none) (nullable): the first block that matches every word of @query */
GtkWidget *affray_help_page_find_text (GtkWidget *page, const char *query);
