#include "support/describe.h"

static void
append_list (GString *text, const char *label, const AffrayFigureList *list)
{
  g_string_append (text, label);
  for (guint i = 0; i < list->len; i++)
    g_string_append_printf (text, " %d", list->ids[i]);
}

char *
affray_test_describe (const AffrayPosition *position)
{
  GString *text = g_string_new (nullptr);
  guint n_columns;
  const AffrayColumn *columns = affray_position_get_columns (position, &n_columns);
  guint n_links;
  const AffrayLink *links = affray_position_get_links (position, &n_links);
  AffrayFigureList list;

  g_string_append_printf (
      text, "round %u, stage %u, initiative %u, agenda %u", affray_position_get_round (position),
      affray_position_get_stage (position), affray_position_get_initiative (position),
      affray_position_count_fights_to_resolve (position));
  affray_position_list_turn (position, &list);
  append_list (text, ", turn", &list);

  for (guint i = 0; i < n_columns; i++)
    g_string_append_printf (text, " [%d %d]", columns[i].figure[AFFRAY_SIDE_PARTY],
                            columns[i].figure[AFFRAY_SIDE_FOES]);

  for (AffraySideId side = 0; side < AFFRAY_N_SIDES; side++)
    {
      affray_position_list_line (position, side, AFFRAY_LOCATION_BACK, &list);
      append_list (text, ", back", &list);
    }

  for (guint id = 0; id < affray_position_get_n_figures (position); id++)
    {
      const AffrayFigureState *figure_state = affray_position_get_figure_state (position, id);

      g_string_append_printf (
          text,
          "; %u: location %u, acted %d, attack type %d, aim %d, aid %d, ranks %#x, maximum %u", id,
          figure_state->location, figure_state->acted, figure_state->attack_type, figure_state->aim,
          figure_state->aid_target, affray_position_get_strike_ranks (position, id),
          affray_position_get_max_opponents (position, id));
      affray_position_list_opponents (position, id, &list);
      append_list (text, ", against", &list);
    }

  for (guint i = 0; i < n_links; i++)
    g_string_append_printf (text, "; link %d-%d, type %d", links[i].center, links[i].member,
                            links[i].attack_type);

  return g_string_free (text, false);
}

void
affray_test_assert_same (const AffrayPosition *actual, const AffrayPosition *expected)
{
  g_autofree char *actual_text = affray_test_describe (actual);
  g_autofree char *expected_text = affray_test_describe (expected);

  g_assert_cmpstr (actual_text, ==, expected_text);
}
