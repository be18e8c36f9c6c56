#include "config.h"

#include "model/history.h"

#include "model/messages.h"

#include <glib/gi18n.h>

/* Caching every state of the longest battle would take 500 MB. Caching one per interval takes a few
 * megabytes, and any other state is replayed in under a millisecond. */
constexpr int CHECKPOINT_INTERVAL = 32;

struct _AffrayHistory
{
  AffrayBattleRecord *record;
  GPtrArray *checkpoints;    /* (element-type AffrayBattleState) */
  GArray *rounds;            /* (element-type guint), by move record */
  AffrayBattleState *cursor; /* the most recently requested state */
  guint cursor_number;
};

G_DEFINE_QUARK (affray_battle_error_quark, affray_battle_error)

static void
set_cursor (AffrayHistory *self, AffrayBattleState *state, guint number)
{
  g_autoptr (AffrayBattleState) old = self->cursor;

  self->cursor = affray_battle_state_ref (state);
  self->cursor_number = number;
}

AffrayHistory *
affray_history_new (const AffrayBattleRecord *record, GError **error)
{
  AffrayHistory *self = g_new0 (AffrayHistory, 1);

  self->record = affray_battle_record_copy (record, 0);
  self->rounds = g_array_new (false, false, sizeof (guint));
  self->checkpoints = g_ptr_array_new_with_free_func ((GDestroyNotify) affray_battle_state_unref);
  g_ptr_array_add (self->checkpoints, affray_battle_state_new (record));
  set_cursor (self, self->checkpoints->pdata[0], 0);

  for (guint i = 0; i < record->move_records->len; i++)
    {
      AffrayMoveRecord *move_record = record->move_records->pdata[i];
      AffrayValidationResult validation;
      g_autoptr (AffrayTransition) transition =
          affray_transition_new (self->cursor, move_record, &validation);

      if (transition == nullptr)
        {
          g_autofree char *reason =
              affray_describe_refusal (self->cursor, &move_record->move, validation);

          g_set_error (error, AFFRAY_BATTLE_ERROR, AFFRAY_BATTLE_ERROR_REFUSED,
                       _ ("Move %1$u is refused: %2$s"), i + 1, reason);
          break;
        }

      affray_history_append (self, transition);
    }

  return self;
}

void
affray_history_free (AffrayHistory *self)
{
  affray_battle_record_free (self->record);
  g_ptr_array_unref (self->checkpoints);
  g_array_unref (self->rounds);
  affray_battle_state_unref (self->cursor);
  g_free (self);
}

AffrayBattleRecord *
affray_history_get_record (const AffrayHistory *self)
{
  return self->record;
}

guint
affray_history_get_length (const AffrayHistory *self)
{
  return self->record->move_records->len;
}

AffrayMoveRecord *
affray_history_get_move_record (const AffrayHistory *self, guint number)
{
  g_assert (number > 0 && number <= affray_history_get_length (self));

  return self->record->move_records->pdata[number - 1];
}

guint
affray_history_get_round (const AffrayHistory *self, guint number)
{
  g_assert (number > 0 && number <= affray_history_get_length (self));

  return g_array_index (self->rounds, guint, number - 1);
}

static AffrayTransition *
advance_cursor (AffrayHistory *self)
{
  guint number = self->cursor_number + 1;
  AffrayTransition *transition =
      affray_transition_new (self->cursor, affray_history_get_move_record (self, number), nullptr);

  set_cursor (self, transition->after, number);

  return transition;
}

static void
seek_cursor (AffrayHistory *self, guint number)
{
  guint checkpoint = number / CHECKPOINT_INTERVAL;

  if (self->cursor_number > number || self->cursor_number < checkpoint * CHECKPOINT_INTERVAL)
    set_cursor (self, self->checkpoints->pdata[checkpoint], checkpoint * CHECKPOINT_INTERVAL);

  while (self->cursor_number < number)
    affray_transition_unref (advance_cursor (self));
}

AffrayBattleState *
affray_history_dup_state (AffrayHistory *self, guint number)
{
  g_return_val_if_fail (number <= affray_history_get_length (self), nullptr);

  seek_cursor (self, number);

  return affray_battle_state_ref (self->cursor);
}

AffrayTransition *
affray_history_dup_transition (AffrayHistory *self, guint number)
{
  g_return_val_if_fail (number > 0 && number <= affray_history_get_length (self), nullptr);

  seek_cursor (self, number - 1);

  return advance_cursor (self);
}

void
affray_history_append (AffrayHistory *self, const AffrayTransition *transition)
{
  guint round = affray_position_get_round (transition->before->position);

  g_ptr_array_add (self->record->move_records, affray_move_record_ref (transition->move_record));
  g_array_append_val (self->rounds, round);
  set_cursor (self, transition->after, affray_history_get_length (self));

  if (self->cursor_number % CHECKPOINT_INTERVAL == 0)
    g_ptr_array_add (self->checkpoints, affray_battle_state_ref (transition->after));
}

void
affray_history_truncate (AffrayHistory *self, guint length)
{
  g_return_if_fail (length <= affray_history_get_length (self));

  if (self->cursor_number > length)
    set_cursor (self, self->checkpoints->pdata[0], 0);

  g_ptr_array_set_size (self->record->move_records, length);
  g_array_set_size (self->rounds, length);
  g_ptr_array_set_size (self->checkpoints, length / CHECKPOINT_INTERVAL + 1);
}

GPtrArray *
affray_history_list_last_effects (const AffrayHistory *self, guint number, bool with_secret)
{
  GPtrArray *effects = g_ptr_array_new ();
  bool has_found_step = false;

  for (; number > 0; number--)
    {
      AffrayMoveRecord *move_record = affray_history_get_move_record (self, number);
      bool is_effect = affray_move_is_effect (&move_record->move);

      if (affray_move_record_is_public (move_record) || (is_effect && with_secret))
        {
          has_found_step |= move_record->move.kind != AFFRAY_MOVE_NOTE;
          if (is_effect)
            g_ptr_array_insert (effects, 0, move_record);
        }

      if (has_found_step && !move_record->with_previous)
        break;
    }

  return effects;
}
