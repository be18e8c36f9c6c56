/* The built-in lessons: each plays to its end, and together they teach everything. */

#include "learner.h"

#include "lessons/rulebook.h"
#include "storage/battle-file.h"
#include "storage/keywords.h"
#include "support/random-battle.h"

static guint
count_interactive_steps (const AffrayBattleRecord *record)
{
  guint n = 0;

  for (guint i = 0; i < record->move_records->len; i++)
    {
      const AffrayAnnotation *annotation =
          ((AffrayMoveRecord *) record->move_records->pdata[i])->annotation;

      n += annotation != nullptr && (annotation->step_kind == AFFRAY_LESSON_STEP_DO ||
                                     annotation->step_kind == AFFRAY_LESSON_STEP_PREDICT);
    }

  return n;
}

static void
assert_lesson_completes (const AffrayBattleRecord *record, GString *transcript)
{
  g_autoptr (AffrayLessonRunner) runner = affray_lesson_runner_new (record, nullptr);
  const AffrayLessonStepState *step_state = affray_lesson_runner_get_step_state (runner);
  guint n_asked = 0;

  for (;;)
    {
      double progress = affray_lesson_runner_get_progress (runner);

      g_assert_cmpstr (step_state->text, !=, "");
      g_string_append_printf (transcript, "%s\n", step_state->text);
      if (affray_lesson_runner_is_finished (runner))
        break;

      n_asked += step_state->expected_input != AFFRAY_EXPECTED_INPUT_NOTHING;
      take_step (runner);
      g_assert_cmpfloat (affray_lesson_runner_get_progress (runner), >=, progress);
    }

  /* So every move is legal, every question has an answer, and every attempt is refused. */
  g_assert_cmpuint (affray_battle_get_view_index (affray_lesson_runner_get_battle (runner)), ==,
                    record->move_records->len);
  g_assert_cmpuint (n_asked, ==, count_interactive_steps (record));
  g_assert_cmpuint (n_asked, >=, 2);
}

static void
test_lesson (gconstpointer data)
{
  const AffrayLesson *lesson = data;
  g_autoptr (AffrayBattleRecord) record = affray_lesson_load (lesson);
  g_autoptr (GBytes) file = affray_battle_file_write (record, nullptr);
  g_autoptr (AffrayBattleRecord) saved = affray_battle_file_read (file, nullptr);
  g_autoptr (GString) transcript = g_string_new (nullptr);
  g_autoptr (GString) saved_transcript = g_string_new (nullptr);

  g_assert_cmpint (record->rules.set, ==, lesson->set);
  g_assert_cmpuint (lesson->cover, <=, record->move_records->len);

  assert_lesson_completes (record, transcript);
  assert_lesson_completes (saved, saved_transcript);
  g_assert_cmpstr (saved_transcript->str, ==, transcript->str);
  g_test_message ("%s", transcript->str);
}

/* No lesson spends a step on these. */
constexpr guint32 SELF_EVIDENT_REFUSALS =
    1u << AFFRAY_REFUSAL_BATTLE_OVER | 1u << AFFRAY_REFUSAL_NOT_ON_BOARD |
    1u << AFFRAY_REFUSAL_ALREADY_ON_BOARD | 1u << AFFRAY_REFUSAL_WRONG_SIDE;

/* A bit for each kind. */
typedef struct
{
  guint32 steps;
  guint32 refusals;
} Repertoire;

static void
add_steps (Repertoire *repertoire, const AffrayOutcome *outcome)
{
  for (guint i = 0; i < outcome->steps->len; i++)
    repertoire->steps |= 1u << g_array_index (outcome->steps, AffrayStep, i).kind;
}

static Repertoire
collect_lesson_coverage (const AffrayLesson *lesson)
{
  g_autoptr (AffrayBattleRecord) record = affray_lesson_load (lesson);
  g_autoptr (AffrayHistory) history = affray_history_new (record, nullptr);
  Repertoire taught = {};

  for (guint number = 1; number <= record->move_records->len; number++)
    {
      g_autoptr (AffrayTransition) transition = affray_history_dup_transition (history, number);
      const AffrayAnnotation *annotation = transition->move_record->annotation;

      if (annotation == nullptr || annotation->step_kind != AFFRAY_LESSON_STEP_SKIP)
        add_steps (&taught, &transition->outcome);
      if (annotation != nullptr && annotation->has_attempt)
        taught.refusals |=
            1u
            << affray_rules_check_move (transition->before->position, &annotation->attempt).refusal;
    }

  return taught;
}

/* Collects the coverage of random battles, which try every move of the rule set. */
static Repertoire
collect_random_coverage (AffrayRuleSetId set)
{
  Repertoire met = {};

  for (guint32 seed = 0; seed < 40; seed++)
    {
      guint n = 4 + seed % 18;
      g_autoptr (AffrayBattleRecord) record = affray_test_random_battle (set, n, 120, seed);
      g_autoptr (AffrayHistory) history = affray_history_new (record, nullptr);

      for (guint number = 1; number <= record->move_records->len; number++)
        {
          g_autoptr (AffrayTransition) transition = affray_history_dup_transition (history, number);

          add_steps (&met, &transition->outcome);
          for (AffrayMoveKind kind = 0; kind <= AFFRAY_MOVE_RESOLVE; kind++)
            for (guint i = 0; i < n && affray_rules_has_move (set, kind); i++)
              {
                AffrayMove move =
                    affray_move_make (kind, (AffrayFigureId) i, (AffrayFigureId) (number % n));

                met.refusals |=
                    1u << affray_rules_check_move (transition->after->position, &move).refusal;
              }
        }
    }

  return met;
}

static void
test_everything_is_taught (void)
{
  Repertoire all = { .refusals = 1u << AFFRAY_REFUSAL_NOT_IN_THESE_RULES };

  for (AffrayRuleSetId set = AFFRAY_RULE_SET_LINES; set <= AFFRAY_RULE_SET_OPEN; set++)
    {
      Repertoire met = collect_random_coverage (set);

      for (AffrayStepKind kind = 0; kind < AFFRAY_N_STEP_KINDS; kind++)
        if (met.steps & 1u << kind)
          {
            AffrayRule rule = affray_rulebook_get_step_rule (set, kind);

            g_assert_nonnull (rule.text);
            g_assert_cmphex (collect_lesson_coverage (rule.lesson).steps & 1u << kind, ==,
                             1u << kind);
          }

      for (AffrayRefusal refusal = 1; affray_refusal_keywords[refusal] != nullptr; refusal++)
        if (met.refusals & 1u << refusal)
          {
            AffrayRule rule = affray_rulebook_get_refusal_rule (set, refusal);

            g_assert_nonnull (rule.text);
            g_assert_cmphex (
                (collect_lesson_coverage (rule.lesson).refusals | SELF_EVIDENT_REFUSALS) &
                    1u << refusal,
                ==, 1u << refusal);
          }

      all.steps |= met.steps;
      all.refusals |= met.refusals;
    }

  /* The collected coverage is itself complete. */
  g_assert_cmphex (all.steps, ==, (1u << AFFRAY_STEP_AIDED) - 1);
  /* Those battles have no rulings. */
  for (AffrayRuleSetId set = 0; set < AFFRAY_N_RULE_SETS; set++)
    for (AffrayStepKind kind = AFFRAY_STEP_AIDED; kind < AFFRAY_N_STEP_KINDS; kind++)
      if (kind != AFFRAY_STEP_TANGLED || affray_rule_set_get (set)->has_tangled_fights)
        g_assert_true (
            collect_lesson_coverage (affray_rulebook_get_step_rule (set, kind).lesson).steps &
            1u << kind);
  g_assert_cmphex (all.refusals, ==, (1u << g_strv_length ((char **) affray_refusal_keywords)) - 1);
}

int
main (int argc, char **argv)
{
  guint n_lessons;
  const AffrayLesson *lessons = affray_lesson_list (&n_lessons);

  g_test_init (&argc, &argv, nullptr);

  for (guint i = 0; i < n_lessons; i++)
    {
      g_autofree char *path = g_strconcat ("/lessons/", lessons[i].id, nullptr);

      g_test_add_data_func (path, &lessons[i], test_lesson);
    }
  g_test_add_func ("/lessons/everything-is-taught", test_everything_is_taught);

  return g_test_run ();
}
