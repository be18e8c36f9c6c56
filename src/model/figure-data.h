/* AffrayFigureData: the attributes of a figure, apart from its state in the position.
 *
 * It is reference counted, and shared between states and threads. Modify only a new or copied
 * instance, and set its strings through the functions here and in figure-status.h. */

#pragma once

#include "model/appearance.h"
#include "model/emblem.h"
#include "model/portrait.h"
#include "rules/types.h"
#include "rules/wounds.h"

/* In characters. */
#define AFFRAY_MAX_DISPLAY_NAME_LENGTH 60
/* In characters. It applies to new input: a file may have longer notes. */
constexpr guint AFFRAY_MAX_NOTES_LENGTH = 10000;
/* Of one figure, for a condition move. */
constexpr guint AFFRAY_MAX_CONDITIONS = 1000;
constexpr guint AFFRAY_MAX_COUNTERS = 32;
constexpr guint AFFRAY_MAX_COUNTER_VALUE = 99999;

typedef enum
{
  AFFRAY_SIZE_MEDIUM,
  AFFRAY_SIZE_SMALL,
  AFFRAY_SIZE_LARGE,
  AFFRAY_SIZE_HUGE
} AffraySize;

/* How one hit location differs from its defaults. All zero is an unhurt default location. */
typedef struct
{
  bool has_armor; /* else the figure's armor applies */
  guint armor;
  guint max_hit_points; /* 0 for the body's default */
  guint damage;         /* the maximum less the current hit points */
} AffrayLocationData;

typedef struct
{
  GRefString *name;
  guint until; /* the last round in which it holds, or 0 for no end */
  bool secret;
} AffrayCondition;

/* A named number, such as magic points or arrows. The table never sees it. */
typedef struct
{
  GRefString *name;
  guint value;
  guint maximum; /* 0 for none */
} AffrayCounter;

typedef struct
{
  GRefString *id; /* unique in a battle; empty until the figure is added to one */
  GRefString *name;
  GRefString *display_name; /* the name on one line, truncated for the board and messages */
  guint copy;               /* the copy number that Affray appended to the name, or 0 */
  AffrayFigureRules figure_rules;
  AffrayLocation line;        /* the initial line: front, back or reserve */
  const AffrayEmblem *emblem; /* (nullable): the chosen emblem */
  AffrayPortrait *portrait;   /* (nullable) (owned) */
  GRefString *color_id;       /* the chosen color; if empty or unknown, the color is automatic */
  AffraySize size;
  guint max_hit_points; /* 0 for a figure that has none */
  int hit_points;
  guint armor;
  AffrayBody body;
  AffrayLocationData locations[AFFRAY_N_HIT_LOCATIONS];
  guint hit_count;    /* public hits taken in this battle, including those that armor stopped */
  GArray *conditions; /* (element-type AffrayCondition): immutable; a state has no expired ones */
  GArray *counters;   /* (element-type AffrayCounter): immutable */
  GRefString *notes;  /* hidden from the table */
  GRefString *unknown_emblem; /* an emblem id that this version lacks, or empty */
  GVariant *unknown_keys;     /* (nullable) (owned): see AffrayBattleRecord */
} AffrayFigureData;

/* Returns: (transfer full): a figure for the front line */
AffrayFigureData *affray_figure_data_new (const char *name, AffraySideId side);
/* Returns: (transfer full) */
AffrayFigureData *affray_figure_data_copy (const AffrayFigureData *self);
AffrayFigureData *affray_figure_data_ref (AffrayFigureData *self);
void affray_figure_data_unref (AffrayFigureData *self);
bool affray_figure_data_equal (const AffrayFigureData *a, const AffrayFigureData *b);

void affray_figure_data_set_id (AffrayFigureData *self, const char *id);
/* Resets `copy` if @name differs from the current name. */
void affray_figure_data_set_name (AffrayFigureData *self, const char *name);
void affray_figure_data_set_notes (AffrayFigureData *self, const char *notes);
/* Keeps an @id that is not in the catalog, to be saved until another emblem is chosen. */
void affray_figure_data_set_emblem_id (AffrayFigureData *self, const char *id);
void affray_figure_data_set_color_id (AffrayFigureData *self, const char *id);
/* @portrait: (nullable) (transfer none) */
void affray_figure_data_set_portrait (AffrayFigureData *self, AffrayPortrait *portrait);

/* Returns: (transfer none): empty if it has no portrait */
const char *affray_figure_data_get_portrait_id (const AffrayFigureData *self);
/* Returns: (transfer none): the id to save, known or not; empty if no emblem was chosen */
const char *affray_figure_data_get_emblem_id (const AffrayFigureData *self);
/* Returns: (nullable): the chosen emblem, else one that matches the name */
const AffrayEmblem *affray_figure_data_get_emblem (const AffrayFigureData *self);
/* The size for a newly added figure of this name: large for a giant, troll or dragon. */
AffraySize affray_figure_data_guess_size (const AffrayFigureData *self);
/* Returns: (transfer full): "P1" for "Player 1", and "Va" for "Vasana" */
char *affray_figure_data_dup_initials (const AffrayFigureData *self);

/* Returns: (transfer full) (element-type AffrayFigureData): an empty array that owns its elements
 */
GPtrArray *affray_figure_data_array_new (void);
/* Returns: (transfer full) (element-type AffrayFigureData): a shallow copy */
GPtrArray *affray_figure_data_array_copy (const GPtrArray *figure_data_array);
/* Replaces the element at @index.
 * @figure_data: (transfer full) */
void affray_figure_data_array_set (GPtrArray *figure_data_array, guint index,
                                   AffrayFigureData *figure_data);
/* Replaces the element at @index by a copy.
 * Returns: (transfer none): the copy, which may be modified */
AffrayFigureData *affray_figure_data_array_unshare (GPtrArray *figure_data_array, guint index);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (AffrayFigureData, affray_figure_data_unref)
