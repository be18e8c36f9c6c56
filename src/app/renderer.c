#include "app/renderer.h"

#include "widgets/compat.h"

#include <glob.h>

/* Looks for device nodes, since querying OpenGL would load the slow software driver. */
static bool
has_gpu (void)
{
  const char *software = g_getenv ("LIBGL_ALWAYS_SOFTWARE");
  glob_t devices;
  bool found;

  if (software != nullptr && (g_str_equal (software, "1") || g_str_equal (software, "true")))
    return false;

  found = glob ("/dev/{dri/renderD*,nvidia0,dxg}", GLOB_BRACE, nullptr, &devices) == 0;
  globfree (&devices);

  return found;
}

void
affray_renderer_choose (void)
{
  if (g_getenv ("GSK_RENDERER") != nullptr || has_gpu ())
    return;

  g_setenv ("GSK_RENDERER", "cairo", true);
  affray_compat_disable_gpu ();
}
