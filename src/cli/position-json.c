#include "cli/position-json.h"

#include "rules/fights.h"
#include "storage/json-writer.h"
#include "storage/keywords.h"

static void
add_ids (AffrayJsonWriter *writer, const char *key, const AffrayBattleState *state,
         const AffrayFigureId *ids, guint n_ids)
{
  affray_json_open_array (writer, key, AFFRAY_JSON_INLINE);
  for (guint i = 0; i < n_ids; i++)
    affray_json_add_text (writer, nullptr,
                          ids[i] != AFFRAY_NO_FIGURE
                              ? affray_battle_state_get_figure_data (state, ids[i])->id
                              : nullptr);
  affray_json_close (writer);
}

static void
add_lines (AffrayJsonWriter *writer, const AffrayBattleState *state)
{
  guint n_columns;
  const AffrayColumn *columns = affray_position_get_columns (state->position, &n_columns);
  AffrayFigureList line;

  affray_json_open_array (writer, "front", AFFRAY_JSON_INLINE);
  for (guint i = 0; i < n_columns; i++)
    add_ids (writer, nullptr, state, columns[i].figure, AFFRAY_N_SIDES);
  affray_json_close (writer);

  affray_json_open_object (writer, "back", AFFRAY_JSON_INLINE);
  for (AffraySideId side = 0; side < AFFRAY_N_SIDES; side++)
    {
      affray_position_list_line (state->position, side, AFFRAY_LOCATION_BACK, &line);
      add_ids (writer, affray_side_keywords[side], state, line.ids, line.len);
    }
  affray_json_close (writer);
}

static void
add_engagements (AffrayJsonWriter *writer, const AffrayBattleState *state)
{
  AffrayFights fights;
  AffrayFigureList figures;

  affray_position_list_engagements (state->position, &fights);
  affray_json_open_array (writer, "engagements", AFFRAY_JSON_INLINE);

  for (guint i = 0; i < fights.len; i++)
    {
      affray_json_open_object (writer, nullptr, AFFRAY_JSON_INLINE);
      for (AffraySideId side = 0; side < AFFRAY_N_SIDES; side++)
        {
          affray_fights_list_side (&fights, i, state->position, side, &figures);
          add_ids (writer, affray_side_keywords[side], state, figures.ids, figures.len);
        }
      affray_json_close (writer);
    }

  affray_json_close (writer);
}

static void
add_links (AffrayJsonWriter *writer, const AffrayBattleState *state)
{
  guint n_links;
  const AffrayLink *links = affray_position_get_links (state->position, &n_links);

  affray_json_open_array (writer, "links", AFFRAY_JSON_INLINE);
  for (guint i = 0; i < n_links; i++)
    {
      AffraySideId side = affray_position_get_side (state->position, links[i].center);
      AffrayFigureId ids[AFFRAY_N_SIDES];

      ids[side] = links[i].center;
      ids[affray_side_id_get_opposite (side)] = links[i].member;
      add_ids (writer, nullptr, state, ids, AFFRAY_N_SIDES);
    }
  affray_json_close (writer);
}

static void
add_figure (AffrayJsonWriter *writer, const AffrayFigureData *figure_data)
{
  guint count;
  const AffrayBodyPart *parts =
      affray_body_get_parts (affray_figure_data_get_body (figure_data), &count);

  affray_json_open_object (writer, figure_data->id, AFFRAY_JSON_INLINE);
  if (figure_data->max_hit_points > 0)
    affray_json_add_number (writer, "hp", figure_data->hit_points);
  else
    affray_json_add_text (writer, "hp", nullptr);

  affray_json_open_object (writer, "locations", AFFRAY_JSON_INLINE);
  for (guint i = 0; i < count; i++)
    affray_json_add_number (
        writer, affray_hit_location_keywords[parts[i].location],
        affray_figure_data_get_health (figure_data, parts[i].location).hit_points);
  affray_json_close (writer);

  affray_json_open_array (writer, "conditions", AFFRAY_JSON_INLINE);
  for (guint i = 0; i < figure_data->conditions->len; i++)
    affray_json_add_text (writer, nullptr,
                          g_array_index (figure_data->conditions, AffrayCondition, i).name);
  affray_json_close (writer);
  affray_json_close (writer);
}

void
affray_battle_state_print_json (const AffrayBattleState *state, bool with_figures)
{
  const AffrayPosition *position = state->position;
  g_auto (AffrayJsonWriter) writer = { g_string_new (nullptr) };
  AffrayFigureList turn;

  affray_json_open_object (&writer, nullptr, AFFRAY_JSON_INLINE);
  affray_json_add_number (&writer, "round", affray_position_get_round (position));
  affray_json_add_text (&writer, "stage",
                        affray_stage_keywords[affray_position_get_stage (position)]);
  affray_position_list_turn (position, &turn);
  add_ids (&writer, "turn", state, turn.ids, turn.len);
  if (affray_position_has_lines (position))
    add_lines (&writer, state);
  add_engagements (&writer, state);
  if (affray_position_get_rule_set (position)->has_tangled_fights)
    add_links (&writer, state);

  if (with_figures)
    {
      affray_json_open_object (&writer, "figures", AFFRAY_JSON_INLINE);
      for (guint id = 0; id < state->figure_table->len; id++)
        add_figure (&writer, affray_battle_state_get_figure_data (state, id));
      affray_json_close (&writer);
    }
  affray_json_close (&writer);

  g_print ("%s", writer.text->str);
}
