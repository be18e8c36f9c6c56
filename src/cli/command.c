#include "config.h"

#include "cli/command.h"

#include "storage/battle-file.h"
#include "storage/input.h"

#include <gio/gunixinputstream.h>
#include <glib/gi18n.h>
#include <unistd.h>

char *
affray_command_parse (const AffrayCommand *self, char **arguments, const GOptionEntry *options)
{
  g_autoptr (GOptionContext) context = g_option_context_new (nullptr);
  g_auto (GStrv) rest = g_strdupv (arguments);
  g_auto (GStrv) paths = nullptr;
  g_autoptr (GError) error = nullptr;
  const GOptionEntry remaining[] = {
    { G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &paths, nullptr, self->parameter },
    G_OPTION_ENTRY_NULL,
  };

  g_option_context_set_summary (context, _ (self->summary));
  g_option_context_add_main_entries (context, options, GETTEXT_PACKAGE);
  g_option_context_add_main_entries (context, remaining, GETTEXT_PACKAGE);

  if (!g_option_context_parse_strv (context, &rest, &error))
    affray_command_print_error (nullptr, "%s", error->message);
  else if (paths == nullptr || paths[1] != nullptr)
    affray_command_print_error (nullptr, _ ("Name exactly one file."));
  else
    return g_strdup (paths[0]);

  g_printerr (_ ("See “affray %s --help”.\n"), self->name);

  return nullptr;
}

void
affray_command_print_error (const char *path, const char *format, ...)
{
  g_autofree char *name = path != nullptr ? g_filename_display_name (path) : nullptr;
  g_autofree char *message = nullptr;
  va_list args;

  va_start (args, format);
  message = g_strdup_vprintf (format, args);
  va_end (args);

  if (name != nullptr)
    g_printerr ("affray: %s: %s\n", name, message);
  else
    g_printerr ("affray: %s\n", message);
}

GBytes *
affray_command_read (const char *path, gsize limit)
{
  g_autoptr (GError) error = nullptr;
  GBytes *bytes;

  if (g_str_equal (path, "-"))
    {
      g_autoptr (GInputStream) stream = g_unix_input_stream_new (STDIN_FILENO, false);

      bytes = affray_input_read_stream (stream, limit, nullptr, &error);
    }
  else
    {
      /* The default GVfs would look for a session bus. */
      g_autoptr (GFile) file = g_vfs_get_file_for_path (g_vfs_get_local (), path);

      bytes = affray_input_read_file (file, limit, nullptr, nullptr, &error);
    }

  if (bytes == nullptr)
    affray_command_print_error (path, "%s", error->message);

  return bytes;
}

AffrayBattleRecord *
affray_command_read_battle (const char *path)
{
  g_autoptr (GBytes) bytes = affray_command_read (path, AFFRAY_MAX_FILE_SIZE);
  g_autoptr (GError) error = nullptr;
  AffrayBattleRecord *record = bytes != nullptr ? affray_battle_file_read (bytes, &error) : nullptr;

  if (error != nullptr)
    affray_command_print_error (path, "%s", error->message);

  return record;
}
