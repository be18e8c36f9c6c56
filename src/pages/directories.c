#include "config.h"

#include "pages/directories.h"

static const struct
{
  const char *build_path; /* relative to the directory of the executable */
  const char *install_path;
} directories[] = {
  [AFFRAY_DIRECTORY_MANUAL] = { "../../docs", MANUALDIR },
  [AFFRAY_DIRECTORY_SCHEMA] = { ".", SCHEMADIR },
  [AFFRAY_DIRECTORY_TRANSLATIONS] = { "../../po", LOCALEDIR },
};

char *
affray_directory_dup_path (AffrayDirectory directory)
{
  g_autofree char *program = g_file_read_link ("/proc/self/exe", nullptr);
  g_autofree char *program_directory =
      g_path_get_dirname (program != nullptr ? program : SCHEMADIR);
  g_autofree char *schema = g_build_filename (program_directory, "gschemas.compiled", nullptr);

  /* Only the build directory has the schema next to the executable. */
  if (g_file_test (schema, G_FILE_TEST_EXISTS))
    return g_canonicalize_filename (directories[directory].build_path, program_directory);

  return g_strdup (directories[directory].install_path);
}
