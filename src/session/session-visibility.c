/* Decides whether the table can distinguish two states of a battle. If it cannot, the transition
 * between them is secret and must not change anything that the table sees. */

#include "session/session-private.h"

#include <string.h>

static bool
is_on_board (const AffrayBattleState *state, guint id)
{
  return id < state->figure_table->len && affray_position_is_on_board (state->position, id);
}

/* Compares everything in the positions other than the figures' states. */
static bool
are_positions_equal_for_table (const AffrayPosition *a, const AffrayPosition *b)
{
  guint column_count_a, column_count_b;
  const AffrayColumn *columns_a = affray_position_get_columns (a, &column_count_a);
  const AffrayColumn *columns_b = affray_position_get_columns (b, &column_count_b);

  return affray_position_get_round (a) == affray_position_get_round (b) &&
         affray_position_get_stage (a) == affray_position_get_stage (b) &&
         affray_position_get_initiative (a) == affray_position_get_initiative (b) &&
         affray_rules_equal (affray_position_get_rules (a), affray_position_get_rules (b)) &&
         column_count_a == column_count_b &&
         (column_count_a == 0 ||
          memcmp (columns_a, columns_b, column_count_a * sizeof *columns_a) == 0);
}

bool
affray_session_are_states_equal_for_table (AffraySession *self, const AffrayBattleState *a,
                                           const AffrayBattleState *b)
{
  AffrayHealthDisplays health_displays = affray_battle_get_health_displays (self->battle);

  for (guint id = 0; id < MAX (a->figure_table->len, b->figure_table->len); id++)
    {
      if (is_on_board (a, id) != is_on_board (b, id))
        return false;

      if (is_on_board (a, id) &&
          (memcmp (affray_position_get_figure_state (a->position, id),
                   affray_position_get_figure_state (b->position, id),
                   sizeof (AffrayFigureState)) != 0 ||
           !affray_figure_data_equal_for_table (affray_battle_state_get_figure_data (a, id),
                                                affray_battle_state_get_figure_data (b, id),
                                                health_displays)))
        return false;
    }

  return are_positions_equal_for_table (a->position, b->position);
}

static bool
is_move_public (AffraySession *self, guint number)
{
  return affray_move_record_is_public (
      affray_history_get_move_record (affray_battle_get_history (self->battle), number));
}

guint
affray_session_count_public_moves (AffraySession *self, guint state_index)
{
  guint count = 0;

  for (guint number = 1; number <= state_index; number++)
    count += is_move_public (self, number);

  return count;
}

bool
affray_session_has_later_public_changes (AffraySession *self)
{
  if (!affray_battle_is_viewing_history (self->battle))
    return false;

  g_autoptr (AffrayBattleState) latest_state = affray_battle_dup_latest_state (self->battle);

  return affray_session_count_public_moves (self, affray_battle_get_view_index (self->battle)) !=
             affray_session_count_public_moves (self, affray_battle_get_n_applied (self->battle)) ||
         !affray_session_are_states_equal_for_table (self, affray_battle_get_state (self->battle),
                                                     latest_state);
}

AffrayTransition *
affray_session_dup_single_public_step (AffraySession *self, guint first_index, guint last_index)
{
  AffrayHistory *history = affray_battle_get_history (self->battle);

  while (first_index < last_index && !is_move_public (self, last_index))
    last_index--;
  while (first_index < last_index && !is_move_public (self, first_index + 1))
    first_index++;

  for (guint number = first_index + 2; number <= last_index; number++)
    if (!affray_history_get_move_record (history, number)->with_previous)
      return nullptr;

  return first_index < last_index ? affray_history_dup_transition (history, last_index) : nullptr;
}
