#include "config.h"

#include "lessons/sandbox.h"

#include "lessons/lesson-markers.h"
#include "lessons/rulebook.h"
#include "model/messages.h"

#include <glib/gi18n.h>

constexpr guint FIGURES_PER_SIDE = 5;

/* There are no turns, so the marks that tell turns apart would mislead. */
constexpr AffrayMarkSet HIDDEN_MARKS =
    1u << AFFRAY_MARK_TURN | 1u << AFFRAY_MARK_TURN_TRACK | 1u << AFFRAY_MARK_ACTED |
    1u << AFFRAY_MARK_MELEE | 1u << AFFRAY_MARK_ADD_OPPONENT | 1u << AFFRAY_MARK_FIGHT_NUMBER |
    1u << AFFRAY_MARK_STRIKE_RANK | 1u << AFFRAY_MARK_HUNG_BACK;

AffrayBattle *
affray_sandbox_create_battle (AffrayRuleSetId set)
{
  g_autoptr (AffrayBattleRecord) record = affray_battle_record_new (set);

  record->rules.strict_turns = false;
  for (AffraySideId side = 0; side < AFFRAY_N_SIDES; side++)
    for (guint i = 0; i < FIGURES_PER_SIDE; i++)
      {
        AffrayFigureData *figure_data =
            affray_figure_data_new_translated (affray_lesson_figure_names[side][i], side);

        affray_figure_data_set_id (figure_data, affray_lesson_figure_names[side][i]);
        g_ptr_array_add (record->figures, figure_data);
      }

  return affray_battle_new_for_record (record);
}

char *
affray_sandbox_explain_move (AffrayTransition *transition, AffrayMarkers *markers)
{
  *markers = (AffrayMarkers){ HIDDEN_MARKS, HIDDEN_MARKS };
  if (transition == nullptr)
    return g_strdup (
        _ ("Drag any figure onto an enemy. Both sides are yours, and there are no turns."));

  g_autofree char *description = affray_describe_transition (transition);
  /* The only move without a step changes the limit. */
  const char *rule = transition->outcome.steps->len > 0
                         ? affray_rulebook_get_move_rule (&transition->outcome).text
                         : affray_rule_set_id_get_message (
                               affray_position_get_rules (transition->after->position)->set,
                               AFFRAY_MESSAGE_MAX_OPPONENTS_HINT);

  affray_markers_show_beats (markers, transition, 0,
                             affray_outcome_get_n_beats (&transition->outcome) - 1);

  return g_strjoin ("\n", description, rule, nullptr);
}

char *
affray_sandbox_explain_refusal (const AffrayBattleState *state, const AffrayMove *move,
                                AffrayMarkers *markers)
{
  AffrayValidationResult validation = affray_rules_check_move (state->position, move);
  g_autofree char *description = affray_describe_refusal (state, move, validation);

  *markers = (AffrayMarkers){ HIDDEN_MARKS, HIDDEN_MARKS };
  affray_markers_show_refusal (markers, state->position, move);

  return g_strjoin ("\n", description,
                    affray_rulebook_get_refusal_rule (
                        affray_position_get_rules (state->position)->set, validation.refusal)
                        .text,
                    nullptr);
}
