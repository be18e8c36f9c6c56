#include "config.h"

#include "lessons/question.h"

#include "lessons/legality-question.h"
#include "lessons/link-question.h"
#include "lessons/rulebook.h"
#include "model/messages.h"

#include <glib/gi18n.h>

/* For the questions that ask who takes a step. */
static const AffrayStepKind steps[] = {
  [AFFRAY_QUESTION_DISPLACED] = AFFRAY_STEP_DISPLACED,
  [AFFRAY_QUESTION_SKIPS] = AFFRAY_STEP_REGROUPED,
  [AFFRAY_QUESTION_FREED] = AFFRAY_STEP_FREED,
  [AFFRAY_QUESTION_MOVES_UP] = AFFRAY_STEP_MOVED_UP,
};

const AffrayMove *
affray_transition_get_lesson_move (const AffrayTransition *transition)
{
  const AffrayAnnotation *annotation = transition->move_record->annotation;

  if (annotation != nullptr && annotation->has_attempt &&
      affray_rules_check_move (transition->before->position, &annotation->attempt).refusal !=
          AFFRAY_REFUSAL_NONE)
    return &annotation->attempt;

  return &transition->move_record->move;
}

static void
list_opposite (const AffrayPosition *position, AffrayFigureId id, AffrayFigureList *out)
{
  AffraySideId side = affray_position_get_side (position, id);
  guint n_columns;
  const AffrayColumn *columns = affray_position_get_columns (position, &n_columns);

  for (guint i = 0; i < n_columns; i++)
    if (columns[i].figure[side] == id &&
        columns[i].figure[affray_side_id_get_opposite (side)] != AFFRAY_NO_FIGURE)
      affray_figure_list_add (out, columns[i].figure[affray_side_id_get_opposite (side)]);
}

void
affray_question_list_answers (AffrayQuestion question, const AffrayTransition *transition,
                              AffrayFigureList *out)
{
  const AffrayPosition *after = transition->after->position;
  const AffrayMove *move = affray_transition_get_lesson_move (transition);
  guint n_kept = 0;

  out->len = 0;

  if (question.kind == AFFRAY_QUESTION_NEXT)
    {
      affray_position_list_turn (after, out);
      out->len = MIN (out->len, 1);
    }
  else if (question.kind == AFFRAY_QUESTION_LINKS)
    {
      if (affray_move_has_figure (move) && affray_link_question_get_answer (transition).len > 0)
        affray_figure_list_add (out, move->figure);
    }
  else if (question.kind == AFFRAY_QUESTION_ALLOWED)
    {
      if (affray_move_has_target (move) && !move->waive &&
          affray_position_is_on_board (transition->before->position, move->target))
        affray_figure_list_add (out, move->figure);
    }
  else if (question.kind == AFFRAY_QUESTION_OPPONENT)
    affray_position_list_opponents (after, question.about, out);
  else if (question.kind == AFFRAY_QUESTION_OPPOSITE)
    list_opposite (after, question.about, out);
  else
    affray_outcome_list_figures (&transition->outcome, steps[question.kind], out);

  /* A figure that is not yet on the board cannot be selected as an answer. */
  for (guint i = 0; i < out->len; i++)
    if (affray_position_is_on_board (transition->before->position, out->ids[i]))
      out->ids[n_kept++] = out->ids[i];
  out->len = n_kept;
}

static void
suggest_question (GArray *questions, AffrayQuestion question, const AffrayTransition *transition)
{
  AffrayFigureList answers;

  affray_question_list_answers (question, transition, &answers);
  if (answers.len > 0)
    g_array_append_val (questions, question);
}

GArray *
affray_question_suggest (const AffrayTransition *transition)
{
  GArray *questions = g_array_new (false, false, sizeof (AffrayQuestion));
  AffrayFigureList involved = {};

  if (!affray_move_record_is_public (transition->move_record))
    return questions;

  if (transition->move_record->annotation != nullptr)
    affray_figure_list_add_unique (&involved, transition->move_record->annotation->question.about);
  for (guint i = 0; i < transition->outcome.steps->len; i++)
    {
      const AffrayStep *step = &g_array_index (transition->outcome.steps, AffrayStep, i);

      affray_figure_list_add_unique (&involved, step->figure);
      affray_figure_list_add_unique (&involved, step->other);
      affray_figure_list_add_unique (&involved, step->third);
    }

  for (AffrayQuestionKind kind = 0; kind < AFFRAY_N_QUESTION_KINDS; kind++)
    if (!affray_question_kind_has_subject (kind))
      suggest_question (questions, (AffrayQuestion){ kind, AFFRAY_NO_FIGURE }, transition);
    else
      for (guint i = 0; i < involved.len; i++)
        suggest_question (questions, (AffrayQuestion){ kind, involved.ids[i] }, transition);

  return questions;
}

char *
affray_question_ask (AffrayQuestion question, const AffrayTransition *transition)
{
  bool is_note = transition->move_record->move.kind == AFFRAY_MOVE_NOTE;

  switch (question.kind)
    {
    case AFFRAY_QUESTION_NEXT:
      return g_strdup (is_note ? _ ("Who acts first?") : _ ("Who will act after that?"));
    case AFFRAY_QUESTION_DISPLACED:
      return g_strdup (_ ("Who will be displaced?"));
    case AFFRAY_QUESTION_SKIPS:
      return g_strdup (_ ("Who will skip over another figure?"));
    case AFFRAY_QUESTION_FREED:
      return g_strdup (_ ("Who will become free?"));
    case AFFRAY_QUESTION_MOVES_UP:
      return g_strdup (_ ("Who will move up?"));
    case AFFRAY_QUESTION_OPPONENT:
      return g_strdup_printf (is_note ? _ ("Whom does %s fight?")
                                      : _ ("Whom will %s fight after that?"),
                              affray_battle_state_get_name (transition->after, question.about));
    case AFFRAY_QUESTION_OPPOSITE:
      return g_strdup_printf (is_note ? _ ("Who stands opposite %s?")
                                      : _ ("Who will end up opposite %s?"),
                              affray_battle_state_get_name (transition->after, question.about));
    case AFFRAY_QUESTION_LINKS:
      return g_strdup (_ ("Who fights whom afterwards?"));
    case AFFRAY_QUESTION_ALLOWED:
      return affray_legality_question_ask (transition->before,
                                           affray_transition_get_lesson_move (transition));
    default:
      g_assert_not_reached ();
    }
}

char *
affray_question_describe_answer (AffrayQuestion question, const AffrayTransition *transition)
{
  g_autofree char *names = nullptr;
  AffrayFigureList answers;

  affray_question_list_answers (question, transition, &answers);
  names = affray_describe_names (transition->after, &answers, 0);

  if (question.kind == AFFRAY_QUESTION_NEXT)
    return g_strdup_printf (_ ("%s is next."), names);
  if (!affray_question_kind_has_subject (question.kind))
    return nullptr;

  return g_strdup_printf (question.kind == AFFRAY_QUESTION_OPPONENT
                              ? ngettext ("%1$s fights %2$s.", "%1$s fight %2$s.", 1)
                              : _ ("%1$s stands opposite %2$s."),
                          affray_battle_state_get_name (transition->after, question.about), names);
}

/* Returns the rule that refuses the lesson's move, or else the rule of its first step. */
static const char *
get_legality_rule (const AffrayTransition *transition)
{
  const AffrayPosition *before = transition->before->position;
  AffrayRuleSetId set = affray_position_get_rules (before)->set;
  AffrayRefusal refusal =
      affray_rules_check_move (before, affray_transition_get_lesson_move (transition)).refusal;

  return refusal != AFFRAY_REFUSAL_NONE ? affray_rulebook_get_refusal_rule (set, refusal).text
                                        : affray_rulebook_get_move_rule (&transition->outcome).text;
}

const char *
affray_question_get_rule (AffrayQuestion question, const AffrayTransition *transition)
{
  /* The step that decides who fights whom, or failing that who stands where. */
  static const AffrayStepKind significant_kinds[] = {
    AFFRAY_STEP_TANGLED, AFFRAY_STEP_PEELED_OFF, AFFRAY_STEP_GANGED_UP,
    AFFRAY_STEP_ENGAGED, AFFRAY_STEP_SWITCHED,   AFFRAY_STEP_CLOSED_UP
  };
  const AffrayPosition *after = transition->after->position;
  AffrayRuleSetId set = affray_position_get_rules (after)->set;

  if (question.kind == AFFRAY_QUESTION_NEXT &&
      affray_position_get_stage (after) == AFFRAY_STAGE_RESOLVE)
    return affray_position_get_rules (after)->order == AFFRAY_ORDER_STRIKE_RANK
               ? _ ("Those who are not engaged move first. Then the lowest strike rank strikes "
                    "first.")
               : _ ("Fights go in the order of their numbers. Within one, the lowest strike rank "
                    "acts first.");
  if (question.kind == AFFRAY_QUESTION_NEXT)
    return affray_rulebook_get_refusal_rule (set, AFFRAY_REFUSAL_NOT_YOUR_TURN).text;
  if (question.kind == AFFRAY_QUESTION_ALLOWED)
    return get_legality_rule (transition);
  if (question.kind <= AFFRAY_QUESTION_MOVES_UP)
    return affray_rulebook_get_step_rule (set, steps[question.kind]).text;

  if (question.kind == AFFRAY_QUESTION_OPPOSITE &&
      transition->move_record->move.kind == AFFRAY_MOVE_ATTACK)
    return _ ("An attacker steps opposite its target, and the last to have joined a gang stands "
              "opposite the gang’s opponent.");

  for (guint i = 0; i < G_N_ELEMENTS (significant_kinds); i++)
    if (affray_outcome_find_step (&transition->outcome, significant_kinds[i]) != nullptr)
      return affray_rulebook_get_step_rule (set, significant_kinds[i]).text;

  return question.kind == AFFRAY_QUESTION_OPPOSITE
             ? _ ("Figures in one column are opposite each other.")
             : _ ("Figures that fight each other share a plate.");
}

char *
affray_question_describe_mistake (AffrayQuestion question, const AffrayTransition *transition,
                                  AffrayFigureId wrong_id)
{
  const char *name = affray_battle_state_get_name (transition->before, wrong_id);
  const AffrayPosition *before = transition->before->position;

  if (affray_question_kind_has_subject (question.kind) &&
      affray_position_get_side (before, wrong_id) ==
          affray_position_get_side (transition->after->position, question.about))
    return g_strdup_printf (_ ("Not %s: look at the other side."), name);
  if (question.kind == AFFRAY_QUESTION_NEXT &&
      affray_position_get_figure_state (transition->after->position, wrong_id)->acted &&
      affray_position_get_actor (transition->after->position) != AFFRAY_NO_FIGURE)
    return g_strdup_printf (_ ("Not %s, who will have acted already."), name);
  if (question.kind == AFFRAY_QUESTION_NEXT &&
      affray_rules_accepts_choices (transition->after->position) &&
      affray_position_get_actor (transition->after->position) != AFFRAY_NO_FIGURE &&
      affray_position_is_engaged (transition->after->position, wrong_id))
    return g_strdup_printf (_ ("Not %s, who will be engaged and so does not choose."), name);
  if (affray_question_kind_has_subject (question.kind))
    return g_strdup_printf (question.kind == AFFRAY_QUESTION_OPPONENT
                                ? _ ("%1$s will not fight %2$s.")
                                : _ ("%1$s will not stand opposite %2$s."),
                            name, affray_battle_state_get_name (transition->after, question.about));

  return g_strdup_printf (_ ("Not %s."), name);
}
