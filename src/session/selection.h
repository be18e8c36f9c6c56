/* The figures that a user has selected, to give them all one command.
 *
 * The game master and the table each have a selection, which only their own views show. So neither
 * disturbs the other, and the game master's may hold the reserve. A figure leaves a selection when
 * it enters or leaves the board, and a requested move by or on one of its figures clears it. Every
 * change emits Session::changed. */

#pragma once

#include "session/session.h"

/* Returns: (transfer none): the selection that views for @role show, in the order of selection */
const AffrayFigureList *affray_session_get_selection (AffraySession *self, AffrayRole role);
bool affray_session_is_selected (AffraySession *self, AffrayRole role, AffrayFigureId figure);
/* Whether figures can be selected now. */
bool affray_session_can_select (AffraySession *self);

/* Replaces the selection with those of @figures that @role may select. */
void affray_session_set_selection (AffraySession *self, AffrayRole role,
                                   const AffrayFigureList *figures);
void affray_session_add_to_selection (AffraySession *self, AffrayRole role,
                                      const AffrayFigureList *figures);
void affray_session_toggle_selected (AffraySession *self, AffrayRole role, AffrayFigureId figure);
/* Returns: whether the selection had any figure */
bool affray_session_clear_selection (AffraySession *self, AffrayRole role);

/* Lists @figure and its copies that are where it is: on the board, or in the same location off it.
 */
void affray_session_list_copies (AffraySession *self, AffrayFigureId figure, AffrayFigureList *out);
