/* AffrayBlow: the damage or healing that one view is about to record: its targets, the typed entry,
 * the preview and the offers that follow. It shows a role only what that role may know.
 *
 * The targets are a figure that was requested, else the selection, else the target of the current
 * strike. Only the game master's blow becomes ready without a request, and only for a target with
 * hit points. The next move ends a request and clears the entry. Undoing a blow only clears the
 * entry.
 *
 * Signal: void changed (AffrayBlow *) */

#pragma once

#include "rules/wounds.h"
#include "session/strikes.h"

typedef enum
{
  AFFRAY_BLOW_OFFER_FALL,
  AFFRAY_BLOW_OFFER_BRING_BACK,
} AffrayBlowOffer;

#define AFFRAY_TYPE_BLOW (affray_blow_get_type ())
G_DECLARE_FINAL_TYPE (AffrayBlow, affray_blow, AFFRAY, BLOW, GObject)

/* @generator: (transfer full): rolls the dice
 * Returns: (transfer full) */
AffrayBlow *affray_blow_new (AffraySession *session, AffrayRole role, GRand *generator);
/* Returns: (transfer none) */
AffraySession *affray_blow_get_session (AffrayBlow *self);
AffrayRole affray_blow_get_role (AffrayBlow *self);

/* Whether the role may record wounds and conditions now. */
bool affray_blow_is_available (AffrayBlow *self);

/* Targets */

/* Returns: (transfer none): empty unless the blow is ready */
const AffrayFigureList *affray_blow_get_targets (AffrayBlow *self);
bool affray_blow_is_ready (AffrayBlow *self);
/* Returns: (transfer none) (nullable): the strike that the blow resolves */
const AffrayStrike *affray_blow_get_strike (AffrayBlow *self);
/* Lists the figures that a command for @figure applies to: the selection if it contains @figure.
 * @figure: %AFFRAY_NO_FIGURE for the targets, else the selection, a strike's target or the actor */
void affray_blow_list_command_figures (AffrayBlow *self, AffrayFigureId figure,
                                       AffrayFigureList *out);
/* The same, except that %AFFRAY_NO_FIGURE stands for the figure that was just hit or healed, until
 * the next strike is chosen or its entry is started. */
void affray_blow_list_condition_figures (AffrayBlow *self, AffrayFigureId figure,
                                         AffrayFigureList *out);
/* Makes the blow ready for affray_blow_list_command_figures() of @figure. An entry for other
 * targets is cleared. */
void affray_blow_request (AffrayBlow *self, AffrayFigureId figure);
/* It is not ready again until the next move, selection or request. */
void affray_blow_dismiss (AffrayBlow *self);

/* Returns: the number of strikes to choose from, or 0 for a request or a selection
 * @index: (out) (optional): that of the current strike */
guint affray_blow_count_strikes (AffrayBlow *self, guint *index);
/* Chooses the strike @offset after the current one, cyclically. */
void affray_blow_step_strike (AffrayBlow *self, int offset);
/* Chooses the first strike by @actor, unless the blow is ready for another of its strikes, a
 * request or a selection. Returns: whether it is ready for a roll by @actor */
bool affray_blow_choose_actor (AffrayBlow *self, AffrayFigureId actor);

/* The entry and its options */

const char *affray_blow_get_text (AffrayBlow *self);
/* Dice are rolled here, and again only when their text changes, so the preview is exact. */
void affray_blow_set_text (AffrayBlow *self, const char *text);
/* Replaces the amount with a new roll of the expression @amount, and keeps the location. */
void affray_blow_set_amount (AffrayBlow *self, const char *amount);
/* The body of the only target, or %AFFRAY_BODY_NONE if the role may not know it. */
AffrayBody affray_blow_get_body (AffrayBlow *self);
/* The location in that body: the typed one, else the chosen one. */
AffrayHitLocation affray_blow_get_location (AffrayBlow *self);
/* Chooses @location in place of any typed one. */
void affray_blow_set_location (AffrayBlow *self, AffrayHitLocation location);
/* Whether a target has armor, as far as the role can tell. */
bool affray_blow_armor_may_apply (AffrayBlow *self);
bool affray_blow_get_ignore_armor (AffrayBlow *self);
void affray_blow_set_ignore_armor (AffrayBlow *self, bool ignore_armor);
bool affray_blow_get_secret (AffrayBlow *self);
/* It has no effect for any role but the game master's. */
void affray_blow_set_secret (AffrayBlow *self, bool secret);
bool affray_blow_get_halved (AffrayBlow *self, AffrayFigureId target);
/* A halved amount is rounded down. */
void affray_blow_set_halved (AffrayBlow *self, AffrayFigureId target, bool halved);

/* Results */

/* @is_error: (out)
 * Returns: (transfer full): the preview, or the reason why the entry is refused, or "" for an empty
 *   entry. For several targets, see affray_blow_describe_target(). */
char *affray_blow_describe (AffrayBlow *self, bool *is_error);
/* Returns: (transfer full): the preview for one of the targets, or "" */
char *affray_blow_describe_target (AffrayBlow *self, AffrayFigureId target);

/* Records the entry for all targets as one undo step, and moves on to the next strike. After a
 * failure, affray_blow_describe() gives the reason. */
bool affray_blow_apply (AffrayBlow *self);
bool affray_blow_apply_miss (AffrayBlow *self);

/* Lists the figures that may fall, or be brought back, as a result. */
void affray_blow_list_offer (AffrayBlow *self, AffrayBlowOffer offer, AffrayFigureList *out);
/* Returns: whether any move was played */
bool affray_blow_accept_offer (AffrayBlow *self, AffrayBlowOffer offer);
