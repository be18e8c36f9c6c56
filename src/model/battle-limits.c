#include "config.h"

#include "model/battle-limits.h"

#include <glib/gi18n.h>

bool
affray_limits_check (guint figure_count, guint move_count, double size, GError **error)
{
  if (figure_count > AFFRAY_MAX_FIGURES)
    g_set_error (error, AFFRAY_BATTLE_ERROR, AFFRAY_BATTLE_ERROR_LIMIT,
                 _ ("A battle can have at most %u figures."), AFFRAY_MAX_FIGURES);
  else if (move_count > AFFRAY_MAX_MOVES)
    g_set_error (error, AFFRAY_BATTLE_ERROR, AFFRAY_BATTLE_ERROR_LIMIT,
                 _ ("A battle can have at most %u moves. Use Next Battle to play on."),
                 AFFRAY_MAX_MOVES);
  else if (size > 1)
    g_set_error (error, AFFRAY_BATTLE_ERROR, AFFRAY_BATTLE_ERROR_LIMIT,
                 _ ("That would take the battle past the %u MiB that its file can hold."),
                 (guint) (AFFRAY_MAX_FILE_SIZE >> 20));
  else
    return true;

  return false;
}

bool
affray_limits_check_notes (const AffrayFigureData *figure_data, const AffrayFigureData *old_data,
                           GError **error)
{
  glong length = g_utf8_strlen (figure_data->notes, -1);

  if (length <= AFFRAY_MAX_NOTES_LENGTH ||
      (old_data != nullptr && g_str_equal (old_data->notes, figure_data->notes)))
    return true;

  g_set_error (error, AFFRAY_BATTLE_ERROR, AFFRAY_BATTLE_ERROR_LIMIT,
               _ ("The notes of %1$s have %2$u characters, and can have at most %3$u."),
               figure_data->display_name, (guint) length, AFFRAY_MAX_NOTES_LENGTH);

  return false;
}
