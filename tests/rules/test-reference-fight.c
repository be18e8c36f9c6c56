/* The steps and the beats of the reference fight, which the cases do not record. */

#include "model/history.h"
#include "support/cases.h"

typedef struct
{
  guint number;
  const char *steps;
  /* After each beat: the columns from the board's left, with "=" before an engaged figure. */
  const char *beats[2];
} Expected;

static const Expected moves[] = {
  { 1, "engaged p1 giant, displaced p3 p1", { "./gobelin p2/zombi p3/. =p1/=giant p4/ork" } },
  { 2,
    "ganged-up p2 giant, displaced p1 p2",
    { "./gobelin ./zombi p3/. =p1/. =p2/=giant p4/ork" } },
  { 3, "engaged p3 ork, displaced p4 p3", { "./gobelin ./zombi =p1/. =p2/=giant p4/. =p3/=ork" } },
  { 4,
    "ganged-up p4 giant, displaced p1 p4, displaced p2 p4",
    { "./gobelin ./zombi =p1/. =p2/. =p4/=giant =p3/=ork" } },
  { 5, "struck ork p3", { "./gobelin ./zombi =p1/. =p2/. =p4/=giant =p3/=ork" } },
  { 6, "struck giant p2", { "./gobelin ./zombi =p1/. =p2/. =p4/=giant =p3/=ork" } },
  { 7,
    "peeled-off zombi p2 giant, then regrouped p1 p2 giant",
    { "./gobelin =p1/. =p2/=zombi =p4/=giant =p3/=ork",
      "./gobelin =p2/=zombi =p1/. =p4/=giant =p3/=ork" } },
  { 8,
    "peeled-off gobelin p4 giant, displaced giant gobelin, then regrouped p1 p4 giant",
    { "=p2/=zombi =p1/. =p4/=gobelin ./=giant =p3/=ork",
      "=p2/=zombi =p4/=gobelin =p1/=giant =p3/=ork" } },
};

static const char *
get_file_id (const AffrayTransition *transition, AffrayFigureId id)
{
  return id == AFFRAY_NO_FIGURE ? "."
                                : affray_battle_state_get_figure_data (transition->after, id)->id;
}

static char *
describe_steps (const AffrayTransition *transition)
{
  static const char *const kinds[AFFRAY_N_STEP_KINDS] = {
    [AFFRAY_STEP_ENGAGED] = "engaged",       [AFFRAY_STEP_GANGED_UP] = "ganged-up",
    [AFFRAY_STEP_PEELED_OFF] = "peeled-off", [AFFRAY_STEP_DISPLACED] = "displaced",
    [AFFRAY_STEP_REGROUPED] = "regrouped",   [AFFRAY_STEP_STRUCK] = "struck",
  };
  GString *text = g_string_new (nullptr);

  for (guint i = 0; i < transition->outcome.steps->len; i++)
    {
      const AffrayStep *step = &g_array_index (transition->outcome.steps, AffrayStep, i);

      g_assert_nonnull (kinds[step->kind]);
      g_string_append_printf (text, "%s%s%s %s %s", i > 0 ? ", " : "", step->beat ? "then " : "",
                              kinds[step->kind], get_file_id (transition, step->figure),
                              get_file_id (transition, step->other));
      if (step->third != AFFRAY_NO_FIGURE)
        g_string_append_printf (text, " %s", get_file_id (transition, step->third));
    }

  return g_string_free (text, false);
}

static char *
describe_beat (const AffrayTransition *transition, guint beat)
{
  const AffrayPosition *position = affray_outcome_get_position (&transition->outcome, beat);
  guint n_columns;
  const AffrayColumn *columns = affray_position_get_columns (position, &n_columns);
  GString *text = g_string_new (nullptr);

  for (guint i = 0; i < n_columns; i++)
    for (AffraySideId side = 0; side < AFFRAY_N_SIDES; side++)
      {
        AffrayFigureId id = columns[i].figure[side];
        bool engaged = id != AFFRAY_NO_FIGURE && affray_position_is_engaged (position, id);

        g_string_append_printf (text, "%s%s%c", engaged ? "=" : "", get_file_id (transition, id),
                                side == AFFRAY_SIDE_PARTY ? '/' : ' ');
      }

  return g_strchomp (g_string_free (text, false));
}

static void
test_move (gconstpointer data)
{
  const Expected *expected = data;
  g_autoptr (AffrayBattleRecord) record = affray_test_load_case ("lines-giant-walkthrough");
  g_autoptr (AffrayHistory) history = affray_history_new (record, nullptr);
  g_autoptr (AffrayTransition) transition =
      affray_history_dup_transition (history, expected->number);
  g_autofree char *steps = describe_steps (transition);
  guint n_beats = expected->beats[1] != nullptr ? 2 : 1;

  g_assert_cmpstr (steps, ==, expected->steps);
  g_assert_cmpuint (affray_outcome_get_n_beats (&transition->outcome), ==, n_beats);

  for (guint beat = 0; beat < n_beats; beat++)
    {
      g_autofree char *columns = describe_beat (transition, beat);

      g_assert_cmpstr (columns, ==, expected->beats[beat]);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, nullptr);

  for (guint i = 0; i < G_N_ELEMENTS (moves); i++)
    {
      g_autofree char *path = g_strdup_printf ("/reference-fight/move-%u", moves[i].number);

      g_test_add_data_func (path, &moves[i], test_move);
    }

  return g_test_run ();
}
