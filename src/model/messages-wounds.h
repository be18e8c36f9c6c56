/* Translated descriptions of bodies, wounds and conditions.
 * A `char *` result is (transfer full); a `const char *` result is static. */

#pragma once

#include "model/battle-state.h"

const char *affray_body_get_label (AffrayBody body);
/* "Left leg", and "L. leg" for a diagram. Both are "" for %AFFRAY_HIT_LOCATION_NONE. */
const char *affray_hit_location_get_label (AffrayHitLocation location);
const char *affray_hit_location_get_short_label (AffrayHitLocation location);
const char *affray_health_band_get_label (AffrayHealthBand band);

typedef enum
{
  AFFRAY_HIT_POINTS_STYLE_OMITTED,
  AFFRAY_HIT_POINTS_STYLE_SHORT, /* "12 HP" for an unhurt figure */
  AFFRAY_HIT_POINTS_STYLE_FULL,
} AffrayHitPointsStyle;

/* "5" or "−1", with a true minus sign. */
char *affray_format_hit_points (int hit_points);
/* "−1/5" */
char *affray_format_health (const AffrayHealth *health);
/* "7/12 HP · Armour 3 · SR 5", without the parts that are 0, or "". */
char *affray_format_statistics (const AffrayFigureData *figure_data, AffrayHitPointsStyle style,
                                guint strike_rank);
/* "Befuddled · 2" with the rounds left in @round, or only the name, shortened to one line. */
char *affray_format_condition (const AffrayCondition *condition, guint round);
/* "prone, Befuddled · 2", or "". A very long list ends in "…". */
char *affray_format_conditions (const AffrayFigureData *figure_data, guint round, bool with_secret);

/* "Ann gains “prone”." or "“prone” ends for Ann."
 * @target: the names of @count figures */
char *affray_describe_condition_change (const char *name, bool is_removal, const char *target,
                                        guint count);
/* The public description of @effect in @state: "Anra hits Broo 2 in the left leg for 9." */
char *affray_describe_effect (const AffrayBattleState *state, const AffrayEffect *effect);
/* The same for one undo step. Effects that differ only in their figure share a sentence.
 * @move_records: (element-type AffrayMoveRecord): effects */
char *affray_describe_effects (const AffrayBattleState *state, const GPtrArray *move_records);
/* The public, or the secret, conditions that end with the round that @transition ends, or "". */
char *affray_describe_expiry (const AffrayTransition *transition, bool secret);
/* What only the game master is told about @transition, or "": its wound, or a secret expiry. */
char *affray_describe_secret_consequences (const AffrayTransition *transition);
/* The public, or the secret, conditions, with ends that stay valid in later rounds.
 * Returns: (nullable): "Conditions: prone, Befuddled until the end of round 2."; %NULL for none */
char *affray_describe_conditions (const AffrayFigureData *figure_data, bool secret);
/* For a screen reader: the hit points, hits and conditions that the board shows for a figure.
 * Returns: (nullable): %NULL if there are none */
char *affray_describe_status (const AffrayFigureData *figure_data, AffrayHealthDisplays displays,
                              bool with_secret);
/* For the game master, the result of a damage or heal @effect on @figure_data, or "" if there is
 * nothing to add: "9 − 3 armour = 6. Left leg 5 → −1: useless. Hit points 14 → 8." */
char *affray_describe_wound (const AffrayFigureData *figure_data, const AffrayEffect *effect);
