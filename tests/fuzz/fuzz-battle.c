/* Whatever the reader accepts can be replayed, told and drawn, and is written back unchanged.
 * The same input goes to the readers of an exported library and of a damaged library file. */

#include "fuzz.h"

#include "model/diagram.h"
#include "model/messages.h"
#include "storage/battle-file.h"
#include "storage/library-recovery.h"
#include "storage/library-transfer.h"

static void
check_text (char *text)
{
  g_assert_true (g_utf8_validate (text, -1, nullptr));
  g_free (text);
}

static void
replay_record (const AffrayBattleRecord *record)
{
  g_autoptr (AffrayBattleState) state = affray_battle_state_new (record);

  for (guint i = 0; i < record->move_records->len; i++)
    {
      AffrayMoveRecord *move_record = record->move_records->pdata[i];
      AffrayValidationResult validation;
      g_autoptr (AffrayTransition) transition =
          affray_transition_new (state, move_record, &validation);

      check_text (transition != nullptr
                      ? affray_describe_transition (transition)
                      : affray_describe_refusal (state, &move_record->move, validation));
      if (transition == nullptr)
        continue;

      affray_battle_state_unref (state);
      state = affray_battle_state_ref (transition->after);
    }

  check_text (affray_describe_turn (state));
  check_text (affray_describe_prompt (state));
  check_text (affray_diagram_format (state, nullptr));
}

static void
rewrite_record (const AffrayBattleRecord *record)
{
  g_autoptr (GBytes) first = affray_battle_file_write (record, nullptr);
  g_autoptr (AffrayBattleRecord) again = affray_battle_file_read (first, nullptr);
  g_autoptr (GBytes) second = affray_battle_file_write (again, nullptr);

  g_assert_true (g_bytes_equal (first, second));
  g_assert_cmpuint (g_bytes_get_size (first), <=,
                    affray_battle_file_size_meter.measure_record (record) * AFFRAY_MAX_FILE_SIZE);
}

static void
read_as_library (GBytes *bytes)
{
  g_autoptr (GError) error = nullptr;
  g_autoptr (GPtrArray) items = affray_library_read_export (bytes, &error);
  g_autoptr (AffrayBattleRecord) recovered = affray_library_recover_creatures (bytes);

  g_assert_true ((items == nullptr) == (error != nullptr));
  if (items == nullptr)
    check_text (g_strdup (error->message));

  for (guint i = 0; recovered != nullptr && i < recovered->figures->len; i++)
    check_text (g_strdup (((AffrayFigureData *) recovered->figures->pdata[i])->display_name));
}

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  g_autoptr (GBytes) bytes = g_bytes_new_static (data, size);
  g_autoptr (GError) error = nullptr;
  g_autoptr (AffrayBattleRecord) record = affray_battle_file_read (bytes, &error);

  read_as_library (bytes);
  g_assert_true ((record == nullptr) == (error != nullptr));
  if (record == nullptr)
    {
      check_text (g_strdup (error->message));
      return 0;
    }

  replay_record (record);
  rewrite_record (record);

  return 0;
}
