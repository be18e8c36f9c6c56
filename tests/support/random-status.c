#include "support/random-status.h"

static const char *const condition_names[] = { "prone", "Bladesharp 2", "<b>R&D</b>", "龍" };

static const char *
pick_condition_name (GRand *rand)
{
  return condition_names[g_rand_int_range (rand, 0, G_N_ELEMENTS (condition_names))];
}

static AffrayHitLocation
pick_location (const AffrayFigureData *figure_data, GRand *rand)
{
  return affray_body_look_up_roll (affray_figure_data_get_body (figure_data),
                                   g_rand_int_range (rand, 1, 30));
}

void
affray_test_randomize_status (AffrayFigureData *figure_data, GRand *rand)
{
  AffrayHitLocation location;

  figure_data->max_hit_points = g_rand_int_range (rand, 0, 5) * 7;
  figure_data->armor = g_rand_int_range (rand, 0, 6);
  affray_figure_data_set_hit_points (figure_data, AFFRAY_HIT_LOCATION_NONE,
                                     g_rand_int_range (rand, -5, 40));
  affray_figure_data_set_body (figure_data, figure_data->max_hit_points > 0
                                                ? g_rand_int_range (rand, 0, AFFRAY_N_BODIES)
                                                : AFFRAY_BODY_NONE);

  location = pick_location (figure_data, rand);
  if (location != AFFRAY_HIT_LOCATION_NONE)
    figure_data->locations[location] =
        (AffrayLocationData){ g_rand_boolean (rand), g_rand_int_range (rand, 0, 6),
                              g_rand_int_range (rand, 0, 6), g_rand_int_range (rand, 0, 6) };

  affray_figure_data_set_counter (figure_data, g_rand_boolean (rand) ? "MP" : "Arrows",
                                  g_rand_int_range (rand, 0, 20),
                                  g_rand_int_range (rand, 0, 3) * 8);
  affray_figure_data_set_secret_conditions (figure_data,
                                            g_rand_boolean (rand) ? "Cursed, Diseased" : "");
}

AffrayEffect
affray_test_random_effect (const AffrayBattleState *state, AffrayFigureId id, GRand *rand)
{
  AffrayEffect effect = affray_effect_make (
      g_rand_int_range (rand, AFFRAY_MOVE_DAMAGE, AFFRAY_MOVE_CONDITION + 1), id);

  effect.secret = g_rand_int_range (rand, 0, 4) == 0;
  if (effect.kind == AFFRAY_MOVE_CONDITION)
    {
      effect.name = pick_condition_name (rand);
      effect.remove = g_rand_int_range (rand, 0, 4) == 0;
      if (g_rand_boolean (rand))
        effect.until = affray_position_get_round (state->position) + g_rand_int_range (rand, 0, 2);
    }
  else
    {
      effect.amount = g_rand_int_range (rand, 0, 15);
      effect.location = pick_location (affray_battle_state_get_figure_data (state, id), rand);
      effect.ignore_armor = effect.kind == AFFRAY_MOVE_DAMAGE && g_rand_boolean (rand);
      effect.by = (AffrayFigureId) g_rand_int_range (rand, AFFRAY_NO_FIGURE,
                                                     (int) state->figure_table->len);
    }

  return effect;
}
