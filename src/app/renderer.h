/* With no GPU, GTK's default renderer runs on software OpenGL, at about twenty times the cost of
 * its Cairo renderer. */

#pragma once

#include <glib.h>

/* Sets GSK_RENDERER to "cairo" if it is unset and there is no GPU. Call it before GTK is
 * initialized and before any thread is started. */
void affray_renderer_choose (void);
