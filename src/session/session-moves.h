/* Builds moves from a user's intent, plays several as one step, and overrules refusals. */

#pragma once

#include "session/session.h"

/* The move for dropping @figure on @drop_target in @position, with the current options of the
 * choice: attack type, unaware, ranks and split. It is not validated.
 * @position: the battle's, or one that the earlier moves of a step lead to */
AffrayMove affray_session_make_move (AffraySession *self, const AffrayPosition *position,
                                     AffrayFigureId figure, AffrayIntent intent,
                                     AffrayDropTarget drop_target);

/* Plays @moves in sequence as one undo step, or none of them. The first refusal goes to the
 * caption, and its ruling covers the whole step. Emits ::move-requested for the last move only.
 * Returns: whether they were played; %FALSE without a refusal if @role may not request one */
bool affray_session_request_moves (AffraySession *self, AffrayRole role, const AffrayMove *moves,
                                   guint move_count);

/* The two ways to engage a member of a gang. */
typedef enum
{
  AFFRAY_SPLIT_OFFER_NONE,
  AFFRAY_SPLIT_OFFER_JOIN,
  AFFRAY_SPLIT_OFFER_PEEL_OFF,
} AffraySplitOffer;

/* What the action "other-way" switches to. It is none unless a grabbed figure has such a target. */
AffraySplitOffer affray_session_get_split_offer (AffraySession *self);

typedef enum
{
  AFFRAY_RULING_KIND_DEFAULT,     /* the action "waive" */
  AFFRAY_RULING_KIND_ALTERNATIVE, /* the action "waive-alternative" */
} AffrayRulingKind;

constexpr guint AFFRAY_N_RULING_KINDS = AFFRAY_RULING_KIND_ALTERNATIVE + 1;

/* Returns: (transfer none) (nullable) (element-type AffrayMove): the moves that overrule the last
 *   refusal, if a view for @role offers them */
const GArray *affray_session_get_ruling (AffraySession *self, AffrayRole role,
                                         AffrayRulingKind kind);

/* Whether figures are choosing attacks: no fights are being resolved, and the battle is not over.
 */
bool affray_session_expects_choice (AffraySession *self);
