#include "rules/wounds.h"

static void
test_each_roll_has_one_location (void)
{
  for (AffrayBody body = AFFRAY_BODY_HUMANOID; body < AFFRAY_N_BODIES; body++)
    {
      guint count, next_roll = 1;
      const AffrayBodyPart *parts = affray_body_get_parts (body, &count);

      for (guint i = 0; i < count; i++)
        {
          g_assert_cmpuint (parts[i].first_roll, ==, next_roll);
          g_assert_true (affray_body_find_part (body, parts[i].location) == &parts[i]);
          for (; next_roll <= parts[i].last_roll; next_roll++)
            g_assert_cmpint (affray_body_look_up_roll (body, next_roll), ==, parts[i].location);
        }

      g_assert_cmpuint (next_roll, ==, 21);
      g_assert_cmpint (affray_body_look_up_roll (body, 0), ==, AFFRAY_HIT_LOCATION_NONE);
      g_assert_cmpint (affray_body_look_up_roll (body, 21), ==, AFFRAY_HIT_LOCATION_NONE);
    }

  g_assert_cmpint (affray_body_look_up_roll (AFFRAY_BODY_HUMANOID, 5), ==,
                   AFFRAY_HIT_LOCATION_LEFT_LEG);
  g_assert_cmpint (affray_body_look_up_roll (AFFRAY_BODY_DRAGON, 12), ==,
                   AFFRAY_HIT_LOCATION_RIGHT_WING);
}

static void
test_injuries (void)
{
  static const struct
  {
    AffrayHitLocation location;
    int hit_points; /* of 4 */
    guint net_damage;
    AffrayInjury expected;
  } cases[] = {
    { AFFRAY_HIT_LOCATION_LEFT_ARM, 1, 3, AFFRAY_INJURY_NONE },
    { AFFRAY_HIT_LOCATION_LEFT_ARM, 0, 4, AFFRAY_INJURY_USELESS },
    { AFFRAY_HIT_LOCATION_LEFT_ARM, -4, 7, AFFRAY_INJURY_USELESS },
    { AFFRAY_HIT_LOCATION_LEFT_ARM, -4, 8, AFFRAY_INJURY_SHOCK },
    { AFFRAY_HIT_LOCATION_TAIL, -4, 11, AFFRAY_INJURY_SHOCK },
    { AFFRAY_HIT_LOCATION_TAIL, -4, 12, AFFRAY_INJURY_SEVERED },
    { AFFRAY_HIT_LOCATION_HEAD, -3, 0, AFFRAY_INJURY_UNCONSCIOUS_DYING },
    { AFFRAY_HIT_LOCATION_HEAD, -4, 0, AFFRAY_INJURY_UNCONSCIOUS_DYING_BLEEDING },
    { AFFRAY_HIT_LOCATION_HEAD, -8, 0, AFFRAY_INJURY_DEAD },
    { AFFRAY_HIT_LOCATION_CHEST, 0, 0, AFFRAY_INJURY_DOWN_DYING },
    { AFFRAY_HIT_LOCATION_CHEST, -7, 0, AFFRAY_INJURY_UNCONSCIOUS_BLEEDING },
    { AFFRAY_HIT_LOCATION_BODY, -8, 0, AFFRAY_INJURY_DEAD },
    { AFFRAY_HIT_LOCATION_NONE, 3, 0, AFFRAY_INJURY_NONE },
    { AFFRAY_HIT_LOCATION_NONE, 2, 0, AFFRAY_INJURY_UNCONSCIOUS },
    { AFFRAY_HIT_LOCATION_NONE, 0, 0, AFFRAY_INJURY_DEAD },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    g_assert_cmpint (affray_health_get_injury (&(AffrayHealth){ cases[i].hit_points, 4 },
                                               cases[i].location, cases[i].net_damage),
                     ==, cases[i].expected);
}

static void
test_bands (void)
{
  g_assert_cmpint (affray_health_get_band (&(AffrayHealth){ 10, 10 }), ==,
                   AFFRAY_HEALTH_BAND_UNHURT);
  g_assert_cmpint (affray_health_get_band (&(AffrayHealth){ 6, 10 }), ==,
                   AFFRAY_HEALTH_BAND_WOUNDED);
  g_assert_cmpint (affray_health_get_band (&(AffrayHealth){ 5, 10 }), ==,
                   AFFRAY_HEALTH_BAND_BADLY_WOUNDED);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, nullptr);
  g_test_add_func ("/wounds/each-roll-has-one-location", test_each_roll_has_one_location);
  g_test_add_func ("/wounds/injuries", test_injuries);
  g_test_add_func ("/wounds/bands", test_bands);

  return g_test_run ();
}
