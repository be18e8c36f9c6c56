#include "rules/invariants.h"

#include "rules/fights.h"

static AffraySideId
get_side (const AffrayPosition *position, AffrayFigureId id)
{
  return affray_position_get_figure_state (position, id)->figure_rules.side;
}

static void
assert_each_figure_listed_once (const AffrayPosition *position)
{
  guint8 seen[AFFRAY_MAX_FIGURES] = {};
  AffrayFigureList line;

  for (AffraySideId side = 0; side < AFFRAY_N_SIDES; side++)
    for (AffrayLocation location = 0; location < AFFRAY_N_LOCATIONS; location++)
      {
        affray_position_list_line (position, side, location, &line);
        for (guint i = 0; i < line.len; i++)
          {
            g_assert_cmpint (get_side (position, line.ids[i]), ==, side);
            g_assert_cmpint (affray_position_get_figure_state (position, line.ids[i])->location, ==,
                             location);
            seen[line.ids[i]]++;
          }
      }

  for (guint id = 0; id < affray_position_get_n_figures (position); id++)
    g_assert_cmpuint (seen[id], ==, 1);
}

/* Checks the derived fields of figure @id against the list of links. */
static void
assert_links_consistent (const AffrayPosition *position, AffrayFigureId id)
{
  const AffrayFigureState *figure = affray_position_get_figure_state (position, id);
  guint n_links;
  const AffrayLink *links = affray_position_get_links (position, &n_links);
  AffrayFigureList expected, opponents;
  bool in_melee = false;

  expected.len = 0;
  for (guint i = 0; i < n_links; i++)
    if (links[i].center == id || links[i].member == id)
      {
        AffrayFigureId enemy = links[i].center == id ? links[i].member : links[i].center;

        g_assert_false (affray_figure_list_contains (&expected, enemy));
        affray_figure_list_add (&expected, enemy);
        in_melee |= links[i].attack_type == AFFRAY_ATTACK_TYPE_MELEE;
      }

  affray_position_list_opponents (position, id, &opponents);
  g_assert_cmpmem (opponents.ids, opponents.len * sizeof *opponents.ids, expected.ids,
                   expected.len * sizeof *expected.ids);
  g_assert_cmpint (figure->in_melee, ==, in_melee);
  g_assert_true (!figure->tangled || affray_position_get_rule_set (position)->has_tangled_fights);

  for (guint i = 0; i < opponents.len; i++)
    {
      AffrayFigureId enemy = opponents.ids[i];

      g_assert_true (affray_position_is_on_board (position, enemy));
      g_assert_cmpint (get_side (position, enemy), !=, get_side (position, id));
      g_assert_true (affray_position_are_opponents (position, enemy, id));
      if (opponents.len > 1 && !figure->tangled)
        g_assert_cmpuint (affray_position_count_opponents (position, enemy), ==, 1);
    }
}

/* A gang trails off to its own left from its latest member, who is opposite the center. */
static void
assert_gang_columns (const AffrayPosition *position, int column, AffraySideId center_side)
{
  guint n_columns;
  const AffrayColumn *columns = affray_position_get_columns (position, &n_columns);
  AffrayFigureId center = columns[column].figure[center_side];
  AffraySideId gang_side = affray_side_id_get_opposite (center_side);
  int leftward = gang_side == AFFRAY_SIDE_PARTY ? -1 : 1;
  AffrayFigureList gang;

  if (center == AFFRAY_NO_FIGURE || affray_position_is_in_gang (position, center))
    return;

  affray_position_list_opponents (position, center, &gang);
  g_assert_cmpuint (gang.len, <=, 3);

  for (guint i = 0; i < gang.len; i++, column += leftward)
    {
      g_assert_true (column >= 0 && column < (int) n_columns);
      g_assert_cmpint (columns[column].figure[gang_side], ==, gang.ids[gang.len - 1 - i]);
      g_assert_cmpint (columns[column].figure[center_side], ==, i == 0 ? center : AFFRAY_NO_FIGURE);
    }
}

static void
assert_lines_valid (const AffrayPosition *position)
{
  guint n_columns;
  const AffrayColumn *columns = affray_position_get_columns (position, &n_columns);
  AffrayFigureList back;

  for (guint i = 0; i < n_columns; i++)
    g_assert_true (columns[i].figure[AFFRAY_SIDE_PARTY] != AFFRAY_NO_FIGURE ||
                   columns[i].figure[AFFRAY_SIDE_FOES] != AFFRAY_NO_FIGURE);

  for (AffraySideId side = 0; side < AFFRAY_N_SIDES; side++)
    {
      for (guint i = 0; i < n_columns; i++)
        assert_gang_columns (position, i, side);

      affray_position_list_line (position, side, AFFRAY_LOCATION_BACK, &back);
      g_assert_true (back.len == 0 || back.len < affray_position_count_on_board (position, side));
      for (guint i = 0; i < back.len; i++)
        g_assert_false (affray_position_is_engaged (position, back.ids[i]));
    }
}

static void
assert_engagements_partition_board (const AffrayPosition *position)
{
  guint8 seen[AFFRAY_MAX_FIGURES] = {};
  AffrayFights engagements;
  AffrayFigureList members;

  affray_position_list_engagements (position, &engagements);
  for (guint i = 0; i < engagements.len; i++)
    {
      AffrayFigureList party;
      bool is_tangled;

      affray_fights_list_members (&engagements, i, &members);
      affray_fights_list_side (&engagements, i, position, AFFRAY_SIDE_PARTY, &party);
      is_tangled = party.len > 1 && members.len - party.len > 1;
      g_assert_true (is_tangled ||
                     affray_position_count_opponents (position, members.ids[0]) == members.len - 1);

      for (guint j = 0; j < members.len; j++)
        {
          AffrayFigureList opponents;

          affray_position_list_opponents (position, members.ids[j], &opponents);
          for (guint k = 0; k < opponents.len; k++)
            g_assert_true (affray_figure_list_contains (&members, opponents.ids[k]));
          g_assert_cmpint (affray_position_get_figure_state (position, members.ids[j])->tangled, ==,
                           is_tangled);
          seen[members.ids[j]]++;
        }
    }

  for (guint id = 0; id < affray_position_get_n_figures (position); id++)
    g_assert_cmpuint (seen[id], ==, affray_position_is_on_board (position, id) ? 1 : 0);
}

void
assert_invariants (const AffrayPosition *position)
{
  assert_each_figure_listed_once (position);

  for (guint id = 0; id < affray_position_get_n_figures (position); id++)
    assert_links_consistent (position, id);

  if (affray_position_get_rules (position)->set == AFFRAY_RULE_SET_LINES)
    assert_lines_valid (position);
  else
    assert_engagements_partition_board (position);
}

AffrayPosition *
create_mirrored_position (const AffrayRules *rules, AffraySideId initiative,
                          const AffrayInitialPlacement *placements, guint placement_count)
{
  g_autofree AffrayInitialPlacement *swapped =
      g_memdup2 (placements, placement_count * sizeof *placements);

  for (guint i = 0; i < placement_count; i++)
    swapped[i].figure_rules.side = affray_side_id_get_opposite (placements[i].figure_rules.side);

  return affray_rules_create_initial_position (rules, affray_side_id_get_opposite (initiative),
                                               swapped, placement_count);
}

static void
assert_same_list (const AffrayFigureList *a, const AffrayFigureList *b)
{
  g_assert_cmpmem (a->ids, a->len * sizeof *a->ids, b->ids, b->len * sizeof *b->ids);
}

void
assert_mirrored (const AffrayPosition *position, const AffrayPosition *mirror)
{
  guint n_columns, n_mirrored;
  const AffrayColumn *columns = affray_position_get_columns (position, &n_columns);
  const AffrayColumn *mirrored = affray_position_get_columns (mirror, &n_mirrored);
  AffrayFigureList a, b;

  g_assert_cmpuint (affray_position_get_round (position), ==, affray_position_get_round (mirror));
  g_assert_cmpint (affray_position_get_actor (position), ==, affray_position_get_actor (mirror));
  g_assert_cmpuint (n_columns, ==, n_mirrored);

  for (AffraySideId side = 0; side < AFFRAY_N_SIDES; side++)
    {
      AffraySideId other = affray_side_id_get_opposite (side);

      for (guint i = 0; i < n_columns; i++)
        g_assert_cmpint (columns[i].figure[side], ==, mirrored[n_columns - 1 - i].figure[other]);

      affray_position_list_line (position, side, AFFRAY_LOCATION_BACK, &a);
      affray_position_list_line (mirror, other, AFFRAY_LOCATION_BACK, &b);
      assert_same_list (&a, &b);
    }

  for (guint id = 0; id < affray_position_get_n_figures (position); id++)
    {
      affray_position_list_opponents (position, id, &a);
      affray_position_list_opponents (mirror, id, &b);
      assert_same_list (&a, &b);
    }
}

AffrayPosition *
play_legal_move (const AffrayPosition *position, const AffrayMove *move)
{
  g_auto (AffrayOutcome) outcome = {};
  AffrayValidationResult validation = affray_rules_play_move (position, move, &outcome);

  g_assert_cmpint (validation.refusal, ==, AFFRAY_REFUSAL_NONE);

  return affray_position_ref (outcome.position);
}
