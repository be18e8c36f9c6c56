/* Asks for the name of a party or an encounter. */

#pragma once

#include "storage/library.h"

#include <gtk/gtk.h>

/* @name: not empty */
typedef void (*AffrayNameFunc) (GtkWidget *owner, const char *name);

typedef struct
{
  AffrayLibraryKind kind;
  const char *heading;
  const char *body; /* (nullable) */
  const char *initial_name;
  bool can_replace; /* whether a name that is in use is accepted */
} AffrayNameRequest;

/* Presents a dialog, which calls @func if the user confirms. */
void affray_library_prompt_for_name (GtkWidget *owner, const AffrayNameRequest *request,
                                     AffrayNameFunc func);
