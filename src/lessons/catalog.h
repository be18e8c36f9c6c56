/* The built-in lessons. Each is the battle file battles/ID.battle. */

#pragma once

#include "model/battle-record.h"

/* The parts of the course, in order. */
typedef enum
{
  AFFRAY_CHAPTER_INTRODUCTION, /* the core rule, which every rule set has */
  AFFRAY_CHAPTER_RULE_SET,     /* there is one for each rule set, and a learner may take only one */
  AFFRAY_CHAPTER_CONCLUSION,   /* it assumes all the others */
} AffrayChapter;

typedef struct
{
  const char *id;
  AffrayChapter chapter;
  AffrayRuleSetId set;
  guint cover;         /* the index of the state on its cover */
  const char *summary; /* not yet translated */
  bool covers_back;    /* the picture includes the back lines */
  bool shows_reserve;  /* its board is the game master's */
  bool shows_width;    /* its board shows the width of the party's front line */
} AffrayLesson;

/* Every lesson returned is static. They are listed in the order in which to take them. */
const AffrayLesson *affray_lesson_list (guint *n_lessons);
/* Returns: (nullable) */
const AffrayLesson *affray_lesson_find (const char *id);
/* Returns: (nullable): the lesson after it, unless it ends a rule set's chapter or the course */
const AffrayLesson *affray_lesson_get_next (const AffrayLesson *self);

/* The marks that the lessons before it explain, without those of another rule set's chapter. */
AffrayMarkSet affray_lesson_list_known_marks (const AffrayLesson *self);
/* The marks that @record explains up to its move number @move_count. */
AffrayMarkSet affray_lesson_list_explained_marks (const AffrayBattleRecord *record,
                                                  guint move_count);

const char *affray_lesson_get_summary (const AffrayLesson *self);
/* Returns: (transfer full): with its title, names and notes in the user's language */
AffrayBattleRecord *affray_lesson_load (const AffrayLesson *self);

/* Translates the strings of a built-in battle in place. The record must not be shared yet. */
void affray_battle_record_translate (AffrayBattleRecord *record);
/* The English names of the figures in puzzles and in the sandbox. */
extern const char *const affray_lesson_figure_names[AFFRAY_N_SIDES][6];
/* Returns: (transfer full): a figure with the translation of an English name, and its emblem */
AffrayFigureData *affray_figure_data_new_translated (const char *name, AffraySideId side);
