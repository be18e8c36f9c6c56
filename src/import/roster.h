/* Reads rosters and bestiaries: typed lists, tables, workbooks, and the files of other programs.
 * See docs/rosters.md. Any thread may call these. */

#pragma once

#include "model/figure-data.h"
#include "storage/error.h"

#include <gio/gio.h>

constexpr gsize AFFRAY_MAX_ROSTER_SIZE = 16 * 1024 * 1024;
constexpr guint AFFRAY_MAX_BESTIARY_CREATURES = 20000;

/* The file name suffixes of rosters, without their dots. %NULL-terminated. */
extern const char *const affray_roster_suffixes[];

typedef struct
{
  AffraySideId side; /* of figures for which the input gives none */
  /* Each entry is a kind of creature with a count of 1, and the limit is
   * %AFFRAY_MAX_BESTIARY_CREATURES instead of that of a battle. */
  bool is_bestiary;
  bool rolls_dice; /* else a count such as "2d4" is an error */
  /* (nullable): of the roster's file. Portraits are loaded from it and its subdirectories only. */
  GFile *directory;
} AffrayRosterOptions;

typedef struct
{
  /* (owned): with its side and line, and no id or number. A hidden figure is in the reserve. */
  AffrayFigureData *figure_data;
  guint count;
  char *dice; /* (nullable): the expression that `count` was rolled from */
  /* (nullable): the creature to take statistics from, if the input gave no hit points. It is the
   * figure's name, unless the input gave a kind and a name to show. */
  char *creature_name;
  bool has_line; /* else the figure's line is the front line */
} AffrayRosterEntry;

/* It is reference counted. */
typedef struct
{
  GPtrArray *entries; /* (element-type AffrayRosterEntry): at least one */
  GPtrArray *unused;  /* (element-type utf8): a sentence for each part that was not used */
  char *title;        /* (nullable): of the encounter */
  bool is_bestiary;
  bool is_short_list; /* a few lines, with nothing unused and no dice */
} AffrayRoster;

/* @error: %AFFRAY_FILE_ERROR, with the row and the cause
 * Each returns (transfer full) (nullable): all of the roster or nothing. */
[[nodiscard]] AffrayRoster *affray_roster_read (GBytes *bytes, AffrayRosterOptions options,
                                                GError **error);
[[nodiscard]] AffrayRoster *affray_roster_read_text (const char *text, AffrayRosterOptions options,
                                                     GError **error);
/* Reads @file on a worker thread. @file is the source object of @callback, and its parent replaces
 * the `directory` of @options. */
void affray_roster_load_async (GFile *file, AffrayRosterOptions options, GCancellable *cancellable,
                               GAsyncReadyCallback callback, gpointer data);
[[nodiscard]] AffrayRoster *affray_roster_load_finish (GAsyncResult *result, GError **error);

AffrayRoster *affray_roster_ref (AffrayRoster *self);
void affray_roster_unref (AffrayRoster *self);

/* Returns: (transfer full) (nullable): the creature called @name */
typedef AffrayFigureData *(*AffrayCreatureLookupFunc) (const char *name, gpointer data);

/* Gives each entry that has a `creature_name` the data of the creature that @lookup finds for that
 * name or its singular. Whatever the entry states itself takes precedence. */
void affray_roster_resolve_creatures (AffrayRoster *self, AffrayCreatureLookupFunc lookup,
                                      gpointer data);

/* Returns: (transfer full) (element-type AffrayFigureData): an unshared figure for each copy, with
 *   no numbers or ids yet (see model/copies.h). Those with no line are in their side's front line
 *   while it has room, then in the back line.
 * @present: (nullable) (element-type AffrayFigureData): the set-up that they are added to
 * @front_width: %G_MAXUINT for no limit */
GPtrArray *affray_roster_dup_figures (const AffrayRoster *self, const GPtrArray *present,
                                      guint front_width);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (AffrayRoster, affray_roster_unref)
