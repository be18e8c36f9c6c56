#include "config.h"

#include "pages/learn/lesson-session.h"

#include "widgets/widget-utils.h"

#include <glib/gi18n.h>
#include <string.h>

/* Animation speed factors. Both are slower than in a battle. */
constexpr double NORMAL_SPEED = 0.6;
constexpr double SLOW_SPEED = 0.2;

static const char *const choice_actions[AFFRAY_MAX_CHOICES] = { "session.choice-1",
                                                                "session.choice-2",
                                                                "session.choice-3" };

typedef struct
{
  AffraySession *session; /* (not owned): this struct is freed with it */
  AffrayLessonRunner *runner;
  char *finish_label;
  const char *labels[AFFRAY_MAX_CHOICES]; /* of the current choices, or of "continue" */
  bool shows_previews;
  bool shows_interim; /* until the battle moves */
} LessonBinding;

static void
free_binding (gpointer data, GObject *)
{
  LessonBinding *self = data;

  g_signal_handlers_disconnect_by_data (self->runner, self);
  g_object_unref (self->runner);
  g_free (self->finish_label);
  g_free (self);
}

void
affray_lesson_controls_add (GMenu *menu, const char *label, const char *action, const char *icon,
                            const char *shortcut)
{
  g_autoptr (GMenuItem) item = g_menu_item_new (label, action);

  if (shortcut != nullptr)
    g_menu_item_set_attribute (item, "shortcut", "s", shortcut);
  if (icon != nullptr)
    g_menu_item_set_attribute (item, "icon", "s", icon);
  if (g_str_equal (action, "session.continue") || g_str_has_prefix (action, "session.choice-"))
    g_menu_item_set_attribute (item, "class", "s", "suggested-action");
  g_menu_append_item (menu, item);
}

static bool
is_linking (LessonBinding *self)
{
  return affray_lesson_runner_get_step_state (self->runner)->expected_input ==
         AFFRAY_EXPECTED_INPUT_LINKS;
}

static void
update_controls (LessonBinding *self)
{
  const AffrayLessonStepState *step_state = affray_lesson_runner_get_step_state (self->runner);
  bool has_choices = step_state->expected_input == AFFRAY_EXPECTED_INPUT_CHOICE;
  const char *continue_labels[AFFRAY_MAX_CHOICES] = {
    affray_lesson_runner_is_finished (self->runner) ? self->finish_label
    : affray_lesson_runner_is_stuck (self->runner)  ? _ ("Try Again")
    : is_linking (self)                             ? _ ("Check")
                                                    : _ ("Continue")
  };
  const char *const *labels = has_choices ? step_state->choices : continue_labels;
  g_autoptr (GMenu) menu = nullptr;

  if (memcmp (labels, self->labels, sizeof self->labels) == 0)
    return;

  memcpy (self->labels, labels, sizeof self->labels);
  menu = g_menu_new ();
  affray_lesson_controls_add (menu, _ ("Previous Step"), "session.go-back", "go-previous-symbolic",
                              "Page_Up|BackSpace");
  if (!has_choices)
    {
      affray_lesson_controls_add (menu, _ ("Replay"), "session.replay", "view-refresh-symbolic",
                                  "F5|a");
      affray_lesson_controls_add (menu, _ ("Slow Motion"), "session.slow", "affray-slow-symbolic",
                                  "s");
    }
  affray_lesson_controls_add (menu, _ ("Hint"), "session.hint", nullptr, "h");

  if (!has_choices)
    affray_lesson_controls_add (menu, labels[0], "session.continue", nullptr, "Page_Down");
  for (guint i = 0; has_choices && i < AFFRAY_MAX_CHOICES && labels[i] != nullptr; i++)
    affray_lesson_controls_add (menu, labels[i], choice_actions[i], nullptr, nullptr);

  affray_session_set_controls (self->session, G_MENU_MODEL (menu));
}

static void
apply_step_state (LessonBinding *self)
{
  static const AffraySessionMode modes[] = {
    [AFFRAY_EXPECTED_INPUT_NOTHING] = AFFRAY_SESSION_MODE_WATCH,
    [AFFRAY_EXPECTED_INPUT_MOVE] = AFFRAY_SESSION_MODE_MOVE,
    [AFFRAY_EXPECTED_INPUT_FIGURE] = AFFRAY_SESSION_MODE_POINT,
    [AFFRAY_EXPECTED_INPUT_LINKS] = AFFRAY_SESSION_MODE_MOVE,
    [AFFRAY_EXPECTED_INPUT_CHOICE] = AFFRAY_SESSION_MODE_WATCH,
  };
  static const AffrayCaptionStyle caption_styles[] = {
    [AFFRAY_FEEDBACK_KIND_NEUTRAL] = AFFRAY_CAPTION_STYLE_PLAIN,
    [AFFRAY_FEEDBACK_KIND_CORRECT] = AFFRAY_CAPTION_STYLE_PRAISE,
    [AFFRAY_FEEDBACK_KIND_INCORRECT] = AFFRAY_CAPTION_STYLE_REFUSED,
  };
  const AffrayLessonStepState *step_state = affray_lesson_runner_get_step_state (self->runner);
  GActionMap *actions = G_ACTION_MAP (affray_session_get_actions (self->session));

  /* An attack type that was selected in one step must not carry over to the next. */
  if (affray_session_get_mode (self->session) == AFFRAY_SESSION_MODE_MOVE &&
      step_state->expected_input != AFFRAY_EXPECTED_INPUT_MOVE)
    g_action_group_change_action_state (G_ACTION_GROUP (affray_session_get_actions (self->session)),
                                        "attack-type",
                                        g_variant_new_int32 (AFFRAY_ATTACK_TYPE_MELEE));

  affray_session_set_mode (self->session, modes[step_state->expected_input]);
  affray_session_set_previews (self->session,
                               self->shows_previews &&
                                   step_state->expected_input != AFFRAY_EXPECTED_INPUT_LINKS);
  affray_session_set_markers (self->session, &step_state->markers);
  affray_session_set_allow_gm_commands (self->session, step_state->needs_gm_command);
  if (self->shows_interim != (step_state->interim != nullptr))
    affray_session_show_interim (self->session, step_state->interim);
  self->shows_interim = step_state->interim != nullptr;

  affray_session_set_caption (self->session, step_state->text,
                              caption_styles[step_state->feedback_kind]);
  g_action_group_change_action_state (G_ACTION_GROUP (actions), "core-rule",
                                      g_variant_new_boolean (step_state->shows_core_rule));

  affray_action_set_enabled (actions, "go-back", affray_lesson_runner_can_go_back (self->runner));
  affray_action_set_enabled (actions, "replay", affray_lesson_runner_can_replay (self->runner));
  affray_action_set_enabled (actions, "hint",
                             step_state->expected_input != AFFRAY_EXPECTED_INPUT_NOTHING);
  affray_action_set_enabled (actions, "continue",
                             step_state->expected_input == AFFRAY_EXPECTED_INPUT_NOTHING ||
                                 step_state->expected_input == AFFRAY_EXPECTED_INPUT_LINKS ||
                                 affray_lesson_runner_can_go_next (self->runner));
  update_controls (self);
}

static void
activate_go_back (GSimpleAction *, GVariant *, gpointer self)
{
  affray_lesson_runner_go_back (((LessonBinding *) self)->runner);
}

static void
activate_replay (GSimpleAction *, GVariant *, gpointer self)
{
  affray_lesson_runner_replay (((LessonBinding *) self)->runner);
}

static void
activate_hint (GSimpleAction *, GVariant *, gpointer self)
{
  affray_lesson_runner_show_hint (((LessonBinding *) self)->runner);
}

static void
activate_continue (GSimpleAction *, GVariant *, gpointer data)
{
  LessonBinding *self = data;
  /* "finish" closes the page that owns the session. */
  g_autoptr (AffraySession) session = g_object_ref (self->session);

  if (affray_lesson_runner_is_finished (self->runner))
    g_action_group_activate_action (G_ACTION_GROUP (affray_session_get_actions (session)), "finish",
                                    nullptr);
  else if (is_linking (self))
    affray_lesson_runner_submit_links (self->runner);
  else if (affray_lesson_runner_is_stuck (self->runner))
    affray_lesson_runner_replay (self->runner);
  else
    affray_lesson_runner_go_next (self->runner);
}

static void
activate_choice (GSimpleAction *action, GVariant *, gpointer self)
{
  for (guint i = 0; i < AFFRAY_MAX_CHOICES; i++)
    if (g_str_has_suffix (choice_actions[i], g_action_get_name (G_ACTION (action))))
      affray_lesson_runner_submit_choice (((LessonBinding *) self)->runner, i);
}

static void
change_slow (GSimpleAction *action, GVariant *value, gpointer data)
{
  LessonBinding *self = data;

  g_simple_action_set_state (action, value);
  affray_session_set_speed (self->session,
                            g_variant_get_boolean (value) ? SLOW_SPEED : NORMAL_SPEED);
}

static gboolean
on_move_requested (LessonBinding *self, const AffrayMove *move)
{
  return affray_lesson_runner_submit_move (self->runner, move);
}

/* Activating a figure continues if no input is expected, so that the keyboard focus can stay on
 * the board for the whole lesson. */
static void
on_figure_picked (LessonBinding *self, int figure)
{
  if (affray_lesson_runner_get_step_state (self->runner)->expected_input ==
      AFFRAY_EXPECTED_INPUT_NOTHING)
    activate_continue (nullptr, nullptr, self);
  else
    affray_lesson_runner_submit_figure (self->runner, (AffrayFigureId) figure);
}

static void
on_moved (LessonBinding *self)
{
  self->shows_interim = false;
}

AffraySession *
affray_lesson_session_new_for_battle (AffrayBattle *battle)
{
  AffraySession *session = affray_session_new (battle);

  affray_session_set_is_lesson (session, true);
  affray_session_set_allow_gm_commands (session, false);
  affray_session_set_speed (session, NORMAL_SPEED);

  return session;
}

AffraySession *
affray_lesson_session_new (AffrayLessonRunner *runner, const char *finish_label,
                           bool shows_previews)
{
  static const GActionEntry actions[] = {
    { "go-back", activate_go_back },
    { "replay", activate_replay },
    { "slow", nullptr, nullptr, "false", change_slow },
    { "hint", activate_hint },
    { "continue", activate_continue },
    { "choice-1", activate_choice },
    { "choice-2", activate_choice },
    { "choice-3", activate_choice },
  };
  AffraySession *session =
      affray_lesson_session_new_for_battle (affray_lesson_runner_get_battle (runner));
  LessonBinding *self = g_new (LessonBinding, 1);

  *self = (LessonBinding){ session, g_object_ref (runner), g_strdup (finish_label),
                           .shows_previews = shows_previews };
  g_object_weak_ref (G_OBJECT (session), free_binding, self);
  g_action_map_add_action_entries (G_ACTION_MAP (affray_session_get_actions (session)), actions,
                                   G_N_ELEMENTS (actions), self);

  g_signal_connect_swapped (session, "move-requested", G_CALLBACK (on_move_requested), self);
  g_signal_connect_swapped (session, "figure-picked", G_CALLBACK (on_figure_picked), self);
  g_signal_connect_swapped (session, "moved", G_CALLBACK (on_moved), self);
  g_signal_connect_swapped (runner, "changed", G_CALLBACK (apply_step_state), self);
  g_signal_connect_object (runner, "rewound", G_CALLBACK (affray_session_finish_animations),
                           session, G_CONNECT_SWAPPED);

  apply_step_state (self);

  return session;
}
