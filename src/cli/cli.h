/* The commands that need no display: `affray replay`, and so on. */

#pragma once

#include <glib.h>

/* @name: (nullable) */
bool affray_cli_has_command (const char *name);

/* Runs the command that argv[1] names, which must exist. The caller has set up the locale and
 * gettext, with UTF-8.
 * Returns: the exit status */
int affray_cli_run (int argc, char **argv);

/* Returns: (transfer full): a heading and a line for each command, for --help */
char *affray_cli_dup_summary (void);
