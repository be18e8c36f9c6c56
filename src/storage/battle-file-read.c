#include "config.h"

#include "storage/annotation-json.h"
#include "storage/battle-file-private.h"
#include "storage/figure-json.h"
#include "storage/input.h"
#include "storage/json-parse.h"
#include "storage/keywords.h"
#include "storage/portrait-json.h"
#include "storage/unknown-keys.h"

#include <glib/gi18n.h>

typedef struct
{
  guint format;
  GHashTable *portraits;
  GHashTable *ids;                     /* a figure's id in the file -> its index + 1 */
  GPtrArray *figure_table;             /* each figure's data, as of the move being read */
  guint n_joined;                      /* how many of them are in the battle by then */
  AffrayRules rules;                   /* as of the move being read */
  bool was_placed[AFFRAY_MAX_FIGURES]; /* by a move up to then */
} Reader;

static void
read_house_rules (const AffrayJsonFields *fields, AffrayRules *rules)
{
  rules->max_opponents =
      affray_json_fields_get_number (fields, "max-opponents", 1, G_MAXINT, rules->max_opponents);
  rules->front_width =
      affray_json_fields_get_number (fields, "front-width", 1, G_MAXINT, rules->front_width);
  rules->strict_turns =
      affray_json_fields_get_boolean (fields, "strict-turns", rules->strict_turns);
  rules->order =
      affray_json_fields_get_keyword (fields, "order", affray_order_keywords, rules->order);
}

static void
read_health_displays (const AffrayJsonFields *top, AffrayHealthDisplays *displays)
{
  AffrayJsonFields fields = affray_json_fields_get_object (top, "table-hit-points");

  fields.parent_key = "table-hit-points";
  if (affray_json_fields_get_boolean (top, "share-hit-points", false))
    displays->sides[AFFRAY_SIDE_FOES] = AFFRAY_HEALTH_DISPLAY_EXACT;

  for (AffraySideId side = 0; side < AFFRAY_N_SIDES; side++)
    displays->sides[side] = affray_json_fields_get_keyword (
        &fields, affray_side_keywords[side], affray_health_display_keywords, displays->sides[side]);
}

static guint
read_required_keyword (const AffrayJsonFields *fields, const char *key, const char *const *keywords)
{
  return affray_json_fields_get_keyword (fields, affray_json_fields_require (fields, key), keywords,
                                         0);
}

static void
read_figure (Reader *reader, const AffrayJsonFields *fields)
{
  const char *id =
      affray_json_fields_get_text (fields, affray_json_fields_require (fields, "id"), "");
  guint duplicate_number = GPOINTER_TO_UINT (g_hash_table_lookup (reader->ids, id));
  AffrayFigureData *figure_data =
      affray_figure_data_new ("", read_required_keyword (fields, "side", affray_side_keywords));

  if (duplicate_number > 0)
    {
      g_autofree char *excerpt = affray_file_error_excerpt (id);

      affray_json_fields_set_error (fields, "id", _ ("“%1$s” is already the id of figure %2$u."),
                                    excerpt, duplicate_number);
    }

  affray_json_fields_require (fields, "name");
  affray_figure_data_set_id (figure_data, id);
  figure_data->line = read_required_keyword (fields, "line", affray_line_keywords);
  affray_figure_data_read_json (figure_data, fields, reader->format, reader->portraits);
  figure_data->unknown_keys = affray_unknown_keys_read (fields);

  g_ptr_array_add (reader->figure_table, figure_data);
  g_hash_table_insert (reader->ids, (gpointer) id, GUINT_TO_POINTER (reader->figure_table->len));
}

/* Returns: the figure that @key names, which must be one of the first @n_allowed */
static AffrayFigureId
read_id (Reader *reader, const AffrayJsonFields *fields, const char *key, guint n_allowed)
{
  const char *id =
      affray_json_fields_get_text (fields, affray_json_fields_require (fields, key), "");
  guint number = GPOINTER_TO_UINT (g_hash_table_lookup (reader->ids, id));

  if (number == 0 || number > n_allowed)
    {
      g_autofree char *excerpt = affray_file_error_excerpt (id);

      affray_json_fields_set_error (fields, key,
                                    number == 0 ? _ ("No figure has the id “%s”.")
                                                : _ ("“%s” has not joined the battle yet."),
                                    excerpt);
    }

  return (int) number - 1;
}

static void
read_ranks (Reader *reader, const AffrayJsonFields *fields, AffrayMove *move)
{
  AffrayRankSet ranks;

  if (reader->format < 2)
    {
      move->rank = affray_json_fields_get_number (fields, "rank", 1, AFFRAY_MAX_STRIKE_RANK, 0);
      return;
    }

  ranks = affray_json_fields_get_number_set (fields, "rank", 1, AFFRAY_MAX_STRIKE_RANK,
                                             AFFRAY_MAX_RANKS_PER_MOVE);
  move->rank = MAX (g_bit_nth_lsf (ranks, 0), 0);
  move->later_ranks = ranks & ~(1u << move->rank);
}

static AffrayMove
read_move_kind (Reader *reader, const AffrayJsonFields *fields, const char *key)
{
  AffrayMoveKind kind = read_required_keyword (fields, key, affray_move_keywords);
  AffrayMove move = affray_move_make (kind, AFFRAY_NO_FIGURE, AFFRAY_NO_FIGURE);

  if (reader->format < 2 &&
      (kind == AFFRAY_MOVE_AID || kind == AFFRAY_MOVE_DISENGAGE || affray_move_is_effect (&move)))
    affray_json_fields_set_error (fields, key, _ ("“%1$s” needs a file of format %2$u."),
                                  affray_move_keywords[kind], 2);

  return move;
}

static void
read_parameters (Reader *reader, const AffrayJsonFields *fields, AffrayMove *move)
{
  const AffrayRuleSet *rule_set = affray_rule_set_get (reader->rules.set);
  bool is_shot = move->kind == AFFRAY_MOVE_SHOOT;

  if (affray_move_has_figure (move))
    move->figure = read_id (reader, fields, "figure",
                            move->kind == AFFRAY_MOVE_JOIN ? G_MAXUINT : reader->n_joined);
  if (affray_move_has_target (move))
    move->target = read_id (reader, fields, "target", reader->n_joined);

  move->waive = affray_json_fields_get_boolean (fields, "waive", false);
  move->spell = is_shot && affray_json_fields_get_boolean (fields, "spell", false);
  move->unaware = rule_set->has_unaware_shots && is_shot &&
                  affray_json_fields_get_boolean (fields, "unaware", false);
  move->no_split = rule_set->has_tangled_fights && affray_move_is_engaging (move) &&
                   !affray_json_fields_get_boolean (fields, "split", true);
  if (rule_set->has_strike_ranks && affray_move_get_attack_type (move) != AFFRAY_ATTACK_TYPE_NONE)
    read_ranks (reader, fields, move);

  if (move->kind == AFFRAY_MOVE_PLACE &&
      (affray_rule_set_has_lines (rule_set) || affray_json_fields_has (fields, "line")))
    move->line = read_required_keyword (fields, "line", affray_board_line_keywords);
  if (move->kind == AFFRAY_MOVE_INITIATIVE)
    move->side = read_required_keyword (fields, "side", affray_side_keywords);

  if (move->kind == AFFRAY_MOVE_RULES)
    {
      read_house_rules (fields, &reader->rules);
      move->rules = reader->rules;
    }
}

static AffrayMoveRecord *
read_join (Reader *reader, const AffrayJsonFields *fields, AffrayFigureId id)
{
  AffrayFigureData *figure_data = reader->figure_table->pdata[id];

  if ((guint) id != reader->n_joined++ || figure_data->line != AFFRAY_LOCATION_RESERVE)
    affray_json_fields_set_error (
        fields, "figure",
        _ ("Figures that join must be listed last, in reserve, and in the order "
           "in which they join."));

  return affray_move_record_new_for_figure_data (AFFRAY_MOVE_JOIN, id, figure_data);
}

static AffrayMoveRecord *
read_edit (Reader *reader, const AffrayJsonFields *fields, AffrayFigureId id)
{
  g_autoptr (AffrayFigureData) figure_data =
      affray_figure_data_copy (reader->figure_table->pdata[id]);
  AffrayJsonFields changes = *fields;

  changes.null_clears = true;
  affray_figure_data_read_json (figure_data, &changes, reader->format, reader->portraits);

  return affray_move_record_new_for_figure_data (AFFRAY_MOVE_EDIT, id, figure_data);
}

static AffrayMoveRecord *
read_effect (Reader *reader, const AffrayJsonFields *fields, const AffrayMove *move)
{
  const AffrayFigureData *figure_data = reader->figure_table->pdata[move->figure];
  AffrayEffect effect = affray_effect_make (move->kind, move->figure);
  AffrayMoveRecord *move_record;

  if (move->kind != AFFRAY_MOVE_CONDITION && affray_json_fields_has (fields, "by"))
    effect.by = read_id (reader, fields, "by", reader->n_joined);
  affray_effect_read_json (&effect, fields, figure_data);

  move_record = affray_move_record_new_for_effect (&effect);
  move_record->affects_reserve =
      figure_data->line == AFFRAY_LOCATION_RESERVE && !reader->was_placed[move->figure];

  return move_record;
}

static void
advance_reader (Reader *reader, const AffrayMoveRecord *move_record)
{
  affray_move_record_update_figure_table (move_record, reader->figure_table);
  if (move_record->move.kind == AFFRAY_MOVE_PLACE)
    reader->was_placed[move_record->move.figure] = true;
}

/* Reads the annotation keys that refer to figures. */
static void
read_annotation_figures (Reader *reader, const AffrayJsonFields *fields,
                         const AffrayMoveRecord *move_record)
{
  AffrayAnnotation *annotation = move_record->annotation;

  if (annotation->step_kind == AFFRAY_LESSON_STEP_PREDICT &&
      affray_question_kind_has_subject (annotation->question.kind))
    annotation->question.about = read_id (reader, fields, "about", reader->n_joined);

  annotation->has_attempt =
      move_record->move.kind == AFFRAY_MOVE_NOTE && affray_json_fields_has (fields, "try");
  if (!annotation->has_attempt)
    return;

  annotation->attempt = read_move_kind (reader, fields, "try");
  if (annotation->attempt.kind > AFFRAY_MOVE_RESOLVE)
    affray_json_fields_set_error (fields, "try",
                                  _ ("It must be a move that the rules can refuse."));
  else
    read_parameters (reader, fields, &annotation->attempt);
}

static void
read_move (Reader *reader, const AffrayJsonFields *fields, GPtrArray *move_records)
{
  AffrayMove move = read_move_kind (reader, fields, "do");
  AffrayMoveRecord *move_record;

  read_parameters (reader, fields, &move);
  if (!affray_json_fields_is_valid (fields))
    return;

  if (move.kind == AFFRAY_MOVE_JOIN)
    move_record = read_join (reader, fields, move.figure);
  else if (move.kind == AFFRAY_MOVE_EDIT)
    move_record = read_edit (reader, fields, move.figure);
  else if (affray_move_is_effect (&move))
    move_record = read_effect (reader, fields, &move);
  else
    move_record = affray_move_record_new (&move);

  advance_reader (reader, move_record);

  move_record->annotation = affray_annotation_read_json (fields);
  if (move_record->annotation != nullptr)
    read_annotation_figures (reader, fields, move_record);
  move_record->with_previous = affray_json_fields_get_boolean (fields, "with-previous", false);
  move_record->unknown_keys = affray_unknown_keys_read (fields);
  g_ptr_array_add (move_records, move_record);
}

static guint
count_joins (const AffrayJsonFields *top, JsonArray *moves, guint n_moves)
{
  guint n_joins = 0;

  for (guint i = 0; i < n_moves; i++)
    {
      AffrayJsonFields fields =
          affray_json_fields_get_element (top, moves, i, AFFRAY_ERROR_LOCATION_MOVE);

      n_joins += g_str_equal (affray_json_fields_get_text (&fields, "do", ""),
                              affray_move_keywords[AFFRAY_MOVE_JOIN]);
    }

  return n_joins;
}

/* @error_format: a printf format for the length of the list and @limit */
static guint
read_length (const AffrayJsonFields *top, const char *key, guint limit, const char *error_format)
{
  JsonArray *array = affray_json_fields_get_array (top, key);
  guint length = array != nullptr ? json_array_get_length (array) : 0;

  if (length > limit && affray_json_fields_is_valid (top))
    g_set_error (top->error, AFFRAY_FILE_ERROR, AFFRAY_FILE_ERROR_LIMIT, error_format, length,
                 limit);

  return affray_json_fields_is_valid (top) ? length : 0;
}

/* Brings @reader to the state after the figures and moves that @record already has. */
static void
resume_reader (Reader *reader, const AffrayBattleRecord *record)
{
  for (guint i = 0; i < record->figures->len; i++)
    g_ptr_array_add (reader->figure_table, affray_figure_data_ref (record->figures->pdata[i]));

  for (guint i = 0; i < record->move_records->len; i++)
    {
      const AffrayMoveRecord *move_record = record->move_records->pdata[i];

      advance_reader (reader, move_record);
      if (move_record->move.kind == AFFRAY_MOVE_JOIN)
        g_ptr_array_add (reader->figure_table, affray_figure_data_ref (move_record->figure_data));
      if (move_record->move.kind == AFFRAY_MOVE_RULES)
        reader->rules = move_record->move.rules;
    }

  for (; reader->n_joined < reader->figure_table->len; reader->n_joined++)
    g_hash_table_insert (reader->ids,
                         ((AffrayFigureData *) reader->figure_table->pdata[reader->n_joined])->id,
                         GUINT_TO_POINTER (reader->n_joined + 1));
}

/* Appends to @record. In a branch, every listed figure has to join. */
static void
read_figures_and_moves (const AffrayJsonFields *top, guint format, GHashTable *portraits,
                        AffrayBattleRecord *record, bool is_branch)
{
  guint n_figures =
      read_length (top, affray_json_fields_require (top, "figures"), AFFRAY_MAX_FIGURES,
                   _ ("It has %1$u figures, and a battle can have at most %2$u."));
  guint n_moves = read_length (top, "moves", AFFRAY_MAX_MOVES,
                               _ ("It has %1$u moves, and a battle can have at most %2$u."));
  JsonArray *figures = affray_json_fields_get_array (top, "figures");
  JsonArray *moves = affray_json_fields_get_array (top, "moves");
  g_autoptr (GHashTable) ids = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GPtrArray) figure_table = affray_figure_data_array_new ();
  Reader reader = { format, portraits, ids, figure_table, .rules = record->rules };
  g_autoptr (GPtrArray) read_keys = g_ptr_array_new ();
  guint n_joins;

  resume_reader (&reader, record);

  for (guint i = 0; i < n_figures && affray_json_fields_is_valid (top); i++)
    {
      AffrayJsonFields fields =
          affray_json_fields_get_element (top, figures, i, AFFRAY_ERROR_LOCATION_FIGURE);

      fields.read_keys = read_keys;
      fields.reserved_keys = affray_unknown_keys_get_reserved (format, fields.location);
      g_ptr_array_set_size (read_keys, 0);
      read_figure (&reader, &fields);
    }

  n_joins = count_joins (top, moves, n_moves);
  if (reader.figure_table->len > AFFRAY_MAX_FIGURES ||
      record->move_records->len + n_moves > AFFRAY_MAX_MOVES)
    affray_json_fields_set_error (top, "fork", _ ("The branch exceeds the limits of a battle."));

  for (; !is_branch && reader.n_joined + n_joins < reader.figure_table->len; reader.n_joined++)
    g_ptr_array_add (record->figures,
                     affray_figure_data_ref (reader.figure_table->pdata[reader.n_joined]));

  for (guint i = 0; i < n_moves && affray_json_fields_is_valid (top); i++)
    {
      AffrayJsonFields fields =
          affray_json_fields_get_element (top, moves, i, AFFRAY_ERROR_LOCATION_MOVE);

      fields.read_keys = read_keys;
      fields.reserved_keys = affray_unknown_keys_get_reserved (format, fields.location);
      g_ptr_array_set_size (read_keys, 0);
      read_move (&reader, &fields, record->move_records);
    }
}

static void
read_branches (const AffrayJsonFields *top, guint format, GHashTable *portraits,
               const AffrayBattleRecord *record, GPtrArray *branches)
{
  JsonArray *array = affray_json_fields_get_array (top, AFFRAY_BRANCHES_KEY);
  guint count = array != nullptr ? json_array_get_length (array) : 0;

  for (guint i = 0; i < MIN (count, AFFRAY_MAX_BRANCHES + 1) && affray_json_fields_is_valid (top);
       i++)
    {
      AffrayJsonFields fields =
          affray_json_fields_get_element (top, array, i, AFFRAY_ERROR_LOCATION_TOP);
      guint fork = affray_json_fields_get_number (&fields, "fork", 0, record->move_records->len, 0);
      AffrayBattleRecord *branch = affray_battle_record_copy (record, fork);

      if (affray_json_fields_get_boolean (&fields, "own-note", false))
        {
          g_autoptr (AffrayAnnotation) annotation = affray_annotation_read_json (&fields);

          affray_battle_record_set_annotation (branch, annotation);
        }

      read_figures_and_moves (&fields, format, portraits, branch, true);
      g_ptr_array_add (branches, branch);
    }
}

static void
read_party_link (const AffrayJsonFields *top, AffrayPartyLink *link)
{
  AffrayJsonFields fields = affray_json_fields_get_object (top, "party-link");
  const struct
  {
    const char *key;
    char *id;
  } keys[] = { { "party", link->party_id },
               { "revision", link->revision },
               { "battle", link->battle_id } };

  /* An id that is too long matches nothing. */
  for (guint i = 0; i < G_N_ELEMENTS (keys); i++)
    if (g_strlcpy (keys[i].id, affray_json_fields_get_text (&fields, keys[i].key, ""),
                   AFFRAY_PARTY_LINK_ID_SIZE) >= AFFRAY_PARTY_LINK_ID_SIZE)
      keys[i].id[0] = '\0';
}

AffrayBattleRecord *
affray_battle_file_read_keys (JsonObject *root, GPtrArray *branches, GError **error)
{
  g_autoptr (GPtrArray) read_keys = g_ptr_array_new ();
  g_autoptr (GPtrArray) read_rule_keys = g_ptr_array_new ();
  g_autoptr (GHashTable) portraits = nullptr;
  AffrayJsonFields *top = &(AffrayJsonFields){ root, error, .read_keys = read_keys };
  guint format = affray_json_fields_get_number (top, affray_json_fields_require (top, "format"), 1,
                                                G_MAXINT, 1);
  g_autoptr (AffrayBattleRecord) record = nullptr;
  AffrayJsonFields rules;

  if (format > AFFRAY_FILE_FORMAT)
    {
      g_set_error (top->error, AFFRAY_FILE_ERROR, AFFRAY_FILE_ERROR_LATER_FORMAT,
                   _ ("It is in format %u, which needs a later version of Affray."), format);
      return nullptr;
    }

  top->reserved_keys = affray_unknown_keys_get_reserved (format, top->location);
  rules = affray_json_fields_get_object (top, affray_json_fields_require (top, "rules"));
  rules.read_keys = read_rule_keys;
  record = affray_battle_record_new (
      read_required_keyword (&rules, "set", affray_rule_set_list_keywords ()));
  read_house_rules (&rules, &record->rules);
  record->unknown_rule_keys = affray_unknown_keys_read (&rules);

  affray_battle_record_set_title (record, affray_json_fields_get_text (top, "title", ""));
  affray_battle_record_set_ground_id (record, affray_json_fields_get_text (top, "ground", ""));
  record->initiative =
      affray_json_fields_get_keyword (top, "initiative", affray_side_keywords, AFFRAY_SIDE_PARTY);
  read_health_displays (top, &record->health_displays);
  read_party_link (top, &record->party_link);
  record->annotation = affray_annotation_read_json (top);
  portraits = affray_portraits_read_json (top);
  read_figures_and_moves (top, format, portraits, record, false);

  /* A draft can be opened as a battle file, and its own keys do not belong to the battle. */
  g_ptr_array_add (read_keys, (gpointer) AFFRAY_DRAFT_KEY);
  g_ptr_array_add (read_keys, (gpointer) AFFRAY_BRANCHES_KEY);
  record->unknown_keys = affray_unknown_keys_read (top);
  if (branches != nullptr)
    read_branches (top, format, portraits, record, branches);

  return affray_json_fields_is_valid (top) ? g_steal_pointer (&record) : nullptr;
}

AffrayBattleRecord *
affray_battle_file_read (GBytes *bytes, GError **error)
{
  GError *cause = nullptr;
  g_autoptr (JsonObject) root = affray_json_parse (bytes, &cause);
  AffrayBattleRecord *record =
      root != nullptr ? affray_battle_file_read_keys (root, nullptr, &cause) : nullptr;

  if (record == nullptr)
    g_propagate_error (error, cause);

  return record;
}

AffrayBattleRecord *
affray_battle_file_load (GFile *file, char **etag, GCancellable *cancellable, GError **error)
{
  g_autofree char *found_etag = nullptr;
  g_autoptr (GBytes) bytes =
      affray_input_read_file (file, AFFRAY_MAX_FILE_SIZE, &found_etag, cancellable, error);
  AffrayBattleRecord *record = bytes != nullptr ? affray_battle_file_read (bytes, error) : nullptr;

  if (record != nullptr && etag != nullptr)
    *etag = g_steal_pointer (&found_etag);

  return record;
}
