#include "storage/annotation-json.h"

#include "storage/keywords.h"

static const char *const step_kind_keywords[] = {
  [AFFRAY_LESSON_STEP_WATCH] = "watch",
  [AFFRAY_LESSON_STEP_DO] = "do",
  [AFFRAY_LESSON_STEP_PREDICT] = "predict",
  [AFFRAY_LESSON_STEP_SKIP] = "skip",
  nullptr,
};

static const char *const question_keywords[] = {
  [AFFRAY_QUESTION_NEXT] = "next",         [AFFRAY_QUESTION_DISPLACED] = "displaced",
  [AFFRAY_QUESTION_SKIPS] = "skips",       [AFFRAY_QUESTION_FREED] = "freed",
  [AFFRAY_QUESTION_MOVES_UP] = "moves-up", [AFFRAY_QUESTION_OPPONENT] = "opponent",
  [AFFRAY_QUESTION_OPPOSITE] = "opposite", [AFFRAY_QUESTION_LINKS] = "links",
  [AFFRAY_QUESTION_ALLOWED] = "allowed",   nullptr,
};

static const char *const mark_keywords[] = {
  [AFFRAY_MARK_NONE] = "none",
  [AFFRAY_MARK_LINK] = "link",
  [AFFRAY_MARK_TURN] = "turn",
  [AFFRAY_MARK_TURN_TRACK] = "turn-track",
  [AFFRAY_MARK_ACTED] = "acted",
  [AFFRAY_MARK_BACK_LINE] = "back-line",
  [AFFRAY_MARK_FREE_ROW] = "free-row",
  [AFFRAY_MARK_RESERVE] = "reserve",
  [AFFRAY_MARK_PIPS] = "pips",
  [AFFRAY_MARK_MELEE] = "melee",
  [AFFRAY_MARK_MISSILE] = "missile",
  [AFFRAY_MARK_SPELL] = "spell",
  [AFFRAY_MARK_SHOT] = "shot",
  [AFFRAY_MARK_AID] = "aid",
  [AFFRAY_MARK_UNAWARE] = "unaware",
  [AFFRAY_MARK_HUNG_BACK] = "hung-back",
  [AFFRAY_MARK_ADD_OPPONENT] = "add-opponent",
  [AFFRAY_MARK_FIGHT_NUMBER] = "fight-number",
  [AFFRAY_MARK_CURRENT_FIGHT] = "current-fight",
  [AFFRAY_MARK_RESOLVED] = "resolved",
  [AFFRAY_MARK_STRIKE_RANK] = "strike-rank",
  [AFFRAY_MARK_PREVIOUS_LINK] = "previous-link",
  [AFFRAY_MARK_FALLEN] = "fallen",
  [AFFRAY_MARK_ESCAPED] = "escaped",
  [AFFRAY_MARK_HIT_POINTS] = "hit-points",
  [AFFRAY_MARK_IMPACT] = "impact",
  [AFFRAY_MARK_HIT_COUNT] = "hit-count",
  [AFFRAY_MARK_CONDITION] = "condition",
  [AFFRAY_MARK_SECRET] = "secret",
  nullptr,
};

static_assert (G_N_ELEMENTS (mark_keywords) == AFFRAY_N_MARKS + 1);

/* Looks up every annotation key. None may be kept as unknown, since annotating could repeat it. */
static bool
has_annotation (const AffrayJsonFields *fields)
{
  static const char *const keys[] = { "text", "then", "prompt", "step", "left", "mark", "try" };
  bool found = false;

  for (guint i = 0; i < G_N_ELEMENTS (keys); i++)
    found |= affray_json_fields_has (fields, keys[i]);
  affray_json_fields_has (fields, "ask");
  affray_json_fields_has (fields, "about");

  return found;
}

AffrayAnnotation *
affray_annotation_read_json (const AffrayJsonFields *fields)
{
  AffrayAnnotation *annotation;

  if (!has_annotation (fields))
    return nullptr;

  annotation = affray_annotation_new ("");
  affray_annotation_set_texts (annotation, affray_json_fields_get_text (fields, "prompt", ""),
                               affray_json_fields_get_text (fields, "text", ""),
                               affray_json_fields_get_text (fields, "then", ""));
  annotation->shows_left = affray_json_fields_has (fields, "left");
  annotation->left_side = affray_json_fields_get_keyword (fields, "left", affray_side_keywords, 0);
  annotation->mark =
      affray_json_fields_get_keyword (fields, "mark", mark_keywords, AFFRAY_MARK_NONE);

  /* The top-level annotation has no move to perform or predict. */
  if (fields->location == AFFRAY_ERROR_LOCATION_MOVE)
    annotation->step_kind = affray_json_fields_get_keyword (fields, "step", step_kind_keywords,
                                                            AFFRAY_LESSON_STEP_WATCH);
  if (annotation->step_kind == AFFRAY_LESSON_STEP_PREDICT)
    annotation->question.kind = affray_json_fields_get_keyword (
        fields, affray_json_fields_require (fields, "ask"), question_keywords, 0);

  return annotation;
}

static void
write_text (AffrayJsonWriter *writer, const char *key, const char *text)
{
  if (text[0] != '\0')
    affray_json_add_text (writer, key, text);
}

void
affray_annotation_write_json (const AffrayAnnotation *annotation, AffrayJsonWriter *writer)
{
  if (annotation == nullptr)
    return;

  if (annotation->step_kind != AFFRAY_LESSON_STEP_WATCH)
    affray_json_add_text (writer, "step", step_kind_keywords[annotation->step_kind]);
  if (annotation->step_kind == AFFRAY_LESSON_STEP_PREDICT)
    affray_json_add_text (writer, "ask", question_keywords[annotation->question.kind]);
  if (annotation->shows_left)
    affray_json_add_text (writer, "left", affray_side_keywords[annotation->left_side]);
  if (annotation->mark != AFFRAY_MARK_NONE)
    affray_json_add_text (writer, "mark", mark_keywords[annotation->mark]);

  write_text (writer, "prompt", annotation->prompt);
  write_text (writer, "text", annotation->text);
  write_text (writer, "then", annotation->then);
}
