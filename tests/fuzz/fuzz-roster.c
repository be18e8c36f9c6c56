/* Whatever the reader accepts makes a battle that can be saved and opened. */

#include "fuzz.h"

#include "import/roster.h"
#include "model/copies.h"
#include "storage/battle-file.h"

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  g_autoptr (GBytes) bytes = g_bytes_new_static (data, size);
  g_autoptr (GError) error = nullptr;
  g_autoptr (AffrayRoster) roster =
      affray_roster_read (bytes, (AffrayRosterOptions){ .rolls_dice = true }, &error);
  g_autoptr (AffrayRoster) bestiary =
      affray_roster_read (bytes, (AffrayRosterOptions){ .is_bestiary = true }, nullptr);
  g_autoptr (AffrayBattleRecord) record = affray_battle_record_new (AFFRAY_RULE_SET_LINES);
  g_autoptr (GBytes) written = nullptr;

  g_assert_true ((roster == nullptr) == (error != nullptr));
  if (roster == nullptr)
    {
      g_assert_true (g_utf8_validate (error->message, -1, nullptr));
      return 0;
    }

  g_ptr_array_extend_and_steal (
      record->figures, affray_roster_dup_figures (roster, nullptr, record->rules.front_width));
  affray_copies_assign_numbers (record->figures);
  written = affray_battle_file_write (record, &error);
  g_assert_no_error (error);
  g_assert_nonnull (written);

  g_autoptr (AffrayBattleRecord) reread = affray_battle_file_read (written, &error);

  g_assert_no_error (error);
  g_assert_cmpuint (reread->figures->len, ==, record->figures->len);
  for (guint i = 0; i < roster->unused->len; i++)
    g_assert_true (g_utf8_validate (roster->unused->pdata[i], -1, nullptr));

  return 0;
}
