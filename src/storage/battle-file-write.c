#include "storage/annotation-json.h"
#include "storage/battle-file-private.h"
#include "storage/figure-json.h"
#include "storage/json-parse.h"
#include "storage/keywords.h"
#include "storage/output.h"
#include "storage/portrait-json.h"
#include "storage/unknown-keys.h"

static void
write_house_rules (AffrayJsonWriter *writer, const AffrayRules *old, const AffrayRules *rules)
{
  affray_json_add_changed_number (writer, "max-opponents", old->max_opponents,
                                  rules->max_opponents);
  affray_json_add_changed_number (writer, "front-width", old->front_width, rules->front_width);
  if (old->strict_turns != rules->strict_turns)
    affray_json_add_boolean (writer, "strict-turns", rules->strict_turns);
  affray_json_add_changed_text (writer, "order", affray_order_keywords[old->order],
                                affray_order_keywords[rules->order]);
}

/* Uses the key of format 1 wherever that can express @displays. */
static void
write_health_displays (AffrayJsonWriter *writer, AffrayHealthDisplays displays)
{
  if (displays.sides[AFFRAY_SIDE_PARTY] == AFFRAY_HEALTH_DISPLAY_EXACT &&
      displays.sides[AFFRAY_SIDE_FOES] != AFFRAY_HEALTH_DISPLAY_BANDS)
    {
      affray_json_add_flag (writer, "share-hit-points",
                            displays.sides[AFFRAY_SIDE_FOES] == AFFRAY_HEALTH_DISPLAY_EXACT);
      return;
    }

  affray_json_open_object (writer, "table-hit-points", AFFRAY_JSON_INLINE);
  for (AffraySideId side = 0; side < AFFRAY_N_SIDES; side++)
    affray_json_add_text (writer, affray_side_keywords[side],
                          affray_health_display_keywords[displays.sides[side]]);
  affray_json_close (writer);
}

static void
write_figure (AffrayJsonWriter *writer, const AffrayFigureData *figure_data, AffrayLocation line)
{
  affray_json_open_object (writer, nullptr, AFFRAY_JSON_INLINE);
  affray_json_add_text (writer, "id", figure_data->id);
  affray_json_add_text (writer, "name", figure_data->name);
  affray_json_add_text (writer, "side", affray_side_keywords[figure_data->figure_rules.side]);
  affray_json_add_text (writer, "line", affray_line_keywords[MIN (line, AFFRAY_LOCATION_RESERVE)]);
  affray_figure_data_write_json (figure_data, nullptr, writer);
  affray_unknown_keys_write (figure_data->unknown_keys, writer);
  affray_json_close (writer);
}

static void
write_ranks (AffrayJsonWriter *writer, const AffrayMove *move)
{
  if (move->rank == 0 || move->later_ranks == 0)
    {
      affray_json_add_changed_number (writer, "rank", 0, move->rank);
      return;
    }

  affray_json_open_array (writer, "rank", AFFRAY_JSON_INLINE);
  for (int rank = move->rank; rank > 0; rank = g_bit_nth_lsf (move->later_ranks, rank))
    affray_json_add_number (writer, nullptr, rank);
  affray_json_close (writer);
}

/* @figure_table, @rules: as they are before the move, but with any figure that it adds */
static void
write_move (AffrayJsonWriter *writer, const AffrayMoveRecord *move_record,
            AffrayFigureData *const *figure_table, const AffrayRules *rules)
{
  const AffrayAnnotation *annotation = move_record->annotation;
  bool is_attempt = annotation != nullptr && annotation->has_attempt;
  const AffrayMove *move = is_attempt ? &annotation->attempt : &move_record->move;
  const AffrayRuleSet *rule_set = affray_rule_set_get (rules->set);
  bool is_shot = move->kind == AFFRAY_MOVE_SHOOT;

  affray_json_open_object (writer, nullptr, AFFRAY_JSON_INLINE);
  affray_json_add_text (writer, "do", affray_move_keywords[move_record->move.kind]);
  if (is_attempt)
    affray_json_add_text (writer, "try", affray_move_keywords[move->kind]);
  if (affray_move_has_figure (move))
    affray_json_add_text (writer, "figure", figure_table[move->figure]->id);
  if (affray_move_has_target (move))
    affray_json_add_text (writer, "target", figure_table[move->target]->id);

  if (move->kind == AFFRAY_MOVE_PLACE)
    {
      affray_json_add_text (writer, "line", affray_line_keywords[move->line]);
    }
  else if (move->kind == AFFRAY_MOVE_INITIATIVE)
    {
      affray_json_add_text (writer, "side", affray_side_keywords[move->side]);
    }
  else if (move->kind == AFFRAY_MOVE_RULES)
    {
      write_house_rules (writer, rules, &move->rules);
    }
  else if (move->kind == AFFRAY_MOVE_EDIT)
    {
      affray_figure_data_write_json (move_record->figure_data, figure_table[move->figure], writer);
    }
  else if (affray_move_is_effect (move))
    {
      affray_effect_write_json (&move_record->effect, writer);
      if (move->kind != AFFRAY_MOVE_CONDITION && move_record->effect.by != AFFRAY_NO_FIGURE)
        affray_json_add_text (writer, "by", figure_table[move_record->effect.by]->id);
    }

  if (rule_set->has_strike_ranks && affray_move_get_attack_type (move) != AFFRAY_ATTACK_TYPE_NONE)
    write_ranks (writer, move);
  if (rule_set->has_tangled_fights && affray_move_is_engaging (move) && move->no_split)
    affray_json_add_boolean (writer, "split", false);
  affray_json_add_flag (writer, "spell", is_shot && move->spell);
  affray_json_add_flag (writer, "unaware", rule_set->has_unaware_shots && is_shot && move->unaware);
  affray_json_add_flag (writer, "waive", move->waive && move_record->figure_data == nullptr);
  affray_json_add_flag (writer, "with-previous", move_record->with_previous);
  affray_annotation_write_json (annotation, writer);
  if (annotation != nullptr && annotation->step_kind == AFFRAY_LESSON_STEP_PREDICT &&
      affray_question_kind_has_subject (annotation->question.kind))
    affray_json_add_text (writer, "about", figure_table[annotation->question.about]->id);
  affray_unknown_keys_write (move_record->unknown_keys, writer);
  affray_json_close (writer);
}

/* Writes the moves from @first_index on, and the figures that they add.
 * @with_initial_figures: also writes the figures of the initial position
 * @figure_data_array: (element-type AffrayFigureData): receives all data that is written */
static void
write_figures_and_moves (AffrayJsonWriter *writer, const AffrayBattleRecord *record,
                         guint first_index, bool with_initial_figures, GPtrArray *figure_data_array)
{
  g_autoptr (GPtrArray) figure_table = affray_figure_data_array_copy (record->figures);
  AffrayRules rules = record->rules;

  affray_json_open_array (writer, "figures", AFFRAY_JSON_LINES);
  for (guint i = 0; with_initial_figures && i < figure_table->len; i++)
    {
      write_figure (writer, figure_table->pdata[i],
                    ((const AffrayFigureData *) figure_table->pdata[i])->line);
      g_ptr_array_add (figure_data_array, figure_table->pdata[i]);
    }
  for (guint i = 0; i < record->move_records->len; i++)
    {
      const AffrayMoveRecord *move_record = record->move_records->pdata[i];

      if (move_record->move.kind != AFFRAY_MOVE_JOIN)
        continue;

      g_ptr_array_add (figure_table, affray_figure_data_ref (move_record->figure_data));
      if (i >= first_index)
        write_figure (writer, move_record->figure_data, AFFRAY_LOCATION_RESERVE);
    }
  affray_json_close (writer);

  affray_json_open_array (writer, "moves", AFFRAY_JSON_LINES);
  for (guint i = 0; i < record->move_records->len; i++)
    {
      const AffrayMoveRecord *move_record = record->move_records->pdata[i];

      if (i >= first_index)
        write_move (writer, move_record, (AffrayFigureData **) figure_table->pdata, &rules);
      if (i >= first_index && move_record->figure_data != nullptr)
        g_ptr_array_add (figure_data_array, move_record->figure_data);

      affray_move_record_update_figure_table (move_record, figure_table);
      if (move_record->move.kind == AFFRAY_MOVE_RULES)
        rules = move_record->move.rules;
      rules.set = record->rules.set;
    }
  affray_json_close (writer);
}

static void
write_branches (AffrayJsonWriter *writer, const AffrayBattleRecord *record,
                const GPtrArray *branches, GPtrArray *figure_data_array)
{
  affray_json_open_array (writer, AFFRAY_BRANCHES_KEY, AFFRAY_JSON_LINES);
  for (guint i = 0; i < branches->len; i++)
    {
      const AffrayBattleRecord *branch = branches->pdata[i];
      guint fork = affray_battle_record_count_shared_moves (record, branch, 0);

      affray_json_open_object (writer, nullptr, AFFRAY_JSON_LINES);
      affray_json_add_number (writer, "fork", fork);
      affray_json_add_flag (writer, "own-note", branch->annotation != record->annotation);
      affray_annotation_write_json (
          branch->annotation != record->annotation ? branch->annotation : nullptr, writer);
      write_figures_and_moves (writer, branch, fork, false, figure_data_array);
      affray_json_close (writer);
    }
  affray_json_close (writer);
}

static void
write_party_link (AffrayJsonWriter *writer, const AffrayPartyLink *link)
{
  if (link->party_id[0] == '\0')
    return;

  affray_json_open_object (writer, "party-link", AFFRAY_JSON_INLINE);
  affray_json_add_text (writer, "party", link->party_id);
  affray_json_add_changed_text (writer, "revision", "", link->revision);
  affray_json_add_changed_text (writer, "battle", "", link->battle_id);
  affray_json_close (writer);
}

void
affray_battle_file_write_keys (const AffrayBattleRecord *record, const GPtrArray *branches,
                               AffrayJsonWriter *writer)
{
  AffrayRules defaults = affray_rules_get_defaults (record->rules.set);
  g_autoptr (GPtrArray) figure_data_array = g_ptr_array_new ();

  affray_json_add_number (writer, "format", AFFRAY_FILE_FORMAT);
  affray_json_add_changed_text (writer, "title", "", record->title);
  affray_json_add_changed_text (writer, "ground", "", record->ground_id);

  affray_json_open_object (writer, "rules", AFFRAY_JSON_INLINE);
  affray_json_add_text (writer, "set", affray_rule_set_get (record->rules.set)->keyword);
  write_house_rules (writer, &defaults, &record->rules);
  affray_unknown_keys_write (record->unknown_rule_keys, writer);
  affray_json_close (writer);

  affray_json_add_text (writer, "initiative", affray_side_keywords[record->initiative]);
  write_health_displays (writer, record->health_displays);
  write_party_link (writer, &record->party_link);
  affray_annotation_write_json (record->annotation, writer);
  affray_unknown_keys_write (record->unknown_keys, writer);
  write_figures_and_moves (writer, record, 0, true, figure_data_array);
  if (branches != nullptr && branches->len > 0)
    write_branches (writer, record, branches, figure_data_array);
  affray_portraits_write_json (figure_data_array, writer);
  affray_json_close (writer);
}

GBytes *
affray_battle_file_write (const AffrayBattleRecord *record, GError **error)
{
  AffrayJsonWriter writer = { g_string_new (nullptr) };

  affray_json_open_object (&writer, nullptr, AFFRAY_JSON_LINES);
  affray_battle_file_write_keys (record, nullptr, &writer);

  g_autoptr (GBytes) bytes = g_string_free_to_bytes (writer.text);
  /* The output is about to replace a valid file, so validate it with the reader. */
  g_autoptr (AffrayBattleRecord) reread = affray_battle_file_read (bytes, error);

  return reread != nullptr ? g_steal_pointer (&bytes) : nullptr;
}

bool
affray_battle_file_store (const char *path, const AffrayBattleRecord *record, GError **error)
{
  g_autofree char *directory = g_path_get_dirname (path);
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GBytes) bytes = affray_battle_file_write (record, error);

  return bytes != nullptr && affray_output_make_directory (directory, error) &&
         affray_output_replace (file, bytes, nullptr, nullptr, error);
}

static double
measure_record (const AffrayBattleRecord *record)
{
  g_auto (AffrayJsonWriter) writer = { g_string_new (nullptr) };
  AffrayBattleRecord largest = *record;

  /* These can be changed at any time, with no check of the limits. */
  largest.health_displays =
      (AffrayHealthDisplays){ { AFFRAY_HEALTH_DISPLAY_BANDS, AFFRAY_HEALTH_DISPLAY_BANDS } };
  affray_json_open_object (&writer, nullptr, AFFRAY_JSON_LINES);
  affray_battle_file_write_keys (&largest, nullptr, &writer);

  return affray_json_measure (writer.text);
}

static double
measure_transition (const AffrayTransition *transition)
{
  g_auto (AffrayJsonWriter) writer = { g_string_new (nullptr) };
  g_autoptr (GPtrArray) figure_data_array = g_ptr_array_new ();
  const AffrayMoveRecord *move_record = transition->move_record;
  bool is_join = move_record->move.kind == AFFRAY_MOVE_JOIN;
  AffrayFigureData **figure_table =
      (AffrayFigureData **) (is_join ? transition->after : transition->before)->figure_table->pdata;

  affray_json_open_object (&writer, nullptr, AFFRAY_JSON_LINES);
  affray_json_open_array (&writer, "moves", AFFRAY_JSON_LINES);
  if (is_join)
    write_figure (&writer, move_record->figure_data, AFFRAY_LOCATION_RESERVE);
  write_move (&writer, move_record, figure_table,
              affray_position_get_rules (transition->before->position));
  affray_json_close (&writer);

  if (is_join ||
      (move_record->figure_data != nullptr &&
       move_record->figure_data->portrait != figure_table[move_record->move.figure]->portrait))
    g_ptr_array_add (figure_data_array, move_record->figure_data);
  affray_portraits_write_json (figure_data_array, &writer);
  affray_json_close (&writer);

  return affray_json_measure (writer.text);
}

const AffraySizeMeter affray_battle_file_size_meter = { measure_record, measure_transition };
