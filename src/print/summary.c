#include "config.h"

#include "print/summary.h"

#include "model/diagram.h"
#include "model/messages.h"

#include <glib/gi18n.h>

/* Of those whose state the board shows anyway. */
constexpr int MAX_LISTED_NAMES = 20;

char *
affray_summary_dup_status (const AffrayBattleState *state)
{
  AffrayStage stage = affray_position_get_stage (state->position);
  guint round = affray_position_get_round (state->position);
  g_autofree char *turn = affray_describe_turn (state);

  if (stage == AFFRAY_STAGE_OVER)
    /* Translators: "Round 2 · The battle is over" */
    return g_strdup_printf (_ ("Round %1$u · %2$s"), round, turn);

  /* Translators: "Round 2 · Party front · Zombi’s turn" */
  return g_strdup_printf (_ ("Round %1$u · %2$s · %3$s"), round, affray_stage_get_label (stage),
                          turn);
}

GStrv
affray_summary_list_others (const AffrayBattleState *state)
{
  enum
  {
    FREE,
    CHOSEN,
    ACTED,
    FALLEN,
    ESCAPED,
    N_LISTS
  };
  const char *const formats[N_LISTS] = {
    [FREE] = _ ("Not engaged: %s."),
    [CHOSEN] = _ ("Already chosen this round: %s."),
    [ACTED] = _ ("Already acted this round: %s."),
    [FALLEN] = _ ("Fallen: %s."),
    [ESCAPED] = _ ("Escaped: %s."),
  };
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  AffrayFigureList lists[N_LISTS] = {};
  AffrayStage stage = affray_position_get_stage (state->position);
  bool is_choosing = stage == AFFRAY_STAGE_PARTY_CHOOSE || stage == AFFRAY_STAGE_FOES_CHOOSE;

  for (guint id = 0; id < affray_position_get_n_figures (state->position); id++)
    {
      const AffrayFigureState *figure_state =
          affray_position_get_figure_state (state->position, id);

      if (figure_state->location == AFFRAY_LOCATION_FALLEN ||
          figure_state->location == AFFRAY_LOCATION_ESCAPED)
        affray_figure_list_add (
            &lists[figure_state->location == AFFRAY_LOCATION_FALLEN ? FALLEN : ESCAPED], id);
      if (!affray_location_is_on_board (figure_state->location))
        continue;

      if (!affray_position_is_engaged (state->position, id))
        affray_figure_list_add (&lists[FREE], id);
      if (affray_battle_state_has_acted (state, id))
        affray_figure_list_add (&lists[ACTED], id);
      else if (figure_state->acted && is_choosing)
        affray_figure_list_add (&lists[CHOSEN], id);
    }

  for (guint i = 0; i < N_LISTS; i++)
    if (lists[i].len > 0)
      {
        g_autofree char *names =
            affray_describe_names (state, &lists[i], i < FALLEN ? MAX_LISTED_NAMES : 0);
        g_autofree char *sentence = g_strdup_printf (formats[i], names);

        g_strv_builder_add (builder, sentence);
      }

  return g_strv_builder_end (builder);
}

char *
affray_summary_dup_text (const AffrayBattleState *state)
{
  g_autofree char *status = affray_summary_dup_status (state);
  g_autofree char *diagram = affray_diagram_format (state, nullptr);
  g_auto (GStrv) fights = affray_describe_engagements (state);
  g_auto (GStrv) others = affray_summary_list_others (state);
  GString *text = g_string_new (nullptr);

  /* Chat clients show text between Markdown code fences in a fixed-width font. */
  g_string_printf (text, "%s\n```\n%s```\n", status, diagram);

  for (guint i = 0; fights[i] != nullptr; i++)
    g_string_append_printf (text, "%s\n", fights[i]);
  for (guint i = 0; others[i] != nullptr; i++)
    g_string_append_printf (text, "%s\n", others[i]);

  return g_string_free (text, false);
}
