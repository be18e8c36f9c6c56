#include "rules/wounds.h"

constexpr guint MAX_BODY_PARTS = 10;

#define PART(location, first_roll, last_roll, modifier)                                            \
  { AFFRAY_HIT_LOCATION_##location, first_roll, last_roll, modifier }
/* The right and the left location, with @width rolls each. */
#define PAIR(location, first_roll, width, modifier)                                                \
  PART (RIGHT_##location, first_roll, (first_roll) + (width) - 1, modifier),                       \
      PART (LEFT_##location, (first_roll) + (width), (first_roll) + 2 * (width) - 1, modifier)

static const AffrayBodyPart body_parts[AFFRAY_N_BODIES][MAX_BODY_PARTS] = {
  [AFFRAY_BODY_HUMANOID] = {
    PAIR (LEG, 1, 4, 0),
    PART (ABDOMEN, 9, 11, 0),
    PART (CHEST, 12, 12, +1),
    PAIR (ARM, 13, 3, -1),
    PART (HEAD, 19, 20, 0),
  },
  [AFFRAY_BODY_WINGED_HUMANOID] = {
    PAIR (LEG, 1, 3, 0),
    PART (ABDOMEN, 7, 9, 0),
    PART (CHEST, 10, 10, +1),
    PAIR (WING, 11, 2, -1),
    PAIR (ARM, 15, 2, -1),
    PART (HEAD, 19, 20, 0),
  },
  [AFFRAY_BODY_FOUR_LEGGED] = {
    PAIR (HIND_LEG, 1, 2, 0),
    PART (HINDQUARTER, 5, 7, +1),
    PART (FOREQUARTER, 8, 10, +1),
    PAIR (FORELEG, 11, 3, 0),
    PART (HEAD, 17, 20, 0),
  },
  [AFFRAY_BODY_CENTAUR] = {
    PAIR (HIND_LEG, 1, 2, -1),
    PART (HINDQUARTER, 5, 6, +1),
    PART (FOREQUARTER, 7, 8, +1),
    PAIR (FORELEG, 9, 2, -1),
    PART (CHEST, 13, 14, +1),
    PAIR (ARM, 15, 2, -1),
    PART (HEAD, 19, 20, 0),
  },
  [AFFRAY_BODY_SERPENT] = {
    PART (TAIL, 1, 6, 0),
    PART (BODY, 7, 14, +1),
    PART (HEAD, 15, 20, 0),
  },
  [AFFRAY_BODY_DRAGON] = {
    PART (TAIL, 1, 2, 0),
    PAIR (HIND_LEG, 3, 2, 0),
    PART (HINDQUARTER, 7, 8, +1),
    PART (FOREQUARTER, 9, 10, +1),
    PAIR (WING, 11, 2, -1),
    PAIR (FORELEG, 15, 2, 0),
    PART (HEAD, 19, 20, 0),
  },
};

const AffrayBodyPart *
affray_body_get_parts (AffrayBody body, guint *count)
{
  *count = 0;
  while (*count < MAX_BODY_PARTS && body_parts[body][*count].location != AFFRAY_HIT_LOCATION_NONE)
    ++*count;

  return body_parts[body];
}

const AffrayBodyPart *
affray_body_find_part (AffrayBody body, AffrayHitLocation location)
{
  guint count;
  const AffrayBodyPart *parts = affray_body_get_parts (body, &count);

  for (guint i = 0; i < count; i++)
    if (parts[i].location == location)
      return &parts[i];

  return nullptr;
}

AffrayHitLocation
affray_body_look_up_roll (AffrayBody body, guint roll)
{
  guint count;
  const AffrayBodyPart *parts = affray_body_get_parts (body, &count);

  for (guint i = 0; i < count; i++)
    if (roll >= parts[i].first_roll && roll <= parts[i].last_roll)
      return parts[i].location;

  return AFFRAY_HIT_LOCATION_NONE;
}

guint
affray_body_part_get_max_hit_points (const AffrayBodyPart *part, guint max_hit_points)
{
  return MAX (2, (int) (max_hit_points + 2) / 3) + part->modifier;
}

bool
affray_hit_location_is_limb (AffrayHitLocation location)
{
  return location >= AFFRAY_HIT_LOCATION_RIGHT_LEG && location <= AFFRAY_HIT_LOCATION_TAIL;
}

guint
affray_health_get_net_damage (const AffrayHealth *health, guint amount, bool ignore_armor)
{
  return ignore_armor ? amount : amount - MIN (amount, health->armor);
}

/* Hit points that are already below @minimum stay unchanged. */
static void
subtract_hit_points (AffrayHealth *health, guint amount, int minimum)
{
  if (health->max_hit_points > 0 && health->hit_points > minimum)
    health->hit_points = MAX (health->hit_points - (int) amount, minimum);
}

void
affray_health_apply_damage (AffrayHealth *total, AffrayHealth *part, AffrayHitLocation location,
                            guint net_damage)
{
  bool is_limb = part != nullptr && affray_hit_location_is_limb (location);

  subtract_hit_points (total, is_limb ? MIN (net_damage, 2 * part->max_hit_points) : net_damage,
                       -AFFRAY_MAX_HIT_POINTS);
  if (part != nullptr)
    subtract_hit_points (part, net_damage,
                         is_limb ? -(int) part->max_hit_points : -AFFRAY_MAX_HIT_POINTS);
}

void
affray_health_apply_healing (AffrayHealth *health, guint amount)
{
  health->hit_points = MIN (health->hit_points + (int) amount, (int) health->max_hit_points);
}

AffrayInjury
affray_health_get_injury (const AffrayHealth *health, AffrayHitLocation location, guint net_damage)
{
  int hit_points = health->hit_points, maximum = (int) health->max_hit_points;
  bool is_head = location == AFFRAY_HIT_LOCATION_HEAD;

  if (location == AFFRAY_HIT_LOCATION_NONE)
    return hit_points <= 0   ? AFFRAY_INJURY_DEAD
           : hit_points <= 2 ? AFFRAY_INJURY_UNCONSCIOUS
                             : AFFRAY_INJURY_NONE;
  if (hit_points > 0)
    return AFFRAY_INJURY_NONE;

  if (affray_hit_location_is_limb (location))
    return net_damage >= 3 * health->max_hit_points   ? AFFRAY_INJURY_SEVERED
           : net_damage >= 2 * health->max_hit_points ? AFFRAY_INJURY_SHOCK
                                                      : AFFRAY_INJURY_USELESS;

  if (hit_points <= -2 * maximum)
    return AFFRAY_INJURY_DEAD;
  if (hit_points <= -maximum)
    return is_head ? AFFRAY_INJURY_UNCONSCIOUS_DYING_BLEEDING : AFFRAY_INJURY_UNCONSCIOUS_BLEEDING;

  return is_head ? AFFRAY_INJURY_UNCONSCIOUS_DYING : AFFRAY_INJURY_DOWN_DYING;
}

AffrayHealthBand
affray_health_get_band (const AffrayHealth *health)
{
  if (health->hit_points >= (int) health->max_hit_points)
    return AFFRAY_HEALTH_BAND_UNHURT;

  return 2 * health->hit_points > (int) health->max_hit_points ? AFFRAY_HEALTH_BAND_WOUNDED
                                                               : AFFRAY_HEALTH_BAND_BADLY_WOUNDED;
}
