/* Connects a lesson runner to a session: shows the runner's step state and submits the user's
 * input. */

#pragma once

#include "lessons/lesson-runner.h"
#include "session/session.h"

/* The session holds a reference on @runner. It has the actions go-back, replay, slow (b), hint and
 * continue, and controls for them.
 *
 * @finish_label: the label of continue once the lesson is finished. It then activates the action
 *   "finish", which the caller adds.
 * Returns: (transfer full) */
AffraySession *affray_lesson_session_new (AffrayLessonRunner *runner, const char *finish_label,
                                          bool shows_previews);

/* Returns: (transfer full): a session with a lesson's captions and speed, and no controller */
AffraySession *affray_lesson_session_new_for_battle (AffrayBattle *battle);

/* Appends an item for affray_session_set_controls() to @menu.
 * @icon: (nullable)
 * @shortcut: (nullable) */
void affray_lesson_controls_add (GMenu *menu, const char *label, const char *action,
                                 const char *icon, const char *shortcut);
