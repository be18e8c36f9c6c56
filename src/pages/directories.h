/* Locates the program's data, in the build directory or in the installation prefix. */

#pragma once

#include <glib.h>

typedef enum
{
  AFFRAY_DIRECTORY_MANUAL,
  AFFRAY_DIRECTORY_SCHEMA,
  AFFRAY_DIRECTORY_TRANSLATIONS,
} AffrayDirectory;

/* Returns: (transfer full) */
char *affray_directory_dup_path (AffrayDirectory directory);
