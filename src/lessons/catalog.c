#include "config.h"

#include "lessons/catalog.h"

#include "storage/battle-file.h"

#include <glib/gi18n.h>

#define LINES_CHAPTER AFFRAY_CHAPTER_RULE_SET, AFFRAY_RULE_SET_LINES
#define OPEN_CHAPTER AFFRAY_CHAPTER_RULE_SET, AFFRAY_RULE_SET_OPEN

/* The settings store the ids of completed lessons, so an id never changes. */
static const AffrayLesson lessons[] = {
  { "core-rule", AFFRAY_CHAPTER_INTRODUCTION, AFFRAY_RULE_SET_LINES, 2,
    N_ ("Engage, gang up, peel off") },
  { "forming-up", LINES_CHAPTER, 0, N_ ("Two lines, and whose left is whose") },
  { "turn-order", LINES_CHAPTER, 1, N_ ("Who acts when") },
  { "engaging", LINES_CHAPTER, 2, N_ ("Start a fight, and see who makes way") },
  { "ganging-up", LINES_CHAPTER, 2, N_ ("Several against one") },
  { "limit", LINES_CHAPTER, 4, N_ ("Why a fourth attacker must look elsewhere") },
  { "peeling-off", LINES_CHAPTER, 7, N_ ("Break up a gang, in two beats") },
  { "regrouping", LINES_CHAPTER, 6, N_ ("Who skips, and who stays") },
  { "back-line", LINES_CHAPTER, 3, N_ ("Shoot, switch and escape"), .covers_back = true },
  { "aid", LINES_CHAPTER, 5, N_ ("Help an ally, or leave a fight"), .covers_back = true },
  { "falls", LINES_CHAPTER, 5, N_ ("How the gaps close") },
  { "width", LINES_CHAPTER, 2, N_ ("How many fit in front"), .shows_reserve = true,
    .shows_width = true },
  { "whole-fight", LINES_CHAPTER, 8, N_ ("Everything together, blow by blow") },
  { "choosing", OPEN_CHAPTER, 3, N_ ("Who picks an opponent when") },
  { "splitting", OPEN_CHAPTER, 4, N_ ("Two warriors and a healer meet three broos") },
  { "missiles", OPEN_CHAPTER, 9, N_ ("Shoot, hang back, and face what is left") },
  { "second-opponent", OPEN_CHAPTER, 3, N_ ("Add a foe who is in another fight") },
  { "two-against-two", OPEN_CHAPTER, 5, N_ ("Why it is refused, and how to allow it") },
  { "support", OPEN_CHAPTER, 3, N_ ("Help without splitting the fight") },
  { "ambush", OPEN_CHAPTER, 5, N_ ("When the foes choose first"), .shows_reserve = true },
  { "resolving", OPEN_CHAPTER, 6, N_ ("One fight at a time") },
  { "strike-ranks", OPEN_CHAPTER, 3, N_ ("The whole round by rank, and several shots") },
  { "wounds", AFFRAY_CHAPTER_CONCLUSION, AFFRAY_RULE_SET_LINES, 3,
    N_ ("Hit points, armour and conditions") },
  { "one-fight-lines", AFFRAY_CHAPTER_CONCLUSION, AFFRAY_RULE_SET_LINES, 4,
    N_ ("Four against two, in columns") },
  { "one-fight-open", AFFRAY_CHAPTER_CONCLUSION, AFFRAY_RULE_SET_OPEN, 4,
    N_ ("What changes without the columns") },
};

const char *const affray_lesson_figure_names[AFFRAY_N_SIDES][6] = {
  { N_ ("Knight"), N_ ("Dwarf"), N_ ("Thief"), N_ ("Bard"), N_ ("Archer"), N_ ("Wizard") },
  { N_ ("Ork"), N_ ("Troll"), N_ ("Gobelin"), N_ ("Wolf"), N_ ("Zombi"), N_ ("Giant") },
};

const AffrayLesson *
affray_lesson_list (guint *n_lessons)
{
  *n_lessons = G_N_ELEMENTS (lessons);

  return lessons;
}

const AffrayLesson *
affray_lesson_find (const char *id)
{
  for (guint i = 0; i < G_N_ELEMENTS (lessons); i++)
    if (g_str_equal (lessons[i].id, id))
      return &lessons[i];

  return nullptr;
}

const AffrayLesson *
affray_lesson_get_next (const AffrayLesson *self)
{
  const AffrayLesson *next = self + 1;

  if (next == lessons + G_N_ELEMENTS (lessons))
    return nullptr;

  return self->chapter != AFFRAY_CHAPTER_RULE_SET ||
                 (next->chapter == self->chapter && next->set == self->set)
             ? next
             : nullptr;
}

AffrayMarkSet
affray_lesson_list_known_marks (const AffrayLesson *self)
{
  AffrayMarkSet marks = 0;

  for (const AffrayLesson *lesson = lessons; lesson < self; lesson++)
    if (lesson->chapter != self->chapter || self->chapter != AFFRAY_CHAPTER_RULE_SET ||
        lesson->set == self->set)
      {
        g_autoptr (AffrayBattleRecord) record = affray_lesson_load (lesson);

        marks |= affray_lesson_list_explained_marks (record, record->move_records->len);
      }

  return marks;
}

AffrayMarkSet
affray_lesson_list_explained_marks (const AffrayBattleRecord *record, guint move_count)
{
  AffrayMarkSet marks = record->annotation != nullptr ? 1u << record->annotation->mark : 0;

  for (guint i = 0; i < move_count; i++)
    {
      const AffrayMoveRecord *move_record = record->move_records->pdata[i];

      if (move_record->annotation != nullptr)
        marks |= 1u << move_record->annotation->mark;
    }

  return marks;
}

const char *
affray_lesson_get_summary (const AffrayLesson *self)
{
  return _ (self->summary);
}

/* gettext() returns the catalog header for the empty string. */
static const char *
translate_string (const char *text)
{
  return text[0] != '\0' ? _ (text) : text;
}

static void
translate_annotation (AffrayAnnotation *annotation)
{
  if (annotation != nullptr)
    affray_annotation_set_texts (annotation, translate_string (annotation->prompt),
                                 translate_string (annotation->text),
                                 translate_string (annotation->then));
}

static void
translate_move_record (AffrayMoveRecord *move_record)
{
  translate_annotation (move_record->annotation);

  if (move_record->move.kind == AFFRAY_MOVE_CONDITION)
    {
      g_autoptr (GRefString) english = (GRefString *) move_record->effect.name;

      move_record->effect.name = g_ref_string_new (_ (english));
    }
}

static void
translate_figure_data (AffrayFigureData *figure_data)
{
  g_autofree char *english = g_strdup (figure_data->name);

  figure_data->emblem = affray_figure_data_get_emblem (figure_data);
  affray_figure_data_set_name (figure_data, _ (english));
}

AffrayFigureData *
affray_figure_data_new_translated (const char *name, AffraySideId side)
{
  AffrayFigureData *figure_data = affray_figure_data_new (name, side);

  translate_figure_data (figure_data);

  return figure_data;
}

void
affray_battle_record_translate (AffrayBattleRecord *record)
{
  affray_battle_record_set_title (record, translate_string (record->title));
  translate_annotation (record->annotation);
  for (guint i = 0; i < record->figures->len; i++)
    translate_figure_data (record->figures->pdata[i]);
  for (guint i = 0; i < record->move_records->len; i++)
    translate_move_record (record->move_records->pdata[i]);
}

AffrayBattleRecord *
affray_lesson_load (const AffrayLesson *self)
{
  g_autofree char *path =
      g_strconcat (RESOURCE_PATH "/lessons/", self->id, AFFRAY_FILE_SUFFIX, nullptr);
  g_autoptr (GError) error = nullptr;
  g_autoptr (GBytes) bytes = g_resources_lookup_data (path, G_RESOURCE_LOOKUP_FLAGS_NONE, &error);
  AffrayBattleRecord *record = bytes != nullptr ? affray_battle_file_read (bytes, &error) : nullptr;

  if (record == nullptr)
    g_error ("%s: %s", path, error->message);

  affray_battle_record_translate (record);

  return record;
}
