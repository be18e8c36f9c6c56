/* Commands for several figures. Each is a sequence of ordinary moves, which are played as one undo
 * step or not at all, like those of affray_session_request_moves(). Figures act in turn order. */

#pragma once

#include "session/selection.h"

/* Lists the figures that a drag of @figure moves: those that are selected with it, if they are on
 * its side and, like it, on or off the board. A figure that is not selected is alone. */
void affray_session_list_group (AffraySession *self, AffrayRole role, AffrayFigureId figure,
                                AffrayFigureList *out);

/* Requests @move, which has no target. If its figure is selected, the move applies to the selected
 * figures of both sides that are, like it, on or off the board. The game master's group may escape
 * out of turn, and what does not fit into a front line is placed in the back line.
 * Returns: whether the moves were played */
bool affray_session_request_group_move (AffraySession *self, AffrayRole role,
                                        const AffrayMove *move);
/* @kind: pass, escape, fall or place
 * @out: (out caller-allocates): a move of @kind for affray_session_request_group_move()
 * Returns: whether @role may request it for any selected figure */
bool affray_session_find_selection_move (AffraySession *self, AffrayRole role, AffrayMoveKind kind,
                                         AffrayMove *out);

/* Every figure of @losing_side that is on the board escapes, in or out of turn.
 * Returns: whether the moves were played */
bool affray_session_end_battle (AffraySession *self, AffraySideId losing_side);
