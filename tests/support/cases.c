#include "support/cases.h"

#include "storage/battle-file.h"

AffrayBattleRecord *
affray_test_load_case (const char *name)
{
  g_autofree char *basename = g_strconcat (name, AFFRAY_FILE_SUFFIX, nullptr);
  g_autofree char *path = g_test_build_filename (G_TEST_DIST, "cases", basename, nullptr);
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GError) error = nullptr;
  AffrayBattleRecord *record = affray_battle_file_load (file, nullptr, nullptr, &error);

  g_assert_no_error (error);

  return record;
}
