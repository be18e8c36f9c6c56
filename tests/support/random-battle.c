#include "support/random-battle.h"

#include "model/copies.h"

static guint
pick_index (GRand *rand, guint n)
{
  return g_rand_int_range (rand, 0, n);
}

static bool
roll_one_in (GRand *rand, guint n)
{
  return pick_index (rand, n) == 0;
}

static AffrayFigureData *
generate_figure_data (AffraySideId side, GRand *rand)
{
  static const char *const names[AFFRAY_N_SIDES][6] = {
    { "Player", "Warrior", "Healer", "Archer", "Wizard", "Bard" },
    { "Ork", "Zombi", "Gobelin", "Broo", "Troll", "Wolf" },
  };
  AffrayFigureData *figure_data =
      affray_figure_data_new (names[side][pick_index (rand, G_N_ELEMENTS (*names))], side);

  figure_data->figure_rules.strike_rank = pick_index (rand, AFFRAY_MAX_STRIKE_RANK + 1);
  figure_data->max_hit_points = figure_data->hit_points = pick_index (rand, 20);

  return figure_data;
}

static AffrayMoveKind
pick_move_kind (GRand *rand)
{
  static const guint percentages[] = {
    [AFFRAY_MOVE_ATTACK] = 50, [AFFRAY_MOVE_SHOOT] = 6,      [AFFRAY_MOVE_SWITCH] = 5,
    [AFFRAY_MOVE_PASS] = 4,    [AFFRAY_MOVE_ESCAPE] = 1,     [AFFRAY_MOVE_FALL] = 2,
    [AFFRAY_MOVE_PLACE] = 8,   [AFFRAY_MOVE_INITIATIVE] = 1, [AFFRAY_MOVE_RESOLVE] = 23,
  };
  AffrayMoveKind kind = AFFRAY_MOVE_ATTACK;

  for (guint roll = pick_index (rand, 100); roll >= percentages[kind]; kind++)
    roll -= percentages[kind];

  return kind;
}

static AffrayMove
propose_move (const AffrayPosition *position, GRand *rand)
{
  bool open = affray_position_get_rules (position)->set == AFFRAY_RULE_SET_OPEN;
  guint n_figures = affray_position_get_n_figures (position);
  AffrayFigureId actor = affray_position_get_actor (position);
  AffrayMove move = affray_move_make (pick_move_kind (rand), AFFRAY_NO_FIGURE, AFFRAY_NO_FIGURE);

  if (affray_move_has_figure (&move))
    {
      bool any_figure = move.kind == AFFRAY_MOVE_FALL || move.kind == AFFRAY_MOVE_PLACE ||
                        actor == AFFRAY_NO_FIGURE || roll_one_in (rand, 4);

      move.figure = any_figure ? (AffrayFigureId) pick_index (rand, n_figures) : actor;
    }
  if (affray_move_has_target (&move))
    move.target = pick_index (rand, n_figures);
  if (affray_move_has_target (&move) && open && roll_one_in (rand, 4))
    move.rank = 1 + pick_index (rand, AFFRAY_MAX_STRIKE_RANK);

  if (move.kind == AFFRAY_MOVE_SHOOT)
    {
      move.spell = roll_one_in (rand, 3);
      move.unaware = open && roll_one_in (rand, 3);
    }
  else if (move.kind == AFFRAY_MOVE_PLACE && !open && roll_one_in (rand, 3))
    move.line = AFFRAY_LOCATION_BACK;
  else if (move.kind == AFFRAY_MOVE_INITIATIVE)
    move.side = pick_index (rand, AFFRAY_N_SIDES);

  return move;
}

AffrayMove
affray_test_random_move (const AffrayPosition *position, GRand *rand)
{
  for (;;)
    {
      AffrayMove move = propose_move (position, rand);

      /* Placing figures that are on the board as readily would keep breaking up the fights. */
      if (move.kind == AFFRAY_MOVE_PLACE && affray_position_is_on_board (position, move.figure) &&
          !roll_one_in (rand, 8))
        continue;

      if (affray_rules_check_move (position, &move).refusal == AFFRAY_REFUSAL_NONE)
        return move;
    }
}

/* Returns: a legal move that uses a feature of format 2, or an ordinary one if the draw is illegal
 */
static AffrayMove
generate_move_with_rulings (const AffrayPosition *position, GRand *rand)
{
  AffrayMove move = propose_move (position, rand);

  if (move.kind == AFFRAY_MOVE_FALL || move.kind == AFFRAY_MOVE_PLACE)
    move = affray_move_make (AFFRAY_MOVE_DISENGAGE, move.figure, AFFRAY_NO_FIGURE);
  else if (affray_move_has_target (&move) && roll_one_in (rand, 4))
    move.kind = AFFRAY_MOVE_AID;

  move.no_split = affray_position_get_rule_set (position)->has_tangled_fights &&
                  affray_move_is_engaging (&move);
  move.waive = move.no_split &&
               affray_rules_check_move (position, &move).refusal == AFFRAY_REFUSAL_CHOOSING_IS_OVER;
  for (guint i = 1;
       move.rank > 0 && move.rank < AFFRAY_MAX_STRIKE_RANK && i < AFFRAY_MAX_RANKS_PER_MOVE; i++)
    move.later_ranks |=
        1u << (AFFRAY_MAX_STRIKE_RANK - pick_index (rand, AFFRAY_MAX_STRIKE_RANK - move.rank));

  return affray_rules_check_move (position, &move).refusal == AFFRAY_REFUSAL_NONE
             ? move
             : affray_test_random_move (position, rand);
}

static AffrayBattleRecord *
generate_battle (AffrayRuleSetId set, guint n_figures, guint n_moves, guint32 seed,
                 bool with_rulings)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
  g_autoptr (AffrayBattleState) state = nullptr;
  AffrayBattleRecord *record = affray_battle_record_new (set);
  guint n_party = (n_figures + 2) / 3;

  g_assert_cmpuint (n_figures, >=, 2);
  affray_battle_record_set_title (record, "A random battle");
  if (with_rulings && seed % 2 == 1 &&
      affray_rule_set_get (set)->options & AFFRAY_RULE_OPTION_ORDER)
    record->rules.order = AFFRAY_ORDER_STRIKE_RANK;

  for (guint i = 0; i < n_figures; i++)
    {
      AffrayFigureData *figure_data =
          generate_figure_data (i < n_party ? AFFRAY_SIDE_PARTY : AFFRAY_SIDE_FOES, rand);
      guint place = i < n_party ? i : i - n_party;

      if (set == AFFRAY_RULE_SET_LINES && place >= record->rules.front_width)
        figure_data->line = AFFRAY_LOCATION_BACK;
      g_ptr_array_add (record->figures, figure_data);
    }
  affray_copies_assign_numbers (record->figures);

  state = affray_battle_state_new (record);
  while (record->move_records->len < n_moves)
    {
      AffrayMove move = with_rulings ? generate_move_with_rulings (state->position, rand)
                                     : affray_test_random_move (state->position, rand);
      g_autoptr (AffrayTransition) transition =
          affray_transition_new_for_move (state, &move, nullptr);

      g_ptr_array_add (record->move_records, affray_move_record_ref (transition->move_record));
      affray_battle_state_unref (state);
      state = affray_battle_state_ref (transition->after);
    }

  return record;
}

AffrayBattleRecord *
affray_test_random_battle (AffrayRuleSetId set, guint n_figures, guint n_moves, guint32 seed)
{
  return generate_battle (set, n_figures, n_moves, seed, false);
}

AffrayBattleRecord *
affray_test_random_battle_with_rulings (AffrayRuleSetId set, guint n_figures, guint n_moves,
                                        guint32 seed)
{
  return generate_battle (set, n_figures, n_moves, seed, true);
}
