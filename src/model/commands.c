#include "model/commands.h"

#include "model/copies.h"

static void
add_move (GPtrArray *move_records, const AffrayBattleState *state, const AffrayMove *move)
{
  if (move->kind == AFFRAY_MOVE_PLACE && affray_battle_state_is_in_reserve (state, move->figure))
    affray_copies_prepare_to_reveal (state, &(AffrayFigureList){ 1, { move->figure } },
                                     move_records);

  g_ptr_array_add (move_records, affray_move_record_new (move));
}

/* Advances @state through @move_records from index @first.
 * Returns: %FALSE if it stopped at a refused move */
static bool
apply_move_records (AffrayBattleState **state, const GPtrArray *move_records, guint first)
{
  for (guint i = first; i < move_records->len; i++)
    {
      g_autoptr (AffrayTransition) transition =
          affray_transition_new (*state, move_records->pdata[i], nullptr);

      if (transition == nullptr)
        return false;

      affray_battle_state_unref (*state);
      *state = affray_battle_state_ref (transition->after);
    }

  return true;
}

bool
affray_battle_play_move (AffrayBattle *self, const AffrayMove *move, GError **error)
{
  return affray_battle_play_moves (self, move, 1, error);
}

bool
affray_battle_play_moves (AffrayBattle *self, const AffrayMove *moves, guint move_count,
                          GError **error)
{
  g_autoptr (AffrayBattleState) state = affray_battle_dup_latest_state (self);
  g_autoptr (GPtrArray) move_records = affray_move_record_array_new ();

  for (guint i = 0; i < move_count; i++)
    {
      guint first = move_records->len;

      add_move (move_records, state, &moves[i]);
      /* The commit reports a refusal. */
      if (i + 1 < move_count && !apply_move_records (&state, move_records, first))
        break;
    }

  return affray_battle_commit (self, move_records, error);
}

bool
affray_battle_edit_figure (AffrayBattle *self, AffrayFigureId id, AffrayFigureData *figure_data,
                           GError **error)
{
  g_autoptr (AffrayBattleState) latest_state = affray_battle_dup_latest_state (self);
  g_autoptr (GPtrArray) move_records = affray_move_record_array_new ();
  const AffrayFigureData *old_data = affray_battle_state_get_figure_data (latest_state, id);

  g_return_val_if_fail (g_str_equal (old_data->id, figure_data->id) &&
                            old_data->figure_rules.side == figure_data->figure_rules.side,
                        false);

  if (!affray_limits_check_notes (figure_data, old_data, error))
    return false;

  if (!affray_figure_data_equal (old_data, figure_data))
    g_ptr_array_add (move_records,
                     affray_move_record_new_for_figure_data (AFFRAY_MOVE_EDIT, id, figure_data));

  return affray_battle_commit (self, move_records, error);
}

bool
affray_battle_set_rules (AffrayBattle *self, const AffrayRules *rules, GError **error)
{
  g_autoptr (AffrayBattleState) latest_state = affray_battle_dup_latest_state (self);
  AffrayMove move = affray_move_make (AFFRAY_MOVE_RULES, AFFRAY_NO_FIGURE, AFFRAY_NO_FIGURE);

  move.rules = *rules;

  return affray_rules_equal (rules, affray_position_get_rules (latest_state->position)) ||
         affray_battle_play_move (self, &move, error);
}

bool
affray_battle_reinforce (AffrayBattle *self, const GPtrArray *new_figures, GError **error)
{
  g_autoptr (AffrayBattleState) state = affray_battle_dup_latest_state (self);
  g_autoptr (GPtrArray) figure_data_array = affray_figure_data_array_copy (new_figures);
  g_autoptr (GPtrArray) move_records = affray_move_record_array_new ();
  guint first_id = state->figure_table->len;
  AffrayFigureList revealed = {};

  if (!affray_limits_check (first_id + figure_data_array->len, 0, 0, error))
    return false;

  affray_copies_number_newcomers (figure_data_array, state->figure_table);

  for (guint i = 0; i < figure_data_array->len; i++)
    {
      g_autoptr (AffrayFigureData) figure_data =
          affray_figure_data_copy (figure_data_array->pdata[i]);

      if (figure_data->line != AFFRAY_LOCATION_RESERVE)
        affray_figure_list_add (&revealed, first_id + i);
      figure_data->line = AFFRAY_LOCATION_RESERVE;
      g_ptr_array_add (move_records, affray_move_record_new_for_figure_data (
                                         AFFRAY_MOVE_JOIN, first_id + i, figure_data));
    }
  apply_move_records (&state, move_records, 0);

  affray_copies_prepare_to_reveal (state, &revealed, move_records);
  apply_move_records (&state, move_records, figure_data_array->len);

  for (guint i = 0; i < figure_data_array->len; i++)
    {
      AffrayMove move = affray_move_make (AFFRAY_MOVE_PLACE, first_id + i, AFFRAY_NO_FIGURE);
      guint first = move_records->len;

      move.line = ((const AffrayFigureData *) figure_data_array->pdata[i])->line;
      if (move.line == AFFRAY_LOCATION_RESERVE)
        continue;
      if (affray_rules_check_move (state->position, &move).refusal == AFFRAY_REFUSAL_LINE_FULL)
        move.line = AFFRAY_LOCATION_BACK;

      g_ptr_array_add (move_records, affray_move_record_new (&move));
      apply_move_records (&state, move_records, first);
    }

  return affray_battle_commit (self, move_records, error);
}

/* Returns: the number of the last move from @first to @last that cancelled the choices of figure
 *   @id, or @first if there is none */
static guint
find_first_valid_choice (AffrayHistory *history, guint first, guint last, AffrayFigureId id)
{
  for (guint number = last; number > first; number--)
    {
      const AffrayMove *move = &affray_history_get_move_record (history, number)->move;

      if (move->kind == AFFRAY_MOVE_DISENGAGE && move->figure == id)
        {
          g_autoptr (AffrayBattleState) state = affray_history_dup_state (history, number);

          if (affray_rules_accepts_choices (state->position))
            return number;
        }
    }

  return first;
}

/* Collects the choices of the previous round that are legal now. */
typedef struct
{
  AffrayHistory *history;
  guint first, last;        /* the numbers of that round's transitions */
  AffrayBattleState *state; /* (owned): after @move_records */
  GPtrArray *move_records;
  AffrayFigureList skipped; /* figures that had no choice to repeat, and keep their turn */
} RepeatBuilder;

/* Returns: whether any choice of figure @id was appended */
static bool
repeat_choices (RepeatBuilder *self, AffrayFigureId id)
{
  guint old_count = self->move_records->len;

  for (guint number = find_first_valid_choice (self->history, self->first, self->last, id);
       number <= self->last; number++)
    {
      AffrayMove move = affray_history_get_move_record (self->history, number)->move;
      AffrayRefusal refusal;

      if (!(affray_move_has_target (&move) || move.kind == AFFRAY_MOVE_PASS) || move.figure != id ||
          (affray_move_is_engaging (&move) &&
           affray_figure_list_contains (&self->skipped, move.target)))
        continue;

      /* A waiver applies only to the round in which it was given. */
      move.waive = false;
      refusal = affray_rules_check_move (self->state->position, &move).refusal;
      move.waive = refusal == AFFRAY_REFUSAL_NOT_YOUR_TURN && self->skipped.len > 0 &&
                   self->move_records->len == old_count;
      if (refusal != AFFRAY_REFUSAL_NONE && !move.waive)
        continue;

      add_move (self->move_records, self->state, &move);
      apply_move_records (&self->state, self->move_records, self->move_records->len - 1);
    }

  return self->move_records->len > old_count;
}

/* Goes through the figures of @side until at least @max_count records are collected.
 * Returns: whether any of them has chosen */
static bool
repeat_side_choices (RepeatBuilder *self, AffraySideId side, guint max_count)
{
  bool has_chosen = false;

  for (guint id = 0; id < self->state->figure_table->len && self->move_records->len < max_count;
       id++)
    if (affray_position_get_side (self->state->position, id) == side)
      {
        if (affray_rules_is_free_to_choose (self->state->position, id) &&
            !repeat_choices (self, id))
          affray_figure_list_add (&self->skipped, id);
        has_chosen |= affray_position_get_figure_state (self->state->position, id)->acted;
      }

  return has_chosen;
}

static GPtrArray *
list_repeats (AffrayBattle *battle, AffrayFigureId id, guint max_count)
{
  RepeatBuilder self = {
    .history = affray_battle_get_history (battle),
    .last = affray_battle_get_n_applied (battle),
    .state = affray_battle_dup_latest_state (battle),
    .move_records = affray_move_record_array_new (),
  };
  guint round = affray_position_get_round (self.state->position);
  AffraySideId initiative = affray_position_get_initiative (self.state->position);

  if (affray_rules_accepts_choices (self.state->position))
    {
      while (self.last > 0 && affray_history_get_round (self.history, self.last) == round)
        self.last--;

      self.first = self.last + 1;
      while (self.first > 1 && affray_history_get_round (self.history, self.first - 1) == round - 1)
        self.first--;

      if (id != AFFRAY_NO_FIGURE)
        repeat_choices (&self, id);
      /* A side that is skipped as a whole, as after an ambush, keeps the initiative. */
      else if (repeat_side_choices (&self, initiative, max_count))
        repeat_side_choices (&self, affray_side_id_get_opposite (initiative), max_count);
    }

  affray_battle_state_unref (self.state);

  return self.move_records;
}

GPtrArray *
affray_battle_list_repeats (AffrayBattle *self, AffrayFigureId id)
{
  return list_repeats (self, id, G_MAXUINT);
}

bool
affray_battle_can_repeat_all (AffrayBattle *self)
{
  g_autoptr (GPtrArray) move_records = list_repeats (self, AFFRAY_NO_FIGURE, 1);

  return move_records->len > 0;
}
