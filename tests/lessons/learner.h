/* A learner for the tests, who knows no rules and goes by the hints. */

#pragma once

#include "lessons/lesson-runner.h"

/* Returns: (transfer full): a runner at the start of a built-in lesson */
AffrayLessonRunner *start_lesson (const char *id);
/* Answers the step, or goes on from it. */
void take_step (AffrayLessonRunner *runner);
void finish_lesson (AffrayLessonRunner *runner);

/* The figure with that id in the file. */
AffrayFigureId find_figure (AffrayLessonRunner *runner, const char *id);
const AffrayPosition *get_position (AffrayLessonRunner *runner);

#define assert_says(runner, words)                                                                 \
  g_assert_cmpstr (strstr (affray_lesson_runner_get_step_state (runner)->text, words) != nullptr   \
                       ? words                                                                     \
                       : affray_lesson_runner_get_step_state (runner)->text,                       \
                   ==, words)
