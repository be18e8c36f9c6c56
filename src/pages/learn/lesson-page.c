#include "config.h"

#include "pages/learn/lesson-page.h"

#include "model/messages.h"
#include "pages/learn/lesson-session.h"
#include "pages/learn/sandbox-session.h"
#include "pages/table/table-button.h"
#include "widgets/board-view.h"
#include "widgets/widget-utils.h"

#include <glib/gi18n.h>

/* Lets the user see the initial position before an explanation starts. */
constexpr int AUTOPLAY_DELAY_MS = 1200;

struct _AffrayLessonPage
{
  AffrayPage parent_instance;

  AdwWindowTitle *title;
  GtkProgressBar *progress;
  GtkWidget *link;
  GtkWidget *view;

  AffrayLessonRunner *runner; /* (nullable): %NULL for the sandbox */
  char *finish_action;        /* (nullable) */
  char *link_action;          /* (nullable) */
  bool finished;
  bool expects_input;
  guint autoplay_source_id;
};

G_DEFINE_FINAL_TYPE (AffrayLessonPage, affray_lesson_page, AFFRAY_TYPE_PAGE)

static guint finished_signal;

static void
on_runner_changed (AffrayLessonPage *self)
{
  bool expected_input_before = self->expects_input;

  g_clear_handle_id (&self->autoplay_source_id, g_source_remove);
  gtk_progress_bar_set_fraction (self->progress, affray_lesson_runner_get_progress (self->runner));

  /* The answer is given on the board, and the button that had the focus may now be disabled. */
  self->expects_input = affray_lesson_runner_get_step_state (self->runner)->expected_input !=
                        AFFRAY_EXPECTED_INPUT_NOTHING;
  if (self->view != nullptr && ((self->expects_input && !expected_input_before) ||
                                affray_lesson_runner_is_finished (self->runner)))
    gtk_widget_grab_focus (self->view);

  if (!self->finished && affray_lesson_runner_is_finished (self->runner))
    {
      self->finished = true;
      gtk_widget_add_css_class (GTK_WIDGET (self->progress), "finished");
      g_signal_emit (self, finished_signal, 0, affray_lesson_runner_has_missed (self->runner));
    }
}

static void
start_autoplay (gpointer data)
{
  AffrayLessonPage *self = data;

  self->autoplay_source_id = 0;
  affray_lesson_runner_go_next (self->runner);
}

/* @action: (nullable) */
static void
close_and_activate (AffrayLessonPage *self, const char *action)
{
  AffrayWorkspace *workspace = affray_page_get_workspace (AFFRAY_PAGE (self));
  g_autoptr (GVariant) target = nullptr;
  g_autofree char *name = nullptr;

  /* The table can still operate the lesson while the editor page is above it. */
  if (affray_workspace_get_top_page (workspace) != GTK_WIDGET (self))
    return;

  if (action != nullptr)
    g_action_parse_detailed_name (action, &name, &target, nullptr);

  affray_workspace_pop_page (workspace);
  if (name != nullptr)
    g_action_activate (G_ACTION (affray_workspace_get_action (workspace, name)), target);
}

static void
on_finish_activated (AffrayLessonPage *self)
{
  close_and_activate (self, self->finish_action);
}

static void
follow_link (GtkWidget *widget, const char *, GVariant *)
{
  close_and_activate (AFFRAY_LESSON_PAGE (widget), AFFRAY_LESSON_PAGE (widget)->link_action);
}

static gboolean
affray_lesson_page_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (AFFRAY_LESSON_PAGE (widget)->view);
}

static void
affray_lesson_page_dispose (GObject *object)
{
  AffrayLessonPage *self = AFFRAY_LESSON_PAGE (object);

  g_clear_handle_id (&self->autoplay_source_id, g_source_remove);
  g_clear_object (&self->runner);
  g_clear_pointer (&self->finish_action, g_free);
  g_clear_pointer (&self->link_action, g_free);

  G_OBJECT_CLASS (affray_lesson_page_parent_class)->dispose (object);
}

static void
affray_lesson_page_class_init (AffrayLessonPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = affray_lesson_page_dispose;
  widget_class->grab_focus = affray_lesson_page_grab_focus;
  gtk_widget_class_install_action (widget_class, "page.link", nullptr, follow_link);

  finished_signal = g_signal_new ("finished", AFFRAY_TYPE_LESSON_PAGE, G_SIGNAL_RUN_LAST, 0,
                                  nullptr, nullptr, nullptr, G_TYPE_NONE, 1, G_TYPE_BOOLEAN);

  g_type_ensure (AFFRAY_TYPE_TABLE_BUTTON);
  gtk_widget_class_set_template_from_resource (widget_class, RESOURCE_PATH "/lesson-page.ui");
  gtk_widget_class_bind_template_child (widget_class, AffrayLessonPage, title);
  gtk_widget_class_bind_template_child (widget_class, AffrayLessonPage, progress);
  gtk_widget_class_bind_template_child (widget_class, AffrayLessonPage, link);
}

static void
affray_lesson_page_init (AffrayLessonPage *self)
{
  affray_widget_init_template (GTK_WIDGET (self));
}

static void
push_page (AffrayLessonPage *self, AffraySession *session, const AffrayLessonOptions *options)
{
  adw_window_title_set_title (self->title, options->title);
  adw_window_title_set_subtitle (self->title, options->subtitle);
  self->view = affray_board_view_new (session, options->secret ? AFFRAY_ROLE_GAME_MASTER
                                                               : AFFRAY_ROLE_SHARED);
  gtk_box_append (GTK_BOX (self), self->view);
  affray_workspace_push_page (affray_page_get_workspace (AFFRAY_PAGE (self)), GTK_WIDGET (self),
                              options->secret ? nullptr : session);
}

AffrayLessonPage *
affray_lesson_page_push (AffrayWorkspace *workspace, AffrayLessonRunner *runner,
                         const AffrayLessonOptions *options)
{
  AffrayLessonPage *self = g_object_new (AFFRAY_TYPE_LESSON_PAGE, "workspace", workspace, nullptr);
  g_autoptr (GSimpleAction) action = g_simple_action_new ("finish", nullptr);
  g_autoptr (AffraySession) session = nullptr;

  self->runner = runner;
  self->finish_action = g_strdup (options->finish_action);
  self->link_action = g_strdup (options->link_action);
  gtk_widget_set_visible (self->link, self->link_action != nullptr);
  g_signal_connect_object (self->runner, "changed", G_CALLBACK (on_runner_changed), self,
                           G_CONNECT_SWAPPED);
  on_runner_changed (self);

  session =
      affray_lesson_session_new (self->runner, options->finish_label, !options->hide_previews);
  g_signal_connect_object (action, "activate", G_CALLBACK (on_finish_activated), self,
                           G_CONNECT_SWAPPED);
  g_action_map_add_action (G_ACTION_MAP (affray_session_get_actions (session)), G_ACTION (action));

  if (options->autoplay)
    {
      g_action_group_activate_action (G_ACTION_GROUP (affray_session_get_actions (session)), "slow",
                                      nullptr);
      self->autoplay_source_id = g_timeout_add_once (AUTOPLAY_DELAY_MS, start_autoplay, self);
    }

  push_page (self, session, options);

  return self;
}

void
affray_lesson_page_push_sandbox (AffrayWorkspace *workspace, AffrayRuleSetId set)
{
  AffrayLessonPage *self = g_object_new (AFFRAY_TYPE_LESSON_PAGE, "workspace", workspace, nullptr);
  g_autoptr (AffraySession) session = affray_sandbox_session_new (set);

  gtk_widget_set_visible (GTK_WIDGET (self->progress), false);
  push_page (self, session,
             &(AffrayLessonOptions){ _ ("Sandbox"), affray_rule_set_id_get_label (set) });
}
