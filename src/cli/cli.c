#include "config.h"

#include "cli/cli.h"

#include "cli/command.h"

#include <glib/gi18n.h>
#include <stdio.h>

static const AffrayCommand commands[] = {
  { "replay", N_ ("FILE"), N_ ("Tell a battle move by move"), affray_command_run_replay },
  { "export", N_ ("FILE"), N_ ("Write a battle as a PDF, SVG or PNG file"),
    affray_command_run_export },
  { "import", N_ ("ROSTER"), N_ ("Print a typed list or a spreadsheet as a battle file"),
    affray_command_run_import },
};

static const AffrayCommand *
find_command (const char *name)
{
  for (guint i = 0; i < G_N_ELEMENTS (commands); i++)
    if (g_strcmp0 (commands[i].name, name) == 0)
      return &commands[i];

  return nullptr;
}

bool
affray_cli_has_command (const char *name)
{
  return find_command (name) != nullptr;
}

/* GLib's own handlers would turn every name into question marks under LANG=C. */
static void
print_output (const char *text)
{
  fputs (text, stdout);
}

static void
print_error (const char *text)
{
  fflush (stdout);
  fputs (text, stderr);
}

int
affray_cli_run (int argc, char **argv)
{
  const AffrayCommand *command = find_command (argv[1]);
  g_autofree char *name = g_strconcat ("affray ", command->name, nullptr);
  AffrayExit status;

  g_set_prgname (name);
  g_set_print_handler (print_output);
  g_set_printerr_handler (print_error);

  status = command->run (command, argv + 1);

  if (fflush (stdout) != 0 || ferror (stdout))
    {
      affray_command_print_error (nullptr, _ ("The output could not be written."));
      return AFFRAY_EXIT_ERROR;
    }

  return status;
}

char *
affray_cli_dup_summary (void)
{
  GString *summary = g_string_new (_ ("Commands, which need no display:"));

  for (guint i = 0; i < G_N_ELEMENTS (commands); i++)
    {
      g_autofree char *usage =
          g_strconcat (commands[i].name, " ", _ (commands[i].parameter), nullptr);

      g_string_append_printf (summary, "\n  %s%*s  %s", usage,
                              (int) MAX (0, 16 - g_utf8_strlen (usage, -1)), "",
                              _ (commands[i].summary));
    }

  return g_string_free (summary, false);
}
