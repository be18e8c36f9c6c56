/* The style sheets for the dark style and for high contrast. */

#pragma once

#include <glib.h>

/* Adds each style sheet to the display while its style is active. */
void affray_style_install (void);
