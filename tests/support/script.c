#include "support/script.h"

#include "model/copies.h"

#include <stdlib.h>

static void
add_side (AffrayBattleRecord *record, AffraySideId side, const char *text)
{
  g_auto (GStrv) lines = g_strsplit (text, "|", -1);

  for (AffrayLocation line = AFFRAY_LOCATION_FRONT; lines[line] != nullptr; line++)
    {
      g_auto (GStrv) names = g_strsplit (lines[line], ",", -1);

      for (guint i = 0; names[i] != nullptr; i++)
        {
          AffrayFigureData *figure_data = affray_figure_data_new (names[i], side);

          figure_data->line = line;
          figure_data->hit_points = figure_data->max_hit_points = 10;
          g_ptr_array_add (record->figures, figure_data);
        }
    }
}

AffrayBattleRecord *
affray_test_set_up (AffrayRuleSetId set, const char *party, const char *foes)
{
  AffrayBattleRecord *record = affray_battle_record_new (set);

  add_side (record, AFFRAY_SIDE_PARTY, party);
  add_side (record, AFFRAY_SIDE_FOES, foes);
  affray_copies_assign_numbers (record->figures);

  return record;
}

AffrayBattle *
affray_test_start (AffrayRuleSetId set, const char *party, const char *foes)
{
  g_autoptr (AffrayBattleRecord) record = affray_test_set_up (set, party, foes);

  return affray_battle_new_for_record (record);
}

static AffrayMoveKind
parse_kind (const char *word)
{
  static const char *const kinds[] = {
    [AFFRAY_MOVE_ATTACK] = "attack",   [AFFRAY_MOVE_SHOOT] = "shoot",
    [AFFRAY_MOVE_SWITCH] = "switch",   [AFFRAY_MOVE_PASS] = "pass",
    [AFFRAY_MOVE_ESCAPE] = "escape",   [AFFRAY_MOVE_FALL] = "fall",
    [AFFRAY_MOVE_PLACE] = "place",     [AFFRAY_MOVE_INITIATIVE] = "initiative",
    [AFFRAY_MOVE_AID] = "aid",         [AFFRAY_MOVE_DISENGAGE] = "disengage",
    [AFFRAY_MOVE_RESOLVE] = "resolve",
  };

  for (guint kind = 0; kind < G_N_ELEMENTS (kinds); kind++)
    if (g_str_equal (word, kinds[kind]))
      return kind;

  g_error ("There is no move called %s", word);
}

AffrayMove
affray_test_parse_move (AffrayBattle *battle, const char *words)
{
  g_auto (GStrv) split = g_strsplit (words, " ", -1);
  const char *const *word = (const char *const *) split;
  AffrayMove move = affray_move_make (parse_kind (*word++), AFFRAY_NO_FIGURE, AFFRAY_NO_FIGURE);

  if (affray_move_has_figure (&move))
    move.figure = affray_test_find (battle, *word++);
  if (affray_move_has_target (&move))
    move.target = affray_test_find (battle, *word++);

  move.line = g_strv_contains (word, "back") ? AFFRAY_LOCATION_BACK : AFFRAY_LOCATION_FRONT;
  move.side = g_strv_contains (word, "foes") ? AFFRAY_SIDE_FOES : AFFRAY_SIDE_PARTY;
  move.spell = g_strv_contains (word, "spell");
  move.unaware = g_strv_contains (word, "unaware");
  move.no_split = g_strv_contains (word, "no-split");
  move.waive = g_strv_contains (word, "waive");
  for (; *word != nullptr; word++)
    if (move.rank == 0)
      move.rank = strtoul (*word, nullptr, 10);
    else if (g_ascii_isdigit (**word))
      move.later_ranks |= 1u << strtoul (*word, nullptr, 10);

  return move;
}

void
affray_test_play (AffrayBattle *battle, const char *moves)
{
  g_auto (GStrv) split = g_strsplit (moves, ", ", -1);

  for (guint i = 0; split[i] != nullptr; i++)
    {
      g_autoptr (GError) error = nullptr;
      AffrayMove move = affray_test_parse_move (battle, split[i]);

      affray_battle_play_move (battle, &move, &error);
      g_assert_no_error (error);
    }
}

AffrayFigureId
affray_test_find (AffrayBattle *battle, const char *id)
{
  AffrayFigureId found = affray_battle_state_find_figure (affray_battle_get_state (battle), id);

  if (found == AFFRAY_NO_FIGURE)
    g_error ("There is no figure called %s", id);

  return found;
}

AffrayFigureData *
affray_test_get_figure_data (AffrayBattle *battle, const char *id)
{
  return affray_battle_state_get_figure_data (affray_battle_get_state (battle),
                                              affray_test_find (battle, id));
}

AffrayTransition *
affray_test_dup_last_event (AffrayBattle *battle)
{
  return affray_history_dup_transition (affray_battle_get_history (battle),
                                        affray_battle_get_n_applied (battle));
}

void
affray_test_edit_hit_points (AffrayBattle *battle, AffrayFigureId id, int amount)
{
  g_autoptr (AffrayBattleState) state = affray_battle_dup_latest_state (battle);
  g_autoptr (AffrayFigureData) figure_data =
      affray_figure_data_copy (affray_battle_state_get_figure_data (state, id));

  affray_figure_data_set_hit_points (figure_data, AFFRAY_HIT_LOCATION_NONE,
                                     figure_data->hit_points - amount);
  g_assert_true (affray_battle_edit_figure (battle, id, figure_data, nullptr));
}
