/* Navigation between a lesson's stops. Stops are found lazily, so the cost of opening a lesson does
 * not depend on its length. */

#include "lessons/lesson-runner-private.h"

#define NO_STOP G_MAXUINT

G_DEFINE_FINAL_TYPE (AffrayLessonRunner, affray_lesson_runner, G_TYPE_OBJECT)

enum
{
  CHANGED,
  REWOUND,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

static void
affray_lesson_runner_finalize (GObject *object)
{
  AffrayLessonRunner *self = AFFRAY_LESSON_RUNNER (object);

  affray_lesson_step_state_clear (&self->step_state);
  g_clear_pointer (&self->transition, affray_transition_unref);
  g_object_unref (self->battle);

  G_OBJECT_CLASS (affray_lesson_runner_parent_class)->finalize (object);
}

static void
affray_lesson_runner_class_init (AffrayLessonRunnerClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = affray_lesson_runner_finalize;

  signals[CHANGED] = g_signal_new ("changed", AFFRAY_TYPE_LESSON_RUNNER, G_SIGNAL_RUN_LAST, 0,
                                   nullptr, nullptr, nullptr, G_TYPE_NONE, 0);
  signals[REWOUND] = g_signal_new ("rewound", AFFRAY_TYPE_LESSON_RUNNER, G_SIGNAL_RUN_LAST, 0,
                                   nullptr, nullptr, nullptr, G_TYPE_NONE, 0);
}

static void
affray_lesson_runner_init (AffrayLessonRunner *)
{
}

void
affray_lesson_runner_emit_changed (AffrayLessonRunner *self)
{
  g_signal_emit (self, signals[CHANGED], 0);
}

static bool
is_skipped (const AffrayMoveRecord *move_record)
{
  if (move_record->annotation == nullptr || affray_annotation_is_blank (move_record->annotation))
    return !affray_move_record_is_public (move_record) ||
           move_record->move.kind == AFFRAY_MOVE_NOTE;

  return move_record->annotation->step_kind == AFFRAY_LESSON_STEP_SKIP;
}

static bool
is_shown (AffrayLessonRunner *self, guint number)
{
  AffrayHistory *history = affray_battle_get_history (self->battle);

  if (number > 0)
    return !is_skipped (affray_history_get_move_record (history, number));

  return affray_history_get_record (history)->annotation != nullptr || self->length == 0 ||
         affray_history_get_move_record (history, 1)->annotation == nullptr ||
         affray_history_get_move_record (history, 1)->annotation->step_kind !=
             AFFRAY_LESSON_STEP_SKIP;
}

static bool
is_stop (AffrayLessonRunner *self, guint stop)
{
  guint number = stop / AFFRAY_N_PHASES;
  AffrayPhase phase = stop % AFFRAY_N_PHASES;
  g_autoptr (AffrayTransition) transition = nullptr;

  if (!is_shown (self, number))
    return false;
  if (phase == AFFRAY_PHASE_PLAYED || number == 0)
    return phase == AFFRAY_PHASE_PLAYED;

  transition = affray_history_dup_transition (affray_battle_get_history (self->battle), number);

  return phase == AFFRAY_PHASE_ASKING
             ? affray_transition_get_step_kind (transition) != AFFRAY_LESSON_STEP_WATCH
             : transition->outcome.interim != nullptr;
}

static guint
get_last_stop (AffrayLessonRunner *self)
{
  return self->length * AFFRAY_N_PHASES + AFFRAY_PHASE_PLAYED;
}

static guint
find_stop (AffrayLessonRunner *self, guint from, int direction)
{
  /* Going below zero wraps around, and so ends the loop too. */
  for (guint stop = from + direction; stop <= get_last_stop (self); stop += direction)
    if (is_stop (self, stop) ||
        (stop == get_last_stop (self) && self->goal.kind != AFFRAY_GOAL_NONE))
      return stop;

  return NO_STOP;
}

static void
enter_stop (AffrayLessonRunner *self, guint stop, bool was_predicted)
{
  guint number = stop / AFFRAY_N_PHASES;
  AffrayPhase phase = stop % AFFRAY_N_PHASES;
  bool backwards = stop < self->stop;

  self->stop = stop;
  self->max_stop = MAX (self->max_stop, stop);
  self->hinted = self->asks_reason = false;
  self->toggled_links.len = 0;
  self->was_predicted = was_predicted;
  self->goal_status = stop == get_last_stop (self) && self->goal.kind != AFFRAY_GOAL_NONE
                          ? AFFRAY_GOAL_STATUS_IN_PROGRESS
                          : AFFRAY_GOAL_STATUS_NONE;
  g_clear_pointer (&self->transition, affray_transition_unref);
  if (number > 0)
    self->transition =
        affray_history_dup_transition (affray_battle_get_history (self->battle), number);

  /* The interim position between two beats is reached from the nearer state. */
  if (phase == AFFRAY_PHASE_BETWEEN_BEATS && backwards)
    affray_battle_seek (self->battle, number);
  else if (number > 0 &&
           (phase != AFFRAY_PHASE_PLAYED || affray_battle_get_view_index (self->battle) < number))
    affray_battle_seek (self->battle, number - 1);
  if (phase == AFFRAY_PHASE_PLAYED)
    affray_battle_seek (self->battle, number);

  affray_lesson_runner_update_step_state (self);
}

/* @goal: (nullable)
 * @lesson: (nullable) */
static AffrayLessonRunner *
create_runner (const AffrayBattleRecord *record, const AffrayGoal *goal, const AffrayLesson *lesson)
{
  AffrayLessonRunner *self = g_object_new (AFFRAY_TYPE_LESSON_RUNNER, nullptr);
  AffrayHistory *history = affray_history_new (record, nullptr);
  guint first;

  self->length = affray_history_get_length (history);
  self->battle = affray_battle_new (history, self->length);
  if (goal != nullptr)
    self->goal = *goal;
  self->lesson = lesson;
  self->known_marks = lesson != nullptr ? affray_lesson_list_known_marks (lesson) : G_MAXUINT32;

  first = find_stop (self, 0, 1);
  enter_stop (self, first != NO_STOP ? first : AFFRAY_PHASE_PLAYED, false);

  return self;
}

AffrayLessonRunner *
affray_lesson_runner_new (const AffrayBattleRecord *lesson, const AffrayGoal *goal)
{
  return create_runner (lesson, goal, nullptr);
}

AffrayLessonRunner *
affray_lesson_runner_new_for_lesson (const AffrayLesson *lesson)
{
  g_autoptr (AffrayBattleRecord) record = affray_lesson_load (lesson);

  return create_runner (record, nullptr, lesson);
}

AffrayBattle *
affray_lesson_runner_get_battle (AffrayLessonRunner *self)
{
  return self->battle;
}

const AffrayLessonStepState *
affray_lesson_runner_get_step_state (AffrayLessonRunner *self)
{
  return &self->step_state;
}

double
affray_lesson_runner_get_progress (AffrayLessonRunner *self)
{
  guint n_shown = 0;
  guint n_passed = 0;

  if (affray_lesson_runner_is_finished (self))
    return 1;

  for (guint number = 0; number <= self->length; number++)
    if (is_shown (self, number))
      {
        n_shown++;
        n_passed += number * AFFRAY_N_PHASES + AFFRAY_PHASE_PLAYED <= self->stop;
      }

  return n_passed / (double) MAX (n_shown + (self->goal.kind != AFFRAY_GOAL_NONE), 1);
}

bool
affray_lesson_runner_is_finished (AffrayLessonRunner *self)
{
  if (self->goal_status != AFFRAY_GOAL_STATUS_NONE)
    return self->goal_status == AFFRAY_GOAL_STATUS_MET;

  return find_stop (self, self->stop, 1) == NO_STOP;
}

bool
affray_lesson_runner_has_missed (AffrayLessonRunner *self)
{
  return self->has_missed;
}

bool
affray_lesson_runner_is_stuck (AffrayLessonRunner *self)
{
  return self->goal_status == AFFRAY_GOAL_STATUS_MISSED;
}

bool
affray_lesson_runner_can_go_next (AffrayLessonRunner *self)
{
  return (affray_lesson_runner_get_phase (self) != AFFRAY_PHASE_ASKING ||
          self->stop < self->max_stop) &&
         find_stop (self, self->stop, 1) != NO_STOP;
}

bool
affray_lesson_runner_can_go_back (AffrayLessonRunner *self)
{
  return find_stop (self, self->stop, -1) != NO_STOP;
}

bool
affray_lesson_runner_can_replay (AffrayLessonRunner *self)
{
  if (self->goal_status != AFFRAY_GOAL_STATUS_NONE)
    return affray_battle_get_n_applied (self->battle) > self->length;

  return self->transition != nullptr && self->transition->outcome.steps->len > 0 &&
         affray_lesson_runner_get_phase (self) != AFFRAY_PHASE_ASKING;
}

void
affray_lesson_runner_go_next (AffrayLessonRunner *self)
{
  if (!affray_lesson_runner_can_go_next (self))
    return;

  enter_stop (self, find_stop (self, self->stop, 1), false);
  affray_lesson_runner_emit_changed (self);
}

void
affray_lesson_runner_accept (AffrayLessonRunner *self)
{
  bool is_prediction =
      affray_transition_get_step_kind (self->transition) == AFFRAY_LESSON_STEP_PREDICT;

  /* A prediction need not be true between the beats, so both are played. */
  enter_stop (self,
              is_prediction ? self->stop - AFFRAY_PHASE_ASKING + AFFRAY_PHASE_PLAYED
                            : find_stop (self, self->stop, 1),
              is_prediction);
}

void
affray_lesson_runner_go_back (AffrayLessonRunner *self)
{
  if (!affray_lesson_runner_can_go_back (self))
    return;

  enter_stop (self, find_stop (self, self->stop, -1), false);
  affray_lesson_runner_emit_changed (self);
}

void
affray_lesson_runner_replay (AffrayLessonRunner *self)
{
  if (!affray_lesson_runner_can_replay (self))
    return;

  if (self->goal_status == AFFRAY_GOAL_STATUS_NONE)
    {
      g_clear_pointer (&self->step_state.interim, affray_transition_unref);
      self->step_state.markers =
          (AffrayMarkers){ .hidden_marks = self->step_state.markers.hidden_marks,
                           .hidden_controls = self->step_state.markers.hidden_controls,
                           .shows_secrets = self->step_state.markers.shows_secrets };
      affray_battle_seek (self->battle, self->stop / AFFRAY_N_PHASES - 1);
      affray_lesson_runner_emit_changed (self);
      g_signal_emit (self, signals[REWOUND], 0);
    }

  enter_stop (self, self->stop, self->was_predicted);
  affray_lesson_runner_emit_changed (self);
}
