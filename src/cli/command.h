/* AffrayCommand and the helpers that commands share. To add one, list it here and in cli.c.
 * g_print() and g_printerr() write UTF-8 while a command runs, whatever the locale. */

#pragma once

#include "model/battle-record.h"

typedef enum
{
  AFFRAY_EXIT_SUCCESS,
  AFFRAY_EXIT_REFUSED, /* the rules refuse a move */
  AFFRAY_EXIT_ERROR,   /* bad arguments, or a file that cannot be read or written */
} AffrayExit;

typedef struct _AffrayCommand AffrayCommand;

/* Its strings are not yet translated. */
struct _AffrayCommand
{
  const char *name;
  const char *parameter; /* the one argument that is not an option */
  const char *summary;
  /* @arguments starts with the command's name. */
  AffrayExit (*run) (const AffrayCommand *self, char **arguments);
};

AffrayExit affray_command_run_export (const AffrayCommand *self, char **arguments);
AffrayExit affray_command_run_import (const AffrayCommand *self, char **arguments);
AffrayExit affray_command_run_replay (const AffrayCommand *self, char **arguments);

/* Parses the options, and reports bad usage.
 * Returns: (transfer full) (nullable) (type filename): the command's parameter */
char *affray_command_parse (const AffrayCommand *self, char **arguments,
                            const GOptionEntry *options);

/* Prints "affray: PATH: message" on standard error.
 * @path: (nullable) (type filename) */
void affray_command_print_error (const char *path, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* Each reads a file, or standard input for "-", reports a failure, and returns (transfer full)
 * (nullable). */
GBytes *affray_command_read (const char *path, gsize limit);
AffrayBattleRecord *affray_command_read_battle (const char *path);
