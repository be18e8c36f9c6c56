/* Prints a seeded random battle: generate lines|open FIGURES MOVES SEED */

#include "storage/battle-file.h"
#include "support/random-battle.h"

#include <stdio.h>
#include <stdlib.h>

int
main (int argc, char **argv)
{
  g_autoptr (AffrayBattleRecord) record = nullptr;
  g_autoptr (GBytes) bytes = nullptr;
  g_autoptr (GError) error = nullptr;

  g_assert_cmpint (argc, ==, 5);
  record = affray_test_random_battle (
      g_str_equal (argv[1], "open") ? AFFRAY_RULE_SET_OPEN : AFFRAY_RULE_SET_LINES,
      strtoul (argv[2], nullptr, 10), strtoul (argv[3], nullptr, 10),
      strtoul (argv[4], nullptr, 10));
  for (guint i = 0; i < record->figures->len; i++)
    {
      AffrayFigureData *figure_data = record->figures->pdata[i];

      /* So that every figure can take a blow. */
      figure_data->hit_points = ++figure_data->max_hit_points;
    }
  bytes = affray_battle_file_write (record, &error);
  g_assert_no_error (error);

  return fwrite (g_bytes_get_data (bytes, nullptr), g_bytes_get_size (bytes), 1, stdout) != 1;
}
