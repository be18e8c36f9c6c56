#include "config.h"

#include "app/application.h"
#include "app/renderer.h"
#include "cli/cli.h"
#include "pages/directories.h"

#include <glib/gi18n.h>
#include <locale.h>

int
main (int argc, char **argv)
{
  g_autoptr (AffrayApplication) application = nullptr;
  g_autofree char *locale_directory = affray_directory_dup_path (AFFRAY_DIRECTORY_TRANSLATIONS);

  setlocale (LC_ALL, "");
  bindtextdomain (GETTEXT_PACKAGE, locale_directory);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  textdomain (GETTEXT_PACKAGE);

  if (argc > 1 && affray_cli_has_command (argv[1]))
    return affray_cli_run (argc, argv);

  affray_renderer_choose ();
  application = affray_application_new ();

  return g_application_run (G_APPLICATION (application), argc, argv);
}
