/* The page that runs a lesson, a puzzle, a presentation, an explanation or the sandbox.
 *
 * Signals:
 *   finished (AffrayLessonPage *, gboolean has_missed)
 *       The learner has reached the end, for the first time. */

#pragma once

#include "lessons/lesson-runner.h"
#include "pages/page.h"

typedef struct
{
  const char *title;
  const char *subtitle;
  const char *finish_label;  /* the label of the final button, which closes the page */
  const char *finish_action; /* (nullable): a detailed "win." action, activated after closing */
  const char *link_action; /* (nullable): a detailed "win." action for the link in the header bar */
  bool hide_previews;      /* a grabbed figure shows no preview */
  bool autoplay;           /* starts automatically, in slow motion */
  bool secret;             /* not shown on the table */
} AffrayLessonOptions;

#define AFFRAY_TYPE_LESSON_PAGE (affray_lesson_page_get_type ())
G_DECLARE_FINAL_TYPE (AffrayLessonPage, affray_lesson_page, AFFRAY, LESSON_PAGE, AffrayPage)

/* @runner: (transfer full)
 * Returns: (transfer none): the new top page of @workspace */
AffrayLessonPage *affray_lesson_page_push (AffrayWorkspace *workspace, AffrayLessonRunner *runner,
                                           const AffrayLessonOptions *options);

void affray_lesson_page_push_sandbox (AffrayWorkspace *workspace, AffrayRuleSetId set);
