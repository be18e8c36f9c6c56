/* Why a file could not be read or written. Each message is a sentence for the user. */

#pragma once

#include <glib.h>

#define AFFRAY_FILE_ERROR (affray_file_error_quark ())

typedef enum
{
  AFFRAY_FILE_ERROR_INVALID,
  AFFRAY_FILE_ERROR_LATER_FORMAT,
  AFFRAY_FILE_ERROR_LIMIT,
  /* Saving would overwrite data, and needs confirmation: */
  AFFRAY_FILE_ERROR_CHANGED,     /* the file was modified externally */
  AFFRAY_FILE_ERROR_PARTLY_READ, /* the moves from a refused one on */
} AffrayFileError;

GQuark affray_file_error_quark (void);

/* Returns: (transfer full): the start of some input, on one line, to quote in a message */
char *affray_file_error_excerpt (const char *text);
