/* AffrayBattleRecord: the set-up and the moves of a battle, which are the contents of its file.
 *
 * Its figure data and move records are shared and immutable, so a copy is cheap. Pass a copy to
 * another thread.
 *
 * An `unknown_keys` member holds the keys of a JSON object that this version does not interpret, so
 * that they are saved again. Its type is a{ss}: from key to JSON text, in file order. */

#pragma once

#include "model/annotation.h"
#include "model/effect.h"
#include "model/health-display.h"

#define AFFRAY_MAX_MOVES 20000
#define AFFRAY_MAX_BRANCHES 20
#define AFFRAY_MAX_FILE_SIZE ((gsize) 32 * 1024 * 1024)

/* One move in the record. It owns its pointers. */
typedef struct
{
  AffrayMove move;
  AffrayFigureData *figure_data; /* join and edit: the figure's new data; else %NULL */
  AffrayEffect effect;           /* damage, heal and condition; its `name` is a GRefString */
  bool affects_reserve; /* the figure of the effect is in reserve, which makes the move secret */
  AffrayAnnotation *annotation; /* (nullable) */
  bool with_previous;           /* it is undone and redone with the previous move record */
  GVariant *unknown_keys;       /* (nullable) */
} AffrayMoveRecord;

/* Each returns (transfer full), and takes its own reference on @figure_data. */
AffrayMoveRecord *affray_move_record_new (const AffrayMove *move);
AffrayMoveRecord *affray_move_record_new_for_figure_data (AffrayMoveKind kind,
                                                          AffrayFigureId figure,
                                                          AffrayFigureData *figure_data);
AffrayMoveRecord *affray_move_record_new_for_effect (const AffrayEffect *effect);
AffrayMoveRecord *affray_move_record_copy (const AffrayMoveRecord *self);
AffrayMoveRecord *affray_move_record_ref (AffrayMoveRecord *self);
void affray_move_record_unref (AffrayMoveRecord *self);
/* Returns: (transfer full) (element-type AffrayMoveRecord): an empty array that owns its elements
 */
GPtrArray *affray_move_record_array_new (void);

/* Applies an edit or an effect to the data of its figure, and ignores any other move.
 * @figure_table: (element-type AffrayFigureData): by figure id; it owns its elements */
void affray_move_record_update_figure_table (const AffrayMoveRecord *self, GPtrArray *figure_table);

/* False for joins, edits and secret effects. The table sees their public results on the board, but
 * no log entry. */
bool affray_move_record_is_public (const AffrayMoveRecord *self);

/* A party's id is the name of its file. */
constexpr gsize AFFRAY_PARTY_LINK_ID_SIZE = 256;

/* Associates a record with a party of the library. Each member is empty if it does not apply. */
typedef struct
{
  char party_id[AFFRAY_PARTY_LINK_ID_SIZE];
  /* Of a party; in a set-up, the revision that its members were copied from. */
  char revision[AFFRAY_PARTY_LINK_ID_SIZE];
  /* Of a battle; in a party, the battle that it takes its wounds from. */
  char battle_id[AFFRAY_PARTY_LINK_ID_SIZE];
} AffrayPartyLink;

typedef struct
{
  char *title;     /* never %NULL, but may be empty */
  char *ground_id; /* never %NULL; if empty or unknown, the ground is plain */
  AffrayRules rules;
  AffraySideId initiative;
  AffrayHealthDisplays health_displays;
  AffrayPartyLink party_link;
  AffrayAnnotation *annotation; /* (nullable): annotates the initial state */
  GPtrArray *figures; /* (element-type AffrayFigureData): the initial ones; joins add the rest */
  GPtrArray *move_records;     /* (element-type AffrayMoveRecord) */
  GVariant *unknown_keys;      /* (nullable) */
  GVariant *unknown_rule_keys; /* (nullable) */
} AffrayBattleRecord;

/* Returns: (transfer full): a record with the default rules and no figures */
AffrayBattleRecord *affray_battle_record_new (AffrayRuleSetId set);
/* Returns: (transfer full): a copy that has only the first @n_moves move records */
AffrayBattleRecord *affray_battle_record_copy (const AffrayBattleRecord *self, guint n_moves);
void affray_battle_record_free (AffrayBattleRecord *self);
/* Returns: (transfer full) (element-type AffrayBattleRecord): an empty array that owns its elements
 */
GPtrArray *affray_battle_record_array_new (void);
/* @annotation: (nullable) (transfer none) */
void affray_battle_record_set_annotation (AffrayBattleRecord *self, AffrayAnnotation *annotation);
/* Counts the leading move records that are the same objects in both records, or returns 0 if their
 * `annotation` members differ. The first @known_count are assumed to be shared. */
guint affray_battle_record_count_shared_moves (const AffrayBattleRecord *a,
                                               const AffrayBattleRecord *b, guint known_count);
/* Compares the settings and the initial figures, but not the title or the party link. */
bool affray_battle_record_has_equal_setup (const AffrayBattleRecord *a,
                                           const AffrayBattleRecord *b);
void affray_battle_record_set_title (AffrayBattleRecord *self, const char *title);
void affray_battle_record_set_ground_id (AffrayBattleRecord *self, const char *id);
/* Keeps an unknown id if @ground is the plain ground, which that id is shown as. */
void affray_battle_record_set_ground (AffrayBattleRecord *self, AffrayGround ground);
AffrayGround affray_battle_record_get_ground (const AffrayBattleRecord *self);

/* Fills the portrait cache with the record's portraits, as far as they fit. It blocks, so call it
 * on the worker thread that has loaded the record. */
void affray_battle_record_decode_portraits (const AffrayBattleRecord *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (AffrayMoveRecord, affray_move_record_unref)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (AffrayBattleRecord, affray_battle_record_free)
