/* The health, conditions and counters of an AffrayFigureData. As there, modify only a new or
 * copied instance. */

#pragma once

#include "model/figure-data.h"

/* Health */

/* Returns: the `body` member, or %AFFRAY_BODY_NONE if @self has no hit points */
AffrayBody affray_figure_data_get_body (const AffrayFigureData *self);
/* Resets the locations if @body differs from the current body. */
void affray_figure_data_set_body (AffrayFigureData *self, AffrayBody body);
/* Returns: the numbers of @location with all defaults applied; those of the whole figure for
 *   %AFFRAY_HIT_LOCATION_NONE or a location that the body lacks */
AffrayHealth affray_figure_data_get_health (const AffrayFigureData *self,
                                            AffrayHitLocation location);
/* Whether the total, or a location other than a limb, is too low for the figure to fight. */
bool affray_figure_data_is_incapacitated (const AffrayFigureData *self);
/* Sets the current hit points of @location, or of the whole figure, clamped to the valid range. */
void affray_figure_data_set_hit_points (AffrayFigureData *self, AffrayHitLocation location,
                                        int hit_points);
/* Restores hit points, locations and counters to their maxima, and removes all conditions. */
void affray_figure_data_reset_status (AffrayFigureData *self);

/* Conditions */

/* The rounds for which @self still holds, including @round; 0 if it has no end. */
guint affray_condition_count_rounds_left (const AffrayCondition *self, guint round);
/* Returns: (transfer none) (nullable) */
const AffrayCondition *affray_figure_data_find_condition (const AffrayFigureData *self,
                                                          const char *name);
/* Removes any condition called @name, and appends a new one. */
void affray_figure_data_add_condition (AffrayFigureData *self, const char *name, guint until,
                                       bool secret);
void affray_figure_data_remove_condition (AffrayFigureData *self, const char *name);
/* Removes the timed conditions that end before @round; with %G_MAXUINT, all timed conditions. */
void affray_figure_data_expire_conditions (AffrayFigureData *self, guint round);
void affray_figure_data_remove_secret_conditions (AffrayFigureData *self);
/* Replaces the public, or the secret, conditions that have no end by the comma-separated parts of
 * @text. */
void affray_figure_data_set_conditions (AffrayFigureData *self, const char *text);
void affray_figure_data_set_secret_conditions (AffrayFigureData *self, const char *text);
/* The inverse of those two. Returns: (transfer full): "prone, stunned" */
char *affray_figure_data_dup_conditions (const AffrayFigureData *self, bool secret);

/* Counters */

/* Returns: (transfer none) (nullable) */
const AffrayCounter *affray_figure_data_find_counter (const AffrayFigureData *self,
                                                      const char *name);
/* Updates the counter called @name, or appends one. Both numbers are clamped to the valid range.
 * @maximum: 0 for none */
void affray_figure_data_set_counter (AffrayFigureData *self, const char *name, int value,
                                     guint maximum);
void affray_figure_data_clear_counters (AffrayFigureData *self);

/* For the rest of the model */

/* Compares armor, body, locations, hit points, hit count, conditions and counters. */
bool affray_figure_data_has_equal_status (const AffrayFigureData *a, const AffrayFigureData *b);
/* Copies those members from @source. */
void affray_figure_data_copy_status (AffrayFigureData *self, const AffrayFigureData *source);
bool affray_figure_data_has_equal_locations (const AffrayFigureData *a, const AffrayFigureData *b);
bool affray_figure_data_has_equal_counters (const AffrayFigureData *a, const AffrayFigureData *b);
/* Takes from @current what an edit move cannot change: the hit count and the timed conditions. */
void affray_figure_data_merge_unedited (AffrayFigureData *self, const AffrayFigureData *current);
/* For @self, an edited copy of @old_base: takes from @new_base the hit points and conditions that
 * the edit left unchanged. */
void affray_figure_data_rebase_status (AffrayFigureData *self, const AffrayFigureData *old_base,
                                       const AffrayFigureData *new_base);
/* Each returns (transfer full): an empty array that owns its elements */
GArray *affray_condition_array_new (void);
GArray *affray_counter_array_new (void);
