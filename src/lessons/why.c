#include "config.h"

#include "lessons/why.h"

#include "lessons/lesson-messages.h"
#include "lessons/rulebook.h"
#include "model/messages.h"
#include "model/text.h"

#include <glib/gi18n.h>

/* @annotation: (transfer none) */
static void
add_move_record (AffrayBattleRecord *record, const AffrayMoveRecord *original,
                 AffrayAnnotation *annotation)
{
  AffrayMoveRecord *move_record = affray_move_record_copy (original);

  g_clear_pointer (&move_record->annotation, affray_annotation_unref);
  move_record->annotation = affray_annotation_ref (annotation);
  g_ptr_array_add (record->move_records, move_record);
}

static void
add_note_move (AffrayBattleRecord *record, AffrayAnnotation *annotation)
{
  AffrayMoveRecord note = { affray_move_make (AFFRAY_MOVE_NOTE, AFFRAY_NO_FIGURE,
                                              AFFRAY_NO_FIGURE) };

  add_move_record (record, &note, annotation);
}

/* Returns: (transfer full): a lesson that skips to state @number, with none of the battle's notes
 */
static AffrayBattleRecord *
create_lesson_at (AffrayHistory *history, guint number)
{
  AffrayBattleRecord *record = affray_battle_record_copy (affray_history_get_record (history), 0);
  g_autoptr (AffrayAnnotation) skip = affray_annotation_new ("");

  skip->step_kind = AFFRAY_LESSON_STEP_SKIP;
  g_clear_pointer (&record->annotation, affray_annotation_unref);
  add_note_move (record, skip);
  for (guint i = 1; i <= number; i++)
    add_move_record (record, affray_history_get_move_record (history, i), skip);

  return record;
}

static char *
explain_beat (const AffrayTransition *transition, guint beat)
{
  AffrayRuleSetId set = affray_position_get_rules (transition->after->position)->set;
  const AffrayStep *steps = (const AffrayStep *) transition->outcome.steps->data;
  g_autofree char *description = affray_describe_beat (transition, beat);
  g_autofree char *rules = nullptr;
  guint32 explained_kinds = 0;

  for (guint i = 0; i < transition->outcome.steps->len; i++)
    if (steps[i].beat == beat && !(explained_kinds & 1u << steps[i].kind))
      {
        explained_kinds |= 1u << steps[i].kind;
        rules = affray_text_join_sentences (
            rules, g_strdup (affray_rulebook_get_step_rule (set, steps[i].kind).text));
      }

  if (beat == 0 && transition->move_record->move.waive)
    rules = affray_text_join_sentences (
        rules, g_strdup (_ ("The rules would refuse this move, but the game master allowed it.")));

  return g_strjoin ("\n", description, rules, nullptr);
}

static AffrayBattleRecord *
explain_move (AffrayHistory *history, guint number, const AffrayLesson **lesson)
{
  AffrayBattleRecord *record = create_lesson_at (history, number - 1);
  g_autoptr (AffrayTransition) transition = affray_history_dup_transition (history, number);
  g_autofree char *announcement = affray_lesson_message_announce (transition);
  g_autofree char *first = explain_beat (transition, 0);
  g_autofree char *second =
      transition->outcome.interim != nullptr ? explain_beat (transition, 1) : g_strdup ("");
  g_autoptr (AffrayAnnotation) before = affray_annotation_new (announcement);
  g_autoptr (AffrayAnnotation) during = affray_annotation_new ("");

  affray_annotation_set_texts (during, "", first, second);
  add_note_move (record, before);
  add_move_record (record, transition->move_record, during);

  *lesson = affray_rulebook_get_move_rule (&transition->outcome).lesson;

  return record;
}

AffrayBattleRecord *
affray_why_explain_refusal (AffrayHistory *history, guint number, const AffrayMove *move,
                            const AffrayLesson **lesson)
{
  AffrayBattleRecord *record = create_lesson_at (history, number);
  g_autoptr (AffrayBattleState) state = affray_history_dup_state (history, number);
  g_autoptr (AffrayAnnotation) annotation = affray_annotation_new ("");

  annotation->has_attempt = true;
  annotation->attempt = *move;
  add_note_move (record, annotation);
  *lesson = affray_rulebook_get_refusal_rule (
                record->rules.set, affray_rules_check_move (state->position, move).refusal)
                .lesson;

  return record;
}

AffrayBattleRecord *
affray_why_explain_event (AffrayHistory *history, guint number, const AffrayLesson **lesson)
{
  const AffrayAnnotation *annotation = affray_history_get_move_record (history, number)->annotation;

  /* A lesson can be opened as a battle, with its refused attempts in the log. */
  if (annotation != nullptr && annotation->has_attempt)
    return affray_why_explain_refusal (history, number, &annotation->attempt, lesson);

  return explain_move (history, number, lesson);
}
