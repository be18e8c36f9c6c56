/* Asynchronous file choosers, which use the portal if there is one.
 *
 * @widget: any widget of the parent window. The chooser is cancelled when it is unrealized.
 * @filter: (transfer full)
 * @func: called only if the user chooses a file */

#pragma once

#include <gtk/gtk.h>

typedef void (*AffrayFileFunc) (gpointer data, GFile *file);

void affray_file_chooser_open (GtkWidget *widget, const char *title, GtkFileFilter *filter,
                               AffrayFileFunc func, gpointer data);

/* Appends the default suffix to a name that has none of @suffixes, and asks before any file is
 * replaced. Behind the portal, appending means a second chooser with the complete name.
 * @name: (nullable): any text, such as a battle's title, to make the suggested file name of; %NULL
 *   suggests the name of @sibling
 * @suffixes: (array zero-terminated=1): in lowercase, with their dots; the first is the default
 * @sibling: (nullable): a file in the initial directory
 * @free_data: (nullable) */
void affray_file_chooser_save (GtkWidget *widget, const char *title, GtkFileFilter *filter,
                               const char *name, const char *const *suffixes, GFile *sibling,
                               AffrayFileFunc func, gpointer data, GDestroyNotify free_data);

/* While @blocked, open and new choosers are cancelled. They list file names, and a portal's chooser
 * cannot be hidden like a GtkWindow. */
void affray_file_chooser_set_blocked (bool blocked);

/* @...: suffixes without their dots, then %NULL
 * Returns: (transfer full) */
GtkFileFilter *affray_file_filter_new (const char *name, ...) G_GNUC_NULL_TERMINATED;

/* Returns: (transfer full): the base name of @file as valid UTF-8, shortened for display */
char *affray_file_dup_display_name (GFile *file);

/* Returns: (transfer full): where @file is outside the sandbox, or else @file */
GFile *affray_file_dup_host_file (GFile *file);
