/* The user's settings, whose keys are in ui/desktop/affray.gschema.xml.in. */

#pragma once

#include <gio/gio.h>

/* Returns: (transfer none) */
GSettings *affray_settings_get (void);
/* Writes the boolean @key synchronously, so that @value survives SIGKILL. */
void affray_settings_store_flag (const char *key, bool value);
