/* Lessons, practice, explanations and annotations. */

#include "config.h"

#include "app/actions.h"

#include "lessons/puzzle.h"
#include "lessons/why.h"
#include "model/messages.h"
#include "pages/learn/annotation-dialog.h"
#include "pages/learn/learn-page.h"
#include "pages/learn/learn-progress.h"
#include "pages/learn/lesson-page.h"
#include "storage/keywords.h"

#include <glib/gi18n.h>

static void
activate_learn (GSimpleAction *, GVariant *, gpointer workspace)
{
  affray_workspace_push_page (workspace, affray_learn_page_new (), nullptr);
}

static void
activate_lesson (GSimpleAction *, GVariant *parameter, gpointer workspace)
{
  const AffrayLesson *lesson = affray_lesson_find (g_variant_get_string (parameter, nullptr));
  const AffrayLesson *next_lesson;
  g_autoptr (AffrayBattleRecord) record = nullptr;
  g_autofree char *finish_action = nullptr;
  AffrayLessonPage *page;

  if (lesson == nullptr)
    return;

  record = affray_lesson_load (lesson);
  next_lesson = affray_lesson_get_next (lesson);
  finish_action =
      next_lesson != nullptr
          ? g_strconcat ("lesson::", next_lesson->id, nullptr)
          : g_strconcat ("practice::", affray_rule_set_get (lesson->set)->keyword, nullptr);
  page = affray_lesson_page_push (
      workspace, affray_lesson_runner_new_for_lesson (lesson),
      &(AffrayLessonOptions){ record->title,
                              lesson->chapter == AFFRAY_CHAPTER_INTRODUCTION
                                  ? _ ("The core rule")
                                  : affray_rule_set_id_get_label (lesson->set),
                              next_lesson != nullptr ? _ ("Next Lesson") : _ ("Practice"),
                              finish_action });
  g_signal_connect_swapped (page, "finished", G_CALLBACK (affray_learning_set_done),
                            (gpointer) lesson);
}

static void
on_puzzle_solved (AffrayLessonPage *, gboolean has_missed, gpointer set)
{
  affray_learning_add_puzzle (GPOINTER_TO_INT (set), has_missed);
}

static void
activate_practice (GSimpleAction *, GVariant *parameter, gpointer workspace)
{
  const char *keyword = g_variant_get_string (parameter, nullptr);
  int set = affray_keyword_find (affray_rule_set_list_keywords (), keyword);
  g_autofree char *finish_action = g_strconcat ("practice::", keyword, nullptr);
  g_autofree char *subtitle = nullptr;
  g_autoptr (AffrayBattleRecord) puzzle = nullptr;
  AffrayLessonPage *page;
  AffrayGoal goal;
  AffrayPractice practice;

  if (set < 0)
    return;

  practice = affray_learning_get_practice (set);
  puzzle = affray_puzzle_new (&practice, affray_learning_get_seed (), &goal);
  subtitle = g_strdup_printf (_ ("Puzzle %1$u, level %2$u"), practice.solved_count + 1,
                              affray_practice_get_level (practice.solved_count));
  page =
      affray_lesson_page_push (workspace, affray_lesson_runner_new (puzzle, &goal),
                               &(AffrayLessonOptions){ _ ("Practice"), subtitle, _ ("Next Puzzle"),
                                                       finish_action, .hide_previews = true });
  g_signal_connect (page, "finished", G_CALLBACK (on_puzzle_solved), GINT_TO_POINTER (set));
}

static void
activate_sandbox (GSimpleAction *, GVariant *parameter, gpointer workspace)
{
  int set = affray_keyword_find (affray_rule_set_list_keywords (),
                                 g_variant_get_string (parameter, nullptr));

  if (set >= 0)
    affray_lesson_page_push_sandbox (workspace, set);
}

/* @lesson: (nullable): the target of the link in the header bar */
static void
show_explanation (AffrayWorkspace *workspace, const AffrayBattleRecord *explanation,
                  const AffrayLesson *lesson, bool secret)
{
  g_autoptr (AffrayBattleRecord) lesson_record =
      lesson != nullptr ? affray_lesson_load (lesson) : nullptr;
  g_autofree char *subtitle =
      lesson != nullptr ? g_strdup_printf (_ ("Lesson: %s"), lesson_record->title) : g_strdup ("");
  g_autofree char *link_action =
      lesson != nullptr ? g_strconcat ("lesson::", lesson->id, nullptr) : nullptr;

  affray_lesson_page_push (workspace, affray_lesson_runner_new (explanation, nullptr),
                           &(AffrayLessonOptions){ _ ("Why?"), subtitle, _ ("Back to Battle"),
                                                   .link_action = link_action, .autoplay = true,
                                                   .secret = secret });
}

static void
activate_why (GSimpleAction *, GVariant *parameter, gpointer workspace)
{
  AffrayBattle *battle = affray_workspace_get_battle (workspace);
  AffrayHistory *history = affray_battle_get_history (battle);
  guint number = g_variant_get_uint32 (parameter);
  g_autoptr (AffrayBattleRecord) explanation = nullptr;
  const AffrayLesson *lesson;

  if (number == 0 || number > affray_battle_get_n_applied (battle))
    return;

  explanation = affray_why_explain_event (history, number, &lesson);
  show_explanation (
      workspace, explanation, lesson,
      !affray_move_record_is_public (affray_history_get_move_record (history, number)));
}

static void
activate_why_refused (GSimpleAction *, GVariant *, gpointer workspace)
{
  AffrayBattle *battle = affray_workspace_get_battle (workspace);
  const AffrayRefusedMove *refused =
      affray_session_get_refused_move (affray_workspace_get_session (workspace));
  g_autoptr (AffrayBattleRecord) explanation = nullptr;
  const AffrayLesson *lesson;

  if (refused == nullptr)
    return;

  explanation =
      affray_why_explain_refusal (affray_battle_get_history (battle),
                                  affray_battle_get_view_index (battle), &refused->move, &lesson);
  show_explanation (workspace, explanation, lesson,
                    affray_session_is_refusal_secret (affray_workspace_get_session (workspace)));
}

static void
activate_annotate (GSimpleAction *, GVariant *, gpointer workspace)
{
  affray_annotation_dialog_present (workspace);
}

static void
activate_present (GSimpleAction *, GVariant *, gpointer workspace)
{
  g_autoptr (AffrayBattleRecord) record =
      affray_battle_dup_record (affray_workspace_get_battle (workspace));

  affray_lesson_page_push (
      workspace, affray_lesson_runner_new (record, nullptr),
      &(AffrayLessonOptions){ affray_document_get_title (affray_workspace_get_document (workspace)),
                              _ ("Presentation"), _ ("Back to Battle") });
}

void
affray_add_learn_actions (AffrayWorkspace *workspace)
{
  static const GActionEntry actions[] = {
    { "learn", activate_learn },
    { "lesson", activate_lesson, "s" },
    { "practice", activate_practice, "s" },
    { "sandbox", activate_sandbox, "s" },
    {},
  };
  static const GActionEntry battle_actions[] = {
    { "annotate", activate_annotate },
    { "present", activate_present },
    { "why", activate_why, "u" },
    { "why-refused", activate_why_refused },
    {},
  };

  affray_workspace_add_actions (workspace, AFFRAY_ACTION_SCOPE_ALWAYS, actions, workspace);
  affray_workspace_add_actions (workspace, AFFRAY_ACTION_SCOPE_BATTLE, battle_actions, workspace);
}
