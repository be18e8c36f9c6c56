/* Bodies with hit locations, and the arithmetic of damage and healing. None of it affects a
 * position. */

#pragma once

#include <glib.h>

/* Also the largest amount of damage or healing. Hit points never go below its negation. */
constexpr int AFFRAY_MAX_HIT_POINTS = 99999;
constexpr int AFFRAY_MAX_ARMOR = 9999;

typedef enum
{
  AFFRAY_BODY_NONE,
  AFFRAY_BODY_HUMANOID,
  AFFRAY_BODY_WINGED_HUMANOID,
  AFFRAY_BODY_FOUR_LEGGED,
  AFFRAY_BODY_CENTAUR,
  AFFRAY_BODY_SERPENT,
  AFFRAY_BODY_DRAGON,
  AFFRAY_N_BODIES
} AffrayBody;

/* The hit locations of all bodies. */
typedef enum
{
  AFFRAY_HIT_LOCATION_NONE, /* the figure as a whole */
  /* Limbs */
  AFFRAY_HIT_LOCATION_RIGHT_LEG,
  AFFRAY_HIT_LOCATION_LEFT_LEG,
  AFFRAY_HIT_LOCATION_RIGHT_HIND_LEG,
  AFFRAY_HIT_LOCATION_LEFT_HIND_LEG,
  AFFRAY_HIT_LOCATION_RIGHT_FORELEG,
  AFFRAY_HIT_LOCATION_LEFT_FORELEG,
  AFFRAY_HIT_LOCATION_RIGHT_ARM,
  AFFRAY_HIT_LOCATION_LEFT_ARM,
  AFFRAY_HIT_LOCATION_RIGHT_WING,
  AFFRAY_HIT_LOCATION_LEFT_WING,
  AFFRAY_HIT_LOCATION_TAIL,
  /* Others */
  AFFRAY_HIT_LOCATION_ABDOMEN,
  AFFRAY_HIT_LOCATION_CHEST,
  AFFRAY_HIT_LOCATION_HINDQUARTER,
  AFFRAY_HIT_LOCATION_FOREQUARTER,
  AFFRAY_HIT_LOCATION_BODY,
  AFFRAY_HIT_LOCATION_HEAD,
  AFFRAY_N_HIT_LOCATIONS
} AffrayHitLocation;

/* A row of a body's hit location table. */
typedef struct
{
  AffrayHitLocation location;
  guint first_roll, last_roll; /* the d20 range, inclusive */
  int modifier;                /* added to the location's default maximum */
} AffrayBodyPart;

/* The numbers of a whole figure, or of one hit location. */
typedef struct
{
  int hit_points;
  guint max_hit_points; /* 0 for a figure that has no hit points */
  guint armor;
} AffrayHealth;

/* What a number of hit points means. It is advice: it never makes a figure fall. */
typedef enum
{
  AFFRAY_INJURY_NONE,
  AFFRAY_INJURY_USELESS,
  AFFRAY_INJURY_SHOCK,
  AFFRAY_INJURY_SEVERED,
  AFFRAY_INJURY_UNCONSCIOUS,
  AFFRAY_INJURY_DOWN_DYING,
  AFFRAY_INJURY_UNCONSCIOUS_DYING,
  AFFRAY_INJURY_UNCONSCIOUS_BLEEDING,
  AFFRAY_INJURY_UNCONSCIOUS_DYING_BLEEDING,
  AFFRAY_INJURY_DEAD,
} AffrayInjury;

/* A coarse measure of hit points. Badly wounded is half of the maximum or less. */
typedef enum
{
  AFFRAY_HEALTH_BAND_UNHURT,
  AFFRAY_HEALTH_BAND_WOUNDED,
  AFFRAY_HEALTH_BAND_BADLY_WOUNDED,
} AffrayHealthBand;

/* @count: (out): 0 for %AFFRAY_BODY_NONE
 * Returns: (transfer none): the parts, in ascending order of their rolls */
const AffrayBodyPart *affray_body_get_parts (AffrayBody body, guint *count);
/* Returns: (transfer none) (nullable): %NULL if @body lacks @location */
const AffrayBodyPart *affray_body_find_part (AffrayBody body, AffrayHitLocation location);
/* Returns: the location for the d20 result @roll, or %AFFRAY_HIT_LOCATION_NONE if there is none */
AffrayHitLocation affray_body_look_up_roll (AffrayBody body, guint roll);
/* The default maximum of @part in a figure whose total maximum is @max_hit_points. */
guint affray_body_part_get_max_hit_points (const AffrayBodyPart *part, guint max_hit_points);
bool affray_hit_location_is_limb (AffrayHitLocation location);

/* @amount less the armor of @health, and at least 0. */
guint affray_health_get_net_damage (const AffrayHealth *health, guint amount, bool ignore_armor);
/* Subtracts @net_damage from @total and from @part, which holds the numbers of @location.
 * @part: (nullable): %NULL for %AFFRAY_HIT_LOCATION_NONE */
void affray_health_apply_damage (AffrayHealth *total, AffrayHealth *part,
                                 AffrayHitLocation location, guint net_damage);
/* Adds @amount, up to the maximum. */
void affray_health_apply_healing (AffrayHealth *health, guint amount);
/* For a figure with a body: the injury that @health means for @location, or for the whole figure
 * with %AFFRAY_HIT_LOCATION_NONE.
 * @net_damage: of the blow that has just resulted in @health, or 0 */
AffrayInjury affray_health_get_injury (const AffrayHealth *health, AffrayHitLocation location,
                                       guint net_damage);
AffrayHealthBand affray_health_get_band (const AffrayHealth *health);
