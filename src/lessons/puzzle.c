#include "config.h"

#include "lessons/puzzle.h"

#include "lessons/catalog.h"
#include "lessons/question.h"
#include "model/copies.h"

#include <glib/gi18n.h>

/* How many battles are searched for one refusal before another is chosen. */
constexpr guint BATTLES_PER_REFUSAL = 60;
constexpr guint CANDIDATES_PER_STATE = 12;

/* A kind of puzzle is a goal, or else a question. */
typedef struct
{
  AffrayGoalKind goal;
  AffrayQuestionKind question;
} PuzzleTask;

static const PuzzleTask tasks[AFFRAY_N_PUZZLE_KINDS] = {
  [AFFRAY_PUZZLE_KIND_LINKS] = { .question = AFFRAY_QUESTION_LINKS },
  [AFFRAY_PUZZLE_KIND_ALLOWED] = { .question = AFFRAY_QUESTION_ALLOWED },
  [AFFRAY_PUZZLE_KIND_DISPLACED] = { .question = AFFRAY_QUESTION_DISPLACED },
  [AFFRAY_PUZZLE_KIND_OPPOSITE] = { .question = AFFRAY_QUESTION_OPPOSITE },
  [AFFRAY_PUZZLE_KIND_SKIPS] = { .question = AFFRAY_QUESTION_SKIPS },
  [AFFRAY_PUZZLE_KIND_NEXT] = { .question = AFFRAY_QUESTION_NEXT },
  [AFFRAY_PUZZLE_KIND_DISPLACE_GOAL] = { AFFRAY_GOAL_DISPLACE },
  [AFFRAY_PUZZLE_KIND_PART_GOAL] = { AFFRAY_GOAL_PART },
  [AFFRAY_PUZZLE_KIND_ENGAGE_ALL_GOAL] = { AFFRAY_GOAL_ENGAGE_ALL },
};

/* The answers to ask for. One that the rule set never gives is replaced after a search. */
static const AffrayRefusal refusals[] = {
  AFFRAY_REFUSAL_NONE,
  AFFRAY_REFUSAL_NONE,
  AFFRAY_REFUSAL_NONE,
  AFFRAY_REFUSAL_ENGAGED_ELSEWHERE,
  AFFRAY_REFUSAL_OUT_OF_REACH,
  AFFRAY_REFUSAL_BOTH_ENGAGED,
  AFFRAY_REFUSAL_WOULD_TANGLE,
  AFFRAY_REFUSAL_WOULD_TANGLE,
  AFFRAY_REFUSAL_TOO_MANY_OPPONENTS,
  AFFRAY_REFUSAL_NOT_YOUR_TURN,
};

/* The state of puzzle generation. */
typedef struct
{
  GRand *rand;
  guint level;
  AffrayRefusal refusal; /* the answer that a question of %AFFRAY_QUESTION_ALLOWED must have */
  bool needs_peel_off;   /* the same for the move of %AFFRAY_QUESTION_LINKS */
  AffrayBattleRecord *record;
  AffrayBattleState *state; /* the record's last */
} Generator;

static void
clear_generator (Generator *generator)
{
  g_clear_pointer (&generator->record, affray_battle_record_free);
  g_clear_pointer (&generator->state, affray_battle_state_unref);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Generator, clear_generator)

static guint
pick_index (Generator *generator, guint n)
{
  return g_rand_int_range (generator->rand, 0, (int) n);
}

static AffrayFigureId
pick_figure (Generator *generator)
{
  return (AffrayFigureId) pick_index (generator, generator->state->figure_table->len);
}

static void
add_side (Generator *generator, AffraySideId side, guint n_figures)
{
  guint first = pick_index (generator, G_N_ELEMENTS (*affray_lesson_figure_names));

  for (guint i = 0; i < n_figures; i++)
    {
      AffrayFigureData *figure_data = affray_figure_data_new_translated (
          affray_lesson_figure_names[side]
                                    [(first + i) % G_N_ELEMENTS (*affray_lesson_figure_names)],
          side);

      if (affray_rule_set_get (generator->record->rules.set)->has_strike_ranks)
        figure_data->figure_rules.strike_rank = 1 + pick_index (generator, AFFRAY_MAX_STRIKE_RANK);
      g_ptr_array_add (generator->record->figures, figure_data);
    }
}

/* @step_kind: what the learner does about the transition */
static AffrayAnnotation *
add_transition (Generator *generator, const AffrayTransition *transition,
                AffrayLessonStepKind step_kind)
{
  AffrayMoveRecord *move_record = affray_move_record_copy (transition->move_record);
  g_autoptr (AffrayBattleState) before = generator->state;

  move_record->annotation = affray_annotation_new ("");
  move_record->annotation->step_kind = step_kind;
  g_ptr_array_add (generator->record->move_records, move_record);
  generator->state = affray_battle_state_ref (transition->after);

  return move_record->annotation;
}

static void
create_sides (Generator *generator)
{
  AffrayMove note = affray_move_make (AFFRAY_MOVE_NOTE, AFFRAY_NO_FIGURE, AFFRAY_NO_FIGURE);
  g_autoptr (AffrayTransition) transition = nullptr;

  affray_copies_assign_numbers (generator->record->figures);
  generator->state = affray_battle_state_new (generator->record);

  /* A lesson that begins with a skipped move does not stop at its initial state. */
  transition = affray_transition_new_for_move (generator->state, &note, nullptr);
  add_transition (generator, transition, AFFRAY_LESSON_STEP_SKIP);
}

/* Returns: (transfer full) (nullable): an attack by the figure that is up, if anyone is */
static AffrayTransition *
dup_random_transition (Generator *generator)
{
  AffrayFigureId actor = affray_position_get_actor (generator->state->position);
  AffrayMove move = affray_move_make (AFFRAY_MOVE_ATTACK, actor, AFFRAY_NO_FIGURE);

  if (actor == AFFRAY_NO_FIGURE)
    return nullptr;

  for (guint i = 0; i < 2 * generator->state->figure_table->len; i++)
    {
      AffrayTransition *transition;

      move.target = pick_figure (generator);
      transition = affray_transition_new_for_move (generator->state, &move, nullptr);
      if (transition != nullptr)
        return transition;
    }

  move = affray_move_make (AFFRAY_MOVE_PASS, actor, AFFRAY_NO_FIGURE);

  return affray_transition_new_for_move (generator->state, &move, nullptr);
}

static bool
create_question (Generator *generator, AffrayQuestionKind kind, const AffrayTransition *transition)
{
  const AffrayStep *peel_off =
      affray_outcome_find_step (&transition->outcome, AFFRAY_STEP_PEELED_OFF);
  AffrayQuestion question = { kind, AFFRAY_NO_FIGURE };
  AffrayFigureList answers;

  /* This question is trivial unless the move is a peel-off. */
  if (affray_question_kind_has_subject (kind))
    {
      if (peel_off == nullptr)
        return false;
      question.about = peel_off->third;
    }

  /* A target that is free would make it trivial. */
  if (kind == AFFRAY_QUESTION_LINKS &&
      (generator->needs_peel_off
           ? peel_off == nullptr
           : affray_outcome_find_step (&transition->outcome, AFFRAY_STEP_GANGED_UP) == nullptr))
    return false;

  affray_question_list_answers (question, transition, &answers);
  if (answers.len == 0)
    return false;

  add_transition (generator, transition, AFFRAY_LESSON_STEP_PREDICT)->question = question;

  return true;
}

/* Returns a random move with a target. It is usually by the figure that is up or has just acted. */
static AffrayMove
pick_candidate_move (Generator *generator)
{
  const AffrayPosition *position = generator->state->position;
  const AffrayMoveRecord *last =
      generator->record->move_records->pdata[generator->record->move_records->len - 1];
  AffrayFigureId figure = affray_position_get_actor (position), target = pick_figure (generator);
  AffrayMove move;

  if (affray_position_get_rule_set (position)->has_agenda && affray_move_has_target (&last->move) &&
      pick_index (generator, 2) == 0)
    figure = last->move.figure;
  else if (generator->refusal == AFFRAY_REFUSAL_NOT_YOUR_TURN)
    figure = pick_figure (generator);

  move = affray_rules_infer_move (position, figure, target);
  if (generator->refusal == AFFRAY_REFUSAL_OUT_OF_REACH)
    move.kind = AFFRAY_MOVE_ATTACK;

  return move;
}

static bool
create_legality_question (Generator *generator)
{
  for (guint i = 0; i < CANDIDATES_PER_STATE; i++)
    {
      const AffrayPosition *position = generator->state->position;
      AffrayMove move = pick_candidate_move (generator);
      AffrayMove note = affray_move_make (AFFRAY_MOVE_NOTE, AFFRAY_NO_FIGURE, AFFRAY_NO_FIGURE);
      bool is_refused = generator->refusal != AFFRAY_REFUSAL_NONE;
      g_autoptr (AffrayTransition) transition = nullptr;
      AffrayAnnotation *annotation;

      /* A legal move is worth asking about only if it looks as if it might not be. */
      if (affray_rules_check_move (position, &move).refusal != generator->refusal ||
          (!is_refused && (!affray_position_is_engaged (position, move.target) ||
                           affray_position_are_opponents (position, move.figure, move.target))))
        continue;

      transition =
          affray_transition_new_for_move (generator->state, is_refused ? &note : &move, nullptr);
      annotation = add_transition (generator, transition, AFFRAY_LESSON_STEP_PREDICT);
      annotation->question.kind = AFFRAY_QUESTION_ALLOWED;
      annotation->has_attempt = is_refused;
      annotation->attempt = move;

      return true;
    }

  return false;
}

/* @transition: proves that a goal is reachable */
static bool
create_goal (Generator *generator, AffrayGoalKind kind, const AffrayTransition *transition,
             AffrayGoal *goal)
{
  const AffrayStep *step = affray_outcome_find_step (
      &transition->outcome,
      kind == AFFRAY_GOAL_PART ? AFFRAY_STEP_PEELED_OFF : AFFRAY_STEP_DISPLACED);

  if (step == nullptr)
    return false;

  *goal = (AffrayGoal){ kind,
                        affray_position_get_side (generator->state->position,
                                                  transition->move_record->move.figure),
                        kind == AFFRAY_GOAL_PART ? step->third : step->figure, step->other };

  return true;
}

/* @transition: a random move from the generator's state */
static bool
create_task (Generator *generator, const PuzzleTask *task, const AffrayTransition *transition,
             AffrayGoal *goal)
{
  if (task->goal != AFFRAY_GOAL_NONE)
    return create_goal (generator, task->goal, transition, goal);

  return task->question == AFFRAY_QUESTION_ALLOWED
             ? create_legality_question (generator)
             : create_question (generator, task->question, transition);
}

/* Higher levels have more figures, and begin deeper in the round. */
static bool
search_battle (Generator *generator, const PuzzleTask *task, AffrayGoal *goal)
{
  bool asks_legality = task->question == AFFRAY_QUESTION_ALLOWED;
  GPtrArray *figures = generator->record->figures;
  guint size = MAX (3 + generator->level / 2, asks_legality ? 5 : 0);
  guint depth = pick_index (generator, 1 + generator->level) + generator->level - 1;

  add_side (generator, AFFRAY_SIDE_PARTY, size - pick_index (generator, 2));
  add_side (generator, AFFRAY_SIDE_FOES, size - pick_index (generator, 2));
  if (asks_legality)
    ((AffrayFigureData *) figures->pdata[figures->len - 1])->line = AFFRAY_LOCATION_BACK;
  if (generator->level > 2)
    generator->record->initiative = pick_index (generator, AFFRAY_N_SIDES);
  create_sides (generator);

  for (guint i = 0; i < 3 * size; i++)
    {
      g_autoptr (AffrayTransition) transition = dup_random_transition (generator);

      if (transition == nullptr)
        return false;
      if (i >= depth && create_task (generator, task, transition, goal))
        return true;

      add_transition (generator, transition, AFFRAY_LESSON_STEP_SKIP);
    }

  return false;
}

/* Higher levels use the full capacity, and add a figure that must stay free. */
static bool
create_engage_all_puzzle (Generator *generator, AffrayGoal *goal)
{
  guint n_fighters = 2 + (generator->level > 3);
  guint limit = 2 + (generator->level > 1 && pick_index (generator, 2));
  guint n_broos = n_fighters * limit - (generator->level > 4 ? 0 : pick_index (generator, 2));
  GPtrArray *figures = generator->record->figures;

  *goal =
      (AffrayGoal){ AFFRAY_GOAL_ENGAGE_ALL, AFFRAY_SIDE_PARTY, AFFRAY_NO_FIGURE, AFFRAY_NO_FIGURE };
  generator->record->rules.max_opponents = limit;
  add_side (generator, AFFRAY_SIDE_PARTY, n_fighters);

  if (generator->level > 2)
    {
      goal->figure = (AffrayFigureId) pick_index (generator, n_fighters + 1);
      g_ptr_array_insert (figures, goal->figure,
                          affray_figure_data_new_translated (N_ ("Healer"), AFFRAY_SIDE_PARTY));
    }

  for (guint i = 0; i < n_broos; i++)
    g_ptr_array_add (figures, affray_figure_data_new_translated (N_ ("Broo"), AFFRAY_SIDE_FOES));
  create_sides (generator);

  return affray_goal_solve (goal, generator->state->position, nullptr);
}

AffrayBattleRecord *
affray_puzzle_new (const AffrayPractice *practice, guint32 seed, AffrayGoal *goal)
{
  const guint32 seeds[] = { seed, practice->solved_count };
  g_autoptr (GRand) rand = g_rand_new_with_seed_array (seeds, G_N_ELEMENTS (seeds));
  const PuzzleTask *task = &tasks[affray_practice_get_next_kind (practice)];
  bool needs_peel_off = g_rand_int_range (rand, 0, 3) > 0;
  AffrayRefusal refusal = AFFRAY_REFUSAL_NONE;

  *goal = (AffrayGoal){ AFFRAY_GOAL_NONE };

  for (guint i = 0;; i++)
    {
      if (i % BATTLES_PER_REFUSAL == 0)
        refusal = refusals[g_rand_int_range (rand, 0, G_N_ELEMENTS (refusals))];

      g_auto (Generator)
          generator = { rand, affray_practice_get_level (practice->solved_count), refusal,
                        needs_peel_off, affray_battle_record_new (practice->set) };

      if (task->goal == AFFRAY_GOAL_ENGAGE_ALL ? create_engage_all_puzzle (&generator, goal)
                                               : search_battle (&generator, task, goal))
        return g_steal_pointer (&generator.record);
    }
}
