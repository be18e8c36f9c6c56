/* The GApplication: owns the main window and the help window, handles the command line, and has
 * the "app." actions. */

#pragma once

#include <adwaita.h>

#define AFFRAY_TYPE_APPLICATION (affray_application_get_type ())
G_DECLARE_FINAL_TYPE (AffrayApplication, affray_application, AFFRAY, APPLICATION, AdwApplication)

/* Returns: (transfer full) */
AffrayApplication *affray_application_new (void);
